import { artUrl } from "./pictures.js";

const SVG = "http://www.w3.org/2000/svg";

/**
 * A line icon in the colour of the text around it.
 * @param {string} name the id of a symbol in art/icons.svg
 */
export function icon(name) {
  const use = document.createElementNS(SVG, "use");
  use.setAttribute("href", artUrl(`icons.svg#${name}`));
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("class", "icon");
  svg.setAttribute("aria-hidden", "true");
  svg.append(use);
  return svg;
}
