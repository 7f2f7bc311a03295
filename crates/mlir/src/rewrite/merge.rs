//! Merges blocks that do the same, with the values in which they differ as new arguments.

use lowgate_base::{HashMap, HashSet, IndexMap};

use super::blocks::{has_known_branches, incoming, passed, set_passed};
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
        Owner::Block(block) => m
            .arguments(block)
            .iter()
            .zip(m.argument_locs(block))
            .find(|pair| *pair.0 == value)
            .map_or(m.loc(user), |pair| *pair.1),
        Owner::Pending => m.loc(user),
    }
}

pub fn merge_identical(m: &mut Module, region: Region) -> bool {
    let successors = |block: Block| m.last_op(block).map_or(&[][..], |last| m.successors(last));
    let mut sharing: HashMap<&[Block], usize> = HashMap::default();
    m.blocks(region).iter().skip(1).for_each(|&block| *sharing.entry(successors(block)).or_default() += 1);
    let mut clusters: IndexMap<Vec<Token>, Vec<(Block, Vec<Use>)>> = IndexMap::default();
    for &block in m.blocks(region).iter().skip(1).filter(|&&block| sharing[successors(block)] > 1) {
        if let Some((tokens, outer_uses)) = describe(m, block) {
            clusters.entry(tokens).or_default().push((block, outer_uses));
        }
    }
    clusters.retain(|_, members| members.len() > 1);
    if clusters.is_empty() || !has_known_branches(m, region) {
        return false;
    }
    let (edges, mut erased, mut edited) = (incoming(m, region), HashSet::default(), HashSet::default());
    for members in clusters.values() {
        let edges_into = |block: Block| edges.get(&block).into_iter().flatten().copied();
        let sources = || members.iter().flat_map(|member| edges_into(member.0)).filter_map(|edge| m.block_of(edge.0));
        // What was noted about a block is stale once a merge has edited it. It has its turn in the next call.
        if members.iter().any(|member| edited.contains(&member.0)) || sources().any(|source| erased.contains(&source)) {
            continue;
        }
        edited.extend(sources());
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
            for edge in edges_into(*block) {
                let values: Vec<Value> =
                    passed(m, edge).iter().copied().chain(arguments.keys().map(|values| values[number])).collect();
                set_passed(m, edge, &values);
                m.set_successor(edge.0, edge.1, *leader);
            }
        }
        erased.extend(members[1..].iter().map(|member| member.0));
    }
    m.retain_blocks(region, |block| !erased.contains(&block));
    true
}
