import { icon } from "../../cards/icons.js";
import { printed } from "../../cards/parts.js";
import { cardBack, sushiCard } from "../../cards/sushi-card.js";
import { cardWords } from "../../cards/sushi-words.js";
import { followArrows } from "../../lib/arrows.js";
import { h } from "../../lib/dom.js";

/** More cards than this take two rows on an upright screen. */
const ONE_ROW = 5;

/**
 * Cards are named by their place in the hand, since it may hold several of one.
 * @param {object} hand
 * @param {string[]} hand.cards
 * @param {string} [hand.game]
 * @param {number[]} [hand.lifted] In the order chosen.
 * @param {boolean} [hand.numbered] Whether to show that order.
 * @param {number[]} [hand.faceDown]
 * @param {number[]} [hand.pointedAt] By a hint or a tip.
 * @param {boolean} [hand.explaining] Whether that is a tip, which recommends nothing.
 * @param {((place: number) => void) | null} hand.onTap Null while no card can be chosen.
 */
export function handOfCards({
  cards,
  game,
  lifted = [],
  numbered,
  faceDown = [],
  pointedAt = [],
  explaining,
  onTap,
}) {
  const buttons = cards.map((card, place) => {
    const order = lifted.indexOf(place);
    const hidden = faceDown.includes(place) && order < 0;
    const props = {
      class: { lifted: order >= 0, picked: hidden, pointed: pointedAt.includes(place) },
      "data-card": card,
      "data-autofocus": place === 0 && onTap !== null,
      "aria-label": cardWords(card, game).name + (hidden ? ", picked" : ""),
      "aria-pressed": order >= 0,
      // Not `disabled`, which would drop the keyboard's place between turns.
      "aria-disabled": !onTap,
      onclick: () => onTap?.(place),
    };
    return h(
      "button.hand-card",
      props,
      hidden ? cardBack() : sushiCard(card, { game }),
      hidden && h("span.hand-mark", null, icon("check")),
      !hidden && order < 0 && pointedAt.includes(place) && pointer(explaining),
      numbered && order >= 0 && printed("hand-mark", String(order + 1)),
    );
  });
  const rows = cards.length > ONE_ROW ? 2 : 1;
  const vars = {
    "--cards": cards.length || 1,
    "--upright-rows": rows,
    "--upright-columns": Math.ceil(cards.length / rows) || 1,
  };
  return h(
    "div.hand",
    { role: "group", "aria-label": "Your hand", "data-rows": rows, vars, onkeydown: followArrows },
    buttons,
  );
}

/** @param {boolean} [explaining] */
function pointer(explaining) {
  return explaining
    ? printed("hand-mark sunny", "?")
    : h("span.hand-mark.sunny", null, icon("hint"));
}

/**
 * Where `wanted` lie in a hand, with two of a kind in different places.
 * @param {string[]} wanted
 * @param {string[]} cards
 */
export function placesOf(wanted, cards) {
  /** @type {number[]} */
  const places = [];
  for (const card of wanted) {
    places.push(cards.findIndex((held, place) => held === card && !places.includes(place)));
  }
  return places.filter((place) => place >= 0);
}
