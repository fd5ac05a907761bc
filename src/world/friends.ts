import { areFriends as onOneSide, areOpposed, type Side } from "../rules/combat/battle.ts";
import { sideOf } from "./battle.ts";
import { controllerOf } from "./control.ts";
import { Trackers } from "./fights.ts";
import { addressOf, asCreature, type Figure, figureAnywhere, figureOn, figuresOn, idOf } from "./figures.ts";
import { canSee } from "./secrets.ts";
import { shownName } from "./targeting.ts";

/** Those on the source's scene and in its fight. With no scene, the actors that this user knows of. */
function candidatesFor(source: Figure): Figure[] {
  const scene = source.token?.parent ?? game.scenes.current;
  const figures = figuresOn(scene);
  for (const fighter of new Trackers().fightOf(source.actor)?.fighters.values() ?? []) {
    const isPlaced = fighter.token !== null && fighter.token.parent === scene;
    if (!isPlaced && (game.user.isGM || !fighter.hidden)) figures.push(fighter);
  }
  if (figures.length > 0) return figures;
  const known = game.actors.filter((actor) => actor.testUserPermission(game.user, "LIMITED"));
  return known.flatMap((actor) => asCreature(actor) ?? []).map((actor) => ({ actor, token: null }));
}

/** A possessed creature is on its possessor's side. */
function sideNow(figure: Figure, trackers = new Trackers()): Side {
  const controller = controllerOf(figure.actor);
  const isInTracker = trackers.has(idOf(controller));
  if (controller === figure.actor) return sideOf(figure, isInTracker);
  const near = figureOn(controller, figure.token?.parent);
  return sideOf(near.token ? near : figureAnywhere(controller), isInTracker);
}

export const areFriendsNow = (a: Figure, b: Figure): boolean => onOneSide({ side: sideNow(a) }, { side: sideNow(b) });

/** A friend who has been possessed is no foe, since a power may free or heal it. */
export function isFoeOf(user: Figure, other: Figure): boolean {
  const trackers = new Trackers();
  const side = sideNow(user, trackers);
  const sides = [sideNow(other, trackers), sideOf(other, trackers.has(idOf(other.actor)))];
  return sides.every((each) => areOpposed({ side }, { side: each }));
}

interface Choice {
  value: string;
  label: string;
}

/** Tells apart the entries of a list that have the same label: "Guard", "Guard (2)". */
export function withNamesakesNumbered(choices: Choice[]): Choice[] {
  const counts = new Map<string, number>();
  return choices.map(({ value, label }) => {
    const count = (counts.get(label) ?? 0) + 1;
    counts.set(label, count);
    return { value, label: count > 1 ? `${label} (${count})` : label };
  });
}

/** Targets for a list, so that nothing needs a canvas. The likely ones come first, and namesakes are numbered. */
export function targetChoices(source: Figure, first: "friends" | "foes"): Choice[] {
  const trackers = new Trackers();
  const side = sideNow(source, trackers);
  const [likely, others]: [Figure[], Figure[]] = [[], []];
  for (const figure of candidatesFor(source)) {
    if (idOf(figure.actor) === idOf(source.actor) || !canSee(figure)) continue;
    (onOneSide({ side }, { side: sideNow(figure, trackers) }) === (first === "friends") ? likely : others).push(figure);
  }
  const choices = [...likely, ...others].map((figure) => ({ value: addressOf(figure), label: shownName(figure) }));
  return withNamesakesNumbered(choices);
}
