//! Rows of dialect attributes and of enums.

use std::hash::{Hash, Hasher};

use super::Columns;
use crate::Type;

/// Columns: the storage type, the separator if cases can be combined, and `case=value`.
#[derive(Debug)]
pub struct EnumDef {
    pub storage: Type,
    pub separator: &'static str,
    pub cases: Vec<(&'static str, u64)>,
}

impl EnumDef {
    pub(super) fn read(_: &'static str, mut columns: Columns) -> EnumDef {
        let storage = if columns.next() == "i64" { Type::I64 } else { Type::I32 };
        let separator = columns.next();
        let cases = columns.next().split(' ').filter_map(|case| case.rsplit_once('='));
        let cases = cases.map(|(name, value)| (name, value.parse::<i64>().unwrap_or_default() as u64)).collect();
        EnumDef { storage, separator, cases }
    }

    pub fn value(&self, name: &str) -> Option<u64> {
        self.cases.iter().find(|case| case.0 == name).map(|case| case.1)
    }

    pub fn name(&self, value: u64) -> Option<&'static str> {
        self.cases.iter().find(|case| case.1 == value).map(|case| case.0)
    }

    pub fn allows(&self, value: u64) -> bool {
        let all_bits = self.cases.iter().fold(0, |bits, case| bits | case.1);
        self.name(value).is_some() || (!self.separator.is_empty() && value & !all_bits == 0)
    }

    /// The cases that make up `value`, those that stand for several bits first.
    pub fn names(&self, value: u64) -> Vec<&'static str> {
        if let Some(name) = self.name(value) {
            return vec![name];
        }
        let groups = self.cases.iter().filter(|case| case.1.count_ones() > 1);
        let bits = self.cases.iter().filter(|case| case.1.count_ones() == 1);
        let mut rest = value;
        let take = |&(name, bits): &(&'static str, u64)| {
            (rest & bits == bits).then(|| {
                rest &= !bits;
                name
            })
        };
        groups.chain(bits).filter_map(take).collect()
    }
}

/// How an enum attribute writes its case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brackets {
    /// `<case>`
    Angled,
    /// ` case`
    Bare,
    /// `{type = case}`
    Braced,
}

#[derive(Clone, Copy, Debug)]
pub enum FieldKind {
    /// An attribute; if it must be this one, its name may be left out.
    Attr(Option<&'static str>),
    /// Anything else. An optional one is not shown when it is zero.
    Text { optional: bool },
}

#[derive(Debug)]
pub enum AttrShape {
    Enum(Brackets, &'static EnumDef),
    Struct(Vec<(&'static str, FieldKind)>),
    Text,
}

/// Columns: `alias` if it is printed through one, its shape, and its enum or its fields.
#[derive(Debug)]
pub struct AttrDef {
    pub name: &'static str,
    pub has_alias: bool,
    pub shape: AttrShape,
}

impl AttrDef {
    pub(super) fn read(name: &'static str, mut columns: Columns) -> AttrDef {
        let has_alias = columns.next() == "alias";
        let field = |(name, kind): (&'static str, &'static str)| match kind.strip_prefix('#') {
            Some(attribute) => (name, FieldKind::Attr(Some(attribute).filter(|name| !name.is_empty()))),
            None => (name, FieldKind::Text { optional: kind == "?" }),
        };
        let shape = match columns.next() {
            "angled" => AttrShape::Enum(Brackets::Angled, super::enumeration(columns.next())),
            "bare" => AttrShape::Enum(Brackets::Bare, super::enumeration(columns.next())),
            "braced" => AttrShape::Enum(Brackets::Braced, super::enumeration(columns.next())),
            "struct" => AttrShape::Struct(columns.slots().map(field).collect()),
            _ => AttrShape::Text,
        };
        AttrDef { name, has_alias, shape }
    }

    pub fn cases(&self) -> Option<&'static EnumDef> {
        if let AttrShape::Enum(_, cases) = self.shape { Some(cases) } else { None }
    }

    /// Its dialect, and the rest of its name.
    pub fn split_name(&self) -> (&'static str, &'static str) {
        self.name.split_once('.').unwrap_or_default()
    }
}

impl PartialEq for AttrDef {
    fn eq(&self, other: &AttrDef) -> bool {
        self.name == other.name
    }
}

impl Eq for AttrDef {}

impl Hash for AttrDef {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name.hash(state);
    }
}
