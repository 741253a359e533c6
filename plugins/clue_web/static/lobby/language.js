// The language of a page that belongs to no one game.

import { speak } from "../js/connection.js";
import { learn, sayAll } from "../js/words.js";

// Each in its own words, so that anybody can find theirs.
export const LANGUAGES = { en: "English", fr: "Français", es: "Español", de: "Deutsch" };

/** An edition's name in a list, where its translations may have the same one. */
export const titleOf = ({ name, language: own }) =>
  own && own !== "en" ? `${name} (${LANGUAGES[own]})` : name;

export let language = "en";

/** Take the first of `?language=` and the browser's languages that there are words for. */
export function chooseLanguage(words) {
  const asked = new URLSearchParams(location.search).get("language");
  const wanted = [asked, ...navigator.languages.map((tag) => tag.slice(0, 2))];
  language = wanted.find((it) => Object.hasOwn(words, it)) ?? Object.keys(words)[0];
  document.documentElement.lang = language;
  learn(words[language]);
  speak(words[language]);
  sayAll();
}

/** A route whose refusals are to be in this page's language. */
export const inLanguage = (path) => `${path}?language=${language}`;
