//! Keeps debug records meaningful when the value that they describe is erased.

use lowgate_base::entity::EntityRef;
use lowgate_base::{HashMap, IndexMap, IndexSet};

use crate::debug_info::expression::{
    ARG, CONSTS, CONSTU, CONVERT, FRAGMENT, LIT0, MINUS, MUL, PLUS, PLUS_UCONST, STACK_VALUE, folded, operations,
};
use crate::{
    BinaryOp, CastOp, GepStep, InstId, IntPredicate, MdRef, Metadata, Module, NodeKind, Op, RecordId, RecordKind, Value,
};

const SIGNED: u64 = 5;
const UNSIGNED: u64 = 7;
const MOST_VALUES: usize = 16;
const MOST_ELEMENTS: usize = 128;

/// The debug records that have mentioned each wrapped value. It is brought up to date when it is asked.
#[derive(Clone, Default)]
pub(crate) struct RecordIndex {
    mentions: HashMap<MdRef, Vec<RecordId>>,
    indexed: usize,
    pub(crate) edited: Vec<RecordId>,
}

/// How to compute an instruction's result from its first operand.
#[derive(Default)]
struct Recipe {
    operations: Vec<u64>,
    /// The other values that it needs.
    values: Vec<Value>,
    /// How many values the expression refers to by number already.
    numbered: u64,
}

/// How to compute a dead value from the start of a chain of dead steps whose constants fold into one.
struct Shortcut {
    start: Value,
    operations: Vec<u64>,
}

/// For each instruction that is about to be erased. Without these, each record would climb a chain step by step.
#[derive(Default)]
pub(super) struct Shortcuts(HashMap<Value, Option<Shortcut>>);

impl Shortcuts {
    /// The one for `inst`, if it gives what a step at a time gives to the record with these values and elements.
    fn suitable(&self, inst: InstId, values: &[Metadata], elements: &[u64]) -> Option<&Shortcut> {
        let shortcut = self.0.get(&inst.into())?.as_ref()?;
        let offset = if let [PLUS_UCONST, offset] = shortcut.operations[..] { offset } else { 0 };
        let dead: Vec<_> = values.iter().filter_map(|value| self.0.get(&value.as_value()?)).collect();
        let is_last = |shortcut: &&Option<Shortcut>| {
            shortcut.as_ref().is_some_and(|shortcut| !self.0.contains_key(&shortcut.start))
        };
        // On the way no sum may overflow, nor the expression grow too long, as another value's steps could make it.
        let suits = elements.iter().all(|element| element.checked_add(offset).is_some())
            && elements.len() + 8 * dead.len() <= MOST_ELEMENTS
            && (dead.len() == 1 || dead.iter().all(is_last));
        suits.then_some(shortcut)
    }
}

impl Recipe {
    fn push_value(&mut self, value: Value) {
        if self.numbered == 0 {
            self.operations.extend([ARG, 0]);
            self.numbered = 1;
        }
        self.operations.extend([ARG, self.numbered]);
        self.numbered += 1;
        self.values.push(value);
    }

    fn add_offset(&mut self, offset: i64) {
        match offset {
            0 => {}
            1.. => self.operations.extend([PLUS_UCONST, offset as u64]),
            _ => self.operations.extend([CONSTU, offset.unsigned_abs(), MINUS]),
        }
    }
}

impl Module {
    /// The values in a record's `value` or `address`.
    fn located_values(&self, stored: MdRef) -> Vec<MdRef> {
        stored.as_node().map_or_else(|| vec![stored], |list| self.node_refs(list).collect())
    }

    /// The values that a record's variable is computed from.
    pub fn record_values(&self, record: RecordId) -> Vec<Value> {
        self.located_values(self[record].value)
            .into_iter()
            .filter_map(|stored| self.metadata(stored).as_value())
            .collect()
    }

