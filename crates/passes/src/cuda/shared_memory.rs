//! Gives each shared variable its place: a global of its own, or an offset into the memory that the launch provides.

use lowgate_base::Diagnostic;
use lowgate_mlir::{Attr, AttrData, Builder, Container, Module, Op, SymbolTable, Type, TypeData, Value};

use super::layout::{Layout, Measure, Size};
use super::program::{SHARED_MEMORY_INFIX, device_functions, error, gpu_module, label, quoted};
use crate::{Context, Pass, PassResult};

pub const PASS: Pass = Pass::mlir(
    "cuf-compute-shared-memory",
    "Lays out each kernel's shared variables, and makes the globals that hold them.",
    run,
);

fn run(m: &mut Module, cx: &mut Context) -> PassResult {
    let mut layout = Layout::of(m);
    let mut device = gpu_module(m, &mut SymbolTable::new(m, m.root()))?;
    for function in device_functions(m).into_iter().filter(|&function| !variables(m, function).is_empty()) {
        remark!(
            cx,
            m.span(function),
            "{} is not laid out: `cuf-transform-device-func` must first move it to the GPU module",
            label(m, function)
        );
    }
    for kernel in m.children(device.owner).filter(|&op| m.is(op, "gpu.func")).collect::<Vec<_>>() {
        let (mut end, mut dynamic_alignment, mut has_static) = (None, None, false);
        for variable in variables(m, kernel) {
            let ty = m.type_attr_of(variable, "in_type").unwrap_or(Type::NONE);
            if m.has_dynamic_size(ty) {
                let element = layout.size(m, variable, m.without_array(ty), Measure::Struct)?;
                dynamic_alignment = dynamic_alignment.max(Some(element.alignment));
                end = Some(place_dynamic(m, variable, element, end));
                cx.remark(
                    m.span(variable),
                    "its size is known only at run time, so it is in the memory that the launch asks for",
                );
            } else {
                let size = layout.size(m, variable, ty, Measure::Storage)?;
                place_static(m, &mut device, kernel, variable, size)?;
                remark!(cx, m.span(variable), "it gets a global of {} bytes in shared memory", size.bytes);
                has_static = true;
            }
        }
        match dynamic_alignment {
            Some(_) if has_static => {
                let message = format!(
                    "{} has both static and dynamic shared variables, and flang makes no global for the dynamic ones",
                    label(m, kernel)
                );
                cx.warn(m.span(kernel), message);
            }
            Some(alignment) => add_global(m, &mut device, kernel, kernel, None, Size { bytes: 0, alignment })?,
            None => {}
        }
    }
    Ok(())
}

fn variables(m: &Module, function: Op) -> Vec<Op> {
    m.find_all(function, "cuf.shared_memory")
}

/// Puts `variable` after the bytes that `end` counts, and returns the new end.
fn place_dynamic(m: &mut Module, variable: Op, element: Size, end: Option<Value>) -> Value {
    let extents = m.group(variable, "shape").to_vec();
    let is_assumed_size = matches!(extents[..], [only] if m.defined_by(only, "fir.assumed_size_extent").is_some());
    let mut b = Builder::before(m, variable);
    let offset = match end.filter(|_| !is_assumed_size) {
        Some(end) => b.convert(end, Type::I32),
        None => b.int(0, Type::I32),
    };
    b.set_group(variable, "offset", &[offset]);
    let mut bytes = b.int(element.bytes, Type::INDEX);
    for extent in extents {
        let extent = b.convert(extent, Type::INDEX);
        bytes = b.binary("arith.muli", bytes, extent);
    }
    end.map_or(bytes, |end| b.binary("arith.addi", end, bytes))
}

fn place_static(m: &mut Module, device: &mut SymbolTable, kernel: Op, variable: Op, size: Size) -> PassResult {
    let Some(name) = m.string_of(variable, "bindc_name") else {
        return Err(error(
            m,
            variable,
            "a shared variable of constant size needs a `bindc_name`, to name its global by",
        ));
    };
    let alignment = m.int_of(variable, "alignment").map_or(size.alignment, |alignment| alignment as u64);
    add_global(m, device, kernel, variable, Some(name), Size { alignment, ..size })?;
    let (zero, alignment) = (Builder::before(m, variable).int(0, Type::I32), m.int_attr(alignment, Type::I64));
    m.set_group(variable, "offset", &[zero]);
    m.set_attr(variable, "alignment", alignment);
    m.set_attr(variable, "isStatic", Attr::UNIT);
    Ok(())
}

/// The name of the global for the static `variable` of `kernel`, or for all its dynamic ones.
pub fn global_name(m: &mut Module, kernel: Op, variable: Option<lowgate_base::Symbol>) -> lowgate_base::Symbol {
    let name = [
        &m[m.symbol_name(kernel).unwrap_or_default()],
        SHARED_MEMORY_INFIX.as_bytes(),
        &m[variable.unwrap_or_default()],
    ]
    .concat();
    m.symbols.intern(name)
}

fn add_global(
    m: &mut Module,
    device: &mut SymbolTable,
    kernel: Op,
    source: Op,
    variable: Option<lowgate_base::Symbol>,
    size: Size,
) -> Result<(), Diagnostic> {
    let name = global_name(m, kernel, variable);
    if device.get(name).is_some() {
        let error = error(m, source, format!("the GPU module has a {} already", quoted(m, name)));
        return Err(error.with_help(
            "`cuf-compute-shared-memory` runs only once, and each shared variable needs a name of its own",
        ));
    }
    let extents = || Box::from([size.bytes as i64]);
    let (ty, vector) = (
        m.ty(TypeData::Array(extents(), Type::I8, None)),
        m.ty(TypeData::Shaped(Container::Vector, extents(), Type::I8, None)),
    );
    let zeros = (size.bytes > 0).then(|| m.intern_attr(AttrData::Dense(vector, [0].into())));
    let shared = m.enum_attr("cuf.cuda", "shared");
    let mut b = Builder::new(m, device.end(), source);
    let global = b.op("fir.global").named(name).symbol_ref("symref", name).ty("type", ty).attr("initVal", zeros);
    let global = global.text("linkName", if variable.is_some() { "internal" } else { "external" });
    let global = global.attr("data_attr", shared).int("alignment", size.alignment, Type::I64).build();
    device.insert(m, global);
    Ok(())
}
