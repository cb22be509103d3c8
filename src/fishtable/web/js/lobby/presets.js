/** @import { Options, Preset } from "../games/types.js" */
import { prefs } from "../lib/device.js";

/**
 * The house rules after a preset's switch is flipped.
 * @param {Options} options
 * @param {Preset} preset
 * @param {boolean} on
 */
export function withPreset(options, preset, on) {
  if (on) return { ...options, ...preset.options };
  return Object.fromEntries(Object.entries(options).filter(([key]) => !(key in preset.options)));
}

/**
 * Sets this device up as the preset asks, or undoes that if it was the preset's doing.
 * @param {Preset} preset
 * @param {boolean} on
 */
export function presetDevice(preset, on) {
  if (!on && !prefs.get(`preset:${preset.key}`)) return;
  prefs.set(`preset:${preset.key}`, on);
  for (const [key, value] of Object.entries(preset.prefs ?? {})) prefs.set(key, on ? value : null);
}

/**
 * The table settings that go with a preset's switch.
 * @param {Preset} preset
 * @param {boolean} on
 */
export function presetTable(preset, on) {
  return Object.fromEntries(Object.keys(preset.table ?? {}).map((key) => [key, on]));
}
