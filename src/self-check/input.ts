import { standsAt } from "../canvas/reinforcements.ts";
import { SYSTEM_ID } from "../data/system.ts";
import type { Corner } from "../rules/geometry/shapes.ts";
import { Dialog } from "../ui/dialogs/dialog.ts";
import { askFor } from "../ui/dialogs/form.ts";
import { targetedFigures } from "../world/targeting.ts";
import { type Check, check } from "./check.ts";
import { expect, expectSoon, made, pause, Skipped, valueAt } from "./expect.ts";
import { whileOpen } from "./interface.ts";
import { objectOf, onMap } from "./map.ts";
import { CELL, NAME, type Stage } from "./stage.ts";

const lowered = (modifiers: readonly string[] = []): string[] => modifiers.map((name) => name.toLowerCase());

/** The default keys of the system's actions, or of Foundry's. `allowed` are the modifiers that may also be held. */
const defaultsOf = (namespace: string) =>
  [...game.keybindings.actions]
    .filter(([id]) => id.startsWith(`${namespace}.`))
    .flatMap(([id, { editable, uneditable, reservedModifiers }]) =>
      [...uneditable, ...editable].map(({ key, modifiers }) => {
        const needed = lowered(modifiers);
        return { id, key, needed, allowed: [...needed, ...lowered(reservedModifiers)] };
      }),
    );

const isWithin = (some: string[], all: string[]): boolean => some.every((each) => all.includes(each));

function sendDrag(element: Element | null, type: string, dataTransfer: DataTransfer, at: MouseEventInit = {}): void {
  const event = new DragEvent(type, { bubbles: true, cancelable: true, ...at });
  made(element).dispatchEvent(Object.defineProperty(event, "dataTransfer", { value: dataTransfer }));
}

/** Long enough for the map to be drawn where it has been panned to. */
const PAN_MS = 300;

/** Reinforcements depend on this: the drop is announced first, and then a token is made at that place. */
async function dropActor(stage: Stage): Promise<void> {
  const board = document.getElementById("board");
  if (!board) throw new Skipped("the page has no map to drop on");
  const actor = await stage.addActor("npc");
  // A neutral creature does not join the check's own fight.
  await actor.update({ prototypeToken: { disposition: CONST.TOKEN_DISPOSITIONS.NEUTRAL } });
  canvas.pan({ x: 5.5 * CELL, y: 5.5 * CELL });
  await pause(PAN_MS);

  const announced: Corner[] = [];
  const created: boolean[][] = [];
  const onDrop = Hooks.on("dropCanvasData", (_canvas, data) => {
    if (valueAt(data, "uuid") === actor.uuid) announced.push({ x: data.x, y: data.y });
  });
  const onCreate = Hooks.on("createToken", (token, _options, userId) => {
    if (token.baseActor === actor)
      created.push([userId === game.user.id, announced.some((point) => standsAt(token, point, CELL))]);
  });
  const dataTransfer = new DataTransfer();
  dataTransfer.setData("text/plain", JSON.stringify({ type: "Actor", uuid: actor.uuid }));
  const { left, top, width, height } = board.getBoundingClientRect();
  try {
    sendDrag(board, "drop", dataTransfer, { clientX: left + width / 2, clientY: top + height / 2 });
    await expectSoon(() => created, [[true, true]]);
  } finally {
    Hooks.off("dropCanvasData", onDrop);
    Hooks.off("createToken", onCreate);
    await stage.scene.tokens.find(({ actorId }) => actorId === actor.id)?.delete();
  }
}

const clickSoon = (root: Element, action: string): unknown =>
  setTimeout(() => root.querySelector<HTMLElement>(`[data-action="${action}"]`)?.click());

