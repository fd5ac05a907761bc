import { templatePath } from "../../data/system.ts";
import { isEffectItem } from "../../data/wound-table.ts";
import { asCreature, type CreatureActor, figureInView } from "../../world/figures.ts";
import { dropGear } from "../dialogs/give.ts";
import { wound } from "../shared/commands.ts";
import { isRepeatClick } from "../shared/keyboard.ts";
import { type Live, liveWindows } from "../shared/live.ts";
import { attempt, SCOPE } from "../shared/messages.ts";
import { controlOf } from "../shared/typing.ts";
import { runSheetAction } from "./actor-actions.ts";
import { ActorSheetBase } from "./bases.ts";
import { characterView, effectsView } from "./character-view.ts";
import { combatView } from "./combat-view.ts";
import { enrich, refusesEntry } from "./forms.ts";
import { GaugeEntry } from "./gauge-entry.ts";
import { headerView } from "./header-view.ts";
import { addAndTell } from "./items.ts";

const TABS = ["combat", "character", "effects", "notes"];

/** Only play writes the whole stamp, and it changes nothing but a creature's state. An import brings a name with them. */
const isFromPlay = (changes: object = {}): boolean =>
  foundry.utils.hasProperty(changes, "system.stamp.commit") && !("name" in changes);

async function actorPartView(actor: CreatureActor, part: string, showsUnused: boolean): Promise<object | undefined> {
  const views: Record<string, () => object | Promise<object>> = {
    header: () => headerView(actor, showsUnused),
    combat: () => combatView(figureInView(actor)),
    character: () => characterView(actor, showsUnused),
    effects: () => ({ effects: effectsView(actor) }),
    notes: async () => ({ notes: actor.system._source.notes, enriched: await enrich(actor.system.notes, actor) }),
  };
  return views[part]?.();
}

export class CharacterSheet extends ActorSheetBase implements Live {
  static override DEFAULT_OPTIONS = {
    classes: [SCOPE, "psi-actor"],
    position: { width: 640, height: 720 },
    window: { resizable: true },
    form: { submitOnChange: true },
  };

  /** In the keyboard's order. The styles put the header on top. */
  static override PARTS = {
    tabs: { template: templatePath("actor/tabs") },
    ...Object.fromEntries(TABS.map((id) => [id, { template: templatePath(`actor/${id}`), scrollable: [""] }])),
    header: { template: templatePath("actor/header") },
  };

  static override TABS = { primary: { tabs: TABS.map((id) => ({ id })), initial: "combat", labelPrefix: "PSI.Tab" } };

  readonly #gaugeEntry = new GaugeEntry();

  /** Whether to show what the creature has no use for, such as empty pools and other rulesets' items. */
  #showsUnused = false;

  /** The effects' changes when the sheet was last drawn, as JSON. */
  #drawnModifiers = "";

