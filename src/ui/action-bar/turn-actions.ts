import { say, sayWhy } from "../../data/system.ts";
import { areOpposed, type Combatant } from "../../rules/combat/battle.ts";
import { DEFEND_BONUS, hasLapsed } from "../../rules/combat/defending.ts";
import { canBeFinished, hindrancesTo, isWithinReach, type TurnAction } from "../../rules/combat/turn-actions.ts";
import { hasLeft } from "../../rules/combat/turns.ts";
import { type Reason, Refusal } from "../../rules/model/refusal.ts";
import { scaledTo } from "../../rules/model/ruleset.ts";
import { isDefending } from "../../rules/model/timers.ts";
import { Trackers } from "../../world/fights.ts";
import { addressOf, type Figure } from "../../world/figures.ts";
import { areFriendsNow } from "../../world/friends.ts";
import { canSee, isInAudience } from "../../world/secrets.ts";
import { shownName } from "../../world/targeting.ts";
import { askFor } from "../dialogs/form.ts";
import { keyLabel } from "../keys/bindings.ts";
import { confirm } from "../shared/messages.ts";
import { takeAction } from "../shared/turn-actions.ts";
import { Situation } from "../shared/views/situation.ts";

/** Those after the current turn that a creature could follow, as this user's tracker names them. */
function laterCreatures({ actor }: Figure): { value: string; label: string }[] {
  const tracker = new Trackers().fightOf(actor);
  if (!tracker) return [];
  return tracker.order.flatMap(({ visible, name = "" }, place) => {
    const fighter = tracker.seated[place];
    const isLater = place > (tracker.turn ?? -1) && visible && fighter && fighter.actor !== actor && !hasLeft(fighter);
    return isLater ? { value: addressOf(fighter), label: name } : [];
  });
}

/** The target if it lies unconscious. Otherwise the only unconscious foe within reach, so that a friend must be targeted. */
function victimFor({ snapshot, self, target }: Situation): Combatant | null {
  const { battle } = snapshot;
  const targeted = target && snapshot.combatantOf(target);
  if (targeted && canBeFinished(battle.rules, targeted)) return targeted;
  const fallen = battle.combatants.filter((each) => areOpposed(self, each) && canBeFinished(battle.rules, each));
  const [victim = null, another] = fallen.filter(
    (each) => self.position && each.position && isWithinReach(battle, self, each) && canSee(snapshot.figureOf(each)),
  );
  return another ? null : victim;
}

function obstacleTo(kind: TurnAction, situation: Situation, victim: Combatant | null = null): Reason | null {
  const { bar, limits } = hindrancesTo(kind, situation.snapshot.battle, situation.self, victim);
  const reason = situation.possession?.reason ?? bar ?? limits[0];
  if (reason) return { reason, details: {} };
  if (kind === "finish" && !victim) return { reason: "nobodyToFinish", details: {} };
  return kind === "delay" && laterCreatures(situation.source).length === 0
    ? { reason: "nobodyLater", details: {} }
    : null;
}

async function askToDelay(figure: Figure): Promise<unknown> {
  const obstacle = obstacleTo("delay", new Situation(figure, null));
  if (obstacle) throw new Refusal(obstacle.reason);
  const answer = await askFor({ name: "delay", context: { choices: laterCreatures(figure) } });
  return answer && takeAction(figure, "delay", { target: String(answer["target"]) });
}

async function finishOffVictim(figure: Figure): Promise<unknown> {
  const situation = new Situation(figure);
  const victim = victimFor(situation);
  if (!victim) throw new Refusal("nobodyToFinish");
  const fallen = situation.snapshot.figureOf(victim);
  // A healer targets a fallen friend too, so this may be a slip of the hand.
  if (areFriendsNow(figure, fallen) && !(await confirm("finishFriend", { name: shownName(fallen) }))) return null;
  return takeAction(figure, "finish", { target: addressOf(fallen) });
}

/** What each button and key does. */
export const TURN_ACTION_COMMANDS: Record<TurnAction, (figure: Figure) => Promise<unknown>> = {
  defend: (figure) => takeAction(figure, "defend"),
  delay: askToDelay,
  finish: finishOffVictim,
};

/** The bar's last row, which is there only in a fight. Finish off names whom it would kill. */
export function turnActionsView(situation: Situation): object[] {
  const { snapshot, self, fight } = situation;
  const { battle } = snapshot;
  if (!fight) return [];
  const victim = victimFor(situation);
  const button = (kind: TurnAction, label: string, tip: string) => {
    const obstacle = obstacleTo(kind, situation, kind === "finish" ? victim : null);
    return { kind, label, isBarred: obstacle !== null, tip: obstacle ? `${tip} ${sayWhy(obstacle)}` : tip };
  };
  const isOn = self.state.timers.some(
    (timer) => isDefending(timer) && isInAudience(timer.audience) && !hasLapsed(battle, self, timer),
  );
  const defendTip = say("TurnAction.defendTip", { bonus: scaledTo(battle.rules.die, DEFEND_BONUS) });
  const finish = victim
    ? say("TurnAction.finishNamed", { name: shownName(snapshot.figureOf(victim)) })
    : say("Act.finish");
  return [
    {
      ...button("defend", say(isOn ? "Term.defending" : "Act.defend"), defendTip),
      isOn,
      icon: "fa-shield",
      shortcut: keyLabel("defend"),
    },
    {
      ...button("delay", say("Act.delay"), say("TurnAction.delayTip")),
      icon: "fa-hourglass-half",
      shortcut: keyLabel("delay"),
    },
    ...(battle.rules.house.deathAt > 0
      ? [{ ...button("finish", finish, say("TurnAction.finishTip")), icon: "fa-skull" }]
      : []),
  ];
}
