// Sorts each player's cards into piles. The points are the server's; none is worked out here.

/** @import { Pile, Plate } from "../counter/plate.js" */
/** @import { Scene } from "../types.js" */
/** @import { Spread } from "./spread.js" */
import { sushiTile } from "../../cards/sushi-card.js";
import { cardWords, readCard } from "../../cards/sushi-words.js";
import { prefs } from "../../lib/device.js";
import { count } from "../../lib/words.js";

/** As printed on the cards. */
export const SET_SIZES = /** @type {Record<string, number>} */ ({ tempura: 2, sashimi: 3 });
const NIGIRI = ["egg", "salmon", "squid"];

/**
 * @param {Spread} spread
 * @param {Scene} scene
 * @param {boolean} picking Whether the table is waiting for picks.
 * @param {(spread: Spread, seat: number) => Pile[]} [piles]
 * @returns {Plate[]}
 */
export function platesOf(spread, scene, picking, piles = pilesOf) {
  const remembering = scene.aids && prefs.get("passedHands", false);
  return scene.players.map((player, seat) => {
    const mine = seat === scene.seat;
    const thinking = mine ? !scene.picked : player.waiting;
    return {
      player,
      seat,
      mine,
      score: spread.scores[seat],
      gained: Object.values(spread.points[seat]).reduce((sum, points) => sum + points, 0),
      status: picking ? (thinking ? "thinking" : "picked") : null,
      piles: piles(spread, seat),
      holding: remembering && !mine ? spread.known_hands[seat] : null,
    };
  });
}

/** @typedef {Pick<Spread, "tableaus" | "on_wasabi" | "points" | "latest">} Laid */

/**
 * @param {Spread} spread
 * @param {number} seat
 * @returns {Pile[]}
 */
function pilesOf(spread, seat) {
  const { held, pile, latest } = sorter(spread, seat);
  const rolls = spread.tableaus[seat].reduce((sum, card) => sum + (readCard(card).number || 0), 0);
  const forRolls = spread.points[seat].maki ?? 0;
  const [puddings, forPuddings] = [spread.puddings[seat], spread.pudding_points[seat]];
  return [
    ...pile("maki1", rolls, {
      points: forRolls,
      fresh: latest.some((card) => card.startsWith("maki")),
      note: forRolls ? "" : "behind",
      words: `${count(rolls, "maki roll")}: ${count(forRolls, "point")} if the round ended now`,
    }),
    ...sharedPiles(spread, seat),
    ...pile("chopsticks", held("chopsticks"), {
      note: "take 2",
      words: "Chopsticks, ready to take two cards",
    }),
    ...pile("pudding", puddings, {
      note: "kept",
      words: `${count(puddings, "pudding")}: ${count(forPuddings, "point")} if the game ended now`,
    }),
  ];
}

/**
 * The piles that both editions have: sets, dumplings, nigiri and wasabi.
 * @param {Laid} spread
 * @param {number} seat
 * @returns {Pile[]}
 */
export function sharedPiles(spread, seat) {
  const { held, pile, latest } = sorter(spread, seat);
  const [cards, points] = [spread.tableaus[seat], spread.points[seat]];
  const sets = Object.entries(SET_SIZES).flatMap(([card, size]) => {
    const spare = held(card) % size;
    const towards = spare ? `, ${spare} of ${size} towards a set` : "";
    const words = `${held(card)} ${card}: ${count(points[card] ?? 0, "point")}${towards}`;
    return pile(card, held(card), { points: points[card], progress: [spare, size], words });
  });
  const dipped = spread.on_wasabi[seat].map(([, place], index) => ({
    key: `dipped ${index}`,
    picture: () => sushiTile(cards[place], { wasabi: true }),
    worth: `${cardWords(cards[place]).score}×3`,
    words: `${cardWords(cards[place]).name} on wasabi: triple points`,
    fresh: place >= cards.length - latest.length,
  }));
  const plain = NIGIRI.flatMap((card) => {
    const [many, { score }] = [held(card), cardWords(card)];
    return pile(card, many, {
      worth: many > 2 ? `${score} each` : `+${score}`.repeat(many),
      words: `${many} ${card}: ${count(Number(score), "point")}${many > 1 ? " each" : ""}`,
      fresh: latest.includes(card) && !dipped.some(({ fresh }) => fresh),
    });
  });
  return [
    ...sets,
    ...pile("dumpling", held("dumpling"), {
      points: points.dumpling,
      words: `${count(held("dumpling"), "dumpling")}: ${count(points.dumpling ?? 0, "point")}`,
    }),
    ...plain,
    ...dipped,
    ...pile("wasabi", held("wasabi"), {
      note: "next ×3",
      words: `${held("wasabi")} wasabi, waiting for a nigiri`,
    }),
  ];
}

/**
 * Tools for one seat's cards: `held` counts those not on or under another, and `pile` gives a pile
 * of them, or nothing for none.
 * @param {Laid} spread
 * @param {number} seat
 */
function sorter(spread, seat) {
  const paired = spread.on_wasabi[seat].flat();
  const loose = spread.tableaus[seat].filter((_, place) => !paired.includes(place));
  const latest = spread.latest[seat] ?? [];
  /** @param {string} card */
  const held = (card) => loose.filter((other) => other === card).length;
  /** @type {(card: string, many: number, more: Partial<Pile> & {words: string}) => Pile[]} */
  const pile = (card, many, more) => {
    const picture = () => sushiTile(card, { count: many });
    return many ? [{ key: card, picture, fresh: latest.includes(card), ...more }] : [];
  };
  return { held, pile, latest };
}
