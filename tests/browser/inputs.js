// Inputs that several tests share, or that are too long to keep as files.

/** What would act as HTML, Markdown, a shell's words or a FileCheck pattern, if it did not stay text. */
export const MARKUP = "</pre><img src=x onerror=alert(1)> &amp; ``` `a` '$(b)'; {{c}} [[d]]";

const repeat = (count, piece) => Array.from({ length: count }, (_, index) => piece(index)).join("");
const kernel = (body) =>
  `target triple = "amdgcn-amd-amdhsa"\ndefine amdgpu_kernel void @k(ptr addrspace(1) %out) {\n${body}  ret void\n}\n`;
const calls = (count, attributes) =>
  kernel("  call void @f0()\n") +
  repeat(count, (at) => `define internal void @f${at}() ${attributes} {\n  call void @f${at + 1}()\n  ret void\n}\n`) +
  `declare void @f${count}()\n`;

/** Each gives a module in which `count` things lead one to the next. */
export const CHAINS = {
  blocks: (count) => kernel(repeat(count, (at) => `  br label %b${at}\nb${at}:\n`)),
  "metadata nodes": (count) =>
    `${kernel("")}!chain = !{!0}\n${repeat(count, (at) => `!${at} = !{!${at + 1}}\n`)}!${count} = !{!"end"}\n`,
  calls: (count) => calls(count, ""),
  "inlined calls": (count) => calls(count, "alwaysinline"),
  "FIR blocks": (count) => `func.func @k() {\n${repeat(count, (at) => `  cf.br ^b${at}\n^b${at}:\n`)}  return\n}\n`,
  "FIR calls": (count) => {
    const call = (at) => `  fir.call @f${at}() : () -> ()\n  return\n}\n`;
    const chain = repeat(count, (at) => `func.func @f${at}() {\n${call(at + 1)}`);
    return `func.func @k() attributes {cuf.proc_attr = #cuf.cuda_proc<global>} {\n${call(0)}${chain}func.func private @f${count}()\n`;
  },
};

/** A module in which inlining doubles the instructions at each of `levels`. */
export const doubling = (levels) =>
  calls(levels, "alwaysinline").replaceAll(/ {2}call void @f\d+\(\)\n/g, (call) => call + call);

const around = (depth, open, middle, close) => open.repeat(depth) + middle + close.repeat(depth);

/** Each gives a module in which one kind of syntax is nested `depth` deep. FIR counts the innermost type and the function's body. */
export const NESTS = {
  types: (depth) => `@g = external global ${around(depth, "[1 x ", "i8", "]")}\n`,
  constants: (depth) => `@g = global ptr ${around(depth, "getelementptr (i8, ptr ", "@g", ", i64 1)")}\n`,
  metadata: (depth) => `!named = !{!0}\n!0 = ${around(depth, "!{", "!{}", "}")}\n`,
  "FIR types": (depth) => `!t = ${around(depth - 1, "tuple<", "i8", ">")}\n`,
  "FIR attributes": (depth) => `func.func private @f() attributes {a = ${around(depth, "[", "1", "]")}}\n`,
  "FIR regions": (depth) => `func.func @f(%c: i1) {\n${around(depth - 1, "fir.if %c {\n", "", "}\n")}return\n}\n`,
};
