/** @import { Options } from "../types.js" */
import { icon } from "../../cards/icons.js";
import { picture } from "../../cards/pictures.js";
import { cardBack, sushiCard } from "../../cards/sushi-card.js";
import { cardWords } from "../../cards/sushi-words.js";
import { h } from "../../lib/dom.js";
import { helpStep } from "../../ui/help-step.js";
import { COURSES, GAME, kindsOf } from "./menus.js";

/** @type {Record<string, string[]>} */
const EXAMPLES = {
  nigiri: ["egg", "salmon", "squid"],
  maki: ["maki1", "maki2", "maki3"],
  uramaki: ["uramaki3", "uramaki4", "uramaki5"],
  onigiri: ["onigiri-circle", "onigiri-square", "onigiri-triangle"],
  fruit: ["fruit-pineapple-pineapple", "fruit-watermelon-orange"],
};

/** @type {Record<string, string>} What does not fit in a card's one line. */
const SMALL_PRINT = {
  maki: "Tied players each get the full points.",
  temaki: "With two players, nobody loses any.",
  uramaki:
    "They score at once and are cleared away. At the round's end, the most left take the next place.",
  onigiri: "Spare shapes start another set.",
  chopsticks: "Press their button before you pick. Afterwards they go into the hand.",
  spoon:
    "Press its button before you pick. The first player on your left who has the card swaps it for the spoon.",
  "soy-sauce": "Each kind has a colour; nigiri and wasabi share one.",
  tea: "Each kind has a colour; nigiri and wasabi share one.",
  pudding: "With two players, nobody loses any.",
};

/** @param {string} kind */
function dish(kind) {
  const { name, explain } = cardWords(kind, GAME);
  return helpStep({
    picture: (EXAMPLES[kind] ?? [kind]).map((card) => sushiCard(card, { game: GAME })),
    title: name,
    text: `${explain} ${SMALL_PRINT[kind] ?? ""}`,
  });
}

/** @param {Options} options */
export function help(options) {
  const all = COURSES.flatMap(({ kinds }) => kinds);
  const served = kindsOf(options);
  return [
    helpStep({
      picture: [cardBack(), sushiCard("tofu")],
      title: "Pick a card",
      text: "Tap a card to see what it does, and again to pick it. Everyone shows their pick at once. Then cards with a number do their trick, lowest first.",
    }),
    helpStep({
      picture: [icon("pass-left"), cardBack()],
      title: "Pass the rest",
      text: "Your hand goes to the left, and you get a new one. When the cards run out, the round is scored.",
    }),
    helpStep({
      picture: picture("things/trophy"),
      title: "Three rounds, then dessert",
      text: "Desserts are kept until the end and score last. The most points win; the most desserts break a tie.",
    }),
    ...["nigiri", ...all.filter((kind) => served.includes(kind))].map(dish),
    h(
      "details",
      null,
      h("summary.btn.small", null, "Cards on other menus"),
      h("div.stack", null, all.filter((kind) => !served.includes(kind)).map(dish)),
    ),
  ];
}
