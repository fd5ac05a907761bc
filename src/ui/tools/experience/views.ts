import { expAccountOf, offerName } from "../../../actions/experience/account.ts";
import { holdersOf } from "../../../actions/experience/awards.ts";
import { learnableBy } from "../../../actions/experience/learnable.ts";
import { isLatest, offersTo } from "../../../actions/experience/purchases.ts";
import { modesOf, type OwnItem } from "../../../data/modes.ts";
import { describeDistance, describeNumber, say } from "../../../data/system.ts";
import type { Gain } from "../../../rules/experience/gains.ts";
import { withUnlearned } from "../../../rules/experience/offers.ts";
import type { CreatureActor } from "../../../world/figures.ts";
import { describePower } from "../../shared/views/power-sentence.ts";
import { signedNumber, sumView, term } from "../../shared/views/sums.ts";
import { expTotalsView, minimumsView } from "../../sheets/character-view.ts";

const DISTANCES: Gain["label"][] = ["range", "coneWidth", "senseFeet"];

function describeGain({ label, from, to }: Gain): string {
  const shown = DISTANCES.includes(label) ? describeDistance : String;
  const details = { label: term(label), from: shown(from ?? 0), to: shown(to) };
  return say(from === null ? "Experience.gained" : "Experience.changed", details);
}

export function experienceView(actor: CreatureActor, shipped: OwnItem[]): object {
  const { lines, ...totals } = expAccountOf(actor);
  const { skills, powers, typedMaxima } = withUnlearned(
    actor.system.creature.traits,
    modesOf(learnableBy(actor, shipped)),
  );
  const isInVain = (key: string): boolean =>
    Boolean(typedMaxima["energy"]) && skills.find((skill) => skill.key === key)?.use === "energy";
  const describeGains = (key: string, gains: Gain[]): string[] => {
    if (isInVain(key)) return [say("Experience.typedEnergy")];
    const makesPsionic = skills.some((skill) => skill.key === key && skill.use === "combat" && skill.rank === 0);
    const minimums = makesPsionic ? minimumsView(actor.system.creature.profile) : null;
    if (minimums && !minimums.met) return [...gains.map(describeGain), minimums.text];
    const power = powers.find((each) => each.key === key);
    if (power?.rank === 0) return [describePower({ ...power, rank: 1 })];
    return gains.length === 0 && power ? [say("Experience.noGain")] : gains.map(describeGain);
  };
  const offers = offersTo(actor, shipped).map(({ key, name, rank, price, gains }) => ({
    ...{ key, rank, price: sumView(price, describeNumber(price.total)) },
    gains: describeGains(key, gains),
    name: offerName(key, name),
    isForAll: !name,
    canBuy: actor.isOwner && price.total <= totals.balance,
  }));
  const account = lines.toReversed().map((line) => {
    const isAward = line.items.length === 0;
    return {
      ...{ id: line.id, text: line.text, amount: signedNumber(line.amount) },
      canTakeBack: isAward ? game.user.isGM : actor.isOwner && isLatest(line),
      isShared: isAward && game.user.isGM && holdersOf(line.id).length > 1,
    };
  });
  return { totals: expTotalsView(totals), offers, account };
}
