// Where a listing's rows lie. The type is monospaced and the lines are wrapped here, not by the browser, so every
// position is known without laying anything out.

import { firstWhere, type Rows, type Wrapping } from "./rows.ts";

const LINE_PX = 19;
/** Browsers lay out nothing taller than about 33 million pixels. */
const TALLEST_PX = 30_000_000;
/** The indentation of a wrapped line's later parts, as listing.css draws it. */
const HANGING = 6;
/** What LLVM prints between a label and its `; preds`. */
const PADDING = /^\S+: ( +);/d;

export class Geometry {
  readonly linePx: number;
  /** For each row, and for the end, how many drawn lines are above it. */
  private readonly above: Uint32Array;

  /** Lines wrap after `columns`. `beside` is the other side of a split diff, whose rows stay level with these. */
  constructor(
    rows: Rows,
    readonly columns: number,
    beside?: Rows,
  ) {
    const height = (side: Rows | undefined, row: number) =>
      side && side.length(row) > columns ? this.wrapping(side.at(row)).breaks.length + 1 : 1;
    this.above = new Uint32Array(rows.count + 1);
    let lines = 0;
    for (let row = 0; row < rows.count; row++) {
      lines += Math.max(height(rows, row), height(beside, row));
      this.above[row + 1] = lines;
    }
    this.linePx = Math.min(LINE_PX, Math.floor(TALLEST_PX / lines));
  }

  /** Wraps after a comma if one is near, or else after a space. The padding before a comment goes first. */
  wrapping(line: string): Wrapping {
    const [from = 0, to = 0] = (line.length > this.columns && PADDING.exec(line)?.indices?.[1]) || [];
    const text = line.slice(0, from) + line.slice(to);
    const breaks = [];
    for (let start = 0, room = this.columns; text.length - start > room; room = this.columns - HANGING) {
      const part = text.slice(start, start + room);
      const ends = [part.lastIndexOf(", ") + 2, part.lastIndexOf(" ") + 1];
      start += ends.find((end, rank) => end > room * (rank ? 0.3 : 0.6)) ?? room;
      breaks.push(start > from ? start + to - from : start);
    }
    return { breaks, padding: [from, to] };
  }

  top(row: number): number {
    return (this.above[row] ?? 0) * this.linePx;
  }

  rowAt(y: number): number {
    return firstWhere(this.above.length - 1, (row) => this.top(row + 1) > y);
  }
}

const widths = new Map<string, number>();

/** The width of one character in the font of `element`. */
export function characterWidth(element: Element): number {
  const { fontSize, fontFamily } = getComputedStyle(element);
  const font = `${fontSize} ${fontFamily}`;
  if (!widths.has(font)) {
    const context = document.createElement("canvas").getContext("2d");
    if (context) widths.set(font, Object.assign(context, { font }).measureText("0".repeat(100)).width / 100);
  }
  return widths.get(font) ?? 8;
}
