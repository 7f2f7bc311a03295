//! Folds of floating-point arithmetic, conversions and functions.

use std::cmp::Ordering;

use super::{Folded, has_flag, operand_of, set_first_operand};
use crate::ir::low_bits;
use crate::{AttrData, FloatKind, Module, Op, Type, TypeData, Value};

fn kind_of(m: &Module, ty: Type) -> Option<FloatKind> {
    if let TypeData::Float(kind) = m[ty] { Some(kind) } else { None }
}

fn bits_of(m: &Module, value: Value) -> Option<u128> {
    if let AttrData::Float(bits, _) = m[m.constant(value)?] { Some(bits) } else { None }
}

pub fn fold(m: &mut Module, op: Op, name: &str) -> Option<Folded> {
    let (ty, first) = (m.result_type(op), *m.operands(op).first()?);
    let (from, to) = (kind_of(m, m.type_of(first)), kind_of(m, ty));
    let bits = match (name, m.operands(op)) {
        ("bitcast", _) => bits_of(m, first)
            .or(m.int_constant(first).zip(m.scalar_width(ty)).map(|(value, width)| low_bits(value, width)))?,
        ("sitofp", _) => to?.bits_of_int(m.int_constant(first)?),
        ("uitofp", _) => {
            to?.bits_of_int(low_bits(m.int_constant(first)?, m.int_width(m.type_of(first))?).try_into().ok()?)
        }
        ("fptosi" | "fptoui", _) => from?.to_int(bits_of(m, first)?, m.int_width(ty)?, name == "fptosi")? as u128,
        ("cmpf", &[lhs, rhs]) => compare(from?, m.int_of(op, "predicate")?, bits_of(m, lhs), bits_of(m, rhs))?.into(),
        ("extf" | "truncf", _) => match chained_resize(m, op, first) {
            None => Some(from?.convert(bits_of(m, first)?, to?)).filter(|converted| converted.1)?.0,
            folded => return folded,
        },
        ("negf", _) if operand_of(m, first, "arith.negf").is_some() => {
            return operand_of(m, first, "arith.negf").map(Folded::Value);
        }
        ("negf", _) => bits_of(m, first)? ^ to?.sign_bit(),
        ("absf", _) => bits_of(m, first)? & !to?.sign_bit(),
        ("copysign", &[_, sign]) => bits_of(m, first)? & !to?.sign_bit() | bits_of(m, sign)? & to?.sign_bit(),
        (_, &[lhs, rhs]) => match identity(m, op, name, to?, lhs, rhs) {
            None => binary(name, to?, bits_of(m, lhs)?, bits_of(m, rhs)?)?,
            value => return value.map(Folded::Value),
        },
        (_, [_]) => in_hardware(to?, bits_of(m, first)?, 0, |x, _| function(name, x))?,
        _ => return None,
    };
    Some(Folded::Constant(if to.is_some() {
        m.intern_attr(AttrData::Float(bits, ty))
    } else {
        m.int_attr(bits as i128, ty)
    }))
}

/// An `extf` and a `truncf` that undo each other.
fn chained_resize(m: &mut Module, op: Op, operand: Value) -> Option<Folded> {
    let (ty, inner) = (m.result_type(op), m.definition(operand)?);
    if m.is(op, "arith.extf") {
        let may_contract = has_flag(m, op, "fastmath", "contract") && has_flag(m, inner, "fastmath", "contract");
        return operand_of(m, operand, "arith.truncf")
            .filter(|&source| may_contract && m.type_of(source) == ty)
            .map(Folded::Value);
    }
    match operand_of(m, operand, "arith.extf")? {
        source if m.type_of(source) == ty => Some(Folded::Value(source)),
        source if m.scalar_width(m.type_of(source)) > m.scalar_width(ty) => set_first_operand(m, op, source),
        _ => None,
    }
}

fn is_nan(kind: FloatKind, bits: u128) -> bool {
    kind.compare(bits, bits).is_none()
}

