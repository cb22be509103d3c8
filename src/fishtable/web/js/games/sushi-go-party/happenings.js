// How each thing that a card does is shown, between the reveal and the pass.

/** @import { GameEvent, Scene } from "../types.js" */
import { playSound } from "../../cards/sounds.js";
import { shortName } from "../../cards/sushi-words.js";
import { animate, pause } from "../../lib/motion.js";
import { capital } from "../../lib/words.js";
import { reveal } from "../counter/moves.js";
import { GAME } from "./menus.js";
import { PLACES, toolOf } from "./words.js";

/**
 * @param {HTMLElement} root
 * @param {GameEvent} event
 * @param {Scene} scene
 */
export async function actOut(root, event, { players }) {
  /** @type {(seat: number, card: string, call: string) => Parameters<typeof reveal>[1][0]} */
  const held = (seat, card, call) => ({ player: players[seat], seat, cards: [card], call });
  /** @type {(card: string, call: string) => Promise<void>} */
  const holdUp = (card, call) => reveal(root, [held(event.seat, card, call)], GAME);

  if (event.type === "reveal") {
    /** @type {string[][]} */
    const picks = event.picks;
    const shout = (/** @type {number} */ seat) => {
      if (event.calls[seat]) return toolOf(event.calls[seat]) === "spoon" ? "Spoon!" : "Sushi Go!";
      return event.copies[seat] ? "Copy!" : "";
    };
    await reveal(
      root,
      picks.map(([card], seat) => held(seat, card, shout(seat))),
      GAME,
    );
  } else if (event.type === "extra") {
    await holdUp(event.card, `${shortName(event.by)}!`);
  } else if (event.type === "uramaki") {
    await holdUp("uramaki", `${capital(PLACES[event.rank - 1])}! +${event.points} points`);
  } else if (event.type === "ask") {
    playSound("ask");
    await pause(1600, { reading: true });
  } else if (event.type === "flip") {
    playSound("flip");
    await Promise.all([
      animate(tileOf(root, event.seat, event.card), { rotate: ["y 0deg", "y 90deg"] }, 300),
      pause(500, { reading: true }),
    ]);
  } else if (event.type === "discard" && ["miso", "special-order"].includes(event.why)) {
    playSound("splash");
    const wobble = {
      rotate: ["0deg", "-14deg", "14deg", "-14deg", "0deg"],
      scale: [1, 1.4, 1.4, 1.4, 0.6],
    };
    await Promise.all([
      animate(tileOf(root, event.seat, event.why), wobble, 1100),
      pause(1100, { reading: true }),
    ]);
  }
}

/**
 * @param {HTMLElement} root
 * @param {number} seat
 * @param {string} card
 */
function tileOf(root, seat, card) {
  return root.querySelector(`[data-seat="${seat}"] .pile [data-card="${card}"]`);
}
