//! Attributes that start with `#`.

use lowgate_base::{Diagnostic, Span, near_miss};

use super::{Parsed, Parser, fail, is_word_byte};
use crate::dialect::{self, AttrDef, AttrShape, Brackets, EnumDef, FieldKind};
use crate::{Attr, AttrData, FloatKind, Piece};

/// All of whose attributes are in the tables.
const COMPLETE_DIALECTS: [&str; 6] = ["arith", "cuf", "dlti", "fir", "hlfir", "llvm"];

impl Parser<'_> {
    pub(super) fn dialect_attr(&mut self) -> Parsed<Attr> {
        let start = self.at;
        let written = self.sigil_name(b'#', "the name of an attribute")?;
        let (span, name) = (self.since(start), &written[1..]);
        if let Some(def) = dialect::attribute(name) {
            return self.attr_body(def);
        } else if name == "dlti.dl_spec" {
            return self.data_layout();
        } else if !name.contains('.') {
            if self.byte_at(self.token_end) != b'<' {
                let Piece::Attr(attr) = self.alias(written, span)? else {
                    return fail(span, "this alias is not an attribute");
                };
                return Ok(attr);
            }
            let mnemonic_end = self.scan(self.at + 1, is_word_byte);
            if let Some(def) = dialect::attribute(&format!("{name}.{}", &self.text[self.at + 1..mnemonic_end])) {
                self.advance_to(mnemonic_end);
                let attr = self.attr_body(def)?;
                return self.expect(b'>').map(|()| attr);
            }
        }
        if COMPLETE_DIALECTS.contains(&name.split('.').next().unwrap_or_default()) {
            let similar = near_miss(name, dialect::attribute_names()).map(|name| format!("#{name}"));
            return Err(Box::new(
                Diagnostic::error(span, format!("`{written}` is not an attribute")).suggesting(similar),
            ));
        }
        self.text_after(written)
    }

    /// An attribute that must be a `def`, whose name may therefore be left out.
    pub fn stripped_attr(&mut self, def: &'static AttrDef) -> Parsed<Attr> {
        if self.peek() == b'#' { self.attr() } else { self.nested(|p| p.attr_body(def)) }
    }

    fn attr_body(&mut self, def: &'static AttrDef) -> Parsed<Attr> {
        let data = match &def.shape {
            AttrShape::Enum(Brackets::Angled, cases) => AttrData::Enum(def, self.angled(|p| p.cases(cases))?),
            AttrShape::Enum(Brackets::Bare, cases) => AttrData::Enum(def, self.case(cases)?),
            AttrShape::Enum(Brackets::Braced, cases) => {
                ["{", "type", "="].into_iter().try_for_each(|text| self.expect_text(text))?;
                let value = self.case(cases)?;
                self.expect(b'}').map(|()| AttrData::Enum(def, value))?
            }
            AttrShape::Struct(fields) => AttrData::Struct(def, self.fields(fields)?),
            AttrShape::Text if def.name == "fir.real" => AttrData::Opaque(def, self.angled(Self::real_constant)?),
            AttrShape::Text if def.name == "fir.loc_kind_array" => {
                AttrData::Opaque(def, self.text(String::new(), true)?)
            }
            AttrShape::Text => AttrData::Opaque(def, self.text_after("")?),
        };
        Ok(self.module.intern_attr(data))
    }

    /// One case, bare or in quotes.
    pub fn case(&mut self, cases: &EnumDef) -> Parsed<u64> {
        let start = self.at;
        let word = if self.peek() == b'"' { self.string()? } else { self.word("a keyword")?.as_bytes().into() };
        let word = String::from_utf8_lossy(&word);
        cases.value(&word).ok_or_else(|| {
            let names: Vec<&str> = cases.cases.iter().map(|case| case.0).collect();
            let error = Diagnostic::error(self.since(start), format!("`{word}` is not one of {}", names.join(", ")));
            Box::new(error.suggesting(near_miss(&word, names)))
        })
    }

    /// One case, or several if the enum is a set of flags.
    pub fn cases(&mut self, cases: &EnumDef) -> Parsed<u64> {
        let Some(separator) = cases.separator.bytes().next() else { return self.case(cases) };
        let mut value = if self.peek() == b'>' { 0 } else { self.case(cases)? };
        while self.eat(separator) {
            value |= self.case(cases)?;
        }
        Ok(value)
    }

    /// `<name = value, …>`, put in the order of `known`.
    fn fields(&mut self, known: &[(&'static str, FieldKind)]) -> Parsed<Box<[(&'static str, Attr)]>> {
        let mut values = vec![None; known.len()];
        if self.peek() == b'<' {
            self.bracketed(b"<>", |p| {
                let (span, name) = (p.here(), p.word("the name of a field")?);
                let Some(index) =
                    known.iter().position(|field| field.0 == name).filter(|&index| values[index].is_none())
                else {
                    return fail(span, format!("`{name}` is not a field here, or is given twice"));
                };
                p.expect(b'=')?;
                let start = p.at;
                let value = match known[index].1 {
                    FieldKind::Attr(name) => match name.and_then(dialect::attribute) {
                        Some(def) => p.stripped_attr(def),
                        None => p.attr(),
                    },
                    FieldKind::Text { .. } => p.text(String::new(), false),
                }?;
                let is_default = matches!(known[index].1, FieldKind::Text { optional: true })
                    && matches!(&p.text[p.since(start).range()], "0" | "false");
                values[index] = (!is_default).then_some(value);
                Ok(())
            })?;
        }
        Ok(known.iter().zip(values).filter_map(|(field, value)| Some((field.0, value?))).collect())
    }

    fn data_layout(&mut self) -> Parsed<Attr> {
        let entries = self.bracketed(b"<>", |p| {
            let entry = |p: &mut Self, separator| Ok((p.attr()?, p.expect(separator).and_then(|()| p.attr())?));
            if p.eat_text("#dlti.dl_entry") { p.angled(|p| entry(p, b',')) } else { entry(p, b'=') }
        })?;
        Ok(self.module.intern_attr(AttrData::DataLayout(entries.into())))
    }

    /// `kind, 1.5` or `kind, i xBITS`, as the text of the latter.
    fn real_constant(&mut self) -> Parsed<Attr> {
        let (start, kind) = (self.at, self.integer::<u32>()?);
        self.expect(b',')?;
        let float = [2, 3, 4, 8, 10, 16].iter().position(|&known| known == kind).map(|index| FloatKind::NAMES[index].0);
        let is_bits = self.eat_text("i");
        let text = self.take(self.scan(self.at, |byte| is_word_byte(byte) || matches!(byte, b'+' | b'-')));
        let bits = |float: FloatKind| {
            if is_bits { u128::from_str_radix(text.get(1..)?, 16).ok() } else { float.bits_of_decimal(text) }
        };
        let Some(bits) = float.and_then(bits) else {
            return fail(self.since(start), "expected a real kind and a constant");
        };
        Ok(self.text_attr(Vec::new(), &format!("<{kind}, i x{bits:X}>")))
    }

    fn text_attr(&mut self, mut pieces: Vec<Piece>, tail: &str) -> Attr {
        pieces.extend((!tail.is_empty()).then(|| Piece::Text(self.module.symbols.intern(tail))));
        self.module.intern_attr(AttrData::Text(pieces.into()))
    }

    /// `prefix`, and the `<…>` that follows it if there is one.
    pub(super) fn text_after(&mut self, prefix: &str) -> Parsed<Attr> {
        if self.peek() == b'<' { self.text(prefix.to_owned(), true) } else { Ok(self.text_attr(Vec::new(), prefix)) }
    }

    /// Adds to `text` one pair of brackets, or else the value of a field. Spacing is made regular.
    fn text(&mut self, mut text: String, is_bracketed: bool) -> Parsed<Attr> {
        let (start, mut pieces, mut depth) = (self.at, Vec::new(), 0usize);
        loop {
            let byte = self.peek();
            let is_closing = matches!(byte, b'>' | b')' | b']' | b'}');
            if depth == 0 && (is_closing || (is_bracketed && self.at > start) || (byte == b',' && self.at_next_field()))
            {
                return if self.at == start { self.expected("a value") } else { Ok(self.text_attr(pieces, &text)) };
            }
            let hugs = is_closing || byte == b',' || text.ends_with(['<', '(', '[', '{']);
            if self.at > start && !hugs && (self.at > self.token_end || byte == b'=' || text.ends_with([',', '='])) {
                text.push(' ');
            }
            if matches!(byte, b'#' | b'!') || self.peek_word() == "distinct" {
                pieces.push(Piece::Text(self.module.symbols.intern(std::mem::take(&mut text))));
                pieces.push(if byte == b'!' { Piece::Type(self.ty()?) } else { Piece::Attr(self.attr()?) });
                continue;
            }
            let end = match byte {
                0 => return fail(Span::new(start, start + 1), "this attribute has no end"),
                b'"' => self.string_end(self.at)?,
                b'-' if self.rest().starts_with(b"->") => self.at + 2,
                _ => self.here().end as usize,
            };
            depth = depth + usize::from(matches!(byte, b'<' | b'(' | b'[' | b'{')) - usize::from(is_closing);
            text += self.take(end);
        }
    }

    /// Whether the comma at the cursor comes before `name =`, and not within a list.
    fn at_next_field(&self) -> bool {
        let blanks = |from| self.scan(from, |byte| byte.is_ascii_whitespace());
        self.byte_at(blanks(self.scan(blanks(self.at + 1), is_word_byte))) == b'='
    }
}
