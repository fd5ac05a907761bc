import type { AttackOptions } from "../../actions/attack/order.ts";
import { requireControl } from "../../actions/cards/context.ts";
import { say, templatePath } from "../../data/system.ts";
import { worldRules } from "../../data/world-rules.ts";
import { attackByKey, PLAIN_CHOICE } from "../../rules/combat/attack.ts";
import type { PaymentChoice } from "../../rules/combat/payment.ts";
import { LARGEST_MODIFIER, usableAttack } from "../../rules/combat/plan.ts";
import { isHostile } from "../../rules/model/powers.ts";
import type { Attack } from "../../rules/model/profile.ts";
import { addressOf, type Figure } from "../../world/figures.ts";
import { aiming } from "../shared/aiming.ts";
import { attack } from "../shared/commands.ts";
import { isRepeatClick } from "../shared/keyboard.ts";
import { type Live, liveWindows } from "../shared/live.ts";
import { attempt, SCOPE } from "../shared/messages.ts";
import { controlOf } from "../shared/typing.ts";
import { Window } from "../shared/window.ts";
import { boostOffers, offerFor, offerIn } from "./attack-choices.ts";
import { attackDialogView, type AttackFields, takesTarget } from "./attack-view.ts";
import { valuesOf } from "./form.ts";
import { TargetList } from "./target-list.ts";

const ID = "psionic-combat-attack";

/** Payment, boost, modifier and target, with the exact odds kept current. */
export class AttackDialog extends Window implements Live {
  static override DEFAULT_OPTIONS = {
    id: ID,
    tag: "form",
    classes: [SCOPE, "psi-attack-dialog"],
    position: { width: 460 },
    form: { handler: AttackDialog.#onSubmit },
    actions: { volley: AttackDialog.#onVolley, cone: AttackDialog.#onCone, aim: AttackDialog.#onAim },
  };

  static override PARTS = {
    choices: { template: templatePath("dialogs/attack-choices") },
    odds: { template: templatePath("dialogs/attack-odds") },
    buttons: { template: templatePath("dialogs/attack-buttons") },
  };

  readonly #source: Figure;
  readonly #key: string;
  readonly #targets: TargetList;
  readonly #initial: { payment: string; boost: string; boostPool: string };
  #sending = false;

  private constructor(source: Figure, chosen: Attack, choice: PaymentChoice, title: string) {
    super({ window: { title } });
    this.#source = source;
    this.#key = chosen.mode.key;
    const helps = chosen.power !== undefined && !isHostile(chosen.power) && chosen.power.whom === "one";
    this.#targets = new TargetList(source, helps ? "selfOrFriends" : "foes");
    this.#initial = {
      payment: choice.payment,
      boost: offerIn(chosen, choice)?.size ?? "",
      boostPool: choice.boostPayment,
    };
  }

  /** There is one such window. Asked for again, it comes forward with all that was typed. */
  static open(source: Figure, key: string, choice: PaymentChoice = PLAIN_CHOICE): Promise<unknown> {
    return attempt(async () => {
      requireControl(source);
      const chosen = usableAttack(worldRules(), source.actor.system.creature, key);
      const shown: unknown = foundry.applications.instances.get(ID);
      if (shown instanceof AttackDialog) {
        if (shown.#key === key && addressOf(shown.#source) === addressOf(source)) return shown.render({ force: true });
        await shown.close({ animate: false });
      }
      const title = say("Dialog.attack.title", { actor: source.actor.name, attack: chosen.mode.name });
      return new AttackDialog(source, chosen, choice, title).render({ force: true });
    });
  }

  get #values(): Record<string, unknown> {
    return this.rendered && this.form ? valuesOf(this.form) : this.#initial;
  }

  get #entries(): AttackFields {
    const { payment = "", boost: size = "", boostPool = "", modifier = 0 } = this.#values;
    const chosen = attackByKey(this.#source.actor.system.creature, this.#key);
    const { boost = "", boostPayment = "" } =
      (chosen && offerFor(boostOffers(chosen), String(size), String(boostPool))) ?? {};
    const target = chosen && takesTarget(chosen) ? this.#targets.chosen : "";
    const field = this.rendered ? this.form?.querySelector<HTMLInputElement>("[name=modifier]") : null;
    return {
      ...{ ...PLAIN_CHOICE, target, payment: String(payment), boost, boostPayment },
      modifier: field?.validity.valid === false ? NaN : Number(modifier),
    };
  }

  /** No control may be named "length": a form's `elements.length` would hide it (foundryvtt#13158). */
  get #coneSize(): { length: number; width: number } {
    const { coneLength, coneWidth } = this.#values;
    return { length: Number(coneLength), width: Number(coneWidth) };
  }

  protected override view(): object {
    return {
      targets: this.#targets.update(),
      target: this.#targets.chosen,
      initial: this.#initial,
      largestModifier: LARGEST_MODIFIER,
      ...attackDialogView(this.#source, this.#key, this.#entries),
    };
  }

  protected override async _onFirstRender(...parameters: Parameters<Window["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...parameters);
    liveWindows.add(this);
    this.element.addEventListener("input", (event) => {
      if (controlOf(event).name === "target") this.#targets.chosen = controlOf(event).value;
      this.refresh();
    });
    // Enter would submit the form, which is the attack without a cone.
    this.element.addEventListener("keydown", (event) => {
      const button = this.element.querySelector<HTMLElement>("[data-action=cone]");
      if (!button || event.key !== "Enter" || !controlOf(event).matches("[name^=cone]")) return;
      event.preventDefault();
      button.focus();
    });
  }

  protected override _onClose(...parameters: Parameters<Window["_onClose"]>): void {
    super._onClose(...parameters);
    liveWindows.delete(this);
  }

  refresh(): void {
    void this.render();
  }

  /** Stays open when the attack is refused, so that nothing typed is lost. */
  async #send(extra: () => AttackOptions | Promise<AttackOptions | null>): Promise<void> {
    if (this.#sending || !this.form?.reportValidity()) return;
    this.#sending = true;
    try {
      const options = await extra();
      if (options && (await attack(this.#source, this.#key, { ...this.#entries, ...options }))) await this.close();
    } finally {
      this.#sending = false;
    }
  }

  static async #onSubmit(this: AttackDialog): Promise<void> {
    const { power } = attackByKey(this.#source.actor.system.creature, this.#key) ?? {};
    await this.#send(() => (power?.whom === "cone" ? { cone: this.#coneSize } : {}));
  }

  static async #onVolley(this: AttackDialog): Promise<void> {
    await this.#send(() => ({ volley: true }));
  }

  static async #onCone(this: AttackDialog): Promise<void> {
    await this.#send(() => ({ cone: this.#coneSize }));
  }

  static async #onAim(this: AttackDialog, event: PointerEvent): Promise<void> {
    if (isRepeatClick(event)) return;
    await this.#send(async () => {
      await this.minimize();
      const cone = await aiming.tool?.(this.#source, this.#coneSize.length, this.#coneSize.width);
      await this.maximize();
      return cone ? { cone } : null;
    });
  }
}
