/*
 * Keeps what a user has put in a field when its window is redrawn. The field changes only if its template gives a new
 * value, and never while it is being typed in or saved.
 */

/** The attributes that `mergeField` looks after, and a patch must leave alone. */
export const FIELD_STATE = ["value", "checked", "selected", "data-typing", "data-saving"];

/** The control that an event came from. Not `instanceof`, which fails in a window that Foundry 14 has detached. */
export const controlOf = (event: Event): HTMLInputElement => event.target as HTMLInputElement;

const isTag = <Tag extends keyof HTMLElementTagNameMap>(node: Node, tag: Tag): node is HTMLElementTagNameMap[Tag] =>
  node.nodeName.toLowerCase() === tag;

const isBusy = (field: Element): boolean => field.hasAttribute("data-typing") || field.hasAttribute("data-saving");

const defaultOf = (select: HTMLSelectElement): string | undefined =>
  (select.querySelector<HTMLOptionElement>("option[selected]") ?? select.options[0])?.value;

/** Shows the template's value. In a focused field it is selected, so that the next key replaces it. */
function showDefault(field: Element): void {
  if (isBusy(field)) return;
  if (isTag(field, "select")) field.value = defaultOf(field) ?? "";
  else if (isTag(field, "input") && /checkbox|radio/.test(field.type)) field.checked = field.hasAttribute("checked");
  else if ((isTag(field, "input") || isTag(field, "textarea")) && field.value !== field.defaultValue) {
    field.value = field.defaultValue;
    if (field.ownerDocument.activeElement === field) field.select();
  }
}

/** Gives a field that is on show what its template now says. */
export function mergeField(old: Node, next: Node): void {
  if (isTag(old, "option") && isTag(next, "option")) old.toggleAttribute("selected", next.hasAttribute("selected"));
  else if (isTag(old, "select") && isTag(next, "select")) {
    const stays = isBusy(old) || defaultOf(old) === defaultOf(next);
    const isOffered = [...next.options].some(({ value }) => value === old.value);
    next.value = stays && isOffered ? old.value : (defaultOf(next) ?? "");
  } else if ((isTag(old, "input") && isTag(next, "input")) || (isTag(old, "textarea") && isTag(next, "textarea"))) {
    const checked = next.hasAttribute("checked");
    if (old.defaultValue === next.defaultValue && old.hasAttribute("checked") === checked) return;
    const before = old.value;
    if (old.defaultValue !== next.defaultValue) old.defaultValue = next.defaultValue;
    old.toggleAttribute("checked", checked);
    // A field that has never been typed in follows its default by itself, and loses its selection.
    if (old.value !== before && old.ownerDocument.activeElement === old) old.select();
    showDefault(old);
  }
}

/** A list can take its choice only once its options have been patched. */
export function settleSelect(old: Node, next: Node): void {
  if (isTag(old, "select") && isTag(next, "select") && old.value !== next.value) old.value = next.value;
}

/** Text that was refused and is still in its field. The browser sees no change in it, but the reason may have gone. */
const isRefusedText = (field: HTMLInputElement): boolean =>
  field.hasAttribute("aria-invalid") && field.value === field.defaultValue;

const announceChange = (field: Element): boolean => field.dispatchEvent(new Event("change", { bubbles: true }));

/** Marks a field from its first key until its change. */
export function watchTyping(root: HTMLElement): void {
  const mark = (event: Event): void => {
    if (controlOf(event).matches("input, textarea"))
      controlOf(event).toggleAttribute("data-typing", event.type === "input");
  };
  root.addEventListener("input", mark, true);
  root.addEventListener("change", mark, true);
  root.addEventListener("focusout", (event) => {
    const field = controlOf(event);
    // A field stays the active element when the user only looks at another program, and its entry is not finished.
    if (!field.hasAttribute("data-typing") || field.ownerDocument.activeElement === field) return;
    field.removeAttribute("data-typing");
    // The browser sees no change in a value that is typed again, though another user may have changed it meanwhile.
    if (field.value !== field.defaultValue || isRefusedText(field)) announceChange(field);
  });
  root.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && isRefusedText(controlOf(event))) announceChange(controlOf(event));
  });
}

/** Keeps an entry on show while it is saved. Then the field shows what was stored, which a limit may have changed. */
export async function whileSaving(field: HTMLElement, saveAndRedraw: () => Promise<unknown>): Promise<void> {
  const count = (step: number): void => {
    const saves = Number(field.dataset["saving"] ?? 0) + step;
    if (saves > 0) field.dataset["saving"] = String(saves);
    else field.removeAttribute("data-saving");
  };
  count(1);
  try {
    await saveAndRedraw();
  } finally {
    count(-1);
    showDefault(field);
  }
}
