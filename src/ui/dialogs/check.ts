import { say } from "../../data/system.ts";
import { worldRules } from "../../data/world-rules.ts";
import { subjectOf } from "../../rules/checks/check.ts";
import { LARGEST_MODIFIER } from "../../rules/combat/plan.ts";
import type { Figure } from "../../world/figures.ts";
import { rollCheck } from "../shared/commands.ts";
import { checkView } from "../shared/views/checks.ts";
import { askFor, valuesOf } from "./form.ts";

/** Asks for a modifier, shows the chance with it, and then rolls. */
export async function askToCheck(figure: Figure, key: string): Promise<void> {
  const { traits } = figure.actor.system.creature;
  const subject = subjectOf(worldRules(), traits, key);
  const answer = await askFor({
    name: "check",
    context: { most: LARGEST_MODIFIER },
    watch(form) {
      const { name, shown, text } = checkView(traits, subject, Number(valuesOf(form)["modifier"]) || 0);
      form.querySelector(".psi-check-chance")?.replaceChildren(say("Check.chanceOf", { name, shown }));
      form.querySelector(".psi-hint")?.replaceChildren(text);
    },
  });
  if (answer) await rollCheck(figure, key, Number(answer["modifier"]));
}
