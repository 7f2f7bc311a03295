//! Marks where lanes are switched off and on again: at each divergent `if`, `else` and loop of structured code.

use lowgate_base::{Diagnostic, IdMap, IdSet};
use lowgate_llvm::analysis::uniformity::Uniformity;
use lowgate_llvm::analysis::{CycleId, Cycles, Dominators};
use lowgate_llvm::{BlockId, GlobalId, InstId, Module, Op, Position, TypeId, Value};
use lowgate_target::Gate;

use crate::common::divergence::uniformity_of;
use crate::common::structurize_cfg::is_marked_uniform;
use crate::support::{is_one_block, quoted};
use crate::{Context, Pass, PassResult};

pub const PASS: Pass = Pass::function(
    "si-annotate-control-flow",
    Gate::AMDGCN,
    "Adds the `llvm.amdgcn.if`, `else`, `loop` and `end.cf` calls that switch lanes off and on.",
    run,
);

fn run(module: &mut Module, function: GlobalId, cx: &mut Context) -> PassResult {
    if is_one_block(module, function) {
        return Ok(());
    }
    let dominators = cx.analyses.dominators(module, function);
    let mut uniformity =
        cx.analyses.take_uniformity().unwrap_or_else(|| uniformity_of(module, function, &dominators, cx.target));
    // Reducible cycles are the loops. Where nothing can diverge, none were looked for.
    let cycles = std::mem::take(&mut uniformity.cycles);
    let are_loops = !uniformity.is_all_uniform() && cycles.iter().all(|(_, cycle)| cycle.is_reducible());
    let loops = if are_loops { cycles } else { Cycles::loops(module, &dominators) };
    let subtarget = module.subtarget(function, cx.target);
    let mask = if subtarget.wavefront_size() == 32 { TypeId::I32 } else { TypeId::I64 };
    let entry = dominators.block(0);
    let mut annotator = Annotator {
        module,
        dominators: &dominators,
        uniformity,
        loops,
        mask,
        open: Vec::new(),
        stand_ins: IdMap::default(),
    };
    let (mut path, mut visited) = (vec![(entry, 0)], IdSet::from_iter([entry]));
    annotator.visit(entry, &visited)?;
    while let Some((block, taken)) = path.pop() {
        let Some(next) = annotator.successor(block, taken) else { continue };
        path.push((block, taken + 1));
        if visited.insert(next) {
            path.push((next, 0));
            annotator.visit(next, &visited)?;
        }
    }
    if annotator.stand_ins.is_empty() {
        cx.analyses.keep_dominators();
    }
    annotator.open.last().map_or(Ok(()), |region| Err(unstructured(annotator.module, region.branch)))
}

fn unstructured(module: &Module, branch: InstId) -> Diagnostic {
    let function = module.function_of(branch).map(|function| quoted(module, function)).unwrap_or_default();
    Diagnostic::error(
        module.span(branch),
        format!(
            "failed to annotate the control flow of {function}: the lanes that part here do not meet again in order"
        ),
    )
    .with_help("divergent code must be structured first, by `structurizecfg`, and have a single exit")
}

/// Lanes that are switched off, until `end`.
struct Open {
    branch: InstId,
    end: BlockId,
    saved: Value,
}

struct Annotator<'m> {
    module: &'m mut Module,
    dominators: &'m Dominators,
    uniformity: Uniformity,
    loops: Cycles,
    /// The type that has a bit for each lane.
    mask: TypeId,
    open: Vec<Open>,
    /// For each block made here, an old one that the same blocks dominate, itself aside.
    stand_ins: IdMap<BlockId, BlockId>,
}

