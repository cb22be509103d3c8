/** @import { Options } from "../types.js" */
import { avatar } from "../../cards/creatures.js";
import { picture } from "../../cards/pictures.js";
import { playingCard, rankCard } from "../../cards/playing-card.js";
import { RANKS } from "../../cards/ranks.js";
import { cardBack } from "../../cards/sushi-card.js";
import { h, useStyles } from "../../lib/dom.js";
import { helpStep } from "../../ui/help-step.js";
import { bookWord } from "./words.js";

/** @param {Element[]} cards */
const fan = (cards) => h("div.fish-help-fan", null, cards);

/** @param {Options} options */
export async function help(options) {
  await useStyles("go-fish-sheets");
  const classic = options.rules === "classic";
  const toAsked = options.next_player ? options.next_player === "asked" : classic;
  const firstOut = options.round_end ? options.round_end === "first-out" : classic;
  const book = bookWord(options);
  const eights = ["8H", "8S", "8D", "8C"].slice(0, options.book ?? 4);
  return [
    helpStep({
      picture: fan([playingCard("8H"), avatar(1)]),
      title: "Ask someone",
      text: "Tap one of your cards, then a player: “Any eights?” You can only ask for what you hold.",
    }),
    helpStep({
      picture: fan([playingCard("8H"), playingCard("8S")]),
      title: "They have some? They're yours",
      text: "They hand over every one of them, and you ask again: anyone, for anything you hold.",
    }),
    helpStep({
      picture: fan([cardBack("go-fish"), cardBack("go-fish"), rankCard("3")]),
      title: "They have none? Go fish!",
      text: `Tap the pond for a card. If it is the one you asked for, go again. If not, ${toAsked ? "whoever said “Go fish”" : "the player on your left"} is next.`,
    }),
    helpStep({
      picture: fan(eights.map((card) => playingCard(card))),
      title: options.book === 2 ? "Two of a kind make a pair" : "Four of a kind make a book",
      text: `A ${book} is laid down for you at once, and is worth one point.`,
    }),
    helpStep({
      picture: fan([picture("things/trophy")]),
      title: `The most ${book}s win`,
      text: [
        firstOut
          ? "Play stops when a hand or the pond is empty."
          : `Play goes on until every ${book} is made.`,
        options.target ? ` Rounds are played until someone has ${options.target}.` : "",
        " Listen to the others: what they ask for, they hold!",
      ],
    }),
    h("h3", null, "Every rank has a creature"),
    h(
      "p",
      null,
      "The round button beside the pond swaps your numbers for creatures. Each player chooses their own.",
    ),
    h(
      "div.fish-help-ranks",
      null,
      RANKS.map((rank) => rankCard(rank)),
    ),
    h(
      "p.muted",
      null,
      "Keyboard: arrow keys move along the cards or players, Enter chooses, and Escape puts a card back.",
    ),
  ];
}
