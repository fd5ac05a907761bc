import { houseRules, worldRulesetId } from "../../data/world-rules.ts";
import { type Entrant, type Scenario, sidesOf, USUAL_DISTANCE } from "../../forecast/scenario.ts";
import { likelyFriends, withSidesMatched } from "../../roster/sides.ts";
import { tidy } from "../../roster/text.ts";
import { type Combatant, NEUTRAL } from "../../rules/combat/battle.ts";
import { distanceBetween } from "../../rules/geometry/shapes.ts";
import { isSenseless, type TacticName } from "../../rules/model/creature.ts";
import { Snapshot } from "../../world/battle.ts";
import { Tracker } from "../../world/fights.ts";
import { type Figure, idOf } from "../../world/figures.ts";
import { creatureAt } from "../../world/present.ts";
import { sideNameOf, worldCreatures } from "../../world/sides.ts";
import { sidesInPlay } from "./sides.ts";

/** A creature that may take part. */
export interface Candidate {
  id: string;
  chosen: boolean;
  side: string;
  figure: Figure;
  entrant: Omit<Entrant, "side">;
}

/** The cast as it is at one moment. */
export interface CastSnapshot {
  candidates: Candidate[];
  /** The chosen ones, in the order of the scenario's entrants. */
  fighting: Candidate[];
  scenario: Scenario;
  party: string;
  scene: Scene.Implementation | null;
}

type GmChoice = Partial<Pick<Candidate, "chosen" | "side">>;

export function entrantOf({ actor, token }: Figure): Candidate["entrant"] {
  const { traits, state } = creatureAt(actor, game.time.worldTime);
  return { name: (token ?? actor).name, kind: actor.id ?? "", creature: { traits, state } };
}

const candidateOf = (figure: Figure): Candidate => ({
  id: idOf(figure.actor),
  chosen: false,
  side: sideNameOf(figure),
  figure,
  entrant: entrantOf(figure),
});

function readTracker(
  combat: Combat.Implementation,
): Pick<CastSnapshot, "candidates" | "scene"> & Pick<Scenario, "board" | "round"> & { onMap?: Combatant[] } {
  const tracker = new Tracker(combat);
  const fighters = [...tracker.fighters.values()];
  const scene = combat.scene ?? fighters.find(({ token }) => token)?.token?.parent ?? null;
  const snapshot = new Snapshot({ tracker, scene });
  const candidates = fighters.map((figure): Candidate => {
    const candidate = candidateOf(figure);
    const { side, position, mark, acts, traits } = snapshot.combatantOf(figure);
    const stored = candidate.entrant.creature;
    const creature = { ...stored, traits: { ...stored.traits, orders: traits.orders } };
    const seat = tracker.seatOf(figure.actor);
    const isUp = tracker.round > 0 && seat === tracker.current;
    // A neutral creature is opposed to nobody, so it joins only if the GM says so.
    return {
      ...candidate,
      chosen: side !== NEUTRAL,
      entrant: { ...candidate.entrant, creature, position, mark, acts, isUp, initiative: seat?.initiative },
    };
  });
  const isPlaced = candidates.some(({ entrant }) => entrant.position);
  return {
    candidates,
    scene,
    onMap: snapshot.battle.combatants,
    round: Math.max(1, tracker.round),
    board: isPlaced ? snapshot.battle.board : undefined,
  };
}

/** Each bystander slows the forecast, and distant ones are seldom in the way. */
const MOST_BYSTANDERS = 20;

function bystandersOf(onMap: Combatant[], fighting: Candidate[]): Scenario["bystanders"] {
  const ids = new Set(fighting.map(({ id }) => id));
  const centres = fighting.flatMap(({ entrant }) => entrant.position?.place.space.centre ?? []);
  return onMap
    .flatMap((other) => {
      const place = ids.has(other.traits.id) || other.position?.hidden ? undefined : other.position?.place;
      const feet = place && Math.min(...centres.map((centre) => distanceBetween(centre, place.space.centre)));
      return place ? { place, isDown: isSenseless(other), feet: feet ?? 0 } : [];
    })
    .sort((a, b) => a.feet - b.feet)
    .slice(0, MOST_BYSTANDERS);
}

/** A fight's combatants, or else the world's actors to choose from. Only the GM's choices are kept; the rest is read anew. */
export class Cast {
  readonly tactics = new Map<string, TacticName>();
  party = "";
  distance = USUAL_DISTANCE;
  readonly #choices = new Map<string, GmChoice>();

  constructor(readonly combat?: Combat.Implementation) {}

  choose(id: string, choice: GmChoice): void {
    this.#choices.set(id, { ...this.#choices.get(id), ...choice });
  }

  read(): CastSnapshot {
    const { candidates: found, scene, onMap = [], ...ground } = this.#find();
    const allied = sidesInPlay(this.combat ? [] : found.filter(({ id }) => this.#choices.get(id)?.chosen));
    const candidates = found.map((candidate) => ({
      ...candidate,
      side: allied.get(candidate) ?? candidate.side,
      ...this.#choices.get(candidate.id),
    }));
    // A creature with no side is on a side named after itself.
    const fighting = withSidesMatched(
      candidates.flatMap((candidate) =>
        candidate.chosen ? { ...candidate, side: tidy(candidate.side) || candidate.entrant.name } : [],
      ),
    );
    const entrants = fighting.map(({ entrant, side }) => ({ ...entrant, side }));
    const sides = sidesOf({ entrants });
    const players = fighting.find(({ figure }) => figure.actor.type === "character")?.side;
    const party = sides.includes(this.party) ? this.party : (players ?? (likelyFriends(sides) || (sides[0] ?? "")));
    const { distance } = this;
    const scenario = {
      ruleset: worldRulesetId(),
      house: houseRules(),
      entrants,
      tactics: new Map(this.tactics),
      distance,
      bystanders: bystandersOf(onMap, fighting),
      ...ground,
    };
    return { candidates, fighting, scenario, party, scene };
  }

  #find(): ReturnType<typeof readTracker> {
    const scene = canvas.scene ?? game.scenes.active ?? null;
    if (!this.combat)
      return { candidates: worldCreatures().map((actor) => candidateOf({ actor, token: null })), scene };
    return game.combats.has(this.combat.id ?? "") ? readTracker(this.combat) : { candidates: [], scene };
  }
}

/** Whether a result for one lineup still holds for another. A board is the same object until its scene changes. */
export function isSameLineup(one: CastSnapshot, other: CastSnapshot): boolean {
  const basisOf = ({ party, scenario }: CastSnapshot): string =>
    JSON.stringify([party, [...(scenario.tactics ?? [])], { ...scenario, board: null }]);
  return one.scenario.board === other.scenario.board && basisOf(one) === basisOf(other);
}
