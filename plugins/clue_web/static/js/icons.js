// Small signs, drawn as strokes on a square of 24, and the figures on cards that have no picture.

import { svg } from "./dom.js";

const STROKES = {
  yes: "m4 13 5.5 6L20 5",
  no: "m6 6 12 12M18 6 6 18",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0Zm10-2.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5Z",
  envelope: "M2 5h20v14H2Zm0 0 10 9 10-9",
  aside: "M4 7h12v15H4Zm4-4h12v15",
  first: "M5 5v14M18 5l-8 7 8 7",
  back: "m15 5-7 7 7 7",
  forward: "m9 5 7 7-7 7",
  last: "M19 5v14M6 5l8 7-8 7",
  menu: "M4 6h16M4 12h16M4 18h16",
  more: "M5 12h.1M12 12h.1M19 12h.1",
  partner: "M12 20 4 12a5 5 0 0 1 8-6 5 5 0 0 1 8 6Z",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  undo: "M9 4 4 9l5 5M4 9h10a6 6 0 0 1 0 12h-3",
  pencil: "m4 20 1-5L16 4l4 4L9 19Zm10-14 4 4",
  download: "M12 3v12m-5-5 5 5 5-5M4 20h16",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8Zm1 4h4",
  book: "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1Zm0 0v14",
  warning: "M12 3 2 20h20Zm0 7v4m0 3v.1",
  home: "m3 11 9-8 9 8M6 9v11h12V9",
  bolt: "M13 2 4 14h7l-1 8 10-13h-7Z",
  bot: "M5 9h14v11H5Zm7 0V4m-3 9v2m6-2v2M2 13v3m20-3v3",
  lock: "M5 11h14v10H5Zm3 0V7a4 4 0 0 1 8 0v4",
  wait: "M6 3h12M6 21h12M7 3c0 7 10 11 10 18M17 3c0 7-10 11-10 18",
};

const FIGURES = {
  suspects: "M24 6a9 10 0 0 1 5 18.4V27c8 2 13 6 14 17H5c1-11 6-15 14-17v-2.6A9 10 0 0 1 24 6Z",
  weapons:
    "M19 3a16 16 0 1 0 8.5 29.5l12 12 5-5-12-12A16 16 0 0 0 19 3Zm0 4.5a11.5 11.5 0 1 1 0 23 " +
    "11.5 11.5 0 0 1 0-23Zm0 4.5 2 5 5 2-5 2-2 5-2-5-5-2 5-2Z",
  rooms:
    "M9 41V19a15 15 0 0 1 30 0v22h4v3H5v-3Zm3 0h2V19a10 10 0 0 1 20 0v22h2V19a12 12 0 0 0-24 0Z" +
    "m17-14a2 2 0 1 0 0 4 2 2 0 0 0 0-4Z",
  power: "M27 3 9 28h13l-3 17 20-27H26Z",
  rule: "M20 5h8l-1.5 25h-5Zm4 29a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9Z",
  kept: "m24 3 6 15 15 6-15 6-6 15-6-15-15-6 15-6Z",
};
const KEYHOLE =
  "M24 3a21 21 0 1 0 0 42 21 21 0 0 0 0-42Zm0 9a7 7 0 0 1 3.5 13l2.5 11H18l2.5-11A7 7 0 0 1 24 12Z";

const drawing = (kind, size, d) =>
  svg(
    "svg",
    { class: kind, viewBox: `0 0 ${size} ${size}`, "aria-hidden": "true" },
    svg("path", { d }),
  );

export const icon = (name) => drawing(`icon icon-${name}`, 24, STROKES[name]);

export const figure = (category) =>
  drawing("figure", 48, Object.hasOwn(FIGURES, category) ? FIGURES[category] : KEYHOLE);
