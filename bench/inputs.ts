// Inputs that nobody tuned to: libclc's modules, and what clang, rustc and flang emit. Each is made once.

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { llvm, mb } from "./measure.ts";

const FOLDER = "target/bench/inputs";

export function made(name: string, make: (path: string) => void): string {
  const path = `${FOLDER}/${name}`;
  mkdirSync(FOLDER, { recursive: true });
  if (!existsSync(path)) make(path);
  return path;
}

export const written = (name: string, text: () => string) => made(name, (path) => writeFileSync(path, text()));

/** The input's name and size, for a table. */
export function described(file: string): string {
  const { size } = statSync(file);
  const length = size > 1e5 ? mb(size / 1e6) : `${readFileSync(file, "utf8").split("\n").length} lines`;
  return `${basename(file).replace(/-*\.\w+$/, "")}, ${length}`;
}

export function compiled(name: string, source: string, program: string, flags: string[]): string {
  return made(name, (path) => execFileSync(program, [...flags, "-o", path, "-"], { input: source, stdio: "pipe" }));
}

export const libclc = (target: string) =>
  made(`libclc-${target}.ll`, (path) => execFileSync(llvm("llvm-dis"), [`/usr/lib/clc/${target}.bc`, "-o", path]));

const CPP = `#include <map>
#include <regex>
std::map<std::string, int> count(const std::string &text) {
  std::map<std::string, int> counts;
  std::regex word("[a-z]+");
  for (std::sregex_iterator at(text.begin(), text.end(), word), end; at != end; ++at) ++counts[at->str()];
  return counts;
}`;

export const clang = (debug: "-g" | "-g0") =>
  compiled(`clang${debug}.ll`, CPP, llvm("clang"), ["-x", "c++", "-S", "-emit-llvm", debug]);

const RUST = `use std::collections::{BTreeMap, HashMap};
pub fn count(text: &str) -> BTreeMap<String, usize> {
    let (sender, receiver) = std::sync::mpsc::channel();
    std::thread::scope(|scope| text.lines().for_each(|line| drop(scope.spawn(|| sender.send(line.to_lowercase())))));
    let mut counts = HashMap::new();
    receiver.try_iter().for_each(|line| *counts.entry(line).or_default() += 1);
    counts.into_iter().collect()
}`;

export const rustc = () =>
  compiled("rustc-g.ll", RUST, "rustc", ["--edition=2024", "--crate-type=lib", "--emit=llvm-ir", "-g"]);

export const repeat = (count: number, text: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => text(index)).join("");

const fortranKernel = (index: number) => `
  attributes(global) subroutine scale${index}(x, n)
    real :: x(*)
    integer, value :: n
    real, shared :: tile(64)
    integer :: i
    i = (blockIdx%x - 1) * blockDim%x + threadIdx%x
    tile(threadIdx%x) = ${index}.0
    if (i <= n) x(i) = x(i) * tile(1)
  end subroutine
  subroutine launch${index}(host, n)
    integer :: n
    real :: host(n)
    real, device, allocatable :: x(:)
    allocate(x(n))
    x = host
    call scale${index}<<<n / 64, 64>>>(x, n)
    host = x
  end subroutine`;

export function flang(): string {
  const source = written("kernels.cuf", () => `module kernels\ncontains${repeat(250, fortranKernel)}\nend module\n`);
  const flags = ["-fc1", "-x", "cuda", "-emit-fir", "-module-dir", FOLDER, source];
  return made("flang.mlir", (path) => execFileSync(llvm("flang"), [...flags, "-o", path]));
}

const OPENCL = `kernel void blur(global const float *in, global float *out, int width, int height, int passes) {
  int x = __builtin_amdgcn_workitem_id_x(), y = __builtin_amdgcn_workitem_id_y();
  if (x >= width || y >= height) return;
  float sum = 0;
  ${repeat(
    6,
    (pass) => `for (int i = -${pass + 1}; i <= ${pass + 1}; i++) {
    if (x + i < 0 || x + i >= width) continue;
    sum += in[y * width + x + i] * ${pass + 1};
    if (sum > passes) break;
  }\n`,
  )}
  out[y * width + x] = sum;
}`;

/** About 500 lines. */
export const kernel = () =>
  compiled(
    "kernel.ll",
    OPENCL,
    llvm("clang"),
    "-x cl -target amdgcn-amd-amdhsa -mcpu=gfx900 -nogpulib -O0 -S -emit-llvm".split(" "),
  );
