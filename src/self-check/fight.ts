import { api } from "../api.ts";
import { AttackCardData, type Card } from "../data/cards.ts";
import { isIcon } from "../data/statuses.ts";
import { SYSTEM_ID } from "../data/system.ts";
import { worldRules } from "../data/world-rules.ts";
import { LARGEST_MODIFIER } from "../rules/combat/plan.ts";
import { poolOf, type State } from "../rules/model/creature.ts";
import { roundSeconds } from "../rules/model/ruleset.ts";
import { signed } from "../writer/election.ts";
import { tab } from "../writer/tab.ts";
import { type Check, check } from "./check.ts";
import { expect, expectSoon, heard, made, pause, valueAt } from "./expect.ts";
import { NAME, type Placed } from "./stage.ts";

export const stateOf = ({ actor }: Placed): State => actor.system.creature.state;

const leftOf = (placed: Placed, unit: string): number =>
  unit === "nl" || unit === "real" ? stateOf(placed).hp : poolOf(stateOf(placed), unit);

/** Applies a card even in a world where cards wait for the GM. */
export async function applied(posting: Promise<Card | null>): Promise<Card> {
  const card = made(await posting);
  await api.answered(card);
  if (card.system.status === "held") await api.apply(card).then(() => api.answered(card));
  await tab.drained;
  expect([card.system.status, card.system.refusal], ["applied", null]);
  return card;
}

export async function settled(moving: Promise<unknown>): Promise<void> {
  await moving;
  await tab.drained;
}

export const firstAttackOf = ({ actor }: Pick<Placed, "actor">): string =>
  made(actor.system.creature.profile.attacks[0]).mode.key;

export const combatantIn = (combat: Combat.Implementation, { token }: Placed): Combatant.Implementation =>
  made(combat.combatants.find(({ tokenId }) => tokenId === token.id));

/** It uses whichever shipped mode comes first, so that it plays in every ruleset. */
export const ATTACK = check("An attack is applied, drawn and undone", async ({ hero, foe }) => {
  const before = [stateOf(hero), stateOf(foe)];
  const had = { nl: leftOf(foe, "nl"), real: leftOf(foe, "real"), ...stateOf(foe).pools };
  const options = { target: foe.token, modifier: LARGEST_MODIFIER };
  const card = await applied(api.attack(hero.token, firstAttackOf(hero), options));
  const { harm, taken } = made(card.system instanceof AttackCardData ? card.system.result?.rows[0]?.strikes[0] : null);
  expect(leftOf(foe, harm) + taken, Reflect.get(had, harm));
  expect([card.author?.id, card.rolls.length], [game.user.id, 1]);
  expect((await card.renderHTML()).querySelector(".message-content .psi-strike") !== null, true);
  await api.undo(card).then(() => api.answered(card));
  expect([stateOf(hero), stateOf(foe)], before);
});

export async function setInitiatives(
  combat: Combat.Implementation,
  order: Placed[],
  scores: (number | null)[],
): Promise<void> {
  const updates = order.map((each, index) => ({ _id: combatantIn(combat, each).id, initiative: scores[index] }));
  await settled(combat.updateEmbeddedDocuments("Combatant", updates));
}

