// Ties the lines of the input to the lines of the output.

import type { CheckLine } from "../engine/messages.ts";
import type { Editor } from "../text/editor.ts";
import type { ListingView } from "../text/listing-view.ts";
import type { Row, Rows } from "../text/rows.ts";
import type { Checks } from "./checks.ts";
import { emit, type Selection } from "./events.ts";
import type { Output } from "./output.ts";

const steps = (numbers: number[]) => [...new Set(numbers.filter(Boolean))].sort((a, b) => a - b);

/** The shown rows that a check matched. There are none if they are of another command or step than the test's. */
function matchedRows({ output }: CheckLine, rows: Rows): number[] {
  return output ? rows.with("line", output[0]).filter((row) => rows.at(row).startsWith(output[1])) : [];
}

export class Origins {
  /** The step that removed each source line. */
  removals = new Map<number, number>();
  /** What to select once the next listing is shown. */
  next: Selection | undefined;
  comparing = false;
  private isSelected = false;

  constructor(
    private readonly editor: Editor,
    private readonly output: Output,
    private readonly checks: Checks,
  ) {}

  clear(): void {
    this.next = undefined;
    if (!this.isSelected) return;
    this.isSelected = false;
    // An edit calls this, and the editor takes no change while it reports one.
    queueMicrotask(() => this.editor.markLines("origin", []));
    emit({ traced: null });
  }

  /** A selected input line is followed from view to view. A selected output line belongs to its listing. */
  restore(): void {
    const { next } = this;
    if (!next) this.clear();
    else if ("input" in next) this.fromInput(next.input);
    else {
      const rows = this.output.main.rows.with("line", next.output);
      const row = rows.findLast((row) => this.output.main.rows.row(row).kind !== "removed");
      if (row !== undefined) this.output.main.select(row);
    }
  }

  fromInput(line: number): void {
    const checks = this.checks.at(line);
    const check = checks.find((check) => matchedRows(check, this.output.main.rows).length) ?? checks[0];
    const found = this.output.views.map(({ rows }) =>
      check ? matchedRows(check, rows) : rows.with("sourceLine", line),
    );
    this.output.views.forEach((view, index) => {
      view.relate(found[index] ?? []);
    });
    const { main } = this.output;
    const indices = found[1] ?? [];
    if (indices[0] !== undefined) main.reveal(indices[0]);
    const rows = indices.map((index) => main.rows.row(index)).filter(({ kind }) => kind !== "removed");
    this.isSelected = true;
    this.next = { input: line };
    queueMicrotask(() => this.editor.markLines("origin", [[line, "origin"]]));
    emit({
      traced: {
        selection: this.next,
        sourceLine: line,
        shown: rows.length,
        madeBy: steps(rows.map((row) => row.madeBy)),
        changedBy: steps(rows.map((row) => row.changedBy)),
        removedBy: this.comparing ? 0 : (this.removals.get(line) ?? 0),
        isCompared: this.comparing,
        check,
      },
    });
  }

  fromOutput(view: ListingView, { kind, line, sourceLine, madeBy, changedBy, divergent }: Row): void {
    for (const other of this.output.views) if (other !== view) other.relate([]);
    if (kind === "fold" || kind === "filler") {
      this.clear();
      return;
    }
    this.isSelected = true;
    this.next = undefined;
    this.editor.markLines("origin", [[sourceLine, "origin"]]);
    if (sourceLine) this.editor.reveal(sourceLine);
    const origin = { sourceLine, madeBy: steps([madeBy]), changedBy: steps([changedBy]) };
    const isCompared = this.comparing && view === this.output.main && kind !== "removed";
    emit({ traced: { selection: { output: line }, ...origin, shown: 1, removedBy: 0, isCompared, divergent } });
  }
}