    /// The debug records that describe a value, in the order in which they came to. Some may have been erased.
    pub fn records_of(&mut self, value: Value) -> Vec<RecordId> {
        let Some(&first) = self.metadata.wrapper_of.get(&value) else { return Vec::new() };
        let mut index = std::mem::take(&mut self.record_index);
        for id in (index.indexed..self.records.len()).map(RecordId::new).chain(index.edited.drain(..)) {
            for stored in self.located_values(self[id].value).into_iter().chain([self[id].address]) {
                index.mentions.entry(stored).or_default().push(id);
            }
        }
        index.indexed = self.records.len();
        let wrappers = std::iter::successors(Some(first), |&wrapper| self.metadata.wrappers[wrapper].next.expand());
        let mut found = IndexSet::<RecordId>::default();
        for wrapper in wrappers.collect::<Vec<_>>().into_iter().rev() {
            found.extend(index.mentions.get(&MdRef::wrapper(wrapper)).into_iter().flatten());
        }
        found.retain(|&id| {
            let mut mentioned = self.located_values(self[id].value).into_iter().chain([self[id].address]);
            mentioned.any(|stored| self.metadata(stored) == Metadata::Value(value))
        });
        self.record_index = index;
        found.into_iter().collect()
    }

    /// Makes a debug record describe `new` wherever it describes `old`.
    pub fn replace_record_value(&mut self, record: RecordId, old: Value, new: Value) {
        let swapped = |value: Metadata| if value == old.into() { new.into() } else { value };
        let located = match self.metadata(self[record].value) {
            Metadata::Node(list) => {
                let values: Vec<Metadata> = self.node_operands(list).map(swapped).collect();
                self.md_list(self[list].kind, false, &values).into()
            }
            value => swapped(value),
        };
        self.record_mut(record).value = self.md_ref(located);
    }

    /// Makes the debug records of an instruction that is about to be erased compute its value from its operands.
    pub fn salvage_debug_info(&mut self, inst: InstId) {
        self.salvage_with(inst, &Shortcuts::default());
    }

    /// In `dead`, users come before their operands.
    pub(super) fn salvage_shortcuts(&self, dead: &IndexSet<InstId>) -> Shortcuts {
        let mut shortcuts = Shortcuts::default();
        for &inst in dead.iter().rev().take_while(|_| self.has_records()) {
            shortcuts.0.insert(inst.into(), self.shortcut(inst, &shortcuts));
        }
        shortcuts
    }

    fn shortcut(&self, inst: InstId, known: &Shortcuts) -> Option<Shortcut> {
        let mut recipe = Recipe::default();
        self.write_recipe(inst, &mut recipe)?;
        let operand = self.operand(inst, 0);
        let above = known.0.get(&operand).and_then(Option::as_ref);
        let (start, before) = above.map_or((operand, &[][..]), |above| (above.start, &above.operations[..]));
        let steps = [before, &recipe.operations].concat();
        let operations = match folded(&steps)[..] {
            // Any operation at all turns a location into a computed value.
            [] if !steps.is_empty() => vec![CONSTU, 1, MUL],
            [] => steps,
            [PLUS_UCONST, offset] if offset < 1 << 62 => vec![PLUS_UCONST, offset],
            [LIT0, MUL] => vec![CONSTU, 0, MUL],
            _ => return None,
        };
        Some(Shortcut { start, operations })
    }

    pub(super) fn salvage_with(&mut self, inst: InstId, shortcuts: &Shortcuts) {
        for id in self.records_of(inst.into()) {
            let mut record = self[id];
            if let Some(salvaged) = self.salvaged(inst, shortcuts, record.address, record.address_expression, false) {
                (record.address, record.address_expression) = salvaged;
            }
            if let Some(salvaged) =
                self.salvaged(inst, shortcuts, record.value, record.expression, record.kind != RecordKind::Declare)
            {
                (record.value, record.expression) = salvaged;
            } else if let Some(list) = record.value.as_node().filter(|&list| self[list].kind == NodeKind::ArgList) {
                let values: Vec<Value> = self.node_operands(list).filter_map(Metadata::as_value).collect();
                let unknown: Vec<Metadata> =
                    values.iter().map(|&value| self.poison(self.type_of(value)).into()).collect();
                record.value = self.md_list(NodeKind::ArgList, false, &unknown).into();
            }
            *self.record_mut(id) = record;
        }
    }

