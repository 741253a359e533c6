// @ts-check
// Opened straight from its folder, a site can run no module, so this plain script says why.

document.getElementById("unhosted")?.toggleAttribute("hidden", location.protocol !== "file:");
