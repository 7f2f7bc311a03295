//! Folding the common intrinsics on numbers.

use rustc_apfloat::Float;
use rustc_apfloat::ieee::Quad;

use super::float;
use crate::{FloatKind, Module, TypeId, Value, low_bits, sign_extend};

/// No format flushes a number of this size to zero.
const SMALLEST_NORMAL_HALF: f64 = 1.0 / 16384.0;

impl Module {
    pub(super) fn fold_intrinsic(&mut self, name: &str, ty: TypeId, args: &[Value]) -> Option<Value> {
        if let Some(len) = self.types.fixed_len(ty).filter(|&len| len <= 1024 && !name.is_empty()) {
            let fold_lane = |lane: u32| {
                let lane_of = |&arg: &Value| {
                    if self.types.is_vector(self.type_of(arg)) {
                        self.const_member(arg, lane.into())
                    } else {
                        Some(arg)
                    }
                };
                let args = args.iter().map(lane_of).collect::<Option<Vec<_>>>()?;
                self.fold_intrinsic(name, self.types.scalar(ty), &args)
            };
            let lanes = (0..len).map(fold_lane).collect::<Option<Vec<_>>>()?;
            return Some(self.const_aggregate(ty, &lanes));
        }
        match (name, self.types.float_kind(ty), args) {
            ("" | "expect" | "expect.with.probability", ..) => None,
            ("is.constant", ..) => args.iter().all(|&arg| !self.holds_global(arg)).then(|| self.const_bool(true)),
            (_, Some(kind), _) if kind.bits() <= 64 => self.fold_float_intrinsic(name, kind, ty, args),
            (_, _, &[left, right]) if name.ends_with(".with.overflow") => self.fold_overflow(name, ty, left, right),
            ("fptosi.sat" | "fptoui.sat", _, &[number]) => {
                let (number, bits) = (self.float_value(number)?, self.types.int_bits(ty).filter(|&bits| bits <= 64)?);
                let whole = match name {
                    "fptosi.sat" => number.to_i128(bits as usize).value as u64,
                    _ => number.to_u128(bits as usize).value as u64,
                };
                Some(self.const_uint(ty, whole))
            }
            ("scmp" | "ucmp", _, &[left, right]) => {
                let order = self.big_value(left, name == "scmp")?.cmp(&self.big_value(right, name == "scmp")?);
                Some(self.const_int(ty, order as i64))
            }
            (_, _, &[vector]) if self.types.fixed_len(self.type_of(vector)).is_some_and(|len| len <= 1024) => {
                let (name, bits) = (name.strip_prefix("vector.reduce.")?, self.narrow_bits(vector)?);
                let lanes = self.const_members(vector)?.into_iter().map(|lane| self.int_value(lane));
                let result = lanes.reduce(|all, lane| integer_result(name, bits, &[all?, lane?]))??;
                Some(self.const_uint(ty, result))
            }
            _ => {
                let bits = self.types.int_bits(ty).filter(|&bits| bits <= 64)?;
                let numbers: Vec<u64> = args.iter().map(|&arg| self.int_value(arg)).collect::<Option<_>>()?;
                match (name, &numbers[..]) {
                    ("ctlz" | "cttz", [0, 1]) => Some(self.poison(ty)),
                    ("abs", &[number, 1]) if number == 1 << (bits - 1) => Some(self.poison(ty)),
                    _ => integer_result(name, bits, &numbers).map(|result| self.const_uint(ty, result)),
                }
            }
        }
    }

    fn fold_overflow(&mut self, name: &str, ty: TypeId, left: Value, right: Value) -> Option<Value> {
        let signed = name.starts_with('s');
        let (a, b) = (self.big_value(left, signed)?, self.big_value(right, signed)?);
        let exact = match &name[1..4] {
            "add" => a + b,
            "sub" => a - b,
            _ => a * b,
        };
        let result = self.const_big(self.type_of(left), &exact);
        let overflowed = self.const_bool(self.big_value(result, signed)? != exact);
        Some(self.const_aggregate(ty, &[result, overflowed]))
    }

