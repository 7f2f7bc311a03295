//! Along a chain of copies, each load is replaced by the one before, and would hand on the uses of all that follow.
//!
//! So such a load first stays as a relay: outside any block, with its uses, and with what replaces it as its operand.

use lowgate_base::{IdMap, IndexSet};
use lowgate_llvm::{InstId, Module, Op, UseId, Value};

#[derive(Default)]
pub(super) struct Relays {
    /// What each relay stands for, which may have been replaced in turn.
    targets: IdMap<InstId, Value>,
    /// The loads that relays were given to.
    sources: IndexSet<InstId>,
}

impl Relays {
    /// What an operand stands for.
    pub fn resolve(&mut self, operand: Value) -> Value {
        let next = |value: &Value| self.targets.get(&value.as_inst()?).copied();
        let end = std::iter::successors(Some(operand), next).last().unwrap_or(operand);
        let mut value = operand;
        while let Some(target) = value.as_inst().and_then(|relay| self.targets.get_mut(&relay)) {
            value = std::mem::replace(target, end);
        }
        end
    }

    /// `value` is resolved.
    pub fn replace(&mut self, module: &mut Module, load: InstId, value: Value) {
        let reads_slot = |&inst: &InstId| {
            matches!(module[inst].op, Op::Load(_))
                && matches!(module.operation(module.operand(inst, 0)), Some((Op::Alloca { .. }, _)))
        };
        let Some(source) = value.as_inst().filter(reads_slot) else {
            self.settle(module, load);
            return module.replace_inst(load, value);
        };
        module.retarget_metadata(load.into(), Some(value));
        module.set_operand(load, 0, value);
        module.remove_inst(load);
        self.targets.insert(load, value);
        self.sources.insert(source);
    }

    /// Erases the relays of a load. It gets their uses in LLVM's order, which each replacement turns round.
    fn settle(&mut self, module: &mut Module, load: InstId) {
        if !self.sources.swap_remove(&load) {
            return;
        }
        let mut pending: Vec<(UseId, bool)> = module.uses(load).map(|id| (id, false)).collect();
        let mut spent = Vec::new();
        while let Some((id, is_turned)) = pending.pop() {
            let Some(relay) = module.user(id).as_inst().filter(|user| self.targets.remove(user).is_some()) else {
                module.set_use(id, load);
                continue;
            };
            let first = pending.len();
            pending.extend(module.uses(relay).map(|id| (id, !is_turned)));
            if !is_turned {
                pending[first..].reverse();
            }
            self.sources.swap_remove(&relay);
            spent.push(relay);
        }
        spent.into_iter().for_each(|relay| module.erase_inst(relay));
    }

    pub fn settle_all(&mut self, module: &mut Module) {
        let mut sources: Vec<InstId> = self.sources.iter().copied().collect();
        sources.retain(|source| !self.targets.contains_key(source));
        sources.into_iter().for_each(|source| self.settle(module, source));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LOADS: usize = 6;

    /// The users of `%x` after each load is replaced by the one before, in the given order, and the first by `%x`.
    fn users(order: &[usize], replace: &mut dyn FnMut(&mut Module, InstId, InstId)) -> Vec<Value> {
        let step = |n| format!("%l{n} = load i32, ptr %a\n freeze i32 %l{n}\n store i32 %l{n}, ptr null\n");
        let body: String = (0..LOADS).map(step).collect();
        let text = format!("define void @f() {{\n %a = alloca i32\n %x = freeze i32 0\n {body} ret void\n}}");
        let (mut module, _) = lowgate_llvm::read(&text, &Default::default()).unwrap();
        let insts: Vec<InstId> = module.function_insts(module.find_function("f").unwrap()).collect();
        let load = |n: usize| insts[2 + 3 * n];
        for &n in order {
            // Each load is read from the operand of its store, as promotion does.
            let holder = if n == 0 { insts[1] } else { insts[2 + 3 * (n - 1) + 2] };
            replace(&mut module, load(n), holder);
        }
        module.users(insts[1]).collect()
    }

    #[test]
    fn uses_end_in_the_order_that_plain_replacing_gives() {
        let held = |module: &Module, holder: InstId| match module[holder].op {
            Op::Store(_) => module.operand(holder, 0),
            _ => holder.into(),
        };
        for order in [[5, 4, 3, 2, 1, 0], [1, 2, 3, 4, 5, 0], [4, 2, 5, 3, 0, 1], [3, 5, 1, 0, 4, 2]] {
            let plain = users(&order, &mut |module, load, holder| module.replace_inst(load, held(module, holder)));
            let mut relays = Relays::default();
            let relayed = users(&order, &mut |module, load, holder| {
                let value = relays.resolve(held(module, holder));
                relays.replace(module, load, value);
            });
            assert_eq!((relayed.len(), relayed), (2 * LOADS, plain));
        }
    }
}
