use lowgate_base::Symbol;

use super::{Earlier, Printer};
use crate::dialect::{AttrShape, Brackets, EnumDef, FieldKind};
use crate::ir::sign_extend;
use crate::parse::{is_word_byte, starts_word};
use crate::{Attr, AttrData, Location, Piece, Sign, Type, TypeData};

/// More elements than this are printed as one hexadecimal string.
const MOST_DECIMAL_ELEMENTS: usize = 100;

impl Printer<'_> {
    pub fn quoted(&mut self, text: &[u8]) -> &mut Self {
        let is_plain = |byte: &u8| (b' '..=b'~').contains(byte) && !matches!(byte, b'"' | b'\\');
        self.text("\"");
        if text.iter().fold(true, |all, byte| all & is_plain(byte)) {
            return self.text(text).text("\"");
        }
        for &byte in text {
            match byte {
                b'\\' => self.text("\\\\"),
                _ if is_plain(&byte) => self.text([byte]),
                _ => self.text("\\").hex_byte(byte),
            };
        }
        self.text("\"")
    }

    fn hex_byte(&mut self, byte: u8) -> &mut Self {
        self.text([byte >> 4, byte & 15].map(|digit| b"0123456789ABCDEF"[digit as usize]))
    }

    pub fn word_or_quoted(&mut self, text: &[u8]) -> &mut Self {
        let is_word =
            text.first().is_some_and(|&first| starts_word(first)) && text.iter().all(|&byte| is_word_byte(byte));
        if is_word { self.text(text) } else { self.quoted(text) }
    }

    pub fn symbol(&mut self, name: Symbol) -> &mut Self {
        let m = self.module;
        self.text("@").word_or_quoted(&m[name])
    }

    /// `name = value`
    pub(super) fn entry(&mut self, name: &[u8], attr: Attr) -> &mut Self {
        self.word_or_quoted(name);
        if attr == Attr::UNIT { self } else { self.text(" = ").attr(attr) }
    }

    pub fn attr(&mut self, attr: Attr) -> &mut Self {
        let Earlier { start, end } = self.earlier_attrs[attr];
        if end > 0 {
            self.out.extend_from_within(start..end);
        } else if !self.alias(attr) {
            let start = self.out.len();
            self.attr_in_full(attr);
            if self.open_records.is_empty() && !self.aliases.is_collecting {
                self.earlier_attrs[attr] = Earlier { start, end: self.out.len() };
            }
        }
        self
    }

    /// Without its type, if that is the one that a bare number has.
    pub fn short_attr(&mut self, attr: Attr) -> &mut Self {
        match self.module[attr] {
            AttrData::Int(value, Type::I64) => self.number(value),
            AttrData::Float(bits, Type::F64) if crate::FloatKind::F64.text(bits).contains('.') => {
                self.scalar(bits, Type::F64)
            }
            _ => self.attr(attr),
        }
    }

    /// A number of type `ty`, from its bits.
    pub(super) fn scalar(&mut self, bits: u128, ty: Type) -> &mut Self {
        match self.module[ty] {
            TypeData::Float(kind) => self.text(kind.text(crate::ir::low_bits(bits as i128, kind.bits()))),
            _ if ty == Type::I1 => self.text(if bits == 0 { "false" } else { "true" }),
            TypeData::Int(_, Sign::Unsigned) => self.number(bits),
            _ => self.number(sign_extend(bits as i128, self.module.int_width(ty).unwrap_or(64))),
        }
    }

    /// Not by its alias.
    pub(super) fn attr_in_full(&mut self, attr: Attr) -> &mut Self {
        let m = self.module;
        match m[attr] {
            AttrData::Distinct(_, inner) => {
                let id = self.distinct.insert_full(attr).0;
                self.text("distinct[").number(id).text("]<");
                if inner == Attr::UNIT { self } else { self.attr(inner) }.text(">")
            }
            ref data => self.attr_data(data),
        }
    }

    pub(super) fn attr_data(&mut self, data: &AttrData) -> &mut Self {
        let m = self.module;
        match *data {
            AttrData::Unit | AttrData::Distinct(..) => self.text("unit"),
            AttrData::Int(value, Type::I1) => self.scalar(value as u128, Type::I1),
            AttrData::Int(value, ty) => self.scalar(value as u128, ty).text(" : ").ty(ty),
            AttrData::Float(bits, ty) => self.scalar(bits, ty).text(" : ").ty(ty),
            AttrData::String(text, Type::NONE) => self.quoted(&m[text]),
            AttrData::String(text, ty) => self.quoted(&m[text]).text(" : ").ty(ty),
            AttrData::Type(ty) => self.ty(ty),
            AttrData::Array(ref items) => self.text("[").list(items, |p, &item| p.short_attr(item)).text("]"),
            AttrData::Dict(ref entries) => {
                self.text("{").list(entries, |p, &(name, attr)| p.entry(&m[name], attr)).text("}")
            }
            AttrData::SymbolRef(root, ref path) => {
                self.separated("::", [root].iter().chain(path), |p, &name| p.symbol(name))
            }
            AttrData::DenseArray(element, ref values) => self
                .text("array<")
                .ty(element)
                .text_if(!values.is_empty(), ": ")
                .dense_values(element, values)
                .text(">"),
            AttrData::Dense(ty, ref values) => self.text("dense<").dense(ty, values).text("> : ").ty(ty),
            AttrData::DenseStrings(ty, ref strings) => self
                .text("dense<")
                .elements(ty, strings.len(), &mut |p, index| _ = p.quoted(&m[strings[index]]))
                .text("> : ")
                .ty(ty),
            AttrData::Enum(def, _) | AttrData::Struct(def, _) | AttrData::Opaque(def, _) => {
                // MLIR keeps the dot only before a body in angle brackets.
                let is_angled = !matches!(def.shape, AttrShape::Enum(Brackets::Bare | Brackets::Braced, _))
                    && def.name != "fir.loc_kind_array";
                let (dialect, mnemonic) = def.split_name();
                self.text("#").text(dialect).text(if is_angled { "." } else { "<" }).text(mnemonic);
                self.attr_body(data).text_if(!is_angled, ">")
            }
            AttrData::Text(ref pieces) => self.separated("", pieces, |p, piece| match *piece {
                Piece::Text(text) => p.text(&m[text]),
                Piece::Attr(attr) => p.attr(attr),
                Piece::Type(ty) => p.ty(ty),
            }),
            AttrData::AffineMap(text) => self.text("affine_map<").text(&m[text]).text(">"),
            AttrData::DataLayout(ref entries) => self
                .text("#dlti.dl_spec<")
                .list(entries, |p, &(key, value)| p.attr(key).text(" = ").attr(value))
                .text(">"),
            AttrData::Location(ref location) => self.text("loc(").location(location).text(")"),
        }
    }

    pub(super) fn dense_values(&mut self, element: Type, values: &[i64]) -> &mut Self {
        self.list(values, |p, &value| p.scalar(value as u128, element))
    }

    /// A dialect attribute without its name.
    pub(super) fn stripped_attr(&mut self, attr: Attr) -> &mut Self {
        if !self.alias(attr) {
            let start = self.out.len();
            if self.attr_body(&self.module[attr]).out.len() == start {
                self.attr(attr);
            }
        }
        self
    }

    pub fn cases(&mut self, cases: &EnumDef, value: u64) -> &mut Self {
        match cases.name(value) {
            Some(name) => self.text(name),
            None => self.separated(cases.separator, cases.names(value), |p, name| p.text(name)),
        }
    }

    pub(super) fn attr_body(&mut self, data: &AttrData) -> &mut Self {
        match *data {
            AttrData::Enum(def, value) => match def.shape {
                AttrShape::Enum(Brackets::Angled, cases) => self.text("<").cases(cases, value).text(">"),
                AttrShape::Enum(Brackets::Bare, cases) => self.text(" ").cases(cases, value),
                AttrShape::Enum(Brackets::Braced, cases) => self.text("{type = ").cases(cases, value).text("}"),
                _ => self,
            },
            AttrData::Struct(def, ref fields) if !fields.is_empty() || def.name != "llvm.tbaa_root" => {
                let AttrShape::Struct(kinds) = &def.shape else { return self };
                let is_stripped =
                    |name| kinds.iter().any(|kind| kind.0 == name && matches!(kind.1, FieldKind::Attr(Some(_))));
                self.text("<").list(fields, |p, &(name, value)| {
                    p.text(name).text(" = ");
                    if is_stripped(name) { p.stripped_attr(value) } else { p.attr(value) }
                });
                self.text(">")
            }
            AttrData::Opaque(_, text) => self.attr(text),
            _ => self,
        }
    }

    fn dense(&mut self, ty: Type, values: &[u128]) -> &mut Self {
        let m = self.module;
        let TypeData::Shaped(_, _, element, _) = m[ty] else { return self };
        let (scalar, parts) = if let TypeData::Complex(part) = m[element] { (part, 2) } else { (element, 1) };
        if values.len() / parts <= MOST_DECIMAL_ELEMENTS {
            return self.elements(ty, values.len() / parts, &mut |p, index| {
                let scalars = &values[index * parts..][..parts];
                p.text_if(parts == 2, "(")
                    .separated(",", scalars, |p, &bits| p.scalar(bits, scalar))
                    .text_if(parts == 2, ")");
            });
        }
        self.text("\"0x");
        match m.scalar_width(scalar).unwrap_or(0) {
            1 => values
                .chunks(8)
                .for_each(|bits| _ = self.hex_byte(bits.iter().rfold(0, |byte, &bit| byte << 1 | bit as u8))),
            width => {
                let bytes =
                    values.iter().flat_map(|value| value.to_le_bytes().into_iter().take(width.div_ceil(8) as usize));
                bytes.for_each(|byte| _ = self.hex_byte(byte));
            }
        }
        self.text("\"")
    }

    /// `count` elements in the brackets of the shape of `ty`; one alone goes without.
    fn elements(&mut self, ty: Type, count: usize, print: &mut dyn FnMut(&mut Self, usize)) -> &mut Self {
        let m = self.module;
        let extents = if let (TypeData::Shaped(_, extents, ..), 2..) = (&m[ty], count) { &extents[..] } else { &[] };
        let brackets = |index: usize| {
            let row_sizes = extents
                .iter()
                .rev()
                .scan(1, |size, &extent| Some(*size * extent as usize).inspect(|&next| *size = next));
            row_sizes.filter(|&size| index.is_multiple_of(size)).count()
        };
        self.list(0..count, |p, index| {
            print(p.text("[".repeat(brackets(index))), index);
            p.text("]".repeat(brackets(index + 1)))
        })
    }

    /// A location within `loc(…)`.
    pub(super) fn nested_location(&mut self, attr: Attr) -> &mut Self {
        let m = self.module;
        match &m[attr] {
            AttrData::Location(location) if !self.aliases.is_collecting && !self.alias(attr) => self.location(location),
            _ => self,
        }
    }

    fn inner_location(&mut self, attr: Attr) -> &mut Self {
        if self.aliases.is_collecting { self.attr(attr) } else { self.nested_location(attr) }
    }

    fn location(&mut self, location: &Location) -> &mut Self {
        let m = self.module;
        match *location {
            Location::Unknown => self.text("unknown"),
            Location::File(file, [line, column, end_line, end_column]) => {
                self.quoted(&m[file]).text(":").number(line).text(":").number(column);
                match (line == end_line, column == end_column) {
                    (true, true) => self,
                    (true, false) => self.text(" to :").number(end_column),
                    _ => self.text(" to ").number(end_line).text(":").number(end_column),
                }
            }
            Location::Named(name, Attr::UNKNOWN_LOCATION) => self.quoted(&m[name]),
            Location::Named(name, inner) => self.quoted(&m[name]).text("(").inner_location(inner).text(")"),
            Location::CallSite(callee, caller) => {
                self.text("callsite(").inner_location(callee).text(" at ").inner_location(caller).text(")")
            }
            Location::Fused(ref parts, metadata) => {
                self.text("fused");
                metadata.inspect(|&metadata| _ = self.text("<").attr(metadata).text(">"));
                self.text("[").list(parts, |p, &part| p.inner_location(part)).text("]")
            }
        }
    }
}
