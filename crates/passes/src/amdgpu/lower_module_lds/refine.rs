//! Tells the accesses of a struct member its alignment, and that it overlaps no other member.

use lowgate_llvm::{Align, CastOp, InstId, MdKind, Metadata, Module, NodeId, Op, Value};

/// As far as LLVM follows a pointer through casts and offsets.
const DEPTH: u32 = 5;

/// An alias scope for each member, if there are several.
pub(super) struct Scopes(Vec<Metadata>);

#[derive(Clone, Copy)]
pub(super) struct ScopeLists {
    own: NodeId,
    others: NodeId,
}

impl Scopes {
    pub fn new(module: &mut Module, count: usize) -> Scopes {
        if count < 2 {
            return Scopes(Vec::new());
        }
        let domain = module.md_self_referential(&[]);
        Scopes((0..count).map(|_| module.md_self_referential(&[domain.into()]).into()).collect())
    }

    pub fn lists(&self, module: &mut Module, index: usize) -> Option<ScopeLists> {
        let own = module.md_tuple(self.0.get(index..=index)?);
        Some(ScopeLists { own, others: module.md_tuple(&[&self.0[..index], &self.0[index + 1..]].concat()) })
    }
}

pub(super) fn refine_accesses(
    module: &mut Module,
    address: Value,
    users: Vec<InstId>,
    align: Align,
    lists: Option<ScopeLists>,
) {
    refine(module, address, users, align, lists, DEPTH);
}

fn refine(
    module: &mut Module,
    pointer: Value,
    users: Vec<InstId>,
    align: Align,
    lists: Option<ScopeLists>,
    depth: u32,
) {
    if depth == 0 || (align == Align::ONE && lists.is_none()) {
        return;
    }
    for user in users {
        let refine_users = |module: &mut Module, align| {
            refine(module, user.into(), module.inst_users(user).collect(), align, lists, depth - 1)
        };
        if let Some(lists) = lists.filter(|_| module.may_read_memory(user) || module.may_write_memory(user)) {
            add_scopes(module, user, lists);
        }
        match module[user].op {
            Op::Gep { .. } if module.operand(user, 0) == pointer => {
                let align =
                    module.constant_gep_offset(user.into()).map_or(Align::ONE, |offset| align.at_offset(offset as u64));
                refine_users(module, align);
            }
            Op::Cast(CastOp::BitCast | CastOp::AddrSpaceCast) => refine_users(module, align),
            _ if module.accessed(user).is_some_and(|accessed| accessed.0 == pointer) => {
                crate::support::raise_alignment(module, user, align)
            }
            _ => {}
        }
    }
}

/// An access that has scopes already, such as a copy between two members, keeps only what holds for both.
fn add_scopes(module: &mut Module, access: InstId, ScopeLists { own, others }: ScopeLists) {
    let inside =
        module.attachment(access, MdKind::ALIAS_SCOPE).map_or(Some(own), |old| module.most_generic_scopes(old, own));
    module.set_attachment(access, MdKind::ALIAS_SCOPE, inside);
    match module.attachment(access, MdKind::NOALIAS) {
        Some(old) if !module.common_scope_domains(old, others).is_empty() => {
            let outside = module.md_intersection(old, others);
            module.set_attachment(access, MdKind::NOALIAS, Some(outside));
        }
        _ => module.extend_attachment(access, MdKind::NOALIAS, others),
    }
}
