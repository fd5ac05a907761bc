import { isSameData } from "../data/same.ts";
import { FORMAT_VERSION, SYSTEM_ID } from "../data/system.ts";
import type { Span } from "../data/timetable.ts";
import { worldRulesetId } from "../data/world-rules.ts";
import type { Trackers } from "../world/fights.ts";
import { type CreatureActor, figureAt } from "../world/figures.ts";
import { isWriter, persist, signed } from "./election.ts";

/** Who is due when. It is only an index: each creature's own stamp says what it owes. */
export class Timetable {
  readonly #spans = new Map(game.settings.get(SYSTEM_ID, "timetable").entries);

  /** Whether the stored one was made under this format and ruleset. If not, the world has to be read once. */
  static get isCurrent(): boolean {
    const { format, ruleset } = game.settings.get(SYSTEM_ID, "timetable");
    return format === FORMAT_VERSION && ruleset === worldRulesetId();
  }

  note(actor: string, quiet: Span | null | undefined): void {
    if (quiet === undefined) this.#spans.delete(actor);
    else this.#spans.set(actor, quiet);
  }

  isQuiet(actor: string, time: number): boolean {
    const span = this.#spans.get(actor);
    return !!span && span[0] <= time && time < span[1];
  }

  isDueBy(time: number): boolean {
    return [...this.#spans].some(([actor, span]) => span !== null && !this.isQuiet(actor, time));
  }

  /** Those who wait on a fight, or are due by this time. The others are not read, nor is anyone in `trackers`. */
  actorsDueBy(time: number, trackers?: Trackers): CreatureActor[] {
    return [...this.#spans.keys()].flatMap((uuid) => {
      if (trackers?.has(uuid) || this.isQuiet(uuid, time)) return [];
      const actor = figureAt(uuid)?.actor;
      if (!actor) this.#spans.delete(uuid);
      return actor ?? [];
    });
  }

  async save(): Promise<void> {
    // A world can deny its settings to assistant GMs. The next writer still finds the world's actors and all who fight.
    if (!isWriter() || !game.user.can("SETTINGS_MODIFY")) return;
    const timetable = { format: FORMAT_VERSION, ruleset: worldRulesetId(), entries: [...this.#spans] };
    if (isSameData(timetable, game.settings.get(SYSTEM_ID, "timetable"))) return;
    await Promise.allSettled([persist(() => game.settings.set(SYSTEM_ID, "timetable", timetable, signed()))]);
  }
}
