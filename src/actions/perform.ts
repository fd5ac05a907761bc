import { AccountCardData, AttackCardData, isTrusted } from "../data/cards.ts";
import { whoIs } from "../world/secrets.ts";
import type { Perform } from "../writer/requests.ts";
import { passWorldTime } from "./acts/rest.ts";
import { ACTS, runAct } from "./acts/table.ts";
import { runAttack } from "./attack/run.ts";
import { actionOn, placeInFight } from "./cards/context.ts";
import { actTogether } from "./together/run.ts";

/** What the writer does with each kind of request. */
export const perform: Perform = async (card, context) => {
  const data = card.system;
  if (data instanceof AccountCardData) {
    // Autoplay brings the tactician with it, so it loads on first use.
    if (data.kind === "autoplay") return (await import("./autoplay/run.ts")).runAutoplay(context, data);
    return actTogether(context, data);
  }
  if (!(data instanceof AttackCardData) && data.kind === "time") {
    return { shown: placeInFight({}), cause: passWorldTime(context, data) };
  }
  const action = actionOn(card, context);
  const shown = { ...placeInFight(action), source: whoIs(action.source) };
  if (data instanceof AttackCardData) {
    const preview = isTrusted(card) && data.status === "held" ? data.result : null;
    return { shown: { ...shown, ...(await runAttack(action, data, preview)) }, waitsForGm: true };
  }
  const { kind, targets, amount, detail, override, dice, mode } = data;
  return {
    shown,
    waitsForGm: ACTS[kind].waitsForGm,
    cause: runAct(action, { kind, targets, amount, detail, override, dice, key: mode.key }),
  };
};
