//! Checks what the printer and the passes rely on:
//!
//! - each op matches its table row: operands, results, attributes, regions, successors and parent (`shape`);
//! - each op keeps its own rules (`fir`, `hlfir`, `standard`);
//! - blocks end in terminators, and pass their successors what those take;
//! - a value is defined before every use, and is not used inside an isolated op;
//! - symbols are unique, and calls, launches and registrations name what they must (`symbols`).

/// Fails a rule with `$message` unless `$condition` holds.
macro_rules! ensure {
    ($condition:expr, $($message:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            return Err(std::fmt::format(format_args!($($message)+)));
        }
    };
}

mod fir;
mod fir_types;
mod hlfir;
mod shape;
mod standard;
mod symbols;

use lowgate_base::entity::{EntityRef, SecondaryMap};
use lowgate_base::graph::{Adjacency, DominatorTree};
use lowgate_base::{Diagnostic, HashMap, limits};

use crate::dialect::Trait;
use crate::{Block, Module, Op, Owner, Region, SymbolTable, Value};

/// What is wrong with an op, as the rest of a sentence that starts with its name.
type Outcome = Result<(), String>;

/// Is given only ops that match their rows.
pub type Rule = fn(&Module, Op) -> Outcome;

pub fn rule_for(name: &str) -> Option<Rule> {
    match name.split_once('.')? {
        ("fir", name) => fir::rule_for(name),
        ("hlfir", name) => hlfir::rule_for(name),
        _ => standard::rule_for(name),
    }
}

/// Every error in the module, up to a limit.
pub fn verify(module: &Module) -> Vec<Diagnostic> {
    let mut verifier = Verifier {
        module,
        errors: Vec::new(),
        is_defined: vec![false; module.op_count()],
        positions: SecondaryMap::with_capacity(module.block_count()),
        open: Vec::new(),
        tables: HashMap::default(),
    };
    verifier.op(module.root());
    verifier.errors
}

/// A region that is being checked.
struct OpenRegion {
    region: Region,
    block: Block,
    /// Only for a region of several blocks.
    dominators: Option<DominatorTree>,
    is_isolated: bool,
    is_graph: bool,
}

struct Verifier<'m> {
    module: &'m Module,
    errors: Vec<Diagnostic>,
    /// For each op, whether the walk has passed it.
    is_defined: Vec<bool>,
    /// Of each block in its region.
    positions: SecondaryMap<Block, u32>,
    open: Vec<OpenRegion>,
    tables: HashMap<Op, SymbolTable>,
}

impl Verifier<'_> {
    fn report(&mut self, op: Op, outcome: Outcome) {
        if let (Err(problem), true) = (outcome, self.errors.len() < limits::ERRORS) {
            let m = self.module;
            let name = m.foreign.get(&op).map_or(m.name(op).into(), |foreign| m.symbols.text(foreign.name));
            self.errors.push(Diagnostic::error(m.span(op), format!("`{name}` {problem}")));
        }
    }

    fn op(&mut self, op: Op) {
        let m = self.module;
        let outcome = self.own_checks(op);
        self.report(op, outcome);
        for &region in m.regions(op) {
            self.region(op, region);
        }
        if m.has_trait(op, Trait::SymbolTable) {
            self.check_unique_symbols(op);
        }
        self.is_defined[op.index()] = true;
    }

    fn own_checks(&mut self, op: Op) -> Outcome {
        let (m, def) = (self.module, self.module.def(op));
        m.operands(op).iter().enumerate().try_for_each(|(index, &value)| self.check_use(index, value))?;
        if def.is_foreign() {
            return Ok(());
        }
        shape::check(m, op)?;
        def.rule.map_or(Ok(()), |rule| rule(m, op))?;
        for (index, (successor, passed)) in m.branches(op).enumerate() {
            let taken = m.arguments(successor);
            ensure!(
                m.types_of(passed) == m.types_of(taken),
                "must pass successor {index} values of the types of its arguments"
            );
        }
        if def.dialect == "fir" { Ok(()) } else { self.check_symbol_uses(op) }
    }

    fn check_use(&self, index: usize, value: Value) -> Outcome {
        let m = self.module;
        let (block, is_passed) = match m.owner(value) {
            Owner::Op(op) => (m.block_of(op), self.is_defined[op.index()]),
            Owner::Block(block) => (Some(block), true),
            Owner::Pending => (None, false),
        };
        if let Some((block, region)) = block.and_then(|block| Some((block, m.region_of(block)?))) {
            for open in self.open.iter().rev() {
                if open.region == region {
                    let (from, to) = (self.positions[block], self.positions[open.block]);
                    let dominates = match &open.dominators {
                        Some(tree) if from != to || !tree.is_reachable(to) => tree.dominates(from, to),
                        _ => is_passed,
                    };
                    if dominates || open.is_graph {
                        return Ok(());
                    }
                    break;
                }
                ensure!(
                    !open.is_isolated,
                    "uses operand {index} from outside the function, global or module that it is in"
                );
            }
        }
        Err(format!("uses operand {index} where its definition does not dominate"))
    }

    fn region(&mut self, owner: Op, region: Region) {
        let (m, blocks) = (self.module, self.module.blocks(region));
        let Some(&entry) = blocks.first() else { return };
        blocks.iter().enumerate().for_each(|(position, &block)| self.positions[block] = position as u32);
        let dominators = (blocks.len() > 1).then(|| {
            let mut graph = Adjacency::with_capacity(blocks.len());
            for &block in blocks {
                graph.push(
                    m.last_op(block).into_iter().flat_map(|last| m.successors(last)).map(|&next| self.positions[next]),
                );
            }
            DominatorTree::new(&graph, 0)
        });
        let def = m.def(owner);
        let is_graph = def.has(Trait::Graph) || (def.is_foreign() && blocks.len() == 1);
        self.open.push(OpenRegion {
            region,
            block: entry,
            dominators,
            is_isolated: def.has(Trait::Isolated),
            is_graph,
        });
        for &block in blocks {
            let depth = self.open.len() - 1;
            self.open[depth].block = block;
            for op in m.ops(block) {
                self.op(op);
                if (m.has_trait(op, Trait::Terminator) || !m.successors(op).is_empty()) && m.next_op(op).is_some() {
                    self.report(op, Err("must be the last op of its block".to_owned()));
                } else if m.successors(op).contains(&entry) {
                    self.report(op, Err("cannot branch to the entry block".to_owned()));
                }
            }
            match m.last_op(block) {
                _ if blocks.len() == 1 && (def.has(Trait::NoTerminator) || def.is_foreign()) => {}
                Some(last) if m.has_trait(last, Trait::Terminator) || m.def(last).is_foreign() => {}
                Some(last) => self.report(last, Err("ends a block, but is not a terminator".to_owned())),
                None => self.report(owner, Err("has a block without a terminator".to_owned())),
            }
        }
        self.open.pop();
    }
}
