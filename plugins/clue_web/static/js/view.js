// @ts-check
// The page's one state: all that the stream has said of this game, and what the person is looking at.

/** @import * as m from "../messages" */

/**
 * A word on one place or choice.
 * @typedef {object} Callout
 * @property {string} text
 * @property {string} [title]
 * @property {m.Place | null} [place] To be ringed on the board.
 * @property {m.Place} [near] To be kept clear of, without a ring.
 * @property {boolean} [passing] It goes with the mouse.
 * @property {{label: string, kind: string, run: () => unknown}} [action]
 */

/**
 * Nothing is drawn until `table`, `status` and `notes` have come.
 * @typedef {object} Game
 * @property {m.EventLine[]} events
 * @property {number} [count] How many of them a replay has reached.
 * @property {[number, number]} [steps]
 * @property {m.Table} table
 * @property {m.Status} status
 * @property {m.Grid} notes
 * @property {m.Odds | null} [odds]
 * @property {Record<string, m.Spot>} [spots]
 * @property {Record<string, string>} signs
 * @property {m.Away[]} [away]
 * @property {boolean} [hurry]
 * @property {m.Score | null} [score]
 * @property {m.Question | null} [question]
 * @property {number} [asked] The `id` of the last question, answered or not.
 * @property {{player: string, of: string, end: number} | null} [clock]
 * @property {boolean} [lost] The host is out of touch.
 * @property {string} tab
 * @property {Callout | null} [callout]
 */

export const view = /** @type {m.Hello & Game} */ ({});

let render = () => {};
let isDue = false;

/** @param {() => void} given The one function that draws `view`. */
export function renderWith(given) {
  render = given;
}

/**
 * Changes come in bursts, which are drawn as one. A hidden tab has no frames, and so this waits
 * for none: its title must still say whose move it is.
 * @param {Partial<Game>} [changes]
 */
export function change(changes) {
  Object.assign(view, changes);
  if (isDue) return;
  isDue = true;
  setTimeout(() => {
    isDue = false;
    render();
  });
}

/**
 * Forget the last game, and start on the one that this line opens.
 * @param {m.Hello} hello
 */
export function begin(hello) {
  for (const key of Object.keys(view)) Reflect.deleteProperty(view, key);
  Object.assign(view, hello, { events: [], tab: "table" });
}
