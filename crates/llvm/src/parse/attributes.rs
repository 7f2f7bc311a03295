//! Attributes and attribute groups.

use lowgate_base::{HashMap, Span, Symbol};
use smallvec::SmallVec;

use super::lexer::Kind;
use super::{Parsed, Parser};
use crate::ir::*;

type Attrs = SmallVec<Attr, 8>;

/// Groups are defined at the end of a file, so their uses wait until then.
#[derive(Default)]
pub(super) struct Groups {
    defined: HashMap<u32, Vec<Attr>>,
    /// The groups named since the last call of [`Parser::claim_groups`].
    pub(super) unclaimed: Vec<u32>,
    uses: Vec<(Value, u32)>,
}

/// The effects that a function attribute of LLVM 15 and before stands for.
fn legacy_effects(word: &str) -> Option<MemoryEffects> {
    let only = |kind| MemoryEffects::only(kind, ModRef::ReadWrite);
    Some(match word {
        "readnone" => MemoryEffects::NONE,
        "readonly" => MemoryEffects::everywhere(ModRef::Read),
        "writeonly" => MemoryEffects::everywhere(ModRef::Write),
        "argmemonly" => only(MemoryKind::Argument),
        "inaccessiblememonly" => only(MemoryKind::Inaccessible),
        "inaccessiblemem_or_argmemonly" => only(MemoryKind::Argument).with(MemoryKind::Inaccessible, ModRef::ReadWrite),
        _ => return None,
    })
}

