//! Copying functions and graphs of metadata.

use lowgate_base::{HashMap, IdMap};
use smallvec::SmallVec;

use crate::{ConstKind, GlobalId, GlobalOperand, InstId, MdRef, Metadata, Module, NodeId, NodeKind, Position, Value};

/// From the arguments, blocks and instructions of one function to what stands for them in another.
pub type ValueMap = IdMap<Value, Value>;

/// Copies the distinct nodes that a node reaches, and with them the uniqued nodes on the way.
pub struct NodeCloner<F> {
    copies: HashMap<NodeId, NodeId>,
    /// Which nodes are shared with the original, together with all that they reach.
    is_shared: F,
}

impl<F: Fn(&Module, NodeId) -> bool> NodeCloner<F> {
    pub fn new(is_shared: F) -> Self {
        NodeCloner { copies: HashMap::default(), is_shared }
    }

    pub fn copy(&mut self, module: &mut Module, root: NodeId) -> NodeId {
        // Cycles pass through distinct nodes, so those are made first and filled in once the stack is empty.
        let (mut stack, mut unfilled) = (vec![(root, false)], Vec::new());
        let mut waiting: Vec<NodeId> = Vec::new();
        while let Some((node, has_operands)) = stack.pop().or_else(|| waiting.pop().map(|node| (node, false))) {
            if has_operands {
                let operands = self.operands(module, node);
                if !operands.iter().copied().eq(module.node_operands(node)) {
                    self.copies.insert(node, module.copy_node(node, false, &operands));
                }
            } else if !self.copies.contains_key(&node) {
                self.copies.insert(node, node);
                if (self.is_shared)(module, node) {
                    continue;
                }
                let inner: SmallVec<NodeId, 8> = module.node_operands(node).filter_map(Metadata::as_node).collect();
                if module[node].distinct {
                    self.copies.insert(node, module.copy_node(node, true, &[]));
                    unfilled.push(node);
                    waiting.extend(inner);
                } else {
                    stack.push((node, true));
                    stack.extend(inner.into_iter().map(|inner| (inner, false)));
                }
            }
        }
        for node in unfilled {
            let operands = self.operands(module, node);
            module.set_node_operands(self.copies[&node], &operands);
        }
        self.copies[&root]
    }

    fn operands(&self, module: &Module, node: NodeId) -> Vec<Metadata> {
        let copy = |operand: Metadata| operand.as_node().map_or(operand, |inner| self.copies[&inner].into());
        module.node_operands(node).map(copy).collect()
    }

    fn copy_ref(&mut self, module: &mut Module, stored: MdRef) -> MdRef {
        stored.as_node().map_or(stored, |node| self.copy(module, node).into())
    }

    /// Makes an instruction's location, attachments, metadata arguments and debug records refer to copies.
    fn copy_all_of(&mut self, module: &mut Module, inst: InstId) {
        module.insts[inst].location = module[inst].location.map(|location| self.copy(module, location)).into();
        let mut attachments = module.attachments(inst).to_vec();
        attachments.iter_mut().for_each(|(_, node)| *node = self.copy(module, *node));
        module.insts[inst].attachments = module.intern_attachments(&mut attachments);
        for index in 0..module.operands(inst).len() {
            if let Value::Metadata(stored) = module.operand(inst, index) {
                let copy = self.copy_ref(module, stored);
                module.set_operand(inst, index, copy);
            }
        }
        for id in module.records(inst).to_vec() {
            let mut record = module[id];
            record.fields_mut().into_iter().for_each(|field| *field = self.copy_ref(module, *field));
            *module.record_mut(id) = record;
        }
    }
}

impl Module {
    /// What stands for a value in a copy. A local value that has no counterpart becomes `poison`.
    pub fn mapped(&mut self, value: Value, map: &ValueMap) -> Value {
        match value {
            Value::Inst(_) | Value::Arg(_) => {
                map.get(&value).copied().unwrap_or_else(|| self.poison(self.type_of(value)))
            }
            Value::Block(_) => map.get(&value).copied().unwrap_or(value),
            Value::Metadata(stored) => self.mapped_metadata(stored, map).into(),
            Value::Const(constant) if self[constant].kind == ConstKind::BlockAddress => {
                let block = map.get(&self[constant].operands[1]).and_then(|block| block.as_block());
                block.map_or(value, |block| self.const_block_address(block))
            }
            Value::Const(_) | Value::Global(_) => value,
        }
    }

