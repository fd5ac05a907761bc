import {
  characterEntryFor,
  type CharacterItems,
  loadCharacterItems,
  makeCharacter,
} from "../../../actions/characters/make-character.ts";
import { templatePath } from "../../../data/system.ts";
import { worldRules } from "../../../data/world-rules.ts";
import type { CharacterChoices } from "../../../roster/character.ts";
import type { RosterEntry } from "../../../roster/entry.ts";
import { statKeysOf } from "../../../rules/checks/stats.ts";
import { describeDice } from "../../../rules/model/dice.ts";
import { Refusal } from "../../../rules/model/refusal.ts";
import type { CreatureActor } from "../../../world/figures.ts";
import { valuesOf } from "../../dialogs/form.ts";
import { attempt, SCOPE } from "../../shared/messages.ts";
import { showSheet } from "../../sheets/items.ts";
import { showOnce, windowIdFor } from "../show-once.ts";
import { ToolWindow } from "../tool-window.ts";
import { characterResultView, choicesView } from "./views.ts";

/** Lets a draft be worked out before a name has been typed. */
const UNNAMED = { name: "?" };

function choicesIn(form: HTMLFormElement): CharacterChoices {
  const values = valuesOf(form);
  const number = (name: string): number | undefined => (name in values ? Number(values[name] ?? NaN) : undefined);
  const text = (name: string): string => (typeof values[name] === "string" ? values[name] : "");
  return {
    ...{ name: text("name"), specialization: text("specialization"), weapon: text("weapon") },
    ...{ hp: number("hp"), rank: number("rank") },
    stats: Object.fromEntries(statKeysOf(worldRules()).map((stat) => [stat, number(stat)])),
  };
}

/** A few choices, and the numbers that they make. Nothing is stored until it is submitted. */
export class CreationWindow extends ToolWindow {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: [SCOPE, "psi-creation"],
    window: { title: "PSI.Creation.title" },
    position: { width: 480 },
    form: { handler: CreationWindow.#onSubmit },
    actions: { roll: CreationWindow.#onRoll },
  };

  static override PARTS = { body: { template: templatePath("creation") } };

  readonly #actor: CreatureActor | null;
  readonly #shipped: CharacterItems;
  readonly #fields: object;
  /** The last choices that made sense. */
  #draft: RosterEntry;
  #making = false;

  constructor(actor: CreatureActor | null, shipped: CharacterItems) {
    super({ id: windowIdFor("creation", actor) });
    [this.#actor, this.#shipped] = [actor, shipped];
    this.#draft = characterEntryFor(actor, shipped, UNNAMED);
    this.#fields = choicesView(this.#draft, actor?.name ?? "", shipped);
  }

  static async open(actor: CreatureActor | null): Promise<void> {
    const shipped = await loadCharacterItems();
    await showOnce(windowIdFor("creation", actor), () => new CreationWindow(actor, shipped));
  }

  protected view(): object {
    return { ...this.#fields, ...characterResultView(this.#draft), dice: describeDice(worldRules().statDice) };
  }

  protected override async _onFirstRender(...parameters: Parameters<ToolWindow["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...parameters);
    this.element.addEventListener("input", () => this.#follow());
  }

  #follow(): void {
    try {
      if (this.form)
        this.#draft = characterEntryFor(this.#actor, this.#shipped, { ...choicesIn(this.form), ...UNNAMED });
      this.refresh();
    } catch (error) {
      // A half-typed number is refused when the form is submitted.
      if (!(error instanceof Refusal)) throw error;
    }
  }

  static async #onRoll(this: CreationWindow): Promise<void> {
    for (const stat of statKeysOf(worldRules())) {
      const { total } = await new Roll(describeDice(worldRules().statDice)).evaluate();
      const input = this.element.querySelector<HTMLInputElement>(`[name="${stat}"]`);
      if (input) input.value = String(total);
    }
    this.#follow();
  }

  static async #onSubmit(this: CreationWindow): Promise<void> {
    const { form } = this;
    if (this.#making || !form) return;
    this.#making = true;
    try {
      const made = await attempt(() => makeCharacter(choicesIn(form), this.#actor));
      if (!made) return;
      await this.close();
      await showSheet(made);
    } finally {
      this.#making = false;
    }
  }
}
