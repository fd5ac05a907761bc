import { toggleAutopilot } from "../../actions/autoplay/autopilot.ts";
import { keepDefense } from "../../actions/tracker/keep-defense.ts";
import { say, SYSTEM_ID, templatePath } from "../../data/system.ts";
import { worldRules } from "../../data/world-rules.ts";
import { MARKS } from "../../rules/combat/battle.ts";
import { isPsionicsOnly, phaseOf } from "../../rules/combat/turns.ts";
import { actorOf, markOf } from "../../world/fights.ts";
import { winnerOf } from "../../world/verdict.ts";
import { describeWaiting } from "../action-bar/opening-view.ts";
import { endFightAndShowReport } from "../report/end.ts";
import { autoplay } from "../shared/autoplay.ts";
import { addKeyboardSupport, isRepeatClick } from "../shared/keyboard.ts";
import { attempt } from "../shared/messages.ts";
import { SETTLE_MS } from "../shared/live.ts";
import { type Parts, pressEnded } from "../shared/patch.ts";
import { controlOf } from "../shared/typing.ts";
import { describeRound } from "../shared/views/rounds.ts";
import { drawRows } from "./rows.ts";

const { CombatTracker } = foundry.applications.sidebar.tabs;

type Base = InstanceType<typeof CombatTracker>;

const HEADER = ".combat-tracker-header";
const ROW = ".combatant[data-combatant-id]";

const combatantIdOf = (element: Element): string => element.closest<HTMLElement>(ROW)?.dataset["combatantId"] ?? "";

async function addBanner(part: HTMLElement, combat: Combat.Implementation): Promise<void> {
  const { started, round } = combat;
  const header = part.matches(HEADER) ? part : part.querySelector(HEADER);
  if (!header) return;
  const rules = worldRules();
  // Foundry's own heading counts psionic rounds, and would contradict the banner.
  if (started)
    header.querySelector(".encounter-title")?.replaceChildren(describeRound(1, phaseOf(rules, round).normal));
  const winner = winnerOf(combat);
  const view = {
    verdict: winner && say(`Winner.${winner}`),
    round: started ? describeRound(rules.roundsPerNormal, round) : "",
    psionicsOnly: started && isPsionicsOnly(rules, round),
    waiting: describeWaiting(combat),
    isGM: game.user.isGM,
    canPlay: game.user.isGM && started && !winner,
  };
  header.insertAdjacentHTML(
    "beforeend",
    await foundry.applications.handlebars.renderTemplate(templatePath("tracker"), view),
  );
}

function press(combat: Combat.Implementation, button: HTMLElement): Promise<unknown> | undefined {
  const name = button.dataset["psi"];
  if (name === "forecast")
    return import("../tools/forecast/window.ts").then(({ ForecastWindow }) => ForecastWindow.open(combat));
  if (name === "endFight") return endFightAndShowReport(combat);
  if (name === "playNpcs") return autoplay({}, combat);
  if (name === "playTurn") return autoplay({ turns: 1 }, combat);
  const mark = MARKS.find((each) => each === name);
  const combatant = combat.combatants.get(combatantIdOf(button));
  const actor = actorOf(combatant);
  if (name === "keepDefense" && actor) return keepDefense(actor, combat);
  const figure = actor && { actor, token: combatant?.token ?? null };
  if (figure && name === "autopilot") return attempt(() => toggleAutopilot(figure));
  if (figure && name === "orders")
    return attempt(async () => (await import("../dialogs/orders.ts")).askForOrders(figure, combat.id ?? ""));
  return mark && combatant?.setFlag(SYSTEM_ID, "mark", markOf(combatant) === mark ? "" : mark);
}

/** Adds to the parts that Foundry has drawn, so that its templates stay its own. */
export class PsionicTracker extends CombatTracker {
  /** The markup that each row was last given. */
  readonly #shown = new WeakMap<Element, string>();
  /** Finds the button that the keyboard was on when Foundry began to redraw. */
  #focused = "";
  /** The redraw that has been asked for and has not begun. */
  #nextRender: Promise<this> | null = null;

