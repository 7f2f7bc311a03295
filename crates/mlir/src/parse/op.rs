//! One op, in its generic or its custom form.

use lowgate_base::{Diagnostic, Origin, Span, near_miss};
use smallvec::SmallVec;

use super::{Operand, Parsed, Parser, fail};
use crate::dialect::{self, Arity, OpDef, Trait, Var};
use crate::ir::{Foreign, NewOp};
use crate::{Attr, AttrData, Block, Place, Type, Value, syntax};

/// An op that is being read.
pub(crate) struct Draft {
    pub new: NewOp,
    /// Of its name.
    pub span: Span,
    /// Where its text ends before its first region.
    pub(super) header_end: Option<usize>,
    /// Each with its group.
    pub operands: SmallVec<(u8, Operand), 8>,
    /// Types for single result slots, which may be written in any order.
    pub(super) slot_results: SmallVec<(u8, Type), 4>,
}

impl Draft {
    pub fn group(&self, name: &str) -> u8 {
        self.new.def.operand_index(name).expect("the op has this operand")
    }

    pub fn add_last_result(&mut self, ty: Type) {
        self.slot_results.push((self.new.def.results.len().saturating_sub(1) as u8, ty));
    }

    pub fn in_group(&self, group: u8) -> impl Iterator<Item = Operand> + '_ {
        self.operands.iter().filter(move |operand| operand.0 == group).map(|operand| operand.1)
    }
}

impl<'s> Parser<'s> {
    /// Reads an op onto the end of `block`.
    pub(super) fn op(&mut self, block: Block) -> Parsed {
        let start = self.at;
        let mut names: SmallVec<(&'s str, Span, u32), 2> = SmallVec::new();
        if self.peek() == b'%' {
            while names.is_empty() || self.eat(b',') {
                let (at, name) = (self.at, self.sigil_name(b'%', "the name of a result")?);
                names.push((name, self.since(at), if self.eat(b':') { self.integer()? } else { 1 }));
            }
            self.expect(b'=')?;
        }
        let (name_start, is_generic) = (self.at, self.peek() == b'"');
        let (def, foreign_name) = if is_generic { self.generic_name()? } else { (self.custom_name()?, None) };
        let (operands, slot_results) = Default::default();
        let mut draft =
            Draft { new: NewOp::new(def), span: self.since(name_start), header_end: None, operands, slot_results };
        let mut properties = None;
        match &def.format {
            Some(format) if !is_generic => {
                self.steps(&mut draft, &format.steps)?;
                self.complete_results(&mut draft)?;
            }
            _ => properties = self.generic_form(&mut draft)?,
        }
        let named: u64 = names.iter().map(|name| u64::from(name.2)).sum();
        if !names.is_empty() && (named != draft.new.results.len() as u64 || names.iter().any(|name| name.2 == 0)) {
            return fail(names[0].1, format!("this op has {} results, but {named} are named", draft.new.results.len()));
        }
        while !is_generic
            && draft.new.regions.len() < def.regions.iter().filter(|slot| slot.1 != Some(Arity::Many)).count()
        {
            draft.new.regions.push(self.module.new_region());
        }
        let origin = Origin::source(Span::new(start, draft.header_end.unwrap_or(self.token_end)));
        let loc = self.optional_loc(name_start)?;
        draft.new.operands.extend(draft.operands.iter().map(|&(group, operand)| (group, operand.value)));
        let op = self.module.create(&mut draft.new, loc, origin);
        self.module.move_to(op, Place::End(block));
        if let Some(name) = foreign_name {
            self.module.foreign.insert(op, Foreign { name, properties });
        }
        let mut next = self.module.results(op).next().map_or(0, Value::as_u32);
        for (name, span, count) in names {
            self.define(name, span, Value::from_u32(next), count)?;
            next += count;
        }
        Ok(())
    }

    fn generic_name(&mut self) -> Parsed<(&'static OpDef, Option<lowgate_base::Symbol>)> {
        let (start, bytes) = (self.at, self.string()?);
        let (span, name) = (self.since(start), &self.text[start + 1..self.token_end - 1]);
        match dialect::op(name) {
            Some(def) => Ok((def, None)),
            None if name.is_empty() => fail(span, "the name of an op cannot be empty"),
            None if matches!(name.split('.').next(), Some("fir" | "hlfir" | "cuf" | "func" | "arith" | "builtin")) => {
                let similar = near_miss(name, dialect::op_names()).map(|name| format!("\"{name}\""));
                Err(Box::new(Diagnostic::error(span, format!("`{name}` is not an op")).suggesting(similar)))
            }
            None => Ok((dialect::foreign_op(), Some(self.module.symbols.intern(bytes)))),
        }
    }

    fn custom_name(&mut self) -> Parsed<&'static OpDef> {
        let (start, name) = (self.at, self.word("an op")?);
        let def = dialect::op(name).or_else(|| dialect::op(&format!("{}.{name}", self.default_dialect)));
        if let Some(def) = def.filter(|def| def.format.is_some()) {
            return Ok(def);
        }
        let in_func = dialect::op(&format!("func.{name}")).map(|def| def.name);
        let error =
            Diagnostic::error(self.since(start), format!("`{name}` is not an op that Lowgate reads in custom form"));
        Err(Box::new(match in_func.or_else(|| near_miss(name, dialect::op_names())).filter(|_| def.is_none()) {
            None => {
                error.with_help("any op can be read in generic form: print the module with `--mlir-print-op-generic`")
            }
            similar => error.suggesting(similar),
        }))
    }

