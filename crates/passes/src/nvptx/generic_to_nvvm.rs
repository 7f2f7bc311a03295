//! Moves variables out of the generic address space, where PTX cannot define any.

use lowgate_base::entity::SecondaryMap;
use lowgate_base::{Diagnostic, HashMap, HashSet};
use lowgate_llvm::{Builder, CastOp, Flags, GlobalId, GlobalKind, Module, Op, TypeId, Value};
use lowgate_target::{Gate, nvptx_space};

use crate::{Context, Pass, PassResult};

pub const PASS: Pass = Pass::module(
    "generic-to-nvvm",
    Gate::NVPTX,
    "Moves variables from the generic address space to the global one, and casts their addresses back.",
    run,
);

/// For each variable that moves, the generic address of its copy.
type Casts = SecondaryMap<GlobalId, Option<Value>>;

fn run(module: &mut Module, _: &mut Context) -> PassResult {
    let handles = handles(module);
    let is_moved = |&id: &GlobalId| {
        module.address_space_of(id) == Some(nvptx_space::GENERIC)
            && !module.name(id).starts_with(b"llvm.")
            && !handles.contains(&id)
    };
    let variables: Vec<GlobalId> = module.variables().collect();
    let moved: Vec<GlobalId> = variables.iter().copied().filter(is_moved).collect();
    if moved.is_empty() {
        return Ok(());
    }
    let asks_address = |&user: &_| module.intrinsic_name(user) == "threadlocal.address";
    if let Some(call) = moved.iter().find_map(|&variable| module.inst_users(variable).find(asks_address)) {
        let message =
            "this thread-local variable cannot move to the global address space, and PTX has no such variables";
        return Err(Diagnostic::error(module.span(call), message));
    }
    // By index: with many variables, hash tables would spend the time waiting for memory.
    let mut copies = SecondaryMap::<GlobalId, Option<GlobalId>>::new();
    let mut casts = Casts::new();
    for &old in &moved {
        let new = global_copy(module, old);
        (copies[old], casts[old]) =
            (Some(new), Some(module.const_cast(CastOp::AddrSpaceCast, new.into(), TypeId::PTR)));
    }
    for function in module.definitions().collect::<Vec<_>>() {
        rewrite_operands(module, function, &casts);
    }
    module.set_order(GlobalKind::Variable, variables.iter().map(|&old| copies[old].unwrap_or(old)).collect());
    // A table of many addresses is rebuilt once, and not for each of them.
    let mut done = HashMap::default();
    for variable in variables {
        let holder = copies[variable].unwrap_or(variable);
        let cast = &mut |_: &mut Module, part: Value| casts[part.as_global()?];
        let initializer = module.initializer(holder).map(|value| module.map_constant(value, &mut done, cast));
        module.set_initializer(variable, None);
        module.set_initializer(holder, initializer);
    }
    for (old, (copy, cast)) in moved.into_iter().filter_map(|old| Some((old, copies[old].zip(casts[old])?))) {
        module.replace_all_uses(old, cast);
        module.take_name(copy, old);
        module.erase_global(old);
    }
    Ok(())
}

/// Textures, surfaces and samplers, which are not memory.
fn handles(module: &Module) -> HashSet<GlobalId> {
    let annotations = module.named_metadata("nvvm.annotations").unwrap_or_default().iter();
    let is_handle = |key| matches!(module.md_text(key), Some(b"texture" | b"surface" | b"sampler"));
    let handles = annotations.filter(|&&node| module.node_operands(node).any(is_handle));
    handles.filter_map(|&node| module.tuple_operand(node, 0).as_value()?.as_global()).collect()
}

/// As in LLVM, the copy is in no comdat.
fn global_copy(module: &mut Module, old: GlobalId) -> GlobalId {
    let new = module.create_global(GlobalKind::Variable, "", module[old].value_type, nvptx_space::GLOBAL);
    let fields = (module[old].linkage, module[old].is_constant, module[old].props, module[old].attachments);
    let copy = module.global_mut(new);
    (copy.linkage, copy.is_constant, copy.props, copy.attachments) = fields;
    module.set_initializer(new, module.initializer(old));
    module.derive_origin(new, old);
    new
}

fn rewrite_operands(module: &mut Module, function: GlobalId, casts: &Casts) {
    let insts: Vec<_> = module.function_insts(function).collect();
    let (mut builder, mut done) = (module.build_before(insts[0]), HashMap::default());
    for inst in insts {
        for index in 0..builder.operands(inst).len() {
            let operand = builder.operand(inst, index);
            let rewritten = rewritten(&mut builder, operand, casts, &mut done);
            if rewritten != operand {
                builder.set_operand(inst, index, rewritten);
            }
        }
    }
}

/// Rebuilds a constant around the moved variables. As in LLVM, that loses all its flags but `inbounds`.
fn rewritten(builder: &mut Builder, value: Value, casts: &Casts, done: &mut HashMap<Value, Value>) -> Value {
    if !builder.holds_global(value) || value.as_global().is_some_and(|global| builder[global].is_function()) {
        return value;
    }
    if let Some(known) = value.as_global().and_then(|global| casts[global]).or_else(|| done.get(&value).copied()) {
        return known;
    }
    let (ty, mut operands) = (builder.type_of(value), builder.const_operands(value).to_vec());
    operands.iter_mut().for_each(|operand| *operand = rewritten(builder, *operand, casts, done));
    let result = match builder.const_expr(value).copied() {
        _ if operands == builder.const_operands(value) => value,
        Some(expr) => {
            let keeps_flags = matches!(expr.op, Op::Gep { .. }) && expr.flags.contains(Flags::INBOUNDS);
            builder.fold_or_insert(expr.op, if keeps_flags { Flags::INBOUNDS } else { Flags::NONE }, ty, &operands, b"")
        }
        None => builder.rebuild_constant(value, &operands),
    };
    done.insert(value, result);
    result
}
