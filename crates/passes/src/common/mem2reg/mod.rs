//! Turns allocas that are only loaded and stored into SSA values.

mod joins;
mod relays;
mod rename;
mod slot;
mod stretches;
mod tour;

use std::cell::OnceCell;
use std::collections::VecDeque;

use lowgate_base::{HashMap, IdSet, IndexSet};
use lowgate_llvm::analysis::Dominators;
use lowgate_llvm::{BlockId, CastOp, GlobalId, InstId, Module, Op, Value};
use lowgate_target::Gate;

use self::joins::Joins;
use self::relays::Relays;
use self::slot::Slot;
use self::stretches::Stretches;
use self::tour::Tour;
use super::inst_order::InstOrder;
use super::variables::Variables;
use crate::support::quoted;
use crate::{Context, Pass, PassResult};

pub const PASS: Pass =
    Pass::function("mem2reg", Gate::Any, "Turns allocas that are only loaded and stored into SSA values.", run);

fn run(module: &mut Module, function: GlobalId, cx: &mut Context) -> PassResult {
    if entry_allocas(module, function).is_empty() {
        return Ok(());
    }
    let mut variables = Variables::new(module, function);
    let (flow, mut order) = (Flow::new(function), InstOrder::default());
    // Promoting a pointer's slot can make what it pointed to promotable.
    let (mut allocas, mut suspects) = (Vec::new(), HashMap::<InstId, Suspects>::default());
    loop {
        if allocas.is_empty() {
            allocas = entry_allocas(module, function);
            allocas.retain(|&alloca| obstacle(module, alloca).is_none());
        }
        if allocas.is_empty() {
            break;
        }
        let stored = stored_allocas(module, &allocas);
        promote(module, allocas, &flow, &mut order, &mut variables);
        allocas = stored
            .into_iter()
            .filter(|&alloca| suspects.entry(alloca).or_default().are_cleared(module, alloca))
            .collect();
        order.sort(module, &mut allocas);
    }
    for alloca in entry_allocas(module, function) {
        if let Some(user) = obstacle(module, alloca) {
            remark!(
                cx,
                module.span(user),
                "{} stays in memory: this `{}` is not a plain load or store of all of it",
                quoted(module, alloca),
                module[user].op.keyword()
            );
        }
    }
    variables.finish(module, function);
    Ok(())
}

pub(super) fn entry_allocas(module: &Module, function: GlobalId) -> Vec<InstId> {
    let insts = module.entry_block(function).into_iter().flat_map(|entry| module.insts(entry));
    insts.filter(|&inst| matches!(module[inst].op, Op::Alloca { .. })).collect()
}

/// The allocas of the entry block whose address is stored in one of `slots`.
fn stored_allocas(module: &Module, slots: &[InstId]) -> IndexSet<InstId> {
    let users = slots.iter().flat_map(|&slot| module.inst_users(slot));
    let stores = users.filter(|&user| matches!(module[user].op, Op::Store(_)));
    let objects = stores.filter_map(|store| module.underlying_object(module.operand(store, 0)).as_inst());
    let is_in_entry = |inst| module.previous_block(module.block_of(inst)).is_none();
    objects.filter(|&inst| matches!(module[inst].op, Op::Alloca { .. }) && is_in_entry(inst)).collect()
}

/// A user that keeps the alloca in memory.
pub(super) fn obstacle(module: &Module, alloca: InstId) -> Option<InstId> {
    module.inst_users(alloca).find(|&user| !allows_promotion(module, alloca, user))
}

fn allows_promotion(module: &Module, alloca: InstId, user: InstId) -> bool {
    let Op::Alloca { allocated, .. } = module[alloca].op else { return false };
    let is_hint = |user| module.is_lifetime_marker(user) || module.is_assumption(user);
    match module[user].op {
        Op::Load(access) => !access.volatile && module[user].ty == allocated,
        Op::Store(access) => {
            let value = module.operand(user, 0);
            !access.volatile && value != alloca.into() && module.type_of(value) == allocated
        }
        Op::Gep { .. } | Op::Cast(CastOp::BitCast) => {
            module.operands(user)[1..].iter().all(|&index| module.is_zero(index))
                && module.inst_users(user).all(is_hint)
        }
        Op::Cast(CastOp::AddrSpaceCast) => module.inst_users(user).all(|user| module.is_lifetime_marker(user)),
        _ => is_hint(user) || module.intrinsic_name(user) == "fake.use",
    }
}

/// The users that may be an alloca's [`obstacle`]. With these, one that many rounds ask about is gone through once.
#[derive(Default)]
struct Suspects {
    seen: IdSet<InstId>,
    open: Vec<InstId>,
}

impl Suspects {
    fn are_cleared(&mut self, module: &Module, alloca: InstId) -> bool {
        self.open.extend(module.inst_users(alloca).take_while(|&user| self.seen.insert(user)));
        let is_cleared = |&mut user: &mut InstId| !module.is_placed(user) || allows_promotion(module, alloca, user);
        while self.open.pop_if(is_cleared).is_some() {}
        self.open.is_empty() && obstacle(module, alloca).is_none()
    }
}

