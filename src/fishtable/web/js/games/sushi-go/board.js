/** @import { BoardModule, Kind, Round, Scene } from "../types.js" */
/** @import { Spread } from "./spread.js" */
import { sushiPicture, sushiTile } from "../../cards/sushi-card.js";
import { cardWords, SUSHI_GO_CARDS } from "../../cards/sushi-words.js";
import { redraw, useStyles } from "../../lib/dom.js";
import { count, listOf } from "../../lib/words.js";
import { counter, prompt, waitingFor } from "../counter/counter.js";
import { handOfCards, placesOf } from "../counter/hand.js";
import { dealHands, passHands, reveal } from "../counter/moves.js";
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
  /** @type {Spread} */
  let spread;
  /** @type {Scene} */
  let settled;
  const picker = new Picker(play, () => draw(settled));

  /** @param {Scene} scene */
  function draw(scene) {
    const { seat, view } = scene;
    settled = scene;
    spread = spreadOf(view);
    const choosing = seat !== null && !view.over;
    const parts = choosing
      ? picker.parts(scene)
      : { prompt: prompt(waitingFor(scene)), hand: null };
    redraw(root, counter({ seat, plates: platesOf(spread, scene, !view.over), ...parts }));
  }

  /**
   * Draws a moment between two turns, when there is nothing to choose.
   * @param {Spread} moment
   * @param {Scene} scene
   * @param {string} words
   */
  function show(moment, scene, words) {
    spread = moment;
    const hand = handOfCards({ cards: spread.hand, onTap: null });
    const plates = platesOf(spread, scene, false);
    redraw(root, counter({ seat: scene.seat, plates, prompt: prompt(words), hand }));
  }

  return {
    draw,

    async deal(scene) {
      show(bareSpread(scene.view), scene, "Dealing…");
    },

    async animate(event, scene, later) {
      if (event.type === "deal") {
        show({ ...spread, hand: event.hand }, scene, "Dealing…");
        await dealHands(root);
      } else if (event.type === "pass") {
        const leftwards = scene.view.options.passing === "left" || scene.round !== 2;

        const arrive = () => show({ ...spread, hand: event.hand }, scene, "Passing…");
        await passHands(root, { seats: scene.players.length, leftwards }, arrive);
      } else {
        /** @type {string[][]} */
        const picks = event.picks;
        const taken = placesOf(scene.seat === null ? [] : picks[scene.seat], spread.hand);
        const hand = spread.hand.filter((_, place) => !taken.includes(place));
        const words = later.length ? "Everyone shows their pick." : "The last card!";
        show({ ...spread, hand }, scene, words);
        await reveal(
          root,
          picks.map((cards, seat) => ({
            player: scene.players[seat],
            seat,
            cards,
            call: cards.length > 1 ? "Sushi Go!" : "",
          })),
        );
        show(afterReveal(spread, picks, scene, later), scene, words);
      }
    },
  };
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
  const best = view.scores[view.winners[0]];
  const level = players.filter((_, seat) => view.scores[seat] === best).map(({ name }) => name);
  const outcome = view.won_on_tiebreak
    ? "The most puddings break the tie."
    : "They have as many puddings, too.";
  const puddings = {
    key: "pudding",
    label: "Puddings",
    picture: () => sushiTile("pudding"),
    note: (/** @type {number} */ seat) => count(view.puddings[seat], "card"),
    points: view.pudding_points,
  };
  return {
    bonuses: [puddings],
    tiebreak: level.length > 1 ? `${listOf(level)} tie on ${best}. ${outcome}` : "",
  };
}
