// Sorts a player's cards into piles. The points are the server's; none is worked out here.

/** @import { Pile } from "../counter/plate.js" */
/** @import { PartySpread } from "./spread.js" */
import { sushiTile } from "../../cards/sushi-card.js";
import { cardWords, readCard, shortName } from "../../cards/sushi-words.js";
import { count } from "../../lib/words.js";
import { sharedPiles } from "../sushi-go/plates.js";
import { COURSES, GAME } from "./menus.js";

const [ROLLS, , , DESSERTS] = COURSES.map(({ kinds }) => kinds);
const SHARED = ["nigiri", "wasabi", "tempura", "sashimi", "dumpling"];

/** @type {Record<string, string>} What a pile says while it has no points to show. */
const NOTES = {
  maki: "behind",
  chopsticks: "take 2",
  spoon: "ask",
  tofu: "too many",
  "soy-sauce": "behind",
  edamame: "alone",
};

/**
 * @param {PartySpread} spread
 * @param {number} seat
 * @returns {Pile[]}
 */
export function pilesOf(spread, seat) {
  const cards = spread.tableaus[seat];
  const kinds = [...new Set(cards.map((card) => cardWords(card).kind))];
  const others = kinds.filter((kind) => ![...ROLLS, ...SHARED, ...DESSERTS].includes(kind));
  return [
    ...ROLLS.flatMap((kind) => rollPile(spread, seat, kind)),
    ...sharedPiles(spread, seat).map((pile) =>
      pile.key === "wasabi" && !spread.free_wasabi[seat]
        ? { ...pile, note: "used", words: "Used wasabi" }
        : pile,
    ),
    ...others.flatMap((kind) => kindPiles(spread, seat, kind)),
    ...dessertPiles(spread, seat),
  ];
}

/**
 * @param {string[]} cards
 * @param {string} kind
 */
export function ofKind(cards, kind) {
  return cards.filter((card) => cardWords(card).kind === kind);
}

/**
 * The rolls pictured on the cards; a temaki card shows one.
 * @param {string[]} cards
 * @param {string} kind
 */
export function rollsIn(cards, kind) {
  return ofKind(cards, kind).reduce((sum, card) => sum + (readCard(card).number || 1), 0);
}

/**
 * Shown with no cards too, when having none costs points or a race was won.
 * @param {PartySpread} spread
 * @param {number} seat
 * @param {string} kind
 * @returns {Pile[]}
 */
function rollPile({ tableaus, points: all, latest }, seat, kind) {
  const [rolls, points = 0] = [rollsIn(tableaus[seat], kind), all[seat][kind]];
  if (!rolls && !points) return [];
  const race = kind === "uramaki" && rolls > 0;
  const picture = () => {
    const tile = sushiTile(kind, { count: rolls });
    tile.classList.toggle("lacking", !rolls && points < 0);
    return tile;
  };
  return [
    {
      key: kind,
      picture,
      points,
      note: points ? "" : race ? `${rolls} of 10` : (NOTES[kind] ?? ""),
      fresh: ofKind(latest[seat] ?? [], kind).length > 0,
      words: `${rolls}${race ? " of 10" : ""} ${kind}: ${count(points, "point")} if the round ended now`,
    },
  ];
}

/**
 * One pile, but for onigiri one for each shape.
 * @param {PartySpread} spread
 * @param {number} seat
 * @param {string} kind
 * @returns {Pile[]}
 */
function kindPiles({ tableaus, points: all, latest }, seat, kind) {
  const points = all[seat][kind === "face-down" ? "takeout" : kind] ?? 0;
  const faces = ofKind(tableaus[seat], kind).map((card) => (kind === "onigiri" ? card : kind));
  return [...new Set(faces)].map((face, index) => {
    const many = faces.filter((other) => other === face).length;
    const worth = index
      ? ""
      : `: ${count(points, "point")}${kind === "onigiri" ? " for all shapes" : ""}`;
    return {
      key: face,
      picture: () => sushiTile(face, { count: many, game: GAME }),
      points: index || kind === "takeout" ? 0 : points,
      note: points ? "" : (NOTES[kind] ?? ""),
      fresh: (latest[seat] ?? []).some((card) => card.startsWith(face)),
      words: `${many} ${cardWords(face).name.toLowerCase()}${worth}`,
    };
  });
}

/**
 * One pile, but for fruit one for each fruit.
 * @param {PartySpread} spread
 * @param {number} seat
 * @returns {Pile[]}
 */
function dessertPiles({ tableaus, kept, pudding_points, latest }, seat) {
  /** @param {string[]} cards */
  const servings = (cards) =>
    DESSERTS.flatMap((kind) => ofKind(cards, kind)).flatMap((card) => {
      const { varieties } = readCard(card);
      return varieties.length ? varieties.map((fruit) => `fruit-${fruit}`) : [card];
    });
  const all = servings([...kept[seat], ...tableaus[seat]]);
  return [...new Set(all)].sort().map((face, index, faces) => {
    const many = all.filter((other) => other === face).length;
    const name = readCard(face).varieties[0] ?? shortName(face).toLowerCase();
    const worth =
      index === faces.length - 1
        ? `. Dessert: ${count(pudding_points[seat], "point")} if the game ended now`
        : "";
    return {
      key: face,
      picture: () => sushiTile(face, { count: many, game: GAME }),
      note: "kept",
      fresh: servings(latest[seat] ?? []).includes(face),
      words: `${many} ${name}${worth}`,
    };
  });
}
