// Inputs on which single passes have work: clang's output for GPU kernels, and written IR for the rarer passes.

import { execFileSync } from "node:child_process";
import { basename } from "node:path";
import { compiled, made, repeat, written } from "./inputs.ts";
import { llvm, words } from "./measure.ts";

const UNOPTIMIZED = "-O0 -Xclang -disable-O0-optnone -Xclang -disable-llvm-passes -S -emit-llvm -w";

/** The body of a kernel, in the C that OpenCL and CUDA share. */
const BODY = `{
  int id = LANE, spare = id * 3, counts[8];
  SHARED float tile[64];
  if (id >= range.high) return;
  struct Range own = range;
  for (int i = 0; i < 8; i++) counts[i] = i * own.low;
  tile[id & 63] = in[id] + in[own.low];
  BARRIER;
  float sum = 0, *cursor = &tile[own.low & 31];
  for (int i = own.low; i < own.high; i++) {
    if (cursor[i & 31] < 0) break;
    if (sum > 1e9f) { out[0] = sum; return; }
    switch ((id + i) % 7) {
      case 0: sum += blend(cursor, in[i], id); break;
      case 2: case 3: sum -= counts[i & 7]; break;
      case 5: continue;
      default: counts[id & 7]++;
    }
  }
  if (id & 1) goto odd;
even:
  sum *= 0.5f;
odd:
  sum = blend(&sum, 2, id);
  if (sum > own.high) goto even;
  if (sum != sum) { printf("%d has %f\\n", id, sum); __builtin_trap(); __builtin_unreachable(); }
  out[id + SIZE] = sum;
}`;

const COMMON = `struct Range { int low, high, unused[40]; };
static inline __attribute__((always_inline)) DEVICE float blend(const float *from, float weight, int id) {
  return id % 3 ? *from * weight : weight;
}
`;

const OPENCL = `#define LANE __builtin_amdgcn_workitem_id_x()
#define SIZE __builtin_amdgcn_workgroup_size_x()
#define BARRIER __builtin_amdgcn_s_barrier()
#define SHARED local
#define DEVICE
${COMMON}`;

const CUDA = `#define LANE __nvvm_read_ptx_sreg_tid_x()
#define SIZE (__nvvm_reflect("__CUDA_ARCH") > 700 ? __nvvm_read_ptx_sreg_ntid_x() : 32)
#define BARRIER __syncthreads()
#define SHARED __attribute__((shared))
#define DEVICE __attribute__((device))
extern "C" DEVICE int printf(const char *, ...);
${COMMON}`;

const KERNELS = 150;
const kernels = (count: number, head: string, space: string) =>
  repeat(
    count,
    (index) => `${head} void k${index}(${space} float *in, ${space} float *out, struct Range range) ${BODY}\n`,
  );

export const amdgcnKernels = (count = KERNELS) =>
  compiled(
    `opencl-${count}.ll`,
    OPENCL + kernels(count, "kernel __attribute__((reqd_work_group_size(64, 1, 1)))", "global"),
    llvm("clang"),
    words(`-x cl -cl-std=CL2.0 -target amdgcn-amd-amdhsa -mcpu=gfx900 -nogpulib ${UNOPTIMIZED}`),
  );

export const nvptxKernels = () =>
  compiled(
    "cuda.ll",
    CUDA + kernels(3 * KERNELS, "__attribute__((global, launch_bounds(64)))", ""),
    llvm("clang"),
    words(
      `-x cuda --cuda-device-only --cuda-gpu-arch=sm_80 --cuda-feature=+ptx80 -nocudainc -nocudalib ${UNOPTIMIZED}`,
    ),
  );

/** What LLVM's passes leave of a file. `stage` names the result. */
export const after = (file: string, stage: string, passes: string) =>
  made(basename(file).replace(/(-[a-z]+)?\./, `-${stage}.`), (path) => {
    const flags = passes.startsWith("-") ? words(passes) : ["-S", `-passes=${passes}`];
    execFileSync(llvm(file.endsWith(".ll") ? "opt" : "fir-opt"), [...flags, file, "-o", path]);
  });

const COUNT = 5000;
const list = (item: (index: number) => string) => repeat(COUNT, (index) => `, ${item(index)}`).slice(2);

/** A module of many like parts. */
const many = (name: string, triple: string, part: (index: number) => string, rest = "") =>
  written(`${name}.ll`, () => `target triple = "${triple}"\n${repeat(COUNT, (index) => `${part(index)}\n`)}${rest}\n`);

export const AMDGCN = "amdgcn-amd-amdhsa";
export const NVPTX = "nvptx64-nvidia-cuda";

