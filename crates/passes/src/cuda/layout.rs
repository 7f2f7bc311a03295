//! The sizes of FIR's types, and the LLVM types that they become.

use lowgate_base::{Diagnostic, HashMap, limits};
use lowgate_mlir::{Attr, AttrData, Container, DYNAMIC, FloatKind, Module, Op, Sign, Type, TypeData as T};

use super::program::error;

/// In bytes.
#[derive(Clone, Copy)]
pub struct Size {
    pub bytes: u64,
    pub alignment: u64,
}

impl Size {
    fn padded(self) -> Option<u64> {
        self.bytes.checked_next_multiple_of(self.alignment)
    }

    fn times(self, count: u64) -> Option<Size> {
        Some(Size { bytes: self.padded()?.checked_mul(count)?, ..self })
    }
}

/// flang has two ideas of a derived type's size.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Measure {
    /// That of its LLVM struct, with padding at the end.
    Struct,
    /// Up to the end of its last component.
    Storage,
}

pub struct Layout {
    /// The entries of the module's `dlti.dl_spec` for types, each with its numbers in bits.
    entries: Option<Vec<(Type, Vec<u64>)>>,
    /// The module's `fir.kindmap`.
    kinds: String,
    records: HashMap<(Type, Measure), Option<Size>>,
    depth: usize,
}

/// The number of elements of an array of constant shape.
pub fn element_count(extents: &[i64]) -> Option<u64> {
    let count = extents.iter().try_fold(1u64, |count, &extent| count.checked_mul(extent.try_into().ok()?));
    count.filter(|_| !extents.is_empty())
}

impl Layout {
    /// As flang does, gives a module that has only an `llvm.data_layout` its `dlti.dl_spec`.
    pub fn of(m: &mut Module) -> Layout {
        let root = m.root();
        if let (Some(text), false) = (m.string_of(root, "llvm.data_layout"), m.has_attr(root, "dlti.dl_spec")) {
            let text = m.symbols.text(text).into_owned();
            let spec = import(m, &text);
            m.set_attr(root, "dlti.dl_spec", spec);
        }
        let entry = |&(key, value): &(Attr, Attr)| match (&m[key], &m[value]) {
            (AttrData::Type(ty), AttrData::Dense(_, numbers)) => {
                Some((*ty, numbers.iter().map(|&number| number as u64).collect()))
            }
            (AttrData::Type(ty), AttrData::Int(number, _)) => Some((*ty, vec![*number as u64])),
            _ => None,
        };
        let entries = match m.attr(root, "dlti.dl_spec").map(|spec| &m[spec]) {
            Some(AttrData::DataLayout(entries)) => Some(entries.iter().filter_map(entry).collect()),
            _ => None,
        };
        let kinds = m.string_of(root, "fir.kindmap").map(|text| m.symbols.text(text).into_owned()).unwrap_or_default();
        Layout { entries, kinds, records: HashMap::default(), depth: 0 }
    }

    /// The size of `ty`, which `op` needs.
    pub fn size(&mut self, m: &Module, op: Op, ty: Type, measure: Measure) -> Result<Size, Diagnostic> {
        if self.entries.is_none() {
            let message =
                format!("the size of `{}` is needed here, but the module has no data layout", m.type_text(ty));
            let help = "wrap the code in `module attributes {llvm.data_layout = \"e-i64:64-i128:128\"} { … }`, with your host's layout";
            return Err(error(m, op, message).with_help(help));
        }
        let size = self.measure(m, ty, measure).filter(|size| i64::try_from(size.bytes).is_ok());
        size.ok_or_else(|| {
            error(m, op, format!("the size of `{}` is needed here, but it has no constant size", m.type_text(ty)))
        })
    }

