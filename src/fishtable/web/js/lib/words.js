const list = new Intl.ListFormat("en-GB");

/**
 * @param {number} number
 * @param {string} one
 * @param {string} [many]
 */
export function count(number, one, many = `${one}s`) {
  return `${number} ${Math.abs(number) === 1 ? one : many}`;
}

/** @param {string[]} items */
export function listOf(items) {
  return list.format(items);
}

/**
 * With a true minus sign.
 * @param {number} points
 */
export function figure(points) {
  return String(points).replace("-", "−");
}

/** @param {number} points */
export function signed(points) {
  return `${points > 0 ? "+" : ""}${figure(points)}`;
}

/**
 * Keeps a right-to-left name from turning its sentence round.
 * @param {string} name
 */
export function isolated(name) {
  return /[\u0590-\u08ff]/.test(name) ? `\u2068${name}\u2069` : name;
}

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