impl Parser<'_> {
    /// The attributes of a parameter or a result.
    #[inline]
    pub(super) fn value_attrs(&mut self, place: Place) -> Parsed<AttrSetId> {
        if matches!(self.token.kind, Kind::Word | Kind::String) {
            self.some_value_attrs(place)
        } else {
            Ok(AttrSetId::EMPTY)
        }
    }

    fn some_value_attrs(&mut self, place: Place) -> Parsed<AttrSetId> {
        let mut attrs = Attrs::new();
        loop {
            let span = self.token.span;
            if self.token.kind == Kind::String {
                attrs.push(self.string_attr()?);
            } else if let Some(kind) = self.eat_keyword(AttrKind::from_keyword) {
                let message = if place == Place::Return {
                    "this attribute does not apply to results"
                } else {
                    "this attribute does not apply to parameters"
                };
                self.require(kind.applies_to(place), span, message)?;
                attrs.extend(self.attr_arguments(kind, false)?);
            } else if self.eat_word("nocapture") {
                attrs.push(Captures::NONE.attr());
            } else {
                return Ok(if attrs.is_empty() { AttrSetId::EMPTY } else { self.module.attr_set(&attrs) });
            }
        }
    }

    /// The attributes of a function, call or group. An `align` is among them, for the caller to take out.
    pub(super) fn function_attrs(&mut self, in_group: bool) -> Parsed<Attrs> {
        let (mut attrs, mut effects) = (Attrs::new(), MemoryEffects::UNKNOWN);
        loop {
            let super::Token { kind, span, .. } = self.token;
            match kind {
                Kind::String => attrs.push(self.string_attr()?),
                Kind::AttrGroup if !in_group => {
                    let group = self.advance().number as u32;
                    self.groups.unclaimed.push(group);
                }
                Kind::Word if let Some(limit) = self.eat_keyword(legacy_effects) => effects = effects.intersect(limit),
                Kind::Word if let Some(kind) = self.eat_keyword(AttrKind::from_keyword) => {
                    let applies = kind.applies_to(Place::Function) || kind == AttrKind::Align;
                    self.require(applies, span, "this attribute does not apply to functions")?;
                    attrs.extend(self.attr_arguments(kind, in_group)?);
                }
                _ => break,
            }
        }
        attrs.extend((effects != MemoryEffects::UNKNOWN).then(|| effects.attr()));
        Ok(attrs)
    }

    fn string_attr(&mut self) -> Parsed<Attr> {
        let key = self.string_symbol()?;
        Ok(Attr::String(key, if self.eat(b'=') { self.string_symbol()? } else { Symbol::EMPTY }))
    }

    /// What follows an attribute's keyword. Some values mean that there is no attribute.
    #[inline]
    fn attr_arguments(&mut self, kind: AttrKind, in_group: bool) -> Parsed<Option<Attr>> {
        if kind < AttrKind::ByRef { Ok(Some(Attr::Flag(kind))) } else { self.attr_value(kind, in_group) }
    }

    fn attr_value(&mut self, kind: AttrKind, in_group: bool) -> Parsed<Option<Attr>> {
        let start = self.token.span;
        let value = match kind {
            _ if kind.takes_type() => return Ok(Some(Attr::Type(kind, self.parenthesized(Self::ty)?))),
            AttrKind::Align | AttrKind::AlignStack if in_group => {
                self.expect(b'=')?;
                self.alignment()?.bytes()
            }
            AttrKind::Align if !self.at(b'(') => self.alignment()?.bytes(),
            AttrKind::Align | AttrKind::AlignStack => self.parenthesized(Self::alignment)?.bytes(),
            AttrKind::Dereferenceable | AttrKind::DereferenceableOrNull => {
                let bytes = self.parenthesized(|parser| parser.natural(u64::MAX))?;
                self.require(bytes != 0, self.since(start), "the number of dereferenceable bytes cannot be 0")?;
                bytes
            }
            AttrKind::AllocSize => {
                let (size, count) = self.one_or_two_numbers()?;
                self.require(count != Some(size), self.since(start), "`allocsize` cannot name one parameter twice")?;
                u64::from(size) << 32 | u64::from(count.unwrap_or(u32::MAX))
            }
            AttrKind::VScaleRange => match self.one_or_two_numbers()? {
                (0, None | Some(0)) => return Ok(None),
                (min, max) => u64::from(min) << 32 | u64::from(max.unwrap_or(min)),
            },
            AttrKind::UwTable if !self.at(b'(') => 2,
            AttrKind::UwTable => self.parenthesized(|parser| {
                parser.expect_keyword("`sync` or `async`", &[1, 2], |kind| if kind == 1 { "sync" } else { "async" })
            })?,
            AttrKind::AllocKind => self.parenthesized(Self::alloc_kinds)?,
            AttrKind::Memory => self.memory_effects()?.0,
            AttrKind::NoFpClass => self.parenthesized(Self::float_classes)?,
            AttrKind::Captures => return self.captures().map(Some),
            AttrKind::Range => return self.parenthesized(|parser| parser.range(start)).map(Some),
            _ => return self.initialized_ranges().map(Some),
        };
        Ok(Some(Attr::Int(kind, value)))
    }

    fn one_or_two_numbers(&mut self) -> Parsed<(u32, Option<u32>)> {
        self.parenthesized(|parser| Ok((parser.u32()?, if parser.eat(b',') { Some(parser.u32()?) } else { None })))
    }

    fn alloc_kinds(&mut self) -> Parsed<u64> {
        let (span, text) = (self.token.span, self.string()?);
        let bit = |name: &[u8]| Some(1 << ALLOC_KINDS.iter().position(|kind| kind.as_bytes() == name)?);
        let kinds = text.split(|&byte| byte == b',').try_fold(0, |kinds, name| Some(kinds | bit(name)?));
        kinds.ok_or_else(|| self.error(span, &format!("the kinds of allocation are {}", ALLOC_KINDS.join(", "))))
    }

    fn float_classes(&mut self) -> Parsed<u64> {
        if self.token.kind == Kind::Natural {
            let (span, mask) = (self.token.span, self.natural(FLOAT_CLASSES[0].1)?);
            return self.require(mask != 0, span, "`nofpclass` needs at least one class").map(|()| mask);
        }
        let mut mask = 0;
        while mask == 0 || !self.at(b')') {
            mask |= self.expect_keyword("a class of floats", &FLOAT_CLASSES, |class| class.0)?.1;
        }
        Ok(mask)
    }

    /// Takes `name:`, however it is spaced, if `lookup` knows the name.
    fn eat_prefix<T>(&mut self, lookup: impl Fn(&str) -> Option<T>) -> Parsed<Option<T>> {
        let Some(found) = lookup(self.text(self.token.span).trim_end_matches(':')) else { return Ok(None) };
        if self.advance().kind != Kind::Label {
            self.expect(b':')?;
        }
        Ok(Some(found))
    }

    fn memory_effects(&mut self) -> Parsed<MemoryEffects> {
        let (mut effects, mut has_kind) = (MemoryEffects::NONE, false);
        self.expect(b'(')?;
        loop {
            let span = self.token.span;
            let kind =
                self.eat_prefix(|word| MemoryKind::from_keyword(word).filter(|&kind| kind != MemoryKind::Other))?;
            let access = self.expect_keyword("`none`, `read`, `write` or `readwrite`", ModRef::ALL, ModRef::keyword)?;
            self.require(kind.is_some() || !has_kind, span, "the default access must come first")?;
            has_kind |= kind.is_some();
            effects = kind.map_or(MemoryEffects::everywhere(access), |kind| effects.with(kind, access));
            if !self.eat(b',') {
                return self.expect(b')').map(|()| effects);
            }
        }
    }

    fn captures(&mut self) -> Parsed<Attr> {
        let mut places: SmallVec<Option<u8>, 2> = SmallVec::from([None]);
        self.expect(b'(')?;
        loop {
            let span = self.token.span;
            if self.eat_prefix(|word| (word == "ret").then_some(()))?.is_some() {
                self.require(places.len() == 1, span, "`ret:` is given twice")?;
                places.push(None);
            }
            let bits = match self.eat_word("none") {
                true => 0,
                false => self.expect_keyword("what is captured", &Captures::COMPONENTS, |component| component.0)?.1,
            };
            let last = places.len() - 1;
            self.require(places[last].is_none_or(|before| before != 0 && bits != 0), span, "`none` must stand alone")?;
            *places[last].get_or_insert(0) |= bits;
            if !self.eat(b',') {
                let other = places[0].unwrap_or(0);
                return self.expect(b')').map(|()| Captures { other, returned: places[last].unwrap_or(other) }.attr());
            }
        }
    }

    fn range(&mut self, start: Span) -> Parsed<Attr> {
        let ty = self.ty()?;
        let bits =
            self.module.types.int_bits(ty).ok_or_else(|| self.error(start, "a range must have an integer type"))?;
        let bound = |parser: &mut Self| {
            let (span, value) = (parser.token.span, parser.big_integer()?);
            let needed = if value < 0.into() { (&value + 1u8).bits() + 1 } else { value.bits() };
            parser.require_types(needed <= bits.into(), span, "this bound does not fit {}", &[ty])?;
            parser.module.const_big(ty, &value).as_const().ok_or(super::Failed)
        };
        let low = bound(self)?;
        self.expect(b',')?;
        let high = bound(self)?;
        self.require(
            low != high || self.module.is_zero(low.into()),
            self.since(start),
            "an empty range must be written `0, 0`",
        )?;
        Ok(Attr::Range(low, high))
    }

    fn initialized_ranges(&mut self) -> Parsed<Attr> {
        let (start, mut bounds) = (self.token.span, Vec::new());
        self.expect(b'(')?;
        self.list(b')', |parser| parser.bounds().map(|(low, high)| bounds.extend([low, high])))?;
        let rises = !bounds.is_empty() && bounds.is_sorted_by(|a, b| a < b);
        self.require(rises, self.since(start), "the ranges must be in order, not empty, and not touch")?;
        let bounds: Vec<Value> = bounds.into_iter().map(|bound| self.module.const_i64(bound)).collect();
        let ty = self.module.types.array(TypeId::I64, bounds.len() as u64);
        self.module.const_aggregate(ty, &bounds).as_const().map(Attr::Initializes).ok_or(super::Failed)
    }

    /// `attributes #0 = { … }`
    pub(super) fn attribute_group(&mut self) -> Parsed<()> {
        self.advance();
        let name = self.expect_kind(Kind::AttrGroup, "a group such as `#0`")?;
        self.expect(b'=')?;
        self.expect(b'{')?;
        let attrs = self.function_attrs(true)?;
        if !self.eat(b'}') {
            return Err(
                self.expected_one_of("an attribute or `}`", &mut AttrKind::ALL.iter().map(|kind| kind.keyword()))
            );
        }
        let group = self.groups.defined.entry(name.number as u32).or_default();
        group.extend(attrs);
        let is_empty = group.is_empty();
        self.require(!is_empty, name.span, "this group has no attributes")
    }

    /// Gives the groups that were just named to a call or a global.
    #[inline]
    pub(super) fn claim_groups(&mut self, owner: Value) {
        self.groups.uses.extend(self.groups.unclaimed.drain(..).map(|group| (owner, group)));
    }

    pub(super) fn apply_groups(&mut self) {
        let (module, mut merged) = (&mut self.module, HashMap::default());
        for &(owner, group) in &self.groups.uses {
            let Some(attrs) = self.groups.defined.get(&group) else { continue };
            let own = owner.as_inst().map_or_else(
                || owner.as_global().map_or(AttrListId::EMPTY, |global| global.attr_list(module)),
                |call| call.attr_list(module),
            );
            let is_function = owner.as_global().is_some_and(|global| module[global].is_function());
            let (list, align) = merged.get(&(own, group, is_function)).copied().unwrap_or_else(|| {
                // Lists that differ only in their parameters share the work.
                let own_set = module.attr_set_at(own, Place::Function);
                let bare = module.with_attr_set(AttrListId::EMPTY, Place::Function, own_set);
                let (whole, align) = *merged.entry((bare, group, is_function)).or_insert_with(|| {
                    let mut all = [&module[own_set], attrs].concat();
                    let align = if is_function { take_align(&mut all) } else { None };
                    let set = module.attr_set(&all);
                    (module.with_attr_set(bare, Place::Function, set), align)
                });
                let list = module.with_attr_set(own, Place::Function, module.attr_set_at(whole, Place::Function));

                merged.insert((own, group, is_function), (list, align));
                (list, align)
            });
            match owner {
                Value::Inst(call) => call.set_attr_list(module, list),
                Value::Global(global) => {
                    let props = &mut module.globals[global].props;
                    (props.attrs, props.align) = (list, align.or(props.align));
                }
                _ => {}
            }
        }
    }
}

/// Removes a function's alignment, which is written like an attribute and is not one.
pub(super) fn take_align(attrs: &mut Vec<Attr>) -> Option<Align> {
    attrs.extract_if(.., |attr| attr.kind() == Some(AttrKind::Align)).last()?.as_int().map(Align::of)
}
