import { levelOf } from "../compat.ts";
import type { Who } from "../data/cards.ts";
import { optional } from "../data/optional.ts";
import { say, SYSTEM_ID } from "../data/system.ts";
import type { Futility } from "../rules/combat/matchup.ts";
import { isRevelation } from "../rules/model/timers.ts";
import { actorOf } from "./fights.ts";
import { type CreatureActor, type Figure, figureAt, idOf } from "./figures.ts";
import { creatureAt } from "./present.ts";

type Token = TokenDocument.Implementation;

/** What one user may know of one creature. */
export interface Knowledge {
  /** That it is there. */
  presence: boolean;
  name: boolean;
  /** Its MDEF and MPROT on a card, and the damage that it took. */
  results: boolean;
  /** The odds against it, before rolling. */
  odds: boolean;
  /** Its hit points, its stats and its details in the tracker. */
  all: boolean;
}

const EVERYTHING: Readonly<Knowledge> = { presence: true, name: true, results: true, odds: true, all: true };

/** Whether a creature that this user owns has revealed another's numbers, and that still lasts. */
function isRevealedTo(actor: CreatureActor, user: User.Implementation = game.user): boolean {
  // Few creatures have one, and working out the present for all the others would be slow.
  if (!actor.system.creature.state.timers.some(isRevelation)) return false;
  return creatureAt(actor, game.time.worldTime)
    .state.timers.filter((timer) => isRevelation(timer) && isInAudience(timer.audience, user))
    .some(({ maker }) => figureAt(maker)?.actor.testUserPermission(user, "OWNER"));
}

/** What any player may know of a creature, without observing it. */
export function publicKnowledgeOf({ hidden, nameless }: Who): Knowledge {
  const secrecy = game.settings.get(SYSTEM_ID, "secrets");
  const presence = !hidden;
  return {
    presence,
    name: presence && !nameless,
    results: presence && secrecy !== "never",
    odds: presence && secrecy === "always",
    all: false,
  };
}

/** The one place that decides what a user may know. A deleted creature has no observers but the GM. */
export function knowledgeOf(who: Who, user: User.Implementation = game.user): Knowledge {
  if (user.isGM) return EVERYTHING;
  const actor = figureAt(who.actor)?.actor;
  if (actor?.testUserPermission(user, "OBSERVER")) return EVERYTHING;
  const known = publicKnowledgeOf(who);
  const isRevealed = known.presence && actor !== undefined && isRevealedTo(actor, user);
  return isRevealed ? { ...EVERYTHING, name: known.name } : known;
}

/**
 * Whether a user may be told beforehand why an attack or a power can do nothing to a creature. Ruling: a friend says
 * whether it is hurt. Death and lasting effects are on a token for all to see.
 */
export function mayKnowFutility(futility: Futility, { odds, all }: Knowledge, isFriend: boolean): boolean {
  if (futility === "unhurt") return all || isFriend;
  return odds || futility === "dead" || futility === "nothingToEnd";
}

/** Players can neither target nor name a token of Secret disposition, so it counts as hidden. */
export const isConcealed = ({ hidden, disposition }: Token): boolean =>
  hidden || disposition === CONST.TOKEN_DISPOSITIONS.SECRET;

const showsName = ({ displayName }: Pick<Token, "displayName">): boolean =>
  displayName === CONST.TOKEN_DISPLAY_MODES.HOVER || displayName === CONST.TOKEN_DISPLAY_MODES.ALWAYS;

export const whoIs = ({ actor, token }: Figure, hidden = false): Who => ({
  actor: idOf(actor),
  token: token?.uuid ?? "",
  name: (token ?? actor).name,
  hidden: hidden || (token !== null && isConcealed(token)),
  nameless: !showsName(token ?? actor.prototypeToken) && !actor.hasPlayerOwner,
});

/** The same for a row of the tracker, which may stand for no creature. */
export function whoFights(combatant: Combatant.Implementation): Who {
  const { token, hidden, name = "" } = combatant;
  const actor = actorOf(combatant);
  if (actor) return Object.assign(whoIs({ actor, token }, hidden), { name });
  if (!token) return { actor: "", token: "", name, hidden, nameless: false };
  return { actor: "", token: token.uuid, name, hidden: hidden || isConcealed(token), nameless: !showsName(token) };
}

/**
 * Whether a user sees a token. If this tab's canvas cannot say, it is seen on any Level where the user owns a token.
 */
function isInSight(token: Token, user: User.Implementation): boolean {
  const isInView = user === game.user && canvas.ready && canvas.scene === token.parent;
  const isVisible = isInView ? optional("map", () => token.object?.isVisible ?? false) : null;
  if (isVisible !== null) return isVisible;
  const level = levelOf(token);
  const own =
    level === null ? [] : (token.parent?.tokens.filter((each) => each.testUserPermission(user, "OWNER")) ?? []);
  return own.length === 0 || own.some((each) => levelOf(each) === level);
}

/** What this user may know of a creature, whether or not they have it in sight. */
export const knowledgeAbout = (figure: Figure): Knowledge => (game.user.isGM ? EVERYTHING : knowledgeOf(whoIs(figure)));

/** Whether this user may see all of a creature's numbers, wherever its tokens are. */
export const isObserved = (actor: CreatureActor): boolean => knowledgeAbout({ actor, token: null }).all;

/** What a user may know of a creature as it stands now, which takes their sight into account. */
export const knowledgeNow = (figure: Figure, user: User.Implementation = game.user): Knowledge =>
  user.isGM ? EVERYTHING : knowledgeOf(whoIs(figure, figure.token !== null && !isInSight(figure.token, user)), user);

export const canSee = (figure: Figure): boolean => knowledgeNow(figure).presence;

/** Whether this user may know of something that follows from a card with these recipients. None means public. */
export const isInAudience = (audience: readonly string[] = [], user: User.Implementation = game.user): boolean =>
  audience.length === 0 || audience.includes(user.id ?? "");

/** The name that any player may be shown. */
export const publicName = ({ name, hidden, nameless }: Who): string =>
  hidden ? say("Who.unseen") : nameless ? say("Who.unknown") : name;

/** The name that this user may be shown. */
export const nameOf = (who: Who): string => (knowledgeOf(who).name ? who.name : publicName(who));

/** Whisper recipients for a card that only some would find anything on. Empty means public. */
export function recipientsFor(isKnownTo: (user: User.Implementation) => boolean): string[] {
  const knowing = game.users.filter(isKnownTo);
  return knowing.length === game.users.size ? [] : knowing.map(({ id }) => id);
}

export const gmIds = (): string[] => game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
