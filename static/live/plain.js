// A browser too old for the other scripts reloads a waiting page, as one with no scripts does.

if (!document.documentElement.classList.contains("has-scripts")) {
  const refresh = document.querySelector("head noscript");
  if (refresh) setTimeout(() => location.reload(), 3000);
}
