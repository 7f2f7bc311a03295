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

self.onmessage = ({ data: { boxes, edges } }: MessageEvent<Problem>) => {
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
  postMessage({
    width,
    height,
    boxes: boxes.map((_, index) => graph.node(`b${index}`)),
    edges: placed,
  } satisfies Layout);
};
