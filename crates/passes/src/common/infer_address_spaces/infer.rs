//! Collects the generic address expressions of a function, and infers a space for each.

use lowgate_base::{HashMap, HashSet, IdMap, IndexMap, IndexSet};
use lowgate_llvm::{BlockId, CastOp, ConstKind, Flags, GlobalId, InstId, Module, Op, Value};
use smallvec::SmallVec;

use super::rules::SpaceRules;

type Pointers = SmallVec<Value, 2>;

pub(super) struct Inference<'r> {
    pub rules: &'r dyn SpaceRules,
    pub flat: u32,
    /// Each generic address expression, after its operands. `None` where only constants, or nothing, flow in.
    pub spaces: IndexMap<Value, Option<u32>>,
    /// The space of an operand at one user, where an `llvm.assume` tells it.
    pub predicated: HashMap<(Value, Value), u32>,
    /// For a pointer, the first `llvm.assume` of each block that puts it in a space. Where that fails, later ones do.
    assumptions: HashMap<(Value, BlockId), (InstId, u32)>,
    /// Of each instruction in the function, if there are assumptions.
    places: IdMap<InstId, usize>,
}

impl<'r> Inference<'r> {
    pub fn new(module: &Module, function: GlobalId, rules: &'r dyn SpaceRules, flat: u32) -> Inference<'r> {
        let mut inference = Inference {
            rules,
            flat,
            spaces: IndexMap::default(),
            predicated: HashMap::default(),
            assumptions: HashMap::default(),
            places: IdMap::default(),
        };
        for assume in module.function_insts(function).filter(|&inst| module.intrinsic_name(inst) == "assume") {
            if let Some((pointer, space)) = rules.predicated_space(module, module.operand(assume, 0)) {
                let key = (strip_inbounds_offsets(module, pointer), module.block_of(assume));
                inference.assumptions.entry(key).or_insert((assume, space));
            }
        }
        if !inference.assumptions.is_empty() {
            inference.places.extend(module.function_insts(function).zip(0..));
        }
        inference.collect(module, function);
        inference.solve(module);
        inference
    }

    /// The pointer under an `inttoptr` of a `ptrtoint`, if the pair keeps its bits and their meaning.
    pub fn round_trip_source(&self, module: &Module, value: Value) -> Option<Value> {
        let Some((Op::Cast(CastOp::IntToPtr), &[integer])) = module.operation(value) else { return None };
        let Some((Op::Cast(CastOp::PtrToInt), &[source])) = module.operation(integer) else { return None };
        let (from, to) = (module.address_space_of(source)?, module.address_space_of(value)?);
        let keeps_bits = [from, to]
            .iter()
            .all(|&space| module.layout().pointer_bits(space) == module.types.scalar_bits(module.type_of(integer)));
        (keeps_bits && (from == to || self.rules.is_noop_cast(from, to))).then_some(source)
    }

    /// The pointers that an address expression is computed from. `None` for any other value.
    pub fn sources(&self, module: &Module, value: Value) -> Option<Pointers> {
        module.address_space_of(value)?;
        if self.rules.assumed_space(module, value).is_some() {
            return Some(Pointers::new());
        }
        match module.operation(value)? {
            (Op::Phi, incoming) => Some(incoming.into()),
            (Op::Select, operands) => Some(operands[1..].into()),
            (Op::Gep { .. } | Op::Cast(CastOp::BitCast | CastOp::AddrSpaceCast), operands) => {
                Some(operands[..1].into())
            }
            (Op::Call(_), operands) if module.intrinsic_name(value) == "ptrmask" => Some(operands[..1].into()),
            _ => self.round_trip_source(module, value).map(|source| [source][..].into()),
        }
    }

    /// The operands of an instruction that would gain from a specific space.
    fn roots<'m>(&self, module: &'m Module, inst: InstId) -> &'m [Value] {
        let operands = module.operands(inst);
        match module[inst].op {
            Op::Gep { .. } | Op::Cast(CastOp::AddrSpaceCast) => &operands[..1],
            Op::ICmp(_) | Op::Ret => operands,
            Op::Cast(CastOp::IntToPtr) if self.round_trip_source(module, inst.into()).is_some() => {
                module.operation(operands[0]).map_or(&[], |(_, source)| source)
            }
            Op::Call(_) => match module.intrinsic_name(inst) {
                "memcpy" | "memcpy.inline" | "memmove" => &operands[..2],
                "masked.store" | "masked.scatter" => &operands[1..2],
                "fake.use" => module.call_args(inst),
                name if name == "ptrmask" || name.starts_with("memset") || takes_pointer_first(name) => &operands[..1],
                name => self.rules.rewrite_intrinsic(name, self.flat).map_or(&[], |_| &operands[..1]),
            },
            op => op.pointer_operand().map_or(&[], |index| &operands[index..=index]),
        }
    }

    fn collect(&mut self, module: &Module, function: GlobalId) {
        let (mut stack, mut seen) = (Vec::new(), HashSet::default());
        for inst in module.function_insts(function) {
            self.roots(module, inst).iter().for_each(|&pointer| self.push(module, pointer, &mut stack, &mut seen));
        }
        while let Some((value, has_sources)) = stack.pop() {
            if !has_sources {
                stack.push((value, true));
                self.sources(module, value)
                    .into_iter()
                    .flatten()
                    .for_each(|source| self.push(module, source, &mut stack, &mut seen));
            } else if module.address_space_of(value) == Some(self.flat) {
                self.spaces.insert(value, None);
            }
        }
    }

    /// A constant expression is followed whatever its space, as a generic one may lie inside it.
    fn push(&self, module: &Module, value: Value, stack: &mut Vec<(Value, bool)>, seen: &mut HashSet<Value>) {
        let is_candidate = value.is_constant() || module.address_space_of(value) == Some(self.flat);
        if !is_candidate || seen.contains(&value) || self.sources(module, value).is_none() {
            return;
        }
        seen.insert(value);
        stack.push((value, false));
        for &operand in value.as_inst().map_or(&[][..], |inst| module.operands(inst)) {
            if operand.is_constant() {
                self.push(module, operand, stack, seen);
            }
        }
    }

    fn solve(&mut self, module: &Module) {
        let mut users: HashMap<Value, Vec<Value>> = HashMap::default();
        for &value in self.spaces.keys() {
            self.sources(module, value)
                .into_iter()
                .flatten()
                .for_each(|source| users.entry(source).or_default().push(value));
        }
        let mut pending: IndexSet<Value> = self.spaces.keys().copied().collect();
        while let Some(value) = pending.pop() {
            let space = self.space_from_sources(module, value);
            if self.spaces.insert(value, space) != Some(space) {
                // A user that is in this space already, or is generic, stays so.
                let may_change =
                    |user: &&Value| self.spaces[*user].is_none_or(|own| own != self.flat && Some(own) != space);
                pending.extend(users.get(&value).into_iter().flatten().filter(may_change));
            }
        }
    }

    fn space_from_sources(&mut self, module: &Module, value: Value) -> Option<u32> {
        if let Some(assumed) = self.rules.assumed_space(module, value) {
            return Some(assumed);
        }
        let (mut joined, mut constants) = (None, Pointers::new());
        for source in self.sources(module, value)? {
            let space = match (self.spaces.get(&source), module.address_space_of(source)) {
                (Some(&inferred), _) => inferred,
                (None, own) if own != Some(self.flat) => own,
                (None, _) if source.is_constant() => {
                    constants.push(source);
                    None
                }
                (None, own) => self
                    .assumed_at(module, source, value)
                    .inspect(|&space| _ = self.predicated.insert((value, source), space))
                    .or(own),
            };
            joined = match (joined, space) {
                (Some(one), Some(other)) if one != other => Some(self.flat),
                _ => joined.or(space),
            };
        }
        // A constant that could be cast to any space has no say. Any other is generic.
        let is_merge = matches!(module.operation(value), Some((Op::Phi | Op::Select, _)));
        match joined {
            Some(space) if constants.iter().all(|&constant| self.can_cast(module, constant, space)) => joined,
            None if constants.iter().all(|&constant| is_merge && self.can_cast(module, constant, u32::MAX)) => None,
            _ => Some(self.flat),
        }
    }

    pub fn can_cast(&self, module: &Module, constant: Value, space: u32) -> bool {
        let own = module.address_space_of(constant);
        match module.operation(constant) {
            _ if own == Some(space) || module.is_undef(constant) => true,
            _ if own != Some(self.flat) && space != self.flat => false,
            Some((Op::Cast(CastOp::AddrSpaceCast), &[inner])) => self.can_cast(module, inner, space),
            Some((Op::Cast(CastOp::IntToPtr), _)) => own == Some(self.flat),
            _ => module.const_kind(constant) == Some(&ConstKind::Zero),
        }
    }

    /// By an assumption that runs whenever `user` does, as far as LLVM sees without a dominator tree.
    fn assumed_at(&self, module: &Module, pointer: Value, user: Value) -> Option<u32> {
        let user = user.as_inst().filter(|_| !self.assumptions.is_empty())?;
        let (pointer, block) = (strip_inbounds_offsets(module, pointer), module.block_of(user));
        let blocks = [module.entry_block(module[block].function()), module.single_predecessor(block), Some(block)];
        let assumptions = blocks.into_iter().filter_map(|block| self.assumptions.get(&(pointer, block?)));
        let holds = |assume| {
            module.block_of(assume) != block
                || self.places[&assume] < self.places[&user]
                || soon_follows(module, assume, user)
        };
        assumptions.filter(|found| holds(found.0)).min_by_key(|found| self.places[&found.0]).map(|found| found.1)
    }
}

