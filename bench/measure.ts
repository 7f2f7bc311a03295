// Timing, and tables in Markdown.

import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Engine } from "../web/js/lowgate.ts";

export const LOWGATE = process.env.LOWGATE ?? "target/release/lowgate";
export const llvm = (tool: string) => `${process.env.LLVM_22_PREFIX}/bin/${tool}`;
export const llvm19 = (tool: string) => `${process.env.LLVM_19_PREFIX ?? "/usr/lib/llvm-19"}/bin/${tool}`;

/** `BENCH_ONLY` is a regular expression for the passes and shapes to measure. */
export const isChosen = (name: string) => new RegExp(process.env.BENCH_ONLY ?? "").test(name);

export const words = (line: string) => line.split(" ");

/** What a command prints. It must succeed. */
export const printed = (program: string, flags: string[]) =>
  execFileSync(program, flags, { encoding: "utf8", maxBuffer: 1 << 30, stdio: "pipe" });

export async function jsModule(): Promise<Engine> {
  return (await import(pathToFileURL("dist/lowgate.js").href)).load();
}

export interface Cost {
  ms: number;
  /** Peak resident memory. */
  mb: number;
}

const SAMPLE_SECONDS = 0.4;
const USAGE_FILE = `target/bench/usage-${process.pid}`;
const TIMES_FILE = `target/bench/times-${process.pid}.json`;
const LONGEST_SECONDS = 30;
const TIMED_OUT = 124;
/** A command that takes longer than this is run once. */
const REPEATED_SECONDS = 2;

/** The least processor time of a few runs, which other work on the machine disturbs least. Nothing if the command fails. */
export function cost(command: string[]): Cost | undefined {
  const timed = ["--format=%M %U %S", `--output=${USAGE_FILE}`, "timeout", `${LONGEST_SECONDS}s`, ...command];
  const { status } = spawnSync("/usr/bin/time", timed, { stdio: "ignore" });
  if (status === TIMED_OUT) return { ms: Infinity, mb: Number.NaN };
  if (status !== 0) return undefined;
  const [kilobytes = 0, user = 0, system = 0] = readFileSync(USAGE_FILE, "utf8").split(" ").map(Number);
  const mb = kilobytes / 1024;
  const runs = Math.max(5, Math.min(30, Math.floor(SAMPLE_SECONDS / (user + system + 0.01))));
  if (user + system > REPEATED_SECONDS) return { ms: (user + system) * 1000, mb };
  const line = command.map((word) => `'${word}'`).join(" ");
  // hyperfine gives only the mean of a command's processor times, so each run is a command.
  execFileSync("hyperfine", ["--shell=none", "--runs=1", `--export-json=${TIMES_FILE}`, ...Array(runs).fill(line)], {
    stdio: "ignore",
  });
  const results: { user: number; system: number }[] = JSON.parse(readFileSync(TIMES_FILE, "utf8")).results;
  return { ms: Math.min(...results.map((run) => run.user + run.system)) * 1000, mb };
}

/** The least processor time that this process takes for `action`. */
export async function processorTime(runs: number, action: () => unknown): Promise<number> {
  const times = [];
  for (let run = 0; run < runs; run++) {
    const start = process.cpuUsage();
    await action();
    const { user, system } = process.cpuUsage(start);
    times.push((user + system) / 1000);
  }
  return Math.min(...times);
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

const rounded = (value: number) => value.toFixed(value < 1 ? 2 : value < 10 ? 1 : 0);
export const ms = (value?: number) =>
  value === undefined ? "fails" : value === Infinity ? `over ${LONGEST_SECONDS} s` : `${rounded(value)} ms`;
export const mb = (value?: number) => (value === undefined ? "" : `${rounded(value)} MB`);
export const ratio = (over?: number, under?: number) =>
  over && under && Number.isFinite(over + under) ? `${(over / under).toFixed(1)}×` : "";

export function row(...cells: unknown[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

export function table(title: string, ...columns: string[]): void {
  console.log(`\n### ${title}\n`);
  row(...columns);
  row(...columns.map(() => "---"));
}
