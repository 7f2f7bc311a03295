// A listing's lines, and how one is drawn.

import type { Listing } from "../engine/messages.ts";
import { atOnce, inBatches, type Work } from "./slices.ts";
import { type Lines, nameOf } from "./symbols.ts";
import { type Dialect, spaceTip, tokenize } from "./syntax.ts";

const KINDS = ["same", "added", "removed", "fold", "filler"] as const;

export interface Row {
  kind: (typeof KINDS)[number];
  /** Its line in the full printed text, from 1. */
  line: number;
  /** The source line that it came from, or 0. */
  sourceLine: number;
  /** Steps count from 1, and 0 is none. */
  madeBy: number;
  changedBy: number;
  divergent: string | undefined;
}

type Stretch = [from: number, to: number, className: string];

export interface Wrapping {
  /** The columns at which a line's later parts start. */
  breaks: number[];
  /** Spaces that take no room. */
  padding: [from: number, to: number];
}

export class Rows implements Lines {
  readonly count: number;
  /** The length of the longest line. */
  width = 0;
  highestLine = 0;
  private readonly starts: Uint32Array;
  private readonly divergent: Map<number, string>;

  private constructor(private readonly listing: Listing) {
    this.count = listing.rows.length / 4;
    this.starts = new Uint32Array(this.count + 1);
    this.divergent = new Map(listing.divergent);
  }

  static of(listing: Listing): Rows {
    return atOnce(Rows.indexing(listing));
  }

  static *indexing(listing: Listing): Work<Rows> {
    const rows = new Rows(listing);
    yield* inBatches(rows.count, (row) => {
      const start = rows.starts[row] ?? 0;
      const next = listing.text.indexOf("\n", start) + 1;
      rows.width = Math.max(rows.width, next - start);
      rows.highestLine = Math.max(rows.highestLine, listing.rows[row * 4 + 1] ?? 0);
      rows.starts[row + 1] = next;
    });
    return rows;
  }

  /** Lines of which nothing is known but their text. */
  static plain(given: string): Rows {
    const text = !given || given.endsWith("\n") ? given : `${given}\n`;
    const rows = new Uint32Array((text.split("\n").length - 1) * 4);
    for (let line = 1; line <= rows.length / 4; line++) rows[line * 4 - 3] = line;
    return Rows.of({ text, rows, words: new Uint32Array(), divergent: [] });
  }

  at(row: number): string {
    return this.text(row, row + 1).slice(0, -1);
  }

  length(row: number): number {
    return (this.starts[row + 1] ?? 1) - (this.starts[row] ?? 0) - 1;
  }

  /** The rows from `first` up to `end`, each with its newline. */
  text(first: number, end: number): string {
    return this.listing.text.slice(this.starts[first], this.starts[end]);
  }

  row(row: number): Row {
    const [kind = 0, line = 0, sourceLine = 0, steps = 0] = this.listing.rows.subarray(row * 4, row * 4 + 4);
    const [madeBy, changedBy] = [steps >>> 16, steps & 0xffff];
    return { kind: KINDS[kind] ?? "same", line, sourceLine, madeBy, changedBy, divergent: this.divergent.get(row) };
  }

  /** The rows that show this line of the full text, or that came from this line of the source. */
  with(field: "line" | "sourceLine", value: number): number[] {
    const found = [];
    for (let row = 0, at = field === "line" ? 1 : 2; row < this.count; row++, at += 4) {
      if (this.listing.rows[at] === value) found.push(row);
    }
    return found;
  }

  /** The next row after or before `row` that holds `text`, going round. */
  find(text: string, row: number, backwards: boolean): number | undefined {
    const all = this.listing.text;
    const start = this.starts[backwards ? Math.max(row, 0) : row + 1] ?? 0;
    let at = backwards ? (start > 0 ? all.lastIndexOf(text, start - 1) : -1) : all.indexOf(text, start);
    if (at < 0) at = backwards ? all.lastIndexOf(text) : all.indexOf(text);
    return at < 0 ? undefined : firstWhere(this.count, (row) => (this.starts[row + 1] ?? 0) > at);
  }

