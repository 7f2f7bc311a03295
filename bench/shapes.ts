// Inputs that grow in one way only.

import { repeat } from "./inputs.ts";

export const ID = "  %id = call i32 @llvm.amdgcn.workitem.id.x()\n";
export const kernel = (body: string, name = "k") =>
  `define amdgpu_kernel void @${name}(ptr addrspace(1) %out, i32 %v0) {\nentry:\n${body}  ret void\n}\n`;
export const store = (value: string | number) => `  store i32 ${value}, ptr addrspace(1) %out\n`;
export const branch = (index: number, taken: string, other: string, value = "%id") =>
  `  %c${index} = icmp eq i32 ${value}, ${index}\n  br i1 %c${index}, label %${taken}, label %${other}\n`;
export const fallTo = (label: string) => `  br label %${label}\n${label}:\n`;

export const diamond = (index: number) =>
  `${branch(index, `t${index}`, `e${index}`)}t${index}:\n${store(index)}  br label %j${index}\n` +
  `e${index}:\n${store("%id")}${fallTo(`j${index}`)}` +
  `  %p${index} = phi i32 [ ${index}, %t${index} ], [ %id, %e${index} ]\n${store(`%p${index}`)}`;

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
  "Instructions in one block": [
    30_000,
    (count) => kernel(repeat(count, (index) => `  %v${index + 1} = add i32 %v${index}, 1\n`) + store(`%v${count}`)),
  ],
  "Phis in one block": [
    2000,
    (count) =>
      kernel(
        `${ID}${branch(0, "t", "e")}t:\n${store(0)}  br label %j\ne:\n${store(1)}${fallTo("j")}` +
          repeat(count, (index) => `  %p${index} = phi i32 [ ${index}, %t ], [ ${-index}, %e ]\n`) +
          repeat(count, (index) => store(`%p${index}`)),
      ),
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
