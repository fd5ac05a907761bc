import { award, requireAwarder } from "../../../actions/experience/awards.ts";
import { MOST_EXP } from "../../../data/experience.ts";
import { describeNumber, say } from "../../../data/system.ts";
import { worldCreatures } from "../../../world/sides.ts";
import { askFor } from "../../dialogs/form.ts";
import { notify } from "../../shared/messages.ts";

/** Keeps the dialog open, with what has been typed, while nobody is ticked. */
function requireTick(form: HTMLFormElement): void {
  const ticks = [...form.querySelectorAll<HTMLInputElement>('[type="checkbox"]')];
  ticks[0]?.setCustomValidity(ticks.some(({ checked }) => checked) ? "" : say("Refusal.noParty"));
}

/** Offers every character, and NPCs that a player owns. Those that players own are ticked, or all if they own none. */
export async function askToAward(): Promise<void> {
  requireAwarder();
  const offered = worldCreatures().filter(({ type, hasPlayerOwner }) => type === "character" || hasPlayerOwner);
  const isPlayed = offered.some(({ hasPlayerOwner }) => hasPlayerOwner);
  const party = offered.map(({ name, img, hasPlayerOwner }) => ({ name, img, ticked: hasPlayerOwner || !isPlayed }));
  const answer = await askFor({ name: "award", context: { party, most: MOST_EXP }, watch: requireTick });
  if (!answer) return;
  // An actor may have been deleted while the dialog was open.
  const chosen = offered.filter(({ id }, index) => answer[`member${index}`] === true && game.actors.has(id ?? ""));
  const amount = Number(answer["amount"]);
  await award(chosen, amount, String(answer["note"]).trim());
  notify("info", "Experience.awarded", { amount: describeNumber(amount), count: chosen.length });
}
