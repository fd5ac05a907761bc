import { tab } from "../../writer/tab.ts";

/** A window that shows something which depends on other documents, such as the odds against a target. */
export interface Live {
  refresh(): void;
}

export const liveWindows = new Set<Live>();

const CHANGES = [
  "targetToken",
  "controlToken",
  "canvasReady",
  ...(["Token", "Item", "ActiveEffect", "Combatant", "Wall"] as const).flatMap(
    (name) => [`create${name}`, `update${name}`, `delete${name}`] as const,
  ),
  "updateActor",
  "deleteActor",
  "deleteCombat",
  "updateScene",
  "updateUser",
  "userConnected",
] as const;

/** A cone changes many actors at once. They are drawn once, just after the last. */
export const SETTLE_MS = 15;

export function keepWindowsCurrent(): void {
  const refreshWindows = foundry.utils.debounce(() => liveWindows.forEach((live) => live.refresh()), SETTLE_MS);
  for (const hook of CHANGES) {
    Hooks.on(hook, () => {
      if (liveWindows.size > 0) refreshWindows();
    });
  }
  // The writer shows a new round or time together with what that has changed. A new round moves both the clock and the
  // tracker, so it first waits for the second of those.
  const refreshWhenWritten = foundry.utils.debounce(() => void tab.drained.then(refreshWindows), SETTLE_MS);
  const refreshAfter = (isTime: boolean): void => (isTime ? refreshWhenWritten() : refreshWindows());
  Hooks.on("updateCombat", (_combat, changes) => refreshAfter("round" in changes));
  for (const hook of ["createSetting", "updateSetting"] as const)
    Hooks.on(hook, ({ key }: Setting.Implementation) => refreshAfter(key === "core.time"));
}
