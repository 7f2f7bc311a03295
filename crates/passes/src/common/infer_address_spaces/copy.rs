//! Computes each address expression once more, in the space inferred for it.

use lowgate_base::HashMap;
use lowgate_llvm::{CastOp, Flags, InstId, Module, Op, Position, TypeId, Value};

use super::infer::Inference;

pub(super) type Copies = HashMap<Value, Value>;

struct Copier<'a> {
    inference: &'a Inference<'a>,
    copies: Copies,
    /// Operands of copies that wait for the copy of a value further round a loop: the copy, the index and that value.
    unfinished: Vec<(InstId, usize, Value)>,
}

pub(super) fn copy_into_spaces(module: &mut Module, inference: &Inference) -> Copies {
    let mut copier = Copier { inference, copies: Copies::default(), unfinished: Vec::new() };
    for (&value, &space) in &inference.spaces {
        let copy = space.filter(|&space| space != inference.flat).and_then(|space| copier.copy(module, value, space));
        copier.copies.extend(copy.map(|copy| (value, copy)));
    }
    for (user, index, source) in copier.unfinished {
        let ty = module.type_of(module.operand(user, index));
        // Where there is no copy, LLVM 22 crashes. The source is known to be in that space, so a cast does.
        let copy = copier.copies.get(&source).copied().filter(|&copy| module.type_of(copy) == ty);
        match copy {
            Some(copy) => module.set_operand(user, index, copy),
            None => {
                let cast = cast_for(module, user, index, source, ty);
                module.set_operand_consistently(user, index, cast);
            }
        }
    }
    copier.copies
}

fn in_space(module: &mut Module, pointer: Value, space: u32) -> TypeId {
    let scalar = module.types.ptr(space);
    module.types.with_scalar(module.type_of(pointer), scalar)
}

/// Casts what is to be operand `index` of `user`.
fn cast_for(module: &mut Module, user: InstId, index: usize, source: Value, ty: TypeId) -> Value {
    let position =
        module.phi_blocks(user).get(index).map_or(Position::Before(user), |&from| module.before_terminator(from));
    let location = module[user].location;
    module.build(position).with_location(location).cast(CastOp::AddrSpaceCast, source, ty, "")
}

impl Copier<'_> {
    fn copy(&mut self, module: &mut Module, value: Value, space: u32) -> Option<Value> {
        let ty = in_space(module, value, space);
        match value {
            Value::Arg(arg) => {
                let start = module.start_of(module.entry_block(module[arg].function())?);
                Some(module.build(start).without_location().derived_from(arg).cast(
                    CastOp::AddrSpaceCast,
                    value,
                    ty,
                    "",
                ))
            }
            Value::Inst(inst) if self.inference.rules.assumed_space(module, value).is_some() => {
                let location = module[inst].location;
                Some(module.build(module.after(inst)).with_location(location).derived_from(inst).cast(
                    CastOp::AddrSpaceCast,
                    value,
                    ty,
                    "",
                ))
            }
            Value::Inst(inst) => self.copy_inst(module, inst, ty, space),
            _ => self.copy_constant(module, value, space),
        }
    }

    fn copy_constant(&self, module: &mut Module, constant: Value, space: u32) -> Option<Value> {
        if let Some(&known) = self.copies.get(&constant) {
            return Some(known);
        }
        let mut operands = module.const_operands(constant).to_vec();
        let copy = match module.const_expr(constant)?.op {
            Op::Cast(CastOp::AddrSpaceCast) => operands[0],
            Op::Cast(CastOp::IntToPtr) => self.inference.round_trip_source(module, constant)?,
            // As in LLVM, this reaches the pointers inside indices too.
            _ => {
                operands
                    .iter_mut()
                    .for_each(|operand| *operand = self.copy_constant(module, *operand, space).unwrap_or(*operand));
                module.rebuild_constant(constant, &operands)
            }
        };
        (copy != constant && module.address_space_of(copy).is_none_or(|own| own == space)).then_some(copy)
    }

    fn copy_inst(&mut self, module: &mut Module, inst: InstId, ty: TypeId, space: u32) -> Option<Value> {
        let (op, mut operands) = (module[inst].op, module.operands(inst).to_vec());
        let pointers = match op {
            Op::Cast(CastOp::AddrSpaceCast) => return Some(operands[0]),
            Op::Cast(CastOp::IntToPtr) => {
                let source = self.inference.round_trip_source(module, inst.into())?;
                if module.type_of(source) == ty {
                    return Some(source);
                }
                let cast = module.build_before(inst).insert(Op::Cast(CastOp::AddrSpaceCast), ty, &[source], "");
                module.take_name(cast, inst);
                return Some(cast.into());
            }
            Op::Call(_) => {
                operands[1] = self.mask_in_space(module, inst, space)?;
                0..1
            }
            Op::Phi => 0..operands.len(),
            Op::Select => 1..3,
            _ => 0..1,
        };
        let mut waiting = Vec::new();
        for index in pointers {
            let (source, ty) = (operands[index], in_space(module, operands[index], space));
            operands[index] = match self.copies.get(&source) {
                _ if source.is_constant() => module.const_cast(CastOp::AddrSpaceCast, source, ty),
                Some(&copy) => copy,
                None if op != Op::Phi && self.inference.predicated.contains_key(&(inst.into(), source)) => {
                    cast_for(module, inst, index, source, ty)
                }
                None => {
                    waiting.push((index, source));
                    module.poison(ty)
                }
            };
        }
        let copy = rebuilt(module, inst, ty, &operands);
        self.unfinished.extend(waiting.into_iter().map(|(index, source)| (copy, index, source)));
        Some(copy.into())
    }

    /// The mask of an `llvm.ptrmask` that does the same in `space`, if there is one.
    fn mask_in_space(&self, module: &mut Module, call: InstId, space: u32) -> Option<Value> {
        let (rules, mask) = (self.inference.rules, module.operand(call, 1));
        if rules.is_noop_cast(self.inference.flat, space) {
            return Some(mask);
        }
        let is_halved = [self.inference.flat, space].map(|space| module.layout().pointer_bits(space)) == [64, 32];
        let narrow = module.types.with_scalar(module.type_of(mask), TypeId::I32);
        (rules.masks_low_half() && is_halved && module.known_bits(mask).ones.leading_ones() >= 32)
            .then(|| module.build_before(call).cast(CastOp::Trunc, mask, narrow, ""))
    }
}

fn rebuilt(module: &mut Module, inst: InstId, ty: TypeId, operands: &[Value]) -> InstId {
    if let Op::Call(_) = module[inst].op {
        let overloads = [ty, module.type_of(operands[1])];
        return module.build_before(inst).intrinsic("ptrmask", &overloads, &operands[..2], "");
    }
    let copy = module.clone_inst_with(inst, operands);
    let is_inbounds = module[inst].flags.contains(Flags::INBOUNDS);
    let data = module.inst_mut(copy);
    (data.ty, data.flags) = (ty, if is_inbounds { Flags::INBOUNDS } else { Flags::NONE });
    if data.op != Op::Select {
        data.attachments = lowgate_llvm::AttachmentsId::NONE;
    }
    module.insert_inst(copy, Position::Before(inst));
    module.take_name(copy, inst);
    copy
}
