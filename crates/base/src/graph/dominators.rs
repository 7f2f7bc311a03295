use super::{Adjacency, Graph, Visit, depth_first};

const NONE: u32 = u32::MAX;

#[derive(Clone, Copy, Debug)]
struct Node {
    parent: u32,
    depth: u32,
    /// The subtree takes `size` numbers from `number` on, in a preorder of the tree. Unreachable nodes have none.
    number: u32,
    size: u32,
}

/// A dominator tree, built by the Semi-NCA algorithm. It is itself a [`Graph`], from a node to its children.
#[derive(Clone, Debug)]
pub struct DominatorTree {
    root: u32,
    nodes: Vec<Node>,
    children: Adjacency,
}

impl DominatorTree {
    /// Children come in the order in which a depth-first walk of `graph` enters them, as in LLVM.
    pub fn new(graph: &impl Graph, root: u32) -> DominatorTree {
        let mut numbers = vec![NONE; graph.node_count()];
        let mut vertices: Vec<Vertex> = Vec::with_capacity(graph.node_count());
        let mut other_edges = Vec::with_capacity(graph.node_count());
        depth_first(graph, root, |visit| match visit {
            Visit::Enter { node, parent } => {
                let number = vertices.len() as u32;
                numbers[node as usize] = number;
                let parent = numbers[parent as usize];
                vertices.push(Vertex { node, dominator: parent, ancestor: parent, semi: number, label: number });
            }
            Visit::Revisit { node, from } => other_edges.push((numbers[node as usize], numbers[from as usize])),
            Visit::Leave { .. } => {}
        });
        find_dominators(&mut vertices, &mut other_edges);
        DominatorTree::from_vertices(graph.node_count(), &vertices)
    }

    fn from_vertices(node_count: usize, vertices: &[Vertex]) -> DominatorTree {
        let root = vertices[0].node;
        let edges = vertices[1..].iter().map(|vertex| (vertices[vertex.dominator as usize].node, vertex.node));
        let mut nodes = vec![Node { parent: NONE, depth: 0, number: NONE, size: 0 }; node_count];
        nodes[root as usize] = Node { parent: NONE, depth: 0, number: 0, size: 1 };
        for (parent, child) in edges.clone().rev() {
            nodes[child as usize].size += 1;
            nodes[parent as usize].size += nodes[child as usize].size;
        }
        let children = Adjacency::from_edges(node_count, edges);
        for &Vertex { node: parent, .. } in vertices {
            let Node { depth, mut number, .. } = nodes[parent as usize];
            for &child in children.successors(parent) {
                let size = nodes[child as usize].size;
                nodes[child as usize] = Node { parent, depth: depth + 1, number: number + 1, size };
                number += size;
            }
        }
        DominatorTree { root, nodes, children }
    }

    pub fn root(&self) -> u32 {
        self.root
    }

    pub fn is_reachable(&self, node: u32) -> bool {
        self.nodes[node as usize].number != NONE
    }

    pub fn immediate_dominator(&self, node: u32) -> Option<u32> {
        Some(self.nodes[node as usize].parent).filter(|&parent| parent != NONE)
    }

    pub fn children(&self, node: u32) -> &[u32] {
        self.children.successors(node)
    }

    pub fn depth(&self, node: u32) -> u32 {
        self.nodes[node as usize].depth
    }

    /// The node's place in a preorder of the tree. Unreachable nodes sort last.
    pub fn preorder_number(&self, node: u32) -> u32 {
        self.nodes[node as usize].number
    }

    /// The preorder numbers of what a reachable node dominates.
    pub fn preorder_numbers_below(&self, node: u32) -> std::ops::Range<u32> {
        let Node { number, size, .. } = self.nodes[node as usize];
        number..number + size
    }

    /// A node dominates itself, and as in LLVM, every node dominates an unreachable one.
    #[inline]
    pub fn dominates(&self, dominator: u32, node: u32) -> bool {
        let (above, number) = (self.nodes[dominator as usize], self.nodes[node as usize].number);
        number == NONE || number.wrapping_sub(above.number) < above.size
    }

