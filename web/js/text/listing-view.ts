// Shows a listing of any length, with a selected row, marked names and search.

import { characterWidth, Geometry } from "./geometry.ts";
import { type Row, Rows } from "./rows.ts";
import { type Chunk, Sheet } from "./sheet.ts";
import { atOnce, type Work } from "./slices.ts";
import { definitionOf, type ScopedName, scoped } from "./symbols.ts";
import type { Dialect } from "./syntax.ts";

/** What the margins and a scroll bar take of the width. */
const MARGINS_PX = 48;

export interface ListingEvents {
  select?(row: Row): void;
  unfold(line: number): void;
}

/** The width of the line numbers. */
function digits(rows: Rows, beside?: Rows): number {
  return Math.max(3, String(Math.max(rows.highestLine, beside?.highestLine ?? 0)).length);
}

export class ListingView {
  readonly element = Object.assign(document.createElement("div"), { className: "listing", tabIndex: 0 });
  rows = Rows.plain("");
  private dialect: Dialect = { language: "llvm" };
  private beside: Rows | undefined;
  private geometry = atOnce(Geometry.measuring(this.rows, Infinity));
  private prepared: Geometry | undefined;
  private wraps = true;
  private width = 0;
  private cursor = -1;
  private related = new Set<number>();
  private name: ScopedName | undefined;
  private sought = "";
  private readonly sheet = new Sheet(this.rows, this.geometry, {
    draw: (row) => this.rows.draw(row, this.dialect, this.sought, this.geometry.wrapping(this.rows.at(row))),
    drawn: (chunk) => this.mark(chunk),
  });

  constructor(private readonly events: ListingEvents) {
    this.element.role = "region";
    this.element.append(this.sheet.element);
    this.element.addEventListener("scroll", () => this.drawVisible(), { passive: true });
    this.element.addEventListener("click", (event) => this.onClick(event));
    this.element.addEventListener("keydown", (event) => this.onKey(event));
    new ResizeObserver(([entry]) => {
      this.width = entry?.borderBoxSize[0]?.inlineSize || this.width;
      // Not from inside the observer, since the height may change again.
      requestAnimationFrame(() => this.rewrap());
    }).observe(this.element);
  }

  /** Does ahead of `show` what takes it longest. It is of use unless the width changes in between. */
  *preparing(rows: Rows, beside?: Rows): Work<void> {
    if (!beside === !this.beside)
      this.prepared = yield* Geometry.measuring(rows, this.columnsFor(rows, beside), beside);
  }

  /** `beside` is the other side of a split diff. */
  show(rows: Rows, dialect: Dialect, beside?: Rows): void {
    const isSameDialect = JSON.stringify(dialect) === JSON.stringify(this.dialect);
    if (!beside !== !this.beside || !this.width) this.width = this.element.getBoundingClientRect().width;
    [this.rows, this.dialect, this.beside] = [rows, dialect, beside];
    [this.cursor, this.related, this.name] = [-1, new Set(), undefined];
    this.layOut(isSameDialect);
  }

  wrap(wraps: boolean): void {
    this.wraps = wraps;
    this.rewrap();
  }

  private columnsFor(rows: Rows, beside?: Rows): number {
    if (!this.wraps || !this.width) return Infinity;
    return Math.max(20, Math.floor((this.width - MARGINS_PX) / characterWidth(this.element)) - digits(rows, beside));
  }

  private rewrap(): void {
    if (this.columnsFor(this.rows, this.beside) !== this.geometry.columns) {
      const top = this.geometry.rowAt(this.element.scrollTop);
      this.layOut(false);
      this.element.scrollTop = this.geometry.top(top);
    }
    this.drawVisible();
  }

  private layOut(reuses: boolean): void {
    const { rows, beside, sheet, prepared } = this;
    const columns = this.columnsFor(rows, beside);
    // Read before the document changes, so that no layout is forced.
    const { scrollTop, clientHeight } = this.element;
    const isPrepared = prepared?.rows === rows && prepared.columns === columns;
    this.geometry = isPrepared ? prepared : atOnce(Geometry.measuring(rows, columns, beside));
    this.prepared = undefined;
    sheet.show(rows, this.geometry, reuses);
    sheet.element.style.setProperty("--line", `${this.geometry.linePx}px`);
    sheet.element.style.setProperty("--columns", String(Math.min(rows.width, columns, 100_000)));
    sheet.element.style.setProperty("--digits", String(digits(rows, beside)));
    this.refreshMarks();
    this.drawVisible(Math.min(scrollTop, this.geometry.top(rows.count) - clientHeight), clientHeight);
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
    if (isNew) this.sheet.undrawAll();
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
    const nearest = Math.min(top, Math.max(scrollTop, top + this.geometry.height(row) + margin - clientHeight));
    this.element.scrollTop = isNear ? nearest : top - clientHeight / 3;
    this.drawVisible();
  }

  private drawVisible(top = this.element.scrollTop, height = this.element.clientHeight): void {
    this.sheet.drawRows(this.geometry.rowAt(top - 100), this.geometry.rowAt(top + height + 100) + 1);
  }

  private refreshMarks(): void {
    for (const marked of this.element.querySelectorAll(".cursor, .related, .use")) {
      marked.classList.remove("cursor", "related", "use");
    }
    for (const chunk of this.sheet.drawn) this.mark(chunk);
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
    const spans = [...this.element.querySelectorAll<HTMLElement>(".cursor [data-name]")];
    const names = [...new Set(spans.map((span) => span.dataset.name))];
    const name = names.at((names.indexOf(this.name?.name) + step) % names.length);
    this.name = name ? scoped(name, this.cursor, this.rows) : undefined;
    this.refreshMarks();
    this.element.querySelector(".cursor .use")?.scrollIntoView({ block: "nearest", inline: "nearest" });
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
      "Mod-a": () => {
        this.sheet.fillAll();
        document.getSelection()?.selectAllChildren(this.sheet.element);
      },
    };
    const action = actions[`${event.ctrlKey || event.metaKey ? "Mod-" : ""}${event.key}`];
    if (!action || event.altKey || event.shiftKey) return;
    event.preventDefault();
    action();
  }
}
