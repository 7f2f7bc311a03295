//! Walks each callee as its copy would be made, once for each list of constants that it is passed.

use lowgate_base::{HashMap, IndexMap, limits};
use lowgate_llvm::{AttrKind, BlockId, InstId, Module, Op, Value};

use super::InlinedCalls;
use super::fates::Fates;

/// How far the arms of a branch that may fold are followed, to find where they meet.
const LONGEST_ARM: usize = 8;
/// How many lists of constants are kept. Where each call has its own, more would only cost memory.
const REMEMBERED: usize = 1 << 16;

/// The copies that one call of a function leads to.
#[derive(Clone, Copy, Default)]
struct Copies {
    /// Of its own instructions that do not fold, and of those of all that it calls.
    all: usize,
    /// Without the callees that come later in the module, which are inlined after it is.
    early: usize,
    /// Of its other instructions and those of the later callees, which are copied before they fold or are replaced.
    fleeting: usize,
    returns: bool,
}

/// A function's index, and the constants that it is passed, each with its position.
type Instance = (usize, Vec<(usize, Value)>);

struct Walk {
    instance: Instance,
    constants: HashMap<Value, Value>,
    /// The blocks that every such copy reaches, each with a block that surely branches to it, if one is known.
    reached: IndexMap<BlockId, Option<BlockId>>,
    blocks_begun: usize,
    next: Option<InstId>,
    copies: Copies,
}

struct Counter<'a> {
    module: &'a mut Module,
    calls: &'a InlinedCalls,
    fates: Option<&'a Fates>,
    known: HashMap<Instance, Copies>,
    budget: &'a mut usize,
}

/// The call with which the count passes the limit. Without `fates` nothing folds, which gives an upper bound.
/// Constants are followed into callees for `budget` instructions.
pub(super) fn excess(
    module: &mut Module,
    calls: &InlinedCalls,
    fates: Option<&Fates>,
    budget: &mut usize,
) -> Option<InstId> {
    let mut counter = Counter { module, calls, fates, known: HashMap::default(), budget };
    let (mut total, mut inner) = (0_usize, None);
    for &index in calls.bottom_up.iter().filter(|&&index| !calls.is_recursive[index]) {
        let function = calls.functions[index];
        let stays = !counter.module.has_fn_attr(function, AttrKind::AlwaysInline)
            || !counter.module[function].linkage.is_discardable_if_unused();
        let mut walk = counter.begin((index, Vec::new()));
        while let Some((call, callee)) = counter.next_call(&mut walk) {
            let is_early = callee.0 < index;
            let copies = counter.copies_of(callee);
            walk.add_call(is_early, copies);
            total = total.saturating_add(match (stays, is_early) {
                (true, _) => copies.all.saturating_add(copies.fleeting),
                (false, true) => copies.early,
                (false, false) => 0,
            });
            match total > limits::INLINED_INSTRUCTIONS {
                true if stays => return Some(call),
                true => inner = inner.or(Some(call)),
                false => {}
            }
        }
        counter.known.insert(walk.instance, walk.copies);
    }
    inner
}

impl Walk {
    fn add_call(&mut self, is_early: bool, callee: Copies) {
        let own = &mut self.copies;
        own.all = own.all.saturating_add(callee.all);
        match is_early {
            true => own.early = own.early.saturating_add(callee.early),
            false => own.fleeting = own.fleeting.saturating_add(callee.fleeting).saturating_add(1),
        }
        self.next = self.next.filter(|_| callee.returns);
    }

    fn constant(&self, value: Value) -> Option<Value> {
        if value.is_constant() { Some(value) } else { self.constants.get(&value).copied() }
    }
}

