import type { ThreatBasis } from "../../data/report.ts";
import { isSameData } from "../../data/same.ts";
import { SYSTEM_ID } from "../../data/system.ts";
import { worldRulesetId } from "../../data/world-rules.ts";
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
  const search = searchThreat(worldRulesetId(), threatBasisOf(hero).creature, creature);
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

/** Works the threats out one after another, so that only one search at a time takes the page's time. */
export async function threatsOf(foes: ThreatBasis[]): Promise<number[]> {
  const found: number[] = [];
  for (const foe of foes) {
    const key = JSON.stringify(foe.creature.traits);
    const threat = threats.get(key) ?? (await shippedThreat(foe)) ?? (await playedThreat(foe));
    threats.set(key, threat);
    found.push(threat);
  }
  return found;
}
