//! The cuts on FIR. A value that is cut away leaves a `fir.undefined` for its users.

use std::ops::Range;

use lowgate_base::{HashMap, HashSet, IndexSet, Symbol};
use lowgate_mlir::{AttrData, Block, Builder, Module, Op, Place, PrintOptions, Region, Value};

use super::Edit::*;
use super::{Cut, Subject, Weight};
use crate::Source;

const UNDEFINED: &str = "fir.undefined";

type Site = super::Site<Op>;

pub(super) fn read(text: &str) -> Option<Box<dyn Subject>> {
    Some(Box::new(lowgate_mlir::parse(text, Source::STDIN).ok()?))
}

impl Subject for Module {
    fn weight(&self) -> Weight {
        let ops = inner_ops(self);
        [ops.len(), ops.iter().map(|&op| self.operands(op).len()).sum()]
    }

    fn kinds_of_cut(&self) -> usize {
        CUTS.len()
    }

    fn sites(&self, cut: usize) -> usize {
        (CUTS[cut].sites)(self).len()
    }

    fn after(&self, cut: usize, sites: Range<usize>) -> Option<(String, Weight)> {
        let mut module = CUTS[cut].made(self, sites);
        for op in module.find_all(module.root(), UNDEFINED) {
            if !module.has_used_result(op) {
                module.erase(op);
            }
        }
        // The printer trusts its module.
        let is_valid = !lowgate_mlir::verify(&module).iter().any(|found| found.is_error());
        is_valid.then(|| (lowgate_mlir::print(&module, &PrintOptions::default()).text, module.weight()))
    }
}

/// Those that remove the most come first.
const CUTS: &[Cut<Module, Op>] = &[
    Cut {
        sites: |m| sites(m, |op| usize::from(m.is(op, "func.func") && m.entry_block(op).is_some())),
        make: Each(drop_body),
    },
    Cut { sites: |m| sites(m, |op| usize::from(is_symbol(m, op))), make: Each(erase) },
    Cut {
        sites: |m| sites(m, |op| usize::from(!is_symbol(m, op) && !m.is_terminator(op) && !m.is(op, UNDEFINED))),
        make: Each(erase),
    },
    Cut { sites: |m| sites(m, |op| usize::from(is_symbol(m, op))), make: Each(erase) },
    Cut {
        sites: |m| sites(m, |op| if is_symbol(m, op) { 0 } else { m.regions(op).len() }),
        make: Each(replace_by_region),
    },
    Cut {
        sites: |m| sites(m, |op| if m.successors(op).len() > 1 { m.successor_operands(op).len() } else { 0 }),
        make: All(keep_one_edge),
    },
    Cut { sites: |m| sites(m, |op| usize::from(m.is(op, "cf.br"))), make: All(join_blocks) },
    Cut { sites: |m| sites(m, |op| m.operands(op).len()), make: Each(replace_by_operand) },
    Cut {
        sites: |m| sites(m, |op| if m.is(op, "func.func") { m.function_signature(op).0.len() } else { 0 }),
        make: Parts(drop_arguments),
    },
    Cut { sites: attributes, make: Parts(drop_attributes) },
];

/// Each op comes before those in it, and those that use it.
fn inner_ops(m: &Module) -> Vec<Op> {
    let (mut ops, mut pending) = (Vec::new(), vec![m.root()]);
    while let Some(op) = pending.pop() {
        let first = pending.len();
        pending.extend(m.children(op));
        pending[first..].reverse();
        ops.push(op);
    }
    ops.split_off(1)
}

fn sites(m: &Module, count: impl Fn(Op) -> usize) -> Vec<Site> {
    inner_ops(m).into_iter().flat_map(|op| (0..count(op)).map(move |index| (op, index))).collect()
}

fn is_symbol(m: &Module, op: Op) -> bool {
    m.symbol_name(op).is_some()
}

fn is_live(m: &Module, op: Op) -> bool {
    m.block_of(op).is_some() && m.ancestors(op).last() == Some(m.root())
}

fn undefine(m: &mut Module, value: Value, place: Place, source: Op) {
    if m.is_used(value) {
        let ty = m.type_of(value);
        let undefined = Builder::new(m, place, source).op(UNDEFINED).value(ty);
        m.replace_uses(value, undefined);
    }
}

fn erase(m: &mut Module, (op, _): Site) {
    if is_live(m, op) {
        m.results(op).for_each(|result| undefine(m, result, Place::Before(op), op));
        m.erase(op);
    }
}

