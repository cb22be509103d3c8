/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/**
 * Lets the arrow keys go round the buttons of a group.
 * @param {KeyboardEvent} event
 */
export function followArrows(event) {
  const target = /** @type {HTMLButtonElement} */ (event.target);
  const buttons = [...(target.closest("[role=group]")?.querySelectorAll("button") ?? [])];
  if (!buttons.length || !(event.key in STEPS)) return;
  event.preventDefault();
  buttons.at((buttons.indexOf(target) + STEPS[event.key]) % buttons.length)?.focus();
}
