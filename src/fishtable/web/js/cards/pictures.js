/** The drawings in art/, as elements. */

/** @param {string} file a path under art/ */
export function artUrl(file) {
  return new URL(`../../art/${file}`, import.meta.url).href;
}

/**
 * @param {string} path under art/, without ".svg"
 * @param {string} [alt] empty when the words beside the picture say it all
 */
export function picture(path, alt = "") {
  const image = document.createElement("img");
  image.src = artUrl(`${path}.svg`);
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
