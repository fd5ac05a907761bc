import { reinforce } from "../actions/tracker/join.ts";

/**
 * An actor that a GM drops on the map during a fight joins it. Foundry makes the token after the drop's hook has
 * returned. A token that a macro or a module creates is left to whoever made it.
 */
export function joinDroppedActors(): void {
  const droppedUuids = new Set<unknown>();
  Hooks.on("dropCanvasData", (_canvas, data) => {
    if (game.user.isGM && data.type === "Actor") droppedUuids.add(Reflect.get(data, "uuid"));
  });
  Hooks.on("createToken", (token, _options, userId) => {
    const { baseActor, parent: scene } = token;
    if (userId !== game.user.id || !baseActor || !scene) return;
    // An actor from a compendium is imported first.
    const wasDropped = droppedUuids.delete(baseActor.uuid) || droppedUuids.delete(baseActor._stats.compendiumSource);
    if (wasDropped) void reinforce(scene, [token]);
  });
}
