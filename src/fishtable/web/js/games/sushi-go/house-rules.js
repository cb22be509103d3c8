/** @import { HouseRulesModule } from "../types.js" */
import { switchField } from "../../ui/fields.js";

const RULES = [
  {
    key: "passing",
    on: "both-ways",
    off: "left",
    label: "Pass both ways",
    help: "Hands go to the right in round two.",
  },
  {
    key: "second_place_after_tie",
    on: true,
    off: false,
    label: "Second place after a maki tie",
    help: "When two tie for the most rolls, the next player still gets 3.",
  },
  {
    key: "two_player_pudding_loss",
    on: true,
    off: false,
    label: "Pudding penalty for two",
    help: "The fewest puddings lose 6, even when only two play.",
  },
];

/** @type {HouseRulesModule["form"]} */
export function form({ options, set, scoring }) {
  return RULES.filter(({ key }) => !scoring || key !== "passing").map(
    ({ key, on, off, label, help }) =>
      switchField({
        label,
        help,
        checked: options[key] === on,
        onchange: (checked) => set({ ...options, [key]: checked ? on : off }),
      }),
  );
}

/** @type {HouseRulesModule["summary"]} */
export function summary(options) {
  return RULES.filter(({ key, on }) => options[key] === on).map(({ label }) => label);
}
