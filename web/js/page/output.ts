// The output area: one listing, two side by side, or a graph.

import type { Graph, Listing, Query } from "../engine/messages.ts";
import type { GraphView } from "../graph/graph-view.ts";
import { type ListingEvents, ListingView } from "../text/listing-view.ts";
import { Rows } from "../text/rows.ts";
import { inSlices } from "../text/slices.ts";
import type { Dialect } from "../text/syntax.ts";
import { emit, problem } from "./events.ts";

export class Output {
  readonly element = Object.assign(document.createElement("div"), { className: "panes" });
  /** The earlier text of a split diff. */
  readonly before: ListingView;
  readonly main: ListingView;
  private graph: Promise<GraphView> | undefined;
  private graphElement = Object.assign(document.createElement("div"), { className: "graph", hidden: true });
  private place = "";

  constructor(events: (view: () => ListingView) => ListingEvents) {
    this.before = new ListingView(events(() => this.before));
    this.main = new ListingView(events(() => this.main));
    this.before.element.ariaLabel = "Left side";
    this.main.element.ariaLabel = "Output text";
    this.before.element.hidden = true;
    this.element.append(this.before.element, this.main.element, this.graphElement);
    scrollTogether(this.before.element, this.main.element);
  }

  get views(): ListingView[] {
    return [this.before, this.main];
  }

  /** The next thing shown is of another document. */
  forgetPlace(): void {
    this.place = "";
  }

  /** Indexes and wraps the listings for `show`, leaving the page's thread free in between. */
  async prepare(listings: Listing[]): Promise<Rows[]> {
    const sides = [];
    for (const listing of listings) sides.push(await inSlices(Rows.indexing(listing)));
    const [first, second] = sides;
    if (first && second) await inSlices(this.before.preparing(first, second));
    if (first) await inSlices(this.main.preparing(second ?? first, second && first));
    return sides;
  }

  show(
    [first, second]: Rows[],
    graph: Graph | null,
    { view }: Query,
    dialects: [Dialect, Dialect],
    steps: string[],
  ): void {
    this.before.element.hidden = !second;
    this.main.element.hidden = Boolean(graph);
    this.graphElement.hidden = !graph;
    // Walking the steps of a text keeps the place in it. Each step's diff starts at its top.
    const place = JSON.stringify([view.mode, view.function, view.mode && view.mode !== "text" && view.step]);
    if (place !== this.place) for (const { element } of this.views) element.scrollTo(0, 0);
    this.place = place;
    this.before.show(second && first ? first : Rows.plain(""), dialects[0], second);
    this.main.show(second ?? first ?? Rows.plain(""), dialects[1], second && first);
    if (graph)
      this.graphView()
        .then((drawn) => drawn.show(graph, dialects[0], steps))
        .catch(problem("draw the graph"));
  }

  graphView(): Promise<GraphView> {
    this.graph ??= import("../graph/graph-view.ts").then(
      ({ GraphView }) => new GraphView(this.graphElement, (line) => emit({ showLine: line })),
    );
    return this.graph;
  }
}

function scrollTogether(...pair: [HTMLElement, HTMLElement]): void {
  let echo: HTMLElement | undefined;
  for (const [leader, follower] of [pair, [pair[1], pair[0]]] as const) {
    leader.addEventListener("scroll", () => {
      const isEcho = echo === leader;
      echo = undefined;
      if (isEcho || follower.hidden || follower.scrollTop === leader.scrollTop) return;
      echo = follower;
      follower.scrollTop = leader.scrollTop;
    });
  }
}

/** A listing as plain text, with `+` and `-` before its lines if it is a diff. */
export function plainText(listing: Listing, isDiff: boolean): string {
  if (!isDiff) return listing.text;
  const rows = Rows.of(listing);
  const signs = { same: " ", added: "+", removed: "-", fold: "@@ ", filler: "" };
  return Array.from({ length: rows.count }, (_, row) => `${signs[rows.row(row).kind]}${rows.at(row)}\n`).join("");
}
