//! Whether an alloca can be a vector, and which lanes each access touches.

use lowgate_base::{HashMap, IndexMap};
use lowgate_llvm::intrinsics::MemoryOp;
use lowgate_llvm::{GepStep, InstId, Module, Op, Type, TypeId, UseId, Value};

use super::{Reason, allocated_type, used_by};
use crate::support::{counted, quoted};

/// No vector has more lanes than this, whatever the options allow.
const MOST_LANES: u64 = 1 << 16;

/// Where a pointer points, in lanes: `variable * scale + constant`.
#[derive(Clone, Copy, Default)]
pub(super) struct Offset {
    /// The use that holds the variable, as that may be a load which is promoted first.
    pub variable: Option<(UseId, i64)>,
    pub constant: i64,
}

pub(super) struct Plan {
    pub ty: TypeId,
    pub lane: TypeId,
    pub len: u32,
    /// For the alloca and each `getelementptr` into it.
    pub offsets: HashMap<Value, Offset>,
    /// The users that read or write it.
    pub accesses: Vec<InstId>,
    /// The users that can just go.
    pub leftovers: Vec<InstId>,
}

impl Plan {
    pub fn new(module: &mut Module, alloca: InstId, uses: &[(InstId, UseId)], registers: u64) -> Result<Plan, Reason> {
        let (lane, len) = shape(module, allocated_type(module, alloca), registers)?;
        let offsets = HashMap::from_iter([(alloca.into(), Offset::default())]);
        let mut plan = Plan {
            ty: module.types.vector(lane, len),
            lane,
            len,
            offsets,
            accesses: Vec::new(),
            leftovers: Vec::new(),
        };
        // How many of each copy's two pointers point into the alloca.
        let mut copies: IndexMap<InstId, u32> = IndexMap::default();
        for &(user, id) in uses {
            let pointer = module.used_value(id);
            match (module[user].op, module.memory_call(user)) {
                (Op::Load(_) | Op::Store(_), _) => {
                    plan.check_access(module, user, alloca)?;
                    plan.accesses.push(user);
                }
                (Op::Gep { source }, _) => {
                    let offset = plan.offset_of(module, user, source);
                    let unclear = || format!("{} is not one index times whole elements", quoted(module, user));
                    plan.offsets.insert(user.into(), offset.ok_or_else(unclear)?);
                    plan.leftovers.push(user);
                }
                (_, Some(call)) => {
                    let length = module.int_value(call.length).filter(|_| !call.volatile);
                    if call.op == MemoryOp::Set {
                        if pointer != alloca.into() || length != Some(module.store_size(allocated_type(module, alloca)))
                        {
                            return Err("a `memset` is volatile or does not fill all of it".into());
                        }
                        plan.accesses.push(user);
                    } else if length.is_some_and(|length| length % module.store_size(lane) == 0)
                        && plan.offsets[&pointer].variable.is_none()
                    {
                        *copies.entry(user).or_default() += 1;
                    } else {
                        return Err("a copy is volatile or not of fixed, whole elements".into());
                    }
                }
                _ if module.intrinsic_name(user) == "objectsize" => plan.accesses.push(user),
                _ if is_hint(module, user) && !module.has_uses(user) => plan.leftovers.push(user),
                (Op::ICmp(_), _) if module.inst_users(user).all(|user| is_hint(module, user)) => {
                    plan.leftovers.push(user)
                }
                _ => return Err(used_by(module, user)),
            }
        }
        if copies.values().any(|&sides| sides != 2) {
            return Err("it is copied to or from other memory".into());
        }
        plan.accesses.extend(copies.keys());
        Ok(plan)
    }