export const constructors = (triple: string) =>
  many(
    `constructors-${triple.split("-")[0]}`,
    triple,
    (index) => `define void @f${index}() { ret void }`,
    `@llvm.global_ctors = appending addrspace(1) global [${COUNT} x { i32, ptr, ptr }] [${list((index) => `{ i32, ptr, ptr } { i32 ${index}, ptr @f${index}, ptr null }`)}]`,
  );

/** As in libdevice. The CUDA kernels have too few for LLVM's timer. */
export const questions = () =>
  many(
    "questions",
    NVPTX,
    (index) => `define float @f${index}(float %x) {
  %answer = call i32 @__nvvm_reflect(ptr @ftz)
  %flushes = icmp ne i32 %answer, 0
  br i1 %flushes, label %flush, label %keep
flush:
  ret float 0.0
keep:
  ret float %x
}`,
    '@ftz = private constant [11 x i8] c"__CUDA_FTZ\\00"\ndeclare i32 @__nvvm_reflect(ptr)',
  );

export const variadicCalls = () =>
  many(
    "variadic-calls",
    AMDGCN,
    (index) => `define void @f${index}(i32 %a, double %b) { call void (...) @log(i32 %a, double %b) ret void }`,
    "declare void @log(...)",
  );

export const blocksAndHandles = () =>
  many(
    "enqueued-blocks",
    AMDGCN,
    (index) => `@handle${index} = internal addrspace(1) global i64 0, section ".amdgpu.kernel.runtime.handle"
define internal amdgpu_kernel void @block${index}() "enqueued-block" !associated !{ptr addrspace(1) @handle${index}} { ret void }
define void @f${index}(ptr %queue) { store ptr @block${index}, ptr %queue ret void }`,
  );

export const branchesToTidy = () =>
  many(
    "branches",
    AMDGCN,
    (index) => `define amdgpu_ps float @f${index}(float inreg %uniform, i1 %divergent) {
entry:
  br i1 %divergent, label %then, label %end
then:
  br label %end
unused:
  br label %then
end:
  %result = phi float [ %uniform, %entry ], [ undef, %then ]
  ret float %result
}`,
  );

export const forNewerGpus = () =>
  many(
    "features",
    AMDGCN,
    (index) =>
      `define void @f${index}() "target-cpu"="gfx900" "target-features"="+gfx${9 + (index % 3)}-insts" { ret void }`,
  );

export const linkedMetadata = () =>
  many(
    "linked-metadata",
    AMDGCN,
    (index) => `!${index} = !{!"compiler ${index % 100}"}`,
    `!llvm.ident = !{${list((index) => `!${index}`)}}`,
  );

export const localMemory = () =>
  many(
    "local-memory",
    NVPTX,
    (index) => `@name.${index} = private global i32 0
define void @f${index}(ptr addrspace(5) %local, i32 %n) {
  %old = atomicrmw add ptr addrspace(5) %local, i32 %n monotonic
  br label %later
later:
  %slot = alloca i32
  store i32 %old, ptr %slot
  unreachable
}`,
  );

const IMAGE_METADATA = [
  '"kernel_arg_addr_space", i32 1',
  '"kernel_arg_access_qual", !"read_only"',
  '"kernel_arg_type", !"image2d_t"',
  '"kernel_arg_base_type", !"image2d_t"',
  '"kernel_arg_type_qual", !""',
].map((operands) => `!{!${operands}}`);

export const imageKernels = () =>
  many(
    "images",
    "r600",
    (index) => `define amdgpu_kernel void @k${index}(ptr addrspace(1) %image) {
  %size = call [3 x i32] @llvm.OpenCL.image.get.size.2d(ptr addrspace(1) %image)
  ret void
}
!${index} = !{ptr @k${index}, ${IMAGE_METADATA.join(", ")}}`,
    `declare [3 x i32] @llvm.OpenCL.image.get.size.2d(ptr addrspace(1))\n!opencl.kernels = !{${list((index) => `!${index}`)}}`,
  );

/** Launches of outlined kernel loops, which flang makes after the FIR that it can print. */
export const launches = () =>
  written("launches.mlir", () => {
    const device = repeat(COUNT, (index) => `gpu.func @f_cufk_${index}(%n: i32) kernel { gpu.return }\n`);
    const launch = (index: number) => `func.func @f${index}(%size: index, %n: i32) {
  gpu.launch_func @cuda_device_mod::@f_cufk_${index} blocks in (%size, %size, %size) threads in (%size, %size, %size) args(%n : i32)
  return
}
llvm.func @f_cufk_${index}()\n`;
    return `module attributes {gpu.container_module, llvm.data_layout = "e-i64:64"} {
gpu.module @cuda_device_mod {\n${device}}\n${repeat(COUNT / 5, launch)}}\n`;
  });
