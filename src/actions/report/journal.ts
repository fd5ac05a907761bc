import { Queue } from "../../data/queue.ts";
import { say } from "../../data/system.ts";
import { requireGm } from "../../world/control.ts";

/** Fixed, so that the GM may rename or move the journal. */
const JOURNAL_ID = "psiFightReports0";

interface ReportPage {
  id: string;
  name: string;
  html: string;
}

async function storePage({ id, name, html }: ReportPage): Promise<JournalEntry.Implementation | undefined> {
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
  const journal = game.journal.get(JOURNAL_ID);
  const sort = Math.max(0, ...(journal?.pages.map((each) => each.sort) ?? [])) + 1;
  const page = { _id: id, name, type: "text" as const, text: { content: html }, sort };
  if (!journal) {
    const data = { _id: JOURNAL_ID, name: say("Report.journal"), ownership, pages: [page] };
    return JournalEntry.implementation.create(data, { keepId: true });
  }
  // The GM may have written on a page that is there already.
  if (!journal.pages.has(id)) await journal.createEmbeddedDocuments("JournalEntryPage", [page], { keepId: true });
  return journal;
}

const saves = new Queue();

/** Adds a page to the journal of fights, which every player may read. A report is saved once. */
export function saveToJournal(page: ReportPage): Promise<JournalEntry.Implementation | undefined> {
  requireGm();
  return saves.add(() => storePage(page));
}
