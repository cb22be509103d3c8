// What is said at the table: in bubbles, aloud and to screen readers.

/** @import { GameEvent, Options, Scene } from "../types.js" */
/** @import { Viewer } from "./look.js" */
import { RANKS, rankWords } from "../../cards/ranks.js";
import { capital, count, isolated, listOf } from "../../lib/words.js";
import { booksLieFaceUp, usesPictures } from "./look.js";
import { byRank } from "./shown.js";

/**
 * "Ben, any sevens?", or just "Any sevens?" for someone who has given no name.
 * @param {{name: string}} player
 * @param {string} words
 */
export function addressed({ name }, words) {
  return name === "You" ? capital(words) : `${isolated(name)}, ${words}`;
}

/** @param {Options} options */
export function bookWord(options) {
  return options.book === 2 ? "pair" : "book";
}

/**
 * "an ace", "2 sevens".
 * @param {number} number
 * @param {string} rank
 * @param {boolean} pictures
 */
export function some(number, rank, pictures) {
  const { one, many } = rankWords(rank, pictures);
  if (number > 1) return `${number} ${many}`;
  return `${/^[aeo]/.test(one) ? "an" : "a"} ${one}`;
}

/**
 * The coach's "7s" and "book" as this player knows them, such as "pufferfish" and "pair".
 * @param {string} text
 * @param {Viewer & Pick<Scene, "view">} viewer
 */
export function retell(text, viewer) {
  const words = new Map([["book", bookWord(viewer.view.options)]]);
  for (const rank of RANKS) {
    const coachWord = Number(rank) ? `${rank}s` : rankWords(rank).many;
    words.set(coachWord, rankWords(rank, usesPictures(viewer)).many);
  }
  // A name such as "3 kings" is matched whole, so that it stays as it is.
  const names = viewer.players.map(({ name }) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const known = [...names, ...words.keys()].sort((a, b) => b.length - a.length).join("|");
  return text.replace(
    new RegExp(`(^| )(${known})(?!\\w)`, "g"),
    (_, space, word) => space + (words.get(word) ?? word),
  );
}

/**
 * @param {GameEvent} ask
 * @param {boolean} pictures
 */
export function answer({ got, rank }, pictures) {
  return got ? `Yes, ${some(got, rank, pictures)}!` : "Go fish!";
}

/**
 * @param {GameEvent} event
 * @param {Scene} scene
 */
export function describe(event, scene) {
  const pictures = usesPictures(scene);
  /** @type {(seat: number, verb: string) => string} */
  const does = (seat, verb) =>
    seat === scene.seat ? `You ${verb}` : `${scene.players[seat].name} ${verb}s`;
  if (event.type === "draw") {
    const card = event.rank ? some(1, event.rank, pictures) : "a card";
    return `${does(event.seat, "draw")} ${card}${event.lucky ? ", the one asked for!" : "."}`;
  }
  const { many } = rankWords(event.rank, pictures);
  if (event.type === "book") {
    return `${does(event.seat, "lay")} down a ${bookWord(scene.view.options)} of ${many}.`;
  }
  const whom = event.target === scene.seat ? "you" : scene.players[event.target].name;
  const outcome = event.got ? `${does(event.target, "hand")} over ${event.got}.` : "Go fish!";
  return `${does(event.seat, "ask")} ${whom} for ${many}. ${outcome}`;
}

/** @param {Scene} scene */
export function readHand(scene) {
  const pictures = usesPictures(scene);
  const groups = byRank(scene.view.hand).map(({ rank, cards }) =>
    some(cards.length, rank, pictures),
  );
  return `You hold ${listOf(groups) || "no cards"}.`;
}

/** @param {Scene} scene */
export function readTable(scene) {
  const { view, players } = scene;
  const seats = players.map(({ name }, seat) => {
    /** @type {string[]} */
    const books = view.books[seat];
    const ranks = books.map((rank) => rankWords(rank, usesPictures(scene)).many);
    const which = booksLieFaceUp(scene) && books.length ? `: ${listOf(ranks)}` : "";
    return `${seat === scene.seat ? "You have" : `${name} has`} ${holdings(view.hand_sizes[seat], books, view.options)}${which}.`;
  });
  const whose = view.turn === scene.seat ? "your" : `${players[view.turn]?.name}'s`;
  const turn = view.over ? [] : [`It is ${whose} turn.`];
  return [...turn, `The pond has ${count(view.stock, "card")}.`, ...seats].join(" ");
}

/**
 * @param {number} cards
 * @param {string[]} books
 * @param {Options} options
 */
export function holdings(cards, books, options) {
  return `${count(cards, "card")} and ${count(books.length, bookWord(options))}`;
}
