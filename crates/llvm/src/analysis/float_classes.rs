//! Which kinds of number a floating-point value can be.

use std::cmp::Ordering;

use rustc_apfloat::Float;

use super::known_bits::{DEPTH, MOST_ENTRIES};
use crate::{Attr, AttrKind, BinaryOp, CastOp, Flags, Module, Op, Value};

/// A bit for each of NaN, infinity, the other numbers and zero, of either sign, in the order of the number line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FloatClasses(u8);

const NAN: u8 = 0b1000_0001;
const INFINITE: u8 = 0b0100_0010;
const ORDINARY: u8 = 0b0010_0100;
const ZERO: u8 = 0b0001_1000;
const NEGATIVE: u8 = 0b0000_1111;
const POSITIVE: u8 = !NEGATIVE;
const BELOW_ZERO: u8 = NEGATIVE & (INFINITE | ORDINARY);
const ANY: u8 = u8::MAX;

/// The bits of `nofpclass` and `llvm.is.fpclass` that make up each class.
const TEST_BITS: [u64; 8] = [0x3, 0x4, 0x18, 0x20, 0x40, 0x180, 0x200, 0x3];

impl FloatClasses {
    /// The classes of which a test accepts all members.
    fn accepted_by(test: u64) -> u8 {
        (0..8).filter(|&class| test & TEST_BITS[class] == TEST_BITS[class]).map(|class| 1 << class).sum()
    }

    /// The outcome of `llvm.is.fpclass`, if it is the same for all.
    pub(crate) fn passes(self, test: u64) -> Option<bool> {
        let always = |test| self.0 & !FloatClasses::accepted_by(test) == 0;
        if always(test) { Some(true) } else { always(!test).then_some(false) }
    }

    pub(crate) fn may_be_nan(self) -> bool {
        self.0 & NAN != 0
    }

    pub(crate) fn may_be_infinite(self) -> bool {
        self.0 & INFINITE != 0
    }

    pub(crate) fn may_be_below_zero(self) -> bool {
        self.0 & BELOW_ZERO != 0
    }

    pub(crate) fn may_be_negative_zero(self) -> bool {
        self.0 & NEGATIVE & ZERO != 0
    }

    /// Whether the sign bit is set, if that is known.
    pub(crate) fn sign(self) -> Option<bool> {
        if self.0 & NEGATIVE == 0 { Some(false) } else { (self.0 & POSITIVE == 0).then_some(true) }
    }

    /// Whether comparing a member with one of `other` can give `order`.
    pub(crate) fn may_compare(self, other: FloatClasses, order: Ordering) -> bool {
        // Each class as a stretch of a line. An ordinary number may be flushed to zero.
        const STRETCHES: [(i8, i8); 6] = [(-2, -2), (-1, 0), (0, 0), (0, 0), (0, 1), (2, 2)];
        let stretches = |classes: FloatClasses| (0..6).filter(move |class| classes.0 >> (class + 1) & 1 == 1);
        stretches(self).any(|a| {
            stretches(other).any(|b| {
                let ((low, high), (other_low, other_high)) = (STRETCHES[a], STRETCHES[b]);
                match order {
                    Ordering::Less => low < other_high,
                    Ordering::Greater => high > other_low,
                    Ordering::Equal => low <= other_high && other_low <= high,
                }
            })
        })
    }
}

fn with_either_sign(classes: u8) -> u8 {
    classes | classes.reverse_bits()
}

/// `classes` if the condition holds.
fn when(condition: bool, classes: u8) -> u8 {
    if condition { classes } else { 0 }
}

impl Module {
    pub(crate) fn float_classes(&self, value: Value) -> FloatClasses {
        self.float_classes_at(value, 0)
    }

    pub(super) fn float_classes_at(&self, value: Value, depth: u32) -> FloatClasses {
        if let Some(number) = self.float_value(self.splat_lane(value)) {
            let kinds = [(number.is_nan(), NAN), (number.is_infinite(), INFINITE), (number.is_zero(), ZERO)];
            let kind = kinds.into_iter().find(|kind| kind.0).map_or(ORDINARY, |kind| kind.1);
            return FloatClasses(kind & if number.is_negative() { NEGATIVE } else { POSITIVE });
        }
        if !self.types.is_float_or_vector(self.type_of(value)) {
            return FloatClasses(ANY);
        }
        let (flags, stated) = (self.flags_of(value), self.value_attr(value, AttrKind::NoFpClass));
        let barred = when(flags.contains(Flags::NNAN), NAN)
            | when(flags.contains(Flags::NINF), INFINITE)
            | stated.and_then(Attr::as_int).map_or(0, FloatClasses::accepted_by);
        FloatClasses(if depth < DEPTH { self.classes_from_operands(value, depth + 1) } else { ANY } & !barred)
    }

