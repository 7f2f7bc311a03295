//! Attributes, locations among them.

use lowgate_base::{IndexSet, Symbol, id};

use super::{Module, Op, Sign, Type, TypeData};
use crate::dialect::{self, AttrDef};

id!(pub Attr, "attr");

pub type NamedAttr = (Symbol, Attr);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum AttrData {
    Unit,
    /// Sign-extended from its type's width, unless that type is unsigned.
    Int(i128, Type),
    /// By its bits.
    Float(u128, Type),
    /// The type is `none` unless one was written.
    String(Symbol, Type),
    Type(Type),
    Array(Box<[Attr]>),
    /// Sorted by name.
    Dict(Box<[NamedAttr]>),
    /// A root, and the path below it.
    SymbolRef(Symbol, Box<[Symbol]>),
    /// `array<i32: …>`; floats by their bits.
    DenseArray(Type, Box<[i64]>),
    /// The bits of each scalar, two for a complex number. One element stands for all.
    Dense(Type, Box<[u128]>),
    DenseStrings(Type, Box<[Symbol]>),
    Distinct(u32, Attr),
    Enum(&'static AttrDef, u64),
    Struct(&'static AttrDef, Box<[(&'static str, Attr)]>),
    /// A dialect's attribute that no pass looks into, with its body as [`AttrData::Text`].
    Opaque(&'static AttrDef, Attr),
    Text(Box<[Piece]>),
    AffineMap(Symbol),
    /// The entries of a `#dlti.dl_spec`.
    DataLayout(Box<[(Attr, Attr)]>),
    Location(Location),
}

/// Text, or something in it that has an identity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    Text(Symbol),
    Attr(Attr),
    Type(Type),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Location {
    Unknown,
    /// A file, and the line and column of the start and of the end.
    File(Symbol, [u32; 4]),
    Named(Symbol, Attr),
    /// Callee and caller.
    CallSite(Attr, Attr),
    Fused(Box<[Attr]>, Option<Attr>),
}

/// Where an op or a block argument says it came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loc {
    /// This offset in the source, for what has no `loc(…)`.
    Source(u32),
    Attr(Attr),
}

impl Attr {
    pub const UNIT: Attr = Attr(0);
    pub const UNKNOWN_LOCATION: Attr = Attr(1);

    pub(super) const PREDEFINED: [AttrData; 2] = [AttrData::Unit, AttrData::Location(Location::Unknown)];
}

/// The low `width` bits of `value`, zero-extended.
pub(crate) fn low_bits(value: i128, width: u32) -> u128 {
    value as u128 & u128::MAX.checked_shr(128 - width.min(128)).unwrap_or(0)
}

/// The low `width` bits of `value`, sign-extended.
pub(crate) fn sign_extend(value: i128, width: u32) -> i128 {
    let spare = 128 - width.min(128);
    value.checked_shl(spare).map_or(0, |shifted| shifted >> spare)
}

impl Module {
    pub fn intern_attr(&mut self, data: AttrData) -> Attr {
        self.attrs.intern(data)
    }

    /// `value` wrapped to the width of `ty`.
    pub fn int_attr(&mut self, value: impl Into<i128>, ty: Type) -> Attr {
        let value = match self[ty] {
            TypeData::Int(width, Sign::Unsigned) => low_bits(value.into(), width) as i128,
            _ => sign_extend(value.into(), self.int_width(ty).unwrap_or(64)),
        };
        self.intern_attr(AttrData::Int(value, ty))
    }

    pub fn string_attr(&mut self, text: impl AsRef<[u8]>) -> Attr {
        let text = self.symbols.intern(text);
        self.intern_attr(AttrData::String(text, Type::NONE))
    }

    pub fn symbol_ref(&mut self, root: Symbol, path: &[Symbol]) -> Attr {
        self.intern_attr(AttrData::SymbolRef(root, path.into()))
    }

    pub fn array_attr(&mut self, items: &[Attr]) -> Attr {
        self.intern_attr(AttrData::Array(items.into()))
    }

    pub fn dense_array(&mut self, element: Type, values: &[i64]) -> Attr {
        self.intern_attr(AttrData::DenseArray(element, values.into()))
    }

    /// Such as `("cuf.cuda", "device")`, which must both be in the tables.
    pub fn enum_attr(&mut self, name: &str, case: &str) -> Attr {
        let def = dialect::attribute(name).expect("the attribute is in the table");
        let value = def.cases().and_then(|cases| cases.value(case)).expect("the case is in the table");
        self.intern_attr(AttrData::Enum(def, value))
    }

    /// A dialect attribute without parameters, such as `llvm.zero`, which must be in the tables.
    pub fn plain_attr(&mut self, name: &str) -> Attr {
        let text = self.intern_attr(AttrData::Text(Box::default()));
        self.intern_attr(AttrData::Opaque(dialect::attribute(name).expect("the attribute is in the table"), text))
    }

    pub fn as_int(&self, attr: Attr) -> Option<i128> {
        if let AttrData::Int(value, _) = self[attr] { Some(value) } else { None }
    }

