//! Writes an op's custom form by following its format.

use std::ops::Range;

use super::Printer;
use crate::dialect::format::{DictStyle, Element, Step};
use crate::dialect::{Arity, AttrKind, AttrSlot, OpDef, Var};
use crate::{Attr, AttrData, Op, Sign, Type, Value};

/// An attribute by its name. One that the op does not store, such as a default, has only its data.
pub(super) type LooseEntry<'m> = (&'m [u8], Result<Attr, AttrData>);

impl<'m> Printer<'m> {
    fn operands_of(&self, op: Op, var: Var) -> &'m [Value] {
        match var {
            Var::Operand(group) => self.module.group_at(op, group),
            Var::AllOperands => self.module.operands(op),
            Var::Result(_) | Var::AllResults => &[],
        }
    }

    fn results_of(&self, op: Op, var: Var) -> impl ExactSizeIterator<Item = Value> + Clone + use<> {
        let (results, slots) = (self.module.results(op), &self.module.def(op).results);
        let Range { start, end } = match var {
            Var::Result(slot) if slots.len() > 1 => OpDef::share(slots, slot.into(), results.len()),
            Var::Result(_) | Var::AllResults => 0..results.len(),
            Var::Operand(_) | Var::AllOperands => 0..0,
        };
        results.take(end).skip(start)
    }

    pub(super) fn steps(&mut self, op: Op, steps: &[Step]) {
        let (m, def) = (self.module, self.module.def(op));
        for step in steps {
            if step.space {
                self.out.push(b' ');
            }
            match step.element {
                Element::Literal(text) => _ = self.text(text),
                Element::Space => _ = self.text(" "),
                Element::Newline => _ = self.newline(),
                Element::Operands(var) => _ = self.values(self.operands_of(op, var)),
                Element::Types(var, "") => {
                    _ = self.types_of(self.operands_of(op, var).iter().copied().chain(self.results_of(op, var)))
                }
                Element::Types(var, name) => {
                    let values = self.operands_of(op, var).iter().copied().chain(self.results_of(op, var));
                    self.list(values, |p, value| p.stripped_type(m.type_of(value), 1 + name.len()));
                }
                Element::FunctionalType(inputs, results) => {
                    self.functional_type(self.operands_of(op, inputs), self.results_of(op, results));
                }
                Element::Attr(slot, qualified) => self.slot_attr(op, &def.attrs[slot], qualified),
                Element::Implied(_) => {}
                Element::AttrDict(style) => _ = self.attr_dict(op, style),
                Element::Region(index) if def.regions[index].1 == Some(Arity::Many) => {
                    self.list(index..m.regions(op).len(), |p, index| p.region(op, index, true));
                }
                Element::Region(index) => {
                    let last = m.blocks(m.regions(op)[index]).first().and_then(|&block| m.last_op(block));
                    let is_bare = |last: Op| m.attrs(last).is_empty() && m.operands(last).is_empty();
                    self.region(op, index, def.implicit_terminator.is_none() || !last.is_some_and(is_bare));
                }
                Element::Successor(index) => _ = self.block_name(m.successors(op)[index]),
                Element::Custom(custom, ref names) => (custom.print)(self, op, names),
                Element::Group(ref group) => match self.is_present(op, &group.present[group.anchor].element) {
                    true => self.steps(op, &group.present),
                    false if group.absent.is_empty() => {}
                    false => self.steps(op, &group.absent),
                },
            }
        }
    }

    #[inline]
    fn is_present(&self, op: Op, anchor: &Element) -> bool {
        let m = self.module;
        match *anchor {
            Element::Operands(var) | Element::Types(var, _) => {
                !self.operands_of(op, var).is_empty() || self.results_of(op, var).len() > 0
            }
            Element::Attr(slot, _) | Element::Implied(slot) => {
                let slot = &m.def(op).attrs[slot];
                m.attr(op, slot.name).is_some_and(|attr| !slot.is_default(&m[attr]))
            }
            Element::Region(index) => !m.blocks(m.regions(op)[index]).is_empty(),
            Element::Custom(_, ref names) => names.iter().any(|name| m.has_attr(op, name)),
            _ => false,
        }
    }

    fn default_of(&self, slot: &AttrSlot) -> Option<AttrData> {
        let value = slot.default.filter(|_| !slot.optional)?;
        let int = |ty| Some(AttrData::Int(value.into(), ty));
        match slot.kind {
            AttrKind::Dialect(def) => def.cases().map(|_| AttrData::Enum(def, value)),
            AttrKind::Enum(cases) => int(cases.storage),
            AttrKind::Int(1, _) => int(Type::I1),
            AttrKind::Int(32, _) => int(Type::I32),
            AttrKind::Int(_, Sign::Unsigned) => int(Type::UI64),
            _ => int(Type::I64),
        }
    }

    /// An attribute in the short form that its kind allows.
    pub fn slot_attr(&mut self, op: Op, slot: &AttrSlot, qualified: bool) {
        let m = self.module;
        let attr = m.attr(op, slot.name);
        let default = attr.is_none().then(|| self.default_of(slot)).flatten();
        let Some(data) = attr.map(|attr| &m[attr]).or(default.as_ref()) else { return };
        match (slot.kind, data, attr) {
            (AttrKind::Name, &AttrData::String(name, _), _) => self.symbol(name),
            (AttrKind::String, &AttrData::String(text, _), _) => self.quoted(&m[text]),
            (AttrKind::Int(..), &AttrData::Int(value, ty), _) => self.scalar(value as u128, ty),
            (AttrKind::Enum(cases), &AttrData::Int(value, _), _) => self.cases(cases, value as u64),
            (AttrKind::DenseArray(_), AttrData::DenseArray(element, values), _) if !qualified => {
                self.text("[").dense_values(*element, values).text("]")
            }
            (AttrKind::Dialect(_), _, Some(attr)) if !qualified => self.stripped_attr(attr),
            (_, _, Some(attr)) => self.attr(attr),
            (_, data, None) if qualified => self.attr_data(data),
            (_, data, None) => self.attr_body(data),
        };
    }

    /// The attributes that the op's format gives no place of their own.
    pub fn attr_dict(&mut self, op: Op, style: DictStyle) -> &mut Self {
        let (m, def) = (self.module, self.module.def(op));
        let placed = def.format.as_ref().map_or(&[][..], |format| &format.placed);
        let is_unplaced = |name: &[u8]| !placed.iter().any(|placed| placed.as_bytes() == name);
        if style == DictStyle::Defaults {
            let entries = self.with_defaults(op, is_unplaced);
            return if entries.is_empty() { self } else { self.text(" ").loose_dict(&entries) };
        }
        let is_default =
            |name, attr: Attr| def.has_defaults && def.attr_slot(name).is_some_and(|slot| slot.is_default(&m[attr]));
        let entries =
            m.attrs(op).iter().copied().filter(|&(name, attr)| is_unplaced(&m[name]) && !is_default(&m[name], attr));
        self.optional_dict(if style == DictStyle::Keyword { " attributes " } else { " " }, entries)
    }

    /// The attributes whose names `keep` accepts, sorted, among them those that are left at their default.
    pub(super) fn with_defaults(&self, op: Op, keep: impl Fn(&[u8]) -> bool) -> Vec<LooseEntry<'m>> {
        let m = self.module;
        let stored = m.attrs(op).iter().map(|&(name, attr)| (&m[name], Ok(attr)));
        let absent = m.def(op).attrs.iter().filter(|slot| slot.default.is_some() && !m.has_attr(op, slot.name));
        let defaults = absent.filter_map(|slot| Some((slot.name.as_bytes(), Err(self.default_of(slot)?))));
        let mut entries: Vec<LooseEntry> = stored.chain(defaults).filter(|entry| keep(entry.0)).collect();
        entries.sort_by_key(|entry| entry.0);
        entries
    }

    pub(super) fn loose_dict(&mut self, entries: &[LooseEntry]) -> &mut Self {
        self.text("{").list(entries, |p, (name, value)| match value {
            Ok(attr) => p.entry(name, *attr),
            Err(data) => p.text(name).text(" = ").attr_data(data),
        });
        self.text("}")
    }
}
