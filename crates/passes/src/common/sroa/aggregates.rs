//! Prepares an alloca's uses: aggregates are loaded and stored member by member, and offsets move above phis and selects.

use lowgate_base::{Diagnostic, HashMap, HashSet};
use lowgate_llvm::{Builder, CastOp, Flags, InstId, Module, Op, TypeId, Value};

use super::Work;
use super::debug_info::{Assignment, migrate_assignment};
use super::tags::copy_alias_tags;
use super::values::alloca_behind;
use crate::common::variables::Variables;

const MOST_MEMBERS: usize = 1 << 18;

pub(super) fn split_accesses(module: &mut Module, alloca: InstId, work: &mut Work) -> Result<(), Diagnostic> {
    let mut seen = HashSet::default();
    let mut pending: Vec<(InstId, InstId)> = Vec::new();
    let mut next = Some(alloca);
    loop {
        if let Some(pointer) = next.take() {
            pending.extend(module.inst_users(pointer).filter(|&user| seen.insert(user)).map(|user| (user, pointer)));
        }
        let Some((user, pointer)) = pending.pop() else { return Ok(()) };
        match (module[user].op, module.accessed(user)) {
            (Op::Load(access) | Op::Store(access), Some((address, ty)))
                if access.is_simple()
                    && module.types.is_aggregate(ty)
                    && !module.is_scalable(ty)
                    && address == pointer.into() =>
            {
                work.downstream.forget(module, address);
                split_access(module, user, ty, &mut work.variables)?;
            }
            (Op::Gep { .. }, _) => {
                let base = module.operand(user, 0);
                let unfolded = unfold(module, user);
                unfolded.inspect(|_| work.downstream.forget(module, base));
                seen.extend(unfolded);
                next = unfolded.or(Some(user));
            }
            (Op::Cast(CastOp::BitCast | CastOp::AddrSpaceCast), _) => next = Some(user),
            (Op::Phi | Op::Select, _) if work.downstream.of(module, user).needs_preparing => next = Some(user),
            _ => {}
        }
    }
}

/// The path to each member that is no aggregate, with its type. None if there are too many.
fn leaves(module: &Module, ty: TypeId) -> Option<Vec<(Vec<u32>, TypeId)>> {
    let (mut pending, mut found, mut budget) = (vec![(Vec::new(), ty)], Vec::new(), MOST_MEMBERS as u64);
    while let Some((path, ty)) = pending.pop() {
        if !module.types.is_aggregate(ty) {
            found.push((path, ty));
            continue;
        }
        let count = module.types.member_count(ty)?;
        budget = budget.checked_sub(count)?;
        let member = |index| Some(([&path[..], &[index as u32]].concat(), module.types.member(ty, index)?));
        pending.extend((0..count).rev().filter_map(member));
    }
    Some(found)
}

fn split_access(module: &mut Module, access: InstId, ty: TypeId, variables: &mut Variables) -> Result<(), Diagnostic> {
    let too_many = || {
        Diagnostic::error(module.span(access), format!("`sroa` splits aggregates of at most {MOST_MEMBERS} members"))
    };
    let leaves = leaves(module, ty).ok_or_else(too_many)?;
    let (Some((pointer, _)), Some(align)) =
        (module.accessed(access), module[access].op.access().map(|access| access.align))
    else {
        return Ok(());
    };
    let is_load = matches!(module[access].op, Op::Load(_));
    let mut whole = if is_load { module.poison(ty) } else { module.operand(access, 0) };
    let stem = module.name_with("", if is_load { access.into() } else { whole }, ".fca");
    let mut loads = Vec::new();
    for (path, member) in leaves {
        let steps: String = path.iter().map(|index| format!(".{index}")).collect();
        let name = |suffix: &str| [&stem, steps.as_bytes(), suffix.as_bytes()].concat();
        let indices: Vec<Value> = [0].iter().chain(&path).map(|&index| module.const_i32(index as i32)).collect();
        let mut builder = module.build_before(access).derived_from(access);
        let stored = (!is_load).then(|| builder.extract_value(whole, &path, name(".extract")));
        let address = builder.gep(Flags::INBOUNDS, ty, pointer, &indices, name(".gep"));
        let offset = builder.constant_gep_offset(address).unwrap_or(0) as u64;
        let part = match stored {
            Some(value) => builder.store(value, address, align.at_offset(offset)),
            None => {
                let load = builder.load(member, address, align.at_offset(offset), name(".load"));
                whole = builder.insert_value(whole, load.into(), &path, name(".insert"));
                loads.push(Value::from(load));
                load
            }
        };
        copy_alias_tags(module, part, access, offset);
        if let Some(alloca) = alloca_behind(module, pointer).filter(|_| !is_load) {
            let bits = offset * 8..offset * 8 + module.size_in_bits(member);
            migrate_assignment(
                module,
                variables,
                access,
                Assignment { alloca, part: Some(bits), inst: part, address, value: stored },
            );
        }
    }
    for fake_use in
        module.inst_users(access).filter(|&user| module.intrinsic_name(user) == "fake.use").collect::<Vec<_>>()
    {
        loads.iter().for_each(|&load| _ = module.build_before(fake_use).intrinsic("fake.use", &[], &[load], ""));
        module.erase_inst(fake_use);
    }
    variables.erase_markers(module, access);
    if is_load {
        module.replace_inst(access, whole)
    } else {
        module.erase_inst(access)
    }
    Ok(())
}

