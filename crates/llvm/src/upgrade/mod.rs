//! What `opt` does to a module once it is parsed: old intrinsics and metadata take their present form.

mod annotations;
mod calls;
mod debug_info;
mod expand;
mod flags;

use lowgate_base::{Diagnostic, HashMap};

use crate::{AttachmentsId, MdKind, Metadata, Module, NodeId};

impl Module {
    /// Upgrades a module that was just parsed and is not verified yet. Returns warnings.
    pub fn upgrade(&mut self) -> Vec<Diagnostic> {
        self.upgrade_tbaa();
        self.upgrade_intrinsics();
        let warning = self.strip_unusable_debug_info();
        self.upgrade_module_flags();
        self.upgrade_nvvm_annotations();
        self.upgrade_sections();
        warning.into_iter().collect()
    }

    /// Turns scalar `!tbaa` tags into struct-path ones.
    fn upgrade_tbaa(&mut self) {
        let lists = self.metadata.attachments.iter();
        let tags = lists.filter_map(|(id, list)| Some((id, list.iter().find(|(kind, _)| *kind == MdKind::TBAA)?.1)));
        let old: HashMap<AttachmentsId, NodeId> = tags.filter(|&(_, tag)| self.is_scalar_tbaa(tag)).collect();
        if old.is_empty() {
            return;
        }
        for inst in self.insts.keys() {
            let Some(&tag) = old.get(&self[inst].attachments) else { continue };
            let (operands, offset) = (self.node_operands(tag).collect::<Vec<_>>(), self.const_i64(0).into());
            let upgraded = if let [name, parent, is_constant] = operands[..] {
                let ty = self.md_tuple(&[name, parent]).into();
                self.md_tuple(&[ty, ty, offset, is_constant])
            } else {
                self.md_tuple(&[tag.into(), tag.into(), offset])
            };
            self.set_attachment(inst, MdKind::TBAA, Some(upgraded));
        }
    }

    fn is_scalar_tbaa(&self, tag: NodeId) -> bool {
        match self.tuple_len(tag) {
            0 => false,
            len => len < 3 || !matches!(self.tuple_operand(tag, 0), Metadata::Node(_)),
        }
    }

    fn upgrade_sections(&mut self) {
        let is_old = |section: &[u8]| section.starts_with(b"__DATA, __objc_catlist");
        for variable in self.variables().filter(|&id| is_old(&self[self[id].props.section])).collect::<Vec<_>>() {
            let parts = self[self[variable].props.section].split(|&byte| byte == b',').map(<[u8]>::trim_ascii);
            let section = parts.collect::<Vec<_>>().join(&b',');
            self.global_mut(variable).props.section = self.symbols.intern(section);
        }
    }
}
