//! What the passes ask about a CUDA Fortran module: where code runs, and where data lives.

use lowgate_base::{Diagnostic, Symbol};
use lowgate_mlir::{Attr, Builder, Module, Op, SymbolTable, Value};

pub const GPU_MODULE: &str = "cuda_device_mod";
pub const PROC_ATTR: &str = "cuf.proc_attr";
/// Between a kernel's name and that of its shared variable, in the name of the global that holds it.
pub const SHARED_MEMORY_INFIX: &str = "__shared_mem__";

pub fn error(m: &Module, op: Op, message: impl Into<String>) -> Diagnostic {
    Diagnostic::error(m.span(op), message)
}

/// `@name` of a function or a global, for a message.
pub fn label(m: &Module, op: Op) -> String {
    quoted(m, m.symbol_name(op).unwrap_or_default())
}

pub fn quoted(m: &Module, name: Symbol) -> String {
    format!("`{}`", m.symbol_text(name))
}

/// Whether the function has a version for the device.
pub fn is_device_function(m: &Module, function: Op) -> bool {
    m.case_of(function, PROC_ATTR).is_some_and(|kind| kind != "host")
}

/// The `func.func`s of the host's module that have a version for the device.
pub fn device_functions(m: &Module) -> Vec<Op> {
    m.children(m.root()).filter(|&op| m.is(op, "func.func") && is_device_function(m, op)).collect()
}

pub fn is_kernel(m: &Module, function: Op) -> bool {
    matches!(m.case_of(function, PROC_ATTR), Some("global" | "grid_global"))
}

/// Whether `op` runs only on the device.
pub fn is_on_device(m: &Module, op: Op) -> bool {
    m.ancestors(op).any(|ancestor| match m.name(ancestor) {
        "cuf.kernel" | "gpu.func" | "gpu.launch" => true,
        "func.func" => m.case_of(ancestor, PROC_ATTR).is_some_and(|kind| !kind.starts_with("host")),
        _ => false,
    })
}

pub fn is_device_data(m: &Module, global: Op) -> bool {
    matches!(m.case_of(global, "data_attr"), Some("device" | "managed" | "constant"))
}

/// Whether the global is a variable that both sides have, and that the runtime pairs up.
pub fn is_registered(m: &Module, global: Op) -> bool {
    is_device_data(m, global) && !m.has_attr(global, "constant")
}

/// The `fir.global` that the attribute `name` of `op` refers to.
pub fn referenced_global(m: &Module, table: &SymbolTable, op: Op, name: &str) -> Option<Op> {
    table.get_as(m, m.symbol_ref_of(op, name)?.0, "fir.global")
}

/// The `fir.declare` or `hlfir.declare` that `value` comes from.
pub fn declaration(m: &Module, value: Value) -> Option<Op> {
    m.defined_by(value, "fir.declare").or_else(|| m.defined_by(value, "hlfir.declare"))
}

/// The `fir.address_of` whose variable `declare` declares.
pub fn declared_address(m: &Module, declare: Op) -> Option<Op> {
    m.defined_by(m.operands(declare)[0], "fir.address_of")
}

pub fn find_gpu_module(m: &Module) -> Option<Op> {
    let name = m.symbols.get(GPU_MODULE)?;
    m.children(m.root()).find(|&op| m.is(op, "gpu.module") && m.symbol_name(op) == Some(name))
}

/// The symbols of the device's module, which is made if there is none.
pub fn gpu_module(m: &mut Module, host: &mut SymbolTable) -> Result<SymbolTable, Diagnostic> {
    let (root, name) = (m.root(), m.symbols.intern(GPU_MODULE));
    match host.get(name) {
        Some(op) if m.is(op, "gpu.module") => return Ok(SymbolTable::new(m, op)),
        Some(op) => {
            return Err(error(
                m,
                op,
                format!("the name `@{GPU_MODULE}` is needed for the `gpu.module` of the device code"),
            ));
        }
        None => m.set_attr(root, "gpu.container_module", Attr::UNIT),
    }
    let mut b = Builder::new(m, host.end(), root);
    let op = b.op("gpu.module").named(name).build();
    b.add_entry_block(op, &[]);
    host.insert(m, op);
    Ok(SymbolTable::new(m, op))
}
