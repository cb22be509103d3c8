// What the pad's tiles look like and are called. Most are cards; a few stand for something else.

import { icon } from "../cards/icons.js";
import { picture } from "../cards/pictures.js";
import { sushiTile } from "../cards/sushi-card.js";
import { cardWords, readCard, shortName } from "../cards/sushi-words.js";
import { h } from "../lib/dom.js";
import { capital } from "../lib/words.js";

const FACE_DOWN = "face-down";
const PLACE = /^uramaki-(1st|2nd|3rd)$/;

/** @param {string} tile */
function parse(tile) {
  const [first, second] = tile.split("+");
  return { card: second ?? first, wasabi: Boolean(second), place: PLACE.exec(tile)?.[1] };
}

/** @param {string} tile */
export function tileName(tile) {
  const { card, wasabi, place } = parse(tile);
  if (place) return `Uramaki ${place} place`;
  if (tile === FACE_DOWN) return "Face-down card";
  if (wasabi) return `${shortName(card)} on wasabi`;
  return cardWords(card).name.replace("×", "");
}

/**
 * For a narrow key, whose picture says the rest.
 * @param {string} tile
 */
export function tileCaption(tile) {
  const { card, wasabi, place } = parse(tile);
  if (place) return "Uramaki";
  if (tile === FACE_DOWN) return "Face down";
  if (wasabi) return "On wasabi";
  const { base, varieties } = readCard(card);
  if (base === "onigiri") return capital(varieties[0]);
  return base === "fruit" ? "Fruit" : tileName(tile);
}

/**
 * Decorative: the button around it carries the name.
 * @param {string} tile
 */
export function tilePicture(tile) {
  const { card, wasabi, place } = parse(tile);
  let drawn;
  if (place) drawn = h("span.tile.pad-place", { "data-kind": "uramaki" }, icon("trophy"), place);
  else if (tile === FACE_DOWN) drawn = h("span.tile", null, picture("sushi/face-down"));
  else drawn = sushiTile(card, { wasabi });
  drawn.setAttribute("aria-hidden", "true");
  return drawn;
}

/** @param {string} tile */
export function tileKind(tile) {
  const { card, place } = parse(tile);
  if (place) return "uramaki";
  return tile === FACE_DOWN ? "takeout" : cardWords(card).kind;
}

/** @type {(pad: import("./types.js").Pad, pile: string[]) => number} */
export const cardsIn = (pad, pile) => pile.reduce((sum, tile) => sum + pad.tiles[tile], 0);
