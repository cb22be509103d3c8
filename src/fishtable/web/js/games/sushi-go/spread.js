// What lies on the counter at one moment. While events are being shown, it trails the view.

/** @import { GameEvent, Scene, View } from "../types.js" */
import { scoresBefore } from "../../results/points.js";

/**
 * Lists have one entry per seat, apart from `hand`.
 * @typedef {object} Spread
 * @property {string[]} hand
 * @property {string[][]} tableaus
 * @property {[wasabi: number, nigiri: number][][]} on_wasabi
 * @property {Record<string, number>[]} points
 * @property {number[]} scores
 * @property {number[]} puddings
 * @property {number[]} pudding_points
 * @property {(string[] | null)[]} known_hands
 * @property {string[][]} latest The cards of the last reveal.
 */

/**
 * @param {View} view
 * @returns {Spread}
 */
export function spreadOf(view) {
  const { hand, tableaus, on_wasabi, points, puddings, pudding_points, known_hands } = view;
  const latest = view.events.filter(({ type }) => type === "reveal").at(-1)?.picks ?? [];
  const scores = scoresBefore(view, view.round);
  return {
    hand,
    tableaus,
    on_wasabi,
    points,
    scores,
    puddings,
    pudding_points,
    known_hands,
    latest,
  };
}

/**
 * The counter before anything is dealt.
 * @param {View} view
 * @returns {Spread}
 */
export function bareSpread(view) {
  const spread = spreadOf(view);
  const puddings = spread.puddings.map((all, seat) => all - puddingsIn(spread.tableaus[seat]));
  return { ...cleared(spread), puddings };
}

/**
 * @template {Spread} Edition
 * @param {Edition} spread
 * @returns {Edition}
 */
export function cleared(spread) {
  const each = (/** @type {() => unknown} */ make) => spread.scores.map(make);
  return {
    ...spread,
    hand: [],
    tableaus: each(() => []),
    on_wasabi: each(() => []),
    latest: each(() => []),
    points: each(() => ({})),
    known_hands: each(() => null),
  };
}

/**
 * The counter once `picks` have landed: the round as the view has it, less the `later` picks.
 * @param {Spread} spread
 * @param {string[][]} picks
 * @param {Scene} scene
 * @param {GameEvent[]} later
 * @returns {Spread}
 */
export function afterReveal(spread, picks, { view, round }, later) {
  const end = /** @type {Spread} */ (/** @type {unknown} */ (view.rounds[round - 1] ?? view));
  const reveals = later.filter(({ type }) => type === "reveal");
  const tableaus = end.tableaus.map((cards, seat) => {
    const toCome = reveals.flatMap((event) => event.picks[seat]).length;
    return cards.slice(0, Math.max(0, cards.length - toCome));
  });
  return {
    ...spread,
    tableaus,
    latest: picks,
    on_wasabi: end.on_wasabi.map((pairs, seat) =>
      pairs.filter(([, nigiri]) => nigiri < tableaus[seat].length),
    ),
    points: reveals.length ? spread.points : end.points,
    puddings: spread.puddings.map((before, seat) => before + puddingsIn(picks[seat])),
  };
}

/** @param {string[]} cards */
function puddingsIn(cards) {
  return cards.filter((card) => card === "pudding").length;
}
