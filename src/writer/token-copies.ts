import type { Stamp } from "../data/stamp.ts";
import { Refusal } from "../rules/model/refusal.ts";
import { asCreature, type CreatureActor, everyToken, storedOn } from "../world/figures.ts";

/**
 * Finds the creature of an unlinked token that no longer exists. Foundry moves a token to another scene by making a
 * copy and deleting the original, so the creature is the copy whose stamp shows the original's last commit.
 * @param last The number of the last commit that the chat holds for that UUID.
 * @throws A `Refusal` if several copies fit.
 */
export function findMovedCreature(uuid: string, last: number): CreatureActor | null {
  if (!uuid.startsWith("Scene.")) return null;
  const copies = everyToken().filter((token) => {
    // Only the writer makes a stamp, and it writes it whole.
    const stamp = storedOn(token, "system.stamp") as Partial<Stamp> | undefined;
    return [stamp, ...(stamp?.formerly ?? [])].some((each) => each?.actor === uuid && (each.commit ?? 0) >= last);
  });
  const ofSameId = copies.filter(({ id }) => uuid.includes(`.${id ?? ""}.`));
  const [copy, another] = ofSameId.length > 0 ? ofSameId : copies;
  if (another) throw new Refusal("manyCopies", { name: another.name });
  return asCreature(copy?.actor);
}
