import {
  candidatesFor,
  favorableTo,
  giveOrders,
  NO_FIGHT_ORDERS,
  type OrderChange,
  trackerForOrders,
  withoutSelfProtection,
} from "../../actions/autoplay/give-orders.ts";
import { listOf, say } from "../../data/system.ts";
import { requireGm } from "../../world/control.ts";
import { type FightOrders, type Tracker, Trackers } from "../../world/fights.ts";
import { distinctFigures, type Figure, idOf, selectedFigures } from "../../world/figures.ts";
import { withNamesakesNumbered } from "../../world/friends.ts";
import { shownName } from "../../world/targeting.ts";
import { askFor } from "./form.ts";

/** The value of a list whose creatures have different orders. */
const MIXED = "mixed";

/** All the selected creatures if this is one of them, and otherwise this one alone. */
function groupOf(figure: Figure): Figure[] {
  const selected = distinctFigures(selectedFigures());
  return selected.some(({ actor }) => idOf(actor) === idOf(figure.actor)) ? selected : [figure];
}

const favorsOf = ({ actor }: Figure): readonly string[] => actor.system.creature.traits.orders.favors;

const ordersOf = (tracker: Tracker, { actor }: Figure): FightOrders =>
  tracker.fighters.get(idOf(actor))?.orders ?? NO_FIGHT_ORDERS;

const boxFor = (values: boolean[]): object => ({ checked: values.every(Boolean), mixed: new Set(values).size > 1 });

/** Offers those whom the whole group can be told to attack or protect. Namesakes are numbered in the tracker's order. */
function listFor(tracker: Tracker, group: Figure[], order: "attack" | "protect"): object {
  const allowed = group.map((figure) => {
    const ids = candidatesFor(tracker, figure, order).map(({ actor }) => idOf(actor));
    return order === "protect" && group.length > 1 ? [...ids, idOf(figure.actor)] : ids;
  });
  const offered = [...tracker.fighters].filter(([id]) => allowed.every((ids) => ids.includes(id)));
  const options = withNamesakesNumbered(offered.map(([value, fighter]) => ({ value, label: shownName(fighter) })));
  const [shared, another] = new Set(group.map((figure) => ordersOf(tracker, figure)[order]));
  return {
    name: order,
    label: say(`Dialog.orders.${order}`),
    chosen: another === undefined ? shared : MIXED,
    options: [
      { value: "", label: say("Dialog.orders.nobody") },
      ...(another === undefined ? [] : [{ value: MIXED, label: say("Dialog.orders.mixed") }]),
      ...options,
    ],
  };
}

function favorsFor(group: Figure[]): object[] {
  const modes = new Map(group.flatMap(({ actor }) => favorableTo(actor)).map((mode) => [mode.key, mode]));
  return [...modes].map(([key, { name }]) => {
    const holders = group.filter(({ actor }) => favorableTo(actor).some((mode) => mode.key === key));
    return { key, name, ...boxFor(holders.map((figure) => favorsOf(figure).includes(key))) };
  });
}

/** Markup cannot say that a box is indeterminate, so it is set here. */
function prepare(form: HTMLFormElement): void {
  const boxes = form.querySelectorAll<HTMLInputElement>("[type=checkbox]");
  for (const box of boxes) box.indeterminate = box.hasAttribute("data-mixed");
  form.querySelector(".psi-clear-orders")?.addEventListener("click", () => {
    for (const box of boxes) Object.assign(box, { checked: false, indeterminate: false });
    for (const list of form.querySelectorAll("select")) list.value = "";
  });
}

function fightOrdersIn(form: HTMLFormElement): Partial<FightOrders> {
  const given: Partial<FightOrders> = {};
  const hold = form.querySelector<HTMLInputElement>("[name=hold]");
  if (hold && !hold.indeterminate) given.hold = hold.checked;
  for (const order of ["attack", "protect"] as const) {
    const value = form.querySelector<HTMLSelectElement>(`[name=${order}]`)?.value ?? MIXED;
    if (value !== MIXED) given[order] = value;
  }
  return given;
}

function favorsIn(form: HTMLFormElement, figure: Figure): string[] {
  const boxes = [...form.querySelectorAll<HTMLInputElement>(".psi-ticks input")];
  const isFavored = ({ indeterminate, checked, value }: HTMLInputElement): boolean =>
    indeterminate ? favorsOf(figure).includes(value) : checked;
  return boxes.filter(isFavored).map(({ value }) => value);
}

/**
 * Asks the GM for the orders of a creature, or of all that are selected with it. Where they differ, and the GM leaves
 * the field alone, each keeps its own.
 * @param combat The id of the fight in view.
 */
export async function askForOrders(figure: Figure, combat = ""): Promise<unknown> {
  requireGm();
  const group = groupOf(figure);
  const tracker = trackerForOrders(new Trackers(), figure.actor, combat);
  const fighting = group.filter(({ actor }) => tracker?.fighters.has(idOf(actor)));
  const context = {
    names: listOf(group.map(shownName)),
    fight: tracker && {
      hold: boxFor(fighting.map((each) => ordersOf(tracker, each).hold)),
      lists: [listFor(tracker, fighting, "attack"), listFor(tracker, fighting, "protect")],
    },
    favors: favorsFor(group),
  };
  const opened: { form?: HTMLFormElement } = {};
  const watch = (form: HTMLFormElement): void => {
    if (!opened.form) prepare(form);
    opened.form = form;
  };
  const answer = await askFor({ name: "orders", context, watch });
  const { form } = opened;
  if (!answer || !form) return null;
  const changes = group.map((each): OrderChange => ({
    figure: each,
    favors: favorsIn(form, each),
    ...(fighting.includes(each) && fightOrdersIn(form)),
  }));
  return giveOrders(withoutSelfProtection(changes), tracker?.id);
}
