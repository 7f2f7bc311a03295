// Makes each shape of input ten times larger, and reports how much more that costs.

import { mkdirSync, writeFileSync } from "node:fs";
import { cost, isChosen, LOWGATE, ms, ratio, row, table, words } from "./measure.ts";
import { PASS_SHAPES } from "./pass-shapes.ts";
import { SHAPES } from "./shapes.ts";

const FILE = "target/bench/shape.ll";

export function scaling(): void {
  mkdirSync("target/bench", { recursive: true });
  table("Ten times the input", "Shape", "Command", "Count", "Time", "At ten times", "Time grows", "Memory grows");
  for (const [name, [count, text, command = "lower"]] of Object.entries({ ...SHAPES, ...PASS_SHAPES })) {
    if (!isChosen(name)) continue;
    const [small, large] = [count, count * 10].map((size) => {
      writeFileSync(FILE, text(size));
      return cost([LOWGATE, ...words(withTarget(command)), FILE]);
    });
    const times = [ms(small?.ms), ms(large?.ms), ratio(large?.ms, small?.ms)];
    row(name, `\`${command}\``, count, ...times, ratio(large?.mb, small?.mb));
  }
}

/** A `lower` or an `opt` that names no target is for amdgcn. */
const withTarget = (command: string) =>
  /^(lower|opt)\b/.test(command) && !command.includes("-mtriple")
    ? `${command} -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900`
    : command;
