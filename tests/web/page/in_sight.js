// What a person would find wrong with a phone's screen as it now is. It adds `window.faultsInSight`.
{
  const FINGER = 24; // Pixels: the least size of a target, by WCAG 2.2.
  const LEAST_SQUARE = 10; // A smaller one than a finger must grow under it.

  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const one = (selector) => document.querySelector(selector);
  const boxOf = (node) => node.getBoundingClientRect();
  const isShown = (node) => node.checkVisibility({ visibilityProperty: true });
  const middle = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
  const screen = () => new DOMRect(0, 0, innerWidth, innerHeight);
  const within = (a, b) =>
    a.left > b.left - 1 && a.right < b.right + 1 && a.top > b.top - 1 && a.bottom < b.bottom + 1;
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  // A font's box is taller than its letters, and than a close-set line.
  const letters = ({ x, y, width, height }) =>
    new DOMRect(x, y + height * 0.2, width, height * 0.6);

  let firstBox;

  function* board() {
    const box = boxOf(one("#board"));
    firstBox ??= JSON.stringify(box);
    if (JSON.stringify(box) !== firstBox) yield `the board has moved: ${JSON.stringify(box)}`;
    const share = box.height / innerHeight;
    if (share < 0.45 || share > 0.6) yield `the board is not half of the screen: ${share}`;
  }

  /** A point at which a finger would meet a lit place, and so would one a little to each side. */
  function spotOn(lit) {
    const hits = ([x, y]) => lit.contains(document.elementFromPoint(x, y));
    const box = boxOf(lit);
    if (lit.matches(".cell")) return [middle(box)].find(hits);
    const shares = [0.5, 0.3, 0.7, 0.15, 0.85];
    const spots = shares.flatMap((x) =>
      shares.map((y) => [box.x + x * box.width, box.y + y * box.height]),
    );
    const sides = [
      [0, 0],
      [-1, 0],
      [1, 0],
      [0, -1],
      [0, 1],
    ].map((it) => it.map((n) => (n * FINGER) / 2));
    return spots.find(([x, y]) => sides.every(([dx, dy]) => hits([x + dx, y + dy])));
  }

  function* myPlaces() {
    const frame = boxOf(one("#board"));
    const aimed = one(".lit.cell.aimed");
    if (aimed) {
      if (boxOf(aimed).width < FINGER) yield "too small to tap: the square that is aimed at";
      if (!spotOn(aimed)) yield "out of sight: the square that is aimed at";
      return;
    }
    const token = boxOf(one("[data-token].current .halo"));
    const isOnTop = one("#board > svg").contains(document.elementFromPoint(...middle(token)));
    if (!within(token, frame) || !isOnTop) yield "out of sight: my token";
    for (const lit of all(".lit")) {
      const isCell = lit.matches(".cell");
      if (!spotOn(lit) || (isCell && !within(boxOf(lit), frame)))
        yield `out of sight: ${lit.dataset.place}`;
      if (isCell && boxOf(lit).width < LEAST_SQUARE) yield `too small to tap: ${lit.dataset.place}`;
    }
  }

  function* buttons() {
    for (const button of all("#actions button, #tabs button, #news-tools button").filter(isShown)) {
      const box = boxOf(button);
      if (Math.min(box.width, box.height) < FINGER) yield `too small to tap: ${button.textContent}`;
      if (!within(box, screen())) yield `out of sight: the button ${button.textContent}`;
    }
  }

  /** The boxes that a node's text must stay in. Below the fold of a scrolling one is no fault. */
  function boundsOf(node) {
    const bounds = [];
    for (let outer = node; outer; outer = outer.parentElement) {
      const { overflowY } = getComputedStyle(outer);
      const { x, y, width } = boxOf(outer);
      if (overflowY === "auto" && outer.matches("#sheet .body, #hand, .pad, #story-lines"))
        return [...bounds, new DOMRect(x, y - outer.scrollTop, width, outer.scrollHeight)];
      if (overflowY !== "visible" || outer.matches("button, .card, #seats, #moment"))
        bounds.push(boxOf(outer));
    }
    return [...bounds, screen()];
  }

  function* texts(root) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const range = new Range();
    const lines = [];
    while (walker.nextNode()) {
      const text = walker.currentNode;
      const parent = text.parentElement;
      if (!text.data.trim() || !isShown(parent)) continue;
      if (
        parent.closest(
          "svg, .unseen, .token, .role, .tag, #titles, #help span, :is(#hand, #moment, #story) > h2",
        )
      )
        continue;
      range.selectNode(text);
      const boxes = [...range.getClientRects()].map(letters);
      const bounds = boundsOf(parent);
      if (!boxes.every((box) => bounds.every((bound) => within(box, bound))))
        yield `clipped: ${text.data}`;
      for (const [other, box] of lines)
        if (boxes.some((it) => meet(it, box))) yield `overlapped: ${other.data} / ${text.data}`;
      lines.push(...boxes.map((box) => [text, box]));
      if (boxes.length < 2) continue;
      for (const { 0: word, index } of text.data.matchAll(/\p{L}+/gu)) {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        if (new Set([...range.getClientRects()].map((it) => it.top)).size > 1)
          yield `broken: ${word}`;
      }
    }
    for (const word of all("long-word", root).filter(isShown))
      if (boxOf(word).height > 1.9 * Number.parseFloat(getComputedStyle(word).fontSize))
        yield `broken: ${word.textContent}`;
  }

  function* roomNames() {
    const names = all("[data-label=name]");
    const boxes = names.map(boxOf);
    for (const [n, box] of boxes.entries())
      if (boxes.slice(0, n).some((it) => meet(it, box)))
        yield `overlapped: ${names[n].textContent}`;
  }

  function* shownCards(view) {
    const item = view.events.findLast((it) => it.story?.suggestion)?.story.suggestion;
    if (item?.player !== view.you || item.turn !== view.table.turn || view.table.ended) return;
    const inSight = all("#news .shown .card")
      .filter(isShown)
      .map((it) => it.dataset.card);
    for (const card of item.answers.flatMap((it) => it.cards))
      if (!inSight.includes(card)) yield `out of sight: ${card}, which was shown to me`;
  }

  /** Unless a card has been shown to me, the last thing that happened has the first call on room. */
  function* latestHappening(view) {
    const [first] = view.events.findLast((it) => it.said)?.story.whole?.happenings ?? [];
    const isNews = view.status.items.some((it) => it.happenings[0]?.name === first?.name);
    if (!first || !isNews || all("#news .shown").some(isShown)) return;
    if (!all("#news .happening").some((it) => isShown(it) && it.dataset.name === first.name))
      yield `out of sight: ${first.name}, which has just happened`;
  }

  function* faults(view) {
    if (view.edition.board) yield* board();
    for (const part of all("#sheet[open] > *")) yield* texts(part);
    if (one("#sheet").open) return;
    const isAtTable = view.tab === "table";
    const panel = isAtTable ? (view.callout ? "#callout" : "#moment") : `#${view.tab}`;
    for (const region of new Set([
      "#top",
      panel,
      "#dock",
      "#tabs",
      ...(isAtTable ? ["#hand"] : []),
    ]))
      yield* texts(one(region));
    yield* buttons();
    if (!isAtTable) return;
    if (!view.callout) yield* [...shownCards(view), ...latestHappening(view)];
    if (view.edition.board) yield* roomNames();
    if (view.edition.board && view.question && view.table.current === view.you) yield* myPlaces();
  }

  window.faultsInSight = (view) => [...faults(view)];
  window.spotOn = spotOn;
}
