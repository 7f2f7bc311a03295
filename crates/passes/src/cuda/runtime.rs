//! Calls to the Fortran runtime, with the declarations and strings that they need.

use lowgate_base::{Diagnostic, Symbol};
use lowgate_mlir::{Builder, Module, Op, Place, SymbolTable, Type, TypeData, Value};

use md5::{Digest, Md5};

use super::program::quoted;

/// A type in the runtime's interface.
#[derive(Clone, Copy)]
pub enum Slot {
    Is(Type),
    RefTo(Type),
    /// `void *`
    Pointer,
    /// `void **`
    Handle,
    /// `const Descriptor &`
    Descriptor,
    /// `Descriptor &`
    DescriptorRef,
}

pub const BOOL: Slot = Slot::Is(Type::I1);
pub const INT: Slot = Slot::Is(Type::I32);
pub const SIZE: Slot = Slot::Is(Type::I64);
pub const TEXT: Slot = Slot::RefTo(Type::I8);

impl Slot {
    pub fn ty(self, m: &mut Module) -> Type {
        let data = match self {
            Slot::Is(ty) => return ty,
            Slot::RefTo(ty) => TypeData::Ref(ty, false),
            Slot::Pointer => TypeData::RawPtr(Type::I8),
            Slot::Handle => TypeData::Ref(Slot::Pointer.ty(m), false),
            Slot::Descriptor => TypeData::Box(Type::NONE, false),
            Slot::DescriptorRef => TypeData::Ref(Slot::Descriptor.ty(m), false),
        };
        m.ty(data)
    }
}

/// A declared function of the runtime.
pub struct Callee {
    name: Symbol,
    inputs: Vec<Type>,
    results: Vec<Type>,
}

impl Callee {
    /// Converts each argument to the type of its parameter.
    pub fn call(&self, b: &mut Builder, arguments: &[Value]) -> Op {
        let arguments: Vec<Value> =
            arguments.iter().zip(&self.inputs).map(|(&value, &ty)| convert(b, value, ty)).collect();
        b.op("fir.call").symbol_ref("callee", self.name).operands("args", &arguments).results(&self.results).build()
    }
}

fn convert(b: &mut Builder, mut value: Value, ty: Type) -> Value {
    let plain = match b[b.type_of(value)] {
        TypeData::Ref(to, true) => Some(TypeData::Ref(to, false)),
        TypeData::Box(content, true) => Some(TypeData::Box(content, false)),
        TypeData::Class(content, true) => Some(TypeData::Class(content, false)),
        _ => None,
    };
    if let Some(plain) = plain.map(|plain| b.ty(plain)) {
        value = b.op("fir.volatile_cast").operand("value", value).value(plain);
    }
    b.convert(value, ty)
}

/// The host's module, to which declarations and strings are added.
pub struct Runtime {
    pub symbols: SymbolTable,
}

impl Runtime {
    pub fn new(m: &Module) -> Runtime {
        Runtime { symbols: SymbolTable::new(m, m.root()) }
    }

    /// Declares `_FortranA` + `name`, unless the module has.
    pub fn function(
        &mut self,
        b: &mut Builder,
        name: &str,
        inputs: &[Slot],
        result: Option<Slot>,
    ) -> Result<Callee, Diagnostic> {
        let name = b.symbols.intern(["_FortranA", name].concat());
        let function = self.symbols.get(name).unwrap_or_else(|| {
            let [inputs, results] =
                [inputs, result.as_slice()].map(|slots| slots.iter().map(|slot| slot.ty(b)).collect::<Vec<_>>());
            let ty = b.function_type(&inputs, &results);
            let mut b = b.at(self.symbols.end());
            let function = b
                .op("func.func")
                .named(name)
                .ty("function_type", ty)
                .text("sym_visibility", "private")
                .flag("fir.runtime", true)
                .build();
            self.symbols.insert(&b, function);
            function
        });
        let (declared_inputs, results) = b.function_signature(function);
        if !b.is(function, "func.func")
            || declared_inputs.len() != inputs.len()
            || results.len() < usize::from(result.is_some())
        {
            let message = format!("{} is needed as a `func.func` with {} parameters", quoted(b, name), inputs.len());
            return Err(Diagnostic::error(b.span(function), message).with_help("remove this, and the pass declares it"));
        }
        Ok(Callee { name, inputs: declared_inputs.to_vec(), results: results.to_vec() })
    }

    /// The address of a constant that holds `text` and a terminating zero.
    pub fn string(&mut self, b: &mut Builder, text: Symbol) -> Value {
        const LONGEST_SPELLED_OUT: usize = 32;
        let bytes = [&b[text], b"\0"].concat();
        let id = match bytes.len() {
            ..=LONGEST_SPELLED_OUT => bytes.iter().map(|byte| format!("{byte:02X}")).collect(),
            _ => format!("{:032x}", u128::from_be_bytes(Md5::digest(&bytes).into())),
        };
        let (name, length) = (b.symbols.intern(format!("_QQclX{id}")), bytes.len() as i64);
        let ty = b.ty(TypeData::Char(1, length));
        if self.symbols.get(name).is_none() {
            let mut b = b.at(self.symbols.end());
            let global = b.op("fir.global").named(name).symbol_ref("symref", name).ty("type", ty);
            let global = global.flag("constant", true).text("linkName", "linkonce").build();
            b.place = Place::End(b.add_entry_block(global, &[]));
            let literal = b.op("fir.string_lit").text("value", &bytes).int("size", length, Type::I64).value(ty);
            b.op("fir.has_value").operand("resval", literal).build();
            self.symbols.insert(&b, global);
        }
        let address = b.address_of(name, ty);
        // flang makes the length too, although nothing uses it.
        b.int(length, Type::INDEX);
        address
    }

    /// The name of the source file, for the runtime's error messages.
    pub fn file(&mut self, b: &mut Builder) -> Value {
        match b.file_position(b.loc) {
            Some((file, ..)) => self.string(b, file),
            None => null(b, Type::NONE),
        }
    }

    /// Calls a function whose last two parameters are the source file and line.
    pub fn call_with_position(&mut self, b: &mut Builder, callee: &Callee, arguments: &[Value]) -> Op {
        let position = [self.file(b), line(b)];
        callee.call(b, &[arguments, &position].concat())
    }
}

pub fn line(b: &mut Builder) -> Value {
    let line = b.file_position(b.loc).map_or(0, |position| position.1);
    b.int(line, Type::I32)
}

/// A null reference to `pointee`.
pub fn null(b: &mut Builder, pointee: Type) -> Value {
    let ty = b.ref_type(pointee);
    b.op("fir.zero_bits").value(ty)
}
