//! Debug-info nodes. One schema drives their parser, printer and accessors.

#[path = "dwarf.generated.rs"]
pub(crate) mod dwarf;
pub mod expression;
mod schema;

use std::sync::OnceLock;

use lowgate_base::entity::SecondaryMap;
use lowgate_base::entity::packed_option::PackedOption;
pub(crate) use schema::*;
pub use schema::{Field, NodeKind};

use super::{GlobalId, MdKind, MdRef, Metadata, Module, NodeId};

/// The names of an enumeration's values, in ascending order of value.
pub(crate) type Names = &'static [(u32, &'static str)];

pub(crate) fn name_in(names: Names, value: u32) -> Option<&'static str> {
    names.binary_search_by_key(&value, |entry| entry.0).ok().map(|index| names[index].1)
}

pub(crate) fn value_in(names: Names, name: &str) -> Option<u32> {
    names.iter().find(|entry| entry.1 == name).map(|entry| entry.0)
}

/// For each node, where following one of its fields ends.
pub(crate) type Chains = SecondaryMap<NodeId, PackedOption<NodeId>>;

/// Follows `step` to its end, remembering that for every node on the way.
pub(crate) fn chase(known: &mut Chains, start: NodeId, step: impl Fn(NodeId) -> Option<NodeId>) -> NodeId {
    let mut path: smallvec::SmallVec<NodeId, 8> = smallvec::SmallVec::new();
    let mut node = start;
    while known[node].is_none() {
        known[node] = node.into();
        path.push(node);
        node = step(node).unwrap_or(node);
    }
    let end = known[node];
    path.into_iter().for_each(|node| known[node] = end);
    end.unwrap()
}

impl Module {
    fn field_word(&self, node: NodeId, field: Field) -> Option<u32> {
        self[node].kind.position(field).map(|position| self.metadata.words_of(node)[position])
    }

    /// A field that holds metadata; null if the node has no such field.
    pub fn field(&self, node: NodeId, field: Field) -> Metadata {
        self.field_word(node, field).map_or(Metadata::Null, |word| self.metadata(MdRef(word)))
    }

    /// A field that holds a node.
    #[inline]
    pub fn field_node(&self, node: NodeId, field: Field) -> Option<NodeId> {
        MdRef(self.field_word(node, field)?).as_node()
    }

    /// A field that holds a number, flags or a boolean; 0 if the node has no such field.
    pub fn field_int(&self, node: NodeId, field: Field) -> u32 {
        self.field_word(node, field).unwrap_or(0)
    }

    /// The name of the node's DWARF tag, without `DW_TAG_`.
    pub fn tag_name(&self, node: NodeId) -> &'static str {
        name_in(dwarf::TAGS, self.field_int(node, Field::Tag)).map_or("", |name| &name["DW_TAG_".len()..])
    }

    /// A debug-info node with the fields of `like`, or else the defaults, and then those given.
    pub fn di_node(
        &mut self,
        kind: NodeKind,
        like: Option<NodeId>,
        distinct: bool,
        fields: &[(Field, FieldValue)],
    ) -> NodeId {
        let mut words: Vec<u32> = match like {
            Some(like) => self.metadata.words_of(like).to_vec(),
            None => kind.fields().iter().map(|spec| spec.default).collect(),
        };
        for &(field, value) in fields {
            words[kind.position(field).expect("a field of another kind of node")] = match value {
                FieldValue::Int(value) => value,
                FieldValue::Metadata(metadata) => self.md_ref(metadata).0,
            };
        }
        self.metadata.make(kind, distinct, &words)
    }

    /// A `DILocation`.
    pub fn di_location(&mut self, line: u32, column: u32, scope: NodeId, inlined_at: Option<NodeId>) -> NodeId {
        let inlined_at = inlined_at.map_or(Metadata::Null, Metadata::Node);
        let fields = [
            (Field::Line, FieldValue::Int(line)),
            (Field::Column, FieldValue::Int(column)),
            (Field::Scope, FieldValue::Metadata(scope.into())),
            (Field::InlinedAt, FieldValue::Metadata(inlined_at)),
        ];
        self.di_node(NodeKind::Location, None, false, &fields)
    }

    /// The `DISubprogram` attached to a function.
    pub fn subprogram(&self, function: GlobalId) -> Option<NodeId> {
        self.attachment(function, MdKind::DBG).filter(|&node| self[node].kind == NodeKind::Subprogram)
    }

    /// `node`, then what its `field` leads to, and so on. Ends even if that is a cycle.
    pub fn field_chain(&self, node: NodeId, field: Field) -> impl Iterator<Item = NodeId> + '_ {
        std::iter::successors(Some(node), move |&node| self.field_node(node, field)).take(self.metadata.nodes.len())
    }

    /// The size of a variable, from the first of its type and that type's bases that has one.
    pub fn variable_bits(&self, variable: NodeId) -> Option<u64> {
        let size = |ty| self.md_int(self.field(ty, Field::Size)).filter(|&size| size != 0);
        let base = |ty: NodeId| {
            self.field_node(ty, Field::BaseType)
                .filter(|_| self[ty].kind == NodeKind::DerivedType && size(ty).is_none())
        };
        size(self.chain_end(self.field_node(variable, Field::Type)?, &base, &self.metadata.sizing_types))
    }

    /// The `DISubprogram` that a scope, location, variable or label lies in.
    pub fn enclosing_subprogram(&self, node: NodeId) -> Option<NodeId> {
        let end = self.chain_end(node, &|scope| self.outer_scope(scope), &self.metadata.subprograms);
        (self[end].kind == NodeKind::Subprogram).then_some(end)
    }

    /// None for a subprogram.
    #[inline]
    pub(crate) fn outer_scope(&self, node: NodeId) -> Option<NodeId> {
        self.field_node(node, Field::Scope).filter(|_| self[node].kind != NodeKind::Subprogram)
    }

    /// Follows `step` to its end. The first long chain fills `ends` for the source's nodes, which passes leave as they are.
    fn chain_end(&self, mut node: NodeId, step: &dyn Fn(NodeId) -> Option<NodeId>, ends: &OnceLock<Chains>) -> NodeId {
        const SHORT_CHAIN: usize = 32;
        let all_ends = || {
            let mut ends = Chains::new();
            self.metadata
                .nodes
                .keys()
                .filter(|&node| !self[node].span.is_none())
                .for_each(|node| _ = chase(&mut ends, node, step));
            ends
        };
        for steps in 0..self.metadata.nodes.len() {
            if steps >= SHORT_CHAIN
                && let Some(end) = ends.get_or_init(all_ends)[node].expand()
            {
                return end;
            }
            let Some(next) = step(node) else { break };
            node = next;
        }
        node
    }
}

#[derive(Clone, Copy, Debug)]
pub enum FieldValue {
    Int(u32),
    Metadata(Metadata),
}
