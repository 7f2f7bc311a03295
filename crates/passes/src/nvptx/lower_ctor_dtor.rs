//! PTX has no sections, so each global constructor and destructor gets a symbol whose name tells the runtime of it.

use lowgate_llvm::edit::UsedList;
use lowgate_llvm::{
    BinaryOp, Builder, CallingConv, CastOp, Flags, GlobalId, GlobalKind, Linkage, Module, Place, TypeId, Value,
    Visibility,
};
use lowgate_target::{Gate, nvptx_space};
use md5::{Digest, Md5};

use crate::common::structors::{self, Phase};
use crate::{Context, Pass, PassOption, PassResult};

const ID: PassOption = PassOption::text(
    "nvptx-lower-global-ctor-dtor-id",
    "What makes the names unique; by default a hash of the file name",
);
const KERNELS: PassOption =
    PassOption::switch("nvptx-emit-init-fini-kernel", true, "Add the kernels that make the calls");

pub const PASS: Pass = Pass::module(
    "nvptx-lower-ctor-dtor",
    Gate::NVPTX,
    "Gives each global constructor and destructor a symbol, and adds kernels that call them.",
    run,
)
.options(&[ID, KERNELS]);

fn run(module: &mut Module, cx: &mut Context) -> PassResult {
    for phase in Phase::BOTH {
        let Some(list) = phase.list(module) else { continue };
        let id = Some(cx.text(&ID).to_owned()).filter(|id| !id.is_empty()).unwrap_or_else(|| file_hash(module));
        let entries = module.initializer(list).and_then(|entries| module.const_members(entries)).unwrap_or_default();
        let symbols: Vec<GlobalId> =
            entries.into_iter().filter_map(|entry| publish(module, phase, entry, &id, list)).collect();
        module.append_to_used(UsedList::Linker, &symbols);
        let name = format!("nvptx$device${}", phase.name());
        if cx.switch(&KERNELS)
            && let Some(kernel) = structors::declare_kernel(module, &name, CallingConv::PTX_KERNEL, list)
        {
            define_kernel(module, kernel, phase);
            module.erase_global(list);
        }
    }
    Ok(())
}

fn file_hash(module: &Module) -> String {
    let digest = Md5::digest(&module[module.source_filename]);
    format!("{:x}", digest[..8].iter().rev().fold(0, |low, &byte| low << 8 | u64::from(byte)))
}

fn publish(module: &mut Module, phase: Phase, entry: Value, id: &str, list: GlobalId) -> Option<GlobalId> {
    let Some(&[priority, function, ..]) = module.const_members(entry).as_deref() else { return None };
    let (phase, priority) = (phase.name(), module.signed_value(priority).unwrap_or(0) as u64);
    let mut name = module.name_with(&format!("__{phase}_array_object_"), function, &format!("_{id}_{priority}"));
    name.iter_mut().filter(|byte| **byte == b'.').for_each(|dot| *dot = b'_');
    let symbol = module.create_global(GlobalKind::Variable, name, module.type_of(function), nvptx_space::CONST);
    module.set_initializer(symbol, Some(function));
    module.derive_origin(symbol, list);
    let section = module.symbols.intern(format!(".{phase}_array.{priority}"));
    let variable = module.global_mut(symbol);
    (variable.is_constant, variable.props.section) = (true, section);
    variable.set_visibility(Visibility::Protected);
    Some(symbol)
}

fn define_kernel(module: &mut Module, kernel: GlobalId, phase: Phase) {
    ["nvvm.maxclusterrank", "nvvm.maxntid"]
        .into_iter()
        .for_each(|key| module.add_string_attr(kernel, Place::Function, key, "1"));
    // The runtime builds the array, and writes its bounds to these variables.
    let [start, end] = phase.bounds(module, |module, name| {
        let (bound, null) = (
            module.create_global(GlobalKind::Variable, name, TypeId::PTR, nvptx_space::GLOBAL),
            module.const_zero(TypeId::PTR),
        );
        module.set_initializer(bound, Some(null));
        module.global_mut(bound).set_linkage(Linkage::Weak);
        module.global_mut(bound).set_visibility(Visibility::Protected);
        bound
    });
    structors::call_each(module, kernel, phase, |builder| {
        let ty = builder.types.ptr(nvptx_space::GLOBAL);
        let align = builder.abi_align(ty);
        let [start, end] =
            [(start, "begin"), (end, "stop")].map(|(bound, name)| Value::from(builder.load(ty, bound, align, name)));
        if phase == Phase::Init { [start, end] } else { [last_entry(builder, start, end), start] }
    });
}

fn last_entry(builder: &mut Builder, start: Value, end: Value) -> Value {
    let [start_address, end_address] = [start, end].map(|bound| builder.cast(CastOp::PtrToInt, bound, TypeId::I64, ""));
    let (bytes, three) = (builder.binary(BinaryOp::Sub, end_address, start_address, ""), builder.const_i64(3));
    let count = builder.binary_with(BinaryOp::AShr, Flags::EXACT, bytes, three, "offset");
    let (past_last, back) = (builder.gep(Flags::NONE, TypeId::PTR, start, &[count], ""), builder.const_i64(-1));
    builder.gep(Flags::INBOUNDS, TypeId::PTR, past_last, &[back], "start")
}
