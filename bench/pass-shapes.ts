// Inputs that grow in a way that one pass or tool finds hard.

import { divergentExits } from "./block-shapes.ts";
import { repeat } from "./inputs.ts";
import { fallTo, kernel, type Shape, store } from "./shapes.ts";

const NVPTX = "lower -mtriple=nvptx64-nvidia-cuda";
const INLINE = "opt -passes=always-inline";
const UNIFORM = "opt -passes=amdgpu-annotate-uniform";
const REDUCE = "reduce --output-has 424242 opt";

const list = (count: number, item: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => item(index)).join(", ");
const define = (head: string, body = "") => `define ${head} {\nentry:\n${body}  ret void\n}\n`;
const load = (index: number, pointer = "%out") => `  %l${index} = load i32, ptr addrspace(1) ${pointer}\n`;
const maybe = (index: number, body: string) =>
  `  %c${index} = icmp eq i32 %v0, ${index}\n  br i1 %c${index}, label %t${index}, label %j${index}\n` +
  `t${index}:\n${body}${fallTo(`j${index}`)}`;

const LDS = "@lds = addrspace(3) global i32 poison\n";
const STORE_LDS = "  store i32 0, ptr addrspace(3) @lds\n";
const kernels = (count: number, body: (index: number) => string) =>
  repeat(count, (index) => kernel(body(index), `k${index}`));

/** A table of the addresses of `@f0` and so on. */
const addressTable = (count: number, entry: (index: number) => string) =>
  `${repeat(count, entry)}@table = addrspace(1) global [${count} x ptr] [${list(count, (index) => `ptr @f${index}`)}]\n`;

const DEBUG_INFO = `!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "k.c", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "k", unit: !0, spFlags: DISPFlagDefinition)
!4 = !DILocation(line: 1, scope: !3)
!5 = !DIBasicType(name: "int", size: 32)
!6 = !DILocalVariable(name: "v", scope: !3, type: !5)
`;
const debugged = (body: string) => DEBUG_INFO + define("void @k(ptr addrspace(1) %out, i32 %v0) !dbg !3", body);

const alloca = (index: number) => `  %a${index} = alloca i32, addrspace(5)\n`;
const assign = (index: number, value: number) => `  store i32 ${value}, ptr addrspace(5) %a${index}\n`;
const use = (index: number) => `  %l${index} = load i32, ptr addrspace(5) %a${index}\n${store(`%l${index}`)}`;

const PRIVATE = "ptr addrspace(5)";
const describe = (value: string, expression = "") =>
  `  #dbg_value(i32 ${value}, !6, !DIExpression(${expression}), !4)\n`;
const element = (index: number) => `  %p${index} = getelementptr i32, ptr addrspace(1) %out, i32 ${index}\n`;

/** Each alloca holds the address of the one before, and is written in two blocks. */
const addressChain = (count: number) =>
  kernel(
    alloca(0) +
      repeat(count, (index) => {
        const keep = `  store ${PRIVATE} %a${index}, ${PRIVATE} %a${index + 1}\n`;
        return `  %a${index + 1} = alloca ${PRIVATE}, addrspace(5)\n${keep}`;
      }) +
      repeat(count, (index) => maybe(index, `  store ${PRIVATE} null, ${PRIVATE} %a${index + 1}\n`)),
  );

const READER = `declare void @read(${PRIVATE} readonly captures(none))\n`;
const BARRIER = "  call void @llvm.amdgcn.s.barrier()\n";
const TYPE_TAGS = `!0 = !{!"root"}
!1 = !{!"int", !0, i64 0}
!2 = !{!"float", !0, i64 0}
!3 = !{!1, !1, i64 0}
!4 = !{!2, !2, i64 0}
`;

const firKernel = (index: number) => `
func.func @k${index}(%out: !fir.ref<i32>, %n: i32) attributes {cuf.proc_attr = #cuf.cuda_proc<global>} {
  fir.store %n to %out : !fir.ref<i32>
  return
}
func.func @host${index}(%out: !fir.ref<i32>, %n: i32) {
  cuf.kernel_launch @k${index}<<<%n, %n, %n, %n, %n, %n>>>(%out, %n) : (!fir.ref<i32>, i32)
  return
}`;

const checks = (count: number, line: (index: number) => string) =>
  `; RUN: opt -S %s | FileCheck %s\n${variables(count)}${repeat(count, (index) => `; ${line(index)}\n`)}`;

const variables = (count: number) => repeat(count, (index) => `@g${index} = global i32 0\n`);