impl Counter<'_> {
    fn begin(&self, instance: Instance) -> Walk {
        let function = self.calls.functions[instance.0];
        let parameters = self.module.args(function);
        Walk {
            constants: instance.1.iter().map(|&(position, value)| (parameters[position].into(), value)).collect(),
            instance,
            reached: self.module.entry_block(function).map(|entry| (entry, None)).into_iter().collect(),
            blocks_begun: 0,
            next: None,
            copies: Copies::default(),
        }
    }

    fn copies_of(&mut self, instance: Instance) -> Copies {
        let (mut walks, mut callee) = (Vec::<Walk>::new(), Some(instance));
        loop {
            let (index, copies) = match callee {
                // Inlining within a cycle ends by making its members call themselves, so those are not counted.
                Some((index, _)) if self.calls.is_recursive[index] => (index, Copies::default()),
                Some(instance) if let Some(&copies) = self.known.get(&instance) => (instance.0, copies),
                Some(instance) => {
                    let mut walk = self.begin(instance);
                    callee = self.next_call(&mut walk).map(|call| call.1);
                    walks.push(walk);
                    continue;
                }
                None => {
                    let Walk { instance, copies, .. } = walks.pop().expect("the walk that has ended");
                    // Once past the limit, no more is to be learnt from constants.
                    if copies.all.saturating_add(copies.fleeting) > limits::INLINED_INSTRUCTIONS {
                        *self.budget = 0;
                    }
                    let index = instance.0;
                    if instance.1.is_empty() || self.known.len() < self.calls.functions.len() + REMEMBERED {
                        self.known.insert(instance, copies);
                    }
                    (index, copies)
                }
            };
            let Some(caller) = walks.last_mut() else { return copies };
            caller.add_call(index < caller.instance.0, copies);
            callee = self.next_call(caller).map(|call| call.1);
        }
    }

    /// Counts up to the next call that is inlined.
    fn next_call(&mut self, walk: &mut Walk) -> Option<(InstId, Instance)> {
        loop {
            let Some(inst) = walk.next else {
                walk.next = self.module.first_inst(*walk.reached.get_index(walk.blocks_begun)?.0);
                walk.blocks_begun += 1;
                continue;
            };
            *self.budget = self.budget.saturating_sub(1);
            walk.next = self.module.next_inst(inst);
            if walk.next.is_none() {
                self.follow(walk, inst);
            }
            if let Some(&callee) = self.calls.callees.get(&inst) {
                let count = if *self.budget > 0 { self.module.args(self.calls.functions[callee]).len() } else { 0 };
                let args = self.module.call_args(inst).iter().take(count).enumerate();
                return Some((inst, (callee, args.filter_map(|(at, &arg)| Some((at, walk.constant(arg)?))).collect())));
            }
            walk.copies.returns |= self.module[inst].op == Op::Ret;
            if self.survives(inst) {
                walk.copies.all = walk.copies.all.saturating_add(1);
                walk.copies.early = walk.copies.early.saturating_add(1);
            } else if let Some(constant) = self.fold(walk, inst) {
                walk.constants.insert(inst.into(), constant);
                walk.copies.fleeting = walk.copies.fleeting.saturating_add(1);
            } else if self.module[inst].op.is_terminator() {
                walk.copies.fleeting = walk.copies.fleeting.saturating_add(1);
            }
        }
    }

    fn survives(&self, inst: InstId) -> bool {
        let Some(fates) = self.fates else { return true };
        match self.module[inst].op {
            Op::Br | Op::Switch => fates.contains_key(&self.module.operand(inst, 0)),
            Op::Store(_) | Op::Fence { .. } => true,
            _ => fates.contains_key(&inst.into()),
        }
    }

    /// A phi can only fold to what an edge that stays brings it. If it does not fold, more is copied, never less.
    fn fold(&mut self, walk: &Walk, inst: InstId) -> Option<Value> {
        if !self.module.is_phi(inst) {
            return self.module.fold_inst_given(inst, |operand| walk.constant(operand));
        }
        let entry = self.module.incoming_index(inst, walk.reached[&self.module.block_of(inst)]?)?;
        walk.constant(self.module.operand(inst, entry)).filter(|&constant| !self.module.is_undef(constant))
    }

    fn follow(&self, walk: &mut Walk, terminator: InstId) {
        let (module, block) = (&*self.module, self.module.block_of(terminator));
        let condition = module.operands(terminator).first().and_then(|&condition| walk.constant(condition));
        let mut reach = |next, from| _ = walk.reached.entry(next).or_insert(from);
        let mut successors = module.successors(block);
        if self.survives(terminator) || module.single_successor(block).is_some() {
            successors.for_each(|next| reach(next, Some(block)));
        } else if let Some(target) = condition.and_then(|condition| module.target_for(terminator, condition)) {
            reach(target, Some(block));
        } else if let Op::Invoke(_) = module[terminator].op {
            successors.next().filter(|_| self.goes_on(terminator)).inspect(|&next| reach(next, Some(block)));
        } else {
            let is_common =
                |&join: &BlockId| module.successors(block).all(|start| self.arm(start).any(|at| at == join));
            successors.next().and_then(|start| self.arm(start).find(is_common)).inspect(|&join| reach(join, None));
        }
    }

    fn arm(&self, start: BlockId) -> impl Iterator<Item = BlockId> {
        let onward = |&block: &BlockId| {
            self.module.single_successor(block).filter(|_| self.module.insts(block).all(|inst| self.goes_on(inst)))
        };
        std::iter::successors(Some(start), onward).take(LONGEST_ARM)
    }

    /// False for a call that may not return, whatever it is passed.
    fn goes_on(&self, inst: InstId) -> bool {
        let returns = |&callee| self.known.get(&(callee, Vec::new())).is_some_and(|copies| copies.returns);
        self.calls.callees.get(&inst).is_none_or(returns)
    }
}
