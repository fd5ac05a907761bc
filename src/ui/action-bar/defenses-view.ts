import type { DefenseHint } from "../../actions/autoplay/suggestion.ts";
import { say, sayWhy } from "../../data/system.ts";
import { worldRules } from "../../data/world-rules.ts";
import { currentDefense } from "../../rules/combat/defense.ts";
import { canAct } from "../../rules/model/creature.ts";
import type { Defense } from "../../rules/model/profile.ts";
import { keyLabel } from "../keys/bindings.ts";
import { summarizeDefense } from "../shared/views/mode-summary.ts";
import { describeRound } from "../shared/views/rounds.ts";
import type { Situation } from "../shared/views/situation.ts";
import { term } from "../shared/views/sums.ts";
import { describeUpkeep } from "../shared/views/upkeep.ts";
import { describeDefenseCost } from "./round-start.ts";

function describeNumbers({ guard: { evasion, protection } }: Defense): string {
  const sums = worldRules().uses.defense.includes("mprot") ? [evasion, protection] : [evasion];
  return sums.map(({ label, total }) => say("Bar.figure", { name: term(label), total })).join(" ");
}

function lendView(situation: Situation, defense: Defense): object {
  const obstacle = situation.obstacleToLending(defense);
  const label = say("Sheet.lend", { name: defense.mode.name });
  return { label, tip: obstacle ? sayWhy(obstacle) : label, isBarred: obstacle !== null };
}

function defenseView(situation: Situation, defense: Defense, current: Defense | undefined): object {
  const { key, name, img, fallback, shareable } = defense.mode;
  const { queued } = situation.self.state;
  const isUp = key === current?.mode.key;
  const isQueued = queued === (fallback ? "" : key);
  const isLowering = isUp && queued === "" && !situation.self.profile.defenses.some(({ mode }) => mode.fallback);
  const obstacle = isUp ? null : situation.obstacleToRaising(defense);
  const state = isLowering ? "lowering" : isUp ? "up" : isQueued ? "queued" : "";
  const cost = describeUpkeep(defense.mode);
  const outlook = state || (situation.changesAtOnce ? "now" : "later");
  return {
    ...{ key, name, img, isUp, isQueued },
    isBarred: obstacle !== null,
    note: obstacle ? say(`Obstacle.${obstacle.reason}`) : state ? say(`Bar.state.${state}`) : cost || say("Bar.free"),
    tip: [
      summarizeDefense(defense, situation.self.profile),
      describeDefenseCost(defense),
      describeNumbers(defense),
      obstacle ? sayWhy(obstacle) : say(`Bar.outlook.${outlook}`),
    ].join(" "),
    lend: shareable && lendView(situation, defense),
  };
}

export function defensesView(situation: Situation, hint?: DefenseHint | null): object {
  const { self, fight } = situation;
  const { defenses } = self.profile;
  const current = currentDefense(worldRules(), self);
  const better = defenses.find(({ mode }) => mode.key === hint?.key);
  const advice = better && hint?.advice;
  const mayChange = fight && defenses.length > 0 && canAct(self) && !situation.possession && situation.changesAtOnce;
  return {
    defenses: defenses.map((defense, slot) => ({
      ...defenseView(situation, defense, current),
      shortcut: keyLabel("defense", slot),
      advice: defense === better && advice,
    })),
    roundStart: mayChange && {
      round: fight.round,
      title: describeRound(worldRules().roundsPerNormal, fight.round),
      // The line has room for only one of the two, unless the defense costs something.
      cost: advice && !(current && describeUpkeep(current.mode)) ? "" : describeDefenseCost(current),
      advice,
    },
  };
}
