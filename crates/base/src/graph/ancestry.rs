/// A forest that grows at its leaves, in which any ancestor is a logarithmic number of steps away.
#[derive(Default)]
pub struct Ancestry(Vec<Links>);

#[derive(Clone, Copy)]
struct Links {
    parent: u32,
    /// An ancestor at a skew-binary distance.
    leap: u32,
    depth: u32,
}

impl Ancestry {
    /// So many roots.
    pub fn new(count: usize) -> Ancestry {
        Ancestry((0..count as u32).map(|node| Links { parent: node, leap: node, depth: 0 }).collect())
    }

    /// Hangs a node that has no children under `parent`. It may be the next after the last.
    pub fn attach(&mut self, node: u32, parent: u32) {
        let above = self.0[parent as usize];
        let first = self.0[above.leap as usize];
        let are_equal = above.depth - first.depth == first.depth - self.depth(first.leap);
        let links = Links { parent, leap: if are_equal { first.leap } else { parent }, depth: above.depth + 1 };
        match self.0.get_mut(node as usize) {
            Some(old) => *old = links,
            None => self.0.push(links),
        }
    }

    fn depth(&self, node: u32) -> u32 {
        self.0[node as usize].depth
    }

    /// The highest ancestor of `node` that is wanted, or else `node`. Above an unwanted one, none is.
    pub fn highest(&self, mut node: u32, is_wanted: impl Fn(u32) -> bool) -> u32 {
        while let Links { parent, leap, depth: 1.. } = self.0[node as usize]
            && is_wanted(parent)
        {
            node = if is_wanted(leap) { leap } else { parent };
        }
        node
    }

    /// A node is at or above itself.
    pub fn is_at_or_above(&self, ancestor: u32, node: u32) -> bool {
        self.highest(node, |above| self.depth(above) >= self.depth(ancestor)) == ancestor
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_a_walk_from_parent_to_parent() {
        let parent = |node: u32| node.checked_sub(1 + node * 7 % 3);
        let mut ancestry = Ancestry::new(200);
        (0..200).for_each(|node| parent(node).into_iter().for_each(|parent| ancestry.attach(node, parent)));
        for (ancestor, node) in (0..200).flat_map(|ancestor| (0..200).map(move |node| (ancestor, node))) {
            let is_met = std::iter::successors(Some(node), |&node| parent(node)).any(|above| above == ancestor);
            assert_eq!(ancestry.is_at_or_above(ancestor, node), is_met, "{ancestor}, {node}");
        }
    }
}
