// For playing by ear: keys, and buttons that do the same, since screen readers keep many keys.

/** @import { Scene } from "../games/types.js" */
/** @import { Play } from "./frame.js" */
import { h } from "../lib/dom.js";
import { hurry } from "../lib/motion.js";
import { standing } from "../results/points.js";
import { announce } from "../ui/announcer.js";
import { openDialog } from "../ui/dialog.js";
import { absence } from "../ui/player.js";

/** @type {{key: string, label: string, read: (play: Play, scene: Scene) => string}[]} */
const READ_OUTS = [
  {
    key: "H",
    label: "Read my hand",
    read: ({ module }, scene) =>
      scene.seat === null ? "No hand is showing." : module.readHand(scene),
  },
  { key: "T", label: "Read the table", read: ({ module }, scene) => module.readTable(scene) },
  {
    key: "S",
    label: "Read the scores",
    read: ({ module }, scene) => `${module.progress(scene.view)}. ${readScores(module, scene)}`,
  },
  { key: "W", label: "Read whose turn it is", read: (_, scene) => readWaiting(scene) },
];

/**
 * @param {Play["module"]} module
 * @param {Scene} scene
 */
function readScores(module, { players, view }) {
  const scores = standing(module, view);
  return `Scores: ${players.map(({ name }, seat) => `${name} ${scores[seat]}`).join(", ")}.`;
}

/** @param {Scene} scene */
function readWaiting({ players, seat }) {
  const names = players.flatMap((player, index) => {
    if (!player.waiting) return [];
    return index === seat ? "you" : [player.name, absence(player)].filter(Boolean).join(", ");
  });
  return names.length ? `Waiting for ${names.join("; ")}.` : "Nobody has a move to make.";
}

/**
 * @param {Play} play
 * @param {(typeof READ_OUTS)[number]} readOut
 */
function speak(play, { read }) {
  if (play.director.scene) announce(read(play, play.director.scene));
}

/** @param {Play} play */
export function readOutButtons(play) {
  const buttons = READ_OUTS.map((readOut) => {
    const props = {
      onclick: () => speak(play, readOut),
      "aria-keyshortcuts": `Alt+${readOut.key}`,
    };
    return h("button.btn.small", props, readOut.label);
  });
  return h("div.read-outs", { role: "group", "aria-label": "For screen readers" }, buttons);
}

/**
 * @param {Play} play
 * @param {AbortSignal} signal
 */
export function listenForKeys(play, signal) {
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.ctrlKey || event.metaKey || document.querySelector("dialog[open]")) return;
    if (event.key === "Escape" && play.director.busy) hurry();
    // With Alt held, a Mac reports another character, so go by the key's place.
    const pressed = event.altKey ? event.code.replace("Key", "") : event.key.toUpperCase();
    const readOut = READ_OUTS.find(({ key }) => key === pressed);
    if (!readOut) return;
    event.preventDefault();
    speak(play, readOut);
  }

  addEventListener("keydown", onKey, { signal });
}

export function openKeys() {
  const keys = [
    ["Tab", "Go to the next card or button"],
    ["← →", "Go along my hand"],
    ["Enter", "Tap it"],
    ["Esc", "Skip an animation"],
    ...READ_OUTS.map(({ key, label }) => [key, label]),
  ];
  const rows = keys.map(([key, does]) => [h("dt", null, h("kbd", null, key)), h("dd", null, does)]);
  const note = "A screen reader does the reading. If it keeps a letter for itself, hold Alt too.";
  openDialog({ title: "Keys", body: () => [h("dl.keys", null, rows), h("p.muted", null, note)] });
}
