// Finds the page's elements, and handles its buttons and keys.

/**
 * @template {Element} T
 * @param {ParentNode} parent @param {string} selector @param {new () => T} type
 */
export function find(parent, selector, type) {
  const found = parent.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`the page has no ${selector}`);
  return found;
}

/** @param {string} id */
export function element(id) {
  return find(document, `#${id}`, HTMLElement);
}

/** A button that is `disabled` would lose the keyboard's focus. @param {string} id @param {boolean} enabled */
export function enable(id, enabled) {
  element(id).setAttribute("aria-disabled", String(!enabled));
}

/** @param {Record<string, () => unknown>} actions by the id of their button */
export function onClicks(actions) {
  for (const [id, action] of Object.entries(actions)) {
    const button = element(id);
    button.addEventListener("click", (event) => {
      if (button.getAttribute("aria-disabled") !== "true") action();
      // After a click with the mouse, Space should play rather than press that button again.
      if (event.detail > 0) button.blur();
    });
  }
}

/**
 * A key that the focused control uses is left to that control.
 * @param {Record<string, (shift: boolean) => unknown>} actions by key, such as "z" or "ctrl+z", in lower case
 */
export function onKeys(actions) {
  document.addEventListener("keydown", (event) => {
    const action = actions[`${event.ctrlKey || event.metaKey ? "ctrl+" : ""}${event.key.toLowerCase()}`];
    const typed = `input:not(#scrub, [type=checkbox])${event.ctrlKey || event.metaKey ? "" : ", select:not(#speed)"}`;
    const isTaken =
      event.target instanceof Element &&
      event.target.matches(event.key === " " ? `${typed}, button, summary, [type=checkbox]` : typed);
    if (!action || isTaken || event.altKey || event.defaultPrevented) return;
    event.preventDefault();
    action(event.shiftKey);
  });
}
