//! Finding and erasing instructions whose result and effects nobody needs.

use lowgate_base::{HashMap, IndexSet};

use crate::{Attr, AttrKind, InstId, Module, Op, Place, Value};

/// The bits of `allockind`.
const ALLOCATES: u64 = 1;
const FREES: u64 = 4;

impl Module {
    pub fn is_trivially_dead(&self, inst: InstId) -> bool {
        !self.has_uses(inst) && self.is_dead_if_unused(inst)
    }

    pub fn is_dead_if_unused(&self, inst: InstId) -> bool {
        match self[inst].op {
            op if op.is_terminator() || op.is_pad() => false,
            _ if !self.has_side_effects(inst) => true,
            Op::Call(_) => self.is_needless_call(inst),
            Op::Load(access) => {
                let variable = self.strip_pointer_casts(self.operand(inst, 0)).as_global();
                !access.volatile && variable.is_some_and(|variable| self[variable].is_constant)
            }
            _ => false,
        }
    }

    /// Whether a call that is said to have effects has none that matter once its result is unused.
    fn is_needless_call(&self, call: InstId) -> bool {
        let args = self.call_args(call);
        match (self.intrinsic_name(call), args) {
            ("stacksave" | "launder.invariant.group" | "allow.runtime.check" | "allow.ubsan.check", _) => true,
            ("ptrauth.auth" | "ptrauth.resign", _) => true,
            ("experimental.guard", &[condition, ..]) => self.is_one(condition),
            ("assume", &[condition]) => {
                self.is_one(condition) && self.call_bundles(call).all(|(tag, _)| &self[tag] == b"ignore")
            }
            ("lifetime.start" | "lifetime.end", &[object]) => {
                self.is_undef(object) || self.users(object).all(|user| self.is_lifetime_marker(user))
            }
            (name, [.., Value::Metadata(exceptions)]) if name.starts_with("experimental.constrained.") => {
                self.md_text(self.metadata(*exceptions)) != Some(b"fpexcept.strict")
            }
            _ => {
                let kind =
                    self.call_attr(call, Place::Function, AttrKind::AllocKind).and_then(Attr::as_int).unwrap_or(0);
                let frees_nothing = || args.first().is_some_and(|&freed| self.is_zero(freed) || self.is_undef(freed));
                kind & ALLOCATES != 0 || (kind & FREES != 0 && frees_nothing())
            }
        }
    }

    /// Erases an instruction if it is trivially dead, and then each operand that this leaves so.
    pub fn erase_if_dead(&mut self, inst: InstId) {
        self.erase_those_dead(&[inst]);
    }

    /// Does [`Module::erase_if_dead`] for one instruction after the other.
    pub fn erase_those_dead(&mut self, insts: &[InstId]) {
        let (mut pending, mut dead) = (insts.iter().rev().copied().collect::<Vec<_>>(), IndexSet::default());
        // For each object with lifetime markers, its other users.
        let mut other_users = HashMap::<Value, Vec<InstId>>::default();
        while let Some(inst) = pending.pop() {
            if !self.is_placed(inst) || self.has_uses(inst) || dead.contains(&inst) {
                continue;
            }
            let is_dead = match self.call_args(inst) {
                &[object @ Value::Inst(_)] if self.is_lifetime_marker(inst) => {
                    let others = || self.inst_users(object).filter(|&user| !self.is_lifetime_marker(user)).collect();
                    let others = other_users.entry(object).or_insert_with(others);
                    while others.pop_if(|user| dead.contains(user)).is_some() {}
                    others.is_empty()
                }
                _ => self.is_dead_if_unused(inst),
            };
            if is_dead {
                dead.insert(inst);
                pending.extend(self.operands(inst).iter().filter_map(|operand| operand.as_inst()));
                // The operands stay readable, for the debug records.
                (0..self.operands(inst).len()).for_each(|index| self.unlink_use(self.operand_use(inst, index)));
            }
        }
        let shortcuts = self.salvage_shortcuts(&dead);
        for inst in dead {
            self.salvage_with(inst, &shortcuts);
            self.insts[inst].operands.len = 0;
            self.erase_inst(inst);
        }
    }
}
