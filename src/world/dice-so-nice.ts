interface DiceSoNice {
  waitFor3DAnimationByMessageID?(id: string): Promise<unknown>;
}

/** Dice So Nice never answers for dice that have already stopped, or on a tab that is in the background. */
const LONGEST_ROLL_MS = 5000;

// A module's own member of `game`, which the types cannot know.
const diceSoNice = (): DiceSoNice | undefined => ("dice3d" in game ? (game.dice3d as DiceSoNice) : undefined);

export const showsDice = (): boolean => diceSoNice() !== undefined;

/** Resolves once Dice So Nice's dice for a new message have stopped, so that no result gives them away. */
export async function diceStopped({ id, rolls }: ChatMessage.Implementation): Promise<void> {
  if (!id || rolls.length === 0 || !showsDice()) return;
  // The module hears of the message from the same hook, and may be called after us.
  await Promise.resolve();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const limit = new Promise((resolve) => (timer = setTimeout(resolve, LONGEST_ROLL_MS)));
  await Promise.allSettled([Promise.race([diceSoNice()?.waitFor3DAnimationByMessageID?.(id), limit])]);
  clearTimeout(timer);
}
