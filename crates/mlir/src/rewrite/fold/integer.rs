//! Folds of integer arithmetic, comparisons and `arith.select`.

use super::{Folded, has_flag, is_constant, operand_of, operands_of, other_of, set_first_operand, swap_operands};
use crate::ir::{low_bits, sign_extend};
use crate::{Module, Op, Type, Value};

/// The predicates of `arith.cmpi`, in the order of their numbers.
const PREDICATES: [&str; 10] = ["eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"];

pub fn fold(m: &mut Module, op: Op, name: &str) -> Option<Folded> {
    let ty = m.result_type(op);
    let known = match *m.operands(op) {
        [condition, if_true, if_false] if name == "select" => {
            return select(m, condition, if_true, if_false).map(Folded::Value);
        }
        [lhs, rhs] if name == "cmpi" => return compare(m, op, lhs, rhs),
        [lhs, rhs] => {
            let width = m.int_width(ty).filter(|width| (1..=128).contains(width))?;
            match identity(m, name, lhs, rhs, width) {
                Some(Ok(value)) => return Some(Folded::Value(value)),
                Some(Err(Zero)) => 0,
                None => evaluate(name, m.int_constant(lhs)?, m.int_constant(rhs)?, width)?,
            }
        }
        [operand] => match chained_resize(m, op, name, operand) {
            None => unary(
                name,
                m.int_constant(operand)?,
                m.int_width(m.type_of(operand)).filter(|_| m.int_width(ty) <= Some(128))?,
            )?,
            folded => return folded,
        },
        _ => return None,
    };
    m.int_width(ty).map(|_| Folded::Constant(m.int_attr(known, ty)))
}

struct Zero;

/// What the op is whatever its other operand.
fn identity(m: &Module, name: &str, lhs: Value, rhs: Value, width: u32) -> Option<Result<Value, Zero>> {
    let constant = m.int_constant(rhs);
    let is = |value: i128| constant == Some(sign_extend(value, width));
    let (least, greatest) = (sign_extend(1 << (width - 1), width), !sign_extend(1 << (width - 1), width));
    let negation = |value: Value, of: Value| {
        operands_of(m, value, "arith.xori").filter(|&[inner, mask]| inner == of && m.int_constant(mask) == Some(-1))
    };
    let complement = || negation(rhs, lhs).or_else(|| negation(lhs, rhs));
    let undone = |outer: Value, other: Value| {
        operands_of(m, outer, "arith.subi").filter(|pair| pair[1] == other).map(|pair| pair[0])
    };
    let exact_factor = |flag| {
        let product = m.defined_by(lhs, "arith.muli").filter(|&product| has_flag(m, product, "overflowFlags", flag));
        product.and_then(|_| other_of(operands_of(m, lhs, "arith.muli"), rhs))
    };
    Some(Ok(match name {
        "subi" | "xori" if lhs == rhs => return Some(Err(Zero)),
        "remsi" | "remui" if is(1) => return Some(Err(Zero)),
        "addi" | "subi" | "ori" | "xori" | "shli" | "shrui" | "shrsi" | "maxui" if is(0) => lhs,
        "muli" | "andi" | "minui" if is(0) => rhs,
        "muli" | "divsi" | "divui" | "ceildivsi" | "ceildivui" | "floordivsi" if is(1) => lhs,
        "andi" | "minui" if is(-1) => lhs,
        "ori" | "maxui" if is(-1) => rhs,
        "andi" | "ori" | "maxsi" | "maxui" | "minsi" | "minui" if lhs == rhs => lhs,
        "maxsi" if is(least) => lhs,
        "maxsi" if is(greatest) => rhs,
        "minsi" if is(least) => rhs,
        "minsi" if is(greatest) => lhs,
        "addi" => undone(lhs, rhs).or_else(|| undone(rhs, lhs))?,
        "subi" => {
            let from_difference =
                || operands_of(m, rhs, "arith.subi").filter(|pair| pair[0] == lhs).map(|pair| pair[1]);
            other_of(operands_of(m, lhs, "arith.addi"), rhs).or_else(from_difference)?
        }
        "divsi" => exact_factor("nsw")?,
        "divui" => exact_factor("nuw")?,
        "andi" if complement().is_some() => return Some(Err(Zero)),
        "andi" => {
            [(lhs, rhs), (rhs, lhs)]
                .into_iter()
                .find(|&(inner, other)| other_of(operands_of(m, inner, "arith.andi"), other).is_some())?
                .0
        }
        "ori" => complement()?[1],
        "xori" => other_of(operands_of(m, lhs, "arith.xori"), rhs)
            .or_else(|| other_of(operands_of(m, rhs, "arith.xori"), lhs))?,
        _ => return None,
    }))
}