  /** Foundry asks for the whole list again for each fighter that changes. A cone changes many, and they share a redraw. */
  override render(options?: boolean | object, more?: object): Promise<this> {
    if (options !== undefined)
      return typeof options === "boolean" ? super.render(options, more) : super.render(options);
    this.#nextRender ??= new Promise((resume) => setTimeout(resume, SETTLE_MS)).then(() => {
      this.#nextRender = null;
      return super.render();
    });
    return this.#nextRender;
  }

  protected override async _onFirstRender(...parameters: Parameters<Base["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...parameters);
    addKeyboardSupport(this.element);
    const onClick = (event: MouseEvent): void => {
      const button = controlOf(event).closest<HTMLElement>("[data-psi]");
      if (!button || !this.viewed) return;
      // Or Foundry would take it for a click on the row.
      event.stopPropagation();
      if (!isRepeatClick(event)) void press(this.viewed, button);
    };
    for (const type of ["click", "dblclick"] as const) this.element.addEventListener(type, onClick, true);
  }

  /** Foundry restores the list's scroll as soon as it has the parts, so the rows need their full height by then. */
  protected override async _renderHTML(context: unknown, options: unknown): Promise<Parts> {
    await pressEnded(this.element);
    // The types overflow on this method's own parameters.
    const parts = await super._renderHTML(context as never, options as never);
    const combat = this.viewed;
    if (combat)
      await Promise.all(Object.values(parts).flatMap((part) => [addBanner(part, combat), this.#addToRows(part)]));
    this.#focused = this.#focusedButton();
    return parts;
  }

  protected override async _onRender(...parameters: Parameters<Base["_onRender"]>): Promise<void> {
    await super._onRender(...parameters);
    this.#focus(this.#focused);
  }

  /** A selector for the system's button that has the focus, which Foundry cannot give back by itself. */
  #focusedButton(): string {
    const button = (this.element as HTMLElement | undefined)?.querySelector<HTMLElement>("[data-psi]:focus");
    if (!button) return "";
    const id = combatantIdOf(button);
    return `${id && `[data-combatant-id="${id}"]`} [data-psi="${button.dataset["psi"] ?? ""}"]`;
  }

  #focus(selector: string): void {
    if (selector) this.element.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
  }

  async #addToRows(root: HTMLElement, actors?: ReadonlySet<string | null>): Promise<void> {
    const [combat, rows] = [this.viewed, [...root.querySelectorAll<HTMLElement>(ROW)]];
    if (!combat || rows.length === 0) return;
    const { getTemplate } = foundry.applications.handlebars;
    const templates = await Promise.all([
      getTemplate(templatePath("tracker-row")),
      getTemplate(templatePath("tracker-marks")),
    ]);
    const drawn = drawRows(combat, templates, actors);
    for (const row of rows) {
      const html = drawn.get(row.getAttribute("data-combatant-id"));
      if (html === undefined || this.#shown.get(row) === html) continue;
      if (this.#shown.has(row)) row.querySelector(".psi-tracker-row")?.remove();
      this.#shown.set(row, html);
      (row.querySelector(".token-name") ?? row).insertAdjacentHTML("beforeend", html);
    }
  }

  /** Rewrites the system's part of the rows of the actors with these ids, which costs far less than drawing the rows again. */
  async showDetails(actors: ReadonlySet<string | null>): Promise<void> {
    await pressEnded(this.element);
    const focused = this.#focusedButton();
    if (!this.rendered) return;
    this.element.querySelector(".psi-tracker-waiting")?.replaceChildren(describeWaiting(this.viewed));
    await this.#addToRows(this.element, actors);
    this.#focus(focused);
  }
}

/** The sidebar's tracker and its pop-out, if they are drawn. */
export const openTrackers = (): PsionicTracker[] =>
  [ui.combat, ui.combat.popout].filter((each) => each instanceof PsionicTracker).filter(({ rendered }) => rendered);
