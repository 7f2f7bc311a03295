//! Turns launches into calls of the runtime, and shared variables into addresses, in the `llvm` dialect.

use lowgate_base::{Diagnostic, HashMap, Symbol};
use lowgate_mlir::{
    AttrData, Builder, Conversion, DYNAMIC_INDEX, Module, Op, Owner, SymbolTable, Type, TypeData, Value,
};

use super::layout::Layout;
use super::program::{PROC_ATTR, error, quoted};
use super::shared_memory::global_name;
use crate::{Context, Pass, PassResult};

pub const PASS: Pass = Pass::mlir(
    "cuf-gpu-convert-to-llvm",
    "Turns launches into calls of the Fortran runtime, and shared variables into addresses.",
    run,
);

const CAST: &str = "builtin.unrealized_conversion_cast";
const SHARED_ADDRESS_SPACE: u32 = 3;
const NEEDS_LLVM: &str = "this pass runs on a module that flang has converted to the `llvm` dialect";

fn run(m: &mut Module, cx: &mut Context) -> PassResult {
    let mut lowering = Lowering { layout: Layout::of(m), tables: HashMap::default(), casts: HashMap::default() };
    Conversion::run(m, &["llvm"], &mut |m, conversion, op| {
        let result = match m.name(op) {
            "gpu.launch_func" if m.case_of(op, PROC_ATTR).is_some() => {
                lowering.launch(m, conversion, op).map(|()| None)?
            }
            "gpu.launch_func" => {
                cx.remark(m.span(op), "this launch has no `cuf.proc_attr`, so it is left for MLIR's own lowering");
                return Ok(());
            }
            "cuf.shared_memory" => Some(lowering.shared_address(m, op)?),
            "cuf.stream_cast" => Some(lowering.converted(m, conversion, op, m.operands(op)[0])?),
            _ => return Ok(()),
        };
        // What has not been converted still needs the old type.
        let result = result.map(|value| lowering.cast(m, op, value, m.result_type(op)));
        conversion.replace(m, op, result.as_slice());
        Ok(())
    })?;
    let mut casts: Vec<Op> = lowering.casts.into_values().filter_map(|value| m.definition(value)).collect();
    casts.sort_unstable();
    for cast in casts.into_iter().rev() {
        if !m.has_used_result(cast) {
            m.erase(cast);
        }
    }
    Ok(())
}

struct Lowering {
    layout: Layout,
    tables: HashMap<Op, SymbolTable>,
    /// The casts that the pass has made, by their operand and type.
    casts: HashMap<(Value, Type), Value>,
}

fn constant(b: &mut Builder, value: usize) -> Value {
    b.op("llvm.mlir.constant").int("value", value as i64, Type::I32).value(Type::I32)
}

fn alloca(b: &mut Builder, ty: Type, count: Value) -> Value {
    b.op("llvm.alloca").ty("elem_type", ty).operand("arraySize", count).value(Type::LLVM_PTR)
}

/// The address of element `index` at `base`, or of the field `field` of that.
fn element(b: &mut Builder, ty: Type, base: Value, index: Value, field: Option<usize>) -> Value {
    let indices = [DYNAMIC_INDEX].into_iter().chain(field.map(|field| field as i64)).collect();
    let pointer = b.op("llvm.getelementptr").operand("base", base).operand("dynamicIndices", index).ty("elem_type", ty);
    pointer.data("rawConstantIndices", AttrData::DenseArray(Type::I32, indices)).value(Type::LLVM_PTR)
}

fn store(b: &mut Builder, value: Value, address: Value) {
    b.op("llvm.store").operand("value", value).operand("addr", address).build();
}

/// An array of the addresses of copies of `arguments`, which is how CUDA takes them.
fn argument_array(b: &mut Builder, arguments: &[Value]) -> Value {
    let fields = TypeData::LlvmStruct(b.types_of(arguments).into(), false);
    let (fields, zero, one) = (b.ty(fields), constant(b, 0), constant(b, 1));
    let (copies, count) = (alloca(b, fields, one), constant(b, arguments.len()));
    let addresses = alloca(b, Type::LLVM_PTR, count);
    for (position, &argument) in arguments.iter().enumerate() {
        let (index, copy) = (constant(b, position), element(b, fields, copies, zero, Some(position)));
        store(b, argument, copy);
        let slot = element(b, Type::LLVM_PTR, addresses, index, None);
        store(b, copy, slot);
    }
    addresses
}

impl Lowering {
    fn table(&mut self, m: &Module, owner: Op) -> &mut SymbolTable {
        self.tables.entry(owner).or_insert_with(|| SymbolTable::new(m, owner))
    }

    /// `value` as a `ty`. The cast goes right after its definition.
    fn cast(&mut self, m: &mut Module, user: Op, value: Value, ty: Type) -> Value {
        let source = |&value: &Value| {
            m.defined_by(value, CAST).and_then(|cast| <[Value; 1]>::try_from(m.operands(cast)).ok()).map(|[only]| only)
        };
        if let Some(same) = std::iter::successors(Some(value), source).take(3).find(|&value| m.type_of(value) == ty) {
            return same;
        }
        *self.casts.entry((value, ty)).or_insert_with(|| {
            let place = match m.owner(value) {
                Owner::Op(op) => m.after(op),
                Owner::Block(block) => m.start_of(block),
                Owner::Pending => lowgate_mlir::Place::Before(user),
            };
            Builder::new(m, place, user).op(CAST).operand("inputs", value).value(ty)
        })
    }

