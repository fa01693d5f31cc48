// Reports the browser's time zone, so that a day is the player's own.

import { readCookie, writeCookie } from "./cookies.js";

const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
const reported = readCookie("tz");
if (zone && reported !== zone) writeCookie("tz", zone);

/** Whether this page was drawn before the server knew the zone. */
export const isNewZone = readCookie("tz") !== reported;

// A page that names today says which date it took for that, and is drawn again if it was wrong.
const drawnFor = document.querySelector("[data-today]")?.dataset.today;
const now = new Date();
const today = new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
if (isNewZone && drawnFor && drawnFor !== today) location.reload();
