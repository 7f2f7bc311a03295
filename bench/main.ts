// `cargo xtask bench [PART…]` prints the tables of docs/performance.md.

import { mkdirSync } from "node:fs";
import { cpus } from "node:os";
import { wholeJobs } from "./jobs.ts";
import { playground } from "./page.ts";
import { eachPass } from "./passes.ts";
import { reduction } from "./reduce.ts";
import { blocks, scaling } from "./scaling.ts";
import { tools } from "./tools.ts";

const PARTS: Record<string, () => unknown> = {
  jobs: wholeJobs,
  tools,
  page: playground,
  scaling,
  blocks,
  passes: eachPass,
  reduce: reduction,
};

mkdirSync("target/bench", { recursive: true });
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
console.log(`Measured on ${cpus().length} cores of ${cpus()[0]?.model}, with Node ${process.versions.node}.`);
for (const name of chosen) {
  const part = PARTS[name];
  if (!part) throw new Error(`the parts are ${Object.keys(PARTS).join(", ")}, and not ${name}`);
  await part();
}
