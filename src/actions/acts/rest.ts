import { worldRules } from "../../data/world-rules.ts";
import { requireWhole } from "../../rules/model/refusal.ts";
import type { Cause } from "../../rules/time/change.ts";
import { MINUTE } from "../../rules/model/ruleset.ts";
import { DAY_MINUTES, LONGEST_REST, LONGEST_WAIT, ONE_NIGHT, type Rest, rest, wait } from "../../rules/time/rest.ts";
import { requireGm } from "../../world/control.ts";
import { refusalFor } from "../../world/fights.ts";
import { everyActor, figureOn, idOf } from "../../world/figures.ts";
import { ignoresTime } from "../../writer/due.ts";
import type { ActionContext } from "../../writer/requests.ts";
import { type Action, applyStep } from "../cards/context.ts";
import { type Act, ownedTargets } from "./act.ts";

/** The amount is in minutes, unless the detail is "days". Ruling: each of those days holds a night's sleep. */
function lengthOf({ detail, amount }: Pick<Act, "detail" | "amount">, longest: number): Rest {
  if (detail === "night") return ONE_NIGHT;
  if (detail !== "days") return { minutes: requireWhole(amount, 1, longest), nights: 0 };
  return { minutes: requireWhole(amount, 1, longest / DAY_MINUTES) * DAY_MINUTES, nights: amount };
}

/** How long to pass: minutes, a night's sleep, or days that hold a night each unless `nights` is false. */
export type TimeToPass = number | "night" | { days: number; nights?: boolean };

export function actFieldsFor(time: TimeToPass): Pick<Act, "detail" | "amount"> {
  if (time === "night") return { detail: time, amount: 0 };
  if (typeof time !== "object") return { detail: "", amount: time };
  const { days, nights = true } = { ...time };
  requireWhole(days, 1, LONGEST_WAIT / DAY_MINUTES);
  return nights ? { detail: "days", amount: days } : { detail: "", amount: days * DAY_MINUTES };
}

/** A rest for some creatures alone. It does not move the world's clock. */
export function takeRest(action: Action, act: Act): Cause {
  const length = lengthOf(act, LONGEST_REST);
  for (const figure of ownedTargets(action, act)) {
    const fight = action.draft.trackers.clockOf(figure.actor);
    if (fight) throw refusalFor("restInCombat", fight.combat, action.user);
    applyStep(action, figure, rest(worldRules(), action.draft.creature(figure.actor), length));
  }
  return { seconds: length.minutes * MINUTE };
}

export function checkPassTime({ user, draft }: ActionContext, act: Pick<Act, "detail" | "amount">): Rest {
  requireGm(user);
  const fight = draft.trackers.all.find(({ round, fighters }) => round > 0 && fighters.size > 0);
  if (fight) throw refusalFor("timeInCombat", fight.combat, user);
  return lengthOf(act, LONGEST_WAIT);
}

/** Moves the world's clock, and lets that time pass for every creature. */
export function passWorldTime(context: ActionContext, act: Pick<Act, "detail" | "amount">): Cause {
  const { draft } = context;
  const length = checkPassTime(context, act);
  const seconds = length.minutes * MINUTE;
  for (const actor of everyActor()) {
    const { commit, time } = actor.system.ownStamp;
    const step = wait(worldRules(), draft.creature(actor), length);
    if ((step.events.length === 0 && time === null) || ignoresTime(actor, commit)) continue;
    // How an NPC mends is not the players' to know.
    applyStep(context, figureOn(actor, game.scenes.active), step, !actor.hasPlayerOwner);
    if (!draft.entries.has(idOf(actor))) draft.include(actor);
  }
  draft.clock = [draft.trackers.time, (draft.trackers.time += seconds)];
  return { seconds };
}
