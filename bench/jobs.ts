// Whole jobs, through the command line and through the JavaScript module, beside LLVM's tools.

import { readFileSync } from "node:fs";
import { clang, described, flang, kernel, libclc, rustc } from "./inputs.ts";
import { cost, jsModule, LOWGATE, llvm, mb, ms, printed, processorTime, ratio, row, table, words } from "./measure.ts";

type Job = [name: string, file: string, ours: string, theirs: string];

const lowgate = (line: string, file: string) => cost([LOWGATE, ...words(line), file]);

function reference(line: string, file: string) {
  const [tool = "", ...flags] = words(line);
  return cost([llvm(tool), ...flags, file, "-o", "-"]);
}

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
    const [llvm, native, source] = [reference(theirs, file), lowgate(ours, file), readFileSync(file, "utf8")];
    const wasm = native && (await processorTime(source.length > 1e6 ? 3 : 50, () => engine.run(ours, source)));
    row(
      name,
      described(file),
      ms(llvm?.ms),
      ms(native?.ms),
      ratio(llvm?.ms, native?.ms),
      ms(wasm),
      ratio(llvm?.ms, wasm),
      mb(llvm?.mb),
      mb(native?.mb),
    );
  }
}
