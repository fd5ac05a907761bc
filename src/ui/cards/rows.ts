import type { AttackResult, LeftEffect, Row, Who } from "../../data/cards.ts";
import { knowledgeOf, nameOf } from "../../world/secrets.ts";
import { effectLeftIn, gradeWord, hasAmount, healingRolled, meetsGuard } from "../../data/strikes.ts";
import { say } from "../../data/system.ts";
import { describeDice } from "../../rules/model/dice.ts";
import { isHarmful } from "../../rules/model/effects.ts";
import { part, sum, type Sum } from "../../rules/model/sum.ts";
import { describeChanges } from "../shared/views/effects.ts";
import { describeGuard } from "../shared/views/guards.ts";
import { amountOf, describeParts, describeSum, term } from "../shared/views/sums.ts";
import { describeSeconds, isLong } from "../shared/views/timers.ts";

type Strike = Row["strikes"][number];

interface Step {
  label: string;
  text: string;
}

/** What this user may see of one row. */
interface Sight {
  attacker: boolean;
  target: boolean;
  /** The target's MDEF and MPROT, and whatever would let them be worked out. */
  numbers: boolean;
  /** Where those two come from. */
  guard: boolean;
}

export interface RowView {
  name: string;
  guard: string;
  strikes: {
    grade: string;
    verdict: string;
    roll: string;
    taken: string;
    notes: string[];
    isHelpful?: boolean;
    steps: Step[];
  }[];
}

const stepOf = (summed: Sum): Step => ({ label: term(summed.label), text: describeSum(summed) });

function aimingSteps(result: AttackResult, row: Row, sight: Sight): Step[] {
  const { accuracy, test } = result;
  if (!meetsGuard(result)) return test === "save" && sight.target && !row.futile ? [stepOf(row.needed)] : [];
  return [
    ...(sight.attacker && accuracy.parts.length > 1 ? [stepOf(accuracy)] : []),
    ...(sight.guard && row.guard.evasion.parts.length > 1 ? [stepOf(row.guard.evasion)] : []),
    ...(sight.numbers ? [stepOf(row.needed)] : []),
  ];
}

/** The dice and all that was added to them, for damage or for healing. */
function amountStep({ dice, bonus, rolled }: AttackResult, strike: Strike, total: number, sight: Sight): Step {
  const { damage = 0, boost = 0 } = rolled[strike.throw] ?? {};
  const added = sum("damage", ...(sight.attacker ? bonus.parts : [part("bonus", bonus.total)]), part("boost", boost));
  const text = `${describeParts(added.parts, `${describeDice(dice)} (${damage})`)} = ${total}`;
  return {
    label: bonus.label === "healing" ? say("Card.healingStep") : term("damage"),
    text: strike.doubled ? say("Card.doubled", { text, total: 2 * total }) : text,
  };
}

function protectionSteps({ protection }: Row["guard"], strike: Strike, sight: Sight): Step[] {
  if (!sight.numbers || protection.total === 0) return [];
  const whole = sight.guard && protection.parts.length > 1 ? describeSum(protection) : String(protection.total);
  const how = strike.protection === protection.total ? "" : strike.protection === 0 ? "ignored" : "halved";
  return [
    { label: term(protection.label), text: how ? say(`Card.${how}`, { whole, left: strike.protection }) : whole },
  ];
}

function saveSteps({ save }: Strike, sight: Sight): Step[] {
  if (!save) return [];
  const key = `Card.${save.saved ? "saved" : "failedSave"}${sight.target ? "" : "Unseen"}` as const;
  return [{ label: term("save"), text: say(key, { roll: save.roll, needed: save.needed }) }];
}

/** The save that avoids a power, or the effect of a mode or a weapon. */
function resistanceSteps({ resistance }: Strike, sight: Sight): Step[] {
  if (!resistance) return [];
  const key = `Card.${resistance.saved ? "resisted" : "failedSave"}${sight.target ? "" : "Unseen"}` as const;
  return [{ label: say("Card.resistance"), text: say(key, { roll: resistance.roll, needed: resistance.needed }) }];
}

function effectSteps({ effect }: Strike): Step[] {
  const text = effect?.symptoms && describeChanges(effect.symptoms);
  return text ? [{ label: effect.name, text }] : [];
}

