//! Scalar replacement of aggregates: splits each alloca along its accesses, and promotes the parts to SSA values.

mod aggregates;
mod debug_info;
mod downstream;
mod forward;
mod lifetimes;
mod memory_calls;
mod merge;
mod partitions;
mod presplit;
mod rewrite;
mod shape;
mod slices;
mod speculate;
mod tags;
mod values;

use lowgate_base::{HashMap, IndexSet};
use lowgate_llvm::{AttrKind, BlockId, GlobalId, InstId, Module, Op, Place, RecordKind};
use lowgate_target::Gate;

use self::downstream::Downstream;
use self::lifetimes::Lifetimes;
use self::partitions::Partition;
use self::rewrite::Rewriter;
use self::slices::{Slices, Verdict};
use self::speculate::Speculation;
use super::inst_order::InstOrder;
use super::mem2reg::{Flow, entry_allocas, obstacle, promote};
use super::variables::Variables;
use crate::support::{counted, quoted};
use crate::{Context, Pass, PassOption, PassResult};

const PRESERVE_CFG: PassOption =
    PassOption::switch("preserve-cfg", false, "Never turns a `select` of pointers into a branch").parameter();
const MODIFY_CFG: PassOption = PassOption::switch("modify-cfg", true, "May do so, which is the default").parameter();
const SKIP_PROMOTION: PassOption =
    PassOption::switch("sroa-skip-mem2reg", false, "Splits, but leaves the parts in memory");

pub const PASS: Pass =
    Pass::function("sroa", Gate::Any, "Splits allocas into their parts, and turns those into SSA values.", run)
        .options(&[PRESERVE_CFG, MODIFY_CFG, SKIP_PROMOTION]);

fn run(module: &mut Module, function: GlobalId, cx: &mut Context) -> PassResult {
    let allocas = entry_allocas(module, function);
    if allocas.is_empty() {
        return Ok(());
    }
    let is_scalable = |&alloca: &InstId| {
        matches!(module[alloca].op, Op::Alloca { allocated, .. } if module.is_scalable(allocated))
            && obstacle(module, alloca).is_none()
    };
    let (promotable, pending) = allocas.into_iter().partition(is_scalable);
    let vscale_range = module.attr(function, Place::Function, AttrKind::VScaleRange).and_then(|range| range.as_int());
    let mut work = Work {
        pending,
        promotable,
        after_promotion: IndexSet::default(),
        dead: Vec::new(),
        downstream: Downstream::default(),
        flow: Flow::new(function),
        lifetimes: Lifetimes::default(),
        order: InstOrder::default(),
        first_writes: HashMap::default(),
        variables: Variables::new(module, function),
        vscale: vscale_range.filter(|range| range >> 32 == range & 0xffff_ffff).map(|range| range >> 32),
        may_branch: !cx.switch(&PRESERVE_CFG),
    };
    let (size_before, mut obstacles) = (module.inst_capacity(), lowgate_base::IndexMap::default());
    loop {
        while let Some(alloca) = work.pending.pop() {
            if module.is_placed(alloca) {
                obstacles.insert(alloca, work.visit(module, alloca, cx)?);
                work.erase_dead(module);
            }
        }
        let mut ready: Vec<InstId> = std::mem::take(&mut work.promotable).into_iter().collect();
        ready.retain(|&alloca| module.is_placed(alloca) && obstacle(module, alloca).is_none());
        if !ready.is_empty() && !cx.switch(&SKIP_PROMOTION) {
            ready.iter().for_each(|&alloca| work.lifetimes.release(module, alloca));
            promote(module, ready, &work.flow, &mut work.order, &mut work.variables);
            (work.downstream, work.first_writes) = Default::default();
        }
        work.pending = std::mem::take(&mut work.after_promotion);
        if work.pending.is_empty() {
            break;
        }
    }
    for (&alloca, reason) in obstacles.iter().rev().filter(|entry| module.is_placed(*entry.0)) {
        if let Some((span, reason)) = reason {
            remark!(cx, *span, "{} stays in memory: {reason}", quoted(module, alloca));
        }
    }
    work.lifetimes.finish(module, &mut work.order);
    work.variables.finish(module, function);
    if module.inst_capacity() != size_before || obstacles.keys().any(|&alloca| !module.is_placed(alloca)) {
        debug_info::remove_redundant_records(module, function);
    }
    Ok(())
}

struct Work {
    pending: IndexSet<InstId>,
    promotable: IndexSet<InstId>,
    /// Allocas whose address is stored in one that is about to be promoted.
    after_promotion: IndexSet<InstId>,
    dead: Vec<InstId>,
    downstream: Downstream,
    flow: Flow,
    lifetimes: Lifetimes,
    order: InstOrder,
    /// Of the blocks with a phi of pointers. One may have been erased or moved since.
    first_writes: HashMap<BlockId, Option<InstId>>,
    variables: Variables,
    /// If the function fixes it.
    vscale: Option<u64>,
    may_branch: bool,
}

