// The notes as Python last sent them, and the one way to change them.

import { complain, get, post, speak, trouble } from "../js/connection.js";
import { byId, pressTab } from "../js/dom.js";
import { setEdition } from "../js/edition.js";
import { sayAll } from "../js/words.js";

const STALE = 409;

export let notes = null;
export let news = "";
export let fault = "";

const listeners = [];
let worn = null; // Which edition the page is dressed in; null while a form tries others on.
let busy = false;

export const onChange = (listener) => listeners.push(listener);

export function wear(edition, key = null) {
  worn = key;
  setEdition(edition);
  speak(edition.words);
  sayAll();
  document.title = byId("name").textContent = edition.name;
}

async function take(state) {
  if (state.notes && state.notes.edition !== worn) wear(await get("edition"), state.notes.edition);
  const changed = state.notes?.version !== notes?.version;
  ({ notes } = state);
  fault = state.fault ?? "";
  if (changed) news = state.news ?? "";
  for (const listener of listeners) listener();
}

export const load = () => get("notes").then(take).catch(complain);

/** Ask for a change, and say whether it was made. A second tap meanwhile asks for nothing. */
export async function change(route, data, onRefusal = complain) {
  if (busy) return false;
  busy = true;
  document.body.setAttribute("aria-busy", true);
  try {
    await take(
      await post(route, data instanceof Blob ? data : { version: notes?.version, ...data }),
    );
    trouble(null);
    return true;
  } catch (error) {
    onRefusal(error);
    if (error.status === STALE) await load();
    return false;
  } finally {
    busy = false;
    document.body.removeAttribute("aria-busy");
  }
}

export const showTab = (name) => pressTab(byId("notes"), name);