    /// The bytes of one number, logical or character, which need no data layout.
    pub fn scalar_bytes(&self, m: &Module, op: Op, ty: Type) -> Result<u64, Diagnostic> {
        let (part, parts) = if let T::Complex(part) = m[ty] { (part, 2) } else { (ty, 1) };
        let bits = self
            .bits(m, part)
            .ok_or_else(|| error(m, op, format!("`{}` cannot be allocated or copied here", m.type_text(ty))))?;
        Ok(parts * u64::from(bits / 8))
    }

    /// Of a scalar, or of one character.
    fn bits(&self, m: &Module, ty: Type) -> Option<u32> {
        let (code, kind) = match m[ty] {
            T::Logical(kind) => ('l', kind),
            T::Char(kind, _) => ('a', kind),
            T::FirInt(kind) | T::FirUnsigned(kind) => ('i', kind),
            T::Index => return Some(self.numbers(Type::INDEX).map_or(64, |numbers| numbers[0] as u32)),
            _ => return m.scalar_width(ty),
        };
        let mapped =
            self.kinds.split(',').find_map(|entry| entry.strip_prefix(&format!("{code}{kind}:"))?.parse().ok());
        mapped.or(kind.checked_mul(8))
    }

    fn numbers(&self, ty: Type) -> Option<&[u64]> {
        self.entries.as_ref()?.iter().find(|entry| entry.0 == ty && !entry.1.is_empty()).map(|entry| &entry.1[..])
    }

    fn integer(&self, m: &Module, bits: u32) -> Size {
        let bytes = u64::from(bits.div_ceil(8));
        let entries = || {
            self.entries.iter().flatten().filter_map(|(ty, numbers)| {
                if let T::Int(width, _) = m[*ty] { Some((width, *numbers.first()?)) } else { None }
            })
        };
        let nearest = entries().filter(|entry| entry.0 >= bits).min().or_else(|| entries().max());
        let default = if bits < 64 { bytes.next_power_of_two() } else { 4 };
        Size { bytes, alignment: nearest.map_or(default, |entry| entry.1 / 8).max(1) }
    }

    pub fn pointer(&self) -> Size {
        let numbers = self.numbers(Type::LLVM_PTR).unwrap_or(&[64]);
        Size { bytes: numbers[0] / 8, alignment: (numbers.get(1).unwrap_or(&numbers[0]) / 8).max(1) }
    }

    fn measure(&mut self, m: &Module, ty: Type, measure: Measure) -> Option<Size> {
        match m[ty] {
            T::Float(kind) => {
                let bytes = u64::from(kind.bits() / 8);
                Some(Size {
                    bytes,
                    alignment: self.numbers(ty).map_or(bytes.next_power_of_two(), |numbers| numbers[0] / 8).max(1),
                })
            }
            T::Complex(part) => self.measure(m, part, measure)?.times(2),
            T::Char(_, length) => self.integer(m, self.bits(m, ty)?).times(length.try_into().ok()?),
            T::Array(ref extents, element, _) => self.measure(m, element, measure)?.times(element_count(extents)?),
            T::Box(..) | T::Class(..) => self.descriptor(m, ty),
            T::BoxChar(_) => aggregate([self.pointer(), self.integer(m, 64)].map(Some).into_iter(), Measure::Struct),
            T::Ref(..) | T::Ptr(_) | T::Heap(_) | T::RawPtr(_) | T::BoxProc(_) | T::Function(..) | T::LlvmPtr(_) => {
                Some(self.pointer())
            }
            T::Tuple(ref parts) => aggregate(parts.iter().map(|&part| self.measure(m, part, measure)), measure),
            T::Record(_) => self.record(m, ty, measure),
            _ => self.bits(m, ty).map(|bits| self.integer(m, bits)),
        }
    }

