// The game in sentences: what a card would do for me, and what has just happened.

/** @import { GameEvent, Scene, View } from "../types.js" */
import { cardWords, readCard, shortName } from "../../cards/sushi-words.js";
import { count, listOf, signed } from "../../lib/words.js";
import {
  cardNames,
  describe as describeOriginal,
  advice as originalAdvice,
} from "../sushi-go/words.js";
import { GAME } from "./menus.js";
import { ofKind, rollsIn } from "./piles.js";

export const PLACES = ["first", "second", "third"];

/**
 * Takes "special-order=squid/wasabi+spoon4" apart.
 * @param {string} move
 */
export function readMove(move) {
  const [pick, call = ""] = move.split("+");
  const [card, target = "", dipped] = pick.split(/[=/]/);
  return { pick, call, card, target, dipped: Boolean(dipped) };
}

/**
 * "chopsticks" for "chopsticks2", and for a special order that copies it.
 * @param {string} card
 */
export function toolOf(card) {
  return cardWords(card.replace(/.*=/, "")).kind;
}

/** @param {string} move */
export function pickWords(move) {
  const { card, target, call } = readMove(move);
  const what = target ? `a copy of ${cardWords(target).name}` : cardWords(card).name;
  return call ? `${what}, with your ${toolOf(call)}` : what;
}

/**
 * @param {string} pick
 * @param {View} view
 */
export function advice(pick, view) {
  const { card, target, dipped } = readMove(pick);
  const { kind, explain } = cardWords(card, GAME);
  const gain = view.gains[pick] ?? 0;
  const change = gain ? `${signed(gain)} now.` : "";
  /** @type {string[][]} */
  const tableaus = view.tableaus;
  /** @param {number[]} counts @param {number} more */
  const race = (counts, more) => {
    const best = Math.max(...counts.filter((_, seat) => seat !== view.seat));
    return `You'd have ${counts[view.seat ?? 0] + more}; your best rival has ${best}.`;
  };
  if (target)
    return `Copies ${cardWords(target).name}${dipped ? ", onto your wasabi" : ""}. ${change}`;
  if (kind === "special-order" && !tableaus[view.seat ?? 0].length)
    return "You have nothing to copy yet, so it would be thrown out.";
  if (["nigiri", "tempura", "sashimi", "dumpling"].includes(kind) && pick in view.gains)
    return originalAdvice(card, view);
  if (kind in AIMS) {
    /** @type {string[][]} */
    const piles = kind === "pudding" ? view.desserts : tableaus;
    return `${race(
      piles.map((cards) => rollsIn(cards, kind)),
      readCard(card).number || 1,
    )} ${AIMS[kind]}`;
  }
  if (kind === "ice-cream") {
    return `Makes ${(ofKind(view.desserts[view.seat ?? 0], kind).length % 4) + 1} of 4. Every four make 12 points at the very end.`;
  }
  return `${explain} ${change}`;
}

/** @type {Record<string, string>} */
const AIMS = {
  maki: "The most win 6 points.",
  temaki: "The most win 4 points.",
  uramaki: "Reach 10 to score.",
  pudding: "They score at the very end.",
};

/**
 * @param {GameEvent} event
 * @param {Scene} scene
 */
export function describe(event, scene) {
  const name = (/** @type {number} */ seat) =>
    seat === scene.seat ? "You" : scene.players[seat].name;
  const your = (/** @type {number} */ seat) => (seat === scene.seat ? "your" : `${name(seat)}'s`);
  switch (event.type) {
    case "reveal": {
      /** @type {string[][]} */
      const picks = event.picks;
      const said = picks.map((cards, seat) => {
        const call = event.calls[seat] ? ` and called the ${toolOf(event.calls[seat])}` : "";
        return `${name(seat)} ${event.copies[seat] ? "copied" : "took"} ${cardNames(cards)}${call}.`;
      });
      return said.join(" ");
    }
    case "extra":
      return `${name(event.seat)} played ${cardWords(event.card).name} with the ${shortName(event.by).toLowerCase()}.`;
    case "ask": {
      const giver =
        event.giver === null ? "Nobody has one." : `It comes from ${your(event.giver)} hand.`;
      return `${name(event.seat)} asked for ${cardWords(event.wanted).name}. ${giver}`;
    }
    case "look":
      return `${name(event.seat)} opened the menu${event.cards ? `: ${listOf(event.cards.map(shortName))}` : ""}.`;
    case "flip":
      return `${name(event.seat)} turned ${cardWords(event.card).name} face down.`;
    case "uramaki":
      return `${name(event.seat)} came ${PLACES[event.rank - 1]} in the uramaki race: ${count(event.points, "point")}!`;
    case "discard":
      if (event.why === "miso")
        return `Too much miso at once: ${your(event.seat)} soup is thrown out.`;
      return event.why === "special-order"
        ? `With nothing to copy, ${your(event.seat)} special order is thrown out.`
        : "";
    default:
      return describeOriginal(event, scene);
  }
}

/** @param {Scene} scene */
export function readHand({ view, picked }) {
  const choice = picked ? ` You picked ${pickWords(picked)}.` : "";
  return view.hand.length ? `Your hand: ${cardNames(view.hand)}.${choice}` : "Your hand is empty.";
}
