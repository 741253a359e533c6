// The form for a new game, in the lobby and on a site's front page.

import { post } from "../js/connection.js";
import { button, el, fill } from "../js/dom.js";
import { icon } from "../js/icons.js";
import { say } from "../js/words.js";
import { LANGUAGES, inLanguage, language, titleOf } from "./language.js";
import { botText, botTitle, busy, field, ruleText, ruleTitle, teamLines } from "./parts.js";

const USUAL_PLAYERS = 4;
const LEVELS = ["seen", "deduced", "odds"];

function select(name, options, value) {
  const option = ([id, text]) => el("option", { value: id, selected: id === value }, text);
  return el("select", { name }, options.map(option));
}

/** A number between a minus and a plus. */
class Count {
  constructor(id, title, text, least, changed) {
    const step = (by, sign, sentence) => {
      const onclick = () => {
        this.value += by;
        changed(this, by);
      };
      return button(
        { "aria-label": say(sentence, { what: title }), "data-by": by, onclick },
        icon(sign),
      );
    };
    this.least = this.value = least;
    this.fewer = step(-1, "minus", "lobby.form.fewer");
    this.more = step(1, "plus", "lobby.form.more");
    this.shown = el("output", { "aria-label": title });
    const label = el("span", { class: "label" }, el("b", {}, title), text && el("small", {}, text));
    this.node = el(
      "li",
      { class: "count", "data-count": id },
      label,
      this.fewer,
      this.shown,
      this.more,
    );
  }

  show(most) {
    this.shown.value = this.value;
    this.fewer.disabled = this.value <= this.least;
    this.more.disabled = this.value >= most;
  }
}

class Form {
  #previews = 0;
  #lastPreview = Promise.resolve();
  #teamsAsked = 0;
  #misfit = null;
  #isLanguageChosen = false;