/// What is known of a function's control flow. It serves each round of promotion, until a block is added.
pub(super) struct Flow {
    function: GlobalId,
    joins: OnceCell<Joins>,
    tour: OnceCell<Tour>,
    stretches: OnceCell<Stretches>,
}

impl Flow {
    pub(super) fn new(function: GlobalId) -> Flow {
        Flow { function, joins: OnceCell::new(), tour: OnceCell::new(), stretches: OnceCell::new() }
    }

    pub(super) fn forget(&mut self) {
        *self = Flow::new(self.function);
    }

    /// For a search for the value of a slot that only the blocks in `users` use: a dominator that it can skip to.
    pub(super) fn shortcuts<'a>(
        &'a self,
        module: &Module,
        users: &[BlockId],
    ) -> impl Fn(BlockId) -> Option<BlockId> + use<'a> {
        let dominators = self.dominators(module);
        self.stretches.get_or_init(|| Stretches::new(dominators)).shortcuts(dominators, users)
    }

    fn joins(&self, module: &Module) -> &Joins {
        self.joins.get_or_init(|| Joins::new(Dominators::new(module, self.function)))
    }

    fn dominators(&self, module: &Module) -> &Dominators {
        &self.joins(module).dominators
    }
}

/// Promotes allocas that have no [`obstacle`], in time that follows their uses and not the size of the function.
pub(super) fn promote(
    module: &mut Module,
    mut allocas: Vec<InstId>,
    flow: &Flow,
    order: &mut InstOrder,
    variables: &mut Variables,
) {
    let mut promoter =
        Promoter { module, variables, flow, order, relays: Relays::default(), spent_markers: Vec::new() };
    let (mut slots, mut phis) = (Vec::new(), Vec::new());
    while let Some(&alloca) = allocas.get(slots.len()) {
        promoter.remove_hints(alloca);
        if !promoter.module.has_uses(alloca) {
            promoter.module.erase_inst(allocas.swap_remove(slots.len()));
            continue;
        }
        promoter.module.inst_users(alloca).for_each(|access| promoter.order.add(promoter.module, access));
        let slot = Slot::new(promoter.module, promoter.variables, alloca);
        if promoter.forward_only_store(&slot) || promoter.forward_in_block(&slot) {
            promoter.erase(&slot);
            allocas.swap_remove(slots.len());
        } else {
            phis.extend(promoter.place_phis(alloca).into_iter().map(|phi| (phi, slots.len())));
            slots.push(slot);
        }
    }
    promoter.relays.settle_all(promoter.module);
    if !slots.is_empty() {
        promoter.rename(&slots, &phis);
        slots.iter().for_each(|slot| promoter.erase(slot));
        promoter.finish_phis(phis.into_iter().map(|(phi, _)| phi).collect());
    }
    promoter.variables.erase(promoter.spent_markers);
}

struct Promoter<'a> {
    module: &'a mut Module,
    variables: &'a mut Variables,
    flow: &'a Flow,
    order: &'a mut InstOrder,
    relays: Relays,
    spent_markers: Vec<lowgate_llvm::RecordId>,
}

