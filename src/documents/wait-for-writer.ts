import { notify } from "../ui/messages.ts";
import { claimWriting, isGmConnected, isWriter } from "../writer/election.ts";
import { PATIENCE_MS, tab } from "../writer/tab.ts";

/** A batch waits, and is refused, once. */
const refused = new WeakSet<object>();

/** Allows time for a GM's other tab to take over from one that was closed. */
async function until(isDone: () => boolean): Promise<void> {
  let stop = (): void => undefined;
  const check = (): void => void (isDone() && stop());
  const hooks = (["updateActor", "updateCombat"] as const).map((hook) => [hook, Hooks.on(hook, check)] as const);
  await new Promise<void>((resolve) => {
    stop = resolve;
    setTimeout(resolve, 2 * PATIENCE_MS);
    check();
  });
  for (const [hook, id] of hooks) Hooks.off(hook, id);
}

/** Whether an operation may go ahead. The user is told if not. */
export async function waitForWriter(isDone: () => boolean, operation: object): Promise<boolean> {
  if (refused.has(operation)) return false;
  if (game.user.isActiveGM) await claimWriting();
  if (!isWriter() && isGmConnected()) await until(isDone);
  if (!isDone()) tab.catchUp();
  await tab.drained;
  // The writer goes ahead even if it has failed, so that a fight which cannot be written can still be ended.
  if (isDone() || isWriter()) return true;
  refused.add(operation);
  notify("warn", isGmConnected() ? "Notice.writeFailed" : "Refusal.roundNeedsGm");
  return false;
}
