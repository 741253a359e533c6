// @ts-check
// Tells a visitor whose browser is too old. It is a plain script, in the syntax of 2015, since
// such a browser may not even parse the page's modules.

(() => {
  // Among what the pages use, these came last to Safari (16.5), Chrome (112) and Firefox (121).
  const isRecent =
    typeof CSS !== "undefined" &&
    CSS.supports("selector(&)") &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("color", "color-mix(in srgb, red, blue)") &&
    typeof DecompressionStream !== "undefined" &&
    "toSorted" in [];
  if (isRecent || window.frameElement) return; // The page around a frame has told it already.
  const notice = document.createElement("p");
  notice.id = "old-browser";
  notice.setAttribute("role", "alert");
  const words = JSON.parse(document.documentElement.getAttribute("data-words") || "{}");
  notice.textContent = words["host.link.old_browser"];
  notice.style.cssText =
    "position: fixed; z-index: 99; top: 0; left: 0; right: 0; margin: 0; padding: 12px 52px 12px 16px;" +
    "background: #a3262b; color: #fff";
  const close = notice.appendChild(document.createElement("button"));
  close.textContent = "OK";
  close.style.cssText = "position: absolute; top: 4px; right: 4px; padding: 0; width: 44px";
  close.addEventListener("click", () => notice.remove());
  document.body.appendChild(notice);
})();
