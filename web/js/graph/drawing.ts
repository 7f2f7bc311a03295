// Draws a laid-out control-flow graph as SVG.

import type { Graph } from "../engine/messages.ts";
import { type Dialect, tokenize } from "../text/syntax.ts";
import type { Layout, Point, Problem, Size } from "./layout-worker.ts";

type Block = Graph["blocks"][number];

/** In pixels, for the 11-pixel monospace type of graph.css. */
const [COLUMN, LINE, HEADER, PADDING] = [6.65, 15, 22, 8];

export function svg(tag: string, attributes: Record<string, unknown>, ...children: (Node | string)[]): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) if (value != null) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

function badge(block: Block, steps: string[]): string {
  return block.made_by ? `new: ${steps[block.made_by - 1]}` : "";
}

function boxSize(block: Block, steps: string[]): Size {
  const columns = Math.max(
    block.name.length + badge(block, steps).length + 3,
    ...block.lines.map(({ text }) => text.length),
  );
  return { width: Math.ceil(columns * COLUMN) + 2 * PADDING, height: HEADER + block.lines.length * LINE + PADDING };
}

export function layoutProblem({ blocks, edges }: Graph, steps: string[]): Problem {
  const labelSize = (label: string) => ({ width: label.length * COLUMN, height: label ? LINE : 0 });
  return {
    boxes: blocks.map((block) => boxSize(block, steps)),
    edges: edges.map(({ from, to, label }) => ({ from, to, label: labelSize(label) })),
  };
}

function coloured(text: string, dialect: Dialect): (Node | string)[] {
  // The space keeps an instruction from being read as a label.
  const tokens = tokenize(` ${text}`, dialect.language);
  const pieces = tokens.flatMap(({ from, to, kind }, index) => [
    text.slice((tokens[index - 1]?.to ?? 1) - 1, from - 1),
    svg("tspan", { class: `t-${kind}` }, text.slice(from - 1, to - 1)),
  ]);
  return [...pieces, text.slice((tokens.at(-1)?.to ?? 1) - 1)];
}

function drawBlock(block: Block, centre: Point, dialect: Dialect, steps: string[]): SVGElement {
  const { width, height } = boxSize(block, steps);
  const lines = block.lines.flatMap(({ text, divergent }, index) => {
    const top = HEADER + 3 + index * LINE;
    const tip = divergent && `Divergent. ${divergent}`;
    const line = svg("text", { x: PADDING, y: top + 11, "data-tip": tip }, ...coloured(text, dialect));
    return tip
      ? [svg("rect", { class: "divergent", x: 1, y: top, width: width - 2, height: LINE, "data-tip": tip }), line]
      : [line];
  });
  return svg(
    "g",
    {
      class: block.made_by ? "block new" : "block",
      transform: `translate(${centre.x - width / 2} ${centre.y - height / 2})`,
      tabindex: 0,
      role: "button",
      "data-line": block.line,
      "data-block": block.name,
    },
    svg("rect", { class: "box", width, height, rx: 5 }),
    svg("path", {
      class: "head",
      d: `M.5 ${HEADER}V5a4.5 4.5 0 0 1 4.5-4.5H${width - 5}a4.5 4.5 0 0 1 4.5 4.5V${HEADER}z`,
    }),
    svg("text", { class: "name", x: PADDING, y: 15 }, block.name),
    svg("text", { class: "badge", x: width - PADDING, y: 15 }, badge(block, steps)),
    ...lines,
  );
}

/** A line that rounds each corner of `points`. */
function curve(points: Point[]): string {
  const bend = ({ x, y }: Point, index: number) => {
    const next = points[index + 1];
    if (index === 0 || !next) return `${index ? "L" : "M"}${x} ${y}`;
    const previous = points[index - 1] as Point;
    return `L${(previous.x + x) / 2} ${(previous.y + y) / 2}Q${x} ${y} ${(next.x + x) / 2} ${(next.y + y) / 2}`;
  };
  return points.map(bend).join("");
}

function drawEdge({ label, divergent }: Graph["edges"][number], { points, label: place }: Layout["edges"][number]) {
  const [before, tip] = points.slice(-2) as [Point, Point];
  const angle = (Math.atan2(tip.y - before.y, tip.x - before.x) * 180) / Math.PI;
  return svg(
    "g",
    { class: divergent ? "edge divergent" : "edge" },
    svg("path", { class: "wire", d: curve(points) }),
    svg("path", { class: "arrow", d: "M0 0l-8-3.5v7z", transform: `translate(${tip.x} ${tip.y}) rotate(${angle})` }),
    svg("text", { x: place.x, y: place.y + 4 }, label),
  );
}

export function draw(graph: Graph, layout: Layout, dialect: Dialect, steps: string[]): SVGElement {
  const picture = svg("g", {});
  for (const [index, edge] of layout.edges.entries())
    picture.append(drawEdge(graph.edges[index] as Graph["edges"][number], edge));
  for (const [index, centre] of layout.boxes.entries())
    picture.append(drawBlock(graph.blocks[index] as Block, centre, dialect, steps));
  return picture;
}

/** A copy of `picture` as a file of its own, with the colours that the page's styles now give it. */
export function standalone(picture: SVGElement, { width, height }: Size, background: string): string {
  const PAINT = ["fill", "stroke", "stroke-width", "stroke-dasharray", "paint-order", "font-weight", "text-anchor"];
  const copy = picture.cloneNode(true) as SVGElement;
  const copies = copy.querySelectorAll("*");
  for (const [index, original] of picture.querySelectorAll("*").entries()) {
    const style = getComputedStyle(original);
    for (const name of PAINT) copies[index]?.setAttribute(name, style.getPropertyValue(name));
    for (const name of ["class", "tabindex", "role", "data-tip", "data-line"]) copies[index]?.removeAttribute(name);
  }
  copy.removeAttribute("transform");
  const font = { "font-family": getComputedStyle(picture).fontFamily, "font-size": 11 };
  const file = svg(
    "svg",
    { width, height, viewBox: `0 0 ${width} ${height}`, ...font },
    svg("rect", { width, height, fill: background }),
    copy,
  );
  file.setAttributeNS("http://www.w3.org/XML/1998/namespace", "xml:space", "preserve");
  return new XMLSerializer().serializeToString(file);
}
