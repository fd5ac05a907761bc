import type { AccountEntry } from "../../data/cards.ts";
import type { Combatant } from "../../rules/combat/battle.ts";
import type { Die } from "../../tactics/random.ts";
import { type ChosenAttack, type Move, Tactician } from "../../tactics/tactician.ts";
import type { Snapshot } from "../../world/battle.ts";
import { knownBattle } from "../../world/known-battle.ts";
import { isOnAutopilot, playerOf } from "../../world/npcs.ts";
import { isInAudience } from "../../world/secrets.ts";
import { Witness } from "../../world/shown.ts";

/** The card that autoplay is writing. A whole fight can be one card, so a character learns from it as it grows. */
interface GrowingCard {
  entries: readonly AccountEntry[];
  audience: readonly string[];
}

/** Chooses for the GM's NPCs from the battle as it is, and for a character on autopilot from what its player may know. */
export class AutopilotTactician extends Tactician {
  readonly #witnesses = new Map<User.Implementation, Witness>();

  constructor(
    private readonly snapshot: Snapshot,
    private readonly die: Die,
    private readonly card: GrowingCard,
  ) {
    super(snapshot.battle, die);
  }

  override defense(combatant: Combatant): string | null {
    const player = this.#asPlayer(combatant);
    return player ? player.defense(combatant) : super.defense(combatant);
  }

  override move(combatant: Combatant): Move | null {
    const player = this.#asPlayer(combatant);
    return player ? player.move(combatant) : super.move(combatant);
  }

  override attack(combatant: Combatant): ChosenAttack | null {
    const player = this.#asPlayer(combatant);
    if (!player) return super.attack(combatant);
    const chosen = player.attack(combatant);
    const real = (estimate: Combatant): Combatant => this.snapshot.find(estimate.traits.id) ?? estimate;
    return chosen && { ...chosen, chiefTarget: real(chosen.chiefTarget), target: chosen.target && real(chosen.target) };
  }

  /** A tactician for one choice, since each blow may teach the player something. Null for a creature of the GM's. */
  #asPlayer(combatant: Combatant): Tactician | null {
    const controller = this.snapshot.controllerOf(combatant);
    if (!isOnAutopilot(controller)) return null;
    const user = playerOf(controller);
    const { entries, audience } = this.card;
    const witness = this.#witnesses.get(user) ?? new Witness(user, isInAudience(audience, user) ? entries : []);
    this.#witnesses.set(user, witness);
    return new Tactician(knownBattle(this.snapshot, combatant, witness), this.die, () => "expert");
  }
}
