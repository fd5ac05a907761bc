// The page: it holds the store, and one frame for each user who has been shown.
import { Dice3d } from "../common/dice3d.ts";
import { DEFAULT_FACTS, type Data, type Host, type Manifest, type Tab } from "../common/protocol.ts";
import { Dice, seeded } from "../common/random.ts";
import { compile } from "../common/templates.ts";
import { emptySettings, readySettings, seedEmptyScene, seedReadyFight } from "../ready-fight.ts";
import { newWorld, USERS, type UserKey } from "../store/new-world.ts";
import { Store } from "../store/store.ts";
import { Keeper } from "./keeper.ts";

/** What a frame finds on its own element. */
export interface FrameLink {
  host: Omit<Host, "runModule" | "notify" | "report">;
  system: string;
  theme: () => string;
  nextUser: () => void;
  report: (error: unknown) => void;
}

interface Seat {
  frame: HTMLIFrameElement;
  dice: Dice;
  started: Promise<Window>;
  close: () => void;
}

const SYSTEM = "systems/psionic-combat/";
const query = new URLSearchParams(location.search);
const seed = (): number => Number(query.get("seed") ?? Date.now());
const choice = (id: string) => document.getElementById(id) as HTMLSelectElement;
const [users, versions, themes, languages] = [choice("user"), choice("version"), choice("theme"), choice("lang")];
const notice = document.getElementById("notice") as HTMLElement;
const question = document.getElementById("start") as HTMLDialogElement;
const keeper = new Keeper(notice);
const givenMessages = new Map<string, string | undefined>();
const seats = new Map<UserKey, Seat>();
const errors: unknown[] = [];
let store: Store;

// A timer would be slowed down in a background tab, and clamped to 4 ms.
const tasks: (() => void)[] = [];
const channel = new MessageChannel();
channel.port1.onmessage = () => tasks.shift()?.();
function nextTask(task: () => void): void {
  tasks.push(task);
  channel.port2.postMessage(null);
}

let fetching = 0;
const files = new Map<string, Promise<string>>();
function read(path: string): Promise<string> {
  const fetchFile = async () => {
    fetching++;
    try {
      const response = await fetch(path);
      if (!response.ok) throw new Error(`There is no ${path}.`);
      return await response.text();
    } finally {
      fetching--;
    }
  };
  const file = files.get(path) ?? fetchFile();
  files.set(path, file);
  return file;
}

function download({ name, type, text }: Parameters<Host["download"]>[0]): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

function nextUser(): void {
  users.selectedIndex = (users.selectedIndex + 1) % users.length;
  users.dispatchEvent(new Event("change"));
}

async function seatFor(user: UserKey): Promise<Seat> {
  const [manifest, packs] = await Promise.all([read(`${SYSTEM}system.json`), read("packs.json")]);
  const existing = seats.get(user);
  if (existing) return existing;

  const frame = Object.assign(document.createElement("iframe"), { title: USERS[user].name, name: user, inert: true });
  const early: Parameters<Tab["receive"]>[] = [];
  let tab: Tab | undefined;
  const {
    tab: tabNumber,
    snapshot,
    storage,
    send,
    close,
  } = store.connect(user, (...message) => {
    if (tab) tab.receive(...message);
    else early.push(message);
  });
  const dice = new Dice(seeded(seed(), tabNumber, 1));
  const started = new Promise<Window>((resolve, reject) => {
    const host: FrameLink["host"] = {
      ...{ userId: USERS[user]._id, ui: true, canvas: true, facts: DEFAULT_FACTS, manifest, snapshot, send, compile },
      version: versions.value === "14" ? 14 : 13,
      lang: languages.value,
      messages: givenMessages.get(languages.value),
      packs: JSON.parse(packs) as Host["packs"],
      read: (path) => read(SYSTEM + path),
      defer: (task) => store.defer(() => frame.isConnected && task()),
      storage,
      download,
      random: seeded(seed(), tabNumber, 2),
      reload: () => void reload(),
      roll: (faces) => dice.roll(faces),
      bind(bound) {
        tab = bound;
        for (const message of early) bound.receive(...message);
        bound.start().then(() => resolve(frame.contentWindow as Window), reject);
      },
    };
    const report = (error: unknown) => errors.push(error);
    const link: FrameLink = { host, system: SYSTEM, theme: () => themes.value, report, nextUser };
    Object.assign(frame, { sandboxLink: link, src: "frame.html" });
  });
  document.querySelector("main")?.append(frame);
  const seat = { frame, dice, started, close };
  seats.set(user, seat);
  return seat;
}

const connect = async (user: UserKey): Promise<Window> => (await seatFor(user)).started;

