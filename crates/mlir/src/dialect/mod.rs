//! What is known about each op, attribute and enum. `cargo xtask tables` generates the rows.
//!
//! A row is read the first time that it is needed. Its columns are separated by tabs, and lists by spaces.

mod attributes;
pub mod constraint;
pub mod format;
mod ops;

use std::sync::OnceLock;

pub use attributes::{AttrDef, AttrShape, Brackets, EnumDef, FieldKind};
use lowgate_base::HashMap;
pub use ops::{Arity, AttrKind, AttrSlot, OpDef, Trait, ValueSlot, Var};

/// Rows by their first column.
struct Table<T> {
    text: &'static str,
    read: fn(&'static str, Columns) -> T,
    rows: OnceLock<HashMap<&'static str, Row<T>>>,
}

struct Row<T> {
    columns: &'static str,
    value: OnceLock<Box<T>>,
}

/// The columns after the name. Those that are left off are empty.
struct Columns(std::str::Split<'static, char>);

impl Columns {
    fn next(&mut self) -> &'static str {
        self.0.next().unwrap_or_default()
    }

    /// A list of `name:description`.
    fn slots(&mut self) -> impl Iterator<Item = (&'static str, &'static str)> + use<> {
        self.next().split(' ').filter_map(|slot| slot.split_once(':'))
    }
}

impl<T> Table<T> {
    const fn new(text: &'static str, read: fn(&'static str, Columns) -> T) -> Table<T> {
        Table { text, read, rows: OnceLock::new() }
    }

    fn rows(&self) -> &HashMap<&'static str, Row<T>> {
        let row = |line: &'static str| {
            let (name, columns) = line.split_once('\t').unwrap_or((line, ""));
            (name, Row { columns, value: OnceLock::new() })
        };
        self.rows.get_or_init(|| self.text.lines().map(row).collect())
    }

    fn get(&self, name: &str) -> Option<&T> {
        let (name, row) = self.rows().get_key_value(name)?;
        Some(row.value.get_or_init(|| Box::new((self.read)(name, Columns(row.columns.split('\t'))))))
    }
}

static OPS: Table<OpDef> = Table::new(include_str!("ops.generated.tsv"), OpDef::read);
static ENUMS: Table<EnumDef> = Table::new(include_str!("enums.generated.tsv"), EnumDef::read);
static ATTRIBUTES: Table<AttrDef> = Table::new(include_str!("attributes.generated.tsv"), AttrDef::read);
/// Attributes that are defined in C++ alone, or whose dialect has no ops.
static OTHER_ATTRIBUTES: Table<AttrDef> = Table::new(
    "dlti.dl_entry\ndlti.function_pointer_alignment\ndlti.map\ndlti.target_device_spec\ndlti.target_system_spec\n\
     fir.class_is\nfir.interval\nfir.lower\nfir.point\nfir.real\nfir.type_is\nfir.upper",
    AttrDef::read,
);

pub fn op(name: &str) -> Option<&'static OpDef> {
    OPS.get(name)
}

pub fn op_names() -> impl Iterator<Item = &'static str> {
    OPS.rows().keys().copied()
}

/// Stands for every op that is in no table.
pub fn foreign_op() -> &'static OpDef {
    static FOREIGN: OnceLock<OpDef> = OnceLock::new();
    FOREIGN.get_or_init(|| OpDef::read("", Columns("".split('\t'))))
}

pub fn attribute(name: &str) -> Option<&'static AttrDef> {
    ATTRIBUTES.get(name).or_else(|| OTHER_ATTRIBUTES.get(name))
}

pub fn attribute_names() -> impl Iterator<Item = &'static str> {
    ATTRIBUTES.rows().keys().chain(OTHER_ATTRIBUTES.rows().keys()).copied()
}

/// An enum that some row names.
pub fn enumeration(name: &str) -> &'static EnumDef {
    ENUMS.get(name).expect("the generator keeps every enum that a row names")
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_row_can_be_read() {
        assert!(super::op_names().all(|name| super::op(name).is_some_and(|def| def.name == name)));
        assert!(super::attribute_names().all(|name| super::attribute(name).is_some()));
    }

    #[test]
    fn every_op_of_flang_has_a_custom_form() {
        let own =
            super::op_names().filter(|name| ["fir", "hlfir", "cuf"].iter().any(|prefix| name.starts_with(prefix)));
        let without: Vec<_> = own.filter(|name| super::op(name).unwrap().format.is_none()).collect();
        assert_eq!(without, ["fir.end"]);
    }
}
