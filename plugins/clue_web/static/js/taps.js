// Keeps the second half of a double tap, or a key held down, off whatever has just appeared.

const SETTLE_MS = 400;
const CONTROL = "button, [role=button], a, label, input, summary";

let timer, lastControl;

function setDeaf(deaf) {
  for (const node of document.querySelectorAll("[data-settles]"))
    node.setAttribute("aria-disabled", deaf);
}

/** Make each `data-settles` part of the page deaf for a moment. */
export function settle() {
  setDeaf(true);
  clearTimeout(timer);
  timer = setTimeout(setDeaf, SETTLE_MS, false);
}

function screen(event) {
  const part = event.target.closest("[data-settles]");
  const control = event.target.closest(CONTROL);
  const hasGone = lastControl && !lastControl.getClientRects().length;
  const isLateDouble = event.detail === 2 && hasGone;
  // Keys never start on a sheet's button, so there they need no pause.
  const isDeaf =
    (event.detail > 0 || part?.id !== "sheet") && part?.getAttribute("aria-disabled") === "true";
  if (part && (isDeaf || isLateDouble)) {
    event.preventDefault();
    event.stopPropagation();
  } else lastControl = control;
}

addEventListener("click", screen, { capture: true });
addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter" && event.target.matches(CONTROL))
    event.preventDefault();
});
