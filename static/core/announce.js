// The page's one live region.

const region = document.getElementById("announcer");

export function announce(text) {
  // A fresh node, so that the same words twice running are read twice.
  region.replaceChildren(document.createTextNode(text.replace(/\s+/g, " ").trim()));
}
