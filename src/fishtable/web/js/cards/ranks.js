/** The thirteen ranks: what each is called, and the sea creature that stands for it. */

/** @type {[rank: string, one: string, many: string, creature: string, creatures: string][]} */
const TABLE = [
  ["A", "ace", "aces", "whale", "whales"],
  ["2", "two", "twos", "seahorse", "seahorses"],
  ["3", "three", "threes", "clownfish", "clownfish"],
  ["4", "four", "fours", "turtle", "turtles"],
  ["5", "five", "fives", "starfish", "starfish"],
  ["6", "six", "sixes", "seal", "seals"],
  ["7", "seven", "sevens", "pufferfish", "pufferfish"],
  ["8", "eight", "eights", "octopus", "octopuses"],
  ["9", "nine", "nines", "clam", "clams"],
  ["10", "ten", "tens", "crab", "crabs"],
  ["J", "jack", "jacks", "jellyfish", "jellyfish"],
  ["Q", "queen", "queens", "ray", "rays"],
  ["K", "king", "kings", "shark", "sharks"],
];

export const RANKS = TABLE.map(([rank]) => rank);

/** @param {string} card such as "10S" */
export function rankOf(card) {
  return card.slice(0, -1);
}

/**
 * @param {string} rank
 * @param {boolean} [pictures] name the rank by its creature
 */
export function rankWords(rank, pictures = false) {
  const [, one, many, creature, creatures] = TABLE[RANKS.indexOf(rank)];
  return pictures ? { one: creature, many: creatures } : { one, many };
}
