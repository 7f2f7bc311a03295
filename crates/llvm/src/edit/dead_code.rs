//! Finding and erasing instructions whose result and effects nobody needs.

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
        let mut pending = vec![inst];
        while let Some(inst) = pending.pop() {
            if self.is_placed(inst) && self.is_trivially_dead(inst) {
                pending.extend(self.operands(inst).iter().filter_map(|operand| operand.as_inst()));
                self.salvage_debug_info(inst);
                self.erase_inst(inst);
            }
        }
    }
}
