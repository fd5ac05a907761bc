// Play turn. What the tactician chooses is tested elsewhere, so the reference takes that from the table, as a card
// like any other. Its undo, and going back over it, are the reference's own.
import { actingIn, anyGm } from "./requests.js";
import { CELL } from "./stage.js";
import { plain } from "../support/world.js";

const squareOf = ({ x, y }) => ({ column: x / CELL, row: y / CELL });

/** What one card of autoplay has left on the table. */
function playedOn({ window }, game, { id, system }) {
  const { combat, round, changes, edits, seconds } = plain(system);
  const actorOf = (figure) => window.fromUuidSync(figure.id).system;
  const changed = changes.map(({ actor, acts }) => ({ figure: game.at(actor), acts }));
  const { figure: by, acts } = changed.find((each) => each.acts) ?? {};
  const { round: opened, turn } = window.fromUuidSync(`Combat.${combat}`);
  return {
    card: {
      ...{ id, kind: "autoplay", fight: combat, round, opened, seconds, by, acts },
      actedIn: by && actorOf(by).stamp.tallies.find((tally) => tally.combat === combat).round,
      steps: edits.flatMap(({ uuid, before, after }) =>
        "x" in after ? { uuid, from: squareOf(before), to: squareOf(after) } : [],
      ),
    },
    turn,
    stateOf: (figure) => plain(actorOf(figure).creature.state),
    changed: changed.map(({ figure }) => figure),
  };
}

export function playTurn(game, dice, tabs) {
  const fight = game.fights.find(({ round }) => round > 0);
  if (game.holds || actingIn(game, fight)?.owner !== "gm") return null;
  const played = () => {
    const client = tabs.of("gm2");
    const card = client.game.messages.find(({ id, type }) => type === "account" && !game.cards.has(id));
    if (card?.system.status === "applied") game.adopt(playedOn(client, game, card));
    else if (card) game.cards.set(card.id, { id: card.id, kind: "autoplay", status: "refused" });
  };
  const send = (client) => client.game.system.api.autoplay({ turns: 1 });
  return { user: anyGm(dice), text: `Play turn in ${fight.id}`, send, played };
}
