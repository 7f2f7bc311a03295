//! Finds the values that no call can fold away.

use lowgate_base::{HashMap, HashSet};
use lowgate_llvm::{AttrKind, BinaryOp, InstId, MdKind, Module, Op, Place, Value};

use super::{InlinedCalls, is_wanted};

pub(super) type Fates = HashMap<Value, Fate>;

/// What a value is in every copy. One that may fold is neither.
#[derive(Clone, Copy)]
pub(super) enum Fate {
    /// Nothing is known of it but that it is this value, or is a fixed distance from it.
    Opaque(Value),
    Computed,
}

/// Goes from callers to callees. A parameter is opaque if every call passes it an opaque value of its own.
pub(super) fn find(module: &mut Module, calls: &InlinedCalls) -> Fates {
    let (mut fates, mut may_fold) = (HashMap::default(), HashSet::default());
    for &index in calls.bottom_up.iter().rev() {
        let function = calls.functions[index];
        for &arg in module.args(function).iter().filter(|&arg| !may_fold.contains(arg) && !calls.is_recursive[index]) {
            // Only where it is not replaced can its attributes tell anything.
            let is_told = !calls.is_called[index]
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
            let mut deciding = insts.iter().filter(|&&inst| matches!(module[inst].op, Op::Phi | Op::Br | Op::Switch));
            let is_settled = |inst: InstId| match (module[inst].op, module.operands(inst)) {
                (Op::Phi, values) => values.iter().all(|value| value.is_constant() || fates.contains_key(value)),
                (_, operands) => operands.len() == 1 || fates.contains_key(&operands[0]),
            };
            if !keeps_phis || deciding.all(|&inst| is_settled(inst)) {
                break;
            }
            insts.iter().for_each(|&inst| _ = fates.remove(&inst.into()));
        }
        for (inst, &callee) in insts.into_iter().filter_map(|inst| Some((inst, calls.callees.get(&inst)?))) {
            let mut origins = HashSet::default();
            for (&parameter, passed) in module.args(calls.functions[callee]).iter().zip(module.call_args(inst)) {
                if !matches!(fates.get(passed), Some(&Fate::Opaque(origin)) if origins.insert(origin)) {
                    may_fold.insert(parameter);
                }
            }
        }
    }
    fates
}

/// With opaque arguments, a copy folds only if the original does.
fn fate_of(module: &mut Module, inst: InstId, fates: &Fates, keeps_phis: bool) -> Option<Fate> {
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
