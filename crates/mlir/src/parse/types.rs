use lowgate_base::{Diagnostic, HashSet, Span, Symbol, limits, near_miss};

use super::{Parsed, Parser, fail, is_word_byte, starts_word};
use crate::{Container, DYNAMIC, FloatKind, Module, Piece, Record, Sign, Type, TypeData as T};

const FIR_TYPES: &str = "array box boxchar boxproc char class dscope field heap int len llvm_ptr logical ptr ref shape \
                         shapeshift shift slice tdesc type unsigned vector";
const PLAIN_TYPES: [&str; 9] = [
    "!fir.field",
    "!fir.len",
    "!fir.dscope",
    "!gpu.async.token",
    "!llvm.void",
    "!llvm.token",
    "!llvm.label",
    "!llvm.metadata",
    "!llvm.ppc_fp128",
];
const WIDEST_INTEGER: u32 = (1 << 24) - 1;

fn scalar_type(word: &str) -> Option<T> {
    let int = |prefix, sign| {
        let digits =
            word.strip_prefix(prefix).filter(|digits: &&str| digits.starts_with(|c: char| c.is_ascii_digit()))?;
        digits.parse().ok().filter(|&width| width <= WIDEST_INTEGER).map(|width| T::Int(width, sign))
    };
    let float = || FloatKind::NAMES.iter().find(|entry| entry.1 == word).map(|entry| T::Float(entry.0));
    int("i", Sign::Signless).or_else(float).or_else(|| int("si", Sign::Signed)).or_else(|| int("ui", Sign::Unsigned))
}

/// Whether FIR lets `outer` hold the type that it does.
fn is_well_formed(m: &Module, outer: &T) -> bool {
    let is_operand_only = |ty: Type| {
        matches!(m[ty], T::Shape(_) | T::ShapeShift(_) | T::Slice(_) | T::TypeDesc(_) | T::Ref(..))
            || matches!(ty, Type::FIELD | Type::LEN)
    };
    let is_box = |ty: Type| matches!(m[ty], T::Box(..) | T::BoxChar(_) | T::BoxProc(_));
    let is_data = |ty: Type| !is_operand_only(ty) && !is_box(ty) && !matches!(m[ty], T::Ptr(_) | T::Heap(_));
    match *outer {
        T::Ref(inner, _) => !is_operand_only(inner),
        T::Ptr(inner) | T::Heap(inner) => is_data(inner),
        T::Array(_, inner, _) => is_data(inner) && !matches!(m[inner], T::Array(..) | T::Shift(_)),
        T::TypeDesc(inner) => !is_operand_only(inner) && !is_box(inner) && !matches!(m[inner], T::Shift(_)),
        T::Box(inner, _) => !m.is_descriptor(inner),
        T::Class(inner, _) => {
            matches!(
                m[inner],
                T::Record(_) | T::Array(..) | T::Heap(_) | T::Ptr(_) | T::None | T::Char(..) | T::Logical(_)
            ) || matches!(m[inner], T::Int(..) | T::Float(_) | T::Complex(_))
        }
        T::BoxProc(inner) => matches!(m[inner], T::Function(..)),
        T::FirVector(_, inner) => m.is_integer(inner) || m.is_float(inner),
        T::Complex(inner) => matches!(m[inner], T::Int(..) | T::Float(_)),
        _ => true,
    }
}

impl<'s> Parser<'s> {
    pub fn at_type(&self) -> bool {
        let word = self.peek_word();
        matches!(self.peek(), b'!' | b'(')
            || matches!(word, "index" | "none" | "complex" | "tuple" | "vector" | "tensor" | "memref")
            || scalar_type(word).is_some()
    }

    pub fn ty(&mut self) -> Parsed<Type> {
        if self.peek() != b'!' || self.skips_known_types {
            return self.new_type();
        }
        let name_end = self.scan(self.at + 1, is_word_byte);
        let Some(end) = (self.byte_at(name_end) == b'<').then(|| self.angle_end(name_end)).flatten() else {
            return self.new_type();
        };
        let text = &self.text[self.at..end];
        if let Some(&ty) = self.known_types.get(text) {
            self.advance_to(end);
            return Ok(ty);
        }
        self.skips_known_types = true;
        let ty = self.new_type()?;
        self.skips_known_types = false;
        if self.token_end == end {
            self.known_types.insert(text, ty);
        }
        Ok(ty)
    }

