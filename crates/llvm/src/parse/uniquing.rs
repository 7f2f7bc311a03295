//! Merges nodes that say the same thing. It waits for the end of the file, when every operand is known.

use lowgate_base::HashMap;
use lowgate_base::entity::EntityRef;

use crate::debug_info::{FLAG_FORWARD_DECLARATION, SUBPROGRAM_DEFINITION};
use crate::ir::*;

#[derive(Clone, Copy, PartialEq)]
enum State {
    Unseen,
    Open,
    Done,
}

struct Merger<'m> {
    module: &'m mut Module,
    /// For each node, the one that stands for it.
    survivors: Vec<NodeId>,
    states: Vec<State>,
    /// Members and method declarations of types that have an identifier, by scope and name.
    members: HashMap<(NodeId, NodeKind, Metadata, Metadata), NodeId>,
    merged_any: bool,
}

pub(super) fn merge_equal_nodes(module: &mut Module) {
    let nodes = &module.metadata.nodes;
    let (survivors, count) = (nodes.keys().collect(), nodes.len());
    module.metadata.uniqued.clear();
    module.metadata.uniqued.reserve(count, |_| 0);
    let mut merger = Merger {
        module,
        survivors,
        states: vec![State::Unseen; count],
        members: HashMap::default(),
        merged_any: false,
    };
    merger.merge_identified_types();
    let mut stack = Vec::new();
    (0..count).for_each(|index| merger.merge_from(NodeId::new(index), &mut stack));
    if merger.merged_any {
        merger.redirect_everything();
    }
}

impl Merger<'_> {
    fn replace(&mut self, node: NodeId, survivor: NodeId) {
        self.survivors[node.index()] = survivor;
        self.merged_any |= survivor != node;
    }

    /// `opt` keeps one distinct type for each `identifier`: the first, or else the first that is complete.
    fn merge_identified_types(&mut self) {
        let module = &*self.module;
        let identified = |&node: &NodeId| {
            module[node].kind == NodeKind::CompositeType && module.field(node, Field::Identifier) != Metadata::Null
        };
        let mut types: Vec<NodeId> = module.metadata.nodes.keys().filter(identified).collect();
        lowgate_base::sort_by_key(&mut types, |&node| module[node].span);
        let mut first_of = HashMap::default();
        for node in types {
            let module = &mut *self.module;
            let first = *first_of.entry(module.field(node, Field::Identifier)).or_insert(node);
            if module.field_int(first, Field::Tag) != module.field_int(node, Field::Tag) {
                continue;
            }
            let is_declaration = |node| module.field_int(node, Field::Flags) & FLAG_FORWARD_DECLARATION != 0;
            if is_declaration(first) && !is_declaration(node) {
                module.metadata.nodes[first] = module[node];
            }
            module.metadata.nodes[first].distinct = true;
            self.states[node.index()] = State::Done;
            self.replace(node, first);
        }
    }

    /// Makes `root` unique after all that it refers to. In a cycle, the operands still open count as they are.
    fn merge_from(&mut self, root: NodeId, stack: &mut Vec<NodeId>) {
        stack.push(root);
        while let Some(&node) = stack.last() {
            match self.states[node.index()] {
                State::Unseen if !self.module[node].distinct => {
                    self.states[node.index()] = State::Open;
                    let (module, states) = (&*self.module, &self.states);
                    let is_pending =
                        |operand: &NodeId| states[operand.index()] == State::Unseen && !module[*operand].distinct;
                    stack.extend(module.node_refs(node).filter_map(MdRef::as_node).filter(is_pending));
                }
                state => {
                    stack.pop();
                    self.states[node.index()] = State::Done;
                    if state == State::Open {
                        self.finish(node);
                    }
                }
            }
        }
    }

    fn finish(&mut self, node: NodeId) {
        if self.merged_any {
            self.redirect_operands(node);
        }
        if self.module.node_refs(node).any(|operand| operand == node.into()) {
            self.module.metadata.nodes[node].distinct = true;
            return;
        }
        let survivor = match self.member_key(node) {
            Some(key) => *self.members.entry(key).or_insert(node),
            None => node,
        };
        let survivor = if survivor == node { self.module.metadata.unique(node) } else { survivor };
        self.replace(node, survivor);
    }

    fn member_key(&self, node: NodeId) -> Option<(NodeId, NodeKind, Metadata, Metadata)> {
        const MEMBER_TAG: u32 = 0xd;
        let (module, kind) = (&*self.module, self.module[node].kind);
        let name = match kind {
            NodeKind::DerivedType if module.field_int(node, Field::Tag) == MEMBER_TAG => {
                module.field(node, Field::Name)
            }
            NodeKind::Subprogram if module.field_int(node, Field::SpFlags) & SUBPROGRAM_DEFINITION == 0 => {
                module.field(node, Field::LinkageName)
            }
            _ => return None,
        };
        let scope = module
            .field_node(node, Field::Scope)
            .filter(|&scope| module.field(scope, Field::Identifier) != Metadata::Null)?;
        (name != Metadata::Null).then(|| (scope, kind, name, module.field(node, Field::TemplateParams)))
    }

    fn redirect_operands(&mut self, node: NodeId) {
        let Node { kind, len, .. } = self.module[node];
        let words = self.module.metadata.words_mut(node);
        kind.ref_positions(len as usize)
            .for_each(|position| words[position] = redirected(&self.survivors, MdRef(words[position])).0);
    }

    fn redirect_everything(&mut self) {
        (0..self.survivors.len()).for_each(|index| self.redirect_operands(NodeId::new(index)));
        let (module, survivors) = (&mut *self.module, &self.survivors);
        let survivor = |node: NodeId| survivors[node.index()];
        let lists: Vec<AttachmentsId> = module.metadata.attachments.iter().map(|(id, _)| id).collect();
        let redirect_list = |list: AttachmentsId| {
            let mut attachments: Vec<_> = module[list].iter().map(|&(kind, node)| (kind, survivor(node))).collect();
            module.intern_attachments(&mut attachments)
        };
        let lists: Vec<AttachmentsId> = lists.into_iter().map(redirect_list).collect();
        for inst in module.insts.values_mut() {
            (inst.location, inst.attachments) = (inst.location.map(survivor).into(), lists[inst.attachments.index()]);
        }
        module.globals.values_mut().for_each(|global| global.attachments = lists[global.attachments.index()]);
        module.metadata.named.values_mut().flatten().for_each(|node| *node = survivor(*node));
        let record_fields = module.records.values_mut().flat_map(Record::fields_mut);
        let arguments = module
            .uses
            .values
            .iter_mut()
            .filter_map(|value| if let Value::Metadata(stored) = value { Some(stored) } else { None });
        record_fields.chain(arguments).for_each(|stored| *stored = redirected(survivors, *stored));
    }
}

fn redirected(survivors: &[NodeId], stored: MdRef) -> MdRef {
    stored.as_node().map_or(stored, |node| survivors[node.index()].into())
}
