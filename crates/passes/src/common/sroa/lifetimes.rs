//! Each part of an alloca gets a copy of each lifetime marker, and most parts are then promoted and lose them all.
//!
//! So only one marker, the leader, is copied at once. The others wait in place to see which of its copies last.

use lowgate_base::IdMap;
use lowgate_llvm::{InstId, Module};

use super::slices::Slice;
use crate::common::inst_order::InstOrder;

/// The markers of one of the function's original allocas.
struct Group {
    /// The leader and its copies. Some have been erased.
    leaders: Vec<InstId>,
    /// They mark poison meanwhile. They stay because they count as writes.
    waiting: Vec<InstId>,
}

#[derive(Default)]
pub(super) struct Lifetimes {
    groups: Vec<Group>,
    /// For each leader and copy.
    group_of: IdMap<InstId, usize>,
}

impl Lifetimes {
    /// Leaves one marker among the slices. Gives how many more it stands for.
    pub(super) fn thin_out(&mut self, module: &mut Module, slices: &mut Vec<Slice>) -> usize {
        let Some(leader) = slices.iter().map(|slice| slice.user).find(|&user| module.is_lifetime_marker(user)) else {
            return 0;
        };
        let follows = |slice: &mut Slice| slice.user != leader && module.is_lifetime_marker(slice.user);
        let waiting: Vec<InstId> = slices.extract_if(.., follows).map(|slice| slice.user).collect();
        if !waiting.is_empty() {
            let poison = module.poison(module.type_of(module.operand(leader, 0)));
            waiting.iter().for_each(|&marker| module.set_operand(marker, 0, poison));
            self.group_of.insert(leader, self.groups.len());
            self.groups.push(Group { leaders: vec![leader], waiting });
        }
        self.group_of.get(&leader).map_or(0, |&group| self.groups[group].waiting.len())
    }

    pub(super) fn note_copy(&mut self, marker: InstId, copy: InstId) {
        if let Some(&group) = self.group_of.get(&marker) {
            self.group_of.insert(copy, group);
            self.groups[group].leaders.push(copy);
        }
    }

    /// Erases the leader of an alloca that is about to be promoted, and with the last of a group, those that wait.
    pub(super) fn release(&mut self, module: &mut Module, alloca: InstId) {
        let Some((leader, &group)) = module.inst_users(alloca).find_map(|user| Some((user, self.group_of.get(&user)?)))
        else {
            return;
        };
        module.erase_inst(leader);
        let Group { leaders, waiting } = &mut self.groups[group];
        while leaders.pop_if(|&mut leader| !module.is_placed(leader)).is_some() {}
        if leaders.is_empty() {
            waiting.drain(..).for_each(|marker| module.erase_inst(marker));
        }
    }

    /// Copies the waiting markers for the parts that stay in memory.
    pub(super) fn finish(self, module: &mut Module, order: &mut InstOrder) {
        for Group { mut leaders, waiting } in self.groups {
            leaders.retain(|&leader| module.is_placed(leader));
            order.sort(module, &mut leaders);
            for marker in waiting {
                for &leader in &leaders {
                    let (name, part) = (module.intrinsic_name(marker), module.operand(leader, 0));
                    let ty = module.type_of(part);
                    module.build_before(marker).derived_from(marker).intrinsic(name, &[ty], &[part], "");
                }
                module.erase_inst(marker);
            }
        }
    }
}
