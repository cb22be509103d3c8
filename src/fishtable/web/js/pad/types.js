// A pad as the server describes it. Lists with an entry per player are in the order of `players`.

/** @import { Options } from "../games/types.js" */
/** @import { Player } from "../ui/player.js" */

/**
 * One way to score.
 * @typedef {object} Line
 * @property {string} kind
 * @property {string} label
 * @property {number[]} points
 * @property {number[]} counts
 * @property {string} unit What `counts` counts.
 */

/**
 * @typedef {object} Round
 * @property {string[][]} piles Each player's tiles, in the order tapped.
 * @property {Line[]} lines
 * @property {number[]} points
 * @property {string[]} story
 * @property {string[]} warnings
 */

/**
 * @typedef {object} Pad
 * @property {string} code
 * @property {number} version
 * @property {number} updated In seconds since 1970.
 * @property {string} game
 * @property {Options} options
 * @property {Player[]} players
 * @property {Round[]} rounds The scored ones, then the open one unless the game is over.
 * @property {number} scored
 * @property {boolean} over
 * @property {number[]} totals Of the scored rounds.
 * @property {number[]} winners Until the game is over, those in the lead.
 * @property {Line | null} desserts
 * @property {string[]} story
 * @property {string[]} warnings
 * @property {string} verdict
 * @property {Record<string, number>} tiles What can be tapped, and how many cards each is.
 * @property {number | null} hand_size
 * @property {string[]} tips
 * @property {number} goal
 * @property {string | null} next The pad of the next game.
 * @property {Record<string, number>} heard By device, the number of the last edit that counted.
 */

/**
 * @typedef {{action: "add" | "remove", round: number, creature: number, tile: string}} Tap
 * @typedef {Tap | {action: "score", round: number}} Change
 * @typedef {Change & {device: string, number: number}} Edit
 */

/**
 * Where on the pad this device is. A round's result has its number; the last page has 0.
 * @typedef {{page: "entry" | "result", round: number, creature: number}} Place
 */

/**
 * What a page of the pad draws, and what it may do.
 * @typedef {object} Desk
 * @property {Pad} pad With this device's latest taps already in its piles.
 * @property {Place} place
 * @property {boolean} settled Whether the points include every tap.
 * @property {number | null} mine The creature of a guest who enters only their own cards.
 * @property {(change: Change) => void} send
 * @property {(place: Partial<Place>) => void} turnTo
 */

export {};
