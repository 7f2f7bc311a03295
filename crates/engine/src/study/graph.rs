//! The control-flow graph of a printed function. MLIR's regions are drawn as the branches and loops that they stand for.

use lowgate_base::HashMap;
use lowgate_protocol::{Graph, GraphBlock, GraphEdge, GraphLine, Language};

use super::Snapshot;
use super::outline::Line;
use super::token::{indentation, tokens};

/// A box shows this many of its block's first and last lines, cut to this width.
const HEAD: usize = 7;
const TAIL: usize = 4;
const WIDTH: usize = 46;

struct Block<'a> {
    name: String,
    /// The line that starts it, and tells which step made it.
    start: &'a Line<'a>,
    lines: Vec<&'a Line<'a>>,
}

/// An op whose regions are being walked.
struct OpenOp<'a> {
    name: &'a str,
    /// The block that ends in the op.
    block: u32,
    /// The first block of the region being walked. Labels are local to a region.
    entry: u32,
    /// The last block of each region so far.
    exits: Vec<u32>,
}

impl OpenOp<'_> {
    fn is_loop(&self) -> bool {
        ["loop", "while", ".for", "parallel", "elemental", "cuf.kernel"].iter().any(|part| self.name.contains(part))
    }
}

#[derive(Default)]
struct Builder<'a> {
    blocks: Vec<Block<'a>>,
    edges: Vec<GraphEdge>,
    open: Vec<OpenOp<'a>>,
    /// Blocks by their region and label.
    labels: HashMap<(u32, &'a str), u32>,
    /// Edges that wait for the label of their target to be known.
    branches: Vec<((u32, &'a str), GraphEdge)>,
}

/// `function` is the function's lines, from its header to its closing brace.
pub(super) fn of(function: &[Line], snapshot: &Snapshot, language: Language) -> Graph {
    let mut builder = Builder::default();
    builder.start_block("entry", &function[0]);
    let mut divergent = false;
    for line in function[1..].iter().take(function.len().saturating_sub(2)) {
        let Some((offset, first)) = tokens(&line.text).next() else { continue };
        // The cases of a `switch` have lines of their own, without marks.
        divergent = if line.mark.is_some() { snapshot.divergence(line).is_some() } else { divergent };
        match language {
            Language::Llvm if offset == 0 => builder.label(first, line),
            Language::Mlir if first.starts_with('^') => builder.label(first, line),
            Language::Mlir if first == "}" => builder.close_region(line),
            Language::Mlir if line.text.ends_with('{') => builder.open_op(line),
            _ => builder.instruction(line, language, divergent),
        }
    }
    let Builder { blocks, mut edges, labels, branches, .. } = builder;
    edges.extend(branches.into_iter().filter_map(|(label, edge)| Some(GraphEdge { to: *labels.get(&label)?, ..edge })));
    let block = |Block { name, start, lines }| GraphBlock {
        name,
        line: start.number,
        lines: abridged(&lines, snapshot),
        made_by: start.mark.map_or(0, |mark| mark.origin.made_by),
    };
    Graph { function: function[0].qualified_function(), blocks: blocks.into_iter().map(block).collect(), edges }
}

impl<'a> Builder<'a> {
    fn current(&self) -> u32 {
        self.blocks.len() as u32 - 1
    }

    fn region(&self) -> u32 {
        self.open.last().map_or(0, |op| op.entry)
    }

    fn start_block(&mut self, name: &str, start: &'a Line) -> u32 {
        self.blocks.push(Block { name: name.to_owned(), start, lines: Vec::new() });
        self.current()
    }

    fn edge(&mut self, from: u32, to: u32) {
        self.edges.push(GraphEdge { from, to, ..GraphEdge::default() });
    }

    fn label(&mut self, name: &'a str, line: &'a Line) {
        if self.current() == self.region() {
            self.blocks.pop_if(|entry| entry.lines.is_empty());
        }
        let block = self.start_block(name, line);
        self.labels.insert((self.region(), name), block);
    }

    fn instruction(&mut self, line: &'a Line, language: Language, divergent: bool) {
        let (from, region) = (self.current(), self.region());
        self.blocks[from as usize].lines.push(line);
        let branch = |(to, label)| ((region, to), GraphEdge { from, to: 0, label, divergent });
        self.branches.extend(successors(&line.text, language).into_iter().map(branch));
    }

    fn open_op(&mut self, line: &'a Line) {
        let words = tokens(&line.text).map(|(_, word)| word.trim_matches('"'));
        let name = words.into_iter().find(|word| word.contains('.') && !word.starts_with('%')).unwrap_or("region");
        let mut op = OpenOp { name, block: self.current(), entry: 0, exits: Vec::new() };
        if op.is_loop() {
            let (before, header) = (op.block, self.start_block("loop", line));
            self.edge(before, header);
            op.block = header;
        }
        self.blocks[op.block as usize].lines.push(line);
        op.entry = self.start_block(if name.ends_with(".if") { "then" } else { "body" }, line);
        self.edge(op.block, op.entry);
        self.open.push(op);
    }

    fn close_region(&mut self, line: &'a Line) {
        let Some(mut op) = self.open.pop() else { return };
        op.exits.push(self.current());
        if line.text.ends_with('{') {
            let name = tokens(&line.text).nth(1).map(|(_, word)| word).filter(|word| word.len() > 1);
            op.entry = self.start_block(name.unwrap_or("region"), line);
            self.edge(op.block, op.entry);
            return self.open.push(op);
        }
        let after = self.start_block(&format!("after {}", op.name), line);
        let next = if op.is_loop() { op.block } else { after };
        op.exits.iter().for_each(|&exit| self.edge(exit, next));
        if op.is_loop() || op.name.ends_with(".if") && op.exits.len() == 1 {
            self.edge(op.block, after);
        }
    }
}

/// The blocks that a line branches to, each with the label of its edge.
fn successors(line: &str, language: Language) -> Vec<(&str, String)> {
    let words: Vec<&str> = tokens(line).map(|(_, word)| word).collect();
    let targets: Vec<&str> = match language {
        Language::Llvm => {
            words.windows(2).filter(|pair| pair[0] == "label").filter_map(|pair| pair[1].strip_prefix('%')).collect()
        }
        Language::Mlir => words.iter().copied().filter(|word| word.starts_with('^')).collect(),
    };
    let label = |index: usize| match (&words[..], targets.len()) {
        (["br" | "cf.cond_br" | "llvm.cond_br", ..], 2) => ["true", "false"][index],
        (["to", ..], 2) => ["normal", "unwind"][index],
        (["switch", ..], _) => "default",
        ([_, case, ",", "label", _] | [case, ":", ..], 1) => case,
        _ => "",
    };
    targets.iter().enumerate().map(|(index, &target)| (target, label(index).to_owned())).collect()
}

fn abridged(lines: &[&Line], snapshot: &Snapshot) -> Vec<GraphLine> {
    let indentation = lines.iter().map(|line| indentation(&line.text)).min().unwrap_or(0);
    let shown = |line: &&Line| {
        let text = &line.text[indentation..];
        let text = text.char_indices().nth(WIDTH).map_or(text.to_owned(), |(cut, _)| format!("{}…", &text[..cut]));
        GraphLine { text, divergent: snapshot.divergence(line).map(str::to_owned) }
    };
    if lines.len() <= HEAD + 1 + TAIL {
        return lines.iter().map(shown).collect();
    }
    let gap = GraphLine { text: format!("… {} more lines", lines.len() - HEAD - TAIL), divergent: None };
    lines[..HEAD].iter().map(shown).chain([gap]).chain(lines[lines.len() - TAIL..].iter().map(shown)).collect()
}
