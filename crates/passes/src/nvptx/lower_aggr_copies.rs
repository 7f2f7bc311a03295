//! PTX has no `memcpy` to call, so long copies become loops over bytes.

use lowgate_base::HashSet;
use lowgate_llvm::intrinsics::{MemoryCall, MemoryOp};
use lowgate_llvm::{
    Access, Align, BinaryOp, BlockId, Builder, CastOp, Flags, GlobalId, InstId, IntPredicate, Module, Op, Position,
    TypeId, Value,
};
use lowgate_target::Gate;

use crate::support::insts_where;
use crate::{Context, Optnone, Pass, PassResult};

pub const PASS: Pass = Pass::function(
    "nvptx-lower-aggr-copies",
    Gate::NVPTX,
    "Turns long aggregate copies, and `llvm.memcpy`, `memmove` and `memset` of a long or unknown length, into loops.",
    run,
)
.optnone(Optnone::NeverSkipped);

/// Anything shorter is unrolled by instruction selection.
const SHORTEST_LOOP: u64 = 128;

/// A call, with whether its loads and its stores are volatile.
struct Transfer {
    call: MemoryCall,
    volatile: [bool; 2],
}

fn run(module: &mut Module, function: GlobalId, cx: &mut Context) -> PassResult {
    let is_long = |call: MemoryCall| module.int_value(call.length).is_none_or(|length| length >= SHORTEST_LOOP);
    let (mut copies, mut calls) = (Vec::new(), Vec::new());
    for inst in module.function_insts(function) {
        match module[inst].op {
            Op::Load(_) => copies.extend(store_of_long_load(module, inst).map(|store| (inst, store))),
            Op::Call(_) if module.memory_call(inst).is_some_and(is_long) => calls.push(inst),
            _ => {}
        }
    }
    let sites: HashSet<InstId> = copies.iter().map(|copy| copy.1).chain(calls.iter().copied()).collect();
    if sites.is_empty() {
        return Ok(());
    }
    // From the last to the first, so that no instruction moves twice.
    for site in insts_where(module, function, |inst| sites.contains(&inst)).into_iter().rev() {
        module.split_block(site, "");
    }
    for (load, store) in copies {
        let length = module.const_uint(TypeId::I32, module.store_size(module[load].ty));
        let call = MemoryCall::copy((module.operand(store, 1), None), (module.operand(load, 0), None), length);
        let volatile = [load, store].map(|inst| module[inst].op.access().is_some_and(|access| access.volatile));
        expand_copy(module, store, &Transfer { call, volatile });
        module.erase_inst(store);
        module.erase_inst(load);
    }
    for inst in calls {
        let Some(call) = module.memory_call(inst) else { continue };
        let transfer = Transfer { call, volatile: [call.volatile; 2] };
        match call.op {
            MemoryOp::Copy => expand_copy(module, inst, &transfer),
            MemoryOp::Set => expand_set(module, inst, &transfer),
            MemoryOp::Move => expand_move(module, inst, &transfer, cx),
        }
        module.erase_inst(inst);
    }
    Ok(())
}

fn store_of_long_load(module: &Module, load: InstId) -> Option<InstId> {
    let is_long =
        module.types.member_count(module[load].ty).is_some() && module.store_size(module[load].ty) >= SHORTEST_LOOP;
    module
        .inst_users(load)
        .next()
        .filter(|&user| is_long && module.has_one_use(load) && matches!(module[user].op, Op::Store(_)))
}

impl Transfer {
    /// Copies or sets the byte at `index`.
    fn step(&self, builder: &mut Builder, index: Value, name: &str) {
        let [load, store] = self.volatile.map(|volatile| Access { volatile, ..Access::plain(Align::ONE) });
        let mut byte = self.call.source;
        if self.call.op != MemoryOp::Set {
            let from = builder.gep(Flags::INBOUNDS, TypeId::I8, self.call.source, &[index], "");
            byte = builder.insert(Op::Load(load), TypeId::I8, &[from], name).into();
        }
        let to = builder.gep(Flags::INBOUNDS, TypeId::I8, self.call.destination, &[index], "");
        builder.insert(Op::Store(store), TypeId::VOID, &[byte, to], "");
    }

    /// Fills `body` with a loop that counts up from 0. It is entered from `head`.
    fn count_up(&self, builder: &mut Builder, [head, body, exit]: [BlockId; 3], index_name: &str) {
        builder.position = Position::End(body);
        let ty = builder.type_of(self.call.length);
        let (index, zero) = (builder.phi(ty, 2, index_name), builder.const_zero(ty));
        builder.add_incoming(index, zero, head);
        self.step(builder, index.into(), "");
        let next = builder.binary_by(BinaryOp::Add, index.into(), 1, "");
        builder.add_incoming(index, next, body);
        let goes_on = builder.icmp(IntPredicate::Ult, next, self.call.length, "");
        builder.cond_br(goes_on, body, exit);
    }
}

