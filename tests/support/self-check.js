import { plain } from "./world.js";

const COLLECTIONS = ["actors", "scenes", "combats", "messages", "items", "tables"];

export const contentsOf = ({ game }) => plain([game.time.worldTime, ...COLLECTIONS.map((name) => game[name].contents)]);

/** Runs the GM's self-check to its end. The clients' errors are gathered in `world.errors`. */
export async function selfCheck(world, words) {
  const running = world.api().selfCheck(words);
  let finished = false;
  void running.finally(() => (finished = true));
  world.errors = [];
  do await world.settle().catch((error) => world.errors.push(error.message));
  while (!finished);
  return plain(await running);
}

/** The claims whose result has a `problem`, or was `skipped`. */
export const claimsOf = ({ results }, field) => results.filter((result) => result[field]).map(({ claim }) => claim);

/** Clicks the check's foe, or another point, as soon as the GM is aiming. */
export function clickWhenAiming(gm, at = { x: 450, y: 450 }) {
  const timer = setInterval(() => {
    if (gm.window.canvas.tokens.interactiveChildren) return;
    clearInterval(timer);
    gm.canvasPointer("pointerdown", at);
  }, 20);
}
