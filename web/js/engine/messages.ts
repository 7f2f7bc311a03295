// What crosses between a page and the engine's worker. The shapes are those of crates/protocol.

import type { Catalog, Reduced, Report, RunLine, Symptom } from "./report.ts";

export type { CheckLine, Reduced, RunLine, Symptom } from "./report.ts";

export interface Query {
  command: string;
  compare?: string | null;
  view: { step?: number; mode?: "text" | "unified" | "split" | "graph"; function?: string; hide?: string[] };
  unfolded: number[];
}

export interface Answer {
  report: Report;
  compared: Report | null;
  shown: boolean;
  graph: Graph | null;
}

export interface Graph {
  function: string;
  blocks: { name: string; line: number; lines: { text: string; divergent: string | null }[]; made_by: number }[];
  edges: { from: number; to: number; label: string; divergent: boolean }[];
}

export interface Listing {
  text: string;
  /** Four numbers for each line, as `Row::packed` writes them. */
  rows: Uint32Array;
  /** Three numbers for each changed word: row, from, to. */
  words: Uint32Array;
  divergent: [row: number, why: string][];
}

export interface Studied {
  latest: Answer;
  /** When `latest` shows nothing: the answer for the last source and command that were good. */
  stale: Answer | null;
  listings: Listing[];
}

export interface Tally {
  changes: { added: number; removed: number }[];
  removals: [line: number, step: number][];
}

export interface Progress {
  doing: string;
  done: number;
  total: number;
  best?: Reduced;
}

export type Refusable<Result> = { Ok: Result } | { Err: string };

export type Source = string | Blob;

/** Each call that the engine answers: what it takes, and what it gives. */
export interface Calls {
  catalog: [null, Catalog];
  run: [{ command: string; source: Source }, Report];
  check: [{ command?: never; source: Source }, RunLine[]];
  /** It reports each smaller input as progress. */
  reduce: [{ command: string; symptom: Symptom; source: Source }, Refusable<Reduced>];
  writeTest: [{ command: string; source: Source }, Refusable<string>];
  tally: [{ command: string; source: Source }, Tally];
  /** Without `source`, the last one sent. `unrelated` says that it is no edit of that one. */
  study: [{ query: Query; source?: Source; unrelated?: boolean }, Studied];
}

export type Request = { [Name in keyof Calls]: { name: Name; input: Calls[Name][0] } }[keyof Calls];

/** A worker's first message: the engine for LLVM IR, and the full one or else its address. */
export interface Engines {
  llvm: WebAssembly.Module;
  full: string | WebAssembly.Module;
}

export type Reply = { full: WebAssembly.Module } | { progress: Progress } | { result: unknown } | { crash: string };
