//! Some attributes are printed once, as `#name = …`, and by that name elsewhere.

use lowgate_base::{HashMap, IndexMap};

use super::Printer;
use crate::{Attr, AttrData, Module, Piece};

/// What the aliases of attributes like this one are called, if they have any.
pub(crate) fn alias_prefix(attr: &AttrData) -> Option<&'static str> {
    match attr {
        AttrData::Location(_) => Some("loc"),
        AttrData::AffineMap(_) => Some("map"),
        AttrData::Distinct(_, inner) if *inner != Attr::UNIT => Some("distinct"),
        AttrData::Struct(def, _) | AttrData::Opaque(def, _) if def.has_alias => Some(def.split_name().1),
        _ => None,
    }
}

#[derive(Clone, Copy)]
struct Seen {
    /// More than that of any alias in it; 0 if it has none, and is none.
    depth: u32,
    /// Whether only the locations of ops use it, so that it can be defined after the module.
    is_late: bool,
    number: usize,
}

#[derive(Default)]
pub struct Aliases {
    pub is_collecting: bool,
    seen: IndexMap<Attr, Seen>,
    /// While collecting: of the attribute being visited.
    inner_depth: u32,
    is_late: bool,
}

impl Aliases {
    /// Whether anything but the locations of ops could have an alias.
    pub fn may_be_needed(module: &Module) -> bool {
        let is_location = |attr: Attr| matches!(module[attr], AttrData::Location(_));
        let is_or_holds_alias = |attr: &AttrData| match attr {
            AttrData::Location(_) => false,
            AttrData::Array(items) => items.iter().any(|&item| is_location(item)),
            AttrData::Dict(entries) => entries.iter().any(|entry| is_location(entry.1)),
            AttrData::Text(pieces) => {
                pieces.iter().any(|piece| matches!(*piece, Piece::Attr(attr) if is_location(attr)))
            }
            _ => alias_prefix(attr).is_some(),
        };
        module.all_attrs().any(is_or_holds_alias) || module.all_op_attrs().iter().any(|entry| is_location(entry.1))
    }

    /// Keeps those that have an alias, each after what it mentions.
    pub fn numbered(mut self, module: &Module) -> Aliases {
        let prefix = |attr: &Attr| alias_prefix(&module[*attr]);
        self.seen.retain(|attr, _| prefix(attr).is_some());
        self.seen.sort_by(|a, a_seen, b, b_seen| (a_seen.depth, prefix(a)).cmp(&(b_seen.depth, prefix(b))));
        let mut counts = HashMap::default();
        for (attr, seen) in &mut self.seen {
            let count = counts.entry(prefix(attr)).or_default();
            seen.number = std::mem::replace(count, *count + 1);
        }
        Aliases { seen: self.seen, ..Aliases::default() }
    }
}

impl Printer<'_> {
    /// Prints the alias of `attr` if it has one. While aliases are collected, notes `attr` instead.
    pub(super) fn alias(&mut self, attr: Attr) -> bool {
        if self.aliases.is_collecting && !matches!(self.module[attr], AttrData::Text(_)) {
            self.collect(attr);
            return true;
        }
        let Some(prefix) = alias_prefix(&self.module[attr]) else { return false };
        let Some(&Seen { number, .. }) = self.aliases.seen.get(&attr) else { return false };
        self.text("#").text(prefix);
        if number > 0 {
            self.number(number);
        }
        true
    }

    fn collect(&mut self, attr: Attr) {
        let is_late = self.aliases.is_late;
        let depth = match self.aliases.seen.get(&attr) {
            Some(seen) if is_late || !seen.is_late => seen.depth,
            _ => {
                self.aliases.seen.insert(attr, Seen { depth: 0, is_late, number: 0 });
                let outer_depth = std::mem::take(&mut self.aliases.inner_depth);
                self.attr_in_full(attr);
                let inner_depth = std::mem::replace(&mut self.aliases.inner_depth, outer_depth);
                let depth =
                    if inner_depth > 0 { inner_depth + 1 } else { alias_prefix(&self.module[attr]).is_some().into() };
                self.aliases.seen[&attr].depth = depth;
                depth
            }
        };
        self.aliases.inner_depth = self.aliases.inner_depth.max(depth);
    }

    pub(super) fn note_location(&mut self, location: Attr, is_late: bool) {
        if self.aliases.is_collecting {
            self.aliases.is_late = is_late;
            self.collect(location);
            self.aliases.is_late = false;
        }
    }

    pub(super) fn alias_definitions(&mut self, late: bool) {
        for index in 0..self.aliases.seen.len() {
            if let Some((&attr, _)) = self.aliases.seen.get_index(index).filter(|(_, seen)| seen.is_late == late) {
                self.alias(attr);
                self.text(" = ").attr_in_full(attr).text("\n");
            }
        }
    }
}