async function show(user: UserKey): Promise<Window> {
  users.value = user;
  const shown = await connect(user);
  for (const [seated, { frame }] of seats) frame.inert = seated !== users.value;
  const frame = seats.get(users.value as UserKey)?.frame;
  frame?.focus();
  frame?.contentWindow?.dispatchEvent(new Event("shown"));
  return shown;
}

/** Until the store has been idle for a while. Throws if a frame has had errors since the last call. */
async function settle(): Promise<void> {
  await idle(250);
  if (errors.length) throw new Error(errors.splice(0).map(String).join("\n"));
}

async function idle(milliseconds: number): Promise<void> {
  let [since, writes] = [performance.now(), store.log.length];
  do {
    await new Promise((resolve) => setTimeout(resolve, 10));
    if (!store.idle || fetching || writes !== store.log.length) [since, writes] = [performance.now(), store.log.length];
  } while (performance.now() - since < milliseconds);
}

function closeFrames(): void {
  for (const { frame, close } of seats.values()) {
    close();
    frame.remove();
  }
  seats.clear();
}

/** Runs one loading after another, and says on the page when one fails. */
function load(task: () => Promise<unknown>): Promise<void> {
  const run = async () => {
    delete document.body.dataset.ready;
    await task();
    await idle(30);
    await show(users.value as UserKey);
    document.body.dataset.ready = "true";
  };
  sandbox.ready = sandbox.ready.then(run, run);
  sandbox.ready.catch((error: unknown) => {
    notice.textContent = `The sandbox could not start. ${String(error)}`;
    console.error(error);
  });
  return sandbox.ready;
}

let reloading: Promise<void> | undefined;

/** Every user reloads, once however many of them ask, and the world stays. */
const reload = () =>
  (reloading ??= load(async () => {
    await idle(30);
    closeFrames();
    reloading = undefined;
    await connect("gm");
  }));

/** Opens the world kept for this version and ruleset, unless there is none or `start` asks for a new one. */
const openWorld = (start?: string) =>
  load(async () => {
    const options = JSON.parse(await read("options.json")) as { ruleset?: string };
    const ruleset = query.get("ruleset") ?? options.ruleset;
    closeFrames();
    const kept = await keeper.open(versions.value, ruleset);
    if (kept && !start) {
      store = Object.assign(new Store(kept.world, seed(), nextTask), { storage: kept.storage });
      await connect("gm");
    } else {
      const isEmpty = (start ?? query.get("start")) === "empty";
      store = new Store(newWorld((isEmpty ? emptySettings : readySettings)(ruleset)), seed(), nextTask);
      await (isEmpty ? seedEmptyScene : seedReadyFight)(await connect("gm"));
    }
    await keeper.keep(store);
  });

/** Every user reloads in the language. `messages` are laid over the system's own for it, if it has any. */
function setLanguage(lang: string, messages?: Data): Promise<void> {
  if (![...languages.options].some(({ value }) => value === lang)) languages.add(new Option(lang, lang));
  languages.value = lang;
  givenMessages.set(lang, messages && JSON.stringify(messages));
  return reload();
}

async function setUpChoices(): Promise<void> {
  const manifest = JSON.parse(await read(`${SYSTEM}system.json`)) as Manifest;
  const names = new Map(manifest.languages?.map(({ lang, name }) => [lang, name ?? lang]));
  for (const [lang, name] of names) languages.add(new Option(name, lang, false, lang === "en"));
  versions.value = (await keeper.lastVersion()) ?? versions.value;
  for (const select of [users, versions, themes, languages]) {
    const wanted = query.get(select.id);
    if ([...select.options].some(({ value }) => value === wanted)) select.value = wanted ?? "";
    select.addEventListener("change", () => {
      query.set(select.id, select.value);
      history.replaceState(null, "", `?${query.toString()}`);
    });
  }
}

const sandbox = {
  ready: setUpChoices(),
  get store() {
    return store;
  },
  frame: (user: UserKey) => seats.get(user)?.frame.contentWindow,
  script: (user: UserKey, results: Record<number, number[]>) => seats.get(user)?.dice.script(results),
  installDice3d: async (user: UserKey) => new Dice3d(await connect(user)),
  ...{ connect, show, settle, reload, setLanguage, errors },
};
Object.assign(window, { sandbox });

users.addEventListener("change", () => void load(() => Promise.resolve()));
versions.addEventListener("change", () => void openWorld());
languages.addEventListener("change", () => void reload());
document.getElementById("start-again")?.addEventListener("click", () => question.showModal());
question.addEventListener("submit", ({ submitter }) => {
  const { value } = submitter as HTMLButtonElement;
  if (value) void openWorld(value);
});
themes.addEventListener("change", () => {
  for (const { frame } of seats.values()) frame.contentWindow?.dispatchEvent(new Event("themechange"));
});
void openWorld();