    /// Returns the properties of an op that is in no table.
    fn generic_form(&mut self, draft: &mut Draft) -> Parsed<Option<Attr>> {
        let def = draft.new.def;
        draft.operands.extend(self.bracketed(b"()", Self::operand)?.into_iter().map(|operand| (0, operand)));
        if self.peek() == b'[' {
            draft.new.successors.extend(self.bracketed(b"[]", Self::successor)?);
        }
        let mut properties = None;
        if self.peek() == b'<' && def.is_foreign() {
            properties = Some(self.angled(Self::attr)?);
        } else if self.peek() == b'<' {
            self.angled(|p| p.dict_entries(&mut draft.new.attrs))?;
        }
        if self.peek() == b'(' {
            self.bracketed(b"()", |p| p.region(draft, draft.new.regions.len(), &[]))?;
        }
        self.attr_dict(draft)?;
        self.expect(b':')?;
        self.functional_type(draft, Var::AllOperands, Var::AllResults)?;
        if def.has(Trait::Segments) {
            self.apply_segment_sizes(draft)?;
        } else if !def.is_foreign() {
            self.share_out_operands(draft)?;
        }
        Ok(properties)
    }

    fn apply_segment_sizes(&mut self, draft: &mut Draft) -> Parsed {
        let m = &self.module;
        let position = draft
            .new
            .attrs
            .iter()
            .position(|entry| matches!(&m[entry.0], b"operandSegmentSizes" | b"operand_segment_sizes"));
        let (slots, count) = (draft.new.def.operands.len(), draft.operands.len() as i64);
        match position.map(|position| &m[draft.new.attrs.remove(position).1]) {
            Some(AttrData::DenseArray(Type::I32, sizes))
                if sizes.len() == slots
                    && sizes.iter().all(|&size| size >= 0)
                    && sizes.iter().sum::<i64>() == count =>
            {
                let groups =
                    sizes.iter().enumerate().flat_map(|(group, &size)| std::iter::repeat_n(group as u8, size as usize));
                draft.operands.iter_mut().zip(groups).for_each(|(operand, group)| operand.0 = group);
                Ok(())
            }
            None if count == 0 => Ok(()),
            _ => fail(draft.span, format!("this op needs `operandSegmentSizes`: {slots} sizes that add up to {count}")),
        }
    }

    /// Puts operands that were written as one list into their groups.
    pub(super) fn share_out_operands(&mut self, draft: &mut Draft) -> Parsed {
        let (slots, count) = (&draft.new.def.operands, draft.operands.len());
        let mut shared = 0;
        for group in 0..slots.len() {
            let range = OpDef::share(slots, group, count);
            shared = range.end;
            draft.operands[range].iter_mut().for_each(|operand| operand.0 = group as u8);
        }
        if shared < count {
            fail(draft.span, format!("this op has {count} operands, but takes {shared}"))
        } else {
            Ok(())
        }
    }

