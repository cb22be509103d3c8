// What lies on the counter at one moment. Events say where each card goes, so no rule is needed.

/** @import { GameEvent, Scene, View } from "../types.js" */
/** @import { Spread } from "../sushi-go/spread.js" */
import { cardWords } from "../../cards/sushi-words.js";
import { cleared, spreadOf as originalSpread } from "../sushi-go/spread.js";

/**
 * Lists have one entry per seat.
 * @typedef {object} Extras
 * @property {string[][]} kept Desserts from earlier rounds.
 * @property {number[]} free_wasabi
 * @typedef {Spread & Extras} PartySpread Its puddings are whichever dessert is on the menu.
 */

/**
 * @param {View} view
 * @returns {PartySpread}
 */
export function spreadOf(view) {
  /** @type {string[][]} */
  const desserts = view.desserts;
  const kept = desserts.map((cards, seat) => {
    const fresh = view.tableaus[seat].filter(
      (/** @type {string} */ card) => cardWords(card).kind === view.menu.at(-1),
    );
    return without(cards, fresh);
  });
  return {
    ...originalSpread(view),
    puddings: desserts.map(({ length }) => length),
    pudding_points: view.dessert_points,
    free_wasabi: view.free_wasabi,
    kept,
  };
}

/**
 * The counter before anything is dealt.
 * @param {View} view
 * @returns {PartySpread}
 */
export function bareSpread(view) {
  return { ...cleared(spreadOf(view)), free_wasabi: view.scores.map(() => 0) };
}

/**
 * @param {PartySpread} before
 * @param {GameEvent} event
 * @param {Scene} scene
 * @param {GameEvent[]} later
 * @returns {PartySpread}
 */
export function after(before, event, { view, round }, later) {
  const spread = structuredClone(before);
  if (event.type === "reveal") {
    spread.latest = event.picks;
    spread.latest.forEach(([card], seat) => {
      lay(spread, seat, card, event.on_wasabi[seat]);
    });
  } else if (event.type === "extra") {
    clear(spread, event.seat, [event.place]);
    lay(spread, event.seat, event.card, event.on_wasabi);
  } else if (event.type === "discard") {
    clear(spread, event.seat, event.places);
  } else if (event.type === "flip") {
    spread.tableaus[event.seat][event.place] = "face-down";
    spread.on_wasabi[event.seat] = spread.on_wasabi[event.seat].filter(
      (pair) => !pair.includes(event.place),
    );
  }
  // Points are the server's, and it only says where they stand after the last event.
  if (later.some(({ type }) => type !== "pass")) return spread;
  const { points, on_wasabi, free_wasabi } = view.rounds[round - 1] ?? view;
  return { ...spread, points, on_wasabi, free_wasabi };
}

/**
 * @param {string[]} cards
 * @param {string[]} gone One of `cards` goes for each of these.
 */
export function without(cards, gone) {
  const left = [...cards];
  for (const card of gone) if (left.includes(card)) left.splice(left.indexOf(card), 1);
  return left;
}

/**
 * @param {PartySpread} spread
 * @param {number} seat
 * @param {string} card
 * @param {boolean} dipped
 */
function lay(spread, seat, card, dipped) {
  const [cards, pairs] = [spread.tableaus[seat], spread.on_wasabi[seat]];
  const wasabi = cards.findIndex(
    (other, place) => other === "wasabi" && !pairs.flat().includes(place),
  );
  if (dipped) pairs.push([wasabi, cards.length]);
  spread.free_wasabi[seat] += Number(card === "wasabi") - Number(dipped);
  cards.push(card);
}

/**
 * @param {PartySpread} spread
 * @param {number} seat
 * @param {number[]} places
 */
function clear(spread, seat, places) {
  const moved = (/** @type {number} */ place) =>
    place - places.filter((gone) => gone < place).length;
  spread.tableaus[seat] = spread.tableaus[seat].filter((_, place) => !places.includes(place));
  spread.on_wasabi[seat] = spread.on_wasabi[seat].map(([wasabi, nigiri]) => [
    moved(wasabi),
    moved(nigiri),
  ]);
}
