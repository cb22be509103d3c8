// My side of the pond: what to do now, my books, and my cards grouped by rank.

/** @import { Sight } from "./pond-board.js" */

import { printed } from "../../cards/parts.js";
import { playingCard, rankCard } from "../../cards/playing-card.js";
import { rankOf, rankWords } from "../../cards/ranks.js";
import { h } from "../../lib/dom.js";
import { avatar, playerName, tint } from "../../ui/player.js";
import { usesPictures } from "./look.js";
import { bookshelf, points } from "./seats.js";
import { byRank } from "./shown.js";
import { holdings, some } from "./words.js";

/**
 * @param {string} card
 * @param {boolean} pictures
 */
function faceOf(card, pictures) {
  return card.endsWith("?")
    ? rankCard(rankOf(card), { pictures })
    : playingCard(card, { pictures });
}

/**
 * @param {Sight} sight
 * @param {number} seat Mine.
 * @param {() => void} showBooks
 */
export function myPlace(sight, seat, showBooks) {
  const { scene, shown, fishing } = sight;
  const books = shown.books[seat];
  const label = `You have ${holdings(shown.hand.length, books, scene.view.options)}. See everyone's.`;
  return h(
    "div.my-bank",
    {
      class: { "my-turn": scene.canMove || fishing },
      vars: tint(scene.players[seat]),
      "data-seat": seat,
    },
    avatar(scene.players[seat]),
    h("p.fish-prompt", null, prompt(sight)),
    h(
      "button.my-books",
      { type: "button", "aria-label": label, onclick: showBooks },
      bookshelf(scene, books),
      points(books),
    ),
  );
}

/** @param {Sight} sight */
function prompt({ scene, shown, chosen, fishing }) {
  if (fishing) return "Tap the pond!";
  if (chosen) return `Who has ${rankWords(chosen, usesPictures(scene)).many}? Tap a player.`;
  if (scene.canMove) return "Your turn! Tap a card.";
  if (shown.turn === null || shown.turn === scene.seat)
    return playerName(scene.players[scene.seat ?? 0]);
  return [playerName(scene.players[shown.turn]), h("span", null, "'s turn")];
}

/**
 * @param {Sight} sight
 * @param {(rank: string) => void} onTap
 */
export function hand({ scene, shown, chosen }, onTap) {
  const pictures = usesPictures(scene);
  const groups = byRank(shown.hand);
  const hinted = scene.hint?.move.split("@")[0];
  const buttons = groups.map(({ rank, cards }, index) =>
    h(
      "button.rank-pile",
      {
        type: "button",
        key: rank,
        class: { hinted: rank === hinted },
        "data-pile": rank,
        "data-autofocus": hinted ? rank === hinted : index === 0,
        "aria-label": some(cards.length, rank, pictures),
        "aria-pressed": rank === chosen,
        "aria-disabled": !scene.canMove,
        onclick: () => onTap(rank),
      },
      cards.map((card, place) =>
        h(
          "span",
          { vars: { "--under": Math.min(3, cards.length - 1 - place) } },
          faceOf(card, pictures),
        ),
      ),
      cards.length > 1 && printed("pile-count", String(cards.length)),
    ),
  );
  const vars = { "--piles": groups.length || 1, "--half": Math.ceil(groups.length / 2) || 1 };
  const outOfCards =
    !groups.length &&
    shown.turn !== null &&
    h("p", null, shown.stock ? "No cards just now." : "You're out of cards. Watch the finish!");
  return h(
    "div.fish-hand",
    { role: "group", "aria-label": "Your cards", vars },
    h("div.rank-piles", null, outOfCards || buttons),
  );
}
