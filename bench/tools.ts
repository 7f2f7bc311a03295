// Checking a test beside `opt` with FileCheck, reading beside the `llvm-ir` crate, and links.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { clang, described, kernel, written } from "./inputs.ts";
import { costs, jsModule, LOWGATE, llvm, llvm19, mb, ms, printed, ratio, row, table, words } from "./measure.ts";
import { amdgcnKernels } from "./pass-inputs.ts";

const CROSS_CHECK = "tests/cross-check";

/** A shell script, with its `$0`, `$1` and so on. */
const shell = (script: string, ...values: string[]) => ["sh", "-c", script, ...values];

async function checking(): Promise<void> {
  const [engine, command] = [await jsModule(), "opt -S -passes=lower-switch,structurizecfg"];
  table("Checking a test", "Test", "Check lines", "opt and FileCheck", "Lowgate", "Faster", "In wasm", "Faster");
  for (const input of [kernel(), amdgcnKernels(10)]) {
    const test = written(`test-${basename(input)}`, () => printed(LOWGATE, ["write-test", ...words(command), input]));
    const source = readFileSync(test, "utf8");
    const piped = shell(`"$0"/${command} <"$1" | "$0"/FileCheck "$1"`, llvm(""), test);
    const [theirs, ours, wasm] = (await costs(piped, [LOWGATE, "check", test], () => engine.check(source))).map(
      (cost) => cost?.ms,
    );
    const lines = source.match(/^; CHECK/gm)?.length;
    row(described(test), lines, ms(theirs), ms(ours), ratio(theirs, ours), ms(wasm), ratio(theirs, wasm));
  }
}

/** `llvm-ir` links LLVM 19, which lacks some of the attributes and flags that clang 22 writes. */
const asLlvm19 = (file: string) =>
  written(`19-${basename(file)}`, () =>
    readFileSync(file, "utf8").replace(/ (captures\([^)]*\)|dead_on_return|nocreateundeforpoison)/g, ""),
  );

async function reading(): Promise<void> {
  const build = words(`build --quiet --release --bin llvm-ir-read --manifest-path ${CROSS_CHECK}/Cargo.toml`);
  execFileSync("cargo", build, { env: { ...process.env, LLVM_SYS_191_PREFIX: llvm19("..") } });
  table("Reading", "Input", "llvm-ir", "opt", "Lowgate", "Faster than llvm-ir", "Memory, llvm-ir", "Lowgate");
  for (const file of [clang("-g0"), clang("-g")].map(asLlvm19)) {
    const [crate, opt, ours] = await costs(
      [`${CROSS_CHECK}/target/release/llvm-ir-read`, file],
      [llvm("opt"), "-disable-output", file],
      [LOWGATE, "opt", "-disable-output", file],
    );
    const times = [ms(crate?.ms), ms(opt?.ms), ms(ours?.ms), ratio(crate?.ms, ours?.ms)];
    row(described(file), ...times, mb(crate?.mb), mb(ours?.mb));
  }
}

async function links(): Promise<void> {
  table("Links", "Input", "Characters", "Running it and making the link", "Opening the link");
  for (const file of [kernel(), clang("-g")]) {
    const link = written(`${basename(file)}.link`, () => printed(LOWGATE, ["link", "lower", file]));
    const [making, opening] = await costs(
      [LOWGATE, "link", "lower", file],
      shell('exec "$0" open <"$1"', LOWGATE, link),
    );
    row(described(file), readFileSync(link, "utf8").trim().length, ms(making?.ms), ms(opening?.ms));
  }
}

export async function tools(): Promise<void> {
  await checking();
  await reading();
  await links();
}
