/** @import { Options, Preset } from "../games/types.js" */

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
 * The table settings that go with a preset's switch.
 * @param {Preset} preset
 * @param {boolean} on
 */
export function presetTable(preset, on) {
  return Object.fromEntries(Object.keys(preset.table ?? {}).map((key) => [key, on]));
}
