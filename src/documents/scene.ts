import { everyCombatant, mayLeave } from "./leaving.ts";

export class PsionicScene extends Scene {
  /** Its tokens and its combats go with it. */
  protected override async _preDelete(...parameters: Parameters<Scene["_preDelete"]>): Promise<boolean | undefined> {
    if ((await super._preDelete(...parameters)) === false) return false;
    const here = everyCombatant().filter(({ sceneId }) => sceneId === this.id);
    return mayLeave(here, parameters[0]);
  }
}
