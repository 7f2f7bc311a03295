// What the scripts tell the Yew app. Each shape is a variant of `Action` in web/src/state.rs.

import type { Answer, CheckLine, Progress, RunLine, Tally } from "../engine/messages.ts";
import type { Catalog } from "../engine/report.ts";
import type { DraftSummary } from "./drafts.ts";

export type Selection = { input: number } | { output: number };

/** What is known of a selected line. Steps count from 1. */
export interface Trace {
  selection: Selection;
  sourceLine: number;
  /** How many shown lines came from a selected input line. */
  shown: number;
  madeBy: number[];
  changedBy: number[];
  removedBy: number;
  /** Whether the steps are those of the compared command. */
  isCompared: boolean;
  divergent?: string;
  check?: CheckLine;
}

export type Action =
  | "edited"
  | "replaced"
  | "cancelled"
  | "newRelease"
  | { catalog: Catalog }
  | { answered: { latest: Answer; stale: Answer | null } }
  | { tallied: Tally["changes"] }
  | { progress: Progress }
  | { crashed: string }
  | { problem: string }
  | { traced: Trace | null }
  | { checked: RunLine[] }
  | { reducing: [before: number, after: number] }
  | { reduced: [before: number, after: number] }
  | { notReduced: string }
  | { unfold: number }
  | { showLine: number }
  | { link: string }
  | { opened: { settings: string | null; leftDraft: string | null } }
  | { drafts: DraftSummary[] };

let listener: (json: string) => void = () => {};

export function listen(callback: typeof listener): void {
  listener = callback;
}

export function emit(action: Action): void {
  listener(JSON.stringify(action));
}

/** Shows the user why something that they asked for failed. */
export function problem(doing: string): (error: unknown) => void {
  return (error) => emit({ problem: `Could not ${doing}: ${error instanceof Error ? error.message : error}` });
}
