// Each game's cards in a review, and which of them a move is about.

import { playingCard } from "../cards/playing-card.js";
import { sushiCard } from "../cards/sushi-card.js";
import { prefs } from "../lib/device.js";
import { h } from "../lib/dom.js";

/**
 * @typedef {object} Deck
 * @property {(card: string, game: string) => Element} draw
 * @property {(move: string, hand: string[]) => number[]} places
 */

/** @type {Deck} */
const SUSHI = {
  draw: (card, game) => sushiCard(card, { game }),
  places(move, hand) {
    const [first, second] = move.split("+").map((pick) => pick.replace(/^give:|=.*/g, ""));
    return [hand.indexOf(first), hand.lastIndexOf(second)];
  },
};

/** @type {Record<string, Deck>} */
const DECKS = {
  "sushi-go": SUSHI,
  "sushi-go-party": SUSHI,
  "go-fish": {
    draw: (card) => playingCard(card, { pictures: prefs.get("pictures", false) }),
    places: (move, hand) => [hand.findIndex((card) => card.slice(0, -1) === move.split("@")[0])],
  },
};

/**
 * @param {string} game
 * @param {string[]} hand
 * @param {{played?: string, better?: string}} [marks] Moves whose cards get a label.
 */
export function handOfCards(game, hand, { played = "", better = "" } = {}) {
  const { draw, places } = DECKS[game];
  const [playedAt, betterAt] = [places(played, hand), places(better, hand)];
  const cards = hand.map((card, place) => {
    const mark = playedAt.includes(place) ? "played" : betterAt.includes(place) ? "better" : "";
    const label = mark && h("span.review-mark", null, mark);
    return h("li", { key: `${place}${card}`, class: mark }, draw(card, game), label || null);
  });
  return cards.length ? h("ul.review-hand", null, cards) : h("p.muted", null, "No cards");
}
