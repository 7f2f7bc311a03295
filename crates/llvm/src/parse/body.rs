//! Function bodies: blocks, statements, debug records and use-list orders.

use lowgate_base::{Diagnostic, Origin, Span};
use smallvec::SmallVec;

use super::globals::Parameters;
use super::instructions::{Draft, opcode};
use super::lexer::Kind;
use super::{Failed, Parsed, Parser};
use crate::ir::*;

impl Parser<'_> {
    fn define_arguments(&mut self, function: GlobalId, parameters: &Parameters) -> Parsed<()> {
        for (index, parameter) in parameters.list.iter().enumerate() {
            self.define_local(self.module.args(function)[index].into(), parameter.name, parameter.span)?;
        }
        Ok(())
    }

    pub(super) fn declared_arguments(&mut self, function: GlobalId, parameters: &Parameters) -> Parsed<()> {
        self.enter_function(function);
        let defined = self.define_arguments(function, parameters);
        self.leave_function();
        defined
    }

    pub(super) fn function_body(&mut self, function: GlobalId, parameters: &Parameters) -> Parsed<()> {
        if !self.eat(b'{') {
            return Err(self.expected_one_of("`{`", &mut AttrKind::ALL.iter().map(|kind| kind.keyword())));
        }
        self.enter_function(function);
        let result = self.define_arguments(function, parameters).and_then(|()| self.blocks(function));
        match result {
            Ok(()) => self.leave_function(),
            Err(Failed) => self.abandon_function(),
        }
        result
    }

    fn blocks(&mut self, function: GlobalId) -> Parsed<()> {
        self.require(!self.at(b'}'), self.token.span, "a function body needs at least one block")?;
        let mut draft = Draft::default();
        while !self.at(b'}') && self.word() != "uselistorder" {
            let label = matches!(self.token.kind, Kind::Label | Kind::NumberLabel).then(|| self.advance());
            let block = self.define_block(function, label)?;
            self.statements(block, &mut draft)?;
        }
        while !self.eat(b'}') {
            self.use_list_order()?;
        }
        Ok(())
    }

    /// Reads to the end of a block, going on at the next line after an error.
    fn statements(&mut self, block: BlockId, draft: &mut Draft) -> Parsed<()> {
        let mut last_failed = false;
        loop {
            let first = self.token;
            if matches!(first.kind, Kind::Label | Kind::NumberLabel | Kind::Punct(b'}')) {
                if !last_failed {
                    let error = Diagnostic::error(first.span, "the block above has no terminator");
                    self.report(error.with_help("end it with an instruction such as `br`, `ret` or `unreachable`"));
                }
                return Ok(());
            }
            if first.kind == Kind::End || matches!(self.word(), "define" | "declare") {
                return Err(if last_failed { Failed } else { self.expected("an instruction or `}`") });
            }
            let result = if first.kind == Kind::Record {
                self.debug_record(block).map(|()| false)
            } else {
                self.statement(block, draft)
            };
            last_failed = result.is_err();
            match result {
                Ok(true) => return Ok(()),
                Ok(false) => {}
                Err(Failed) => {
                    if matches!(first.kind, Kind::Local | Kind::LocalNumber) {
                        self.define_broken_local(first);
                    }
                    self.recover(first.span, Self::starts_statement);
                }
            }
        }
    }

    fn starts_statement(&self) -> bool {
        match self.token.kind {
            Kind::Local | Kind::LocalNumber => self.peek().kind == Kind::Punct(b'='),
            Kind::Word => opcode(self.word()).is_some() || matches!(self.word(), "define" | "declare"),
            kind => matches!(kind, Kind::Label | Kind::NumberLabel | Kind::Record | Kind::Punct(b'}')),
        }
    }

    /// Reads one instruction, and says whether it ends the block.
    fn statement(&mut self, block: BlockId, draft: &mut Draft) -> Parsed<bool> {
        let start = self.token.span;
        let name = matches!(self.token.kind, Kind::Local | Kind::LocalNumber).then(|| self.advance());
        if name.is_some() {
            self.expect(b'=')?;
        }
        let (op, ty) = self.instruction(draft)?;
        let (location, attachments) = self.instruction_attachments(draft.took_comma)?;
        let inst = self.module.create_inst(op, ty, &draft.operands);
        self.module.link_inst(inst, block, None);
        let (span, records) = (self.since(start), std::mem::take(&mut self.module.blocks[block].trailing_records));
        let data = &mut self.module.insts[inst];
        (data.flags, data.location, data.attachments) = (draft.flags, location.into(), attachments);
        (data.origin, data.records) = (Origin::source(span), records);
        match op {
            Op::Phi => self.module.set_phi_blocks(inst, &draft.blocks),
            Op::Call(_) | Op::Invoke(_) | Op::CallBr(_) => self.claim_groups(inst.into()),
            _ => {}
        }
        match (ty, name) {
            (TypeId::VOID, Some(name)) => return Err(self.error(name.span, "this instruction has no result to name")),
            (TypeId::VOID, None) => {}
            _ => self.define_local(inst.into(), name, span)?,
        }
        Ok(op.is_terminator())
    }

    #[inline]
    fn instruction_attachments(&mut self, mut took_comma: bool) -> Parsed<(Option<NodeId>, AttachmentsId)> {
        let mut location = None;
        let mut attachments: SmallVec<(MdKind, NodeId), 4> = SmallVec::new();
        while std::mem::take(&mut took_comma) || self.eat(b',') {
            match self.attachment()? {
                (MdKind::DBG, node) => location = Some(node),
                (kind, node) => {
                    attachments.retain(|earlier| earlier.0 != kind);
                    attachments.push((kind, node));
                }
            }
        }
        Ok((
            location,
            if attachments.is_empty() { AttachmentsId::NONE } else { self.module.intern_attachments(&mut attachments) },
        ))
    }

    /// `#dbg_value(…)`
    fn debug_record(&mut self, block: BlockId) -> Parsed<()> {
        let start = self.token.span;
        let kind = RecordKind::from_keyword(&self.text(start)[1..])
            .ok_or_else(|| self.expected("a debug record such as `#dbg_value`"))?;
        self.advance();
        self.expect(b'(')?;
        let mut operands: SmallVec<MdRef, 7> = SmallVec::new();
        self.list(b')', |parser| {
            let is_value = kind != RecordKind::Label && matches!(operands.len(), 0 | 4);
            operands.push(if is_value { parser.metadata(true)? } else { parser.node()?.into() });
            Ok(())
        })?;
        let span = self.since(start);
        let record = Record::from_operands(kind, &operands, span)
            .ok_or_else(|| self.error(span, "this record has the wrong number of operands"))?;
        let record = self.module.records.push(record);
        let list = &mut self.module.blocks[block].trailing_records;
        *list = self.module.record_lists.with(*list, record, false);
        Ok(())
    }

    /// `uselistorder value, { … }` or `uselistorder_bb @function, %block, { … }`
    pub(super) fn use_list_order(&mut self) -> Parsed<()> {
        let start = self.token.span;
        let value = if self.locals.function.is_none() && self.eat_word("uselistorder_bb") {
            let name = self.global_token()?;
            let key = self.key_of(name)?;
            let function = self.lookup_global(key).filter(|&function| self.module.entry_block(function).is_some());
            let function =
                function.ok_or_else(|| self.error(name.span, "this must be a function that is defined above"))?;
            self.expect(b',')?;
            self.block_of_function(function)?.into()
        } else {
            self.expect_word("uselistorder")?;
            self.typed_value()?
        };
        self.expect(b',')?;
        self.expect(b'{')?;
        let mut places = Vec::new();
        self.list(b'}', |parser| parser.u32().map(|place| places.push(place)))?;
        self.reorder(value, &places, self.since(start))
    }

    fn reorder(&mut self, value: Value, places: &[u32], span: Span) -> Parsed<()> {
        let mut sorted = places.to_vec();
        lowgate_base::sort_unstable(&mut sorted);
        self.require(
            sorted.iter().copied().eq(0..places.len() as u32),
            span,
            "the indices must be 0, 1, 2… in some order",
        )?;
        self.require(sorted != places, span, "the indices must change the order")?;
        if !self.module.holds_global(value) {
            return Ok(());
        }
        let mut uses: Vec<_> = self.module.uses(value).zip(places.iter().chain(std::iter::repeat(&0))).collect();
        if uses.len() != places.len() {
            return Err(
                self.error(span, &format!("there are {} indices, but the value has {} uses", places.len(), uses.len()))
            );
        }
        lowgate_base::sort_by_key(&mut uses, |&(_, place)| place);
        self.module.reorder_uses(value, &uses.into_iter().map(|(id, _)| id).collect::<Vec<_>>());
        Ok(())
    }
}