  private changedWords(row: number): Stretch[] {
    const { words } = this.listing;
    const found: Stretch[] = [];
    const first = firstWhere(words.length / 3, (index) => (words[index * 3] ?? 0) >= row);
    for (let at = first * 3; words[at] === row; at += 3) found.push([words[at + 1] ?? 0, words[at + 2] ?? 0, "word"]);
    return found;
  }

  /** All that decides how rows are drawn, so that those that an edit left alone need not be drawn again. */
  signature(first: number, end: number): string {
    const facts = [];
    for (let row = first; row < end; row++) facts.push(this.divergent.get(row), this.changedWords(row));
    return `${this.listing.rows.subarray(first * 4, end * 4)}|${facts}|${this.text(first, end)}`;
  }

  draw(index: number, dialect: Dialect, sought: string, { breaks, padding }: Wrapping): HTMLElement {
    const [text, row] = [this.at(index), this.row(index)];
    const element = document.createElement("span");
    element.className = `row ${row.kind}${row.madeBy || row.changedBy ? " touched" : ""}`;
    element.dataset.row = String(index);
    if (row.kind !== "fold" && row.line) element.dataset.line = String(row.line);
    if (row.divergent) {
      element.classList.add("divergent");
      element.dataset.tip = `Divergent. ${row.divergent}`;
    }
    const marks: Stretch[] = [[...padding, "squeezed"], ...this.changedWords(index), ...occurrences(text, sought)];
    const pieces = (from: number, to: number) => marked(text, from, to, marks, breaks);
    let at = 0;
    for (const token of row.kind === "fold" ? [] : tokenize(text, dialect.language)) {
      const span = document.createElement("span");
      const name = nameOf(text, token);
      const tip = token.kind === "space" && spaceTip(text.slice(token.from, token.to), dialect);
      span.className = `t-${token.kind}`;
      if (name) span.dataset.name = name;
      if (tip) span.dataset.tip = tip;
      span.append(...pieces(token.from, token.to));
      element.append(...pieces(at, token.from), span);
      at = token.to;
    }
    for (const piece of pieces(at, text.length)) element.append(piece);
    return element;
  }
}

export function firstWhere(length: number, holds: (index: number) => boolean): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (holds(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

function occurrences(text: string, sought: string): Stretch[] {
  const found: Stretch[] = [];
  for (let at = sought ? text.indexOf(sought) : -1; at >= 0 && found.length < 100;) {
    found.push([at, at + sought.length, "found"]);
    at = text.indexOf(sought, at + sought.length);
  }
  return found;
}

/** A piece of `text`, with a `<mark>` around what `marks` cover of it. */
function marked(text: string, from: number, to: number, marks: Stretch[], breaks: number[]): (string | Node)[] {
  const covering = marks.find(([start, end]) => start < to && end > from);
  if (!covering || from === to) return wrapped(text, from, to, breaks);
  const [start, end] = [Math.max(from, covering[0]), Math.min(to, covering[1])];
  const mark = Object.assign(document.createElement("mark"), { className: covering[2] });
  for (const piece of wrapped(text, start, end, breaks)) mark.append(piece);
  return [...marked(text, from, start, marks, breaks), mark, ...marked(text, end, to, marks, breaks)];
}

/** A break is drawn by a style, so that the text is copied whole. */
function wrapped(text: string, from: number, to: number, breaks: number[]): (string | Node)[] {
  const pieces: (string | Node)[] = [];
  let start = from;
  for (const at of breaks.filter((at) => at > from && at <= to)) {
    pieces.push(text.slice(start, at), Object.assign(document.createElement("span"), { className: "wrap" }));
    start = at;
  }
  return start < to ? [...pieces, text.slice(start, to)] : pieces;
}
