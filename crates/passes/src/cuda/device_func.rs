//! Moves device procedures into the GPU module. A kernel leaves an empty twin on the host, by which it is launched.

use lowgate_base::{Diagnostic, HashSet, IndexMap, Symbol};
use lowgate_mlir::{Attr, Builder, Module, Op, Place, SymbolTable, Type};

use super::program::{PROC_ATTR, device_functions, error, gpu_module, is_device_function, is_kernel, label, quoted};
use crate::{Context, Pass, PassOption, PassResult};

const COMPUTE_CAPABILITY: PassOption = PassOption::number(
    "compute-capability",
    0,
    "The GPU's generation, such as 90, from which on clusters have a bound",
)
.parameter();

pub const PASS: Pass =
    Pass::mlir("cuf-transform-device-func", "Moves device procedures and kernels into the GPU module.", run)
        .options(&[COMPUTE_CAPABILITY]);

const FIRST_WITH_CLUSTERS: u64 = 90;

fn run(m: &mut Module, cx: &mut Context) -> PassResult {
    let mut host = SymbolTable::new(m, m.root());
    let mut device = gpu_module(m, &mut host)?;
    let (functions, bound) = (device_functions(m), type_bound_names(m));
    for (name, call) in callees(m, &functions)? {
        copy_callee(m, cx, &host, &mut device, name, call);
    }
    for function in functions {
        let name = m.symbol_name(function).unwrap_or_default();
        if device.get(name).is_some() {
            let error = error(m, function, format!("{} is in the GPU module already", label(m, function)));
            return Err(error.with_help("`cuf-transform-device-func` has run on this module, and runs only once"));
        }
        if m.entry_block(function).is_none() {
            copy_declaration(m, &device, function);
            continue;
        }
        let is_also_host = m.case_of(function, PROC_ATTR) == Some("host_device");
        make_gpu_function(m, cx, &device, function, is_also_host);
        let outcome = if is_also_host {
            "is copied to the GPU module, and stays on the host too"
        } else if is_kernel(m, function) || bound.contains(&name) {
            leave_stub(m, &host, function)?;
            "moves to the GPU module, and leaves an empty function on the host to be known by"
        } else {
            "moves to the GPU module"
        };
        remark!(cx, m.span(function), "{} {outcome}", label(m, function));
        if m.entry_block(function).is_none() {
            m.erase(function);
        }
    }
    Ok(())
}

/// The procedures in the binding tables of derived types.
fn type_bound_names(m: &Module) -> HashSet<Symbol> {
    let is_table =
        |&op: &Op| m.is(op, "fir.global") && m.symbol_name(op).is_some_and(|name| m.symbols.text(name).contains(".v."));
    let addresses = m.children(m.root()).filter(is_table).flat_map(|table| m.find_all(table, "fir.address_of"));
    addresses.filter_map(|address| Some(m.symbol_ref_of(address, "symbol")?.1)).collect()
}

/// What device code calls, each with its first call.
fn callees(m: &Module, functions: &[Op]) -> Result<IndexMap<Symbol, Op>, Diagnostic> {
    let (mut callees, mut dispatch) = (IndexMap::default(), None);
    for code in functions.iter().copied().chain(m.find_all(m.root(), "cuf.kernel")) {
        m.for_each(code, &mut |op| match m.name(op) {
            "fir.call" => {
                m.symbol_ref_of(op, "callee").into_iter().for_each(|name| _ = callees.entry(name.1).or_insert(op))
            }
            "fir.dispatch" => _ = dispatch.get_or_insert(op),
            _ => {}
        });
    }
    let Some(dispatch) = dispatch else { return Ok(callees) };
    let error = error(m, dispatch, "device code cannot call a type-bound procedure by dynamic dispatch");
    Err(error.with_help("declare the object with `type(…)`, or the binding as `non_overridable`"))
}

