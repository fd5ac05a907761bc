import { Queue } from "../../data/queue.ts";
import type { Reward, ThreatBasis } from "../../data/report.ts";
import { isSameData } from "../../data/same.ts";
import { SYSTEM_ID } from "../../data/system.ts";
import { worldRulesetId } from "../../data/world-rules.ts";
import { expShare, totalThreat } from "../../rules/experience/share.ts";
import { asCreature } from "../../world/figures.ts";
import { threatBasisOf } from "../../world/participants.ts";
import { loadCreature } from "../characters/compendium.ts";

/** Tomas Reed, in whose copies a threat is counted. */
const YARDSTICK_UUID = `Compendium.${SYSTEM_ID}.heroes.Actor.njf7E8M8cspd3Wxa`;

/** How long fights are played before the page gets a turn to draw. A browser makes each such pause at least 4 ms. */
const SLICE_MS = 32;

/** The threat that a shipped opponent carries, unless this copy of it has been changed. */
async function shippedThreat({ source, creature }: ThreatBasis): Promise<number | undefined> {
  if (!source.startsWith(`Compendium.${SYSTEM_ID}.`)) return undefined;
  const shipped = asCreature(await fromUuid<Actor.Implementation>(source));
  const isUnchanged = shipped && isSameData(threatBasisOf(shipped).creature.traits, creature.traits);
  return isUnchanged ? shipped.getFlag(SYSTEM_ID, "threat")?.[worldRulesetId()] : undefined;
}

async function playedThreat({ creature }: ThreatBasis): Promise<number> {
  const [{ searchThreat }, hero] = await Promise.all([
    import("../../forecast/threat.ts"),
    loadCreature(YARDSTICK_UUID),
  ]);
  // A creature that was read from a card has one shared object for all its equal values.
  const search = searchThreat(worldRulesetId(), threatBasisOf(hero).creature, foundry.utils.deepClone(creature));
  let pauseAt = 0;
  for (;;) {
    if (performance.now() >= pauseAt) {
      await new Promise((resume) => setTimeout(resume));
      pauseAt = performance.now() + SLICE_MS;
    }
    const step = search.next();
    if (step.done) return step.value;
  }
}

/** By traits, so that copies of one foe are worked out once. */
const threats = new Map<string, number>();

const keyOf = ({ creature }: ThreatBasis): string => JSON.stringify(creature.traits);

function rewardOf(known: number[], { perThreat, party }: Pick<Reward, "perThreat" | "party">): Reward {
  const threat = totalThreat(known);
  return { threat, perThreat, party, each: expShare(threat, perThreat, party.length) };
}

/** The reward as far as it is known at once. The foes whose threat would have to be played out are left `unrated`. */
export async function startReward(foes: ThreatBasis[], terms: Pick<Reward, "perThreat" | "party">): Promise<Reward> {
  const known: number[] = [];
  const unrated: ThreatBasis[] = [];
  for (const foe of foes) {
    const threat = threats.get(keyOf(foe)) ?? (await shippedThreat(foe));
    if (threat === undefined) unrated.push(foe);
    else {
      threats.set(keyOf(foe), threat);
      known.push(threat);
    }
  }
  return {
    ...rewardOf(known, terms),
    ...(unrated.length > 0 && { unrated: { ruleset: worldRulesetId(), foes: unrated } }),
  };
}

/** Null if the search fails. The GM can still award an amount of their own. */
async function threatOf(foe: ThreatBasis): Promise<number | null> {
  try {
    const threat = threats.get(keyOf(foe)) ?? (await playedThreat(foe));
    threats.set(keyOf(foe), threat);
    return threat;
  } catch (error) {
    console.warn("Psionic Combat | A foe's threat could not be worked out.", error);
    return null;
  }
}

/** Only one search at a time takes the page's time, and a second request for a foe finds its threat known. */
const searches = new Queue();

/** Plays out the threat of each unrated foe, and adds it to the reward. */
export const finishReward = (reward: Reward): Promise<Reward> =>
  searches.add(async () => {
    if (!reward.unrated) return reward;
    const { ruleset, foes } = reward.unrated;
    const found: number[] = [];
    // The foes have only their own ruleset's modes, so after a switch they would seem harmless.
    for (const foe of ruleset === worldRulesetId() ? foes : []) {
      const threat = await threatOf(foe);
      if (threat !== null) found.push(threat);
    }
    return { ...rewardOf([reward.threat, ...found], reward), leftOut: foes.length - found.length };
  });
