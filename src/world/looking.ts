import { clamp } from "../rules/model/sum.ts";

type Point = Record<"x" | "y", number>;

/** In pixels of the screen: the hotbar, and above it the action bar with its hints. */
const COVERED_AT_FOOT = 400;
/** In pixels of the screen: how far from the middle of the uncovered map a small laptop still shows a token. */
const IN_VIEW = { x: 360, y: 130 };

/** How far the middle of the uncovered map is above the middle of the screen, in pixels of the scene. */
const liftAt = (zoom: number): number => COVERED_AT_FOOT / 2 / zoom;

/** Whether a point of the viewed scene is on this user's screen, and clear of the action bar. */
export function isInView({ x, y }: Point): boolean {
  if (!canvas.stage) return false;
  const { pivot } = canvas.stage;
  const zoom = canvas.stage.scale.x;
  return Math.abs(x - pivot.x) * zoom <= IN_VIEW.x && Math.abs(y + liftAt(zoom) - pivot.y) * zoom <= IN_VIEW.y;
}

/**
 * Moves this user's view to some tokens, above the action bar, if their scene is the one in view.
 * @param mustShow A point that stays in view even if the tokens are too far apart to fit.
 */
export function lookAt(tokens: TokenDocument.Implementation[], mustShow?: Point): void {
  const { scene, stage, ready } = canvas;
  if (!ready || !stage || !scene || scene !== tokens[0]?.parent) return;
  const [centres, zoom] = [tokens.map((token) => token.getCenterPoint()), stage.scale.x];
  const middle = (axis: "x" | "y"): number => {
    const mean = centres.reduce((sum, at) => sum + at[axis], 0) / centres.length;
    const room = IN_VIEW[axis] / zoom;
    return mustShow ? clamp(mean, mustShow[axis] - room, mustShow[axis] + room) : mean;
  };
  canvas.pan({ x: middle("x"), y: middle("y") + liftAt(zoom) });
}
