//! What LLVM knows of the generic, amdgcn, r600, nvvm and spv intrinsics.
//!
//! An intrinsic goes by its name without `llvm.` and without type suffixes: `"memcpy"`, `"amdgcn.workitem.id.x"`.

mod attributes;
mod mangle;
mod memory;
mod signature;

use std::cell::RefCell;
use std::cmp::Ordering;

use lowgate_base::{HashMap, Symbol};

pub use memory::{MemoryCall, MemoryOp};

use crate::{Builder, GlobalId, InstId, Module, TypeId, Value};

// `ENTRIES` is sorted text, searched where it lies: "name divergence signature attributes;" for each intrinsic.
include!("table.generated.rs");

/// The targets whose intrinsics are not in the table. Theirs are kept as they are written.
const OTHER_TARGETS: &str = "aarch64 arm bpf dx hexagon loongarch mips ppc riscv s390 ve wasm x86 xcore";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Intrinsic {
    pub name: &'static str,
    divergence: u8,
    signature: u16,
    attributes: u16,
}

/// Which intrinsic each function name stands for.
/// By name and overloads: the function that was last declared for an intrinsic, and the name that it was given.
pub(crate) type Declared = HashMap<(Symbol, smallvec::SmallVec<TypeId, 4>), (GlobalId, Symbol)>;
pub(crate) type IntrinsicCache = RefCell<HashMap<Symbol, Option<Intrinsic>>>;

impl Intrinsic {
    fn from_entry(entry: &'static str) -> Option<Intrinsic> {
        let mut fields = entry.split(' ');
        Some(Intrinsic {
            name: fields.next()?,
            divergence: fields.next()?.as_bytes()[0],
            signature: fields.next()?.parse().ok()?,
            attributes: fields.next()?.parse().ok()?,
        })
    }

    /// Every intrinsic in the table, by name.
    pub fn all() -> impl Iterator<Item = Intrinsic> {
        ENTRIES.split_terminator(';').filter_map(Intrinsic::from_entry)
    }

    /// The intrinsic with exactly this name.
    pub fn named(name: impl AsRef<[u8]>) -> Option<Intrinsic> {
        let mut range = ENTRIES;
        while !range.is_empty() {
            let start = range[..range.len() / 2].rfind(';').map_or(0, |semicolon| semicolon + 1);
            let (entry, after) = range[start..].split_once(';')?;
            match entry.split(' ').next()?.as_bytes().cmp(name.as_ref()) {
                Ordering::Less => range = after,
                Ordering::Greater => range = &range[..start],
                Ordering::Equal => return Intrinsic::from_entry(entry),
            }
        }
        None
    }

    /// The intrinsic that a function name such as `llvm.fabs.f32` stands for.
    pub fn for_function_name(function: &[u8]) -> Option<Intrinsic> {
        let name = function.strip_prefix(b"llvm.")?;
        let suffixed = || memchr::memrchr_iter(b'.', name).find_map(|dot| Intrinsic::named(&name[..dot]));
        Intrinsic::named(name).or_else(|| suffixed().filter(|intrinsic| intrinsic.is_overloaded()))
    }

    /// Whether a function name is that of an intrinsic of a target which the table leaves out.
    pub fn is_of_other_target(function: &[u8]) -> bool {
        let target = function.strip_prefix(b"llvm.").and_then(|name| name.split(|&byte| byte == b'.').next());
        OTHER_TARGETS.split(' ').any(|other| Some(other.as_bytes()) == target)
    }

    /// Whether its function names have type suffixes.
    pub fn is_overloaded(self) -> bool {
        SIGNATURES[usize::from(self.signature)].contains(signature::OVERLOADS)
    }

    /// Whether AMDGPU takes its result to differ between lanes, whatever its operands.
    pub fn is_amdgpu_source_of_divergence(self) -> bool {
        self.divergence == b'd'
    }

    /// Whether AMDGPU takes its result to be the same in all lanes, whatever its operands.
    pub fn is_amdgpu_always_uniform(self) -> bool {
        self.divergence == b'u'
    }
}

impl Module {
    /// Which intrinsic a function is.
    #[inline]
    pub fn intrinsic(&self, function: GlobalId) -> Option<Intrinsic> {
        if !self.is_intrinsic(function) {
            return None;
        }
        let mut known = self.intrinsics.borrow_mut();
        *known.entry(self.name_symbol(function)).or_insert_with(|| Intrinsic::for_function_name(self.name(function)))
    }

    /// The intrinsic that a value is a call of.
    #[inline]
    pub fn called_intrinsic(&self, value: impl Into<Value>) -> Option<Intrinsic> {
        self.intrinsic(self.called_function(value.into().as_inst()?)?)
    }

