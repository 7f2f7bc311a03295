//! Erases the globals that nothing outside the module can reach.

mod virtual_calls;

use lowgate_base::{HashMap, HashSet};
use lowgate_llvm::{ComdatId, GlobalId, GlobalKind, GlobalOperand, MdKind, Module, Op, Value};
use lowgate_target::Gate;

use self::virtual_calls::VirtualCalls;
use crate::support::quoted;
use crate::{Context, Pass, PassOption, PassResult};

const IS_LINKED: PassOption = PassOption::switch(
    "vfe-linkage-unit-visibility",
    false,
    "The module is the whole program, so it holds every virtual call",
)
.parameter();

pub const PASS: Pass =
    Pass::module("globaldce", Gate::Any, "Erases the functions, variables and aliases that nothing can reach.", run)
        .options(&[IS_LINKED]);

fn run(module: &mut Module, cx: &mut Context) -> PassResult {
    drop_empty_constructors(module);
    let live = live_values(module, VirtualCalls::find(module, cx.switch(&IS_LINKED)));
    let dead: Vec<GlobalId> = module.all_globals().filter(|&global| !live.contains(&global.into())).collect();
    for &global in dead.iter().filter(|&&global| !module[global].is_declaration()) {
        remark!(cx, module.span(global), "{} is removed: nothing that stays refers to it", quoted(module, global));
    }
    for global in module.all_globals().collect::<Vec<_>>() {
        let partner =
            module.attachment(global, MdKind::ASSOCIATED).and_then(|node| module.tuple_operand(node, 0).as_value());
        if partner
            .map(|partner| module.strip_pointer_casts(partner))
            .is_some_and(|partner| partner.as_global().is_some() && !live.contains(&partner))
        {
            module.set_attachment(global, MdKind::ASSOCIATED, None);
        }
    }
    dead.iter().for_each(|&global| module.drop_definition(global));
    for global in dead {
        if module.has_uses(global) {
            virtual_calls::clear_slots(module, global);
        }
        module.erase_global(global);
    }
    Ok(())
}

fn drop_empty_constructors(module: &mut Module) {
    let list = module.find_global("llvm.global_ctors").filter(|&list| module[list].is_variable());
    let Some((list, entries)) = list.and_then(|list| Some((list, module.const_members(module.initializer(list)?)?)))
    else {
        return;
    };
    let is_empty = |&entry: &Value| {
        let function = module.const_operands(entry).get(1).and_then(|function| function.as_global());
        let first = function
            .filter(|&function| module.args(function).is_empty())
            .and_then(|function| module.function_insts(function).next());
        first.is_some_and(|first| module[first].op == Op::Ret && module.operands(first).is_empty())
    };
    let kept: Vec<Value> = entries.iter().copied().filter(|entry| !is_empty(entry)).collect();
    if kept.len() != entries.len() {
        let ty = module.types.array(module.type_of(entries[0]), kept.len() as u64);
        let array = module.const_aggregate(ty, &kept);
        module.global_mut(list).value_type = ty;
        module.set_initializer(list, Some(array));
    }
}

/// The globals that must stay, and the constants on the way to them.
fn live_values(module: &Module, mut virtual_calls: VirtualCalls) -> HashSet<Value> {
    let comdat_of = |global: GlobalId| match module[global].kind {
        GlobalKind::Alias => module[module.underlying_object(module.initializer(global)?).as_global()?].comdat,
        _ => module[global].comdat,
    };

    let mut comdats: HashMap<ComdatId, Vec<Value>> = HashMap::default();
    module.all_globals().for_each(|global| {
        comdat_of(global).into_iter().for_each(|comdat| comdats.entry(comdat).or_default().push(global.into()))
    });
    let roots = module
        .all_globals()
        .filter(|&global| !module[global].is_declaration() && !module[global].linkage.is_discardable_if_unused());
    let (mut live, mut pending) = (HashSet::default(), roots.map(Value::from).collect::<Vec<_>>());
    while let Some(value) = pending.pop() {
        if !live.insert(value) {
            continue;
        }
        pending.extend(module.const_operands(value).iter().filter(|&&part| module.holds_global(part)));
        if let Value::Global(global) = value {
            pending.extend(virtual_calls.take_callees(global));
            match module.initializer(global).filter(|_| virtual_calls.closed_tables.contains(&global)) {
                Some(contents) => pending.extend(other_than_functions(module, contents)),
                None => pending
                    .extend(GlobalOperand::ALL.into_iter().filter_map(|which| module.global_operand(global, which))),
            }
            pending.extend(
                module
                    .function_insts(global)
                    .flat_map(|inst| module.operands(inst))
                    .filter(|&&operand| module.holds_global(operand)),
            );
            pending.extend(comdat_of(global).and_then(|comdat| comdats.remove(&comdat)).unwrap_or_default());
        }
    }
    live
}

/// The globals inside a constant that are not functions.
fn other_than_functions(module: &Module, constant: Value) -> Vec<Value> {
    match constant {
        Value::Global(global) if !module[global].is_function() => vec![constant],
        _ => module.const_operands(constant).iter().flat_map(|&part| other_than_functions(module, part)).collect(),
    }
}