fn copy_callee(m: &mut Module, cx: &mut Context, host: &SymbolTable, device: &mut SymbolTable, name: Symbol, call: Op) {
    let copy = match host.get_as(m, name, "func.func") {
        _ if device.get(name).is_some() => return,
        Some(callee) if is_device_function(m, callee) => return,
        Some(callee) => m.clone_op(callee, device.end()),
        None => {
            remark!(
                cx,
                m.span(call),
                "{} is not declared, so the GPU module declares it with this call's types",
                quoted(m, name)
            );
            let results: Vec<Type> = m.results(call).map(|result| m.type_of(result)).collect();
            let ty = m.function_type(&m.types_of(m.operands(call)), &results);
            Builder::new(m, device.end(), call)
                .op("func.func")
                .named(name)
                .ty("function_type", ty)
                .text("sym_visibility", "private")
                .build()
        }
    };
    device.insert(m, copy);
}

fn copy_declaration(m: &mut Module, device: &SymbolTable, function: Op) {
    let copy = m.clone_op(function, device.end());
    if is_kernel(m, function) {
        m.remove_attr(copy, PROC_ATTR);
        m.set_attr(copy, "gpu.kernel", Attr::UNIT);
    }
}

/// Takes the body of `function`, unless it `keeps_body`.
fn make_gpu_function(m: &mut Module, cx: &Context, device: &SymbolTable, function: Op, keeps_body: bool) {
    let [name, ty] = ["sym_name", "function_type"].map(|name| m.attr(function, name));
    let bound = |field| m.field(m.attr(function, "cuf.launch_bounds")?, field);
    let (most_threads, fewest_blocks) = (bound("maxTPB").and_then(|bound| m.as_int(bound)), bound("minBPM"));
    let largest_cluster =
        bound("upperBoundClusterSize").filter(|_| cx.number(&COMPUTE_CAPABILITY) >= FIRST_WITH_CLUSTERS);
    let most_threads = most_threads.map(|count| m.dense_array(Type::I32, &[(count as i32).into(), 1, 1]));
    let is_kernel = is_kernel(m, function);
    let mut b = Builder::new(m, device.end(), function);
    let twin =
        b.op("gpu.func").attr("sym_name", name).attr("function_type", ty).int("workgroup_attributions", 0, Type::I64);
    let twin =
        twin.flag("gpu.kernel", is_kernel).attr("nvvm.maxntid", most_threads).attr("nvvm.minctasm", fewest_blocks);
    let twin = twin.attr("nvvm.cluster_max_blocks", largest_cluster).build();
    let (from, to) = (m.regions(function)[0], m.regions(twin)[0]);
    if keeps_body {
        m.clone_region(from, to)
    } else {
        m.move_region(from, to)
    }
    m.entry_block(twin).inspect(|&entry| m.set_argument_locs(entry, m.loc(function)));
    for exit in m
        .blocks(to)
        .iter()
        .filter_map(|&block| m.last_op(block))
        .filter(|&last| m.is(last, "func.return"))
        .collect::<Vec<_>>()
    {
        let values = m.operands(exit).to_vec();
        Builder::before(m, exit).op("gpu.return").operands("operands", &values).build();
        m.erase(exit);
    }
}

/// Gives `function`, whose body has gone, one that does nothing.
fn leave_stub(m: &mut Module, host: &SymbolTable, function: Op) -> PassResult {
    let (parameters, results) = m.function_signature(function);
    if !results.is_empty() {
        let message = format!(
            "{} has a result, so it cannot leave the empty function that the host needs of it",
            label(m, function)
        );
        let help = "a type-bound device function needs `attributes(host, device)`, and a kernel must be a subroutine";
        return Err(error(m, function, message).with_help(help));
    }
    let parameters = parameters.to_vec();
    m.move_to(function, host.end());
    let mut b = Builder::before(m, function);
    b.place = Place::End(b.add_entry_block(function, &parameters));
    b.op("func.return").build();
    Ok(())
}
