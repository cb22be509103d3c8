// Entering a round of Go Fish: a tap for each book.

/** @import { Desk } from "./types.js" */
import { icon } from "../cards/icons.js";
import { playSound } from "../cards/sounds.js";
import { cardBack } from "../cards/sushi-card.js";
import { h } from "../lib/dom.js";
import { count } from "../lib/words.js";
import { avatar, playerName, tint } from "../ui/player.js";
import { finishButton } from "./finish.js";
import { onTap } from "./tapping.js";

const SHOWN = 13;

/** @param {Desk} desk */
export function bookEntry(desk) {
  const { pad, place } = desk;
  const { piles } = pad.rounds[place.round - 1];
  const rows = pad.players.map((player, seat) => {
    /** @type {(action: "add" | "remove", word: string, allowed: boolean) => HTMLElement} */
    const step = (action, word, allowed) => {
      const act = () => {
        if (!allowed) return;
        playSound("tap");
        desk.send({ action, round: place.round, creature: player.creature, tile: "book" });
      };
      const props = {
        "aria-label": `One book ${word} for ${player.name}`,
        "aria-disabled": !allowed,
      };
      const plus = action === "add";
      return h(
        "button.btn.round",
        { ...onTap(act), ...props, class: { sunny: plus } },
        icon(plus ? "plus" : "minus"),
      );
    };
    const books = piles[seat].length;
    return h(
      "li.pad-angler",
      { key: player.creature, vars: tint(player) },
      h("span.pad-who", null, avatar(player), playerName(player)),
      h(
        "span.pad-books",
        { "aria-hidden": true },
        piles[seat].slice(0, SHOWN).map(() => cardBack("go-fish")),
      ),
      step("remove", "fewer", books > 0),
      h("output", { "aria-label": `${player.name}'s books` }, books),
      step("add", "more", true),
    );
  });
  const made = piles.flat().length;
  return h(
    "main.pad-pond",
    { key: "books" },
    h("h2", null, "How many books did each player make?"),
    h("ul.pad-anglers", { class: { crowded: rows.length > 6 } }, rows),
    h(
      "div.pad-actions",
      null,
      h("p.pad-made", null, count(made, "book")),
      finishButton(desk, made > 0),
    ),
  );
}
