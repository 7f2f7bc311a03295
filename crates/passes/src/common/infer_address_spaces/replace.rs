//! Moves the uses of generic pointers to their copies, and casts back for the uses that need a generic one.

use lowgate_base::{HashMap, IndexSet};
use lowgate_llvm::intrinsics::{MemoryCall, MemoryOp};
use lowgate_llvm::{CastOp, GlobalId, InstId, MdKind, Module, Op, UseId, Value};

use super::copy::Copies;
use super::infer::{Inference, takes_pointer_first};
use super::rules::IntrinsicRewrite;
use crate::support::follows_musttail_call;

/// For each constant expression, the instructions of the function that have it in an operand, at any depth.
type ConstantUsers = HashMap<Value, IndexSet<InstId>>;

struct Replacer<'a> {
    inference: &'a Inference<'a>,
    copies: &'a Copies,
    constant_users: ConstantUsers,
    dead: Vec<InstId>,
}

pub(super) fn replace_uses(module: &mut Module, function: GlobalId, inference: &Inference, copies: &Copies) {
    let mut replacer = Replacer { inference, copies, constant_users: ConstantUsers::default(), dead: Vec::new() };
    if copies.keys().any(|value| value.is_constant()) {
        module.function_insts(function).for_each(|inst| replacer.note_constants(module, inst));
    }
    for (old, new) in inference.spaces.keys().filter_map(|old| Some((*old, *copies.get(old)?))) {
        let (old, uses) = if old.is_constant() {
            replacer.recast_constant(module, old, new)
        } else {
            (old, module.uses(old).collect())
        };
        let mut previous = None;
        for id in uses {
            let Value::Inst(user) = module.user(id) else { continue };
            // As in LLVM, a user that has the pointer twice in a row is looked at once.
            if previous.replace(user) != Some(user) && module.is_placed(user) && module.used_value(id) == old {
                replacer.replace(module, user, module.operand_index(id), new);
            }
        }
        replacer.dead.extend(old.as_inst().filter(|_| !module.has_uses(old)));
    }
    let dead = replacer.dead;
    module.erase_those_dead(&dead);
}

fn substituted(module: &mut Module, constant: Value, from: Value, to: Value) -> Value {
    if constant == from || !module.is_compound_constant(constant) {
        return if constant == from { to } else { constant };
    }
    let mut operands = module.const_operands(constant).to_vec();
    operands.iter_mut().for_each(|operand| *operand = substituted(module, *operand, from, to));
    if operands == module.const_operands(constant) { constant } else { module.rebuild_constant(constant, &operands) }
}

