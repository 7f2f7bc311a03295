//! The control-flow graph of a printed function.

use lowgate_base::HashMap;
use lowgate_protocol::{Graph, GraphBlock, GraphEdge, GraphLine, Language};

use super::Snapshot;
use super::outline::Line;
use super::token::{indentation, tokens};

/// A box shows this many of its block's first and last lines, cut to this width.
const HEAD: usize = 7;
const TAIL: usize = 4;
const WIDTH: usize = 46;

/// `function` is the function's lines, from its header to its closing brace.
pub(super) fn of(function: &[Line], snapshot: &Snapshot, language: Language) -> Graph {
    let header = &function[0];
    let depth = indentation(&header.text);
    let body: Vec<&Line> =
        function[1..].iter().take(function.len().saturating_sub(2)).filter(|line| !line.text.is_empty()).collect();
    let is_label = |line: &Line| indentation(&line.text) == depth;
    let blocks: Vec<&[&Line]> = body.chunk_by(|_, line| !is_label(line)).collect();
    let name =
        |block: &[&Line]| is_label(block[0]).then(|| tokens(&block[0].text).next().map(|(_, name)| name.to_owned()))?;
    let places: HashMap<String, u32> =
        blocks.iter().zip(0..).filter_map(|(block, place)| Some((name(block)?, place))).collect();
    let mut graph = Graph { function: header.qualified_function(), ..Graph::default() };
    for (block, from) in blocks.iter().zip(0..) {
        let instructions = &block[usize::from(is_label(block[0]))..];
        let mut divergent = false;
        for line in instructions {
            // The cases of a `switch` have lines of their own, without marks.
            divergent = if line.mark.is_some() { snapshot.divergence(line).is_some() } else { divergent };
            let is_own = language == Language::Llvm || indentation(&line.text) <= depth + 2 || line.mark.is_none();
            let edges = successors(&line.text, language).into_iter().filter(|_| is_own);
            graph.edges.extend(
                edges.filter_map(|(to, label)| Some(GraphEdge { from, to: *places.get(to)?, label, divergent })),
            );
        }
        let label = if is_label(block[0]) { block[0] } else { header };
        graph.blocks.push(GraphBlock {
            name: name(block).unwrap_or_else(|| "entry".to_owned()),
            line: block[0].number,
            lines: abridged(instructions, depth + 2, snapshot),
            made_by: label.mark.map_or(0, |mark| mark.origin.made_by),
        });
    }
    graph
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

fn abridged(lines: &[&Line], indentation: usize, snapshot: &Snapshot) -> Vec<GraphLine> {
    let shown = |line: &&Line| {
        let text = line.text.get(indentation..).unwrap_or(&line.text);
        let text = text.char_indices().nth(WIDTH).map_or(text.to_owned(), |(cut, _)| format!("{}…", &text[..cut]));
        GraphLine { text, divergent: snapshot.divergence(line).map(str::to_owned) }
    };
    if lines.len() <= HEAD + 1 + TAIL {
        return lines.iter().map(shown).collect();
    }
    let gap = GraphLine { text: format!("… {} more lines", lines.len() - HEAD - TAIL), divergent: None };
    lines[..HEAD].iter().map(shown).chain([gap]).chain(lines[lines.len() - TAIL..].iter().map(shown)).collect()
}
