/** The drawings in art/, as elements. */

/**
 * @param {string} path under art/, without ".svg"
 * @param {string} [alt] empty when the words beside the picture say it all
 */
export function picture(path, alt = "") {
  const image = document.createElement("img");
  image.src = new URL(`../../art/${path}.svg`, import.meta.url).href;
  image.alt = alt;
  image.draggable = false;
  return image;
}

/** @param {string} name a game's name, or "score-pad" */
export function gamePicture(name) {
  return picture(`games/${name}`);
}

export function logo() {
  return picture("logo");
}
