// @ts-check
// A region has its box from the styles alone. What is in it gives way until it fits, and is never cut.

import { fill } from "./dom.js";
import { change } from "./view.js";

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();
let fontsLoaded = 0;

document.fonts.addEventListener("loadingdone", () => {
  fontsLoaded += 1;
  change();
});
addEventListener("resize", () => change());

/** @param {Element} node */
export const overflows = (node) =>
  node.scrollWidth > node.clientWidth + 1 || node.scrollHeight > node.clientHeight + 1;

/**
 * Whether a region has to be laid out again, since its data, its box or the fonts have changed.
 * @param {Element} region
 * @param {unknown} data
 */
export function isStale(region, data) {
  const key = JSON.stringify([data, region.clientWidth, region.clientHeight, fontsLoaded]);
  const was = drawn.get(region);
  drawn.set(region, key);
  return key !== was;
}

/**
 * Fill a region, and give it the first `data-detail` at which it fits, or else the last.
 * @param {HTMLElement} region
 * @param {unknown} children
 * @param {string[]} details From the fullest.
 * @returns {boolean} Whether it fits.
 */
export function fitInto(region, children, details) {
  fill(region, children);
  return details.some((detail) => {
    region.dataset.detail = detail;
    return ![region, ...region.querySelectorAll("button")].some(overflows);
  });
}
