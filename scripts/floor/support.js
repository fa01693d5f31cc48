// What the oldest browsers lack, by MDN's browser compatibility data.

import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const BROWSERS = process.env.BROWSERS.split(",").map((entry) =>
  entry.replace("ios_saf", "safari_ios").split(" "),
);

function isBy(version, oldest) {
  if (!version || version === "preview") return false;
  return version.replace("≤", "").localeCompare(oldest, "en", { numeric: true }) <= 0;
}

/** The oldest browsers that lack a feature. `spellings` lists the other names that are in use. */
function lacking(feature, { name = "", spellings = [] } = {}) {
  const support = feature?.__compat?.support;
  if (!support) return [];
  const lacks = ([browser, oldest]) =>
    ![support[browser]].flat().some((way) => {
      const spelling = way.alternative_name ?? (way.prefix && way.prefix + name);
      if (way.flags || (spelling && !spellings.includes(spelling))) return false;
      return isBy(way.version_added, oldest) && !isBy(way.version_removed, oldest);
    });
  return BROWSERS.filter(lacks).map((browser) => browser.join(" "));
}

/** A fault for a name, as a list of one, unless every browser has some feature of that name. */
export function missing(name, features, options) {
  const gaps = features.filter(Boolean).map((feature) => lacking(feature, options));
  if (!gaps.length || gaps.some((browsers) => !browsers.length)) return [];
  const [fewest] = gaps.sort((a, b) => a.length - b.length);
  return [
    { name, toString: () => `${options?.place ?? ""}${name} is not in ${fewest.join(", ")}` },
  ];
}
