//! Finds inlining that must pass the limit, by counting instead of copying.
//!
//! A copy loses whatever its arguments let it fold, so only what no call can fold away is counted. What that misses is
//! still refused, once the copies are made.

use lowgate_base::graph::{self, Adjacency, Graph};
use lowgate_base::{HashMap, HashSet, IndexSet, limits};
use lowgate_llvm::{AttrKind, BinaryOp, BlockId, GlobalId, InstId, MdKind, Module, Op, Place, Value};

use super::{is_wanted, obstacle, past_limit, refusal};
use crate::PassResult;

/// How far the arms of a branch that may fold are followed, to find where they meet.
const LONGEST_ARM: usize = 8;

/// What a value is in every copy. One that may fold is neither.
#[derive(Clone, Copy)]
enum Fate {
    /// Nothing is known of it but that it is this value, or is a fixed distance from it.
    Opaque(Value),
    Computed,
}

/// The copies that one call of a function leads to.
#[derive(Clone, Copy, Default)]
struct Copies {
    /// Of its own instructions, and of those of all that it calls.
    all: usize,
    /// Without the callees that come later in the module, which are inlined after it is.
    early: usize,
    /// Of the calls of those later ones, which are copied before they are replaced.
    late_calls: usize,
    returns: bool,
}

struct Forecast {
    /// The definitions, in the order in which their calls are inlined.
    functions: IndexSet<GlobalId>,
    /// Each call that is inlined, with its callee's index.
    callees: HashMap<InstId, usize>,
    /// The indices of the functions, each after its callees.
    bottom_up: Vec<usize>,
    is_recursive: Vec<bool>,
    is_called: Vec<bool>,
    /// `None` for the upper bound, in which nothing folds.
    fates: Option<HashMap<Value, Fate>>,
    /// The values that are one and the same constant in every copy.
    constants: HashMap<Value, Value>,
}

pub(crate) fn refuse_certain_excess(module: &mut Module) -> PassResult {
    // The first functions are copied into each other before the last can pass them anything to fold.
    let (count, mut left_out) = (module.definitions().count(), 0);
    while let Some(mut forecast) =
        Forecast::new(module, count.saturating_sub(left_out)).filter(|forecast| forecast.excess(module).is_some())
    {
        forecast.constants = forecast.find_constants(module);
        forecast.fates = Some(forecast.find_fates(module));
        if let Some(call) = forecast.excess(module) {
            return Err(past_limit(module, call));
        }
        left_out = (2 * left_out).max(1);
    }
    Ok(())
}

impl Forecast {
    /// For the calls among the first `count` definitions. `None` if none is inlined.
    fn new(module: &Module, count: usize) -> Option<Forecast> {
        let functions: IndexSet<GlobalId> = module.definitions().take(count).collect();
        let (mut callees, mut edges) = (HashMap::default(), Vec::new());
        for (index, &callee) in functions.iter().enumerate() {
            let mut calls = crate::support::calls_of(module, callee);
            calls.retain(|&call| is_wanted(module, call));
            if calls.is_empty() || obstacle(module, callee).is_some() {
                continue;
            }
            for call in calls {
                let caller = module[module.block_of(call)].function();
                if let Some(from) = functions.get_index_of(&caller)
                    && refusal(module, call, caller, callee).is_none()
                {
                    callees.insert(call, index);
                    edges.push((from as u32, index as u32));
                }
            }
        }
        edges.first()?;
        let root = functions.len() as u32;
        let calls = Adjacency::from_edges(
            functions.len() + 1,
            edges.iter().copied().chain((0..root).map(|index| (root, index))),
        );
        let (mut bottom_up, mut is_recursive) = (Vec::new(), vec![false; calls.node_count()]);
        for component in graph::strongly_connected_components(&calls, root) {
            component.iter().for_each(|&index| is_recursive[index as usize] = component.len() > 1);
            bottom_up.extend(component.into_iter().filter(|&index| index != root).map(|index| index as usize));
        }
        let mut is_called = vec![false; functions.len()];
        edges.iter().for_each(|&(_, callee)| is_called[callee as usize] = true);
        Some(Forecast {
            functions,
            callees,
            bottom_up,
            is_recursive,
            is_called,
            fates: None,
            constants: HashMap::default(),
        })
    }

