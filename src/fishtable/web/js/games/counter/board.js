// What both editions of Sushi Go do at the counter: deal, choose, act out and pass.

/** @import { Child } from "../../lib/dom.js" */
/** @import { Player } from "../../ui/player.js" */
/** @import { Board, GameEvent, Scene, View } from "../types.js" */
/** @import { Plate } from "./plate.js" */
import { redraw } from "../../lib/dom.js";
import { listOf } from "../../lib/words.js";
import { counter, prompt } from "./counter.js";
import { handOfCards } from "./hand.js";
import { dealHands, passHands } from "./moves.js";

/**
 * @template Spread What lies on the counter at one moment.
 * @typedef {object} Edition
 * @property {string} game
 * @property {(view: View) => Spread} spreadOf
 * @property {(view: View) => Spread} bareSpread Before anything is dealt.
 * @property {(spread: Spread, scene: Scene, settled: boolean) => Plate[]} plates
 * @property {(scene: Scene) => {prompt: Child, hand: Child} | string} choice What I may choose,
 *   or else words for whom I am waiting.
 * @property {(scene: Scene) => boolean} passesLeft
 * @property {(event: GameEvent, scene: Scene, later: GameEvent[], before: Spread,
 *   show: (moment: Spread, words: string) => void) => Promise<void>} act Any event but a deal or
 *   a pass.
 */

/**
 * @template {{hand: string[], known_hands: (string[] | null)[]}} Spread
 * @param {HTMLElement} root
 * @param {Edition<Spread>} edition
 * @returns {Board & {refresh: () => void}} `refresh` draws the last settled scene again.
 */
export function counterBoard(root, edition) {
  /** @type {Spread} */
  let spread;
  /** @type {Scene} */
  let settled;

  /** @param {string} words */
  const idle = (words) => ({
    prompt: prompt(words),
    hand: handOfCards({ cards: spread.hand, game: edition.game, onTap: null }),
  });

  /** @param {Scene} scene */
  function draw(scene) {
    settled = scene;
    spread = edition.spreadOf(scene.view);
    const choice = edition.choice(scene);
    const parts = typeof choice === "string" ? idle(choice) : choice;
    const plates = edition.plates(spread, scene, true);
    redraw(root, counter({ seat: scene.seat, plates, ...parts }));
  }

  /** @type {(scene: Scene, moment: Spread, words: string) => void} */
  function showMoment(scene, moment, words) {
    spread = moment;
    const plates = edition.plates(spread, scene, false);
    redraw(root, counter({ seat: scene.seat, plates, ...idle(words) }));
  }

  return {
    draw,
    refresh: () => draw(settled),

    async deal(scene) {
      showMoment(scene, edition.bareSpread(scene.view), "Dealing…");
    },

    async animate(event, scene, later) {
      /** @type {(moment: Spread, words: string) => void} */
      const show = (moment, words) => showMoment(scene, moment, words);
      if (event.type === "deal") {
        show({ ...spread, hand: event.hand }, "Dealing…");
        await dealHands(root);
      } else if (event.type === "pass") {
        const known_hands = spread.known_hands.map(() => null);
        const passing = { seats: scene.players.length, leftwards: edition.passesLeft(scene) };
        show(spread, "Passing…");
        await passHands(root, passing, () =>
          show({ ...spread, hand: event.hand, known_hands }, "Passing…"),
        );
      } else {
        await edition.act(event, scene, later, spread, show);
      }
    },
  };
}

/**
 * Why a tie went as it did, or "" if there was none.
 * @param {View} view
 * @param {Player[]} players
 * @param {string} desserts
 */
export function tiebreak({ scores, winners, won_on_tiebreak }, players, desserts) {
  const best = scores[winners[0]];
  const level = players.filter((_, seat) => scores[seat] === best).map(({ name }) => name);
  if (level.length < 2) return "";
  const outcome = won_on_tiebreak
    ? `The most ${desserts} break the tie.`
    : `They have as many ${desserts}, too.`;
  return `${listOf(level)} tie on ${best}. ${outcome}`;
}
