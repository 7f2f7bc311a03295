// Makes each shape of input ten times larger, and reports how much more that costs.

import { writeFileSync } from "node:fs";
import { made, repeat } from "./inputs.ts";
import { cost, LOWGATE, ms, ratio, row, table } from "./measure.ts";

const ID = "  %id = call i32 @llvm.amdgcn.workitem.id.x()\n";
const kernel = (body: string, name = "k") =>
  `define amdgpu_kernel void @${name}(ptr addrspace(1) %out, i32 %v0) {\nentry:\n${body}  ret void\n}\n`;
const store = (value: string | number) => `  store i32 ${value}, ptr addrspace(1) %out\n`;

const diamond = (index: number) =>
  `  %c${index} = icmp eq i32 %id, ${index}\n  br i1 %c${index}, label %t${index}, label %j${index}\n` +
  `t${index}:\n${store(index)}  br label %j${index}\nj${index}:\n`;

const exit = (index: number) =>
  `b${index}:\n  %c${index} = icmp eq i32 %v0, ${index}\n  br i1 %c${index}, label %end, label %b${index + 1}\n`;

/** Each shape, with its smaller size. */
const SHAPES: Record<string, [number, (count: number) => string]> = {
  Functions: [3000, (count) => repeat(count, (index) => kernel(ID + diamond(0), `k${index}`))],
  "Blocks in one function": [2000, (count) => kernel(ID + repeat(count / 2, diamond))],
  "Instructions in one block": [
    30_000,
    (count) => kernel(repeat(count, (index) => `  %v${index + 1} = add i32 %v${index}, 1\n`) + store(`%v${count}`)),
  ],
  "Uses of one value": [30_000, (count) => kernel(repeat(count, () => store("%v0")))],
  "Phi operands": [
    1000,
    (count) =>
      kernel(
        `  br label %b0\n${repeat(count, exit)}b${count}:\n  br label %end\nend:\n` +
          `  %p = phi i32 ${repeat(count, (index) => `[ ${index}, %b${index} ], `)}[ 0, %b${count} ]\n${store("%p")}`,
      ),
  ],
  "Switch cases": [
    1000,
    (count) =>
      kernel(
        `  switch i32 %v0, label %end [\n${repeat(count, (index) => `    i32 ${index * 2}, label %b${index}\n`)}  ]\n` +
          `${repeat(count, (index) => `b${index}:\n${store(index)}  br label %end\n`)}end:\n`,
      ),
  ],
  "Metadata nodes": [
    30_000,
    (count) => `!chain = !{!0}\n${repeat(count, (index) => `!${index} = !{!${index + 1}}\n`)}!${count} = !{}\n`,
  ],
  Globals: [30_000, (count) => repeat(count, (index) => `@g${index} = addrspace(1) global i32 ${index}\n`)],
};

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