fn drop_body(m: &mut Module, (function, _): Site) {
    m.retain_blocks(m.regions(function)[0], |_| false);
    let private = m.string_attr("private");
    m.set_attr(function, "sym_visibility", private);
}

/// Puts the ops of a region of one block in the place of its owner.
fn replace_by_region(m: &mut Module, (op, index): Site) {
    let &[block] = (if is_live(m, op) { m.blocks(m.regions(op)[index]) } else { &[] }) else { return };
    m.arguments(block).to_vec().into_iter().for_each(|argument| undefine(m, argument, Place::Before(op), op));
    let body: Vec<Op> = m.ops(block).filter(|&inner| !m.is_terminator(inner)).collect();
    body.into_iter().for_each(|inner| m.move_to(inner, Place::Before(op)));
    erase(m, (op, 0));
}

/// The regions that the ops are in.
fn regions(m: &Module, sites: &[Site]) -> IndexSet<Region> {
    sites.iter().filter_map(|&(op, _)| m.region_of(m.block_of(op)?)).collect()
}

fn keep_one_edge(m: &mut Module, sites: &[Site]) {
    let regions = regions(m, sites);
    for &(fork, index) in sites.iter().rev() {
        if is_live(m, fork) {
            let (target, passed) =
                (m.successors(fork)[index], m.operands(fork)[m.successor_operands(fork)[index].clone()].to_vec());
            Builder::before(m, fork).op("cf.br").operands("destOperands", &passed).successor(target).build();
            m.erase(fork);
        }
    }
    regions.into_iter().for_each(|region| _ = lowgate_mlir::erase_unreachable(m, region));
}

/// Appends each branch's target to its block, if nothing else leads there. Going forwards moves an op only once.
fn join_blocks(m: &mut Module, sites: &[Site]) {
    let (regions, mut edges, mut joined) = (regions(m, sites), HashMap::<Block, usize>::default(), HashSet::default());
    let ends = regions.iter().flat_map(|&region| m.blocks(region)).filter_map(|&block| m.last_op(block));
    ends.flat_map(|last| m.successors(last)).for_each(|&target| *edges.entry(target).or_default() += 1);
    for &(branch, _) in sites {
        let target = m.successors(branch)[0];
        if m.block_of(branch) == Some(target) || edges[&target] > 1 {
            continue;
        }
        let passed: Vec<(Value, Value)> =
            m.arguments(target).iter().copied().zip(m.operands(branch).iter().copied()).collect();
        passed.into_iter().for_each(|(argument, value)| m.replace_uses(argument, value));
        m.ops(target).collect::<Vec<_>>().into_iter().for_each(|op| m.move_to(op, Place::Before(branch)));
        m.erase(branch);
        joined.insert(target);
    }
    regions.into_iter().for_each(|region| m.retain_blocks(region, |block| !joined.contains(&block)));
}

fn replace_by_operand(m: &mut Module, (op, index): Site) {
    let Some(&operand) = m.operands(op).get(index).filter(|_| is_live(m, op) && m.results(op).len() == 1) else {
        return;
    };
    if m.type_of(operand) == m.result_type(op) {
        m.replace(op, &[operand]);
    }
}

/// The verifier turns this down if the function is still called.
fn drop_arguments(m: &mut Module, function: Op, dropped: Range<usize>) {
    let (inputs, results) = m.function_signature(function);
    let (mut inputs, results) = (inputs.to_vec(), results.to_vec());
    if let Some(entry) = m.entry_block(function) {
        dropped.clone().rev().for_each(|index| undefine(m, m.arguments(entry)[index], m.start_of(entry), function));
        m.retain_arguments(entry, &(0..inputs.len()).map(|index| !dropped.contains(&index)).collect::<Vec<_>>());
    }
    inputs.drain(dropped.clone());
    let ty = m.function_type(&inputs, &results);
    let ty = m.intern_attr(AttrData::Type(ty));
    m.set_attr(function, "function_type", ty);
    let mut attrs = m.array_of(function, "arg_attrs").to_vec();
    if dropped.end <= attrs.len() {
        attrs.drain(dropped);
        let attrs = m.array_attr(&attrs);
        m.set_attr(function, "arg_attrs", attrs);
    }
}

fn attributes(m: &Module) -> Vec<Site> {
    (0..m.attrs(m.root()).len()).map(|index| (m.root(), index)).chain(sites(m, |op| m.attrs(op).len())).collect()
}

fn drop_attributes(m: &mut Module, op: Op, dropped: Range<usize>) {
    let names: HashSet<Symbol> = m.attrs(op)[dropped].iter().map(|attr| attr.0).collect();
    m.retain_attrs(op, |name| !names.contains(&name));
}
