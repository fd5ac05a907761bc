// How any tactic is kept within a creature's standing orders: see docs/tactics.md.
import { canPayForDay } from "../rules/combat/defense.ts";
import { distanceTo, reaches } from "../rules/combat/legality.ts";
import { type Place, rangeBetween } from "../rules/geometry/board.ts";
import { maximumOf } from "../rules/model/creature.ts";
import type { Attack, Defense } from "../rules/model/profile.ts";
import { part, sum } from "../rules/model/sum.ts";
import { sharesAllowance } from "./allowance.ts";
import { approach, isOpen, type Walk, walksOf } from "./movement/walking.ts";
import { leftOf, meanOf } from "./outcome.ts";
import { targetsFor } from "./powers.ts";
import type { Reading } from "./survey.ts";
import type { ChosenAttack, Tactic } from "./tactic.ts";
import type { Focus, SideView } from "./view.ts";

/** The share of its hit points, or of the pool that pays for defenses, that a creature keeps back from a defense. */
const RESERVE = 1 / 4;

/** How near a protector keeps to its ward. */
const BESIDE = { kind: "weapon", range: sum("range", part("base", 5)) } as const;

/** The standing friend whom the creature is to protect. */
export function wardOf({ self, friends }: SideView): Reading | undefined {
  const { protect } = self.traits.orders;
  return protect ? friends.find((friend) => friend !== self && friend.traits.id === protect) : undefined;
}

/** The foe that it was told to attack, or else the one nearest to its ward. */
function quarryOf(view: SideView): Reading | undefined {
  const { battle, self, foes } = view;
  const { attack } = self.traits.orders;
  const named = attack ? foes.find(({ traits }) => traits.id === attack) : undefined;
  const ward = wardOf(view);
  if (named || !ward?.combatant.position) return named;
  const feetFromWard = (foe: Reading): number => distanceTo(battle, ward.combatant, foe.combatant) ?? Number.MAX_VALUE;
  return foes.toSorted((a, b) => feetFromWard(a) - feetFromWard(b))[0];
}

const lingers = ({ mode }: Attack): boolean => meanOf(mode.duration) > 0;

/** From the narrowest reading of its favors to the widest. A favored mode that lingers is put on each foe first. */
function favorFocuses(view: SideView): Focus[] {
  const { favors } = view.self.traits.orders;
  if (favors.length === 0) return [];
  const favored = [...view.allowedAttacks(), ...view.allowedPowers()].filter(({ mode }) => favors.includes(mode.key));
  if (favored.length === 0) return [];
  // A favored mode does not stop a blow that the round allows as well.
  const isExtra = (attack: Attack): boolean => !favored.some((each) => sharesAllowance(each, attack));
  const anyFavored: Focus = (attack) => favored.includes(attack) || isExtra(attack);
  if (!favored.some(lingers)) return [anyFavored];
  const isFresh: Focus = (attack, { state }) =>
    lingers(attack) && !state.timers.some(({ key }) => key === attack.mode.key);
  return [
    (attack, target) => (favored.includes(attack) ? isFresh(attack, target) : isExtra(attack)),
    (attack) => (favored.includes(attack) ? !lingers(attack) : isExtra(attack)),
    anyFavored,
  ];
}

/** What its orders would have it do, best first. Whom it attacks matters more than with what. */
function focusesOf(view: SideView): Focus[] {
  const byFavors = favorFocuses(view);
  const quarry = quarryOf(view);
  if (!quarry) return byFavors;
  const onQuarry: Focus = (_attack, target) => target === quarry || !view.foes.includes(target);
  const byBoth = byFavors.map(
    (focus): Focus =>
      (attack, target) =>
        onQuarry(attack, target) && focus(attack, target),
  );
  return [...byBoth, onQuarry, ...byFavors];
}

