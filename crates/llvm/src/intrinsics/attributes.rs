//! The attributes that LLVM gives each intrinsic, whatever its declaration says.

use super::ATTRIBUTES;
use crate::{Attr, AttrKind, AttrOwner, Captures, GlobalId, MemoryEffects, MemoryKind, ModRef, Module, TypeId};

impl Module {
    /// Gives a function the attributes of the intrinsic that it is, if it has a type which that may have.
    pub(crate) fn reset_intrinsic_attributes(&mut self, function: GlobalId) {
        let fitting = self.intrinsic(function).filter(|found| found.overloads(self, self[function].value_type).is_ok());
        let Some(intrinsic) = fitting else { return };
        let signature = self.signature(function).clone();
        let types = [TypeId::VOID, signature.result].into_iter().chain(signature.params);
        let mut places = ATTRIBUTES[usize::from(intrinsic.attributes)].split('|');
        let mut sets = Vec::new();
        for ty in types {
            let words = places.next().unwrap_or("").split(' ');
            let attrs: Vec<Attr> = words.filter_map(|word| self.table_attr(word, ty)).collect();
            sets.push(self.attr_set(&attrs));
        }
        let list = self.attr_list(sets[0], sets[1], &sets[2..]);
        function.set_attr_list(self, list);
    }

    /// Reads one word of the table, which stands on a value of type `ty`.
    fn table_attr(&mut self, word: &str, ty: TypeId) -> Option<Attr> {
        let (keyword, value) = word.trim_end_matches(')').split_once(['(', '=']).unwrap_or((word, ""));
        Some(match AttrKind::from_keyword(keyword)? {
            AttrKind::Align => Attr::Int(AttrKind::Align, value.parse().ok()?),
            AttrKind::Captures => Captures::NONE.attr(),
            AttrKind::Memory => value.split(',').try_fold(MemoryEffects::NONE, add_effect)?.attr(),
            AttrKind::Range => {
                let ((low, high), scalar) = (value.split_once(',')?, self.types.scalar(ty));
                let mut bound = |text: &str| self.const_int(scalar, text.parse().ok()?).as_const();
                Attr::Range(bound(low)?, bound(high)?)
            }
            flag => Attr::Flag(flag),
        })
    }
}

fn add_effect(effects: MemoryEffects, text: &str) -> Option<MemoryEffects> {
    Some(match text.split_once(':') {
        Some((kind, access)) => effects.with(MemoryKind::from_keyword(kind)?, ModRef::from_keyword(access)?),
        None => MemoryEffects::everywhere(ModRef::from_keyword(text)?),
    })
}
