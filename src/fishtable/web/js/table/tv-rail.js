/** @import { Scene } from "../games/types.js" */
/** @import { Play } from "./frame.js" */
import { h } from "../lib/dom.js";
import { scoresBefore } from "../results/points.js";
import { invitePanel } from "../ui/invite.js";
import { scoreTrack } from "../ui/track.js";

/** @type {WeakMap<Play, number[]>} */
const settled = new WeakMap();

/**
 * Beside the table on a TV: the track, and how to join.
 * @param {Play} play
 * @param {Scene} scene
 */
export function tvRail(play, { view, players, round }) {
  // The view is ahead of the animation, so the track waits for that to end.
  if (!play.director.busy) settled.set(play, view.scores);
  const earlier = scoresBefore(view, round);
  const scores = earlier.map((score, seat) => Math.max(score, settled.get(play)?.[seat] ?? score));
  const shown = play.director.busy ? scores : view.scores;
  return [
    h("div.panel", null, scoreTrack({ players, scores: shown, goal: play.module.goal(view) })),
    h("div.panel", null, invitePanel({ code: play.session.code, tv: true })),
  ];
}
