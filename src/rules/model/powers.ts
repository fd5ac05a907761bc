import { type Dice, dice, highest, NO_DICE } from "./dice.ts";
import { type Effect, effectLeftBy, isHarmful, type ItemEffect, NO_EFFECT } from "./effects.ts";
import { type AttackMode, BLANK_ATTACK, type Named, type Scale } from "./modes.ts";

/** The last three are everyone of that kind within the power's range. */
export const WHOMS = ["self", "one", "cone", "friends", "foes", "everyone"] as const;

/** One psionic attack, the normal action, or time outside a fight. */
export const POWER_TIMES = ["attack", "action", "time"] as const;

/** A Mental save avoids the power. A strike is rolled against MDEF, as an attack mode is. */
export const POWER_TESTS = ["none", "save", "strike"] as const;

export const POWER_AMOUNTS = ["none", "nl", "real", "healing"] as const;

/** Every effect of one name, or else the latest wound, or the latest harmful effect that is no wound. */
export const POWER_ENDINGS = ["none", "named", "wound", "harmful"] as const;

/** `points` are Psionic Energy, or whatever the ruleset has in its place. */
export const POWER_PRICES = ["points", "nl"] as const;

/** What a power does, and to whom. Gear holds this much of one. */
export interface PowerAction {
  whom: (typeof WHOMS)[number];
  range: Scale;
  /** Of a cone, at its far end. */
  width: Scale;
  takes: (typeof POWER_TIMES)[number];
  test: (typeof POWER_TESTS)[number];
  baseChance: number;
  /** What `amount` is of. */
  does: (typeof POWER_AMOUNTS)[number];
  amount: Dice;
  amountPerRank: number;
  effect: ItemEffect;
  /** What each rank adds to the size of each of the effect's changes, and to how long it lasts. */
  effectPerRank: { change: number; lasts: number };
  ends: (typeof POWER_ENDINGS)[number];
  endsName: string;
}

export interface Power extends Named, PowerAction {
  rank: number;
  exp: number;
  price: { amount: number; from: (typeof POWER_PRICES)[number] };
  /** How often it can be used until a night's sleep. 0 is no limit. */
  uses: number;
  /** Gear holds it, so a use spends one of that gear, and anyone can use it. */
  gear: boolean;
}

export interface Gear extends Named, PowerAction {
  quantity: number;
  /** Whether it holds the power that its other fields describe. */
  usable: boolean;
}

export const BLANK_ACTION: PowerAction = {
  whom: "one",
  range: { base: 30, perRank: 0 },
  width: { base: 10, perRank: 0 },
  takes: "attack",
  test: "none",
  baseChance: 0,
  does: "none",
  amount: dice(1, 6),
  amountPerRank: 0,
  effect: NO_EFFECT,
  effectPerRank: { change: 0, lasts: 0 },
  ends: "none",
  endsName: "",
};

export const BLANK_POWER: Power = {
  ...BLANK_ACTION,
  key: "",
  name: "",
  img: "",
  rank: 1,
  exp: 200,
  price: { amount: 1, from: "points" },
  uses: 0,
  gear: false,
};

export const BLANK_GEAR: Gear = {
  ...BLANK_ACTION,
  key: "",
  name: "",
  img: "",
  takes: "action",
  quantity: 1,
  usable: false,
};

/** The power that a piece of gear holds. */
export const powerOfGear = (gear: Named & PowerAction): Power => ({
  ...BLANK_POWER,
  ...gear,
  rank: 0,
  exp: 0,
  price: { amount: 0, from: "points" },
  gear: true,
});

export const dealsDamage = ({ does }: PowerAction): boolean => does === "nl" || does === "real";

export const hasRadius = ({ whom }: PowerAction): boolean =>
  whom === "friends" || whom === "foes" || whom === "everyone";

export function doesNothing({ does, amount, amountPerRank, effect, ends, endsName }: PowerAction): boolean {
  const hasAmount = does !== "none" && (highest(amount) > 0 || amountPerRank > 0);
  const endsSomething = ends === "named" ? endsName.trim() !== "" : ends !== "none";
  return !hasAmount && !endsSomething && effect.span === "none";
}

/** Whether it is meant for a foe. Any other power may be used on oneself. */
export const isHostile = (power: PowerAction): boolean =>
  power.test !== "none" || dealsDamage(power) || (power.effect.span !== "none" && isHarmful(power.effect));

/** The effect that a power leaves at its rank, or null. */
export function effectOfPower(power: Power): Effect | null {
  const effect = effectLeftBy(power, power.effect);
  if (!effect) return null;
  const [change, lasts] = [power.effectPerRank.change * power.rank, power.effectPerRank.lasts * power.rank];
  return {
    ...effect,
    changes: effect.changes.map(({ number, amount }) => ({ number, amount: amount + (amount < 0 ? -change : change) })),
    lasts: { ...effect.lasts, bonus: effect.lasts.bonus + lasts },
  };
}

/** A power is aimed, rolled and paid for by the same procedure as a mode with these fields. */
export function powerMode(power: Power): AttackMode {
  const { key, name, img, rank, baseChance, range, whom, does } = power;
  return {
    ...BLANK_ATTACK,
    ...{ key, name, img, rank, baseChance, range },
    damage: does === "none" ? NO_DICE : power.amount,
    harm: does === "real" ? "real" : "nl",
    hitsNonPsionics: true,
    cone: whom === "cone" ? power.width : BLANK_ATTACK.cone,
  };
}
