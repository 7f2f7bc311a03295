// `lowgate reduce` beside `llvm-reduce` with `llc`, on the same kernels and the same symptom.

import { readFileSync, writeFileSync } from "node:fs";
import { basename, delimiter } from "node:path";
import { compiled, made } from "./inputs.ts";
import { costs, jsModule, LOWGATE, llvm, ms, ratio, row, table } from "./measure.ts";

const SYMPTOM = "llvm.amdgcn.loop";
const RESULT = "target/bench/reduced.ll";

const COLLATZ = `kernel void collatz(global const uint *seeds, global uint *steps, uint limit) {
  uint id = __builtin_amdgcn_workitem_id_x(), value = seeds[id], count = 0;
  while (value != 1 && count < limit) {
    value = value % 2 ? 3 * value + 1 : value / 2;
    count++;
  }
  steps[id] = count;
}`;

const instructions = (text: string) => text.match(/^ {2}[%a-z]/gm)?.length ?? 0;

/** `REDUCE_INPUTS` is a list of other kernels, written like `PATH`. */
function kernels(): string[] {
  const flags = "-x cl -target amdgcn-amd-amdhsa -mcpu=gfx900 -nogpulib -O0 -S -emit-llvm".split(" ");
  return process.env.REDUCE_INPUTS?.split(delimiter) ?? [compiled("collatz.ll", COLLATZ, llvm("clang"), flags)];
}

export async function reduction(): Promise<void> {
  const script = `#!/bin/sh\n'${llvm("llc")}' -O0 -stop-before=stack-protector "$1" -o - 2>/dev/null | grep -qF ${SYMPTOM}\n`;
  const test = made("has-loop.sh", (path) => writeFileSync(path, script, { mode: 0o755 }));
  table(
    "Reduction",
    "Input",
    "Instructions",
    "llvm-reduce leaves",
    "Lowgate leaves",
    "LLVM",
    "Lowgate",
    "Faster",
    "In wasm",
  );
  const engine = await jsModule();
  for (const file of kernels()) {
    const left = () => instructions(readFileSync(RESULT, "utf8"));
    const [theirs] = await costs([llvm("llvm-reduce"), `--test=${test}`, "-o", RESULT, file]);
    const [theirsLeft, source] = [left(), readFileSync(file, "utf8")];
    const [ours, wasm] = await costs([LOWGATE, "reduce", "--output-has", SYMPTOM, "lower", "-o", RESULT, file], () =>
      engine.reduce("lower", source, { "output-has": SYMPTOM }),
    );
    row(
      basename(file),
      instructions(source),
      theirsLeft,
      ours ? left() : "",
      ms(theirs?.ms),
      ms(ours?.ms),
      ratio(theirs?.ms, ours?.ms),
      ms(wasm?.ms),
    );
  }
}
