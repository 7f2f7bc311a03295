//! Regions and blocks, and the names of values and blocks in them.

use lowgate_base::{Diagnostic, HashMap, Origin, Span, near_miss};

use super::{Draft, Parsed, Parser, fail};
use crate::dialect::Trait;
use crate::{Block, Loc, Owner, Place, Region, Type, Value};

/// A use of a value.
#[derive(Clone, Copy)]
pub(crate) struct Operand {
    pub value: Value,
    pub span: Span,
}

/// An argument of an entry block that its op's syntax declares.
#[derive(Clone, Copy)]
pub(crate) struct Argument<'s> {
    name: &'s str,
    span: Span,
    pub ty: Type,
    pub loc: Loc,
}

impl Argument<'_> {
    pub fn with_type(self, ty: Type) -> Self {
        Argument { ty, ..self }
    }
}

/// Consecutive values under one name.
#[derive(Clone, Copy)]
struct Binding {
    first: Value,
    count: u32,
}

#[derive(Default)]
pub(super) struct Scopes<'s> {
    /// `%0`, `%1` and so on, which are most names.
    numbered: Vec<Option<Binding>>,
    named: HashMap<&'s str, Binding>,
    /// Every name in force, oldest first.
    names: Vec<&'s str>,
    open: Vec<Scope<'s>>,
    /// Stand-ins for values that have been used before their definition.
    pending: HashMap<(&'s str, u32), Operand>,
}

struct Scope<'s> {
    names_before: usize,
    /// With where each is first mentioned.
    blocks: HashMap<&'s str, (Block, Span)>,
}

/// The number in `%123`, if it is small enough to index by.
#[inline]
fn number(name: &str) -> Option<usize> {
    let digits = &name.as_bytes()[1..];
    let is_number = matches!(digits, [b'0'] | [b'1'..=b'9', ..]) && digits.len() <= 6;
    is_number.then(|| digits.iter().fold(0, |number, digit| number * 10 + usize::from(digit - b'0')))
}

impl<'s> Scopes<'s> {
    pub fn open(&mut self) {
        self.open.push(Scope { names_before: self.names.len(), blocks: HashMap::default() });
    }

    #[inline]
    fn get(&self, name: &str) -> Option<Binding> {
        number(name).map_or_else(|| self.named.get(name).copied(), |number| *self.numbered.get(number)?)
    }

    /// Returns what the name meant before.
    fn set(&mut self, name: &'s str, binding: Option<Binding>) -> Option<Binding> {
        match (number(name), binding) {
            (Some(number), _) => {
                if number >= self.numbered.len() {
                    self.numbered.resize(number + 1, None);
                }
                std::mem::replace(&mut self.numbered[number], binding)
            }
            (None, Some(binding)) => self.named.insert(name, binding),
            (None, None) => self.named.remove(name),
        }
    }
}

impl<'s> Parser<'s> {
    pub(super) fn close_scope(&mut self) -> Parsed {
        let Some(scope) = self.scopes.open.pop() else { return Ok(()) };
        for index in scope.names_before..self.scopes.names.len() {
            self.scopes.set(self.scopes.names[index], None);
        }
        self.scopes.names.truncate(scope.names_before);
        let undefined = scope.blocks.iter().filter(|(_, (block, _))| self.module.region_of(*block).is_none());
        match undefined.min_by_key(|(_, (_, span))| *span) {
            Some((name, (_, span))) => fail(*span, format!("the block `{name}` is not defined in this region")),
            None => Ok(()),
        }
    }

    pub(super) fn check_nothing_is_pending(&self) -> Parsed {
        let Some((&(name, _), first)) = self.scopes.pending.iter().min_by_key(|(_, operand)| operand.span) else {
            return Ok(());
        };
        // Only a name that was chosen by someone can be misspelt.
        let earlier_names =
            self.text[..first.span.start as usize].rsplit('%').take(200).filter(|_| number(name).is_none());
        let earlier_names = earlier_names.map(|rest| rest.split(|c: char| !c.is_alphanumeric() && c != '_').next());
        let similar = near_miss(&name[1..], earlier_names.flatten()).map(|name| format!("%{name}"));
        Err(Box::new(Diagnostic::error(first.span, format!("`{name}` is not defined")).suggesting(similar)))
    }

    pub(super) fn define(&mut self, name: &'s str, span: Span, first: Value, count: u32) -> Parsed {
        if self.scopes.set(name, Some(Binding { first, count })).is_some() {
            return fail(span, format!("`{name}` is already defined"));
        }
        self.scopes.names.push(name);
        if self.scopes.pending.is_empty() {
            return Ok(());
        }
        for index in 0..count {
            let Some(early_use) = self.scopes.pending.remove(&(name, index)) else { continue };
            let (value, used_as) = (Value::from_u32(first.as_u32() + index), self.module.type_of(early_use.value));
            if used_as != Type::UNKNOWN {
                self.check_type(Operand { value, span: early_use.span }, used_as)?;
            }
            self.module.replace_uses(early_use.value, value);
        }
        Ok(())
    }

