/** @import { Props } from "../lib/dom.js" */
import { icon } from "../cards/icons.js";
import { h } from "../lib/dom.js";

/** @typedef {Parameters<typeof icon>[0]} IconName */

/**
 * A round button that shows only its icon.
 * @param {IconName} name
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Props} [props]
 */
export function iconButton(name, label, onclick, props) {
  const named = { type: "button", key: name, "aria-label": label, title: label };
  return h("button.btn.round", { ...named, onclick, ...props }, icon(name));
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Props} [props]
 */
export function button(name, label, onclick, props) {
  return h("button.btn", { type: "button", key: name, onclick, ...props }, icon(name), label);
}
