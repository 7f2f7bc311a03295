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

/** A command, or something that this process does. */
type Subject = string[] | (() => unknown);

const USAGE_FILE = `target/bench/usage-${process.pid}`;
const TIMES_FILE = `target/bench/times-${process.pid}.json`;
const LONGEST_SECONDS = 30;
const TIMED_OUT = 124;
const ROUNDS = 9;
/** A subject sits the other rounds out once it has taken this long. */
const ENOUGH_MS = 10_000;

/** Nothing if the command fails. */
function firstRun(command: string[]): Cost | undefined {
  const timed = ["--format=%M %U %S", `--output=${USAGE_FILE}`, "timeout", `${LONGEST_SECONDS}s`, ...command];
  const { status } = spawnSync("/usr/bin/time", timed, { stdio: "ignore" });
  if (status === TIMED_OUT) return { ms: Infinity, mb: Number.NaN };
  if (status !== 0) return undefined;
  const [kilobytes = 0, user = 0, system = 0] = readFileSync(USAGE_FILE, "utf8").split(" ").map(Number);
  return { ms: (user + system) * 1000, mb: kilobytes / 1024 };
}

async function processorTime(subject: Subject): Promise<number> {
  if (typeof subject === "function") {
    const start = process.cpuUsage();
    await subject();
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000;
  }
  // `time` counts only in steps of 10 ms.
  const line = subject.map((word) => `'${word}'`).join(" ");
  execFileSync("hyperfine", ["--shell=none", "--runs=1", `--export-json=${TIMES_FILE}`, line], { stdio: "ignore" });
  const [{ user, system }] = JSON.parse(readFileSync(TIMES_FILE, "utf8")).results;
  return (user + system) * 1000;
}

/**
 * The least processor time of each subject, or nothing for one that is missing or fails. They take turns, so that a
 * machine whose speed drifts treats them alike.
 */
export async function costs(...subjects: (Subject | undefined)[]): Promise<(Cost | undefined)[]> {
  const samples = subjects.map((subject) => {
    const first = Array.isArray(subject) ? firstRun(subject) : subject && { ms: 0, mb: Number.NaN };
    return subject && first && { subject, first, spent: first.ms, times: [] as number[] };
  });
  for (let round = 0; round < ROUNDS; round++) {
    for (const sample of samples) {
      if (!sample || sample.spent > ENOUGH_MS) continue;
      const time = await processorTime(sample.subject);
      sample.times.push(time);
      sample.spent += time;
    }
  }
  return samples.map(
    (sample) => sample && (sample.times.length ? { ...sample.first, ms: Math.min(...sample.times) } : sample.first),
  );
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
