import { isInPlay, modesOf, shippedItems } from "../../data/modes.ts";
import { readOtherStats } from "../../data/stats.ts";
import { worldRules, worldRulesetId } from "../../data/world-rules.ts";
import type { RosterEntry } from "../../roster/entry.ts";
import { writeRoster } from "../../roster/write.ts";
import { USUAL_SPEED } from "../../rules/model/creature.ts";
import { Refusal } from "../../rules/model/refusal.ts";
import { asCreature, type CreatureActor } from "../../world/figures.ts";
import { isObserved } from "../../world/secrets.ts";
import { rosterSideOf, worldCreatures } from "../../world/sides.ts";
import { expAccountOf } from "../experience/account.ts";
import { itemsOn } from "./items.ts";
import { isKit, takesRank } from "./kit.ts";
import { notesIn } from "./notes.ts";
import { playersOf } from "./owners.ts";

/** An actor as a roster's row. The numbers are as typed, so that an Active Effect is never saved back. */
export function entryOf(actor: CreatureActor): RosterEntry {
  const { creature, _source: source } = actor.system;
  const { stats, save, def, prot, ac, toHit, hp } = source;
  const { specialization, pools } = source[worldRulesetId()];
  const typedMaxima = Object.fromEntries(Object.entries(pools).map(([id, { max = 0 }]) => [id, max]));
  const traits = {
    ...creature.traits,
    ...{ stats, save, def, prot, ac, toHit, maxHp: hp.max, specialization, typedMaxima },
    otherStats: readOtherStats(source.otherStats),
    speed: source.speed ?? USUAL_SPEED,
  };
  const ranks = actor.items.contents
    .filter(isKit)
    .filter((item) => takesRank(item) && isInPlay(item))
    .map(({ system }) => system.rank);
  return {
    row: 0,
    name: actor.name,
    uuid: actor.uuid,
    type: actor.type,
    players: playersOf(actor).map(({ name }) => name),
    side: rosterSideOf({ actor, token: null }),
    rank: worldRules().profile(traits).psionic ? Math.max(1, ...ranks) : 0,
    traits,
    defense: creature.state.defense,
    exp: Math.max(0, expAccountOf(actor).balance),
    items: itemsOn(actor),
    notes: notesIn(source.notes),
  };
}

/** A roster's CSV text. With no actors given, it lists all those in the sidebar that this user observes. */
export async function rosterOf(actors?: Iterable<Actor.Implementation>): Promise<string> {
  const creatures = actors ? [...actors].map(asCreature) : worldCreatures().filter(isObserved);
  const entries = creatures.map((actor) => {
    if (!actor) throw new Refusal("unknownCreature");
    if (!isObserved(actor)) throw new Refusal("exportUnobserved");
    return entryOf(actor);
  });
  return writeRoster(entries, worldRules(), modesOf(await shippedItems()));
}
