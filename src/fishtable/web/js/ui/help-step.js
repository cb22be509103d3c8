/** @import { Child } from "../lib/dom.js" */
import { h } from "../lib/dom.js";

/**
 * One idea of a game's rules: a picture beside a few words.
 * @param {{picture: Child, title: string, text: Child}} step
 */
export function helpStep({ picture, title, text }) {
  return h(
    "section.help-step",
    null,
    h("div.help-picture", { "aria-hidden": true }, picture),
    h("div", null, h("h3", null, title), h("p", null, text)),
  );
}
