//! Shows `infer-address-spaces` that allocas are in local memory, by a cast there and back.

use lowgate_llvm::{CastOp, GlobalId, Module, Op, TypeId, Value};
use lowgate_target::{Gate, nvptx_space};

use crate::support::insts_where;
use crate::{Context, Pass, PassResult};

pub const PASS: Pass = Pass::function(
    "nvptx-lower-alloca",
    Gate::NVPTX,
    "Casts each alloca to the local address space and back, for its accesses.",
    run,
);

fn run(module: &mut Module, function: GlobalId, _: &mut Context) -> PassResult {
    let (local, mut uses) = (module.types.ptr(nvptx_space::LOCAL), Vec::new());
    for alloca in insts_where(module, function, |inst| super::is_castable_alloca(module, inst)) {
        let benefits = |&id: &_| {
            let user = module.user(id).as_inst().map(|user| module[user].op);
            match user {
                Some(op @ (Op::Load(access) | Op::Store(access))) => {
                    !access.volatile && op.pointer_operand() == Some(module.operand_index(id))
                }
                // Their types follow their operand, so they can only move to a pointer of the same type.
                Some(Op::Gep { .. } | Op::Cast(CastOp::BitCast)) => module[alloca].ty == TypeId::PTR,
                _ => false,
            }
        };
        uses.extend(module.uses(alloca).filter(benefits));
        let mut builder = module.build(module.after(alloca)).without_location().derived_from(alloca);
        let in_local = match builder[alloca].ty {
            TypeId::PTR => builder.cast(CastOp::AddrSpaceCast, alloca.into(), local, ""),
            _ => alloca.into(),
        };
        let generic: Value = builder.cast(CastOp::AddrSpaceCast, in_local, TypeId::PTR, "");
        uses.drain(..).for_each(|id| module.set_use(id, generic));
    }
    Ok(())
}
