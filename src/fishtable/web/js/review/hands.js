// Each game's cards in a review, and which of them a move is about.

/** @import { Viewer } from "../games/go-fish/look.js" */
/** @import { View } from "../games/types.js" */
import { playingCard } from "../cards/playing-card.js";
import { rankOf } from "../cards/ranks.js";
import { sushiCard } from "../cards/sushi-card.js";
import { usesPictures } from "../games/go-fish/look.js";
import { retell } from "../games/go-fish/words.js";
import { h } from "../lib/dom.js";

/**
 * @typedef {object} Deck
 * @property {(card: string) => Element} draw
 * @property {(move: string, hand: string[]) => number[]} places
 * @property {(text: string) => string} retell The coach's words, to match the cards.
 */

/**
 * The cards as the viewer saw them at the table.
 * @param {Viewer & {view: View}} viewer
 * @returns {Deck}
 */
export function deckOf(viewer) {
  const { game } = viewer.view;
  if (game === "go-fish") {
    return {
      draw: (card) => playingCard(card, { pictures: usesPictures(viewer) }),
      places: (move, hand) => [hand.map(rankOf).indexOf(move.split("@")[0])],
      retell: (text) => retell(text, viewer),
    };
  }
  return {
    draw: (card) => sushiCard(card, { game }),
    places(move, hand) {
      const [first, second] = move.split("+").map((pick) => pick.replace(/^give:|=.*/g, ""));
      // In Party, what follows the plus is called from the table, not taken from the hand.
      return [hand.indexOf(first), game === "sushi-go" ? hand.lastIndexOf(second) : -1];
    },
    retell: (text) => text,
  };
}

/**
 * @param {Deck} deck
 * @param {string[]} hand
 * @param {{played?: string, better?: string}} [marks] Moves whose cards get a label.
 */
export function reviewedHand({ draw, places }, hand, { played = "", better = "" } = {}) {
  const [playedAt, betterAt] = [places(played, hand), places(better, hand)];
  const cards = hand.map((card, place) => {
    const mark = playedAt.includes(place) ? "played" : betterAt.includes(place) ? "better" : "";
    const label = mark && h("span.review-mark", null, mark);
    return h("li", { key: `${place}${card}`, class: mark }, draw(card), label || null);
  });
  return cards.length ? h("ul.review-hand", null, cards) : h("p.muted", null, "No cards");
}