  protected override _configureRenderOptions(
    ...[options]: Parameters<ActorSheetBase["_configureRenderOptions"]>
  ): void {
    super._configureRenderOptions(options);
    const modifiers = JSON.stringify(asCreature(this.actor)?.system.creature.traits.modifiers ?? []);
    // After a card only the header is drawn here. `refresh` redraws the Combat tab, once for all that the card changed.
    // The Character tab is redrawn only if an effect has changed its numbers.
    if (!options.isFirstRender && isFromPlay(options.renderData)) options.parts = ["header"];
    if (modifiers !== this.#drawnModifiers) options.parts = [...new Set([...(options.parts ?? []), "character"])];
    this.#drawnModifiers = modifiers;
  }

  protected override async _preparePartContext(
    ...[part, shared]: Parameters<ActorSheetBase["_preparePartContext"]>
  ): ReturnType<ActorSheetBase["_preparePartContext"]> {
    const actor = asCreature(this.actor);
    const tabs = this._prepareTabs("primary");
    const context = {
      ...shared,
      actor: this.actor,
      tabs,
      tab: tabs[part],
      isGM: game.user.isGM,
      limited: !actor || actor.limited,
    };
    // One who only knows of the creature sees its portrait and its name.
    if (!actor || context.limited) return context;
    return { ...context, ...(await actorPartView(actor, part, this.#showsUnused)) };
  }

  protected override _onClickAction(event: PointerEvent, control: HTMLElement): void {
    const actor = asCreature(this.actor);
    // Foundry passes a click of any button here.
    if (!actor || event.button > 0 || isRepeatClick(event)) return;
    if (control.dataset["action"] === "showUnused") {
      this.#showsUnused = !this.#showsUnused;
      void this.render();
      return;
    }
    // An entry that this very click ended is stored first, so that the act uses it.
    void this.entries.saved.then(() => attempt(() => runSheetAction(actor, control, this.isEditable, event.shiftKey)));
  }

  protected override _initializeApplicationOptions(
    ...parameters: Parameters<ActorSheetBase["_initializeApplicationOptions"]>
  ): ReturnType<ActorSheetBase["_initializeApplicationOptions"]> {
    const options = super._initializeApplicationOptions(...parameters);
    if (options.document.limited) Object.assign(options.position, { width: 340, height: "auto" });
    return options;
  }

  protected override async _onFirstRender(context: unknown, options: unknown): Promise<void> {
    await super._onFirstRender(context, options);
    liveWindows.add(this);
    this.#gaugeEntry.watch(this.element);
  }

  protected override _onClose(...parameters: Parameters<ActorSheetBase["_onClose"]>): void {
    super._onClose(...parameters);
    liveWindows.delete(this);
  }

  refresh(): void {
    void this.render({ parts: ["combat"] });
  }

  override changeTab(...parameters: Parameters<ActorSheetBase["changeTab"]>): void {
    super.changeTab(...parameters);
    this.#markTab(this.element);
  }

  /** A redraw that waited for a click on a tab was drawn with the tab before it. */
  protected override _replaceHTML(...parameters: Parameters<ActorSheetBase["_replaceHTML"]>): void {
    super._replaceHTML(...parameters);
    if (!this.actor.limited) this.#markTab(parameters[1]);
  }

  #markTab(root: HTMLElement): void {
    for (const element of root.querySelectorAll<HTMLElement>('[data-group="primary"]')) {
      const isActive = element.dataset["tab"] === this.tabGroups["primary"];
      element.classList.toggle("active", isActive);
      if (element.matches(".tabs *")) element.setAttribute("aria-current", String(isActive));
    }
  }

  protected override _onChangeForm(...[config, event]: Parameters<ActorSheetBase["_onChangeForm"]>): void {
    const { value, dataset, tagName, name } = controlOf(event);
    const field = "quantityOf" in dataset ? "quantity" : "rank";
    const item = this.isEditable ? this.actor.items.get(dataset[`${field}Of`] ?? "") : undefined;
    const isScratch = tagName === "INPUT" && !name && !item;
    if (isScratch || refusesEntry(event)) return;
    if (item) void this.entries.save(event, () => item.update({ system: { [field]: Number(value) } }));
    else super._onChangeForm(config, event);
  }

  protected override _processFormData(...[event, form, data]: Parameters<ActorSheetBase["_processFormData"]>): object {
    const ofGauge = event?.type === "change" ? this.#gaugeEntry.changesFor(controlOf(event)) : null;
    return ofGauge ?? super._processFormData(event, form, data);
  }

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    const actor = asCreature(this.actor);
    if (!actor?.isOwner || item.actor?.uuid === actor.uuid) return super._onDropItem(event, item);
    if (isEffectItem(item)) return wound(figureInView(actor), item).then(() => null);
    if (item.isOfType("gear")) return attempt(() => dropGear(item, figureInView(actor))).then(() => null);
    return (await attempt(() => addAndTell(actor, [item])))?.[0] ?? null;
  }
}

/** The same sheet, drawn tighter, since a GM keeps several open. */
export class NpcSheet extends CharacterSheet {
  static override DEFAULT_OPTIONS = {
    ...CharacterSheet.DEFAULT_OPTIONS,
    classes: ["psi-compact"],
    position: { width: 520, height: 660 },
  };
}
