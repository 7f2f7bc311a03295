//! The source location of an instruction that stands for several.

use lowgate_base::ShortSet;

use crate::debug_info::{Field, FieldValue};
use crate::ir::*;

impl Module {
    /// What two locations have in common: their innermost shared call and scope, and the line if it is the same.
    pub fn merged_location(&mut self, a: NodeId, b: NodeId) -> Option<NodeId> {
        if a == b {
            return Some(a);
        }
        let [own, other] = [a, b].map(|start| self.field_chain(start, Field::InlinedAt).collect::<Vec<_>>());
        let frame = |location| (self.location_subprogram(location), self.field_node(location, Field::InlinedAt));
        let shared = other.iter().enumerate().find_map(|(depth, &location)| {
            Some((own.iter().position(|&candidate| frame(candidate) == frame(location))?, depth))
        });
        let Some((own_depth, other_depth)) = shared else {
            return Some(self.di_location(0, 0, self.field_node(a, Field::Scope)?, None));
        };
        let mut merged = self.field_node(own[own_depth], Field::InlinedAt);
        let frames = [a, b].map(|location| self.field_node(location, Field::InlinedAt));
        for (&a, &b) in own[..=own_depth].iter().rev().zip(other[..=other_depth].iter().rev()) {
            if self.location_subprogram(a) != self.location_subprogram(b) {
                break;
            }
            merged = Some(self.merged_in_frame(a, b, merged, frames == [merged; 2])?);
        }
        merged
    }

    fn location_subprogram(&self, location: NodeId) -> Option<NodeId> {
        self.enclosing_subprogram(self.field_node(location, Field::Scope)?)
    }

    /// The scopes around a location, each with its file and the line and column where it begins.
    fn places_around(&self, location: NodeId) -> Vec<(NodeId, Metadata, (u32, u32))> {
        let start = |node| (self.field_int(node, Field::Line), self.field_int(node, Field::Column));
        let (mut place, mut places) = (start(location), Vec::new());
        for scope in self.field_chain(location, Field::Scope).skip(1) {
            place = if self[scope].kind == NodeKind::LexicalBlockFile { place } else { start(scope) };
            places.push((scope, self.field(scope, Field::File), place));
            if self[scope].kind == NodeKind::Subprogram {
                break;
            }
        }
        places
    }

    /// The innermost scope around `a` that begins at the same place of the same file as one around `b`.
    fn shared_place(&self, a: NodeId, b: NodeId) -> Option<(NodeId, (u32, u32))> {
        let own = self.places_around(a);
        self.places_around(b).into_iter().find_map(|(scope, file, place)| {
            let alike = own.iter().filter(|other| (other.1, other.2) == (file, place));
            alike.min_by_key(|other| other.0 != scope).map(|other| (other.0, place))
        })
    }

    fn atom_group(&self, location: NodeId) -> Option<u64> {
        self.md_int(self.field(location, Field::AtomGroup))
    }

    fn new_atom_group(&mut self) -> Metadata {
        let highest = || self.metadata.nodes.keys().filter_map(|node| self.atom_group(node)).max().unwrap_or(0);
        let group = self.metadata.last_atom_group.unwrap_or_else(highest).wrapping_add(1);
        self.metadata.last_atom_group = Some(group);
        self.const_uint(TypeId::I64, group).into()
    }

    /// `is_own_frame` says that neither location was inlined any deeper, so that their atoms mean the same.
    fn merged_in_frame(
        &mut self,
        a: NodeId,
        b: NodeId,
        inlined_at: Option<NodeId>,
        is_own_frame: bool,
    ) -> Option<NodeId> {
        let inlined_at = (Field::InlinedAt, FieldValue::Metadata(inlined_at.map_or(Metadata::Null, Metadata::Node)));
        if a == b {
            return Some(self.di_node(NodeKind::Location, Some(a), false, &[inlined_at]));
        }
        // Going up from both in turn, the first scope that is met twice is the innermost that they share.
        let (mut ends, mut passed) = ([Some(a), Some(b)], ShortSet::default());
        let mut scope = loop {
            match ends {
                [None, None] => return None,
                [Some(scope), _] if !passed.insert(scope) => break scope,
                [next, other] => ends = [other, next.and_then(|next| self.field_node(next, Field::Scope))],
            }
        };
        let file = |module: &Module, scope| module.field_node(scope, Field::File);
        let files = [a, b].map(|location| file(self, self.field_node(location, Field::Scope)?));
        if files != [file(self, scope); 2] {
            let (inner, (line, column)) = self.shared_place(a, b)?;
            let is_block = inner != scope && self[inner].kind != NodeKind::Subprogram;
            let parent = [(Field::Scope, FieldValue::Metadata(scope.into()))];
            scope = if is_block { self.di_node(self[inner].kind, Some(inner), false, &parent) } else { inner };
            if files != [file(self, scope); 2] {
                let place = self.di_location(line, column, scope, None);
                return Some(self.di_node(NodeKind::Location, Some(place), false, &[inlined_at]));
            }
        }
        let mut fields = vec![inlined_at, (Field::Scope, FieldValue::Metadata(scope.into()))];
        let is_shared = |field| self.field_int(a, field) == self.field_int(b, field);
        let has_line = is_shared(Field::Line);
        let kept = [(Field::Line, true), (Field::Column, has_line), (Field::IsImplicitCode, true)];
        let kept = kept.into_iter().filter(|&(field, may_stay)| may_stay && is_shared(field));
        fields.extend(kept.map(|(field, _)| (field, FieldValue::Int(self.field_int(a, field)))));
        let rank = |location| self.field_int(location, Field::AtomRank);
        let atoms = [b, a].into_iter().filter(|&location| has_line && self.atom_group(location).is_some());
        if let Some(leading) =
            atoms.min_by_key(|&location| (rank(location) == 0, rank(location), self.atom_group(location)))
        {
            let (group, rank) = match is_own_frame {
                true => (self.field(leading, Field::AtomGroup), rank(leading)),
                false => (self.new_atom_group(), 1),
            };
            fields.extend([(Field::AtomGroup, FieldValue::Metadata(group)), (Field::AtomRank, FieldValue::Int(rank))]);
        }
        Some(self.di_node(NodeKind::Location, None, false, &fields))
    }
}
