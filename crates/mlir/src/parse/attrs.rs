//! Builtin attributes and locations.

use lowgate_base::{HashSet, Span, Symbol};
use smallvec::SmallVec;

use super::{Parsed, Parser, fail};
use crate::{Attr, AttrData, Loc, Location, NamedAttr, Piece, Type};

pub(crate) type NamedAttrs = SmallVec<NamedAttr, 8>;

impl Parser<'_> {
    pub fn attr(&mut self) -> Parsed<Attr> {
        let data = match self.peek() {
            b'"' => {
                AttrData::String(self.word_or_string("a string")?, if self.eat(b':') { self.ty()? } else { Type::NONE })
            }
            b'-' | b'0'..=b'9' => return self.number_attr(None),
            b'@' => return self.symbol_ref(),
            b'#' => return self.nested(Self::dialect_attr),
            b'[' => AttrData::Array(self.nested(|p| p.bracketed(b"[]", Self::attr))?.into()),
            b'{' => return self.nested(Self::dict),
            _ if self.at_type() => AttrData::Type(self.ty()?),
            _ => return self.nested(Self::keyword_attr),
        };
        Ok(self.module.intern_attr(data))
    }

    fn keyword_attr(&mut self) -> Parsed<Attr> {
        let (start, word) = (self.at, self.peek_word());
        match word {
            "true" | "false" => return self.number_attr(Some(Type::I1)),
            "unit" | "dense" | "array" | "loc" | "distinct" | "affine_map" | "strided" => {
                self.advance_to(start + word.len())
            }
            "sparse" | "dense_resource" | "affine_set" => {
                return fail(self.here(), format!("`{word}` attributes are not supported"));
            }
            _ => return self.expected("an attribute"),
        }
        let data = match word {
            "unit" => AttrData::Unit,
            "dense" => return self.dense(),
            "array" => return self.dense_array(),
            "loc" => return self.parenthesized_location(),
            "distinct" => {
                self.expect(b'[')?;
                let id = self.integer()?;
                self.expect(b']')?;
                AttrData::Distinct(id, self.angled(|p| if p.peek() == b'>' { Ok(Attr::UNIT) } else { p.attr() })?)
            }
            "affine_map" => AttrData::AffineMap(self.angled(Self::affine_map)?),
            _ => return self.text_after(word),
        };
        Ok(self.module.intern_attr(data))
    }

    /// The text of a map, with its dimensions and symbols renamed as MLIR prints them.
    fn affine_map(&mut self) -> Parsed<Symbol> {
        let dimensions = self.bracketed(b"()", |p| p.word("a dimension"))?;
        let symbols = if self.peek() == b'[' { self.bracketed(b"[]", |p| p.word("a symbol"))? } else { Vec::new() };
        let numbered =
            |prefix, count| (0..count).map(|index| format!("{prefix}{index}")).collect::<Vec<_>>().join(", ");
        let mut text = format!("({})", numbered('d', dimensions.len()));
        if !symbols.is_empty() {
            text += &format!("[{}]", numbered('s', symbols.len()));
        }
        self.expect_text("->")?;
        text += " -> ";
        while self.peek() != b'>' {
            let word = self.peek_word();
            let renamed =
                |prefix, names: &[&str]| Some(format!("{prefix}{}", names.iter().position(|name| *name == word)?));
            let follows_operand = !text.ends_with(['(', ' ', '-']);
            text += &match (self.peek(), renamed('d', &dimensions).or_else(|| renamed('s', &symbols))) {
                (_, Some(name)) => name,
                _ if matches!(word, "mod" | "floordiv" | "ceildiv") => format!(" {word} "),
                (operator @ (b'+' | b'-' | b'*'), _) if follows_operand => format!(" {} ", operator as char),
                (b',', _) => ", ".to_owned(),
                (byte @ (b'(' | b')' | b'-' | b'0'..=b'9'), _) => (byte as char).to_string(),
                _ => return self.expected("an affine expression"),
            };
            self.advance_to(self.at + word.len().max(1));
        }
        Ok(self.module.symbols.intern(text))
    }

    pub fn symbol_ref(&mut self) -> Parsed<Attr> {
        let (root, mut path) = (self.symbol()?, Vec::new());
        while self.eat_text("::") {
            path.push(self.symbol()?);
        }
        Ok(self.module.symbol_ref(root, &path))
    }

    pub fn dict(&mut self) -> Parsed<Attr> {
        let mut entries = NamedAttrs::new();
        self.dict_entries(&mut entries)?;
        self.module.sort_attrs(&mut entries);
        Ok(self.module.intern_attr(AttrData::Dict(entries.as_slice().into())))
    }

    /// Adds the entries of `{…}` to `entries`.
    pub fn dict_entries(&mut self, entries: &mut NamedAttrs) -> Parsed {
        // Past this many, looking for a duplicate among the entries themselves would be quadratic.
        const FEW: usize = 16;
        let mut many = HashSet::default();
        self.expect(b'{')?;
        let mut more = self.peek() != b'}';
        while more {
            let start = self.at;
            let name = self.word_or_string("the name of an attribute")?;
            if name.is_empty() {
                return fail(self.since(start), "the name of an attribute cannot be empty");
            } else if entries.iter().take(FEW).any(|entry| entry.0 == name)
                || (entries.len() >= FEW && !many.insert(name))
            {
                return fail(self.since(start), format!("`{}` is given twice", self.module.symbols.text(name)));
            }
            entries.push((name, if self.eat(b'=') { self.attr()? } else { Attr::UNIT }));
            more = self.eat(b',');
        }
        self.expect(b'}')
    }

    /// A trailing `loc(…)`, or else the place `offset` in the source.
    pub fn optional_loc(&mut self, offset: usize) -> Parsed<Loc> {
        if !self.eat_text("loc") {
            return Ok(Loc::Source(offset as u32));
        }
        self.expect(b'(')?;
        let attr = if self.peek() == b'#' {
            let (span, name) = (self.here(), self.sigil_name(b'#', "an alias")?);
            if self.aliases.contains_key(name) {
                self.location_alias(name, span)?
            } else {
                let stand_in = self.module.string_attr(name);
                self.later_locations.push((stand_in, name, span));
                stand_in
            }
        } else {
            self.location()?
        };
        self.expect(b')')?;
        Ok(Loc::Attr(attr))
    }

    pub(super) fn location_alias(&mut self, name: &str, span: Span) -> Parsed<Attr> {
        match self.alias(name, span)? {
            Piece::Attr(attr) if matches!(self.module[attr], AttrData::Location(_)) => Ok(attr),
            _ => fail(span, format!("`{name}` is not a location")),
        }
    }

    fn parenthesized_location(&mut self) -> Parsed<Attr> {
        self.expect(b'(')?;
        let location = self.location()?;
        self.expect(b')').map(|()| location)
    }

    fn location(&mut self) -> Parsed<Attr> {
        let location = match self.peek() {
            b'#' => {
                let (span, name) = (self.here(), self.sigil_name(b'#', "an alias")?);
                return self.nested(|p| p.location_alias(name, span));
            }
            b'"' => {
                let name = self.word_or_string("a string")?;
                match self.peek() {
                    b':' => Location::File(name, self.positions()?),
                    b'(' => Location::Named(name, self.nested(Self::parenthesized_location)?),
                    _ => Location::Named(name, Attr::UNKNOWN_LOCATION),
                }
            }
            _ if self.eat_text("unknown") => Location::Unknown,
            _ if self.eat_text("fused") => {
                let metadata = (self.peek() == b'<').then(|| self.nested(|p| p.angled(Self::attr))).transpose()?;
                let parts = self.nested(|p| p.bracketed(b"[]", Self::location))?;
                return Ok(self.module.fuse_locations(&parts, metadata));
            }
            _ if self.eat_text("callsite") => {
                self.expect(b'(')?;
                let callee = self.nested(Self::location)?;
                self.expect_text("at")?;
                let caller = self.nested(Self::location)?;
                self.expect(b')').map(|()| Location::CallSite(callee, caller))?
            }
            _ => return self.expected("a location"),
        };
        Ok(self.module.intern_attr(AttrData::Location(location)))
    }

    /// `:line`, `:line:column`, and perhaps ` to line:column` or ` to :column`.
    fn positions(&mut self) -> Parsed<[u32; 4]> {
        self.expect(b':')?;
        let (line, column) = (self.integer()?, if self.eat(b':') { self.integer()? } else { 0 });
        if !self.eat_text("to") {
            return Ok([line, column, line, column]);
        }
        let end_line = if self.peek() == b':' { line } else { self.integer()? };
        self.expect(b':')?;
        Ok([line, column, end_line, self.integer()?])
    }
}
