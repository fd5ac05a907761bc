import { listOf, say } from "../../data/system.ts";
import type { Combatant } from "../../rules/combat/battle.ts";
import { defenseByKey } from "../../rules/combat/defense.ts";
import { Tactician } from "../../tactics/tactician.ts";
import { Snapshot } from "../../world/battle.ts";
import { addressOf, type Figure } from "../../world/figures.ts";
import { knownBattle } from "../../world/known-battle.ts";
import { knowledgeNow } from "../../world/secrets.ts";
import { shownName } from "../../world/targeting.ts";
import type { AttackOptions } from "../attack/order.ts";

/** The attack that the tactician would make, or the power that it would use. */
export interface Hint {
  key: string;
  options: AttackOptions;
  /** In a few words. */
  reason: string;
}

/** The defense that the tactician would change to. */
export interface DefenseHint {
  key: string;
  /** A sentence that names the defense and gives the reason. */
  advice: string;
}

/** What the expert tactic would do in a creature's place, from what the user may know. */
export class Adviser {
  readonly #snapshot: Snapshot;
  readonly #self: Combatant;
  readonly #tactician: Tactician;

  constructor(figure: Figure) {
    this.#snapshot = Snapshot.around(figure);
    this.#self = this.#snapshot.combatantOf(figure);
    this.#tactician = new Tactician(
      knownBattle(this.#snapshot, this.#self),
      () => 1,
      () => "expert",
    );
  }

  /** Null if the right one is up or queued already, or if it would hold none. */
  defense(): DefenseHint | null {
    const key = this.#tactician.defense(this.#self);
    const defense = key === null ? undefined : defenseByKey(this.#self, key);
    if (!defense) return null;
    const why = this.#tactician.reasonFor(this.#self, defense);
    const friends = why.reason === "covers" ? why.friends.flatMap((friend) => this.#figureOf(friend) ?? []) : [];
    const details = {
      name: defense.mode.name,
      friends: listOf(friends.map(shownName)),
      percent: why.reason === "stops" ? why.percent : 0,
    };
    return { key: defense.mode.key, advice: say(`Tactics.Defense.${why.reason}`, details) };
  }

  /** The tactician's combatants are estimates, which stand for those of the snapshot. */
  #figureOf({ traits }: Combatant): Figure | undefined {
    const combatant = this.#snapshot.find(traits.id);
    return combatant ? this.#snapshot.figureOf(combatant) : undefined;
  }

  attack(): Hint | null {
    const order = this.#tactician.attack(this.#self);
    const target = order && this.#figureOf(order.chiefTarget);
    if (!order || !target) return null;
    const { payment, boost, boostPayment } = order.choice;
    const options = {
      // A power on its user or on all within a radius names nobody.
      ...((order.target ?? order.cone) && { target: addressOf(target) }),
      payment,
      boost,
      boostPayment,
      ...(order.cone && { cone: order.cone }),
    };
    // Secret hit points are only a guess, which is no ground for promising a knockout.
    const isGuess = order.why.reason === "finish" && !knowledgeNow(target).all;
    const reason = say(`Tactics.Reason.${isGuess ? "mostDamage" : order.why.reason}`, order.why.details);
    return { key: order.key, options, reason };
  }
}
