//! Says in the copy's debug locations where it was inlined.

use lowgate_base::HashMap;
use lowgate_llvm::debug_info::FieldValue;
use lowgate_llvm::edit::NodeCloner;
use lowgate_llvm::{Field, InstId, MdKind, Metadata, Module, NodeId, NodeKind, Place};

use super::{Site, frame};

struct InlinedAt {
    call: NodeId,
    /// The callee's own `inlinedAt` locations, each with a copy whose chain goes on to `call`.
    extended: HashMap<NodeId, NodeId>,
    locations: HashMap<NodeId, NodeId>,
}

fn with_inlined_at(module: &mut Module, location: NodeId, at: NodeId, distinct: bool) -> NodeId {
    module.di_node(NodeKind::Location, Some(location), distinct, &[(Field::InlinedAt, FieldValue::Metadata(at.into()))])
}

fn without_atom(module: &mut Module, location: NodeId) -> NodeId {
    let (line, column) = (module.field_int(location, Field::Line), module.field_int(location, Field::Column));
    let scope = module.field_node(location, Field::Scope);
    scope.map_or(location, |scope| {
        module.di_location(line, column, scope, module.field_node(location, Field::InlinedAt))
    })
}

fn distinct_copy(module: &mut Module, location: NodeId) -> NodeId {
    let plain = without_atom(module, location);
    module.copy_node(plain, true, &[])
}

impl InlinedAt {
    fn apply(&mut self, module: &mut Module, location: NodeId) -> NodeId {
        if let Some(&known) = self.locations.get(&location) {
            return known;
        }
        let (mut last, mut chain) = (self.call, Vec::new());
        for outer in module.field_chain(location, Field::InlinedAt).skip(1) {
            if let Some(&known) = self.extended.get(&outer) {
                last = known;
                break;
            }
            chain.push(outer);
        }
        for outer in chain.into_iter().rev() {
            let plain = without_atom(module, outer);
            last = with_inlined_at(module, plain, last, true);
            self.extended.insert(outer, last);
        }
        *self.locations.entry(location).or_insert(with_inlined_at(module, location, last, false))
    }

    fn apply_to_loop(&mut self, module: &mut Module, latch: InstId) {
        let Some(id) = module.attachment(latch, MdKind::LOOP) else { return };
        let mut operands: Vec<Metadata> = module.node_operands(id).skip(1).collect();
        for operand in &mut operands {
            if let Some(location) = operand.as_node().filter(|&node| module[node].kind == NodeKind::Location) {
                *operand = self.apply(module, location).into();
            }
        }
        let id = module.md_self_referential(&operands);
        module.set_attachment(latch, MdKind::LOOP, Some(id));
    }
}

pub(super) fn update(module: &mut Module, site: &Site) {
    let Some(location) = module[site.call].location.expand() else {
        // LLVM then keeps the callee's ids, which is not valid once an instruction and a record share one.
        let has_id = |inst| module.attachment(inst, MdKind::DI_ASSIGN_ID).is_some();
        if module.has_records() && site.insts(module).into_iter().any(has_id) {
            renew_assignment_ids(module, site);
        }
        return;
    };
    let call_location = without_atom(module, location);
    let mut inlined_at = InlinedAt {
        call: distinct_copy(module, location),
        extended: HashMap::default(),
        locations: HashMap::default(),
    };
    let keeps_lines = module.string_attr(site.caller, Place::Function, "no-inline-line-tables").is_none();
    let callee_has_lines = keeps_lines && module.subprogram(site.callee).is_some();
    for inst in site.insts(module) {
        inlined_at.apply_to_loop(module, inst);
        module.inst_mut(inst).location = match module[inst].location.expand() {
            Some(own) if keeps_lines => Some(inlined_at.apply(module, own)),
            own if callee_has_lines || frame::would_be_static(module, inst) => own,
            _ => Some(call_location),
        }
        .into();
        module.retain_records(inst, |_, _| keeps_lines);
        for id in module.records(inst).to_vec() {
            let mut record = module[id];
            record.location =
                record.location.as_node().map_or(record.location, |own| inlined_at.apply(module, own).into());
            *module.record_mut(id) = record;
        }
    }
    renew_assignment_ids(module, site);
}

fn renew_assignment_ids(module: &mut Module, site: &Site) {
    let mut assignments = NodeCloner::new(|module: &Module, node| module[node].kind != NodeKind::AssignId);
    for inst in site.insts(module) {
        if let Some(id) = module.attachment(inst, MdKind::DI_ASSIGN_ID) {
            let id = assignments.copy(module, id);
            module.set_attachment(inst, MdKind::DI_ASSIGN_ID, Some(id));
        }
        for record in module.records(inst).to_vec() {
            if let Some(id) = module[record].assign_id.as_node() {
                module.record_mut(record).assign_id = assignments.copy(module, id).into();
            }
        }
    }
}
