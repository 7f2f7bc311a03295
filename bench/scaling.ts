// Makes each shape of input ten times larger, and reports how much more that costs.

import { writeFileSync } from "node:fs";
import { BLOCK_SHAPES } from "./block-shapes.ts";
import { cost, isChosen, LOWGATE, llvm, ms, ratio, row, table, words } from "./measure.ts";
import { PASS_SHAPES } from "./pass-shapes.ts";
import { SHAPES, type Shape } from "./shapes.ts";

const FILE = "target/bench/shape.ll";
const AMDGCN = "-mtriple=amdgcn-amd-amdhsa -mcpu=gfx900";
const COLUMNS = ["Time", "At ten times", "Time grows", "Memory grows"];

const chosen = (shapes: Record<string, Shape>) => Object.entries(shapes).filter(([name]) => isChosen(name));

/** The cells of `COLUMNS`. */
function growth([count, text]: Shape, program: string, flags: string): string[] {
  const [small, large] = [count, count * 10].map((size) => {
    writeFileSync(FILE, text(size));
    return cost([program, ...words(flags), FILE]);
  });
  return [ms(small?.ms), ms(large?.ms), ratio(large?.ms, small?.ms), ratio(large?.mb, small?.mb)];
}

export function scaling(): void {
  table("Ten times the input", "Shape", "Command", "Count", ...COLUMNS);
  for (const [name, shape] of chosen({ ...SHAPES, ...PASS_SHAPES })) {
    const [count, , command = "lower"] = shape;
    row(name, `\`${command}\``, count, ...growth(shape, LOWGATE, withTarget(command)));
  }
}

export function blocks(): void {
  table("Ten times the blocks", "Shape", "Count", ...COLUMNS, "`llc` at ten times", "Its time grows");
  for (const [name, shape] of chosen(BLOCK_SHAPES)) {
    const [, theirTime, theirGrowth] = growth(shape, llvm("llc"), `-O0 -stop-before=stack-protector ${AMDGCN} -o -`);
    row(name, shape[0], ...growth(shape, LOWGATE, `lower ${AMDGCN}`), theirTime, theirGrowth);
  }
}

/** A `lower` or an `opt` that names no target is for amdgcn. */
const withTarget = (command: string) =>
  /^(lower|opt)\b/.test(command) && !command.includes("-mtriple") ? `${command} ${AMDGCN}` : command;
