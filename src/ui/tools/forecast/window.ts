import { Cast, type CastSnapshot, isSameLineup } from "../../../actions/forecast/cast.ts";
import { sayWhy, templatePath } from "../../../data/system.ts";
import { DEFAULT_SEED, MOST_SEED } from "../../../forecast/options.ts";
import { forecastRange, type RangeResult } from "../../../forecast/range.ts";
import { TACTICS } from "../../../rules/model/creature.ts";
import { Refusal } from "../../../rules/model/refusal.ts";
import { SCOPE } from "../../shared/messages.ts";
import { controlOf } from "../../shared/typing.ts";
import { ToolWindow } from "../tool-window.ts";
import { FairSearch } from "./fair-search.ts";
import { matchupsView } from "./matchups.ts";
import { castView, forecastResultView, type ForecastStatus } from "./views.ts";
import { Workers } from "./workers.ts";

/** How often the figures are redrawn while they sharpen. */
const REDRAW_MS = 250;

interface ShownForecast {
  lineup: CastSnapshot;
  status: ForecastStatus;
  range: RangeResult | null;
}

export class ForecastWindow extends ToolWindow {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: [SCOPE, "psi-forecast"],
    window: { title: "PSI.Forecast.title", resizable: true },
    position: { width: 640, height: 720 },
    form: { handler: ForecastWindow.#onSubmit },
    actions: {
      cancel: ForecastWindow.#onCancel,
      findFair: ForecastWindow.#onFindFair,
      applyFair: ForecastWindow.#onApplyFair,
    },
  };

  static override PARTS = {
    cast: { template: templatePath("forecast/cast") },
    result: { template: templatePath("forecast/result") },
    fair: { template: templatePath("forecast/fair") },
    matchups: { template: templatePath("forecast/matchups") },
  };

  static #opened: ForecastWindow | undefined;

  readonly #workers = new Workers();
  readonly #fair = new FairSearch();
  #cast = new Cast();
  #seed = DEFAULT_SEED;
  /** The ids of the pair whose attacks and defenses are shown. */
  readonly #pair = { attacker: "", defender: "" };
  #outcome: ShownForecast | null = null;
  #problem: { part: "result" | "fair"; text: string } | null = null;

  /** From the tracker it runs at once. From the sidebar the GM chooses first. */
  static async open(combat?: Combat.Implementation): Promise<void> {
    const window = (ForecastWindow.#opened ??= new ForecastWindow());
    if (window.#cast.combat !== combat) {
      window.#stop();
      [window.#cast, window.#outcome] = [new Cast(combat), null];
    }
    await window.render({ force: true });
    if (combat) void window.#run();
  }

  protected view(): object {
    const lineup = this.#cast.read();
    const outcome = this.#outcome;
    const isCurrent = outcome !== null && isSameLineup(outcome.lineup, lineup);
    const range = isCurrent && outcome.range;
    return {
      ...castView(lineup, this.#cast),
      seed: this.#seed,
      mostSeed: MOST_SEED,
      problem: this.#problem && { [this.#problem.part]: this.#problem.text },
      outdated: outcome !== null && !isCurrent,
      result: range && forecastResultView(lineup, range, outcome.status),
      fair: { ...this.#fair.view(lineup), searching: this.#workers.isBusy && outcome?.status !== "playing" },
      matchups: outcome && matchupsView(lineup, this.#pair),
    };
  }

  protected override async _onFirstRender(...parameters: Parameters<ToolWindow["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...parameters);
    this.element.addEventListener("input", (event) => this.#take(controlOf(event)));
    this.element.addEventListener("keydown", (event) => {
      // Or the form would take it for Run.
      if (event.key !== "Enter" || controlOf(event).name !== "percent") return;
      event.preventDefault();
      ForecastWindow.#onFindFair.call(this);
    });
  }

  #take({ name, value, checked, validity, dataset: { member, side, tactic } }: HTMLInputElement): void {
    const [cast, fair] = [this.#cast, this.#fair];
    const named = TACTICS.find((each) => each === value);
    // A number that is half typed stays in its field, and the form refuses to run with it.
    if (!validity.valid) return;
    if (member) cast.choose(member, { chosen: checked });
    else if (side) cast.choose(side, { side: value });
    else if (tactic && named) cast.tactics.set(tactic, named);
    else if (tactic) cast.tactics.delete(tactic);
    else if (name === "party") cast.party = value;
    else if (name === "distance") cast.distance = Number(value);
    else if (name === "seed") this.#seed = Number(value);
    else if (name === "attacker" || name === "defender") this.#pair[name] = value;
    else if (name === "opponent") fair.uuid = value;
    else if (name === "percent") fair.percent = Number(value);
    else if (name === "by") fair.by = value === "rank" ? "rank" : "count";
    if (["opponent", "percent", "by"].includes(name)) fair.forget();
    this.#problem = null;
    this.refresh();
  }

  protected override _onClose(...parameters: Parameters<ToolWindow["_onClose"]>): void {
    super._onClose(...parameters);
    this.#stop();
    ForecastWindow.#opened = undefined;
  }

  #stop(): void {
    this.#workers.stop();
    this.#problem = null;
    if (this.#outcome?.status === "playing") this.#outcome.status = "cancelled";
  }

  /** Shows a refusal in the part that it concerns. */
  async #attempt(part: "result" | "fair", work: () => Promise<void>): Promise<void> {
    this.#stop();
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#stop();
      this.#problem = { part, text: sayWhy(error) };
    }
    this.refresh();
  }

  #run(): Promise<void> {
    return this.#attempt("result", async () => {
      const lineup = this.#cast.read();
      const outcome: ShownForecast = (this.#outcome = { lineup, status: "playing", range: null });
      let drawnAt = -Infinity;
      const show = (soFar: RangeResult): void => {
        outcome.range = soFar;
        if (performance.now() - drawnAt < REDRAW_MS) return;
        drawnAt = performance.now();
        // Only what has changed, so that a redraw fits in a frame.
        void this.render({ parts: ["result"] });
        this.element.querySelector("progress")?.setAttribute("value", String(soFar.asked.shareDone));
      };
      await this.#workers.run((pool) => forecastRange(pool, lineup.scenario, lineup.party, { seed: this.#seed }, show));
      outcome.status = "played";
    });
  }

  /** Foundry waits for a form's handler, and a forecast that is cancelled never ends. */
  static #onSubmit(this: ForecastWindow): void {
    void this.#run();
  }

  static #onCancel(this: ForecastWindow): void {
    this.#stop();
    this.refresh();
  }

  static #onFindFair(this: ForecastWindow): void {
    if (!this.form?.reportValidity()) return;
    this.#fair.forget();
    const search = (): Promise<void> =>
      this.#workers.run((pool) => this.#fair.find(pool, this.#cast.read(), this.#seed));
    void this.#attempt("fair", search).then(() => this.#showFair());
    void this.#showFair();
  }

  /** The answer appears under the button, which is often at the very foot of the window. */
  async #showFair(): Promise<void> {
    await this.render();
    if (this.rendered) this.element.querySelector(".psi-fair-answer")?.scrollIntoView({ block: "nearest" });
  }

  static async #onApplyFair(this: ForecastWindow): Promise<void> {
    const { combat } = this.#cast;
    await this.#attempt("fair", () => this.#fair.apply(combat));
    if (combat && !this.#problem) void this.#run();
  }
}
