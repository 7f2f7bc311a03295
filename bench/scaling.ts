// Makes each shape of input ten times larger, and reports how much more that costs.

import { writeFileSync } from "node:fs";
import { made } from "./inputs.ts";
import { cost, LOWGATE, ms, ratio, row, table } from "./measure.ts";
import { SHAPES } from "./shapes.ts";

export function scaling(): void {
  table(
    "Ten times the input, lowered for amdgcn",
    "Shape",
    "Count",
    "Time",
    "At ten times",
    "Time grows",
    "Memory grows",
  );
  for (const [name, [count, text]] of Object.entries(SHAPES)) {
    const [small, large] = [count, count * 10].map((size) => {
      const file = made(`${name.replaceAll(" ", "-")}-${size}.ll`, (path) => writeFileSync(path, text(size)));
      return cost([LOWGATE, "lower", "-mtriple=amdgcn-amd-amdhsa", "-mcpu=gfx900", file]);
    });
    row(name, count, ms(small?.ms), ms(large?.ms), ratio(large?.ms, small?.ms), ratio(large?.mb, small?.mb));
  }
}
