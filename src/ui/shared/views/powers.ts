import { listOf, say, sayWhy } from "../../../data/system.ts";
import type { Combatant } from "../../../rules/combat/battle.ts";
import type { Obstacle } from "../../../rules/combat/legality.ts";
import { hasRadius, isHostile, type Power } from "../../../rules/model/powers.ts";
import type { Attack, Profile } from "../../../rules/model/profile.ts";
import { usesLeft } from "../../../rules/powers/stock.ts";
import { shownName } from "../../../world/targeting.ts";
import { type OddsView, oddsView, percent } from "./odds.ts";
import { describePower } from "./power-sentence.ts";
import type { Situation } from "./situation.ts";
import { describePrices } from "./sums.ts";

/** A power or a piece of gear as it would be used now. */
export interface PowerView extends Pick<Power, "key" | "name" | "img"> {
  /** What it costs, and how many uses or pieces are left. */
  price: string;
  /** Whom it would fall on, where that is not plain from the target. */
  whom: string;
  /** Null for a power with no test. */
  odds: OddsView | null;
  isSecret: boolean;
  isBarred: boolean;
  /** Why it cannot be used now, in a word or two. */
  obstacle: string;
  /** All of that in sentences. The bar may cut its note short, so this must leave nothing out. */
  tip: string;
}

function describePrice({ self }: Situation, { prices }: Attack, power: Power): string {
  const count = usesLeft(self.state, power);
  const parts = [describePrices(prices), count < Infinity && say("Power.left", { count })];
  return parts.filter(Boolean).join(", ") || say("Bar.free");
}

/** Each creature that a radius catches, with the chance against it where that is known. */
function describeCaught(situation: Situation, attack: Attack, caught: Combatant[]): string {
  if (caught.length === 0) return say("Power.reachesNobody");
  const names = caught.map((creature) => {
    const name = shownName(situation.snapshot.figureOf(creature));
    const prospect = attack.power?.test === "none" ? null : situation.prospectAgainst(creature, attack);
    return prospect ? `${name} (${percent(1 - prospect.odds.miss)})` : name;
  });
  return say("Power.reaches", { names: listOf(names) });
}

/** Whom a power would fall on, in a word or two and in a sentence. */
function describeWhom(situation: Situation, attack: Attack, power: Power): [short: string, long: string] {
  const caught = situation.caughtBy(attack);
  if (caught) return [say("Power.inReach", { count: caught.length }), describeCaught(situation, attack, caught)];
  if (situation.fallsOnSelf(attack))
    return [
      say("Power.onSelf"),
      power.whom === "one" ? say("Power.onSelfTip", { name: shownName(situation.source) }) : "",
    ];
  if (!situation.target || power.whom !== "one" || isHostile(power)) return ["", ""];
  const name = shownName(situation.target);
  return [say("Power.on", { name }), say("Power.onTip", { name })];
}

/** That it is another's turn is said once for the creature, so a button names the next obstacle, if there is one. */
export const obstacleToName = (obstacles: Obstacle[]): Obstacle | undefined =>
  obstacles.find(({ reason }) => reason !== "outOfTurn");

/** An attack's button says "None left" when the round's attacks are, which on a power would read as its uses. */
const nameObstacle = ({ reason }: Obstacle): string =>
  say(reason === "noAttacksLeft" ? "Power.noAttackLeft" : `Obstacle.${reason}`);

function powerView(situation: Situation, attack: Attack, power: Power): PowerView {
  const { key, name, img } = power;
  const prospect = situation.prospect(attack);
  // An area may be of use to the others in it, whatever it would do to the target.
  const futile = hasRadius(power) || power.whom === "cone" ? null : prospect?.matchup.futile;
  const odds = prospect && !prospect.matchup.futile ? oddsView(prospect) : null;
  const obstacles = situation.possession ? [situation.possession] : situation.obstacles(attack);
  const named = obstacleToName(obstacles);
  const isSecret = situation.subjectOf(attack) !== null && !prospect;
  const [whom, whomTip] = describeWhom(situation, attack, power);
  const futility = futile ? [whom, say(`Grade.${futile}`)].filter(Boolean).join(" · ") : "";
  const left = usesLeft(situation.self.state, power);
  const sentences = [
    ...obstacles.map(sayWhy),
    futile && say(`Refusal.${futile}`, { name }),
    `${name}: ${describePower(power)}`,
    left < Infinity && say("Power.leftTip", { left }),
    whomTip,
    odds && power.test !== "none" && `${odds.chance.text}.`,
    odds?.meanDamage && say("Bar.meanTip", { mean: odds.meanDamage }),
    odds?.meanHealing && say("Power.meanTip", { mean: odds.meanHealing }),
    isSecret && say("Dialog.attack.secret"),
  ];
  return {
    ...{ key, name, img, whom, isSecret },
    price: describePrice(situation, attack, power),
    odds: power.test === "none" ? null : odds,
    isBarred: Boolean(obstacles[0] ?? futile),
    obstacle: named ? nameObstacle(named) : futility,
    tip: sentences.filter(Boolean).join(" "),
  };
}

/** Gear comes last, so that using up the last piece moves no power's button. */
export const powersThenGear = ({ powers }: Profile): Attack[] =>
  powers.toSorted((a, b) => Number(!!a.power?.gear) - Number(!!b.power?.gear));

/** A creature's powers and usable gear, without gear of which it has none. */
export const powerViews = (situation: Situation): PowerView[] =>
  powersThenGear(situation.self.profile).flatMap((attack) => {
    const { power } = attack;
    const isCarried = power && (!power.gear || usesLeft(situation.self.state, power) > 0);
    return isCarried ? powerView(situation, attack, power) : [];
  });
