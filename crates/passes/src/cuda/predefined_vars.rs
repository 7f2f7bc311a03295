//! Reads `threadIdx`, `blockIdx`, `gridDim` and `blockDim` from the GPU's registers, in place of the globals that
//! stand for them.

use lowgate_mlir::{AttrData, Builder, Module, Op, Place, Type, Value};

use super::program::{declared_address, device_functions, label};
use crate::{Context, Pass, PassResult};

pub const PASS: Pass = Pass::mlir(
    "cuf-predefined-var-to-gpu",
    "Reads threadIdx, blockIdx, gridDim and blockDim from the GPU's special registers.",
    run,
);

/// Each variable's name and register, and whether it is an index, which Fortran counts from 1.
const VARIABLES: [(&str, &str, bool); 4] = [
    ("threadidx", "tid", true),
    ("blockidx", "ctaid", true),
    ("griddim", "nctaid", false),
    ("blockdim", "ntid", false),
];
const NAME_PREFIX: &[u8] = b"_QM__fortran_builtinsE__builtin_";

fn run(m: &mut Module, cx: &mut Context) -> PassResult {
    let names =
        VARIABLES.map(|(_, register, _)| ["x", "y", "z"].map(|axis| format!("nvvm.read.ptx.sreg.{register}.{axis}")));
    for function in device_functions(m) {
        let Some(entry) = m.entry_block(function) else { continue };
        let declarations = m.find_all(function, "fir.declare");
        let registers = read_registers(&mut Builder::new(m, m.start_of(entry), function), &names);
        for declare in declarations {
            let name = m.string_of(declare, "uniq_name").and_then(|name| m[name].strip_prefix(NAME_PREFIX));
            let Some(index) = VARIABLES.iter().position(|variable| name == Some(variable.0.as_bytes())) else {
                continue;
            };
            if m.parent(declare) != Some(function) && !m.has_used_result(declare) {
                continue;
            }
            forward_loads(m, declare, registers[index]);
            let first_user = m.users(m.result(declare)).last();
            if let Some(user) = first_user {
                remark!(cx, m.span(user), "`{}` is needed in memory here, so it gets a local copy", VARIABLES[index].0);
                let copy = copy_to_stack(m, declare, registers[index]);
                m.replace_uses(m.result(declare), copy);
            }
            let address = declared_address(m, declare);
            m.erase(declare);
            address.filter(|&address| !m.has_used_result(address)).inspect(|&address| m.erase(address));
        }
        remark!(cx, m.span(function), "{} reads its thread's place in the grid from registers", label(m, function));
    }
    Ok(())
}

/// The x, y and z of each of [`VARIABLES`].
fn read_registers(b: &mut Builder, names: &[[String; 3]; 4]) -> [[Value; 3]; 4] {
    let one = b.int(1, Type::I32);
    std::array::from_fn(|variable| {
        let is_index = VARIABLES[variable].2;
        names[variable].each_ref().map(|name| {
            let value = b.op(name).value(Type::I32);
            if is_index { b.binary("arith.addi", value, one) } else { value }
        })
    })
}

/// Replaces the loads of single components.
fn forward_loads(m: &mut Module, declare: Op, components: [Value; 3]) {
    for part in m.users(m.result(declare)).filter(|&user| m.is(user, "fir.coordinate_of")).collect::<Vec<_>>() {
        let &[axis @ 0..3] = m.dense_array_of(part, "field_indices") else { continue };
        let is_load = |&user: &Op| m.is(user, "fir.load") && m.result_type(user) == Type::I32;
        for load in m.users(m.result(part)).filter(is_load).collect::<Vec<_>>() {
            m.replace(load, &[components[axis as usize]]);
        }
        if !m.has_used_result(part) {
            m.erase(part);
        }
    }
}

/// Returns the address of a variable, in the place of `declare`, that holds `components`.
fn copy_to_stack(m: &mut Module, declare: Op, components: [Value; 3]) -> Value {
    let (address_type, component_address) = (m.result_type(declare), m.ref_type(Type::I32));
    let ty = m.without_address(address_type);
    let mut b = Builder::new(m, Place::Before(declare), declare);
    let copy = b.temporary(ty);
    for (axis, component) in components.into_iter().enumerate() {
        let part = b.op("fir.coordinate_of").operand("ref", copy).ty("baseType", address_type);
        let part =
            part.data("field_indices", AttrData::DenseArray(Type::I32, [axis as i64].into())).value(component_address);
        b.store(component, part);
    }
    copy
}
