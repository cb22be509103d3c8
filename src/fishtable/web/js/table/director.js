// Runs a game's board: shows each new event at a pace that people can follow, then offers the move.

/** @import { Board, BoardModule, Scene } from "../games/types.js" */
/** @import { Beat } from "./beats.js" */
/** @import { Room } from "./room.js" */
/** @import { TableState } from "./types.js" */
import { playSound } from "../cards/sounds.js";
import { h } from "../lib/dom.js";
import { hurry, unhurry } from "../lib/motion.js";
import { ApiError } from "../net/api.js";
import { announce } from "../ui/announcer.js";
import { toast } from "../ui/toast.js";
import { caughtUp, isAhead, nextBeat, START } from "./beats.js";
import { Holder } from "./holder.js";

/**
 * @typedef {object} Crew
 * @property {BoardModule} module
 * @property {HTMLElement} stage
 * @property {(scene: Scene) => Promise<void>} showResult Resolves when the player moves on.
 * @property {() => void} onChange
 */

export class Director {
  /** Whether events are still being shown. */
  busy = false;
  /** @type {Scene | null} What the board was last given. */
  scene = null;

  #room;
  #crew;
  #cursor;
  #version = -1;
  #offeredStep = -1;
  /** @type {{seat: number | null, board: Board, end: AbortController} | null} */
  #shown = null;
  /** @type {{step: number, move: string} | null} */
  #sending = null;
  /** @type {{step: number, move: string, words: string, reason: string} | null} */
  #hint = null;

  /**
   * @param {Room} room
   * @param {Crew} crew
   */
  constructor(room, crew) {
    const { state } = room.session;
    const starting = state.view.round === 1 && (room.fromStart || state.step === 0);
    this.#room = room;
    this.#crew = crew;
    this.#cursor = starting && !state.view.over ? START : null;
    this.holder = new Holder(room.session);
    room.signal.addEventListener("abort", () => this.#shown?.end.abort());
  }

  /** Catches up with the table. A call made meanwhile is covered by the one that is running. */
  async update() {
    if (this.busy) return;
    this.busy = true;
    try {
      while (await this.#advance());
    } finally {
      this.busy = false;
      unhurry();
    }
    this.#offer();
  }

  /** @param {string} move */
  async play(move) {
    if (!this.scene?.canMove || this.busy) return;
    const { seat, step } = this.scene;
    this.#sending = { step, move };
    this.#hint = null;
    this.update();
    try {
      const body = { step, move };
      await this.#room.session.call("POST", "/api/~/moves", { body, seat, retry: true });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      toast(error.status === 409 ? "Too late: the table had moved on." : error.message);
    } finally {
      if (this.#sending?.step === step) this.#sending = null;
      this.update();
    }
  }

  /** Asks for a hint, or puts away the one that is showing. */
  async toggleHint() {
    const { session } = this.#room;
    const seat = this.holder.seat;
    this.#hint = this.scene?.hint ? null : await session.ask("GET", "/internal/~/hint", { seat });
    const [hint, scene] = [this.#hint, this.scene];
    if (hint && scene) {
      const { retell } = this.#crew.module;
      hint.words = retell?.(hint.words, scene) ?? hint.words;
      hint.reason = retell?.(hint.reason, scene) ?? hint.reason;
      announce(`Hint: ${hint.words}. ${hint.reason}`);
    }
    this.update();
  }

  /** Does one thing, and says whether there may be more. */
  async #advance() {
    const { session, signal } = this.#room;
    const { seat } = this.holder;
    const state = session.stateOf(seat);
    // One connection of a shared device can trail another by a moment.
    if (signal.aborted || !state?.view || state.version < this.#version) return false;
    this.#version = state.version;
    if (this.#shown?.seat !== seat) return this.#changeBoard(state);
    if (!this.#cursor || isAhead(this.#cursor, state.view)) this.#cursor = caughtUp(state.view);

    const beat = nextBeat(this.#cursor, state.view);
    if (!beat) return this.holder.review();
    this.#cursor = beat.after;
    if (state.version <= session.missedVersion && beat.type !== "result") hurry();
    await this.#perform(beat, state, this.#shown.board);
    unhurry();
    return true;
  }

  /** @param {TableState} state */
  async #changeBoard(state) {
    const end = new AbortController();
    const root = h("div.board");
    const play = (/** @type {string} */ move) => void this.play(move);
    this.#shown?.end.abort();
    this.#crew.stage.replaceChildren(root);
    const stage = { root, play, tv: this.#room.tv, signal: end.signal };
    this.#shown = { seat: state.seat, board: await this.#crew.module.createBoard(stage), end };
    this.#offeredStep = -1;
    this.#hint = null;
    if (this.#cursor?.stage === "undealt") return true;
    this.#cursor = caughtUp(state.view);
    this.#shown.board.draw(this.#setScene(state, state.view.round, false));
    return true;
  }

  /**
   * @param {Beat} beat
   * @param {TableState} state
   * @param {Board} board
   */
  async #perform(beat, state, board) {
    const { module, showResult, onChange } = this.#crew;
    const scene = this.#setScene(state, beat.round, false);
    onChange();
    if (beat.type === "event") {
      announce(module.describe(beat.event, scene));
      await board.animate(beat.event, scene, beat.later);
    } else if (beat.type === "deal") {
      await board.deal(scene, beat.events);
    } else {
      await showResult(scene);
      // Everyone has been looking at the result, so the next hand must not appear under their eyes.
      this.holder.putDown();
    }
  }

  #offer() {
    const state = this.#room.session.stateOf(this.holder.seat);
    if (this.#room.signal.aborted || !this.#shown) return;
    if (state?.version === this.#version && this.#shown.seat === state.seat) {
      const free = state.view.legal_moves.length > 0 && this.#sending?.step !== state.step;
      this.#shown.board.draw(this.#setScene(state, state.view.round, free));
      if (free && !state.picked && this.#offeredStep !== state.step) {
        this.#offeredStep = state.step;
        announce("Your turn.");
        if (!state.against_bots) playSound("turn");
      }
    }
    this.#crew.onChange();
  }

  /**
   * @param {TableState} state
   * @param {number} round
   * @param {boolean} canMove
   */
  #setScene(state, round, canMove) {
    const { view, step, seat, seats, settings } = state;
    const voice = settings.voice ?? seats[state.host].creature;
    this.scene = {
      view,
      round,
      step,
      seat,
      canMove,
      players: seats,
      picked: this.#sending?.step === step ? this.#sending.move : state.picked,
      hint: canMove && this.#hint?.step === step ? this.#hint : null,
      child: settings.child,
      speaks: this.#room.session.seats.some((mine) => seats[mine].creature === voice),
      aids: state.against_bots && seat !== null,
    };
    return this.scene;
  }
}
