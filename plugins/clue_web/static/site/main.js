// The site's front page: the edition, a game to go on with or a new one, and the assistant.

import { complain, connect, download, follow, post } from "../js/connection.js";
import { button, byId, el, fill } from "../js/dom.js";
import { setEdition } from "../js/edition.js";
import { settings } from "../js/memory.js";
import { WorkerLinks } from "../js/transport-worker.js";
import { say } from "../js/words.js";
import { gameForm } from "../lobby/form.js";
import { chooseLanguage, inLanguage } from "../lobby/language.js";
import { cover } from "../lobby/parts.js";
import { keptAddresses } from "./kept-files.js";
import { showLoading, stop } from "./loading.js";
import { notesShelf } from "./shelf.js";
import { Stage } from "./stage.js";
import { site, worker } from "./start.js";

const HOME = new URL("./", location.href).pathname;
const SAVED = `saved ${HOME}`; // The name of the saved game, known before Python has started.

const links = new WorkerLinks(worker);
const home = links.transport("home");
const stage = new Stage(links, site);
let game = null;

async function start(plan, guests) {
  game = await post(inLanguage("new"), { plan, guests });
  settings.set(SAVED, game.name);
  location.hash = "game";
}

async function resume() {
  const saved = await post(inLanguage("resume"));
  return { ...saved, addresses: saved.kept && (await keptAddresses(saved.kept, home.fetch)) };
}

function drawFront() {
  const saved = settings.get(SAVED);
  const link = (hash, kind, text) => el("a", { class: `button ${kind}`, href: hash }, say(text));
  const panel = (title, text, ...rest) =>
    el("section", { class: "panel" }, el("h2", {}, title), el("p", {}, text), rest);
  const record = () => download(inLanguage("record")).catch(complain);
  const actions = el(
    "div",
    { class: "buttons" },
    link("#game", "primary", "lobby.site.go_on"),
    button({ "data-do": "download", onclick: record }, say("lobby.site.download")),
  );
  fill(byId("saved"), saved && panel(say("lobby.site.saved"), saved, actions));
  const warning = saved && say("lobby.site.replaces");
  fill(byId("new"), gameForm(site, { onOneDevice: true, warning, submit: start }));
  const notes = link("#notes", "", "lobby.notes.open");
  fill(byId("more"), panel(say("lobby.notes.title"), say("lobby.notes.about"), notes, notesShelf()));
}

/** Show what the address asks for, so that a reload and the Back button both work. */
async function route() {
  const { hash } = location;
  try {
    if (hash === "#game") game ??= await resume();
    if (hash === "#notes") await post("notes");
  } catch (error) {
    complain(error);
    location.replace("#");
  }
  if (hash !== location.hash) return;
  if (hash === "#game") stage.showGame(game);
  else if (hash === "#notes") stage.showNotes(say("lobby.notes.title"));
  else {
    stage.clear();
    drawFront();
  }
  byId("front").hidden = !byId("stage").hidden;
}

/** Two tabs would each save over the other's game, so the newer one takes it. */
function keepToOneTab() {
  const tabs = new BroadcastChannel(`clue ${HOME}`);
  tabs.onmessage = () => {
    tabs.close();
    stop(say("lobby.site.elsewhere"), say("lobby.site.reload"));
  };
  tabs.postMessage("opened");
}

if (site.look) {
  setEdition(site.look, `s/${site.editions[0].id}/`);
  fill(byId("cover"), cover(site.look, `s/${site.editions[0].id}/`));
}
chooseLanguage(site.words);
if (!site.look) byId("description").textContent = say("lobby.site.about");
if (navigator.serviceWorker?.controller) {
  // A new export has replaced the one that this page came from. The game is saved.
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  navigator.serviceWorker.ready.then((registration) => registration.update()).catch(() => {});
}
connect(home);
showLoading();
keepToOneTab();
follow((line) => "asked" in line && stage.ask(line.asked));
addEventListener("hashchange", route);
route();
