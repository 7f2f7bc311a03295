use lowgate_base::{Symbol, limits};

use super::{Earlier, Printer};
use crate::{Attr, Container, FloatKind, Record, Sign, Type, TypeData as T, Value};

impl<'m> Printer<'m> {
    #[inline]
    pub fn ty(&mut self, ty: Type) -> &mut Self {
        // Inside a named type, that type is printed without its body, so the text may differ.
        let (Earlier { start, end }, is_outermost) = (self.earlier_types[ty], self.open_records.is_empty());
        if end > 0 && is_outermost {
            self.out.extend_from_within(start..end);
        } else {
            let start = self.out.len();
            self.type_depth += 1;
            self.new_type(ty);
            self.type_depth -= 1;
            if is_outermost {
                self.earlier_types[ty] = Earlier { start, end: self.out.len() };
            }
        }
        self
    }

    pub fn types(&mut self, types: &[Type]) -> &mut Self {
        self.list(types, |p, &ty| p.ty(ty))
    }

    /// What follows `->`: in parentheses unless it is one type, and no function.
    pub fn result_types(&mut self, types: impl ExactSizeIterator<Item = Type> + Clone) -> &mut Self {
        let is_bare = types.len() == 1 && types.clone().all(|ty| !matches!(self.module[ty], T::Function(..)));
        self.text_if(!is_bare, "(").list(types, Self::ty).text_if(!is_bare, ")")
    }

    pub fn functional_type(
        &mut self,
        inputs: &[Value],
        results: impl ExactSizeIterator<Item = Value> + Clone,
    ) -> &mut Self {
        let m = self.module;
        self.text("(")
            .types_of(inputs.iter().copied())
            .text(") -> ")
            .result_types(results.map(|value| m.type_of(value)))
    }

    /// `ty` without the first `prefix_length` bytes of its text, if that leaves any.
    pub(super) fn stripped_type(&mut self, ty: Type, prefix_length: usize) -> &mut Self {
        let mut apart = Printer::new(self.module, self.names, self.options);
        apart.ty(ty);
        self.text(apart.out.get(prefix_length..).filter(|rest| !rest.is_empty()).unwrap_or(&apart.out))
    }

    fn extents(&mut self, extents: &[i64]) -> &mut Self {
        for &extent in extents {
            if extent < 0 { self.text("?") } else { self.number(extent) }.text("x");
        }
        self
    }

    fn wrapped(&mut self, name: &str, inner: Type, volatile: bool) -> &mut Self {
        self.text(name).text("<").ty(inner).text_if(volatile, ", volatile").text(">")
    }

    fn numbered(&mut self, name: &str, number: u32) -> &mut Self {
        self.text(name).text("<").number(number).text(">")
    }

    fn new_type(&mut self, ty: Type) -> &mut Self {
        let m = self.module;
        match m[ty] {
            T::Int(width, sign) => {
                self.text_if(sign == Sign::Signed, "s").text_if(sign == Sign::Unsigned, "u").text("i").number(width)
            }
            T::Index => self.text("index"),
            T::Float(kind) => self.text(FloatKind::NAMES[kind as usize].1),
            T::None => self.text("none"),
            T::Complex(part) => self.wrapped("complex", part, false),
            T::Tuple(ref types) => self.text("tuple<").types(types).text(">"),
            T::Function(ref inputs, ref results) => {
                self.text("(").types(inputs).text(") -> ").result_types(results.iter().copied())
            }
            T::Shaped(container, ref extents, element, extra) => {
                let name = match container {
                    Container::Vector => "vector<",
                    Container::Tensor => "tensor<",
                    Container::Memref => "memref<",
                };
                self.text(name).extents(extents).ty(element).after_comma(extra, Self::short_attr).text(">")
            }
            T::Plain(name) => self.text(name),
            T::Opaque(text) => self.text(&m[text]),
            T::Ref(inner, volatile) => self.wrapped("!fir.ref", inner, volatile),
            T::Box(inner, volatile) => self.wrapped("!fir.box", inner, volatile),
            T::Class(inner, volatile) => self.wrapped("!fir.class", inner, volatile),
            T::Ptr(inner) => self.wrapped("!fir.ptr", inner, false),
            T::Heap(inner) => self.wrapped("!fir.heap", inner, false),
            T::RawPtr(inner) => self.wrapped("!fir.llvm_ptr", inner, false),
            T::BoxProc(inner) => self.wrapped("!fir.boxproc", inner, false),
            T::TypeDesc(inner) => self.wrapped("!fir.tdesc", inner, false),
            T::Char(kind, 1) => self.numbered("!fir.char", kind),
            T::Char(kind, crate::DYNAMIC) => self.text("!fir.char<").number(kind).text(",?>"),
            T::Char(kind, length) => self.text("!fir.char<").number(kind).text(",").number(length).text(">"),
            T::BoxChar(kind) => self.numbered("!fir.boxchar", kind),
            T::Logical(kind) => self.numbered("!fir.logical", kind),
            T::FirInt(kind) => self.numbered("!fir.int", kind),
            T::FirUnsigned(kind) => self.numbered("!fir.unsigned", kind),
            T::Shape(rank) => self.numbered("!fir.shape", rank),
            T::ShapeShift(rank) => self.numbered("!fir.shapeshift", rank),
            T::Shift(rank) => self.numbered("!fir.shift", rank),
            T::Slice(rank) => self.numbered("!fir.slice", rank),
            T::FirVector(length, element) => self.text("!fir.vector<").number(length).text(":").ty(element).text(">"),
            T::Array(ref extents, element, layout) => {
                self.text("!fir.array<").text_if(extents.is_empty(), "*:").extents(extents).ty(element);
                self.after_comma(layout, Self::attr_in_full).text(">")
            }
            T::Expr(ref extents, element, polymorphic) => {
                self.text("!hlfir.expr<").extents(extents).ty(element).text_if(polymorphic, "?").text(">")
            }
            T::Record(name) => self.text("!fir.type<").text(&m[name]).record(ty, Self::fir_members).text(">"),
            _ => self.text("!llvm.").llvm_type(ty),
        }
    }