    fn record(&mut self, m: &Module, ty: Type, measure: Measure) -> Option<Size> {
        if let Some(&known) = self.records.get(&(ty, measure)) {
            return known;
        }
        // A type that holds itself finds this entry, and so has no size.
        self.records.insert((ty, measure), None);
        self.depth += 1;
        let is_packed = measure == Measure::Struct && m.record(ty).is_some_and(|record| record.packed);
        let is_too_deep = self.depth > limits::NESTING;
        let fields =
            m.fields(ty).iter().map(|field| if is_too_deep { None } else { self.measure(m, field.1, measure) });
        let size = aggregate(
            fields.map(|size| size.map(|size| if is_packed { Size { alignment: 1, ..size } } else { size })),
            measure,
        );
        self.depth -= 1;
        self.records.insert((ty, measure), size);
        size
    }

    fn descriptor(&self, m: &Module, ty: Type) -> Option<Size> {
        const HIGHEST_RANK: usize = 15;
        let rank = if m.is_assumed_rank(ty) { HIGHEST_RANK } else { m.rank(ty) };
        let word = self.integer(m, 64);
        // The address, the element length, the version, and four one-byte codes.
        let header = [Some(self.pointer()), Some(word), Some(self.integer(m, 32)), self.integer(m, 8).times(4)];
        let dimensions = (rank > 0).then(|| word.times(3 * rank as u64));
        let addendum = m.has_addendum(ty).then_some([Some(self.pointer()), Some(word)]);
        aggregate(header.into_iter().chain(dimensions).chain(addendum.into_iter().flatten()), Measure::Struct)
    }

    /// The type that a value of type `ty` has in the `llvm` dialect.
    pub fn llvm_type(&self, m: &mut Module, ty: Type) -> Option<Type> {
        let data = match m[ty].clone() {
            T::Ref(..)
            | T::Ptr(_)
            | T::Heap(_)
            | T::RawPtr(_)
            | T::Box(..)
            | T::Class(..)
            | T::BoxProc(_)
            | T::Function(..) => T::LlvmPtr(0),
            T::BoxChar(_) => T::LlvmStruct([Type::LLVM_PTR, Type::I64].into(), false),
            T::Complex(part) => T::LlvmStruct([part, part].into(), false),
            T::Index | T::Logical(_) | T::FirInt(_) | T::FirUnsigned(_) | T::Int(..) | T::Char(_, DYNAMIC) => {
                T::Int(self.bits(m, ty)?, Sign::Signless)
            }
            T::Char(_, length) => T::LlvmArray(length, m.ty(T::Int(self.bits(m, ty)?, Sign::Signless))),
            T::Array(extents, element, _) => {
                let element = self.llvm_type(m, element)?;
                return Some(
                    extents
                        .iter()
                        .take_while(|&&extent| extent != DYNAMIC)
                        .fold(element, |row, &extent| m.ty(T::LlvmArray(extent, row))),
                );
            }
            T::Tuple(parts) => {
                T::LlvmStruct(parts.iter().map(|&part| self.llvm_type(m, part)).collect::<Option<_>>()?, false)
            }
            T::Record(name) => return self.llvm_struct(m, ty, name),
            _ if ty == Type::ASYNC_TOKEN => T::LlvmPtr(0),
            T::Float(_)
            | T::LlvmPtr(_)
            | T::LlvmArray(..)
            | T::LlvmStruct(..)
            | T::LlvmNamedStruct(_)
            | T::Shaped(Container::Vector, ..) => {
                return Some(ty);
            }
            _ => return None,
        };
        Some(m.ty(data))
    }

    /// A derived type that is passed by value has neither descriptors nor itself in it.
    fn llvm_struct(&self, m: &mut Module, ty: Type, name: lowgate_base::Symbol) -> Option<Type> {
        let (converted, mut record) = (m.ty(T::LlvmNamedStruct(name)), m.record(ty).cloned().unwrap_or_default());
        if m.record(converted).is_none() {
            m.set_record(converted, Default::default());
            for field in &mut record.fields {
                field.1 = self.llvm_type(m, field.1).filter(|_| !m.is_descriptor(field.1))?;
            }
            m.set_record(converted, record);
        }
        Some(converted)
    }
}

