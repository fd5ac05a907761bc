import { optional } from "../data/optional.ts";
import { fightersIn, runningFights } from "../world/fights.ts";
import { lookAt } from "../world/looking.ts";
import { canSee } from "../world/secrets.ts";

type Point = Record<"x" | "y", number>;

/** In spaces. A token this near the middle of the screen is in view already. */
const IN_VIEW = 5;
/** In spaces. Fighters this near a player's token fit on the screen with it. */
const NEARBY = 10;

function lookAtFight(combat: Combat.Implementation): void {
  const { scene, stage, ready } = canvas;
  if (game.user.isGM || !ready || !scene || !stage || combat.round !== 1) return;
  const isWithin = (spaces: number, a: Point, b: Point): boolean =>
    Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) <= spaces * scene.grid.size;
  const seen = [...fightersIn(combat).values()]
    .filter(canSee)
    .flatMap(({ token }) => (token?.parent === scene ? token : []));
  const own = seen.find(({ isOwner }) => isOwner)?.getCenterPoint();
  if (!own || isWithin(IN_VIEW, own, stage.pivot)) return;
  lookAt(seen.filter((token) => isWithin(NEARBY, own, token.getCenterPoint())));
}

/** Brings a player's view to a new fight of theirs, also if its scene is still loading as it begins. */
export function followNewFights(): void {
  Hooks.on("updateCombat", (combat, { round }) => {
    if (round === 1) optional("map", () => lookAtFight(combat));
  });
  Hooks.on("canvasReady", () => {
    for (const combat of runningFights()) optional("map", () => lookAtFight(combat));
  });
}
