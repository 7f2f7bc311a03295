//! Gives the device its own copy of each global that lives there, or that device code uses.

use lowgate_base::{HashMap, Symbol};
use lowgate_mlir::{AttrData, Module, Op, SymbolTable, TypeData};

use super::program::{gpu_module, is_device_function, is_registered, label, referenced_global};
use crate::{Context, Pass, PassResult};

pub const PASS: Pass =
    Pass::mlir("cuf-device-global", "Copies the globals that device code needs into the GPU module.", run);

/// Why each global is copied.
type Reasons = HashMap<Op, &'static str>;

fn run(m: &mut Module, cx: &mut Context) -> PassResult {
    let mut host = SymbolTable::new(m, m.root());
    let mut reasons = used_on_device(m, &host);
    let globals: Vec<Op> = m.children(m.root()).filter(|&op| m.is(op, "fir.global")).collect();
    let device = gpu_module(m, &mut host)?;
    // In the order of the module. flang's is that of their addresses in its memory.
    for global in globals {
        let reason = match reasons.remove(&global) {
            _ if is_registered(m, global) => "it is device data",
            Some(reason) => reason,
            None if is_constant_table(m, global) => "it is a table of constants",
            None => continue,
        };
        if m.symbol_name(global).and_then(|name| device.get(name)).is_some() {
            remark!(cx, m.span(global), "{} is in the GPU module already", label(m, global));
        } else {
            m.clone_op(global, device.end());
            remark!(cx, m.span(global), "{} is copied to the GPU module: {reason}", label(m, global));
        }
    }
    Ok(())
}

fn is_constant_table(m: &Module, global: Op) -> bool {
    let is_array = m.type_attr_of(global, "type").is_some_and(|ty| matches!(m[ty], TypeData::Array(..)));
    let is_dense = m
        .attr(global, "initVal")
        .is_some_and(|value| matches!(m[value], AttrData::Dense(..) | AttrData::DenseStrings(..)));
    m.has_attr(global, "constant") && is_array && is_dense
}

fn used_on_device(m: &Module, host: &SymbolTable) -> Reasons {
    let (mut reasons, mut descriptions) = (Reasons::default(), Vec::new());
    m.for_each(m.root(), &mut |code| {
        let is_function = m.is(code, "func.func") && is_device_function(m, code);
        if is_function || m.is(code, "cuf.kernel") {
            m.for_each(code, &mut |op| match m.name(op) {
                "fir.address_of" => {
                    reasons.extend(needed_global(m, host, op).map(|global| (global, "device code uses it")))
                }
                "fir.embox" if is_function => {
                    descriptions.extend(type_description(m, host, m.without_address(m.type_of(m.operands(op)[0]))))
                }
                "fir.type_desc" if is_function => {
                    descriptions.extend(m.type_attr_of(op, "in_type").and_then(|ty| type_description(m, host, ty)))
                }
                _ => {}
            });
        }
    });
    let variables = m.children(m.root()).filter(|&op| m.is(op, "fir.global") && is_registered(m, op));
    descriptions.extend(
        variables.filter_map(|global| type_description(m, host, m.element_type(m.type_attr_of(global, "type")?))),
    );
    // A description refers to others, and to its names and bindings.
    let mut described = Reasons::default();
    while let Some(global) = descriptions.pop() {
        if described.insert(global, "it describes a derived type that the device works with").is_none() {
            descriptions
                .extend(m.find_all(global, "fir.address_of").into_iter().filter_map(|op| needed_global(m, host, op)));
        }
    }
    described.extend(reasons);
    described
}

/// The global whose address is taken, unless that is only declared and never used.
fn needed_global(m: &Module, host: &SymbolTable, address: Op) -> Option<Op> {
    let mut users = m.users(m.result(address));
    let is_idle = matches!((users.next(), users.next()), (Some(only), None) if m.is(only, "fir.declare") && !m.has_used_result(only));
    referenced_global(m, host, address, "symbol").filter(|_| !is_idle)
}

fn type_description(m: &Module, host: &SymbolTable, ty: lowgate_mlir::Type) -> Option<Op> {
    let TypeData::Record(name) = m[ty] else { return None };
    host.get_as(m, description_name(m, name)?, "fir.global")
}

/// `_QMshapesE.dt.grid.4` for `_QMshapesTgridK4`. Only the markers in such names are capitals.
fn description_name(m: &Module, type_name: Symbol) -> Option<Symbol> {
    let text = m.symbols.text(type_name);
    let (scope, name) = text.trim_end_matches("UnboxProc").rsplit_once('T')?;
    m.symbols.get(format!("{scope}E.dt.{}", name.replace("KN", ".-").replace('K', ".")))
}
