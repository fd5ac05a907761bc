// Source: foundry-vtt-types 13.346 client/canvas/board.d.mts, client/hooks.d.mts; dnd5e 5.3.3 token placement.
import type { Data, Point } from "../../common/protocol.ts";
import { currentUser, display, world } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { host, V14 } from "../core/host.ts";
import { notifications } from "../core/notifications.ts";
import { settings } from "../core/settings.ts";
import { strict } from "../core/strict.ts";
import { asKind } from "../documents/kinds.ts";
import type { Level } from "../documents/level.ts";
import type { Scene } from "../documents/scene.ts";
import { fromUuid } from "../documents/uuid.ts";
import { CanvasAnimation, InterfaceGroup } from "./animation.ts";
import type { Grid } from "./grid.ts";
import { Container } from "./pixi.ts";
import { TokenLayer } from "./token.ts";

/** Its `pivot` is the scene's point in the middle of the map, and its `scale` is the zoom. Both change in place. */
const stage = host.canvas
  ? Object.assign(new Container(), { pivot: { x: 0, y: 0 }, scale: { x: 1, y: 1 } })
  : undefined;

export const canvas = strict("canvas", {
  ready: false,
  scene: null as Scene | null,
  ...(V14 && { level: null as Level | null }),
  mousePosition: { x: 0, y: 0 },
  stage,
  tokens: stage?.addChild(new TokenLayer()),
  interface: stage?.addChild(new InterfaceGroup()),
  controls: stage?.addChild(new Container()),
  get grid(): Grid | null {
    return this.scene?.grid ?? null;
  },
  get dimensions(): object | null {
    return this.scene && Object.assign(this.scene.dimensions, { uiScale: this.scene.grid.size / 100 });
  },
  get photosensitiveMode(): boolean {
    return settings.get("core", "photosensitiveMode") === true;
  },
  /** What is left out stays as it is. Source: foundry-vtt-types 14.366 client/canvas/board.d.mts. */
  pan({ x, y, scale }: Partial<Point & { scale: number }> = {}): void {
    if (!stage) return;
    const middle = { x: x ?? stage.pivot.x, y: y ?? stage.pivot.y };
    if (scale) Object.assign(stage.scale, { x: scale, y: scale });
    Object.assign(stage.pivot, middle);
    display.changed();
  },
});

export function drawCanvas(scene: Scene | undefined, level?: string): void {
  const { tokens } = canvas;
  if (!tokens) return;
  if (canvas.scene) {
    canvas.ready = false;
    Hooks.callAll("canvasTearDown", canvas);
    void CanvasAnimation.terminateAll();
    for (const token of tokens.placeables) token.destroy();
    const drawn = [tokens, canvas.interface, canvas.controls].flatMap((layer) => layer?.children ?? []);
    for (const child of drawn) if (child !== tokens.objects) child.destroy({ children: true });
  }
  canvas.scene = scene ?? null;
  if (V14) canvas.level = scene?.levels.get(level) ?? scene?.initialLevel ?? null;
  display.changed();
  if (!scene) return;
  // As in Foundry, the tokens are drawn before the canvas is ready.
  for (const token of scene.tokens) tokens.place(token);
  canvas.ready = true;
  Hooks.callAll("canvasReady", canvas);
}

/** The right button sends `pointerdown` as well as `rightdown`, as in PIXI. */
export function canvasPointer(type: string, at: Point & { button?: number }): void {
  const { x, y, button = type === "rightdown" ? 2 : 0 } = at;
  canvas.mousePosition = { x, y };
  const getLocalPosition = (layer: Container | null): Point => {
    const outer = layer ? getLocalPosition(layer.parent) : { x, y };
    return { x: outer.x - (layer?.x ?? 0), y: outer.y - (layer?.y ?? 0) };
  };
  const ignore = () => undefined;
  const types = button === 2 && type.endsWith("down") ? ["pointerdown", "rightdown"] : [type];
  for (const each of types) {
    const event = {
      type: each,
      button,
      shiftKey: false,
      getLocalPosition,
      stopPropagation: ignore,
      preventDefault: ignore,
    };
    stage?.emit(each, strict("FederatedPointerEvent", event));
  }
}

/** The top left corner of a token centred near a point, snapped to the grid. */
export function snapped(grid: Grid, center: Point, width: number, height: number): Point {
  // A token of odd size is centred on a space, and one of even size on a corner.
  const middle = (size: number) => 2 - (Math.ceil(size) % 2);
  const spaces = grid.spacesUnder(center, middle(width), middle(height)).map((offset) => grid.getCenterPoint(offset));
  const mean = (axis: "x" | "y") =>
    spaces.length ? spaces.reduce((sum, at) => sum + at[axis], 0) / spaces.length : center[axis];
  const size = grid.sizeOf(width, height);
  return { x: mean("x") - size.width / 2, y: mean("y") - size.height / 2 };
}

/** Source: foundryvtt#14298. */
function onViewedLevel(): Data {
  if (!canvas.level) return {};
  const { bottom, top } = canvas.level.elevation;
  return { level: canvas.level.id, elevation: Number.isFinite(bottom) ? bottom : Math.min(0, top ?? 0) };
}

/** Resolves to whether a hook claimed the drop. */
export async function dropOnCanvas(
  dragged: Data,
  point: Point & { shiftKey?: boolean },
  event?: unknown,
): Promise<boolean> {
  const { scene } = canvas;
  if (!scene) throw new Error("There is no canvas to drop on.");
  const dropped = event ?? { shiftKey: point.shiftKey ?? false, altKey: false, ctrlKey: false };
  // Core goes on with the object that the hooks were given. Source: foundryvtt#10004.
  const data: Data & Point = { ...dragged, x: point.x, y: point.y };
  if (!Hooks.call("dropCanvasData", canvas, data, dropped)) return true;
  if (data.type !== "Actor") return false;
  if (!currentUser().can("TOKEN_CREATE")) {
    notifications.warn("You do not have permission to create new Tokens!");
    return false;
  }
  let actor = await fromUuid(data.uuid);
  const pack = world.packs.get(actor?.pack);
  if (actor && pack) actor = (await world.actors.importFromCompendium(pack, actor.id)) ?? null;
  if (!actor) return false;
  const token = (await asKind("Actor", actor).getTokenDocument()).toObject();
  const corner = snapped(scene.grid, data, Number(token.width), Number(token.height));
  await scene.createEmbeddedDocuments("Token", [{ ...token, ...corner, ...(V14 && onViewedLevel()) }]);
  return false;
}