type Obstacle = Option<(lowgate_base::Span, &'static str)>;

impl Work {
    fn visit(
        &mut self,
        module: &mut Module,
        alloca: InstId,
        cx: &mut Context,
    ) -> Result<Obstacle, lowgate_base::Diagnostic> {
        let Op::Alloca { allocated, .. } = module[alloca].op else { return Ok(None) };
        if !module.has_uses(alloca) {
            module.erase_inst(alloca);
            return Ok(None);
        }
        if !module.is_one(module.operand(alloca, 0))
            || module.is_scalable(allocated)
            || module.alloc_size(allocated) == 0
        {
            return Ok(Some((module.span(alloca), "it is not one object of a known size")));
        }
        aggregates::split_accesses(module, alloca, self)?;
        let mut slices = Slices::of(module, alloca, module.alloc_size(allocated), self.vscale, &mut self.downstream);
        match slices.verdict {
            Verdict::Splittable => {}
            Verdict::OnlyRead(user, reason) => {
                forward::stored_values(module, alloca, &slices.all, self);
                self.downstream = Downstream::default();
                return Ok(Some((module.span(user), reason)));
            }
            Verdict::Escapes(user, reason) => return Ok(Some((module.span(user), reason))),
        }
        for &user in &slices.dead_users {
            (0..module.operands(user).len()).for_each(|index| self.poison_operand(module, user, index));
            let poison = module.poison(module[user].ty);
            module.replace_all_uses(user, poison);
            self.dead.push(user);
        }
        slices.dead_operands.iter().for_each(|&(user, index)| self.poison_operand(module, user, index));
        let waiting_markers = self.lifetimes.thin_out(module, &mut slices.all);
        presplit::copies(module, &mut slices.all, self);
        slices.pin_straddling(module, module.alloc_size(allocated));
        let (mut speculations, mut parts) = (Speculation::default(), Vec::new());
        for mut partition in partitions::of(&slices.all) {
            // Their slices would all begin in the first partition.
            partition.index += if partition.index > 0 { waiting_markers } else { 0 };
            let part = self.rewrite_partition(module, alloca, &mut slices.assumptions, &partition, &mut speculations);
            parts.extend((part != alloca).then_some((part, partition.bytes)));
        }
        if parts.len() > 1 {
            remark!(
                cx,
                module.span(alloca),
                "{} is split into {}",
                quoted(module, alloca),
                counted(parts.len(), "part")
            );
        }
        debug_info::move_to_parts(module, &mut self.variables, alloca, &parts);
        speculations.apply(module, self);
        Ok(None)
    }

    /// Gives the alloca that now holds the partition.
    fn rewrite_partition(
        &mut self,
        module: &mut Module,
        alloca: InstId,
        assumptions: &mut Vec<(InstId, usize)>,
        partition: &Partition,
        speculations: &mut Speculation,
    ) -> InstId {
        let waiting = self.after_promotion.len();
        let (part, outcome) = Rewriter::rewrite(module, self, alloca, partition);
        let speculation = outcome.and_then(|joins| Speculation::plan(module, &joins, self));
        let Some(speculation) = speculation else {
            self.after_promotion.truncate(waiting);
            self.pending.extend((part != alloca).then_some(part));
            return part;
        };
        for (assumption, index) in assumptions.drain(..) {
            let pointer = module.operand(assumption, index);
            module.drop_assumed_operand(assumption, index);
            self.discard_if_dead(module, pointer);
        }
        if speculation.is_empty() { &mut self.promotable } else { &mut self.pending }.insert(part);
        speculations.extend(speculation);
        part
    }

    fn poison_operand(&mut self, module: &mut Module, user: InstId, index: usize) {
        let old = module.operand(user, index);
        let poison = module.poison(module.type_of(old));
        module.set_operand(user, index, poison);
        self.discard_if_dead(module, old);
    }

    /// To be called when a value loses a use.
    fn discard_if_dead(&mut self, module: &Module, value: lowgate_llvm::Value) {
        self.downstream.forget(module, value);
        self.dead.extend(value.as_inst().filter(|&inst| module.is_trivially_dead(inst)));
    }

    fn erase_dead(&mut self, module: &mut Module) {
        while let Some(inst) = self.dead.pop() {
            if !module.is_placed(inst) {
                continue;
            }
            if matches!(module[inst].op, Op::Alloca { .. }) {
                let records = self.variables.describing(module, inst);
                self.variables.erase(records.into_iter().filter(|&record| module[record].kind == RecordKind::Declare));
            }
            self.variables.erase_markers(module, inst);
            let (operands, undefined) = (module.operands(inst).to_vec(), module.undef(module[inst].ty));
            module.replace_inst(inst, undefined);
            operands.into_iter().for_each(|operand| self.discard_if_dead(module, operand));
        }
    }
}
