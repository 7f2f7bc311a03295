//! Turns the accesses of an alloca into operations on a vector value.

use lowgate_base::{HashMap, HashSet, IndexMap};
use lowgate_llvm::edit::SsaUpdater;
use lowgate_llvm::intrinsics::{MemoryCall, MemoryOp};
use lowgate_llvm::{BinaryOp, BlockId, Builder, CastOp, InstId, Module, Op, TypeId, Value};

use super::vector_plan::Plan;

struct Rewrite<'a> {
    plan: &'a Plan,
    /// The lane that each pointer points to, once it is computed.
    indices: HashMap<Value, Value>,
    /// The vector after the accesses of each block that have been rewritten so far.
    latest: IndexMap<BlockId, Value>,
    /// What stands for the vector on entry to a block until all blocks are done.
    placeholders: IndexMap<BlockId, InstId>,
    /// The loads and placeholders that have been replaced, but may still be remembered above.
    replaced: IndexMap<Value, Value>,
}

pub(super) fn promote(module: &mut Module, alloca: InstId, plan: &Plan) {
    let past_allocas = std::iter::successors(Some(alloca), |&inst| module.next_inst(inst))
        .find(|&inst| !matches!(module[inst].op, Op::Alloca { .. }));
    let initial = unknown(&mut module.build_before(past_allocas.unwrap_or(alloca)).derived_from(alloca), plan.ty, "");
    module.take_name(initial, alloca);
    let latest = IndexMap::from_iter([(module.block_of(alloca), initial.into())]);
    let mut rewrite = Rewrite {
        plan,
        indices: HashMap::default(),
        latest,
        placeholders: IndexMap::default(),
        replaced: IndexMap::default(),
    };

    let (accesses, mut done): (HashSet<InstId>, HashSet<BlockId>) =
        (plan.accesses.iter().copied().collect(), HashSet::default());
    for &first in &plan.accesses {
        let block = module.block_of(first);
        if done.insert(block) {
            let in_order: Vec<InstId> = module.insts(block).filter(|inst| accesses.contains(inst)).collect();
            in_order.into_iter().for_each(|access| rewrite.access(module, access));
        }
    }
    rewrite.connect_blocks(module);
    for &inst in plan.accesses.iter().chain(plan.leftovers.iter().rev()).chain([&alloca]) {
        if module.is_placed(inst) {
            // What a comparison told `llvm.assume` is forgotten.
            let is_comparison = matches!(module[inst].op, Op::ICmp(_));
            let stand_in =
                if is_comparison { module.const_uint(module[inst].ty, 1) } else { module.poison(module[inst].ty) };
            module.replace_uses_if(inst, stand_in, |_, _| true);
            module.erase_inst(inst);
        }
    }
}

fn unknown(builder: &mut Builder, ty: TypeId, name: &str) -> InstId {
    let poison = builder.poison(ty);
    builder.insert(Op::Freeze, ty, &[poison], name)
}

