//! Which bytes of an alloca each of its users touches.

use std::cmp::Reverse;
use std::ops::Range;

use lowgate_base::{HashMap, HashSet, IndexSet};
use lowgate_llvm::intrinsics::{MemoryCall, MemoryOp};
use lowgate_llvm::{Attr, AttrKind, Captures, CastOp, InstId, Module, Op, Place, TypeId, UseId, Value, sign_extend};

use super::downstream::{Downstream, Summary};

#[derive(Clone)]
pub(super) struct Slice {
    pub(super) bytes: Range<u64>,
    pub(super) user: InstId,
    /// Which of the user's operands points into the alloca.
    pub(super) operand: usize,
    pub(super) is_splittable: bool,
}

#[derive(Clone, Copy, Default)]
pub(super) enum Verdict {
    #[default]
    Splittable,
    /// This user needs the alloca whole, but only reads it.
    OnlyRead(InstId, &'static str),
    Escapes(InstId, &'static str),
}

#[derive(Default)]
pub(super) struct Slices {
    pub(super) verdict: Verdict,
    pub(super) all: Vec<Slice>,
    /// Those that do nothing, or reach outside the alloca.
    pub(super) dead_users: IndexSet<InstId>,
    pub(super) dead_operands: Vec<(InstId, usize)>,
    pub(super) assumptions: Vec<(InstId, usize)>,
}

/// Up to this size, every offset is examined for whether an access may be cut there.
const SMALL_ALLOCA: u64 = 1024;
const VARIABLE_INDEX: &str = "this access has a variable index";
pub(super) const ESCAPES: &str = "its address escapes here";

pub(super) fn sort(slices: &mut [Slice]) {
    slices.sort_by_key(|slice| (slice.bytes.start, slice.is_splittable, Reverse(slice.bytes.end)));
}

impl Slices {
    pub(super) fn of(
        module: &Module,
        alloca: InstId,
        size: u64,
        vscale: Option<u64>,
        downstream: &mut Downstream,
    ) -> Slices {
        let mut walk = Walk {
            module,
            size,
            vscale,
            found: Slices::default(),
            pending: Vec::new(),
            seen: HashSet::default(),
            copies: HashMap::default(),
            only_values: HashMap::default(),
            downstream,
        };
        walk.follow(alloca, Some(0));
        while let Some((used, offset)) = walk.pending.pop() {
            let Value::Inst(user) = module.user(used) else { continue };
            if let Err(verdict) = walk.visit(user, module.operand_index(used), offset) {
                walk.found.verdict = verdict;
                break;
            }
        }
        let mut found = walk.found;
        found.all.retain(|slice| !found.dead_users.contains(&slice.user));
        sort(&mut found.all);
        found
    }

    /// Forbids splitting the loads and stores that begin or end inside another access.
    pub(super) fn pin_straddling(&mut self, module: &Module, size: u64) {
        let mut is_inside = vec![false; if size <= SMALL_ALLOCA { size as usize + 1 } else { 0 }];
        for slice in self.all.iter().filter(|_| size <= SMALL_ALLOCA) {
            is_inside[slice.bytes.start as usize + 1..slice.bytes.end as usize].fill(true);
        }
        for slice in self.all.iter_mut().filter(|slice| module.accessed(slice.user).is_some()) {
            slice.is_splittable &= match size <= SMALL_ALLOCA {
                true => !is_inside[slice.bytes.start as usize] && !is_inside[slice.bytes.end as usize],
                false => slice.bytes == (0..size),
            };
        }
        sort(&mut self.all);
    }
}

struct Walk<'m> {
    module: &'m Module,
    size: u64,
    vscale: Option<u64>,
    found: Slices,
    /// Uses of pointers into the alloca, each with its offset if that is constant.
    pending: Vec<(UseId, Option<u64>)>,
    seen: HashSet<UseId>,
    /// The first slice of each copy, which has a second if it is within the alloca.
    copies: HashMap<InstId, usize>,
    /// For each phi, the value of all its entries.
    only_values: HashMap<InstId, Option<Value>>,
    downstream: &'m mut Downstream,
}

impl Walk<'_> {
    fn follow(&mut self, pointer: InstId, offset: Option<u64>) {
        self.pending
            .extend(self.module.uses(pointer).filter(|&used| self.seen.insert(used)).map(|used| (used, offset)));
    }

    fn add(&mut self, user: InstId, operand: usize, start: u64, len: u64, is_splittable: bool) {
        if len == 0 || start >= self.size {
            self.found.dead_users.insert(user);
        } else {
            self.found.all.push(Slice {
                bytes: start..start.saturating_add(len).min(self.size),
                user,
                operand,
                is_splittable,
            });
        }
    }

