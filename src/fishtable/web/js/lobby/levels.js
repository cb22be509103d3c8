import { capital } from "../lib/words.js";
import { choiceField } from "../ui/fields.js";

const LEVELS = ["random", "easy", "normal", "hard"];

/** @param {string} level */
export function levelName(level) {
  return level === "random" ? "Silly" : capital(level);
}

/**
 * @param {string} label
 * @param {string} value
 * @param {(level: string) => void} onchange
 */
export function levelField(label, value, onchange) {
  const choices = LEVELS.map((level) => ({ value: level, label: levelName(level) }));
  return choiceField({ label, value, choices, onchange });
}