    /// A location and expression that do without `inst`. `is_value` is false for an address.
    fn salvaged(
        &mut self,
        inst: InstId,
        shortcuts: &Shortcuts,
        location: MdRef,
        expression: MdRef,
        is_value: bool,
    ) -> Option<(MdRef, MdRef)> {
        let mut values: Vec<Metadata> =
            self.located_values(location).into_iter().map(|stored| self.metadata(stored)).collect();
        let (mut elements, count) = (self.expression_elements(expression.as_node()?), values.len());

        for index in 0..count {
            if values[index] != Metadata::Value(inst.into()) {
                continue;
            }
            if let Some(shortcut) = shortcuts.suitable(inst, &values, &elements) {
                elements = with_operations(&elements, index as u64, &shortcut.operations, is_value);
                values[index] = shortcut.start.into();
                continue;
            }
            let numbered = operations(&elements).filter_map(|operation| operation.strip_prefix(&[ARG])?.first()).max();
            let mut recipe = Recipe { numbered: numbered.map_or(0, |last| last + 1), ..Recipe::default() };
            self.write_recipe(inst, &mut recipe)?;
            elements = with_operations(&elements, index as u64, &recipe.operations, is_value);
            values[index] = self.operand(inst, 0).into();
            values.extend(recipe.values.into_iter().map(Metadata::Value));
        }
        if elements.len() > MOST_ELEMENTS || values.len() > if is_value { MOST_VALUES } else { count } {
            return None;
        }
        let mut elements = folded(&elements);
        if let [Metadata::Value(only)] = &mut values[..]
            && is_value == has_operator(&elements, STACK_VALUE)
        {
            self.absorb_factors(only, &mut elements, shortcuts);
        }
        let location = match values[..] {
            [only] if location.as_node().is_none() => self.md_ref(only),
            [] => location,
            _ => self.md_list(NodeKind::ArgList, false, &values).into(),
        };
        Some((location, self.di_expression(&elements).into()))
    }

    /// Takes an expression that begins by multiplying `value` on up through dead multiplications, as far as they fold.
    fn absorb_factors(&self, value: &mut Value, elements: &mut [u64], shortcuts: &Shortcuts) {
        let is_open = elements.len() + 3 <= MOST_ELEMENTS && !has_operator(elements, ARG);
        let (true, [CONSTU, product, MUL, ..]) = (is_open, elements) else { return };
        while let Some(shortcut) = shortcuts.0.get(value) {
            if let Some(shortcut) = shortcut
                && let [] | [CONSTU, 1, MUL] = shortcut.operations[..]
            {
                *value = shortcut.start;
            } else if let Some((Op::Binary(BinaryOp::Mul), &[operand, factor])) = self.operation(*value)
                && let Some(factor @ 2..) = self.signed_value(factor)
                && let Some(larger) = product.checked_mul(factor as u64)
            {
                (*product, *value) = (larger, operand);
            } else {
                break;
            }
        }
    }