fn aggregate(fields: impl Iterator<Item = Option<Size>>, measure: Measure) -> Option<Size> {
    let mut whole = Size { bytes: 0, alignment: 1 };
    for field in fields {
        let (field, start) = (field?, whole.bytes.checked_next_multiple_of(field?.alignment)?);
        let length = if measure == Measure::Storage { field.padded()? } else { field.bytes };
        whole = Size { bytes: start.checked_add(length)?, alignment: whole.alignment.max(field.alignment) };
    }
    if measure == Measure::Struct { whole.times(1) } else { Some(whole) }
}

/// The `#dlti.dl_spec` for a data layout in LLVM's notation.
fn import(m: &mut Module, text: &str) -> Attr {
    const DEFAULTS: &str = "e-p:64:64:64-i1:8:8-i8:8:8-i16:16:16-i32:32:32-i64:32:64-f16:16:16-f64:64:64-f128:128:128";
    let mut entries: Vec<(Attr, Attr)> = Vec::new();
    for token in text.split('-').chain(DEFAULTS.split('-')) {
        let entry = import_entry(m, token).filter(|new| entries.iter().all(|entry| entry.0 != new.0));
        entries.extend(entry);
    }
    entries.sort_by_key(|entry| !matches!(m[entry.0], AttrData::Type(_)));
    m.intern_attr(AttrData::DataLayout(entries.into()))
}

fn import_entry(m: &mut Module, token: &str) -> Option<(Attr, Attr)> {
    let (letter, rest) = token.split_at_checked(1)?;
    let numbers: Vec<i64> = rest.split(':').map(|number| number.parse::<u32>().unwrap_or(0).into()).collect();
    let space = |m: &mut Module| {
        let ty = m.ty(T::Int(64, Sign::Unsigned));
        (numbers[0] != 0).then(|| m.int_attr(numbers[0], ty))
    };
    let (key, value) = match letter {
        "e" | "E" => ("endianness", m.string_attr(if letter == "e" { "little" } else { "big" })),
        "m" => ("mangling_mode", m.string_attr(rest.trim_start_matches(':'))),
        "n" if !rest.starts_with('i') => ("legal_int_widths", m.dense_array(Type::I32, &numbers)),
        "S" => ("stack_alignment", m.int_attr(numbers[0], Type::I64)),
        "A" => ("alloca_memory_space", space(m)?),
        "G" => ("global_memory_space", space(m)?),
        "P" => ("program_memory_space", space(m)?),
        _ => return import_type_entry(m, letter, &numbers),
    };
    Some((m.string_attr(format!("dlti.{key}")), value))
}

fn import_type_entry(m: &mut Module, letter: &str, numbers: &[i64]) -> Option<(Attr, Attr)> {
    let at = |index: usize, or: usize| numbers.get(index).or(numbers.get(or)).map(|&number| number as u128);
    let floats = [FloatKind::F16, FloatKind::F32, FloatKind::F64, FloatKind::F80, FloatKind::F128];
    let (ty, mut values) = match letter {
        "i" => (T::Int(numbers[0] as u32, Sign::Signless), vec![at(1, 1)?, at(2, 1)?]),
        "f" => (
            T::Float(floats.into_iter().find(|kind| i64::from(kind.bits()) == numbers[0])?),
            vec![at(1, 1)?, at(2, 1)?],
        ),
        "p" => (T::LlvmPtr(numbers[0] as u32), vec![at(1, 1)?, at(2, 2)?, at(3, 2)?, at(4, 1)?]),
        _ => return None,
    };
    let (key, vector) = (m.ty(ty), m.ty(T::Shaped(Container::Vector, [values.len() as i64].into(), Type::I64, None)));
    if values.iter().all(|value| *value == values[0]) {
        values.truncate(1);
    }
    Some((m.intern_attr(AttrData::Type(key)), m.intern_attr(AttrData::Dense(vector, values.into()))))
}
