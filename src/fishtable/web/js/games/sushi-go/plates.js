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
 * @returns {Plate[]}
 */
export function platesOf(spread, scene, picking) {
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
      piles: pilesOf(spread, seat),
      holding: remembering && !mine ? spread.known_hands[seat] : null,
    };
  });
}

/**
 * @param {Spread} spread
 * @param {number} seat
 * @returns {Pile[]}
 */
function pilesOf(spread, seat) {
  const cards = spread.tableaus[seat];
  const points = spread.points[seat];
  const paired = spread.on_wasabi[seat];
  const loose = cards.filter((_, place) => !paired.flat().includes(place));
  const latest = spread.latest[seat] ?? [];
  const lastDipped = paired.some(([, nigiri]) => nigiri >= cards.length - latest.length);

  /** @type {(card: string, many: number, more: Partial<Pile> & {words: string}) => Pile[]} */
  const pile = (card, many, more) => {
    const picture = () => sushiTile(card, { count: many });
    return many ? [{ key: card, picture, fresh: latest.includes(card), ...more }] : [];
  };
  /** @param {string} card */
  const held = (card) => loose.filter((other) => other === card).length;

  const rolls = cards.reduce((sum, card) => sum + (readCard(card).number || 0), 0);
  const sets = Object.entries(SET_SIZES).flatMap(([card, size]) => {
    const spare = held(card) % size;
    const towards = spare ? `, ${spare} of ${size} towards a set` : "";
    const words = `${held(card)} ${card}: ${count(points[card] ?? 0, "point")}${towards}`;
    return pile(card, held(card), { points: points[card], progress: [spare, size], words });
  });
  const dipped = paired.map(([, place], index) => ({
    key: `dipped ${index}`,
    picture: () => sushiTile(cards[place], { wasabi: true }),
    worth: `${cardWords(cards[place]).score}×3`,
    words: `${cardWords(cards[place]).name} on wasabi: triple points`,
    fresh: place >= cards.length - latest.length,
  }));
  const plain = NIGIRI.flatMap((card) => {
    const { score } = cardWords(card);
    const worth = held(card) > 2 ? `${score} each` : `+${score}`.repeat(held(card));
    const words = `${held(card)} ${card}: ${count(Number(score), "point")}${held(card) > 1 ? " each" : ""}`;
    return pile(card, held(card), { worth, words, fresh: latest.includes(card) && !lastDipped });
  });
  const [puddings, forPuddings] = [spread.puddings[seat], spread.pudding_points[seat]];

  return [
    ...pile("maki1", rolls, {
      points: points.maki,
      fresh: latest.some((card) => card.startsWith("maki")),
      note: points.maki ? "" : "behind",
      words: `${count(rolls, "maki roll")}: ${count(points.maki ?? 0, "point")} if the round ended now`,
    }),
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
