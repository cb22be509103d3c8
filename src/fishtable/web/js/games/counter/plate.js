// One player's place at the counter. The style sheet makes it a strip or a plate, as room allows.

/** @import { Child } from "../../lib/dom.js" */
/** @import { Player } from "../../ui/player.js" */
import { icon } from "../../cards/icons.js";
import { cardBack, sushiTile } from "../../cards/sushi-card.js";
import { cardWords } from "../../cards/sushi-words.js";
import { h } from "../../lib/dom.js";
import { count, figure, listOf, signed } from "../../lib/words.js";
import { openDialog } from "../../ui/dialog.js";
import { absence, avatar, playerName, tint } from "../../ui/player.js";

/**
 * Cards of one kind.
 * @typedef {object} Pile
 * @property {string} key
 * @property {() => Element} picture
 * @property {string} words The pile in full, such as "2 sashimi, 1 more for a set".
 * @property {number} [points]
 * @property {string} [worth] In place of points, a sum such as "3×3".
 * @property {[have: number, of: number]} [progress] Towards the next set.
 * @property {string} [note] A word or two, where there is no progress to show.
 * @property {boolean} [fresh] Whether the last reveal added to it.
 */

/**
 * @typedef {object} Plate
 * @property {Player} player
 * @property {number} seat
 * @property {boolean} mine
 * @property {number} score From earlier rounds.
 * @property {number} gained This round, so far.
 * @property {"thinking" | "picked" | null} status
 * @property {Pile[]} piles
 * @property {string[] | null} [holding] The player's hand, where it is known and wanted.
 */

/** @param {Plate} place */
export function plate(place) {
  const { player, seat, mine, score, gained, status, piles, holding } = place;
  const head = h(
    "div.plate-head",
    { "aria-hidden": true },
    h("span.plate-face", null, avatar(player), status && statusMark(status)),
    playerName(player),
    absence(player) && h("span.badge", null, player.stand_in ? "bot" : "away"),
    h(
      "span.plate-score",
      null,
      h("b", null, figure(score)),
      gained !== 0 && h("span", null, signed(gained)),
    ),
  );
  // How many piles a row holds when there are one, two or three rows.
  const perRow = [1, 2, 3].map((rows) => [`--of-${rows}`, Math.ceil((piles.length + 1) / rows)]);
  const body = h(
    "div.plate-piles",
    { "aria-hidden": true, vars: Object.fromEntries(perRow) },
    h("div.piles", null, piles.map(pile), nextPick(status)),
  );
  const hand =
    holding &&
    h(
      "div.plate-hand",
      { "aria-hidden": true },
      icon("cards"),
      holding.map((card) => sushiTile(card)),
    );
  return h(
    "div.plate",
    { key: seat, "data-seat": seat, class: { mine }, vars: tint(player) },
    h("div.plate-dish", { class: { holding: Boolean(hand) } }, head, body, hand),
    h("button.plate-open", { "aria-label": plateWords(place), onclick: () => openPlate(place) }),
  );
}

/** @param {"thinking" | "picked"} status */
function statusMark(status) {
  const inside = status === "picked" ? icon("check") : [h("i"), h("i"), h("i")];
  return h("span.plate-status", { key: status, class: status }, inside);
}

/**
 * Where this turn's pick lies, face down.
 * @param {Plate["status"]} status
 */
function nextPick(status) {
  const inside = status === "picked" ? cardBack() : h("span.pile-gap");
  return h(
    "span.pile.next",
    { key: "next", class: status ?? "idle" },
    inside,
    h("span.pile-caption"),
  );
}

/** @param {Pile} pile */
function pile({ key, picture, points, worth, progress, note, fresh }) {
  const [have, of] = progress ?? [0, 0];
  const pips = Array.from({ length: of }, (_, index) => h("i", { class: { full: index < have } }));
  const caption = h(
    "span.pile-caption",
    null,
    points ? h("b", { class: { loss: points < 0 } }, signed(points)) : null,
    worth && h("b", null, worth),
    have > 0 && h("span.pips", null, pips),
    note && h("span.pile-note", null, note),
  );
  return h("span.pile", { key, class: { fresh: Boolean(fresh) } }, picture(), caption);
}

/**
 * All that a plate shows, for a screen reader.
 * @param {Plate} place
 */
export function plateWords({ player, mine, score, gained, piles, holding }) {
  const who = [mine ? "You" : player.name, absence(player)].filter(Boolean).join(", ");
  const cards = piles.map(({ words }) => words).join(". ") || "No cards yet";
  const hand = holding ? ` Holding ${listOf(holding.map((card) => cardWords(card).name))}.` : "";
  return `${who}: ${count(score, "point")}, and ${gained} this round. ${cards}.${hand}`;
}

/** @param {Plate} place */
function openPlate({ player, mine, score, gained, piles, holding }) {
  /** @type {(pile: Pile) => Child} */
  const row = ({ picture, words }) =>
    h("li", null, h("span", { "aria-hidden": true }, picture()), h("span", null, words));
  openDialog({
    title: mine ? "Your cards" : `${player.name}'s cards`,
    body: () => [
      h(
        "p",
        null,
        `${count(gained, "point")} so far this round, and ${score} from earlier rounds.`,
      ),
      piles.length ? h("ul.pile-list", null, piles.map(row)) : h("p.muted", null, "No cards yet."),
      holding && h("h3", null, "Holding now"),
      holding &&
        h(
          "div.pile-hand",
          null,
          holding.map((card) => sushiTile(card)),
        ),
    ],
  });
}
