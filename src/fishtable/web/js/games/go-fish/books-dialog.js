/** @import { Sight } from "./pond-board.js" */
import { h } from "../../lib/dom.js";
import { capital } from "../../lib/words.js";
import { openDialog } from "../../ui/dialog.js";
import { avatar, playerName } from "../../ui/player.js";
import { bookshelf } from "./seats.js";
import { bookWord, describe, holdings } from "./words.js";

/**
 * Everyone's books, and against bots the latest asks, which a tap may have skipped.
 * @param {Sight} sight
 */
export function showBooks({ scene, shown }) {
  const { options, events } = scene.view;
  const rows = scene.players.map((player, seat) =>
    h(
      "li",
      null,
      avatar(player),
      playerName(player),
      h("span.muted", null, holdings(shown.sizes[seat], shown.books[seat], options)),
      bookshelf(scene, shown.books[seat]),
    ),
  );
  const asks = events.filter(({ type }) => type === "ask").slice(-2 * scene.players.length);
  const lately = scene.aids &&
    asks.length > 0 && [
      h("h3", null, "The latest asks"),
      h(
        "ol.latest-asks",
        null,
        asks.map((ask) => h("li", null, describe(ask, scene))),
      ),
    ];
  openDialog({
    title: `${capital(bookWord(options))}s so far`,
    body: () => [h("ul.all-books", null, rows), lately],
  });
}