export const PASS_SHAPES: Record<string, Shape> = {
  "Kernels that share LDS": [2000, (count) => LDS + kernels(count, () => STORE_LDS)],
  "Kernels over one chain of calls": [
    2000,
    (count) =>
      LDS +
      kernels(count, (index) => `  call void @f${index}()\n`) +
      repeat(count, (index) => define(`void @f${index}()`, `  call void @f${index + 1}()\n`)) +
      define(`void @f${count}()`, STORE_LDS),
  ],
  "LDS addresses in a phi": [
    3000,
    (count) =>
      LDS +
      kernel(
        `${repeat(count, (index) => `  br i1 undef, label %end, label %b${index}\nb${index}:\n`)}${fallTo("end")}` +
          "  %p = phi ptr addrspace(3) [ null, %entry ], " +
          `${list(count, (index) => `[ getelementptr (i8, ptr addrspace(3) @lds, i32 ${index}), %b${index} ]`)}\n`,
      ),
    "opt -passes=amdgpu-lower-module-lds",
  ],
  "Loads between fences": [
    5000,
    (count) => kernel(repeat(count, (index) => `  fence acquire\n${load(index)}`)),
    UNIFORM,
  ],
  "Loads between barriers and LDS stores": [
    3000,
    (count) =>
      LDS +
      kernel(
        repeat(
          count,
          (index) =>
            `${STORE_LDS}${BARRIER}` +
            `  %p${index} = getelementptr i32, ptr addrspace(1) %out, i32 ${index}\n${load(index, `%p${index}`)}`,
        ),
      ),
    UNIFORM,
  ],
  "Divergent exits of one loop": [1000, divergentExits, "opt -passes=print<uniformity>"],
  "Calls of printf": [
    2000,
    (count) =>
      '@format = addrspace(4) constant [3 x i8] c"%d\\00"\n' +
      kernel("  call i32 (ptr addrspace(4), ...) @printf(ptr addrspace(4) @format, i32 %v0)\n".repeat(count)) +
      "declare i32 @printf(ptr addrspace(4), ...)\n",
    "opt -passes=amdgpu-printf-runtime-binding",
  ],
  "Byval arguments": [
    3000,
    (count) =>
      define(
        `ptx_kernel void @k(${list(count, (index) => `ptr byval(i32) %a${index}`)})`,
        repeat(count, (index) => `  %l${index} = load i32, ptr %a${index}\n`),
      ),
    NVPTX,
  ],
  "Chain of globals": [
    5000,
    (count) => repeat(count, (index) => `@g${index} = global ptr @g${(index + 1) % count}\n`),
    NVPTX,
  ],
  "Globals in metadata": [
    5000,
    (count) =>
      `${variables(count)}!all = !{${list(count, (index) => `!${index}`)}}\n` +
      repeat(count, (index) => `!${index} = !{ptr @g${index}}\n`),
    NVPTX,
  ],
  "Table of functions": [
    2000,
    (count) => addressTable(count, (index) => define(`void @f${index}()`)),
    "lower -mtriple=hsail64",
  ],
  "Table of aliases": [
    3000,
    (count) =>
      addressTable(count, (index) => `@f${index} = alias void (), ptr @g${index}\n${define(`void @g${index}()`)}`),
    "lower -mtriple=r600",
  ],
  "Arguments of an inlined call": [
    5000,
    (count) => {
      const parameters = list(count, (index) => `ptr %a${index}`);
      return (
        `declare void @g(${parameters})\n${define(`void @f(${parameters}) alwaysinline`, `  call void @g(${parameters})\n`)}` +
        define("void @k(ptr %p)", `  call void @f(${list(count, () => "ptr readonly %p")})\n`)
      );
    },
    INLINE,
  ],
  "Calls under an inlined invoke": [
    5000,
    (count) =>
      `declare void @g()\n${define("void @f() alwaysinline", "  call void @g()\n".repeat(count))}` +
      define(
        "void @k() personality ptr @g",
        "  invoke void @f() to label %end unwind label %pad\npad:\n  landingpad i32 cleanup\n  br label %end\nend:\n",
      ),
    INLINE,
  ],
  "Inlined invokes with one landing pad": [
    5000,
    (count) =>
      `declare void @g()\n${define("void @f() alwaysinline", "  call void @g()\n")}` +
      define(
        "void @k() personality ptr @g",
        `  br label %b0\n${repeat(count, (index) => `b${index}:\n  invoke void @f() to label %b${index + 1} unwind label %pad\n`)}` +
          `pad:\n  %p = phi i32 ${Array.from({ length: count }, (_, index) => `[ ${index}, %b${index} ]`).join(", ")}\n` +
          `  landingpad i32 cleanup\n  br label %b${count}\nb${count}:\n`,
      ),
    INLINE,
  ],
  "Allocas live across many blocks": [
    2000,
    (count) =>
      kernel(
        repeat(count, (index) => alloca(index) + assign(index, 0)) +
          repeat(count, (index) => maybe(index, assign(index, 1)) + use(index)),
      ),
    "opt -passes=sroa",
  ],
  "Allocas with debug info": [
    2000,
    (count) =>
      debugged(
        repeat(
          count,
          (index) => `${alloca(index)}  #dbg_declare(ptr addrspace(5) %a${index}, !6, !DIExpression(), !4)\n`,
        ) + repeat(count, (index) => assign(index, 1) + use(index)),
      ),
    "opt -passes=mem2reg",
  ],
  "Calls of llvm.dbg.value": [
    5000,
    (count) =>
      debugged(
        "  call void @llvm.dbg.value(metadata i32 %v0, metadata !6, metadata !DIExpression()), !dbg !4\n".repeat(count),
      ),
    "opt",
  ],
  "Generic pointers in a phi": [
    2000,
    (count) =>
      kernel(
        "  %flat = addrspacecast ptr addrspace(1) %out to ptr\n" +
          `  switch i32 %v0, label %b0 [${repeat(count, (index) => ` i32 ${index}, label %b${index}`)} ]\n` +
          repeat(
            count,
            (index) => `b${index}:\n  %p${index} = getelementptr i8, ptr %flat, i32 ${index}\n  br label %end\n`,
          ) +
          `end:\n  %p = phi ptr ${list(count, (index) => `[ %p${index}, %b${index} ]`)}\n  store i32 0, ptr %p\n`,
      ),
    "opt -passes=infer-address-spaces",
  ],
  "CUDA Fortran kernels": [
    1000,
    (count) => `module attributes {llvm.data_layout = "e-i64:64"} {${repeat(count, firKernel)}\n}\n`,
    "fir-opt --cuf-transform-device-func --cuf-function-rewrite --cuf-convert",
  ],
  "Chain of addresses in allocas": [2000, addressChain, "opt -passes=sroa"],
  "Rounds of promotion": [2000, addressChain, "opt -passes=mem2reg"],
  "One alloca in each round of promotion": [
    2000,
    (count) =>
      kernel(
        alloca(0) +
          repeat(count, (index) => `  %a${index + 1} = alloca ${PRIVATE}, addrspace(5)\n`) +
          repeat(
            count,
            (index) =>
              `  store ${PRIVATE} %a0, ${PRIVATE} %a${index + 1}\n  store ${PRIVATE} %a${index}, ${PRIVATE} %a${index + 1}\n`,
          ) +
          repeat(count, (index) => assign(0, index)),
      ),
    "opt -passes=mem2reg",
  ],
  "Allocas that calls read, across many blocks": [
    2000,
    (count) =>
      READER +
      kernel(
        repeat(count, (index) => `${alloca(index)}${assign(index, 0)}  call void @read(${PRIVATE} %a${index})\n`) +
          repeat(count, (index) => maybe(index, assign(index, 1)) + use(index)),
      ),
    "opt -passes=sroa",
  ],
  "Lifetime markers of an alloca with many parts": [
    2000,
    (count) =>
      kernel(
        `  %all = alloca [${count} x i32], addrspace(5)\n` +
          repeat(
            count,
            (index) =>
              `  call void @llvm.lifetime.start.p5(${PRIVATE} %all)\n` +
              `  %a${index} = getelementptr i32, ${PRIVATE} %all, i32 ${index}\n${assign(index, 1)}${use(index)}`,
          ),
      ),
    "opt -passes=sroa",
  ],
  "Chain of selects between allocas": [
    3000,
    (count) =>
      kernel(
        `  %c = icmp eq i32 %v0, 0\n  %s0 = alloca i32, addrspace(5)\n${repeat(count, (index) => alloca(count - 1 - index))}` +
          repeat(count, (index) => `  %s${index + 1} = select i1 %c, ${PRIVATE} %s${index}, ${PRIVATE} %a${index}\n`) +
          `  store volatile i32 0, ${PRIVATE} %s${count}\n`,
      ),
    "opt -passes=sroa",
  ],
  "Chain of copies between allocas": [
    3000,
    (count) =>
      kernel(
        repeat(count + 1, alloca) +
          assign(0, 1) +
          repeat(count, (index) => `${use(index)}  store i32 %l${index}, ${PRIVATE} %a${index + 1}\n`),
      ),
    "opt -passes=mem2reg",
  ],
  "Nested scopes": [
    5000,
    (count) =>
      debugged("").replace(
        "unit: !0,",
        `unit: !0, retainedNodes: !{${list(count, (index) => `!${10 + 2 * index}`)}},`,
      ) +
      repeat(
        count,
        (index) =>
          `!${10 + 2 * index} = !DILocalVariable(name: "v", scope: !${11 + 2 * index})\n` +
          `!${11 + 2 * index} = distinct !DILexicalBlock(scope: !${index ? 9 + 2 * index : 3})\n`,
      ),
    "opt",
  ],
  "Convergence tokens": [
    3000,
    (count) =>
      kernel(repeat(count, (index) => `  call token @llvm.experimental.convergence.anchor()\n${fallTo(`b${index}`)}`)),
    "opt",
  ],
  "Dead values with debug records": [
    5000,
    (count) =>
      debugged(repeat(count, (index) => `  %v${index + 1} = add i32 %v${index}, 1\n${describe(`%v${index + 1}`)}`)),
    "opt -passes=dce",
  ],
  "Lifetime markers": [
    10_000,
    (count) => kernel(alloca(0) + assign(0, 0) + `  call void @llvm.lifetime.start.p5(${PRIVATE} %a0)\n`.repeat(count)),
    "opt -passes=dce",
  ],
  "Loads and stores between barriers": [
    3000,
    (count) =>
      kernel(
        repeat(
          count,
          (index) =>
            `${element(index)}${load(index, `%p${index}`)}  store i32 0, ptr addrspace(1) %p${index}\n${BARRIER}`,
        ),
      ),
    UNIFORM,
  ],
  "Loads and stores that `!tbaa` keeps apart": [
    3000,
    (count) =>
      TYPE_TAGS +
      kernel(
        repeat(
          count,
          (index) =>
            `  %i${index} = xor i32 %v0, ${index}\n  %p${index} = getelementptr i32, ptr addrspace(1) %out, i32 %i${index}\n` +
            `  %l${index} = load i32, ptr addrspace(1) %p${index}, !tbaa !3\n` +
            `  store float 0.0, ptr addrspace(1) %p${index}, !tbaa !4\n${BARRIER}`,
        ),
      ),
    UNIFORM,
  ],
  "Functions that share a group of attributes": [
    2000,
    (count) =>
      repeat(count, (index) => define(`amdgpu_kernel void @k${index}(ptr dereferenceable(${index + 1}) %p) #0`)) +
      `attributes #0 = { ${repeat(count, (index) => `"a${index}" `)}"target-features"="${"+dpp,".repeat(count)}+dpp" }\n`,
  ],
  "Module flags and kernels": [
    3000,
    (count) =>
      `${kernels(count, () => "")}!llvm.module.flags = !{${list(count, (index) => `!${index}`)}}\n` +
      repeat(count, (index) => `!${index} = !{i32 1, !"flag${index}", i32 1}\n`),
  ],
  "Chain of typedefs": [
    5000,
    (count) =>
      debugged(describe("0", "DW_OP_LLVM_fragment, 0, 8").repeat(count)).replace("type: !5", `type: !${9 + count}`) +
      repeat(
        count,
        (index) => `!${10 + index} = !DIDerivedType(tag: DW_TAG_typedef, baseType: !${index ? 9 + index : 5})\n`,
      ),
    "opt",
  ],
  "Remarks on one line": [
    2000,
    (count) => kernel(repeat(count, (index) => store(0) + load(index))).replaceAll("\n", " "),
    "lower -steps",
  ],
  "Check lines": [3000, (count) => checks(count, (index) => `CHECK: @g${index} = {{.*}} i32 0`), "check"],
  "DAG lines": [3000, (count) => checks(count, (index) => `CHECK-DAG: @g${count - 1 - index} = {{.*}} i32 0`), "check"],
  "DAG lines that are alike": [3000, (count) => checks(count, () => "CHECK-DAG: global"), "check"],
  "NOT lines": [3000, (count) => checks(count, (index) => `CHECK-NOT: @h${index} =`), "check"],
  "DAG lines with alternatives": [
    3000,
    (count) => checks(count, (index) => `CHECK-DAG: {{@g${count - 1 - index} |@h${index} }}`),
    "check",
  ],
  "DAG lines around earlier matches": [
    3000,
    (count) => checks(count, (index) => (index < count / 2 ? "CHECK-DAG: global" : "CHECK-DAG: {{@.*}}")),
    "check",
  ],
  "NOT lines that are alike": [3000, (count) => checks(count, () => "CHECK-NOT: {{[x-z][0-9]}}"), "check"],
  "Table to reduce": [
    1000,
    (count) => `${addressTable(count, (index) => `@f${index} = external global i32\n`)}@kept = global i32 424242\n`,
    REDUCE,
  ],
  "Arguments to reduce": [
    3000,
    (count) => define(`void @f(ptr addrspace(1) %out, ${list(count, (index) => `i32 %a${index}`)})`, store(424242)),
    REDUCE,
  ],
  "Globals to reduce": [200, (count) => `${variables(count)}@kept = global i32 424242\n`, REDUCE],
  "Branches to reduce": [
    100,
    (count) => kernel(repeat(count, (index) => maybe(index, store(index === count / 2 ? 424242 : 1)))),
    REDUCE,
  ],
};
