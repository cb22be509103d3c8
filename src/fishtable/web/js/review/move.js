// One move: what its player held, what they did, and what was better.

/** @import { Player } from "../ui/player.js" */
/** @import { Choice, Move } from "./types.js" */
import { h } from "../lib/dom.js";
import { avatar, playerName } from "../ui/player.js";
import { percent } from "./graph.js";
import { handOfCards } from "./hands.js";

const VERDICTS = { best: "Best move", fine: "A fine move", mistake: "There was better" };

/**
 * @param {string} game
 * @param {Move} move
 */
export function moveStory(game, move) {
  const better = move.verdict === "mistake" ? move.best : null;
  return [
    handOfCards(game, move.hands[move.seat], { played: move.played.move, better: better?.move }),
    h(
      "div.review-choices",
      { "aria-live": "polite" },
      choice(move.played, VERDICTS[move.verdict], move.verdict),
      better && choice(better, "Better", "best"),
    ),
  ];
}

/**
 * @param {Choice} told
 * @param {string} label
 * @param {Move["verdict"]} verdict
 */
function choice({ words, chance, reason }, label, verdict) {
  return h(
    "div.review-choice",
    { class: verdict },
    h("span.review-verdict", null, label),
    h("strong", null, words),
    h("span.review-chance", null, h("b", null, percent(chance)), " to win"),
    h("p", null, reason),
  );
}

/**
 * @param {string} game
 * @param {Move} move
 * @param {Player[]} players
 */
export function otherHands(game, move, players) {
  const hands = players.map(
    (player, seat) =>
      seat !== move.seat &&
      h(
        "li",
        { key: `${seat}` },
        h("h3", null, avatar(player), playerName(player)),
        handOfCards(game, move.hands[seat]),
      ),
  );
  return h("ul.review-others", null, hands);
}
