//! Attributes and attribute groups.

use super::Printer;
use crate::ir::*;

/// The names of the bits in `mask`, taking from `table` in order.
fn names_of<T: Into<u64> + Copy>(mut mask: u64, table: &[(&'static str, T)]) -> Vec<&'static str> {
    let take = |&&(_, bits): &&(_, T)| {
        let is_set = mask & bits.into() == bits.into();
        mask &= if is_set { !bits.into() } else { !0 };
        is_set
    };
    table.iter().filter(take).map(|entry| entry.0).collect()
}

fn memory_text(effects: MemoryEffects) -> String {
    let default = effects.at(MemoryKind::Other);
    let others = MemoryKind::ALL.iter().filter(|&&kind| effects.at(kind) != default);
    let mut parts: Vec<_> = others.map(|&kind| format!("{}: {}", kind.keyword(), effects.at(kind).keyword())).collect();
    if default != ModRef::None || parts.is_empty() {
        parts.insert(0, default.keyword().into());
    }
    parts.join(", ")
}

fn captures_text(Captures { other, returned }: Captures) -> String {
    let components =
        |bits: u8| if bits == 0 { "none".into() } else { names_of(bits.into(), &Captures::COMPONENTS).join(", ") };
    match other {
        _ if other == returned => components(other),
        0 => format!("ret: {}", components(returned)),
        _ => format!("{}, ret: {}", components(other), components(returned)),
    }
}

/// What follows the keyword of an attribute with a number.
fn number_text(kind: AttrKind, value: u64, in_group: bool) -> String {
    let (high, low) = (value >> 32, value as u32);
    match kind {
        AttrKind::Align | AttrKind::AlignStack if in_group => format!("={value}"),
        AttrKind::Align => format!(" {value}"),
        AttrKind::AllocSize if low == u32::MAX => format!("({high})"),
        AttrKind::AllocSize | AttrKind::VScaleRange => format!("({high},{low})"),
        AttrKind::UwTable => if value == 1 { "(sync)" } else { "" }.into(),
        AttrKind::AllocKind => {
            let kinds: Vec<_> =
                ALLOC_KINDS.into_iter().zip(0..).filter(|(_, bit)| value >> bit & 1 != 0).map(|kind| kind.0).collect();
            format!("(\"{}\")", kinds.join(","))
        }
        AttrKind::Memory => format!("({})", memory_text(MemoryEffects(value))),
        AttrKind::Captures => format!("({})", captures_text(Captures::from_bits(value))),
        AttrKind::NoFpClass => format!("({})", names_of(value, &FLOAT_CLASSES).join(" ")),
        _ => format!("({value})"),
    }
}

impl Printer<'_> {
    /// Each attribute, after a space.
    #[inline]
    pub(super) fn attr_set(&mut self, set: AttrSetId) {
        if set != AttrSetId::EMPTY {
            self.cached(
                set,
                |printer| &mut printer.attr_texts,
                |printer, set| printer.attrs(&printer.module[set], false),
            );
        }
    }

    pub(super) fn attrs(&mut self, attrs: &[Attr], in_group: bool) {
        for &attr in attrs {
            self.out.put(" ");
            self.attr(attr, in_group);
        }
    }

    pub(super) fn attr(&mut self, attr: Attr, in_group: bool) {
        let module = self.module;
        self.out.put(attr.kind().map_or("", AttrKind::keyword));
        match attr {
            Attr::Flag(_) => {}
            Attr::Int(kind, value) => self.out.put(&number_text(kind, value, in_group)),
            Attr::Type(_, ty) => {
                self.out.put("(");
                self.ty(ty);
                self.out.put(")");
            }
            Attr::Range(low, high) => {
                let bound = |bound: ConstId| module.big_value(bound.into(), true).unwrap_or_default();
                self.out.put("(");
                self.ty(module[low].ty);
                self.out.put(&format!(" {}, {})", bound(low), bound(high)));
            }
            Attr::Initializes(bounds) => {
                let bound = |bound| module.signed_value(bound).unwrap_or(0);
                self.out.put("(");
                self.separated(module[bounds].operands.as_chunks::<2>().0, |printer, range| {
                    printer.out.put(&format!("({}, {})", bound(range[0]), bound(range[1])));
                });
                self.out.put(")");
            }
            Attr::String(key, value) => {
                self.out.quoted(&module[key]);
                if !value.is_empty() {
                    self.out.put("=");
                    self.out.quoted(&module[value]);
                }
            }
        }
    }

    /// The number of the group that holds these function attributes, if there are any.
    #[inline]
    pub(super) fn attr_group(&mut self, set: AttrSetId) -> Option<usize> {
        (set != AttrSetId::EMPTY).then(|| self.groups.insert_full(set).0)
    }

    /// ` #N`
    pub(super) fn group_reference(&mut self, list: AttrListId) {
        if let Some(number) = self.attr_group(self.module.attr_set_at(list, Place::Function)) {
            self.out.put(" #");
            self.out.number(number as u64);
        }
    }

    pub(super) fn group_definition(&mut self, (number, set): (usize, AttrSetId)) {
        self.out.put("attributes #");
        self.out.number(number as u64);
        self.out.put(" = {");
        self.attrs(&self.module[set], true);
        self.out.put(" }");
    }
}
