// Choosing from my hand: a tap lifts a card, a second picks it, and chopsticks take two.

/** @import { Scene } from "../types.js" */
import { playSound } from "../../cards/sounds.js";
import { cardWords } from "../../cards/sushi-words.js";
import { h } from "../../lib/dom.js";
import { announce } from "../../ui/announcer.js";
import { prompt, waitingFor } from "../counter/counter.js";
import { handOfCards, placesOf } from "../counter/hand.js";
import { learn, newCard, tip } from "../counter/tips.js";
import { advice, cardNames } from "./words.js";

const GAME = "sushi-go";

export class Picker {
  /** @type {number[]} Places in the hand, in the order tapped. */
  #lifted = [];
  /** @type {number[]} Where the pick came from, since a hand may hold several of a card. */
  #sent = [];
  #takingTwo = false;
  #explained = "";
  #step = -1;
  #play;
  #redraw;

  /**
   * @param {(move: string) => void} play
   * @param {() => void} redraw
   */
  constructor(play, redraw) {
    this.#play = play;
    this.#redraw = redraw;
  }

  /**
   * The hand and the prompt, while the table waits for picks.
   * @param {Scene} scene
   */
  parts(scene) {
    const { view, step, picked, hint, canMove } = scene;
    if (step !== this.#step) this.#reset(step);
    const idle = !picked && !this.#lifted.length && !this.#takingTwo && !hint;
    const unknown = idle && !canTakeTwo(scene) ? newCard(view.hand, GAME) : undefined;
    this.#explained = unknown ?? this.#explained;
    const pointedAt = hint?.move.split("+") ?? (unknown ? [unknown] : []);
    const fromHere = picked === this.#sent.map((place) => view.hand[place]).join("+");
    const hand = handOfCards({
      cards: view.hand,
      lifted: this.#lifted,
      numbered: this.#takingTwo,
      faceDown: fromHere ? this.#sent : placesOf(picked?.split("+") ?? [], view.hand),
      pointedAt: placesOf(pointedAt, view.hand),
      explaining: !hint,
      onTap: canMove ? (place) => this.#tap(place, scene) : null,
    });
    return { hand, prompt: unknown ? tip(unknown, GAME, this.#redraw) : this.#prompt(scene) };
  }

  /** @param {number} step */
  #reset(step) {
    this.#step = step;
    this.#lifted = [];
    this.#takingTwo = false;
  }

  /**
   * @param {number} place
   * @param {Scene} scene
   */
  #tap(place, scene) {
    const card = scene.view.hand[place];
    const lifted = this.#lifted.includes(place);
    const complete = this.#lifted.length === (this.#takingTwo ? 2 : 1);
    if (complete && this.#lifted.at(-1) === place) return this.#pick(scene);
    if (!this.#takingTwo) this.#lifted = [place];
    else if (lifted) this.#lifted = this.#lifted.filter((other) => other !== place);
    else this.#lifted = [...this.#lifted.slice(0, 1), place];
    learn(card, GAME);
    playSound("tap");
    if (!lifted)
      announce(
        this.#takingTwo
          ? this.#pairWords(scene)
          : `${advice(card, scene.view)} Press again to pick it.`,
      );
    this.#redraw();
  }

  /** @param {Scene} scene */
  #pick({ view, step }) {
    const cards = this.#lifted.map((place) => view.hand[place]);
    this.#sent = this.#lifted;
    // A tip that has been up for a whole turn has had its say.
    if (this.#explained) learn(this.#explained, GAME);
    this.#reset(step);
    playSound("pick");
    announce(`You picked ${cardNames(cards)}.`);
    this.#play(cards.join("+"));
  }

  /** @param {Scene} scene */
  #pairWords({ view }) {
    const [first, second] = this.#lifted.map((place) => cardWords(view.hand[place]).name);
    if (second) return `${first} first, then ${second}.`;
    return first
      ? `${first} first. Now tap another.`
      : "Tap two cards, in the order they should land.";
  }

  /** @param {Scene} scene */
  #prompt(scene) {
    const { view, picked } = scene;
    /** @type {(label: string, style: string, onclick: () => void) => HTMLElement} */
    const action = (label, style, onclick) =>
      h("button.btn.small", { key: style, class: style, onclick }, label);
    const toggle = () => {
      this.#takingTwo = !this.#takingTwo;
      this.#lifted = this.#lifted.slice(0, 1);
      if (this.#takingTwo) announce(this.#pairWords(scene));
      this.#redraw();
    };
    const pick = () => this.#pick(scene);
    if (this.#takingTwo) {
      const both = this.#lifted.length === 2 && action("Take both", "primary", pick);
      return prompt(this.#pairWords(scene), action("Cancel", "sunny", toggle), both);
    }
    const call = canTakeTwo(scene) && action("Sushi Go!", "sunny", toggle);
    if (this.#lifted.length) {
      const card = view.hand[this.#lifted[0]];
      const words = [h("b", null, `${cardWords(card).name}. `), advice(card, view)];
      return prompt(words, call || action("Pick", "primary", pick));
    }
    if (picked) {
      const done = h("b", null, `You picked ${cardNames(picked.split("+"))}. `);
      const waiting = waitingFor(scene);
      return prompt([done, waiting && `${waiting} You can still change it.`], call);
    }
    const then = call
      ? "Or use your chopsticks to take two."
      : `The rest go to ${neighbour(scene)}.`;
    return prompt([h("b", null, "Pick a card! "), then], call);
  }
}

/** @param {Scene} scene */
function canTakeTwo({ view, canMove }) {
  return canMove && view.legal_moves.some((move) => move.includes("+"));
}

/** @param {Scene} scene */
function neighbour({ view, players, seat }) {
  const next = (seat ?? 0) + (view.passing === "left" ? 1 : players.length - 1);
  return players[next % players.length].name;
}
