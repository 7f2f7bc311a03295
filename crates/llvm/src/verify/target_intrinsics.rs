//! The rules of targets' own intrinsics.

use super::intrinsics::{Site, must};
use super::*;

pub(super) fn check(site: Site) -> Verdict {
    use CallingConv as C;
    let module = site.module;
    let convention = module[site.caller].props.convention;
    let is_in_register = |value: Value| value.as_arg().map(|arg| module.arg_attr(arg, AttrKind::InReg).is_some());
    let (holds, rule) = match site.name {
        "amdgcn.cs.chain" => {
            must(
                site,
                convention.is_amdgpu_chain() || (convention.is_amdgpu_stage() && convention != C::AMDGPU_PS),
                "be called from a shader or chain function",
            )?;
            must(
                site,
                site.has(2, AttrKind::InReg) && !site.has(3, AttrKind::InReg),
                "have `inreg` on its SGPR arguments, and not on its VGPR ones",
            )?;
            let ends = |next: InstId| {
                module[next].op == Op::Unreachable || module.intrinsic_name(next) == "amdgcn.unreachable"
            };
            (
                module.waivers.chain_call_end || module.next_inst(site.id).is_some_and(ends),
                "be followed by `unreachable`",
            )
        }
        "amdgcn.init.exec.from.input" => (is_in_register(site.args[0]) == Some(true), "be given an `inreg` parameter"),
        "amdgcn.set.inactive.chain.arg" => (
            convention.is_amdgpu_chain()
                && !site.has(1, AttrKind::InReg)
                && is_in_register(site.args[1]) == Some(false),
            "be in a chain function, and take its inactive value from a parameter that is not `inreg`",
        ),
        "amdgcn.s.prefetch.data" => (
            !matches!(module.address_space_of(site.args[0]), Some(2 | 3 | 5 | 7..=9)),
            "be given flat, global or constant memory",
        ),
        "amdgcn.mfma.scale.f32.16x16x128.f8f6f4" | "amdgcn.mfma.scale.f32.32x32x64.f8f6f4" => (
            fits_format(site, 0, 3, 1) && fits_format(site, 1, 4, 1),
            "be given vectors of 4, 6 or 8 `i32` that hold their formats, which are 0 to 4",
        ),
        "amdgcn.wmma.f32.16x16x128.f8f6f4"
        | "amdgcn.wmma.scale.f32.16x16x128.f8f6f4"
        | "amdgcn.wmma.scale16.f32.16x16x128.f8f6f4" => (
            fits_format(site, 1, 0, 2) && fits_format(site, 3, 2, 2),
            "be given vectors of 8, 12 or 16 `i32` that hold their formats, which are 0 to 4",
        ),
        "amdgcn.call.whole.wave" => {
            let callee =
                site.args[0].as_global().filter(|&callee| module[callee].props.convention == C::AMDGPU_GFX_WHOLE_WAVE);
            let types = (1..site.args.len()).map(|index| site.ty(index));
            let fits = callee.is_some_and(|callee| {
                module[callee].is_function() && module.signature(callee).params.iter().copied().skip(1).eq(types)
            });
            (fits, "be given an `amdgpu_gfx_whole_wave` function and its arguments but the first")
        }
        "nvvm.setmaxnreg.inc.sync.aligned.u32" | "nvvm.setmaxnreg.dec.sync.aligned.u32" => {
            (site.number(0).is_multiple_of(8), "be given a multiple of 8")
        }
        _ => return Ok(()),
    };
    must(site, holds, rule)
}

/// Whether a matrix operand has the registers that its format of 8, 6 or 4 bits needs.
fn fits_format(site: Site, operand: usize, format: usize, scale: u64) -> bool {
    let (ty, types) = (site.ty(operand), &site.module.types);
    let registers = types.fixed_len(ty).map_or(0, u64::from);
    let needed = [8, 8, 6, 6, 4].get(site.number(format) as usize);
    types.scalar(ty) == TypeId::I32
        && [4, 6, 8].map(|count| count * scale).contains(&registers)
        && needed.is_some_and(|needed| registers >= needed * scale)
}

/// The intrinsics of targets outside the table have no known signature, but some rules show in their names.
pub(super) fn check_unlisted(module: &Module, call: InstId, function: GlobalId) -> Verdict {
    let name = module.symbols.text(module[function].name);
    let pointer = match name.split('.').collect::<Vec<_>>()[..] {
        [_, "aarch64", "ldxr" | "ldaxr", ..] | [_, "arm", "ldrex" | "ldaex", ..] => 0,
        [_, "aarch64", "stxr" | "stlxr", ..] | [_, "arm", "strex" | "stlex", ..] => 1,
        _ => return Ok(()),
    };
    ensure!(
        module.has_attr(call, Place::Param(pointer), AttrKind::ElementType),
        "this intrinsic needs `elementtype` on its pointer"
    );
    Ok(())
}
