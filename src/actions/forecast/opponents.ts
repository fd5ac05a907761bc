import { optional } from "../../data/optional.ts";
import { say } from "../../data/system.ts";
import { formUp, roomAround } from "../../forecast/formation.ts";
import { type Entrant, type Scenario, USUAL_DISTANCE } from "../../forecast/scenario.ts";
import type { Place } from "../../rules/geometry/board.ts";
import { Refusal } from "../../rules/model/refusal.ts";
import { boardOf, pixelsOf, placeOf } from "../../world/board.ts";
import { type CreatureActor, tokensFrom } from "../../world/figures.ts";
import { lookAt } from "../../world/looking.ts";
import { unsavedToken } from "../../world/placing.ts";
import { worldCreatures } from "../../world/sides.ts";
import { heroesOn, type Token } from "../encounters/place.ts";
import { makeUnhurt, unhurtCopy } from "../encounters/unhurt.ts";
import { joinWithTokens } from "../tracker/join.ts";
import { type Candidate, type CastSnapshot, entrantOf } from "./cast.ts";

/** The world's NPCs who are not in the party, with those who already face it first. */
export function opponentsFor({ fighting, party }: CastSnapshot): CreatureActor[] {
  const sideOf = (actor: CreatureActor) => fighting.find(({ entrant }) => entrant.kind === actor.id)?.side;
  const free = worldCreatures().filter((actor) => actor.type === "npc" && sideOf(actor) !== party);
  return free.sort((a, b) => Number(sideOf(b) !== undefined) - Number(sideOf(a) !== undefined));
}

/** One actor as the party's opponent: in the search for a fair fight, and then on the map. */
export class Opponent {
  readonly #kin: Candidate[];
  /**
   * The combatant that new ones are modelled on: a copy of this actor if one is fighting, or else another foe of the
   * party.
   */
  readonly #nearest: Candidate | undefined;

  constructor(
    readonly lineup: CastSnapshot,
    readonly actor: CreatureActor,
  ) {
    this.#kin = lineup.fighting.filter(({ entrant }) => entrant.kind === actor.id);
    this.#nearest = this.#kin[0] ?? lineup.fighting.find(({ side }) => side !== lineup.party);
  }

  /** This actor's tokens in the fight. */
  get tokens(): Token[] {
    return this.#kin.flatMap(({ figure }) => figure.token ?? []);
  }

  /** The fight to search from. An actor that was chosen in the sidebar gives way to the unhurt tokens to be placed. */
  get scenario(): Scenario {
    const { scenario } = this.lineup;
    const isPlaced = this.tokens.length > 0;
    return { ...scenario, entrants: scenario.entrants.filter(({ kind }) => isPlaced || kind !== this.actor.id) };
  }

  async entrant(): Promise<Entrant> {
    const position = this.lineup.scenario.board && { token: "", place: (await this.#arrival()).place, hidden: false };
    const hostile = say("Forecast.Side.hostile");
    const side = this.#nearest?.side ?? (this.lineup.party === hostile ? this.actor.name : hostile);
    const { traits, state } = unhurtCopy(this.actor).system.creature;
    return { ...entrantOf({ actor: this.actor, token: null }), creature: { traits, state }, side, position };
  }

  /** Places the missing tokens where the search had them, and adds them to the tracker. Returns the new tokens. */
  async bringTo(count: number, combat?: Combat.Implementation): Promise<Token[]> {
    const wanted = count - this.tokens.length;
    if (wanted <= 0) return [];
    const { model, place: first } = await this.#arrival();
    const scene = this.#scene;
    const places = roomAround(boardOf(scene), first, scene.tokens.map(placeOf), wanted);
    if (places.length < wanted) throw new Refusal("noRoom", { name: this.actor.name });
    const placed = await scene.createEmbeddedDocuments(
      "Token",
      places.map((place) => ({ ...model.toObject(), ...pixelsOf(model, place) })),
    );
    await Promise.all(placed.map(makeUnhurt));
    if (combat) await joinWithTokens(placed, combat);
    optional("map", () => lookAt(placed));
    return placed;
  }

  /** The token that new ones are placed by: the nearest foe, or else one of the party. */
  get landmark(): Token | undefined {
    const scene = this.#scene;
    const party = this.lineup.fighting.filter(({ side }) => side === this.lineup.party);
    const partyTokens = party.flatMap(({ figure }) => figure.token ?? tokensFrom(figure.actor, [scene]));
    return this.#nearest?.figure.token ?? partyTokens[0] ?? heroesOn(scene)[0];
  }

  get #scene(): Scene.Implementation {
    if (!this.lineup.scene) throw new Refusal("noScene");
    return this.lineup.scene;
  }

  /** An unsaved token, and the place that new ones gather round: a foe's, or one that can be walked to from the party. */
  async #arrival(): Promise<{ model: Token; place: Place }> {
    const [scene, foe, landmark] = [this.#scene, this.#nearest?.figure.token, this.landmark];
    const disposition = foe?.disposition ?? CONST.TOKEN_DISPOSITIONS.HOSTILE;
    const model = await unsavedToken(scene, this.actor, landmark, {
      actorLink: false,
      hidden: foe?.hidden ?? false,
      disposition,
    });
    if (foe || !landmark) return { model, place: placeOf(model) };
    const newcomer = { place: placeOf(model), offset: { x: this.lineup.scenario.distance ?? USUAL_DISTANCE, y: 0 } };
    const [place] = formUp(boardOf(scene), placeOf(landmark), [newcomer], scene.tokens.map(placeOf)) ?? [];
    if (!place) throw new Refusal("noRoom", { name: this.actor.name });
    return { model, place };
  }
}
