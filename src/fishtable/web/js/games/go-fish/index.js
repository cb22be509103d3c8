/** @import { Game } from "../types.js" */
import { gamePicture } from "../../cards/pictures.js";

/** @type {Game} */
export default {
  name: "go-fish",
  title: "Go Fish",
  blurb: "Ask, fish and collect the most.",
  ages: "4+",
  seats: (options) => ({ min: 2, max: options.rules === "classic" ? 6 : 12 }),
  usualPlayers: 3,
  cover: () => gamePicture("go-fish"),
  presets: [
    {
      key: "child",
      label: "For a child who can't read yet",
      help: "Sea creatures, pairs, big cards and an easy bot. Asks are read aloud.",
      options: { book: 2 },
      bots: "easy",
      players: 2,
      table: { child: true },
    },
  ],
  houseRules: () => import("./house-rules.js"),
  help: () => import("./help.js"),
  board: () => import("./board.js"),
};