/** The tactic's attack under the narrowest focus that leaves it one, so that orders never make a creature idle. */
export function attackWithinOrders(view: SideView, tactic: Tactic): ChosenAttack | null {
  for (const focus of focusesOf(view)) {
    const chosen = tactic.attack(view.focusedOn(focus));
    // The rest of a volley would fall on a foe who has the lingering damage already.
    if (chosen) return lingers(chosen.attack) ? { ...chosen, count: 1 } : chosen;
  }
  return tactic.attack(view.focusedOn(null));
}

/** Whether the view's focus leaves anything to do to a foe, at any distance. */
function hasPurpose(view: SideView): boolean {
  const allowed = view.allowedAttacks();
  const { favors } = view.self.traits.orders;
  return (
    view.foes.some((foe) => view.appraise(foe).some(({ attack, isUseful }) => isUseful && allowed.includes(attack))) ||
    view.allowedPowers().some((power) => favors.includes(power.mode.key) && targetsFor(view, power, () => 1).length > 0)
  );
}

/** Keeps the tactic's own walk if that ends beside the ward. Otherwise it stands beside the ward, toward the foe. */
function walkBeside(view: SideView, ward: Reading, wanted: Walk | null): Walk | null {
  const { battle, self } = view;
  const [from, post] = [self.combatant.position?.place, ward.combatant.position?.place];
  if (!from || !post) return wanted;
  const isBeside = (place: Place): boolean => reaches(battle, BESIDE, place, post);
  if (isBeside(wanted?.to ?? from)) return wanted;
  const foe = quarryOf(view)?.combatant.position?.place;
  const feetToFoe = ({ to }: Walk): number => (foe ? rangeBetween(battle.board, to, foe) : 0);
  const walks = walksOf(battle, self.combatant).filter(({ to }) => isBeside(to));
  const nearest = walks
    .sort((a, b) => feetToFoe(a) - feetToFoe(b))
    .find((walk) => isOpen(battle, self.combatant, walk));
  return nearest ?? approach(battle, self.combatant, [{ attack: BESIDE, target: ward.combatant }]);
}

/** It goes looking for a foe that it was told to attack, if that one is out of sight. */
function walkToUnseen({ battle, self, unseen }: SideView): Walk | null {
  const { attack: id } = self.traits.orders;
  const target = id ? unseen.find(({ traits }) => traits.id === id)?.combatant : undefined;
  if (!target) return null;
  return approach(
    battle,
    self.combatant,
    self.arsenal.attacks.map((attack) => ({ attack, target })),
  );
}

export function moveWithinOrders(view: SideView, tactic: Tactic): Walk | null {
  if (view.self.traits.orders.hold) return null;
  const focus = focusesOf(view).find((each) => hasPurpose(view.focusedOn(each))) ?? null;
  const walk = walkToUnseen(view) ?? tactic.move(view.focusedOn(focus));
  const ward = wardOf(view);
  return ward ? walkBeside(view, ward, walk) : walk;
}

/** Whether paying this much for a defense leaves the creature its reserve. */
export function keepsReserve({ battle, self: { combatant } }: SideView, cost: number): boolean {
  const { upkeepFrom } = battle.rules;
  const most = upkeepFrom === "nl" ? combatant.traits.maxHp : maximumOf(combatant, upkeepFrom);
  return cost === 0 || leftOf(combatant.state, upkeepFrom) - cost >= most * RESERVE;
}

/** The favored defenses that it can hold and spare the price of. It pays for none unless a psionic foe is in sight. */
export function favoredDefenses(view: SideView): Defense[] {
  const { battle, self, foes } = view;
  const { combatant, traits, state } = self;
  if (traits.orders.favors.length === 0) return [];
  return combatant.profile.defenses.filter((defense) => {
    const { key, upkeep, dailyCost } = defense.mode;
    if (!traits.orders.favors.includes(key) || !battle.rules.canHold(combatant, defense)) return false;
    const isUp = defense === self.defense;
    const cost = upkeep.amount + (isUp ? 0 : dailyCost);
    if (cost > 0 && !foes.some((foe) => foe.combatant.profile.psionic)) return false;
    return keepsReserve(view, cost) && (isUp || canPayForDay(battle.rules, state, defense));
  });
}
