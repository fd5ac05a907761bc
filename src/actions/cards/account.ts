import type { AccountEntry, ShownAttack } from "../../data/cards.ts";
import { type PackedList, packList } from "../../data/packed-list.ts";
import { isSameData } from "../../data/same.ts";
import { worldRules } from "../../data/world-rules.ts";
import { isKnown } from "../../world/card-secrets.ts";
import { recipientsFor } from "../../world/secrets.ts";
import type { Draft } from "../../writer/draft.ts";

/** What many creatures did, in order, for one card. */
export class Account {
  readonly entries: AccountEntry[] = [];

  constructor(private readonly draft: Draft) {}

  /**
   * Moves what the draft has told so far into the account.
   * @param mayJoin Whether a line may go on from the last entry, if that is about the same creature.
   */
  addLines(mayJoin = true): void {
    for (const line of this.draft.takeLines()) {
      const last = this.entries.at(-1);
      if (mayJoin && last && "line" in last && isSameData(last.line.who, line.who))
        last.line.events.push(...line.events);
      else this.entries.push({ line });
    }
  }

  addBlow({ mode: { key, name, img }, ...blow }: ShownAttack): void {
    this.entries.push({ blow: { ...blow, mode: { key, name, img } } });
    this.addLines();
  }

  addRound(round: number): void {
    this.entries.push({ round });
  }

  get shown(): { packedEntries: PackedList; roundsPerNormal: number } {
    return { packedEntries: packList(this.entries), roundsPerNormal: worldRules().roundsPerNormal };
  }

  get readers(): string[] {
    return recipientsFor((user) => user.isGM || this.entries.some((entry) => isKnown(entry, user)));
  }
}
