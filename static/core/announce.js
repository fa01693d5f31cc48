// The page's one live region.

const region = document.getElementById("announcer");

/** With `append`, the words follow the last ones in place of cutting them off. */
export function announce(text, { append = false } = {}) {
  // A fresh node, so that the same words twice running are read twice.
  const words = text.replace(/\s+/g, " ").trim();
  if (append) region.append(` ${words}`);
  else region.replaceChildren(words);
}
