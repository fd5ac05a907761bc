import type { Card } from "../../data/cards.ts";
import { Trackers } from "../../world/fights.ts";
import { type Figure, figureAt } from "../../world/figures.ts";
import { Draft } from "../../writer/draft.ts";
import type { ActionContext } from "../../writer/requests.ts";
import { type Action, actionBy, placeInFight } from "../cards/context.ts";
import { rollOpenly } from "../cards/open-dice.ts";
import { outbox } from "../cards/outbox.ts";
import { postCard } from "../cards/post.ts";
import { type Act, actFrom, type ActOrder } from "./act.ts";
import { actFieldsFor, checkPassTime, type TimeToPass } from "./rest.ts";
import { ACTS, openDiceFor, type OpenDie, runAct } from "./table.ts";

/** For trying an act on a draft that is thrown away, so that an illegal one is refused here and leaves no card. */
export const dryRunContext = (): ActionContext => ({
  card: "",
  audience: [],
  user: game.user,
  draft: new Draft(new Trackers()),
  roll: () => 1,
});

const NO_MODE = { key: "", name: "", img: "" };

async function rollAndPost(action: Action, act: Act, wanted: OpenDie[]): Promise<Card | null> {
  const { source } = action;
  const { key, ...asked } = act;
  const { privacy, item } = ACTS[act.kind];
  const quiet = privacy !== "rollMode";
  const mode = (key && item?.(source.actor.system.creature, key)) || { ...NO_MODE, key };
  const targets = act.targets.flatMap((uuid) => figureAt(uuid) ?? []);
  const { result: dice, rolls } = await rollOpenly((roll) => wanted.map(({ faces, purpose }) => roll(faces, purpose)));
  const system = { ...asked, ...placeInFight(action), dice, quiet };
  return postCard({ type: "act", source, targets, mode, system, rolls, quiet, tellsOwners: privacy === "owners" });
}

/** Tries an act with every die showing 1, then rolls its dice and posts its card. */
export function postAct(source: Figure, order: ActOrder): Promise<Card | null> {
  const act = actFrom(order);
  const action = actionBy(source, dryRunContext(), { combat: "", round: 0 });
  const wanted = openDiceFor(action, act);
  runAct(action, { ...act, dice: wanted.map(() => 1) });
  if (!Hooks.call("psionic-combat.preAct", source.actor, structuredClone(act))) return Promise.resolve(null);
  return outbox.add(rollAndPost(action, act, wanted));
}

export function postPassTime(time: TimeToPass): Promise<Card | null> {
  const length = actFieldsFor(time);
  checkPassTime(dryRunContext(), length);
  const system = { kind: "time", ...length };
  return postCard({
    type: "act",
    source: null,
    targets: [],
    mode: NO_MODE,
    system,
    rolls: [],
    quiet: ACTS.time.privacy !== "rollMode",
  });
}
