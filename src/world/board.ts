import { levelOf, levelViews, tokenDepth } from "../compat.ts";
import { optional } from "../data/optional.ts";
import { feetPerUnit } from "../data/units.ts";
import type { Board, Place } from "../rules/geometry/board.ts";
import { DIAGONALS, type Grid as BoardGrid } from "../rules/geometry/grid.ts";
import { boxSpace, type Corner, spaceOf } from "../rules/geometry/shapes.ts";
import { surfacesOf } from "./surfaces.ts";
import { wallsOf } from "./walls.ts";
import { Cache } from "../data/cache.ts";

type Token = TokenDocument.Implementation;
type Grid = Scene.Implementation["grid"];

/** Rounded to a millionth of a foot, so that one map gives the very same numbers whichever unit it is drawn in. */
const inFeet = (grid: Grid, units: number): number => Math.round(units * feetPerUnit(grid.units) * 1e6) / 1e6;

export const feetPerPixel = (grid: Grid): number => inFeet(grid, grid.distance) / grid.size;

function gridOf(grid: Grid): BoardGrid {
  const cell = inFeet(grid, grid.distance);
  if (grid.isGridless) return { shape: "gridless", cell, diagonals: "exact" };
  const hexes = grid.isHexagonal && (Reflect.get(grid, "columns") ? "hexColumns" : "hexRows");
  return {
    shape: hexes || "square",
    cell,
    diagonals: DIAGONALS[Number(Reflect.get(grid, "diagonals"))] ?? "equidistant",
  };
}

const boards = new WeakMap<Scene.Implementation, Board>();

/** The same board for as long as nothing on it changes. */
export function boardOf(scene: Scene.Implementation): Board {
  const scale = feetPerPixel(scene.grid);
  const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const [left, top] = [sceneX * scale, sceneY * scale];
  const bounds = { left, top, right: left + sceneWidth * scale, bottom: top + sceneHeight * scale };
  const convert = (units: number): number => inFeet(scene.grid, units);
  const board = {
    grid: gridOf(scene.grid),
    bounds,
    walls: optional("walls", () => wallsOf(scene, scale, convert)) ?? [],
    surfaces: optional("walls", () => surfacesOf(scene, scale, convert)) ?? [],
    views: optional("walls", () => levelViews(scene)) ?? {},
  };

  const known = boards.get(scene);
  const outline = ({ grid, bounds, views }: Board): string => JSON.stringify([grid, bounds, views]);
  if (known?.walls === board.walls && known.surfaces === board.surfaces && outline(known) === outline(board))
    return known;
  boards.set(scene, board);
  return board;
}

/** The middle of each space along one side of a token, in cells. On a grid they are the grid's own spaces. */
function middlesAlong(start: number, length: number, snapped: boolean): number[] {
  const count = Math.max(1, Math.round(length));
  const first = Math.round(start + (length - count) / 2);
  return Array.from({ length: count }, (_, index) =>
    snapped ? first + index + 0.5 : start + ((index + 0.5) * length) / count,
  );
}

function placeOn(grid: Grid, token: Token): Place {
  // From the source, since the prepared position lags while a move is animated.
  const { x, y, width, height, elevation } = token._source;
  const scale = feetPerPixel(grid);
  const cell = scale * grid.size;
  const bottom = inFeet(grid, elevation);
  const top = bottom + tokenDepth(token) * cell;
  const level = levelOf(token);
  if (!grid.isHexagonal) {
    const rows = middlesAlong(y / grid.size, height, grid.isSquare);
    const columns = middlesAlong(x / grid.size, width, grid.isSquare);
    const cells = columns.flatMap((column) => rows.map((row) => ({ x: column * cell, y: row * cell })));
    return { space: boxSpace(x * scale, y * scale, width * cell, height * cell, bottom, top), cells, level };
  }
  const position = { x, y, width, height, elevation };
  const scaled = (point: Corner): Corner => ({ x: point.x * scale, y: point.y * scale });
  // Foundry 14 lists a hex once for each layer of the token's depth.
  const offsets = token.getOccupiedGridSpaceOffsets(position).map(({ i, j }) => [`${i},${j}`, { i, j }] as const);
  const hexes = [...new Map(offsets).values()];
  const pieces = hexes.map((hex) => grid.getVertices(hex).map(scaled));
  const cells = hexes.map((hex) => scaled(grid.getCenterPoint(hex)));
  return { space: spaceOf(scaled(token.getCenterPoint(position)), pieces, bottom, top), cells, level };
}

function gridUnder({ parent, uuid }: Token): Grid {
  if (!parent) throw new Error(`Token ${uuid} is on no scene.`);
  return parent.grid;
}

const places = new Cache<Token, Place>();

/** The same object for as long as neither the token nor its grid changes. */
export function placeOf(token: Token): Place {
  const grid = gridUnder(token);
  const { x, y, width, height, elevation, shape } = token._source;
  const inputs = [
    grid,
    grid.type,
    grid.size,
    grid.distance,
    grid.units,
    x,
    y,
    width,
    height,
    elevation,
    shape,
    tokenDepth(token),
    levelOf(token),
  ];
  return places.get(token, inputs, () => placeOn(grid, token));
}

/** The `x` and `y` that put a token in another place on its scene. */
export function pixelsOf(token: Token, place: Place): Corner {
  const scale = feetPerPixel(gridUnder(token));
  const [from, to] = [placeOf(token).space.centre, place.space.centre];
  const { x, y } = token._source;
  return { x: Math.round(x + (to.x - from.x) / scale), y: Math.round(y + (to.y - from.y) / scale) };
}
