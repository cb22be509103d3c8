/** @import { Session } from "./session.js" */
import { go } from "../router.js";
import { confirmDialog } from "../ui/dialog.js";
import { attempt } from "../ui/toast.js";

/** @param {Session} session */
function consequence({ state, isHost }) {
  if (state.status === "waiting") {
    return isHost ? "The table closes for everyone." : "Your seat is free for someone else.";
  }
  return state.against_bots
    ? "This game is thrown away."
    : "A bot plays the rest of your game, and you cannot take the seat back.";
}

/** @param {Session} session */
export async function confirmLeaving(session) {
  const question = { title: "Leave the table?", text: consequence(session), yes: "Leave" };
  if (!(await confirmDialog(question))) return;
  // Off the screen first, or the end of our own connection would look like trouble.
  const left = attempt(session.leave());
  go("/");
  await left;
}
