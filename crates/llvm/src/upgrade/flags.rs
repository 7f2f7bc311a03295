//! Module flags whose name, value or merging behaviour has changed.

use crate::{Metadata, Module, NodeId, TypeId};

const FLAGS: &str = "llvm.module.flags";
const ERROR: u64 = 1;
const OVERRIDE: u64 = 4;
const MAX: u64 = 7;
const MIN: u64 = 8;

impl Module {
    pub(super) fn upgrade_module_flags(&mut self) {
        let Some(mut flags) = self.named_metadata(FLAGS).map(<[_]>::to_vec) else { return };
        let mut added = Vec::new();
        if self.module_flag("Objective-C Image Info Version").is_some()
            && self.module_flag("Objective-C Class Properties").is_none()
        {
            added.push(self.number_flag(OVERRIDE, "Objective-C Class Properties", TypeId::I32, 0));
        }
        for flag in &mut flags {
            *flag = self.upgraded_flag(*flag, &mut added).unwrap_or(*flag);
        }
        flags.append(&mut added);
        *self.named_metadata_mut(FLAGS) = flags;
    }

    fn upgraded_flag(&mut self, flag: NodeId, added: &mut Vec<NodeId>) -> Option<NodeId> {
        let [mut behaviour, mut key, mut value] = self.node_operands(flag).collect::<Vec<_>>()[..] else { return None };
        match (&*self.symbols.text(key.as_string()?).into_owned(), self.md_int(behaviour)) {
            ("PIC Level", Some(ERROR | MAX)) => behaviour = self.number(TypeId::I32, MIN),
            ("PIE Level", Some(ERROR)) => behaviour = self.number(TypeId::I32, MAX),
            (name, Some(ERROR)) if name == "branch-target-enforcement" || name.starts_with("sign-return-address") => {
                behaviour = self.number(TypeId::I32, MIN);
            }
            ("amdgpu_code_object_version", _) => key = self.md_string("amdhsa_code_object_version"),
            ("Objective-C Image Info Section", _) => {
                value = self.md_string(self.symbols.text(value.as_string()?).replace(' ', ""));
            }
            ("Objective-C Garbage Collection", _) if self.type_of(value.as_value()?) != TypeId::I8 => {
                // Swift used to pack its versions into the upper bytes.
                let [collection, abi, minor, major] = (self.md_int(value)? as u32).to_le_bytes().map(u64::from);
                if abi | minor | major != 0 {
                    added.push(self.number_flag(ERROR, "Swift ABI Version", TypeId::I32, abi));
                    added.push(self.number_flag(ERROR, "Swift Major Version", TypeId::I8, major));
                    added.push(self.number_flag(ERROR, "Swift Minor Version", TypeId::I8, minor));
                }
                (behaviour, value) = (self.number(TypeId::I32, ERROR), self.number(TypeId::I8, collection));
            }
            _ => return None,
        }
        Some(self.md_tuple(&[behaviour, key, value]))
    }

    fn number(&mut self, ty: TypeId, value: u64) -> Metadata {
        self.const_uint(ty, value).into()
    }

    fn number_flag(&mut self, behaviour: u64, key: &str, ty: TypeId, value: u64) -> NodeId {
        let operands = [self.number(TypeId::I32, behaviour), self.md_string(key), self.number(ty, value)];
        self.md_tuple(&operands)
    }
}