    fn converted(
        &mut self,
        m: &mut Module,
        conversion: &Conversion,
        user: Op,
        value: Value,
    ) -> Result<Value, Diagnostic> {
        let ty = m.type_of(value);
        let converted = self
            .layout
            .llvm_type(m, ty)
            .ok_or_else(|| error(m, user, format!("a `{}` cannot be passed to a kernel", m.type_text(ty))))?;
        Ok(self.cast(m, user, conversion.current(value), converted))
    }

    fn launch(&mut self, m: &mut Module, conversion: &Conversion, op: Op) -> PassResult {
        let (module, kernel) = (
            m.enclosing(op, "builtin.module").unwrap_or(m.root()),
            m.symbol_ref_of(op, "kernel").unwrap_or_default().1,
        );
        if self.table(m, module).get_as(m, kernel, "llvm.func").is_none() {
            return Err(error(
                m,
                op,
                format!("this launch needs the host's {} to be an `llvm.func`", quoted(m, kernel)),
            )
            .with_help(NEEDS_LLVM));
        } else if m.group(op, "asyncDependencies").len() > 1 || m.has_used_result(op) {
            return Err(error(m, op, "a CUDA Fortran launch waits for at most one stream, and gives no token"));
        }
        let operands =
            m.operands(op).to_vec().into_iter().map(|value| Ok((value, self.converted(m, conversion, op, value)?)));
        let operands = operands.collect::<Result<HashMap<Value, Value>, Diagnostic>>()?;
        let group = |name: &str| m.group(op, name).iter().map(|value| operands[value]).collect::<Vec<_>>();
        let sizes = ["cluster", "grid", "block"]
            .into_iter()
            .flat_map(|level| ["X", "Y", "Z"].map(|axis| format!("{level}Size{axis}")));
        let sizes: Vec<Value> = sizes.flat_map(|name| group(&name)).collect();
        let [stream, bytes, arguments] = ["asyncDependencies", "dynamicSharedMemorySize", "kernelOperands"].map(group);
        let entry = match m.case_of(op, PROC_ATTR) {
            _ if m.operand(op, "clusterSizeX").is_some() => "_FortranACUFLaunchClusterKernel",
            Some("grid_global") => "_FortranACUFLaunchCooperativeKernel",
            _ => "_FortranACUFLaunchKernel",
        };
        let mut b = Builder::before(m, op);
        let bytes = bytes.first().copied().unwrap_or_else(|| constant(&mut b, 0));
        let arguments = argument_array(&mut b, &arguments);
        let kernel = b.op("llvm.mlir.addressof").symbol_ref("global_name", kernel).value(Type::LLVM_PTR);
        let null = b.op("llvm.mlir.zero").value(Type::LLVM_PTR);
        let values =
            [&[kernel], &sizes[..], &[stream.first().copied().unwrap_or(null), bytes, arguments, null]].concat();
        let entry = self.declare(&mut b, module, entry, &values);
        b.llvm_call(entry, &values);
        Ok(())
    }

    /// Declares a function that takes `arguments`, unless the module has one of that name.
    fn declare(&mut self, b: &mut Builder, module: Op, name: &str, arguments: &[Value]) -> Symbol {
        let (name, ty) =
            (b.symbols.intern(name), TypeData::LlvmFunction(Type::LLVM_VOID, b.types_of(arguments).into(), false));
        let table = self.table(b, module);
        if table.get(name).is_none() {
            let (ty, start) = (b.ty(ty), b.start_of(table.body()));
            let function = b
                .at(start)
                .op("llvm.func")
                .named(name)
                .ty("function_type", ty)
                .text("sym_visibility", "private")
                .build();
            table.insert(b, function);
        }
        name
    }

    fn shared_address(&mut self, m: &mut Module, op: Op) -> Result<Value, Diagnostic> {
        let function = m.ancestors(op).find(|&ancestor| m.has_attr(ancestor, "function_type"));
        let (Some(offset), Some(function), Some(device)) =
            (m.operand(op, "offset"), function, m.enclosing(op, "gpu.module"))
        else {
            return Err(error(m, op, "this shared variable has no place in a GPU module yet")
                .with_help("run `cuf-compute-shared-memory` first"));
        };
        let name = global_name(m, function, m.string_of(op, "bindc_name").filter(|_| m.has_attr(op, "isStatic")));
        let Some(global) = self.table(m, device).get_as(m, name, "llvm.mlir.global") else {
            let message = format!("this shared variable needs {} to be an `llvm.mlir.global`", quoted(m, name));
            return Err(error(m, op, message).with_help(NEEDS_LLVM));
        };
        if m.int_of(global, "addr_space") != Some(SHARED_ADDRESS_SPACE.into()) {
            let message = format!(
                "{} holds shared variables, so it needs `addr_space = {SHARED_ADDRESS_SPACE}`",
                quoted(m, name)
            );
            return Err(error(m, global, message));
        }
        let shared_pointer = m.ty(TypeData::LlvmPtr(SHARED_ADDRESS_SPACE));
        let mut b = Builder::before(m, op);
        let start = b.op("llvm.mlir.addressof").symbol_ref("global_name", name).value(shared_pointer);
        let start = b.op("llvm.addrspacecast").operand("arg", start).value(Type::LLVM_PTR);
        Ok(element(&mut b, Type::I8, start, offset, None))
    }
}
