//! The source location of an instruction that stands for several.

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
        for (&a, &b) in own[..=own_depth].iter().rev().zip(other[..=other_depth].iter().rev()) {
            if self.location_subprogram(a) != self.location_subprogram(b) {
                break;
            }
            merged = Some(self.merged_in_frame(a, b, merged)?);
        }
        merged
    }

    fn location_subprogram(&self, location: NodeId) -> Option<NodeId> {
        self.enclosing_subprogram(self.field_node(location, Field::Scope)?)
    }

    fn merged_in_frame(&mut self, a: NodeId, b: NodeId, inlined_at: Option<NodeId>) -> Option<NodeId> {
        if a == b {
            let inlined_at = FieldValue::Metadata(inlined_at.map_or(Metadata::Null, Metadata::Node));
            return Some(self.di_node(NodeKind::Location, Some(a), false, &[(Field::InlinedAt, inlined_at)]));
        }
        let scopes: Vec<NodeId> = self.field_chain(a, Field::Scope).collect();
        let scope = self.field_chain(b, Field::Scope).find(|scope| scopes.contains(scope))?;
        let shared = |field| Some(self.field_int(a, field)).filter(|&value| value == self.field_int(b, field));
        let (line, column) = (shared(Field::Line), shared(Field::Line).and(shared(Field::Column)));
        Some(self.di_location(line.unwrap_or(0), column.unwrap_or(0), scope, inlined_at))
    }
}