/** Each leaves the fight in its first round, on the hero's turn. */
export const FIGHT: Check[] = [
  check("A fight starts, with its combatants in order", async (stage) => {
    const combat = await stage.fight();
    const { hero, foe } = stage;
    expect([combat.round, combat.turn, typeof combat._stats.createdTime], [1, 0, "number"]);
    expect(
      combat.turns.map(({ tokenId }) => tokenId),
      [hero.token.id, foe.token.id],
    );
  }),
  check("What the system adds to the update that begins a fight is stored", async (stage) => {
    const noted = (await stage.fight()).getFlag(SYSTEM_ID, "startingHp") ?? [];
    expect(
      noted.map(([uuid]) => uuid),
      [stage.hero.actor.uuid, stage.foe.actor.uuid],
    );
  }),
  check("A new initiative leaves the turn with the same combatant", async (stage) => {
    const [combat, { hero, foe }] = [await stage.fight(), stage];
    await setInitiatives(combat, [foe], [21]);
    const moved = [combat.turn, combat.combatant?.tokenId];
    await setInitiatives(combat, [foe], [19]);
    expect(moved, [1, hero.token.id]);
  }),
  check("A new initiative can bring a turn along, as Delay needs", async (stage) => {
    const [combat, { hero, foe }] = [await stage.fight(), stage];
    const reorder = (initiative: number): Promise<void> =>
      settled(
        combat.updateEmbeddedDocuments(
          "Combatant",
          [{ _id: combatantIn(combat, hero).id, initiative }],
          signed({ combatTurn: 0 }),
        ),
      );
    await reorder(18.5);
    const moved = [combat.turn, combat.combatant?.tokenId];
    await reorder(20);
    expect(moved, [0, foe.token.id]);
  }),
  check("A combatant follows its token's new name", async (stage) => {
    const { token } = stage.foe;
    const [combatant, { name }] = [combatantIn(await stage.fight(), stage.foe), token];
    await token.update({ name: NAME });
    await expectSoon(() => combatant.name, NAME).finally(() => token.update({ name }));
  }),
  check("A combatant's deletion waits for the system, which can cancel it or add an option", async (stage) => {
    const combat = await stage.fight();
    const added = made((await combat.createEmbeddedDocuments("Combatant", [{ name: NAME }]))[0]);
    await Object.assign(added, { _preDelete: () => pause(0).then(() => false) }).delete();
    const isKept = combat.combatants.contents.includes(added);
    Object.assign(added, { _preDelete: (options: object) => void Object.assign(options, { selfCheck: 1 }) });
    const calls = isKept ? await heard("deleteCombatant", () => settled(added.delete())) : [];
    expect([isKept, valueAt(calls[0]?.[1], "selfCheck")], [true, 1]);
  }),
  check("Roll All gives every NPC an initiative, on one message", async (stage) => {
    const [combat, { hero, foe }] = [await stage.fight(), stage];
    await setInitiatives(combat, [hero, foe], [null, null]);
    const messages = await heard("createChatMessage", () => combat.rollAll());
    const rolled = combat.turns.map(({ initiative }) => typeof initiative);
    await setInitiatives(combat, [hero, foe], [20, 19]);
    await combat.update({ turn: 0 });
    const rows = messages.flatMap(([message]) => valueAt(message, "system.rows.length") ?? []);
    expect([rolled, rows], [["number", "number"], [2]]);
  }),
  check("An effect with the status of the dead defeats its combatant", async (stage) => {
    const combatant = combatantIn(await stage.fight(), stage.foe);
    const data = { name: NAME, statuses: [CONFIG.specialStatusEffects.DEFEATED] };
    const effect = made(await ActiveEffect.implementation.create(data, { parent: stage.foe.actor }));
    const { isDefeated } = combatant;
    await settled(effect.delete());
    expect([isDefeated, combatant.isDefeated], [true, false]);
  }),
  check("The system can advance the world's time, and hears of it", async (stage) => {
    stage.requireQuietWorld();
    const time = game.time.worldTime;
    const calls = await heard("updateWorldTime", () => game.time.advance(1, signed()));
    await settled(game.time.advance(-1, signed()));
    expect([calls[0]?.[0], game.time.worldTime], [time + 1, time]);
  }),
  check("A round's close charges upkeep once and moves the clock, and going back returns both", async (stage) => {
    const rules = worldRules();
    stage.requireQuietWorld();
    const [combat, { foe }] = [await stage.fight(), stage];
    const { defenses } = foe.actor.system.creature.profile;
    const { key, upkeep } = made(defenses.find(({ mode }) => mode.upkeep.amount > 0)).mode;
    await applied(api.raise(foe.token, key));
    expect(foe.actor.effects.filter(isIcon).length, 1);
    const now = (): number[] => [combat.round, game.time.worldTime, leftOf(foe, rules.upkeepFrom)];
    const [round = 0, time = 0, left = 0] = now();
    await settled(combat.nextRound());
    const after = now();
    await settled(combat.previousRound());
    await combat.update({ turn: 0 });
    expect(
      [after, now()],
      [
        [round + 1, time + roundSeconds(rules), left - upkeep.amount],
        [round, time, left],
      ],
    );
  }),
];
