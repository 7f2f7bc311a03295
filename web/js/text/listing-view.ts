// Shows a listing of any length. All of its text is in the document, for the browser's search, selection and
// printing, and only the chunks near the window are coloured.

import { characterWidth, Geometry } from "./geometry.ts";
import { type Row, Rows } from "./rows.ts";
import { definitionOf, type ScopedName, scoped } from "./symbols.ts";
import type { Dialect } from "./syntax.ts";

/** Up to this many rows are all laid out, and coloured when there is time. */
const SHORT = 3000;
/** What the margins and a scroll bar take of the width. */
const MARGINS_PX = 48;

interface Chunk {
  element: HTMLElement;
  first: number;
  end: number;
  signature?: string;
}

export interface ListingEvents {
  select?(row: Row): void;
  unfold(line: number): void;
}

export class ListingView {
  readonly element = Object.assign(document.createElement("div"), { className: "listing", tabIndex: 0 });
  rows = Rows.plain("");
  private readonly sheet = Object.assign(document.createElement("div"), { className: "sheet" });
  private chunks: Chunk[] = [];
  private readonly drawn = new Set<Chunk>();
  private dialect: Dialect = { language: "llvm" };
  private beside: Rows | undefined;
  private geometry = new Geometry(this.rows, Infinity);
  private wraps = true;
  private width = 0;
  private cursor = -1;
  private related = new Set<number>();
  private name: ScopedName | undefined;
  private sought = "";
  private idle: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly events: ListingEvents) {
    this.element.role = "region";
    this.element.append(this.sheet);
    this.element.addEventListener("scroll", () => this.drawVisible(), { passive: true });
    this.element.addEventListener("click", (event) => this.onClick(event));
    this.element.addEventListener("keydown", (event) => this.onKey(event));
    new ResizeObserver(([entry]) => {
      this.width = entry?.borderBoxSize[0]?.inlineSize || this.width;
      // Not from inside the observer, since the height may change again.
      requestAnimationFrame(() => this.rewrap());
    }).observe(this.element);
  }

  /** `beside` is the other side of a split diff. */
  show(rows: Rows, dialect: Dialect, beside?: Rows): void {
    if (JSON.stringify(dialect) !== JSON.stringify(this.dialect)) this.chunks = [];
    if (!beside !== !this.beside || !this.width) this.width = this.element.getBoundingClientRect().width;
    [this.rows, this.dialect, this.beside] = [rows, dialect, beside];
    [this.cursor, this.related, this.name] = [-1, new Set(), undefined];
    this.layOut();
  }

  wrap(wraps: boolean): void {
    this.wraps = wraps;
    this.rewrap();
  }

  private get digits(): number {
    return Math.max(3, String(Math.max(this.rows.highestLine, this.beside?.highestLine ?? 0)).length);
  }

  private get columns(): number {
    if (!this.wraps || !this.width) return Infinity;
    return Math.max(20, Math.floor((this.width - MARGINS_PX) / characterWidth(this.element)) - this.digits);
  }

  private rewrap(): void {
    if (this.columns !== this.geometry.columns) {
      const top = this.geometry.rowAt(this.element.scrollTop);
      this.layOut();
      this.element.scrollTop = this.geometry.top(top);
    }
    this.drawVisible();
  }

  private layOut(): void {
    const { rows, chunks: reusable } = this;
    const isShort = rows.count <= SHORT;
    const size = isShort ? 25 : Math.max(100, Math.ceil(rows.count / 2500));
    const geometry = new Geometry(rows, this.columns, this.beside);
    this.geometry = geometry;
    const shape = (first: number, end: number) =>
      Array.from({ length: end - first }, (_, row) => this.height(first + row));
    this.chunks = Array.from({ length: Math.ceil(rows.count / size) }, (_, index) => {
      const [first, end] = [index * size, Math.min(rows.count, (index + 1) * size)];
      const signature = isShort ? `${geometry.columns} ${shape(first, end)} ${rows.signature(first, end)}` : undefined;
      const old = reusable[index];
      return signature && old?.signature === signature ? old : this.plainChunk(first, end, signature);
    });
    const kept = new Set(this.chunks);
    for (const chunk of this.drawn) if (!kept.has(chunk)) this.drawn.delete(chunk);
    this.place();
    this.sheet.classList.toggle("long", !isShort);
    this.sheet.style.setProperty("--line", `${geometry.linePx}px`);
    this.sheet.style.setProperty("--columns", String(Math.min(rows.width, geometry.columns, 100_000)));
    this.sheet.style.setProperty("--digits", String(this.digits));
    this.refreshMarks();
    this.drawVisible();
    clearTimeout(this.idle);
    if (isShort) this.idle = setTimeout(() => this.drawRest(), 400);
  }

  /** Marks rows that go with something selected elsewhere. */
  relate(rows: number[]): void {
    [this.cursor, this.related] = [-1, new Set(rows)];
    this.refreshMarks();
  }

  select(row: number, scrolls = true): void {
    [this.cursor, this.related] = [row, new Set()];
    if (scrolls) this.reveal(row);
    this.refreshMarks();
    this.events.select?.(this.rows.row(row));
  }

  /** Marks `text` everywhere and selects its next row. Says whether there is one. */
  find(text: string, backwards: boolean): boolean {
    const isNew = text !== this.sought;
    this.sought = text;
    if (isNew) for (const chunk of [...this.drawn]) this.undraw(chunk);
    const row = text ? this.rows.find(text, isNew ? -1 : this.cursor, backwards) : undefined;
    if (row !== undefined) this.select(row);
    this.drawVisible();
    this.element.querySelector(".cursor .found")?.scrollIntoView({ block: "nearest", inline: "nearest" });
    return row !== undefined;
  }

  reveal(row: number): void {
    const { scrollTop, clientHeight } = this.element;
    const [top, margin] = [this.geometry.top(row), this.geometry.linePx];
    const isNear = top > scrollTop - 4 * margin && top < scrollTop + clientHeight + margin;
    const nearest = Math.min(top, Math.max(scrollTop, top + this.height(row) + margin - clientHeight));
    this.element.scrollTop = isNear ? nearest : top - clientHeight / 3;
    this.drawVisible();
  }

  private height(first: number, end = first + 1): number {
    return this.geometry.top(end) - this.geometry.top(first);
  }

  private plainChunk(first: number, end: number, signature: string | undefined): Chunk {
    const element = Object.assign(document.createElement("div"), { className: "chunk plain" });
    element.style.height = `${this.height(first, end)}px`;
    element.textContent = this.rows.text(first, end);
    return { element, first, end, signature };
  }

  /** Puts the chunks in the document without moving those that are there, which would lay them out again. */
  private place(): void {
    const old = [...this.sheet.children];
    const isKept = (element: Element, index: number) => this.chunks[index]?.element === element;
    if (!old.some(isKept)) {
      this.sheet.replaceChildren(...this.chunks.map((chunk) => chunk.element));
      return;
    }
    old.forEach((element, index) => {
      const replacement = this.chunks[index]?.element;
      if (!replacement) element.remove();
      else if (replacement !== element) element.replaceWith(replacement);
    });
    this.sheet.append(...this.chunks.slice(old.length).map((chunk) => chunk.element));
  }

  private drawVisible(): void {
    const { scrollTop, clientHeight } = this.element;
    const [first, end] = [
      this.geometry.rowAt(scrollTop - 100),
      this.geometry.rowAt(scrollTop + clientHeight + 100) + 1,
    ];
    for (const chunk of this.chunks) if (chunk.end > first && chunk.first < end) this.draw(chunk);
    if (this.rows.count <= SHORT || !document.getSelection()?.isCollapsed) return;
    for (const chunk of this.drawn) if (chunk.end < first - 500 || chunk.first > end + 500) this.undraw(chunk);
  }

  private drawRest(): void {
    const next = this.chunks.find((chunk) => !this.drawn.has(chunk));
    if (!next) return;
    this.draw(next);
    this.idle = setTimeout(() => this.drawRest(), 10);
  }

  private draw(chunk: Chunk): void {
    if (this.drawn.has(chunk)) return;
    const nodes = [];
    for (let row = chunk.first; row < chunk.end; row++) {
      const element = this.rows.draw(row, this.dialect, this.sought, this.geometry.wrapping(this.rows.at(row)));
      if (this.height(row) > this.geometry.linePx) element.style.height = `${this.height(row)}px`;
      nodes.push(element, "\n");
    }
    chunk.element.replaceChildren(...nodes);
    chunk.element.classList.remove("plain");
    this.drawn.add(chunk);
    this.mark(chunk);
  }

  private undraw(chunk: Chunk): void {
    chunk.element.textContent = this.rows.text(chunk.first, chunk.end);
    chunk.element.classList.add("plain");
    this.drawn.delete(chunk);
  }

  private refreshMarks(): void {
    for (const marked of this.sheet.querySelectorAll(".cursor, .related, .use")) {
      marked.classList.remove("cursor", "related", "use");
    }
    for (const chunk of this.drawn) this.mark(chunk);
  }

  private mark({ element, first, end }: Chunk): void {
    const { name } = this;
    for (let row = first; row < end; row++) {
      const classes = () => element.children[row - first]?.classList;
      if (row === this.cursor) classes()?.add("cursor");
      if (this.related.has(row)) classes()?.add("related");
      if (!name || row < name.first || row > name.last) continue;
      for (const use of element.children[row - first]?.querySelectorAll<HTMLElement>("[data-name]") ?? []) {
        use.classList.toggle("use", use.dataset.name === name.name);
      }
    }
  }

  private onClick(event: MouseEvent): void {
    const target = event.target as HTMLElement;
    const row = Number(target.closest<HTMLElement>(".row")?.dataset.row ?? -1);
    if (row < 0) return;
    const name = target.closest<HTMLElement>("[data-name]")?.dataset.name;
    this.name = name ? scoped(name, row, this.rows) : undefined;
    this.select(row, false);
    if (event.ctrlKey || event.metaKey || this.rows.row(row).kind === "fold") this.activate();
  }

  /** Opens the selected fold, or goes to the definition of the marked name. */
  private activate(): void {
    const { kind, line } = this.rows.row(this.cursor);
    const definition = this.name && definitionOf(this.name.name, this.cursor, this.rows, this.dialect.language);
    if (kind === "fold") this.events.unfold(line);
    else if (definition) this.select(definition.row);
  }

  /** Marks the next or previous name of the selected row. */
  private moveAlongRow(step: number): void {
    const spans = [...this.sheet.querySelectorAll<HTMLElement>(".cursor [data-name]")];
    const names = [...new Set(spans.map((span) => span.dataset.name))];
    const name = names.at((names.indexOf(this.name?.name) + step) % names.length);
    this.name = name ? scoped(name, this.cursor, this.rows) : undefined;
    this.refreshMarks();
    this.sheet.querySelector(".cursor .use")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  private onKey(event: KeyboardEvent): void {
    const from = this.cursor < 0 ? this.geometry.rowAt(this.element.scrollTop) - 1 : this.cursor;
    const moveTo = (row: number) => this.rows.count && this.select(Math.max(0, Math.min(this.rows.count - 1, row)));
    const actions: Record<string, () => unknown> = {
      ArrowDown: () => moveTo(from + 1),
      ArrowUp: () => moveTo(from - 1),
      Home: () => moveTo(0),
      End: () => moveTo(this.rows.count),
      ArrowRight: () => this.moveAlongRow(1),
      ArrowLeft: () => this.moveAlongRow(-1),
      Enter: () => this.activate(),
      F12: () => this.activate(),
      "Mod-a": () => document.getSelection()?.selectAllChildren(this.sheet),
    };
    const action = actions[`${event.ctrlKey || event.metaKey ? "Mod-" : ""}${event.key}`];
    if (!action || event.altKey || event.shiftKey) return;
    event.preventDefault();
    action();
  }
}