    /// The name of the intrinsic that a value is a call of, or else the empty string. Made for `match`.
    #[inline]
    pub fn intrinsic_name(&self, value: impl Into<Value>) -> &'static str {
        self.called_intrinsic(value).map_or("", |intrinsic| intrinsic.name)
    }

    pub fn is_lifetime_marker(&self, value: impl Into<Value>) -> bool {
        matches!(self.intrinsic_name(value), "lifetime.start" | "lifetime.end")
    }

    /// The declaration of an intrinsic for the given overloaded types, added if there is none.
    ///
    /// # Panics
    /// If there is no such intrinsic, or a type is missing.
    pub fn declare_intrinsic(&mut self, name: &str, overloads: &[TypeId]) -> GlobalId {
        let key = (self.symbols.intern(name), overloads.into());
        let is_current =
            |&&(function, name): &&(GlobalId, _)| !self[function].is_erased() && self.name_symbol(function) == name;
        if let Some(&(function, _)) = self.declared_intrinsics.get(&key).filter(is_current) {
            return self.request(function);
        }
        let function = self.declare(Intrinsic::named(name).expect("the name of an intrinsic"), overloads);
        self.declared_intrinsics.insert(key, (function, self.name_symbol(function)));
        function
    }

    /// The declaration of an intrinsic that has the function type `signature`, if it can have that.
    pub fn declare_intrinsic_as(&mut self, name: &str, signature: TypeId) -> Option<GlobalId> {
        let intrinsic = Intrinsic::named(name)?;
        let overloads = intrinsic.overloads(self, signature).ok()?;
        Some(self.declare(intrinsic, &overloads))
    }

    fn declare(&mut self, intrinsic: Intrinsic, overloads: &[TypeId]) -> GlobalId {
        let signature = intrinsic.function_type(self, overloads);
        let name = intrinsic.function_name(self, overloads, signature);
        if let Some(existing) = self.find_global(&name) {
            if self[existing].is_function() && self[existing].value_type == signature {
                return self.request(existing);
            }
            self.set_name(existing, self.name_with("", existing, ".invalid"));
        }
        let function = self.create_function(name, signature);
        self.reset_intrinsic_attributes(function);
        function
    }

    /// Makes a call of an intrinsic call the declaration that fits the types its operands and result now have.
    pub fn redeclare_callee(&mut self, call: InstId) {
        let signature = self.signature_of_call(self[call].ty, self.call_args(call).to_vec());
        if let Some(function) = self.declare_intrinsic_as(self.intrinsic_name(call), signature) {
            self.set_callee(call, function);
        }
    }

    /// Makes a call call `function`, with that function's type.
    pub fn set_callee(&mut self, call: InstId, function: GlobalId) {
        let signature = self[function].value_type;
        if let Some(details) = self.inst_mut(call).op.call_mut() {
            details.signature = signature;
            self.set_operand(call, self.operands(call).len() - 1, function);
        }
    }

    /// The type of a function that takes `args` and returns `result`.
    pub fn signature_of_call(&mut self, result: TypeId, args: impl IntoIterator<Item = Value>) -> TypeId {
        let params: Vec<TypeId> = args.into_iter().map(|arg| self.type_of(arg)).collect();
        self.types.function(result, &params, false)
    }
}

impl Builder<'_> {
    /// Calls an intrinsic, which is declared if need be.
    pub fn intrinsic(
        &mut self,
        intrinsic: &str,
        overloads: &[TypeId],
        args: &[Value],
        name: impl AsRef<[u8]>,
    ) -> InstId {
        let function = self.declare_intrinsic(intrinsic, overloads);
        self.call(function, args, name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_entry_can_be_found() {
        assert!(Intrinsic::all().count() > 4000);
        Intrinsic::all().for_each(|intrinsic| assert_eq!(Intrinsic::named(intrinsic.name), Some(intrinsic)));
    }

    #[test]
    fn only_overloaded_intrinsics_take_suffixes() {
        let name = |function: &str| Intrinsic::for_function_name(function.as_bytes()).map(|found| found.name);
        assert_eq!(name("llvm.memcpy.inline.p0.p0.i64"), Some("memcpy.inline"));
        assert_eq!(name("llvm.trap.i32"), None);
    }

    #[test]
    fn a_declaration_matches_its_own_signature() {
        let mut module = Module::default();
        let lanes = module.types.vector(TypeId::FLOAT, 4);
        let pointers = module.types.vector(TypeId::PTR, 4);
        let gather = module.declare_intrinsic("masked.gather", &[lanes, pointers]);
        assert_eq!(module.name(gather), b"llvm.masked.gather.v4f32.v4p0");
        let intrinsic = module.intrinsic(gather).unwrap();
        assert_eq!(intrinsic.overloads(&module, module[gather].value_type).unwrap(), [lanes, pointers]);
        let wrong = module.types.function(lanes, &[pointers, TypeId::I1, lanes], false);
        assert!(intrinsic.overloads(&module, wrong).unwrap_err().contains("parameter 2"));
    }
}
