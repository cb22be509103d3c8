/** @import { Scene } from "../games/types.js" */
/** @import { Play } from "../table/frame.js" */
import { playSound } from "../cards/sounds.js";
import { find, h, redraw } from "../lib/dom.js";
import { hurry, pause, unhurry } from "../lib/motion.js";
import { count } from "../lib/words.js";
import { announce } from "../ui/announcer.js";
import { button } from "../ui/buttons.js";
import { scoreTrack } from "../ui/track.js";
import { pointsTable, scoresBefore, sumBySeat } from "./points.js";

const KIND_MS = 750;
const LINGER_MS = 6000;

/**
 * Counts a round out kind by kind, and holds the result until the player moves on.
 * @param {Play} play
 * @param {HTMLElement} root
 * @param {Scene} scene
 */
export async function showRoundResult(play, root, { view, round, players }) {
  const { module, session, tv } = play;
  const result = view.rounds[round - 1];
  const before = scoresBefore(view, round);
  const columns = module
    .kinds(result, view)
    .map((kind) => ({ ...kind, points: result.points.map((points) => points[kind.key] ?? 0) }));
  let movedOn = () => {};
  const moveOn = new Promise((resolve) => {
    movedOn = () => {
      hurry();
      resolve(null);
    };
  });

  /** @param {number} counted */
  function draw(counted) {
    const earned = columns.slice(0, counted).map(({ points }) => points);
    const scores = sumBySeat([before, ...earned], players.length);
    const label = view.over ? "Who won?" : "Next round";
    const sheet = h(
      "section.result",
      { key: "round" },
      h("h2.result-title", null, `Round ${round}`),
      h(
        "div.panel.result-points",
        null,
        pointsTable({ players, columns, total: "Round", counted }),
      ),
      h("div.panel.result-track", null, scoreTrack({ players, scores, goal: module.goal(view) })),
      !tv &&
        h("div.result-actions", null, button("play", label, movedOn, { class: "primary big" })),
    );
    redraw(root, sheet);
    play.showScores(scores);
  }

  draw(0);
  if (!tv && !document.querySelector("dialog[open]"))
    find(root, "button").focus({ preventScroll: true });
  const said = players.map(({ name }, seat) => `${name} ${count(result.totals[seat], "point")}`);
  announce(`Round ${round} is over. ${said.join(", ")}.`);
  for (let counted = 1; counted <= columns.length; counted += 1) {
    await pause(KIND_MS);
    draw(counted);
    if (columns[counted - 1].points.some(Boolean)) playSound("point");
  }
  // A TV has nobody to tap it, and a turn timer does not wait for anyone.
  if (tv) await pause(LINGER_MS, { reading: true });
  else if (!session.state.settings.timer || view.over) await moveOn;
  else await Promise.race([moveOn, new Promise((resolve) => setTimeout(resolve, LINGER_MS))]);
  unhurry();
}