    /// Gives the op the results whose types its syntax leaves out.
    fn complete_results(&mut self, draft: &mut Draft) -> Parsed {
        let def = draft.new.def;
        if !draft.new.results.is_empty() {
            return Ok(());
        }
        for (index, slot) in def.results.iter().enumerate() {
            let before = draft.new.results.len();
            let written = draft.slot_results.iter().filter(|result| usize::from(result.0) == index);
            draft.new.results.extend(written.map(|result| result.1));
            if draft.new.results.len() == before && slot.arity == Arity::One {
                let fixed = slot.constraint.and_then(|constraint| constraint.only_type());
                let ty = match fixed.or_else(|| self.tied_type(draft, index as u8)) {
                    Some(ty) => ty,
                    None => syntax::implied_result(self, draft)?,
                };
                draft.new.results.push(ty);
            }
        }
        Ok(())
    }

    fn tied_type(&self, draft: &Draft, result: u8) -> Option<Type> {
        let sets = draft.new.def.same_type.iter();
        let mut tied =
            sets.filter(|set| set.contains(&Var::Result(result)) || set.contains(&Var::AllResults)).flatten();
        tied.find_map(|&var| {
            let operands =
                draft.operands.iter().filter(|operand| var == Var::AllOperands || var == Var::Operand(operand.0));
            let results =
                draft.slot_results.iter().filter(|other| var == Var::AllResults || var == Var::Result(other.0));
            let operand_types = operands.map(|operand| self.module.type_of(operand.1.value));
            results.map(|other| other.1).chain(operand_types).find(|&ty| ty != Type::UNKNOWN)
        })
    }

    pub fn attr_dict(&mut self, draft: &mut Draft) -> Parsed {
        if self.peek() == b'{' { self.dict_entries(&mut draft.new.attrs) } else { Ok(()) }
    }

    pub fn keyword_attr_dict(&mut self, draft: &mut Draft) -> Parsed {
        if self.eat_text("attributes") { self.dict_entries(&mut draft.new.attrs) } else { Ok(()) }
    }

    pub fn set(&mut self, draft: &mut Draft, name: &str, attr: Attr) {
        let name = self.module.symbols.intern(name);
        draft.new.attrs.retain(|entry| entry.0 != name);
        draft.new.attrs.push((name, attr));
    }

    pub fn set_data(&mut self, draft: &mut Draft, name: &str, data: AttrData) {
        let attr = self.module.intern_attr(data);
        self.set(draft, name, attr);
    }

    /// Sets the unit attribute `name` if `keyword` comes next.
    pub fn flag(&mut self, draft: &mut Draft, keyword: &str, name: &str) {
        if self.eat_text(keyword) {
            self.set(draft, name, Attr::UNIT);
        }
    }

    /// Reads one operand for the group `name`.
    pub fn operand_for(&mut self, draft: &mut Draft, name: &str) -> Parsed<Operand> {
        self.operand().inspect(|&operand| draft.operands.push((draft.group(name), operand)))
    }

    /// Reads `%value : type` for the group `name`.
    pub fn typed_operand_for(&mut self, draft: &mut Draft, name: &str) -> Parsed {
        let operand = self.operand_for(draft, name)?;
        self.expect(b':')?;
        self.ty().and_then(|ty| self.check_type(operand, ty))
    }

    /// Reads `%a, %b : type, type` for the group `name`, and returns how many there are.
    pub fn typed_operands_for(&mut self, draft: &mut Draft, name: &str) -> Parsed<usize> {
        let operands = self.list(|p| p.operand_for(draft, name))?;
        self.expect(b':')?;
        let (start, types) = (self.at, self.list(Self::ty)?);
        self.check_types(&operands, &types, start).map(|()| operands.len())
    }

    /// `^block(%a, %b : type, type)`, with the operands for the group `name`. Returns how many there are.
    pub fn branch_for(&mut self, draft: &mut Draft, name: &str) -> Parsed<i64> {
        draft.new.successors.push(self.successor()?);
        if !self.eat(b'(') || self.eat(b')') {
            return Ok(0);
        }
        let count = self.typed_operands_for(draft, name)?;
        self.expect(b')').map(|()| count as i64)
    }

    /// Checks `types`, whose text began at `start`.
    pub fn check_types(&mut self, operands: &[Operand], types: &[Type], start: usize) -> Parsed {
        if operands.len() != types.len() {
            return fail(
                self.since(start),
                format!("there are {} operands, but {} types", operands.len(), types.len()),
            );
        }
        operands.iter().zip(types).try_for_each(|(&operand, &ty)| self.check_type(operand, ty))
    }
}
