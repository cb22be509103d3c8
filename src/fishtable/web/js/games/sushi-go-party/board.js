// Sushi Go Party, on the same counter as the original.

/** @import { BoardModule, Scene } from "../types.js" */
/** @import { PartySpread } from "./spread.js" */
import { sushiTile } from "../../cards/sushi-card.js";
import { cardWords } from "../../cards/sushi-words.js";
import { useStyles } from "../../lib/dom.js";
import { count } from "../../lib/words.js";
import { countNote } from "../../results/points.js";
import { counterBoard, tiebreak } from "../counter/board.js";
import { waitingFor } from "../counter/counter.js";
import { plateWords } from "../counter/plate.js";
import { platesOf } from "../sushi-go/plates.js";
import { Chooser } from "./chooser.js";
import { actOut } from "./happenings.js";
import { GAME } from "./menus.js";
import { ofKind, pilesOf, rollsIn } from "./piles.js";
import { after, bareSpread, spreadOf, without } from "./spread.js";
import { describe, toolOf } from "./words.js";

export { progress, settings } from "../sushi-go/board.js";
export { describe, readHand } from "./words.js";

/** @type {Record<string, string>} What the others are told while someone answers a special card. */
const BUSY = {
  chopsticks: "is picking a second card",
  spoon: "is choosing what to ask for",
  give: "is choosing a card to hand over",
  menu: "is reading the menu",
  copy: "is choosing a card to copy",
  takeout: "is packing a takeout box",
};

/** @type {BoardModule["createBoard"]} */
export async function createBoard({ root, play }) {
  await useStyles("counter", "plate", "party");
  const chooser = new Chooser(play, () => board.refresh());
  const board = counterBoard(root, {
    game: GAME,
    spreadOf,
    bareSpread,
    plates: (spread, scene, settled) =>
      partyPlates(spread, scene, settled && scene.view.prompt?.type === "pick"),
    passesLeft: () => true,

    choice(scene) {
      const { view, players } = scene;
      if (view.legal_moves.length) return chooser.parts(scene);
      const busy = BUSY[view.prompt?.type];
      return busy ? `${players[view.to_move[0]].name} ${busy}…` : waitingFor(scene);
    },

    async act(event, scene, later, before, show) {
      const words = event.type === "reveal" ? "Everyone shows their pick." : describe(event, scene);
      const spread = { ...before, hand: handAfter(before.hand, event, scene.seat) };
      show(spread, words);
      await actOut(root, event, scene);
      show(after(spread, event, scene, later), words);
    },
  });
  return board;
}

/**
 * @param {PartySpread} spread
 * @param {Scene} scene
 * @param {boolean} picking
 */
function partyPlates(spread, scene, picking) {
  return platesOf(spread, scene, picking, (_, seat) => pilesOf(spread, seat));
}

/**
 * @param {string[]} hand
 * @param {import("../types.js").GameEvent} event
 * @param {number | null} seat
 */
function handAfter(hand, event, seat) {
  if (seat === null) return hand;
  if (event.type === "reveal")
    return without(hand, event.copies[seat] ? ["special-order"] : event.picks[seat]);
  if (event.type !== "extra") return hand;
  const mine = toolOf(event.by) === "chopsticks" ? event.seat === seat : event.giver === seat;
  return mine
    ? [...without(hand, [event.copy ? "special-order" : event.card]), event.by.split("=")[0]]
    : hand;
}

/** @type {BoardModule["readTable"]} */
export function readTable(scene) {
  return partyPlates(spreadOf(scene.view), scene, false).map(plateWords).join(" ");
}

/** A place in the uramaki race is in `view.scores` at once, but on a plate it is of this round. */
export const scoresByRound = true;

/** @type {BoardModule["goal"]} */
export const goal = () => 50;

/** @type {BoardModule["kinds"]} */
export function kinds(round) {
  const keys = Object.keys(round.points[0]);
  return keys.map((key) => ({
    key,
    label: cardWords(key).name,
    picture: () => sushiTile(key, { game: GAME }),
    note(seat) {
      const cards = round.tableaus[seat];
      // Uramaki that won a place have left the table, so a count would mislead.
      if (key === "uramaki") return "";
      if (key === "maki") return countNote(rollsIn(cards, key), "roll", keys.length);
      const { length } = ofKind(cards, key === "takeout" ? "face-down" : key);
      return countNote(length, "card", keys.length);
    },
  }));
}

/** @type {NonNullable<BoardModule["ending"]>} */
export function ending(view, players) {
  const dessert = view.menu.at(-1);
  const bonus = {
    key: dessert,
    label: cardWords(dessert).name,
    picture: () => sushiTile(dessert, { game: GAME }),
    note: (/** @type {number} */ seat) =>
      view.fruit
        ? Object.values(view.fruit[seat]).join(" · ")
        : count(view.desserts[seat].length, "card"),
    points: view.dessert_points,
  };
  return {
    bonuses: [bonus],
    tiebreak: tiebreak(view, players, "desserts"),
  };
}
