// One move: what its player held, what they did, and what was better.

/** @import { Player } from "../ui/player.js" */
/** @import { Deck } from "./hands.js" */
/** @import { Choice, Move } from "./types.js" */
import { h } from "../lib/dom.js";
import { avatar, playerName } from "../ui/player.js";
import { percent } from "./graph.js";
import { reviewedHand } from "./hands.js";

const VERDICTS = { best: "Best move", fine: "A fine move", mistake: "Not the best" };

/**
 * @param {Deck} deck
 * @param {Move} move
 */
export function moveStory(deck, move) {
  const better = move.verdict === "mistake" ? move.best : null;
  return [
    reviewedHand(deck, move.hands[move.seat], { played: move.played.move, better: better?.move }),
    h(
      "div.review-choices",
      { "aria-live": "polite" },
      choice(deck, move.played, VERDICTS[move.verdict], move.verdict),
      better && choice(deck, better, "Better", "best"),
    ),
  ];
}

/**
 * @param {Deck} deck
 * @param {Choice} told
 * @param {string} label
 * @param {Move["verdict"]} verdict
 */
function choice({ retell }, { words, chance, reason }, label, verdict) {
  return h(
    "div.review-choice",
    { class: verdict },
    h("span.review-verdict", null, label),
    h("strong", null, retell(words)),
    h("span.review-chance", null, h("b", null, percent(chance)), " to win"),
    h("p", null, retell(reason)),
  );
}

/**
 * @param {Deck} deck
 * @param {Move} move
 * @param {Player[]} players
 */
export function otherHands(deck, move, players) {
  const hands = players.map(
    (player, seat) =>
      seat !== move.seat &&
      h(
        "li",
        { key: `${seat}` },
        h("h3", null, avatar(player), playerName(player)),
        reviewedHand(deck, move.hands[seat]),
      ),
  );
  return h("ul.review-others", null, hands);
}
