//! Simplifying calls of intrinsics.

use rustc_apfloat::Float;

use super::Query;
use crate::analysis::{Comparison, Interval, choosing_predicate};
use crate::{CastOp, Flags, InstId, IntPredicate, Module, Op, TypeId, Value};

fn rounds(intrinsic: &str) -> bool {
    matches!(intrinsic, "floor" | "ceil" | "trunc" | "rint" | "nearbyint" | "round" | "roundeven")
}

impl Module {
    pub(super) fn simplify_call(&mut self, call: InstId, query: Query) -> Option<Value> {
        let (name, ty, flags) = (self.intrinsic_name(call), self[call].ty, self[call].flags);
        if ty != TypeId::VOID && self.callee(call).is_some_and(|callee| self.is_undef(callee) || self.is_zero(callee)) {
            return Some(self.poison(ty));
        }
        match (name, self.call_args(call)) {
            ("", _) => None,
            ("abs", &[value, _]) => (self.intrinsic_name(value) == name).then_some(value),
            ("ptrmask", &[pointer, mask]) => self.is_all_ones(mask).then_some(pointer),
            ("is.fpclass", &[value, test]) => {
                let test = self.int_value(test).filter(|&test| value.is_constant() || matches!(test, 0 | 0x3ff))?;
                let passes = self.float_classes(value).passes(test)?;
                Some(self.const_uint(ty, passes.into()))
            }
            ("fma" | "fmuladd", &[a, b, c]) => match [a, b, c].iter().any(|&operand| self.is_poison(operand)) {
                true => Some(self.poison(ty)),
                false => self.simplify_special_operand(flags, &[a, b, c]),
            },
            ("fshl" | "fshr", &[high, low, amount]) => {
                let stays = self.lane_value(amount)?.is_multiple_of(self.types.scalar_bits(ty).into());
                stays.then_some(if name == "fshl" { high } else { low })
            }
            (_, &[value]) => self.simplify_unary_call(name, flags, value),
            (_, &[left, right]) if self.types.is_float_or_vector(ty) => {
                self.simplify_float_call(name, flags, left, right)
            }
            (_, &[left, right]) => match choosing_predicate(name) {
                Some(predicate) => self.simplify_extreme(name, predicate, left, right, query),
                None => self.simplify_guarded_arithmetic(name, ty, left, right),
            },
            _ => None,
        }
    }

    fn simplify_unary_call(&self, name: &str, flags: Flags, value: Value) -> Option<Value> {
        let inner = self.intrinsic_name(value);
        let is_undone = match (name, inner) {
            ("fabs", _) => return (inner == name || self.float_classes(value).sign() == Some(false)).then_some(value),
            ("canonicalize", _) => return (inner == name).then_some(value),
            ("ctpop", _) => return (self.known_bits(value).greatest(self.narrow_bits(value)?) == 1).then_some(value),
            _ if rounds(name) => {
                let is_whole = matches!(self.operation(value), Some((Op::Cast(CastOp::SiToFp | CastOp::UiToFp), _)));
                return (is_whole || rounds(inner)).then_some(value);
            }
            ("bswap" | "bitreverse" | "vector.reverse", _) => inner == name,
            ("exp", "log") | ("exp2", "log2") | ("exp10", "log10") => flags.contains(Flags::REASSOC),
            ("log", "exp") | ("log2", "exp2") | ("log10", "exp10") => flags.contains(Flags::REASSOC),
            _ => false,
        };
        value.as_inst().filter(|_| is_undone).map(|inner| self.operand(inner, 0))
    }

    /// Whether `outer` is a call of the same intrinsic that has `value` as an argument already.
    fn has_taken(&self, name: &str, outer: Value, value: Value) -> bool {
        self.intrinsic_name(outer) == name && outer.as_inst().is_some_and(|call| self.call_args(call).contains(&value))
    }

