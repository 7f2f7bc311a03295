//! Reads textual IR. After an error the parser goes on at the next line, so one run reports several.

mod attributes;
mod body;
mod calls;
mod cursor;
mod debug_info;
mod debug_intrinsics;
mod globals;
mod instructions;
mod lexer;
mod memory;
mod metadata;
mod numbers;
mod paste;
mod symbols;
mod table;
mod types;
mod uniquing;
mod values;

use lowgate_base::{Diagnostic, IndexMap, Span, Symbol, limits};
use lowgate_target::{DataLayout, Triple};

pub(crate) use self::lexer::is_name_byte;
use self::lexer::{Kind, Lexer, Token};
pub(crate) use self::numbers::read_decimal;
use self::table::{Key, Table};
use crate::ir::*;

#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    /// The `ModuleID`, and the `source_filename` of a module that has none.
    pub module_id: String,
    /// Takes the place of the module's own triple.
    pub triple: Option<String>,
    /// Takes the place of the module's own data layout.
    pub data_layout: Option<String>,
}

/// Parses and upgrades a module as `opt` does, giving it with any warnings, or else the errors.
pub fn read(source: &str, options: &ReadOptions) -> Result<(Module, Vec<Diagnostic>), Vec<Diagnostic>> {
    read_with_progress(source, options, &|| {})
}

/// How much is read between two reports of progress.
const STRETCH: usize = 2 << 20;

/// Like [`read`]. Calls `on_progress` every few megabytes, and at the end.
pub fn read_with_progress(
    source: &str,
    options: &ReadOptions,
    on_progress: &dyn Fn(),
) -> Result<(Module, Vec<Diagnostic>), Vec<Diagnostic>> {
    if source.len() > limits::SOURCE_BYTES {
        let message = format!("the source is longer than the limit of {} MiB", limits::SOURCE_BYTES >> 20);
        return Err(vec![Diagnostic::error(Span::NONE, message)]);
    }
    let mut parser = Parser::new(source, options);
    if parser.header(options).is_ok() && parser.entities(on_progress).is_ok() {
        on_progress();
        parser.finish();
    }
    let Parser { mut module, mut errors, .. } = parser;
    if errors.is_empty() {
        let warnings = module.upgrade();
        return Ok((module, warnings));
    }
    lowgate_base::sort_by_key(&mut errors, |error| error.span.start);
    errors.truncate(limits::ERRORS);
    if let Some(cause) = paste::diagnose(source, errors[0].span.start as usize) {
        return Err(vec![cause]);
    }
    if let Some(help) = paste::dump_help(source) {
        errors[0].help = Some(help.into());
    }
    Err(errors)
}

/// Says that an error has been added to [`Parser::errors`].
#[derive(Clone, Copy, Debug)]
struct Failed;

type Parsed<T> = Result<T, Failed>;

struct Parser<'s> {
    source: &'s str,
    lexer: Lexer<'s>,
    token: Token,
    previous_end: u32,
    depth: usize,
    module: Module,
    errors: Vec<Diagnostic>,
    locals: symbols::Locals,
    numbered_globals: Table<GlobalId>,
    next_global_number: u32,
    /// The operands of `dso_local_equivalent`.
    must_be_functions: Vec<(GlobalId, Span)>,
    named_types: Table<types::TypeEntry>,
    forward_types: Vec<(Key, Span)>,
    nesting: types::Nesting,
    /// Each comdat, and whether it is defined yet.
    comdats: IndexMap<Symbol, (ComdatId, bool)>,
    groups: attributes::Groups,
    nodes: metadata::Nodes<'s>,
}

