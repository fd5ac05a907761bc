import { areFriends, type Battle, type Combatant } from "../rules/combat/battle.ts";
import { currentDefense } from "../rules/combat/defense.ts";
import { rested } from "../rules/model/creature.ts";
import type { Defense, Guard, Profile } from "../rules/model/profile.ts";
import type { Snapshot } from "./battle.ts";
import { isKnownTimer } from "./known-guards.ts";
import { type Knowledge, knowledgeNow } from "./secrets.ts";
import { Witness } from "./shown.ts";

/** The profile of a creature whose numbers are secret: the user's own, corrected by what cards have shown. */
function guessedProfile({ rules, fight }: Battle, other: Combatant, own: Profile, witness: Witness): Profile {
  const shown = witness.shownOf(fight?.id, other.traits.id);
  const corrected = (guess: Guard, onCards = guess): Guard => ({
    ...guess,
    evasion: shown.numberOf(onCards, "evasion") ?? guess.evasion,
    protection: shown.numberOf(onCards, "protection") ?? guess.protection,
  });
  const armor = corrected(own.armor, other.profile.armor);
  const armorAlone = { ...corrected(own.armorAlone, other.profile.armorAlone), protection: armor.protection };
  const bareMind = corrected(own.bareMind);
  // Where a psionic always has a defense up, a card that shows a bare mind shows a non-psionic.
  const wasBare = shown.numberOf(own.bareMind, "evasion") && own.defenses.some(({ mode }) => mode.fallback);
  if (shown.hasNoMind || wasBare)
    return {
      ...own,
      psionic: false,
      attacks: own.attacks.filter(({ kind }) => kind === "weapon"),
      defenses: [],
      bareMind,
      armor,
      armorAlone,
    };

  // The defense that it holds is on its token, and the user's own creature may not have that one.
  const held = currentDefense(rules, other);
  const lacksHeld = held && !held.mode.fallback && !own.defenses.some(({ mode }) => mode.key === held.mode.key);
  const { evasion, protection } = own.bareMind;
  const guesses: Defense[] = lacksHeld
    ? [...own.defenses, { mode: held.mode, guard: { ...held.guard, evasion, protection }, radius: 0 }]
    : own.defenses;
  const defenses = guesses.map(({ mode, guard, radius }) => ({
    mode: { ...mode, immuneTo: [...mode.immuneTo, ...shown.immunities(guard)] },
    guard: corrected(guard),
    radius,
  }));
  return { ...own, defenses, bareMind, armor, armorAlone };
}

/**
 * A creature as the user may know it. What they may not know is taken to be like their own creature, unhurt. Its
 * statuses and lasting effects are on its token for all to see. A friend says whether it is hurt, and the cards tell
 * about how much, so that a healer looks after it.
 */
function estimate(
  battle: Battle,
  other: Combatant,
  own: Combatant,
  { all, odds }: Knowledge,
  witness: Witness,
): Combatant {
  const timers = other.state.timers.filter(
    (timer) =>
      isKnownTimer(timer, witness.user) && (all || timer.kind === "effect" || (odds && timer.kind === "shield")),
  );
  if (all) return { ...other, state: { ...other.state, timers } };
  const { id, statuses, defeated } = other.traits;
  const traits = { ...own.traits, id, statuses, defeated };
  const { psionic, defenses, bareMind, armor, armorAlone, save } = other.profile;
  const { profile, state } = rested(
    traits,
    odds
      ? { ...own.profile, psionic, defenses, bareMind, armor, armorAlone, save }
      : guessedProfile(battle, other, own.profile, witness),
  );
  const { defense, asleep } = other.state;
  const isHurtFriend = areFriends(own, other) && other.state.hp < other.traits.maxHp;
  const lost = isHurtFriend ? witness.shownOf(battle.fight?.id, id).hitPointsLost : 0;
  const hp = other.state.hp > 0 ? Math.max(1, state.hp - lost) : 0;
  return { ...other, traits, profile, acts: {}, state: { ...state, hp, defense, asleep, timers } };
}

/** The battle as a user may know it, on this creature's turn. */
export function knownBattle(snapshot: Snapshot, self: Combatant, witness = new Witness()): Battle {
  const { battle } = snapshot;
  const known = new Map<object, Combatant>();
  for (const each of battle.combatants) {
    const knowledge = knowledgeNow(snapshot.figureOf(each), witness.user);
    if (each === self) known.set(each, self);
    else if (knowledge.presence) known.set(each, estimate(battle, each, self, knowledge, witness));
  }
  const { fight } = battle;
  const order = fight?.order.flatMap((seat) => known.get(seat) ?? []) ?? [];
  return { ...battle, combatants: [...known.values()], fight: fight && { ...fight, order, turn: order.indexOf(self) } };
}
