//! Uses by `llvm.assume`, which only state facts and so may be given up.

use crate::ir::*;

impl Module {
    pub fn is_assumption(&self, inst: InstId) -> bool {
        self.intrinsic_name(inst) == "assume"
    }

    /// Makes an assumption say nothing about one of its operands.
    pub fn drop_assumed_operand(&mut self, assumption: InstId, index: usize) {
        let ty = self.type_of(self.operand(assumption, index));
        let nothing = if index == 0 { self.const_bool(true) } else { self.poison(ty) };
        self.set_operand(assumption, index, nothing);
        let (ignore, mut start) = (self.symbols.intern(b"ignore"), 1);
        let bundle = |(tag, operands): (_, &[Value])| {
            let holds_it = (start..start + operands.len()).contains(&index);
            start += operands.len();
            Bundle { tag: if holds_it { ignore } else { tag }, len: operands.len() as u32 }
        };
        let bundles: Vec<Bundle> = self.call_bundles(assumption).map(bundle).collect();
        let bundles = self.intern_bundles(&bundles);
        if let Some(call) = self.inst_mut(assumption).op.call_mut() {
            call.bundles = bundles;
        }
    }
}
