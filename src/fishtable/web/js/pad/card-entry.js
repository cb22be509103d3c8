// Entering a round of Sushi Go: choose a player, then tap each card in front of them.

/** @import { Desk, Pad, Tap } from "./types.js" */
import { icon } from "../cards/icons.js";
import { playSound } from "../cards/sounds.js";
import { h } from "../lib/dom.js";
import { count } from "../lib/words.js";
import { announce } from "../ui/announcer.js";
import { avatar, playerName, tint } from "../ui/player.js";
import { finishButton } from "./finish.js";
import { number } from "./score-table.js";
import { onTap } from "./tapping.js";
import { tileCaption, tileKind, tileName, tilePicture } from "./tiles.js";

/** @type {(pad: Pad, pile: string[]) => number} */
export const cardsIn = (pad, pile) => pile.reduce((sum, tile) => sum + pad.tiles[tile], 0);

/** Makes a page that remembers this visit's taps, so that they can be undone. */
export function cardEntry() {
  /** @type {Tap[]} */
  const done = [];

  /** @param {Desk} desk */
  return (desk) => {
    const { pad, place } = desk;
    const seat = Math.max(
      0,
      pad.players.findIndex((player) => player.creature === place.creature),
    );
    const { creature, name } = pad.players[seat];
    const pile = pad.rounds[place.round - 1].piles[seat];
    const own = { round: place.round, creature };

    /** @type {(action: Tap["action"], tile: string) => void} */
    function send(action, tile) {
      playSound(action === "add" ? "tap" : "flip");
      announce(`${tileName(tile)} ${action === "add" ? "for" : "taken from"} ${name}`);
      desk.send({ ...own, action, tile });
    }

    /** @type {(action: Tap["action"], tile: string) => void} */
    function tap(action, tile) {
      done.push({ ...own, action, tile });
      send(action, tile);
    }

    const lastTap = done.filter((t) => t.round === own.round && t.creature === creature).pop();
    function undo() {
      if (lastTap) {
        done.splice(done.lastIndexOf(lastTap), 1);
        send(lastTap.action === "add" ? "remove" : "add", lastTap.tile);
      } else if (pile.length) send("remove", pile[pile.length - 1]);
    }

    const canUndo = Boolean(lastTap || pile.length);
    return h(
      "main.pad-entry",
      { key: "cards", class: { settled: desk.settled } },
      playerTabs(desk, seat),
      plate(desk, seat, (tile) => tap("remove", tile)),
      keypad(pad, pile, (tile) => tap("add", tile)),
      h(
        "div.pad-actions",
        null,
        h("button.btn", { ...onTap(undo), "aria-disabled": !canUndo }, icon("undo"), "Undo"),
        onwardButton(desk, seat),
      ),
    );
  };
}

/** @type {(desk: Desk, chosen: number) => HTMLElement} */
function playerTabs({ pad, place, turnTo }, chosen) {
  const { piles, points } = pad.rounds[place.round - 1];
  const tabs = pad.players.map((player, seat) => {
    const cards = cardsIn(pad, piles[seat]);
    const label = `${player.name}: ${count(cards, "card")}, ${count(points[seat], "point")}`;
    return h(
      "button.pad-tab",
      {
        ...onTap(() => turnTo({ creature: player.creature })),
        key: player.creature,
        "aria-label": label,
        "aria-pressed": seat === chosen,
        vars: { ...tint(player), "--filled": Math.min(1, cards / (pad.hand_size ?? 1)) },
      },
      h("span.pad-ring", null, avatar(player)),
      h("b.pad-points", null, number(points[seat])),
      playerName(player),
      h("span.pad-glance", null, piles[seat].slice(0, 12).map(tilePicture)),
    );
  });
  const props = { role: "group", "aria-label": "Players", class: { crowded: tabs.length > 5 } };
  return h("div.pad-tabs", props, tabs);
}

/** @type {(desk: Desk, seat: number, remove: (tile: string) => void) => HTMLElement} */
function plate({ pad, place }, seat, remove) {
  const player = pad.players[seat];
  const { piles, points } = pad.rounds[place.round - 1];
  const cards = cardsIn(pad, piles[seat]);
  const spare = (pad.hand_size ?? cards) - cards;
  const tiles = piles[seat].map((tile) =>
    h(
      "button.pad-laid",
      { type: "button", "aria-label": `Take back ${tileName(tile)}`, onclick: () => remove(tile) },
      tilePicture(tile),
    ),
  );
  const gaps = Array.from({ length: Math.max(0, spare) }, () => h("span.pad-gap"));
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
      h("output.pad-points", { "aria-label": "Points this round" }, number(points[seat])),
    ),
    h("div.pad-pile", null, tiles, gaps),
  );
}

/** @type {(pad: Pad, pile: string[], add: (tile: string) => void) => HTMLElement} */
function keypad(pad, pile, add) {
  const keys = Object.keys(pad.tiles).map((tile) => {
    const taken = pile.filter((each) => each === tile).length;
    return h(
      "button.pad-key",
      {
        ...onTap(() => add(tile)),
        key: tile,
        "aria-label": tileName(tile),
        "data-kind": tileKind(tile),
      },
      h(
        "span.pad-face",
        null,
        tilePicture(tile),
        h("span.pad-name", null, tileName(tile)),
        h("span.pad-caption", null, tileCaption(tile)),
      ),
      taken > 0 && h("b.pad-taken", { key: taken }, taken),
    );
  });
  const columns = Math.min(5, Math.max(3, Math.ceil(keys.length / 5)));
  const vars = { "--columns": columns, "--rows": Math.ceil(keys.length / columns) };
  return h("div.pad-keys", { role: "group", "aria-label": "Add a card", vars }, keys);
}

/**
 * On to the next player who has no cards yet, and after the last of them to the result.
 * @type {(desk: Desk, seat: number) => HTMLElement}
 */
function onwardButton(desk, seat) {
  const { pad, place, mine } = desk;
  const { piles } = pad.rounds[place.round - 1];
  const ready = cardsIn(pad, piles[seat]) >= (pad.hand_size ?? 1);
  const later = pad.players.map((_, step) => (seat + step) % piles.length).slice(1);
  // From an empty plate there is no way back to the start, or two empty ones would have no end.
  const next = later.find((at) => !piles[at].length && (at > seat || piles[seat].length));
  if (next === undefined || mine !== null || place.round <= pad.scored) {
    return finishButton(desk, ready);
  }
  const player = pad.players[next];
  return h(
    "button.btn.pad-onward",
    { ...onTap(() => desk.turnTo({ creature: player.creature })), class: { go: ready } },
    "Next:",
    playerName(player),
    icon("right"),
  );
}
