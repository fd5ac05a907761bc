import { api } from "../api.ts";
import { isCard, requesterOf } from "../data/cards.ts";
import { SYSTEM_ID } from "../data/system.ts";
import { worldRules } from "../data/world-rules.ts";
import { roundSeconds } from "../rules/model/ruleset.ts";
import { markOf } from "../world/fights.ts";
import { type Check, check } from "./check.ts";
import { expect, expectSoon, heard, made, Skipped, valueAt } from "./expect.ts";
import { applied, combatantIn, setInitiatives, settled, stateOf } from "./fight.ts";
import type { Stage } from "./stage.ts";
import type { Task } from "./tasks.ts";

const TIMEOUT_MS = 15_000;

type Ask = (task: Task) => Promise<unknown>;

/** A check in which a connected player owns the hero. */
const withPlayer = (
  claim: string,
  run: (stage: Stage, ask: Ask, player: User.Implementation) => Promise<void>,
): Check =>
  check(claim, async (stage) => {
    const player = game.users.find(({ active, isGM }) => active && !isGM);
    if (!player) throw new Skipped("no player is connected");
    const { scene, hero } = stage;
    const { OWNER, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
    const ask: Ask = async (task) => {
      await scene.setFlag(SYSTEM_ID, "selfCheck", { user: player.id, task });
      return player
        .query("psionic-combat.selfCheck", made(scene.id), { timeout: TIMEOUT_MS })
        .finally(() => scene.setFlag(SYSTEM_ID, "selfCheck", null));
    };
    await hero.actor.update({ ownership: { [player.id]: OWNER } });
    await run(stage, ask, player).finally(() => hero.actor.update({ ownership: { [player.id]: NONE } }));
  });

export const PLAYERS_ATTACK = withPlayer(
  "A player's attack is applied by the GM, who takes its card over, and the player sees the result",
  async ({ hero, foe }, ask, player) => {
    const message = game.messages.get(String(await ask("attack")));
    const card = await applied(Promise.resolve(isCard(message) ? message : null));
    const [stored, seen] = [[stateOf(hero), stateOf(foe)], await ask("readStates")];
    await api.undo(card).then(() => api.answered(card));
    const mayEdit = card.canUserModify(player, "update", { content: "" });
    expect([card.author?.id, requesterOf(card)?.id, mayEdit, seen], [game.user.id, player.id, false, stored]);
  },
);

export const PLAYERS_WRITES: Check[] = [
  withPlayer("A player can rename their character and its token", async ({ hero: { actor } }, ask) => {
    const name = `${actor.name}!`;
    await ask("renameHero");
    expect([actor.name, actor.prototypeToken.name], [name, name]);
  }),
  withPlayer("A player can end their turn, and the GM hears which way it went", async (stage, ask) => {
    const combat = await stage.fight();
    const calls = await heard("updateCombat", () => ask("endTurn"));
    const { turn } = combat;
    await combat.update({ turn: 0 });
    expect([turn, valueAt(calls.find(([each]) => each === combat)?.[2], "direction")], [1, 1]);
  }),
  withPlayer("A player's End Turn can begin the next round, and its time passes", async (stage, ask) => {
    stage.requireQuietWorld();
    const [combat, { foe }] = [await stage.fight(), stage];
    const time = game.time.worldTime;
    // The hero keeps the turn, and now goes last.
    await setInitiatives(combat, [foe], [21]);
    try {
      await settled(ask("endTurn"));
      expect([combat.round, combat.turn, game.time.worldTime], [2, 0, time + roundSeconds(worldRules())]);
    } finally {
      if (combat.round > 1) await settled(combat.previousRound());
      await setInitiatives(combat, [foe], [19]);
      await combat.update({ turn: 0 });
    }
  }),
  withPlayer(
    "A player can move the turn on from a creature that is not theirs, as a possessor does",
    async (stage, ask) => {
      const combat = await stage.fight();
      await combat.update({ turn: 1 });
      expect(await ask("takeTurnBack").finally(() => combat.update({ turn: 0 })), 0);
    },
  ),
  withPlayer("A player's tracker loses a hidden token's name and row, and gets them back", async (stage, ask) => {
    await stage.fight();
    const { token } = stage.foe;
    await token.update({ hidden: true });
    await expectSoon(() => ask("readFoe"), { isNamed: false, visible: false }).finally(() =>
      token.update({ hidden: false }),
    );
    await expectSoon(() => ask("readFoe"), { isNamed: true, visible: true });
  }),
  withPlayer("A player cannot mark their own combatant", async (stage, ask) => {
    const combatant = combatantIn(await stage.fight(), stage.hero);
    await ask("markHero");
    const mark = markOf(combatant);
    if (mark) await combatant.setFlag(SYSTEM_ID, "mark", "");
    expect(mark, "");
  }),
];
