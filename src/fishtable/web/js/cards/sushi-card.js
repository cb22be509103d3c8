/** A sushi card in its three forms: the whole card, a small tile and the bare picture. */

import { labelled, part, printed } from "./parts.js";
import { picture } from "./pictures.js";
import { cardWords, readCard, shortName } from "./sushi-words.js";

/** @type {Record<string, string>} The card that stands for a kind with several faces. */
const TYPICAL = {
  maki: "maki1",
  nigiri: "salmon",
  uramaki: "uramaki3",
  onigiri: "onigiri-triangle",
  fruit: "fruit-watermelon-orange",
};

/** @param {string} card a card or a kind */
export function sushiPicture(card) {
  const { base } = readCard(card);
  // The number on a special is its turn order, and does not change its picture.
  const drawing = TYPICAL[card] ?? (base.endsWith("maki") ? card : card.replace(/\d+$/, ""));
  return picture(`sushi/${drawing}`);
}

/**
 * @param {string} card
 * @param {{game?: string, wasabi?: boolean}} [options]
 */
export function sushiCard(card, { game, wasabi = false } = {}) {
  const { name, score } = cardWords(card, game);
  const { number } = readCard(card);
  const shown = wasabi ? `${score} × 3` : score;
  const face = part(
    "card card-sushi",
    fitted("card-name", shortName(card)),
    plate(card, wasabi),
    fitted("card-score", shown),
  );
  if (number) face.append(printed("card-number", String(number)));
  return dressed(face, card, `${name}${wasabi ? " on wasabi" : ""}: ${shown}`);
}

/**
 * @param {string} card
 * @param {{count?: number, game?: string, wasabi?: boolean}} [options]
 */
export function sushiTile(card, { count = 1, game, wasabi = false } = {}) {
  const tile = part("tile", plate(card, wasabi));
  if (wasabi) tile.append(printed("tile-triple", "×3"));
  if (count > 1) tile.append(printed("tile-count", String(count)));
  const name = cardWords(card, game).name + (wasabi ? " on wasabi" : "");
  return dressed(tile, card, count > 1 ? `${name}, ${count} cards` : name);
}

/** @param {string} [game] */
export function cardBack(game = "sushi-go") {
  const back = part("card card-back", picture(game === "go-fish" ? "backs/pond" : "backs/sushi"));
  return labelled(back, "A face-down card");
}

/**
 * @param {string} card
 * @param {boolean} wasabi
 */
function plate(card, wasabi) {
  if (!wasabi) return part("card-plate", sushiPicture(card));
  return part("card-plate on-wasabi", picture("sushi/wasabi-bed"), sushiPicture(card));
}

/**
 * A line whose type shrinks with its length, so that it always fits across the card.
 * @param {string} className
 * @param {string} text
 */
function fitted(className, text) {
  const line = printed(className, text);
  line.style.setProperty("--letters", String(text.length));
  return line;
}

/**
 * @param {HTMLElement} element
 * @param {string} card
 * @param {string} label
 */
function dressed(element, card, label) {
  element.dataset.card = card;
  element.dataset.kind = cardWords(card).kind;
  return labelled(element, label);
}
