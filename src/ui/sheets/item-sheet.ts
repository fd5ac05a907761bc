import { entryRefusal } from "../../data/item-entries.ts";
import { sayWhy, templatePath } from "../../data/system.ts";
import { isRepeatClick } from "../shared/keyboard.ts";
import { attempt, SCOPE } from "../shared/messages.ts";
import { controlOf } from "../shared/typing.ts";
import { openAttackTable } from "../tools/menus.ts";
import { ItemSheetBase } from "./bases.ts";
import {
  addChange,
  type ChangeRow,
  copyEffect,
  editChange,
  type EffectHolder,
  holdsEffect,
  removeChange,
} from "./effect-edits.ts";
import { KEY_LISTS, refusesEntry } from "./forms.ts";
import { itemView, type RefusedEntries } from "./item-view.ts";

export class PsionicItemSheet extends ItemSheetBase {
  static override DEFAULT_OPTIONS = {
    classes: [SCOPE, "psi-item"],
    position: { width: 520, height: 700 },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: { editTable: (): void => void openAttackTable() },
  };

  static override PARTS = { body: { template: templatePath("item"), scrollable: [""] } };

  readonly #refused: RefusedEntries = new Map();

  protected override async _preparePartContext(
    ...[, shared]: Parameters<ItemSheetBase["_preparePartContext"]>
  ): ReturnType<ItemSheetBase["_preparePartContext"]> {
    return { ...shared, ...(await itemView(this.item, this.#refused)) };
  }

  protected override _onChangeForm(...[config, event]: Parameters<ItemSheetBase["_onChangeForm"]>): void {
    const { item } = this;
    const { dataset, checked, name, value } = controlOf(event);
    const list = KEY_LISTS.find((each) => each === dataset["list"]);
    if (list && this.isEditable && item.isOfType("defense")) {
      void this.entries.save(event, () => {
        const others = item.system[list].filter((key) => key !== value);
        return item.update({ system: { [list]: checked ? [...others, value] : others } });
      });
      return;
    }
    if (refusesEntry(event)) return;
    // The item refuses such text itself, and the sheet is then drawn again.
    const refusal = entryRefusal(item, name, value);
    if (refusal) this.#refused.set(name, { value, error: sayWhy(refusal) });
    else this.#refused.delete(name);
    const row = this.#changeRowOf(controlOf(event));
    if (row) void this.#editEffect(event, (holder) => editChange(holder, row, value));
    else super._onChangeForm(config, event);
  }

  protected override _onClose(...parameters: Parameters<ItemSheetBase["_onClose"]>): void {
    super._onClose(...parameters);
    this.#refused.clear();
  }

  protected override _onClickAction(event: PointerEvent, control: HTMLElement): void {
    // Foundry passes a click of any button here.
    if (event.button > 0 || isRepeatClick(event)) return;
    const [{ action }, row] = [control.dataset, this.#changeRowOf(control)];
    if (action === "addChange") void this.#addChange(control);
    if (action === "removeChange" && row) void this.#editEffect(event, (holder) => removeChange(holder, row));
  }

  /** Foundry 13's item sheet takes no drops of its own. */
  protected override async _onFirstRender(context: unknown, options: unknown): Promise<void> {
    await super._onFirstRender(context, options);
    const isOnEditor = (event: Event): boolean => controlOf(event).closest(".psi-effect-editor") !== null;
    this.element.addEventListener("dragover", (event) => {
      if (isOnEditor(event)) event.preventDefault();
    });
    this.element.addEventListener("drop", (event) => {
      if (isOnEditor(event)) this.#dropOnEffect(event);
    });
  }

  #dropOnEffect(event: DragEvent): void {
    const data = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
    const uuid = data && typeof data === "object" && "uuid" in data ? data["uuid"] : null;
    if (typeof uuid !== "string") return;
    // A text field under the pointer would take the drag's data as text.
    event.preventDefault();
    void this.#editEffect(event, async (holder) => copyEffect(holder, await fromUuid(uuid)));
  }

  #changeRowOf(control: HTMLElement): ChangeRow | null {
    const row = control.closest<HTMLElement>("[data-change]");
    return (
      row && { index: Number(row.dataset["change"]), shown: this.element.querySelectorAll("[data-change]").length }
    );
  }

  /** The keyboard goes on to the new row, unless it has been moved meanwhile. */
  async #addChange(button: HTMLElement): Promise<void> {
    await this.#editEffect(null, addChange);
    await this.render();
    if (button.matches(":focus")) button.previousElementSibling?.querySelector("select")?.focus();
  }

  async #editEffect(event: Event | null, edit: (holder: EffectHolder) => Promise<unknown>): Promise<void> {
    const { item } = this;
    if (this.isEditable && holdsEffect(item)) await this.entries.save(event, () => attempt(() => edit(item)));
  }
}
