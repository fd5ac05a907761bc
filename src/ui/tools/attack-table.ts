import { LIMITS } from "../../data/fields.ts";
import { knownModes } from "../../world/known-modes.ts";
import { say, SYSTEM_ID, templatePath } from "../../data/system.ts";
import { houseRules } from "../../data/world-rules.ts";
import type { TableCell } from "../../rules/model/house.ts";
import { tableModifier } from "../../rules/rulesets/sojenka/procedure.ts";
import { confirm, SCOPE } from "../shared/messages.ts";
import { Window } from "../shared/window.ts";

const ID = "psionic-combat-table";

/** Every attack against every defense, in one grid. The GM's cells are a world setting, so they reach every copy of a mode. */
export class AttackTable extends Window {
  static override DEFAULT_OPTIONS = {
    id: ID,
    tag: "form",
    classes: [SCOPE, "psi-table-editor"],
    window: { title: "PSI.Setting.table.name", resizable: true },
    position: { width: 640 },
    form: { handler: AttackTable.#onSubmit, closeOnSubmit: true },
    actions: { restore: AttackTable.#onRestore },
  };

  static override PARTS = { grid: { template: templatePath("dialogs/attack-table") } };

  /** One that is open comes forward, with all that was typed. */
  static open(): Promise<unknown> {
    const shown: unknown = foundry.applications.instances.get(ID);
    return (shown instanceof AttackTable ? shown : new AttackTable()).render({ force: true });
  }

  protected override async view(): Promise<object> {
    const modes = await knownModes();
    const house = houseRules();
    const defenses = modes.filter((item) => item.isOfType("defense"));
    const rows = modes
      .filter((item) => item.isOfType("attack"))
      .map(({ name, system }) => ({
        name,
        cells: defenses.map((defense) => ({
          attack: system.key,
          defense: defense.system.key,
          label: say("Dialog.table.cell", { attack: name, defense: defense.name }),
          modifier: tableModifier(house, system, defense.system.key),
          immune: defense.system.immuneTo.includes(system.key),
        })),
      }));
    return { defenses: defenses.map(({ name }) => name), rows, most: LIMITS.rank };
  }

  static async #onSubmit(this: AttackTable): Promise<void> {
    const typed = [...this.element.querySelectorAll("input")]
      .filter(({ value, defaultValue }) => value !== defaultValue)
      .map(({ value, dataset: { attack = "", defense = "" } }): TableCell => ({
        attack,
        defense,
        modifier: Number(value),
      }));
    const isRetyped = (cell: TableCell): boolean =>
      typed.some(({ attack, defense }) => attack === cell.attack && defense === cell.defense);
    await game.settings.set(SYSTEM_ID, "table", [...houseRules().table.filter((cell) => !isRetyped(cell)), ...typed]);
  }

  static async #onRestore(this: AttackTable): Promise<void> {
    if (!(await confirm("restoreTable"))) return;
    await game.settings.set(SYSTEM_ID, "table", []);
    await this.render();
    this.form?.reset();
  }
}
