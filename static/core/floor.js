// Imported first, this stops a script in a browser that boot.js found too old.

if (!document.documentElement.classList.contains("has-scripts")) {
  throw new Error("This browser gets the plain forms.");
}
