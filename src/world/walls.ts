import { levelsOfWall } from "../compat.ts";
import { Cache } from "../data/cache.ts";
import type { Wall } from "../rules/geometry/walls.ts";

/** By the values of Foundry's constants, whose names differ between 13 and 14. */
const SIGHTS: Record<number, Wall["sight"]> = { 0: "none", 10: "limited", 30: "proximity", 40: "distance" };
const SIDES = ["both", "left", "right"] as const;

function readWalls(scene: Scene.Implementation, feetPerPixel: number, inFeet: (units: number) => number): Wall[] {
  const { OPEN } = CONST.WALL_DOOR_STATES;
  const walls: Wall[] = [];
  for (const wall of scene.walls) {
    const { c, door, ds, sight, move, dir, threshold } = wall._source;
    if (door && ds === OPEN) continue;
    walls.push({
      a: { x: c[0] * feetPerPixel, y: c[1] * feetPerPixel },
      b: { x: c[2] * feetPerPixel, y: c[3] * feetPerPixel },
      sight: SIGHTS[sight ?? 0] ?? "normal",
      threshold: threshold.sight ? inFeet(threshold.sight) : 0,
      attenuates: threshold.attenuation,
      blocksMovement: Boolean(move),
      blocksFrom: SIDES[dir ?? 0] ?? "both",
      levels: levelsOfWall(wall),
    });
  }
  return walls;
}

const known = new Cache<Scene.Implementation, Wall[]>();

/** A scene's walls and shut doors, in feet. They are kept, with their index, until the scene or one of them changes. */
export const wallsOf = (scene: Scene.Implementation, feetPerPixel: number, inFeet: (units: number) => number): Wall[] =>
  known.get(scene, [feetPerPixel, inFeet(1)], () => readWalls(scene, feetPerPixel, inFeet));

export function keepWallsCurrent(): void {
  Hooks.on("updateScene", (scene) => known.forget(scene));
  for (const hook of ["createWall", "updateWall", "deleteWall"] as const) {
    Hooks.on(hook, ({ parent }: WallDocument.Implementation) => {
      if (parent) known.forget(parent);
    });
  }
}
