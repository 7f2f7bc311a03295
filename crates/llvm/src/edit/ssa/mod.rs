//! Gives a variable that has a value in several blocks the phis that it needs, one use at a time.
//!
//! Which phis are made, and in what order, follows LLVM's `SSAUpdater`.

mod existing;
mod phi_index;
mod search;

use lowgate_base::{ShortMap, ShortSet};
use smallvec::SmallVec;

pub(crate) use self::phi_index::PhiIndex;
use self::search::Search;
use crate::ir::*;

type Given<'a> = &'a dyn Fn(BlockId) -> Option<Value>;
type Shortcut<'a> = &'a dyn Fn(BlockId) -> Option<BlockId>;
type Foresee<'a> = &'a mut dyn FnMut(&mut Module, BlockId) -> Option<Value>;

pub struct SsaUpdater {
    ty: TypeId,
    name: Vec<u8>,
    /// The variable's value at the end of each block, where that is known.
    at_end: ShortMap<BlockId, Value>,
    /// The phis made so far.
    pub inserted: Vec<InstId>,
    /// The phis that a search has made or reused, if the same search by another updater would reuse them all.
    pub reusable: Option<SmallVec<InstId, 8>>,
}

/// A phi that is there already gives the order, so that all phis of a block agree.
fn incoming_blocks(module: &Module, block: BlockId) -> SmallVec<BlockId, 4> {
    module.phis(block).next().map_or_else(|| module.predecessors(block).collect(), |phi| module.phi_blocks(phi).into())
}

impl SsaUpdater {
    pub fn new(ty: TypeId, name: impl Into<Vec<u8>>) -> SsaUpdater {
        SsaUpdater {
            ty,
            name: name.into(),
            at_end: ShortMap::default(),
            inserted: Vec::new(),
            reusable: Some(SmallVec::new()),
        }
    }

    pub fn define(&mut self, block: BlockId, value: impl Into<Value>) {
        self.at_end.insert(block, value.into());
    }

    pub fn known_at_end(&self, block: BlockId) -> Option<Value> {
        self.at_end.get(block).copied()
    }

    pub fn value_at_end(&mut self, module: &mut Module, block: BlockId) -> Value {
        self.value_by_shortcuts(module, block, &|_| None)
    }

    /// The value at the end of a block. `shortcut` may give, for a block on the way, a dominator with the same value.
    pub fn value_by_shortcuts(&mut self, module: &mut Module, block: BlockId, shortcut: Shortcut) -> Value {
        self.value_given(module, block, &|_| None, shortcut)
    }

    /// The same, where the definitions are too many to list. `given` has them, and comes before those made here.
    pub fn value_given(&mut self, module: &mut Module, block: BlockId, given: Given, shortcut: Shortcut) -> Value {
        self.value_foreseeing(module, block, given, shortcut, &mut |_, _| None)
    }

    /// The same. `foresee` may give, for a block on the way, the phi that the search would come to have there.
    pub fn value_foreseeing(
        &mut self,
        module: &mut Module,
        block: BlockId,
        given: Given,
        shortcut: Shortcut,
        foresee: Foresee,
    ) -> Value {
        let known = |block| given(block).or_else(|| self.known_at_end(block));
        match known(block) {
            Some(value) => value,
            None => Search::around(module, block, &known, shortcut, foresee).finish(module, self),
        }
    }

    /// The value in a block above any definition there.
    pub fn value_at_start(&mut self, module: &mut Module, block: BlockId) -> Value {
        self.value_at_start_by_shortcuts(module, block, &|_| None)
    }

    /// The same, with shortcuts as for [`Self::value_by_shortcuts`].
    pub fn value_at_start_by_shortcuts(&mut self, module: &mut Module, block: BlockId, shortcut: Shortcut) -> Value {
        if self.known_at_end(block).is_none() {
            return self.value_by_shortcuts(module, block, shortcut);
        }
        let entries: Vec<(Value, BlockId)> = incoming_blocks(module, block)
            .into_iter()
            .map(|from| (self.value_by_shortcuts(module, from, shortcut), from))
            .collect();
        let Some(&(first, _)) = entries.first() else { return module.poison(self.ty) };
        if entries.iter().all(|entry| entry.0 == first) {
            return first;
        }
        let is_equal = |&phi: &InstId| module.incoming(phi).all(|(value, from)| self.known_at_end(from) == Some(value));
        // LLVM takes no phi for equal that has two entries for one block.
        let has_repeats = entries.iter().map(|entry| entry.1).collect::<ShortSet<_>>().keys().len() < entries.len();
        if let Some(phi) = module.phis(block).find(is_equal).filter(|_| !has_repeats) {
            return phi.into();
        }
        let phi = self.empty_phi(module, block, entries.len());
        entries.into_iter().for_each(|(value, from)| module.add_incoming(phi, value, from));
        if let Some(simpler) = module.simplify_inst(phi) {
            module.erase_inst(phi);
            return simpler;
        }
        module.inst_mut(phi).location =
            module.first_non_phi(block).and_then(|first| module[first].location.expand()).into();
        self.inserted.push(phi);
        phi.into()
    }

    /// Points a use at the value that reaches it, taking the use to come before any definition in its block.
    pub fn rewrite_use(&mut self, module: &mut Module, id: UseId) {
        let (Some(user), Some(block)) = (module.user(id).as_inst(), module.use_block(id)) else { return };
        let value =
            if module.is_phi(user) { self.value_at_end(module, block) } else { self.value_at_start(module, block) };
        module.set_use(id, value);
    }

    fn empty_phi(&self, module: &mut Module, block: BlockId, capacity: usize) -> InstId {
        module.build(module.start_of(block)).without_location().phi(self.ty, capacity, &self.name)
    }
}