/// Names the block that `inst` starts. Gives the block before it, that one, and a builder in place of the branch between.
fn open_gap<'m>(module: &'m mut Module, inst: InstId, name: &str) -> (Builder<'m>, BlockId, BlockId) {
    let (tail, location) = (module.block_of(inst), module[inst].location);
    let head = module.single_predecessor(tail).unwrap_or(tail);
    module.set_name(tail, name);
    module.terminator(head).into_iter().for_each(|branch| module.erase_inst(branch));
    (module.build(Position::End(head)).with_location(location).derived_from(inst), head, tail)
}

fn block_before(module: &mut Module, next: BlockId, name: &str) -> BlockId {
    module.create_block(module[next].function(), name, Some(next))
}

fn expand_copy(module: &mut Module, inst: InstId, transfer: &Transfer) {
    let length = transfer.call.length;
    let kind = if module.is_const_int(length) { "static" } else { "dynamic" };
    let zero = module.const_zero(module.type_of(length));
    let (mut builder, head, exit) = open_gap(module, inst, &format!("{kind}-memcpy-post-expansion"));
    let body = block_before(&mut builder, exit, &format!("{kind}-memcpy-expansion-main-body"));
    if builder.is_const_int(length) {
        builder.br(body);
    } else {
        let has_bytes = builder.icmp(IntPredicate::Ne, length, zero, "");
        builder.cond_br(has_bytes, body, exit);
    }
    transfer.count_up(&mut builder.without_location(), [head, body, exit], "loop-index");
}

fn expand_set(module: &mut Module, inst: InstId, transfer: &Transfer) {
    let zero = module.const_zero(module.type_of(transfer.call.length));
    let (mut builder, head, exit) = open_gap(module, inst, "split");
    let body = block_before(&mut builder, exit, "loadstoreloop");
    let is_empty = builder.icmp(IntPredicate::Eq, zero, transfer.call.length, "");
    builder.cond_br(is_empty, exit, body);
    transfer.count_up(&mut builder.without_location(), [head, body, exit], "");
}

/// Copies backwards if the source is below the destination, and otherwise forwards.
fn expand_move(module: &mut Module, inst: InstId, transfer: &Transfer, cx: &mut Context) {
    let MemoryCall { source, destination, length, .. } = transfer.call;
    let (ty, spaces_differ) = (module.type_of(length), module.type_of(source) != module.type_of(destination));
    if spaces_differ {
        cx.remark(module.span(inst), "this `memmove` between address spaces becomes a loop; LLVM 22 drops it");
    }
    let zero = module.const_zero(ty);
    let (mut builder, head, done) = open_gap(module, inst, "");
    let [from, to] = [source, destination].map(|pointer| {
        if spaces_differ { builder.cast(CastOp::AddrSpaceCast, pointer, TypeId::PTR, "") } else { pointer }
    });
    let is_empty = (!builder.is_const_int(length)).then(|| builder.icmp(IntPredicate::Eq, length, zero, "skip_main"));
    let is_backwards = builder.icmp(IntPredicate::Ult, from, to, "compare_src_dst");
    // LLVM names the blocks in this order, which decides their suffixes.
    let guards = ["memmove_copy_backwards", "memmove_copy_forward"]
        .map(|name| is_empty.map(|_| block_before(&mut builder, done, name)));
    builder.set_name(done, "memmove_done");
    let choice = builder.cond_br(is_backwards, done, done);
    let mut builder = builder.without_location();
    for (is_backwards, guard) in [true, false].into_iter().zip(guards) {
        let (infix, direction) = (if guard.is_some() { "_main" } else { "" }, if is_backwards { "bwd" } else { "fwd" });
        let next_block = guards[1].filter(|_| is_backwards).unwrap_or(done);
        let body = block_before(&mut builder, next_block, &format!("memmove_{direction}{infix}_loop"));
        builder.set_operand(choice, if is_backwards { 1 } else { 2 }, guard.unwrap_or(body));
        builder.position = Position::End(body);
        let (counter, next, bounds) = if is_backwards {
            let counter = builder.phi(ty, 2, "");
            let index = builder.binary_by(BinaryOp::Sub, counter.into(), 1, format!("bwd{infix}_index"));
            transfer.step(&mut builder, index, "element");
            (counter, index, [length, zero])
        } else {
            let counter = builder.phi(ty, 2, format!("fwd{infix}_index"));
            transfer.step(&mut builder, counter.into(), "element");
            (counter, builder.binary_by(BinaryOp::Add, counter.into(), 1, ""), [zero, length])
        };
        builder.add_incoming(counter, next, body);
        builder.add_incoming(counter, bounds[0], guard.unwrap_or(head));
        let is_done = builder.icmp(IntPredicate::Eq, next, bounds[1], "");
        builder.cond_br(is_done, done, body);
        if let Some((guard, is_empty)) = guard.zip(is_empty) {
            builder.position = Position::End(guard);
            builder.cond_br(is_empty, done, body);
        }
    }
}