    fn new_type(&mut self) -> Parsed<Type> {
        let (start, word) = (self.at, self.peek_word());
        let common = match word {
            "i32" => Type::I32,
            "index" => Type::INDEX,
            "i64" => Type::I64,
            "f64" => Type::F64,
            "i1" => Type::I1,
            "none" => Type::NONE,
            _ if self.peek() == b'!' => return self.nested(Self::dialect_type),
            _ => {
                let data = self.nested(|p| p.builtin_type(word))?;
                return self.checked_type(data, start);
            }
        };
        self.advance_to(start + word.len());
        Ok(common)
    }

    pub fn checked_type(&mut self, data: T, start: usize) -> Parsed<Type> {
        if !is_well_formed(&self.module, &data) {
            let ty = self.module.ty(data);
            return fail(
                self.since(start),
                format!("`{}` is not a type: it cannot hold that", self.module.type_text(ty)),
            );
        }
        Ok(self.module.ty(data))
    }

    fn builtin_type(&mut self, word: &str) -> Parsed<T> {
        if self.peek() == b'(' {
            let inputs = self.bracketed(b"()", Self::ty)?;
            self.expect_text("->")?;
            return Ok(T::Function(inputs.into(), self.result_types()?.into()));
        } else if !self.at_type() {
            return self.expected("a type");
        }
        self.advance_to(self.at + word.len());
        let container = match word {
            "tuple" => return Ok(T::Tuple(self.bracketed(b"<>", Self::ty)?.into())),
            "complex" => return self.angled(|p| p.ty().map(T::Complex)),
            "vector" => Container::Vector,
            "tensor" => Container::Tensor,
            "memref" => Container::Memref,
            _ => return Ok(scalar_type(word).unwrap_or(T::None)),
        };
        self.angled(|p| Ok(T::Shaped(container, p.extents()?, p.ty()?, p.eat(b',').then(|| p.attr()).transpose()?)))
    }

    /// What follows `->`.
    pub fn result_types(&mut self) -> Parsed<Vec<Type>> {
        if self.peek() == b'(' { self.bracketed(b"()", Self::ty) } else { Ok(vec![self.ty()?]) }
    }

    pub fn angled<R>(&mut self, read: impl FnOnce(&mut Self) -> Parsed<R>) -> Parsed<R> {
        self.expect(b'<')?;
        let result = read(self)?;
        self.expect(b'>')?;
        Ok(result)
    }

    /// `10x?x`
    fn extents(&mut self) -> Parsed<Box<[i64]>> {
        let mut extents = Vec::new();
        while self.peek() == b'?' || self.peek().is_ascii_digit() {
            // Not `integer`, to which `0xf32` is one number.
            let (start, end) = (self.at, self.scan(self.at + 1, |byte| byte.is_ascii_digit()));
            let extent = match self.take(end) {
                "?" => Ok(DYNAMIC),
                digits => digits.parse().or_else(|_| fail(Span::new(start, end), "this extent is out of range")),
            };
            extents.push(extent?);
            self.expect(b'x')?;
        }
        Ok(extents.into())
    }

    fn dialect_type(&mut self) -> Parsed<Type> {
        let start = self.at;
        let name = self.sigil_name(b'!', "the name of a type")?;
        if name.contains('.') || self.byte_at(self.token_end) == b'<' {
            return self.type_body(&name[1..], start);
        }
        match self.alias(name, self.since(start))? {
            Piece::Type(ty) => Ok(ty),
            _ => fail(self.since(start), "this alias is not a type"),
        }
    }

