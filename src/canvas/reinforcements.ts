import { reinforce } from "../actions/tracker/join.ts";
import type { Corner } from "../rules/geometry/shapes.ts";

/** Foundry snaps a dropped token to the grid, which moves its centre by less than its own size and one space. */
export function standsAt(token: TokenDocument.Implementation, { x, y }: Corner, space: number): boolean {
  const centre = token.getCenterPoint();
  return Math.hypot(centre.x - x, centre.y - y) < (Math.max(token.width, token.height) + 1) * space;
}

/**
 * An actor that a GM drops on the map during a fight joins it. The drop's hook can cancel the drop, so it always comes
 * before the token is made. A token that a macro or a module creates is left to whoever made it.
 */
export function joinDroppedActors(): void {
  /** By the actor's UUID. A drop may make no token, as outside the map, so a later token must also be at its place. */
  const drops = new Map<unknown, Corner>();
  Hooks.on("dropCanvasData", (_canvas, data) => {
    if (game.user.isGM && data.type === "Actor") drops.set(Reflect.get(data, "uuid"), { x: data.x, y: data.y });
  });
  Hooks.on("createToken", (token, _options, userId) => {
    const { baseActor, parent: scene } = token;
    if (userId !== game.user.id || !baseActor || !scene) return;
    // An actor from a compendium is imported first.
    const uuid = drops.has(baseActor.uuid) ? baseActor.uuid : baseActor._stats.compendiumSource;
    const point = drops.get(uuid);
    drops.delete(uuid);
    if (point && standsAt(token, point, scene.grid.size)) void reinforce(scene, [token]);
  });
}
