// @ts-check
// Fits a name into its box by the rule of clue_drawing's lettering.py: it shrinks until its longest
// word fits, wraps between words, and is hyphenated only where it would be too small to read.
//
// This file measures, and `.fitted` in base.css works out the size, so it follows the box.

const LETTERS = /(\p{L}+)/u;
// A line may end at a space, after a name's own hyphen, and anywhere in a script without spaces.
const WORDS = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Thai}]|[^ -]+-?(?:\d+-?)*/gu;
const MEASURED_AT = 100;
const SPARE = 1.03; // Small type is a little wider than large type scaled down.

/** @type {Map<string, string[]>} */
let syllables = new Map();
const ruler = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);

/**
 * Take in the edition's long words, since few browsers have a dictionary for them.
 * @param {Record<string, string[]>} given
 */
export function learnSyllables(given) {
  syllables = new Map(Object.entries(given));
}

/**
 * A child for a node, with a place for a hyphen between the syllables of each long word.
 * The hyphens are styles, so the text that is copied, searched or read aloud has none.
 * @param {Node | string} child
 * @param {Element} parent
 * @returns {Node | string}
 */
export function withHyphens(child, parent) {
  if (typeof child !== "string" || !syllables.size) return child;
  const parts = child.split(LETTERS);
  const takesElements = parent instanceof HTMLElement && !parent.matches("option, textarea");
  if (!takesElements || !parts.some((part) => syllables.has(part))) return child;
  const whole = document.createElement("hyphenated-text");
  whole.append(...parts.map(longWord));
  return whole;
}

/** @param {string} text */
function longWord(text) {
  const [first, ...rest] = syllables.get(text) ?? [];
  if (!first) return text;
  const word = document.createElement("long-word");
  word.append(first, ...rest.flatMap((it) => [document.createElement("soft-hyphen"), it]));
  return word;
}

/**
 * Tell a node's styles how many ems a name needs: `--word` if whole, and `--piece` if hyphenated.
 * @param {HTMLElement} node
 * @param {string} name
 */
export function measured(node, name) {
  const font = `700 ${MEASURED_AT}px clue-theme, clue-serif, serif`;
  const measure = () => {
    ruler.font = font;
    const cut = name.split(LETTERS).map((part) => syllables.get(part)?.join("- ") ?? part);
    node.style.setProperty("--word", widest(name));
    node.style.setProperty("--piece", widest(cut.join("")));
  };
  measure();
  if (!document.fonts.check(font, name)) document.fonts.load(font, name).then(measure, measure);
  return node;
}

/**
 * Have a node set the name in it as large as its `--room` allows.
 * @param {HTMLElement} node
 * @param {string} name
 */
export function fitted(node, name) {
  node.classList.add("fitted");
  return measured(node, name);
}

/** @param {string} text */
function widest(text) {
  const widths = (text.match(WORDS) ?? []).map((word) => ruler.measureText(word).width);
  return ((Math.max(1, ...widths) * SPARE) / MEASURED_AT).toFixed(2);
}
