// Cookies that both the page and the server read.

const YEAR_SECONDS = 365 * 24 * 60 * 60;

export function readCookie(name) {
  return document.cookie.match(`(?:^|; )${name}=([^;]*)`)?.[1] ?? "";
}

export function writeCookie(name, value) {
  document.cookie = `${name}=${value}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
}