    /// What follows the name of the type `!name`.
    pub(super) fn type_body(&mut self, name: &str, start: usize) -> Parsed<Type> {
        if let Some(plain) = PLAIN_TYPES.iter().find(|plain| &plain[1..] == name) {
            return Ok(self.module.ty(T::Plain(plain)));
        }
        let data = match name.split_once('.').unwrap_or((name, "")) {
            ("fir", "type") => return self.angled(Self::record),
            ("fir", kind) if FIR_TYPES.split(' ').any(|known| known == kind) => self.angled(|p| p.fir_type(kind))?,
            ("hlfir", "expr") => self.angled(|p| Ok(T::Expr(p.extents_or_assumed_rank()?, p.ty()?, p.eat(b'?'))))?,
            ("llvm", "ptr") if self.peek() != b'<' => T::LlvmPtr(0),
            ("llvm", "ptr") => T::LlvmPtr(self.angled(Self::integer)?),
            ("llvm", "array") => self.angled(Self::llvm_array)?,
            ("llvm", "func") => self.angled(Self::llvm_function)?,
            ("llvm", "struct") => return self.angled(Self::llvm_struct),
            ("fir" | "hlfir" | "cuf" | "llvm", kind) => {
                let similar = near_miss(kind, FIR_TYPES.split(' ')).filter(|_| name.starts_with("fir."));
                let error =
                    Diagnostic::error(Span::new(start, start + 1 + name.len()), format!("`!{name}` is not a type"));
                return Err(Box::new(error.suggesting(similar.map(|kind| format!("!fir.{kind}")))));
            }
            _ => {
                if self.byte_at(self.token_end) == b'<' {
                    let Some(end) = self.angle_end(self.at) else {
                        return fail(self.here(), "this `<` has no `>` on its line");
                    };
                    self.advance_to(end);
                }
                T::Opaque(self.module.symbols.intern(&self.text[start..self.token_end]))
            }
        };
        self.checked_type(data, start)
    }

    fn extents_or_assumed_rank(&mut self) -> Parsed<Box<[i64]>> {
        if self.eat(b'*') { self.expect(b':').map(|()| Box::default()) } else { self.extents() }
    }

    fn volatile(&mut self) -> Parsed<bool> {
        if self.eat(b',') { self.expect_text("volatile").map(|()| true) } else { Ok(false) }
    }

    fn fir_type(&mut self, kind: &str) -> Parsed<T> {
        Ok(match kind {
            "ref" => T::Ref(self.ty()?, self.volatile()?),
            "box" => T::Box(self.ty()?, self.volatile()?),
            "class" => T::Class(self.ty()?, self.volatile()?),
            "ptr" => T::Ptr(self.ty()?),
            "heap" => T::Heap(self.ty()?),
            "llvm_ptr" => T::RawPtr(self.ty()?),
            "boxproc" => T::BoxProc(self.ty()?),
            "tdesc" => T::TypeDesc(self.ty()?),
            "array" => {
                T::Array(self.extents_or_assumed_rank()?, self.ty()?, self.eat(b',').then(|| self.attr()).transpose()?)
            }
            "char" => {
                let kind = self.integer()?;
                let length = |p: &mut Self| if p.eat(b'?') { Ok(DYNAMIC) } else { p.integer() };
                T::Char(kind, if self.eat(b',') { length(self)? } else { 1 })
            }
            "vector" => T::FirVector(self.integer()?, self.expect(b':').and_then(|()| self.ty())?),
            "boxchar" => T::BoxChar(self.integer()?),
            "logical" => T::Logical(self.integer()?),
            "int" => T::FirInt(self.integer()?),
            "unsigned" => T::FirUnsigned(self.integer()?),
            "shape" => T::Shape(self.integer()?),
            "shapeshift" => T::ShapeShift(self.integer()?),
            "shift" => T::Shift(self.integer()?),
            _ => T::Slice(self.integer()?),
        })
    }

    fn members(&mut self, [open, close]: &[u8; 2]) -> Parsed<Vec<(Symbol, Type)>> {
        if !self.eat(*open) {
            return Ok(Vec::new());
        }
        let members = self.list(|p| {
            let name = p.word("the name of a member")?;
            p.expect(b':')?;
            Ok((p.module.symbols.intern(name), p.ty()?))
        })?;
        self.expect(*close)?;
        Ok(members)
    }

