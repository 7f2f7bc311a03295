//! Copies the part of the callee that the call's arguments let it reach, and simplifies that.

use lowgate_base::{HashMap, HashSet};
use lowgate_llvm::edit::ValueMap;
use lowgate_llvm::{AttrKind, BlockId, FloatPredicate, GlobalId, InstId, Module, Op, Place, Position, Value};

use super::Site;

struct Copier<'m> {
    module: &'m mut Module,
    caller: GlobalId,
    is_strict: bool,
    map: ValueMap,
    copies: Vec<(InstId, InstId)>,
    /// Instructions with debug records, each with the copy that is to have them.
    record_owners: Vec<(InstId, InstId)>,
    has_dynamic_allocas: bool,
}

pub(super) fn copy_body(module: &mut Module, call: InstId, caller: GlobalId, callee: GlobalId, args: &[Value]) -> Site {
    let originals: Vec<BlockId> = module.blocks(callee).collect();
    let map = module.args(callee).iter().map(|&arg| arg.into()).zip(args.iter().copied()).collect();
    let is_strict = module.has_fn_attr(caller, AttrKind::StrictFp);
    let mut copier = Copier {
        module,
        caller,
        is_strict,
        map,
        copies: Vec::new(),
        record_owners: Vec::new(),
        has_dynamic_allocas: false,
    };
    let mut pending = vec![originals[0]];
    while let Some(block) = pending.pop() {
        if !copier.map.contains_key(&block.into()) {
            copier.copy_block(block, &mut pending);
        }
    }
    let blocks: Vec<BlockId> =
        originals.iter().filter_map(|&block| copier.map.get(&block.into())?.as_block()).collect();
    copier.connect(&blocks);
    let Copier { module, map, copies, has_dynamic_allocas, .. } = copier;
    simplify(module, &originals, &map);
    blocks.iter().for_each(|&block| module.fold_terminator(block));
    erase_unreachable(module, &blocks);
    merge_chains(module, blocks[0]);
    let mut site = Site { call, caller, callee, entry: blocks[0], copies, returns: Vec::new(), has_dynamic_allocas };
    let terminators = site.blocks(module).into_iter().filter_map(|block| module.terminator(block));
    site.returns = terminators.filter(|&terminator| module[terminator].op == Op::Ret).collect();
    site
}

impl Copier<'_> {
    fn copy_name(&mut self, copy: Value, original: Value) {
        if !self.module.name(original).is_empty() {
            self.module.set_name(copy, self.module.name_with("", original, ".i"));
        }
    }

    fn copy_block(&mut self, original: BlockId, pending: &mut Vec<BlockId>) {
        let block = self.module.create_block(self.caller, "", None);
        self.copy_name(block.into(), original.into());
        self.map.insert(original.into(), block.into());
        let (mut next, mut with_records) = (self.module.first_inst(original), Vec::new());
        while let Some(inst) = next {
            next = self.module.next_inst(inst);
            with_records.extend((!self.module.records(inst).is_empty()).then_some(inst));
            let copy = if next.is_none() {
                Some(self.copy_terminator(inst, block, pending))
            } else {
                self.copy_inst(inst, block)
            };
            if let Some(copy) = copy {
                self.record_owners.extend(with_records.drain(..).map(|owner| (owner, copy)));
            }
        }
    }

    fn note_copy(&mut self, original: InstId, copy: InstId) {
        self.copy_name(copy.into(), original.into());
        self.map.insert(original.into(), copy.into());
        self.copies.push((original, copy));
    }

    /// Gives `None` for an instruction that folds to a constant.
    fn copy_inst(&mut self, inst: InstId, block: BlockId) -> Option<InstId> {
        let module = &mut *self.module;
        if module.intrinsic_name(inst) == "fake.use" {
            return None;
        }
        let mut copy = module.clone_inst(inst);
        module.insert_inst(copy, Position::End(block));
        if !module.is_phi(copy) {
            module.remap_operands(copy, &self.map);
            if self.is_strict {
                copy = constrain(module, copy).unwrap_or(copy);
                module.add_attr(copy, Place::Function, AttrKind::StrictFp);
            }
            if let Some(constant) = module.fold_inst(copy).filter(|_| module.is_trivially_dead(copy)) {
                self.map.insert(inst.into(), constant);
                module.erase_inst(copy);
                return None;
            }
        }
        if let Op::Alloca { .. } = module[inst].op {
            let is_in_entry = module.previous_block(module.block_of(inst)).is_none();
            self.has_dynamic_allocas |= !is_in_entry || !module.is_const_int(module.operand(inst, 0));
        }
        self.note_copy(inst, copy);
        Some(copy)
    }

    /// The operands of the copy are mapped later, when all blocks exist.
    fn copy_terminator(&mut self, terminator: InstId, block: BlockId, pending: &mut Vec<BlockId>) -> InstId {
        if let Some(target) = self.known_target(terminator) {
            pending.push(target);
            let location = self.module[terminator].location;
            return self.module.build(Position::End(block)).with_location(location).derived_from(terminator).br(target);
        }
        let copy = self.module.clone_inst(terminator);
        self.module.insert_inst(copy, Position::End(block));
        self.note_copy(terminator, copy);
        pending.extend(self.module.successors(block));
        copy
    }

    fn known_target(&self, terminator: InstId) -> Option<BlockId> {
        let condition = self.module.operands(terminator).first()?;
        self.module.target_for(terminator, *self.map.get(condition).unwrap_or(condition))
    }

    /// Puts the blocks in the callee's order, and maps what could refer forwards.
    fn connect(&mut self, blocks: &[BlockId]) {
        for &block in blocks {
            self.module.move_block(block, None);
            if let Some(terminator) = self.module.terminator(block) {
                self.module.remap_operands(terminator, &self.map);
            }
        }
        for &block in blocks {
            for phi in self.module.phis(block).collect::<Vec<_>>() {
                self.connect_phi(phi, block);
            }
        }
        for &(original, copy) in &self.record_owners {
            self.module.copy_records(copy, original, &self.map);
        }
    }

    /// Drops the entries for blocks that were not copied, then those for edges that were not.
    fn connect_phi(&mut self, phi: InstId, block: BlockId) {
        let module = &mut *self.module;
        let mut index = 0;
        while let Some(&from) = module.phi_blocks(phi).get(index) {
            if self.map.contains_key(&from.into()) {
                index += 1;
            } else {
                module.remove_incoming(phi, index);
            }
        }
        module.remap_operands(phi, &self.map);
        if module.predecessors(block).count() == module.operands(phi).len() {
            return;
        }
        let mut edges: HashMap<BlockId, usize> = HashMap::default();
        module.predecessors(block).for_each(|from| *edges.entry(from).or_default() += 1);
        for from in module.phi_blocks(phi).to_vec() {
            match edges.get_mut(&from) {
                Some(left @ 1..) => *left -= 1,
                _ => module
                    .incoming_index(phi, from)
                    .into_iter()
                    .for_each(|index| _ = module.remove_incoming(phi, index)),
            }
        }
    }
}

