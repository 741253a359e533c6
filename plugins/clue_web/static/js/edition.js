// The edition in play: its cards, its words and its theme.

import { learnSyllables } from "./fit.js";
import { addressOf, sitesFont } from "./connection.js";
import { learn } from "./words.js";

// An edition has one font file, which must not be made bolder by smearing.
const ANY_WEIGHT = { weight: "100 900", display: "swap" };

export let edition;
let looks, font;

/** `base` goes before the address of the theme's files, for a page that is not at a link. */
export function setEdition(given, base = "") {
  edition = given;
  looks = new Map([...edition.cards, ...(edition.detectives ?? [])].map((it) => [it.name, it]));
  learn(edition.words);
  learnSyllables(edition.syllables ?? {});
  document.documentElement.lang = edition.language ?? "en";
  if (edition.theme) wear(edition.theme, base);
}

function wear({ colours, scheme, back, font: own }, base) {
  const file = own ?? sitesFont();
  const { style } = document.documentElement;
  const url = (path) => `url("${new URL(base + addressOf(path), document.baseURI)}")`;
  for (const [name, colour] of Object.entries(colours)) style.setProperty(`--${name}`, colour);
  style.setProperty("--back", back ? url(back) : "none");
  style.colorScheme = scheme;
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", colours.night);
  if (font) document.fonts.delete(font);
  font = file && new FontFace("clue-theme", url(file), ANY_WEIGHT);
  if (font) document.fonts.add(font);
}

/** How a card or a detective looks; undefined for any other name. */
export const lookOf = (name) => looks.get(name);

export const categoryOf = (name) => looks.get(name).category;

export const cardsOf = (key) =>
  edition.cards.filter((card) => card.category === key).map((card) => card.name);

/** A category's noun, as a heading. */
export const nounOf = (key) => edition.categories.find((it) => it.key === key).heading;
