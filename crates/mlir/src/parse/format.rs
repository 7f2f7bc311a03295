//! Reads an op's custom form by following its format.

use lowgate_base::Origin;
use smallvec::SmallVec;

use super::{Draft, Operand, Parsed, Parser};
use crate::dialect::format::{DictStyle, Element, Group, Step};
use crate::dialect::{Arity, AttrKind, AttrSlot, Trait, Var};
use crate::{Attr, AttrData, Type, TypeData};

type Types = SmallVec<Type, 8>;

impl Parser<'_> {
    pub(super) fn steps(&mut self, draft: &mut Draft, steps: &[Step]) -> Parsed {
        let def = draft.new.def;
        for step in steps {
            match step.element {
                Element::Literal(text) => self.expect_text(text)?,
                Element::Space | Element::Newline => {}
                Element::Operands(Var::Operand(group)) => {
                    self.operands(draft, group, def.operands[group as usize].arity)?
                }
                Element::Operands(_) => {
                    self.operands(draft, 0, Arity::Many)?;
                    self.share_out_operands(draft)?;
                }
                Element::Types(var, stripped_name) => self.types_of(draft, var, stripped_name)?,
                Element::FunctionalType(inputs, results) => self.functional_type(draft, inputs, results)?,
                Element::Attr(slot, _) => {
                    let attr = self.slot_attr(&def.attrs[slot])?;
                    self.set(draft, def.attrs[slot].name, attr);
                }
                Element::Implied(slot) => self.set(draft, def.attrs[slot].name, Attr::UNIT),
                Element::AttrDict(DictStyle::Keyword) => self.keyword_attr_dict(draft)?,
                Element::AttrDict(_) => self.attr_dict(draft)?,
                Element::Region(index) => self.declared_region(draft, index)?,
                Element::Successor(_) => draft.new.successors.push(self.successor()?),
                Element::Custom(custom, ref names) => (custom.parse)(self, draft, names)?,
                Element::Group(ref group) => self.group(draft, group)?,
            }
        }
        Ok(())
    }

    #[inline]
    fn group(&mut self, draft: &mut Draft, group: &Group) -> Parsed {
        let is_present = match group.present[0].element {
            Element::Literal(text) if self.eat_text(text) => return self.steps(draft, &group.present[1..]),
            Element::Literal(_) => false,
            Element::Operands(_) => self.at_operand(),
            Element::Types(..) => self.at_type(),
            Element::Region(_) => self.peek() == b'{',
            Element::Attr(slot, _) => match draft.new.def.attrs[slot].kind {
                AttrKind::Name | AttrKind::Symbol => self.peek() == b'@',
                AttrKind::Enum(cases) => !self.peek_word().is_empty() && cases.value(self.peek_word()).is_some(),
                _ => matches!(self.peek(), b'#' | b'[' | b'<' | b'"'),
            },
            _ => false,
        };
        if is_present || !group.absent.is_empty() {
            return self.steps(draft, if is_present { &group.present } else { &group.absent });
        }
        Ok(())
    }

    /// Whether a value comes next that is not the result of the next op.
    fn at_operand(&self) -> bool {
        let starts_line = || self.text.as_bytes()[self.token_end..self.at].contains(&b'\n');
        let is_assigned =
            || self.byte_at(self.scan(self.at, |byte| super::is_word_byte(byte) || b"%:, ".contains(&byte))) == b'=';
        self.peek() == b'%' && !(starts_line() && is_assigned())
    }

    fn operands(&mut self, draft: &mut Draft, group: u8, arity: Arity) -> Parsed {
        if arity == Arity::One || self.at_operand() {
            draft.operands.push((group, self.operand()?));
            while arity == Arity::Many && self.eat(b',') {
                draft.operands.push((group, self.operand()?));
            }
        }
        Ok(())
    }

    #[inline]
    fn type_list(&mut self, types: &mut Types) -> Parsed {
        types.push(self.ty()?);
        while self.eat(b',') {
            types.push(self.ty()?);
        }
        Ok(())
    }

    #[inline]
    fn parenthesized_types(&mut self, types: &mut Types) -> Parsed {
        self.expect(b'(')?;
        if self.peek() != b')' {
            self.type_list(types)?;
        }
        self.expect(b')')
    }

    fn types_of(&mut self, draft: &mut Draft, var: Var, stripped_name: &str) -> Parsed {
        let (start, mut types) = (self.at, Types::new());
        let arity = match var {
            Var::Operand(group) => draft.new.def.operands[group as usize].arity,
            Var::Result(slot) => draft.new.def.results[slot as usize].arity,
            Var::AllOperands | Var::AllResults => Arity::Many,
        };
        match arity {
            _ if self.peek() == b'<' && !stripped_name.is_empty() => types.push(self.type_body(stripped_name, start)?),
            Arity::Optional | Arity::Many if self.peek() != b'!' && !self.at_type() => {}
            Arity::One | Arity::Optional => types.push(self.ty()?),
            Arity::Many => self.type_list(&mut types)?,
        }
        if let (&[callee], "func.call_indirect") = (&types[..], draft.new.def.name)
            && let TypeData::Function(_, results) = &self.module[callee]
        {
            draft.new.results.extend_from_slice_copy(results);
        }
        self.assign_types(draft, var, &types, start)
    }

    pub fn functional_type(&mut self, draft: &mut Draft, inputs: Var, results: Var) -> Parsed {
        let (start, mut types) = (self.at, Types::new());
        if self.peek() == b'!' {
            let alias = self.ty()?;
            let TypeData::Function(input_types, result_types) = self.module[alias].clone() else {
                return super::fail(self.since(start), "expected a function type");
            };
            self.assign_types(draft, inputs, &input_types, start)?;
            return self.assign_types(draft, results, &result_types, start);
        }
        self.parenthesized_types(&mut types)?;
        self.assign_types(draft, inputs, &types, start)?;
        self.expect_text("->")?;
        types.clear();
        match self.peek() {
            b'(' => self.parenthesized_types(&mut types)?,
            _ => types.push(self.ty()?),
        }
        self.assign_types(draft, results, &types, start)
    }

    fn assign_types(&mut self, draft: &mut Draft, var: Var, types: &[Type], start: usize) -> Parsed {
        match var {
            Var::AllResults => types.iter().for_each(|&ty| draft.new.results.push(ty)),
            Var::Result(slot) => types.iter().for_each(|&ty| draft.slot_results.push((slot, ty))),
            Var::AllOperands | Var::Operand(_) => {
                if !draft.operands.is_sorted_by_key(|operand| operand.0) {
                    draft.operands.sort_by_key(|operand| operand.0);
                }
                let operands =
                    draft.operands.iter().filter(|operand| var == Var::AllOperands || var == Var::Operand(operand.0));
                let operands: SmallVec<Operand, 8> = operands.map(|operand| operand.1).collect();
                return self.check_types(&operands, types, start);
            }
        }
        Ok(())
    }

    /// An attribute in the short form that its kind allows.
    pub fn slot_attr(&mut self, slot: &AttrSlot) -> Parsed<Attr> {
        let int_type = |p: &mut Self, width, sign| {
            p.module.ty(if width == 0 { TypeData::Index } else { TypeData::Int(width, sign) })
        };
        let data = match slot.kind {
            AttrKind::Name => AttrData::String(self.symbol()?, Type::NONE),
            AttrKind::String if self.peek() == b'"' => AttrData::String(self.word_or_string("a string")?, Type::NONE),
            AttrKind::Type => AttrData::Type(self.ty()?),
            AttrKind::Int(width, sign) if self.peek() != b'#' => {
                let ty = int_type(self, width, sign);
                return self.number_attr(Some(ty));
            }
            AttrKind::DenseArray(width) if self.eat(b'[') => {
                let ty = int_type(self, width, crate::Sign::Signless);
                let values = if self.peek() == b']' { Vec::new() } else { self.dense_values(ty)? };
                self.expect(b']').map(|()| AttrData::DenseArray(ty, values.into()))?
            }
            AttrKind::Enum(cases) => AttrData::Int(self.cases(cases)?.into(), cases.storage),
            AttrKind::Dialect(def) => return self.stripped_attr(def),
            _ => return self.attr(),
        };
        Ok(self.module.intern_attr(data))
    }

    fn declared_region(&mut self, draft: &mut Draft, index: usize) -> Parsed {
        let def = draft.new.def;
        if def.regions[index].1 == Some(Arity::Many) {
            return if self.peek() == b'{' {
                self.list(|p| p.region(draft, draft.new.regions.len(), &[])).map(drop)
            } else {
                Ok(())
            };
        } else if let Some(terminator) = def.implicit_terminator {
            return self.region_ending_in(terminator, draft, index, &[]);
        }
        let region = self.region(draft, index, &[])?;
        if def.has(Trait::NoTerminator) && self.module.blocks(region).is_empty() {
            self.module.append_block(region, Origin::source(draft.span));
        }
        Ok(())
    }
}
