// Draws the canvas as SVG.
import { one } from "../client/apps/dom.ts";
import type { ScrollingText } from "../client/canvas/animation.ts";
import { canvas } from "../client/canvas/canvas.ts";
import type { Grid } from "../client/canvas/grid.ts";
import { Graphics, type Container, type Shape } from "../client/canvas/pixi.ts";
import { Token } from "../client/canvas/token.ts";
import { CONST } from "../client/core/config.ts";
import { currentUser } from "../client/core/game.ts";
import { escapeHTML } from "../common/objects.ts";
import { paint, setAttributes } from "./paint.ts";

/** Screen pixels to a grid space. */
const SPACE = 72;
const DISPOSITION_COLORS = ["#a612d4", "#e72124", "#f1d836", "#43dfdf"];

export const board = one(document, "#board");
/** `x` and `y` are the scene's point at the top left corner. */
export const view = { x: 0, y: 0, zoom: 1 };
export const scale = (): number => (view.zoom * SPACE) / (canvas.grid?.size ?? 100);

// The stage reads and writes the view, so it follows a drag or the wheel as well as `pan`.
for (const axis of ["x", "y"] as const) {
  if (!canvas.stage) break;
  const half = () => (axis === "x" ? board.clientWidth : board.clientHeight) / scale() / 2;
  Object.defineProperty(canvas.stage.pivot, axis, {
    get: () => view[axis] + half(),
    set: (middle: number) => (view[axis] = middle - half()),
  });
  Object.defineProperty(canvas.stage.scale, axis, {
    get: scale,
    set: (wanted: number) => (view.zoom *= wanted / scale()),
  });
}

const elements = new Map<Token, SVGGElement>();
let drawnGrid: Grid | null = null;

const css = (color: number | string) =>
  typeof color === "number" ? `#${color.toString(16).padStart(6, "0")}` : escapeHTML(color);

function shapeSvg({ fill, line, ...shape }: Shape): string {
  const style =
    (fill ? `fill="${css(fill.color)}" fill-opacity="${fill.alpha}"` : `fill="none"`) +
    (line ? ` stroke="${css(line.color)}" stroke-opacity="${line.alpha}" stroke-width="${line.width}"` : "");
  if (shape.type === "circle") return `<circle cx="${shape.x}" cy="${shape.y}" r="${shape.radius}" ${style}/>`;
  if (shape.type !== "rect") return `<${shape.type} points="${shape.points.join(" ")}" ${style}/>`;
  return `<rect x="${shape.x}" y="${shape.y}" width="${shape.width}" height="${shape.height}" rx="${shape.radius ?? 0}" ${style}/>`;
}

function containerSvg(container: Container): string {
  if (!container.visible) return "";
  const own = container instanceof Graphics ? container.shapes.map(shapeSvg).join("") : "";
  const inner = own + container.children.map(containerSvg).join("");
  const name = container instanceof Token ? `data-drawn-on="${container.id}"` : own && `class="graphics"`;
  return (
    inner && `<g ${name} transform="translate(${container.x} ${container.y})" opacity="${container.alpha}">${inner}</g>`
  );
}

const barSvg = ({ bars }: Token, name: "bar1" | "bar2"): string =>
  containerSvg(bars[name]).replace(`class="graphics"`, `class="bar ${name}"`);

function scrollingTextSvg({ x, y, text, options, progress }: ScrollingText): string {
  const { fill = "#fff", fontSize = 28, direction, distance = 60 } = options as Record<string, number | undefined>;
  const rise = (direction === CONST.TEXT_ANCHOR_POINTS.BOTTOM ? -distance : distance) * progress;
  return `<text class="scrolling-text" x="${x}" y="${y - rise}" fill="${css(fill)}" font-size="${escapeHTML(fontSize)}"
    opacity="${Math.min(1, 3 * (1 - progress))}">${escapeHTML(text)}</text>`;
}

