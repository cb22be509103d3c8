/** What the cards of Sushi Go and Sushi Go Party are called, and how they score, in words. */

/** @typedef {{name: string, kind: string, score: string, explain: string}} CardWords */
/** @typedef {[name: string, score: string, explain: string]} Entry */

export const SUSHI_GO_CARDS = [
  ...["maki1", "maki2", "maki3", "tempura", "sashimi", "dumpling"],
  ...["egg", "salmon", "squid", "wasabi", "chopsticks", "pudding"],
];

/** @type {Record<string, Entry>} */
const WORDS = {
  maki: [
    "Maki",
    "Most 6 · 3",
    "The most rolls this round win 6 points, the next most 3. Ties split them.",
  ],
  tempura: ["Tempura", "×2 = 5", "Every two tempura make 5 points. One alone makes none."],
  sashimi: ["Sashimi", "×3 = 10", "Every three sashimi make 10 points. One or two make none."],
  dumpling: ["Dumpling", "1 3 6 10 15", "One to five dumplings make 1, 3, 6, 10 or 15 points."],
  nigiri: ["Nigiri", "1 · 2 · 3", "Egg is 1 point, salmon 2 and squid 3."],
  egg: ["Egg", "1", "A nigiri: 1 point, or 3 on wasabi."],
  salmon: ["Salmon", "2", "A nigiri: 2 points, or 6 on wasabi."],
  squid: ["Squid", "3", "A nigiri: 3 points, or 9 on wasabi."],
  wasabi: ["Wasabi", "Nigiri ×3", "Your next egg, salmon or squid lands on it and scores triple."],
  chopsticks: ["Chopsticks", "Take 2", "On a later turn, call “Sushi Go!” and take two cards."],
  pudding: [
    "Pudding",
    "+6 / −6",
    "Kept until the game ends. The most win 6 points, the fewest lose 6.",
  ],
};

/** @type {Record<string, Entry>} Party's own cards, and those that it scores differently. */
const PARTY_WORDS = {
  maki: [
    "Maki",
    "Most 6 · 3",
    "The most rolls win 6 points, the next most 3. With six or more players: 6, 4 and 2.",
  ],
  temaki: ["Temaki", "+4 / −4", "The most this round win 4 points, the fewest lose 4."],
  uramaki: [
    "Uramaki",
    "Race to 10",
    "The first to 10 rolls wins 8 points, the second 5, the third 2.",
  ],
  eel: ["Eel", "−3, ×2 = 7", "One eel loses 3 points. Two or more make 7."],
  tofu: ["Tofu", "2 · 6 · 0", "One is 2 points and two are 6, but three or more make none."],
  onigiri: ["Onigiri", "1 4 9 16", "One to four different shapes make 1, 4, 9 or 16 points."],
  edamame: [
    "Edamame",
    "1 per rival",
    "Each is 1 point for every other player with edamame, up to 4.",
  ],
  miso: [
    "Miso soup",
    "3 if alone",
    "3 points, but if two are played in the same turn, both are thrown out.",
  ],
  chopsticks: [
    "Chopsticks",
    "Take 2",
    "On a later turn, call them and play a second card after the reveal.",
  ],
  "soy-sauce": [
    "Soy sauce",
    "Colours: 4",
    "4 points if nobody has more different card colours than you.",
  ],
  tea: ["Tea", "1 per match", "1 point for each card in your biggest group of one colour."],
  spoon: [
    "Spoon",
    "Ask for 1",
    "On a later turn, name a card and take it from another player's hand.",
  ],
  menu: ["Menu", "Pick 1 of 4", "Look at four cards from the deck and play one of them."],
  takeout: [
    "Takeout box",
    "Flip for 2",
    "Turn over any of your earlier cards. Each is then worth 2 points.",
  ],
  "special-order": [
    "Special order",
    "Copy 1",
    "Becomes a copy of a card that you have already played.",
  ],
  "face-down": ["Face down", "2", "Turned over by a takeout box, and now worth 2 points."],
  "ice-cream": ["Ice cream", "×4 = 12", "Kept until the game ends. Every four make 12 points."],
  fruit: [
    "Fruit",
    "−2 to 10",
    "Kept until the game ends. None to five of each fruit make −2, 0, 1, 3, 6 or 10 points.",
  ],
};

const NIGIRI = ["egg", "salmon", "squid"];

/**
 * Takes a card's notation apart: "maki2" has a number, "onigiri-circle" a variety.
 * @param {string} card
 */
export function readCard(card) {
  const [, stem = card, digits] = /^(\D+)(\d*)$/.exec(card) ?? [];
  const [first, ...varieties] = stem.split("-");
  const varied = first === "onigiri" || first === "fruit";
  return {
    base: varied ? first : stem,
    number: Number(digits),
    varieties: varied ? varieties : [],
  };
}

/**
 * @param {string} card a card such as "maki2", or a kind such as "maki"
 * @param {string} [game]
 * @returns {CardWords}
 */
export function cardWords(card, game = "sushi-go") {
  const { base, number, varieties } = readCard(card);
  const [name, score, explain] = entry(base, game);
  const kind = NIGIRI.includes(base) ? "nigiri" : base;
  let full = name;
  if (number) full += base.endsWith("maki") ? ` ×${number}` : ` ${number}`;
  if (varieties.length) full += ` (${varieties.join(" and ")})`;
  return { name: full, kind, score, explain };
}

/**
 * The name printed on a card, whose picture shows the rest.
 * @param {string} card
 */
export function shortName(card) {
  return entry(readCard(card).base, "sushi-go")[0];
}

/**
 * @param {string} base
 * @param {string} game
 */
function entry(base, game) {
  return game === "sushi-go-party"
    ? (PARTY_WORDS[base] ?? WORDS[base])
    : (WORDS[base] ?? PARTY_WORDS[base]);
}
