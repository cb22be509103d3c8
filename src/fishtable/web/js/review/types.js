/**
 * @typedef {object} Choice
 * @property {string} move
 * @property {string} words
 * @property {number} chance
 * @property {string} reason
 */

/**
 * @typedef {object} Move
 * @property {number} index
 * @property {number} step
 * @property {number} before How many of the record's moves to keep, to play on from here.
 * @property {number} round
 * @property {number} seat
 * @property {Choice} played
 * @property {Choice} best
 * @property {"best" | "fine" | "mistake"} verdict
 * @property {string[][]} hands
 */

/**
 * @typedef {object} Review
 * @property {string} game
 * @property {number[]} scores
 * @property {number[]} winners
 * @property {Move[]} moves
 * @property {number[][]} key_moves Per seat, by `Move.index`.
 * @property {number} skipped
 */

export {};
