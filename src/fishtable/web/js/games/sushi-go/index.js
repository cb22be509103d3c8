import { gamePicture } from "../../cards/pictures.js";

/** @type {import("../types.js").Game} */
export default {
  name: "sushi-go",
  title: "Sushi Go",
  blurb: "Pick a card, pass the rest.",
  ages: "8+",
  seats: () => ({ min: 2, max: 5 }),
  usualPlayers: 3,
  cover: () => gamePicture("sushi-go"),
  presets: [],
  houseRules: () => import("./house-rules.js"),
  help: () => import("./help.js"),
  board: () => import("./board.js"),
};