    pub fn as_array(&self, attr: Attr) -> &[Attr] {
        if let AttrData::Array(items) = &self[attr] { items } else { &[] }
    }

    pub fn as_dict(&self, attr: Attr) -> &[NamedAttr] {
        if let AttrData::Dict(entries) = &self[attr] { entries } else { &[] }
    }

    /// The type of an attribute that has one.
    pub fn attr_type(&self, attr: Attr) -> Option<Type> {
        match self[attr] {
            AttrData::Int(_, ty) | AttrData::Float(_, ty) | AttrData::String(_, ty) => Some(ty),
            AttrData::Dense(ty, _) | AttrData::DenseStrings(ty, _) => Some(ty),
            _ => None,
        }
    }

    /// A field of an attribute like `#cuf.launch_bounds<…>`.
    pub fn field(&self, attr: Attr, name: &str) -> Option<Attr> {
        let AttrData::Struct(_, fields) = &self[attr] else { return None };
        fields.iter().find(|field| field.0 == name).map(|field| field.1)
    }

    pub fn find_attr(&self, attrs: &[NamedAttr], name: &str) -> Option<Attr> {
        attrs.iter().find(|(key, _)| &self.symbols[*key] == name.as_bytes()).map(|entry| entry.1)
    }

    /// An attribute that has its default value counts as absent.
    pub fn attr(&self, op: Op, name: &str) -> Option<Attr> {
        self.find_attr(self.attrs(op), name)
    }

    pub fn has_attr(&self, op: Op, name: &str) -> bool {
        self.attr(op, name).is_some()
    }

    pub fn int_of(&self, op: Op, name: &str) -> Option<i128> {
        self.as_int(self.attr(op, name)?)
    }

    pub fn string_of(&self, op: Op, name: &str) -> Option<Symbol> {
        if let AttrData::String(text, _) = self[self.attr(op, name)?] { Some(text) } else { None }
    }

    pub fn type_attr_of(&self, op: Op, name: &str) -> Option<Type> {
        if let AttrData::Type(ty) = self[self.attr(op, name)?] { Some(ty) } else { None }
    }

    /// Empty if the attribute is absent.
    pub fn array_of(&self, op: Op, name: &str) -> &[Attr] {
        self.attr(op, name).map_or(&[], |attr| self.as_array(attr))
    }

    /// Empty if the attribute is absent.
    pub fn dense_array_of(&self, op: Op, name: &str) -> &[i64] {
        if let Some(AttrData::DenseArray(_, values)) = self.attr(op, name).map(|attr| &self[attr]) {
            values
        } else {
            &[]
        }
    }

    /// The first and the last name of a symbol reference.
    pub fn symbol_ref_of(&self, op: Op, name: &str) -> Option<(Symbol, Symbol)> {
        let AttrData::SymbolRef(root, path) = &self[self.attr(op, name)?] else { return None };
        Some((*root, *path.last().unwrap_or(root)))
    }

    /// The case of an enum attribute: `device` for `#cuf.cuda<device>`.
    pub fn case_of(&self, op: Op, name: &str) -> Option<&'static str> {
        let AttrData::Enum(def, value) = self[self.attr(op, name)?] else { return None };
        def.cases()?.name(value)
    }

    /// The file, line and column, if the location is just that.
    pub fn file_position(&self, loc: Loc) -> Option<(Symbol, u32, u32)> {
        match loc {
            Loc::Source(offset) => {
                let line = self.line_starts.partition_point(|&start| start <= offset);
                Some((self.file_name, line as u32, offset - self.line_starts[line - 1] + 1))
            }
            Loc::Attr(attr) => match self[attr] {
                AttrData::Location(Location::File(file, [line, column, end_line, end_column])) => {
                    ((line, column) == (end_line, end_column)).then_some((file, line, column))
                }
                _ => None,
            },
        }
    }

    /// One location for all of `parts`, without repeats and without the unknown ones.
    pub(crate) fn fuse_locations(&mut self, parts: &[Attr], metadata: Option<Attr>) -> Attr {
        let flattened = parts.iter().flat_map(|part| match &self[*part] {
            AttrData::Location(Location::Fused(inner, inner_metadata)) if *inner_metadata == metadata => &inner[..],
            AttrData::Location(Location::Unknown) => &[],
            _ => std::slice::from_ref(part),
        });
        let mut parts: Vec<Attr> = flattened.copied().collect::<IndexSet<Attr>>().into_iter().collect();
        parts.extend(parts.is_empty().then_some(Attr::UNKNOWN_LOCATION));
        match (&parts[..], metadata) {
            (&[only], None) => only,
            _ => self.intern_attr(AttrData::Location(Location::Fused(parts.into(), metadata))),
        }
    }

    pub(crate) fn location_attr(&mut self, loc: Loc) -> Attr {
        match (loc, self.file_position(loc)) {
            (Loc::Attr(attr), _) => attr,
            (_, Some((file, line, column))) => {
                self.intern_attr(AttrData::Location(Location::File(file, [line, column, line, column])))
            }
            _ => Attr::UNKNOWN_LOCATION,
        }
    }
}
