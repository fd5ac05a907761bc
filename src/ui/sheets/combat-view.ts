import { trackerForOrders } from "../../actions/autoplay/give-orders.ts";
import { itemByKey } from "../../data/modes.ts";
import { describeDistance, say, sayNamed } from "../../data/system.ts";
import { worldRules } from "../../data/world-rules.ts";
import { currentDefense } from "../../rules/combat/defense.ts";
import type { Attack, Defense } from "../../rules/model/profile.ts";
import { mayActFor } from "../../world/control.ts";
import { Trackers } from "../../world/fights.ts";
import type { Figure } from "../../world/figures.ts";
import { shownName } from "../../world/targeting.ts";
import { checkView } from "../shared/views/checks.ts";
import { summarizeAttack, summarizeDefense } from "../shared/views/mode-summary.ts";
import { oddsView } from "../shared/views/odds.ts";
import { autopilotView, ordersView } from "../shared/views/orders.ts";
import { powerViews } from "../shared/views/powers.ts";
import { Situation } from "../shared/views/situation.ts";
import { amountOf, damageView, sumView, term } from "../shared/views/sums.ts";
import { describeUpkeep } from "../shared/views/upkeep.ts";
import { victimsView } from "./possession-view.ts";
import { statusView } from "./status-view.ts";

/**
 * The obstacles that are shown in place of the odds. With any other, such as not being up, the odds stay for planning.
 */
const SHOWN_OBSTACLES = ["paralyzed", "defenseForbids", "outOfRange", "noLine"];

function attackView(situation: Situation, attack: Attack): object {
  const { key, name, img, harm, cost } = attack.mode;
  const { uses } = worldRules();
  const prospect = situation.prospect(attack);
  const obstacle = situation.obstacles(attack).find(({ reason }) => SHOWN_OBSTACLES.includes(reason));
  const fields = attack.kind === "weapon" ? uses.weapon : uses.attack;
  const damage = damageView(attack);
  return {
    ...{ key, name, img },
    itemId: itemByKey(situation.source.actor, key)?.id,
    summary: summarizeAttack(attack, situation.self.profile),
    accuracy: sumView(attack.accuracy),
    range: { shown: describeDistance(attack.range.total), text: amountOf(sumView(attack.range).text, "feet") },
    damage: { ...damage, shown: fields.includes("harm") ? amountOf(damage.shown, harm) : damage.shown },
    note: fields.includes("cost")
      ? say("Sheet.costAndCondition", { cost, condition: attack.mode.effect.name || name })
      : "",
    odds: prospect && oddsView(prospect),
    isSecret: situation.target !== null && !prospect,
    obstacle: obstacle ? say(`Obstacle.${obstacle.reason}`) : "",
    cone: attack.coneWidth > 0,
    volley: attack.perRound > 1,
  };
}

function defenseView({ actor }: Figure, defense: Defense, current: Defense | undefined): object {
  const { mode, guard } = defense;
  const { state, profile } = actor.system.creature;
  const isUp = mode.key === current?.mode.key;
  const { key, name, img, fallback, shareable } = mode;
  return {
    ...{ key, name, img, shareable },
    itemId: itemByKey(actor, key)?.id,
    evasion: sumView(guard.evasion),
    protection: sumView(guard.protection),
    upkeep: describeUpkeep(mode) || say("Sheet.free"),
    summary: summarizeDefense(defense, profile),
    isUp,
    isQueued: state.queued === (fallback ? "" : key),
    isLowering: isUp && state.queued === "" && !profile.defenses.some((each) => each.mode.fallback),
  };
}

/** The first tab: what the creature can do now, and what is upon it. */
export function combatView(figure: Figure): object {
  const { creature } = figure.actor.system;
  const { attacks, defenses, psionic, bareMind } = creature.profile;
  const situation = new Situation(figure);
  const { acts, target, distance } = situation;
  const current = currentDefense(worldRules(), creature);

  const groups = (["psionic", "weapon"] as const).flatMap((kind) => {
    const ofKind = attacks.filter((attack) => attack.kind === kind);
    const [first] = ofKind;
    if (!first) return [];
    const most = (count: (attack: Attack) => number): number => Math.max(...ofKind.map(count));
    const allowed = most(({ perRound }) => perRound);
    const left = acts && most((attack) => situation.attacksLeft(attack));
    return {
      kind,
      title: say(`Sheet.attacks.${kind}`),
      allowance:
        left === null ? say("Sheet.attacksPerRound", { allowed }) : say("Sheet.attacksLeft", { left, allowed }),
      accuracyLabel: sayNamed(`Sheet.column.${first.accuracy.label}`),
      attacks: ofKind.map((attack) => attackView(situation, attack)),
    };
  });

  const [firstDefense] = defenses;
  return {
    groups,
    powers: powerViews(situation).map((power) => ({ ...power, itemId: itemByKey(figure.actor, power.key)?.id })),
    target: target && {
      name: shownName(target),
      distance: distance === null ? "" : describeDistance(distance),
    },
    defenses: defenses.map((defense) => defenseView(figure, defense, current)),
    up: current && { name: current.mode.name, img: current.mode.img },
    evasionLabel: term((firstDefense?.guard ?? bareMind).evasion.label),
    hasProtection: worldRules().uses.defense.includes("mprot"),
    bareMind: psionic ? null : sumView(bareMind.evasion),
    isDormant: creature.traits.attacks.length > 0,
    canLower: current !== undefined && !defenses.some(({ mode }) => mode.fallback),
    skills: creature.traits.skills
      .filter(({ use }) => use === "none")
      .map((skill) => checkView(creature.traits, { stat: skill.stat, skill })),
    orders: ordersView(figure.actor, trackerForOrders(new Trackers(), figure.actor)),
    autopilot: autopilotView(figure.actor),
    victims: victimsView(situation),
    // The owner of a possessed creature looks on.
    ...(!mayActFor(figure) && { editable: false }),
    ...statusView(situation),
  };
}
