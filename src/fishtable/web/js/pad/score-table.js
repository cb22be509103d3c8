// Points by player and by kind, or by player and by round.

/** @import { Child } from "../lib/dom.js" */
/** @import { Line, Pad, Round } from "./types.js" */
import { sushiPicture } from "../cards/sushi-card.js";
import { h } from "../lib/dom.js";
import { count } from "../lib/words.js";
import { avatar, playerName } from "../ui/player.js";

/**
 * @typedef {object} Column
 * @property {Child} heading
 * @property {number[]} points
 * @property {Line} [line] Where the points came from.
 */

/** @param {number} points */
export function number(points) {
  return String(points).replace("-", "−");
}

/** @type {(line: Line) => Column} */
function columnOf(line) {
  const heading = [
    Object.assign(sushiPicture(line.kind), { title: line.label }),
    h("span.pad-label", null, line.label),
  ];
  return { heading, points: line.points, line };
}

/** @type {(pad: Pad, round: Round) => Column[]} */
export function roundColumns(pad, round) {
  return pad.hand_size ? round.lines.map(columnOf) : [{ heading: "Books", points: round.points }];
}

/** @type {(pad: Pad) => Column[]} */
export function gameColumns(pad) {
  const rounds = pad.rounds.slice(0, pad.scored).map(({ points }, index) => ({
    heading: [h("span.pad-label", null, "Round "), h("b", null, index + 1)],
    points,
  }));
  return pad.desserts && pad.over ? [...rounds, columnOf(pad.desserts)] : rounds;
}

/** @type {(columns: {points: number[]}[], seat: number) => number} */
export function sumOf(columns, seat) {
  return columns.reduce((sum, column) => sum + column.points[seat], 0);
}

/**
 * @param {Pad} pad
 * @param {Column[]} columns
 * @param {number} shown How many of them have been counted out.
 */
export function scoreTable(pad, columns, shown) {
  const summed = columns.length > 1;
  const head = h(
    "tr",
    null,
    h("th", { scope: "col" }, h("span.sr-only", null, "Player")),
    columns.map(({ heading }) => h("th", { scope: "col" }, heading)),
    summed && h("th", { scope: "col" }, "Total"),
  );
  const rows = pad.players.map((player, seat) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, h("span.pad-who", null, avatar(player), playerName(player))),
      columns.map((column, at) => h("td", null, at < shown && cell(column, seat))),
      summed && h("td.pad-sum", null, number(sumOf(columns.slice(0, shown), seat))),
    ),
  );
  const size = { narrow: columns.length > 3, tight: columns.length > 5 };
  return h(
    "div.pad-sheet",
    { role: "region", "aria-label": "Points", tabindex: 0, class: size },
    h("table", null, h("thead", null, head), h("tbody", null, rows)),
  );
}

/** @type {(column: Column, seat: number) => HTMLElement} */
function cell({ points, line }, seat) {
  const had = line?.counts[seat];
  if (had === 0 && !points[seat]) return h("span.pad-cell.muted", null, "–");
  return h(
    "span.pad-cell",
    { class: { loss: points[seat] < 0 } },
    h("b", null, number(points[seat])),
    line && h("small", null, count(had ?? 0, line.unit)),
  );
}
