use smallvec::SmallVec;

use super::Graph;

/// An event of a depth-first walk. The root is its own parent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visit {
    Enter {
        node: u32,
        parent: u32,
    },
    /// An edge to a node that was entered before.
    Revisit {
        node: u32,
        from: u32,
    },
    Leave {
        node: u32,
        parent: u32,
    },
}

/// Walks what `root` reaches.
pub fn depth_first(graph: &impl Graph, root: u32, mut visit: impl FnMut(Visit)) {
    // Most graphs are small regions, for which allocating would cost more than the walk.
    let mut entered = SmallVec::<bool, 32>::from_elem(false, graph.node_count());
    let entered = &mut entered[..];
    let mut path = SmallVec::<_, 16>::new();
    entered[root as usize] = true;
    visit(Visit::Enter { node: root, parent: root });
    path.push((root, graph.successors(root).iter()));
    while let Some((from, successors)) = path.last_mut() {
        let from = *from;
        match successors.next() {
            Some(&node) if entered[node as usize] => visit(Visit::Revisit { node, from }),
            Some(&node) => {
                entered[node as usize] = true;
                visit(Visit::Enter { node, parent: from });
                path.push((node, graph.successors(node).iter()));
            }
            None => {
                path.pop();
                visit(Visit::Leave { node: from, parent: path.last().map_or(root, |parent| parent.0) });
            }
        }
    }
}

pub fn preorder(graph: &impl Graph, root: u32) -> Vec<u32> {
    let mut order = Vec::with_capacity(graph.node_count());
    depth_first(graph, root, |visit| {
        if let Visit::Enter { node, .. } = visit {
            order.push(node);
        }
    });
    order
}

pub fn postorder(graph: &impl Graph, root: u32) -> Vec<u32> {
    let mut order = Vec::with_capacity(graph.node_count());
    depth_first(graph, root, |visit| {
        if let Visit::Leave { node, .. } = visit {
            order.push(node);
        }
    });
    order
}

pub fn reverse_postorder(graph: &impl Graph, root: u32) -> Vec<u32> {
    let mut order = postorder(graph, root);
    order.reverse();
    order
}

/// Most are one node.
pub type Component = SmallVec<u32, 4>;

/// The components that `root` reaches, in the order of LLVM's `scc_iterator`: each after those it reaches, and within
/// one, the node entered last comes first.
pub fn strongly_connected_components(graph: &impl Graph, root: u32) -> Vec<Component> {
    const FINISHED: u32 = u32::MAX;
    // A node's place on the stack of open nodes serves as Tarjan's visit number.
    let mut place = vec![FINISHED; graph.node_count()];
    let mut lowest = place.clone();
    let (mut open, mut components) = (Component::new(), Vec::with_capacity(graph.node_count()));
    depth_first(graph, root, |visit| match visit {
        Visit::Enter { node, .. } => {
            place[node as usize] = open.len() as u32;
            lowest[node as usize] = open.len() as u32;
            open.push(node);
        }
        Visit::Revisit { node, from } => lowest[from as usize] = lowest[from as usize].min(place[node as usize]),
        Visit::Leave { node, .. } if lowest[node as usize] == place[node as usize] => {
            let component: Component = open.drain(place[node as usize] as usize..).rev().collect();
            component.iter().for_each(|&member| place[member as usize] = FINISHED);
            components.push(component);
        }
        Visit::Leave { node, parent } => lowest[parent as usize] = lowest[parent as usize].min(lowest[node as usize]),
    });
    components
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn orders_follow_the_edges() {
        let graph = vec![vec![1, 4], vec![2], vec![1, 3], vec![], vec![3], vec![0]];
        assert_eq!(preorder(&graph, 0), [0, 1, 2, 3, 4]);
        assert_eq!(reverse_postorder(&graph, 0), [0, 4, 1, 2, 3]);
        let components = strongly_connected_components(&graph, 0).into_iter().map(Component::into_vec);
        assert_eq!(components.collect::<Vec<_>>(), [vec![3], vec![2, 1], vec![4], vec![0]]);
    }
}
