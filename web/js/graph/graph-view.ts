// Shows a control-flow graph, with pan and zoom.

import type { Graph } from "../engine/messages.ts";
import type { Dialect } from "../text/syntax.ts";
import { draw, layoutProblem, standalone, svg } from "./drawing.ts";
import type { Layout, Point } from "./layout-worker.ts";

/** Past this, the layout takes minutes and the picture tells nothing. */
const MOST_BLOCKS = 1500;
/** A graph opens no smaller than this, so that it can be read. */
const LEGIBLE = 0.6;

export class GraphView {
  private readonly canvas = svg("svg", { tabindex: 0, role: "group" });
  private readonly message = Object.assign(document.createElement("p"), { className: "empty", role: "status" });
  private picture = svg("g", {});
  private layout: Layout = { width: 0, height: 0, boxes: [], edges: [] };
  private worker: Worker | undefined;
  private isLayingOut = false;
  private shown = "";
  private camera = { x: 0, y: 0, scale: 1 };
  private readonly pointers = new Map<number, Point>();
  private dragged = 0;

  constructor(
    private readonly host: HTMLElement,
    private readonly showLine: (line: number) => void,
  ) {
    host.append(this.canvas, this.message);
    const { canvas } = this;
    canvas.addEventListener("wheel", (event) => this.onWheel(event), { passive: false });
    canvas.addEventListener("keydown", (event) => this.onKey(event));
    canvas.addEventListener("click", (event) => this.dragged < 5 && this.open(event.target));
    canvas.addEventListener("focusin", (event) => this.bringIntoView(event.target as Element));
    canvas.addEventListener("pointerdown", (event) => {
      this.pointers.set(event.pointerId, this.at(event));
      this.dragged = 0;
    });
    addEventListener("pointermove", (event) => this.onMove(event));
    for (const name of ["pointerup", "pointercancel"] as const)
      addEventListener(name, (event) => this.pointers.delete(event.pointerId));
  }

  show(graph: Graph, dialect: Dialect, steps: string[]): void {
    const key = JSON.stringify(graph.blocks.length > MOST_BLOCKS ? graph.blocks.length : graph);
    if (key === this.shown) return;
    this.shown = key;
    this.canvas.ariaLabel = `Control-flow graph of ${graph.function}`;
    if (this.isLayingOut) this.stopWorker();
    if (graph.blocks.length > MOST_BLOCKS) {
      this.fail(`This function has ${graph.blocks.length} blocks, and graphs are drawn up to ${MOST_BLOCKS}.`);
      return;
    }
    this.message.textContent = graph.blocks.length > 100 ? `Laying out ${graph.blocks.length} blocks…` : "";
    this.worker ??= new Worker(new URL("layout-worker.js", import.meta.url), { type: "module" });
    this.worker.onerror = (event) => this.fail(`The graph could not be laid out: ${event.message}`);
    this.worker.onmessage = ({ data: layout }: MessageEvent<Layout>) => {
      const hasMoved = layout.width !== this.layout.width || layout.height !== this.layout.height;
      [this.isLayingOut, this.layout, this.message.textContent] = [false, layout, ""];
      this.picture = draw(graph, layout, dialect, steps);
      this.canvas.replaceChildren(this.picture);
      if (hasMoved) this.fit(LEGIBLE);
      else this.pan(0, 0);
    };
    this.isLayingOut = true;
    this.worker.postMessage(layoutProblem(graph, steps));
  }

  exported(): string {
    return standalone(this.picture, this.layout, getComputedStyle(this.host).backgroundColor);
  }

  /** A factor of 0 shows the whole graph. */
  zoom(factor: number, centre: Point = { x: this.host.clientWidth / 2, y: this.host.clientHeight / 2 }): void {
    if (!factor) {
      this.fit(0);
      return;
    }
    const { x, y, scale } = this.camera;
    const ratio = Math.max(0.02, Math.min(4, scale * factor)) / scale;
    this.camera.scale *= ratio;
    this.pan((centre.x - x) * (1 - ratio), (centre.y - y) * (1 - ratio));
  }

  private stopWorker(): void {
    this.worker?.terminate();
    [this.worker, this.isLayingOut] = [undefined, false];
  }

  private fail(message: string): void {
    this.stopWorker();
    this.canvas.replaceChildren();
    this.message.textContent = message;
  }

  private fit(smallest: number): void {
    const { clientWidth, clientHeight } = this.host;
    const { width, height, boxes } = this.layout;
    const scale = Math.max(smallest, Math.min(1.15, clientWidth / width, clientHeight / height));
    const centre = width * scale > clientWidth + 1 ? (boxes[0]?.x ?? 0) : width / 2;
    this.camera = { x: clientWidth / 2 - centre * scale, y: 0, scale };
    this.pan(0, 0);
  }

  private pan(right: number, down: number): void {
    const { camera } = this;
    camera.x += right;
    camera.y += down;
    this.picture.setAttribute("transform", `translate(${camera.x} ${camera.y}) scale(${camera.scale})`);
  }

  private at({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = this.host.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  private open(target: EventTarget | null): void {
    const line = (target as Element).closest(".block")?.getAttribute("data-line");
    if (line) this.showLine(Number(line));
  }

  private bringIntoView(block: Element): void {
    if (!block.matches(".block:focus-visible")) return;
    const [box, frame] = [block.getBoundingClientRect(), this.host.getBoundingClientRect()];
    const nudge = (before: number, after: number) => Math.max(0, before + 12) || Math.min(0, after - 12);
    this.pan(
      nudge(frame.left - box.left, frame.right - box.right),
      nudge(frame.top - box.top, frame.bottom - box.bottom),
    );
  }

  private onWheel(event: WheelEvent): void {
    event.preventDefault();
    // A pinch on a touchpad comes as a wheel with Ctrl.
    if (event.ctrlKey || event.metaKey)
      this.zoom(Math.exp(-Math.max(-30, Math.min(30, event.deltaY)) / 120), this.at(event));
    else this.pan(-event.deltaX, -event.deltaY);
  }

  private onMove(event: PointerEvent): void {
    const from = this.pointers.get(event.pointerId);
    if (!from) return;
    const to = this.at(event);
    const other = [...this.pointers.values()].find((pointer) => pointer !== from);
    const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
    this.pointers.set(event.pointerId, to);
    this.dragged += distance(from, to);
    if (other) this.zoom(distance(to, other) / distance(from, other), other);
    else this.pan(to.x - from.x, to.y - from.y);
  }

  private onKey(event: KeyboardEvent): void {
    const actions: Record<string, () => void> = {
      ArrowLeft: () => this.pan(60, 0),
      ArrowRight: () => this.pan(-60, 0),
      ArrowUp: () => this.pan(0, 60),
      ArrowDown: () => this.pan(0, -60),
      "+": () => this.zoom(1.25),
      "-": () => this.zoom(0.8),
      0: () => this.zoom(0),
      Enter: () => this.open(event.target),
      " ": () => this.open(event.target),
    };
    const action = actions[event.key];
    if (!action || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    action();
  }
}
