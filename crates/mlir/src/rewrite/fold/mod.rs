//! What an op simplifies to by itself. Only scalars are folded.

mod float;
mod integer;
mod other;

use crate::dialect::Trait;
use crate::{Attr, Builder, Module, Op, Value};

pub enum Folded {
    Value(Value),
    Constant(Attr),
    /// The op has been changed, and stays.
    InPlace,
}

/// Is given the op's name without its dialect.
pub type Fold = fn(&mut Module, Op, &str) -> Option<Folded>;

pub fn fold_for(name: &str) -> Option<Fold> {
    match name.split_once('.')? {
        ("arith", "constant") => None,
        ("arith" | "math", _) => Some(|m, op, name| integer::fold(m, op, name).or_else(|| float::fold(m, op, name))),
        ("fir", "convert" | "box_addr" | "boxchar_len" | "volatile_cast") | ("hlfir", "shape_of") => Some(other::fir),
        ("complex", _) => Some(other::complex),
        ("llvm", "bitcast" | "addrspacecast" | "extractvalue" | "getelementptr") => Some(other::llvm),
        ("builtin", "unrealized_conversion_cast") => Some(other::llvm),
        _ => None,
    }
}

pub(super) fn fold(m: &mut Module, op: Op) -> Option<Folded> {
    let def = m.def(op);
    let folded =
        def.fold.filter(|_| m.results(op).len() == 1).and_then(|fold| fold(m, op, &def.name[def.dialect.len() + 1..]));
    folded.or_else(|| match *m.operands(op) {
        [lhs, rhs] if def.has(Trait::Commutative) && is_constant(m, lhs) && !is_constant(m, rhs) => {
            Some(swap_operands(m, op))
        }
        _ => None,
    })
}

/// Makes the constant that `op` has folded to, just before it.
pub(super) fn materialize(m: &mut Module, op: Op, constant: Attr) -> Value {
    let ty = m.result_type(op);
    Builder::before(m, op).op("arith.constant").attr("value", constant).value(ty)
}

fn is_constant(m: &Module, value: Value) -> bool {
    m.definition(value).is_some_and(|op| m.has_trait(op, Trait::Constant))
}

fn swap_operands(m: &mut Module, op: Op) -> Folded {
    let swapped = [m.operands(op)[1], m.operands(op)[0]];
    m.operand_uses(op).zip(swapped).for_each(|(operand, value)| m.set_use(operand, value));
    Folded::InPlace
}

fn set_first_operand(m: &mut Module, op: Op, value: Value) -> Option<Folded> {
    m.operand_uses(op).next().map(|operand| m.set_use(operand, value)).map(|()| Folded::InPlace)
}

/// The first operand of the op that defines `value`, if that is called `name`.
fn operand_of(m: &Module, value: Value, name: &str) -> Option<Value> {
    m.operands(m.defined_by(value, name)?).first().copied()
}

/// Both operands of the op that defines `value`, if that is called `name`.
fn operands_of(m: &Module, value: Value, name: &str) -> Option<[Value; 2]> {
    m.operands(m.defined_by(value, name)?).try_into().ok()
}

/// The one of `pair` that is left when `known` is taken out.
fn other_of(pair: Option<[Value; 2]>, known: Value) -> Option<Value> {
    match pair? {
        [other, second] if second == known => Some(other),
        [first, other] => (first == known).then_some(other),
    }
}

/// Whether the op's flags, such as `fastmath`, include the case `flag`.
fn has_flag(m: &Module, op: Op, attribute: &str, flag: &str) -> bool {
    let Some(&crate::AttrData::Enum(def, value)) = m.attr(op, attribute).map(|attr| &m[attr]) else { return false };
    def.cases().and_then(|cases| cases.value(flag)).is_some_and(|bit| value & bit != 0)
}
