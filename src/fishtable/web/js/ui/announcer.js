import { find, h } from "../lib/dom.js";

const KEPT = 40;

/**
 * Has a screen reader say `text`, after whatever it is saying.
 * @param {string} text
 */
export function announce(text) {
  if (!text) return;
  // Behind a modal dialog the page's own log is inert, and so silent.
  const logs = document.querySelectorAll("dialog[open] > [role=log]");
  const log = logs[logs.length - 1] ?? find(document, "#announcer");
  log.append(h("p", null, text));
  if (log.children.length > KEPT) log.firstElementChild?.remove();
}
