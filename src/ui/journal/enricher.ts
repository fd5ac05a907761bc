import { statName } from "../../data/stats.ts";
import { say, SYSTEM_ID } from "../../data/system.ts";
import { worldRules } from "../../data/world-rules.ts";
import { statKeysOf } from "../../rules/checks/stats.ts";
import { LARGEST_MODIFIER } from "../../rules/combat/plan.ts";
import { describeDice, parseDice } from "../../rules/model/dice.ts";
import type { Figure } from "../../world/figures.ts";
import { chosenFigures, takeAmount } from "../cards/roll-menu.ts";
import { act, rollCheck } from "../shared/commands.ts";
import { addKeyboardSupport, isRepeatClick } from "../shared/keyboard.ts";
import { SCOPE } from "../shared/messages.ts";
import { controlOf } from "../shared/typing.ts";
import { signedNumber } from "../shared/views/sums.ts";

/** `[[/save -10]]`, `[[/check stealth -10]]`, `[[/damage 2d6 nl]]` or `[[/heal 5]]`, with a `{label}` after it if wanted. */
const PATTERN = /\[\[\/((?:save|check|damage|heal)(?: [^\]]*)?)]](?:{([^}]+)})?/gi;

interface Command {
  name: string;
  icon: string;
  run(figures: Figure[]): Promise<void>;
}

/** Blank is 0. Null for anything but a whole number within the limit. */
function readModifier(text: string): number | null {
  const amount = Number(text.replace(/[−–]/, "-").replace(/\s/g, ""));
  return Number.isInteger(amount) && Math.abs(amount) <= LARGEST_MODIFIER ? amount : null;
}

function saveCommand(text: string): Command | null {
  const amount = readModifier(text);
  if (amount === null) return null;
  return {
    name: amount === 0 ? say("Enricher.save") : say("Enricher.modifiedSave", { modifier: signedNumber(amount) }),
    icon: "fa-brain",
    async run(figures) {
      for (const figure of figures) await act(figure, { kind: "save", amount });
    },
  };
}

/** A skill's name may have several words, so the modifier is the number after the last of them. */
function checkCommand(text: string): Command | null {
  const [, key = "", typed = ""] = /^(\p{L}.*?)(?: ([-+−–]? ?\d[\d.,]*))?$/u.exec(text) ?? [];
  const modifier = readModifier(typed);
  if (!key || modifier === null) return null;
  const name = statKeysOf(worldRules()).includes(key)
    ? statName(key)
    : key.replaceAll("-", " ").replace(/^./u, (initial) => initial.toUpperCase());
  return {
    name:
      modifier === 0 ? say("Check.title", { name }) : say("Check.modified", { name, modifier: signedNumber(modifier) }),
    icon: "fa-dice-d20",
    async run(figures) {
      for (const figure of figures) await rollCheck(figure, key, modifier);
    },
  };
}

function amountCommand(text: string, kind: "real" | "nl" | "healing"): Command | null {
  const dice = parseDice(text);
  if (!dice) return null;
  const name = say(`Enricher.${kind}`, { dice: describeDice(dice) });
  return {
    name,
    icon: kind === "healing" ? "fa-heart-pulse" : "fa-heart-crack",
    async run(figures) {
      const roll = await new Roll(describeDice(dice)).evaluate();
      // Foundry would speak as the selected token, which may be hidden.
      if (dice.count > 0) await roll.toMessage({ flavor: name, speaker: { alias: game.user.name } });
      if (roll.total > 0) await takeAmount(figures, kind, roll.total);
    },
  };
}

/** Null for what cannot be read, which then stays text for its author to see. */
function readCommand(text: string): Command | null {
  const [verb, ...words] = text.trim().toLowerCase().split(/\s+/);
  if (verb === "save") return saveCommand(words.join(""));
  if (verb === "check") return checkCommand(words.join(" "));
  if (verb === "heal") return amountCommand(words.join(" "), "healing");
  const kind = words.at(-1);
  const isNamed = kind === "nl" || kind === "real";
  return isNamed ? amountCommand(words.slice(0, -1).join(" "), kind) : amountCommand(words.join(" "), "real");
}

/** A link and not a button, since Foundry disables the buttons of a journal that the user cannot edit. */
function buttonFor([, text = "", label]: RegExpMatchArray): HTMLElement | null {
  const command = readCommand(text);
  if (!command) return null;
  const button = document.createElement("a");
  const attributes = {
    class: `${SCOPE} psi-enriched`,
    role: "button",
    tabindex: "0",
    "data-command": text,
    // A label can say anything, so this says what a click does.
    "data-tooltip-text": say("Enricher.hint", { name: command.name }),
  };
  for (const [name, value] of Object.entries(attributes)) button.setAttribute(name, value);
  button.innerHTML = `<i class="fa-solid ${command.icon}" aria-hidden="true"></i>`;
  button.append(label ?? command.name);
  return button;
}

function onClick(event: MouseEvent): void {
  const text = controlOf(event).closest<HTMLElement>("[data-command]")?.dataset["command"];
  const figures = text && !isRepeatClick(event) ? chosenFigures() : [];
  if (text && figures.length > 0) void readCommand(text)?.run(figures);
}

function activate(element: HTMLElement): void {
  element.addEventListener("click", onClick);
  addKeyboardSupport(element);
}

export function registerEnricher(): void {
  const enricher = {
    id: SYSTEM_ID,
    pattern: PATTERN,
    enricher: buttonFor,
    onRender: activate,
  };
  CONFIG.TextEditor.enrichers.push(enricher);
}
