import { SIGNATURE, TAB_ID } from "../data/stamp.ts";
import { SYSTEM_ID } from "../data/system.ts";

/* Foundry has no conditional write, so exactly one tab writes: the active GM's tab whose id is on their User. */

export const isWriter = (): boolean => game.user.isActiveGM && game.user.getFlag(SYSTEM_ID, "tab") === TAB_ID;

export const isGmConnected = (): boolean => game.users.activeGM !== null;

/** With no GM connected, an owner's own tab writes what little is allowed. */
export const mayWrite = (): boolean => isWriter() || !isGmConnected();

/** The options for a write, which name this tab. */
export const signed = (more: object = {}): object => ({ [SIGNATURE]: TAB_ID, ...more });

export const isOwnWrite = (options: object): boolean => Reflect.get(options, SIGNATURE) === TAB_ID;

export const isOtherTabsWrite = (options: object): boolean => SIGNATURE in options && !isOwnWrite(options);

/** Another tab has become the writer. It will find the unfinished work and do it. */
export class Superseded extends Error {}

const ATTEMPTS = 3;

async function retry(write: () => Promise<unknown>): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    try {
      await write();
      return;
    } catch (error) {
      if (attempt === ATTEMPTS) throw error;
    }
  }
}

/** Makes this tab the one that writes whenever its user is the active GM. */
export async function claimWriting(): Promise<void> {
  if (game.user.isGM && game.user.getFlag(SYSTEM_ID, "tab") !== TAB_ID) {
    await retry(() => game.user.setFlag(SYSTEM_ID, "tab", TAB_ID));
  }
}

/** Tries a write again when it fails. The write must be safe to repeat. */
export const persist = (write: () => Promise<unknown>): Promise<void> =>
  retry(() => (mayWrite() ? write() : Promise.reject(new Superseded())));

/** Sends writes together, and waits for all of them even if one fails, so that none lands after the next job starts. */
export async function together(writes: Promise<unknown>[]): Promise<void> {
  const failure = (await Promise.allSettled(writes)).find((result) => result.status === "rejected");
  if (failure) throw failure.reason;
}
