// Each pass alone, on an input that it changes: its own time, as each tool reports it, and that of the whole process.
//
// Own times are by the clock, and include the analyses that the pass asks for. LLVM reports them to 0.1 ms, and its
// timers add some microseconds for each function, which shows on inputs of thousands of tiny ones.

import { spawnSync } from "node:child_process";
import { closeSync, openSync, readFileSync } from "node:fs";
import type { Catalog } from "../web/js/lowgate.ts";
import { clang, described, flang, libclc } from "./inputs.ts";
import { costs, isChosen, LOWGATE, llvm, llvm19, ms, printed, ratio, row, table, words } from "./measure.ts";
import * as input from "./pass-inputs.ts";

/** LLVM's command, and what picks the pass's rows from its timing report. */
type Reference = [command: string[], isOwn: (row: string) => boolean];

interface Case {
  file: () => string;
  /** For both tools. */
  flags?: string;
  /** By default `opt` 22 or `fir-opt`. `null` if no LLVM has the pass. */
  reference?: ((pass: string) => Reference) | null;
}

/** With one pass, every row is the pass or an analysis that it asked for, but for these. */
const isPassWork = (name: string) => !/Verifier|Print ?Module|^(Parse IR|Parser|Output|Rest|Total|root)$/.test(name);

const opt = (pass: string): Reference => [[llvm("opt"), "-S", "-time-passes", `-passes=${pass}`], isPassWork];
const legacyOpt = (pass: string): Reference => [[llvm("opt"), "-S", "-time-passes", `-${pass}`], isPassWork];
const opt19 = (pass: string): Reference => [[llvm19("opt"), "-S", "-time-passes", `-${pass}`], isPassWork];
const firOpt = (pass: string): Reference => [
  [
    llvm("fir-opt"),
    ...words(`--mlir-timing --mlir-timing-display=list --mlir-disable-threading --verify-each=false --${pass}`),
  ],
  (name) => isPassWork(name) && !name.includes("Pipeline"),
];
const llc =
  (title: string, first?: string, last?: string) =>
  (pass: string): Reference => [
    [llvm("llc"), "-O0", "-time-passes", `-start-before=${first ?? pass}`, `-stop-after=${last ?? pass}`],
    (name) => name.startsWith(title),
  ];

const { after, amdgcnKernels: opencl, nvptxKernels: cuda } = input;
const inlined = () => after(opencl(), "inlined", "always-inline,globaldce");
const ssa = () => after(inlined(), "ssa", "sroa");
const inferred = () => after(ssa(), "inferred", "infer-address-spaces,instcombine<no-verify-fixpoint>");
const branches = () => after(ssa(), "branches", "lower-switch,unreachableblockelim");
const oneExit = () => after(branches(), "exits", "amdgpu-unify-divergent-exit-nodes");
const reducible = () => after(oneExit(), "reducible", "fix-irreducible");
const simpleLoops = () => after(reducible(), "loops", "unify-loop-exits");
const structured = () => after(simpleLoops(), "structured", "structurizecfg");
const cudaSsa = () => after(cuda(), "ssa", "always-inline,sroa");
const onDevice = () => after(flang(), "device", "--cuf-device-global --cuf-transform-device-func");
const laidOut = () => after(onDevice(), "shared", "--cuf-compute-shared-memory");
const converted = () => after(laidOut(), "converted", "--cuf-convert");

