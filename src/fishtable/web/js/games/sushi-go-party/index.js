import { gamePicture } from "../../cards/pictures.js";
import { useStyles } from "../../lib/dom.js";
import { GAME, kindsOf, seatsFor } from "./menus.js";

/** @type {import("../types.js").Game} */
export default {
  name: GAME,
  title: "Sushi Go Party",
  blurb: "A new menu every game.",
  ages: "8+",
  seats: (options) => seatsFor(kindsOf(options)),
  usualPlayers: 4,
  cover: () => gamePicture(GAME),
  presets: [],
  rulesTitle: "The menu",
  houseRules: () => useStyles("party").then(() => import("./menu-board.js")),
  help: () => import("./help.js"),
  board: () => import("./board.js"),
};