impl Promoter<'_> {
    fn remove_hints(&mut self, alloca: InstId) {
        let mut pending = vec![alloca];
        while let Some(pointer) = pending.pop() {
            for used in self.module.uses(pointer).collect::<Vec<_>>() {
                let Value::Inst(user) = self.module.user(used) else { continue };
                if self.module.is_assumption(user) {
                    self.module.drop_assumed_operand(user, self.module.operand_index(used));
                } else if self.module.accessed(user).is_none() {
                    pending.push(user);
                }
            }
            if pointer != alloca {
                self.module.erase_inst(pointer);
            }
        }
    }

    /// An alloca's loads and its stores.
    fn accesses(&self, alloca: InstId) -> (Vec<InstId>, Vec<InstId>) {
        self.module.inst_users(alloca).partition(|&user| matches!(self.module[user].op, Op::Load(_)))
    }

    fn forward(&mut self, load: InstId, operand: Value) {
        let value = value_of_load(self.module, load, self.relays.resolve(operand));
        self.relays.replace(self.module, load, value);
    }

    /// Replaces the loads that an alloca's one store reaches. True if none is left.
    fn forward_only_store(&mut self, slot: &Slot) -> bool {
        let (loads, stores) = self.accesses(slot.alloca);
        let [store] = stores[..] else { return false };
        let (value, home) = (self.relays.resolve(self.module.operand(store, 0)), self.module.block_of(store));

        // A load before the store is `undef`, for which any such value may stand.
        let serves_everywhere = value.as_inst().is_none() && self.module.is_never_poison(value);
        for load in loads {
            let block = self.module.block_of(load);
            if serves_everywhere
                || if block == home {
                    self.order[store] < self.order[load]
                } else {
                    self.flow.dominators(self.module).dominates(home, block)
                }
            {
                self.forward(load, self.module.operand(store, 0));
            }
        }
        let is_done = self.module.has_one_use(slot.alloca);
        if is_done {
            self.describe_only_store(slot, store);
            self.erase_store(slot, store);
        }
        is_done
    }

    /// Replaces the loads of an alloca that one block uses, unless one of them may see a store of an earlier round.
    fn forward_in_block(&mut self, slot: &Slot) -> bool {
        let (loads, stores) = self.accesses(slot.alloca);
        let mut blocks = loads.iter().chain(&stores).map(|&access| self.module.block_of(access));
        if blocks.next().is_some_and(|first| blocks.any(|block| block != first)) {
            return false;
        }
        let mut ordered: Vec<(u64, InstId)> = stores.iter().map(|&store| (self.order[store], store)).collect();
        ordered.sort_unstable();
        for load in loads {
            let place = self.order[load];
            let value = match ordered[..ordered.partition_point(|store| store.0 < place)].last() {
                Some(&(_, store)) => self.module.operand(store, 0),
                None if stores.is_empty() => self.module.undef(self.module[load].ty),
                None => return false,
            };
            self.forward(load, value);
        }
        stores.into_iter().for_each(|store| self.erase_store(slot, store));
        true
    }

    /// Adds an empty phi wherever stores meet and the value is still needed.
    fn place_phis(&mut self, alloca: InstId) -> Vec<InstId> {
        let (mut loads, stores) = self.accesses(alloca);
        let mut first_stores = HashMap::<BlockId, u64>::default();
        for &store in &stores {
            let place = self.order[store];
            first_stores
                .entry(self.module.block_of(store))
                .and_modify(|first| *first = place.min(*first))
                .or_insert(place);
        }
        loads.retain(|&load| {
            first_stores.get(&self.module.block_of(load)).is_none_or(|&first| self.order[load] < first)
        });
        let module = &mut *self.module;
        let readers: Vec<BlockId> = loads.iter().map(|&load| module.block_of(load)).collect();
        let mut joins = self.flow.joins(module).find(module, &readers, &first_stores.into_keys().collect());
        joins.sort_unstable();
        let Op::Alloca { allocated, .. } = module[alloca].op else { return Vec::new() };
        let phi = |(version, join)| {
            let (name, count) =
                (module.name_with("", alloca, &format!(".{version}")), module.predecessors(join).count());
            module.build(module.start_of(join)).without_location().derived_from(alloca).phi(allocated, count, name)
        };
        joins.into_iter().enumerate().map(phi).collect()
    }

    /// Removes the phis that have one value, and gives the others entries for unreachable predecessors.
    fn finish_phis(&mut self, phis: Vec<InstId>) {
        let (dominators, module) = (self.flow.dominators(self.module), &mut *self.module);
        // In rounds, so that a wide phi is not looked at again for each of its entries.
        let mut is_pending: HashMap<InstId, bool> = phis.iter().map(|&phi| (phi, true)).collect();
        let mut pending: VecDeque<InstId> = phis.iter().copied().collect();
        while let Some(phi) = pending.pop_front() {
            is_pending.insert(phi, false);
            let dominates = |module: &Module, inst| dominators.defines_before(module, inst, module.block_of(phi));
            if let Some(value) = module.is_placed(phi).then(|| module.simplify_phi(phi, dominates)).flatten() {
                pending.extend(module.inst_users(phi).filter(|user| {
                    is_pending.get_mut(user).is_some_and(|is_pending| !std::mem::replace(is_pending, true))
                }));
                module.replace_inst(phi, value);
            }
        }
        for phi in phis {
            if module.is_placed(phi) {
                let mut unreached: Vec<BlockId> =
                    module.predecessors(module.block_of(phi)).filter(|&from| !dominators.is_reachable(from)).collect();
                unreached.sort_unstable();
                let poison = module.poison(module[phi].ty);
                unreached.into_iter().for_each(|from| module.add_incoming(phi, poison, from));
            }
        }
    }
}

/// What replaces a load that reads `value`. What its `!noundef` and `!nonnull` promised is kept.
fn value_of_load(module: &mut Module, load: InstId, value: Value) -> Value {
    use lowgate_llvm::{Align, IntPredicate, MdKind};
    let value = if value == load.into() { module.poison(module[load].ty) } else { value };
    if module.attachment(load, MdKind::NOUNDEF).is_some() {
        if module.is_undef(value) {
            // A store to poison marks the place as unreachable without changing the control flow.
            let (pointer, truth) = (module.types.ptr(0), module.const_bool(true));
            let pointer = module.poison(pointer);
            module.build_before(load).without_location().store(truth, pointer, Align::of(1));
        } else if module.attachment(load, MdKind::NONNULL).is_some() && !module.is_non_zero(value) {
            let null = module.const_zero(module[load].ty);
            let mut builder = module.build(module.after(load)).without_location().derived_from(load);
            let is_valid = builder.icmp(IntPredicate::Ne, load.into(), null, "");
            builder.intrinsic("assume", &[], &[is_valid], "");
        }
    }
    value
}
