/** @import { Options } from "../types.js" */
import { icon } from "../../cards/icons.js";
import { picture } from "../../cards/pictures.js";
import { cardBack, sushiCard } from "../../cards/sushi-card.js";
import { cardWords } from "../../cards/sushi-words.js";
import { helpStep } from "../../ui/help-step.js";

/** @param {Options} options */
export function help(options) {
  const way = options.passing === "both-ways" ? "left (right in round two)" : "left";
  const makiTie = options.second_place_after_tie ? "" : " A tie for most leaves no second place.";
  const puddingForTwo = options.two_player_pudding_loss
    ? ""
    : " With two players, nobody loses any.";
  /** @type {(kind: string, cards: string[], more?: string) => HTMLElement} */
  const kind = (kind, cards, more = "") => {
    const { name, explain } = cardWords(kind);
    return helpStep({
      picture: cards.map((card) => sushiCard(card)),
      title: name,
      text: explain + more,
    });
  };
  return [
    helpStep({
      picture: [cardBack(), sushiCard("salmon")],
      title: "Pick a card",
      text: "Tap a card to see what it does, and again to pick it. Everyone shows their pick at once.",
    }),
    helpStep({
      picture: [icon("pass-left"), cardBack()],
      title: "Pass the rest",
      text: `Your hand goes to the ${way}, and you get a new one. When the cards run out, the round is scored.`,
    }),
    helpStep({
      picture: picture("things/trophy"),
      title: "Three rounds",
      text: "The most points win. If there is a tie, the most puddings break it.",
    }),
    kind("nigiri", ["egg", "salmon", "squid"]),
    kind("wasabi", ["wasabi"]),
    kind("tempura", ["tempura", "tempura"]),
    kind("sashimi", ["sashimi", "sashimi", "sashimi"]),
    kind("dumpling", ["dumpling"]),
    kind("maki", ["maki1", "maki2", "maki3"], makiTie),
    kind("chopsticks", ["chopsticks"], " Then they go back into the hand."),
    kind("pudding", ["pudding"], puddingForTwo),
  ];
}