/** Only the target's observers see an effect's length, since a length in turns shows whether the target is psionic. */
function describeEffect({ name, rounds, until, seconds = 0 }: LeftEffect, sight: Sight): string {
  if (!sight.target) return say("Card.conditionUnseen", { name });
  if (until) return `${say("Card.conditionUnseen", { name })} ${say(`Effect.end.${until}`)}`;
  return say(isLong(seconds) ? "Card.longEffect" : "Card.condition", { name, rounds, time: describeSeconds(seconds) });
}

function notesOf(strike: Strike, sight: Sight): string[] {
  const { felled, save, wounded, wound, lasting } = strike;
  const notes = save?.saved ? [say("Card.noteSaved")] : [];
  const unseen = sight.target ? "" : "Unseen";
  const effect = effectLeftIn(strike);
  if (lasting?.kind === "lingering") notes.push(say(`Card.lingering${unseen}`, lasting));
  if (effect) notes.push(describeEffect(effect, sight));
  if (strike.resistance?.saved && strike.grade !== "miss") notes.push(say("Card.noteResisted"));
  if (wounded) notes.push(wound ? say("Card.wound", { wound }) : say("Card.woundUndrawn"));
  return felled ? [...notes, say(hasAmount(strike) ? "Card.felled" : "Card.overcome")] : notes;
}

function describeRoll(result: AttackResult, row: Row, { roll, resistance }: Strike, sight: Sight): string {
  if (!meetsGuard(result))
    return resistance && sight.target ? say("Card.rollLow", { roll: resistance.roll, needed: resistance.needed }) : "";
  const rolled = { die: result.die, roll, needed: row.needed.total };
  return say(sight.numbers ? (row.rollHigh ? "Card.rollHigh" : "Card.rollLow") : "Card.roll", rolled);
}

function strikeView(result: AttackResult, row: Row, strike: Strike, sight: Sight): RowView["strikes"][number] {
  // To those who may not know that the target was unhurt, healing it looks like healing anyone.
  if (row.futile && (row.futile !== "unhurt" || sight.target))
    return { grade: "miss", verdict: say(`Grade.${row.futile}`), roll: "", taken: "", notes: [], steps: [] };
  const grade = row.futile ? "hit" : strike.grade;
  const [hurts, healing] = [hasAmount(strike), healingRolled(result, row, strike)];
  const taken = hurts && sight.numbers ? amountOf(strike.taken, strike.harm) : "";
  const steps = aimingSteps(result, row, sight);
  if (!meetsGuard(result)) steps.push(...resistanceSteps(strike, sight));
  if (hurts) steps.push(amountStep(result, strike, strike.damage, sight), ...protectionSteps(row.guard, strike, sight));
  if (healing !== null) steps.push(amountStep(result, strike, healing, sight));
  steps.push(...saveSteps(strike, sight), ...(taken ? [{ label: say("Card.taken"), text: taken }] : []));
  if (meetsGuard(result)) steps.push(...resistanceSteps(strike, sight));
  const { missesFrom = Infinity } = result;
  const symptoms = strike.effect?.symptoms;
  return {
    grade,
    verdict: say(`Grade.${gradeWord(result, grade)}`),
    roll: describeRoll(result, row, strike, sight),
    taken: healing === null ? taken : say("Card.healing", { amount: healing }),
    notes: strike.roll >= missesFrom ? [say("Card.automaticMiss", { roll: missesFrom })] : notesOf(strike, sight),
    isHelpful: !hurts && !!symptoms && !isHarmful({ ...symptoms, text: "" }),
    steps: [...steps, ...effectSteps(strike)],
  };
}

export function rowViews(result: AttackResult, attacker: Who): RowView[] {
  const observesAttacker = knowledgeOf(attacker).all;
  return result.rows
    .filter(({ who }) => knowledgeOf(who).presence)
    .map((row) => {
      const { who, guard } = row;
      const sight = {
        attacker: observesAttacker,
        target: knowledgeOf(who).all,
        numbers: knowledgeOf(who).results,
        guard: knowledgeOf(guard.holder ?? who).all,
      };
      return {
        name: nameOf(who),
        guard: guard.holder || sight.numbers ? describeGuard(guard) : "",
        strikes: row.strikes.map((strike) => strikeView(result, row, strike, sight)),
      };
    });
}
