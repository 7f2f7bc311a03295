//! Walks the control flow depth first, carrying the value that each slot holds.

use lowgate_base::{HashMap, HashSet, IndexMap};
use lowgate_llvm::{BlockId, Flags, GlobalId, InstId, NodeId, Op, Place, Value};

use super::slot::Slot;
use super::{Promoter, replace_load};

#[derive(Clone, Copy)]
struct Content {
    value: Value,
    /// Of the last store.
    location: Option<NodeId>,
}

/// What each slot holds, with the earlier contents that going back along the path restores.
struct Contents {
    current: Vec<Content>,
    history: Vec<(usize, Content)>,
}

impl Contents {
    fn set(&mut self, slot: usize, content: Content) {
        self.history.push((slot, std::mem::replace(&mut self.current[slot], content)));
    }

    fn rewind(&mut self, length: usize) {
        self.history.drain(length..).rev().for_each(|(slot, content)| self.current[slot] = content);
    }
}

impl Promoter<'_> {
    /// `phis` gives each new phi with the index of its slot.
    pub(super) fn rename(&mut self, function: GlobalId, slots: &[Slot], phis: &[(InstId, usize)]) {
        let slot_of: HashMap<InstId, usize> =
            slots.iter().map(|slot| slot.alloca).zip(0..).chain(phis.iter().copied()).collect();
        let undefined = |slot: &Slot| {
            let Op::Alloca { allocated, .. } = self.module[slot.alloca].op else { unreachable!("slots are allocas") };
            Content { value: self.module.undef(allocated), location: None }
        };
        let mut contents = Contents { current: slots.iter().map(undefined).collect(), history: Vec::new() };
        let ignores_zero_sign =
            self.module.string_attr(function, Place::Function, "no-signed-zeros-fp-math") == Some(b"true");
        let mut visited = HashSet::default();
        let mut pending: Vec<_> =
            self.module.entry_block(function).map(|entry| (entry, entry, 0, 0)).into_iter().collect();
        while let Some((from, block, edges, history)) = pending.pop() {
            contents.rewind(history);
            let own: Vec<_> = self.module.phis(block).map_while(|phi| Some((phi, *slot_of.get(&phi)?))).collect();
            for (phi, slot) in own {
                self.add_entries(phi, contents.current[slot], from, edges);
                if ignores_zero_sign && self.module.types.takes_fast_math(self.module[phi].ty) {
                    self.module.inst_mut(phi).flags = Flags::NSZ;
                }
                contents.set(slot, Content { value: phi.into(), ..contents.current[slot] });
                if !visited.contains(&block) {
                    self.describe_phi(&slots[slot], phi);
                }
            }
            if visited.insert(block) {
                self.rename_block(block, slots, &slot_of, &mut contents);
                let mut edges = IndexMap::<BlockId, usize>::default();
                self.module.successors(block).rev().for_each(|next| *edges.entry(next).or_default() += 1);
                pending.extend(edges.into_iter().map(|(next, count)| (block, next, count, contents.history.len())));
            }
        }
    }

    fn add_entries(&mut self, phi: InstId, content: Content, from: BlockId, edges: usize) {
        let location = match self.module.operands(phi) {
            [] => content.location,
            _ => self.module[phi]
                .location
                .expand()
                .zip(content.location)
                .and_then(|(a, b)| self.module.merged_location(a, b)),
        };
        self.module.inst_mut(phi).location = location.into();
        (0..edges).for_each(|_| self.module.add_incoming(phi, content.value, from));
    }

    fn rename_block(
        &mut self,
        block: BlockId,
        slots: &[Slot],
        slot_of: &HashMap<InstId, usize>,
        contents: &mut Contents,
    ) {
        let mut next = self.module.first_inst(block);
        while let Some(inst) = next {
            next = self.module.next_inst(inst);
            let pointer = self.module.accessed(inst).and_then(|(pointer, _)| pointer.as_inst());
            let Some(&slot) =
                pointer.filter(|&pointer| !self.module.is_phi(pointer)).and_then(|pointer| slot_of.get(&pointer))
            else {
                continue;
            };
            if matches!(self.module[inst].op, Op::Load(_)) {
                replace_load(self.module, inst, contents.current[slot].value);
            } else {
                contents.set(
                    slot,
                    Content { value: self.module.operand(inst, 0), location: self.module[inst].location.expand() },
                );
                self.erase_store(&slots[slot], inst);
            }
        }
    }
}
