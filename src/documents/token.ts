import { Queue } from "../data/queue.ts";
import { mainPoolPath, worldRulesetId } from "../data/world-rules.ts";
import { isRulesetId } from "../rules/rulesets/registry.ts";
import { isConcealed } from "../world/secrets.ts";
import { everyCombatant, mayLeave } from "./leaving.ts";

const loadNaming = () => import("./namesakes.ts");

export class PsionicToken extends TokenDocument {
  protected static override async _preCreateOperation(
    ...parameters: Parameters<(typeof TokenDocument)["_preCreateOperation"]>
  ): Promise<boolean | undefined> {
    if ((await super._preCreateOperation(...parameters)) === false) return false;
    // A token is still placed if that code cannot be fetched.
    await loadNaming().then(({ numberNamesakes }) => numberNamesakes(parameters[0]), console.error);
  }

  protected override async _preDelete(
    ...parameters: Parameters<TokenDocument["_preDelete"]>
  ): Promise<boolean | undefined> {
    if ((await super._preDelete(...parameters)) === false) return false;
    // An unlinked token's creature goes with it.
    const seats = this.actorLink ? everyCombatant().filter(({ token }) => token === this) : [];
    return mayLeave(seats, parameters[0]);
  }

  /** A bar set to another ruleset's pool shows this one's main pool. Nothing is written, so a switch back restores it. */
  override getBarAttribute(
    barName: string,
    options: TokenDocument.GetBarAttributeOptions = {},
  ): TokenDocument.GetBarAttributeReturn {
    const chosen = options.alternative ?? foundry.utils.getProperty(this, `${barName}.attribute`);
    const [block = ""] = String(chosen).split(".");
    const isDormant = isRulesetId(block) && block !== worldRulesetId();
    return super.getBarAttribute(barName, isDormant ? { alternative: mainPoolPath() } : options);
  }
}

/** The GM who places, hides or shows tokens puts their numbers in order, once for the whole batch. */
export function keepHiddenNumberedLast(): void {
  const changed: TokenDocument.Implementation[] = [];
  const wasConcealed = new WeakMap<TokenDocument.Implementation, boolean>();
  const numbering = new Queue();
  const note = (token: TokenDocument.Implementation, userId: string): void => {
    if (userId !== game.user.id || !game.user.isGM || changed.push(token) > 1) return;
    // Swaps that were worked out from names still on their way would give two tokens one number.
    numbering.add(async () => (await loadNaming()).numberHiddenLast(changed.splice(0))).catch(console.error);
  };
  Hooks.on("createToken", (token, _options, userId) => note(token, userId));
  Hooks.on("preUpdateToken", (token) => void wasConcealed.set(token, isConcealed(token)));
  Hooks.on("updateToken", (token, _changes, _options, userId) => {
    if (wasConcealed.get(token) === !isConcealed(token)) note(token, userId);
  });
}
