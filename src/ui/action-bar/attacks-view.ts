import { describeDistance, say, sayWhy } from "../../data/system.ts";
import { worldRules } from "../../data/world-rules.ts";
import { PLAIN_CHOICE } from "../../rules/combat/attack.ts";
import type { Attack } from "../../rules/model/profile.ts";
import { keyLabel } from "../keys/bindings.ts";
import { summarizeAttack } from "../shared/views/mode-summary.ts";
import { oddsView } from "../shared/views/odds.ts";
import { obstacleToName } from "../shared/views/powers.ts";
import type { Situation } from "../shared/views/situation.ts";
import { amountOf, damageView } from "../shared/views/sums.ts";
import { choiceFor, listsFor, type Preset, presetOf } from "./presets.ts";

function describeDamage(attack: Attack): string {
  const { uses } = worldRules();
  const { shown } = damageView(attack);
  const fields = attack.kind === "weapon" ? uses.weapon : uses.attack;
  if (fields.includes("harm")) return amountOf(shown, attack.mode.harm);
  const [price] = attack.prices;
  return price ? say("Bar.damageFor", { damage: shown, cost: amountOf(price.amount, price.from) }) : String(shown);
}

function attackView(situation: Situation, attack: Attack, preset: Preset): object {
  const { key, name, img } = attack.mode;
  const choice = { ...PLAIN_CHOICE, ...choiceFor(preset, attack) };
  const prospect = situation.prospect(attack, choice);
  const odds = prospect && oddsView(prospect);
  const futile = prospect?.matchup.futile;
  const obstacles = situation.possession ? [situation.possession] : situation.obstacles(attack, choice);
  const obstacle = obstacleToName(obstacles);
  const isSecret = situation.target !== null && !prospect;
  const damage = describeDamage(attack);
  const sentences = [
    ...obstacles.map(sayWhy),
    futile && say(`Refusal.${futile}`, { name }),
    say("Bar.attackTip", { name, damage, range: describeDistance(attack.range.total) }),
    summarizeAttack(attack, situation.self.profile),
    odds && !futile && `${odds.chance.text}.`,
    odds?.meanDamage && !futile && say("Bar.meanTip", { mean: odds.meanDamage }),
    isSecret && say("Dialog.attack.secret"),
    say("Bar.optionsTip"),
  ];
  return {
    ...{ key, name, img, isSecret, damage },
    odds: futile ? null : odds,
    isBarred: Boolean(obstacles[0] ?? futile),
    obstacle: obstacle ? say(`Obstacle.${obstacle.reason}`) : futile && odds?.futile,
    tip: sentences.filter(Boolean).join(" "),
    cone: attack.coneWidth > 0 && situation.source.token !== null,
  };
}

function allowancesOf(situation: Situation): object[] {
  return (["psionic", "weapon"] as const).flatMap((countsAs) => {
    const attacks = situation.self.profile.attacks.filter((attack) => attack.countsAs === countsAs);
    if (attacks.length === 0) return [];
    const allowed = Math.max(...attacks.map(({ perRound }) => perRound));
    const left = Math.max(...attacks.map((attack) => situation.attacksLeft(attack)));
    return {
      // In Sojenka a weapon counts as the round's one attack.
      icon: attacks.every(({ kind }) => kind === "weapon") ? "fa-hand-fist" : "fa-brain",
      label: say(`Sheet.attacks.${countsAs}`),
      left,
      allowed,
      text: say("Tracker.attacksLeft", { count: left }),
      isSpent: left === 0,
    };
  });
}

/** The attacks as they would be made now, and the lists that say how. */
export function attacksView(situation: Situation, hinted?: string): object {
  const { attacks } = situation.self.profile;
  const preset = presetOf(situation.source);
  const lists = listsFor(situation.source);
  const shortcuts = {
    psionic: keyLabel("nextBoost"),
    weapon: lists.has("psionic") ? "" : keyLabel("nextBoost"),
    boostPool: keyLabel("nextBoostPool"),
    payment: keyLabel("nextPayment"),
  };
  return {
    attacks: attacks.map((attack, slot) => ({
      ...attackView(situation, attack, preset),
      shortcut: keyLabel("attack", slot),
      isHinted: attack.mode.key === hinted,
    })),
    allowances: allowancesOf(situation),
    lists: [...lists].map(([name, choices]) => ({
      ...{ name, choices },
      label: say(`Bar.list.${name}`),
      chosen: preset[name],
      shortcut: shortcuts[name],
    })),
    volley: attacks.some(({ perRound }) => perRound > 1) && { isOn: preset.volley, shortcut: keyLabel("toggleVolley") },
  };
}
