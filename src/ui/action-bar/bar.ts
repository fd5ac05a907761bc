import { toggleAutopilot } from "../../actions/autoplay/autopilot.ts";
import { keepDefense } from "../../actions/tracker/keep-defense.ts";
import { isSameData } from "../../data/same.ts";
import { templatePath } from "../../data/system.ts";
import { fightOf } from "../../world/fights.ts";
import { addressOf } from "../../world/figures.ts";
import { askToLendShield } from "../dialogs/shield.ts";
import { autoplay } from "../shared/autoplay.ts";
import { isRepeatClick } from "../shared/keyboard.ts";
import { type Live, liveWindows } from "../shared/live.ts";
import { attempt, SCOPE } from "../shared/messages.ts";
import { controlOf } from "../shared/typing.ts";
import { autopilotView } from "../shared/views/orders.ts";
import { Window } from "../shared/window.ts";
import { isBarShown } from "./acting.ts";
import { type Advice, adviceFor } from "./advice.ts";
import { BAR_ID, Controls } from "./controls.ts";
import { keepPlaced } from "./placement.ts";
import { changePresets } from "./presets.ts";
import { endTurn, followAutoplay, selectCurrent } from "./turn.ts";
import { TURN_ACTION_COMMANDS } from "./turn-actions.ts";
import { barView } from "./view.ts";

type Action = (controls: Controls, key: string) => unknown;

/** Actions that ignore the second click of a double click. */
const ACTS: Record<string, Action> = {
  attack: (controls, key) => controls.attack(key),
  cone: (controls, key) => controls.cone(key),
  takeHint: (controls) => controls.takeHint(),
  defend: (controls, key) => controls.defend(key),
  keepDefense: ({ lead }) => keepDefense(lead.actor),
  lend: ({ lead }, key) => askToLendShield(lead, key),
  turnAction: ({ lead }, key) => Object.entries(TURN_ACTION_COMMANDS).find(([kind]) => kind === key)?.[1](lead),
  endTurn: ({ lead }) => endTurn(lead),
  playNpcs: ({ lead }) => autoplay({}, fightOf(lead.actor)),
  autopilot: ({ lead }) => toggleAutopilot(lead),
  selectCurrent: ({ lead }) => selectCurrent(fightOf(lead.actor)),
};

const STEPS: Record<string, Action> = {
  nextTarget: (controls) => controls.stepTarget(1),
  toggleVolley: (controls) => controls.toggleVolley(),
};

function run(action: Action | undefined, control: HTMLElement): void {
  const controls = Controls.current();
  const key = control.closest<HTMLElement>("[data-key]")?.dataset["key"] ?? "";
  if (controls && action) void attempt(() => action(controls, key));
}

function onAction(event: PointerEvent, control: HTMLElement): void {
  const name = control.dataset["action"] ?? "";
  run(STEPS[name] ?? (isRepeatClick(event) ? undefined : ACTS[name]), control);
}

const shownControls = (): Controls | null => (isBarShown() ? Controls.current() : null);

/** All that the selected creature can do, above the hotbar. */
export class ActionBar extends Window implements Live {
  static override DEFAULT_OPTIONS = {
    id: BAR_ID,
    classes: [SCOPE, "psi-bar"],
    window: { frame: false, positioned: false },
    actions: Object.fromEntries(Object.keys({ ...ACTS, ...STEPS }).map((name) => [name, onAction])),
  };

  static override PARTS = { bar: { template: templatePath("action-bar") } };

  #advice: { address: string; advice: Advice } | null = null;
  /** Counts the requests for advice, so that a slow answer cannot replace a newer one. */
  #asked = 0;

  protected override view(): object {
    const controls = shownControls();
    if (!controls) return {};
    const isHinted = controls.figures.length === 1 && this.#advice?.address === addressOf(controls.lead);
    return {
      bar: barView(controls, isHinted ? this.#advice?.advice : undefined),
      autopilot: autopilotView(controls.lead.actor),
    };
  }

  protected override _insertElement(element: HTMLElement): void {
    document.getElementById("ui-bottom")?.prepend(element);
  }

  protected override async _onFirstRender(...parameters: Parameters<Window["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...parameters);
    liveWindows.add(this);
    keepPlaced(this.element);
    Hooks.on("psionic-combat.applied", followAutoplay);
    // Foundry does not announce a change of keys, and they are changed in a window.
    Hooks.on("closeApplicationV2", () => this.refresh());
    this.element.addEventListener("change", (event) => {
      const { name, value } = controlOf(event);
      run(({ figures }) => changePresets(figures, { [name]: value }), controlOf(event));
    });
    this.element.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      if (controlOf(event).closest(".psi-bar-attack, .psi-bar-power"))
        run((controls, key) => controls.openOptions(key), controlOf(event));
    });
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      // Or Foundry would also let go of the selected tokens.
      event.stopPropagation();
      controlOf(event).blur();
    });
    // The world may have changed while the template was fetched.
    this.refresh();
  }

  refresh(): void {
    void this.render().then(() => this.#askForAdvice());
  }

  async #askForAdvice(): Promise<void> {
    const asked = ++this.#asked;
    const [figure, another] = shownControls()?.figures ?? [];
    const advice = figure && !another ? await adviceFor(figure) : null;
    const latest = figure && advice ? { address: addressOf(figure), advice } : null;
    if (asked !== this.#asked || isSameData(latest, this.#advice)) return;
    this.#advice = latest;
    await this.render();
  }
}
