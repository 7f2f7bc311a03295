// Whole jobs, through the command line and through the JavaScript module, beside LLVM's tools.

import { execFileSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import type { Catalog, Engine } from "../web/js/lowgate.ts";
import { clang, flang, kernel, libclc, rustc } from "./inputs.ts";
import { cost, LOWGATE, llvm, mb, ms, processorTime, ratio, row, table } from "./measure.ts";

type Job = [name: string, file: string, ours: string, theirs: string];

const words = (line: string) => line.split(" ");
const lowgate = (line: string, file: string) => cost([LOWGATE, ...words(line), file]);

function reference(line: string, file: string) {
  const [tool = "", ...flags] = words(line);
  return cost([llvm(tool), ...flags, file, "-o", "-"]);
}

function report(line: string, file: string) {
  return JSON.parse(execFileSync(LOWGATE, [...words(line), "--json", file], { encoding: "utf8", maxBuffer: 1 << 30 }));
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
  const { load } = await import(pathToFileURL("dist/lowgate.js").href);
  const engine: Engine = await load();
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
    const input = `${basename(file).replace(/-*\.\w+$/, "")}, ${source.length > 1e6 ? mb(source.length / 1e6) : `${source.split("\n").length} lines`}`;
    row(
      name,
      input,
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

/** Each time includes reading and printing, for both tools. */
export function eachPass(): void {
  const passes: Catalog["passes"] = JSON.parse(execFileSync(LOWGATE, ["passes", "--json"], { encoding: "utf8" }));
  table("Each pass alone, with reading and printing", "Pass", "Input", "LLVM", "Lowgate", "Faster");
  for (const { name, language, gate } of passes) {
    const target = gate.includes("nvptx")
      ? "nvptx64--nvidiacl"
      : gate === "r600"
        ? "cypress-r600--"
        : "amdgcn-amd-amdhsa";
    const [file, line] =
      language === "mlir" ? [flang(), `fir-opt --${name}`] : [libclc(target), `opt -S -passes=${name}`];
    const [llvm, native] = [reference(line, file), lowgate(line, file)];
    row(name, mb(statSync(file).size / 1e6), ms(llvm?.ms), ms(native?.ms), ratio(llvm?.ms, native?.ms));
  }
}
