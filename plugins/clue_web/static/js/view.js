// All that the stream has said of this game, as one object, and when to draw it again.

export const view = {};

let painter, timer;

export function drawWith(draw) {
  painter = draw;
}

/** Changes come in bursts, which are drawn as one. */
export function change(changes) {
  Object.assign(view, changes);
  timer ??= setTimeout(() => {
    timer = null;
    painter();
  });
}

/** Forget the last game, and start on the one that this line opens. */
export function begin(hello) {
  for (const key of Object.keys(view)) delete view[key];
  Object.assign(view, hello, { events: [] });
}
