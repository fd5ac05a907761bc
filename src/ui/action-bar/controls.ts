import type { AttackOptions } from "../../actions/attack/order.ts";
import { hintFor } from "../../actions/autoplay/hint.ts";
import { outbox } from "../../actions/cards/outbox.ts";
import { keepDefense } from "../../actions/tracker/keep-defense.ts";
import { attackByKey } from "../../rules/combat/attack.ts";
import type { Attack, Profile } from "../../rules/model/profile.ts";
import { Refusal } from "../../rules/model/refusal.ts";
import { fightOf } from "../../world/fights.ts";
import type { Figure } from "../../world/figures.ts";
import { isAwaited } from "../../world/opening.ts";
import { targetedFigures } from "../../world/targeting.ts";
import { AttackDialog } from "../dialogs/attack.ts";
import { aiming } from "../shared/aiming.ts";
import { act, attack } from "../shared/commands.ts";
import { attackWithEach, raiseForEach } from "../shared/together.ts";
import { powersThenGear } from "../shared/views/powers.ts";
import { actingFigures, isBarShown } from "./acting.ts";
import { changePresets, choiceFor, type ListName, listsFor, presetOf } from "./presets.ts";
import { foesOf } from "./targets.ts";
import { hasTurn } from "./turn.ts";

export const BAR_ID = "psionic-combat-bar";

/** The entry after or before the one at `index`, going round. An index of -1 starts at either end. */
const stepped = <Entry>(entries: Entry[], index: number, by: 1 | -1): Entry | undefined =>
  entries.at((Math.max(index, by < 0 ? 0 : -1) + by) % entries.length);

/** What each number key uses: the attacks, and then the powers. Gear that runs out keeps its place, so no key shifts. */
export const keysBySlot = (profile: Profile): string[] =>
  [...profile.attacks, ...powersThenGear(profile)].map(({ mode }) => mode.key);

/** What the bar's buttons and the keys do, for the creatures that the user has before them. It throws Refusals. */
export class Controls {
  /** @param lead The one that the bar shows. */
  private constructor(
    readonly figures: Figure[],
    readonly lead: Figure,
  ) {}

  static current(): Controls | null {
    const figures = actingFigures();
    const lead = figures.find((figure) => hasTurn(figure, fightOf(figure.actor))) ?? figures[0];
    return lead ? new Controls(figures, lead) : null;
  }

  get profile(): Profile {
    return this.lead.actor.system.creature.profile;
  }

  #attackBy(key = ""): Attack {
    const found = attackByKey(this.lead.actor.system.creature, key);
    if (!found) throw new Refusal("unknownMode");
    return found;
  }

  #remember(figures: Figure[], key: string, { cone }: AttackOptions): void {
    void changePresets(figures, { last: { key, cone: Boolean(cone) } });
  }

  #send(chosen: Attack, options: AttackOptions): Promise<unknown> {
    const { key } = chosen.mode;
    const order = { ...choiceFor(presetOf(this.lead), chosen), ...options };
    this.#remember(this.figures, key, options);
    return this.figures.length > 1 ? attackWithEach(this.figures, key, order) : attack(this.lead, key, order);
  }

  /** With no map to target on, the options have a list. */
  attack(key?: string): Promise<unknown> {
    const chosen = this.#attackBy(key);
    if (chosen.power?.whom === "cone") return this.cone(key);
    if (!canvas.ready && chosen.power?.whom !== "self") return this.openOptions(key);
    return this.#send(chosen, { volley: presetOf(this.lead).volley });
  }

  /** Toward the target. With none, the user aims it. */
  async cone(key?: string): Promise<unknown> {
    if (!canvas.ready) return this.openOptions(key);
    const chosen = this.#attackBy(key);
    const aims = targetedFigures().length === 0 && this.figures.length === 1 && this.lead.token !== null;
    const cone = aims ? await aiming.tool?.(this.lead, chosen.range.total, chosen.coneWidth) : true;
    return cone && this.#send(chosen, { cone });
  }

  repeat(): Promise<unknown> {
    const { last } = presetOf(this.lead);
    if (!last) throw new Refusal("nothingToRepeat");
    return last.cone ? this.cone(last.key) : this.attack(last.key);
  }

  async takeHint(): Promise<unknown> {
    const hint = await outbox.add(hintFor(this.lead));
    if (!hint) throw new Refusal("noHint");
    this.#remember([this.lead], hint.key, hint.options);
    return attack(this.lead, hint.key, hint.options);
  }

  openOptions(key?: string): Promise<unknown> {
    const chosen = this.#attackBy(key);
    return AttackDialog.open(this.lead, chosen.mode.key, choiceFor(presetOf(this.lead), chosen));
  }

  /** Choosing the queued defense again cancels it. Choosing the one that is up lowers it, where a mind can be bare. */
  defend(key?: string): Promise<unknown> {
    const { defenses } = this.profile;
    const mode = defenses.find((each) => each.mode.key === key)?.mode;
    if (!mode) throw new Refusal("unknownMode");
    if (this.figures.length > 1) return raiseForEach(this.figures, mode.key);
    const { defense, queued } = this.lead.actor.system.creature.state;
    const isUp = defense === (mode.fallback ? "" : key);
    // Asked for an opening defense, a player who picks the one that is up means to keep it.
    if (isUp && isAwaited(this.lead.actor, fightOf(this.lead.actor))) return keepDefense(this.lead.actor);
    const lowers = defense === key && queued === null && !defenses.some((each) => each.mode.fallback);
    const cancels = queued === (mode.fallback ? "" : key);
    return act(this.lead, { kind: "raise", key: cancels ? defense : lowers ? "" : mode.key });
  }

  stepTarget(by: 1 | -1): void {
    const foes = foesOf(this.lead);
    const next = stepped(
      foes,
      foes.findIndex((token) => game.user.targets.has(token)),
      by,
    );
    if (!next) throw new Refusal("noFoe");
    next.setTarget(true, { releaseOthers: true });
  }

  async step(name: ListName, by: 1 | -1): Promise<void> {
    const values = listsFor(this.lead)
      .get(name)
      ?.map(({ value }) => value);
    if (!values) return;
    const value = stepped(values, values.indexOf(presetOf(this.lead)[name]), by);
    if (isBarShown()) await changePresets(this.figures, { [name]: value });
  }

  stepBoost(by: 1 | -1): Promise<void> {
    return this.step(listsFor(this.lead).has("psionic") ? "psionic" : "weapon", by);
  }

  async toggleVolley(): Promise<void> {
    if (isBarShown()) await changePresets(this.figures, { volley: !presetOf(this.lead).volley });
  }
}
