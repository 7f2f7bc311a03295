//! Which functions call which.

use lowgate_base::{HashMap, IndexSet};

use crate::{AttrKind, GlobalId, Module, UseId, Value};

#[derive(Default)]
struct Node {
    callees: Vec<GlobalId>,
    calls_unknown: bool,
}

/// The direct calls that a module had when the graph was made.
pub struct CallGraph(HashMap<GlobalId, Node>);

/// What a call of one function may run.
pub struct Reach {
    /// The function itself comes first.
    pub functions: IndexSet<GlobalId>,
    /// Whether one of them calls through a pointer, or is a declaration that may call back.
    pub calls_unknown: bool,
}

impl CallGraph {
    pub fn new(module: &Module) -> CallGraph {
        let node = |function: GlobalId| {
            let mut calls_unknown =
                module[function].is_declaration() && !module.has_fn_attr(function, AttrKind::NoCallback);
            let mut callees = IndexSet::default();
            for call in module.function_insts(function).filter(|&inst| module[inst].op.call().is_some()) {
                match module.called_function(call) {
                    Some(callee) => _ = callees.insert(callee),
                    None => calls_unknown = true,
                }
            }
            Node { callees: callees.into_iter().collect(), calls_unknown }
        };
        CallGraph(module.functions().map(|function| (function, node(function))).collect())
    }

    /// Each function that `caller` calls directly, once.
    pub fn callees(&self, caller: GlobalId) -> &[GlobalId] {
        self.0.get(&caller).map_or(&[], |node| &node.callees)
    }

    /// Whether it calls through a pointer, or is a declaration that may call back.
    pub fn calls_unknown(&self, function: GlobalId) -> bool {
        self.0.get(&function).is_some_and(|node| node.calls_unknown)
    }

    pub fn reach(&self, roots: impl IntoIterator<Item = GlobalId>) -> Reach {
        let mut reach = Reach { functions: roots.into_iter().collect(), calls_unknown: false };
        let mut next = 0;
        while let Some(&function) = reach.functions.get_index(next) {
            reach.calls_unknown |= self.calls_unknown(function);
            reach.functions.extend(self.callees(function));
            next += 1;
        }
        reach
    }
}

impl Module {
    /// Whether a function is used other than by being called or listed in `@llvm.used` or `@llvm.compiler.used`.
    pub fn is_address_taken(&self, function: GlobalId) -> bool {
        self.uses(function).any(|id| !self.is_direct_call(id) && !self.is_only_in_used_lists(self.user(id)))
    }

    fn is_direct_call(&self, id: UseId) -> bool {
        self.is_callee_use(id) && self.user(id).as_inst().and_then(|call| self.called_function(call)).is_some()
    }

    fn is_only_in_used_lists(&self, user: Value) -> bool {
        match user {
            Value::Global(list) => matches!(self.name(list), b"llvm.used" | b"llvm.compiler.used"),
            Value::Const(_) => self.users(user).all(|outer| self.is_only_in_used_lists(outer)),
            _ => false,
        }
    }
}
