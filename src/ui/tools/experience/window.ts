import { holdersOf, withdraw } from "../../../actions/experience/awards.ts";
import { shippedForSale } from "../../../actions/experience/learnable.ts";
import { buy, takeBack } from "../../../actions/experience/purchases.ts";
import type { OwnItem } from "../../../data/modes.ts";
import { say, templatePath } from "../../../data/system.ts";
import { type CreatureActor, figureAt } from "../../../world/figures.ts";
import { isObserved } from "../../../world/secrets.ts";
import { isRepeatClick } from "../../shared/keyboard.ts";
import { attempt, SCOPE } from "../../shared/messages.ts";
import { showOnce, windowIdFor } from "../show-once.ts";
import { ToolWindow } from "../tool-window.ts";
import { experienceView } from "./views.ts";

const ACTIONS: Record<string, (actor: CreatureActor, data: DOMStringMap) => Promise<unknown>> = {
  buy: (actor, { key = "", rank }) => buy(actor, key, Number(rank)),
  takeBack: (actor, { line }) => takeBack(actor, line),
  withdraw: (_actor, { line = "" }) => withdraw(holdersOf(line), line),
};

function onAction(this: ExperienceWindow, event: PointerEvent, { dataset }: HTMLElement): void {
  if (!isRepeatClick(event)) void attempt(() => ACTIONS[dataset["action"] ?? ""]?.(this.actor, dataset));
}

/** What a creature's next ranks cost and change, and its account. */
export class ExperienceWindow extends ToolWindow {
  static override DEFAULT_OPTIONS = {
    classes: [SCOPE, "psi-experience"],
    position: { width: 560 },
    actions: Object.fromEntries(Object.keys(ACTIONS).map((name) => [name, onAction])),
  };

  static override PARTS = { body: { template: templatePath("experience") } };

  readonly #shipped: OwnItem[];

  constructor(
    readonly actor: CreatureActor,
    shipped: OwnItem[],
  ) {
    super({ id: windowIdFor("experience", actor) });
    this.#shipped = shipped;
  }

  static async open(actor: CreatureActor): Promise<void> {
    const shipped = await shippedForSale();
    await showOnce(windowIdFor("experience", actor), () => new ExperienceWindow(actor, shipped));
  }

  override get title(): string {
    return say("Experience.title", { name: this.actor.name });
  }

  protected view(): object {
    return experienceView(this.actor, this.#shipped);
  }

  override refresh(): void {
    const { actor } = this;
    if (figureAt(actor.uuid) && isObserved(actor)) super.refresh();
    else void this.close();
  }
}
