//! Rows of ops.

use std::ops::Range;

use super::constraint::{self, Constraint};
use super::format::{self, Format};
use super::{AttrDef, Columns, EnumDef};
use crate::rewrite::effects;
use crate::rewrite::fold::{self, Fold};
use crate::verify::{self, Rule};
use crate::{AttrData, Sign};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Trait {
    Commutative,
    Constant,
    /// Its regions have no order of execution, so a use need not follow its definition.
    Graph,
    Isolated,
    NoTerminator,
    /// It has the effects of the ops in it, and no others.
    RecursiveEffects,
    /// It does nothing but read, and allocate its results.
    Removable,
    /// Its generic form says how many values each operand has.
    Segments,
    SymbolTable,
    Terminator,
}

/// In the order of [`Trait`].
const TRAIT_NAMES: &str =
    "Commutative Constant Graph Isolated NoTerminator RecursiveEffects Removable Segments SymbolTable Terminator";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arity {
    One,
    Optional,
    Many,
}

/// An operand or a result: `name:`, then `?` or `*`, then its constraint.
pub struct ValueSlot {
    pub name: &'static str,
    pub arity: Arity,
    pub constraint: Option<Constraint>,
}

#[derive(Clone, Copy)]
pub enum AttrKind {
    Any,
    Unit,
    String,
    /// A string that is written as `@name`.
    Name,
    Type,
    Array,
    Symbol,
    /// Of this width and sign. Width 0 is `index`.
    Int(u32, Sign),
    AnyInt,
    /// `array<iN: …>` of this width.
    DenseArray(u32),
    /// An integer that is written as a keyword.
    Enum(&'static EnumDef),
    Dialect(&'static AttrDef),
}

/// An attribute: `name:`, `?` if optional, its kind, then `=default`.
pub struct AttrSlot {
    pub name: &'static str,
    pub kind: AttrKind,
    pub optional: bool,
    pub default: Option<u64>,
}

impl AttrSlot {
    pub fn is_default(&self, attr: &AttrData) -> bool {
        match (self.default, attr) {
            (Some(default), AttrData::Int(value, _)) => value.unsigned_abs() == default.into(),
            (Some(default), AttrData::Enum(_, value)) => *value == default,
            _ => false,
        }
    }
}

/// Operands or results, by the index of their slot.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Var {
    Operand(u8),
    Result(u8),
    AllOperands,
    AllResults,
}

/// Columns: traits, operands, attributes, results, regions, successors, format.
pub struct OpDef {
    pub name: &'static str,
    pub dialect: &'static str,
    traits: u16,
    pub operands: Vec<ValueSlot>,
    pub attrs: Vec<AttrSlot>,
    pub results: Vec<ValueSlot>,
    /// With how many blocks each has; `None` for any number. `Many` is a list of regions.
    pub regions: Vec<(&'static str, Option<Arity>)>,
    pub successors: Vec<(&'static str, Arity)>,
    /// The ops that it may be directly in, separated by commas; any if empty.
    pub parents: &'static str,
    /// The terminator that its regions may leave out.
    pub implicit_terminator: Option<&'static str>,
    /// Sets of values that have one type.
    pub same_type: Vec<Vec<Var>>,
    pub has_defaults: bool,
    /// The dialect whose name the ops directly in its regions may leave out.
    pub default_dialect: &'static str,
    /// `None` if it has only the generic form.
    pub format: Option<Format>,
    pub rule: Option<Rule>,
    pub fold: Option<Fold>,
    pub is_reader: bool,
}

fn arity(text: &str) -> (Arity, &str) {
    match text.split_at_checked(1) {
        Some(("?", rest)) => (Arity::Optional, rest),
        Some(("*", rest)) => (Arity::Many, rest),
        _ => (Arity::One, text),
    }
}

fn value_slot((name, text): (&'static str, &'static str)) -> ValueSlot {
    let (arity, class) = arity(text);
    ValueSlot { name, arity, constraint: constraint::named(class) }
}

fn attr_slot((name, text): (&'static str, &'static str)) -> AttrSlot {
    let (arity, text) = arity(text);
    let (kind, default) = text.split_once('=').unwrap_or((text, ""));
    let width = kind.trim_start_matches(['[', 'u', 'i']).parse().unwrap_or(0);
    let kind = match kind {
        "unit" => AttrKind::Unit,
        "string" => AttrKind::String,
        "name" => AttrKind::Name,
        "type" => AttrKind::Type,
        "array" => AttrKind::Array,
        "symbol" => AttrKind::Symbol,
        "integer" => AttrKind::AnyInt,
        _ => match kind.split_at_checked(1) {
            Some(("i", _)) => AttrKind::Int(width, Sign::Signless),
            Some(("u", _)) => AttrKind::Int(width, Sign::Unsigned),
            Some(("[", _)) => AttrKind::DenseArray(width),
            Some(("%", name)) => AttrKind::Enum(super::enumeration(name)),
            Some(("#", name)) => super::attribute(name).map_or(AttrKind::Any, AttrKind::Dialect),
            _ => AttrKind::Any,
        },
    };
    AttrSlot { name, kind, optional: arity == Arity::Optional, default: default.parse().ok() }
}

impl OpDef {
    pub(super) fn read(name: &'static str, mut columns: Columns) -> OpDef {
        let traits = columns.next();
        let values = |key: &'static str| traits.split(' ').filter_map(move |word| word.strip_prefix(key));
        let bits = traits.split(' ').filter_map(|word| TRAIT_NAMES.split(' ').position(|known| known == word));
        let mut def = OpDef {
            name,
            dialect: name.split('.').next().unwrap_or_default(),
            traits: bits.fold(0, |traits, bit| traits | 1 << bit),
            operands: columns.slots().map(value_slot).collect(),
            attrs: columns.slots().map(attr_slot).collect(),
            results: columns.slots().map(value_slot).collect(),
            regions: columns
                .slots()
                .map(|(name, blocks)| (name, (!blocks.is_empty()).then(|| arity(blocks).0)))
                .collect(),
            successors: columns.slots().map(|(name, count)| (name, arity(count).0)).collect(),
            parents: values("In=").next().unwrap_or_default(),
            implicit_terminator: values("Ends=").next(),
            same_type: Vec::new(),
            has_defaults: false,
            default_dialect: match name {
                "builtin.module" => "builtin",
                "func.func" => "func",
                _ => "",
            },
            format: None,
            rule: verify::rule_for(name),
            fold: fold::fold_for(name),
            is_reader: effects::is_reader(name),
        };
        def.has_defaults = def.attrs.iter().any(|slot| slot.default.is_some());
        def.same_type =
            values("Same=").map(|names| names.split(',').filter_map(|name| def.var(name)).collect()).collect();
        def.format = format::compile(&def, columns.next());
        def
    }

    pub fn has(&self, property: Trait) -> bool {
        self.traits >> property as u16 & 1 == 1
    }

    pub fn is_foreign(&self) -> bool {
        self.name.is_empty()
    }

    pub fn operand_index(&self, name: &str) -> Option<u8> {
        self.operands.iter().position(|slot| slot.name == name).map(|index| index as u8)
    }

    pub fn attr_slot(&self, name: &[u8]) -> Option<&AttrSlot> {
        self.attrs.iter().find(|slot| slot.name.as_bytes() == name)
    }

    /// Whether the op has this attribute, with this value, when nothing says otherwise.
    pub fn is_implied(&self, name: &[u8], attr: &AttrData) -> bool {
        self.attr_slot(name).is_some_and(|slot| !slot.optional && slot.is_default(attr))
    }

    pub(super) fn var(&self, name: &str) -> Option<Var> {
        let result = || self.results.iter().position(|slot| slot.name == name).map(|index| Var::Result(index as u8));
        let all = match name {
            "operands" => Some(Var::AllOperands),
            "results" => Some(Var::AllResults),
            _ => None,
        };
        self.operand_index(name).map(Var::Operand).or_else(result).or(all)
    }

    /// Which of `count` values belong to slot `index`. The first slot of varying size takes what is spare.
    pub fn share(slots: &[ValueSlot], index: usize, count: usize) -> Range<usize> {
        let spare = count.saturating_sub(slots.iter().filter(|slot| slot.arity == Arity::One).count());
        let flexible = slots.iter().position(|slot| slot.arity != Arity::One);
        let size = |at: usize| if Some(at) == flexible { spare } else { usize::from(slots[at].arity == Arity::One) };
        let start: usize = (0..index).map(size).sum();
        start.min(count)..(start + size(index)).min(count)
    }
}
