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

self.onmessage = ({ data: { boxes, edges } }: MessageEvent<Problem>) => {
  const graph = new dagre.graphlib.Graph({ multigraph: true });
  graph.setGraph({ nodesep: 28, edgesep: 18, ranksep: 30, marginx: 16, marginy: 16 });
  for (const [index, box] of boxes.entries()) graph.setNode(`b${index}`, box);
  const ids = edges.map(({ from, to }, index) => ({ v: `b${from}`, w: `b${to}`, name: `e${index}` }));
  for (const [index, id] of ids.entries()) graph.setEdge(id, { ...edges[index]?.label, labelpos: "c" });
  dagre.layout(graph);
  const { width = 0, height = 0 } = graph.graph();
  const placed = ids.map((id) => graph.edge(id)).map(({ points, x = 0, y = 0 }) => ({ points, label: { x, y } }));
  postMessage({
    width,
    height,
    boxes: boxes.map((_, index) => graph.node(`b${index}`)),
    edges: placed,
  } satisfies Layout);
};
