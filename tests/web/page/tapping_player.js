// A person who follows the hints by tapping, and looks at the screen after every step of the game.
// It runs before the page's own scripts, and adds `window.playOn`.
{
  const ask = fetch;
  const steps = []; // What the host has sent and the page has not had, a step of the game in each.
  let pass;
  let sent = false; // Whether the page has sent the answer that is being made.

  // The host's bots do not wait, so its stream is held back here. A step begins with its events.
  async function holdBack(body) {
    let [unfinished, wasEvent] = ["", false];
    for await (const text of body.pipeThrough(new TextDecoderStream())) {
      const messages = (unfinished + text).split(/(?<=\n\n)/);
      unfinished = messages.at(-1).endsWith("\n\n") ? "" : messages.pop();
      for (const message of messages) {
        const isEvent = message.startsWith("id:");
        if (!steps.length || (isEvent && !wasEvent)) steps.push("");
        steps[steps.length - 1] += message;
        wasEvent = isEvent;
      }
    }
  }

  window.fetch = async (path, options) => {
    sent ||= path === "answer";
    if (!String(path).startsWith("stream")) return ask(path, { ...options, signal: null });
    holdBack((await ask(path, { ...options, signal: null })).body);
    const start = (stream) => (pass = (text) => stream.enqueue(new TextEncoder().encode(text)));
    return new Response(new ReadableStream({ start }));
  };

  const pause = (wait = 0) => new Promise((resolve) => setTimeout(resolve, wait));
  const drawn = () => pause().then(pause);
  const one = (selector) => document.querySelector(selector);

  async function until(isSo) {
    const end = Date.now() + window.patience * 1000;
    while (!isSo()) {
      if (Date.now() > end) throw new Error(`${isSo} never came true: ${document.body.innerText}`);
      await pause(5);
    }
  }

  /** Plays until `stop(view)`, and gives each fault with the turn in which it was first seen. */
  window.playOn = async (stop) => {
    const { view } = await import(new URL("../../static/js/view.js", location));
    const report = { faults: {}, done: [] };

    async function look() {
      await drawn();
      if (!view.table || !view.status) return;
      await until(() => !view.edition.board || one("#board svg"));
      await document.fonts.ready.then(drawn);
      for (const fault of faultsInSight(view)) report.faults[fault] ??= view.table.turn;
    }

    function listen() {
      for (const part of document.querySelectorAll("[data-settles]")) part.ariaDisabled = "false";
    }

    async function tap(selector) {
      await until(() => one(selector));
      listen();
      one(selector).click();
      await look();
    }

    /** A button of the row or of a sheet. It may lie behind `opener`, and either behind "More". */
    async function press(selector, opener) {
      const find = (it) => [`#sheet[open] ${it}`, `#actions ${it}`].find(one);
      const behind = `[data-do=${opener}]`;
      if (!find(selector) && !find(behind)) await tap("[data-do=more]");
      if (!find(selector)) await tap(find(behind));
      await tap(find(selector));
    }

    async function walk(place) {
      const lit = one(`.lit[data-place="${CSS.escape(place)}"]`);
      const [clientX, clientY] = spotOn(lit) ?? [];
      if (clientX === undefined) throw new Error(`${place} cannot be tapped`);
      const target = document.elementFromPoint(clientX, clientY);
      const where = { bubbles: true, clientX, clientY, pointerType: "touch" };
      listen();
      for (const kind of ["pointerdown", "pointerup", "click"])
        target.dispatchEvent(new PointerEvent(kind, where));
      await look();
      if (!lit.matches(".aimed")) throw new Error(`a tap on ${place} missed it`);
      if (!lit.contains(document.elementFromPoint(clientX, clientY)))
        report.faults[`${place} has moved from under the finger`] = view.table.turn;
      await tap("[data-submit=walk]");
    }

    async function play({ do: kind, to, cards, card, option, name }) {
      const named = CSS.escape(card ?? option ?? name ?? "");
      if (kind === "move") await walk(String(to));
      else if (named) await press(`[data-option="${named}"]`, kind === "use" ? "uses" : "options");
      else await press(`[data-do=${kind}]`);
      if (cards) {
        for (const it of cards) {
          listen();
          one(`#sheet .choice[data-card="${CSS.escape(it)}"]`)?.click();
        }
        await tap(`[data-submit=${kind}]`);
        if (kind === "accuse") await tap("[data-submit=confirm]");
      }
      if (one("[data-submit=anyway]") && !sent) await tap("[data-submit=anyway]");
      report.done.push(kind);
    }

    async function visit(tab) {
      if (!one(`#tabs [data-tab=${tab}]`).checkVisibility()) return;
      await tap(`#tabs [data-tab=${tab}]`);
      await tap("#tabs [data-tab=table]");
    }

    let handSeen;
    while (!view.table || !stop(view)) {
      if (one("[data-submit=begin]")) await tap("[data-submit=begin]");
      else if (steps.length) {
        pass(steps.shift());
        await look();
      } else if (view.question && view.table) {
        const hand = JSON.stringify([view.table.hand.length, view.table.kept]);
        if (hand !== handSeen && !one("#sheet").open) await visit("hand");
        handSeen = hand;
        const { id, answer } = await (await ask("hint")).json();
        sent = false;
        await play(answer);
        await until(() => view.question?.id !== id);
      } else await until(() => steps.length);
    }
    if (view.table.ended && one("#sheet").open) {
      await tap("#sheet .close");
      for (const tab of ["notebook", "story"]) await visit(tab);
    }
    return report;
  };
}
