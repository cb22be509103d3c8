/** @import { Game, Options } from "../games/types.js" */
import { h, useStyles } from "../lib/dom.js";
import { openDialog } from "./dialog.js";
import { toast } from "./toast.js";

/**
 * @param {Game} game
 * @param {Options} options
 */
export async function rulesOf(game, options) {
  const [{ help }] = await Promise.all([game.help(), useStyles("help")]);
  return h("div.help", null, await help(options));
}

/**
 * @param {Game} game
 * @param {Options} options
 */
export async function openHelp(game, options) {
  const rules = await rulesOf(game, options).catch(() => null);
  if (rules) openDialog({ title: `How to play ${game.title}`, body: () => rules, wide: true });
  else toast("The rules could not load. Check the Wi-Fi.");
}