const CASES: Record<string, Case> = {
  "expand-variadics": { file: input.variadicCalls, flags: "-expand-variadics-override=lowering" },
  "infer-address-spaces": { file: ssa },
  dce: { file: ssa },
  globaldce: { file: () => after(clang("-g0"), "internal", "internalize") },
  "always-inline": { file: opencl },
  unreachableblockelim: { file: input.branchesToTidy },
  "lower-switch": { file: ssa },
  "fix-irreducible": { file: oneExit },
  "unify-loop-exits": { file: reducible },
  structurizecfg: { file: simpleLoops },
  lcssa: { file: structured },
  mem2reg: { file: opencl },
  sroa: { file: opencl },
  "print<uniformity>": { file: structured },
  "amdgpu-always-inline": { file: () => libclc("cypress-r600--") },
  "amdgpu-export-kernel-runtime-handles": { file: input.blocksAndHandles },
  "amdgpu-lower-ctor-dtor": { file: () => input.constructors(input.AMDGCN) },
  "amdgpu-lower-enqueued-block": { file: input.blocksAndHandles, reference: opt19 },
  "amdgpu-lower-kernel-arguments": { file: ssa },
  "amdgpu-lower-kernel-attributes": { file: inferred },
  "amdgpu-lower-module-lds": { file: opencl },
  "amdgpu-printf-runtime-binding": { file: ssa },
  "amdgpu-promote-alloca": { file: inferred },
  "amdgpu-promote-alloca-to-vector": { file: inferred },
  "amdgpu-remove-incompatible-functions": { file: input.forNewerGpus },
  "amdgpu-unify-metadata": {
    file: input.linkedMetadata,
    reference: (pass) => [[llvm19("opt"), ...opt(pass)[0].slice(1)], isPassWork],
  },
  "amdgpu-unify-divergent-exit-nodes": { file: branches },
  "amdgpu-annotate-uniform": { file: structured },
  "si-annotate-control-flow": { file: structured },
  "amdgpu-rewrite-undef-for-phi": { file: input.branchesToTidy },
  "r600-opencl-image-type-lowering": {
    file: input.imageKernels,
    reference: llc("R600 OpenCL Image Type", "amdgpu-always-inline", "amdgpu-lower-module-lds"),
  },
  "hsail-always-inline": { file: opencl, flags: "-mtriple=hsail64", reference: null },
  "alloca-hoisting": { file: input.localMemory, reference: llc("NVPTX specific alloca hoisting") },
  "nvptx-assign-valid-global-names": { file: input.localMemory, reference: legacyOpt },
  "nvptx-atomic-lower": { file: input.localMemory, reference: legacyOpt },
  "generic-to-nvvm": { file: input.localMemory },
  "nvvm-intr-range": { file: cuda },
  "nvptx-lower-aggr-copies": { file: cuda, reference: legacyOpt },
  "nvptx-lower-alloca": { file: cuda, reference: legacyOpt },
  "nvptx-lower-args": { file: cudaSsa },
  "nvptx-copy-byval-args": { file: cudaSsa },
  "nvptx-lower-ctor-dtor": { file: () => input.constructors(input.NVPTX) },
  "nvptx-lower-unreachable": { file: input.localMemory, reference: llc("add an exit instruction") },
  "nvvm-reflect": { file: input.questions },
  "cuf-predefined-var-to-gpu": { file: flang },
  "cuf-device-global": { file: flang },
  "cuf-transform-device-func": { file: flang },
  "cuf-function-rewrite": { file: flang },
  "cuf-compute-shared-memory": { file: onDevice },
  "cuf-allocation-convert": { file: laidOut },
  "cuf-convert": { file: laidOut },
  "cuf-launch-attach-attr": { file: input.launches },
  "cuf-add-constructor": { file: converted },
  "cuf-gpu-convert-to-llvm": { file: input.launches },
};

const ROUNDS = 5;
const REPORT_FILE = "target/bench/report.txt";

/** What a command says on standard error, or nothing if it fails. */
function report([program = "", ...flags]: string[]): string[] {
  // Not a pipe, which would slow down a pass that prints.
  const errors = openSync(REPORT_FILE, "w");
  const { status } = spawnSync(program, flags, { stdio: ["ignore", "ignore", errors] });
  closeSync(errors);
  return status === 0 ? [readFileSync(REPORT_FILE, "utf8")] : [];
}

const least = (times: number[]) => (times.length > 0 ? Math.min(...times) : undefined);

/** A row's last figure is its time by the clock, in seconds. */
function llvmTime(report: string, isOwn: Reference[1]): number {
  const rows = [...report.matchAll(/([\d.]+) \( *[\d.]+%\) +([^\d\s].*)$/gm)];
  return rows.reduce((sum, [, seconds, name = ""]) => sum + (isOwn(name) ? Number(seconds) * 1000 : 0), 0);
}

export async function eachPass(): Promise<void> {
  const passes: Catalog["passes"] = JSON.parse(printed(LOWGATE, ["passes", "--json"]));
  table("Each pass alone", "Pass", "Input", "In LLVM", "In Lowgate", "Faster", "Process, LLVM", "Lowgate", "Faster");
  for (const { name, language } of passes.filter((pass) => isChosen(pass.name))) {
    const found = CASES[name];
    if (!found) {
      row(`\`${name}\``, "none in bench/passes.ts");
      continue;
    }
    const { file, flags, reference = language === "mlir" ? firOpt : opt } = found;
    const rest = [...(flags ? words(flags) : []), file(), "-o", "-"];
    const ours = [
      LOWGATE,
      ...(language === "mlir" ? ["fir-opt", `--${name}`] : ["opt", "-S", `-passes=${name}`]),
      ...rest,
    ];
    const [command, isOwn] = reference?.(name) ?? [];
    const theirs = command && [...command, ...rest];
    const rounds = Array.from({ length: ROUNDS }, () => ({
      ours: report([...ours, "-time-passes"]),
      theirs: theirs ? report(theirs) : [],
    }));
    const steps = rounds
      .flatMap((round) => round.ours)
      .map((text) => text.match(/([\d.]+) ms +(\S+) \((.*)\)$/m) ?? []);
    const isIdle = steps[0]?.[3] !== "changed" && !name.startsWith("print<");
    const own = [
      isOwn && least(rounds.flatMap((round) => round.theirs).map((text) => llvmTime(text, isOwn))),
      least(steps.map((step) => Number(step[1]))),
    ];
    const untimed = theirs?.filter((word) => !/^-time-passes|^--mlir-timing/.test(word));
    const whole = (await costs(untimed, ours)).map((cost) => cost?.ms);
    const cells = ([llvm, lowgate]: (number | undefined)[]) => [
      theirs ? ms(llvm) : "none",
      ms(lowgate),
      ratio(llvm, lowgate),
    ];
    row(`\`${name}\``, described(file()) + (isIdle ? ", unchanged" : ""), ...cells(own), ...cells(whole));
  }
}
