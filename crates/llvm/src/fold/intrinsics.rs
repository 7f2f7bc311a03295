//! Folding the common intrinsics on numbers whose results are exact.

use crate::{FloatKind, Module, TypeId, Value, low_bits, sign_extend};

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
        match (name, self.types.float_kind(ty)) {
            ("expect" | "expect.with.probability", _) => None,
            ("is.constant", _) => args.iter().all(|&arg| !self.holds_global(arg)).then(|| self.const_bool(true)),
            (_, Some(kind @ (FloatKind::Float | FloatKind::Double))) => self.fold_float_intrinsic(name, kind, ty, args),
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

    fn fold_float_intrinsic(&mut self, name: &str, kind: FloatKind, ty: TypeId, args: &[Value]) -> Option<Value> {
        let is_single = kind == FloatKind::Float;
        let widen =
            |bits: u128| if is_single { f32::from_bits(bits as u32).into() } else { f64::from_bits(bits as u64) };
        let number = |&arg: &Value| {
            self.float_bits(arg).filter(|_| self.type_of(arg) == ty).map(widen).filter(|number: &f64| !number.is_nan())
        };
        let result = match (name, &args.iter().map(number).collect::<Option<Vec<f64>>>()?[..]) {
            ("fabs", &[x]) => x.abs(),
            ("floor", &[x]) => x.floor(),
            ("ceil", &[x]) => x.ceil(),
            ("trunc", &[x]) => x.trunc(),
            ("round", &[x]) => x.round(),
            ("rint" | "nearbyint" | "roundeven", &[x]) => x.round_ties_even(),
            ("sqrt", &[x]) if x.is_finite() => x.sqrt(),
            ("copysign", &[x, y]) => x.copysign(y),
            ("minnum" | "minimum" | "minimumnum", &[x, y]) => std::cmp::min_by(x, y, f64::total_cmp),
            ("maxnum" | "maximum" | "maximumnum", &[x, y]) => std::cmp::max_by(x, y, f64::total_cmp),
            ("fma" | "fmuladd", &[x, y, z]) if is_single => (x as f32).mul_add(y as f32, z as f32).into(),
            ("fma" | "fmuladd", &[x, y, z]) => x.mul_add(y, z),
            _ => return None,
        };
        let bits = if is_single { (result as f32).to_bits().into() } else { result.to_bits() };
        (!result.is_nan()).then(|| self.const_float_bits(ty, bits.into()))
    }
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
