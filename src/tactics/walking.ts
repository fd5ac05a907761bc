import { areFriends } from "../rules/combat/battle.ts";
import { hasLine } from "../rules/combat/cover.ts";
import { rangeBetween } from "../rules/geometry/board.ts";
import { speedOf } from "../rules/model/creature.ts";
import type { Attack } from "../rules/model/profile.ts";
import { Memo } from "./memo.ts";
import { cutTo, findWay, type Ground, isOpen, type Quest, type Walk, walksWithin } from "./paths.ts";
import type { Spot } from "./spot.ts";
import type { Survey } from "./survey.ts";
import type { Unit } from "./unit.ts";

const emptied = ({ floor }: Ground): Ground => ({ floor, units: [] });

/** The tokens that a walker minds. */
type Crowd = Pick<Survey, "floor" | "units">;

/** Ruling: with no short way round its friends, as in a doorway, a creature slips past them. */
const pastFriends = ({ floor, units }: Crowd, walker: Unit): Ground => ({
  floor,
  units: units
    .filter((other) => other !== walker)
    .map(({ spot, upright, combatant }) => ({ spot, upright: upright && !areFriends(combatant, walker.combatant) })),
});

/** The walks from a spot as if nobody else were there, nearest first. The one that is chosen is checked for tokens. */
export function walksFrom(ground: Ground, spot: Spot, speed: number): readonly Walk[] {
  let walks = spot.walks?.get(speed);
  if (!walks)
    (spot.walks ??= new Map()).set(speed, (walks = walksWithin(emptied(ground), { spot, upright: true }, speed)));
  return walks;
}

/** Most places worth walking to are this near, and there are four times as many within a usual speed. */
export const SHORT_WALK = 15;

/** The lengths of walk to look through, in turn. */
export const reachesOf = (speed: number): number[] => (speed > SHORT_WALK ? [SHORT_WALK, speed] : [speed]);

/** The index of the first walk that is at least so long. They are sorted by length. */
function firstAsLong(walks: readonly Walk[], feet: number): number {
  let low = 0;
  for (let high = walks.length; low < high;) {
    const middle = (low + high) >> 1;
    if ((walks[middle]?.feet ?? feet) < feet) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Whether an attack would reach from a spot where its maker does not stand yet. */
export const wouldReach = ({ battle }: Survey, from: Spot, { range, kind }: Attack, to: Spot): boolean =>
  rangeBetween(battle.board, from, to) <= range.total && hasLine(battle, kind, from, to);

/** Walks until an attack reaches its target, or as far along the way as it can. Null if it can get no nearer. */
export function approach(
  survey: Survey,
  walker: Unit,
  attack: Attack,
  { spot: goal }: Unit,
  crowd: Crowd = survey,
): Walk | null {
  const { spot } = walker;
  if (!spot || !goal) return null;
  const speed = speedOf(walker.combatant);
  const range = attack.range.total;
  const shortest = spot.leastFeetTo(goal) - range;
  for (const reach of reachesOf(speed)) {
    const walks = shortest <= reach ? walksFrom(survey, spot, reach) : [];
    for (let index = firstAsLong(walks, shortest), walk = walks[index]; walk; walk = walks[++index]) {
      if (walk.spot.mayReach(range, goal) && wouldReach(survey, walk.spot, attack, goal) && isOpen(crowd, walk, walker))
        return walk;
    }
  }
  return approachFromAfar(survey, crowd, walker, spot, attack, goal);
}

function approachFromAfar(
  survey: Survey,
  crowd: Crowd,
  walker: Unit,
  spot: Spot,
  attack: Attack,
  goal: Spot,
): Walk | null {
  const speed = speedOf(walker.combatant);
  const questOf = (longest: number): Quest => ({
    estimate: (from) => Math.max(0, rangeBetween(survey.battle.board, from, goal) - attack.range.total),
    arrives: (walk) => wouldReach(survey, walk.spot, attack, goal),
    longest,
  });
  const known = (spot.ways ??= new Memo()).at(goal).at(attack.kind).at(attack.range.total);
  if (known.answer === undefined) known.answer = findWay(emptied(survey), walker, questOf(Infinity));
  const way = known.answer;
  if (!way) return null;
  const ahead = cutTo(emptied(survey), way, walker, speed);
  if (isOpen(crowd, ahead, walker)) return ahead;
  const detour = questOf(way.feet + speed);
  for (const ground of [crowd, pastFriends(crowd, walker)]) {
    const past = findWay(ground, walker, detour);
    const walk = past && cutTo(ground, past, walker, speed);
    if (walk?.before) return walk;
  }
  // With no short way past the others, it goes as far as it can along the way that they block.
  const walk = cutTo(crowd, way, walker, speed);
  return walk.before ? walk : null;
}

/**
 * A walk toward the nearest of some foes that it can get nearer to. Ruling: only if there is none does it stop on the
 * space of one who is out of the fight.
 * @param most How many of them to try.
 */
function approachNearest(
  survey: Survey,
  walker: Unit,
  attack: Attack,
  foes: readonly Unit[],
  most: number,
): Walk | null {
  const { spot } = walker;
  const feetTo = (foe: Unit): number =>
    spot && foe.spot ? rangeBetween(survey.battle.board, spot, foe.spot) : Infinity;
  const nearest = foes.toSorted((a, b) => feetTo(a) - feetTo(b)).slice(0, most);
  const cleared = { floor: survey.floor, units: survey.units.filter(({ upright }) => upright) };
  for (const crowd of cleared.units.length < survey.units.length ? [survey, cleared] : [survey]) {
    for (const foe of nearest) {
      const walk = approach(survey, walker, attack, foe, crowd);
      if (walk) return walk;
    }
  }
  return null;
}

/** Each try is a search, which a crowd would make thousands of. */
const MOST_TRIED = 3;

/** Goes for a foe, or for one of the nearest when the way to that one is barred. */
export const engage = (survey: Survey, walker: Unit, attack: Attack, foe: Unit): Walk | null =>
  approach(survey, walker, attack, foe) ??
  approachNearest(survey, walker, attack, survey.viewOf(walker).foes, MOST_TRIED);

/** With no foe in sight, it makes for the nearest one that it can get to. */
export function search(survey: Survey, walker: Unit): Walk | null {
  const { unseen } = survey.viewOf(walker);
  const { attacks } = walker.combatant.profile;
  const [attack] = unseen.length > 0 ? attacks.toSorted((a, b) => b.range.total - a.range.total) : [];
  return attack ? approachNearest(survey, walker, attack, unseen, Infinity) : null;
}

/** As far as it can get from the nearest foe in sight. */
export function flee(survey: Survey, walker: Unit): Walk | null {
  if (!walker.spot) return null;
  const foes = survey.viewOf(walker).foes.flatMap(({ spot }) => spot ?? []);
  const room = ({ spot }: Walk): number => Math.min(...foes.map((foe) => rangeBetween(survey.battle.board, spot, foe)));
  const walks = walksWithin(survey, walker, speedOf(walker.combatant));
  return walks.reduce((best, walk) => (room(walk) > room(best) ? walk : best));
}
