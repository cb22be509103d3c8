// Choosing what to play with: a set menu, a surprise, or one built dish by dish.

/** @import { HouseRulesModule, Options } from "../types.js" */
import { icon } from "../../cards/icons.js";
import { sushiCard, sushiTile } from "../../cards/sushi-card.js";
import { cardWords } from "../../cards/sushi-words.js";

import { h } from "../../lib/dom.js";
import { listOf } from "../../lib/words.js";
import { announce } from "../../ui/announcer.js";
import { button } from "../../ui/buttons.js";
import { COURSES, GAME, kindsOf, MENUS, seatsFor, setMenuOf, surprise } from "./menus.js";

/** @param {string[]} kinds */
const namesOf = (kinds) => listOf(kinds.map((kind) => cardWords(kind).name));

/**
 * "3–6", or "" where any number can play.
 * @param {string[]} kinds
 */
function limit(kinds) {
  const { min, max } = seatsFor(kinds);
  return min > 2 || max < 8 ? `${min}–${max}` : "";
}

/** @type {HouseRulesModule["form"]} */
export function form({ options, players, set }) {
  const kinds = kindsOf(options);
  const building = !setMenuOf(options);
  const choose = (/** @type {Options["menu"]} */ menu) => set({ ...options, menu });
  const roll = () => {
    const menu = surprise(players);
    announce(`${namesOf(menu)}.`);
    choose(menu);
  };
  const ways = h(
    "div.row.menu-ways",
    { key: "ways" },
    button("dice", "Surprise me", roll, { class: "sunny small" }),
    building
      ? button("menu", "Set menus", () => choose(MENUS[0].name), { key: "way", class: "small" })
      : button("edit", "Build my own", () => choose(kinds), { key: "way", class: "small" }),
  );
  return [
    ways,
    ...(building
      ? COURSES.map((course) => courseOf(course, kinds, choose))
      : [setMenus(options, choose)]),
  ];
}

/**
 * @param {Options} options
 * @param {(menu: string) => void} choose
 */
function setMenus(options, choose) {
  const rows = MENUS.map(({ name, title, blurb, kinds }) =>
    h(
      "label.choice.set-menu",
      null,
      h("input", {
        type: "radio",
        name: "menu",
        checked: name === setMenuOf(options)?.name,
        onchange: () => choose(name),
      }),
      h("b", null, title),
      h(
        "small",
        null,
        blurb,
        limit(kinds) && !blurb.startsWith("Best") && ` · ${limit(kinds)} players`,
      ),
      h(
        "span.set-menu-dishes",
        null,
        kinds.map((kind) => sushiTile(kind, { game: GAME })),
      ),
    ),
  );
  return h("div.set-menus", { key: "set", role: "radiogroup", "aria-label": "Set menus" }, rows);
}

/**
 * A new dish takes the place of the one chosen longest ago, so the menu is always complete.
 * @param {typeof COURSES[number]} course
 * @param {string[]} menu
 * @param {(menu: string[]) => void} choose
 */
function courseOf({ title, choose: wanted, kinds }, menu, choose) {
  const chosen = menu.filter((kind) => kinds.includes(kind));
  const dishes = kinds.map((kind) => {
    const leaving = chosen.includes(kind) ? kind : chosen[0];
    const onclick = () => choose([...menu.filter((other) => other !== leaving), kind]);
    const players = limit([kind]) && `${limit([kind])} players`;
    return h(
      "button.dish",
      {
        type: "button",
        "aria-pressed": chosen.includes(kind),
        "aria-label": [cardWords(kind).name, players].filter(Boolean).join(", "),
        onclick,
      },
      sushiCard(kind, { game: GAME }),
      chosen.includes(kind) && h("span.dish-check", null, icon("check")),
      players && h("small", null, players),
    );
  });
  const { name, explain } = cardWords(chosen[chosen.length - 1], GAME);
  return h(
    "fieldset.field",
    { key: title },
    h("legend.field-label", null, `${title}: choose ${wanted}`),
    h("div.dishes", null, dishes),
    h("p.muted.dish-words", null, h("b", null, `${name}. `), explain),
  );
}

/** @type {HouseRulesModule["summary"]} */
export function summary(options) {
  return [`Menu: ${setMenuOf(options)?.title ?? namesOf(kindsOf(options))}`];
}