/// The generic intrinsics that are overloaded on a first argument which may be a pointer.
pub(super) fn takes_pointer_first(name: &str) -> bool {
    matches!(
        name,
        "objectsize" | "is.constant" | "masked.load" | "masked.gather" | "prefetch" | "lifetime.start" | "lifetime.end"
    )
}

fn strip_inbounds_offsets(module: &Module, pointer: Value) -> Value {
    let step = |&pointer: &Value| match module.operation(pointer)? {
        (Op::Gep { .. }, operands) if module.flags_of(pointer).contains(Flags::INBOUNDS) => Some(operands[0]),
        (Op::Cast(CastOp::BitCast | CastOp::AddrSpaceCast), operands) => Some(operands[0]),
        _ => None,
    };
    std::iter::successors(Some(pointer), step).take(lowgate_base::limits::NESTING).last().unwrap_or(pointer)
}

/// Whether control is sure to go on from `inst` to `assume`.
fn soon_follows(module: &Module, assume: InstId, inst: InstId) -> bool {
    const LOOK_AHEAD: usize = 14;
    let mut onwards = std::iter::successors(Some(inst), |&inst| module.next_inst(inst)).take(LOOK_AHEAD + 1);
    onwards.find(|&later| later == assume || module.may_throw(later) || !module.will_return(later)) == Some(assume)
}
