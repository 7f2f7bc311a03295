//! How functions, instructions and records refer to debug info.

use lowgate_base::HashMap;

use super::*;
use crate::debug_info::{Chains, chase, expression};

/// The faults for which `opt` drops a module's debug info, with a warning, as it reads it.
pub(crate) fn debug_info_faults(module: &Module) -> Vec<Diagnostic> {
    let mut checker = Checker::new(module);
    module.all_globals().for_each(|global| checker.global(global));
    checker.faults.0
}

pub(super) struct Checker<'m> {
    module: &'m Module,
    pub(super) faults: Faults,
    /// Whether there are nodes, and all are sound. Only then are their uses checked.
    has_nodes: bool,
    subprograms: Chains,
    outermost: Chains,
    without_locations: EntitySet<NodeId>,
    /// The function that each subprogram belongs to.
    owners: HashMap<NodeId, GlobalId>,
    /// For each `DIAssignID`, the functions of its instructions and of its records: the first, and whether there are more.
    assignments: HashMap<NodeId, [Option<(GlobalId, bool)>; 2]>,
}

impl Checker<'_> {
    /// Checks the nodes themselves.
    pub(super) fn new(module: &Module) -> Checker<'_> {
        let (subprograms, outermost, without_locations, owners, assignments) = Default::default();
        let mut checker = Checker {
            module,
            faults: Faults::default(),
            has_nodes: false,
            subprograms,
            outermost,
            without_locations,
            owners,
            assignments,
        };
        checker.nodes();
        checker.has_nodes = checker.faults.0.is_empty() && !module.metadata.nodes.is_empty();
        checker
    }

    fn nodes(&mut self) {
        let module = self.module;
        for (name, nodes) in module.all_named_metadata().filter(|&(name, _)| module[name].starts_with(b"llvm.dbg.")) {
            let stranger = nodes
                .iter()
                .find(|&&node| module[node].kind != NodeKind::CompileUnit || &module[name] != b"llvm.dbg.cu");
            if let Some(&node) = stranger {
                self.faults.note(
                    module[node].span,
                    Err("`!llvm.dbg.cu` lists compile units, and there is no other `!llvm.dbg.*`".into()),
                );
            }
        }
        // Faults are rare, so look for them first, and only then ask whether anything refers to those nodes.
        let faulty: Vec<_> = module
            .metadata
            .nodes
            .keys()
            .filter_map(|node| {
                Some((node, debug_nodes::check(module, node, &mut |local| self.subprogram_of(local)).err()?))
            })
            .collect();
        if !faulty.is_empty() {
            let live = live_nodes(module);
            faulty
                .into_iter()
                .filter(|&(node, _)| live.contains(node))
                .for_each(|(node, fault)| self.faults.note(module[node].span, Err(fault)));
        }
    }

    fn subprogram_of(&mut self, node: NodeId) -> NodeId {
        let module = self.module;
        let outer = |scope| module.outer_scope(scope);
        outer(node).map_or(node, |scope| chase(&mut self.subprograms, scope, outer))
    }

    pub(super) fn global(&mut self, id: GlobalId) {
        if !self.has_nodes {
            return;
        }
        let module = self.module;
        let verdict = self.own_attachment(id);
        self.faults.note(module.span(id), verdict);
        let (subprogram, mut parameters) = (module.subprogram(id), HashMap::default());
        for inst in module.function_insts(id) {
            for record in module.records(inst).iter().map(|&record| &module[record]) {
                let verdict = self.record(id, inst, record, &mut parameters);
                self.faults.note(record.span, verdict);
            }
            if subprogram.is_some()
                || module[inst].location.is_some()
                || module[inst].attachments != AttachmentsId::NONE
            {
                let verdict = self.instruction(id, subprogram, inst);
                self.faults.note(module[inst].origin.span, verdict);
            }
        }
    }

    fn own_attachment(&mut self, id: GlobalId) -> Verdict {
        let module = self.module;
        for (index, &(_, node)) in
            module.attachments(id).iter().take_while(|attachment| attachment.0 == MdKind::DBG).enumerate()
        {
            if !module[id].is_function() {
                ensure!(
                    module[node].kind == NodeKind::GlobalVariableExpression,
                    "a variable's `!dbg` must be a `DIGlobalVariableExpression`"
                );
                continue;
            }
            ensure!(
                index == 0 && module[node].kind == NodeKind::Subprogram,
                "a function's `!dbg` must be one `DISubprogram`"
            );
            ensure!(
                module[node].distinct != module[id].is_declaration(),
                "a function's `DISubprogram` is `distinct` exactly if it has a body"
            );
            ensure!(
                !module[node].distinct || self.owners.insert(node, id).is_none(),
                "two functions have the same `DISubprogram`"
            );
        }
        Ok(())
    }

    fn instruction(&mut self, function: GlobalId, subprogram: Option<NodeId>, inst: InstId) -> Verdict {
        let module = self.module;
        if let Some(location) = module[inst].location.expand() {
            ensure!(module[location].kind == NodeKind::Location, "an instruction's `!dbg` must be a `DILocation`");
            self.location(subprogram, location)?;
        } else if subprogram.is_some() {
            let is_inlinable = |callee: GlobalId| {
                !module[callee].is_declaration()
                    && !module[callee].linkage.is_interposable()
                    && module.subprogram(callee).is_some()
            };
            ensure!(
                !module.called_function(inst).is_some_and(is_inlinable),
                "a call that could be inlined needs a `!dbg` in a function with debug info"
            );
        }
        for &(kind, node) in module.attachments(inst) {
            let mut locations = module
                .node_refs(node)
                .filter_map(MdRef::as_node)
                .filter(|&operand| module[operand].kind == NodeKind::Location);
            match kind {
                MdKind::LOOP => locations.try_for_each(|location| self.location(subprogram, location))?,
                MdKind::DI_ASSIGN_ID => {
                    let assigns = matches!(module[inst].op, Op::Alloca { .. } | Op::Store(_))
                        || module.called_intrinsic(inst).is_some();
                    ensure!(assigns, "`!DIAssignID` applies only to allocas, stores and intrinsics");
                    self.assignment(function, node, false)?;
                }
                _ if self.without_locations.contains(node) => {}
                _ => {
                    ensure!(
                        module[node].kind != NodeKind::Tuple || locations.next().is_none(),
                        "only `!dbg` and `!llvm.loop` can hold a `DILocation`"
                    );
                    self.without_locations.insert(node);
                }
            }
        }
        Ok(())
    }

    /// As in LLVM, only an instruction and a record are held against each other.
    fn assignment(&mut self, function: GlobalId, id: NodeId, is_record: bool) -> Verdict {
        let users = self.assignments.entry(id).or_default();
        let (first, has_more) = users[usize::from(is_record)].get_or_insert((function, false));
        *has_more |= *first != function;
        ensure!(
            users[usize::from(!is_record)].is_none_or(|others| others == (function, false)),
            "a `DIAssignID` cannot be used in two functions"
        );
        Ok(())
    }

    fn location(&mut self, subprogram: Option<NodeId>, location: NodeId) -> Verdict {
        let module = self.module;
        if module.field_int(location, Field::AtomGroup) != 0 {
            ensure!(
                module.field_int(self.subprogram_of(location), Field::KeyInstructions) != 0,
                "`atomGroup` needs a subprogram with `keyInstructions`"
            );
        }
        let inlined_at = |location| module.field_node(location, Field::InlinedAt);
        let outermost = inlined_at(location).map_or(location, |call| chase(&mut self.outermost, call, inlined_at));
        ensure!(
            subprogram.is_none_or(|subprogram| self.subprogram_of(outermost) == subprogram),
            "this location is in the subprogram of another function"
        );
        Ok(())
    }

    fn record(
        &mut self,
        function: GlobalId,
        inst: InstId,
        record: &Record,
        parameters: &mut HashMap<u32, NodeId>,
    ) -> Verdict {
        let module = self.module;
        let node = |stored: MdRef, kind| stored.as_node().filter(|&node| module[node].kind == kind);
        let is_label = record.kind == RecordKind::Label;
        let variable = node(record.variable, if is_label { NodeKind::Label } else { NodeKind::LocalVariable });
        let (Some(variable), Some(location)) = (variable, node(record.location, NodeKind::Location)) else {
            return Err("a debug record needs a `DILocalVariable` or `DILabel`, and a `DILocation`".into());
        };
        ensure!(!module.is_phi(inst), "a debug record cannot come before a phi");
        ensure!(
            self.subprogram_of(variable) == self.subprogram_of(location),
            "a debug record's variable and location must be in one subprogram"
        );
        if is_label {
            return Ok(());
        }
        let Some(expression) = node(record.expression, NodeKind::Expression) else {
            return Err("a debug record needs a `DIExpression`".into());
        };
        described_value(module, function, record, expression)?;
        if record.kind == RecordKind::Assign {
            let id = node(record.assign_id, NodeKind::AssignId)
                .filter(|_| node(record.address_expression, NodeKind::Expression).is_some());
            ensure!(
                is_value(module, function, record.address),
                "the address of `#dbg_assign` must be a value or `!{}`"
            );
            self.assignment(
                function,
                id.ok_or("`#dbg_assign` needs a `DIAssignID` and a second `DIExpression`")?,
                true,
            )?;
        }
        let position = module.field_int(variable, Field::Arg);
        if position != 0
            && module.field_node(location, Field::InlinedAt).is_none()
            && module.subprogram(function).is_some()
        {
            ensure!(
                *parameters.entry(position).or_insert(variable) == variable,
                "two variables claim to be parameter {position}",
            );
        }
        debug_nodes::fragment_fault(module, variable, expression).map_or(Ok(()), |fault| Err(fault.into()))
    }
}

