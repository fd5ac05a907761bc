import type { Traits } from "../rules/model/creature.ts";

/** Foundry's own ids. */
export const ASLEEP = "sleep";
export const BLIND = "blind";
export const PARALYZED = "paralysis";
export const STUNNED = "stun";
export const UNCONSCIOUS = "unconscious";

/** Token icons are Active Effects that mirror `system`. Nothing is ever read back from them. */
export const ICON_PREFIX = "psiIcon";

export const isIcon = (effect: ActiveEffect.Implementation): boolean => effect.id?.startsWith(ICON_PREFIX) ?? false;

export const sleepsOf = ({ effects }: Actor.Implementation): string[] =>
  effects.filter(({ statuses }) => statuses.has(ASLEEP)).flatMap(({ id }) => id ?? []);

export async function wake(actor: Actor.Implementation, options: object = {}): Promise<void> {
  const sleeps = sleepsOf(actor);
  if (sleeps.length > 0) await actor.deleteEmbeddedDocuments("ActiveEffect", sleeps, options);
}

export function statusesOf(
  actor: Actor.Implementation,
): Pick<Traits, "unconscious" | "stunned" | "paralyzed" | "defeated"> {
  const { statuses } = actor;
  const isSetByHand = (status: string): boolean =>
    statuses.has(status) &&
    [...actor.allApplicableEffects()].some((effect) => effect.active && !isIcon(effect) && effect.statuses.has(status));
  return {
    unconscious: isSetByHand(UNCONSCIOUS),
    stunned: statuses.has(STUNNED),
    paralyzed: statuses.has(PARALYZED),
    defeated: isSetByHand(CONFIG.specialStatusEffects.DEFEATED),
  };
}
