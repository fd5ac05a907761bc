import { attempt } from "../shared/messages.ts";

/** Ends a fight with its report, and shows the GM the chat, where the report offers its EXP. */
export const endFightAndShowReport = (combat: Combat.Implementation): Promise<unknown> =>
  attempt(async () => {
    await (await import("../../actions/report/end.ts")).endWithReport(combat);
    ui.sidebar.changeTab("chat", "primary");
  });
