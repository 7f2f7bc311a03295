//! Reads MLIR text into a [`Module`].

mod attrs;
mod cursor;
mod dialect_attrs;
mod format;
mod numbers;
mod op;
mod region;
mod types;

pub(crate) use cursor::{fail, is_word_byte, starts_word};
use lowgate_base::{Diagnostic, HashMap, Origin, Span, limits, near_miss};
pub(crate) use op::Draft;
pub(crate) use region::{Argument, Operand};

use crate::dialect;
use crate::ir::NewOp;
use crate::{Attr, AttrData, Loc, Module, Piece, Place, Type, print};

pub(crate) type Parsed<T = ()> = Result<T, Box<Diagnostic>>;

/// Reads `source`. Ops without a `loc(…)` are located in `file_name`, which some passes write into their output.
pub fn parse(source: &str, file_name: &str) -> Result<Module, Vec<Diagnostic>> {
    parse_from(source, 0, file_name)
}

/// Reads `source` from the offset `start`, with the spans and lines of the whole.
pub fn parse_from(source: &str, start: usize, file_name: &str) -> Result<Module, Vec<Diagnostic>> {
    if source.len() > limits::SOURCE_BYTES {
        return Err(vec![Diagnostic::error(Span::NONE, format!("the source is over {} bytes", limits::SOURCE_BYTES))]);
    }
    let mut parser = Parser::new(source, file_name);
    parser.file(start).map_err(|error| vec![*error])?;
    parser.module.begin_step(0);
    Ok(parser.module)
}

#[derive(Clone, Copy)]
struct Alias {
    piece: Piece,
    depth: usize,
    /// How many bytes each use of it prints, roughly.
    size: usize,
}

pub(crate) struct Parser<'s> {
    pub module: Module,
    text: &'s str,
    pub at: usize,
    token_end: usize,
    depth: usize,
    /// The greatest depth, and the bytes that aliases have stood for, since the current alias began.
    deepest: usize,
    expanded: usize,
    aliases: HashMap<&'s str, Alias>,
    /// How many bytes each derived type prints, roughly; and the sum of those for all that have been given by name.
    record_sizes: HashMap<Type, usize>,
    named_bytes: usize,
    /// Locations whose alias is defined further down, each under the attribute that stands in for it.
    later_locations: Vec<(Attr, &'s str, Span)>,
    /// Whole types by their text. Most of a FIR file is the same few, over and over.
    known_types: HashMap<&'s str, Type>,
    skips_known_types: bool,
    default_dialect: &'static str,
    scopes: region::Scopes<'s>,
}

impl<'s> Parser<'s> {
    fn new(text: &'s str, file_name: &str) -> Parser<'s> {
        Parser {
            module: Module::for_source(text, file_name),
            text,
            at: 0,
            token_end: 0,
            depth: 0,
            deepest: 0,
            expanded: 0,
            aliases: HashMap::default(),
            record_sizes: HashMap::default(),
            named_bytes: 0,
            later_locations: Vec::new(),
            known_types: HashMap::default(),
            skips_known_types: false,
            default_dialect: "builtin",
            scopes: Default::default(),
        }
    }

    fn file(&mut self, start: usize) -> Parsed {
        let region = self.module.new_region();
        let top = self.module.append_block(region, Origin::default());
        self.advance_to(start);
        self.scopes.open();
        while self.at < self.text.len() {
            match self.peek() {
                b'#' | b'!' => self.alias_definition()?,
                _ => self.op(top)?,
            }
        }
        self.close_scope()?;
        self.check_nothing_is_pending()?;
        self.resolve_later_locations()?;
        let only_op = self.module.first_op(top).filter(|&op| self.module.last_op(top) == Some(op));
        self.module.root = match only_op.filter(|&op| self.module.is(op, "builtin.module")) {
            Some(op) => {
                self.module.detach(op);
                op
            }
            None => {
                let start = AttrData::Location(crate::Location::File(self.module.file_name, [0; 4]));
                let loc = Loc::Attr(self.module.intern_attr(start));
                let span = self.module.first_op(top).map_or(Span::NONE, |op| self.module.span(op));
                let mut new = NewOp::new(dialect::op("builtin.module").expect("modules are in the table"));
                new.regions.push(region);
                self.module.create(&mut new, loc, Origin::source(span))
            }
        };
        Ok(())
    }

    fn alias_definition(&mut self) -> Parsed {
        let (start, sigil) = (self.at, self.peek());
        let name = self.sigil_name(sigil, "the name of an alias")?;
        if name.contains('.') {
            return fail(self.since(start), "the name of an alias cannot have a `.`");
        } else if self.aliases.contains_key(name) {
            return fail(self.since(start), format!("the alias `{name}` is already defined"));
        }
        self.expect(b'=')?;
        let expanded_before = self.expanded;
        (self.deepest, self.skips_known_types) = (0, true);
        let piece = if sigil == b'#' { Piece::Attr(self.attr()?) } else { Piece::Type(self.ty()?) };
        self.skips_known_types = false;
        let stays_alias = matches!(piece, Piece::Attr(attr) if print::alias_prefix(&self.module[attr]).is_some());
        let size = if stays_alias { 0 } else { self.token_end - start + self.expanded - expanded_before };
        self.aliases.insert(name, Alias { piece, depth: self.deepest, size });
        Ok(())
    }

    fn alias(&mut self, name: &str, span: Span) -> Parsed<Piece> {
        let Some(&Alias { piece, depth, size }) = self.aliases.get(name) else {
            let error = Diagnostic::error(span, format!("the alias `{name}` is not defined"));
            return Err(Box::new(error.suggesting(near_miss(name, self.aliases.keys()))));
        };
        self.reach(depth.saturating_sub(1))?;
        self.expanded = self.expanded.saturating_add(size);
        if self.expanded > limits::SOURCE_BYTES {
            return fail(
                span,
                format!("with its aliases written out, the source is over {} bytes", limits::SOURCE_BYTES),
            );
        }
        Ok(piece)
    }

    fn resolve_later_locations(&mut self) -> Parsed {
        let mut resolved = HashMap::default();
        for (stand_in, name, span) in std::mem::take(&mut self.later_locations) {
            resolved.insert(stand_in, self.location_alias(name, span)?);
        }
        if !resolved.is_empty() {
            self.module.map_locs(|_, loc| match loc {
                Loc::Attr(attr) => Loc::Attr(*resolved.get(&attr).unwrap_or(&attr)),
                Loc::Source(_) => loc,
            });
        }
        Ok(())
    }

    /// Makes an op without operands or results at the end of a block, for syntax that leaves it out.
    fn implied_op(&mut self, name: &str, place: Place, loc: Loc, span: Span) {
        let mut new = NewOp::new(dialect::op(name).expect("implicit terminators are in the table"));
        let op = self.module.create(&mut new, loc, Origin::source(span));
        self.module.move_to(op, place);
    }
}