    /// `name(parameters){fields}`
    fn record(&mut self) -> Parsed<Type> {
        let (span, name) = (self.here(), self.word("the name of a derived type")?);
        let name = self.module.symbols.intern(name);
        let (ty, named_before) = (self.module.ty(T::Record(name)), self.named_bytes);
        let (length_parameters, packed) = (self.members(b"()")?, self.eat(b'<'));
        let record = Record { length_parameters, packed, fields: self.members(b"{}")? };
        if packed {
            self.expect(b'>')?;
        }
        if record.length_parameters.is_empty() && record.fields.is_empty() {
            self.named_bytes = self.named_bytes.wrapping_add(self.record_sizes.get(&ty).copied().unwrap_or(0));
            return Ok(ty);
        } else if self.module.record(ty) == Some(&record) {
            self.named_bytes = named_before;
            return Ok(ty);
        }
        let size = self.named_bytes.wrapping_sub(named_before).saturating_add(self.token_end - span.start as usize);
        if size > limits::SOURCE_BYTES {
            return fail(
                span,
                format!("with the types in it written out, this type is over {} bytes", limits::SOURCE_BYTES),
            );
        }
        self.record_sizes.insert(ty, size);
        let (m, mut names) = (&self.module, HashSet::default());
        let is_operand_only = |&(_, ty): &(Symbol, Type)| {
            matches!(m[ty], T::BoxChar(_) | T::Shape(_) | T::ShapeShift(_) | T::Shift(_) | T::Slice(_))
                || matches!(m[ty], T::Ref(..) | T::TypeDesc(_))
                || matches!(ty, Type::FIELD | Type::LEN)
        };
        if record.length_parameters.iter().any(|member| !matches!(m[member.1], T::Int(..) | T::FirInt(_))) {
            return fail(span, "a length parameter must be an integer");
        } else if let Some(field) = record.fields.iter().find(|field| is_operand_only(field)) {
            return fail(span, format!("a field cannot be a `{}`", m.type_text(field.1)));
        } else if let Some(twin) =
            record.length_parameters.iter().chain(&record.fields).find(|member| !names.insert(member.0))
        {
            return fail(span, format!("this type has two members called `{}`", m.symbols.text(twin.0)));
        }
        self.define_record(ty, record, span)
    }

    fn define_record(&mut self, ty: Type, record: Record, span: Span) -> Parsed<Type> {
        let known = self.module.records.entry(ty).or_insert_with(|| record.clone());
        if (&known.length_parameters, &known.fields) != (&record.length_parameters, &record.fields) {
            return fail(span, "this type has already been defined with other members");
        }
        Ok(ty)
    }

    /// Inside an LLVM type, the others drop their `!llvm.`.
    fn llvm_type(&mut self) -> Parsed<Type> {
        if self.at_type() || !starts_word(self.peek()) {
            return self.ty();
        }
        let (start, word) = (self.at, self.word("a type")?);
        self.nested(|p| p.type_body(&format!("llvm.{word}"), start))
    }

    fn llvm_array(&mut self) -> Parsed<T> {
        match *self.extents()? {
            [length] if length != DYNAMIC => Ok(T::LlvmArray(length, self.llvm_type()?)),
            _ => self.expected("one constant length"),
        }
    }

    fn llvm_function(&mut self) -> Parsed<T> {
        let result = self.llvm_type()?;
        let parameters =
            self.bracketed(b"()", |p| if p.eat_text("...") { Ok(None) } else { p.llvm_type().map(Some) })?;
        Ok(T::LlvmFunction(result, parameters.iter().flatten().copied().collect(), parameters.contains(&None)))
    }

    fn llvm_struct(&mut self) -> Parsed<Type> {
        let span = self.here();
        let name = (self.peek() == b'"').then(|| self.word_or_string("a name")).transpose()?;
        let named = name.map(|name| self.module.ty(T::LlvmNamedStruct(name)));
        if let Some(ty) = named.filter(|_| !self.eat(b',') || self.eat_text("opaque")) {
            return Ok(ty);
        }
        let (packed, fields) = (self.eat_text("packed"), self.bracketed(b"()", Self::llvm_type)?);
        let Some(ty) = named else { return Ok(self.module.ty(T::LlvmStruct(fields.into(), packed))) };
        let fields = fields.into_iter().map(|field| (Symbol::EMPTY, field)).collect();
        self.define_record(ty, Record { fields, packed, ..Record::default() }, span)
    }
}