function tokenSvg(token: Token): string {
  const { document, w, h, overlay } = token;
  const edge = token.controlled ? "#ff9829" : token.hover && DISPOSITION_COLORS[document.disposition + 2];
  const icon = (src: string, index: number) =>
    `<image class="effect" href="${escapeHTML(src)}" x="${2 + 24 * Math.floor(index / 3)}" y="${11 + 24 * (index % 3)}" width="24" height="24"/>`;
  const ring = `cx="${w / 2}" cy="${h / 2}" r="${w / 2}" fill="none" stroke-width="6" stroke-dasharray="18 10"`;
  return [
    `<image href="${escapeHTML(document.texture.src ?? CONST.DEFAULT_TOKEN)}" width="${w}" height="${h}" opacity="${document.hidden ? 0.5 : 1}"/>`,
    edge && `<rect width="${w}" height="${h}" fill="none" stroke="${edge}" stroke-width="3"/>`,
    token.bars.visible && barSvg(token, "bar1") + barSvg(token, "bar2"),
    overlay &&
      `<image class="effect overlay" href="${escapeHTML(overlay)}" x="${w / 5}" y="${h / 5}" width="${0.6 * w}" height="${0.6 * h}" opacity="0.8"/>`,
    ...token.icons.filter((src) => src !== overlay).map(icon),
    token.isTargeted && `<circle class="target" ${ring} stroke="${currentUser().color}"/>`,
    token._canViewMode(document.displayName) &&
      !document.isSecret &&
      `<text class="name" x="${w / 2}" y="${h - 14}">${escapeHTML(token.name)}</text>`,
    document.elevation && `<text class="elevation" x="${w - 20}" y="28">${document.elevation}</text>`,
  ]
    .filter(Boolean)
    .join("");
}

function gridSvg(): string {
  const { scene } = canvas;
  if (!scene || scene.grid.isGridless) return "";
  const last = scene.grid.getOffset({ x: scene.dimensions.width - 1, y: scene.dimensions.height - 1 });
  let path = "";
  for (let i = 0; i <= last.i; i++) {
    for (let j = 0; j <= last.j; j++)
      path += `M${scene.grid
        .getVertices({ i, j })
        .map(({ x, y }) => `${x} ${y}`)
        .join("L")}Z`;
  }
  return `<path d="${path}"/>`;
}

/** A token keeps its element, so that a drag or a double click survives a redraw. */
function drawToken(token: Token): SVGGElement {
  let element = elements.get(token);
  if (!element) {
    element = document.createElementNS("http://www.w3.org/2000/svg", "g");
    element.innerHTML = `<rect fill="transparent"/><g class="look"></g>`;
    element.classList.add("token");
    element.dataset.tokenId = token.id;
    elements.set(token, element);
  }
  setAttributes(element, { "data-name": token.name, transform: `translate(${token.x} ${token.y})` });
  element.classList.toggle("controlled", token.controlled);
  element.classList.toggle("hover", token.hover);
  setAttributes(one(element, "rect"), { width: String(token.w), height: String(token.h) });
  paint(one(element, ".look"), tokenSvg(token));
  return element;
}

export function drawMap(): void {
  const [width, height] = [board.clientWidth / scale(), board.clientHeight / scale()];
  setAttributes(board, { viewBox: [view.x, view.y, width, height].join(" ") });
  if (drawnGrid !== canvas.grid) paint(one(board, "#grid"), gridSvg());
  drawnGrid = canvas.grid;

  const tokens = canvas.tokens?.placeables.filter(({ visible }) => visible) ?? [];
  tokens.sort(({ document: a }, { document: b }) => a.elevation - b.elevation || a.sort - b.sort);
  for (const token of elements.keys()) if (!tokens.includes(token)) elements.delete(token);
  const layer = one(board, "#tokens");
  const wanted = tokens.map(drawToken);
  if (wanted.length !== layer.children.length || wanted.some((element, index) => layer.children[index] !== element)) {
    layer.replaceChildren(...wanted);
  }
  paint(one(board, "#drawings"), canvas.stage ? containerSvg(canvas.stage) : "");
  const texts = canvas.interface?.scrollingTexts.filter(({ progress }) => progress < 1) ?? [];
  paint(one(board, "#texts"), texts.map(scrollingTextSvg).join(""));
}