impl<'s> Parser<'s> {
    fn new(source: &'s str, options: &ReadOptions) -> Parser<'s> {
        let mut module = Module { id: options.module_id.clone(), source_len: source.len(), ..Module::default() };
        module.source_filename = module.symbols.intern(&options.module_id);
        // Growing an arena copies it, and room that is never written costs nothing where memory is virtual.
        if cfg!(not(target_arch = "wasm32")) {
            module.insts.reserve(source.len() / 48);
            module.uses.reserve(source.len() / 24);
        }
        let mut lexer = Lexer::new(source);
        Parser {
            source,
            token: lexer.next(),
            lexer,
            previous_end: 0,
            depth: 0,
            module,
            errors: Vec::new(),
            locals: symbols::Locals::new(source.len()),
            numbered_globals: Table::new(source.len()),
            next_global_number: 0,
            must_be_functions: Vec::new(),
            named_types: Table::new(source.len()),
            forward_types: Vec::new(),
            nesting: types::Nesting::default(),
            comdats: IndexMap::default(),
            groups: attributes::Groups::default(),
            nodes: metadata::Nodes::new(source.len()),
        }
    }

    fn has_enough_errors(&self) -> bool {
        self.errors.len() >= limits::ERRORS
    }

    /// The source file name, triple and data layout, which must come first.
    fn header(&mut self, options: &ReadOptions) -> Parsed<()> {
        let (mut layout, mut layout_span) = (String::new(), Span::NONE);
        while let word @ ("target" | "source_filename") = self.word() {
            self.advance();
            let what = if word == "target" {
                self.expect_keyword("`triple` or `datalayout`", &["triple", "datalayout"], |word| word)?
            } else {
                word
            };
            self.expect(b'=')?;
            let (span, text) = (self.token.span, self.string()?);
            match what {
                "triple" => {
                    (self.module.triple, self.module.triple_span) = (String::from_utf8_lossy(&text).into(), span)
                }
                "datalayout" => (layout, layout_span) = (String::from_utf8_lossy(&text).into(), span),
                _ => self.module.source_filename = self.module.symbols.intern(text),
            }
        }
        if let Some(triple) = &options.triple {
            self.module.triple.clone_from(triple);
        }
        if let Some(imposed) = &options.data_layout {
            (layout, layout_span) = (imposed.clone(), Span::NONE);
        } else if layout.is_empty() {
            layout = Triple::parse(&self.module.triple).default_data_layout().unwrap_or_default();
        }
        let layout = DataLayout::parse(&layout).map_err(|fault| self.error(layout_span, &fault))?;
        self.module.set_layout(layout);
        Ok(())
    }

    /// Fails if any entity was left incomplete, since the names that it defines would seem to be missing.
    fn entities(&mut self, on_progress: &dyn Fn()) -> Parsed<()> {
        let (mut outcome, mut next_report) = (Ok(()), 0);
        loop {
            if self.lexer.position >= next_report {
                on_progress();
                next_report = self.lexer.position + STRETCH;
            }
            if self.nesting.stale && !matches!(self.token.kind, Kind::Local | Kind::LocalNumber) {
                self.check_type_nesting()?;
            }
            if self.token.kind == Kind::End {
                return outcome;
            }
            let start = self.token.span;
            if self.entity().is_err() {
                outcome = Err(Failed);
                self.groups.unclaimed.clear();
                self.recover(start, Self::starts_entity);
            }
        }
    }

    fn starts_entity(&self) -> bool {
        let mut ahead = self.lexer;
        let is_definition = ahead.next().kind == Kind::Punct(b'=');
        match self.token.kind {
            Kind::Local | Kind::LocalNumber => is_definition && self.text(ahead.next().span) == "type",
            Kind::Word => matches!(self.word(), "define" | "declare" | "attributes"),
            _ => is_definition,
        }
    }

    fn entity(&mut self) -> Parsed<()> {
        match (self.token.kind, self.word()) {
            (Kind::MetadataNumber, _) => self.node_definition(),
            (Kind::MetadataName, _) => self.named_metadata(),
            (Kind::Global | Kind::GlobalNumber, _) => self.global_definition(),
            (Kind::Local | Kind::LocalNumber, _) => self.type_definition(),
            (Kind::Comdat, _) => self.comdat_definition(),
            (Kind::Summary, _) => self.skip_summary(),
            (_, word @ ("define" | "declare")) => self.function(word == "define"),
            (_, "attributes") => self.attribute_group(),
            (_, "uselistorder" | "uselistorder_bb") => self.use_list_order(),
            (_, "module") => self.module_asm(),
            (_, "target" | "source_filename") => {
                Err(self.error(self.token.span, "this line must come before all types, globals and functions"))
            }
            _ => Err(self.expected_one_of(
                "a function, global, type or metadata",
                // A misspelt attribute ends the declaration before it, and so arrives here.
                &mut ["define", "declare", "attributes", "target"]
                    .into_iter()
                    .chain(AttrKind::ALL.iter().map(|kind| kind.keyword())),
            )),
        }
    }

    fn module_asm(&mut self) -> Parsed<()> {
        self.advance();
        self.expect_word("asm")?;
        let text = self.string()?;
        let asm = &mut self.module.inline_asm;
        asm.extend_from_slice(&text);
        if asm.last().is_some_and(|&last| last != b'\n') {
            asm.push(b'\n');
        }
        Ok(())
    }

    /// `opt` reads past the entries of a ThinLTO summary, and does not print them.
    fn skip_summary(&mut self) -> Parsed<()> {
        self.advance();
        self.expect(b'=')?;
        self.expect_kind(Kind::Label, "a summary entry such as `gv:`")?;
        if !self.eat(b'(') {
            return self.natural(u64::MAX).map(drop);
        }
        let mut open = 1;
        while open > 0 {
            match self.advance().kind {
                Kind::Punct(b'(') => open += 1,
                Kind::Punct(b')') => open -= 1,
                Kind::End => return Err(self.expected("`)`")),
                _ => {}
            }
        }
        Ok(())
    }

    /// Resolves what had to wait for the end of the file.
    fn finish(&mut self) {
        self.report_awaited_blocks();
        self.report_undefined_nodes();
        self.report_undefined_names();
        if !self.errors.is_empty() {
            return;
        }
        self.apply_groups();
        uniquing::merge_equal_nodes(&mut self.module);
        self.errors.extend(debug_intrinsics::convert(&mut self.module).err());
        self.declare_used_intrinsics();
    }

    /// Only names that begin with `llvm.` can be undefined by now. LLVM declares them in the order of their names.
    fn declare_used_intrinsics(&mut self) {
        let module = &self.module;
        let mut undeclared: Vec<GlobalId> =
            module.globals.keys().filter(|&global| !self.is_defined(global) && module.has_uses(global)).collect();
        lowgate_base::sort_by_key(&mut undeclared, |&global| module.name(global));
        let names: Vec<Vec<u8>> = undeclared.iter().map(|&global| module.name(global).into()).collect();
        undeclared.iter().for_each(|&global| self.module.set_name(global, ""));
        for (global, name) in undeclared.into_iter().zip(names) {
            let span = self.module.span(global);
            let calls = self
                .module
                .uses(global)
                .map(|id| self.module.user(id).as_inst().filter(|_| self.module.is_callee_use(id)));
            let declared = match calls.collect::<Option<Vec<InstId>>>() {
                Some(calls) => calls.into_iter().try_for_each(|call| self.module.declare_callee(call, &name)),
                None => Err("an intrinsic can only be called".into()),
            };
            if let Err(message) = declared {
                self.error(span, &message);
            }
        }
    }

    fn report_undefined_names(&mut self) {
        for (key, span) in std::mem::take(&mut self.forward_types) {
            if self.named_types.get(key).is_some_and(|entry| !entry.defined) && !self.has_enough_errors() {
                let defined: Vec<_> =
                    self.named_types.names().filter(|(_, entry)| entry.defined).map(|(name, _)| name).collect();
                self.undefined("type", span, defined.into_iter());
            }
        }
        for (name, (comdat, _)) in std::mem::take(&mut self.comdats).into_iter().filter(|(_, (_, defined))| !defined) {
            self.error(
                self.module[comdat].span,
                &format!("the comdat `${}` is not defined", self.module.symbols.text(name)),
            );
        }
        for global in self.module.globals.keys() {
            if !self.is_defined(global) && !self.module.name(global).starts_with(b"llvm.") && !self.has_enough_errors()
            {
                let defined: Vec<_> = self.module.all_globals().map(|global| self.module[global].name).collect();
                self.undefined("global", self.module.span(global), defined.into_iter());
            }
        }
        for (global, span) in std::mem::take(&mut self.must_be_functions) {
            if self.is_defined(global) && !matches!(self.module[self.module[global].value_type], Type::Function(_)) {
                self.error(span, "`dso_local_equivalent` needs a function");
            }
        }
    }
}
