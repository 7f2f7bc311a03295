// Marks a test's check lines in the editor, and finds what each of them matched.

import type { CheckLine, RunLine } from "../engine/messages.ts";
import type { Editor } from "../text/editor.ts";
import { emit } from "./events.ts";

/** The page lists this many failures for each `RUN:` line. The editor marks them all. */
const LISTED_FAILURES = 5;

export class Checks {
  private runs: RunLine[] = [];

  constructor(private readonly editor: Editor) {}

  update(runs: RunLine[]): void {
    if (!runs.length && !this.runs.length) return;
    this.runs = runs;
    const marks = new Map<number, string>();
    const mark = (line: number, hasFailed: boolean) =>
      marks.set(line, hasFailed ? "check-failed" : (marks.get(line) ?? "check-passed"));
    for (const { location, verdict, checks } of runs.filter(({ verdict }) => verdict !== "skipped")) {
      mark(location.line, verdict === "failed");
      for (const { location, failure } of checks) mark(location.line, failure !== null);
    }
    this.editor.markLines("checks", [...marks]);
    const failures = (run: RunLine) => run.checks.filter(({ failure }) => failure).slice(0, LISTED_FAILURES);
    emit({ checked: runs.map((run) => ({ ...run, checks: failures(run) })) });
  }

  /** What became of the check on this line of the input, under each `RUN:` line that reads it. */
  at(line: number): CheckLine[] {
    return this.runs.flatMap(({ checks }) => checks.filter(({ location }) => location.line === line));
  }
}
