// @ts-check
// Who is at the table, whose turn it is, who plays with whom, and what each has in plain sight.

/** @import { Away, Player, Usable } from "../messages" */

import { request } from "./answer.js";
import { button, byId, el, redraw, unseen } from "./dom.js";
import { icon } from "./icons.js";
import { token } from "./pieces.js";
import { fitInto, isStale } from "./region.js";
import { isSheetOpen, openSheet } from "./sheet.js";
import { view } from "./view.js";
import { say } from "./words.js";

// Whose names are written. With "numbers", counters take their place.
const DETAILS = ["everyone", "people", "current", "me", "numbers", "tokens"];

const strip = byId("players");
const everyone = el("ul", { class: "everyone" });

/** @param {string} name */
const absenceOf = (name) => view.away?.find((it) => it.player === name);

/** People whose absence matters to this seat now: the one waited for, and itself. */
export function absences() {
  const { away = [], status, you } = view;
  return away.filter(({ player }) => player === you || player === status.waiting_for);
}

/** @param {Player} player */
const isBot = ({ name, stand_in: bot, dummy }) =>
  Boolean(bot) || !(dummy || view.replay || view.people.includes(name));

export function showPlayers() {
  const { players, current } = view.table;
  const shown = [players, current, view.away, view.you];
  strip.style.setProperty("--players", String(players.length));
  if (isStale(strip, shown)) fitInto(strip, players.map(seat), DETAILS);
  if (isSheetOpen("players")) redraw(everyone, shown, () => players.map(about));
}

/**
 * A player's token, with the sign of a partner or a dummy, or else the number of their team.
 * @param {string} name
 */
export function seatBadge(name) {
  const player = view.table.players.find((it) => it.name === name);
  const sign = player && roleSign(player);
  if (!player || !sign) return token(name);
  const role = player.partner ? "partner" : player.dummy ? "dummy" : "team";
  const pin = el("span", { class: `role ${role}`, "aria-hidden": "true" }, sign);
  return el("span", { class: "badge", title: player.role }, token(name), pin);
}

/** @param {Player} player */
function roleSign({ partner, dummy, team, role }) {
  if (partner) return icon("partner");
  if (dummy) return icon("aside");
  return role && String(team);
}

/** @param {Player} player */
function seat(player) {
  const { name, own_name: ownName, out, counters, holding } = player;
  const isMe = name === view.you && !view.replay;
  const called = isMe ? say("page.you") : ownName;
  const values = Object.values(counters);
  const away = absenceOf(name)?.here === false;
  const styles = { out, away, called, me: isMe, "has-assets": values.length + holding > 0 };
  const worn = Object.entries(styles).flatMap(([style, isOn]) => (isOn ? [style] : []));
  const attributes = {
    class: ["player", ...worn].join(" "),
    "aria-current": name === view.table.current && "true",
    "data-player": name,
    onclick: openPlayers,
  };
  const assets = [
    values.length > 0 && el("span", { class: "count" }, values.join("·")),
    holding > 0 && el("span", { class: "holding" }, el("i", { class: "back" }), holding),
  ];
  const hidden = { "aria-hidden": "true" };
  const face = button(
    attributes,
    seatBadge(name),
    el("b", hidden, isBot(player) && icon("bot"), el("span", {}, called ?? name)),
    el("small", hidden, called ? name : player.note),
    el("span", { class: "assets", ...hidden }, assets),
    unseen([called, name, ...player.about].filter(Boolean).join(" ")),
  );
  return el("li", {}, face);
}

function openPlayers() {
  openSheet("players", say("page.players"), everyone);
  showPlayers();
}

/** @param {Player} player */
function about(player) {
  const { name, own_name: ownName, powers } = player;
  const absence = absenceOf(name);
  const also = ownName ? name : isBot(player) && say("page.bot");
  /** @param {Usable} power */
  const power = ({ name: title, text, note }) =>
    el("details", {}, el("summary", {}, title, " ", el("small", {}, note)), text);
  return el(
    "li",
    {},
    seatBadge(name),
    el(
      "div",
      {},
      el("h3", {}, ownName ?? name, " ", also && el("small", {}, also)),
      el("p", {}, [...player.about, absence?.text].filter(Boolean).join(" ")),
      powers.map(power),
      absence && awayButton(absence),
    ),
  );
}

/** @param {Away} away It hands an absent person's seat to a bot, or takes one's own back. */
export function awayButton({ player, button: label, post: route }) {
  const attributes = { "data-do": route, onclick: () => request(route, { player }) };
  return (
    label && route && button({ class: player === view.you && "primary", ...attributes }, label)
  );
}
