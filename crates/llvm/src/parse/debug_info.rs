//! Debug-info nodes, read by their schema.

use lowgate_base::{Diagnostic, Span, near_miss};

use super::lexer::Kind;
use super::metadata::Words;
use super::{Failed, Parsed, Parser};
use crate::debug_info::*;
use crate::ir::*;

/// The fields that `spFlags` replaced, with their bits.
const OLD_SUBPROGRAM_FIELDS: [(&str, u32); 4] = [
    ("isLocal", SUBPROGRAM_LOCAL),
    ("isDefinition", SUBPROGRAM_DEFINITION),
    ("isOptimized", SUBPROGRAM_OPTIMIZED),
    ("virtuality", SUBPROGRAM_VIRTUALITY),
];

impl Parser<'_> {
    /// `!DIKind(field: value, …)`
    pub(super) fn debug_node(&mut self, distinct: bool, words: &mut Words) -> Parsed<NodeKind> {
        let start = self.token.span;
        let Some(kind) = NodeKind::from_keyword(&self.text(start)[1..]).filter(|&kind| kind != NodeKind::ArgList)
        else {
            let meant = near_miss(self.text(start), NodeKind::ALL.iter().map(|kind| format!("!{}", kind.keyword())));
            return Err(self.report(
                Diagnostic::error(
                    start,
                    format!("`{}` is not a kind of node that can stand here", self.excerpt(start)),
                )
                .suggesting(meant),
            ));
        };
        self.advance();
        self.expect(b'(')?;
        if kind == NodeKind::Expression {
            return self.list(b')', |parser| parser.expression_element(words)).map(|()| kind);
        }
        let specs = kind.fields();
        words.extend(specs.iter().map(|spec| spec.default));
        let (mut seen, mut next, mut old_flags) = (0u32, 0, SUBPROGRAM_DEFINITION);
        self.list(b')', |parser| {
            let label = parser.expect_kind(Kind::Label, "a field such as `name:`")?.span;
            let name = parser.text(Span { end: label.end - 1, ..label });
            // Fields nearly always come in printing order.
            let Some(position) =
                (next..specs.len()).chain(0..next).find(|&position| specs[position].field.keyword() == name)
            else {
                return parser.unlisted_field(kind, name, label, words, &mut old_flags);
            };
            parser.require(seen & 1 << position == 0, label, "this field is given twice")?;
            (seen, next) = (seen | 1 << position, position + 1);
            parser.field_value(specs[position].ty).map(|word| words[position] = word)
        })?;
        let span = self.since(start);
        if let Some((_, missing)) =
            specs.iter().enumerate().find(|&(position, spec)| spec.required && seen & 1 << position == 0)
        {
            return Err(
                self.error(span, &format!("`!{}` needs the field `{}`", kind.keyword(), missing.field.keyword()))
            );
        }
        let has = |field| kind.position(field).is_some_and(|position| seen & 1 << position != 0);
        if let (Some(position), false) = (kind.position(Field::SpFlags), has(Field::SpFlags)) {
            words[position] = old_flags;
        }
        self.check_fields(kind, distinct, words, has, span).map(|()| kind)
    }

    fn check_fields(
        &mut self,
        kind: NodeKind,
        distinct: bool,
        words: &[u32],
        has: impl Fn(Field) -> bool,
        span: Span,
    ) -> Parsed<()> {
        let word = |field| kind.position(field).map_or(0, |position| words[position]);
        let fault = match kind {
            NodeKind::CompileUnit | NodeKind::AssignId if !distinct => "this node must be `distinct`",
            NodeKind::Subprogram if !distinct && word(Field::SpFlags) & SUBPROGRAM_DEFINITION != 0 => {
                "a subprogram that is a definition must be `distinct`"
            }
            NodeKind::CompileUnit if has(Field::Language) == has(Field::SourceLanguageName) => {
                "a compile unit needs either `language` or `sourceLanguageName`"
            }
            NodeKind::CompileUnit if has(Field::SourceLanguageVersion) && !has(Field::SourceLanguageName) => {
                "`sourceLanguageVersion` needs `sourceLanguageName`"
            }
            NodeKind::File if has(Field::Checksum) != has(Field::ChecksumKind) => {
                "`checksumkind` and `checksum` go together"
            }
            NodeKind::Enumerator if word(Field::IsUnsigned) != 0 => {
                match self.module.md_text(self.module.metadata(MdRef(word(Field::Value)))) {
                    Some([b'-', ..]) => "an unsigned enumerator cannot be negative",
                    _ => return Ok(()),
                }
            }
            _ => return Ok(()),
        };
        Err(self.error(span, fault))
    }

    fn unlisted_field(
        &mut self,
        kind: NodeKind,
        name: &str,
        label: Span,
        words: &mut Words,
        old_flags: &mut u32,
    ) -> Parsed<()> {
        if kind == NodeKind::Generic && name == "operands" {
            return self.operand_list(words);
        }
        let Some(&(_, bits)) =
            OLD_SUBPROGRAM_FIELDS.iter().find(|field| kind == NodeKind::Subprogram && field.0 == name)
        else {
            let meant =
                near_miss(name, kind.fields().iter().map(|spec| spec.field.keyword())).map(|field| format!("{field}:"));
            let message =
                format!("`!{}` has no field `{}`", kind.keyword(), self.excerpt(Span { end: label.end - 1, ..label }));
            return Err(self.report(Diagnostic::error(label, message).suggesting(meant)));
        };
        let value = match bits {
            SUBPROGRAM_VIRTUALITY => self.field_value(FieldType::Enum { names: dwarf::VIRTUALITIES, max: 2 })?,
            _ => self.field_value(FieldType::Bool)? * bits,
        };
        *old_flags = *old_flags & !bits | value;
        Ok(())
    }

    #[inline]
    fn field_value(&mut self, ty: FieldType) -> Parsed<u32> {
        let span = self.token.span;
        let is_number = matches!(self.token.kind, Kind::Natural | Kind::Negative | Kind::BigInt);
        let stored = match ty {
            FieldType::Unsigned { max } => return self.natural(max.into()).map(|value| value as u32),
            FieldType::I32 => return self.signed(i32::MIN.into(), i32::MAX.into()).map(|value| value as u32),
            FieldType::Bool => {
                return self.expect_keyword("`true` or `false`", &[0, 1], |value| ["false", "true"][value as usize]);
            }
            FieldType::Enum { max: max @ 1.., .. } if is_number => {
                return self.natural(max.into()).map(|value| value as u32);
            }
            FieldType::Enum { names, .. } => return self.named_value(names),
            FieldType::Flags(names) => return self.flag_set(names),
            FieldType::Text | FieldType::SomeText | FieldType::OptionalText => match self.string_symbol()? {
                text if text.is_empty() && !matches!(ty, FieldType::OptionalText) => MdRef::NULL,
                text => MdRef::string(text),
            },
            FieldType::BigInt => {
                let digits = self.big_integer()?.to_string();
                MdRef::string(self.module.symbols.intern(digits))
            }
            FieldType::U64 => self.size(ty)?,
            FieldType::Size if is_number => self.size(ty)?,
            FieldType::Bound | FieldType::Count | FieldType::TypedBound | FieldType::ExpressionBound if is_number => {
                self.bound(ty)?
            }
            _ => self.metadata_or_null()?,
        };
        let needs_value = matches!(ty, FieldType::SomeNode | FieldType::SomeText | FieldType::Count);
        self.require(!needs_value || stored != MdRef::NULL, span, "this field cannot be null or empty")?;
        Ok(stored.0)
    }

    fn size(&mut self, ty: FieldType) -> Parsed<MdRef> {
        let size = self.natural(u64::MAX)?;
        let constant = self.module.const_uint(TypeId::I64, size);
        Ok(if size == 0 && matches!(ty, FieldType::U64) { MdRef::NULL } else { self.module.md_ref(constant) })
    }

    fn bound(&mut self, ty: FieldType) -> Parsed<MdRef> {
        let bound = self.signed(if let FieldType::Count = ty { -1 } else { i64::MIN }, i64::MAX)?;
        if let FieldType::ExpressionBound = ty {
            return Ok(self.module.di_expression(&[expression::CONSTS, bound as u64]).into());
        }
        let constant = self.module.const_i64(bound);
        Ok(self.module.md_ref(constant))
    }

    fn named_value(&mut self, names: Names) -> Parsed<u32> {
        let word = self.word();
        let known =
            self.nodes.known_names.get(word).filter(|known| known.0.first() == names.first()).map(|known| known.1);
        let value = known.or_else(|| {
            value_in(names, word).inspect(|&value| _ = self.nodes.known_names.insert(word, (names, value)))
        });
        let value = value.ok_or_else(|| self.expected_name(names))?;
        self.advance();
        Ok(value)
    }

    fn expected_name(&mut self, names: Names) -> Failed {
        self.expected_one_of(&format!("a name such as `{}`", names[1].1), &mut names.iter().map(|name| name.1))
    }

    fn flag_set(&mut self, names: Names) -> Parsed<u32> {
        let mut flags = 0;
        loop {
            flags |= if self.token.kind == Kind::Word { self.named_value(names)? } else { self.u32()? };
            if !self.eat(b'|') {
                return Ok(flags);
            }
        }
    }

    fn expression_element(&mut self, words: &mut Words) -> Parsed<()> {
        let element = match self.word() {
            "" => self.natural(u64::MAX)?,
            word => {
                self.named_value(if word.starts_with("DW_ATE_") { dwarf::ENCODINGS } else { dwarf::OPERATORS })?.into()
            }
        };
        words.extend([element as u32, (element >> 32) as u32]);
        Ok(())
    }
}
