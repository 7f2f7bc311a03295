// Lays a graph out, away from the page's thread.

import dagre from "@dagrejs/dagre";

export interface Size {
  width: number;
  height: number;
}

export interface Point {
  x: number;
  y: number;
}

export interface Problem {
  boxes: Size[];
  edges: { from: number; to: number; label: Size }[];
}

export interface Layout extends Size {
  /** The centre of each box. */
  boxes: Point[];
  edges: { points: Point[]; label: Point }[];
}

/** Where an edge meets `box` on its way to `next`. dagre would have it leave by a side, across other boxes. */
function port(box: Point & Size, next: Point): Point {
  const reach = box.width / 2 - 12;
  const x = box.x + Math.max(-reach, Math.min(reach, (next.x - box.x) * 0.6));
  return { x, y: box.y + (Math.sign(next.y - box.y) * box.height) / 2 };
}

function layered({ boxes, edges }: Problem): Layout {
  const graph = new dagre.graphlib.Graph({ multigraph: true });
  graph.setGraph({ nodesep: 28, edgesep: 18, ranksep: 40, marginx: 16, marginy: 16 });
  for (const [index, box] of boxes.entries()) graph.setNode(`b${index}`, box);
  const ids = edges.map(({ from, to }, index) => ({ v: `b${from}`, w: `b${to}`, name: `e${index}` }));
  for (const [index, id] of ids.entries()) graph.setEdge(id, { ...edges[index]?.label, labelpos: "c" });
  dagre.layout(graph);
  const { width = 0, height = 0 } = graph.graph();
  const placed = ids.map((id) => {
    const { points, x = 0, y = 0 } = graph.edge(id);
    const bends: Point[] = points.slice(1, -1);
    const [start, end] = [port(graph.node(id.v), points[1]), port(graph.node(id.w), points.at(-2))];
    return { points: id.v === id.w ? points : [start, ...bends, end], label: { x, y } };
  });
  return { width, height, boxes: boxes.map((_, index) => graph.node(`b${index}`)), edges: placed };
}

/** The blocks in the order of the text. An edge that skips some goes down on the right, or up on the left. */
function column({ boxes, edges }: Problem): Layout {
  const [GAP, LANE, LANES] = [40, 14, 12];
  const half = Math.max(...boxes.map(({ width }) => width)) / 2;
  const x = half + LANE * LANES + 2 * GAP;
  let height = GAP;
  const placed = boxes.map((box) => {
    height += box.height + GAP;
    return { ...box, x, y: height - GAP - box.height / 2 };
  });
  const route = ({ from, to }: Problem["edges"][number], index: number) => {
    const [start, end] = [placed[from], placed[to]] as [Point & Size, Point & Size];
    const [below, above] = [start.y + (start.height + GAP) / 2, end.y - (end.height + GAP) / 2];
    const side = to === from + 1 ? x : x + (to > from ? 1 : -1) * (half + GAP + LANE * (index % LANES));
    const [first, last] = [
      { x: side, y: below },
      { x: side, y: above },
    ];
    return { points: [port(start, first), first, last, port(end, last)], label: first };
  };
  return { width: 2 * x, height, boxes: placed, edges: edges.map(route) };
}

self.onmessage = ({ data: problem }: MessageEvent<Problem>) => {
  try {
    postMessage(layered(problem));
  } catch (error) {
    // dagre recurses along paths, and one of about a thousand blocks overflows the stack. Firefox has its own error.
    if (!["RangeError", "InternalError"].includes((error as Error).name)) throw error;
    postMessage(column(problem));
  }
};
