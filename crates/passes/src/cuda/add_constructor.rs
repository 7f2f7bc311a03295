//! Adds a constructor that tells the runtime, before the program starts, about the GPU module, its kernels and its
//! variables.

use lowgate_base::Symbol;
use lowgate_mlir::{AttrData, Builder, Module, Op, Place, Type, TypeData, Value};

use super::layout::{Layout, Measure};
use super::program::{error, find_gpu_module, is_device_data, label};
use super::runtime::{Runtime, SIZE, Slot, TEXT};
use crate::{Context, Pass, PassResult};

pub const PASS: Pass = Pass::mlir(
    "cuf-add-constructor",
    "Adds the constructor that registers kernels and device variables with the runtime.",
    run,
);

fn run(m: &mut Module, cx: &mut Context) -> PassResult {
    let (root, mut layout, mut runtime) = (m.root(), Layout::of(m), Runtime::new(m));
    let [register_allocator, name] =
        ["_FortranACUFRegisterAllocator", "__cudaFortranConstructor"].map(|name| m.symbols.intern(name));
    if let Some(existing) = runtime.symbols.get(name).or(runtime.symbols.get(register_allocator)) {
        let error = error(m, existing, format!("the module has {} already", label(m, existing)));
        return Err(error.with_help("`cuf-add-constructor` has run on this module, and runs only once"));
    }
    let (ty, internal) =
        (m.ty(TypeData::LlvmFunction(Type::LLVM_VOID, Box::default(), false)), m.enum_attr("llvm.linkage", "internal"));
    let mut b = Builder::new(m, runtime.symbols.end(), root);
    b.op("llvm.func").named(register_allocator).ty("function_type", ty).text("sym_visibility", "private").build();
    let constructor = b.op("llvm.func").named(name).ty("function_type", ty).attr("linkage", internal).build();
    b.place = Place::End(b.add_entry_block(constructor, &[]));
    b.llvm_call(register_allocator, &[]);
    match find_gpu_module(&b) {
        Some(device) => {
            let is_namesake = |&op: &Op| b.is(op, "gpu.func") && b.symbol_name(op) == b.symbol_name(device);
            if let Some(kernel) = b.children(device).find(is_namesake) {
                return Err(error(&b, kernel, "a kernel that has the name of its GPU module cannot be registered"));
            }
            let handle = register_kernels(&mut b, device);
            for global in
                b.children(root).filter(|&op| b.is(op, "fir.global") && is_device_data(&b, op)).collect::<Vec<_>>()
            {
                register_variable(&mut b, &mut runtime, &mut layout, handle, global)?;
            }
        }
        None => cx.remark(b.span(root), "there is no GPU module, so only the allocators are registered"),
    }
    b.op("llvm.return").build();
    b.place = runtime.symbols.end();
    run_at_start(&mut b, name);
    Ok(())
}

/// Returns the runtime's handle for the module.
fn register_kernels(b: &mut Builder, device: Op) -> Value {
    let module = b.symbol_name(device).unwrap_or_default();
    let handle = b.op("cuf.register_module").symbol_ref("name", module).value(Type::LLVM_PTR);
    let kernels = b.children(device).filter(|&op| b.is(op, "gpu.func") && b.has_attr(op, "gpu.kernel"));
    for kernel in kernels.filter_map(|kernel| b.symbol_name(kernel)).collect::<Vec<_>>() {
        b.op("cuf.register_kernel")
            .data("name", AttrData::SymbolRef(module, [kernel].into()))
            .operand("modulePtr", handle)
            .build();
    }
    handle
}

fn register_variable(
    b: &mut Builder,
    runtime: &mut Runtime,
    layout: &mut Layout,
    handle: Value,
    global: Op,
) -> PassResult {
    let (name, ty) = (b.symbol_name(global).unwrap_or_default(), b.type_attr_of(global, "type").unwrap_or(Type::NONE));
    if b.case_of(global, "data_attr") == Some("managed") && !b.is_descriptor(ty) {
        let message =
            format!("{} is managed but not allocatable, and flang 22's runtime cannot register that", label(b, global));
        return Err(error(b, global, message).with_help("declare it `allocatable`, or `device`"));
    }
    let callee = runtime.function(b, "CUFRegisterVariable", &[Slot::Handle, TEXT, TEXT, SIZE], None)?;
    let (text, bytes) = (runtime.string(b, name), layout.size(b, global, ty, Measure::Storage)?.bytes);
    let (bytes, address) = (b.int(bytes, Type::INDEX), b.address_of(name, ty));
    callee.call(b, &[handle, address, text, bytes]);
    Ok(())
}

fn run_at_start(b: &mut Builder, constructor: Symbol) {
    let [constructors, priorities, data] =
        [b.symbol_ref(constructor, &[]), b.int_attr(0, Type::I32), b.plain_attr("llvm.zero")]
            .map(|only| b.array_attr(&[only]));
    b.op("llvm.mlir.global_ctors")
        .attr("ctors", constructors)
        .attr("priorities", priorities)
        .attr("data", data)
        .build();
}
