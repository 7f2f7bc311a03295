//! Types and their definitions.

use super::{Printer, type_order};
use crate::ir::*;

impl Printer<'_> {
    #[inline]
    pub(super) fn ty(&mut self, ty: TypeId) {
        self.cached(ty, |printer| &mut printer.type_texts, Self::spell_type);
    }

    fn spell_type(&mut self, ty: TypeId) {
        let module = self.module;
        match &module[ty] {
            Type::Void => self.out.put("void"),
            Type::Label => self.out.put("label"),
            Type::Metadata => self.out.put("metadata"),
            Type::Token => self.out.put("token"),
            Type::X86Amx => self.out.put("x86_amx"),
            Type::Float(kind) => self.out.put(kind.keyword()),
            Type::Int(bits) => {
                self.out.put("i");
                self.out.number(*bits);
            }
            Type::Ptr(space) => {
                self.out.put("ptr");
                self.address_space(*space, false);
            }
            Type::Vector { element, len, scalable } => {
                self.sequence(if *scalable { "<vscale x " } else { "<" }, (*len).into(), *element, ">")
            }
            Type::Array { element, len } => self.sequence("[", *len, *element, "]"),
            Type::Struct(body) => self.braces(body.packed, &body.fields, Self::ty),
            Type::Named(id) => self.struct_name(*id),
            Type::Function(signature) => {
                self.ty(signature.result);
                self.out.put(" ");
                self.parameters(signature, |printer, _, ty| printer.ty(ty));
            }
            Type::Target(target) => {
                self.out.put("target(");
                self.out.quoted(&module[target.name]);
                for &ty in &target.types {
                    self.out.put(", ");
                    self.ty(ty);
                }
                for &int in &target.ints {
                    self.out.put(", ");
                    self.out.number(int);
                }
                self.out.put(")");
            }
        }
    }

    /// ` addrspace(N)`, which is left out for 0 unless `always`.
    pub(super) fn address_space(&mut self, space: u32, always: bool) {
        if space != 0 || always {
            self.out.put(" addrspace(");
            self.out.number(space);
            self.out.put(")");
        }
    }

    fn sequence(&mut self, open: &str, len: u64, element: TypeId, close: &str) {
        self.out.put(open);
        self.out.number(len);
        self.out.put(" x ");
        self.ty(element);
        self.out.put(close);
    }

    /// The fields of a struct type or constant.
    pub(super) fn braces<T: Copy>(&mut self, packed: bool, fields: &[T], print: fn(&mut Self, T)) {
        let gap = if fields.is_empty() { "" } else { " " };
        self.out.put_all(&[if packed { "<{" } else { "{" }, gap]);
        self.separated(fields.iter().copied(), print);
        self.out.put_all(&[gap, if packed { "}>" } else { "}" }]);
    }

    pub(super) fn parameters(&mut self, signature: &Signature, mut print: impl FnMut(&mut Self, usize, TypeId)) {
        self.out.put("(");
        self.separated(signature.params.iter().enumerate(), |printer, (index, &ty)| print(printer, index, ty));
        if signature.variadic {
            self.out.put(if signature.params.is_empty() { "..." } else { ", ..." });
        }
        self.out.put(")");
    }

    fn struct_name(&mut self, id: StructId) {
        let name = self.module.types.named_struct(id).name;
        if !name.is_empty() {
            return self.out.name("%", &self.module[name]);
        }
        let next = self.struct_numbers.len();
        self.out.put("%");
        self.out.number(*self.struct_numbers.entry(id).or_insert(next) as u64);
    }

    pub(super) fn type_definitions(&mut self) {
        let types = &self.module.types;
        let (numbered, named): (Vec<_>, Vec<_>) =
            type_order::structs_in_use(self.module).into_iter().partition(|&id| types.named_struct(id).name.is_empty());
        self.struct_numbers = numbered.iter().copied().zip(0..).collect();
        self.paragraph(numbered.into_iter().chain(named), |printer, id| {
            printer.struct_name(id);
            printer.out.put(" = type ");
            match &printer.module.types.named_struct(id).body {
                Some(body) => printer.braces(body.packed, &body.fields, Self::ty),
                None => printer.out.put("opaque"),
            }
        });
    }
}