/// In a `strictfp` caller, a floating-point operation becomes a constrained intrinsic with the default environment.
fn constrain(module: &mut Module, inst: InstId) -> Option<InstId> {
    let (name, mut args) = match module[inst].op {
        Op::Call(_) => (module.intrinsic_name(inst), module.call_args(inst).to_vec()),
        op => (op.keyword(), module.operands(inst).to_vec()),
    };
    let text = |module: &mut Module, text: &str| {
        let text = module.md_string(text);
        Value::Metadata(module.md_ref(text))
    };
    match module[inst].op {
        Op::FCmp(FloatPredicate::True | FloatPredicate::False) => return None,
        Op::FCmp(predicate) => args.push(text(module, predicate.keyword())),
        _ => {}
    }
    let environment = ["round.tonearest", "fpexcept.ignore"].map(|word| text(module, word));
    let (function, args) = [&environment[..], &environment[1..]].into_iter().find_map(|environment| {
        let args = [&args, environment].concat();
        let signature = module.signature_of_call(module[inst].ty, args.iter().copied());
        Some((module.declare_intrinsic_as(&format!("experimental.constrained.{name}"), signature)?, args))
    })?;
    let call = module.build_before(inst).without_location().call(function, &args, "");
    module.erase_inst(inst);
    Some(call)
}

fn simplify(module: &mut Module, originals: &[BlockId], map: &ValueMap) {
    let originals = originals.iter().flat_map(|&block| module.insts(block));
    for copy in originals.filter_map(|inst| map.get(&inst.into())?.as_inst()).collect::<Vec<_>>() {
        if let Some(simpler) = module.simplify_inst(copy) {
            module.replace_all_uses(copy, simpler);
            if module.is_trivially_dead(copy) {
                module.erase_inst(copy);
            }
        }
    }
}

fn erase_unreachable(module: &mut Module, blocks: &[BlockId]) {
    let (mut reached, mut pending) = (HashSet::default(), vec![blocks[0]]);
    while let Some(block) = pending.pop() {
        if reached.insert(block) {
            pending.extend(module.successors(block));
        }
    }
    let dead: Vec<BlockId> = blocks.iter().copied().filter(|block| !reached.contains(block)).collect();
    for &block in &dead {
        for successor in module.successors(block).filter(|successor| reached.contains(successor)).collect::<Vec<_>>() {
            module.remove_predecessor(successor, block, false);
        }
    }
    module.erase_blocks(&dead);
}

/// Joins each block to the one that it falls into, where nothing else enters that.
fn merge_chains(module: &mut Module, entry: BlockId) {
    let mut current = Some(entry);
    while let Some(block) = current {
        let branch =
            module.terminator(block).filter(|&last| module[last].op == Op::Br && module.operands(last).len() == 1);
        let target = module.single_successor(block).filter(|&target| module.single_predecessor(target).is_some());
        match branch.zip(target) {
            Some((branch, target)) => super::splice::absorb(module, branch, target),
            None => current = module.next_block(block),
        }
    }
}