    /// `None` if either node is unreachable.
    pub fn nearest_common_dominator(&self, a: u32, b: u32) -> Option<u32> {
        let (higher, lower) = if self.depth(a) <= self.depth(b) { (a, b) } else { (b, a) };
        let start = (self.is_reachable(a) && self.is_reachable(b)).then_some(higher);
        std::iter::successors(start, |&node| self.immediate_dominator(node)).find(|&node| self.dominates(node, lower))
    }
}

impl Graph for DominatorTree {
    fn node_count(&self) -> usize {
        self.nodes.len()
    }

    fn successors(&self, node: u32) -> &[u32] {
        self.children(node)
    }
}

/// A reachable node. Vertices are indexed, and refer to each other, by depth-first number.
#[derive(Clone, Copy)]
struct Vertex {
    node: u32,
    dominator: u32,
    ancestor: u32,
    semi: u32,
    /// The least semidominator on the compressed path up to `ancestor`.
    label: u32,
}

/// `other_edges` are the `(to, from)` edges outside the depth-first tree.
fn find_dominators(vertices: &mut [Vertex], other_edges: &mut Vec<(u32, u32)>) {
    crate::sort_unstable(other_edges);
    let mut path = Vec::new();
    for number in (1..vertices.len() as u32).rev() {
        let mut semi = vertices[number as usize].dominator;
        while let Some((_, from)) = other_edges.pop_if(|edge| edge.0 == number) {
            semi = semi.min(if from <= number { from } else { least_semi(vertices, from, number, &mut path) });
        }
        let vertex = &mut vertices[number as usize];
        (vertex.semi, vertex.label) = (semi, semi);
    }
    for number in 1..vertices.len() {
        let Vertex { mut dominator, semi, .. } = vertices[number];
        while dominator > semi {
            dominator = vertices[dominator as usize].dominator;
        }
        vertices[number].dominator = dominator;
    }
}

/// The least semidominator among `start` and its ancestors numbered above `current`. Compresses the path.
fn least_semi(vertices: &mut [Vertex], start: u32, current: u32, path: &mut Vec<u32>) -> u32 {
    let mut top = start;
    while vertices[top as usize].ancestor > current {
        path.push(top);
        top = vertices[top as usize].ancestor;
    }
    let Vertex { ancestor, mut label, .. } = vertices[top as usize];
    while let Some(below) = path.pop() {
        let vertex = &mut vertices[below as usize];
        label = label.min(vertex.label);
        (vertex.ancestor, vertex.label) = (ancestor, label);
    }
    label
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graph::preorder;

    #[test]
    fn agrees_with_the_definition_on_random_graphs() {
        let mut state = 1_u32;
        let mut below = |bound: u32| {
            state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            (state >> 16) % bound
        };
        for _ in 0..500 {
            let size = 1 + below(14);
            let graph: Vec<Vec<u32>> = (0..size).map(|_| (0..below(4)).map(|_| below(size)).collect()).collect();
            let tree = DominatorTree::new(&graph, 0);
            for cut in 1..size {
                let mut without = graph.clone();
                without.iter_mut().for_each(|successors| successors.retain(|&node| node != cut));
                let reached = preorder(&without, 0);
                for node in 0..size {
                    assert_eq!(tree.dominates(cut, node), !reached.contains(&node), "{graph:?}: {cut}, {node}");
                }
            }
        }
    }

    #[test]
    fn children_come_in_depth_first_order() {
        let tree = DominatorTree::new(&vec![vec![2, 1], vec![3], vec![3], vec![], vec![3]], 0);
        assert_eq!(tree.children(0), [2, 3, 1]);
        assert_eq!(tree.nearest_common_dominator(1, 3), Some(0));
        assert_eq!(tree.nearest_common_dominator(1, 4), None);
    }
}
