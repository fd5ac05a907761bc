import { initiativeMessage, type RollAudience } from "../../compat.ts";
import type { InitiativeRow } from "../../data/initiative.ts";
import { gmIds, knowledgeOf, recipientsFor, whoFights } from "../../world/secrets.ts";
import { placeholderContent } from "../../writer/rounds.ts";

function readersOf(rows: InitiativeRow[], audience: RollAudience): string[] {
  if (audience === "public") return recipientsFor((user) => rows.some(({ who }) => knowledgeOf(who, user).presence));
  return audience === "self" ? [game.user.id] : gmIds();
}

/** Rolls initiative for any number of combatants in two writes: their scores, and one message. */
export async function rollTogether(
  combat: Combat.Implementation,
  combatants: Combatant.Implementation[],
  asked: Combat.InitiativeOptions,
): Promise<void> {
  const { formula, updateTurn } = asked;
  const { audience, data } = initiativeMessage(asked);
  const allowInteractive = combatants.length === 1 && audience !== "blind";
  const rolled = await Promise.all(
    combatants.map(async (combatant) => ({
      id: combatant.id,
      who: whoFights(combatant),
      roll: await combatant.getInitiativeRoll(formula ?? undefined).evaluate({ allowInteractive }),
    })),
  );
  const scores = rolled.map(({ id, roll }) => ({ _id: id, initiative: roll.total }));
  // Foundry keeps the turn with the same combatant unless it is given one (foundryvtt#12990).
  const options: object = { turnEvents: false, ...(updateTurn === false && { combatTurn: combat.turn }) };
  await combat.updateEmbeddedDocuments("Combatant", scores, options);

  const rows = rolled.map(({ who, roll }) => ({ who, formula: roll.formula, total: roll.total }));
  await ChatMessage.implementation.create({
    speaker: { alias: game.system.title },
    whisper: readersOf(rows, audience),
    blind: audience === "blind",
    ...data,
    type: "initiative",
    content: placeholderContent(),
    // The number of dice would give the unseen away.
    rolls: rolled.flatMap(({ who, roll }) => (who.hidden ? [] : roll)),
    system: { rows: rows.toSorted((a, b) => b.total - a.total) },
  });
}
