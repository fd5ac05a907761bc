import type { AttackResult, LeftEffect, Row, Who } from "../../data/cards.ts";
import type { Throw } from "../../rules/combat/attack.ts";
import { positionsOf } from "../../rules/combat/battle.ts";
import type { Duration } from "../../rules/combat/effects.ts";
import type { Performed } from "../../rules/combat/perform.ts";
import type { Aimed, Plan } from "../../rules/combat/plan.ts";
import { totalOf } from "../../rules/model/dice.ts";
import type { Effect } from "../../rules/model/effects.ts";
import { hasRadius } from "../../rules/model/powers.ts";
import type { Guard } from "../../rules/model/profile.ts";
import { roundSeconds, type Ruleset } from "../../rules/model/ruleset.ts";
import type { Wound } from "../../rules/model/wounds.ts";
import { usesLeft } from "../../rules/powers/stock.ts";
import type { Snapshot } from "../../world/battle.ts";
import { figureAnywhere, figureAt } from "../../world/figures.ts";
import { whoIs } from "../../world/secrets.ts";

/** Who projects a guard over a target, as a card should remember them. */
export function projectorOf(snapshot: Snapshot, { holder }: Guard): Who | null {
  if (holder === null) return null;
  const combatant = snapshot.find(holder);
  if (combatant)
    return whoIs(
      snapshot.figureOf(
        combatant,
        positionsOf(combatant).find(({ hidden }) => !hidden),
      ),
    );
  const actor = figureAt(holder)?.actor;
  return actor ? whoIs(figureAnywhere(actor)) : { actor: holder, token: "", name: "", hidden: false, nameless: true };
}

/** The guard that an attack meets, as a card or a window tells of it. */
export function guardMet(snapshot: Snapshot, { creature, matchup: { guard } }: Aimed): Row["guard"] {
  const { name, evasion, protection } = guard;
  const lent = creature.state.timers.find((timer) => timer.kind === "shield" && timer.guard === guard);
  const audience = lent?.audience.length ? { audience: lent.audience } : {};
  return { name, holder: projectorOf(snapshot, guard), evasion, protection, ...audience };
}

const describeWound = ({ name, text }: Wound): string => [name, text].filter(Boolean).join(": ");

function leftEffect(rules: Ruleset, { name, changes, status, bleed }: Effect, { rounds, until }: Duration): LeftEffect {
  return { name, rounds, until, seconds: rounds * roundSeconds(rules), symptoms: { changes, status, bleed } };
}

function powerFacts({ attacker, attack: { power, range } }: Plan): Pick<AttackResult, "test" | "radius" | "usesLeft"> {
  if (!power) return {};
  const left = usesLeft(attacker.state, power);
  return {
    test: power.test,
    ...(hasRadius(power) && { radius: range.total }),
    ...(left < Infinity && { usesLeft: left }),
  };
}

/** @param unseen For each target, whether the attacker could not see it. */
export function attackResultOf(
  snapshot: Snapshot,
  plan: Plan,
  throws: Throw[],
  done: Performed,
  unseen: boolean[],
): AttackResult {
  const { attack, bill, targets } = plan;
  const { house, uses } = snapshot.battle.rules;
  const automaticMisses = attack.die > 0 && uses.house.includes("automaticMisses") ? house.automaticMisses : 0;
  const rows = targets.map((target, index): Row => {
    const { futile, needed, rollHigh } = target.matchup;
    const who = whoIs(snapshot.figureOf(target.creature, target.position), unseen[index]);
    return { who, futile, guard: guardMet(snapshot, target), needed, rollHigh, strikes: [] };
  });
  for (const { blow, duration, wounds, ...strike } of done.strikes) {
    const { lasting, effect, ...figures } = blow;
    // Outside a tracker, lingering damage has been dealt already.
    const lingers = lasting && targets[strike.target]?.creature.inTracker;
    rows[strike.target]?.strikes.push({
      ...figures,
      ...strike,
      // A possessed creature fights on.
      felled: strike.felled && effect?.status !== "controlled",
      lasting: lingers ? { kind: "lingering", name: lasting.name, rounds: lasting.rounds } : null,
      ...(effect && duration && { effect: leftEffect(snapshot.battle.rules, effect, duration) }),
      wound: wounds.map(describeWound).join(" "),
    });
  }
  return {
    die: attack.die,
    ...(automaticMisses > 0 && { missesFrom: attack.die + 1 - automaticMisses }),
    ...powerFacts(plan),
    dice: attack.mode.damage,
    accuracy: attack.accuracy,
    bonus: attack.bonus,
    rolled: throws.slice(0, done.made).map(({ damage, boost }) => ({
      damage: totalOf(attack.mode.damage, damage),
      boost: bill.boost ? totalOf(bill.boost.damage, boost) : 0,
    })),
    paid: done.paid,
    overridden: plan.broken.map(({ reason }) => reason),
    rows,
  };
}