impl Annotator<'_> {
    /// Until a block is made here, the graph is quicker to ask than the module.
    fn successor(&self, block: BlockId, index: usize) -> Option<BlockId> {
        match self.stand_ins.is_empty() {
            true => self.dominators.successors(block).nth(index),
            false => self.module.successors(block).nth(index),
        }
    }

    fn dominates(&self, dominator: BlockId, block: BlockId) -> bool {
        match self.stand_ins.get(&block) {
            _ if !self.dominators.contains(dominator) => dominator == block,
            Some(&below) => self.dominators.properly_dominates(dominator, below),
            None => self.dominators.dominates(dominator, block),
        }
    }

    fn visit(&mut self, block: BlockId, visited: &IdSet<BlockId>) -> PassResult {
        let closes = self.open.last().is_some_and(|region| region.end == block);
        let conditional =
            self.module.terminator(block).and_then(|branch| Some((branch, self.module.conditional_branch(branch)?)));
        let Some((branch, (condition, _, if_false))) = conditional else {
            return if closes { self.close(block) } else { Ok(()) };
        };
        let is_divergent = self.uniformity.is_divergent(branch) && !is_marked_uniform(self.module, branch);
        let is_backward = visited.contains(&if_false);
        if let Some(phi) = condition.as_inst().filter(|&phi| closes && !is_backward && self.is_else(block, phi)) {
            if let Some(region) = self.open.pop_if(|_| is_divergent) {
                self.open_with(branch, "amdgcn.else", &[self.mask, self.mask], region.saved);
            }
            self.module.erase_if_dead(phi);
            return Ok(());
        }
        if closes {
            self.close(block)?;
        }
        match self.loops.innermost(block) {
            _ if !is_divergent => {}
            _ if !is_backward => self.open_with(branch, "amdgcn.if", &[self.mask], condition),
            Some(id) if self.dominates(if_false, block) => self.end_loop(branch, id),
            _ => {}
        }
        Ok(())
    }

    /// Whether `phi` is true exactly for the lanes that skipped the `then` before `block`.
    fn is_else(&self, block: BlockId, phi: InstId) -> bool {
        let module = &*self.module;
        let fits = |(value, from)| {
            if Some(from) == self.dominators.immediate_dominator(block) {
                module.is_one(value)
            } else {
                module.is_zero(value)
            }
        };
        module.is_phi(phi)
            && module.block_of(phi) == block
            && module.incoming(phi).all(fits)
            && module.insts(block).all(|inst| module.intrinsic_name(inst) != "amdgcn.kill")
    }

    fn open_with(&mut self, branch: InstId, intrinsic: &str, overloads: &[TypeId], argument: Value) {
        let mut builder = self.module.build_before(branch);
        let call = builder.intrinsic(intrinsic, overloads, &[argument], "").into();
        let (condition, saved) = (builder.extract_value(call, &[0], ""), builder.extract_value(call, &[1], ""));
        self.module.set_operand(branch, 0, condition);
        self.open.extend(self.module.operand(branch, 2).as_block().map(|end| Open { branch, end, saved }));
    }

    /// Collects the lanes that have left the loop, and goes round until all have.
    fn end_loop(&mut self, branch: InstId, id: CycleId) {
        let (latch, mask) = (self.module.block_of(branch), self.mask);
        let Some((condition, end, start)) = self.module.conditional_branch(branch) else { return };
        let left_before = self.module.build(self.module.start_of(start)).without_location().derived_from(branch).phi(
            mask,
            0,
            "phi.broken",
        );
        let position = self.break_position(branch, condition, id);
        let left = self
            .module
            .build(position)
            .derived_from(branch)
            .intrinsic("amdgcn.if.break", &[mask], &[condition, left_before.into()], "")
            .into();
        for from in self.module.predecessors(start).collect::<Vec<_>>() {
            let is_inner_back_edge = self.loops.contains(id, from) && self.dominates(from, latch);
            let value = if from == latch {
                left
            } else if is_inner_back_edge {
                left_before.into()
            } else {
                self.module.const_zero(mask)
            };
            self.module.add_incoming(left_before, value, from);
        }
        let all_left = self.module.build_before(branch).intrinsic("amdgcn.loop", &[mask], &[left], "");
        self.module.set_operand(branch, 0, all_left);
        self.open.push(Open { branch, end, saved: left });
    }

    fn break_position(&self, branch: InstId, condition: Value, id: CycleId) -> Position {
        let (module, header) = (&*self.module, self.loops[id].header());
        match condition.as_inst().map(|inst| module.block_of(inst)) {
            Some(home) if self.loops.innermost(home) == Some(id) => module.before_terminator(home),
            Some(home) if self.loops.contains(id, home) => Position::Before(branch),
            None if module.is_one(condition) => Position::Before(branch),
            None if condition.is_constant() => module.before_terminator(header),
            _ => module
                .insts(header)
                .find(|&inst| !module.is_phi(inst) && !module.is_lifetime_marker(inst))
                .map_or(Position::Before(branch), Position::Before),
        }
    }

    /// If the edge from `from` to `to`, now through `exit`, leaves a loop, the loop's other edges there get a block too.
    fn keep_exits_apart(&mut self, from: BlockId, exit: BlockId, to: BlockId) {
        let Some(id) = self.loops.innermost(from).filter(|&id| !self.loops.contains(id, to)) else { return };
        self.module.close_loop_at(exit, |_, _| "split".into());
        let others: Vec<BlockId> = self.module.predecessors(to).filter(|&other| other != exit).collect();
        let is_plain = |&other: &BlockId| {
            self.loops.innermost(other) == Some(id)
                && self.module.terminator(other).is_some_and(|last| self.module[last].op == Op::Br)
        };
        if !others.is_empty() && others.iter().all(is_plain) {
            let shared = self.module.split_predecessors(to, &others, "split");
            self.module.close_loop_at(shared, |module, phi| module.name_with("", phi, ".ph"));
            self.stand_ins.insert(shared, to);
        }
    }

    /// Switches the lanes of the innermost open region on again.
    fn close(&mut self, mut block: BlockId) -> PassResult {
        let Some(Open { branch, saved, .. }) = self.open.pop() else { return Ok(()) };
        // At a loop's header that would happen in every round, so it gets a block of its own in front.
        if let Some(id) = self.loops.innermost(block).filter(|&id| self.loops[id].header() == block) {
            let entering: Vec<BlockId> =
                self.module.predecessors(block).filter(|&from| !self.loops.contains(id, from)).collect();
            let preheader = self.module.split_predecessors(block, &entering, "endcf.split");
            self.loops[id].parent.inspect(|&parent| self.loops.adopt(parent, preheader));
            self.stand_ins.insert(preheader, block);
            block = preheader;
        }
        if self.module.first_non_phi(block).is_some_and(|first| self.module[first].op == Op::Unreachable) {
            return Ok(());
        }
        let home = saved.as_inst().map_or(block, |saved| self.module.block_of(saved));
        if !self.dominates(home, block) {
            if self.module.successors(home).all(|next| next != block) {
                return Err(unstructured(self.module, branch));
            }
            let (below, name) =
                (block, [&self.module.name_with("", home, ".")[..], self.module.name(block), b"_crit_edge"].concat());
            block = self.module.split_edge(home, below, name);
            self.keep_exits_apart(home, block, below);
            let shared = self.loops.around(home).find(|&id| self.loops.contains(id, below));
            if let Some(id) = shared {
                self.loops.adopt(id, block);
            }
            self.stand_ins.insert(block, below);
        }
        let mut builder =
            self.module.build(self.module.first_insertion_point(block)).without_location().derived_from(branch);
        builder.intrinsic("amdgcn.end.cf", &[self.mask], &[saved], "");
        Ok(())
    }
}
