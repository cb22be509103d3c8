// The server moves as fast as it can. This works out what the page has still to show, in order.

/** @import { GameEvent, View } from "../games/types.js" */

/**
 * How far the page has got.
 * @typedef {{round: number, stage: "undealt" | "playing" | "counted", seen: number}} Cursor
 */

/**
 * @typedef {{type: "deal", events: GameEvent[]}
 *   | {type: "event", event: GameEvent, later: GameEvent[]}
 *   | {type: "result"}} Happening
 * @typedef {Happening & {round: number, after: Cursor}} Beat
 */

/** @type {Cursor} */
export const START = { round: 1, stage: "undealt", seen: 0 };

/**
 * @param {View} view
 * @returns {Cursor} With nothing left to show.
 */
export function caughtUp(view) {
  return { round: view.round, stage: view.over ? "counted" : "playing", seen: view.events.length };
}

/**
 * Whether moves that the page has shown were taken back.
 * @param {Cursor} cursor
 * @param {View} view
 */
export function isAhead({ round, stage, seen }, view) {
  if (round !== view.round) return round > view.round;
  return seen > view.events.length || (stage === "counted" && !view.over);
}

/**
 * @param {Cursor} cursor
 * @param {View} view
 * @returns {Beat | null}
 */
export function nextBeat(cursor, view) {
  const { round, stage, seen } = cursor;
  if (stage === "counted") return null;
  const finished = round <= view.rounds.length;
  // Only the latest finished round still has its events.
  const events = (finished ? view.rounds[round - 1].events : view.events) ?? [];
  if (stage === "undealt" && !finished) {
    return { type: "deal", events, round, after: { ...cursor, stage: "playing" } };
  }
  if (stage === "playing" && seen < events.length) {
    const [event, ...later] = events.slice(seen);
    return { type: "event", event, later, round, after: { ...cursor, seen: seen + 1 } };
  }
  if (!finished) return null;
  const after = view.over ? caughtUp(view) : { ...START, round: view.round };
  return { type: "result", round: view.rounds.length, after };
}