    pub fn operand(&mut self) -> Parsed<Operand> {
        let start = self.at;
        let name = self.sigil_name(b'%', "a value")?;
        let index = if self.peek() == b'#' && self.byte_at(self.at + 1).is_ascii_digit() {
            self.at += 1;
            self.integer()?
        } else {
            0
        };
        let span = self.since(start);
        match self.scopes.get(name) {
            Some(Binding { first, count }) if index < count => {
                Ok(Operand { value: Value::from_u32(first.as_u32() + index), span })
            }
            Some(Binding { count, .. }) => fail(span, format!("`{name}` stands for {count} values, counted from 0")),
            None => {
                let stand_in = || Operand { value: self.module.new_value(Type::UNKNOWN, Owner::Pending), span };
                Ok(Operand { span, ..*self.scopes.pending.entry((name, index)).or_insert_with(stand_in) })
            }
        }
    }

    /// Checks a type that is written for an operand.
    #[inline]
    pub fn check_type(&mut self, operand: Operand, written: Type) -> Parsed {
        match self.module.type_of(operand.value) {
            actual if actual == written => {}
            Type::UNKNOWN => self.module.set_type(operand.value, written),
            actual => {
                let (name, m) = (&self.text[operand.span.range()], &self.module);
                let message =
                    format!("`{name}` has type `{}`, but is used as `{}`", m.type_text(actual), m.type_text(written));
                return fail(operand.span, message);
            }
        }
        Ok(())
    }

    /// `%name`, of a type that the syntax implies.
    pub fn argument(&mut self, ty: Type) -> Parsed<Argument<'s>> {
        let start = self.at;
        let name = self.sigil_name(b'%', "the name of an argument")?;
        Ok(Argument { name, span: self.since(start), ty, loc: self.optional_loc(start)? })
    }

    /// `%name: type`
    pub fn typed_argument(&mut self) -> Parsed<Argument<'s>> {
        let argument = self.argument(Type::UNKNOWN)?;
        self.expect(b':')?;
        let ty = self.ty()?;
        self.with_trailing_loc(Argument { ty, ..argument })
    }

    pub fn with_trailing_loc(&mut self, argument: Argument<'s>) -> Parsed<Argument<'s>> {
        if self.peek_word() == "loc" { Ok(Argument { loc: self.optional_loc(0)?, ..argument }) } else { Ok(argument) }
    }

    fn add_arguments(&mut self, block: Block, arguments: &[Argument<'s>]) -> Parsed {
        arguments.iter().try_for_each(|argument| {
            let value = self.module.add_argument(block, argument.ty, argument.loc);
            self.define(argument.name, argument.span, value, 1)
        })
    }

    /// `^name`
    pub fn successor(&mut self) -> Parsed<Block> {
        let (span, name) = (self.here(), self.sigil_name(b'^', "a block")?);
        let blocks = &mut self.scopes.open.last_mut().expect("the file's scope is always open").blocks;
        Ok(blocks.entry(name).or_insert_with(|| (self.module.new_block(), span)).0)
    }

    /// Reads the region number `index` of `draft`.
    pub fn region(&mut self, draft: &mut Draft, index: usize, arguments: &[Argument<'s>]) -> Parsed<Region> {
        while draft.new.regions.len() <= index {
            draft.new.regions.push(self.module.new_region());
        }
        let region = draft.new.regions[index];
        draft.header_end.get_or_insert(self.token_end);
        let outer_dialect = std::mem::replace(&mut self.default_dialect, draft.new.def.default_dialect);
        self.nested(|p| p.blocks(region, arguments))?;
        self.default_dialect = outer_dialect;
        Ok(region)
    }

    /// Reads a region that may leave out its `terminator`.
    pub fn region_ending_in(
        &mut self,
        terminator: &str,
        draft: &mut Draft,
        index: usize,
        arguments: &[Argument<'s>],
    ) -> Parsed {
        let region = self.region(draft, index, arguments)?;
        let brace = Span::new(self.token_end - 1, self.token_end);
        let last_block = self.module.blocks(region).last().copied();
        let block = last_block.unwrap_or_else(|| self.module.append_block(region, Origin::source(brace)));
        if !self.module.last_op(block).is_some_and(|last| self.module.has_trait(last, Trait::Terminator)) {
            self.implied_op(terminator, Place::End(block), Loc::Source(draft.span.start), brace);
        }
        Ok(())
    }

    fn blocks(&mut self, region: Region, arguments: &[Argument<'s>]) -> Parsed {
        let brace = Span::new(self.at, self.at + 1);
        self.expect(b'{')?;
        self.scopes.open();
        let mut block = None;
        if !arguments.is_empty() || !matches!(self.peek(), b'^' | b'}') {
            if self.peek() == b'^' {
                return fail(self.here(), "the op names this block's arguments, so it cannot have a label");
            }
            let entry = self.module.append_block(region, Origin::source(brace));
            self.add_arguments(entry, arguments)?;
            block = Some(entry);
        }
        while !self.eat(b'}') {
            match block {
                _ if self.at == self.text.len() => return self.expected("an op or `}`"),
                Some(block) if self.peek() != b'^' => self.op(block)?,
                _ => block = Some(self.label(region)?),
            }
        }
        self.close_scope()
    }

    /// `^name(arguments):`
    fn label(&mut self, region: Region) -> Parsed<Block> {
        let (span, block) = (self.here(), self.successor()?);
        if self.module.region_of(block).is_some() {
            return fail(span, format!("the block `{}` is already defined", &self.text[span.range()]));
        }
        self.module.attach_block(region, block, Origin::source(span));
        if self.peek() == b'(' {
            let arguments = self.bracketed(b"()", Self::typed_argument)?;
            self.add_arguments(block, &arguments)?;
        }
        self.expect(b':').map(|()| block)
    }
}
