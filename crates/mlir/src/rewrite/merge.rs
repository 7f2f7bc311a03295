//! Merges blocks that do the same, with the values in which they differ as new arguments.

use lowgate_base::{HashMap, HashSet, IndexMap};

use super::edges::{Edges, has_known_branches};
use crate::{Block, Loc, Module, NamedAttr, Op, Owner, Region, Type, Use, Value};

/// All of a block but the values that it takes from outside.
#[derive(PartialEq, Eq, Hash)]
enum Token {
    Op(&'static str),
    Attr(NamedAttr),
    Successor(Block),
    Defines(Type),
    /// The group of an operand, with the number of the block's own value that it is.
    Inner(u8, usize),
    Outer(u8, Type),
}

/// The block's tokens and its uses of outer values; `None` if it cannot be merged.
fn describe(m: &Module, block: Block) -> Option<(Vec<Token>, Vec<Use>)> {
    let (mut tokens, mut outer_uses, mut own) = (Vec::new(), Vec::new(), HashMap::default());
    let define = |tokens: &mut Vec<Token>, own: &mut HashMap<Value, usize>, value: Value| {
        tokens.push(Token::Defines(m.type_of(value)));
        own.insert(value, own.len());
        m.users(value).all(|user| m.block_of(user) == Some(block)).then_some(())
    };
    m.arguments(block).iter().try_for_each(|&argument| define(&mut tokens, &mut own, argument))?;
    for op in m.ops(block) {
        if m.def(op).is_foreign() || m.regions(op).iter().any(|&region| !m.blocks(region).is_empty()) {
            return None;
        }
        tokens.push(Token::Op(m.name(op)));
        tokens.extend(
            m.attrs(op).iter().copied().map(Token::Attr).chain(m.successors(op).iter().copied().map(Token::Successor)),
        );
        for operand in m.operand_uses(op) {
            let (group, number) = (m.group_of(operand), own.get(&m[operand]));
            outer_uses.extend(number.is_none().then_some(operand));
            tokens
                .push(number.map_or(Token::Outer(group, m.type_of(m[operand])), |&number| Token::Inner(group, number)));
        }
        m.results(op).try_for_each(|result| define(&mut tokens, &mut own, result))?;
    }
    Some((tokens, outer_uses))
}

fn loc_of(m: &Module, value: Value, user: Op) -> Loc {
    match m.owner(value) {
        Owner::Op(op) => m.loc(op),
        Owner::Block(block) => m.argument_locs(block)[m.argument_position(block, value)],
        Owner::Pending => m.loc(user),
    }
}

/// A block, with its uses of outer values.
type Member = (Block, Vec<Use>);

/// The sets of `candidates` that can be merged.
fn clusters(m: &Module, candidates: &[Block]) -> Vec<Vec<Member>> {
    let successors = |block: Block| m.last_op(block).map_or(&[][..], |last| m.successors(last));
    let mut sharing: HashMap<&[Block], usize> = HashMap::default();
    candidates.iter().for_each(|&block| *sharing.entry(successors(block)).or_default() += 1);
    let mut clusters: IndexMap<Vec<Token>, Vec<Member>> = IndexMap::default();
    for &block in candidates.iter().filter(|&&block| sharing[successors(block)] > 1) {
        if let Some((tokens, outer_uses)) = describe(m, block) {
            clusters.entry(tokens).or_default().push((block, outer_uses));
        }
    }
    clusters.into_values().filter(|members| members.len() > 1).collect()
}

/// Sends every edge into `members` to the first of them.
fn merge(m: &mut Module, edges: &mut Edges, members: &[Member]) {
    let (leader, leader_uses) = &members[0];
    let mut arguments: IndexMap<Vec<Value>, Value> = IndexMap::default();
    for (position, &operand) in leader_uses.iter().enumerate() {
        let values: Vec<Value> = members.iter().map(|member| m[member.1[position]]).collect();
        if values.iter().any(|&value| value != values[0]) {
            let (ty, loc) = (m.type_of(values[0]), loc_of(m, values[0], m.user(operand)));
            let argument = *arguments.entry(values).or_insert_with(|| m.add_argument(*leader, ty, loc));
            m.set_use(operand, argument);
        }
    }
    for (number, (block, _)) in members.iter().enumerate() {
        edges.redirect(m, *block, *leader, &arguments.keys().map(|values| values[number]).collect::<Vec<_>>());
    }
}

pub fn merge_identical(m: &mut Module, region: Region) -> bool {
    let mut found = clusters(m, &m.blocks(region)[1..]);
    if found.is_empty() || !has_known_branches(m, region) {
        return false;
    }
    let positions: HashMap<Block, usize> = m.blocks(region).iter().copied().zip(0..).collect();
    let (mut edges, mut erased) = (Edges::new(m, region), HashSet::default());
    while !found.is_empty() {
        // Only the blocks that branch to merged ones can have become alike.
        let (mut edited, mut postponed) = (HashSet::default(), Vec::new());
        for members in found {
            let blocks = || members.iter().map(|member| member.0);
            if blocks().any(|block| edited.contains(&block)) {
                postponed.extend(blocks());
                continue;
            }
            merge(m, &mut edges, &members);
            edited.extend(edges.branches_into(members[0].0).filter_map(|branch| m.block_of(branch)));
            erased.extend(blocks().skip(1));
        }
        edges.commit(m);
        edited.extend(postponed);
        let mut candidates: Vec<Block> =
            edited.into_iter().filter(|block| positions[block] > 0 && !erased.contains(block)).collect();
        candidates.sort_by_key(|block| positions[block]);
        found = clusters(m, &candidates);
    }
    m.retain_blocks(region, |block| !erased.contains(&block));
    true
}
