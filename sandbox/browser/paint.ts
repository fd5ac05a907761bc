const painted = new WeakMap<Element, string>();

/** Leaves an element alone when its markup has not changed, so that focus and drags survive. */
export function paint(element: Element, html: string): void {
  if (painted.get(element) === html) return;
  painted.set(element, html);
  element.innerHTML = html;
}

/** Sets only the attributes that differ, since setting any makes the browser lay the element out and paint it again. */
export function setAttributes(element: Element, attributes: Record<string, string>): void {
  for (const [name, value] of Object.entries(attributes))
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}
