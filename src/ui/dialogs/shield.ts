import { requireControl } from "../../actions/cards/context.ts";
import type { Card } from "../../data/cards.ts";
import { say } from "../../data/system.ts";
import { worldRules } from "../../data/world-rules.ts";
import { defenseByKey } from "../../rules/combat/defense.ts";
import { LONGEST_SHIELD, requireShielding, shieldCost } from "../../rules/combat/shield.ts";
import type { Defense } from "../../rules/model/profile.ts";
import { Refusal } from "../../rules/model/refusal.ts";
import type { Figure } from "../../world/figures.ts";
import { act } from "../shared/commands.ts";
import { type Live, liveWindows } from "../shared/live.ts";
import { attempt } from "../shared/messages.ts";
import { Situation } from "../shared/views/situation.ts";
import { amountOf } from "../shared/views/sums.ts";
import { askFor, valuesOf } from "./form.ts";
import { TargetList } from "./target-list.ts";

function describeCost({ actor }: Figure, cost: number): string {
  const key = cost >= actor.system.creature.state.hp ? "Dialog.shield.fatalCost" : "Dialog.shield.cost";
  return say(key, { cost: amountOf(cost, worldRules().upkeepFrom) });
}

/** Shows the list as it now stands. One that has not changed is left alone, since the user may have it open. */
function showTargets(select: HTMLSelectElement, targets: TargetList): void {
  const offered = targets.update();
  const wanted = targets.chosen ? offered : [{ value: "", label: say("Dialog.attack.noTarget") }, ...offered];
  const options = wanted.map(({ value, label }) =>
    Object.assign(select.ownerDocument.createElement("option"), { value, textContent: label }),
  );
  if (options.map(({ outerHTML }) => outerHTML).join("") !== select.innerHTML) select.replaceChildren(...options);
  select.value = targets.chosen;
}

function showCost(form: HTMLFormElement, source: Figure, defense: Defense): void {
  const text = form.querySelector<HTMLInputElement>("[name=rounds]")?.validity.valid
    ? describeCost(source, shieldCost(defense, Number(valuesOf(form)["rounds"])))
    : say("Refusal.badNumber", { least: 1, most: LONGEST_SHIELD });
  form.querySelector(".psi-cost")?.replaceChildren(text);
}

/** Asks for whom and for how long, shows the cost, and lends the defense. */
export const askToLendShield = (source: Figure, key: string, target?: Figure): Promise<Card | null> =>
  attempt(async () => {
    requireControl(source);
    const { creature } = source.actor.system;
    const defense = defenseByKey(creature, key);
    if (!defense) throw new Refusal("unknownMode");
    const { acts } = new Situation(source, null);
    requireShielding(creature, defense, acts);
    const targets = new TargetList(source, "friends", target);
    if (targets.update().length === 0) throw new Refusal("noTarget");

    let form: HTMLFormElement | undefined;
    const live: Live = {
      refresh() {
        const select = form?.querySelector("select");
        if (!form || !select) return;
        if (select.options.length > 0) targets.chosen = select.value;
        showTargets(select, targets);
        showCost(form, source, defense);
      },
    };
    const { name, upkeep } = defense.mode;
    liveWindows.add(live);
    const answer = await askFor({
      name: "shield",
      context: { name, rounds: 2 * upkeep.every, most: LONGEST_SHIELD, inCombat: acts !== null },
      watch(shown) {
        form = shown;
        live.refresh();
      },
    }).finally(() => liveWindows.delete(live));
    return (
      answer &&
      act(source, { kind: "shield", key, targets: [String(answer["target"])], amount: Number(answer["rounds"]) })
    );
  });
