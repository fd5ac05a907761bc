import { loadShippedItems, type ShippedItems } from "../../../actions/roster/catalogue.ts";
import { canUndoImport, runImport } from "../../../actions/roster/import.ts";
import { type ImportRequest, planOf } from "../../../actions/roster/plan.ts";
import { modesOf } from "../../../data/modes.ts";
import { templatePath } from "../../../data/system.ts";
import { worldRules } from "../../../data/world-rules.ts";
import { columnsOf } from "../../../roster/columns.ts";
import { MOST_BYTES, TOO_LARGE } from "../../../roster/roster.ts";
import { attempt, notify, SCOPE } from "../../shared/messages.ts";
import { controlOf } from "../../shared/typing.ts";
import { ToolWindow } from "../tool-window.ts";
import { undoImport } from "./undo-import.ts";
import { kindOf, previewOf } from "./views.ts";

/** Paste cells or pick a file, see what was read, and create or update the actors. */
export class RosterWindow extends ToolWindow {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: [SCOPE, "psi-roster"],
    window: { title: "PSI.Roster.open", resizable: true },
    position: { width: 900, height: 620 },
    form: { handler: RosterWindow.#onSubmit },
    actions: { undo: RosterWindow.#onUndo },
  };

  static override PARTS = {
    source: { template: templatePath("roster/source") },
    preview: { template: templatePath("roster/preview") },
  };

  static #opened: RosterWindow | undefined;

  readonly #request: ImportRequest = { source: "", friends: null, updating: null };
  #shipped: ShippedItems = { kit: [], others: [] };
  #fileName = "";
  #importing = false;

  static async open(): Promise<void> {
    const shipped = await loadShippedItems();
    const window = (RosterWindow.#opened ??= new RosterWindow());
    window.#shipped = shipped;
    await window.render({ force: true });
  }

  protected view(): object {
    const columns = columnsOf(worldRules(), modesOf(this.#shipped.kit)).required.join(", ");
    return {
      ...previewOf(planOf(this.#request, this.#shipped)),
      columns,
      fileName: this.#fileName,
      canUndo: canUndoImport(),
    };
  }

  override refresh(): void {
    if (!this.#importing) super.refresh();
  }

  protected override async _onFirstRender(...parameters: Parameters<ToolWindow["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...parameters);
    this.element.addEventListener("input", (event) => void this.#take(controlOf(event)));
  }

  protected override _onClose(...parameters: Parameters<ToolWindow["_onClose"]>): void {
    super._onClose(...parameters);
    RosterWindow.#opened = undefined;
  }

  async #take(control: HTMLInputElement): Promise<void> {
    const { name, value, checked } = control;
    const file = control.files?.[0];
    if (name === "friends") this.#request.friends = value;
    else if (name === "updating") this.#request.updating = checked;
    else if (name === "text") [this.#request.source, this.#fileName] = [value, ""];
    else if (file) {
      // A browser reports no change when the file that it holds is picked again.
      control.value = "";
      const source = file.size > MOST_BYTES ? [TOO_LARGE] : await file.arrayBuffer();
      [this.#request.source, this.#fileName] = [source, file.name];
    }
    this.refresh();
  }

  async #import(): Promise<void> {
    const plan = planOf(this.#request, this.#shipped);
    const count = plan.created.length;
    if (count + plan.updates.length === 0) return;
    const result = await runImport(plan, this.#shipped);
    const [created, updated] = [result.created.length, result.updated.length];
    if (created < count) notify("warn", "Roster.notCreated", { created, count });
    else notify("info", `Roster.Done.${kindOf(created, updated)}`, { created, updated });
    await this.close();
  }

  static async #onUndo(this: RosterWindow): Promise<void> {
    await attempt(undoImport);
    this.refresh();
  }

  static async #onSubmit(this: RosterWindow): Promise<void> {
    if (this.#importing) return;
    this.#importing = true;
    await this.#import().finally(() => (this.#importing = false));
  }
}
