// The form that starts new notes, or corrects the table of those that are open.

import { complain, post } from "../js/connection.js";
import { button, byId, el, fill } from "../js/dom.js";
import { edition } from "../js/edition.js";
import { icon } from "../js/icons.js";
import { say } from "../js/words.js";
import { LANGUAGES, titleOf } from "../lobby/language.js";
import { deck, group, keepingFocus, toggled } from "./parts.js";
import { change, fault, load, notes, showTab, wear } from "./state.js";

const RULES = {
  "disproval.direction": ["left", "right"],
  "disproval.responders": ["first", "everyone"],
  "disproval.show": ["one", "all"],
  "disproval.seen_by": ["suggester", "everyone"],
  "setup.leftovers": ["dealt", "face-up", "face-down"],
};
const BOXED_GAMES = { en: "classic", fr: "french", es: "spanish", de: "german" };
const ONLOOKER = -1;
const MOST_PLAYERS = 30;

const node = byId("setup");
let form, plan, isCorrecting;
let asked = 0;

export const isSettingUp = () => !node.hidden;

/** A new game starts with the same people and rules as the last. */
export async function openSetup({ correcting = false } = {}) {
  const table = notes?.table;
  isCorrecting = correcting;
  form = {
    edition: undefined,
    switches: {},
    players: [...(table?.players ?? ["", "", ""])],
    seat: table ? table.players.indexOf(table.me) : 0,
    hand: correcting ? table.hand : [],
    face_up: correcting ? table.face_up : [],
    sizes: correcting ? [...table.hand_sizes] : null,
    rulesOpen: false,
  };
  await replan({ keepsDeal: correcting });
  const spoken = navigator.languages.map((tag) => tag.slice(0, 2)).find((it) => it in LANGUAGES);
  if (plan && !table && plan.switches.language === "en" && spoken && spoken !== "en")
    await speak(spoken);
  if (!plan) return;
  node.hidden = false;
  byId("notes").hidden = true;
  scrollTo(0, 0);
}

/** Ask Python what the rules and the number of players mean for the deal. */
async function replan({ keepsDeal = false } = {}) {
  const mine = ++asked;
  const request = { edition: form.edition, switches: form.switches, count: form.players.length };
  const answer = await post("form", request).catch(complain);
  if (!answer || mine !== asked) return;
  const isSameDeal = plan && form.sizes && String(answer.sizes) === String(plan.sizes);
  plan = answer;
  wear(plan.edition);
  if (!keepsDeal && !isSameDeal) {
    form.sizes = [...plan.sizes];
    form.face_up = [];
  }
  const exists = (card) => edition.cards.some((it) => it.name === card);
  form.hand = form.hand.filter(exists);
  form.face_up = form.face_up.filter(exists);
  draw();
}

function setSwitch(key, value) {
  form.switches[key] = value;
  return replan();
}

/** The boxed game's cards follow the language, unless they are in the notes already. */
function speak(language) {
  const boxed = (code) => plan.editions.find((it) => it.id === BOXED_GAMES[code])?.id;
  const isBoxed = Object.values(BOXED_GAMES).includes(form.edition ?? plan.editions[0].id);
  if (isBoxed && !isCorrecting) form.edition = boxed(language) ?? form.edition;
  return setSwitch("language", language);
}

function select(label, options, value, onPick, id) {
  const option = ([key, text]) => el("option", { value: key, selected: key === value }, text);
  const onchange = ({ target }) => onPick(target.value);
  return el(
    "label",
    {},
    el("span", { class: "caption" }, label),
    el("select", { id, onchange }, options.map(option)),
  );
}

function game() {
  const pickEdition = (id) => {
    Object.assign(form, { edition: id, switches: { language: form.switches.language } });
    replan();
  };
  const named = (it) => [it.id, it.id === "same" ? say("touch.setup.same", it) : titleOf(it)];
  const rule = ([key, values]) => {
    const id = `touch.rule.${key.split(".")[1]}`;
    const options = values.map((value) => [value, say(`${id}.${value.replace("-", "_")}`)]);
    return select(say(id), options, plan.switches[key], (value) => setSwitch(key, value), key);
  };
  const aside = Math.max(8, plan.switches["setup.set_aside"]);
  const numbers = Array.from({ length: aside + 1 }, (_, n) => [`${n}`, `${n}`]);
  const setAside = (number) => setSwitch("setup.set_aside", Number(number));
  const ontoggle = ({ target }) => (form.rulesOpen = target.open);
  return [
    el(
      "div",
      { class: "pair" },
      !isCorrecting &&
        plan.editions.length > 1 &&
        select(
          say("touch.setup.edition"),
          plan.editions.map(named),
          form.edition,
          pickEdition,
          "edition",
        ),
      select(
        say("touch.setup.language"),
        Object.entries(LANGUAGES),
        plan.switches.language,
        speak,
        "language",
      ),
    ),
    el(
      "details",
      { open: form.rulesOpen, ontoggle },
      el("summary", {}, say("touch.setup.rules")),
      Object.entries(RULES).map(rule),
      select(
        say("touch.rule.set_aside"),
        numbers,
        `${plan.switches["setup.set_aside"]}`,
        setAside,
        "set_aside",
      ),
    ),
  ];
}

