//! Operands, dominance, and the rules of single instructions.

use super::functions::Body;
use super::*;

const AMDGPU_PRIVATE_SPACE: u32 = 5;

impl Verifier<'_> {
    #[inline]
    pub(super) fn instruction(&mut self, body: &mut Body, block: BlockId, id: InstId) -> Verdict {
        let module = self.module;
        let inst = &module[id];
        // The parser has checked the types and places of what is still as it read it.
        if inst.origin.made_by != 0 || inst.origin.changed_by != 0 {
            edited(module, body.function, id)?;
        }
        for (index, &operand) in module.operands(id).iter().enumerate() {
            match operand {
                Value::Inst(definition) => self.dominance(body, block, id, index, definition)?,
                Value::Global(global) => {
                    ensure!(!module[global].is_erased(), "this uses a global that is no longer in the module");
                }
                Value::Block(target) => {
                    ensure!(module[target].is_placed(), "this names a block that is no longer in the function");
                }
                _ => {}
            }
        }
        match inst.op {
            Op::Phi => {
                ensure!(
                    module.previous_inst(id).is_none_or(|previous| module.is_phi(previous)),
                    "phis must come first in their block"
                );
                ensure!(inst.ty != TypeId::TOKEN, "a phi cannot be a `token`");
            }
            Op::Alloca { allocated, .. } => self.alloca(id, allocated)?,
            Op::Load(access) | Op::Store(access) | Op::CmpXchg { access, .. } | Op::AtomicRmw { access, .. }
                if access.ordering.is_some() =>
            {
                atomic(module, id)?
            }
            Op::Cast(CastOp::PtrToAddr) => {
                let bits = module.layout().index_bits(module.address_space_of(module.operand(id, 0)).unwrap_or(0));
                ensure!(
                    module.types.scalar_bits(inst.ty) == bits,
                    "`ptrtoaddr` must give an integer of {bits} bits, the width of an address",
                );
            }
            Op::Call(ref call) | Op::Invoke(ref call) | Op::CallBr(ref call) => self.call(body, id, call)?,
            Op::LandingPad { .. }
            | Op::Resume
            | Op::CatchPad
            | Op::CleanupPad
            | Op::CatchSwitch { .. }
            | Op::CatchRet
            | Op::CleanupRet => {
                exceptions::check(module, body, id)?;
            }
            _ => {}
        }
        if inst.attachments == AttachmentsId::NONE { Ok(()) } else { self.attachments(id) }
    }

    #[inline]
    fn dominance(&self, body: &Body, block: BlockId, user: InstId, index: usize, definition: InstId) -> Verdict {
        let module = self.module;
        let home = module[definition].block.expand();
        if home == Some(block) && self.visited.contains(definition) && !module.is_phi(user) {
            return Ok(());
        }
        let Some(home) = home.filter(|&home| module[home].function == body.function) else {
            return Err("this uses an instruction that is not in its function".into());
        };
        let is_invoke = matches!(module[definition].op, Op::Invoke(_));
        let dominates = match module.phi_blocks(user).get(index) {
            Some(&from) if from == home => !is_invoke || module.successors(home).next() == Some(block),
            Some(&from) => body.dominators(module).defines_before(module, definition, from),
            None if home != block && !is_invoke && module.previous_block(home).is_none() => true,
            None => body.dominators(module).defines_before(module, definition, block),
        };
        ensure!(dominates || definition != user, "only a phi can use its own result");
        ensure!(dominates, "`{}` is not defined on every path to this use", module.value_text(definition));
        Ok(())
    }

    fn alloca(&self, id: InstId, allocated: TypeId) -> Verdict {
        let module = self.module;
        ensure!(
            !holds_barred_target_type(module, allocated, |info| info.can_be_local),
            "this target type cannot be on the stack"
        );
        ensure!(
            !self.is_amdgpu || module.waivers.alloca_space || module.address_space_of(id) == Some(AMDGPU_PRIVATE_SPACE),
            "on AMDGPU an `alloca` must be in `addrspace(5)`"
        );
        if module[id].flags.contains(Flags::SWIFTERROR) {
            ensure!(
                module.types.is_ptr(allocated) && module.is_one(module.operand(id, 0)),
                "a `swifterror` alloca must be one pointer"
            );
            swift_error(module, id.into())?;
        }
        Ok(())
    }
}

fn edited(module: &Module, function: GlobalId, id: InstId) -> Verdict {
    let (inst, operands, types) = (&module[id], module.operands(id), &module.types);
    module.check_operands(inst.op, operands, inst.ty)?;
    ensure!(!inst.op.is_terminator() || module.next_inst(id).is_none(), "a terminator must end its block");
    let is_local = |&operand: &Value| {
        !matches!(operand, Value::Arg(_) | Value::Block(_)) || module.function_of(operand) == Some(function)
    };
    ensure!(operands.iter().all(is_local), "this uses an argument or block of another function");
    let type_at = |index: usize| operands.get(index).map_or(TypeId::VOID, |&operand| module.type_of(operand));
    let fits = match inst.op {
        Op::Ret => type_at(0) == module.signature(function).result,
        Op::Br => operands.len() == 1 || type_at(0) == TypeId::I1,
        Op::Switch => module.switch_cases(id).all(|(value, _)| module.type_of(value) == type_at(0)),
        Op::Phi => operands.iter().all(|&operand| module.type_of(operand) == inst.ty),
        Op::Binary(_) | Op::FNeg | Op::Freeze | Op::InsertElement | Op::InsertValue(_) => inst.ty == type_at(0),
        Op::Select => inst.ty == type_at(1),
        Op::ExtractElement => inst.ty == types.scalar(type_at(0)),
        Op::Gep { .. } => types.address_space(inst.ty) == types.address_space(type_at(0)),
        Op::Call(call) | Op::Invoke(call) | Op::CallBr(call) => {
            module.check_arguments(call.signature, module.call_args(id))?;
            inst.ty == types.signature(call.signature).result
        }
        op => op.pointer_operand().is_none_or(|index| types.is_ptr(type_at(index))),
    };
    ensure!(fits, "the operands of this `{}` do not have the types that it needs", inst.op.keyword());
    Ok(())
}

fn atomic(module: &Module, id: InstId) -> Verdict {
    let Some((_, ty)) = module.accessed(id) else { return Ok(()) };
    let fits = match (module[id].op, &module[module.types.scalar(ty)]) {
        (Op::CmpXchg { .. }, _) => module.types.is_int(ty) || module.types.is_ptr(ty),
        (_, scalar) => matches!(scalar, Type::Int(_) | Type::Float(_) | Type::Ptr(_)),
    };
    ensure!(fits, "`{}` cannot be accessed atomically like this", module.type_text(ty));
    let bits = module.size_in_bits(ty);
    ensure!(
        bits >= 8 && bits.is_power_of_two(),
        "an atomic access must be a power of two of whole bytes, not {bits} bits",
    );
    Ok(())
}

pub(super) fn swift_error(module: &Module, value: Value) -> Verdict {
    let is_allowed = |used| {
        let Some(user) = module.user(used).as_inst() else { return false };
        let index = module.operand_index(used);
        match module[user].op {
            Op::Load(_) | Op::Store(_) => module[user].op.pointer_operand() == Some(index),
            Op::Call(_) | Op::Invoke(_) => {
                index >= module.call_args(user).len()
                    || module.call_attr(user, Place::Param(index), AttrKind::SwiftError).is_some()
            }
            _ => false,
        }
    };
    ensure!(
        module.uses(value).all(is_allowed),
        "a `swifterror` value can only be loaded from, stored to, or passed as `swifterror`"
    );
    Ok(())
}
