import { hasClearLine } from "../rules/geometry/board.ts";
import { boardOf, placeOf } from "../world/board.ts";
import { selectedFigures } from "../world/figures.ts";
import { isBarShown } from "../ui/action-bar/acting.ts";
import { BAR_ID } from "../ui/action-bar/controls.ts";
import { aiming } from "../ui/shared/aiming.ts";
import { targetedFigures } from "../world/targeting.ts";
import { type Check, check } from "./check.ts";
import { expect, expectSoon, made, Skipped, valueAt } from "./expect.ts";
import { has } from "./interface.ts";
import { CELL, NAME, type Placed, SCENE_SIZE, type Stage } from "./stage.ts";

export const objectOf = ({ token }: Placed): foundry.canvas.placeables.Token.Implementation => made(token.object);

export const pressEscape = (): boolean =>
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape", bubbles: true }));

/** A check with the GM looking at its scene. */
export const onMap = (claim: string, run: Check["run"]): Check =>
  check(claim, async (stage) => {
    await stage.view();
    await run(stage);
  });

/** Puts a wall between the hero and the foe for as long as it is used. */
async function withWall({ scene }: Stage, data: object, use: () => Promise<void>): Promise<void> {
  const x = 3.5 * CELL;
  const [wall] = await scene.createEmbeddedDocuments("Wall", [{ c: [x, 0, x, SCENE_SIZE], ...data }]);
  await use().finally(() => wall?.delete());
}

/** By the values of Foundry's constants: plain, a window, terrain, a shut door, an open one, and each one-way wall. */
const WALLS = [{}, { sight: 0 }, { sight: 10 }, { door: 1 }, { door: 1, ds: 1 }, { dir: 1 }, { dir: 2 }];

/** Proximity and reverse proximity walls, with a threshold that the tokens are well within and one that they are beyond. */
const THRESHOLD_WALLS = [30, 40].flatMap((sight) => [20, 1].map((feet) => ({ sight, threshold: { sight: feet } })));

export const MAP: Check[] = [
  onMap(
    "A token on the map is visible, lies under its own centre, and can be selected and targeted",
    ({ hero, foe }) => {
      const object = objectOf(foe);
      objectOf(hero).control({ releaseOthers: true });
      object.setTarget(true, { releaseOthers: true });
      const chosen = [...selectedFigures(), ...targetedFigures()].map(({ token }) => token?.id);
      object.setTarget(false, { releaseOthers: false });
      const isFound = object.bounds.contains(4.5 * CELL, 4.5 * CELL);
      expect([object.isVisible, isFound, chosen], [true, true, [hero.token.id, foe.token.id]]);
    },
  ),
  onMap("Viewing a scene resolves once its map is drawn", async (stage) => {
    const other = await stage.addScene(CONST.GRID_TYPES.SQUARE);
    await other.view();
    const isDrawn = canvas.ready && canvas.scene === other;
    // Foundry refuses to show another scene while one is loading.
    await expectSoon(() => canvas.ready && canvas.scene === other, true);
    await stage.scene.view();
    expect(isDrawn, true);
  }),

  onMap("The view can be centred on a point", ({ scene: { dimensions } }) => {
    const middle = { x: dimensions.width / 2, y: dimensions.height / 2 };
    canvas.pan(middle);
    expect([canvas.stage?.pivot.x, canvas.stage?.pivot.y], [middle.x, middle.y]);
  }),
  onMap("A bar of hit points has the size that its NL part is drawn for", async ({ foe }) => {
    await foe.token.update({ displayBars: CONST.TOKEN_DISPLAY_MODES.ALWAYS });
    await expectSoon(
      () => [valueAt(canvas, "dimensions.uiScale"), valueAt(objectOf(foe), "bars.bar1.y")],
      [1, CELL - 8],
    );
  }),
  onMap("A token has the width in pixels that its badge is drawn for, and can hold a drawing", ({ foe }) => {
    const object = objectOf(foe);
    const graphics = object.addChild(new PIXI.Graphics());
    const isHeld = object.children.includes(graphics);
    graphics.destroy();
    expect([object.w, isHeld, object.children.includes(graphics)], [CELL, true, false]);
  }),
  onMap("A drawing fades on the map, and a number floats over it", async ({ foe }) => {
    const overlay = made(canvas.interface);
    const graphics = overlay.addChild(new PIXI.Graphics());
    const fade = { parent: graphics, attribute: "alpha", to: 0 } as const;
    const options = { duration: 50, context: graphics, easing: "easeInCircle" } as const;
    try {
      await foundry.canvas.animation.CanvasAnimation.animate([fade], options);
      expect(Math.round(graphics.alpha), 0);
    } finally {
      graphics.destroy();
    }
    await overlay.createScrollingText(objectOf(foe).center, NAME, { distance: 1, duration: 50 });
  }),
  onMap("Aiming a cone takes the map's clicks, and Escape gives them back", async ({ hero }) => {
    const layer = made(canvas.tokens);
    const aimed = made(aiming.tool)(hero, 30, 10);
    await expectSoon(() => layer.interactiveChildren, false);
    pressEscape();
    expect([await aimed, layer.interactiveChildren], [null, true]);
  }),
  onMap("Walls and doors stop an attack where Foundry's collision test stops sight", async (stage) => {
    const { scene, hero, foe } = stage;
    const ways = [
      [hero, foe],
      [foe, hero],
    ] as const;
    const ours = (): boolean[] =>
      ways.map(([from, to]) => !hasClearLine(boardOf(scene), placeOf(from.token), placeOf(to.token)));
    const { sight } = CONFIG.Canvas.polygonBackends;
    const foundrys = (): boolean[] =>
      ways.map(([from, to]) =>
        sight.testCollision(from.token.getCenterPoint(), to.token.getCenterPoint(), {
          type: "sight",
          mode: "any",
          useThreshold: true,
        }),
      );
    for (const wall of [...WALLS, ...THRESHOLD_WALLS])
      await withWall(stage, wall, () => expectSoon(() => [wall, foundrys()], [wall, ours()]));
  }),
  onMap("The action bar stands above the hotbar, and clear of the sidebar", async ({ hero }) => {
    if (!isBarShown()) throw new Skipped("the action bar is turned off");
    objectOf(hero).control({ releaseOthers: true });
    await expectSoon(() => has(document.body, `#ui-bottom #${BAR_ID} button`), true);
    const boxOf = (id: string): DOMRect => made(document.getElementById(id)).getBoundingClientRect();
    const [{ bottom, right }, sidebar] = [boxOf(BAR_ID), document.getElementById("sidebar")?.getBoundingClientRect()];
    expect([Math.floor(bottom) <= boxOf("hotbar").top, Math.floor(right) <= (sidebar?.left ?? Infinity)], [true, true]);
  }),
  onMap("The tracker has the system's banner and rows", async (stage) => {
    await stage.fight();
    const count = (selector: string): number => ui.combat.element.querySelectorAll(selector).length;
    await expectSoon(() => [count("[data-psi=playNpcs]"), count(".combatant .token-name .psi-tracker-row")], [1, 2]);
  }),
];
