import { type Board, type Place, shifted } from "../rules/geometry/board.ts";
import { diagonalExtra, type Grid, HEX_ROW } from "../rules/geometry/grid.ts";
import { crossing } from "../rules/geometry/lines.ts";
import type { Corner } from "../rules/geometry/shapes.ts";
import { boxAround, faces, wallsIn } from "../rules/geometry/walls.ts";
import { keyOf, Spot, type Step } from "./spot.ts";

/** The single steps that a grid allows. With no grid they are half a space long. */
function movesOn({ shape, cell, diagonals }: Grid): (Corner & { feet: number })[] {
  const both = (x: number, y: number, feet: number) => [1, -1].map((sign) => ({ x: x * sign, y: y * sign, feet }));
  if (shape === "hexRows" || shape === "hexColumns") {
    const moves = [both(cell, 0, cell), ...[1, -1].map((side) => both((side * cell) / 2, cell * HEX_ROW, cell))].flat();
    return shape === "hexRows" ? moves : moves.map(({ x, y, feet }) => ({ x: y, y: x, feet }));
  }
  const side = shape === "square" ? cell : cell / 2;
  // Alternating diagonals count as their mean here, and `feetWalked` rounds the sum.
  const slant = side * (1 + diagonalExtra(diagonals, 2, 0) / 2);
  const slants = diagonals === "illegal" ? [] : [...both(side, side, slant), ...both(side, -side, slant)];
  return [...both(side, 0, side), ...both(0, side, side), ...slants];
}

/** What the ruler shows for steps whose feet add up to this. */
export function feetWalked({ cell, diagonals }: Grid, sum: number): number {
  if (diagonals === "alternating1") return cell * Math.floor(sum / cell + 1e-6);
  return diagonals === "alternating2" ? cell * Math.ceil(sum / cell - 1e-6) : sum - 1e-6;
}

/** Where tokens can step on a board, worked out as it is needed. */
export class Floor {
  /** Counts the searches for a way. */
  searches = 0;
  readonly #spots = new Map<string, Map<number, Spot>>();
  readonly #moves: ReturnType<typeof movesOn>;

  constructor(readonly board: Board) {
    this.#moves = movesOn(board.grid);
  }

  spotAt(place: Place): Spot {
    if (place instanceof Spot) return place;
    const { centre, bottom, top, reach } = place.space;
    const offsets = place.cells.flatMap(({ x, y }) => [x - centre.x, y - centre.y]);
    const shape = [place.level, ...[bottom, top, reach, ...offsets].map((feet) => Math.round(feet * 100))].join();
    const spots = this.#spots.get(shape) ?? new Map<number, Spot>();
    this.#spots.set(shape, spots);
    return spots.get(keyOf(centre.x, centre.y)) ?? new Spot(place, spots);
  }

  stepsFrom(spot: Spot): readonly Step[] {
    return (spot.steps ??= this.#movesFrom(spot).map((move) => ({
      to: spot.others.get(keyOf(spot.x + move.x, spot.y + move.y)) ?? new Spot(shifted(spot, move), spot.others),
      feet: move.feet,
    })));
  }

  /** Foundry stops a token's centre at a wall. Each of its spaces is stopped too, so that a giant keeps out of a hatch. */
  #movesFrom({ space: { centre }, cells, level }: Spot): ReturnType<typeof movesOn> {
    const { bounds, walls, grid } = this.board;
    const isOnMap = (by: Corner): boolean =>
      !bounds ||
      cells.every(
        ({ x, y }) =>
          x + by.x > bounds.left && x + by.x < bounds.right && y + by.y > bounds.top && y + by.y < bounds.bottom,
      );
    const points = [centre, ...cells];
    const near = wallsIn(walls, boxAround(points, grid.cell), [level]).filter((wall) => wall.blocksMovement);
    const isBarred = (by: Corner): boolean =>
      near.some((wall) =>
        points.some(
          (from) => faces(wall, from) && crossing(from, { x: from.x + by.x, y: from.y + by.y }, wall.a, wall.b),
        ),
      );
    const startsOnMap = isOnMap({ x: 0, y: 0 });
    const isInland = isOnMap({ x: grid.cell, y: grid.cell }) && isOnMap({ x: -grid.cell, y: -grid.cell });
    if (near.length === 0 && (isInland || !startsOnMap)) return this.#moves;
    return this.#moves.filter((move) => (!startsOnMap || isOnMap(move)) && !isBarred(move));
  }
}
