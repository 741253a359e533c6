// Sentences from the catalogues. Whatever needs a plural or a name's form comes whole from Python.

const templates = new Map();

/** Take in `{id: text}`, as `Wording.templates` gives it. */
export function learn(given) {
  for (const [id, text] of Object.entries(given ?? {})) templates.set(id, text);
}

export function say(id, slots = {}) {
  const filled = (whole, slot) => (Object.hasOwn(slots, slot) ? slots[slot] : whole);
  return (templates.get(id) ?? id).replace(/\{(\w+)\}/g, filled);
}

/** Write the text of each `data-say`, and the label of each `data-say-label`. */
export function sayAll(root = document) {
  for (const node of root.querySelectorAll("[data-say]")) node.textContent = say(node.dataset.say);
  for (const node of root.querySelectorAll("[data-say-label]")) {
    node.setAttribute("aria-label", say(node.dataset.sayLabel));
    if (node.matches("button")) node.title = say(node.dataset.sayLabel);
  }
}
