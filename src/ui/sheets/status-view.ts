import { projectorOf } from "../../actions/attack/result.ts";
import { describeDistance, iconPath, say, SYSTEM_ID } from "../../data/system.ts";
import { areasOver } from "../../rules/combat/cover.ts";
import { withoutLapsed } from "../../rules/combat/defending.ts";
import { perceptionReach, perceptionSkill } from "../../rules/combat/perception.ts";
import { isDead } from "../../rules/model/harm.ts";
import { isEffect, type Timer } from "../../rules/model/timers.ts";
import { figureAnywhere, figureAt, idOf, idsOf, worldActors } from "../../world/figures.ts";
import { creatureAt } from "../../world/present.ts";
import { isInAudience, nameOf, whoIs } from "../../world/secrets.ts";
import { describeGuard } from "../shared/views/guards.ts";
import { explainEffect, tokenStatusViews } from "../shared/views/lasting.ts";
import { mindsAround } from "../shared/views/minds.ts";
import { revealedBy } from "../shared/views/revealed.ts";
import type { Situation } from "../shared/views/situation.ts";
import { sumView } from "../shared/views/sums.ts";
import { describeTimer } from "../shared/views/timers.ts";

interface Status {
  img: string;
  text: string;
  /** What an effect or a status does to the numbers. */
  changes?: string;
  /** For a shield that this creature has lent, and for the GM, any lasting effect. */
  dismiss?: { target: string; id: string };
}

function timerStatus(timer: Timer, target: string): Status {
  const { id, img } = timer;
  const changes = isEffect(timer) ? explainEffect(timer) : "";
  return { img, changes, text: describeTimer(timer, target), ...(game.user.isGM && { dismiss: { target, id } }) };
}

function mindStatuses({ snapshot, source }: Situation): Status[] {
  const minds = mindsAround(snapshot, source);
  if (minds?.length === 0) return [{ img: iconPath("mental-perception"), text: say("Status.noMinds") }];
  return (
    minds?.map(({ img, feet, ...mind }) => ({
      img,
      text: say("Status.mind", { ...mind, distance: describeDistance(feet) }),
    })) ?? []
  );
}

function coverStatuses({ snapshot, self, areas }: Situation): Status[] {
  return areasOver(snapshot.battle, self, self.position, areas).flatMap((guard) => {
    const cover = describeGuard({ name: guard.name, holder: projectorOf(snapshot, guard) });
    const img = snapshot.find(guard.holder ?? "")?.traits.defenses.find(({ key }) => key === guard.key)?.img ?? "";
    return cover ? { img, text: say("Status.covered", { cover }) } : [];
  });
}

function lentStatuses({ source: { actor: caster }, snapshot }: Situation): Status[] {
  const { creature } = caster.system;
  if (!creature.profile.defenses.some(({ mode }) => mode.shareable)) return [];
  const ids = idsOf(caster);
  const isLent = ({ kind, maker, audience }: Timer): boolean =>
    kind === "shield" && ids.includes(maker) && isInAudience(audience);
  // Whoever has a shield is in the timetable, so the world's tokens need not be read.
  const timed = game.settings.get(SYSTEM_ID, "timetable").entries.map(([uuid]) => uuid);
  return [...new Set([...worldActors().map(idOf), ...timed])].flatMap((uuid) => {
    const actor = snapshot.find(uuid)?.state.timers.some(isLent) === false ? null : figureAt(uuid)?.actor;
    if (!actor) return [];
    const shields = creatureAt(actor, game.time.worldTime).state.timers.filter(isLent);
    return shields.map(({ name, img, rounds, id }) => ({
      img,
      text: say("Status.lent", { name, rounds, target: nameOf(whoIs(figureAnywhere(actor))) }),
      dismiss: { target: idOf(actor), id },
    }));
  });
}

function describeReach(rank: number): string {
  const { feet, minutes } = perceptionReach(rank);
  return say("Sheet.perception", { distance: describeDistance(feet), count: minutes });
}

/** What is upon the creature, and the rest of its day. */
export function statusView(situation: Situation): object {
  const { traits, profile, state } = situation.self;
  const dead = isDead(situation.snapshot.battle.rules, situation.self);
  const out = dead
    ? []
    : ([
        (state.hp <= 0 || traits.statuses.includes("unconscious")) && "unconscious",
        state.asleep && "asleep",
      ] as const);
  const perception = perceptionSkill(situation.self);
  return {
    statuses: [
      ...(dead ? [{ img: iconPath("defeated"), text: say("Status.dead") }] : []),
      ...out.flatMap((status) => (status ? { img: iconPath(status), text: say(`Status.${status}`) } : [])),
      ...tokenStatusViews(situation.self).map(({ img, name, changes }) => ({ img, text: name, changes })),
      ...withoutLapsed(situation.snapshot.battle, situation.self)
        .state.timers.filter(({ audience }) => isInAudience(audience))
        .map((timer) => timerStatus(timer, traits.id)),
      ...revealedBy(situation).map(({ img, text }) => ({ img, text })),
      ...mindStatuses(situation),
      ...coverStatuses(situation),
      ...lentStatuses(situation),
    ],
    asleep: state.asleep,
    save: sumView(profile.save),
    perception: perception && {
      name: perception.name,
      reach: describeReach(perception.rank),
    },
  };
}
