import { optional } from "../data/optional.ts";
import { endsThisRound } from "../rules/combat/defending.ts";
import { isDefending } from "../rules/model/timers.ts";
import { onActorChange } from "../world/actor-changes.ts";
import { actorOf, markOf, runningFights } from "../world/fights.ts";
import { asCreature } from "../world/figures.ts";
import { isInAudience, knowledgeOf, whoFights } from "../world/secrets.ts";

/*
 * Yielding, fleeing and Defend change with the tracker, when nothing is written to the actor. So they cannot be status
 * icons, and each tab draws them for itself.
 */

type Token = foundry.canvas.placeables.Token.Implementation;

/** A disc, and a white outline on it as pairs of x and y, in tenths of the disc's radius from its middle. */
const BADGES = {
  defending: { color: 0xa8380f, outline: [0, -7, 6, -5, 5, 3, 0, 7, -5, 3, -6, -5] },
  yielded: { color: 0x3a3a46, outline: [-5, -6, 6, -6, 3, -2.5, 6, 1, -3, 1, -3, 7, -5, 7] },
  fled: { color: 0x3a3a46, outline: [-6, -2, 0, -2, 0, -6, 7, 0, 0, 6, 0, 2, -6, 2] },
};
type Badge = keyof typeof BADGES;

/** A badge's radius, as a share of a grid space. */
const RADIUS = 0.2;

const drawn = new Map<Token, PIXI.Graphics>();

function badgeOf(combatant: Combatant.Implementation, hasHadTurn: boolean): Badge | null {
  const mark = markOf(combatant);
  if (mark === "yielded" || mark === "fled") return mark;
  const defend = actorOf(combatant)?.system.creature.state.timers.find(isDefending);
  if (!defend || !isInAudience(defend.audience) || (hasHadTurn && endsThisRound(defend))) return null;
  return "defending";
}

/** A child of the token, in its top right corner, so that it moves and hides with it. */
function draw(token: Token, badge: Badge, gridSize: number): PIXI.Graphics {
  const [{ color, outline }, radius] = [BADGES[badge], RADIUS * gridSize];
  const graphics = token.addChild(new PIXI.Graphics());
  graphics.eventMode = "none";
  const [x, y] = [token.w - radius, radius];
  const points = outline.map((tenths, index) => (index % 2 === 0 ? x : y) + (tenths * radius) / 10);
  graphics.lineStyle(2, 0xffffff, 1).beginFill(color, 1).drawCircle(x, y, radius).endFill();
  graphics.lineStyle(0).beginFill(0xffffff, 1).drawPolygon(points).endFill();
  return graphics;
}

function drawAll(): void {
  for (const graphics of drawn.values()) if (!graphics.destroyed) graphics.destroy();
  drawn.clear();
  const { scene, ready } = canvas;
  if (!ready || !scene) return;
  for (const { turns, turn } of runningFights()) {
    for (const [seat, combatant] of turns.entries()) {
      const badge = badgeOf(combatant, seat <= (turn ?? -1));
      const token = badge && combatant.token?.object;
      if (token && !drawn.has(token) && knowledgeOf(whoFights(combatant)).presence)
        drawn.set(token, draw(token, badge, scene.grid.size));
    }
  }
}

/** Shows on the map who has yielded, has fled or is defending. */
export function showBadges(): void {
  const redraw = foundry.utils.debounce(() => optional("map", drawAll), 0);
  const hooks = [
    "canvasReady",
    "drawToken",
    "updateCombat",
    "deleteCombat",
    "updateCombatant",
    "deleteCombatant",
  ] as const;
  for (const hook of hooks) Hooks.on(hook, () => redraw());
  Hooks.on("updateToken", (_token, changes) => {
    if (["hidden", "disposition", "width"].some((field) => field in changes)) redraw();
  });
  onActorChange((actor) => {
    if (drawn.size > 0 || asCreature(actor)?.system.creature.state.timers.some(isDefending)) redraw();
  });
}
