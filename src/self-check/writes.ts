import { addingEffect, iconIsShown } from "../compat.ts";
import { isIcon, wake } from "../data/statuses.ts";
import { SYSTEM_ID } from "../data/system.ts";
import { storedOn } from "../world/figures.ts";
import { isOwnWrite, signed } from "../writer/election.ts";
import { tab } from "../writer/tab.ts";
import { type Check, check } from "./check.ts";
import { expect, expectSoon, heard, made, Skipped, valueAt } from "./expect.ts";
import { HIT_POINTS, NAME, type Placed } from "./stage.ts";

/** One of the options that reach the hook when an actor loses a hit point. */
async function optionOnHarm({ actor }: Placed, name: string, options: object): Promise<unknown> {
  const setTo = (value: number): Promise<unknown> => actor.update({ system: { hp: { value } } }, { ...options });
  const calls = await heard("updateActor", () => setTo(HIT_POINTS - 1));
  await setTo(HIT_POINTS);
  return valueAt(calls.find(([updated]) => updated === actor)?.[2], name);
}

/** What the system takes for granted when it writes. */
export const WRITES: Check[] = [
  check("An update's options reach the hook, for world actors and unlinked ones", async ({ hero, foe }) => {
    for (const each of [hero, foe]) expect(await optionOnHarm(each, "selfCheck", { selfCheck: 1 }), 1);
  }),
  check("A data model can amend an update before it is sent", async ({ hero, foe }) => {
    for (const { actor } of [hero, foe]) {
      await actor.update({ system: { hp: { value: HIT_POINTS - 10, nl: 10 } } });
      await actor.update({ system: { hp: { value: HIT_POINTS } } });
      expect(actor.system._source.hp.nl, 0);
    }
  }),
  check("An unlinked token keeps an update and an effect that are sent together", async ({ foe: { actor, token } }) => {
    const _id = foundry.utils.randomID();
    await Promise.all([
      actor.createEmbeddedDocuments("ActiveEffect", [{ _id, name: NAME }], { keepId: true }),
      actor.update({ system: { initiative: 2 } }, { diff: false }),
    ]);
    const kept = [actor.effects.has(_id), actor.system._source.initiative, storedOn(token, "system.initiative")];
    await actor.effects.get(_id)?.delete();
    expect([token.actor === actor, kept], [true, [true, 2, 2]]);
  }),
  check("An unlinked token's item can change along with its actor, as gear does", async ({ foe: { actor, token } }) => {
    const _id = made(actor.items.contents[0]).id ?? "";
    await Promise.all([
      actor.updateEmbeddedDocuments("Item", [{ _id, system: { description: NAME } }]),
      actor.update({ system: { initiative: 5 } }, { diff: false }),
    ]);
    const isChanged = [actor, token.baseActor].map(
      (each) => valueAt(each?.items.get(_id), "system.description") === NAME,
    );
    expect([isChanged, actor.system._source.initiative], [[true, false], 5]);
  }),
  check("With diff: false, an update that changes nothing is still sent and stored", async (stage) => {
    const { actor, token } = stage.foe;
    // A second click on Apply repeats the first one's update, and a stamp may repeat what a token inherits.
    const message = await stage.whisper(NAME);
    const calls = await heard("updateChatMessage", () => message.update({ content: NAME }, { diff: false }));
    const { toHit } = actor.system._source;
    await actor.update({ system: { toHit } }, { diff: false });
    expect([calls.filter(([each]) => each === message).length, storedOn(token, "system.toHit")], [1, toHit]);
  }),

  check("A change to an unlinked token leaves its base actor alone", async ({ foe: { actor, token } }) => {
    await actor.update({ system: { initiative: 3 } });
    expect(valueAt(token.baseActor, "system.initiative"), 0);
  }),
  check("A token's change is announced before it is made, and after", async ({ foe: { token } }) => {
    const seen: boolean[] = [];
    const hook = Hooks.on("preUpdateToken", (changing) => void seen.push(changing.hidden));
    const calls = await heard("updateToken", () => token.update({ hidden: true })).finally(() =>
      Hooks.off("preUpdateToken", hook),
    );
    await token.update({ hidden: false });
    expect([seen[0], calls[0]?.[0] === token], [false, true]);
  }),
  check("A token that is copied to another scene takes its own data along", async (stage) => {
    const { actor, token } = stage.foe;
    await actor.update({ system: { initiative: 4 } });
    const scene = await stage.addScene(CONST.GRID_TYPES.SQUARE);
    const [copy] = await scene.createEmbeddedDocuments("Token", [token.toObject()]);
    expect([valueAt(copy?.actor, "system.initiative"), copy?.actor?.uuid === actor.uuid], [4, false]);
  }),
  check("A document says who changed it last, and whether it was ever changed", async ({ hero: { actor }, foe }) => {
    await actor.update({ system: { initiative: 3 } });
    const { createdTime, modifiedTime } = made(foe.token.baseActor)._stats;
    expect([actor._stats.lastModifiedBy, modifiedTime], [game.user.id, createdTime]);
  }),
  check("A GM can become the author of another user's message", async (stage) => {
    const other = game.users.find(({ isSelf }) => !isSelf);
    if (!other) throw new Skipped("the world has no other user");
    const message = await stage.whisper(NAME, other.id);
    const first = message.author?.id;
    await message.update({ author: game.user.id });
    expect([first, message.author?.id], [other.id, game.user.id]);
  }),
  check(
    "A token bar can take hit points below 0, and the knockout's icon shows and goes",
    async ({ foe: { actor } }) => {
      const icons = async (): Promise<boolean[]> => {
        await tab.drained;
        return actor.effects.filter(isIcon).map(iconIsShown);
      };
      await actor.modifyTokenAttribute("hp", -HIT_POINTS - 1, true, true);
      const down = [actor.system.hp.value, await icons(), actor.statuses.has("unconscious")];
      await actor.modifyTokenAttribute("hp", HIT_POINTS, false, true);
      expect([down, await icons()], [[-1, [true], true], []]);
    },
  ),
  check("An Active Effect reaches the rules, and is not stored", async ({ hero: { actor } }) => {
    const data = { name: NAME, ...addingEffect("system.bonuses.psc", 7) };
    const effect = made(await ActiveEffect.implementation.create(data, { parent: actor }));
    const seen = [actor.system.creature.traits.bonuses.psc, actor.system._source.bonuses.psc];
    await effect.delete();
    expect(seen, [7, 0]);
  }),
  check("The sleep status can be toggled and read", async ({ hero: { actor } }) => {
    await actor.toggleStatusEffect("sleep");
    const { asleep } = actor.system.creature.state;
    await actor.toggleStatusEffect("sleep");
    expect([asleep, actor.system.creature.state.asleep], [true, false]);
  }),
  check("Typed damage wakes a sleeper, linked or not", async ({ hero, foe }) => {
    for (const { actor } of [hero, foe]) {
      await actor.toggleStatusEffect("sleep", { active: true });
      await actor.update({ system: { hp: { value: HIT_POINTS - 1 } } });
      await expectSoon(() => actor.system.creature.state.asleep, false).finally(async () => {
        await wake(actor);
        await actor.update({ system: { hp: { value: HIT_POINTS } } });
      });
    }
  }),
  check(
    "Deleting a whole collection, as clearing the chat does, announces each document",
    async ({ hero: { actor } }) => {
      await actor.createEmbeddedDocuments("ActiveEffect", [{ name: NAME }, { name: NAME }]);
      const { size } = actor.effects;
      const clear = (): Promise<unknown> => actor.deleteEmbeddedDocuments("ActiveEffect", [], { deleteAll: true });
      const calls = await heard("deleteActiveEffect", clear);
      expect(calls.filter(([effect]) => valueAt(effect, "parent") === actor).length, size);
    },
  ),
  check("Data that is imported over an actor arrives without its stamp", async (stage) => {
    const actor = await stage.addActor("character");
    const stamp = { actor: actor.uuid, commit: 7 };
    await actor.importFromJSON(
      JSON.stringify(foundry.utils.mergeObject(actor.toObject(), { system: { initiative: 4, stamp } })),
    );
    expect([valueAt(actor, "system.initiative"), valueAt(actor, "system.stamp.commit")], [4, 0]);
  }),
  check("A message's deletion says which tab asked for it", async () => {
    const message = made(await ChatMessage.implementation.create({ content: NAME, whisper: [game.user.id] }));
    const calls = await heard("deleteChatMessage", () => message.delete(signed()));
    expect(calls.filter(([each, options]) => each === message && isOwnWrite(options ?? {})).length, 1);
  }),
  check("A change to a table's results is announced", async (stage) => {
    const table = stage.keep(await RollTable.implementation.create({ name: NAME }));
    const add = (): Promise<unknown> => table.createEmbeddedDocuments("TableResult", [{ name: NAME, range: [1, 1] }]);
    expect((await heard("createTableResult", add)).length, 1);
  }),
  check("A hook can refuse a change to a world setting", async () => {
    const greeted = game.settings.get(SYSTEM_ID, "greeted");
    const refuse = ({ key }: Setting.Implementation): boolean => key !== `${SYSTEM_ID}.greeted`;
    const hooks = ["preCreateSetting", "preUpdateSetting"] as const;
    for (const hook of hooks) Hooks.on(hook, refuse);
    await game.settings
      .set(SYSTEM_ID, "greeted", !greeted)
      .finally(() => hooks.forEach((hook) => Hooks.off(hook, refuse)));
    const after = game.settings.get(SYSTEM_ID, "greeted");
    if (after !== greeted) await game.settings.set(SYSTEM_ID, "greeted", greeted);
    expect(after, greeted);
  }),
];
