// The game in sentences: what a card would do for me, and what a screen reader says.

/** @import { BoardModule, Scene, View } from "../types.js" */
import { cardWords, readCard } from "../../cards/sushi-words.js";
import { count, listOf } from "../../lib/words.js";
import { plateWords } from "../counter/plate.js";
import { platesOf, SET_SIZES } from "./plates.js";
import { spreadOf } from "./spread.js";

/** @param {string[]} cards */
export function cardNames(cards) {
  return listOf(cards.map((card) => cardWords(card).name));
}

/**
 * @param {string} card
 * @param {View} view
 */
export function advice(card, view) {
  const seat = view.seat ?? 0;
  const { kind, score, explain } = cardWords(card);
  const gain = count(view.gains[card], "point");
  const have = view.tableaus[seat].filter((/** @type {string} */ mine) => mine === card).length;
  /** @param {number[]} counts */
  const bestOther = (counts) => Math.max(...counts.filter((_, other) => other !== seat));

  if (kind in SET_SIZES) {
    const size = SET_SIZES[kind];
    if (view.gains[card]) return `Finishes a set: ${gain}!`;
    return `Makes ${(have % size) + 1} of ${size}. ${explain.split(". ")[0]}.`;
  }
  if (kind === "maki") {
    const rolls = count(view.maki[seat] + readCard(card).number, "roll");
    return `You'd have ${rolls}; your best rival has ${bestOther(view.maki)}. The most win 6 points.`;
  }
  if (kind === "nigiri") {
    return view.gains[card] > Number(score)
      ? `Lands on your wasabi: ${gain}!`
      : `Worth ${gain} now.`;
  }
  if (kind === "dumpling") {
    return view.gains[card]
      ? `Your ${ORDINALS[have]} adds ${gain}.`
      : "More than five add nothing.";
  }
  if (kind === "pudding") {
    const mine = view.puddings[seat] + 1;
    return `You'd have ${mine}; your best rival has ${bestOther(view.puddings)}. They score at the very end.`;
  }
  return explain;
}

const ORDINALS = ["first", "second", "third", "fourth", "fifth"];

/** @type {BoardModule["describe"]} */
export function describe(event, { players, seat, round }) {
  const hand = event.hand?.length ? ` Your hand: ${cardNames(event.hand)}.` : "";
  if (event.type === "deal") return `Round ${round} is dealt.${hand}`;
  if (event.type === "pass") return `Hands are passed.${hand}`;
  /** @type {string[][]} */
  const picks = event.picks;
  const said = picks.map((cards, picker) => {
    const who = picker === seat ? "You" : players[picker].name;
    return `${who} ${cards.length > 1 ? "called Sushi Go and " : ""}took ${cardNames(cards)}.`;
  });
  return said.join(" ");
}

/** @param {Scene} scene */
export function readHand({ view, picked }) {
  if (!view.hand.length) return "Your hand is empty.";
  const choice = picked ? ` You picked ${cardNames(picked.split("+"))}.` : "";
  return `Your hand: ${cardNames(view.hand)}.${choice}`;
}

/** @param {Scene} scene */
export function readTable(scene) {
  return platesOf(spreadOf(scene.view), scene, false).map(plateWords).join(" ");
}
