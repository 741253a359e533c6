// Parts that the lobby, the invitation and a site's front page share.

import { el } from "../js/dom.js";
import { say } from "../js/words.js";

/** A sentence that the catalogue may lack, as it does for a plugin's bot or house rule. */
function known(id) {
  const key = id.replaceAll("-", "_");
  return say(key) === key ? null : say(key);
}

export const ruleTitle = (id) => known(`lobby.rule.${id}`) ?? id;

export const ruleText = ({ id, description }) => known(`lobby.rule.${id}.about`) ?? description;

export const botTitle = (id) => known(`lobby.bot.${id}`) ?? id;

export const botText = (id) => known(`lobby.bot.${id}.about`);

export const list = (items) => new Intl.ListFormat(document.documentElement.lang).format(items);

/** A table's house rules and bots, a line for each if it has any. */
export function setup({ rules, bots }) {
  const line = (id, items) =>
    items.length ? el("p", { class: "aside" }, say(id, { list: list(items) })) : null;
  const counted = (id) => `${bots.filter((bot) => bot === id).length} × ${botTitle(id)}`;
  return [
    line("lobby.setup.rules", rules.map(ruleTitle)),
    line("lobby.setup.bots", [...new Set(bots)].map(counted)),
  ];
}

/** Who would be partners, a line for each team. `guests` have a `name` and a `character`. */
export function teamLines(teams, guests) {
  const nameOf = (character) => guests.find((it) => it.character === character)?.name || character;
  const line = (team, n) => say("lobby.team", { number: n + 1, list: list(team.map(nameOf)) });
  return teams.map((team, n) => el("p", { class: "aside team" }, line(team, n)));
}

/** A table's teams, which may change until every seat is taken. */
export function tableTeams({ teams, guests, state }) {
  const isOpen = teams.length > 0 && state === "waiting";
  return [teamLines(teams, guests), isOpen && el("p", { class: "aside" }, say("lobby.team.open"))];
}

export function cover({ theme }, base = "") {
  return theme?.cover ? el("img", { class: "cover", src: base + theme.cover, alt: "" }) : null;
}

export const field = (label, control, ...notes) =>
  el(
    "div",
    { class: "field" },
    el("label", {}, el("span", { class: "caption" }, label), control),
    notes,
  );

/** Run a button's request once at a time, and show that it is on its way. */
export async function busy(button, work) {
  if (button.ariaBusy === "true") return;
  button.ariaBusy = "true";
  try {
    await work();
  } finally {
    button.ariaBusy = "false";
  }
}