  constructor(choices, { onOneDevice, warning, submit }) {
    Object.assign(this, { choices, onOneDevice });
    const { editions, rules, bots } = choices;
    const changed = (count, by) => this.#changed(count, by);
    const usual = editions[0].id === "own" ? null : editions.find((it) => it.language === language);
    const titled = (it) => [it.id, titleOf(it)];
    this.edition = select("edition", editions.map(titled), usual?.id);
    this.mixed = el("p", { class: "aside" }, say("lobby.form.language.mixed"));
    this.notices = el("p", { class: "aside" });
    this.language = select("language", Object.entries(LANGUAGES));
    const levels = LEVELS.map((level) => [level, say(`lobby.form.notes.${level}`)]);
    this.notes = select("notes", levels, choices.notes ?? "deduced");
    this.about = el("p", { class: "aside" });
    this.rules = rules.map(({ id }) => el("input", { type: "checkbox", name: "rule", value: id }));
    this.remarks = rules.map(() => el("small", { class: "remark" }));
    this.chosen = el("summary");
    this.details = el("details", { ontoggle: () => this.#preview() });
    const sharing = say(onOneDevice ? "lobby.form.people.device" : "lobby.form.people.table");
    this.people = new Count("people", say("lobby.form.people"), sharing, 1, changed);
    this.bots = new Map(
      bots.map((id) => [id, new Count(id, botTitle(id), botText(id), 0, changed)]),
    );
    this.guests = el("ol", { class: "guests", onchange: () => this.#showTeams() });
    this.teams = el("div", { "aria-live": "polite" });
    this.status = el("p", { class: "status", role: "status" });
    this.go = el(
      "button",
      { class: "primary" },
      say(onOneDevice ? "lobby.form.play" : "lobby.form.invite"),
    );

    const onsubmit = (event) => {
      event.preventDefault();
      const sent = () =>
        submit(this.#plan(), this.#named()).catch((error) => {
          if (error.body?.unfit) this.#remark(error.body);
          this.#complain(error);
        });
      busy(this.go, sent);
    };
    this.node = el("form", { class: "panel paper", onsubmit }, this.#fields(warning));
    this.edition.addEventListener("change", () => this.#takeEdition());
    this.language.addEventListener("change", () => {
      this.#isLanguageChosen = true;
      this.#preview();
    });
    for (const box of this.rules) box.addEventListener("change", () => this.#preview());
    this.people.value = onOneDevice ? 1 : 2;
    this.bots.get(choices.usual_bot).value = USUAL_PLAYERS - this.people.value;
    this.#takeEdition();
  }

  #fields(warning) {
    const { editions, rules, words } = this.choices;
    const rule = (it, n) => {
      const text = [el("b", {}, ruleTitle(it.id)), el("small", {}, ruleText(it)), this.remarks[n]];
      return el("label", { class: "rule" }, this.rules[n], el("span", { class: "label" }, text));
    };
    const bots = [...this.bots.values()].map(({ node }) => node);
    return [
      el("h2", {}, say(this.onOneDevice ? "lobby.form.game" : "lobby.form.table")),
      editions.length > 1 && field(say("lobby.form.edition"), this.edition, this.about),
      rules.length > 0 && fill(this.details, this.chosen, rules.map(rule)),
      el("ul", {}, this.people.node),
      this.onOneDevice && this.guests,
      el("fieldset", {}, el("legend", {}, say("lobby.form.bots")), el("ul", {}, bots)),
      this.onOneDevice && this.teams,
      Object.keys(words).length > 1 &&
        field(say("lobby.form.language"), this.language, this.mixed),
      this.notices,
      field(say("lobby.form.notes"), this.notes),
      el("div", { class: "finish" }, this.status, this.go),
      warning && el("p", { class: "aside" }, warning),
    ];
  }

  get #edition() {
    return this.choices.editions.find(({ id }) => id === this.edition.value);
  }

  #plan() {
    const own = this.#edition.language === this.language.value;
    return {
      edition: this.edition.value,
      rules: this.rules.filter((box) => box.checked).map((box) => box.value),
      language: own ? null : this.language.value,
      people: this.people.value,
      bots: [...this.bots].flatMap(([id, { value }]) => Array(value).fill(id)),
      notes: this.notes.value,
    };
  }

  #named() {
    const values = (row) => [...row.querySelectorAll("input, select")].map(({ value }) => value);
    return [...this.guests.children].map(values);
  }

  #takeEdition() {
    const edition = this.#edition;
    Object.assign(this.about, { textContent: edition.description ?? "", lang: edition.language });
    if (!this.#isLanguageChosen)
      this.language.value = edition.language === "en" ? language : edition.language;
    this.seats = edition;
    this.#fit();
    this.#preview();
  }

  /** Only the host knows whether house rules go together, and how many can then play. */
  async #preview() {
    const [plan, mine] = [this.#plan(), ++this.#previews];
    this.mixed.hidden = !plan.language;
    this.notices.textContent = plan.language ? "" : this.#edition.notices[language].join(" ");
    this.notices.hidden = !this.notices.textContent;
    this.chosen.textContent = say("lobby.form.rules", { number: plan.rules.length });
    const isNeeded = plan.rules.length > 0 || this.details.open;
    // Each takes the host a moment, so they go one at a time, and those overtaken do not go.
    const send = () => mine === this.#previews && post(inLanguage("preview"), plan);
    if (isNeeded) this.#lastPreview = this.#lastPreview.then(send).catch((error) => error);
    const seats = await (isNeeded ? this.#lastPreview : this.#edition);
    if (mine !== this.#previews) return;
    // A broken file may be mended at any moment, so only a rule to untick holds the form back.
    this.#misfit = seats.body?.unfit ? seats : null;
    if (seats.players) this.seats = seats;
    this.#remark(seats.body ?? seats);
    this.#fit();
    if (seats.status) this.#complain(seats);
  }

  /** Say beside each house rule why it does not fit. One that is ticked can still be unticked. */
  #remark({ unfit = {}, cautions = {} }) {
    const remarks = new Map(Object.entries({ ...cautions, ...unfit }));
    for (const [n, box] of this.rules.entries()) {
      const isUnfit = Object.hasOwn(unfit, box.value);
      box.disabled = isUnfit && !box.checked;
      this.remarks[n].textContent = remarks.get(box.value) ?? "";
      this.remarks[n].classList.toggle("wrong", isUnfit && box.checked);
      if (isUnfit && box.checked) this.details.open = true;
    }
  }

  /** Another person, or another kind of bot, takes the seat of one of the usual bots. */
  #changed(count, by) {
    const usual = this.bots.get(this.choices.usual_bot);
    if (count !== usual && by > 0 && usual.value > 0) usual.value -= 1;
    this.#fit(count);
  }

  /** Add or take away bots, never people or `kept`, until the number of players is allowed. */
  #fit(kept) {
    const [least, most] = this.seats.players;
    const usual = this.bots.get(this.choices.usual_bot);
    const counts = [usual, ...this.bots.values(), this.people];
    const total = () => this.#plan().bots.length + this.people.value;
    for (const count of counts.filter((it) => it !== kept && it !== this.people))
      while (total() > most && count.value > count.least) count.value -= 1;
    const filler = kept === usual ? null : usual;
    while (filler && total() < least) filler.value += 1;
    for (const count of counts) count.show(count === this.people ? most : most - this.people.value);
    if (this.onOneDevice) this.#listGuests();
    const exactly = most === 1 ? "lobby.players.one" : "lobby.players.exactly";
    const sentence = least === most ? exactly : "lobby.players.range";
    const isAllowed = total() >= least && total() <= most;
    this.go.disabled = !isAllowed || Boolean(this.#misfit);
    if (this.#misfit) this.#complain(this.#misfit);
    else if (!isAllowed) this.#complain({ message: say(sentence, { least, most }) });
    else if (total() === 1) fill(this.status, say("lobby.form.players.one"));
    else fill(this.status, say("lobby.form.players", { number: total() }));
    if (this.onOneDevice) this.#showTeams();
  }

  async #showTeams() {
    const mine = ++this.#teamsAsked;
    const guests = this.#named().map(([name, character]) => ({ name, character }));
    const asked = { plan: this.#plan(), characters: guests.map((it) => it.character) };
    const isWanted = this.seats.has_teams && !this.go.disabled;
    const reply = isWanted && (await post("teams", asked).catch(() => null));
    if (mine === this.#teamsAsked) fill(this.teams, teamLines(reply?.teams ?? [], guests));
  }

  #listGuests() {
    const before = this.#named();
    const { characters } = this.seats;
    const taken = before.slice(0, this.people.value).map(([, character]) => character);
    const free = characters.filter((it) => !taken.includes(it));
    const row = (_, n) => {
      const [name, had] = before[n] ?? [""];
      const label = (id) => say(id, { number: n + 1 });
      const options = characters.map((it) => [it, it]);
      const character = select("character", options, characters.includes(had) ? had : free.shift());
      character.ariaLabel = label("lobby.form.character");
      const input = {
        name: "name",
        value: name,
        maxlength: this.choices.longest_name,
        autocomplete: "off",
      };
      const hints = {
        "aria-label": label("lobby.form.name"),
        placeholder: say("lobby.form.name.hint"),
      };
      return el("li", {}, el("input", { ...input, ...hints }), character);
    };
    fill(this.guests, Array.from({ length: this.people.value }, row));
  }

  #complain({ message, body }) {
    const detail = body?.detail && el("small", { lang: "en" }, body.detail);
    fill(this.status, el("b", { class: "wrong" }, message), detail);
  }
}

/** `submit(plan, guests)` makes the game. `onOneDevice` asks for the people's names at once. */
export const gameForm = (choices, options) => new Form(choices, options).node;