/// The one variable index of a `getelementptr`, if it has one, and the instruction that gives that or else its base.
fn variable_part(module: &Module, gep: InstId) -> Option<(Option<Value>, InstId)> {
    let (&base, indices) = module.operands(gep).split_first()?;
    let mut variable = indices.iter().copied().filter(|&index| !module.is_const_int(index));
    let (index, None) = (variable.next(), variable.next()) else { return None };
    Some((index, index.unwrap_or(base).as_inst()?))
}

pub(super) fn may_unfold(module: &Module, gep: InstId) -> bool {
    variable_part(module, gep)
        .is_some_and(|(_, choice)| matches!(module[choice].op, Op::Select | Op::Phi | Op::Cast(CastOp::ZExt)))
}

/// Turns a `getelementptr` whose one variable part is a choice into a choice of constant ones.
fn unfold(module: &mut Module, gep: InstId) -> Option<InstId> {
    let (base, (index, choice)) = (module.operand(gep, 0), variable_part(module, gep)?);
    let all_constant = |values: &[Value]| index.is_none() || values.iter().all(|&value| module.is_const_int(value));
    let is_fixed = |&pointer: &Value| pointer.as_inst().is_none_or(|inst| module.is_static_alloca(inst));
    let has_one_choice = index.is_none() || !matches!(module.operation(base), Some((Op::Select, _)));
    let unfolded = match (module[choice].op, module.operands(choice)) {
        (Op::Select, &[condition, a, b]) if has_one_choice && all_constant(&[a, b]) => {
            unfold_select(module, gep, choice, condition, [a, b])
        }
        (Op::Cast(CastOp::ZExt), &[condition]) if has_one_choice && module.type_of(condition) == TypeId::I1 => {
            let arms = [1, 0].map(|value| module.const_int(module[choice].ty, value));
            unfold_select(module, gep, choice, condition, arms)
        }
        (Op::Phi, values)
            if all_constant(values) && if index.is_some() { is_fixed(&base) } else { values.iter().all(is_fixed) } =>
        {
            unfold_phi(module, gep, choice)?
        }
        _ => return None,
    };
    module.replace_inst(gep, unfolded);
    unfolded.as_inst()
}

fn gep_with(builder: &mut Builder, gep: InstId, choice: InstId, arm: Value, name: Vec<u8>) -> Value {
    let chosen = |&operand: &Value| if operand == choice.into() { arm } else { operand };
    let operands: Vec<Value> = builder.operands(gep).iter().map(chosen).collect();
    let (op, flags, ty) = (builder[gep].op, builder[gep].flags, builder[gep].ty);
    builder.fold_or_insert(op, flags, ty, &operands, &name)
}

fn unfold_select(module: &mut Module, gep: InstId, choice: InstId, condition: Value, arms: [Value; 2]) -> Value {
    let mut builder = module.build_before(gep).derived_from(gep);
    let [a, b] = arms.map(|arm| {
        let name = builder.name_with("", arm, ".sroa.gep");
        gep_with(&mut builder, gep, choice, arm, name)
    });
    let name = builder.name_with("", choice, ".sroa.sel");
    let select = builder.select(condition, a, b, name);
    select.as_inst().inspect(|&select| super::speculate::copy_weights(module, select, choice));
    select
}

fn unfold_phi(module: &mut Module, gep: InstId, phi: InstId) -> Option<Value> {
    let (ty, name, entries) =
        (module[gep].ty, module.name_with("", phi, ".sroa.phi"), module.incoming(phi).collect::<Vec<_>>());
    let end_of_entry = module.terminator(module.entry_block(module.function_of(gep)?)?)?;
    let unfolded = module.build_before(phi).derived_from(gep).phi(ty, entries.len(), name);
    let (mut builder, mut made) = (module.build_before(end_of_entry).derived_from(gep), HashMap::default());
    for (arm, from) in entries {
        let name = builder.name_with("", phi, ".sroa.gep");
        let pointer = *made.entry(from).or_insert_with(|| gep_with(&mut builder, gep, phi, arm, name));
        builder.add_incoming(unfolded, pointer, from);
    }
    Some(unfolded.into())
}
