// Who is at the table, whose turn it is, and what each has in plain sight.

import { request } from "./answer.js";
import { button, byId, el, redraw, unseen } from "./dom.js";
import { icon } from "./icons.js";
import { token } from "./pieces.js";
import { isSheetOpen, openSheet } from "./sheet.js";
import { view } from "./view.js";
import { say } from "./words.js";

const everyone = el("ul", { class: "everyone" });

const absenceOf = (name) => view.away?.find((it) => it.player === name);

const isBot = ({ name, stand_in: bot }) =>
  Boolean(bot) || !(view.replay || view.people.includes(name));

export function showPlayers() {
  const { players, current } = view.table;
  const shown = [players, current, view.away, view.you];
  byId("players").classList.toggle("many", players.length > 6);
  byId("players").style.setProperty("--players", players.length);
  if (redraw(byId("players"), shown, () => players.map(seat)))
    byId("players")
      .querySelector("[aria-current]")
      ?.scrollIntoView({ block: "nearest", inline: "nearest" });
  if (isSheetOpen("players")) redraw(everyone, shown, () => players.map(about));
}

function seat(player) {
  const { name, own_name: ownName, out, counters, holding } = player;
  const called = name === view.you && !view.replay ? say("page.you") : ownName;
  const isAway = absenceOf(name)?.here === false;
  const values = Object.values(counters);
  const attributes = {
    class: `player ${out ? "out" : ""} ${isAway ? "away" : ""} ${called ? "called" : ""}`,
    "aria-current": name === view.table.current && "true",
    "data-player": name,
    onclick: openPlayers,
  };
  const assets = [
    values.length > 0 && el("span", { class: "count" }, values.join(" · ")),
    holding > 0 && el("span", { class: "holding" }, el("i", { class: "back" }), holding),
  ];
  const face = button(
    attributes,
    token(name),
    el("b", {}, isBot(player) && icon("bot"), el("span", {}, called ?? name)),
    el("small", {}, called ? name : player.note),
    el("span", { class: "assets", "aria-hidden": "true" }, assets),
    unseen(player.about.join(" ")),
  );
  return el("li", {}, face);
}

function openPlayers() {
  openSheet("players", say("page.players"), everyone);
  showPlayers();
}

function about(player) {
  const { name, own_name: ownName, powers } = player;
  const absence = absenceOf(name);
  const also = ownName ? name : isBot(player) && say("page.bot");
  const power = ({ name: title, text, note }) =>
    el("details", {}, el("summary", {}, title, " ", el("small", {}, note)), text);
  return el(
    "li",
    {},
    token(name),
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

/** Hands an absent person's seat to a bot, or takes one's own back. */
export function awayButton({ player, button: label, post: route }) {
  const attributes = { "data-do": route, onclick: () => request(route, { player }) };
  return (
    label && route && button({ class: player === view.you && "primary", ...attributes }, label)
  );
}
