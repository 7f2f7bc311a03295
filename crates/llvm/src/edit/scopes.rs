//! Lists of alias scopes, as `!alias.scope` and `!noalias` hold.

use lowgate_base::{HashSet, IndexSet};

use crate::{InstId, MdKind, Metadata, Module, NodeId};

impl Module {
    /// The operands of both tuples, each once.
    pub fn md_union(&mut self, first: NodeId, second: NodeId) -> NodeId {
        let operands: IndexSet<Metadata> = self.node_operands(first).chain(self.node_operands(second)).collect();
        self.md_tuple(&Vec::from_iter(operands))
    }

    /// The operands of `first` that `second` has too.
    pub fn md_intersection(&mut self, first: NodeId, second: NodeId) -> NodeId {
        let wanted: HashSet<Metadata> = self.node_operands(second).collect();
        let operands: IndexSet<Metadata> =
            self.node_operands(first).filter(|operand| wanted.contains(operand)).collect();
        self.md_tuple(&Vec::from_iter(operands))
    }

    /// Adds the operands of `list` to those of an attachment.
    pub fn extend_attachment(&mut self, inst: InstId, kind: MdKind, list: NodeId) {
        let extended = self.attachment(inst, kind).map_or(list, |old| self.md_union(old, list));
        self.set_attachment(inst, kind, Some(extended));
    }

    fn scope_domain(&self, scope: Metadata) -> Option<NodeId> {
        self.tuple_operand(scope.as_node()?, 1).as_node()
    }

    /// The domains in which both lists have a scope.
    pub fn common_scope_domains(&self, first: NodeId, second: NodeId) -> HashSet<NodeId> {
        let domains = |list| self.node_operands(list).filter_map(|scope| self.scope_domain(scope));
        let of_first: HashSet<NodeId> = domains(first).collect();
        domains(second).filter(|domain| of_first.contains(domain)).collect()
    }

    /// The `!alias.scope` for an access that stands for two: their scopes in the domains that both have.
    pub fn most_generic_scopes(&mut self, first: NodeId, second: NodeId) -> Option<NodeId> {
        let domains = self.common_scope_domains(first, second);
        let scopes = self.node_operands(second).chain(self.node_operands(first));
        let scopes: IndexSet<Metadata> =
            scopes.filter(|&scope| self.scope_domain(scope).is_some_and(|domain| domains.contains(&domain))).collect();
        (!scopes.is_empty()).then(|| self.md_tuple(&Vec::from_iter(scopes)))
    }
}
