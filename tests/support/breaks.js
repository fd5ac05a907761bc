/* Ways to break the sandbox, one for each check of the self-check. A function is given the GM's globals and the world. */

import { clickWhenAiming } from "./self-check.js";

function throwing() {
  throw new Error("Broken on purpose.");
}

/** The object on whose prototype chain a member is defined, so that the system's own subclass stays in place. */
function holderOf(object, name) {
  let holder;
  for (let each = object; each; each = Object.getPrototypeOf(each)) if (Object.hasOwn(each, name)) holder = each;
  return holder;
}

/** Replaces one of Foundry's methods. The replacement is handed the original, and then the arguments. */
function wrap(object, name, replacement) {
  const holder = holderOf(object, name);
  const original = holder[name];
  holder[name] = function (...parameters) {
    return replacement.call(this, original.bind(this), ...parameters);
  };
}

const give = (object, name, value) => Object.defineProperty(object, name, { get: () => value, set() {} });

const silence = ({ Hooks }, hook) =>
  wrap(Hooks, "callAll", (call, name, ...rest) => name === hook || call(name, ...rest));

/** The server refuses the first write of this kind. */
const refused = (isMeant) => (_window, world) => world.store.failWhen(isMeant);

const dropChange =
  (documentName, field) =>
  ({ Hooks }) =>
    Hooks.on(`preUpdate${documentName}`, (_document, changes) => void delete changes[field]);

