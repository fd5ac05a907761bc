import { Queue } from "../../data/queue.ts";
import { notify } from "../shared/messages.ts";
import { controlOf, whileSaving } from "../shared/typing.ts";

/** Stores a sheet's entries one after another, so that each builds on the last. */
export class SaveQueue {
  readonly #queue = new Queue();

  constructor(private readonly redraw: () => Promise<unknown>) {}

  /** Resolves when all that has been entered is stored or refused. */
  get saved(): Promise<unknown> {
    return this.#queue.drained;
  }

  async save(event: Event | null, write: () => Promise<unknown>): Promise<void> {
    const written = this.#queue.add(write);
    // Foundry does not redraw after a write that is refused or changes nothing.
    await (event?.type === "change" ? whileSaving(controlOf(event), () => written.finally(this.redraw)) : written);
  }
}

/** Refuses a blank or absurd entry and puts the old one back. Foundry would clamp or reset it without a word. */
export function refusesEntry(event: Event): boolean {
  const input = controlOf(event);
  if (input.tagName !== "INPUT" || input.checkValidity()) return false;
  if (input.type === "number") notify("warn", "Refusal.badNumber", { least: input.min, most: input.max });
  else notify("warn", "Refusal.blankText");
  input.value = input.defaultValue;
  return true;
}

/**
 * Submits the one field that changed. The others may be a moment behind a card that is being applied.
 * Foundry's image picker is the only thing that submits without a change event.
 */
export function changedField(event: Event | null, formData: foundry.applications.ux.FormDataExtended): object {
  const name = event?.type === "change" ? controlOf(event).name : "img";
  return name in formData.object ? foundry.utils.expandObject({ [name]: formData.object[name] }) : {};
}

export const enrich = (html: string, document: Actor.Implementation | Item.Implementation): Promise<string> =>
  foundry.applications.ux.TextEditor.implementation.enrichHTML(html, {
    secrets: document.isOwner,
    relativeTo: document,
    rollData: document.getRollData(),
  });

/** Lists of attacks' keys. They are shown as ticks against the attacks' names. */
export const KEY_LISTS = ["immuneTo", "allows"] as const;
