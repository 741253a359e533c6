// The site's front page: the edition, a game to go on with or a new one, and the assistant.

import { complain, connect, follow, post, trouble } from "../js/connection.js";
import { button, byId, el, fill } from "../js/dom.js";
import { setEdition } from "../js/edition.js";
import { settings } from "../js/memory.js";
import { WorkerLinks } from "../js/transport-worker.js";
import { say } from "../js/words.js";
import { gameForm } from "../lobby/form.js";
import { chooseLanguage, inLanguage } from "../lobby/language.js";
import { cover } from "../lobby/parts.js";
import { Stage } from "./stage.js";
import { site, worker } from "./start.js";

const HOME = new URL("./", location.href).pathname;
const SAVED = `saved ${HOME}`; // The name of the saved game, known before Python has started.

const links = new WorkerLinks(worker);
const stage = new Stage(links, site.drawn);
let game = null;

async function start(plan, guests) {
  game = await post(inLanguage("new"), { plan, guests });
  settings.set(SAVED, game.name);
  location.hash = "game";
}

function drawFront() {
  const saved = settings.get(SAVED);
  const link = (hash, kind, text) => el("a", { class: `button ${kind}`, href: hash }, say(text));
  const panel = (title, text, action) =>
    el("section", { class: "panel" }, el("h2", {}, title), el("p", {}, text), action);
  fill(
    byId("saved"),
    saved && panel(say("lobby.site.saved"), saved, link("#game", "primary", "lobby.site.go_on")),
  );
  const warning = saved && say("lobby.site.replaces");
  fill(byId("new"), gameForm(site, { onOneDevice: true, warning, submit: start }));
  const notes = link("#notes", "", "lobby.notes.open");
  fill(byId("more"), panel(say("lobby.notes.title"), say("lobby.notes.about"), notes));
}

/** Show what the address asks for, so that a reload and the Back button both work. */
async function route() {
  const { hash } = location;
  try {
    if (hash === "#game") game ??= await post(inLanguage("resume"));
    if (hash === "#notes") await post("notes");
  } catch (error) {
    complain(error);
    location.replace("#");
  }
  if (hash !== location.hash) return;
  if (hash === "#game") stage.showGame(game);
  else if (hash === "#notes") stage.showNotes(site.editions[0].id, say("lobby.notes.title"));
  else {
    stage.clear();
    drawFront();
  }
  byId("front").hidden = !byId("stage").hidden;
}

function showLoading() {
  byId("loading-text").textContent = say("lobby.site.loading");
  byId("loading").hidden = false;
  worker.addEventListener("message", ({ data }) => {
    // After the download, Python takes a moment to start.
    if (data.progress) byId("loading").querySelector("progress").value = 0.9 * data.progress;
    if (data.unsaved) trouble(say("lobby.site.unsaved"), 8000);
    if (data.broken) stop("lobby.site.broken", data.broken);
    if (data.ready) {
      byId("loading").hidden = true;
      keepOffline();
    }
  });
  worker.addEventListener("error", (error) => stop("lobby.site.broken", error.message));
}

/** Give up, with the reason and a way to start again. */
function stop(sentence, detail) {
  worker.terminate();
  const again = button(
    { class: "primary", onclick: () => location.reload() },
    say("lobby.site.reload"),
  );
  const notice = [el("h1", {}, document.title), el("p", { role: "alert" }, say(sentence)), again];
  const small = detail && el("p", { class: "aside", lang: "en" }, detail.slice(-300));
  for (const id of ["front", "stage", "loading"]) byId(id).hidden = true;
  document.body.append(el("main", { id: "stopped", class: "notice" }, notice, small));
  keepOffline(); // A later export may mend it.
}

/** The first visit waits for the game's own downloads, so that they are not made twice. */
function keepOffline() {
  navigator.serviceWorker?.register("offline.js").catch(() => {});
}

/** Two tabs would each save over the other's game, so the newer one takes it. */
function keepToOneTab() {
  const tabs = new BroadcastChannel(`clue ${HOME}`);
  tabs.onmessage = () => {
    tabs.close();
    stop("lobby.site.elsewhere");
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
connect(links.transport("home"));
showLoading();
keepToOneTab();
follow((line) => "asked" in line && stage.ask(line.asked));
addEventListener("hashchange", route);
route();