    fn classes_from_operands(&self, value: Value, depth: u32) -> u8 {
        let union = |values: &[Value], depth| {
            let others = values.iter().filter(|&&other| other != value && !self.is_poison(other));
            others.fold(0, |all, &other| all | self.float_classes_at(other, depth).0)
        };
        let Some((op, operands)) = self.operation(value) else {
            return match self.const_operands(value) {
                [] if self.is_zero(value) => POSITIVE & ZERO,
                [] => ANY,
                lanes => union(lanes, depth),
            };
        };
        let of = |index: usize| self.float_classes_at(operands[index], depth).0;
        // Arithmetic gives a NaN either sign.
        let nan_if = |condition| when(condition, NAN);
        match op {
            Op::FNeg => of(0).reverse_bits(),
            Op::Select => union(&operands[1..], depth),
            Op::Phi if operands.len() <= MOST_ENTRIES && depth < DEPTH - 1 => union(operands, DEPTH - 2),
            Op::ExtractElement => of(0),
            Op::InsertElement | Op::ShuffleVector => union(&operands[..2], depth),
            Op::Cast(CastOp::FpExt) => Some(of(0)).map_or(ANY, |source| source | nan_if(source & NAN != 0)),
            Op::Cast(CastOp::FpTrunc) => {
                let source = of(0);
                nan_if(source & NAN != 0) | !NAN & !when(source & BELOW_ZERO == 0, BELOW_ZERO)
            }
            Op::Cast(op @ (CastOp::UiToFp | CastOp::SiToFp)) => {
                let bits = self.types.scalar_bits(self.type_of(operands[0])) - u32::from(op == CastOp::SiToFp);
                let fits = bits <= if self.types.scalar_bits(self.type_of(value)) > 16 { 127 } else { 15 };
                (ORDINARY | POSITIVE & ZERO | when(!fits, INFINITE)) & if op == CastOp::UiToFp { POSITIVE } else { ANY }
            }
            Op::Binary(op) => {
                let (a, b) = (of(0), of(1));
                classes_of_arithmetic(op, a, b, operands[0] == operands[1])
            }
            Op::Call(_) => match self.intrinsic_name(value) {
                "fabs" => with_either_sign(of(0)) & POSITIVE,
                "copysign" => {
                    let signs = of(1);
                    with_either_sign(of(0))
                        & (when(signs & NEGATIVE != 0, NEGATIVE) | when(signs & POSITIVE != 0, POSITIVE))
                }
                "sqrt" => {
                    let source = of(0);
                    nan_if(source & (NAN | BELOW_ZERO) != 0)
                        | source & !NAN & !BELOW_ZERO
                        | when(source & ORDINARY != 0, ZERO)
                }
                "exp" | "exp2" | "exp10" => nan_if(of(0) & NAN != 0) | POSITIVE & !NAN,
                "sin" | "cos" => nan_if(of(0) & (NAN | INFINITE) != 0) | ORDINARY | ZERO,
                "floor" | "ceil" | "trunc" | "rint" | "nearbyint" | "round" | "roundeven" | "canonicalize" => {
                    let source = of(0);
                    let zeros = when(source & NEGATIVE != 0, ZERO) | POSITIVE & ZERO;
                    source | nan_if(source & NAN != 0) | zeros
                }
                name @ ("minnum" | "maxnum" | "minimum" | "maximum") => {
                    let (a, b, skips_nan) = (of(0), of(1), name.ends_with("num"));
                    let is_floor = |side: u8| side & BELOW_ZERO == 0 && (!skips_nan || side & NAN == 0);
                    let is_raised = name.starts_with("max") && (is_floor(a) || is_floor(b));
                    let has_nan = if skips_nan { a & NAN != 0 && b & NAN != 0 } else { (a | b) & NAN != 0 };
                    nan_if(has_nan) | (a | b) & !NAN & !when(is_raised, BELOW_ZERO)
                }
                "fma" | "fmuladd" if operands[0] == operands[1] => !when(of(2) & BELOW_ZERO == 0, NEGATIVE & !NAN),
                _ => ANY,
            },
            _ => ANY,
        }
    }
}

fn classes_of_arithmetic(op: BinaryOp, a: u8, b: u8, is_one_value: bool) -> u8 {
    let (either, both) = (|classes| (a | b) & classes != 0, |classes| a & classes != 0 && b & classes != 0);
    let crossed = || (a & ZERO != 0 && b & INFINITE != 0) || (a & INFINITE != 0 && b & ZERO != 0);
    let negative = NEGATIVE & !NAN;
    let (makes_nan, barred) = match op {
        BinaryOp::FAdd => {
            (both(INFINITE), when(!either(BELOW_ZERO), BELOW_ZERO) | when(!both(negative), NEGATIVE & ZERO))
        }
        BinaryOp::FSub => (both(INFINITE), 0),
        BinaryOp::FMul => (crossed(), when(is_one_value || !either(NEGATIVE), negative)),
        BinaryOp::FDiv => (both(INFINITE) || both(ZERO | ORDINARY), when(is_one_value || !either(negative), negative)),
        _ => (true, when(a & BELOW_ZERO == 0, BELOW_ZERO)),
    };
    when(makes_nan || either(NAN), NAN) | !NAN & !barred
}
