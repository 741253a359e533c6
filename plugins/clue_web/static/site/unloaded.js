// @ts-check
// When the page's modules cannot run, this plain script says why.

addEventListener(
  "error",
  ({ target }) => {
    if (!(target instanceof HTMLScriptElement)) return;
    const why = location.protocol === "file:" ? "unhosted" : "unloaded";
    document.getElementById(why)?.removeAttribute("hidden");
    document.getElementById("again")?.addEventListener("click", () => location.reload());
  },
  { capture: true },
);
