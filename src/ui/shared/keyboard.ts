import { watchDrags } from "./patch.ts";
import { controlOf, watchTyping } from "./typing.ts";

/** Controls that have no use for the focus once a pointer has pressed them. */
const PRESSED = 'button, a, summary, [tabindex], input:is([type="checkbox"], [type="radio"], [type="file"])';

function onKey(event: KeyboardEvent): void {
  const control = controlOf(event);
  if (control.isContentEditable) return;
  const isPressKey = (event.key === "Enter" || event.key === " ") && !event.shiftKey;
  const presses = isPressKey && control.matches('button, summary, [role="button"]');
  // Foundry would take Tab to cycle through tokens, and Space to pause the game.
  if (presses || event.key === "Tab") event.stopPropagation();
  if (event.repeat && event.key === "Enter" && !control.matches("textarea")) event.preventDefault();
  if (!presses || !control.matches('[role="button"]')) return;
  event.preventDefault();
  if (!event.repeat) control.click();
}

/** Foundry's keys are off while a control has the focus, and Space would press it again (foundryvtt#7270). */
function releaseAfterPointer(root: HTMLElement): void {
  let byPointer = false;
  const release = (selector: string) => (): void => {
    const focused = root.ownerDocument.activeElement;
    if (byPointer && root.contains(focused) && focused?.matches(selector)) (focused as HTMLElement).blur();
  };
  root.addEventListener("pointerdown", () => (byPointer = true), true);
  root.addEventListener("keydown", () => (byPointer = false), true);
  for (const type of ["click", "dragend"]) root.addEventListener(type, release(PRESSED), true);
  root.addEventListener("change", release("select"));
}

/** Call it once on the element that holds some of the system's controls. It serves those that are drawn later, too. */
export function addKeyboardSupport(root: HTMLElement): void {
  root.addEventListener("keydown", onKey);
  releaseAfterPointer(root);
  watchTyping(root);
  watchDrags(root);
  root.addEventListener("focusin", (event) => {
    const sum = controlOf(event).closest<HTMLElement>(".psi-sum");
    if (sum) game.tooltip.activate(sum, { text: sum.dataset["tooltipText"] ?? "" });
  });
  root.addEventListener("focusout", (event) => {
    if (controlOf(event).closest(".psi-sum")) game.tooltip.deactivate();
  });
}

/** The second click of a double click is not a second act. */
export const isRepeatClick = (event: MouseEvent): boolean => event.detail > 1;
