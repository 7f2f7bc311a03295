// Timing, and tables in Markdown.

import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

export const LOWGATE = process.env.LOWGATE ?? "target/release/lowgate";
export const llvm = (tool: string) => `${process.env.LLVM_22_PREFIX}/bin/${tool}`;

export interface Cost {
  ms: number;
  /** Peak resident memory. */
  mb: number;
}

const MEMORY_FILE = "target/bench/memory";
const TIMES_FILE = "target/bench/times.json";
const LONGEST = "60s";

/** The best of the runs that fit in a second, and at least two. Nothing if the command fails. */
export function cost(words: string[]): Cost | undefined {
  const start = performance.now();
  if (
    spawnSync("/usr/bin/time", ["--format=%M", `--output=${MEMORY_FILE}`, "timeout", LONGEST, ...words], {
      stdio: "ignore",
    }).status !== 0
  )
    return undefined;
  const runs = Math.max(2, Math.min(200, Math.floor(1000 / (performance.now() - start))));
  const line = words.map((word) => `'${word}'`).join(" ");
  execFileSync("hyperfine", ["--shell=none", `--runs=${runs}`, `--export-json=${TIMES_FILE}`, line], {
    stdio: "ignore",
  });
  const [{ min }] = JSON.parse(readFileSync(TIMES_FILE, "utf8")).results;
  return { ms: min * 1000, mb: Number(readFileSync(MEMORY_FILE, "utf8")) / 1024 };
}

export async function best(runs: number, action: () => unknown): Promise<number> {
  const times = [];
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    await action();
    times.push(performance.now() - start);
  }
  return Math.min(...times);
}

const rounded = (value: number) => (value < 10 ? value.toFixed(1) : value.toFixed(0));
export const ms = (value?: number) => (value === undefined ? "fails" : `${rounded(value)} ms`);
export const mb = (value?: number) => (value === undefined ? "" : `${rounded(value)} MB`);
export const ratio = (over?: number, under?: number) => (over && under ? `${(over / under).toFixed(1)}×` : "");

export function row(...cells: unknown[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

export function table(title: string, ...columns: string[]): void {
  console.log(`\n### ${title}\n`);
  row(...columns);
  row(...columns.map(() => "---"));
}
