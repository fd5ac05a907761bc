import type { Hint } from "../../actions/autoplay/suggestion.ts";
import { describeDistance, say } from "../../data/system.ts";
import { worldRules } from "../../data/world-rules.ts";
import { attackByKey, PLAIN_CHOICE } from "../../rules/combat/attack.ts";
import { withoutLapsed } from "../../rules/combat/defending.ts";
import { billFor } from "../../rules/combat/payment.ts";
import { maximumOf, poolOf } from "../../rules/model/creature.ts";
import type { PoolRule } from "../../rules/model/ruleset.ts";
import { isPossession } from "../../rules/model/timers.ts";
import { mayActFor } from "../../world/control.ts";
import { fightOf } from "../../world/fights.ts";
import { figureAt } from "../../world/figures.ts";
import { isInAudience, knowledgeNow } from "../../world/secrets.ts";
import { shownName, targetedFigures } from "../../world/targeting.ts";
import { offerIn } from "../dialogs/attack-choices.ts";
import { keyLabel } from "../keys/bindings.ts";
import { meterView } from "../shared/views/health.ts";
import { lastingViews } from "../shared/views/lasting.ts";
import { powerViews } from "../shared/views/powers.ts";
import { revealedBy } from "../shared/views/revealed.ts";
import { Situation } from "../shared/views/situation.ts";
import { amountOf, term } from "../shared/views/sums.ts";
import type { Advice } from "./advice.ts";
import { attacksView } from "./attacks-view.ts";
import { type Controls, keysBySlot } from "./controls.ts";
import { defensesView } from "./defenses-view.ts";
import { openingView } from "./opening-view.ts";
import { hasTurn, mayPlayNpcs, playedNow } from "./turn.ts";
import { turnActionsView } from "./turn-actions.ts";

function gaugesOf({ self }: Situation): object[] {
  const { state, traits, profile } = self;
  const gauge = (id: "hp" | PoolRule["id"], value: number, max: number, nl = 0) => {
    const text = say(nl > 0 ? "Bar.gaugeWithNl" : "Bar.gauge", { name: term(id), value, max, nl });
    const label = id === "hp" || id === "attackPoints" || id === "defensePoints" ? say(`Bar.short.${id}`) : term(id);
    return { id, label, value, max, text, ...meterView(value, max, nl) };
  };
  // A roster gives END to a swordsman too, who has nothing to spend it on.
  const isSpendable = ({ id }: PoolRule): boolean =>
    profile.psionic || profile.powers.some(({ prices }) => prices.some(({ from }) => from === id));
  const pools = worldRules()
    .pools.filter(isSpendable)
    .map(({ id }) => gauge(id, poolOf(state, id), maximumOf(self, id)));
  return [gauge("hp", state.hp, traits.maxHp, state.nl), ...pools.filter(({ value, max }) => value > 0 || max > 0)];
}

function targetOf({ target, distance }: Situation): object {
  const count = targetedFigures().length;
  return {
    isSet: target !== null,
    name: target ? shownName(target) : say(count > 1 ? "Bar.manyTargets" : "Bar.noTarget", { count }),
    distance: distance === null ? "" : describeDistance(distance),
    shortcut: keyLabel("nextTarget"),
  };
}

function turnOf({ source }: Situation): object | null {
  const combat = fightOf(source.actor);
  if (!combat) return null;
  const next = playedNow(combat);
  return {
    isOwn: hasTurn(source, combat) && mayActFor(source),
    mayPlayNpcs: mayPlayNpcs(combat),
    next: next && shownName(next),
    shortcut: keyLabel("endTurn"),
  };
}

function hintView({ self }: Situation, { key, options, reason }: Hint): object {
  const attack = attackByKey(self, key);
  const name = attack?.mode.name ?? "";
  const bill = attack && billFor(self, attack, { ...PLAIN_CHOICE, ...options });
  const offer = attack && bill?.boost && offerIn(attack, { boost: bill.boost.id, boostPayment: bill.boostFrom });
  const boost = offer && say("Bar.boostFor", { damage: offer.size, cost: offer.cost });
  const target = figureAt(options.target ?? "");
  const wording = options.cone ? "cone" : target ? "at" : "plain";
  const choice = say(`Bar.hint.${wording}`, { name, target: target ? shownName(target) : "" });
  const price = bill?.price && amountOf(bill.price.amount, bill.price.from);
  return { choice, costs: [price, boost].filter(Boolean), reason, shortcut: keyLabel("takeHint") };
}

/** Who possesses the creature, and for how long. Of several possessors the latest counts. */
function describePossession({ self }: Situation): string {
  const timer = self.state.timers.findLast(isPossession);
  if (!timer || !isInAudience(timer.audience)) return "";
  return say("Bar.possessed", { maker: timer.makerName || say("Who.someone"), rounds: timer.rounds });
}

export function barView({ lead, figures }: Controls, advice?: Advice): object {
  const [situation, hint] = [new Situation(lead), advice?.hint];
  const [observes, slots] = [knowledgeNow(lead).all, keysBySlot(situation.self.profile)];
  return {
    name: shownName(lead),
    img: lead.token?.texture.src ?? lead.actor.img,
    others: figures.length > 1 ? say("Bar.others", { count: figures.length - 1 }) : "",
    gauges: observes ? gaugesOf(situation) : [],
    target: canvas.ready && targetOf(situation),
    turn: turnOf(situation),
    opening: openingView(lead),
    possession: describePossession(situation),
    hint: hint && hintView(situation, hint),
    ...attacksView(situation, hint?.key),
    powers: powerViews(situation).map((power) => ({
      ...power,
      isHinted: power.key === hint?.key,
      shortcut: keyLabel("attack", slots.indexOf(power.key)),
    })),
    effects: observes ? lastingViews(withoutLapsed(situation.snapshot.battle, situation.self)) : [],
    revealed: revealedBy(situation).find(({ figure }) => figure.actor === situation.target?.actor),
    turnActions: figures.length === 1 && turnActionsView(situation),
    ...defensesView(situation, advice?.defense),
  };
}