    fn mapped_metadata(&mut self, stored: MdRef, map: &ValueMap) -> MdRef {
        match self.metadata(stored) {
            Metadata::Value(value) => {
                let value = self.mapped(value, map);
                self.md_ref(value)
            }
            Metadata::Node(list) if self[list].kind == NodeKind::ArgList => {
                let values: Vec<Value> = self.node_operands(list).filter_map(Metadata::as_value).collect();
                let values: Vec<Metadata> = values.into_iter().map(|value| self.mapped(value, map).into()).collect();
                self.md_list(NodeKind::ArgList, false, &values).into()
            }
            _ => stored,
        }
    }

    /// Maps the operands of a copied instruction, and a phi's blocks.
    pub fn remap_operands(&mut self, inst: InstId, map: &ValueMap) {
        for index in 0..self.operands(inst).len() {
            let operand = self.operand(inst, index);
            let mapped = self.mapped(operand, map);
            if mapped != operand || operand.is_constant() {
                self.set_operand(inst, index, mapped);
            }
        }
        for index in 0..self.phi_blocks(inst).len() {
            if let Some(&Value::Block(block)) = map.get(&self.phi_blocks(inst)[index].into()) {
                self.set_incoming_block(inst, index, block);
            }
        }
    }

    /// Adds copies of the debug records of `from` to those of `to`, with their values mapped.
    pub fn copy_records(&mut self, to: InstId, from: InstId, map: &ValueMap) {
        for id in self.records(from).to_vec() {
            let mut record = self[id];
            record.value = self.mapped_metadata(record.value, map);
            record.address = self.mapped_metadata(record.address, map);
            self.insert_record(record, Position::Before(to));
        }
    }

    /// A declaration with another type, and with the linkage, properties and origin of `function`.
    pub fn declare_like(&mut self, function: GlobalId, name: impl AsRef<[u8]>, signature: crate::TypeId) -> GlobalId {
        let new =
            self.create_global(self[function].kind, name, signature, self.address_space_of(function).unwrap_or(0));
        let (linkage, props) = (self[function].linkage, self[function].props);
        (self.globals[new].linkage, self.globals[new].props) = (linkage, props);
        self.derive_origin(new, function);
        GlobalOperand::ALL
            .into_iter()
            .for_each(|which| self.set_global_operand(new, which, self.global_operand(function, which)));
        new
    }

    /// Adds a copy of a function, outside any comdat and with debug info of its own.
    pub fn clone_function(&mut self, function: GlobalId) -> GlobalId {
        let name = self.name(function).to_vec();
        let copy = self.declare_like(function, name, self[function].value_type);
        let mut map = ValueMap::default();
        for (old, new) in self.args(function).to_vec().into_iter().zip(self.args(copy).to_vec()) {
            self.set_name(new, self.name_with("", old, ""));
            map.insert(old.into(), new.into());
        }
        let mut insts = Vec::new();
        for old in self.blocks(function).collect::<Vec<_>>() {
            let block = self.create_block(copy, self.name_with("", old, ""), None);
            map.insert(old.into(), block.into());
            for old in self.insts(old).collect::<Vec<_>>() {
                let new = self.clone_inst(old);
                self.store_name(new.into(), self[old].name);
                self.insert_inst(new, Position::End(block));
                map.insert(old.into(), new.into());
                insts.push((old, new));
            }
        }
        let subprogram = self.subprogram(function);
        let mut nodes = NodeCloner::new(|module: &Module, node| match module[node].kind {
            NodeKind::Tuple | NodeKind::Location | NodeKind::AssignId | NodeKind::Label => false,
            NodeKind::Subprogram | NodeKind::LexicalBlock | NodeKind::LexicalBlockFile | NodeKind::LocalVariable => {
                module.enclosing_subprogram(node) != subprogram
            }
            _ => true,
        });
        let mut attachments = self.attachments(function).to_vec();
        attachments.iter_mut().for_each(|(_, node)| *node = nodes.copy(self, *node));
        self.globals[copy].attachments = self.intern_attachments(&mut attachments);
        for (old, new) in insts {
            self.remap_operands(new, &map);
            self.copy_records(new, old, &map);
            nodes.copy_all_of(self, new);
        }
        copy
    }
}
