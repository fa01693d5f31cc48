// Checks CSS. A fallback is an @supports that names the feature, a prefixed twin, or an earlier
// declaration of the same property.

import { find, findAll, generate, parse } from "css-tree";
import { data, missing } from "./support.js";

const { properties, selectors, types, "at-rules": atRules } = data.css;

/** A browser that ignores these loses only polish. */
const ORNAMENT = new Set([
  "cursor",
  "forced-colors",
  "overscroll-behavior",
  "print-color-adjust",
  "resize",
  "scrollbar-color",
  "scrollbar-width",
  "text-size-adjust",
  "text-wrap",
]);
const UNITS = [
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^sv/, "viewport_percentage_units_small"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^cq/, "container_query_length_units"],
];

const isPrefixed = (name) => /^-[a-z]/.test(name);
const nodesIn = (tree) => findAll(tree, () => true);

function functionsNamed(name, tree = types) {
  return Object.entries(tree).flatMap(([key, feature]) => {
    if (key === "__compat") return [];
    return key === name ? [feature] : functionsNamed(name, feature);
  });
}

function inValue(node, property) {
  const feature = properties[property];
  if (node.type === "Identifier") {
    return missing(node.name, [feature?.[node.name]], { place: `${property}: ` });
  }
  if (node.type === "Dimension") {
    const key = UNITS.find(([pattern]) => pattern.test(node.unit))?.[1] ?? node.unit;
    return missing(node.unit, [types.length[key]]);
  }
  if (node.type === "Function") {
    const isRelative = node.children.first?.name === "from";
    const features = isRelative ? [types.color.rgb.relative_syntax] : functionsNamed(node.name);
    return missing(node.name, features);
  }
  if (node.value === "/" && property === "content") return missing("/", [feature.alt_text]);
  return [];
}

function inDeclaration({ property, value }, spellings) {
  if (ORNAMENT.has(property) || isPrefixed(property)) return [];
  return [
    ...missing(property, [properties[property]], { name: property, spellings }),
    ...nodesIn(value).flatMap((node) => inValue(node, property)),
  ];
}

function inDeclarations(declarations) {
  const spellings = declarations.map(({ property }) => property);
  const sound = new Set();
  return declarations.flatMap((declaration) => {
    const { property, value } = declaration;
    const faults = inDeclaration(declaration, spellings);
    if (!faults.length) sound.add(property);
    // With a variable, a browser learns too late that it cannot use the value.
    const isLate = property.startsWith("--") || find(value, ({ name }) => name === "var");
    return sound.has(property) && !isLate ? [] : faults;
  });
}

function inPrelude(node) {
  const { type, name } = node;
  if (type === "NestingSelector") return missing("&", [selectors.nesting]);
  if (type === "Nth" && node.selector) return missing("of", [selectors["nth-child"].of_syntax]);
  if (type.startsWith("Pseudo") && !isPrefixed(name)) return missing(name, [selectors[name]]);
  if (type === "Feature" && !ORNAMENT.has(name)) return missing(name, [atRules.media[name]]);
  if (type === "FeatureRange") return missing("a media range", [atRules.media.range_syntax]);
  // `or`, `not` without a media type, and brackets within brackets came with ranges.
  const isNewLogic = (child) => child.type === "Condition" || ["or", "not"].includes(child.name);
  if (type === "Condition" && node.children.some(isNewLogic)) {
    return missing(generate(node), [atRules.media.or_syntax]);
  }
  return [];
}

function inBlock({ children }) {
  const nodes = children.toArray();
  const rules = nodes.filter(({ type }) => ["Rule", "Atrule"].includes(type));
  return [
    ...inDeclarations(nodes.filter(({ type }) => type === "Declaration")),
    ...rules.flatMap(inRule),
  ];
}

function inRule({ name, prelude, block }) {
  const within = block ? inBlock(block) : [];
  if (name === "supports") {
    const tested = generate(prelude);
    return tested.startsWith("not") ? within : within.filter(({ name }) => !tested.includes(name));
  }
  const own = prelude ? nodesIn(prelude).flatMap(inPrelude) : [];
  return [...missing(`@${name}`, [atRules[name]]), ...own, ...within];
}

export function faultsInSelector(text) {
  return nodesIn(parse(text, { context: "selectorList" }))
    .flatMap(inPrelude)
    .map(String);
}

export function faultsInSheet(text) {
  return inBlock(parse(text, { parseCustomProperty: true })).map(String);
}
