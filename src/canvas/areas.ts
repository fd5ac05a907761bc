import { optional } from "../data/optional.ts";
import { worldRules } from "../data/world-rules.ts";
import { currentDefense } from "../rules/combat/defense.ts";
import { onActorChange } from "../world/actor-changes.ts";
import { placeOf } from "../world/board.ts";
import { figureOf } from "../world/figures.ts";
import { knowledgeAbout } from "../world/secrets.ts";
import { areaPolygon } from "./reach.ts";
import type { Place } from "../rules/geometry/board.ts";

type Token = foundry.canvas.placeables.Token.Implementation;

const AREA_COLOR = 0x5fb4ff;

const drawn = new WeakMap<Token, { graphics: PIXI.Graphics; feet?: number; place?: Place }>();

function radiusShown({ document }: Token): number {
  const figure = figureOf(document);
  const radius = figure && currentDefense(worldRules(), figure.actor.system.creature)?.radius;
  return radius && knowledgeAbout(figure).presence ? radius : 0;
}

/** A child of the token, so that it moves, hides and goes away with it. Nothing is stored. */
function drawShape(token: Token): void {
  const [{ document }, feet] = [token, radiusShown(token)];
  let area = drawn.get(token);
  if (!document.parent || (!area && feet === 0)) return;
  if (!area || area.graphics.destroyed) {
    area = { graphics: token.addChildAt(new PIXI.Graphics(), 0) };
    area.graphics.eventMode = "none";
    drawn.set(token, area);
  }

  // A token refreshes on every frame of a move.
  const place = placeOf(document);
  if (area.feet === feet && area.place === place) return;
  Object.assign(area, { feet, place });
  area.graphics.clear();
  if (feet === 0) return;
  area.graphics.lineStyle(3, AREA_COLOR, 0.8).beginFill(AREA_COLOR, 0.14);
  area.graphics.drawPolygon(areaPolygon(document.parent, document, feet)).endFill();
}

function drawArea(token: Token): void {
  optional("map", () => drawShape(token));
}

const tokensInView = (): Token[] => (canvas.ready ? (canvas.tokens?.placeables ?? []) : []);

/** Gives a function that has an actor's tokens drawn again. A commit changes many actors, and they share one search. */
function actorDrawer(): (actor: Actor.Implementation) => void {
  const changed = new Set<string | null>();
  const draw = (): void => {
    for (const token of tokensInView()) if (changed.has(token.document.actorId)) drawArea(token);
    changed.clear();
  };
  return (actor) => {
    if (actor.token?.object) drawArea(actor.token.object);
    if (actor.token) return;
    if (changed.size === 0) setTimeout(draw);
    changed.add(actor.id);
  };
}

function redrawAreas(): void {
  for (const token of tokensInView()) {
    const area = drawn.get(token);
    if (!area) continue;
    area.place = undefined;
    drawArea(token);
  }
}

export function showAreas(): void {
  Hooks.on("drawToken", drawArea);
  Hooks.on("refreshToken", drawArea);
  onActorChange(actorDrawer());
  const redraw = foundry.utils.debounce(redrawAreas, 0);
  for (const hook of ["createWall", "updateWall", "deleteWall"] as const) Hooks.on(hook, () => redraw());
  for (const hook of ["createSetting", "updateSetting"] as const) {
    Hooks.on(hook, ({ key }: Setting.Implementation) => {
      if (key.endsWith(".psionicsPassWalls")) redraw();
    });
  }
}
