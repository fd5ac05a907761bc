import { listOf, SYSTEM_ID } from "../../../data/system.ts";
import { worldRules } from "../../../data/world-rules.ts";
import { maximumOf, poolOf } from "../../../rules/model/creature.ts";
import { fightOf } from "../../../world/fights.ts";
import { addressOf, type Figure, figureOf } from "../../../world/figures.ts";
import { answered } from "../../cards/answered.ts";
import { act } from "../../commands.ts";
import { confirm } from "../../messages.ts";
import type { Token } from "./place.ts";

/** The ids of the foes that earlier encounters placed, and that nobody has won over since. */
const leftoversOn = (scene: Scene.Implementation): string[] =>
  (scene.getFlag(SYSTEM_ID, "foes") ?? []).filter(
    (id) => scene.tokens.get(id)?.disposition === CONST.TOKEN_DISPOSITIONS.HOSTILE,
  );

export const noteFoes = (scene: Scene.Implementation, foes: Token[]): Promise<unknown> =>
  scene.setFlag(SYSTEM_ID, "foes", [...leftoversOn(scene), ...foes.flatMap(({ id }) => id ?? [])]);

export async function offerToClear(scene: Scene.Implementation): Promise<void> {
  const count = leftoversOn(scene).length;
  if (count > 0 && (await confirm("leftovers", { count })))
    await scene.deleteEmbeddedDocuments("Token", leftoversOn(scene));
}

/** One who is fighting elsewhere is left as it is. */
function isWorn({ actor }: Figure): boolean {
  const { creature } = actor.system;
  const { state, traits } = creature;
  if (fightOf(actor)) return false;
  return state.hp < traits.maxHp || worldRules().pools.some(({ id }) => poolOf(state, id) < maximumOf(creature, id));
}

/** An encounter is made for rested heroes, and a night heals next to no real damage. */
export async function offerToRestore(heroes: Token[]): Promise<void> {
  const worn = heroes.flatMap((token) => figureOf(token) ?? []).filter(isWorn);
  const [first] = worn;
  if (!first || !(await confirm("wornHeroes", { names: listOf(worn.map(({ actor }) => actor.name)) }))) return;
  // Typed hit points also bring back the dead, whom rest does not help.
  await Promise.all(worn.map(({ actor }) => actor.update({ system: { hp: { value: actor.system.hp.max } } })));
  await answered(await act(first, { kind: "rest", detail: "night", targets: worn.map(addressOf) }));
}
