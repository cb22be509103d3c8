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

/** @param {number} points */
export function signed(points) {
  return points < 0 ? `−${-points}` : `${points > 0 ? "+" : ""}${points}`;
}

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
