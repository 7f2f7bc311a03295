/// Trees that only ever grow at the top, where the root of a node is found in logarithmic amortized time.
#[derive(Default)]
pub struct Forest {
    /// An ancestor of each node. A root has itself.
    above: Vec<u32>,
}

impl Forest {
    /// Each node is a tree of its own.
    pub fn new(node_count: usize) -> Forest {
        Forest { above: (0..node_count as u32).collect() }
    }

    pub fn attach(&mut self, root: u32, parent: u32) {
        self.above[root as usize] = parent;
    }

    pub fn root_of(&mut self, mut node: u32) -> u32 {
        while self.above[node as usize] != node {
            let higher = self.above[self.above[node as usize] as usize];
            self.above[node as usize] = higher;
            node = higher;
        }
        node
    }
}
