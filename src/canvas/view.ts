import { optional } from "../data/optional.ts";
import { fightersIn, runningFights } from "../world/fights.ts";
import { isUncovered, lookAt } from "../world/looking.ts";
import { canSee } from "../world/secrets.ts";

/** In spaces. Fighters this near a player's token fit on the screen with it. */
const NEARBY = 10;

function lookAtFight(combat: Combat.Implementation): void {
  const { scene, ready } = canvas;
  if (game.user.isGM || !ready || !scene || combat.round !== 1) return;
  const seen = [...fightersIn(combat).values()]
    .filter(canSee)
    .flatMap(({ token }) => (token?.parent === scene ? token : []));
  const own = seen.find(({ isOwner }) => isOwner)?.getCenterPoint();
  if (!own || isUncovered(own)) return;
  const nearby = seen.filter((token) => {
    const { x, y } = token.getCenterPoint();
    return Math.max(Math.abs(x - own.x), Math.abs(y - own.y)) <= NEARBY * scene.grid.size;
  });
  lookAt(nearby, own);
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