fn evaluate(name: &str, a: i128, b: i128, width: u32) -> Option<i128> {
    let (unsigned_a, unsigned_b) = (low_bits(a, width), low_bits(b, width));
    let shift = || u32::try_from(unsigned_b).ok().filter(|&amount| amount < width);
    let quotient = || a.checked_div(b).filter(|&quotient| sign_extend(quotient, width) == quotient);
    let is_inexact = || a.wrapping_rem(b) != 0;
    Some(match name {
        "addi" => a.wrapping_add(b),
        "subi" => a.wrapping_sub(b),
        "muli" => a.wrapping_mul(b),
        "andi" => a & b,
        "ori" => a | b,
        "xori" => a ^ b,
        "divsi" => quotient()?,
        "ceildivsi" => quotient()? + i128::from(is_inexact() && (a < 0) == (b < 0)),
        "floordivsi" => quotient()? - i128::from(is_inexact() && (a < 0) != (b < 0)),
        "remsi" => (b != 0).then(|| a.wrapping_rem(b))?,
        "divui" => unsigned_a.checked_div(unsigned_b)? as i128,
        "ceildivui" => (unsigned_b != 0).then(|| unsigned_a.div_ceil(unsigned_b))? as i128,
        "remui" => unsigned_a.checked_rem(unsigned_b)? as i128,
        "shli" => a << shift()?,
        "shrsi" => a >> shift()?,
        "shrui" => (unsigned_a >> shift()?) as i128,
        "maxsi" => a.max(b),
        "minsi" => a.min(b),
        "maxui" => unsigned_a.max(unsigned_b) as i128,
        "minui" => unsigned_a.min(unsigned_b) as i128,
        "ipowi" if b >= 0 => a.wrapping_pow(b.try_into().ok()?),
        "ipowi" => match a {
            0 => return None,
            -1 | 1 if b % 2 != 0 => a,
            _ => (a.unsigned_abs() == 1).into(),
        },
        _ => return None,
    })
}

fn unary(name: &str, value: i128, width: u32) -> Option<i128> {
    let bits = low_bits(value, width);
    Some(match name {
        "extsi" | "trunci" | "index_cast" => value,
        "extui" | "index_castui" => bits as i128,
        "absi" => value.wrapping_abs(),
        "ctpop" => bits.count_ones().into(),
        "cttz" => bits.trailing_zeros().min(width).into(),
        "ctlz" => (bits.leading_zeros() + width).checked_sub(128)?.into(),
        _ => return None,
    })
}

/// One change of width in place of two.
fn chained_resize(m: &mut Module, op: Op, name: &str, operand: Value) -> Option<Folded> {
    if !matches!(name, "extsi" | "extui" | "trunci") {
        return None;
    } else if let Some(source) = operand_of(m, operand, m.name(op)) {
        return set_first_operand(m, op, source);
    }
    let source = operand_of(m, operand, "arith.extsi")
        .or_else(|| operand_of(m, operand, "arith.extui"))
        .filter(|_| name == "trunci")?;
    match m.int_width(m.type_of(source))?.cmp(&m.int_width(m.result_type(op))?) {
        std::cmp::Ordering::Greater => set_first_operand(m, op, source),
        std::cmp::Ordering::Equal => Some(Folded::Value(source)),
        std::cmp::Ordering::Less => None,
    }
}

fn predicate(m: &Module, op: Op) -> Option<&'static str> {
    PREDICATES.get(m.int_of(op, "predicate")? as usize).copied()
}

fn compare(m: &mut Module, op: Op, lhs: Value, rhs: Value) -> Option<Folded> {
    let (predicate, width, constant) = (predicate(m, op)?, m.int_width(m.type_of(lhs))?, m.int_constant(rhs));
    let extended = || operand_of(m, lhs, "arith.extsi").or_else(|| operand_of(m, lhs, "arith.extui"));
    let order = match (predicate, constant) {
        _ if lhs == rhs => std::cmp::Ordering::Equal,
        ("ne", Some(0)) | ("eq", Some(-1)) if width == 1 => return Some(Folded::Value(lhs)),
        ("ne", Some(0)) if extended().is_some_and(|bit| m.type_of(bit) == Type::I1) => {
            return extended().map(Folded::Value);
        }
        (_, None) if is_constant(m, lhs) && !is_constant(m, rhs) => {
            let mirrored = [0, 1, 4, 5, 2, 3, 8, 9, 6, 7][m.int_of(op, "predicate")? as usize];
            let mirrored = m.int_attr(mirrored, Type::I64);
            m.set_attr(op, "predicate", mirrored);
            return Some(swap_operands(m, op));
        }
        _ if predicate.starts_with('u') => low_bits(m.int_constant(lhs)?, width).cmp(&low_bits(constant?, width)),
        _ => m.int_constant(lhs)?.cmp(&constant?),
    };
    let holds = match predicate.trim_start_matches(['s', 'u']) {
        "eq" => order.is_eq(),
        "ne" => order.is_ne(),
        "lt" => order.is_lt(),
        "le" => order.is_le(),
        "gt" => order.is_gt(),
        _ => order.is_ge(),
    };
    Some(Folded::Constant(m.int_attr(holds, Type::I1)))
}

fn select(m: &Module, condition: Value, if_true: Value, if_false: Value) -> Option<Value> {
    match m.int_constant(condition) {
        _ if if_true == if_false => Some(if_true),
        Some(known) => Some(if known == 0 { if_false } else { if_true }),
        _ if m.type_of(if_true) == Type::I1
            && (m.int_constant(if_true), m.int_constant(if_false)) == (Some(-1), Some(0)) =>
        {
            Some(condition)
        }
        _ if other_of(operands_of(m, condition, "arith.cmpi"), if_true) != Some(if_false) => None,
        _ => match predicate(m, m.definition(condition)?)? {
            "eq" => Some(if_false),
            "ne" => Some(if_true),
            _ => None,
        },
    }
}
