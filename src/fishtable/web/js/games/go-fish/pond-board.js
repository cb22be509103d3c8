// The board: draws what there is to see, and turns taps and keys into an ask.

/** @import { GameEvent, Scene, Stage } from "../types.js" */
/** @import { Shown } from "./shown.js" */
import { playSound } from "../../cards/sounds.js";
import { followArrows } from "../../lib/arrows.js";
import { h, redraw } from "../../lib/dom.js";
import { showBooks } from "./books-dialog.js";
import { hand, myPlace } from "./hand.js";
import { swapLook } from "./look.js";
import { pond } from "./pond.js";
import { seats } from "./seats.js";
import { shownOf } from "./shown.js";

/**
 * All that is on show.
 * @typedef {object} Sight
 * @property {Scene} scene
 * @property {Shown} shown
 * @property {string | null} chosen The rank that I have lifted.
 * @property {GameEvent | null} ask The ask in the bubbles.
 * @property {number} asks Counts them, so that each gets a fresh bubble.
 * @property {boolean} answered
 * @property {boolean} moving Whether events are being acted out, so that a tap means "skip".
 * @property {(() => void) | null} fishing What a tap on the pond does.
 * @property {{seat: number, rank: string, cards: number, caption: string, cheer: boolean} | null} showing
 */

export class PondBoard {
  /** The share of its usual time that a bubble gets: less when many events are waiting. */
  haste = 1;
  /** Whether the last event was a miss, so that a draw now is fishing and not a refill. */
  sentFishing = false;

  /**
   * @param {Stage} stage
   * @param {Scene} scene
   */
  constructor(stage, scene) {
    this.stage = stage;
    /** @type {Sight} */
    this.sight = {
      scene,
      shown: shownOf(scene.view),
      chosen: null,
      ask: null,
      asks: 0,
      answered: false,
      moving: false,
      fishing: null,
      showing: null,
    };
  }

  /** @param {Partial<Sight>} changes */
  show(changes) {
    if (this.stage.signal.aborted) return;
    const sight = Object.assign(this.sight, changes);
    const { seat, players, child } = sight.scene;
    const others = players.length - Number(seat !== null);
    const kinds = {
      child,
      tv: this.stage.tv,
      watching: seat === null,
      duel: others === 1,
      few: others <= 3,
      crowd: others > 6,
    };
    const parts = [
      seat !== null && myPlace(sight, seat, () => showBooks(sight)),
      seat !== null && hand(sight, (rank) => this.tapRank(rank)),
      seats(sight, (other) => this.tapSeat(other)),
      pond(sight, { fish: () => sight.fishing?.(), swapLook: () => this.swapLook() }),
    ];
    const onkeydown = (/** @type {KeyboardEvent} */ event) => this.press(event);
    redraw(this.stage.root, h("div.pondside", { class: kinds, onkeydown }, parts));
  }

  /**
   * @param {string} selector
   * @returns {HTMLElement | null}
   */
  find(selector) {
    return this.stage.root.querySelector(selector);
  }

  swapLook() {
    swapLook(this.sight.scene);
    this.show({});
  }

  /** @param {string} rank */
  tapRank(rank) {
    const { scene, chosen } = this.sight;
    const moves = scene.view.legal_moves.filter((move) => move.startsWith(`${rank}@`));
    if (!scene.canMove || !moves.length) return;
    // With only one player to ask, a second tap on the card is enough.
    if (rank === chosen && moves.length === 1) return this.play(moves[0]);
    playSound("tap");
    const byKeyboard = this.find(".rank-pile:focus-visible");
    this.show({ chosen: rank === chosen ? null : rank });
    if (byKeyboard) (this.find(".askable.hinted") ?? this.find(".askable"))?.focus();
  }

  /** @param {number} seat */
  tapSeat(seat) {
    const { scene, chosen } = this.sight;
    const move = `${chosen}@${seat}`;
    if (scene.canMove && scene.view.legal_moves.includes(move)) this.play(move);
    else if (!chosen && !this.stage.tv && !this.sight.moving) showBooks(this.sight);
  }

  /** @param {string} move */
  play(move) {
    this.show({ chosen: null, scene: { ...this.sight.scene, canMove: false } });
    this.stage.play(move);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const { chosen } = this.sight;
    if (event.key === "Escape" && chosen) {
      this.show({ chosen: null });
      this.find(`[data-pile="${chosen}"]`)?.focus();
    }
    followArrows(event);
  }
}