    fn simplify_float_call(&mut self, name: &str, flags: Flags, left: Value, right: Value) -> Option<Value> {
        match name {
            "copysign" => {
                (left == right || self.float_negated(left) == Some(right) || self.float_negated(right) == Some(left))
                    .then_some(right)
            }
            "powi" if self.is_zero(right) => self.float_constant(self.type_of(left), Float::from_u128(1).value),
            "powi" => self.is_one(right).then_some(left),
            "ldexp" => (self.is_zero(right) || self.is_zero(left)).then_some(left),
            "minnum" | "maxnum" | "minimum" | "maximum" | "minimumnum" | "maximumnum" => {
                let (value, other) = if left.is_constant() { (right, left) } else { (left, right) };
                let (skips_nan, has_no_nan) = (name.ends_with("num"), flags.contains(Flags::NNAN));
                match self.float_lane(other) {
                    _ if value == other || self.is_undef(other) || self.has_taken(name, value, other) => Some(value),
                    Some(bound) if bound.is_signaling() => None,
                    Some(bound) if bound.is_nan() => Some(if skips_nan { value } else { other }),
                    Some(bound) if bound.is_infinite() && bound.is_negative() == name.starts_with("min") => {
                        (has_no_nan || name.ends_with("mumnum")).then_some(other)
                    }
                    Some(bound) if bound.is_infinite() => (!skips_nan || has_no_nan).then_some(value),
                    _ => self.has_taken(name, other, value).then_some(other),
                }
            }
            _ => None,
        }
    }

    /// A minimum or maximum of integers, which is the argument that stands in `predicate` to the other.
    fn simplify_extreme(
        &mut self,
        name: &str,
        predicate: IntPredicate,
        left: Value,
        right: Value,
        query: Query,
    ) -> Option<Value> {
        let ty = self.type_of(left);
        if self.is_poison(left) || self.is_poison(right) {
            return Some(self.poison(ty));
        }
        if self.is_undef(left) || self.is_undef(right) {
            let (least, greatest) = Interval::full(self.narrow_bits(left)?).bounds(predicate.is_signed());
            return Some(self.const_int(ty, if name.ends_with("min") { least } else { greatest } as i64));
        }
        [(left, right), (right, left)]
            .into_iter()
            .find_map(|(chosen, other)| self.decide(Comparison(predicate, chosen, other), query)?.then_some(chosen))
    }

    /// Arithmetic that saturates, or reports its overflow.
    fn simplify_guarded_arithmetic(&mut self, name: &str, ty: TypeId, left: Value, right: Value) -> Option<Value> {
        let either = |test: fn(&Module, Value) -> bool| test(self, left) || test(self, right);
        let is_zero = match name {
            _ if name.ends_with(".sat") && either(Module::is_poison) => return Some(self.poison(ty)),
            "uadd.sat" | "sadd.sat"
                if either(Module::is_undef) || (name == "uadd.sat" && either(Module::is_all_ones)) =>
            {
                return Some(self.const_int(ty, -1));
            }
            "uadd.sat" | "sadd.sat" if self.is_zero(left) => return Some(right),
            "uadd.sat" | "sadd.sat" | "usub.sat" | "ssub.sat" if self.is_zero(right) => return Some(left),
            "usub.sat" if self.is_zero(left) || self.is_all_ones(right) => true,
            "usub.sat" | "ssub.sat" | "usub.with.overflow" | "ssub.with.overflow" => {
                left == right || either(Module::is_undef)
            }
            "umul.with.overflow" | "smul.with.overflow" => either(Module::is_zero) || either(Module::is_undef),
            "scmp" | "ucmp" => left == right,
            _ => false,
        };
        is_zero.then(|| self.const_zero(ty))
    }

    /// A member of the result of a multiplication by one that reports its overflow.
    pub(super) fn simplify_product_member(&mut self, product: Value, path: crate::PathId) -> Option<Value> {
        let args = self.call_args(product.as_inst().filter(|_| self.intrinsic_name(product) == "umul.with.overflow")?);
        let other = args[usize::from(args.iter().position(|&arg| self.is_one(arg))? == 0)];
        let flag = self.types.with_scalar(self.type_of(other), TypeId::I1);
        Some(if self[path] == [0] { other } else { self.const_zero(flag) })
    }
}
