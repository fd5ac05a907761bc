import { dryRunContext, postPassTime } from "../../actions/acts/post.ts";
import { checkPassTime } from "../../actions/acts/rest.ts";
import type { Card } from "../../data/cards.ts";
import { LONGEST_REST } from "../../rules/time/rest.ts";
import { addressOf, type Figure } from "../../world/figures.ts";
import { act } from "../shared/commands.ts";
import { attempt } from "../shared/messages.ts";
import { askFor, valuesOf } from "./form.ts";

/** A field that does not apply is hidden, or its value would seem to count. It is disabled so that it is not validated. */
function showField(form: HTMLFormElement, name: string, applies: boolean): void {
  const input = form.querySelector<HTMLInputElement>(`input[name="${name}"]`);
  input?.toggleAttribute("disabled", !applies);
  input?.closest("label")?.toggleAttribute("hidden", !applies);
}

export async function askToRest(figure: Figure): Promise<Card | null> {
  const answer = await askFor({
    name: "rest",
    context: { most: LONGEST_REST },
    watch: (form) => showField(form, "minutes", valuesOf(form)["night"] !== true),
  });
  if (!answer) return null;
  const [amount, detail] = [Number(answer["minutes"] ?? 0), answer["night"] === true ? "night" : ""];
  return act(figure, { kind: "rest", amount, detail, targets: [addressOf(figure)] });
}

const MINUTES_IN: Record<string, number> = { minutes: 1, hours: 60 };

async function passTimeAsAsked(): Promise<Card | null> {
  // During a fight it is refused before the GM has filled anything in.
  checkPassTime(dryRunContext(), { detail: "", amount: 1 });
  const answer = await askFor({
    name: "time",
    context: {},
    watch(form) {
      const { unit } = valuesOf(form);
      showField(form, "amount", unit !== "night");
      showField(form, "nights", unit === "days");
    },
  });
  if (!answer) return null;
  const [unit, amount] = [String(answer["unit"]), Number(answer["amount"])];
  if (unit === "days") return postPassTime({ days: amount, nights: answer["nights"] === true });
  const minutes = MINUTES_IN[unit];
  return postPassTime(minutes ? minutes * amount : "night");
}

export const askToPassTime = (): Promise<Card | null> => attempt(passTimeAsAsked);
