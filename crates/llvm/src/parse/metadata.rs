//! Metadata operands, tuples, definitions and attachments.

use lowgate_base::{HashMap, Span};
use smallvec::SmallVec;

use super::lexer::{Kind, Token, unescape};
use super::table::{Key, Table};
use super::{Parsed, Parser};
use crate::ir::*;

/// The `start` of a node that has only been used so far.
const UNDEFINED: u32 = u32::MAX;

pub(super) struct Nodes<'s> {
    numbered: Table<NodeId>,
    /// Debug-info enumerations and flags, by their text.
    pub(super) known_names: HashMap<&'s str, (debug_info::Names, u32)>,
    known_kinds: HashMap<&'s str, MdKind>,
}

impl Nodes<'_> {
    pub(super) fn new(source_len: usize) -> Self {
        Nodes { numbered: Table::new(source_len), known_names: HashMap::default(), known_kinds: HashMap::default() }
    }
}

impl Parser<'_> {
    /// A node, a string or a typed value. Only in a function may the value be local.
    pub(super) fn metadata(&mut self, in_function: bool) -> Parsed<MdRef> {
        let start = self.token.span;
        match self.token.kind {
            Kind::MetadataNumber => self.node().map(MdRef::from),
            Kind::MetadataName if in_function && self.text(start) == "!DIArgList" => self.argument_list(),
            Kind::Punct(b'!') if self.peek().kind == Kind::String => {
                self.advance();
                self.string_symbol().map(MdRef::string)
            }
            Kind::MetadataName | Kind::Punct(b'!') => self.node().map(MdRef::from),
            _ => self.value_as_metadata(in_function),
        }
    }

    fn value_as_metadata(&mut self, in_function: bool) -> Parsed<MdRef> {
        let (span, ty) = (self.token.span, self.ty()?);
        if ty == TypeId::METADATA {
            let error =
                lowgate_base::Diagnostic::error(span, "`metadata` is not written inside metadata, since LLVM 3.6");
            return Err(self.report(error.with_fix(Span { end: self.token.span.start, ..span }, "")));
        }
        let value = if in_function { self.value(ty)? } else { self.constant(ty)? };
        Ok(self.module.md_ref(value))
    }

    fn argument_list(&mut self) -> Parsed<MdRef> {
        let mut words: SmallVec<u32, 4> = SmallVec::new();
        self.advance();
        self.expect(b'(')?;
        self.list(b')', |parser| parser.value_as_metadata(true).map(|value| words.push(value.0)))?;
        Ok(self.module.metadata.make(NodeKind::ArgList, false, &words).into())
    }

    fn numbered_node(&mut self, token: Token) -> NodeId {
        let key = Key::Number(token.number as u32);
        self.nodes.numbered.get(key).unwrap_or_else(|| {
            let node = Node { kind: NodeKind::Tuple, distinct: true, span: token.span, start: UNDEFINED, len: 0 };
            let node = self.module.metadata.nodes.push(node);
            self.nodes.numbered.set(key, node);
            node
        })
    }

    /// `!7`, or a node written in place.
    #[inline]
    pub(super) fn node(&mut self) -> Parsed<NodeId> {
        if self.token.kind == Kind::MetadataNumber {
            let token = self.advance();
            return Ok(self.numbered_node(token));
        }
        self.inline_node()
    }

    fn inline_node(&mut self) -> Parsed<NodeId> {
        let (start, mut words) = (self.token.span, Words::new());
        let kind = self.nested(|parser| parser.node_contents(false, &mut words))?;
        // An expression holds no other node, so it need not wait for the end to be made unique.
        let store = &mut self.module.metadata;
        let node = if kind == NodeKind::Expression {
            store.make(kind, false, &words)
        } else {
            store.push(kind, false, &words)
        };
        if self.module[node].span.is_none() {
            self.module.metadata.nodes[node].span = self.since(start);
        }
        Ok(node)
    }

    fn node_contents(&mut self, distinct: bool, words: &mut Words) -> Parsed<NodeKind> {
        if self.token.kind == Kind::MetadataName {
            return self.debug_node(distinct, words);
        }
        if !self.eat(b'!') {
            return Err(self.expected("a metadata node"));
        }
        self.operand_list(words).map(|()| NodeKind::Tuple)
    }

    /// `{ operand, null, … }`
    pub(super) fn operand_list(&mut self, words: &mut Words) -> Parsed<()> {
        self.expect(b'{')?;
        self.list(b'}', |parser| parser.metadata_or_null().map(|operand| words.push(operand.0)))
    }

    #[inline]
    pub(super) fn metadata_or_null(&mut self) -> Parsed<MdRef> {
        if self.eat_word("null") { Ok(MdRef::NULL) } else { self.metadata(false) }
    }

    /// `!7 = …`
    pub(super) fn node_definition(&mut self) -> Parsed<()> {
        let name = self.advance();
        self.expect(b'=')?;
        if self.word() == "metadata" {
            return self.value_as_metadata(false).map(drop);
        }
        let (distinct, node, mut words) = (self.eat_word("distinct"), self.numbered_node(name), Words::new());
        if self.module[node].start != UNDEFINED {
            return Err(self.redefined(name.span));
        }
        let kind = self.node_contents(distinct, &mut words)?;
        let (span, store) = (self.since(name.span), &mut self.module.metadata);
        store.nodes[node] = Node { kind, distinct, span, start: store.words.len() as u32, len: words.len() as u32 };
        store.words.extend_from_slice(&words);
        Ok(())
    }

    /// `!name = !{ … }`
    pub(super) fn named_metadata(&mut self) -> Parsed<()> {
        let token = self.advance();
        let (name, mut nodes) = (self.name_of(token)?, Vec::new());
        b"=!{".iter().try_for_each(|&punct| self.expect(punct))?;
        self.list(b'}', |parser| {
            if parser.token.kind != Kind::MetadataNumber && parser.text(parser.token.span) != "!DIExpression" {
                return Err(parser.expected("a numbered node such as `!0`"));
            }
            parser.node().map(|node| nodes.push(node))
        })?;
        self.module.metadata.named.entry(name).or_default().extend(nodes);
        Ok(())
    }

    /// `!kind !7`
    #[inline]
    pub(super) fn attachment(&mut self) -> Parsed<(MdKind, NodeId)> {
        let token = self.expect_kind(Kind::MetadataName, "an attachment such as `!dbg !0`")?;
        let kind = match &self.text(token.span)[1..] {
            "dbg" => MdKind::DBG,
            name => *self.nodes.known_kinds.entry(name).or_insert_with(|| self.module.md_kind(unescape(name))),
        };
        Ok((kind, self.node()?))
    }

    pub(super) fn report_undefined_nodes(&mut self) {
        let undefined = self.module.metadata.nodes.values().filter(|node| node.start == UNDEFINED);
        for span in undefined.map(|node| node.span).take(lowgate_base::limits::ERRORS).collect::<Vec<_>>() {
            self.undefined("metadata", span, std::iter::empty());
        }
    }
}

pub(super) type Words = SmallVec<u32, 32>;
