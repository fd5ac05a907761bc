import type { Winner } from "../../data/report.ts";
import { isSameData } from "../../data/same.ts";
import { listOf, say, templatePath } from "../../data/system.ts";
import { NEUTRAL } from "../../rules/combat/battle.ts";
import { fightersIn, runningFights } from "../../world/fights.ts";
import { participantOf } from "../../world/participants.ts";
import { knowledgeOf, nameOf } from "../../world/secrets.ts";
import { winnerOf } from "../../world/verdict.ts";
import { isRepeatClick } from "../shared/keyboard.ts";
import { type Live, liveWindows } from "../shared/live.ts";
import { SCOPE } from "../shared/messages.ts";
import { Window } from "../shared/window.ts";
import { openTrackers } from "../tracker/tracker.ts";
import { endFightAndShowReport } from "./end.ts";

/** With more left standing, the banner names only their side. */
const MOST_NAMES = 6;

interface DecidedFight {
  id: string;
  winner: Winner;
  /** The names of the winners who stand, as this user may know them. */
  standing: string[];
}

function decidedFights(): DecidedFight[] {
  return runningFights().flatMap((combat) => {
    const winner = winnerOf(combat);
    if (!winner) return [];
    const standing = [...fightersIn(combat).values()]
      .map((fighter) => participantOf(fighter))
      .filter(({ who, side, fate }) => !fate && side !== NEUTRAL && knowledgeOf(who).presence);
    return { id: combat.id ?? "", winner, standing: standing.map(({ who }) => nameOf(who)) };
  });
}

function isInView({ id }: DecidedFight): boolean {
  const { active, scene } = game.combats.get(id) ?? {};
  return !!active && (!scene || scene === game.scenes.current);
}

/**
 * Tells everyone, above the map, who has won. It follows from the creatures' states and stores nothing, so it goes
 * when an Undo or a newcomer opens the fight again.
 */
export class VerdictBanner extends Window implements Live {
  static override DEFAULT_OPTIONS = {
    id: "psi-verdict",
    classes: [SCOPE, "psi-verdict"],
    window: { frame: false, positioned: false },
    actions: {
      endFight(this: VerdictBanner, event: PointerEvent): void {
        const combat = game.combats.get(this.#shown?.id ?? "");
        if (combat && !isRepeatClick(event)) void endFightAndShowReport(combat);
      },
    },
  };

  static override PARTS = { verdict: { template: templatePath("report/verdict") } };

  #decided: DecidedFight[] = [];
  #shown: DecidedFight | undefined;

  protected override view(): object {
    if (!this.#shown) return {};
    const { winner, standing } = this.#shown;
    const isNamed = standing.length > 0 && standing.length <= MOST_NAMES;
    return {
      title: say(`Winner.${winner}`),
      standing: isNamed && say("Report.standing", { names: listOf(standing) }),
      button: game.user.isGM && say("Report.end"),
    };
  }

  protected override _insertElement(element: HTMLElement): void {
    document.getElementById("ui-top")?.append(element);
  }

  protected override async _onFirstRender(...parameters: Parameters<Window["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...parameters);
    liveWindows.add(this);
    this.refresh();
  }

  refresh(): void {
    const decided = decidedFights();
    const shown = decided.find(isInView);
    const hasNewVerdict = !isSameData(decided, this.#decided);
    if (!hasNewVerdict && isSameData(shown, this.#shown)) return;
    [this.#decided, this.#shown] = [decided, shown];
    void this.render();
    if (hasNewVerdict) for (const tracker of openTrackers()) void tracker.render();
  }
}