/** By words of the claim that must then fail. An object is one of the sandbox's own switches. */
export const BREAKS = {
  "can be made": refused(({ documentName }) => documentName === "Token"),
  "is removed": refused(({ action, documentName }) => action === "delete" && documentName === "Actor"),

  "elects this tab": ({ User }) =>
    wrap(User.prototype, "getFlag", function (get, ...path) {
      return this.documentName === "User" ? "another" : get(...path);
    }),
  "roll visibility": ({ game }) => game.settings.set("core", "rollMode", "loud"),
  "Every compendium": ({ game }) => (game.packs.get("psionic-combat.heroes").getDocuments = async () => []),
  "a wound for each face": ({ RollTable }) => wrap(RollTable.prototype, "getResultsForRoll", () => []),
  "lists its dice": ({ foundry }) => wrap(foundry.dice.terms.Die.prototype, "randomFace", () => 0),
  "has the statuses": ({ CONFIG }) => (CONFIG.statusEffects.find(({ id }) => id === "stun").id = "stunned"),
  "token defaults": ({ Hooks }) => Hooks.on("preCreateToken", (token) => void token.updateSource({ actorLink: true })),
  "belongs to its creator": ({ Hooks }) => Hooks.on("createActor", (actor) => give(actor, "ownership", {})),
  "a UUID of its own": ({ Actor }) =>
    Object.defineProperty(Actor.prototype, "uuid", {
      get() {
        return `Actor.${this.id}`;
      },
    }),
  "before it is made": (window) => silence(window, "updateToken"),
  "takes its own data along": ({ Hooks }) =>
    Hooks.on("preCreateToken", (token) => void token.updateSource({ "delta.system.initiative": 0 })),
  "is numbered": ({ TokenDocument }) => (TokenDocument.prototype.updateSource = () => ({})),
  "gives its edges": ({ Scene }) => wrap(Scene.prototype, "getDimensions", (get) => ({ ...get(), sceneX: undefined })),
  "elevation included": { rulerCountsElevation: false },
  "snapped to a hex grid": ({ TokenDocument }) =>
    wrap(TokenDocument.prototype, "getSnappedPosition", (snap) => ({ ...snap(), x: snap().x + 50 })),
  "the floor that is in view": ({ Actor }) =>
    wrap(Actor.prototype, "getTokenDocument", (get, data, options) => get({ ...data, elevation: 5 }, options)),
  "gives its outline": ({ RegionDocument }) => give(RegionDocument.prototype, "polygons", []),
  "a token's hexagon": ({ TokenDocument }) => wrap(TokenDocument.prototype, "getOccupiedGridSpaceOffsets", () => []),

  "options reach the hook": { customOptionsBroadcast: false },
  "amend an update": { preUpdateCanAmend: false },
  "sent together": ({ Hooks }) => Hooks.on("preUpdateActor", ({ isToken }) => !isToken),
  "as gear does": ({ Hooks }) => Hooks.on("preUpdateItem", () => false),
  "changes nothing is still sent": ({ ChatMessage }) =>
    wrap(ChatMessage.prototype, "update", (update, changes) => update(changes)),
  "its base actor alone": ({ Actor }) =>
    wrap(Actor.prototype, "update", function (update, ...given) {
      return this.isToken ? this.token.baseActor.update(...given) : update(...given);
    }),
  "who changed it last": ({ Hooks }) => Hooks.on("createActor", (actor) => give(actor, "_stats", {})),
  "become the author": dropChange("ChatMessage", "author"),
  "the knockout's icon": { keepIdHonoured: false },
  "reaches the rules": ({ Actor }) => wrap(Actor.prototype, "applyActiveEffects", () => {}),
  "wakes a sleeper": { customOptionsBroadcast: false },
  "The sleep status": ({ Actor }) => wrap(Actor.prototype, "toggleStatusEffect", async () => {}),
  "a whole collection": (window) => silence(window, "deleteActiveEffect"),
  "imported over": ({ Actor }) => wrap(Actor.prototype, "importFromJSON", async () => {}),
  "a table's results": (window) => silence(window, "createTableResult"),
  "refuse a change": ({ Hooks }) =>
    wrap(Hooks, "call", (call, name, ...rest) => call(name, ...rest) || name.endsWith("Setting")),

  "judged before": ({ Roll }) => wrap(Roll, "validate", () => false),
  "an older format": ({ CONFIG }) => (CONFIG.Item.dataModels.wound.migrateData = (source) => source),
  "be given gear": { keepIdHonoured: false },
  "leave its effects out": ({ Actor }) => wrap(Actor.prototype, "clone", (clone) => clone()),
  "a packed list": { keepIdHonoured: false },
  "opens at that page": { keepIdHonoured: false },

  "applied, drawn and undone": ({ ChatMessage, document }) =>
    wrap(ChatMessage.prototype, "renderHTML", async () => document.createElement("li")),
  "A fight starts": ({ Combat }) =>
    wrap(Combat.prototype, "_sortCombatants", (_sort, a, b) => a.initiative - b.initiative),
  "adds to the update": dropChange("Combat", "flags"),
  "its badge is drawn for": ({ foundry }) => give(foundry.canvas.placeables.Token.prototype, "w", 1),
  "leaves the turn": ({ Combat }) => (Combat.prototype.beforeChildrenChange = () => {}),
  "as Delay needs": ({ Combat }) => {
    const { beforeChildrenChange: keepTurn } = Combat.prototype;
    Combat.prototype.beforeChildrenChange = function (action, data, options) {
      delete options.combatTurn;
      keepTurn.call(this, action, data, options);
    };
  },
  "can cancel it": ({ Combatant }) =>
    wrap(Combatant.prototype, "delete", function (remove) {
      delete this._preDelete;
      return remove();
    }),
  "Roll All": ({ Combat }) =>
    wrap(Combat.prototype, "rollAll", async function () {
      for (const { id } of this.combatants) await this.rollInitiative(id);
    }),
  "status of the dead": ({ Combatant }) => give(Combatant.prototype, "isDefeated", false),
  "moves the clock": { combatAdvancesTime: false },

  "A player's attack": (_window, { alice }) => wrap(alice.window.ChatMessage, "create", async () => {}),
  "end their turn": (_window, { alice }) =>
    alice.window.Hooks.on("preUpdateCombat", (_combat, _changes, options) => void delete options.direction),
  "player's End Turn": refused(
    ({ user, documentName, data }) => user === "alice" && documentName === "Combat" && "round" in data[0],
  ),
  "as a possessor does": refused(({ user, documentName }) => user === "alice" && documentName === "Combat"),
  "A player's tracker": (_window, { alice }) => (alice.window.Combatant.prototype.reset = () => {}),
  "cannot mark": (_window, { alice }) =>
    (alice.window.CONFIG.Combatant.documentClass.prototype._preUpdate = async () => {}),

  "The sheets draw": ({ foundry }) => (foundry.applications.sheets.ItemSheetV2.prototype._onRender = throwing),
  "The sidebar has": ({ ui }) => ui.chat.element.querySelector(".chat-scroll").classList.remove("chat-scroll"),
  "their pop-outs": ({ ui }) => wrap(ui.chat, "renderPopout", async () => ({ close() {} })),
  "Buttons in text": ({ CONFIG }) => CONFIG.TextEditor.enrichers.forEach((enricher) => delete enricher.onRender),
  "before the log redraws": (window) => silence(window, "updateChatMessage"),
  "The settings window": ({ foundry }) =>
    wrap(foundry.applications.instances, "get", (get, id) => (id === "settings-config" ? undefined : get(id))),
  "read at once": ({ game }) =>
    wrap(game.settings, "set", (set, ...given) => Promise.resolve().then(() => set(...given))),
  "closing of a window": (window) => silence(window, "closeApplicationV2"),
  "A drop on the hotbar": ({ document }) => (document.getElementById("hotbar").innerHTML = '<i data-slot="1"></i>'),
  "A roll's menu": ({ ui }) =>
    ui.chat.element.addEventListener("contextmenu", (event) => event.stopPropagation(), true),
  "Dice So Nice": (_window, { gm }) => void gm.installDice3d().hold(),
  "A second tab": async (_window, { table }) => {
    const { window } = await table.connect("gm");
    window.Hooks.on("psionic-combat.preApply", () => false);
  },
  "A real click": ({ canvas }, { gm }) => {
    clickWhenAiming(gm);
    canvas.stage.on("pointerdown", () => canvas.tokens.releaseAll());
  },
  "its token's new name": ({ Hooks }) => Hooks.on("createCombatant", (combatant) => give(combatant, "name", "Same")),
  "The hotbar says": ({ ui }) => give(ui.hotbar, "locked", undefined),

  "selected and targeted": ({ foundry }) => wrap(foundry.canvas.placeables.Token.prototype, "setTarget", () => {}),
  "once its map is drawn": ({ Scene, setTimeout }) =>
    wrap(Scene.prototype, "view", async (view, options) => void setTimeout(() => view(options))),
  "can be centred": ({ canvas }) => (canvas.pan = () => {}),
  "its NL part": ({ foundry }) =>
    wrap(foundry.canvas.placeables.Token.prototype, "_drawBar", (_draw, _number, bar) => bar.position.set(0, 80)),
  "A drawing fades": ({ foundry }) => wrap(foundry.canvas.animation.CanvasAnimation, "animate", async () => true),
  "Aiming a cone": ({ canvas }) => give(canvas.tokens, "interactiveChildren", true),
  "collision test": ({ CONFIG }) =>
    wrap(CONFIG.Canvas.polygonBackends.sight, "testCollision", (test, from, to, options) => test(to, from, options)),
  "round a wall": ({ TokenDocument }) => wrap(TokenDocument.prototype, "update", (update, changes) => update(changes)),
  "a region stops": ({ TokenDocument }) => wrap(TokenDocument.prototype, "stopMovement", throwing),
  "above the hotbar": ({ document }) => (document.getElementById("ui-bottom").id = "ui-lower"),
  "banner and rows": ({ foundry }) =>
    wrap(foundry.applications.sidebar.tabs.CombatTracker.prototype, "_prepareTrackerContext", async () => {}),

  "keys are registered": ({ game }) =>
    (game.keybindings.actions.get("psionic-combat.attack1").editable[0].modifiers = []),
  "one of Foundry's": ({ game }) =>
    game.keybindings.actions.set("core.new", {
      editable: [{ key: "KeyX" }],
      uneditable: [],
      reservedModifiers: ["Shift"],
    }),
  "A key that is pressed": ({ game }) => give(game.keyboard, "hasFocus", true),
  "dragged from a sheet": ({ foundry }) =>
    wrap(foundry.applications.sheets.ActorSheetV2.prototype, "_canDragStart", () => false),
  "announced before its token": ({ document, canvas, fromUuid, Hooks }) => {
    document.body.insertAdjacentHTML("beforeend", '<div id="board"></div>');
    document.getElementById("board").addEventListener("drop", async ({ dataTransfer }) => {
      const data = { ...JSON.parse(dataTransfer.getData("text/plain")), x: 550, y: 550 };
      const token = await (await fromUuid(data.uuid)).getTokenDocument({ x: 500, y: 500 });
      await canvas.scene.createEmbeddedDocuments("Token", [token.toObject()]);
      Hooks.call("dropCanvasData", canvas, data);
    });
  },
  "dropped on a sheet": ({ foundry }) =>
    wrap(foundry.applications.sheets.ActorSheetV2.prototype, "_canDragDrop", () => false),
  "what was typed": ({ foundry }) => wrap(foundry.applications.api.DialogV2, "input", async () => "ok"),
  "answered by Yes": ({ foundry }) =>
    wrap(foundry.applications.api.DialogV2, "confirm", async (confirm, options) => (await confirm(options)) ?? true),

  "workers start": (window) => (Object.assign(window, { Worker: undefined }).console.warn = () => {}),
  "the system's words": ({ game }) => wrap(game.i18n, "getListFormatter", () => ({ format: () => "" })),
  "which tab asked": { customOptionsBroadcast: false },
  "advance the world's time": (window) => silence(window, "updateWorldTime"),
  "can rename": (_window, { alice }) => dropChange("Actor", "prototypeToken")(alice.window),
  "its compendium's journal": ({ CONFIG }) => CONFIG.TextEditor.enrichers.splice(0),
  "An imported opponent": ({ game }) =>
    wrap(game.actors, "fromCompendium", (copy, actor) => ({ ...copy(actor), _stats: {} })),
  "replaced whole": ({ Hooks }) => Hooks.on("preUpdateActor", (_actor, { system }) => system?.unmade !== null),
  "A copy of an actor": ({ CONFIG }) => (CONFIG.Item.documentClass.prototype._preCreate = async () => {}),
  "Every step": ({ document }) => (document.getElementById("actors").id = "people"),
  "A tour shows": ({ foundry }) => wrap(foundry.nue.Tour.prototype, "_getTargetElement", () => null),
  "No feature has failed": async ({ game }, world) => {
    const ilse = await world.add("Ilse");
    game.scenes.active.walls[Symbol.iterator] = throwing;
    game.system.api.minds(ilse.uuid);
    await world.settle().catch(() => {});
    await ilse.token().baseActor.delete();
  },
};
