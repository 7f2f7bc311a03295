//! Arithmetic on float bit patterns. Every format but `ppc_fp128` fits in a quad, so that is the hub.

use rustc_apfloat::ieee::{BFloat, Double, Half, Quad, Single, X87DoubleExtended};
use rustc_apfloat::{Float, FloatConvert, Status};

use crate::{BinaryOp, FloatKind};

fn convert<From: FloatConvert<To>, To: Float>(value: From) -> To {
    value.convert(&mut false).value
}

pub fn widen(kind: FloatKind, bits: u128) -> Option<Quad> {
    Some(match kind {
        FloatKind::Half => convert(Half::from_bits(bits)),
        FloatKind::BFloat => convert(BFloat::from_bits(bits)),
        FloatKind::Float => convert(Single::from_bits(bits)),
        FloatKind::Double => convert(Double::from_bits(bits)),
        FloatKind::X86Fp80 => convert(X87DoubleExtended::from_bits(bits)),
        FloatKind::Fp128 => Quad::from_bits(bits),
        FloatKind::PpcFp128 => return None,
    })
}

/// Rounds to the nearest value of `kind`.
pub fn narrow(kind: FloatKind, value: Quad) -> Option<u128> {
    Some(match kind {
        FloatKind::Half => convert::<_, Half>(value).to_bits(),
        FloatKind::BFloat => convert::<_, BFloat>(value).to_bits(),
        FloatKind::Float => convert::<_, Single>(value).to_bits(),
        FloatKind::Double => convert::<_, Double>(value).to_bits(),
        FloatKind::X86Fp80 => convert::<_, X87DoubleExtended>(value).to_bits(),
        FloatKind::Fp128 => value.to_bits(),
        FloatKind::PpcFp128 => return None,
    })
}

/// The bits of the value of `kind` that is nearest to `value`.
pub fn from_f64(kind: FloatKind, value: f64) -> Option<u128> {
    narrow(kind, widen(FloatKind::Double, value.to_bits().into())?)
}

pub(super) fn arithmetic(op: BinaryOp, kind: FloatKind, left: u128, right: u128) -> Option<u128> {
    let (left, right) = (widen(kind, left)?, widen(kind, right)?);
    let result = match op {
        BinaryOp::FAdd => left + right,
        BinaryOp::FSub => left - right,
        BinaryOp::FMul => left * right,
        BinaryOp::FDiv => left / right,
        _ => left.c_fmod(right),
    };
    // Rounding twice is harmless only for formats of under half a quad's precision.
    narrow(kind, result.value).filter(|_| kind != FloatKind::X86Fp80 || result.status == Status::OK)
}
