//! Which ops can go when nothing uses their results.

use crate::dialect::Trait;
use crate::{Module, Op};

/// Ops that only read their operands, which their rows do not say because a volatile read must stay.
const READERS: &str = "array_load box_rank load rebox_assumed_rank all any as_expr char_extremum char_trim cmpchar concat \
                       count cshift dot_product eoshift index matmul matmul_transpose maxloc maxval minloc minval product \
                       reshape set_length sum transpose";

pub fn is_reader(name: &str) -> bool {
    name.split_once('.').is_some_and(|(dialect, name)| {
        matches!(dialect, "fir" | "hlfir" | "llvm") && READERS.split_whitespace().any(|reader| reader == name)
    })
}

fn is_harmless(m: &Module, op: Op) -> bool {
    let def = m.def(op);
    if def.has(Trait::RecursiveEffects) {
        m.children(op).all(|child| is_harmless(m, child))
    } else if def.is_reader {
        let is_volatile = m.operands(op).iter().any(|&value| m.is_volatile(m.type_of(value)));
        !is_volatile && !m.has_attr(op, "volatile_") && !m.has_attr(op, "ordering")
    } else {
        def.has(Trait::Removable)
    }
}

pub fn is_removable(m: &Module, op: Op) -> bool {
    !m.has_trait(op, Trait::Terminator) && is_harmless(m, op)
}
