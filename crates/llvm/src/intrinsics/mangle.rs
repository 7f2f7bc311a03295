//! The type suffixes in the names of overloaded intrinsics.

use super::Intrinsic;
use crate::{FloatKind, Module, Type, TypeId};

struct Mangler<'m> {
    module: &'m Module,
    name: Vec<u8>,
    met_unnamed_struct: bool,
}

impl Mangler<'_> {
    fn push(&mut self, text: impl AsRef<[u8]>) {
        self.name.extend_from_slice(text.as_ref());
    }

    fn mangle(&mut self, ty: TypeId) {
        let module = self.module;
        match &module[ty] {
            Type::Int(bits) => self.push(format!("i{bits}")),
            Type::Ptr(space) => self.push(format!("p{space}")),
            Type::Float(FloatKind::BFloat) => self.push("bf16"),
            Type::Float(FloatKind::PpcFp128) => self.push("ppcf128"),
            Type::Float(kind) => self.push(format!("f{}", kind.bits())),
            Type::Vector { len, scalable, .. } => {
                self.compound(&format!("{}v{len}", if *scalable { "nx" } else { "" }), ty, "")
            }
            Type::Array { len, .. } => self.compound(&format!("a{len}"), ty, ""),
            Type::Struct(_) => self.compound("sl_", ty, "s"),
            Type::Function(signature) => self.compound("f_", ty, if signature.variadic { "varargf" } else { "f" }),
            Type::Named(id) => {
                let name = module.types.named_struct(*id).name;
                self.met_unnamed_struct |= name.is_empty();
                self.push([b"s_", &module[name], b"s"].concat());
            }
            Type::Target(target) => {
                self.push([b"t", &module[target.name]].concat());
                for &parameter in &target.types {
                    self.push("_");
                    self.mangle(parameter);
                }
                target.ints.iter().for_each(|int| self.push(format!("_{int}")));
                self.push("t");
            }
            Type::Void => self.push("isVoid"),
            Type::Metadata => self.push("Metadata"),
            Type::X86Amx => self.push("x86amx"),
            Type::Label => self.push("label"),
            Type::Token => self.push("token"),
        }
    }

    fn compound(&mut self, start: &str, ty: TypeId, end: &str) {
        self.push(start);
        self.module.types.parts(ty).for_each(|part| self.mangle(part));
        self.push(end);
    }
}

impl Intrinsic {
    /// The name of its declaration with these overloaded types, whose function type is `signature`.
    pub fn function_name(self, module: &Module, overloads: &[TypeId], signature: TypeId) -> Vec<u8> {
        let mut mangler =
            Mangler { module, name: [b"llvm.", self.name.as_bytes()].concat(), met_unnamed_struct: false };
        for &ty in overloads {
            mangler.push(".");
            mangler.mangle(ty);
        }
        if !mangler.met_unnamed_struct {
            return mangler.name;
        }
        // Unnamed structs all mangle alike, so a number tells their declarations apart.
        let mut numbered = (0_u32..).map(|number| [&mangler.name, format!(".{number}").as_bytes()].concat());
        let fits = |name: &Vec<u8>| module.find_global(name).is_none_or(|taken| module[taken].value_type == signature);
        numbered.find(fits).unwrap_or_default()
    }
}
