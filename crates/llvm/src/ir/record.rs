//! Debug records: the `#dbg_value` lines, each of which belongs to the instruction below it.

use lowgate_base::{Span, id};

use super::{InstId, MdRef, Module};

id!(pub RecordId, "record");

keywords! {
    pub enum RecordKind {
        Value = "dbg_value", Declare = "dbg_declare", DeclareValue = "dbg_declare_value", Assign = "dbg_assign",
        Label = "dbg_label",
    }
}

/// Fields that its kind lacks are null.
#[derive(Clone, Copy, Debug)]
pub struct Record {
    pub kind: RecordKind,
    /// A value, a `DIArgList` or an empty tuple.
    pub value: MdRef,
    /// The `DILocalVariable`, or the `DILabel`.
    pub variable: MdRef,
    pub expression: MdRef,
    pub assign_id: MdRef,
    pub address: MdRef,
    pub address_expression: MdRef,
    pub location: MdRef,
    pub span: Span,
}

impl Record {
    /// Builds a record from its operands, given in the order in which they are printed.
    pub fn from_operands(kind: RecordKind, operands: &[MdRef], span: Span) -> Option<Record> {
        let null = MdRef::NULL;
        let [value, variable, expression, assign_id, address, address_expression, location] = match (kind, operands) {
            (RecordKind::Label, &[label, location]) => [null, label, null, null, null, null, location],
            (RecordKind::Assign, _) => operands.try_into().ok()?,
            (RecordKind::Label, _) => return None,
            (_, &[value, variable, expression, location]) => [value, variable, expression, null, null, null, location],
            _ => return None,
        };
        Some(Record { kind, value, variable, expression, assign_id, address, address_expression, location, span })
    }

    /// The operands that its kind has, in the order in which they are printed.
    pub fn operands(mut self) -> impl Iterator<Item = MdRef> {
        self.fields_mut().map(|field| *field).into_iter().filter(|&field| field != MdRef::NULL)
    }

    pub fn fields_mut(&mut self) -> [&mut MdRef; 7] {
        let Record { value, variable, expression, assign_id, address, address_expression, location, .. } = self;
        [value, variable, expression, assign_id, address, address_expression, location]
    }
}

impl Module {
    /// The debug records that stand above an instruction.
    #[inline]
    pub fn records(&self, inst: InstId) -> &[RecordId] {
        self.record_lists.get(self[inst].records)
    }

    /// False if no instruction can have a debug record, which lets passes skip looking.
    pub fn has_records(&self) -> bool {
        !self.records.is_empty()
    }
}
