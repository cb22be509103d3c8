// The review once it is ready: choose a player, then step through their moves.

/** @import { Player } from "../ui/player.js" */
/** @import { Deck } from "./hands.js" */
/** @import { Move, Review } from "./types.js" */
import { icon } from "../cards/icons.js";
import { h } from "../lib/dom.js";
import { figure } from "../lib/words.js";
import { button, iconButton } from "../ui/buttons.js";
import { switchField } from "../ui/fields.js";
import { avatar, playerName, tint } from "../ui/player.js";
import { chanceGraph, percent } from "./graph.js";
import { moveStory, otherHands } from "./move.js";

export class Study {
  everyHand = false;

  /**
   * @param {{review: Review, deck: Deck, players: Player[], seat: number | null, redraw: () => void,
   *   playOn: ((move: Move) => void) | null}} table
   */
  constructor(table) {
    this.table = table;
    this.chosen = this.firstWorthSeeing(table.seat ?? 0) ?? table.review.moves[0];
  }

  /** @param {number} seat */
  movesOf(seat) {
    return this.table.review.moves.filter((move) => move.seat === seat);
  }

  /** @param {number} seat */
  keyMovesOf(seat) {
    const indexes = this.table.review.key_moves[seat];
    return this.movesOf(seat).filter((move) => indexes.includes(move.index));
  }

  /**
   * @param {number} seat
   * @returns {Move | undefined}
   */
  firstWorthSeeing(seat) {
    return this.keyMovesOf(seat)[0] ?? this.movesOf(seat)[0];
  }

  /** @param {Move | undefined} move */
  choose = (move) => {
    if (!move || move === this.chosen) return;
    this.chosen = move;
    this.table.redraw();
  };

  /** @param {number} by */
  step(by) {
    const own = this.movesOf(this.chosen.seat);
    this.choose(own[own.indexOf(this.chosen) + by]);
  }

  draw() {
    const { review, players } = this.table;
    const overview = h(
      "section.panel.review-overview",
      null,
      h("h2", null, "Chance of winning"),
      this.playerChips(),
      chanceGraph({ review, players, chosen: this.chosen, choose: this.choose }),
      this.keyMoves(),
    );
    return h("main.review", { key: "study" }, overview, this.movePanel());
  }

  playerChips() {
    const { review, players } = this.table;
    const chips = players.map((player, seat) => {
      const first = this.firstWorthSeeing(seat);
      const props = {
        vars: tint(player),
        "aria-pressed": String(seat === this.chosen.seat),
        disabled: !first,
        onclick: () => this.choose(first),
      };
      const crown = review.winners.includes(seat) && [
        icon("crown"),
        h("span.sr-only", null, "won"),
      ];
      const score = h("b", null, figure(review.scores[seat]));
      return h("button.review-chip", props, avatar(player), playerName(player), score, crown);
    });
    const props = {
      role: "group",
      "aria-label": "Whose moves",
      class: { crowded: chips.length > 3 },
    };
    return h("div.review-chips", props, chips);
  }

  keyMoves() {
    const own = this.movesOf(this.chosen.seat);
    const buttons = this.keyMovesOf(this.chosen.seat).map((move) => {
      const props = {
        "aria-pressed": String(move === this.chosen),
        onclick: () => this.choose(move),
      };
      const loss = h("b", null, `cost ${percent(move.best.chance - move.played.chance)}`);
      return h("button.review-chip", props, `Move ${own.indexOf(move) + 1}`, loss);
    });
    const { skipped } = this.table.review;
    return [
      h("h3", null, buttons.length ? "The moves that mattered" : "No move was clearly a mistake."),
      h("div.review-key-moves", null, buttons),
      skipped > 0 && h("p.muted", null, `A long game: its first ${skipped} moves are left out.`),
    ];
  }

  movePanel() {
    const { deck, players, playOn } = this.table;
    const move = this.chosen;
    const own = this.movesOf(move.seat);
    const number = own.indexOf(move) + 1;
    const showHands = (/** @type {boolean} */ on) => {
      this.everyHand = on;
      this.table.redraw();
    };
    return h(
      "section.panel.review-move",
      null,
      h(
        "header",
        null,
        iconButton("left", "Earlier move", () => this.step(-1), {
          "aria-disabled": String(number === 1),
        }),
        h(
          "h2",
          null,
          `Move ${number} of ${own.length}`,
          h("small", null, playerName(players[move.seat])),
        ),
        iconButton("right", "Later move", () => this.step(1), {
          "aria-disabled": String(number === own.length),
        }),
      ),
      moveStory(deck, move),
      playOn && button("play", "Play on from here", () => playOn(move), { class: "go" }),
      switchField({
        label: "Show every hand",
        help: "Each move is judged only on what its player could see.",
        checked: this.everyHand,
        onchange: showHands,
      }),
      this.everyHand && otherHands(deck, move, players),
    );
  }
}
