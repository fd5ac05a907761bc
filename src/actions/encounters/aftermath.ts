import { SYSTEM_ID } from "../../data/system.ts";
import { fightOf } from "../../world/fights.ts";
import type { Figure } from "../../world/figures.ts";
import { needsRestoring } from "../acts/restore.ts";
import type { Token } from "./place.ts";

/** The ids of the foes that earlier encounters placed, and that nobody has won over since. */
export const leftoversOn = (scene: Scene.Implementation): string[] =>
  (scene.getFlag(SYSTEM_ID, "foes") ?? []).filter(
    (id) => scene.tokens.get(id)?.disposition === CONST.TOKEN_DISPOSITIONS.HOSTILE,
  );

export const noteFoes = (scene: Scene.Implementation, foes: Token[]): Promise<unknown> =>
  scene.setFlag(SYSTEM_ID, "foes", [...leftoversOn(scene), ...foes.flatMap(({ id }) => id ?? [])]);

/** Whether a creature has anything to restore, and is in no fight. */
export const mayBeRestored = ({ actor }: Figure): boolean => !fightOf(actor) && needsRestoring(actor);