/// A value that the function can see, a list of such, or the empty tuple.
fn is_value(module: &Module, function: GlobalId, stored: MdRef) -> bool {
    match module.metadata(stored) {
        Metadata::Value(value) => value.is_constant() || module.function_of(value) == Some(function),
        Metadata::Node(node) => {
            module[node].kind == NodeKind::ArgList || (module[node].kind == NodeKind::Tuple && module[node].len == 0)
        }
        Metadata::Null => stored != MdRef::NULL,
        Metadata::String(_) => false,
    }
}

fn described_value(module: &Module, function: GlobalId, record: &Record, expression: NodeId) -> Verdict {
    ensure!(
        is_value(module, function, record.value),
        "a debug record must describe a value of its function, a `DIArgList` or `!{}`"
    );
    let value = module.metadata(record.value).as_value();
    let is_address = |value| matches!(module[module.type_of(value)], Type::Ptr(_) | Type::Int(_));
    ensure!(record.kind != RecordKind::Declare || value.is_none_or(is_address), "`#dbg_declare` needs an address");
    if module[expression].len > 0 && module.expression_elements(expression)[0] == expression::ENTRY_VALUE {
        let is_kept = |value: Value| {
            module.is_undef(value)
                || value.as_arg().is_some_and(|arg| module.arg_attr(arg, AttrKind::SwiftAsync).is_some())
        };
        ensure!(value.is_some_and(is_kept), "an entry value can only be of a `swiftasync` parameter");
    }
    Ok(())
}

/// The nodes that the module refers to, directly or through others.
fn live_nodes(module: &Module) -> EntitySet<NodeId> {
    let mut pending: Vec<NodeId> = module.all_named_metadata().flat_map(|(_, nodes)| nodes).copied().collect();
    for global in module.all_globals() {
        pending.extend(module.attachments(global).iter().map(|attachment| attachment.1));
        for inst in module.function_insts(global) {
            pending.extend(
                module.attachments(inst).iter().map(|attachment| attachment.1).chain(module[inst].location.expand()),
            );
            pending.extend(module.operands(inst).iter().filter_map(|&operand| module.node_of_value(operand)));
            pending.extend(
                module.records(inst).iter().flat_map(|&record| module[record].operands()).filter_map(MdRef::as_node),
            );
        }
    }
    let mut live = EntitySet::new();
    while let Some(node) = pending.pop() {
        if live.insert(node) {
            pending.extend(module.node_refs(node).filter_map(MdRef::as_node));
        }
    }
    live
}
