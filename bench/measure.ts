// Timing, and tables in Markdown.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

export const LOWGATE = process.env.LOWGATE ?? "target/release/lowgate";
export const llvm = (tool: string) => `${process.env.LLVM_22_PREFIX}/bin/${tool}`;

export interface Cost {
  ms: number;
  /** Peak resident memory. */
  mb: number;
}

const MEMORY_FILE = "target/bench/memory";
const LONGEST_MS = 120_000;

function once(words: string[]): number | undefined {
  const [program = "", ...rest] = words;
  const start = performance.now();
  const { status } = spawnSync(program, rest, { stdio: "ignore", timeout: LONGEST_MS });
  return status === 0 ? performance.now() - start : undefined;
}

/** The best of the runs that fit in a second, and at least two. Nothing if the command fails. */
export function cost(words: string[]): Cost | undefined {
  const first = once(["/usr/bin/time", "--format=%M", `--output=${MEMORY_FILE}`, ...words]);
  if (first === undefined) return undefined;
  const runs = Math.max(1, Math.min(100, Math.floor(1000 / first)));
  const times = Array.from({ length: runs }, () => once(words) ?? first);
  return { ms: Math.min(first, ...times), mb: Number(readFileSync(MEMORY_FILE, "utf8")) / 1024 };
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