impl Rewrite<'_> {
    fn resolved(&self, mut value: Value) -> Value {
        while let Some(&replacement) = self.replaced.get(&value) {
            value = replacement;
        }
        value
    }

    fn replace(&mut self, module: &mut Module, inst: InstId, with: Value) {
        // Only in unreachable code can a load give itself.
        let with = Some(self.resolved(with))
            .filter(|&with| with != inst.into())
            .unwrap_or_else(|| module.poison(module[inst].ty));
        module.replace_all_uses(inst, with);
        self.replaced.insert(inst.into(), with);
    }

    fn connect_blocks(&mut self, module: &mut Module) {
        let mut updater = SsaUpdater::new(self.plan.ty, "promotealloca");
        self.latest.iter().for_each(|(&block, &vector)| updater.define(block, self.resolved(vector)));
        for (block, placeholder) in self.placeholders.clone() {
            let incoming = updater.value_at_start(module, block);
            self.replace(module, placeholder, incoming);
        }
        self.replaced.keys().for_each(|&value| module.replace_all_uses(value, self.resolved(value)));
        self.placeholders.values().for_each(|&placeholder| module.erase_inst(placeholder));
    }

    fn current(&mut self, builder: &mut Builder) -> Value {
        let block = builder.block_at(builder.position);
        match self.latest.get(&block) {
            Some(&vector) => self.resolved(vector),
            None => (*self
                .placeholders
                .entry(block)
                .or_insert_with(|| unknown(builder, self.plan.ty, "promotealloca.placeholder")))
            .into(),
        }
    }

    fn index(&mut self, module: &mut Module, pointer: Value) -> Value {
        let pointer = module.strip_pointer_casts(pointer);
        let offset = self.plan.offsets[&pointer];
        let (Some((variable, scale)), Value::Inst(gep)) = (offset.variable, pointer) else {
            let ty = if offset.constant == 0 { TypeId::I32 } else { module.index_type(module.type_of(pointer)) };
            return module.const_int(ty, offset.constant);
        };
        let index = *self.indices.entry(pointer).or_insert_with(|| {
            let (variable, mut builder) = (module.used_value(variable), module.build_before(gep));
            let index = builder.int_cast(variable, TypeId::I32, true, "");
            let index = if scale == 1 { index } else { builder.binary_by(BinaryOp::Mul, index, scale, "") };
            if offset.constant == 0 { index } else { builder.binary_by(BinaryOp::Add, index, offset.constant, "") }
        });
        self.resolved(index)
    }

    fn access(&mut self, module: &mut Module, inst: InstId) {
        let (block, mut builder) = (module.block_of(inst), module.build_before(inst));
        let written = match (builder[inst].op, builder.memory_call(inst)) {
            (Op::Store(_), _) => self.store(&mut builder, inst),
            (_, Some(call)) if call.op == MemoryOp::Set => self.fill(&mut builder, call.source),
            (_, Some(call)) => self.copy(&mut builder, call),
            (Op::Load(access), _) => {
                let loaded = self.load(&mut builder, inst, access.align.bytes());
                return self.replace(module, inst, loaded);
            }
            _ => {
                let size = module.const_uint(module[inst].ty, module.alloc_size(self.plan.ty));
                return self.replace(module, inst, size);
            }
        };
        self.latest.insert(block, written);
    }

    /// How many lanes a value of this type covers.
    fn lanes_in(&self, module: &Module, ty: TypeId) -> u32 {
        (module.store_size(ty) / module.store_size(self.plan.lane)) as u32
    }

    fn load(&mut self, builder: &mut Builder, load: InstId, align: u64) -> Value {
        let (ty, pointer, vector) = (builder[load].ty, builder.operand(load, 0), self.current(builder));
        let (index, lanes) = (self.index(builder, pointer), self.lanes_in(builder, ty));
        let size = builder.store_size(ty);
        let part = if builder.is_zero(index) && lanes == self.plan.len {
            vector
        } else if !builder.types.is_vector(ty) {
            extract(builder, vector, index)
        } else if !index.is_constant()
            && lanes.is_power_of_two()
            && self.plan.len.is_multiple_of(lanes)
            && size <= align
        {
            // One wide lane at a variable index costs far less than several narrow ones.
            let wide = builder.types.int(size as u32 * 8);
            let wide = builder.types.vector(wide, self.plan.len / lanes);
            let vector = convert(builder, vector, wide);
            let index = by_constant(builder, BinaryOp::LShr, index, lanes.ilog2());
            extract(builder, vector, index)
        } else {
            let part = builder.types.vector(self.plan.lane, lanes);
            (0..lanes).fold(builder.poison(part), |part, lane| {
                let (from, to) = (by_constant(builder, BinaryOp::Add, index, lane), builder.const_i64(lane.into()));
                let value = extract(builder, vector, from);
                insert(builder, part, value, to)
            })
        };
        convert(builder, part, ty)
    }

    fn store(&mut self, builder: &mut Builder, store: InstId) -> Value {
        let (value, pointer) = (builder.operand(store, 0), builder.operand(store, 1));
        let (index, ty) = (self.index(builder, pointer), builder.type_of(value));
        let lanes = self.lanes_in(builder, ty);
        if builder.is_zero(index) && lanes == self.plan.len {
            return convert(builder, value, self.plan.ty);
        }
        if !builder.types.is_vector(ty) {
            let (value, vector) = (convert(builder, value, self.plan.lane), self.current(builder));
            return insert(builder, vector, value, index);
        }
        let part = builder.types.vector(self.plan.lane, lanes);
        let part = convert(builder, value, part);
        (0..lanes.min(self.plan.len)).fold(self.current(builder), |vector, lane| {
            let (to, from) = (by_constant(builder, BinaryOp::Add, index, lane), builder.const_i64(lane.into()));
            let value = extract(builder, part, from);
            insert(builder, vector, value, to)
        })
    }

    fn copy(&mut self, builder: &mut Builder, call: MemoryCall) -> Value {
        let count = builder.int_value(call.length).unwrap_or(0) / builder.store_size(self.plan.lane);
        let [to, from] = [call.destination, call.source].map(|pointer| self.plan.offsets[&pointer].constant as u32);
        let source_of = |lane: u32| match lane.checked_sub(to).filter(|&step| u64::from(step) < count) {
            Some(step) => from.checked_add(step).filter(|&source| source < self.plan.len),
            None => Some(lane),
        };
        let lanes: Vec<Option<u32>> = (0..self.plan.len).map(source_of).collect();
        let operands = [self.current(builder), builder.poison(self.plan.ty), builder.const_mask(&lanes)];
        builder.simplify_or_insert(Op::ShuffleVector, self.plan.ty, &operands, "")
    }

    fn fill(&self, builder: &mut Builder, byte: Value) -> Value {
        let size = builder.store_size(self.plan.lane) as u32;
        let bytes = if size > 1 { builder.splat(size, byte, "") } else { byte };
        let lane = convert(builder, bytes, self.plan.lane);
        builder.splat(self.plan.len, lane, "")
    }
}

fn extract(builder: &mut Builder, vector: Value, index: Value) -> Value {
    let ty = builder.types.scalar(builder.type_of(vector));
    builder.simplify_or_insert(Op::ExtractElement, ty, &[vector, index], "")
}

fn insert(builder: &mut Builder, vector: Value, lane: Value, index: Value) -> Value {
    let ty = builder.type_of(vector);
    builder.simplify_or_insert(Op::InsertElement, ty, &[vector, lane, index], "")
}

fn by_constant(builder: &mut Builder, op: BinaryOp, index: Value, number: u32) -> Value {
    let ty = builder.type_of(index);
    let number = builder.const_uint(ty, number.into());
    builder.simplify_or_insert(Op::Binary(op), ty, &[index, number], "")
}

/// The same bits as another type. Pointers go by way of integers.
fn convert(builder: &mut Builder, mut value: Value, ty: TypeId) -> Value {
    let from = builder.type_of(value);
    if from == ty {
        return value;
    }
    let [first, last] =
        [from, ty].map(|ty| if builder.types.is_ptr_or_vector(ty) { builder.int_ptr_type(ty) } else { ty });
    for (op, to) in [(CastOp::PtrToInt, first), (CastOp::BitCast, last), (CastOp::IntToPtr, ty)] {
        if builder.type_of(value) != to {
            value = builder.simplify_or_insert(Op::Cast(op), to, &[value], "");
        }
    }
    value
}