    fn visit(&mut self, user: InstId, operand: usize, offset: Option<u64>) -> Result<(), Verdict> {
        let module = self.module;
        let known = offset.ok_or(Verdict::Escapes(user, VARIABLE_INDEX));
        match module[user].op {
            Op::Gep { .. } | Op::Cast(CastOp::BitCast | CastOp::AddrSpaceCast) | Op::Phi | Op::Select
                if !module.has_uses(user) =>
            {
                self.found.dead_users.insert(user);
            }
            Op::Cast(CastOp::BitCast | CastOp::AddrSpaceCast) => self.follow(user, offset),
            Op::Gep { .. } => {
                let bits =
                    module.layout().index_bits(module.address_space_of(module.operand(user, 0)).unwrap_or(0)).min(64);
                let moved = offset.zip(module.constant_gep_offset(user.into()));
                self.follow(
                    user,
                    moved.map(|(offset, step)| sign_extend(offset.wrapping_add_signed(step), bits) as u64),
                );
            }
            Op::Load(_) if offset.is_none() => self.found.verdict = Verdict::OnlyRead(user, VARIABLE_INDEX),
            Op::Store(_) if module.operand(user, 0) == module.operand(user, operand) => {
                return Err(Verdict::Escapes(user, ESCAPES));
            }
            Op::Load(access) | Op::Store(access) => {
                let ty = module.accessed(user).map_or(TypeId::VOID, |(_, ty)| ty);
                let scale = if module.is_scalable(ty) { self.vscale } else { Some(1) };
                let len =
                    module.store_size(ty) * scale.ok_or(Verdict::Escapes(user, "this access has no fixed size"))?;
                let overruns = operand == 1 && known?.saturating_add(len) > self.size;
                let is_splittable = !access.volatile && module.types.int_bits(ty).is_some_and(|bits| bits % 8 == 0);
                self.add(user, operand, known?, if overruns { 0 } else { len }, is_splittable);
            }
            Op::Phi | Op::Select => return self.visit_join(user, operand, offset),
            _ if module.is_assumption(user) => self.found.assumptions.push((user, operand)),
            _ if module.is_lifetime_marker(user) => self.add(user, operand, known?, self.size, true),
            _ => match module.memory_call(user) {
                Some(call) if module.is_zero(call.length) || self.found.dead_users.contains(&user) => {
                    _ = self.found.dead_users.insert(user)
                }
                Some(call) => self.visit_memory_call(user, operand, known?, call),
                None if only_reads(module, user, operand)
                    && (offset.is_some() || module.called_intrinsic(user).is_none()) =>
                {
                    self.found.verdict = Verdict::OnlyRead(user, "this call reads it")
                }
                None => return Err(Verdict::Escapes(user, ESCAPES)),
            },
        }
        Ok(())
    }

    fn visit_memory_call(&mut self, user: InstId, operand: usize, start: u64, call: MemoryCall) {
        let length = self.module.int_value(call.length);
        let (mut len, mut is_splittable) = (length.unwrap_or(u64::MAX), length.is_some());
        if call.op != MemoryOp::Set && start < self.size {
            let other = self.copies.get(&user).map(|&index| &mut self.found.all[index]);
            if call.destination == call.source || other.is_some() {
                let is_in_place = other.as_ref().is_none_or(|other| other.bytes.start == start);
                other.into_iter().for_each(|other| other.is_splittable = false);
                (len, is_splittable) = (if is_in_place && !call.volatile { 0 } else { len }, false);
            } else {
                self.copies.insert(user, self.found.all.len());
            }
        }
        self.add(user, operand, start, len, is_splittable);
    }

    fn visit_join(&mut self, join: InstId, operand: usize, offset: Option<u64>) -> Result<(), Verdict> {
        let module = self.module;
        let only = match *module.operands(join) {
            _ if module.is_phi(join) => {
                // Such a block has no room for anything but its phis.
                if module
                    .terminator(module.block_of(join))
                    .is_some_and(|last| matches!(module[last].op, Op::CatchSwitch { .. }))
                {
                    return Err(Verdict::Escapes(join, ESCAPES));
                }
                *self.only_values.entry(join).or_insert_with(|| {
                    let mut values = module.operands(join).iter().copied().filter(|&value| value != join.into());
                    values.next().filter(|&first| values.all(|value| value == first))
                })
            }
            [condition, a, b] if module.is_const_int(condition) || a == b => {
                Some(if module.is_zero(condition) { b } else { a })
            }
            _ => None,
        };
        match only {
            Some(only) if only == module.operand(join, operand) => self.follow(join, offset),
            Some(_) => self.found.dead_operands.push((join, operand)),
            None => {
                let start = offset.ok_or(Verdict::Escapes(join, VARIABLE_INDEX))?;
                let Summary { widest: len, obstacle, .. } = self.downstream.of(module, join);
                if let Some((_, user, reason)) = obstacle {
                    return Err(Verdict::Escapes(user, reason));
                }
                match start < self.size {
                    true => self.add(join, operand, start, len, false),
                    false => self.found.dead_operands.push((join, operand)),
                }
            }
        }
        Ok(())
    }
}

/// Whether a call reads through an argument, and neither writes through it nor keeps a way to.
fn only_reads(module: &Module, call: InstId, argument: usize) -> bool {
    const FULL_PROVENANCE: u8 = 0b1000;
    if module[call].op.call().is_none()
        || argument >= module.call_args(call).len()
        || module.intrinsic_name(call) == "fake.use"
    {
        return false;
    }
    let attr = |kind| module.call_attr(call, Place::Param(argument), kind);
    let captures = attr(AttrKind::Captures).and_then(Attr::as_int).map(Captures::from_bits);
    attr(AttrKind::ByVal).is_some()
        || (captures.is_some_and(|captures| (captures.other | captures.returned) & FULL_PROVENANCE == 0)
            && attr(AttrKind::ReadOnly).or(attr(AttrKind::ReadNone)).is_some())
}
