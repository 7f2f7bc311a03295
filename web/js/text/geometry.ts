// Where a listing's rows lie. The type is monospaced and the lines are wrapped here, not by the browser, so every
// position is known without laying anything out.

import { firstWhere, type Rows, type Wrapping } from "./rows.ts";
import { inBatches, type Work } from "./slices.ts";

const LINE_PX = 19;
/** Browsers lay out nothing taller than about 33 million pixels. */
const TALLEST_PX = 30_000_000;
/** The indentation of a wrapped line's later parts, as listing.css draws it. */
const HANGING = 6;
/** What LLVM prints between a label and its `; preds`. */
const PADDING = /^\S+: ( +);/d;

export class Geometry {
  linePx = LINE_PX;
  /** For each row, and for the end, how many drawn lines are above it. */
  private readonly above: Uint32Array;

  private constructor(
    readonly rows: Rows,
    readonly columns: number,
  ) {
    this.above = new Uint32Array(rows.count + 1);
  }

  /** Lines wrap after `columns`. `beside` is the other side of a split diff, whose rows stay level with these. */
  static *measuring(rows: Rows, columns: number, beside?: Rows): Work<Geometry> {
    const geometry = new Geometry(rows, columns);
    const height = (side: Rows | undefined, row: number) =>
      side && side.length(row) > columns ? geometry.wrapping(side.at(row)).breaks.length + 1 : 1;
    let lines = 0;
    yield* inBatches(rows.count, (row) => {
      lines += Math.max(height(rows, row), height(beside, row));
      geometry.above[row + 1] = lines;
    });
    geometry.linePx = Math.min(LINE_PX, Math.floor(TALLEST_PX / lines));
    return geometry;
  }

  /** Wraps after a comma if one is near, or else after a space. The padding before a comment goes first. */
  wrapping(line: string): Wrapping {
    const hasPadding = line.length > this.columns && line[0] !== " ";
    const [from = 0, to = 0] = (hasPadding && PADDING.exec(line)?.indices?.[1]) || [];
    const text = to ? line.slice(0, from) + line.slice(to) : line;
    const breaks = [];
    for (let start = 0, room = this.columns; text.length - start > room; room = this.columns - HANGING) {
      start = partEnd(text, start, room);
      breaks.push(start > from ? start + to - from : start);
    }
    return { breaks, padding: [from, to] };
  }

  top(row: number): number {
    return (this.above[row] ?? 0) * this.linePx;
  }

  height(first: number, end = first + 1): number {
    return this.top(end) - this.top(first);
  }

  /** All that decides how these rows wrap. */
  signature(first: number, end: number): string {
    return `${this.columns} ${this.above.slice(first, end + 1).map((lines) => lines - (this.above[first] ?? 0))}`;
  }

  rowAt(y: number): number {
    return firstWhere(this.above.length - 1, (row) => this.top(row + 1) > y);
  }
}

/** Where the part of `text` ends that starts at `start` and has `room`. It runs on every long line of a listing. */
function partEnd(text: string, start: number, room: number): number {
  const [SPACE, COMMA] = [32, 44];
  let afterSpace = 0;
  for (let end = start + room; end > start + room * (afterSpace ? 0.6 : 0.3); end--) {
    if (text.charCodeAt(end - 1) !== SPACE) continue;
    if (text.charCodeAt(end - 2) === COMMA) return end;
    afterSpace ||= end;
  }
  return afterSpace || start + room;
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
