// What the menu board offers. The server judges a menu; a test keeps this list equal to its own.

/** @import { Options } from "../types.js" */

export const GAME = "sushi-go-party";

/** Nigiri are on every menu. */
export const COURSES = [
  { title: "Roll", choose: 1, kinds: ["maki", "temaki", "uramaki"] },
  {
    title: "Appetizers",
    choose: 3,
    kinds: "tempura sashimi dumpling eel tofu onigiri edamame miso".split(" "),
  },
  {
    title: "Specials",
    choose: 2,
    kinds: "wasabi soy-sauce tea chopsticks spoon menu takeout special-order".split(" "),
  },
  { title: "Dessert", choose: 1, kinds: ["pudding", "ice-cream", "fruit"] },
];

/** @type {Record<string, [min: number, max: number]>} The rest suit two to eight players. */
const LIMITS = { edamame: [3, 8], spoon: [3, 8], menu: [2, 6], "special-order": [2, 6] };

export const MENUS = [
  [
    "my-first-meal",
    "My First Meal",
    "A gentle start",
    "maki tempura sashimi miso wasabi tea ice-cream",
  ],
  [
    "sushi-go",
    "Sushi Go!",
    "The original's cards",
    "maki tempura sashimi dumpling wasabi chopsticks pudding",
  ],
  [
    "party-sampler",
    "Party Sampler",
    "A taste of what's new",
    "temaki tempura dumpling tofu wasabi menu ice-cream",
  ],
  ["master-menu", "Master Menu", "For planners", "temaki sashimi tofu onigiri spoon takeout fruit"],
  [
    "points-platter",
    "Points Platter",
    "Big scores",
    "uramaki dumpling onigiri edamame tea special-order ice-cream",
  ],
  [
    "cutthroat-combo",
    "Cutthroat Combo",
    "Spoil their plans",
    "temaki eel tofu miso soy-sauce spoon pudding",
  ],
  [
    "big-banquet",
    "Big Banquet",
    "Best for 6 to 8",
    "maki tempura dumpling eel chopsticks spoon ice-cream",
  ],
  [
    "dinner-for-two",
    "Dinner for Two",
    "Best for 2",
    "uramaki tofu onigiri miso menu special-order fruit",
  ],
].map(([name, title, blurb, kinds]) => ({ name, title, blurb, kinds: kinds.split(" ") }));

/**
 * The set menu that the options name, unless they list one of their own.
 * @param {Options} options
 */
export function setMenuOf({ menu = MENUS[0].name }) {
  return MENUS.find(({ name }) => name === menu);
}

/**
 * @param {Options} options
 * @returns {string[]} The seven kinds beside nigiri.
 */
export function kindsOf(options) {
  return (
    setMenuOf(options)?.kinds ??
    options.menu.filter((/** @type {string} */ kind) => kind !== "nigiri")
  );
}

/** @param {string[]} kinds */
export function seatsFor(kinds) {
  const limits = kinds.map((kind) => LIMITS[kind] ?? [2, 8]);
  return {
    min: Math.max(...limits.map(([min]) => min)),
    max: Math.min(...limits.map(([, max]) => max)),
  };
}

/** @param {number} players */
export function surprise(players) {
  return COURSES.flatMap(({ choose, kinds }) => {
    const left = kinds.filter((kind) => {
      const { min, max } = seatsFor([kind]);
      return min <= players && players <= max;
    });
    return Array.from(
      { length: choose },
      () => left.splice(Math.floor(Math.random() * left.length), 1)[0],
    );
  });
}
