// The table as the board shows it, which trails the view while events are played one by one.

/** @import { GameEvent, Scene, View } from "../types.js" */
import { RANKS, rankOf } from "../../cards/ranks.js";

/**
 * @typedef {object} Shown
 * @property {string[]} hand Events name no suits, so a card just gained may be "9?".
 * @property {number[]} sizes Cards in each hand.
 * @property {number} stock
 * @property {string[][]} books
 * @property {number | null} turn
 */

/**
 * @param {View} view
 * @returns {Shown}
 */
export function shownOf({ hand, hand_sizes, stock, books, turn }) {
  return structuredClone({ hand, sizes: hand_sizes, stock, books, turn });
}

/**
 * The table just after the deal. My hand is found by undoing what has happened since.
 * @param {Scene} scene
 * @param {GameEvent[]} events
 * @returns {Shown}
 */
export function dealt({ view, round, players, seat }, events) {
  const { hand_size, decks, book } = view.options;
  let hand = [...view.hand];
  for (const event of [...events].reverse()) {
    hand = changed(hand, event.rank, -gain(event, seat, book), []);
  }
  return {
    hand: round === view.round ? hand : [],
    sizes: players.map(() => hand_size),
    stock: 52 * decks - hand_size * players.length,
    books: players.map(() => []),
    turn: null,
  };
}

/**
 * @param {Shown} shown
 * @param {GameEvent} event
 * @param {Scene} scene
 * @returns {Shown}
 */
export function after(shown, event, { view, round, seat }) {
  const { book } = view.options;
  const kept = round === view.round ? view.hand : [];
  return {
    ...shown,
    hand: changed(shown.hand, event.rank, gain(event, seat, book), kept),
    sizes: shown.sizes.map((size, other) => size + gain(event, other, book)),
    stock: shown.stock - Number(event.type === "draw"),
    books: shown.books.map((ranks, other) =>
      event.type === "book" && other === event.seat ? [...ranks, event.rank] : ranks,
    ),
  };
}

/**
 * @param {string[]} hand
 * @returns {{rank: string, cards: string[]}[]}
 */
export function byRank(hand) {
  const groups = RANKS.map((rank) => ({
    rank,
    cards: hand.filter((card) => rankOf(card) === rank),
  }));
  return groups.filter(({ cards }) => cards.length);
}

/**
 * How many cards an event adds to a seat's hand, or takes from it.
 * @param {GameEvent} event
 * @param {number | null} seat
 * @param {number} book
 */
function gain(event, seat, book) {
  if (event.target === seat) return -event.got;
  if (event.seat !== seat) return 0;
  if (event.type === "book") return -book;
  return event.type === "ask" ? event.got : 1;
}

/**
 * @param {string[]} hand
 * @param {string} rank
 * @param {number} by
 * @param {string[]} kept The hand to come, which may tell the suits of new cards.
 */
function changed(hand, rank, by, kept) {
  const same = hand.filter((card) => rankOf(card) === rank);
  const coming = kept.filter((card) => rankOf(card) === rank && !same.includes(card));
  const cards = [...same, ...coming];
  const length = Math.max(0, same.length + by);
  return [
    ...hand.filter((card) => rankOf(card) !== rank),
    ...Array.from({ length }, (_, index) => cards[index] ?? `${rank}?`),
  ];
}
