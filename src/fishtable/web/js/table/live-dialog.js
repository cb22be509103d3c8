/** @import { Child } from "../lib/dom.js" */
/** @import { Dialog } from "../ui/dialog.js" */
/** @import { Session } from "./session.js" */
import { openDialog } from "../ui/dialog.js";

/**
 * A dialog that is drawn again whenever the table changes.
 * @param {Session} session
 * @param {string} title
 * @param {(dialog: Dialog) => Child} body
 */
export function openLiveDialog(session, title, body) {
  const dialog = openDialog({ title, body });
  session.watch(dialog.refresh, dialog.closed);
  return dialog;
}
