//! A struct that takes the place of several LDS variables.

use std::cmp::Reverse;

use lowgate_base::IndexMap;
use lowgate_llvm::{Align, Flags, GlobalId, GlobalKind, Linkage, Module, TypeId, UseId, Value};
use lowgate_target::amdgpu_space;

use super::refine::{Scopes, refine_accesses};

pub(super) struct Block {
    pub variable: GlobalId,
    /// Each member's address and offset, in order of offset.
    members: IndexMap<GlobalId, (Value, u64)>,
}

#[derive(Clone, Copy)]
struct Member {
    variable: GlobalId,
    size: u64,
    align: Align,
}

/// Orders members so that little padding is needed: always one that can start soonest, and of those, the most aligned,
/// then the largest. Gives each with its offset.
fn arrange(mut members: Vec<Member>) -> Vec<(Member, u64)> {
    lowgate_base::sort_by_key(&mut members, |member| Reverse((member.align, member.size)));
    let mut queues: Vec<&[Member]> = members.chunk_by(|a, b| a.align == b.align).collect();
    let (mut placed, mut end) = (Vec::new(), 0);
    while let Some(queue) =
        queues.iter_mut().filter(|queue| !queue.is_empty()).min_by_key(|queue| queue[0].align.round_up(end))
    {
        let (member, offset) = (queue[0], queue[0].align.round_up(end));
        *queue = &queue[1..];
        placed.push((member, offset));
        end = offset.wrapping_add(member.size);
    }
    placed
}

impl Block {
    /// `None` if there are no variables.
    pub fn pack(module: &mut Module, name: &[u8], variables: &[GlobalId]) -> Option<Block> {
        let member = |variable: GlobalId| Member {
            variable,
            size: module.alloc_size(module[variable].value_type),
            align: module.pointer_align(variable.into()),
        };
        let placed = arrange(by_name(module, variables).into_iter().map(member).collect());
        let first = placed.first()?.0;
        let (mut fields, mut indices, mut end) = (Vec::new(), Vec::new(), 0);
        for &(member, offset) in &placed {
            if offset > end {
                fields.push(module.types.array(TypeId::I8, offset - end));
            }
            indices.push(fields.len());
            fields.push(module[member.variable].value_type);
            end = offset.wrapping_add(member.size);
        }
        let ty = module.create_struct([name, b".t"].concat(), &fields, false);
        let (variable, poison) =
            (module.create_global(GlobalKind::Variable, name, ty, amdgpu_space::LOCAL), module.poison(ty));
        module.set_initializer(variable, Some(poison));
        module.derive_origin(variable, first.variable);
        module.global_mut(variable).set_linkage(Linkage::Internal);
        module.global_mut(variable).props.align = Some(first.align);
        let members = placed.into_iter().zip(indices).map(|((member, _), index)| {
            let path = [0, index as i32].map(|index| module.const_i32(index));
            (
                member.variable,
                (
                    module.const_gep(Flags::INBOUNDS, ty, variable.into(), &path),
                    module.struct_layout(ty).offsets[index],
                ),
            )
        });
        Some(Block { variable, members: members.collect() })
    }

    pub fn address_of(&self, variable: GlobalId) -> Option<Value> {
        self.members.get(&variable).map(|member| member.0)
    }

    pub fn offsets(&self) -> impl Iterator<Item = (GlobalId, u64)> {
        self.members.iter().map(|(&variable, member)| (variable, member.1))
    }

    /// Points some members' uses into the struct, keeping the knowledge that they do not overlap.
    pub fn replace(
        &self,
        module: &mut Module,
        variables: &[GlobalId],
        mut uses_of: impl FnMut(&Module, GlobalId) -> Vec<UseId>,
    ) {
        let scopes = Scopes::new(module, variables.len());
        for (index, variable) in by_name(module, variables).into_iter().enumerate() {
            let ((address, offset), uses) = (self.members[&variable], uses_of(module, variable));
            uses.iter().for_each(|&id| module.set_use(id, address));
            let lists = module.has_uses(address).then(|| scopes.lists(module, index)).flatten();
            // New uses come first. The others have their alignment already, but as in LLVM, they get the scopes too.
            let users =
                module.inst_users(address).take(if lists.is_some() { usize::MAX } else { uses.len() }).collect();
            refine_accesses(
                module,
                address,
                users,
                module.pointer_align(self.variable.into()).at_offset(offset),
                lists,
            );
        }
    }
}

pub(super) fn by_name<'a>(module: &Module, globals: impl IntoIterator<Item = &'a GlobalId>) -> Vec<GlobalId> {
    let mut sorted: Vec<GlobalId> = globals.into_iter().copied().collect();
    lowgate_base::sort_by_key(&mut sorted, |&global| (module.name(global), global));
    sorted
}
