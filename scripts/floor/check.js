// Lists what each style sheet and script in a folder uses that the oldest browsers lack.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { faultsInSheet } from "./css.js";
import { faultsInScripts } from "./js.js";

const folder = process.argv[2];

function read(suffix) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(suffix));
  return names.map((name) => [name, readFileSync(join(folder, name), "utf8")]);
}

const files = [
  ...read(".css").map(([name, text]) => [name, faultsInSheet(text)]),
  ...faultsInScripts(read(".js")),
];
const faults = new Set(files.flatMap(([name, found]) => found.map((fault) => `${name}: ${fault}`)));

for (const fault of faults) console.log(fault);
console.log(`${files.length} files, ${faults.size} faults for ${process.env.BROWSERS}`);
process.exitCode = faults.size ? 1 : 0;