    fn after_comma(&mut self, attr: Option<Attr>, print: fn(&mut Self, Attr) -> &mut Self) -> &mut Self {
        if let Some(attr) = attr { print(self.text(", "), attr) } else { self }
    }

    /// The body of a named type, unless that is being printed already.
    fn record(&mut self, ty: Type, print: fn(&mut Self, &'m Record)) -> &mut Self {
        let has_room = self.type_depth + self.open_records.len() < 2 * limits::NESTING && self.out.len() < self.limit;
        if let Some(record) = self.module.record(ty).filter(|_| has_room && !self.open_records.contains(&ty)) {
            self.open_records.push(ty);
            print(self, record);
            self.open_records.pop();
        }
        self
    }

    fn fir_members(&mut self, record: &'m Record) {
        let m = self.module;
        let mut members = |open, members: &[(Symbol, Type)], close| {
            if !members.is_empty() {
                self.text(open).separated(",", members, |p, &(name, ty)| p.text(&m[name]).text(":").ty(ty)).text(close);
            }
        };
        members("(", &record.length_parameters, ")");
        if record.packed { members("<{", &record.fields, "}>") } else { members("{", &record.fields, "}") }
    }

    fn llvm_fields(&mut self, fields: impl Iterator<Item = Type>, packed: bool) -> &mut Self {
        self.text_if(packed, "packed ").text("(").list(fields, Self::llvm_type).text(")")
    }

    /// Without the `!llvm.`, as inside another LLVM type.
    fn llvm_type(&mut self, ty: Type) -> &mut Self {
        let m = self.module;
        match m[ty] {
            T::Plain(name) => self.text(name.trim_prefix("!llvm.")),
            T::LlvmPtr(0) => self.text("ptr"),
            T::LlvmPtr(space) => self.numbered("ptr", space),
            T::LlvmArray(length, element) => {
                self.text("array<").number(length).text(" x ").llvm_type(element).text(">")
            }
            T::LlvmStruct(ref fields, packed) => {
                self.text("struct<").llvm_fields(fields.iter().copied(), packed).text(">")
            }
            T::LlvmNamedStruct(name) => {
                self.text("struct<").quoted(&m[name]).text_if(m.record(ty).is_none(), ", opaque");
                self.record(ty, |p, body| {
                    _ = p.text(", ").llvm_fields(body.fields.iter().map(|field| field.1), body.packed)
                })
                .text(">")
            }
            T::LlvmFunction(result, ref parameters, variadic) => {
                self.text("func<").llvm_type(result).text(" (").list(parameters, |p, &ty| p.llvm_type(ty));
                self.text_if(variadic && !parameters.is_empty(), ", ").text_if(variadic, "...").text(")>")
            }
            _ => self.ty(ty),
        }
    }
}
