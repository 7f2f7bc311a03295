// Puts a listing's rows in the document. All of the text gets there, for the browser's search, selection and printing,
// but what is far from the window comes in idle moments, and in a long listing stays plain.

import type { Geometry } from "./geometry.ts";
import type { Rows } from "./rows.ts";

/** Up to this many rows are all laid out, and coloured when there is time. */
const SHORT = 3000;
const CHUNK_ROWS = 25;
/** A long listing's chunks are cut by height, since a row may be a table of constants that fills the window. */
const CHUNK_PX = 1200;
/** The browser passes over a whole section that is out of view. */
const SECTION_ROWS = 4000;

interface Stretch {
  element: HTMLElement;
  first: number;
  end: number;
}

export interface Chunk extends Stretch {
  signature?: string;
}

interface Section extends Stretch {
  chunks?: Chunk[];
}

export interface Painter {
  draw(row: number): HTMLElement;
  /** Told when a chunk's rows have become elements. */
  drawn(chunk: Chunk): void;
}

function ranges(first: number, end: number, size: number): [number, number][] {
  const count = Math.ceil((end - first) / size);
  return Array.from({ length: count }, (_, index) => [first + index * size, Math.min(end, first + (index + 1) * size)]);
}

export class Sheet {
  readonly element = Object.assign(document.createElement("div"), { className: "sheet" });
  readonly drawn = new Set<Chunk>();
  private sections: Section[] = [];
  private idle: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private rows: Rows,
    private geometry: Geometry,
    private readonly painter: Painter,
  ) {}

  private get isShort(): boolean {
    return this.rows.count <= SHORT;
  }

  /** With `reuses`, the chunks of a short listing that would be drawn the same stay as they are. */
  show(rows: Rows, geometry: Geometry, reuses: boolean): void {
    const old = (reuses && this.isShort && this.sections[0]?.chunks) || [];
    [this.rows, this.geometry] = [rows, geometry];
    this.element.classList.toggle("long", !this.isShort);
    if (this.isShort) {
      const chunks = ranges(0, rows.count, CHUNK_ROWS).map(([first, end], index) => {
        const signature = `${geometry.signature(first, end)} ${rows.signature(first, end)}`;
        return old[index]?.signature === signature ? old[index] : { ...this.chunk(first, end), signature };
      });
      this.sections = [{ element: this.element, first: 0, end: rows.count, chunks }];
      this.place(chunks);
    } else {
      this.sections = ranges(0, rows.count, SECTION_ROWS).map(([first, end]) => this.stretch("section", first, end));
      this.place(this.sections);
    }
    for (const chunk of this.drawn) if (!this.element.contains(chunk.element)) this.drawn.delete(chunk);
    this.later(this.isShort ? 400 : 50);
  }

  /** Colours the rows from `first` up to `end`. */
  drawRows(first: number, end: number): void {
    const overlaps = (stretch: Stretch) => stretch.end > first && stretch.first < end;
    for (const section of this.sections.filter(overlaps)) {
      for (const chunk of this.filled(section).filter(overlaps)) this.draw(chunk);
    }
    if (this.isShort || !document.getSelection()?.isCollapsed) return;
    for (const chunk of this.drawn) if (chunk.end < first - 500 || chunk.first > end + 500) this.undraw(chunk);
  }

  /** Makes all rows plain, so that they are drawn afresh. */
  undrawAll(): void {
    for (const chunk of this.drawn) this.undraw(chunk);
    this.later(400);
  }

  fillAll(): void {
    for (const section of this.sections) this.filled(section);
  }

  private later(delay: number): void {
    clearTimeout(this.idle);
    this.idle = setTimeout(() => {
      const section = this.sections.find(({ chunks }) => !chunks);
      const chunk = this.isShort ? this.sections[0]?.chunks?.find((chunk) => !this.drawn.has(chunk)) : undefined;
      if (section) this.filled(section);
      if (chunk) this.draw(chunk);
      if (section || chunk) this.later(5);
    }, delay);
  }

  private stretch(className: string, first: number, end: number): Stretch {
    const element = Object.assign(document.createElement("div"), { className });
    element.style.height = `${this.geometry.height(first, end)}px`;
    return { element, first, end };
  }

  private chunk(first: number, end: number): Chunk {
    const chunk = this.stretch("chunk", first, end);
    this.undraw(chunk);
    return chunk;
  }

  private filled(section: Section): Chunk[] {
    if (!section.chunks) {
      section.chunks = [];
      for (let first = section.first, end = first; first < section.end; first = end) {
        end = Math.min(section.end, this.geometry.rowAt(this.geometry.top(first) + CHUNK_PX) + 1);
        section.chunks.push(this.chunk(first, end));
      }
      section.element.append(...section.chunks.map(({ element }) => element));
    }
    return section.chunks;
  }

  /** Leaves alone the elements that are already in place: moving one would lay it out again. */
  private place(stretches: Stretch[]): void {
    const old = [...this.element.children];
    for (const [index, element] of old.entries()) {
      const replacement = stretches[index]?.element;
      if (!replacement) element.remove();
      else if (replacement !== element) element.replaceWith(replacement);
    }
    this.element.append(...stretches.slice(old.length).map(({ element }) => element));
  }

  private draw(chunk: Chunk): void {
    if (this.drawn.has(chunk)) return;
    const nodes = [];
    for (let row = chunk.first; row < chunk.end; row++) {
      const [element, height] = [this.painter.draw(row), this.geometry.height(row)];
      if (height > this.geometry.linePx) element.style.height = `${height}px`;
      nodes.push(element, "\n");
    }
    chunk.element.replaceChildren(...nodes);
    chunk.element.classList.remove("plain");
    this.drawn.add(chunk);
    this.painter.drawn(chunk);
  }

  private undraw(chunk: Chunk): void {
    chunk.element.textContent = this.rows.text(chunk.first, chunk.end);
    chunk.element.classList.add("plain");
    this.drawn.delete(chunk);
  }
}
