//! Replaces the ops that a pass converts, and folds those of dialects that the pass has not declared legal.

use lowgate_base::{Diagnostic, HashMap};

use super::blocks::reachable;
use super::fold::{Folded, fold, materialize};
use crate::{Module, Op, Value};

/// The dialects whose ops a conversion leaves alone.
pub type Legality = &'static [&'static str];

/// As in MLIR, replacements take effect at the end, so each pattern sees the operands that its op came with.
#[derive(Default)]
pub struct Conversion {
    replaced: Vec<Op>,
    replacements: HashMap<Value, Value>,
}

impl Conversion {
    /// Offers `pattern` each reachable op that does not fold: outer ones first, and blocks depth first.
    pub fn run(
        module: &mut Module,
        legal: Legality,
        pattern: &mut dyn FnMut(&mut Module, &mut Conversion, Op) -> Result<(), Diagnostic>,
    ) -> Result<(), Diagnostic> {
        let mut conversion = Conversion::default();
        let mut ops = Vec::with_capacity(module.op_count());
        outer_first(module, module.root(), &mut ops);
        for op in ops {
            if legal.contains(&module.def(op).dialect) || !conversion.try_fold(module, op, legal) {
                pattern(module, &mut conversion, op)?;
            }
        }
        for &op in &conversion.replaced {
            let values: Vec<Value> = module.results(op).map(|result| conversion.current(result)).collect();
            module.replace(op, &values);
        }
        Ok(())
    }

    fn try_fold(&mut self, module: &mut Module, op: Op, legal: Legality) -> bool {
        let value = loop {
            match fold(module, op) {
                Some(Folded::InPlace) => {}
                Some(Folded::Value(value)) if self.current(value) != module.result(op) => break value,
                Some(Folded::Constant(constant)) if legal.contains(&"arith") => {
                    break materialize(module, op, constant);
                }
                _ => return false,
            }
        };
        self.replace(module, op, &[value]);
        true
    }

    /// Has `op` erased, with `values` in place of its results.
    pub fn replace(&mut self, module: &Module, op: Op, values: &[Value]) {
        self.replaced.push(op);
        for (result, &value) in module.results(op).zip(values) {
            self.replacements.insert(result, self.current(value));
        }
    }

    /// What will stand in the place of `value`.
    pub fn current(&self, mut value: Value) -> Value {
        while let Some(&next) = self.replacements.get(&value) {
            value = next;
        }
        value
    }
}

fn outer_first(module: &Module, op: Op, ops: &mut Vec<Op>) {
    ops.push(op);
    for &region in module.regions(op) {
        let children = reachable(module, region).into_iter().flat_map(|block| module.ops(block));
        children.for_each(|child| outer_first(module, child, ops));
    }
}
