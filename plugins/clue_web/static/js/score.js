// @ts-check
// The evening's score, as it is shown with each ending.

import { el, unseen } from "./dom.js";
import { token } from "./pieces.js";
import { view } from "./view.js";

export function scoreTable() {
  if (!view.score) return null;
  const { title, text, rows } = view.score;
  const row = (/** @type {typeof rows[number]} */ { name, player, wins }) => {
    const isMine = player !== null && player === view.you;
    return el("li", { class: isMine && "own" }, token(player), name, el("b", {}, wins));
  };
  const list = el("ol", { class: "score", "aria-hidden": "true" }, rows.map(row));
  return [el("h3", {}, title), list, unseen(text)];
}
