import { check } from "../check.ts";
import { median } from "../numbers.ts";

const REPEATS = 5;

/** Switches to a user who is connected already. */
export const show = (table, user) =>
  table.page.evaluate((shown) => void window.sandbox.show(shown), (table.user = user));

/** Calls the API as the user who is shown. `call` runs in the page, with the API and a function that finds a token by name. */
export const callApi = (table, call, argument = null) =>
  table.page.frame(table.user).evaluate(`{
    dispatchEvent(new Event("apicall"));
    void (${call})(game.system.api, (name) => canvas.scene.tokens.getName(name), ${JSON.stringify(argument)});
  }`);

/** Runs in a user's frame. Notes the last input, the end of each frame that shows a change, and the longest pause. */
function watch() {
  const listening = new AbortController();
  const frames = [];
  let [input, changes, tick, longestTaskMs] = [NaN, 0, performance.now(), 0];
  for (const type of ["click", "keydown", "apicall"]) {
    addEventListener(type, (event) => (input = event.timeStamp), { capture: true, signal: listening.signal });
  }
  const observer = new MutationObserver((records) => {
    // Numbers float over the map long after the result is shown.
    const shown = records.map(({ target }) => target.parentElement).filter((at) => !at?.closest("#board"));
    if (shown.length === 0) return;
    const frame = { hasFigure: shown.some((at) => at?.closest(".psi-result:has(.psi-wins)")) };
    changes = frames.push(frame);
    // A task that is queued in an animation frame runs once that frame is painted.
    requestAnimationFrame(() => setTimeout(() => (frame.end = performance.now())));
  });
  observer.observe(document.body, { childList: true, characterData: true, subtree: true });
  // The browser's own report of long tasks leaves out all under 50 ms.
  const pulse = setInterval(() => {
    if (input) longestTaskMs = Math.max(longestTaskMs, performance.now() - tick);
    tick = performance.now();
  }, 4);

  return async () => {
    while (changes > 0 || !parent.sandbox.store.idle || frames.some(({ end }) => !end)) {
      changes = 0;
      await new Promise((resolve) => setTimeout(resolve, 40));
    }
    listening.abort();
    observer.disconnect();
    clearInterval(pulse);
    for (const { contentWindow } of parent.document.querySelectorAll("iframe")) {
      await contentWindow.foundry.canvas.animation.CanvasAnimation.terminateAll();
    }
    const ends = frames.filter(({ end }) => end > input);
    const firstFigureMs = ends.find(({ hasFigure }) => hasFigure)?.end - input;
    return { ms: ends.at(-1)?.end - input, firstFigureMs, longestTaskMs };
  };
}

/** Times an act of the user who is shown. The act must resolve once its result is on the page. */
export async function time(table, act) {
  const stop = await table.page.frame(table.user).evaluateHandle(watch);
  await act();
  const times = await stop.evaluate((finish) => finish());
  const errors = await table.page.evaluate(() => window.sandbox.errors.map(String));
  check(errors.length === 0, `no error, but met ${errors.join(", ")}`);
  check(times.ms > 0, "an input, and a change on the page after it");
  return times;
}

/** Times an act that must leave one more card with that status in the chat. */
export async function timeCard(table, status, act) {
  const frame = table.page.frame(table.user);
  const selector = `#chat .psi-card.psi-${status}`;
  const before = await frame.locator(selector).count();
  const hasMore = ([selector, before]) => document.querySelectorAll(selector).length > before;
  const { ms } = await time(table, async () => {
    await act();
    await frame.waitForFunction(hasMore, [selector, before], { polling: 20 });
  });
  return ms;
}

/** Repeats a pass that gives named figures, and gives the median of each. */
export async function medians(pass) {
  const passes = [];
  while (passes.length < REPEATS) passes.push(await pass());
  return Object.fromEntries(Object.keys(passes[0]).map((key) => [key, median(passes.map((each) => each[key]))]));
}
