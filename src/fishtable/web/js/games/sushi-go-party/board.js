// Sushi Go Party, on the same counter as the original.

/** @import { BoardModule, Scene } from "../types.js" */
/** @import { PartySpread } from "./spread.js" */
import { sushiTile } from "../../cards/sushi-card.js";
import { cardWords } from "../../cards/sushi-words.js";
import { redraw, useStyles } from "../../lib/dom.js";
import { listOf } from "../../lib/words.js";
import { counter, prompt, waitingFor } from "../counter/counter.js";
import { handOfCards } from "../counter/hand.js";
import { dealHands, passHands } from "../counter/moves.js";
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
  /** @type {PartySpread} */
  let spread;
  /** @type {Scene} */
  let settled;
  const chooser = new Chooser(play, () => draw(settled));

  /** @param {Scene} scene */
  function draw(scene) {
    const { seat, view, players } = scene;
    settled = scene;
    spread = spreadOf(view);
    const busy = BUSY[view.prompt?.type];
    const plates = partyPlates(spread, scene, view.prompt?.type === "pick");
    const words = busy ? `${players[view.to_move[0]].name} ${busy}…` : waitingFor(scene);
    const parts = view.legal_moves.length ? chooser.parts(scene) : idle(words);
    redraw(root, counter({ seat, plates, ...parts }));
  }

  /** @param {string} words */
  function idle(words) {
    return {
      prompt: prompt(words),
      hand: handOfCards({ cards: spread.hand, game: GAME, onTap: null }),
    };
  }

  /**
   * Draws a moment between two choices.
   * @param {PartySpread} moment
   * @param {Scene} scene
   * @param {string} words
   */
  function show(moment, scene, words) {
    spread = moment;
    redraw(
      root,
      counter({
        seat: scene.seat,
        plates: partyPlates(spread, scene, false),
        ...idle(words),
      }),
    );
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
        const arrive = () => show({ ...spread, hand: event.hand }, scene, "Passing…");
        await passHands(root, { seats: scene.players.length, leftwards: true }, arrive);
      } else {
        const words =
          event.type === "reveal" ? "Everyone shows their pick." : describe(event, scene);
        show({ ...spread, hand: handAfter(spread.hand, event, scene.seat) }, scene, words);
        await actOut(root, event, scene);
        show(after(spread, event, scene, later), scene, words);
      }
    },
  };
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

/** @type {BoardModule["goal"]} */
export const goal = () => 50;

/** @type {BoardModule["kinds"]} */
export function kinds(round) {
  return Object.keys(round.points[0]).map((key) => ({
    key,
    label: cardWords(key).name,
    picture: () => sushiTile(key, { game: GAME }),
    note(seat) {
      const cards = round.tableaus[seat];
      // Uramaki that won a place have left the table, so a count would mislead.
      const many =
        key === "maki"
          ? rollsIn(cards, key)
          : ofKind(cards, key === "takeout" ? "face-down" : key).length;
      return many && key !== "uramaki" ? `×${many}` : "";
    },
  }));
}

/** @type {NonNullable<BoardModule["ending"]>} */
export function ending(view, players) {
  const dessert = view.menu.at(-1);
  const best = view.scores[view.winners[0]];
  const level = players.filter((_, seat) => view.scores[seat] === best).map(({ name }) => name);
  const outcome = view.won_on_tiebreak
    ? "The most desserts break the tie."
    : "They have as many desserts, too.";
  const bonus = {
    key: dessert,
    label: cardWords(dessert).name,
    picture: () => sushiTile(dessert, { game: GAME }),
    note: (/** @type {number} */ seat) =>
      view.fruit ? Object.values(view.fruit[seat]).join(" · ") : `×${view.desserts[seat].length}`,
    points: view.dessert_points,
  };
  return {
    bonuses: [bonus],
    tiebreak: level.length > 1 ? `${listOf(level)} tie on ${best}. ${outcome}` : "",
  };
}
