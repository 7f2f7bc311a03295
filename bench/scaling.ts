// Makes each shape of input ten times larger, and reports how much more that costs.

import { writeFileSync } from "node:fs";
import { BLOCK_SHAPES } from "./block-shapes.ts";
import { costs, isChosen, LOWGATE, llvm, ms, ratio, row, table, words } from "./measure.ts";
import { PASS_SHAPES } from "./pass-shapes.ts";
import { SHAPES, type Shape } from "./shapes.ts";

const AMDGCN = "-mtriple=amdgcn-amd-amdhsa -mcpu=gfx900";
const COLUMNS = ["Time", "At ten times", "Time grows", "Memory grows"];

const chosen = (shapes: Record<string, Shape>) => Object.entries(shapes).filter(([name]) => isChosen(name));

/** The cells of `COLUMNS`. */
async function growth([count, text]: Shape, program: string, flags: string): Promise<string[]> {
  const commands = [count, count * 10].map((size, index) => {
    const file = `target/bench/shape-${index}.ll`;
    writeFileSync(file, text(size));
    return [program, ...words(flags), file];
  });
  const [small, large] = await costs(...commands);
  return [ms(small?.ms), ms(large?.ms), ratio(large?.ms, small?.ms), ratio(large?.mb, small?.mb)];
}

export async function scaling(): Promise<void> {
  table("Ten times the input", "Shape", "Command", "Count", ...COLUMNS);
  for (const [name, shape] of chosen({ ...SHAPES, ...PASS_SHAPES })) {
    const [count, , command = "lower"] = shape;
    row(name, `\`${command}\``, count, ...(await growth(shape, LOWGATE, withTarget(command))));
  }
}

export async function blocks(): Promise<void> {
  table("Ten times the blocks", "Shape", "Count", ...COLUMNS, "`llc` at ten times", "Its time grows");
  for (const [name, shape] of chosen(BLOCK_SHAPES)) {
    const [, theirTime, theirGrowth] = await growth(
      shape,
      llvm("llc"),
      `-O0 -stop-before=stack-protector ${AMDGCN} -o -`,
    );
    row(name, shape[0], ...(await growth(shape, LOWGATE, `lower ${AMDGCN}`)), theirTime, theirGrowth);
  }
}

/** A `lower` or an `opt` that names no target is for amdgcn. */
const withTarget = (command: string) =>
  /^(lower|opt)\b/.test(command) && !command.includes("-mtriple") ? `${command} ${AMDGCN}` : command;
