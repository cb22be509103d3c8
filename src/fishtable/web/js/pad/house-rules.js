// The house rules that change a score, for each game.

/** @import { Game, Options } from "../games/types.js" */
/** @import { Child } from "../lib/dom.js" */
import { choiceField, stepperField, switchField } from "../ui/fields.js";

/** @typedef {(table: {options: Options, players: number, set: (options: Options) => void}) => Child} Form */

const USUAL_TARGET = 20;

/** @type {Form} */
const sushiGo = ({ options, set }) => [
  switchField({
    label: "Second place after a maki tie",
    help: "When two tie for most, the next player still takes 3.",
    checked: Boolean(options.second_place_after_tie),
    onchange: (on) => set({ ...options, second_place_after_tie: on }),
  }),
  switchField({
    label: "Pudding loss with two players",
    help: "The fewest puddings lose 6 in a game for two as well.",
    checked: Boolean(options.two_player_pudding_loss),
    onchange: (on) => set({ ...options, two_player_pudding_loss: on }),
  }),
];

/** @type {Form} */
const goFish = ({ options, set }) => [
  switchField({
    label: "Play up to a target",
    help: "Rounds go on until someone has enough books.",
    checked: Boolean(options.target),
    onchange: (on) => set({ ...options, target: on ? USUAL_TARGET : null }),
  }),
  Boolean(options.target) &&
    stepperField({
      label: "Books to win",
      value: options.target,
      min: 1,
      max: 999,
      onchange: (target) => set({ ...options, target }),
    }),
  choiceField({
    label: "A book is",
    value: options.book ?? 4,
    choices: [
      { value: 4, label: "Four alike" },
      { value: 2, label: "A pair" },
    ],
    onchange: (book) => set({ ...options, book }),
  }),
  switchField({
    label: "Two decks",
    checked: options.decks === 2,
    onchange: (on) => set({ ...options, decks: on ? 2 : 1 }),
  }),
  switchField({
    label: "A round ends early",
    help: "It stops when a hand or the pond is empty, so some books are never made.",
    checked: options.round_end === "first-out",
    onchange: (on) => set({ ...options, round_end: on ? "first-out" : "all-books" }),
  }),
];

/**
 * Any other game's options all matter to the score, so it keeps the form of its tables.
 * @param {Game} game
 * @returns {Promise<Form>}
 */
export async function rulesForm(game) {
  return { "sushi-go": sushiGo, "go-fish": goFish }[game.name] ?? (await game.houseRules()).form;
}
