import { saveToJournal } from "../../actions/report/journal.ts";
import { partyOn, paymentsFor, payReward, rateFoesOn, takeBackReward } from "../../actions/report/reward.ts";
import { MOST_EXP } from "../../data/experience.ts";
import { isReportCard, type ReportCard } from "../../data/report.ts";
import { describeNumber, listOf, say, templatePath } from "../../data/system.ts";
import { playersAsOnlooker, userAsOnlooker } from "../../world/onlooker.ts";
import { addKeyboardSupport, isRepeatClick } from "../shared/keyboard.ts";
import { attempt } from "../shared/messages.ts";
import { controlOf } from "../shared/typing.ts";
import { chartOf, describeRoundEnd } from "./chart.ts";
import { reportView } from "./view.ts";

const render = (name: string, view: object): Promise<string> =>
  foundry.applications.handlebars.renderTemplate(templatePath(`report/${name}`), { ...view });

function rewardView(card: ReportCard): object {
  const { reward } = card.system.report;
  const paid = paymentsFor(card);
  const names = (paid.length > 0 ? paid.map(({ actor }) => actor) : partyOn(card)).map(({ name }) => name);
  if (!reward || names.length === 0) return {};
  if (paid[0]) return { paid: say("Report.paid", { amount: describeNumber(paid[0].amount), names: listOf(names) }) };
  if (reward.unrated) return { offer: { isRating: true, most: MOST_EXP, sum: say("Report.rating") } };
  const [threat, perThreat] = [describeNumber(reward.threat), describeNumber(reward.perThreat)];
  const sum = say("Report.expSum", { threat, perThreat, names: listOf(names) });
  const leftOut = reward.leftOut ? say("Report.leftOut", { count: reward.leftOut }) : "";
  return { offer: { each: reward.each, most: MOST_EXP, sum, leftOut } };
}

/** The page holds no chart, because Foundry removes SVG from stored HTML. It has the same figures as a table. */
async function save(card: ReportCard): Promise<void> {
  const { report } = card.system;
  const view = reportView(report, playersAsOnlooker());
  const rounds = Array.from({ length: report.rounds + 1 }, (_, round) => describeRoundEnd(round));
  const name = `${view.title} · ${new Date(card.timestamp).toLocaleDateString(game.i18n.lang)}`;
  const journal = await saveToJournal({ id: card.id, name, html: await render("page", { ...view, rounds }) });
  // The types know a journal's sheet only as any application.
  await (journal?.sheet as foundry.applications.api.ApplicationV2 | undefined)?.render({
    force: true,
    ...{ pageId: card.id },
  });
}

function press(card: ReportCard, root: HTMLElement, name: string): Promise<void> {
  if (name === "save") return save(card);
  if (name === "takeBack") return takeBackReward(card);
  const { title, subtitle } = reportView(card.system.report, playersAsOnlooker());
  return payReward(card, Number(root.querySelector("input")?.value), `${title} · ${subtitle}`);
}

export async function drawReport(card: ReportCard, content: HTMLElement): Promise<void> {
  if (!card.isContentVisible) return;
  const { report } = card.system;
  const view = reportView(report, userAsOnlooker());
  const { isGM } = game.user;
  if (isGM) void attempt(() => rateFoesOn(card));
  const reward = isGM ? await render("reward", rewardView(card)) : "";
  content.innerHTML = await render("card", {
    ...view,
    id: card.id,
    chart: chartOf(view.series, report.rounds),
    isGM,
    reward,
  });
  const root = content.querySelector<HTMLElement>(".psi-report");
  if (!root) return;
  addKeyboardSupport(root);
  root.addEventListener("click", (event) => {
    const name = controlOf(event).closest<HTMLElement>("[data-report]")?.dataset["report"];
    if (name && !isRepeatClick(event)) void attempt(() => press(card, root, name));
  });
}

async function redrawReward(element: HTMLElement): Promise<void> {
  const card = game.messages.get(element.dataset["reward"] ?? "");
  if (!isReportCard(card)) return;
  // An offer that is still unpaid keeps the amount that the GM has typed.
  if (element.querySelector("input") && paymentsFor(card).length === 0) return;
  const html = await render("reward", rewardView(card));
  const hadFocus = element.contains(element.ownerDocument.activeElement);
  element.innerHTML = html;
  if (hadFocus) element.querySelector("button")?.focus();
}

/** An award is stored on its characters, so Foundry does not redraw the card when one is made or taken back. */
const redrawRewards = foundry.utils.debounce(() => {
  const pages = new Set([document, ui.chat.popout?.rendered ? ui.chat.popout.element.ownerDocument : document]);
  for (const page of pages)
    page.querySelectorAll<HTMLElement>(".psi-report [data-reward]").forEach((each) => void redrawReward(each));
}, 0);

Hooks.on("updateActor", (_actor, changes) => {
  if (game.user.isGM && foundry.utils.hasProperty(changes, "system.awards")) redrawRewards();
});
