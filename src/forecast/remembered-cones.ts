import type { Battle, Combatant } from "../rules/combat/battle.ts";
import { type Caught, caughtIn } from "../rules/combat/cover.ts";
import type { Place } from "../rules/geometry/board.ts";
import type { Cone } from "../rules/geometry/shapes.ts";
import { Memo } from "../tactics/memo.ts";

/** Keeps their memory to some megabytes. */
const MOST_REMEMBERED = 10_000;

/** Remembers which places each cone catches, since fight after fight is fought from the same few. */
export class RememberedCones {
  private memo = new Memo<Map<Place, boolean>>();
  private remembered = 0;

  constructor(private readonly battle: Battle) {}

  /** What `caughtIn` gives where each creature has one token, as in a forecast. */
  caughtIn(attacker: Combatant, cone: Cone): Caught[] {
    const { rules, board, combatants, fight } = this.battle;
    if (!attacker.position) return [];
    const known = this.placesFor(attacker.position.place, cone);
    const isNew = (other: Combatant): boolean =>
      other !== attacker && other.position !== null && !known.has(other.position.place);
    if (combatants.some(isNew)) {
      const others = combatants.filter(isNew);
      for (const { position } of others) if (position) known.set(position.place, false);
      for (const { position } of caughtIn({ rules, board, combatants: others, fight }, attacker, cone))
        known.set(position.place, true);
      this.remembered += others.length / 8;
    }
    const caught: Caught[] = [];
    for (const combatant of combatants) {
      const { position } = combatant;
      if (position && combatant !== attacker && known.get(position.place))
        caught.push({ creature: combatant, position });
    }
    return caught;
  }

  private placesFor(tip: Place, { direction, pitch, length, width }: Cone): Map<Place, boolean> {
    if (this.remembered > MOST_REMEMBERED) [this.memo, this.remembered] = [new Memo(), 0];
    return (this.memo.at(pitch).at(width).at(tip).at(direction).at(length).answer ??= new Map<Place, boolean>());
  }
}
