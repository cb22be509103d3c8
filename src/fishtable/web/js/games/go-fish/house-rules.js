/** @import { HouseRulesModule, Options } from "../types.js" */
import { count } from "../../lib/words.js";
import { choiceField, stepperField, switchField } from "../../ui/fields.js";

/** @type {Record<string, Options>} What each set of rules means when nothing else is chosen. */
const USUAL = {
  online: { next_player: "left", round_end: "all-books" },
  classic: { next_player: "asked", round_end: "first-out" },
};

/**
 * @param {Options} options
 * @returns {Options}
 */
function filledIn(options) {
  const rules = options.rules ?? "online";
  return { rules, book: 4, decks: 1, refill: "now", ...USUAL[rules], ...options };
}

/** @type {HouseRulesModule["form"]} */
export function form({ options, players, set, scoring }) {
  const now = filledIn(options);
  const mostCards = (decks = now.decks) => Math.floor((52 * decks) / players);

  /** @param {Options} changes An undefined value goes back to the usual. */
  function change(changes) {
    const next = { ...options, ...changes };
    if (next.hand_size) next.hand_size = Math.min(next.hand_size, mostCards(next.decks));
    set(Object.fromEntries(Object.entries(next).filter(([, value]) => value !== undefined)));
  }

  /** @type {(key: string, label: string, choices: [unknown, string][], also?: Options) => Node} */
  const choice = (key, label, choices, also) =>
    choiceField({
      label,
      value: now[key],
      choices: choices.map(([value, words]) => ({ value, label: words })),
      onchange: (value) => change({ ...also, [key]: value }),
    });

  /** @type {(key: string, words: string[], first: number, max: number) => (Node | false)[]} */
  const optionalNumber = (key, [label, help, stepper], first, max) => [
    switchField({
      label,
      help,
      checked: Boolean(now[key]),
      onchange: (on) => change({ [key]: on ? first : undefined }),
    }),
    Boolean(now[key]) &&
      stepperField({
        label: stepper,
        value: now[key],
        min: 1,
        max,
        onchange: (value) => change({ [key]: value }),
      }),
  ];

  const book = choice("book", "Collect", [
    [4, "Four of a kind"],
    [2, "Pairs"],
  ]);
  const roundEnd = choice("round_end", "Play until", [
    ["all-books", "All the cards are collected"],
    ["first-out", "A hand or the pond is empty"],
  ]);
  const decks = choice("decks", "Decks", [
    [1, "One"],
    [2, "Two, for a crowd"],
  ]);
  const target = optionalNumber(
    "target",
    ["Play several rounds", "Points add up until someone has enough.", "Points to win"],
    10,
    99,
  );
  if (scoring) return [...target, book, roundEnd, decks];

  return [
    choice(
      "rules",
      "Start from",
      [
        ["online", "Everyday rules"],
        ["classic", "Classic rules (up to 6)"],
      ],
      { next_player: undefined, round_end: undefined },
    ),
    book,
    choice("next_player", "After “Go fish”, who is next?", [
      ["left", "The player on the left"],
      ["asked", "Whoever said it"],
    ]),
    roundEnd,
    now.round_end === "all-books" &&
      choice("refill", "An empty hand draws a card", [
        ["now", "At once"],
        ["on-turn", "On its next turn"],
      ]),
    decks,
    ...optionalNumber(
      "hand_size",
      ["Choose how many to deal", "Otherwise it suits the number of players.", "Cards each"],
      5,
      mostCards(),
    ),
    ...target,
  ];
}

/** @type {HouseRulesModule["summary"]} */
export function summary(options) {
  const now = filledIn(options);
  const unusual = (/** @type {string} */ key) => now[key] !== USUAL[now.rules][key];
  return [
    now.rules === "classic" && "Classic rules",
    now.book === 2 && "Pairs",
    unusual("next_player") &&
      (now.next_player === "asked" ? "Whoever says “Go fish” is next" : "Turns go left"),
    unusual("round_end") &&
      (now.round_end === "first-out" ? "Ends at an empty hand or pond" : "Played to the last card"),
    now.round_end === "all-books" && now.refill === "on-turn" && "Empty hands draw on their turn",
    now.decks === 2 && "Two decks",
    now.hand_size && `${count(now.hand_size, "card")} each`,
    now.target && `First to ${now.target}`,
  ].filter(Boolean);
}
