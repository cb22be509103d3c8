/** @import { Game } from "./types.js" */

const NAMES = ["sushi-go", "go-fish", "sushi-go-party"];

/**
 * @param {string} name
 * @returns {Promise<Game>}
 */
export async function loadGame(name) {
  if (!NAMES.includes(name)) throw new Error(`These pages cannot show the game "${name}".`);
  return (await import(`./${name}/index.js`)).default;
}

/** Every game that loads: one that does not should not keep people from the others. */
export async function loadGames() {
  const loads = await Promise.allSettled(NAMES.map(loadGame));
  return loads.flatMap((load) => (load.status === "fulfilled" ? [load.value] : []));
}
