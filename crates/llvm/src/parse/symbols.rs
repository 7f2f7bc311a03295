//! Resolving the names of values, blocks and globals, which may be used before they are defined.

use lowgate_base::{Diagnostic, HashMap, Origin, Span, Symbol, near_miss};

use super::lexer::{Kind, Token};
use super::table::{Key, Table};
use super::{Failed, Parsed, Parser};
use crate::ir::*;

#[derive(Clone, Copy)]
enum Local {
    Defined(Value),
    /// A block with no label yet, or a stand-in for an instruction.
    Forward(Value),
    /// Its definition had an error, so its uses are not held against it.
    Broken,
}

/// The names of the function that is being read.
pub(super) struct Locals {
    pub(super) function: Option<GlobalId>,
    table: Table<Local>,
    forward: Vec<(Key, Span)>,
    next_number: u32,
    /// Blocks that a `blockaddress` named before their function was read.
    awaited_blocks: HashMap<GlobalId, HashMap<Key, BlockId>>,
    /// The named blocks of those functions read so far that a `blockaddress` has named.
    finished_blocks: HashMap<GlobalId, HashMap<Symbol, BlockId>>,
}

impl Locals {
    pub(super) fn new(source_len: usize) -> Locals {
        Locals {
            function: None,
            table: Table::new(source_len),
            forward: Vec::new(),
            next_number: 0,
            awaited_blocks: HashMap::default(),
            finished_blocks: HashMap::default(),
        }
    }
}

/// The value type of a global that has only been used so far.
const UNDEFINED: TypeId = TypeId::VOID;

