// The end: last points, the winner, and what to do next.

/** @import { Scene } from "../games/types.js" */
/** @import { Play } from "../table/frame.js" */
import { picture } from "../cards/pictures.js";
import { playSound } from "../cards/sounds.js";
import { h, redraw } from "../lib/dom.js";
import { pause } from "../lib/motion.js";
import { count, isolated, listOf } from "../lib/words.js";
import { announce } from "../ui/announcer.js";
import { avatar } from "../ui/player.js";
import { scoreTrack } from "../ui/track.js";
import { nextButtons } from "./again.js";
import { confetti } from "./confetti.js";
import { roundsTable, scoresBefore } from "./points.js";
import { tally } from "./tally.js";

const SUSPENSE_MS = 1300;

export class GameResult {
  #play;
  #root;
  /** @type {"unseen" | "rounds" | "bonuses" | "winner"} */
  #stage;
  /** @type {Scene | null} */
  #scene = null;

  /**
   * @param {Play} play
   * @param {HTMLElement} root
   * @param {boolean} old A game that was over before the page opened gets no drum roll.
   */
  constructor(play, root, old) {
    this.#play = play;
    this.#root = root;
    this.#stage = old ? "winner" : "unseen";
  }

  /** @param {Scene} scene */
  draw(scene) {
    this.#scene = scene;
    if (this.#stage === "unseen") this.#drumRoll(scene);
    else this.#show(this.#stage);
  }

  /** For when the last move is taken back. */
  clear() {
    if (!this.#scene || this.#play.session.state.view.over) return;
    this.#scene = null;
    this.#stage = "unseen";
    redraw(this.#root);
  }

  /** @param {Scene} scene */
  async #drumRoll(scene) {
    const { bonuses, tiebreak } = this.#ending(scene);
    if (bonuses.length) {
      this.#show("rounds");
      await pause(SUSPENSE_MS);
      this.#show("bonuses");
      playSound("point");
      await pause(SUSPENSE_MS);
    }
    this.#show("winner");
    const scores = scene.players.map(({ name }, seat) => `${name} ${scene.view.scores[seat]}`);
    announce(`Game over. ${verdict(scene)} ${tiebreak} Scores: ${scores.join(", ")}.`);
    playSound("win");
    confetti(this.#root);
    this.#root.querySelector("button")?.focus({ preventScroll: true });
  }

  /** @param {Scene} scene */
  #ending({ view, players }) {
    return this.#play.module.ending?.(view, players) ?? { bonuses: [], tiebreak: "" };
  }

  /** @param {"rounds" | "bonuses" | "winner"} stage */
  #show(stage) {
    const scene = this.#scene;
    if (!scene) return;
    this.#stage = stage;
    const { view, players } = scene;
    const { module, session, tv } = this.#play;
    const { bonuses, tiebreak } = this.#ending(scene);
    const scores = stage === "rounds" ? scoresBefore(view, view.rounds.length + 1) : view.scores;
    const detailed = view.rounds.length + bonuses.length > 1;
    // With no table beside it, the track is the ranking.
    const order = [...players.keys()].sort((a, b) => (detailed ? 0 : scores[b] - scores[a]));
    const lastOfAll = `Last of all: ${listOf(bonuses.map(({ label }) => label.toLowerCase()))}…`;
    const sheet = h(
      "section.result.final",
      { key: "game", class: { brief: !detailed } },
      stage === "winner"
        ? podium(scene, tiebreak)
        : h("div.podium", null, h("h2.result-title", null, lastOfAll)),
      detailed &&
        h(
          "div.panel.result-points",
          { key: "points" },
          roundsTable(view, players, bonuses, stage === "rounds" ? 0 : undefined),
        ),
      h(
        "div.panel.result-track",
        { key: "track" },
        scoreTrack({
          players: order.map((seat) => players[seat]),
          scores: order.map((seat) => scores[seat]),
          goal: module.goal(view),
        }),
      ),
      stage === "winner" && [tally(session.state), !tv && nextButtons(session)],
    );
    redraw(this.#root, sheet);
    this.#play.showScores(scores);
  }
}

/** @param {Scene} scene */
function verdict({ view: { winners }, players, seat }) {
  const names = winners.map((winner) => (winner === seat ? "You" : isolated(players[winner].name)));
  if (winners.length === players.length) return "Everyone wins!";
  if (winners.length > 1) return `${listOf(names)} share the win!`;
  return names[0] === "You" ? "You win!" : `${names[0]} wins!`;
}

/**
 * @param {Scene} scene
 * @param {string} tiebreak
 */
function podium(scene, tiebreak) {
  const { winners, scores } = scene.view;
  const faces = winners.map((seat) =>
    h("span.winner", null, picture("things/crown"), avatar(scene.players[seat])),
  );
  return h(
    "div.podium",
    { key: "podium", class: { crowded: winners.length > 1 } },
    h("div.winners", null, faces),
    h(
      "div",
      null,
      h("h2.result-title", null, verdict(scene)),
      h("p", null, tiebreak || count(scores[winners[0]], "point")),
    ),
  );
}
