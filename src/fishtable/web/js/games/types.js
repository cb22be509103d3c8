// What a game gives the pages. The shell knows games only through these types.

/** @import { Child } from "../lib/dom.js" */
/** @import { Player } from "../ui/player.js" */

/** @typedef {Record<string, any>} Options House rules, as the server takes them. */
/** @typedef {{type: string} & Record<string, any>} GameEvent */

/**
 * @typedef {object} CommonRound
 * @property {Record<string, number>[]} points Per seat, by kind.
 * @property {number[]} totals
 * @property {GameEvent[]} [events] Only in the latest finished round.
 * @typedef {CommonRound & Record<string, any>} Round
 */

/**
 * @typedef {object} CommonView
 * @property {string} game
 * @property {Options} options
 * @property {number | null} seat
 * @property {string[]} hand
 * @property {string[]} legal_moves
 * @property {number[]} to_move
 * @property {number[]} scores
 * @property {number} round
 * @property {boolean} over
 * @property {number[]} winners
 * @property {GameEvent[]} events
 * @property {Round[]} rounds
 * @typedef {CommonView & Record<string, any>} View
 */

/**
 * All that a board may know.
 * @typedef {object} Scene
 * @property {View} view
 * @property {number} round The round on show, which trails `view.round` while its end is played.
 * @property {number} step Changes when a half-made choice should be dropped.
 * @property {number | null} seat Null for a spectator and the TV.
 * @property {Player[]} players
 * @property {string | null} picked My move while it lies face down.
 * @property {boolean} canMove Whether to offer `view.legal_moves`.
 * @property {{move: string, words: string, reason: string} | null} hint The frame shows its words.
 * @property {boolean} child Whether the table was set up for a child who cannot read.
 * @property {boolean} speaks Whether this is the one device that says things aloud.
 * @property {boolean} aids Whether memory aids are allowed, as they are against bots.
 */

/**
 * @typedef {object} Stage
 * @property {HTMLElement} root
 * @property {boolean} tv
 * @property {(move: string) => void} play
 * @property {AbortSignal} signal Aborts when the board is put away.
 */

/**
 * @typedef {object} Board
 * @property {(scene: Scene) => void} draw
 * @property {(event: GameEvent, scene: Scene, later: GameEvent[]) => Promise<void>} animate
 * @property {(scene: Scene, events: GameEvent[]) => Promise<void>} deal Lays out a new round as
 *   it was before `events`.
 */

/**
 * A way to score, as one line of a round's result.
 * @typedef {object} Kind
 * @property {string} key In `Round.points`.
 * @property {string} label
 * @property {() => Element} picture
 * @property {(seat: number) => string} [note] How the seat came by its points, such as "×3".
 */

/**
 * @typedef {object} Ending
 * @property {(Kind & {points: number[]})[]} bonuses Scored once, after the last round.
 * @property {string} tiebreak Why a tie went as it did, or "".
 */

/**
 * A switch in the table's menu, kept in the device's `prefs`.
 * @typedef {object} Setting
 * @property {string} key
 * @property {string} label
 * @property {string} [help]
 * @property {boolean} initial
 * @property {boolean} [aid] Offered only where `Scene.aids` allows.
 */

/**
 * @typedef {object} BoardModule
 * @property {(stage: Stage) => Board | Promise<Board>} createBoard
 * @property {(event: GameEvent, scene: Scene) => string} describe For screen readers; may be "".
 * @property {(scene: Scene) => string} readHand What the H key says.
 * @property {(scene: Scene) => string} readTable What the T key says.
 * @property {(view: View) => string} progress For the top bar, such as "Round 2 of 3".
 * @property {(round: Round, view: View) => Kind[]} kinds
 * @property {(view: View) => number} goal A good score: the least length of the score track.
 * @property {(view: View, players: Player[]) => Ending} [ending]
 * @property {(text: string, scene: Scene) => string} [retell] A hint in this player's own words.
 * @property {boolean} [scoresByRound] Whether points won in a round reach the track only at its end.
 * @property {Setting[]} [settings]
 */

/**
 * @typedef {object} HouseRulesModule
 * @property {(table: {options: Options, players: number, set: (options: Options) => void, scoring?: boolean}) => Child} form
 *   Drawn afresh after each `set`, which replaces all the options. Missing ones mean the default.
 *   With `scoring`, as on the score pad, it has only the rules that change a score.
 * @property {(options: Options) => string[]} summary Short phrases for what is not the default.
 */

/**
 * One switch that sets a game up for someone.
 * @typedef {object} Preset
 * @property {string} key
 * @property {string} label
 * @property {string} help
 * @property {Options} options
 * @property {string} [bots] A level.
 * @property {number} [players]
 * @property {{child?: boolean}} [table] The table's own settings.
 */

/**
 * @typedef {object} Game
 * @property {string} name As the server knows it.
 * @property {string} title
 * @property {string} blurb About six words.
 * @property {string} ages Such as "8+".
 * @property {(options: Options) => {min: number, max: number}} seats
 * @property {number} usualPlayers
 * @property {() => Element} cover A picture that fills a box of about 16:9.
 * @property {Preset[]} presets
 * @property {string} [rulesTitle] What the game calls its house rules, if not that.
 * @property {() => Promise<HouseRulesModule>} houseRules
 * @property {() => Promise<{help: (options: Options) => Child | Promise<Child>}>} help Headings
 *   start at h3. `helpStep` in ui/help-step.js lays out a picture beside its words.
 * @property {() => Promise<BoardModule>} board
 */

export {};