/** A name that is left empty is that of a character who is still free. */
function playerNames() {
  const free = plan.characters.filter((name) => !form.players.includes(name));
  return form.players.map((name, seat) => name.trim() || free[seat] || `${seat + 1}`);
}

function seatRadio(seat, label) {
  const onchange = () => {
    form.seat = seat;
    draw();
  };
  const radio = el("input", {
    type: "radio",
    name: "seat",
    value: seat,
    checked: form.seat === seat,
    onchange,
  });
  return el("label", { class: "radio" }, radio, label);
}

function playerRow(name, seat) {
  const number = seat + 1;
  const oninput = ({ target }) => (form.players[seat] = target.value);
  const resize = ({ target }) => {
    form.sizes[seat] = Number(target.value);
    draw();
  };
  const remove = () => {
    form.players.splice(seat, 1);
    form.sizes.splice(seat, 1);
    form.seat = form.seat === seat ? 0 : form.seat - (form.seat > seat);
    replan();
  };
  const most = Math.max(...plan.sizes, ...form.sizes) + 2;
  const size = (_, n) => el("option", { selected: n === form.sizes[seat] }, `${n}`);
  return el(
    "li",
    {},
    el("input", {
      value: name,
      placeholder: playerNames()[seat],
      maxlength: 80,
      autocomplete: "off",
      "aria-label": say("touch.setup.name", { number }),
      oninput,
    }),
    el(
      "select",
      { "aria-label": say("touch.setup.size", { number }), onchange: resize },
      Array.from({ length: most }, size),
    ),
    seatRadio(seat, say("touch.setup.me")),
    button(
      {
        class: "quiet",
        "aria-label": say("touch.setup.remove", { number }),
        disabled: form.players.length < 3,
        onclick: remove,
      },
      icon("no"),
    ),
  );
}

function players() {
  const add = () => {
    form.players.push("");
    replan();
  };
  const isUneven = new Set(plan.sizes).size > 1;
  return group(
    say("touch.setup.players"),
    "players",
    el("ol", {}, form.players.map(playerRow)),
    isUneven && el("p", { class: "aside" }, say("touch.setup.uneven")),
    el(
      "div",
      { class: "pair" },
      button(
        { id: "add", disabled: form.players.length >= MOST_PLAYERS, onclick: add },
        icon("plus"),
        say("touch.setup.add"),
      ),
      seatRadio(ONLOOKER, say("touch.setup.onlooker")),
    ),
  );
}

/** The cards of `form.hand` or `form.face_up`, of which `due` are wanted. */
function cards(key, due) {
  const about = (card) => ({
    pressed: form[key].includes(card),
    onclick() {
      form[key] = toggled(form[key], card);
      draw();
    },
  });
  const title = say(`touch.setup.${key}`, { picked: form[key].length, due });
  return el("section", { id: key }, el("h2", {}, title), deck(about));
}

async function submit() {
  const { edition: chosen, switches, hand, sizes } = form;
  const face_up = dueFaceUp() ? form.face_up : [];
  const names = playerNames();
  const table = { players: names, me: names[form.seat], hand, face_up, hand_sizes: sizes };
  if (await change(isCorrecting ? "table" : "start", { edition: chosen, switches, ...table }))
    leave();
}

function leave() {
  node.hidden = true;
  byId("notes").hidden = false;
  showTab("enter");
}

/** A button that opens notes from a file, in place of these. */
export function uploader(onTaken = leave) {
  const onchange = async ({ target }) => {
    if (await change("upload", target.files[0])) onTaken();
    target.value = "";
  };
  const input = el("input", { type: "file", class: "unseen", onchange });
  return el("label", { class: "button" }, icon("book"), say("touch.upload"), input);
}

/** The cards that the hands leave over lie face up, unless the rules lay them face down. */
function dueFaceUp() {
  if (!plan.to_deal) return isCorrecting ? notes.table.face_up.length : 0;
  return Math.max(0, plan.to_deal - form.sizes.reduce((sum, size) => sum + size, 0));
}

function draw() {
  const faceUp = dueFaceUp();
  const back = () => load().then(leave);
  keepingFocus(node, () =>
    fill(
      node,
      el("h1", {}, say(isCorrecting ? "touch.table" : "touch.setup")),
      fault && el("p", { class: "refusal" }, say("touch.fault"), " ", fault),
      el(
        "div",
        { class: "paper" },
        game(),
        players(),
        faceUp > 0 && cards("face_up", faceUp),
        form.seat !== ONLOOKER && cards("hand", form.sizes[form.seat]),
      ),
      !isCorrecting && el("p", {}, uploader()),
      el(
        "div",
        { class: "foot" },
        notes && button({ onclick: back }, say("touch.cancel")),
        button(
          { id: "start", class: "primary", onclick: submit },
          say(isCorrecting ? "touch.save" : "touch.setup.start"),
        ),
      ),
    ),
  );
}