    fn write_recipe(&self, inst: InstId, recipe: &mut Recipe) -> Option<()> {
        let (operator, constant_kind) = match (self[inst].op, self.operands(inst)) {
            (Op::Cast(op), &[source]) => return self.write_cast_recipe(op, source, inst, recipe),
            (Op::Gep { source }, [_, indices @ ..]) => {
                let (mut offset, mut strides) = (0_i64, IndexMap::<Value, u64>::default());
                for step in self.gep_steps(source, indices) {
                    match step {
                        GepStep::Field { offset: field } => offset = offset.wrapping_add(field as i64),
                        GepStep::Scaled { index, stride } => match self.signed_value(index) {
                            Some(index) => offset = offset.wrapping_add(index.wrapping_mul(stride as i64)),
                            None => _ = strides.insert(index, strides.get(&index).unwrap_or(&0).wrapping_add(stride)),
                        },
                    }
                }
                for (index, stride) in strides.into_iter().filter(|entry| entry.1 != 0) {
                    recipe.push_value(index);
                    recipe.operations.extend([CONSTU, stride, MUL, PLUS]);
                }
                recipe.add_offset(offset);
                return Some(());
            }
            (Op::Binary(op @ (BinaryOp::Add | BinaryOp::Sub)), &[_, right]) if self.is_const_int(right) => {
                let amount = self.signed_value(right)?;
                recipe.add_offset(if op == BinaryOp::Add { amount } else { amount.wrapping_neg() });
                return Some(());
            }
            (Op::Binary(op), _) => (binary_operator(op)?, CONSTU),
            (Op::ICmp(predicate), _) => {
                (comparison_operator(predicate), if predicate.is_signed() { CONSTS } else { CONSTU })
            }
            _ => return None,
        };
        match self.operand(inst, 1) {
            right if self.is_const_int(right) => {
                recipe.operations.extend([constant_kind, self.signed_value(right)? as u64])
            }
            right => recipe.push_value(right),
        }
        recipe.operations.push(operator);
        Some(())
    }

    fn write_cast_recipe(&self, op: CastOp, source: Value, inst: InstId, recipe: &mut Recipe) -> Option<()> {
        let (from, to) = (self.size_in_bits(self.type_of(source)), self.size_in_bits(self[inst].ty));
        match op {
            CastOp::BitCast | CastOp::PtrToInt | CastOp::IntToPtr if from == to => {}
            _ if self.types.is_vector(self[inst].ty) => return None,
            CastOp::SExt => recipe.operations.extend([CONVERT, from, SIGNED, CONVERT, to, SIGNED]),
            CastOp::ZExt | CastOp::Trunc | CastOp::PtrToInt | CastOp::IntToPtr => {
                recipe.operations.extend([CONVERT, from, UNSIGNED, CONVERT, to, UNSIGNED]);
            }
            _ => return None,
        }
        Some(())
    }
}

fn binary_operator(op: BinaryOp) -> Option<u64> {
    use BinaryOp::*;
    let operators = [(And, 0x1a), (SDiv, 0x1b), (Sub, MINUS), (SRem, 0x1d), (Mul, MUL), (Or, 0x21), (Add, PLUS)];
    let more = [(Shl, 0x24), (LShr, 0x25), (AShr, 0x26), (Xor, 0x27)];
    operators.into_iter().chain(more).find(|entry| entry.0 == op).map(|entry| entry.1)
}

fn comparison_operator(predicate: IntPredicate) -> u64 {
    use IntPredicate::*;
    match predicate {
        Eq => 0x29,
        Uge | Sge => 0x2a,
        Ugt | Sgt => 0x2b,
        Ule | Sle => 0x2c,
        Ult | Slt => 0x2d,
        Ne => 0x2e,
    }
}

fn has_operator(elements: &[u64], operator: u64) -> bool {
    operations(elements).any(|operation| operation[0] == operator)
}

/// `elements`, with `added` applied to value number `index` before anything else is.
fn with_operations(elements: &[u64], index: u64, added: &[u64], is_value: bool) -> Vec<u64> {
    let is_numbered = has_operator(elements, ARG);
    let mut needs_stack_value = is_value && (is_numbered || !added.is_empty());
    let mut result = if is_numbered { Vec::new() } else { added.to_vec() };
    for operation in operations(elements) {
        if matches!(operation[0], STACK_VALUE | FRAGMENT)
            && std::mem::take(&mut needs_stack_value)
            && operation[0] == FRAGMENT
        {
            result.push(STACK_VALUE);
        }
        result.extend(operation);
        if operation == [ARG, index] {
            result.extend(added);
        }
    }
    result.extend(needs_stack_value.then_some(STACK_VALUE));
    result
}