    /// As LLVM does, this computes with doubles and rounds the result.
    fn fold_float_intrinsic(&mut self, name: &str, kind: FloatKind, ty: TypeId, args: &[Value]) -> Option<Value> {
        let number = |&arg: &Value| match self.float_value(arg) {
            Some(number) if number.is_nan() || self.type_of(arg) != ty => None,
            Some(number) => float::narrow(FloatKind::Double, number).map(|bits| f64::from_bits(bits as u64)),
            None => self.signed_value(arg).map(|power| power as f64),
        };
        let result = match (name, &args.iter().map(number).collect::<Option<Vec<f64>>>()?[..]) {
            ("fabs", &[x]) => x.abs(),
            ("floor", &[x]) => x.floor(),
            ("ceil", &[x]) => x.ceil(),
            ("trunc", &[x]) => x.trunc(),
            ("round", &[x]) => x.round(),
            ("rint" | "nearbyint" | "roundeven", &[x]) => x.round_ties_even(),
            ("copysign", &[x, y]) => x.copysign(y),
            ("minnum" | "minimum" | "minimumnum", &[x, y]) => std::cmp::min_by(x, y, f64::total_cmp),
            ("maxnum" | "maximum" | "maximumnum", &[x, y]) => std::cmp::max_by(x, y, f64::total_cmp),
            ("fma" | "fmuladd", &[x, y, z]) if kind == FloatKind::Float => {
                (x as f32).mul_add(y as f32, z as f32).into()
            }
            ("fma" | "fmuladd", &[x, y, z]) => x.mul_add(y, z),
            ("ldexp", &[_, power]) => return self.float_constant(ty, self.float_value(args[0])?.scalbn(power as i32)),
            ("canonicalize", &[x]) if x == 0.0 || x.abs() >= SMALLEST_NORMAL_HALF => x,
            ("log" | "log2" | "log10", &[x]) if x <= 0.0 => {
                let result = if x == 0.0 { -Quad::INFINITY } else { Quad::NAN };
                return self.float_constant(ty, result);
            }
            (_, numbers) if kind == FloatKind::BFloat || numbers.iter().any(|x| x.is_infinite()) => return None,
            // Where the C library would report an error, the call stays.
            (_, numbers) => inexact_result(name, numbers).filter(|result| {
                result.is_normal() || (*result == 0.0 && (numbers[0] == 0.0 || name.starts_with("log")))
            })?,
        };
        float::from_f64(kind, result).filter(|_| !result.is_nan()).map(|bits| self.const_float_bits(ty, bits))
    }
}

fn inexact_result(name: &str, numbers: &[f64]) -> Option<f64> {
    Some(match (name, numbers) {
        ("sqrt", &[x]) => x.sqrt(),
        ("sin", &[x]) => x.sin(),
        ("cos", &[x]) => x.cos(),
        ("exp", &[x]) => x.exp(),
        ("exp2", &[x]) => 2_f64.powf(x),
        ("exp10", &[x]) => 10_f64.powf(x),
        ("log", &[x]) => x.ln(),
        ("log2", &[x]) => x.log2(),
        ("log10", &[x]) => x.log10(),
        ("pow" | "powi", &[x, y]) => x.powf(y),
        _ => return None,
    })
}

fn integer_result(name: &str, bits: u32, numbers: &[u64]) -> Option<u64> {
    let (signed, unused) = (|number| i128::from(sign_extend(number, bits)), 64 - bits);
    let saturated = |number: i128| number.clamp(-(1 << (bits - 1)), (1 << (bits - 1)) - 1) as u64;
    let joined = |high: u64, low: u64| u128::from(high) << bits | u128::from(low);
    Some(match (name, numbers) {
        ("ctpop", &[x]) => x.count_ones().into(),
        ("ctlz", &[x, _]) => (x.leading_zeros() - unused).into(),
        ("cttz", &[x, _]) => x.trailing_zeros().min(bits).into(),
        ("bswap", &[x]) => x.swap_bytes() >> unused,
        ("bitreverse", &[x]) => x.reverse_bits() >> unused,
        ("abs", &[x, _]) => signed(x).unsigned_abs() as u64,
        ("add", &[x, y]) => x.wrapping_add(y),
        ("mul", &[x, y]) => x.wrapping_mul(y),
        ("and", &[x, y]) => x & y,
        ("or", &[x, y]) => x | y,
        ("xor", &[x, y]) => x ^ y,
        ("umin", &[x, y]) => x.min(y),
        ("umax", &[x, y]) => x.max(y),
        ("smin", &[x, y]) => signed(x).min(signed(y)) as u64,
        ("smax", &[x, y]) => signed(x).max(signed(y)) as u64,
        ("uadd.sat", &[x, y]) => x.saturating_add(y).min(low_bits(bits)),
        ("usub.sat", &[x, y]) => x.saturating_sub(y),
        ("sadd.sat", &[x, y]) => saturated(signed(x) + signed(y)),
        ("ssub.sat", &[x, y]) => saturated(signed(x) - signed(y)),
        ("fshl", &[x, y, by]) => (joined(x, y) << (by % u64::from(bits)) >> bits) as u64,
        ("fshr", &[x, y, by]) => (joined(x, y) >> (by % u64::from(bits))) as u64,
        _ => return None,
    })
}