/** Keys, drags and dialogs, worked by events that the check makes itself. */
export const INPUT: Check[] = [
  check("The system's keys are registered, with Shift where they need it, and have names", () => {
    const { key, needed } = made(defaultsOf(SYSTEM_ID).find(({ id }) => id.endsWith(".attack1")));
    expect([needed, foundry.helpers.interaction.KeyboardManager.getKeycodeDisplayString(key)], [["shift"], "1"]);
  }),
  check("No default key of the system's is one of Foundry's", () => {
    const core = defaultsOf("core");
    const clashes = defaultsOf(SYSTEM_ID).flatMap(({ id, key, needed: held }) =>
      core
        .filter((each) => each.key === key && isWithin(each.needed, held) && isWithin(held, each.allowed))
        .map((each) => `${id} and ${each.id}`),
    );
    expect([core.length > 0, clashes], [true, []]);
  }),
  onMap("A key that is pressed reaches the system", async ({ hero, foe }) => {
    const binding = game.keybindings.get(SYSTEM_ID, "nextTarget").find(({ modifiers }) => modifiers.length === 0);
    if (!binding) throw new Skipped("Next target has no plain key");
    objectOf(hero).control({ releaseOthers: true });
    const focused = document.activeElement;
    if (focused instanceof HTMLElement) focused.blur();
    for (const type of ["keydown", "keyup"]) {
      document.body.dispatchEvent(new KeyboardEvent(type, { code: binding.key, key: "Unidentified", bubbles: true }));
    }
    await expectSoon(() => targetedFigures().map(({ token }) => token?.id), [foe.token.id]);
  }),
  check("A mode can be dragged from a sheet that has been redrawn", ({ hero: { actor } }) =>
    whileOpen(actor.sheet, async (sheet) => {
      await sheet.render();
      const row = made(sheet.element.querySelector<HTMLElement>(".draggable[data-item-id]"));
      const dataTransfer = new DataTransfer();
      for (const type of ["dragstart", "dragend"]) sendDrag(row, type, dataTransfer);
      const { uuid } = made(actor.items.get(row.dataset["itemId"] ?? ""));
      expect(JSON.parse(dataTransfer.getData("text/plain") || "null"), { type: "Item", uuid });
    }),
  ),
  check("A weapon can be dropped on a sheet", ({ hero: { actor } }) =>
    whileOpen(actor.sheet, async ({ element }) => {
      const [weapon] = await made(game.packs.get(`${SYSTEM_ID}.weapons`)).getDocuments();
      const dataTransfer = new DataTransfer();
      dataTransfer.setData("text/plain", JSON.stringify({ type: "Item", uuid: made(weapon).uuid }));
      sendDrag(element, "drop", dataTransfer);
      await expectSoon(() => actor.items.filter(({ name }) => name === weapon?.name).length, 1);
    }),
  ),
  onMap("An actor that is dropped on the map is announced before its token is made there", dropActor),
  check("A drop on the hotbar is announced, with its slot", async () => {
    const place = document.querySelector<HTMLElement>("#hotbar [data-slot]");
    if (!place || ui.hotbar.locked) throw new Skipped("the hotbar has no open slot");
    const dataTransfer = new DataTransfer();
    dataTransfer.setData("text/plain", JSON.stringify({ type: NAME }));
    let dropped: unknown;
    const hook = Hooks.on("hotbarDrop", (_bar, data, slot) => {
      dropped = [valueAt(data, "type"), String(slot)];
      return false;
    });
    sendDrag(place, "drop", dataTransfer);
    await expectSoon(() => dropped, [NAME, place.dataset["slot"]]).finally(() => Hooks.off("hotbarDrop", hook));
  }),
  check("A dialog gives back what was typed in it", async () => {
    const watch = (form: HTMLFormElement): void => {
      for (const input of form.querySelectorAll("input")) input.value = "3";
      clickSoon(form, "ok");
    };
    expect(await askFor({ name: "place", context: { name: NAME, most: { count: 9 } }, watch }), { count: 3 });
  }),
  check("A question is answered by Yes, and not by closing it", async () => {
    const ask = (answer: (dialog: foundry.applications.api.DialogV2) => unknown): Promise<unknown> => {
      const render = (_event: Event, dialog: foundry.applications.api.DialogV2): void => void answer(dialog);
      return Dialog.confirm({ window: { title: NAME }, content: NAME, render });
    };
    const agreed = await ask(({ element }) => clickSoon(element, "yes"));
    const dismissed = await ask((dialog) => setTimeout(() => void dialog.close({ animate: false })));
    expect([agreed, dismissed], [true, null]);
  }),
];
