// Opened straight from its folder, a site can run no module, so this plain script says why.

document.getElementById("unhosted").hidden = location.protocol !== "file:";
