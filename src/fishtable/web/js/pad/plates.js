// What has been entered so far: everyone at a glance, and the chosen player's cards in full.

/** @import { Desk } from "./types.js" */
import { h } from "../lib/dom.js";
import { count, figure } from "../lib/words.js";
import { avatar, playerName, tint } from "../ui/player.js";
import { onTap } from "./tapping.js";
import { cardsIn, tileName, tilePicture } from "./tiles.js";

const MOST_AT_A_GLANCE = 12;
/** As many cards as a phone has room for side by side. */
const ONE_ROW = 7;

/** @type {(desk: Desk, chosen: number) => HTMLElement} */
export function playerTabs({ pad, place, turnTo }, chosen) {
  const { piles, points } = pad.rounds[place.round - 1];
  const tabs = pad.players.map((player, seat) => {
    const cards = cardsIn(pad, piles[seat]);
    return h(
      "button.pad-tab",
      {
        ...onTap(() => turnTo({ creature: player.creature })),
        key: player.creature,
        "aria-pressed": seat === chosen,
        vars: { ...tint(player), "--filled": Math.min(1, cards / (pad.hand_size ?? 1)) },
      },
      h("span.pad-ring", null, avatar(player)),
      playerName(player),
      h("b.pad-points", null, figure(points[seat])),
      h("span.sr-only", null, `points from ${count(cards, "card")}`),
      h("span.pad-glance", null, piles[seat].slice(0, MOST_AT_A_GLANCE).map(tilePicture)),
    );
  });
  const props = { role: "group", "aria-label": "Players", class: { crowded: tabs.length > 5 } };
  return h("div.pad-tabs", props, tabs);
}

/** @type {(desk: Desk, seat: number, remove: (tile: string) => void) => HTMLElement} */
export function plate({ pad, place }, seat, remove) {
  const player = pad.players[seat];
  const { piles, points } = pad.rounds[place.round - 1];
  const cards = cardsIn(pad, piles[seat]);
  const spare = (pad.hand_size ?? cards) - cards;
  const tiles = piles[seat].map((tile) =>
    h(
      "button.pad-laid",
      { type: "button", onclick: () => remove(tile) },
      tilePicture(tile),
      h("span.sr-only", null, `Take back ${tileName(tile)}`),
    ),
  );
  const gaps = Array.from({ length: Math.max(0, spare) }, () => h("span.pad-gap"));
  const places = tiles.length + gaps.length;
  const kept = place.round > pad.scored ? pad.desserts?.counts[seat] : 0;
  const tally =
    spare < 0 ? `${cards} cards: ${-spare} too many?` : `${cards} of ${pad.hand_size} cards`;
  return h(
    "section.pad-plate",
    { "aria-label": `${player.name}'s cards`, vars: tint(player) },
    h(
      "header",
      null,
      h("h2", null, playerName(player)),
      h(
        "p.pad-tally",
        null,
        h("span", { class: { "pad-over": spare < 0 } }, tally),
        kept ? ` · ${pad.desserts?.label.toLowerCase()} kept: ${kept}` : "",
      ),
      h("output.pad-points", { "aria-label": "Points this round" }, figure(points[seat])),
    ),
    h(
      "div.pad-pile",
      { class: { long: places > ONE_ROW }, vars: { "--half": Math.ceil(places / 2) } },
      tiles.length ? [tiles, gaps] : h("p.pad-tips", null, pad.tips.join(" ")),
    ),
  );
}
