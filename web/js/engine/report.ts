/** What a run did. It is the same as `lowgate … --json` prints. */
export interface Report {
  status: "ok" | "bad-input" | "step-failed" | "bad-usage";
  language: Language;
  target: { triple: string; arch: string; cpu: string } | null;
  /** What the command writes to standard output. It is empty unless `status` is `ok`. */
  output: string;
  /** What printing passes, such as `print<uniformity>`, write to standard error. */
  printout: string;
  /** Errors, warnings and notes. Remarks are with their steps. */
  diagnostics: Diagnostic[];
  steps: Step[];
}

export type Language = "llvm" | "mlir";

export interface Step {
  name: string;
  parameters: { name: string; value: string | null }[];
  /** The targets that the step is for, in words. */
  gate: string;
  /** Whether the pass works on one function of LLVM IR at a time. */
  is_per_function: boolean;
  outcome: "changed" | "unchanged" | "gated-off" | "switched-off" | "failed" | "not-reached";
  /** Why the step was gated off, or failed. */
  reason: string | null;
  remarks: Diagnostic[];
}

export interface Diagnostic {
  severity: "remark" | "note" | "warning" | "error";
  message: string;
  help: string | null;
  location: Location | null;
  fix: { location: Location; replacement: string } | null;
}

/** Lines and columns count from 1. `from` and `to` are indices into the source string. */
export interface Location {
  line: number;
  column: number;
  from: number;
  to: number;
}

export interface Catalog {
  passes: { name: string; summary: string; language: Language; gate: string; options: PassOption[] }[];
  targets: { triple: string; arch: string; summary: string; cpus: string[]; address_spaces: [number, string][] }[];
}

export interface PassOption {
  name: string;
  summary: string;
  place: "flag" | "parameter";
  kind: "switch" | "number" | "text" | "choice";
  default: string;
  choices: string[];
}

export interface RunLine {
  location: Location;
  /** What follows `RUN:`, with continued lines joined. */
  text: string;
  /** Why it was skipped, or failed other than at a check line. */
  reason: string | null;
  verdict: "passed" | "failed" | "skipped";
  checks: CheckLine[];
}

export interface CheckLine {
  location: Location;
  failure: string | null;
  /** The output line that matched, or else that came nearest. */
  output: [line: number, text: string] | null;
}

/** One field, which is `output-has`, `diagnostic-has`, `changed-by` or `differs-from`. */
export type Symptom = Record<string, string>;

export interface Reduced {
  /** The smallest input so far. */
  source: string;
  /** Instructions or ops. */
  before: number;
  after: number;
}
