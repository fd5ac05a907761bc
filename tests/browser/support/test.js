import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import { useHands } from "./hands.js";
import { Table } from "./table.js";

const COMMAND = fileURLToPath(new URL("../../../build/cli/psionic-combat.mjs", import.meta.url));
/** For the dice that a test does not script. A test must pass with any seed. */
const SEED = process.env.SEED ?? 1;

async function printedAddress(server) {
  for await (const line of createInterface({ input: server.stdout })) {
    const [address] = /http:\/\/\S+/.exec(line) ?? [];
    if (address) return address;
  }
  throw new Error("The command ended without printing an address. Has `npm run build` been run?");
}

function watchForTrouble(page) {
  const trouble = [];
  page.on("console", (message) => message.type() === "error" && trouble.push(`Console: ${message.text()}`));
  page.on("pageerror", (error) => trouble.push(`Page: ${error.stack}`));
  page.on("response", (response) => response.status() >= 400 && trouble.push(`${response.status()} ${response.url()}`));
  page.on("requestfailed", (request) => {
    const { errorText } = request.failure();
    // The browser gives up on a picture whose element has been redrawn.
    const abandoned = request.resourceType() === "image" && errorText === "net::ERR_ABORTED";
    if (!abandoned) trouble.push(`${errorText} ${request.url()}`);
  });
  return trouble;
}

export const test = base.extend({
  ruleset: [null, { option: true }],
  version: [13, { option: true }],
  theme: ["dark", { option: true }],
  start: ["fight", { option: true }],

  async address({ ruleset }, use) {
    const options = ["--port", "0", ...(ruleset ? ["--ruleset", ruleset] : [])];
    const server = spawn(process.execPath, [COMMAND, ...options], { stdio: ["ignore", "pipe", "inherit"] });
    try {
      await use(await printedAddress(server));
    } finally {
      server.kill();
    }
  },

  /** The ready fight, or with `start` "empty" a bare scene, seen by the GM. Any error on the page fails the test. */
  async table({ page, address, version, theme, start }, use) {
    const trouble = watchForTrouble(page);
    useHands(page);
    const table = new Table(page);
    await page.goto(`${address}?version=${version}&theme=${theme}&start=${start}&seed=${SEED}`);
    await table.ready();
    await use(table);
    await page.evaluate(() => window.sandbox.settle()).catch((error) => trouble.push(error.message));
    expect(trouble, "errors and failed requests").toEqual([]);
  },
});

export { expect };