fn identity(m: &Module, op: Op, name: &str, kind: FloatKind, lhs: Value, rhs: Value) -> Option<Value> {
    if lhs == rhs && matches!(name, "maximumf" | "minimumf" | "maxnumf" | "minnumf") {
        return Some(rhs);
    }
    let bits = bits_of(m, rhs)?;
    let neutral = match name {
        "mulf"
            if bits & !kind.sign_bit() == 0 && ["nnan", "nsz"].iter().all(|flag| has_flag(m, op, "fastmath", flag)) =>
        {
            return Some(rhs);
        }
        "maxnumf" | "minnumf" => return is_nan(kind, bits).then_some(lhs),
        "addf" => -0.0,
        "subf" => 0.0,
        "mulf" | "divf" => 1.0,
        "maximumf" => f64::NEG_INFINITY,
        "minimumf" => f64::INFINITY,
        _ => return None,
    };
    (bits == kind.bits_of_f64(neutral)).then_some(lhs)
}

fn binary(name: &str, kind: FloatKind, a: u128, b: u128) -> Option<u128> {
    let operator = match name {
        "addf" => '+',
        "subf" => '-',
        "mulf" => '*',
        "divf" => '/',
        "remf" => '%',
        "powf" => return in_hardware(kind, a, b, |a, b| Some(a.powf(b))),
        "atan2" => {
            return in_hardware(kind, a, b, |a, b| Some(if a == 0.0 && b == 0.0 { f64::NAN } else { a.atan2(b) }));
        }
        "maximumf" | "minimumf" | "maxnumf" | "minnumf" => {
            let is_first = match kind.compare(a, b) {
                None => is_nan(kind, a) == name.ends_with("imumf"),
                // Equal values differ only if they are zeros, of which the negative one has more bits.
                Some(order) => (order.then(b.cmp(&a)) == Ordering::Greater) == name.starts_with("max"),
            };
            return Some(if is_first { a } else { b });
        }
        _ => return None,
    };
    Some(kind.apply(a, operator, b))
}

/// MLIR has the host compute functions, and so only for `f32` and `f64`.
fn in_hardware(kind: FloatKind, a: u128, b: u128, compute: impl Fn(f64, f64) -> Option<f64>) -> Option<u128> {
    let result = matches!(kind, FloatKind::F32 | FloatKind::F64).then(|| compute(kind.to_f64(a), kind.to_f64(b)))??;
    Some(kind.bits_of_f64(result))
}

fn function(name: &str, x: f64) -> Option<f64> {
    Some(match name {
        "sqrt" | "log" | "log2" | "log10" if x.is_sign_negative() => return None,
        "log1p" if x < -1.0 => return None,
        "acos" => x.acos(),
        "asin" => x.asin(),
        "atan" => x.atan(),
        "ceil" => x.ceil(),
        "cos" => x.cos(),
        "cosh" => x.cosh(),
        "exp" => x.exp(),
        "exp2" => x.exp2(),
        "expm1" => x.exp_m1(),
        "floor" => x.floor(),
        "log" => x.ln(),
        "log10" => x.log10(),
        "log1p" => x.ln_1p(),
        "log2" => x.log2(),
        "round" => x.round(),
        "roundeven" => x.round_ties_even(),
        "sin" => x.sin(),
        "sinh" => x.sinh(),
        "sqrt" => x.sqrt(),
        "tan" => x.tan(),
        "tanh" => x.tanh(),
        "trunc" => x.trunc(),
        _ => return None,
    })
}

/// A NaN on one side decides without the other.
fn compare(kind: FloatKind, predicate: i128, lhs: Option<u128>, rhs: Option<u128>) -> Option<bool> {
    const FIRST_UNORDERED: i128 = 8;
    if [lhs, rhs].into_iter().flatten().any(|bits| is_nan(kind, bits)) {
        return Some(predicate >= FIRST_UNORDERED);
    }
    let order = kind.compare(lhs?, rhs?)?;
    let ordered = [order.is_eq(), order.is_gt(), order.is_ge(), order.is_lt(), order.is_le(), order.is_ne()];
    Some(match predicate {
        1..=6 => ordered[predicate as usize - 1],
        8..=13 => ordered[(predicate - FIRST_UNORDERED) as usize],
        _ => matches!(predicate, 7 | 15),
    })
}
