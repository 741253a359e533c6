// What the assistant would do, and why, with its place ringed on the board.

import { send } from "./answer.js";
import { reveal } from "./board.js";
import { openClaim } from "./claim.js";
import { complain, get } from "./connection.js";
import { closeSheet } from "./sheet.js";
import { settle } from "./taps.js";
import { change, view } from "./view.js";
import { say } from "./words.js";

export async function askForHint() {
  const waiting = { text: say("page.thinking") };
  closeSheet();
  change({ tab: "table", callout: waiting });
  try {
    const { id, answer, title, reason, place } = await get("hint");
    if (view.callout !== waiting || id !== view.question?.id) return;
    const run = () => (answer.cards ? openClaim(answer.do, answer.cards) : send(answer));
    if (place) reveal(place);
    const action = { label: say("page.do_that"), kind: "hint", run };
    change({ callout: { title, text: reason, place, action } });
    settle();
  } catch (error) {
    change({ callout: null });
    if (error.status !== 409) complain(error);
  }
}