    /// The call with which the count passes the limit.
    fn excess(&self, module: &Module) -> Option<InstId> {
        let (mut copies, mut total) = (vec![Copies::default(); self.functions.len()], 0_usize);
        let mut inner = None;
        // Inlining within a cycle ends by making its members call themselves, so those are not counted.
        for &index in self.bottom_up.iter().filter(|&&index| !self.is_recursive[index]) {
            let function = self.functions[index];
            let stays = !module.has_fn_attr(function, AttrKind::AlwaysInline)
                || !module[function].linkage.is_discardable_if_unused();
            let mut own = Copies::default();
            for inst in self.copied_insts(module, function, &copies) {
                own.returns |= module[inst].op == Op::Ret;
                let (all, early, late_calls) = match self.callees.get(&inst).map(|&callee| (callee, copies[callee])) {
                    None => (self.survives(module, inst).into(), self.survives(module, inst).into(), 0),
                    Some((callee, Copies { all, early, .. })) if callee < index => (all, early, 0),
                    Some((_, Copies { all, late_calls, .. })) => (all, 0, late_calls.saturating_add(1)),
                };
                own.all = own.all.saturating_add(all);
                own.early = own.early.saturating_add(early);
                own.late_calls = own.late_calls.saturating_add(late_calls);
                if let Some(&callee) = self.callees.get(&inst) {
                    total =
                        total.saturating_add(if stays { all.saturating_add(copies[callee].late_calls) } else { early });
                    match total > limits::INLINED_INSTRUCTIONS {
                        true if stays => return Some(inst),
                        true => inner = inner.or(Some(inst)),
                        false => {}
                    }
                }
            }
            copies[index] = own;
        }
        inner
    }

    fn survives(&self, module: &Module, inst: InstId) -> bool {
        let Some(fates) = &self.fates else { return true };
        match module[inst].op {
            Op::Br | Op::Switch => module.operands(inst).first().is_some_and(|condition| fates.contains_key(condition)),
            Op::Store(_) | Op::Fence { .. } => true,
            _ => fates.contains_key(&inst.into()),
        }
    }

    /// The instructions that every copy of a function reaches.
    fn copied_insts(&self, module: &Module, function: GlobalId, copies: &[Copies]) -> Vec<InstId> {
        let Some(fates) = &self.fates else { return module.function_insts(function).collect() };
        let (mut reached, mut insts, mut next) =
            (module.entry_block(function).into_iter().collect::<IndexSet<_>>(), Vec::new(), 0);
        let goes_on = |inst: InstId| self.callees.get(&inst).is_none_or(|&callee| copies[callee].returns);
        let arm = |start: BlockId| {
            let onward = |&block: &BlockId| module.single_successor(block).filter(|_| module.insts(block).all(goes_on));
            std::iter::successors(Some(start), onward).take(LONGEST_ARM)
        };
        while let Some(&block) = reached.get_index(next) {
            next += 1;
            let stop = module.insts(block).position(|inst| !goes_on(inst));
            insts.extend(module.insts(block).take(stop.map_or(usize::MAX, |stop| stop + 1)));
            let Some(terminator) = module.terminator(block).filter(|_| stop.is_none()) else { continue };
            match module[terminator].op {
                Op::Br | Op::Switch if fates.contains_key(&module.operand(terminator, 0)) => {
                    reached.extend(module.successors(block))
                }
                _ if let Some(target) = self.known_target(module, terminator) => _ = reached.insert(target),
                Op::Invoke(_) => reached.extend(module.successors(block).take(1)),
                _ => {
                    let is_common =
                        |&join: &BlockId| module.successors(block).all(|start| arm(start).any(|other| other == join));
                    reached.extend(module.successors(block).take(1).flat_map(arm).find(is_common));
                }
            }
        }
        insts
    }

    fn known_target(&self, module: &Module, terminator: InstId) -> Option<BlockId> {
        let condition = *self.constants.get(module.operands(terminator).first()?)?;
        module.target_for(terminator, condition)
    }

    /// Goes from callers to callees. A parameter is a constant if every call passes it that one.
    fn find_constants(&self, module: &mut Module) -> HashMap<Value, Value> {
        let (mut constants, mut passed) = (HashMap::default(), HashMap::default());
        for &index in self.bottom_up.iter().rev() {
            let function = self.functions[index];
            let args = module.args(function).iter().filter(|_| !self.is_recursive[index]);
            constants.extend(args.filter_map(|&arg| Some((Value::Arg(arg), (*passed.get(&arg)?)?))));
            for inst in module.function_insts(function).collect::<Vec<_>>() {
                let constant = |&value: &Value| constants.get(&value).copied().or(value.is_constant().then_some(value));
                let operands: Vec<Option<Value>> = module.operands(inst).iter().map(constant).collect();
                if let Some(&callee) = self.callees.get(&inst) {
                    for (&parameter, &value) in module.args(self.functions[callee]).iter().zip(&operands) {
                        let agreed = passed.entry(parameter).or_insert(value);
                        *agreed = agreed.filter(|_| *agreed == value);
                    }
                } else if let op @ (Op::Binary(_) | Op::ICmp(_) | Op::Cast(_)) = module[inst].op
                    && let Some(operands) = operands.into_iter().collect::<Option<Vec<_>>>()
                {
                    let folded = module.fold(op, module[inst].flags, module[inst].ty, &operands);
                    constants.extend(folded.map(|folded| (inst.into(), folded)));
                }
            }
        }
        constants
    }

