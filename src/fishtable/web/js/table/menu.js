/** @import { Setting } from "../games/types.js" */
/** @import { Play } from "./frame.js" */
/** @import { Session } from "./session.js" */
import { icon } from "../cards/icons.js";
import { isMuted, setMuted } from "../cards/sounds.js";
import { prefs } from "../lib/device.js";
import { h } from "../lib/dom.js";
import { seatRow } from "../lobby/seat-list.js";
import { settingsFields } from "../lobby/table-rules.js";
import { roundsTable } from "../results/points.js";
import { tally } from "../results/tally.js";
import { button } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { choiceField, switchField } from "../ui/fields.js";
import { scoreTrack } from "../ui/track.js";
import { confirmLeaving } from "./leaving.js";
import { READ_OUTS } from "./read-out.js";
import { openInvite, openSeatLink, openTvAdvice } from "./sharing.js";
import { lendSeat, takeSeatBack } from "./strip.js";

const PACES = [
  { value: "relaxed", label: "Relaxed" },
  { value: "normal", label: "Normal" },
  { value: "quick", label: "Quick" },
  { value: "instant", label: "Instant" },
];

/** @param {Play} play */
export function openMenu(play) {
  const { session } = play;
  /** @param {(session: Session) => unknown} open */
  const instead = (open) => () => {
    dialog.close();
    open(session);
  };
  /** @param {import("../ui/dialog.js").Dialog} dialog */
  const body = ({ refresh }) => {
    const { status, against_bots } = session.state;
    const playing = status === "playing" && session.seats.length > 0;
    return [
      h(
        "div.menu-tiles",
        null,
        h("a.btn", { href: "/" }, icon("home"), "Home"),
        button(
          "chart",
          "Scores",
          instead(() => openScores(play)),
        ),
        button("people", "Players", instead(openPlayers)),
        button("qr", "Invite", instead(openInvite)),
        button("tv", "TV", instead(openTvAdvice)),
        button("keyboard", "Keys", instead(openKeys)),
      ),
      deviceFields(play, refresh),
      session.isHost && playing && !against_bots && settingsFields(session),
      playing && button("leave", "Leave the table", instead(confirmLeaving)),
    ];
  };
  const dialog = openDialog({ title: "Menu", body });
  session.watch(dialog.refresh, dialog.closed);
}

/**
 * @param {Play} play
 * @param {() => void} refresh
 */
function deviceFields({ module, director }, refresh) {
  /** @type {(key: string) => (value: unknown) => void} */
  const save = (key) => (value) => {
    prefs.set(key, value);
    director.update();
    refresh();
  };
  /** @param {Setting} setting */
  const field = ({ key, label, help, initial }) =>
    switchField({ label, help, checked: prefs.get(key, initial), onchange: save(key) });
  return [
    (module.settings ?? []).filter(({ aid }) => !aid || director.scene?.aids).map(field),
    switchField({ label: "Sounds", checked: !isMuted(), onchange: (on) => setMuted(!on) }),
    choiceField({
      label: "Pace",
      value: prefs.get("pace", "normal"),
      choices: PACES,
      onchange: save("pace"),
    }),
  ];
}

/** @param {Play} play */
function openScores({ session, module }) {
  const body = () => {
    const { view, seats: players } = session.state;
    return [
      scoreTrack({ players, scores: view.scores, goal: module.goal(view) }),
      roundsTable(view, players, view.over ? (module.ending?.(view, players).bonuses ?? []) : []),
      tally(session.state),
    ];
  };
  const dialog = openDialog({ title: "Scores", body });
  session.watch(dialog.refresh, dialog.closed);
}

/** @param {Session} session */
function openPlayers(session) {
  /** @param {number} seat */
  function actions(seat) {
    const { seats, status, against_bots } = session.state;
    const { name, bot, stand_in, away } = seats[seat];
    const mine = session.seats.includes(seat);
    if (bot && !stand_in) return null;
    const mayLend =
      status === "playing" &&
      !stand_in &&
      !against_bots &&
      (mine || session.isHost || (away && session.inCharge));
    /** @param {string} label */
    const small = (label) => ({ class: "small", "aria-label": `${label}: ${name}` });
    return h(
      "span.seat-actions",
      null,
      mayLend &&
        button("bot", "Let a bot play", () => lendSeat(session, seat), small("Let a bot play")),
      mine &&
        stand_in &&
        button("person", "I'm back", () => takeSeatBack(session, seat), small("I'm back")),
      (mine || session.isHost) &&
        button("phone", "New device", () => openSeatLink(session, seat), small("New device")),
    );
  }

  const body = () => {
    const { seats, queue } = session.state;
    const waiting = queue.map(({ name }) => name).join(", ");
    return [
      h(
        "ol.seat-list",
        null,
        seats.map((_, seat) => seatRow(session, seat, actions(seat))),
      ),
      waiting && h("p.muted", null, `Playing in the next game: ${waiting}`),
    ];
  };
  const dialog = openDialog({ title: "Players", body });
  session.watch(dialog.refresh, dialog.closed);
}

function openKeys() {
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