impl Replacer<'_> {
    fn note_constants(&mut self, module: &Module, inst: InstId) {
        let mut pending = module.operands(inst).to_vec();
        while let Some(value) = pending.pop() {
            if module.is_compound_constant(value) && self.constant_users.entry(value).or_default().insert(inst) {
                pending.extend(module.const_operands(value));
            }
        }
    }

    /// Makes the function spell a constant as a cast of its copy. Gives that cast and its uses.
    fn recast_constant(&mut self, module: &mut Module, old: Value, new: Value) -> (Value, Vec<UseId>) {
        let cast = module.const_cast(CastOp::AddrSpaceCast, new, module.type_of(old));
        for user in self.constant_users.get(&old).filter(|_| cast != old).cloned().unwrap_or_default() {
            for index in 0..module.operands(user).len() {
                let operand = substituted(module, module.operand(user, index), old, cast);
                if operand != module.operand(user, index) {
                    module.set_operand(user, index, operand);
                }
            }
            self.note_constants(module, user);
        }
        let users = self.constant_users.get(&cast).into_iter().flatten().rev();
        let uses = users.flat_map(|&user| (0..module.operands(user).len()).rev().map(move |index| (user, index)));
        (
            cast,
            uses.map(|(user, index)| module.operand_use(user, index))
                .filter(|&id| module.used_value(id) == cast)
                .collect(),
        )
    }

    fn replace(&mut self, module: &mut Module, user: InstId, index: usize, new: Value) {
        let (op, old) = (module[user].op, module.operand(user, index));
        if let Some(address) = op.pointer_operand().filter(|&address| module.operand(user, address) == old)
            && (op.access().is_some_and(|access| !access.volatile)
                || self.inference.rules.has_volatile_variant(module, user))
        {
            return module.set_operand(user, address, new);
        }
        let is_done = match op {
            _ if new == user.into() => true,
            Op::Call(_) => {
                self.replace_in_memory_call(module, user, old, new)
                    || self.replace_in_intrinsic(module, user, index, new)
            }
            Op::ICmp(_) => self.replace_in_comparison(module, user, index, new),
            Op::Cast(CastOp::AddrSpaceCast) if module[user].ty == module.type_of(new) => {
                module.replace_all_uses(user, new);
                self.dead.push(user);
                true
            }
            _ => false,
        };
        if !is_done && !matches!(old, Value::Inst(cast) if module[cast].op == Op::Cast(CastOp::AddrSpaceCast)) {
            let generic = cast_back(module, old, new);
            module.replace_operand(user, old, generic);
        }
    }

    fn replace_in_memory_call(&mut self, module: &mut Module, user: InstId, old: Value, new: Value) -> bool {
        let Some(call) = module.memory_call(user).filter(|call| !call.volatile) else { return false };
        let [destination, source] =
            [call.destination, call.source].map(|pointer| if pointer == old { new } else { pointer });
        let inline = call.inline && call.op == MemoryOp::Copy;
        let rebuilt = module.build_before(user).call_memory(MemoryCall { destination, source, inline, ..call });
        module.copy_attachments(
            rebuilt,
            user,
            &[MdKind::TBAA, MdKind::TBAA_STRUCT, MdKind::ALIAS_SCOPE, MdKind::NOALIAS],
        );
        module.erase_inst(user);
        self.note_constants(module, rebuilt);
        true
    }

    fn replace_in_intrinsic(&self, module: &mut Module, call: InstId, index: usize, mut new: Value) -> bool {
        let name = module.intrinsic_name(call);
        let rewrite = match (name, index) {
            ("fake.use", _) => {
                module.replace_operand(call, module.operand(call, index), new);
                return true;
            }
            ("masked.store" | "masked.scatter", 1) => Some(IntrinsicRewrite::Retype),
            (_, 0) if takes_pointer_first(name) => Some(IntrinsicRewrite::Retype),
            (_, 0) => {
                module.address_space_of(new).and_then(|space| self.inference.rules.rewrite_intrinsic(name, space))
            }
            _ => None,
        };
        // The `ret` after a `musttail` call must return its result.
        let is_returned = module.next_inst(call).is_some_and(|next| follows_musttail_call(module, next));
        match rewrite.filter(|_| !is_returned) {
            Some(IntrinsicRewrite::Retype) => {
                if module.is_lifetime_marker(call) {
                    new = module.strip_pointer_casts(new);
                }
                module.set_operand(call, index, new);
                module.redeclare_callee(call);
            }
            Some(IntrinsicRewrite::Answer(answer)) => {
                let answer = module.const_bool(answer);
                module.replace_all_uses(call, answer);
            }
            Some(IntrinsicRewrite::CastOrNull) => {
                let ty = module[call].ty;
                let result = if module.type_of(new) == ty { new } else { module.const_zero(ty) };
                module.replace_all_uses(call, result);
            }
            Some(IntrinsicRewrite::Keep) | None => return false,
        }
        true
    }

    /// Two pointers can be compared in a space that both are in.
    fn replace_in_comparison(&self, module: &mut Module, compare: InstId, index: usize, new: Value) -> bool {
        let (other, ty) = (module.operand(compare, 1 - index), module.type_of(new));
        let can_cast = |space| other.is_constant() && self.inference.can_cast(module, other, space);
        let other = match self.copies.get(&other) {
            Some(&copy) if module.type_of(copy) == ty => copy,
            _ if module.types.address_space(ty).is_some_and(can_cast) => {
                module.const_cast(CastOp::AddrSpaceCast, other, ty)
            }
            _ => return false,
        };
        module.set_operand(compare, 1 - index, other);
        module.set_operand(compare, index, new);
        true
    }
}

/// A generic pointer made from the copy, right after that is computed.
fn cast_back(module: &mut Module, old: Value, new: Value) -> Value {
    let (ty, definition) = (module.type_of(old), new.as_inst().or(old.as_inst()));
    let later = std::iter::successors(definition, |&inst| module.next_inst(inst))
        .skip(1)
        .find(|&inst| !module.is_phi(inst) && !module[inst].op.is_pad());
    match later {
        Some(next) => module
            .build_before(next)
            .without_location()
            .derived_from(old)
            .insert(Op::Cast(CastOp::AddrSpaceCast), ty, &[new], "")
            .into(),
        None if new.is_constant() => module.const_cast(CastOp::AddrSpaceCast, new, ty),
        None => old,
    }
}
