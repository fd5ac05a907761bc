/** The action bar covers the foot of the screen, so the tokens are shown this many squares above its middle. */
const SQUARES_ABOVE = 1.5;

/** Moves this user's view to some tokens, if their scene is the one in view. */
export function lookAt(tokens: TokenDocument.Implementation[]): void {
  const centres = tokens.map((token) => token.getCenterPoint());
  const middle = (axis: "x" | "y"): number => centres.reduce((sum, at) => sum + at[axis], 0) / centres.length;
  const { scene } = canvas;
  if (canvas.ready && scene && scene === tokens[0]?.parent)
    canvas.pan({ x: middle("x"), y: middle("y") + SQUARES_ABOVE * scene.grid.sizeY });
}
