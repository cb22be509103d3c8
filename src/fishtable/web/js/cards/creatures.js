/** Players are land animals, so that nobody takes one for a Go Fish rank. */

import { part } from "./parts.js";
import { picture } from "./pictures.js";

const CREATURES = [
  { name: "fox", colour: "#5cc8bc" },
  { name: "frog", colour: "#ff9a85" },
  { name: "bear", colour: "#ffd15c" },
  { name: "rabbit", colour: "#bda0ec" },
  { name: "owl", colour: "#a5d86e" },
  { name: "panda", colour: "#ff9fc6" },
  { name: "pig", colour: "#74b9f2" },
  { name: "cat", colour: "#ffab4f" },
  { name: "lion", colour: "#b5e6f5" },
  { name: "koala", colour: "#e6ec7a" },
  { name: "elephant", colour: "#dcb48c" },
  { name: "dog", colour: "#9aa6e0" },
];

/** @param {number} index */
export function creature(index) {
  return CREATURES[index % CREATURES.length];
}

/**
 * The creature in a disc of its colour. Screen readers skip it: a name goes beside it.
 * @param {number} index
 */
export function avatar(index) {
  const { name, colour } = creature(index);
  const disc = part("avatar", picture(`players/${name}`));
  disc.style.setProperty("--avatar-colour", colour);
  disc.setAttribute("aria-hidden", "true");
  return disc;
}
