// The parts that the studio takes from the game's page.

export { complain, download, get, post, trouble } from "../../../../static/js/connection.js";
export { byId, capital, el, svg } from "../../../../static/js/dom.js";
export { icon } from "../../../../static/js/icons.js";
export { closeSheet, openSheet } from "../../../../static/js/sheet.js";
export { learn } from "../../../../static/js/words.js";