impl Parser<'_> {
    #[inline]
    pub(super) fn key_of(&mut self, token: Token) -> Parsed<Key> {
        match token.kind {
            Kind::LocalNumber | Kind::GlobalNumber | Kind::NumberLabel => Ok(Key::Number(token.number as u32)),
            _ => self.name_of(token).map(Key::Name),
        }
    }

    #[cold]
    pub(super) fn redefined(&mut self, span: Span) -> Failed {
        self.error(span, &format!("`{}` is already defined", self.excerpt(span).trim_end_matches(':')))
    }

    /// Reports a name that was never defined, suggesting one of `defined`.
    pub(super) fn undefined(&mut self, what: &str, span: Span, defined: impl Iterator<Item = Symbol>) {
        let text = self.text(span);
        let (sigil, name) = text.split_at(1);
        let is_plain = |name: &&str| name.bytes().all(super::lexer::is_name_byte);
        let candidates = defined.filter_map(|symbol| str::from_utf8(&self.module[symbol]).ok()).filter(is_plain);
        let meant = near_miss(name, candidates.filter(|_| !name.starts_with(|c: char| c.is_ascii_digit())));
        let error = Diagnostic::error(span, format!("the {what} `{}` is not defined", self.excerpt(span)));
        self.report(error.suggesting(meant.map(|name| format!("{sigil}{name}"))));
    }

    pub(super) fn enter_function(&mut self, function: GlobalId) {
        self.locals.table.clear();
        (self.locals.function, self.locals.next_number) = (Some(function), 0);
        for (key, block) in self.locals.awaited_blocks.remove(&function).unwrap_or_default() {
            self.locals.table.set(key, Local::Forward(block.into()));
            self.locals.forward.push((key, self.module.span(block)));
        }
    }

    /// Leaves a function that was not read to its end, so that its names are not all known.
    pub(super) fn abandon_function(&mut self) {
        self.locals.forward.clear();
        self.leave_function();
    }

    pub(super) fn leave_function(&mut self) {
        self.locals.function = None;
        let mut forward = std::mem::take(&mut self.locals.forward);
        for (key, span) in forward.drain(..) {
            if let (Some(Local::Forward(value)), false) = (self.locals.table.get(key), self.has_enough_errors()) {
                let is_block = value.as_block().is_some();
                let is_alike = |local| matches!(local, Local::Defined(other) if other.as_block().is_some() == is_block);
                let defined: Vec<_> =
                    self.locals.table.names().filter(|entry| is_alike(entry.1)).map(|entry| entry.0).collect();
                self.undefined(if is_block { "label" } else { "value" }, span, defined.into_iter());
            }
        }
        self.locals.forward = forward;
    }

    /// A use of `%name` or `%7`.
    #[inline]
    pub(super) fn local(&mut self, ty: TypeId) -> Parsed<Value> {
        let token = self.advance();
        let key = self.key_of(token)?;
        match (self.locals.table.get(key), self.locals.function) {
            (_, None) => Err(self.error(token.span, "a local value cannot be used outside its function")),
            (Some(Local::Defined(value) | Local::Forward(value)), _) => self.expect_type(value, ty, token.span),
            (entry, Some(function)) => self.forward_local(function, key, ty, token.span, entry.is_some()),
        }
    }

    fn forward_local(
        &mut self,
        function: GlobalId,
        key: Key,
        ty: TypeId,
        span: Span,
        is_broken: bool,
    ) -> Parsed<Value> {
        self.require_types(self.module.types.is_first_class(ty), span, "no value can have the type {}", &[ty])?;
        let value = match ty {
            TypeId::LABEL => self.module.new_block(function, Origin::source(span)).into(),
            _ => self.module.create_inst(Op::Freeze, ty, &[]).into(),
        };
        if !is_broken {
            self.locals.table.set(key, Local::Forward(value));
            self.locals.forward.push((key, span));
        }
        Ok(value)
    }

    /// The key under which something is defined: its name, its number, or else the next number.
    #[inline]
    fn defining_key(&mut self, name: Option<Token>, next: u32) -> Parsed<Key> {
        let Some(token) = name else { return Ok(Key::Number(next)) };
        match self.key_of(token)? {
            Key::Name(Symbol::EMPTY) => Ok(Key::Number(next)),
            Key::Number(number) if number < next => Err(self.number_too_low(token.span, next)),
            key => Ok(key),
        }
    }

    #[cold]
    fn number_too_low(&mut self, span: Span, next: u32) -> Failed {
        let error = Diagnostic::error(span, format!("numbers must rise: this one must be {next} or more"));
        self.report(error.with_help("an argument, block or result without a name takes the next number"))
    }

    /// Defines a local, giving what stood in for it if it was used before.
    #[inline]
    fn claim_local(&mut self, name: Option<Token>, span: Span) -> Parsed<(Key, Option<Value>)> {
        let key = self.defining_key(name, self.locals.next_number)?;
        if let Key::Number(number) = key {
            self.locals.next_number = number.saturating_add(1);
        }
        match self.locals.table.get(key) {
            Some(Local::Defined(_)) => Err(self.redefined(name.map_or(span, |token| token.span))),
            Some(Local::Forward(value)) => Ok((key, Some(value))),
            Some(Local::Broken) | None => Ok((key, None)),
        }
    }

    #[inline]
    pub(super) fn define_local(&mut self, value: Value, name: Option<Token>, span: Span) -> Parsed<()> {
        let (key, forward) = self.claim_local(name, span)?;
        self.locals.table.set(key, Local::Defined(value));
        self.module.store_name(value, key.name());
        if let Some(forward) = forward {
            let types = [self.module.type_of(value), self.module.type_of(forward)];
            self.require_types(
                types[0] == types[1],
                span,
                "this has the type {}, but an earlier use expects {}",
                &types,
            )?;
            self.module.retarget_metadata(forward, Some(value));
            self.module.replace_uses_if(forward, value, |_, _| true);
        }
        Ok(())
    }

    pub(super) fn define_broken_local(&mut self, name: Token) {
        let key = if name.kind == Kind::LocalNumber { Ok(Key::Number(name.number as u32)) } else { self.key_of(name) };
        if let Ok(key) = key
            && !matches!(self.locals.table.get(key), Some(Local::Defined(_)))
        {
            self.locals.table.set(key, Local::Broken);
        }
    }

    pub(super) fn define_block(&mut self, function: GlobalId, label: Option<Token>) -> Parsed<BlockId> {
        let span = label.unwrap_or(self.token).span;
        let (key, forward) = self.claim_local(label, span)?;
        let block = match forward {
            Some(Value::Block(block)) => block,
            Some(_) => return Err(self.error(span, "this label is used above as a value")),
            None => self.module.new_block(function, Origin::default()),
        };
        self.locals.table.set(key, Local::Defined(block.into()));
        (self.module.blocks[block].name, self.module.blocks[block].origin) = (key.name(), Origin::source(span));
        self.module.link_block(block, None);
        Ok(block)
    }

    pub(super) fn lookup_global(&self, key: Key) -> Option<GlobalId> {
        match key {
            Key::Name(name) => self.module.global_names.get(&name).copied(),
            Key::Number(_) => self.numbered_globals.get(key),
        }
    }

    fn add_global(&mut self, key: Key, ty: TypeId, span: Span) -> GlobalId {
        let global = self.module.globals.push(Global::new(GlobalKind::Variable, ty, UNDEFINED, Origin::source(span)));
        self.module.globals[global].name = key.name();
        match key {
            Key::Name(name) => _ = self.module.global_names.insert(name, global),
            Key::Number(_) => self.numbered_globals.set(key, global),
        }
        global
    }

    pub(super) fn global_token(&mut self) -> Parsed<Token> {
        if matches!(self.token.kind, Kind::Global | Kind::GlobalNumber) {
            Ok(self.advance())
        } else {
            Err(self.expected("a global name"))
        }
    }

    /// A use of `@name` or `@7`.
    pub(super) fn global(&mut self, ty: TypeId) -> Parsed<GlobalId> {
        let token = self.global_token()?;
        self.require_types(
            self.module.types.is_ptr(ty),
            token.span,
            "a global is a pointer, but {} is expected here",
            &[ty],
        )?;
        let key = self.key_of(token)?;
        let global = self.lookup_global(key).unwrap_or_else(|| self.add_global(key, ty, token.span));
        self.expect_type(global.into(), ty, token.span).map(|_| global)
    }

    pub(super) fn define_global(
        &mut self,
        name: Option<Token>,
        kind: GlobalKind,
        value_type: TypeId,
        space: u32,
    ) -> Parsed<GlobalId> {
        let span = name.unwrap_or(self.token).span;
        let (key, ty) = (self.defining_key(name, self.next_global_number)?, self.module.types.ptr(space));
        if let Key::Number(number) = key {
            self.next_global_number = number.saturating_add(1);
        }
        let global = self.lookup_global(key).unwrap_or_else(|| self.add_global(key, ty, span));
        if self.is_defined(global) {
            return Err(self.redefined(span));
        }
        let types = [ty, self.module[global].ty];
        self.require_types(types[0] == types[1], span, "this global is a {}, but an earlier use expects {}", &types)?;
        // LLVM replaces a placeholder here, which turns the uses so far round.
        let mut uses: Vec<UseId> = self.module.uses(global).collect();
        uses.reverse();
        self.module.reorder_uses(global.into(), &uses);
        let data = &mut self.module.globals[global];
        (data.kind, data.value_type, data.origin) = (kind, value_type, Origin::source(span));
        self.module.order[kind as usize].push(global);
        Ok(global)
    }

    pub(super) fn is_defined(&self, global: GlobalId) -> bool {
        self.module[global].value_type != UNDEFINED
    }

    /// `blockaddress(@function, %block)`
    pub(super) fn block_address(&mut self, ty: TypeId) -> Parsed<Value> {
        self.advance();
        self.expect(b'(')?;
        let function = self.global(ty)?;
        self.expect(b',')?;
        let block = self.block_of_function(function)?;
        self.expect(b')')?;
        Ok(self.module.const_block_address(block))
    }

    pub(super) fn block_of_function(&mut self, function: GlobalId) -> Parsed<BlockId> {
        let token = self.token;
        if !matches!(token.kind, Kind::Local | Kind::LocalNumber) {
            return Err(self.expected("the name of a block"));
        }
        if self.locals.function == Some(function) {
            return self.local(TypeId::LABEL)?.as_block().ok_or_else(|| self.error(token.span, "this is not a block"));
        }
        self.advance();
        let key = self.key_of(token)?;
        let module = &mut self.module;
        if module.entry_block(function).is_none() {
            let awaited = self.locals.awaited_blocks.entry(function).or_default();
            return Ok(*awaited.entry(key).or_insert_with(|| module.new_block(function, Origin::source(token.span))));
        }
        let named = || {
            module
                .blocks(function)
                .map(|block| (module[block].name, block))
                .filter(|entry| !entry.0.is_empty())
                .collect()
        };
        let block = self.locals.finished_blocks.entry(function).or_insert_with(named).get(&key.name()).copied();
        block.ok_or_else(|| {
            self.error(token.span, "the function has no block of this name; after its body, a number cannot name one")
        })
    }

    /// Reports each `blockaddress` whose function never got a body.
    pub(super) fn report_awaited_blocks(&mut self) {
        for block in std::mem::take(&mut self.locals.awaited_blocks).into_values().flat_map(HashMap::into_values) {
            self.error(self.module.span(block), "this block is not in a function that is defined here");
        }
    }
}
