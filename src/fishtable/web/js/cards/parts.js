/** Cards are built from spans, so that they may sit inside a button or a sentence. */

/**
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function part(className, ...children) {
  const span = document.createElement("span");
  span.className = className;
  span.append(...children);
  return span;
}

/**
 * Makes a screen reader take the element as one picture.
 * @param {HTMLElement} element
 * @param {string} label
 */
export function labelled(element, label) {
  element.setAttribute("role", "img");
  element.setAttribute("aria-label", label);
  return element;
}

/**
 * Lettering that belongs to a card's picture. The style sheet prints it, so that it stays out of
 * the page's text, and out of the name of a button that holds the card.
 * @param {string} className
 * @param {string} text
 */
export function printed(className, text) {
  const span = part(className);
  span.dataset.print = text;
  return span;
}
