//! Deoptimization state, which names the frames of all the calls that lead to a point.

use lowgate_llvm::{Bundle, InstId, Module, Op, Place};

use super::{Site, bundle};

/// Puts the inlined call's `deopt` operands in front of those of each call in the copy.
pub(super) fn prepend_state(module: &mut Module, site: &Site) {
    let Some(outer) = bundle(module, site.call, "deopt") else { return };
    for inst in
        site.insts(module).into_iter().filter(|&inst| bundle(module, inst, "deopt").is_some()).collect::<Vec<_>>()
    {
        let (mut operands, mut bundles) = (module.call_args(inst).to_vec(), Vec::new());
        let mut old_count = operands.len();
        for (tag, own) in module.call_bundles(inst) {
            let added = if &module[tag] == b"deopt" { &outer[..] } else { &[] };
            operands.extend(added.iter().chain(own));
            bundles.push(Bundle { tag, len: (added.len() + own.len()) as u32 });
            old_count += own.len();
        }
        operands.extend(&module.operands(inst)[old_count..]);
        let (bundles, new) = (module.intern_bundles(&bundles), module.clone_inst_with(inst, &operands));
        module.inst_mut(new).op.call_mut().into_iter().for_each(|call| call.bundles = bundles);
        module.insert_inst(new, lowgate_llvm::Position::Before(inst));
        module.set_name(new, module.name_with("", inst, ""));
        module.replace_inst(inst, new);
    }
}

fn deoptimization_before(module: &Module, ret: InstId) -> Option<InstId> {
    module.previous_inst(ret).filter(|&call| module.intrinsic_name(call) == "experimental.deoptimize")
}

/// A return after `llvm.experimental.deoptimize` leaves the caller too, with the caller's type.
pub(super) fn leave_caller(module: &mut Module, site: &mut Site) {
    let ty = module.signature(site.caller).result;
    let exits: Vec<(InstId, InstId)> =
        site.returns.iter().filter_map(|&ret| Some((deoptimization_before(module, ret)?, ret))).collect();
    site.returns.retain(|&ret| deoptimization_before(module, ret).is_none());
    for (call, ret) in exits {
        let (Op::Call(mut details), Some(old)) = (module[call].op, module.called_function(call)) else { continue };
        if module[call].ty == ty {
            continue;
        }
        let callee = module.declare_intrinsic("experimental.deoptimize", &[ty]);
        (details.signature, details.convention, details.tail) =
            (module[callee].value_type, module[old].props.convention, None);
        module.global_mut(callee).props.convention = details.convention;
        let operands = module.operands(call).split_last().map(|(_, operands)| operands.to_vec()).unwrap_or_default();
        let mut builder = module.build_before(call).without_location();
        let new = builder.call_with(details, callee.into(), &operands, "");
        builder.ret((ty != lowgate_llvm::TypeId::VOID).then_some(new.into()));
        let mut fitting = module.attrs(new, Place::Return).to_vec();
        fitting.retain(|&attr| module.attr_fits_type(attr, ty));
        module.edit_attrs(new, Place::Return, |attrs| *attrs = fitting);
        module.erase_inst(ret);
        module.erase_inst(call);
    }
}
