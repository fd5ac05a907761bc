import { ownerOf } from "./figures.ts";

const OWNED_CHANGES = (["Item", "ActiveEffect"] as const).flatMap(
  (name) => [`create${name}`, `update${name}`, `delete${name}`] as const,
);

/** Calls back with an actor whenever it, or an item or an effect of its, has changed or gone. */
export function onActorChange(changed: (actor: Actor.Implementation) => void): void {
  for (const hook of ["updateActor", "deleteActor"] as const)
    Hooks.on(hook, (actor: Actor.Implementation) => changed(actor));
  for (const hook of OWNED_CHANGES) {
    Hooks.on(hook, (owned: Item.Implementation | ActiveEffect.Implementation) => {
      const actor = ownerOf(owned);
      if (actor) changed(actor);
    });
  }
}
