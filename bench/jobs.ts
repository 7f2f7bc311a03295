// Whole jobs, through the command line and through the JavaScript module, beside LLVM's tools.

import { readFileSync } from "node:fs";
import { clang, described, flang, kernel, libclc, rustc } from "./inputs.ts";
import { costs, jsModule, LOWGATE, llvm, mb, ms, printed, ratio, row, table, words } from "./measure.ts";

type Job = [name: string, file: string, ours: string, theirs: string];

function report(line: string, file: string) {
  return JSON.parse(printed(LOWGATE, [...words(line), "--json", file]));
}

function jobs(): Job[] {
  const [r600, amdgcn, nvptx] = ["cypress-r600--", "amdgcn-amd-amdhsa", "nvptx64--nvidiacl"].map(libclc) as [
    string,
    string,
    string,
  ];
  const toSelection = "llc -O0 -stop-before=stack-protector";
  const cuda = report("lower", flang()).steps.flatMap(({ name, outcome }: { name: string; outcome: string }) =>
    outcome === "gated-off" ? [] : `--${name}`,
  );
  return [
    ...[r600, amdgcn, clang("-g0"), clang("-g"), rustc()].map((file): Job => ["Round trip", file, "opt -S", "opt -S"]),
    ["Round trip", flang(), "fir-opt", "fir-opt"],
    ["Pipeline", r600, "lower", toSelection],
    ["Pipeline", amdgcn, "lower", toSelection],
    ["Pipeline", nvptx, "lower", "llc -O0 -stop-after=alloca-hoisting"],
    ["Pipeline", flang(), "lower", `fir-opt ${cuda.join(" ")}`],
    ["Pipeline", kernel(), "lower", toSelection],
  ];
}

export async function wholeJobs(): Promise<void> {
  const engine = await jsModule();
  table(
    "Round trips and pipelines",
    "Job",
    "Input",
    "LLVM",
    "Lowgate",
    "Faster",
    "In wasm",
    "Faster",
    "Memory, LLVM",
    "Lowgate",
  );
  for (const [name, file, ours, theirs] of jobs()) {
    const [[tool = "", ...flags], source] = [words(theirs), readFileSync(file, "utf8")];
    const [reference, native, wasm] = await costs(
      [llvm(tool), ...flags, file, "-o", "-"],
      [LOWGATE, ...words(ours), file],
      () => engine.run(ours, source),
    );
    row(
      name,
      described(file),
      ms(reference?.ms),
      ms(native?.ms),
      ratio(reference?.ms, native?.ms),
      ms(wasm?.ms),
      ratio(reference?.ms, wasm?.ms),
      mb(reference?.mb),
      mb(native?.mb),
    );
  }
}
