// Naming the players. Whoever is left unnamed goes by their creature, so no typing is needed.

import { creature } from "../cards/creatures.js";
import { find, h } from "../lib/dom.js";
import { capital } from "../lib/words.js";
import { button, iconButton } from "../ui/buttons.js";
import { avatar } from "../ui/player.js";

/** @typedef {{name: string, creature: number}} Draft */

const CREATURES = Array.from({ length: 12 }, (_, index) => index);

/** @param {Draft} draft */
export function nameOf(draft) {
  return draft.name.trim() || capital(creature(draft.creature).name);
}

/**
 * @param {Draft[]} drafts
 * @param {number[]} [avoid] Creatures whose cards a newcomer must not inherit.
 */
export function addDraft(drafts, avoid = []) {
  const free = CREATURES.filter((index) => !drafts.some((draft) => draft.creature === index));
  drafts.push({ name: "", creature: free.find((index) => !avoid.includes(index)) ?? free[0] });
}

/**
 * Changes `drafts` in place.
 * @param {{drafts: Draft[], min: number, max: number, avoid?: number[], draw: () => void}} form
 */
export function playersForm({ drafts, min, max, avoid, draw }) {
  /** @type {(index: number) => void} */
  const focus = (index) =>
    find(document, `.pad-drafts > :nth-child(${Math.min(index + 1, drafts.length)}) input`).focus();

  const rows = drafts.map((draft, index) => {
    /** @param {KeyboardEvent} event */
    function onkeydown(event) {
      if (event.key !== "Enter" || event.isComposing || index === drafts.length - 1) return;
      event.preventDefault();
      focus(index + 1);
    }
    function remove() {
      drafts.splice(index, 1);
      draw();
    }
    const input = h("input.input", {
      value: draft.name,
      placeholder: nameOf({ ...draft, name: "" }),
      "aria-label": `Player ${index + 1}`,
      dir: "auto",
      autocomplete: "off",
      autocapitalize: "words",
      enterkeyhint: index < drafts.length - 1 ? "next" : "go",
      onkeydown,
      oninput: (/** @type {{target: HTMLInputElement}} */ { target }) => {
        draft.name = target.value;
      },
    });
    const label = `Remove player ${index + 1}`;
    const props = { class: "quiet", disabled: drafts.length <= min };
    return h(
      "li",
      { key: draft.creature },
      avatar(draft),
      input,
      iconButton("close", label, remove, props),
    );
  });

  function add() {
    addDraft(drafts, avoid);
    draw();
    focus(drafts.length - 1);
  }
  return [
    h("ol.pad-drafts", null, rows),
    drafts.length < max && button("plus", "Add a player", add, { class: "small pad-add" }),
  ];
}
