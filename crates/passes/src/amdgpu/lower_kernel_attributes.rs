//! Folds loads of the work-group size, and the code that allows for partial work-groups, where attributes fix them.

use lowgate_llvm::{BinaryOp, CastOp, Flags, GlobalId, InstId, IntPredicate, MdKind, Module, Op, TypeId, Value};
use lowgate_target::Gate;

use super::abi;
use crate::support::{insts_where, numbers_attr, text_attr};
use crate::{Context, Pass, PassResult};

pub const PASS: Pass = Pass::function(
    "amdgpu-lower-kernel-attributes",
    Gate::AMDGPU,
    "Folds work-group sizes that `!reqd_work_group_size` and `\"uniform-work-group-size\"` make known.",
    run,
);

const GROUP_IDS: [&str; 3] = ["amdgcn.workgroup.id.x", "amdgcn.workgroup.id.y", "amdgcn.workgroup.id.z"];

/// Three values, for x, y and z: the offset of the first, and the size of each.
type Field = (i64, u64);

/// In the dispatch packet.
const PACKET_GROUP_SIZE: Field = (4, 2);
const PACKET_GRID_SIZE: Field = (12, 4);
/// Among the implicit arguments.
const HIDDEN_GROUP_COUNT: Field = (0, 4);
const HIDDEN_GROUP_SIZE: Field = (12, 2);
const HIDDEN_REMAINDER: Field = (18, 2);

/// The simple loads at constant offsets from one base pointer.
struct Loads(Vec<(i64, u64, InstId)>);

impl Loads {
    fn of(module: &Module, base: InstId) -> Loads {
        let only_user = |inst: InstId| module.inst_users(inst).next().filter(|_| module.has_one_use(inst));
        let load_through = |user: InstId| {
            let next = only_user(user)?;
            let (mut load, offset) = match module[user].op {
                Op::Load(_) | Op::Cast(CastOp::BitCast) => (user, 0),
                _ => Some(module.strip_constant_offsets(user.into(), Flags::NONE))
                    .filter(|found| found.0 == base.into())
                    .map(|found| (next, found.1))?,
            };
            if module[load].op == Op::Cast(CastOp::BitCast) {
                load = only_user(load)?;
            }
            matches!(module[load].op, Op::Load(access) if access.is_simple())
                .then(|| (offset, module.store_size(module[load].ty), load))
        };
        Loads(module.inst_users(base).filter_map(load_through).collect())
    }

    fn all(&self, (start, size): Field, axis: usize) -> impl Iterator<Item = InstId> {
        let offset = start + (size * axis as u64) as i64;
        self.0.iter().filter(move |load| (load.0, load.1) == (offset, size)).map(|load| load.2)
    }

    /// LLVM folds one load of each value.
    fn one(&self, field: Field, axis: usize) -> Option<InstId> {
        self.all(field, axis).last()
    }
}

fn run(module: &mut Module, function: GlobalId, _: &mut Context) -> PassResult {
    let is_hidden = abi::has_hidden_grid_arguments(module);
    let base = if is_hidden { "amdgcn.implicitarg.ptr" } else { "amdgcn.dispatch.ptr" };
    let required = abi::required_work_group_size(module, function);
    let is_uniform = text_attr(module, function, "uniform-work-group-size") == Some("true");
    let most_groups = numbers_attr(module, function, "amdgpu-max-num-workgroups").filter(|counts| counts.len() == 3);
    for base in insts_where(module, function, |inst| module.intrinsic_name(inst) == base) {
        let loads = Loads::of(module, base);
        for axis in 0..3 {
            let size = required.map(|sizes| sizes[axis]);
            if let (true, Some(most)) = (is_hidden, &most_groups) {
                loads.all(HIDDEN_GROUP_COUNT, axis).for_each(|load| bound_group_count(module, load, most[axis]));
            }
            match (is_uniform, is_hidden) {
                (true, true) => fold_remainder(module, &loads, axis),
                (true, false) => fold_clamped_size(module, &loads, axis, size),
                (false, _) => {}
            }
            let field = if is_hidden { HIDDEN_GROUP_SIZE } else { PACKET_GROUP_SIZE };
            if let Some((load, size)) =
                loads.one(field, axis).zip(size).filter(|&(load, _)| module.types.is_int(module[load].ty))
            {
                replace_by_number(module, load, size);
            }
        }
    }
    Ok(())
}

