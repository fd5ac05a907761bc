import { clamp } from "../rules/model/sum.ts";

type Axis = "x" | "y";
type Point = Record<Axis, number>;

/**
 * In pixels of the screen: how far a token's centre must be from the first and the last edge of the window, to be clear
 * of the controls on the left, the sidebar on the right, and the hotbar and action bar at the foot.
 */
const MARGINS = { x: [150, 400], y: [50, 450] } as const;

/** Where the uncovered map begins and ends, in pixels of the scene from the middle of the window. */
function uncovered(axis: Axis, zoom: number): [first: number, last: number] {
  const half = (axis === "x" ? window.innerWidth : window.innerHeight) / 2;
  const [first, last] = MARGINS[axis];
  return [(first - half) / zoom, (half - last) / zoom];
}

/** Whether a point of the viewed scene is on this user's screen, and clear of the interface. */
export function isUncovered(point: Point): boolean {
  const { stage } = canvas;
  if (!stage) return false;
  return (["x", "y"] as const).every((axis) => {
    const [offset, [first, last]] = [point[axis] - stage.pivot[axis], uncovered(axis, stage.scale.x)];
    return first <= offset && offset <= last;
  });
}

/**
 * Moves this user's view to some tokens, above the action bar, if their scene is the one in view.
 * @param mustShow A point that stays in view even if the tokens are too far apart to fit.
 */
export function lookAt(tokens: TokenDocument.Implementation[], mustShow?: Point): void {
  const { scene, stage, ready } = canvas;
  if (!ready || !stage || !scene || scene !== tokens[0]?.parent) return;
  const centres = tokens.map((token) => token.getCenterPoint());
  const pivotOn = (axis: Axis): number => {
    const [first, last] = uncovered(axis, stage.scale.x);
    const mean = centres.reduce((sum, at) => sum + at[axis], 0) / centres.length;
    // The action bar is centred in the window, and the tokens are shown straight above it.
    const wanted = axis === "x" ? mean : mean - (first + last) / 2;
    return mustShow ? clamp(wanted, mustShow[axis] - last, mustShow[axis] - first) : wanted;
  };
  canvas.pan({ x: pivotOn("x"), y: pivotOn("y") });
}
