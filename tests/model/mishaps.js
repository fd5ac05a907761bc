// What goes wrong while some steps are played. Each is given `play`, which sends the steps, and must leave the table whole.
import { hear, isSignedBy } from "./requests.js";

const ATTEMPTS = 3;

const isWriters = (write) => write.user === "gm" && (isSignedBy(write.options) || !hear(write));

/** Fails matching writes while `during` runs. Returns how many it failed. */
async function failing({ tabs }, matches, times, during) {
  let failed = 0;
  const callOff = tabs.store.failWhen((write) => matches(write) && ++failed, times);
  await during();
  await tabs.settle();
  callOff();
  tabs.warnings.length = 0;
  return failed;
}

/** Matches the writer's updates of one actor, or of any card. */
function oneDocument(dice) {
  const wanted = dice.pick(["Actor", "Actor", "ChatMessage"]);
  let [skipped, chosen] = [wanted === "Actor" ? dice.between(0, 1) : 0];
  return (write) => {
    if (!isWriters(write) || write.action !== "update" || write.documentName !== wanted) return false;
    if (skipped-- > 0) return false;
    const address = `${write.parentUuid} ${write.data[0]._id}`;
    return (chosen ??= address) === address;
  };
}

/** Strikes once a few writes have been stored, which is often in mid-commit, or else when all is done. */
async function partWay({ tabs, dice, play, count }, strike) {
  let [left, striking] = [dice.between(0, 5)];
  const callOff = tabs.store.onWrite((write) => {
    if (--left !== 0) return;
    if (write.documentName === "Actor" && isWriters(write)) count("mid-commit");
    striking = strike();
  });
  if (left === 0) striking = strike();
  await play();
  await tabs.table.settle();
  callOff();
  await (left > 0 ? strike() : striking);
  await tabs.settle();
}

/** A closing tab's last writes may never leave it. */
function close({ tabs: { store }, dice }, client) {
  if (dice.oneIn(2)) store.failWhen(({ tab }) => tab === client.tab, Infinity);
  return client.disconnect();
}

function lag({ tabs, dice }, client) {
  tabs.store.delay = ({ tab }) => (!client || tab === client.tab ? dice.between(0, 30) : 0);
}

async function reload(scene) {
  await close(scene, scene.tabs.of("gm"));
  await scene.tabs.connect("gm");
}

export const MISHAPS = {
  none: ({ play }) => play(),

  delay(scene) {
    lag(scene);
    return scene.play();
  },

  async failOnce(scene) {
    let skipped = scene.dice.between(0, 4);
    const times = scene.dice.between(1, ATTEMPTS - 1);
    if (await failing(scene, (write) => isWriters(write) && skipped-- <= 0, times, scene.play)) scene.count("retried");
  },

  /** For one step. A card is left failed; anything else is finished by a second click or by a reload. */
  async failOften(scene) {
    const { tabs, dice, steps, play } = scene;
    const failed = (await failing(scene, oneDocument(dice), ATTEMPTS, play)) === ATTEMPTS;
    if (!failed || steps[0].posts) return { failed };
    await (steps[0].asks ? play() : reload(scene));
    await tabs.settle();
  },

  /** The writer hears nothing for several steps, from the start or from the middle of its work on the first. */
  async stall({ tabs, dice, play }) {
    const writer = tabs.of("gm");
    let left = dice.between(1, 4);
    const callOff = tabs.store.onWrite(() => --left === 0 && writer.pause());
    await play(true);
    await tabs.settle();
    callOff();
    writer.resume();
  },

  /** The tracker or the clock moves again and again while the writer stalls, and then its tab is closed. */
  async stallAndLeave(scene) {
    const { tabs, steps, play } = scene;
    const [writer, start] = [tabs.of("gm"), tabs.store.log.length];
    writer.pause();
    await play(true);
    await tabs.settle();
    const moves = tabs.store.log.slice(start).filter((write) => !write.error && hear(write));
    const combat = tabs.of("gm2").game.combats.get(steps.find(({ fight }) => fight)?.fight.id);
    const place = combat && { id: combat.id, round: combat.round, turn: combat.turn };
    await close(scene, writer);
    // The next writer sees only where they stand now.
    return { unheard: moves, place, time: tabs.of("gm2").game.time.worldTime };
  },

  async gmLeaves(scene) {
    const writer = scene.tabs.of("gm");
    if (scene.dice.oneIn(2)) lag(scene, writer);
    await partWay(scene, () => close(scene, writer));
  },

  async reload(scene) {
    if (scene.dice.oneIn(2)) lag(scene, scene.tabs.of("gm"));
    await partWay(scene, () => reload(scene));
  },

  async secondTab(scene) {
    const first = scene.tabs.of("gm");
    if (scene.dice.oneIn(2)) lag(scene, first);
    await partWay(scene, () => scene.tabs.connect("gm"));
    return { spare: first };
  },

  /** The writer hears nothing until another tab has done its work, and perhaps undone some of it. */
  async slowTab(scene) {
    const { tabs, dice, playMore } = scene;
    const slow = tabs.of("gm");
    await partWay(scene, () => {
      slow.pause();
      return tabs.connect("gm");
    });
    if (dice.oneIn(2)) await playMore();
    slow.resume();
    return { spare: slow };
  },

  /** The writer's tab is closed while an older one stays, so its user never seems to leave. */
  async closedTab(scene) {
    const { tabs } = scene;
    const older = tabs.of("gm");
    const writer = await tabs.connect("gm");
    await tabs.settle();
    await partWay(scene, () => close(scene, writer));
    return { spare: older };
  },

  async noGm({ tabs, play }) {
    await Promise.all(["gm", "gm2"].map((user) => tabs.of(user).disconnect()));
    await tabs.settle();
    await play();
    await tabs.settle();
    await tabs.restore();
  },
};
