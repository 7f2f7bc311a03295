//! Finds the named structs that a module uses, in the order in which LLVM prints them.

use lowgate_base::entity::EntitySet;

use crate::ir::*;

struct Finder<'m> {
    module: &'m Module,
    found: Vec<StructId>,
    types: EntitySet<TypeId>,
    constants: EntitySet<ConstId>,
    attr_lists: EntitySet<AttrListId>,
    nodes: EntitySet<NodeId>,
}

pub(super) fn structs_in_use(module: &Module) -> Vec<StructId> {
    let mut finder = Finder {
        module,
        found: Vec::new(),
        types: EntitySet::new(),
        constants: EntitySet::new(),
        attr_lists: EntitySet::new(),
        nodes: EntitySet::new(),
    };
    for global in module.all_globals() {
        if finder.found.len() == module.types.structs.len() {
            break;
        }
        finder.global(global);
    }
    module.all_named_metadata().flat_map(|(_, nodes)| nodes).for_each(|&node| finder.metadata(node.into()));
    finder.found
}

impl Finder<'_> {
    fn global(&mut self, global: GlobalId) {
        let module = self.module;
        self.ty(module[global].value_type);
        self.attrs(module[global].props.attrs);
        GlobalOperand::ALL
            .into_iter()
            .filter_map(|which| module.global_operand(global, which))
            .for_each(|value| self.value(value));
        module.function_insts(global).for_each(|inst| self.inst(inst));
    }

    fn inst(&mut self, inst: InstId) {
        let module = self.module;
        self.ty(module[inst].ty);
        module.operands(inst).iter().for_each(|&operand| self.value(operand));
        match &module[inst].op {
            Op::Gep { source: ty } | Op::Alloca { allocated: ty, .. } => self.ty(*ty),
            op => op.call().into_iter().for_each(|call| self.attrs(call.attrs)),
        }
        if module.metadata.holds_typed_constants {
            module.attachments(inst).iter().for_each(|&(_, node)| self.metadata(node.into()));
            for record in module.records(inst).iter().map(|&record| &module[record]) {
                [record.value, record.address].into_iter().for_each(|stored| self.metadata(module.metadata(stored)));
            }
        }
    }

    fn attrs(&mut self, list: AttrListId) {
        if self.attr_lists.insert(list) {
            let module = self.module;
            module.attributes.lists[list]
                .iter()
                .flat_map(|&set| keyword_attrs(&module[set]))
                .filter_map(|attr| attr.as_type())
                .for_each(|ty| self.ty(ty));
        }
    }

    #[inline]
    fn ty(&mut self, ty: TypeId) {
        if self.types.insert(ty) {
            self.new_type(ty);
        }
    }

    fn new_type(&mut self, ty: TypeId) {
        let mut pending = vec![ty];
        while let Some(ty) = pending.pop() {
            if let Type::Named(id) = self.module[ty] {
                self.found.push(id);
            }
            pending.extend(self.module.types.parts(ty).rev().filter(|&part| self.types.insert(part)));
        }
    }

    #[inline]
    fn value(&mut self, value: Value) {
        match value {
            Value::Const(constant) if self.constants.insert(constant) => self.new_constant(constant),
            Value::Metadata(stored) => self.metadata(self.module.metadata(stored)),
            _ => {}
        }
    }

    fn new_constant(&mut self, constant: ConstId) {
        let module = self.module;
        self.ty(module[constant].ty);
        if let Some((Op::Gep { source }, _)) = module.operation(constant.into()) {
            self.ty(source);
        }
        module[constant].operands.iter().for_each(|&operand| self.value(operand));
    }

    fn metadata(&mut self, root: Metadata) {
        if !self.module.metadata.holds_typed_constants {
            return;
        }
        let mut pending = vec![root];
        while let Some(metadata) = pending.pop() {
            match metadata {
                Metadata::Value(value) => self.value(value),
                Metadata::Node(node) if self.nodes.insert(node) => {
                    let first = pending.len();
                    pending.extend(self.module.node_operands(node));
                    pending[first..].reverse();
                }
                _ => {}
            }
        }
    }
}
