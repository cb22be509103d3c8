// Bringing in another screen: a guest's, a TV, or a new phone for an old seat.

/** @import { Session } from "./session.js" */
import { icon } from "../cards/icons.js";
import { h } from "../lib/dom.js";
import { request } from "../net/api.js";
import { openDialog } from "../ui/dialog.js";
import { codeTiles, invitePanel, linkPanel } from "../ui/invite.js";

/** @param {Session} session */
export function openInvite({ code }) {
  const note = () => h("p.muted", null, "Latecomers watch, and can take a seat in the next game.");
  openDialog({ title: "Invite someone", body: () => [invitePanel({ code }), note()] });
}

/** @param {Session} session */
export async function openTvAdvice({ code }) {
  const invite = await request("GET", `/internal/invite/${code}`).catch(() => null);
  const { host } = new URL(invite?.links[0]?.url ?? location.href);
  const here = { href: `/tv/${code}`, target: "_blank", rel: "noopener" };
  openDialog({
    title: "Show on a TV",
    body: () => [
      h("p", null, "The TV shows the whole table and nobody's hand."),
      h(
        "div.invite",
        null,
        h("p", null, "In the TV's browser, open"),
        h("h3", null, `${host}/tv`),
        h("p", null, "and type"),
        codeTiles(code),
      ),
      invite?.reachable === false && h("p.problem", null, "First choose “Let phones join”."),
      h("a.btn.go", here, icon("tv"), "Or open it on this screen"),
    ],
  });
}

/**
 * A QR code that hands a seat to whichever device opens it first.
 * @param {Session} session
 * @param {number} seat
 */
export function openSeatLink(session, seat) {
  const { name } = session.state.seats[seat];
  const asker = session.seats.includes(seat) ? seat : undefined;
  const load = () => session.call("POST", `/internal/~/seats/${seat}/link`, { seat: asker });
  const lastNotice = session.state.notices.at(-1)?.id ?? -1;
  const dialog = openDialog({
    title: `A new device for ${name}`,
    body: () => [
      h("p", null, "Scan this with the new device. It works once, and the old one loses the seat."),
      linkPanel(load),
    ],
  });
  session.watch(() => {
    const { notices } = session.state;
    if (notices.some(({ id, type }) => id > lastNotice && type === "seat-moved")) dialog.close();
  }, dialog.closed);
}
