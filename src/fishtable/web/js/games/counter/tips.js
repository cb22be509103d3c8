// Each kind of card is explained on this device once, when it first turns up.

import { cardWords } from "../../cards/sushi-words.js";
import { prefs } from "../../lib/device.js";
import { h } from "../../lib/dom.js";
import { prompt } from "./counter.js";

/** @type {(game: string) => string[]} */
const learnt = (game) => prefs.get(`learnt:${game}`, []);

/**
 * @param {string} card
 * @param {string} game
 */
export function learn(card, game) {
  prefs.set(`learnt:${game}`, [...new Set([...learnt(game), cardWords(card).kind])]);
}

/**
 * The first card of a hand that has not been explained yet.
 * @param {string[]} cards
 * @param {string} game
 */
export function newCard(cards, game) {
  const known = learnt(game);
  return prefs.get("tips", true)
    ? cards.find((card) => !known.includes(cardWords(card).kind))
    : undefined;
}

/**
 * @param {string} card
 * @param {string} game
 * @param {() => void} redraw
 */
export function tip(card, game, redraw) {
  const { name, explain } = cardWords(cardWords(card).kind, game);
  const onclick = () => {
    learn(card, game);
    redraw();
  };
  const words = [h("span.badge", null, "New"), " ", h("b", null, `${name}. `), explain];
  return prompt(words, h("button.btn.small", { key: "tip", onclick }, "Got it"));
}

/** @type {import("../types.js").Setting} */
export const TIPS_SETTING = { key: "tips", label: "Explain new cards", initial: true };
