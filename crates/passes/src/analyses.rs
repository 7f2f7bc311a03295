//! The analyses of one function, as they go from pass to pass.

use std::rc::Rc;

use lowgate_llvm::analysis::Dominators;
use lowgate_llvm::analysis::uniformity::Uniformity;
use lowgate_llvm::{GlobalId, Module};

/// They are dropped after a pass that changes anything, unless it says that they still hold.
#[derive(Default)]
pub(crate) struct Analyses {
    dominators: Option<Rc<Dominators>>,
    uniformity: Option<Uniformity>,
    keeps_dominators: bool,
    keeps_uniformity: bool,
}

impl Analyses {
    /// Of the function as the pass got it, so to be asked for before an edge changes.
    pub(crate) fn dominators(&mut self, module: &Module, function: GlobalId) -> Rc<Dominators> {
        self.dominators.get_or_insert_with(|| Dominators::new(module, function).into()).clone()
    }

    /// What an earlier pass has left.
    pub(crate) fn take_uniformity(&mut self) -> Option<Uniformity> {
        self.uniformity.take()
    }

    /// For a pass that has changed no edge.
    pub(crate) fn keep_dominators(&mut self) {
        self.keeps_dominators = true;
    }

    /// For a pass that has changed no edge and no value.
    pub(crate) fn keep_all(&mut self, uniformity: Uniformity) {
        (self.uniformity, self.keeps_dominators, self.keeps_uniformity) = (Some(uniformity), true, true);
    }

    pub(crate) fn after_pass(self, has_changed: bool) -> Analyses {
        Analyses {
            dominators: self.dominators.filter(|_| !has_changed || self.keeps_dominators),
            uniformity: self.uniformity.filter(|_| !has_changed || self.keeps_uniformity),
            ..Analyses::default()
        }
    }
}
