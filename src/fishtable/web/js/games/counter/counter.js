// The wooden counter that both editions of Sushi Go are played on.

/** @import { Child } from "../../lib/dom.js" */
/** @import { Scene } from "../types.js" */
/** @import { Plate } from "./plate.js" */
import { h } from "../../lib/dom.js";
import { isolated, listOf } from "../../lib/words.js";
import { plate } from "./plate.js";

/**
 * The others on top, starting from my left; my cards in the middle; my hand at the bottom.
 * @param {{seat: number | null, plates: Plate[], prompt: Child, hand: Child}} parts
 */
export function counter({ seat, plates, prompt, hand }) {
  const others = seat === null ? plates : [...plates.slice(seat + 1), ...plates.slice(0, seat)];
  return h(
    "div.counter",
    {
      class: { watching: seat === null },
      vars: { "--others": others.length },
      "data-others": others.length,
    },
    h("div.counter-others", null, others.map(plate)),
    seat !== null && h("div.counter-mine", null, plate(plates[seat])),
    h("div.counter-prompt", null, prompt),
    seat !== null && h("div.counter-hand", null, hand),
  );
}

/**
 * The line between the table and the hand, which says what to do now.
 * @param {Child} words
 * @param {...Child} actions
 */
export function prompt(words, ...actions) {
  return h("div.prompt", null, h("p", null, words), actions);
}

/**
 * "Waiting for Ben and Cy…", or "" when the table waits for nobody else.
 * @param {Scene} scene
 */
export function waitingFor({ players, seat }) {
  const names = players
    .filter(({ waiting }, index) => waiting && index !== seat)
    .map(({ name }) => isolated(name));
  if (names.join("").length > (seat === null ? 44 : 24) && names.length > 1)
    return `Waiting for ${names.length} players…`;
  return names.length ? `Waiting for ${listOf(names)}…` : "";
}