    /// Goes from callers to callees. A parameter is opaque if every call passes it an opaque value of its own.
    fn find_fates(&self, module: &mut Module) -> HashMap<Value, Fate> {
        let (mut fates, mut may_fold) = (HashMap::default(), HashSet::default());
        for &index in self.bottom_up.iter().rev() {
            let function = self.functions[index];
            for &arg in module.args(function).iter().filter(|&arg| !may_fold.contains(arg) && !self.is_recursive[index])
            {
                // Only where it is not replaced can its attributes tell anything.
                let is_told = !self.is_called[index]
                    && [AttrKind::Range, AttrKind::NonNull, AttrKind::Dereferenceable, AttrKind::ByVal]
                        .iter()
                        .any(|&kind| module.arg_attr(arg, kind).is_some());
                fates.insert(arg.into(), if is_told { Fate::Computed } else { Fate::Opaque(arg.into()) });
            }
            let insts: Vec<InstId> = module.function_insts(function).collect();
            // A phi stays as long as all branches and incoming values do, and those may depend on it in turn.
            for keeps_phis in [true, false] {
                for &inst in &insts {
                    let fate = fate_of(module, inst, &fates, keeps_phis);
                    fates.extend(fate.map(|fate| (inst.into(), fate)));
                }
                let mut deciding =
                    insts.iter().filter(|&&inst| matches!(module[inst].op, Op::Phi | Op::Br | Op::Switch));
                let is_settled = |inst: InstId| match (module[inst].op, module.operands(inst)) {
                    (Op::Phi, values) => values.iter().all(|value| value.is_constant() || fates.contains_key(value)),
                    (_, operands) => operands.len() == 1 || fates.contains_key(&operands[0]),
                };
                if !keeps_phis || deciding.all(|&inst| is_settled(inst)) {
                    break;
                }
                insts.iter().for_each(|&inst| _ = fates.remove(&inst.into()));
            }
            for (inst, &callee) in insts.into_iter().filter_map(|inst| Some((inst, self.callees.get(&inst)?))) {
                let mut origins = HashSet::default();
                for (&parameter, passed) in module.args(self.functions[callee]).iter().zip(module.call_args(inst)) {
                    if !matches!(fates.get(passed), Some(&Fate::Opaque(origin)) if origins.insert(origin)) {
                        may_fold.insert(parameter);
                    }
                }
            }
        }
        fates
    }
}

/// With opaque arguments, a copy folds only if the original does.
fn fate_of(module: &mut Module, inst: InstId, fates: &HashMap<Value, Fate>, keeps_phis: bool) -> Option<Fate> {
    if module.is_phi(inst) {
        return (keeps_phis && module.simplify_inst(inst).is_none()).then_some(Fate::Computed);
    }
    let (op, operands) = (module[inst].op, module.operands(inst));
    let is_settled = |operand: &Value| operand.is_constant() || fates.contains_key(operand);
    let is_plain_call =
        matches!(op, Op::Call(_)) && module.called_function(inst).is_some_and(|callee| !module.is_intrinsic(callee));
    if op.is_terminator() || !(is_plain_call || operands.iter().all(is_settled)) {
        return None;
    }
    let has = |kind| module.attachment(inst, kind).is_some();
    let fate = match (op, operands) {
        (Op::Call(_), _) if is_wanted(module, inst) => return None,
        (Op::Call(_), _) if !is_plain_call => Fate::Computed,
        (Op::Call(_), _)
            if (0..operands.len())
                .any(|index| module.call_attr(inst, Place::Param(index), AttrKind::Returned).is_some()) =>
        {
            return None;
        }
        (Op::Call(_), _)
            if [AttrKind::Range, AttrKind::NonNull, AttrKind::Dereferenceable]
                .iter()
                .any(|&kind| module.call_attr(inst, Place::Return, kind).is_some()) =>
        {
            Fate::Computed
        }
        (Op::Load(_) | Op::Call(_), _) if !has(MdKind::RANGE) => Fate::Opaque(inst.into()),
        (Op::Binary(BinaryOp::Add | BinaryOp::Sub), &[left, right]) if module.is_const_int(right) => {
            *fates.get(&left)?
        }
        (Op::Gep { .. }, &[base, ..]) => *fates.get(&base).unwrap_or(&Fate::Computed),
        _ => Fate::Computed,
    };
    module.simplify_inst(inst).is_none().then_some(fate)
}