    fn check_access(&self, module: &Module, access: InstId, alloca: InstId) -> Result<(), Reason> {
        let Some((pointer, ty)) = module.accessed(access) else { return Ok(()) };
        let (keyword, size) = (module[access].op.keyword(), module.store_size(ty));
        let is_whole = module.strip_pointer_casts(pointer) == alloca.into() && size == module.store_size(self.ty);
        let is_number = |ty| module.types.is_int(ty) || module.types.is_float(ty);
        let is_integral =
            |ty| module.types.address_space(ty).is_some_and(|space| !module.layout().is_non_integral(space));
        let converts = |from, to| (is_number(from) && is_number(to)) || (is_integral(from) && module.types.is_int(to));
        let fits = match module[ty] {
            _ if module[access].op.access().is_some_and(|access| access.volatile || access.ordering.is_some()) => {
                return Err(format!("a `{keyword}` is volatile or atomic"));
            }
            _ if module.types.is_aggregate(ty) => return Err(format!("a `{keyword}` accesses it as an aggregate")),
            _ if size * 8 != module.size_in_bits(ty) || module.is_scalable(ty) => false,
            Type::Vector { .. } => size % module.store_size(self.lane) == 0,
            Type::Target(_) => false,
            _ => {
                is_whole
                    || ty == self.lane
                    || (size == module.store_size(self.lane) && (converts(ty, self.lane) || converts(self.lane, ty)))
            }
        };
        fits.ok_or_else(|| format!("a `{keyword}` of {} does not fit its elements", counted(size, "byte")))
    }

    fn offset_of(&self, module: &Module, gep: InstId, source: TypeId) -> Option<Offset> {
        let (base, indices) = module.operands(gep).split_first().filter(|_| module.types.is_ptr(module[gep].ty))?;
        let Offset { variable, constant } = *self.offsets.get(base)?;
        let size = module.store_size(self.lane) as i64;
        let (mut variable, mut bytes) =
            (variable.map(|(id, scale)| (id, scale.wrapping_mul(size))), constant.wrapping_mul(size));
        for (position, step) in (1..).zip(module.gep_steps(source, indices)) {
            match step {
                GepStep::Field { offset } => bytes = bytes.wrapping_add(offset as i64),
                GepStep::Scaled { index, stride } => match (module.signed_value(index), &mut variable) {
                    (Some(index), _) => bytes = bytes.wrapping_add(index.wrapping_mul(stride as i64)),
                    _ if stride == 0 => {}
                    (None, None) => variable = Some((module.operand_use(gep, position), stride as i64)),
                    (None, Some((id, scale))) if module.used_value(*id) == index => {
                        *scale = scale.wrapping_add(stride as i64)
                    }
                    _ => return None,
                },
            }
        }
        let is_in_lanes = bytes % size == 0 && variable.is_none_or(|(_, scale)| scale % size == 0);
        is_in_lanes.then(|| Offset { variable: variable.map(|(id, scale)| (id, scale / size)), constant: bytes / size })
    }
}

/// The lane type and length of the vector that covers the same bytes, padding included.
fn shape(module: &Module, allocated: TypeId, registers: u64) -> Result<(TypeId, u32), Reason> {
    let mut inner = allocated;
    while let Type::Array { element, .. } = module[inner] {
        inner = element;
    }
    let lane = module.types.scalar(inner);
    let is_plain = module.types.is_int(lane) || module.types.is_float(lane) || module.types.is_ptr(lane);
    if lane == allocated || !is_plain || module.is_scalable(inner) {
        return Err("its type is not an array of numbers or pointers".into());
    }
    let size = module.alloc_size(lane);
    if size * 8 != module.size_in_bits(lane) {
        return Err("its elements do not fill their bytes".into());
    }
    match module.store_size(allocated) / size {
        0 | 1 => Err("it has fewer than two elements".into()),
        len if len > MOST_LANES.min(registers.saturating_mul(4) / size) => Err(format!(
            "it needs {} and one vector may take {registers}",
            counted((len * size).div_ceil(4), "register")
        )),
        len => Ok((lane, len as u32)),
    }
}

/// A call that only tells the optimizer something.
fn is_hint(module: &Module, inst: InstId) -> bool {
    module.is_lifetime_marker(inst)
        || matches!(
            module.intrinsic_name(inst),
            "assume" | "invariant.start" | "invariant.end" | "ptr.annotation" | "var.annotation"
        )
}
