//! Dropping debug info, as LLVM does when it is of another version or broken.

use lowgate_base::{Diagnostic, HashMap, Span};

use crate::{InstId, MdKind, Metadata, Module, NodeId, NodeKind};

const DEBUG_INFO_VERSION: u64 = 3;

impl Module {
    pub(super) fn strip_unusable_debug_info(&mut self) -> Option<Diagnostic> {
        let version = self.module_flag("Debug Info Version").and_then(|flag| self.md_int(flag)).unwrap_or(0);
        if version == DEBUG_INFO_VERSION {
            let fault = crate::verify::debug_info_faults(self).into_iter().next();
            self.has_sound_debug_info = fault.is_none();
            return fault.filter(|_| self.strip_debug_info()).map(|fault| {
                Diagnostic::warning(fault.span, format!("ignoring invalid debug info: {}", fault.message))
            });
        }
        let unit = self.named_metadata("llvm.dbg.cu").and_then(<[_]>::first);
        let span = unit.map_or(Span::NONE, |&unit| self[unit].span);
        self.strip_debug_info().then(|| {
            Diagnostic::warning(span, format!("ignoring debug info with an invalid version ({version})"))
                .with_help("to keep it, list `!{i32 2, !\"Debug Info Version\", i32 3}` in `!llvm.module.flags`")
        })
    }

    /// Returns whether there was any debug info.
    pub fn strip_debug_info(&mut self) -> bool {
        let lists = self.metadata.named.len();
        self.metadata
            .named
            .retain(|&name, _| !self.symbols[name].starts_with(b"llvm.dbg.") && &self.symbols[name] != b"llvm.gcov");
        let mut found = self.metadata.named.len() < lists;
        self.changed |= found;
        let has_locations = self.has_records() || self.insts.values().any(|inst| inst.location.is_some());
        if !has_locations && self.metadata.nodes.values().all(|node| node.kind == NodeKind::Tuple) {
            return found;
        }
        for global in self.all_globals().collect::<Vec<_>>() {
            found |= self.attachment(global, MdKind::DBG).is_some();
            self.set_attachment(global, MdKind::DBG, None);
            let mut loops = HashMap::default();
            for inst in self.function_insts(global).collect::<Vec<_>>() {
                found |= self.insts[inst].location.take().is_some();
                self.retain_records(inst, |_, _| false);
                self.strip_debug_attachments(inst, &mut loops);
            }
        }
        found
    }

    fn strip_debug_attachments(&mut self, inst: InstId, loops: &mut HashMap<NodeId, Option<NodeId>>) {
        if self.attachments(inst).is_empty() {
            return;
        }
        if let Some(id) = self.attachment(inst, MdKind::LOOP) {
            let stripped = *loops.entry(id).or_insert_with(|| self.without_locations(id, 0));
            self.set_attachment(inst, MdKind::LOOP, stripped);
        }
        let heap_site = self.find_md_kind("heapallocsite");
        self.edit_attachments(inst, |list| {
            list.retain(|&(kind, _)| kind != MdKind::DI_ASSIGN_ID && Some(kind) != heap_site)
        });
    }

    /// A loop's metadata without its `DILocation`s, or `None` if there was nothing else in it.
    fn without_locations(&mut self, node: NodeId, depth: u32) -> Option<NodeId> {
        // Properties nest only as the follow-ups of transformations.
        const DEEPEST_PROPERTY: u32 = 3;
        match self[node].kind {
            NodeKind::Location => return None,
            NodeKind::Tuple if depth <= DEEPEST_PROPERTY => {}
            _ => return Some(node),
        }
        let names_itself = self.tuple_operand(node, 0) == Metadata::Node(node);
        let old: Vec<Metadata> = self.node_operands(node).skip(names_itself.into()).collect();
        let strip = |&operand: &Metadata| match operand {
            Metadata::Node(inner) => self.without_locations(inner, depth + 1).map(Metadata::Node),
            other => Some(other),
        };
        let new: Vec<Metadata> = old.iter().filter_map(strip).collect();
        match new.len() {
            _ if new == old => Some(node),
            0 => None,
            _ if names_itself => Some(self.md_self_referential(&new)),
            _ => Some(self.md_list(NodeKind::Tuple, self[node].distinct, &new)),
        }
    }
}
