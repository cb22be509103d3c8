/** @import { BoardModule, Kind, Round } from "../types.js" */
import { sushiPicture, sushiTile } from "../../cards/sushi-card.js";
import { cardWords, SUSHI_GO_CARDS } from "../../cards/sushi-words.js";
import { useStyles } from "../../lib/dom.js";
import { count } from "../../lib/words.js";
import { counterBoard, tiebreak } from "../counter/board.js";
import { waitingFor } from "../counter/counter.js";
import { placesOf } from "../counter/hand.js";
import { reveal } from "../counter/moves.js";
import { TIPS_SETTING } from "../counter/tips.js";
import { Picker } from "./picker.js";
import { platesOf } from "./plates.js";
import { afterReveal, bareSpread, spreadOf } from "./spread.js";

export { describe, readHand, readTable } from "./words.js";

/** @type {HTMLImageElement[]} */
const pictures = [];

/** @type {BoardModule["createBoard"]} */
export async function createBoard({ root, play }) {
  // Fetched now, or a card would be blank for a moment when it first turns up.
  if (!pictures.length) pictures.push(...SUSHI_GO_CARDS.map(sushiPicture));
  await useStyles("counter", "plate");
  const picker = new Picker(play, () => board.refresh());
  const board = counterBoard(root, {
    game: "sushi-go",
    spreadOf,
    bareSpread,
    plates: (spread, scene, settled) => platesOf(spread, scene, settled && !scene.view.over),
    choice: (scene) =>
      scene.seat === null || scene.view.over ? waitingFor(scene) : picker.parts(scene),
    passesLeft: ({ view, round }) => view.options.passing === "left" || round !== 2,

    async act(event, scene, later, before, show) {
      /** @type {string[][]} */
      const picks = event.picks;
      const taken = placesOf(scene.seat === null ? [] : picks[scene.seat], before.hand);
      const spread = { ...before, hand: before.hand.filter((_, place) => !taken.includes(place)) };
      const words = later.length ? "Everyone shows their pick." : "The last card!";
      show(spread, words);
      await reveal(
        root,
        picks.map((cards, seat) => ({
          player: scene.players[seat],
          seat,
          cards,
          call: cards.length > 1 ? "Sushi Go!" : "",
        })),
      );
      show(afterReveal(spread, picks, scene, later), words);
    },
  });
  return board;
}

/** @type {BoardModule["progress"]} */
export const progress = (view) => `Round ${view.round} of 3`;

/** @type {BoardModule["goal"]} */
export const goal = () => 45;

/** @type {BoardModule["settings"]} */
export const settings = [
  {
    key: "passedHands",
    label: "Show the hands I passed",
    help: "What a perfect memory would know.",
    initial: false,
    aid: true,
  },
  TIPS_SETTING,
];

/**
 * @param {Round} round
 * @returns {Kind[]}
 */
export function kinds(round) {
  /** @type {(key: string, seat: number) => number} */
  const held = (key, seat) =>
    round.tableaus[seat].filter((/** @type {string} */ card) => cardWords(card).kind === key)
      .length;
  return ["nigiri", "tempura", "sashimi", "dumpling", "maki"].map((key) => ({
    key,
    label: cardWords(key).name,
    picture: () => sushiTile(key),
    note(seat) {
      if (!held(key, seat)) return "";
      return key === "maki" ? count(round.maki[seat], "roll") : count(held(key, seat), "card");
    },
  }));
}

/** @type {NonNullable<BoardModule["ending"]>} */
export function ending(view, players) {
  const puddings = {
    key: "pudding",
    label: "Puddings",
    picture: () => sushiTile("pudding"),
    note: (/** @type {number} */ seat) => count(view.puddings[seat], "card"),
    points: view.pudding_points,
  };
  return {
    bonuses: [puddings],
    tiebreak: tiebreak(view, players, "puddings"),
  };
}
