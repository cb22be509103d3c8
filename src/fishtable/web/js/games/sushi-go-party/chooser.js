// Answering an offer: a tap lifts a card and a second takes it, whichever card is asking.

/** @import { Scene } from "../types.js" */
/** @import { Offer } from "./offers.js" */
import { icon } from "../../cards/icons.js";
import { printed } from "../../cards/parts.js";
import { playSound } from "../../cards/sounds.js";
import { sushiTile } from "../../cards/sushi-card.js";
import { cardWords, readCard } from "../../cards/sushi-words.js";
import { h } from "../../lib/dom.js";
import { announce } from "../../ui/announcer.js";
import { prompt, waitingFor } from "../counter/counter.js";
import { handOfCards, placesOf } from "../counter/hand.js";
import { learn, newCard, tip } from "../counter/tips.js";
import { GAME } from "./menus.js";
import { offerOf } from "./offers.js";
import { pickWords, readMove, toolOf } from "./words.js";

/** @type {(label: string, style: string, onclick: () => void) => HTMLElement} */
const action = (label, style, onclick) =>
  h("button.btn.small", { key: style, class: style, onclick }, label);

export class Chooser {
  /** @type {number[]} Places among the choices. Only a takeout box takes more than one. */
  #lifted = [];
  /** @type {Offer | null} The second question, once the first is answered. */
  #next = null;
  /** The chopsticks or spoon to call with my pick. */
  #call = "";
  /** Where my pick came from, since a hand may hold several of a card. */
  #sent = -1;
  /** @type {string[]} A takeout box's moves, which go one a step. */
  #queued = [];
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
   * The cards to choose from and the prompt, while I have a move.
   * @param {Scene} scene
   */
  parts(scene) {
    const { view, picked, hint, canMove } = scene;
    if (scene.step !== this.#step && canMove) this.#begin(scene);
    const offer = this.#next ?? offerOf(scene);
    const cards = offer.choices.map(({ card }) => card);
    const takeout = view.prompt.type === "takeout";
    const picking = view.prompt.type === "pick" && !this.#next;
    const idle = picking && !picked && !hint && !this.#lifted.length && !calls(scene).length;
    const unknown = idle ? newCard(cards, GAME) : undefined;
    const hinted = offer.choices.findIndex(
      ({ moves }) => hint && moves.includes(readMove(hint.move).pick),
    );
    const mine = picking && picked ? readMove(picked).card : "";
    const hand = handOfCards({
      cards,
      game: GAME,
      lifted: takeout ? [] : this.#lifted,
      faceDown: takeout
        ? this.#lifted
        : cards[this.#sent] === mine
          ? [this.#sent]
          : placesOf([mine], cards),
      pointedAt: unknown ? placesOf([unknown], cards) : [hinted],
      explaining: Boolean(unknown),
      onTap: canMove ? (place) => this.#tap(place, offer, scene) : null,
    });
    offer.choices.forEach(({ tag }, place) => {
      if (tag) addTag(hand.children[place], tag);
    });
    hand.classList.toggle("offered", !picking);
    if (!picking) hand.setAttribute("aria-label", `${offer.title} ${offer.words}`);
    if (unknown) return { hand, prompt: tip(unknown, GAME, this.#redraw) };
    return { hand, prompt: takeout ? this.#takeoutPrompt(offer) : this.#prompt(offer, scene) };
  }

  /** @param {Scene} scene */
  #begin(scene) {
    const { step, view, picked } = scene;
    this.#step = step;
    this.#lifted = [];
    this.#next = null;
    this.#call = readMove(picked ?? "").call;
    const move = this.#queued.shift();
    if (move && view.legal_moves.includes(move)) return queueMicrotask(() => this.#play(move));
    this.#queued = [];
    const { title, words } = offerOf(scene);
    if (view.prompt.type !== "pick") announce(`${title} ${words}`);
  }

  /**
   * @param {number} place
   * @param {Offer} offer
   * @param {Scene} scene
   */
  #tap(place, offer, scene) {
    const { card, advice } = offer.choices[place];
    const again = this.#lifted.includes(place);
    if (scene.view.prompt.type === "takeout") {
      this.#lifted = again
        ? this.#lifted.filter((other) => other !== place)
        : [...this.#lifted, place];
    } else if (again) {
      return this.#take(offer);
    } else {
      this.#lifted = [place];
      announce(`${advice} Press again to choose it.`);
    }
    learn(card, GAME);
    playSound("tap");
    this.#redraw();
  }

  /** @param {Offer} offer */
  #take(offer) {
    const [place] = this.#lifted;
    const { moves, next } = offer.choices[place];
    if (!moves.length) return;
    if (!this.#next) this.#sent = place;
    this.#lifted = [];
    this.#next = next ?? null;
    playSound("pick");
    if (!next) return this.#send(moves[0]);
    announce(`${next.title} ${next.words}`);
    this.#redraw();
  }

  /** @param {string} pick */
  #send(pick) {
    const move = this.#call ? `${pick}+${this.#call}` : pick;
    if (!move.includes(":")) announce(`You picked ${pickWords(move)}.`);
    this.#play(move);
  }

  /**
   * @param {Offer} offer
   * @param {Scene} scene
   */
  #prompt(offer, scene) {
    const { picked, view } = scene;
    const back = () => {
      this.#next = null;
      this.#lifted = [];
      this.#redraw();
    };
    const others = this.#next
      ? [action("Back", "sunny", back)]
      : calls(scene).map((call) => this.#callButton(call, scene));
    const choice = offer.choices[this.#lifted[0]];
    if (choice) {
      const confirm =
        choice.moves.length > 0 &&
        !others.length &&
        action(offer.verb, "primary", () => this.#take(offer));
      return prompt(
        [h("b", null, `${cardWords(choice.card).name}. `), choice.advice],
        ...others,
        confirm,
      );
    }
    if (picked && view.prompt.type === "pick" && !this.#next) {
      return prompt(
        [h("b", null, `You picked ${pickWords(picked)}. `), waitingFor(scene)],
        ...others,
      );
    }
    const tools = this.#next ? [] : calls(scene).map(toolOf);
    let words = offer.words;
    if (tools.length === 1) words = `To use your ${tools[0]} too, press here first.`;
    if (tools.length > 1) words = "Use one of these too? Low numbers go first.";
    if (this.#call && !this.#next) words = `Then your ${toolOf(this.#call)} will get you a second.`;
    return prompt([h("b", null, `${offer.title} `), words], ...others);
  }

  /**
   * @param {string} call
   * @param {Scene} scene
   */
  #callButton(call, scene) {
    const { picked, canMove } = scene;
    const tool = toolOf(call);
    const several = calls(scene).length > 1;
    const { number } = readCard(call.replace(/.*=/, ""));
    const name = `${call.includes("=") ? "copy of " : ""}${tool}${several ? ` ${number}` : ""}`;
    const onclick = () => {
      if (!canMove) return;
      this.#call = this.#call === call ? "" : call;
      playSound("tap");
      if (picked) this.#send(readMove(picked).pick);
      else this.#redraw();
    };
    const props = {
      key: call,
      "aria-label": `Use your ${name}`,
      "aria-pressed": this.#call === call,
      onclick,
    };
    return h(
      "button.btn.call",
      props,
      sushiTile(tool),
      several && printed("badge call-number", String(number)),
      this.#call === call && h("span.hand-mark", null, icon("check")),
    );
  }

  /** @param {Offer} offer */
  #takeoutPrompt({ title, words, verb, choices }) {
    const flips = this.#lifted.map((place) => choices[place].moves[0]);
    const finish = () => {
      const [first, ...rest] = [...flips, "done"];
      this.#queued = rest;
      this.#play(first);
    };
    const label = flips.length ? `${verb} ${flips.length}` : "Keep all";
    return prompt([h("b", null, `${title} `), words], action(label, "primary", finish));
  }
}

/**
 * The chopsticks and spoons that I may call with my pick.
 * @param {Scene} scene
 */
function calls({ view }) {
  const all = view.legal_moves.map((move) => readMove(move).call).filter(Boolean);
  return [...new Set(all)].sort();
}

/**
 * @param {Element} button
 * @param {string} tag
 */
function addTag(button, tag) {
  button.append(printed("badge card-tag", tag));
  button.setAttribute("aria-label", `${button.getAttribute("aria-label")}, ${tag}`);
}