fn replace_by_number(module: &mut Module, inst: InstId, number: u64) {
    let ty = module[inst].ty;
    let constant = if number == 0 { module.const_zero(ty) } else { module.const_uint(ty, number) };
    module.replace_all_uses(inst, constant);
}

fn bound_group_count(module: &mut Module, load: InstId, most: u64) {
    if module[load].ty == TypeId::I32 && (1..u32::MAX.into()).contains(&most) {
        let bounds = [1, most + 1].map(|bound| module.const_uint(TypeId::I32, bound).into());
        let range = module.md_tuple(&bounds);
        module.set_attachment(load, MdKind::RANGE, Some(range));
    }
}

/// With uniform work-groups, `group_id < group_count` holds and there is no remainder.
fn fold_remainder(module: &mut Module, loads: &Loads, axis: usize) {
    let is_whole_group = |&compare: &InstId| {
        module[compare].op == Op::ICmp(IntPredicate::Ult)
            && module.intrinsic_name(module.operand(compare, 0)) == GROUP_IDS[axis]
    };
    let users = loads.one(HIDDEN_GROUP_COUNT, axis).into_iter().flat_map(|count| module.inst_users(count));
    users
        .filter(is_whole_group)
        .collect::<Vec<_>>()
        .into_iter()
        .for_each(|compare| replace_by_number(module, compare, 1));
    loads.one(HIDDEN_REMAINDER, axis).into_iter().for_each(|remainder| replace_by_number(module, remainder, 0));
}

/// With uniform work-groups, `min(grid_size - group_id * group_size, group_size)` is the group size.
fn fold_clamped_size(module: &mut Module, loads: &Loads, axis: usize, known: Option<u64>) {
    let Some((size, grid)) = loads.one(PACKET_GROUP_SIZE, axis).zip(loads.one(PACKET_GRID_SIZE, axis)) else { return };
    for size in module.inst_users(size).filter(|&user| module[user].op == Op::Cast(CastOp::ZExt)).collect::<Vec<_>>() {
        let is_clamp = |&minimum: &InstId| match unsigned_minimum(module, minimum) {
            Some((left, limit)) if limit == size.into() => matches!(module.operation(left),
                Some((Op::Binary(BinaryOp::Sub), &[total, done])) if total == grid.into() && matches!(module.operation(done),
                    Some((Op::Binary(BinaryOp::Mul), &[id, factor])) if factor == limit && module.intrinsic_name(id) == GROUP_IDS[axis])),
            _ => false,
        };
        for minimum in module.inst_users(size).filter(is_clamp).collect::<Vec<_>>() {
            match known {
                Some(known) => replace_by_number(module, minimum, known),
                None => module.replace_all_uses(minimum, size),
            }
        }
    }
}

/// The operands of a call of `llvm.umin`, or of a `select` that does the same.
fn unsigned_minimum(module: &Module, inst: InstId) -> Option<(Value, Value)> {
    match (module[inst].op, module.operands(inst)) {
        (Op::Call(_), &[left, right, _]) if module.intrinsic_name(inst) == "umin" => Some((left, right)),
        (Op::Select, &[condition, if_true, if_false]) => match module.operation(condition)? {
            (Op::ICmp(IntPredicate::Ult | IntPredicate::Ule), &[left, right])
                if (left, right) == (if_true, if_false) =>
            {
                Some((left, right))
            }
            (Op::ICmp(IntPredicate::Ugt | IntPredicate::Uge), &[left, right])
                if (right, left) == (if_true, if_false) =>
            {
                Some((left, right))
            }
            _ => None,
        },
        _ => None,
    }
}
