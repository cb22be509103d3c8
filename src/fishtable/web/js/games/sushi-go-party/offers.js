// Turns the legal moves into cards to choose from, with a question for each special card.

/** @import { Scene, View } from "../types.js" */
import { cardWords } from "../../cards/sushi-words.js";
import { signed } from "../../lib/words.js";
import { GAME } from "./menus.js";
import { advice, readMove } from "./words.js";

/**
 * @typedef {object} Choice
 * @property {string} card
 * @property {string} advice
 * @property {string[]} moves None if it cannot be chosen; several if `next` has to decide.
 * @property {Offer} [next]
 * @property {string} [tag] A word or two on the card.
 */

/**
 * @typedef {object} Offer
 * @property {string} title
 * @property {string} words
 * @property {string} verb On the button that confirms.
 * @property {Choice[]} choices
 */

/**
 * @param {Scene} scene
 * @returns {Offer}
 */
export function offerOf({ view, players, seat }) {
  const { prompt, hand, legal_moves: moves } = view;
  const picks = (/** @type {string[]} */ cards) => cards.map((card) => pickOf(card, view));
  switch (prompt.type) {
    case "chopsticks":
      return {
        title: "Chopsticks!",
        words: "Pick a second card.",
        verb: "Pick",
        choices: picks(hand),
      };
    case "menu":
      return {
        title: "The menu!",
        words: "Play one of these four from the deck.",
        verb: "Pick",
        choices: picks(prompt.cards),
      };
    case "copy":
      return copies(moves, view);
    case "spoon":
      return {
        title: "Your spoon!",
        words: "Which card do you want from the others?",
        verb: "Ask",
        choices: wishes(moves),
      };
    case "give": {
      const choices = moves.map((move) => ({
        card: move.slice("give:".length),
        advice: "You get the spoon for it.",
        moves: [move],
      }));
      const title = `${players[prompt.seat].name} wants ${cardWords(prompt.wanted).name.toLowerCase()}.`;
      return { title, words: "Which do you hand over?", verb: "Give", choices };
    }
    case "takeout":
      return {
        title: "Takeout box!",
        words: "Tap any cards to turn over, for 2 points each.",
        verb: "Turn over",
        choices: flips(view),
      };
    default: {
      const { name } = players[((seat ?? 0) + 1) % players.length];
      return {
        title: "Pick a card!",
        words: `The rest go to ${name}.`,
        verb: "Pick",
        choices: picks(hand),
      };
    }
  }
}

/**
 * @param {string} card
 * @param {View} view
 * @returns {Choice}
 */
function pickOf(card, view) {
  const moves = view.legal_moves.filter(
    (move) => !move.includes("+") && readMove(move).card === card,
  );
  if (!moves.length)
    return { card, moves, advice: "That one can't be played now.", tag: "not now" };
  if (moves.length === 1) return { card, moves, advice: advice(moves[0], view) };
  return { card, moves, advice: cardWords(card, GAME).explain, next: copies(moves, view) };
}

/**
 * @param {string[]} moves
 * @param {View} view
 * @returns {Offer}
 */
function copies(moves, view) {
  const choices = moves.map((move) => {
    const { card, target, dipped } = readMove(move);
    return {
      card: target || card,
      advice: advice(move, view),
      moves: [move],
      tag: dipped ? "on wasabi" : "",
    };
  });
  return {
    title: "Special order!",
    words: "Which of your cards should it copy?",
    verb: "Copy",
    choices,
  };
}

/**
 * A kind first, and then, where it has several faces, any of them or just one.
 * @param {string[]} moves
 * @returns {Choice[]}
 */
function wishes(moves) {
  const wanted = (/** @type {string} */ move) => move.slice("ask:".length);
  const kindOf = (/** @type {string} */ move) => cardWords(wanted(move)).kind;
  const advice = "The first player on your left who has one hands it over.";
  return [...new Set(moves.map(kindOf))].map((kind) => {
    const same = moves.filter((move) => kindOf(move) === kind);
    if (same.length === 1) return { card: kind, advice, moves: same };
    const choices = same.map((move) =>
      wanted(move) === kind
        ? { card: kind, advice: "Any of them: the giver chooses.", moves: [move], tag: "any" }
        : { card: wanted(move), advice: "Only this one will do.", moves: [move] },
    );
    const next = {
      title: `${cardWords(kind).name}:`,
      words: "any of them, or just one?",
      verb: "Ask",
      choices,
    };
    return { card: kind, advice: "Next, say which one.", moves: same, next };
  });
}

/**
 * @param {View} view
 * @returns {Choice[]}
 */
function flips({ legal_moves, tableaus, seat, gains }) {
  return legal_moves
    .filter((move) => move.startsWith("flip:"))
    .map((move) => {
      const card = tableaus[seat ?? 0][Number(move.slice("flip:".length))];
      return { card, advice: "", moves: [move], tag: signed(gains[move]) };
    });
}
