// Inputs that grow in one way only.

import { repeat } from "./inputs.ts";

const ID = "  %id = call i32 @llvm.amdgcn.workitem.id.x()\n";
export const kernel = (body: string, name = "k") =>
  `define amdgpu_kernel void @${name}(ptr addrspace(1) %out, i32 %v0) {\nentry:\n${body}  ret void\n}\n`;
export const store = (value: string | number) => `  store i32 ${value}, ptr addrspace(1) %out\n`;
const branch = (index: number, taken: string, other: string, value = "%id") =>
  `  %c${index} = icmp eq i32 ${value}, ${index}\n  br i1 %c${index}, label %${taken}, label %${other}\n`;
export const fallTo = (label: string) => `  br label %${label}\n${label}:\n`;

const diamond = (index: number) =>
  `${branch(index, `t${index}`, `e${index}`)}t${index}:\n${store(index)}  br label %j${index}\n` +
  `e${index}:\n${store("%id")}${fallTo(`j${index}`)}` +
  `  %p${index} = phi i32 [ ${index}, %t${index} ], [ %id, %e${index} ]\n${store(`%p${index}`)}`;

const loop = (index: number) =>
  `${fallTo(`h${index}`)}  %v${index + 1} = load i32, ptr addrspace(1) %out\n` +
  `  %c${index} = icmp eq i32 %id, %v${index + 1}\n  br i1 %c${index}, label %h${index}, label %x${index}\n` +
  `x${index}:\n${store(`%v${index + 1}`)}`;

const loopWithTwoExits = (index: number) =>
  `${fallTo(`h${index}`)}${branch(2 * index, `l${index}`, `y${index}`)}` +
  `l${index}:\n${branch(2 * index + 1, `h${index}`, `x${index}`)}y${index}:\n${store(index)}${fallTo(`x${index}`)}`;

const irreducibleLoop = (index: number) =>
  `${branch(2 * index, `a${index}`, `b${index}`)}a${index}:\n${store(index)}${fallTo(`b${index}`)}` +
  `${branch(2 * index + 1, `a${index}`, `x${index}`)}x${index}:\n`;

const inside = (count: number, open: (index: number) => string, close: (index: number) => string) =>
  kernel(ID + repeat(count, open) + store(0) + repeat(count, (index) => close(count - 1 - index)));

const cases = (count: number, value: string) =>
  `  switch i32 ${value}, label %end [\n${repeat(count, (index) => `    i32 ${index * 2}, label %b${index}\n`)}  ]\n` +
  `${repeat(count, (index) => `b${index}:\n${store(index)}  br label %end\n`)}end:\n`;

const callChain = (count: number, attributes: string) =>
  kernel("  call void @f0()\n") +
  repeat(
    count,
    (index) => `define internal void @f${index}() ${attributes} {\n  call void @f${index + 1}()\n  ret void\n}\n`,
  ) +
  `@lds = addrspace(3) global i32 poison\ndefine void @f${count}() {\n  store i32 0, ptr addrspace(3) @lds\n  ret void\n}\n`;

/** The smaller size, the text of a size, and the command if it is not `lower` for amdgcn. */
export type Shape = [count: number, text: (count: number) => string, command?: string];

export const SHAPES: Record<string, Shape> = {
  Functions: [2000, (count) => repeat(count, (index) => kernel(ID + diamond(0), `k${index}`))],
  "Chain of calls": [10_000, (count) => callChain(count, "")],
  "Chain of inlined calls": [10_000, (count) => callChain(count, "alwaysinline")],
  "Chain of blocks": [10_000, (count) => kernel(repeat(count, (index) => store(index) + fallTo(`b${index}`)))],
  Diamonds: [1000, (count) => kernel(ID + repeat(count, diamond))],
  "Loops in a row": [1000, (count) => kernel(ID + repeat(count, loop))],
  "Loops with two exits": [1000, (count) => kernel(ID + repeat(count, loopWithTwoExits))],
  "Irreducible loops": [1000, (count) => kernel(ID + repeat(count, irreducibleLoop))],
  "Nested ifs": [
    300,
    (count) =>
      inside(
        count,
        (index) => `${branch(index, `t${index}`, `j${index}`)}t${index}:\n`,
        (index) => fallTo(`j${index}`) + store(index),
      ),
  ],
  "Nested loops": [
    100,
    (count) =>
      inside(
        count,
        (index) => fallTo(`h${index}`),
        (index) => `${branch(index, `h${index}`, `x${index}`)}x${index}:\n`,
      ),
  ],
  "Early returns": [
    300,
    (count) =>
      kernel(
        ID +
          repeat(
            count,
            (index) => `${branch(index, `r${index}`, `b${index}`)}r${index}:\n${store(index)}  ret void\nb${index}:\n`,
          ),
      ),
  ],
  "Instructions in one block": [
    30_000,
    (count) => kernel(repeat(count, (index) => `  %v${index + 1} = add i32 %v${index}, 1\n`) + store(`%v${count}`)),
  ],
  "Loads and stores": [
    10_000,
    (count) =>
      kernel(repeat(count, (index) => `  %l${index} = load i32, ptr addrspace(1) %out\n${store(`%l${index}`)}`)),
  ],
  Allocas: [
    3000,
    (count) =>
      kernel(
        repeat(count, (index) => `  %a${index} = alloca [2 x i32], addrspace(5)\n`) +
          repeat(
            count,
            (index) =>
              `  store i32 %v${index}, ptr addrspace(5) %a${index}\n  %v${index + 1} = load i32, ptr addrspace(5) %a${index}\n`,
          ) +
          store(`%v${count}`),
      ),
  ],
  "Uses of one value": [30_000, (count) => kernel(repeat(count, () => store("%v0")))],
  "Phi operands": [
    1000,
    (count) =>
      kernel(
        repeat(
          count,
          (index) => (index ? `b${index}:\n` : fallTo("b0")) + branch(index, "end", `b${index + 1}`, "%v0"),
        ) +
          `b${count}:\n${fallTo("end")}` +
          `  %p = phi i32 ${repeat(count, (index) => `[ ${index}, %b${index} ], `)}[ 0, %b${count} ]\n${store("%p")}`,
      ),
  ],
  "Switch cases": [1000, (count) => kernel(cases(count, "%v0"))],
  "Divergent switch cases": [1000, (count) => kernel(ID + cases(count, "%id"))],
  "Metadata nodes": [
    30_000,
    (count) => `!chain = !{!0}\n${repeat(count, (index) => `!${index} = !{!${index + 1}}\n`)}!${count} = !{}\n`,
  ],
  Globals: [30_000, (count) => repeat(count, (index) => `@g${index} = addrspace(1) global i32 ${index}\n`)],
  "Kernels with LDS": [
    1000,
    (count) =>
      repeat(
        count,
        (index) =>
          `@s${index} = addrspace(3) global i32 poison\n${kernel(`  store i32 0, ptr addrspace(3) @s${index}\n`, `k${index}`)}`,
      ),
  ],
};
