//! Walks the control flow depth first, carrying the value that each slot holds. It stops only where a slot is used.

use lowgate_base::HashMap;
use lowgate_llvm::{BlockId, Flags, InstId, Module, NodeId, Op, Place, Value};

use super::slot::Slot;
use super::tour::{Step, Tour};
use super::{Promoter, value_of_load};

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

/// A load or store, at the time when the tour comes to its block.
struct Access {
    time: u32,
    place: u64,
    inst: InstId,
    slot: usize,
}

impl Promoter<'_> {
    /// `phis` gives each new phi with the index of its slot.
    pub(super) fn rename(&mut self, slots: &[Slot], phis: &[(InstId, usize)]) {
        let slot_of: HashMap<InstId, usize> = phis.iter().copied().collect();
        let undefined = |slot: &Slot| {
            let Op::Alloca { allocated, .. } = self.module[slot.alloca].op else { unreachable!("slots are allocas") };
            Content { value: self.module.undef(allocated), location: None }
        };
        let mut contents = Contents { current: slots.iter().map(undefined).collect(), history: Vec::new() };
        let ignores_zero_sign =
            self.module.string_attr(self.flow.function, Place::Function, "no-signed-zeros-fp-math") == Some(b"true");
        let cfg = self.flow.dominators(self.module);
        let tour = self.flow.tour.get_or_init(|| Tour::new(cfg));
        let arrivals = |module: &Module, inst| tour.arrivals(cfg, module.block_of(inst));
        let mut accesses = Vec::new();
        for (slot, Slot { alloca, .. }) in slots.iter().enumerate() {
            accesses.extend(self.module.inst_users(*alloca).filter_map(|inst| {
                Some(Access { time: *arrivals(self.module, inst).first()?, place: self.order[inst], inst, slot })
            }));
        }
        accesses.sort_unstable_by_key(|access| (access.time, access.place));
        let mut times: Vec<u32> = accesses.iter().map(|access| access.time).collect();
        times.dedup();
        times.extend(phis.iter().flat_map(|&(phi, _)| arrivals(self.module, phi)));
        times.sort_unstable();
        times.dedup();
        let (mut accesses, mut path) = (accesses.into_iter().peekable(), Vec::new());
        for time in times {
            let Step { from, to: block, edges, end } = tour.steps[time as usize];
            while let Some((_, history)) = path.pop_if(|&mut (end, _)| end <= time) {
                contents.rewind(history);
            }
            path.push((end, contents.history.len()));
            let own: Vec<_> = self.module.phis(block).map_while(|phi| Some((phi, *slot_of.get(&phi)?))).collect();
            for (phi, slot) in own {
                self.add_entries(phi, contents.current[slot], from, edges);
                if ignores_zero_sign && self.module.types.takes_fast_math(self.module[phi].ty) {
                    self.module.inst_mut(phi).flags = Flags::NSZ;
                }
                contents.set(slot, Content { value: phi.into(), ..contents.current[slot] });
                if tour.arrivals(cfg, block)[0] == time {
                    self.describe_phi(&slots[slot], phi);
                }
            }
            while let Some(Access { inst, slot, .. }) = accesses.next_if(|access| access.time == time) {
                if matches!(self.module[inst].op, Op::Load(_)) {
                    let value = value_of_load(self.module, inst, contents.current[slot].value);
                    self.module.replace_inst(inst, value);
                } else {
                    let (value, location) = (self.module.operand(inst, 0), self.module[inst].location.expand());
                    contents.set(slot, Content { value, location });
                    self.erase_store(&slots[slot], inst);
                }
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
}
