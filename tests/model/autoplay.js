// Play turn. What the tactician chooses is tested elsewhere, so the reference takes the turn from the table, as a card
// like any other. A round's close that follows it, its undo, and going back over it are the reference's own.
import { itemsOf } from "../../src/data/compressed.ts";
import { afterRounds } from "../../src/rules/model/timers.ts";
import { actingIn, anyGm } from "./requests.js";
import { CELL } from "./stage.js";
import { plain } from "../support/world.js";

const squareOf = ({ x, y }) => ({ column: x / CELL, row: y / CELL });

/** A creature as the turn left it, worked back from how it is now and from what the card says of the close since. */
function beforeClose(now, { nl = 0, real = 0, pools = {}, asleep, stance, ended = [] } = {}, closed, held) {
  return {
    ...now,
    ...{ hp: now.hp + nl + real, nl: now.nl - nl, asleep: asleep === undefined ? now.asleep : !asleep, held },
    ...(stance && { displaced: undefined, ...stance.before }),
    pools: Object.fromEntries(Object.entries(now.pools).map(([pool, value]) => [pool, value - (pools[pool] ?? 0)])),
    timers: [...now.timers.map((timer) => afterRounds(timer, -closed)), ...ended],
  };
}

/** What the turn on one card of autoplay did, and where the card left the tracker. */
function playedOn({ window }, game, { id, system }) {
  const { combat, round, seconds, ...lists } = plain(system);
  const [changes, edits] = [itemsOf(lists.changes), itemsOf(lists.edits)];
  const { round: opened, turn } = window.fromUuidSync(`Combat.${combat}`);
  const ofTurn = changes.filter(({ part }) => !part);
  const { actor, acts } = ofTurn.find((each) => each.acts) ?? {};
  const stateAfterTurn = ({ actor: uuid, change: { stance } }) => {
    const figure = game.at(uuid);
    const now = plain(window.fromUuidSync(uuid).system.creature.state);
    if (game.clockOf(figure)?.id !== combat) return [figure, now];
    const close = changes.find((each) => each.actor === uuid && each.part)?.change;
    const held = stance && stance.before.defense !== stance.after.defense ? 0 : figure.creature.state.held;
    return [figure, beforeClose(now, close, opened - round, held)];
  };
  return {
    card: {
      ...{ id, kind: "autoplay", fight: combat, round, seconds, by: actor && game.at(actor), acts },
      steps: edits.flatMap(({ uuid, before, after }) =>
        "x" in after ? { uuid, from: squareOf(before), to: squareOf(after) } : [],
      ),
    },
    place: { round: opened, turn },
    states: ofTurn.map(stateAfterTurn),
  };
}

export function playTurn(game, dice, tabs) {
  const fight = game.fights.find(({ round }) => round > 0);
  if (game.holds || actingIn(game, fight)?.owner !== "gm") return null;
  // With no turn left in the round, the close would come before the turn. The flows test that order.
  if (!game.turnsIn(fight, fight.round).some((turn) => turn >= fight.turn)) return null;
  let play;
  const adopt = () => {
    const client = tabs.of("gm2");
    const card = client.game.messages.find(({ id, type }) => type === "account" && !game.cards.has(id));
    if (card?.system.status === "applied") game.adopt((play = playedOn(client, game, card)));
    else if (card) game.cards.set(card.id, { id: card.id, kind: "autoplay", status: "refused" });
  };
  const send = (client) => client.game.system.api.autoplay({ turns: 1 });
  return {
    user: anyGm(dice),
    text: `Play turn in ${fight.id}`,
    send,
    played: [adopt, () => play && game.endPlay(play)],
  };
}
