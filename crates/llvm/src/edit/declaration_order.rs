//! LLVM takes each function through a row of passes before the next, which shows in the order of new declarations.
//! This gives that order also where each pass goes through all functions.

use lowgate_base::entity::EntityRef;

use crate::ir::*;

#[derive(Clone, Default)]
pub(crate) struct DeclarationOrder {
    /// How many globals there were before the row.
    old: usize,
    /// The position of the function that is being edited, and a count of the requests so far.
    now: (u32, u32),
    /// For each new global, the least `now` at which it was asked for.
    firsts: Vec<(u32, u32)>,
}

impl Module {
    /// Begins a row of function passes.
    pub fn begin_row(&mut self) {
        self.declaration_order = DeclarationOrder { old: self.globals.len(), ..Default::default() };
    }

    /// [`Module::begin_step`], for the definition at `position`.
    pub fn begin_turn(&mut self, step: u16, position: u32) {
        self.begin_step(step);
        self.declaration_order.now.0 = position;
    }

    /// Notes that a function would be declared now if it were not yet.
    pub(crate) fn request(&mut self, function: GlobalId) -> GlobalId {
        let DeclarationOrder { old, now, firsts } = &mut self.declaration_order;
        if let Some(index) = function.index().checked_sub(*old).filter(|_| *old > 0) {
            now.1 += 1;
            firsts.resize(firsts.len().max(index + 1), (u32::MAX, 0));
            firsts[index] = firsts[index].min(*now);
        }
        function
    }

    /// Puts the functions that the row has declared so far in LLVM's order.
    pub fn order_declarations(&mut self) {
        let (DeclarationOrder { old, firsts, .. }, functions) =
            (&self.declaration_order, &mut self.order[GlobalKind::Function as usize]);
        let start = functions.iter().rposition(|function| function.index() < *old).map_or(0, |last| last + 1);
        lowgate_base::sort_by_key(&mut functions[start..], |function| firsts.get(function.index() - old));
    }
}
