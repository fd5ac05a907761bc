import { rollAudience } from "../../compat.ts";
import { ActCardData, allCards, type Card, isCard, isRequest, isWaiting, type RequestCard } from "../../data/cards.ts";
import type { Named } from "../../rules/model/modes.ts";
import { showsDice } from "../../world/dice-so-nice.ts";
import { Trackers } from "../../world/fights.ts";
import { type CreatureActor, type Figure, figureAt } from "../../world/figures.ts";
import { gmIds, knowledgeOf, publicName, recipientsFor, whoIs } from "../../world/secrets.ts";
import { isGmConnected, isWriter } from "../../writer/election.ts";
import { placeholderContent } from "../../writer/rounds.ts";
import { tab } from "../../writer/tab.ts";

export interface NewCard {
  type: "attack" | "act" | "account";
  /** Null for what no creature does, such as passing time. */
  source: Figure | null;
  targets: Figure[];
  mode: Named;
  system: object;
  rolls: Roll[];
  /** For the GM and its author only. */
  quiet: boolean;
  /** A quiet card that also goes to the owners of its creatures, since it tells what someone else has done to them. */
  tellsOwners?: boolean;
}

/** What decides who gets a message, and who speaks it. */
type Addressing = Pick<NewCard, "type" | "source" | "targets" | "quiet" | "tellsOwners">;

/**
 * Whisper recipients for a card that would tell the players that something unseen is there. Empty means public. An
 * attack on someone in sight is felt, whoever makes it. Any other act is known only to those who know of its maker.
 */
function witnessesOf({ type, source, targets }: Addressing): string[] {
  const everyone = source ? [source, ...(type === "attack" ? targets : [])].map((figure) => whoIs(figure)) : [];
  if (!source || everyone.some(({ hidden }) => !hidden)) return [];
  return recipientsFor((user) => everyone.some((who) => knowledgeOf(who, user).presence));
}

function ownersToTell({ tellsOwners, source, targets }: Addressing): string[] {
  const figures = tellsOwners && source ? [source, ...targets] : [];
  const owners = game.users.filter((user) => figures.some(({ actor }) => actor.testUserPermission(user, "OWNER")));
  return owners.map(({ id }) => id);
}

/** A player's card always reaches the GMs, who may have to apply or undo it. It names the player too, as a GM will become its author. */
function audienceOf(request: Addressing): { whisper: string[]; blind: boolean } {
  const audience = request.quiet ? "gm" : rollAudience();
  if (audience === "public") return { whisper: witnessesOf(request), blind: false };
  if (audience === "blind") return { whisper: gmIds(), blind: true };
  const gms = audience === "self" && game.user.isGM ? [] : gmIds();
  return { whisper: [...new Set([...gms, game.user.id, ...ownersToTell(request)])], blind: false };
}

function speakerFor({ source, tellsOwners }: Addressing): ChatMessage.CreateData["speaker"] {
  if (!source) return { alias: game.system.title };
  const [who, { actor, token }] = [whoIs(source), source];
  // Damage to several creatures is posted as the first of them, and the others' owners must not hear of a hidden one.
  if (who.hidden && tellsOwners) return { alias: game.system.title };
  if (who.hidden || who.nameless) return { alias: publicName(who) };
  return { scene: token?.parent?.id, token: token?.id, actor: actor.id, alias: who.name };
}

/** Foundry shows everyone that a whisper has dice, which would give the unseen away. */
const hidesDice = (request: Addressing): boolean => rollAudience() === "public" && witnessesOf(request).length > 0;

/** Posts a creature's roll as an ordinary message, to those who would get a card of its act. */
export async function postRoll(source: Figure, roll: Roll, flavor: string): Promise<ChatMessage.Implementation | null> {
  const request: Addressing = { type: "act", source, targets: [], quiet: false };
  const dice = hidesDice(request)
    ? { content: await roll.render() }
    : { content: String(roll.total), rolls: [roll], sound: CONFIG.sounds.dice };
  const message = await ChatMessage.implementation.create({
    speaker: speakerFor(request),
    flavor: foundry.utils.escapeHTML(flavor),
    ...dice,
    ...audienceOf(request),
  });
  return message ?? null;
}

const actorsOn = ({ system }: RequestCard): CreatureActor[] =>
  [system.source.actor, ...system.targets].flatMap((uuid) => figureAt(uuid)?.actor ?? []);

/** With no GM connected, only an act on one's own actor outside combat goes through, and never ahead of a card that waits. */
function needsNoGm(card: RequestCard): boolean {
  if (!(card.system instanceof ActCardData)) return false;
  const [actors, trackers] = [actorsOn(card), new Trackers()];
  const comesFirst = (other: Card): boolean =>
    other !== card && isWaiting(other) && isRequest(other) && actorsOn(other).some((actor) => actors.includes(actor));
  return actors.every((actor) => actor.isOwner && !trackers.clockOf(actor)) && !allCards().some(comesFirst);
}

/**
 * Posts a request for the writer to answer. On the writer's own tab the request is answered first, and the card is
 * posted once, with its result.
 */
export async function postCard(request: NewCard): Promise<Card | null> {
  const { type, source, mode, system } = request;
  const rolls = hidesDice(request) ? [] : request.rolls;
  const data = {
    type,
    speaker: speakerFor(request),
    content: placeholderContent(),
    rolls,
    ...(rolls.length > 0 && { sound: CONFIG.sounds.dice }),
    ...audienceOf(request),
    system: {
      ...(source && { source: whoIs(source) }),
      mode: { key: mode.key, name: mode.name, img: mode.img },
      ...system,
    },
  };
  // Dice So Nice rolls a message's dice, so with it the card has to come before the result.
  if (isWriter() && !(rolls.length > 0 && showsDice())) {
    const card = await tab.act(data);
    if (card || isWriter()) return card;
  }
  const card = await ChatMessage.implementation.create(data);
  if (!isCard(card)) return null;
  if (!isGmConnected() && isRequest(card) && needsNoGm(card)) void tab.answer(card);
  return card;
}
