//! The module, which owns every arena.

use std::ops::Index;

use lowgate_base::entity::{ListPool, PrimaryMap};
use lowgate_base::{IdMap, Interner, Symbol, Symbols};
use lowgate_target::DataLayout;

use super::*;

/// An LLVM module. Index it with an id to read; change it through the methods of [`crate::edit`].
#[derive(Clone, Default)]
pub struct Module {
    /// What the `ModuleID` comment shows.
    pub id: String,
    pub source_filename: Symbol,
    pub triple: String,
    /// Where the source gives its triple, with the quotes.
    pub triple_span: lowgate_base::Span,
    pub inline_asm: Vec<u8>,
    pub symbols: Symbols,
    pub types: Types,
    pub(crate) layout: DataLayout,
    pub(crate) constants: Constants,
    pub(crate) attributes: Attributes,
    pub(crate) metadata: MetadataStore,
    pub(crate) uses: Uses,
    pub(crate) insts: PrimaryMap<InstId, Inst>,
    pub(crate) growth: PrimaryMap<GrowthId, Growth>,
    pub(crate) blocks: PrimaryMap<BlockId, Block>,
    pub(crate) block_lists: ListPool<BlockId>,
    pub(crate) args: PrimaryMap<ArgId, Argument>,
    pub(crate) globals: PrimaryMap<GlobalId, Global>,
    /// The globals of each [`GlobalKind`] in printing order, erased ones among them.
    pub(crate) order: [Vec<GlobalId>; 4],
    pub(crate) global_names: IdMap<Symbol, GlobalId>,
    pub(crate) last_global_suffix: u32,
    pub(crate) new_names: crate::edit::NewNames,
    pub(crate) comdats: PrimaryMap<ComdatId, Comdat>,
    pub(crate) records: PrimaryMap<RecordId, Record>,
    pub(crate) record_lists: RecordLists,
    pub(crate) paths: Interner<PathId, Box<[u32]>>,
    pub(crate) bundles: Lists<BundlesId, Bundle>,
    pub(crate) intrinsics: crate::intrinsics::IntrinsicCache,
    pub(crate) subtargets: super::subtargets::SubtargetCache,
    pub(crate) declared_intrinsics: crate::intrinsics::Declared,
    pub(crate) declaration_order: crate::edit::DeclarationOrder,
    pub(crate) record_index: crate::edit::RecordIndex,
    pub(crate) phi_index: crate::edit::PhiIndex,
    pub(crate) entry_index: crate::edit::EntryIndex,
    /// A hint of how long its text will be.
    pub(crate) source_len: usize,
    /// Whether reading found the debug info sound, and no step has begun since.
    pub(crate) has_sound_debug_info: bool,
    pub waivers: Waivers,
    pub(crate) step: u16,
    pub(crate) changed: bool,
}

/// Interned lists, of which the empty one has id 0.
#[derive(Clone)]
pub(crate) struct Lists<Id, T>(Interner<Id, Box<[T]>>);

impl<Id: lowgate_base::entity::EntityRef, T: std::hash::Hash + Eq> Default for Lists<Id, T> {
    fn default() -> Self {
        let mut lists = Interner::default();
        lists.intern(Box::default());
        Lists(lists)
    }
}

impl<Id, T> std::ops::Deref for Lists<Id, T> {
    type Target = Interner<Id, Box<[T]>>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl<Id, T> std::ops::DerefMut for Lists<Id, T> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

macro_rules! index_by {
    ($($id:ty => $output:ty, $($field:ident).+;)*) => {
        $(impl Index<$id> for Module {
            type Output = $output;

            #[inline]
            fn index(&self, id: $id) -> &$output {
                // This does not pass on the caller's place for a panic, which keeps a thousand out of the download.
                #[inline]
                fn look_up(module: &Module, id: $id) -> &$output {
                    &module.$($field).+[id]
                }
                look_up(self, id)
            }
        })*
    };
}

index_by! {
    Symbol => [u8], symbols;
    TypeId => Type, types;
    InstId => Inst, insts;
    BlockId => Block, blocks;
    ArgId => Argument, args;
    GlobalId => Global, globals;
    ComdatId => Comdat, comdats;
    RecordId => Record, records;
    ConstId => Constant, constants.interned;
    NodeId => Node, metadata.nodes;
    PathId => [u32], paths;
    AttrSetId => [Attr], attributes.sets;
    AttachmentsId => [(MdKind, NodeId)], metadata.attachments;
}

/// Rules of LLVM 22's verifier that the tool whose output is being shown does not keep. Whoever sets one warns of it.
#[derive(Clone, Copy, Default)]
pub struct Waivers {
    /// LLVM 19 lets an AMDGPU `alloca` be in any address space.
    pub alloca_space: bool,
    /// NVPTX's back end puts an `exit` after `llvm.amdgcn.cs.chain`, where only `unreachable` may be.
    pub chain_call_end: bool,
}

impl Module {
    /// Stamps the edits that follow with `step`, and clears [`Module::changed`].
    pub fn begin_step(&mut self, step: u16) {
        (self.step, self.changed, self.has_sound_debug_info) = (step, false, false);
        (self.phi_index, self.entry_index) = Default::default();
        self.close_source_names();
    }

    /// Whether anything was edited since [`Module::begin_step`].
    pub fn changed(&self) -> bool {
        self.changed
    }

    pub fn layout(&self) -> &DataLayout {
        &self.layout
    }

    pub fn set_layout(&mut self, layout: DataLayout) {
        self.changed |= self.layout.as_str() != layout.as_str();
        self.layout = layout;
        self.types.forget_derived();
    }

    /// For a pass that may grow the module up to a limit: large arenas then grow by steps, and not by doubling, which
    /// would ask for gigabytes that are never used. In wasm each step would be a copy.
    pub fn grow_gently(&mut self) {
        const STEP: usize = 1 << 20;
        const NAME_BYTES: usize = 64;
        let room = |len: usize| if len < STEP { 0 } else { (len + STEP / 2).next_multiple_of(STEP) - len };
        if cfg!(not(target_arch = "wasm32")) {
            self.insts.reserve_exact(room(self.insts.len()));
            self.blocks.reserve_exact(room(self.blocks.len()));
            self.uses.reserve(room(self.uses.values.len()));
            self.symbols.reserve(|bytes| room(bytes / NAME_BYTES) * NAME_BYTES);
        }
    }

    /// About how much memory the functions' bodies take, in bytes. Erasing gives none of it back.
    pub fn footprint(&self) -> usize {
        size_of_val(self.insts.as_values_slice())
            + size_of_val(self.blocks.as_values_slice())
            + size_of_val(self.records.as_values_slice())
            + self.uses.footprint()
            + self.symbols.footprint()
    }

    /// One more than the highest instruction id, for sizing side tables.
    pub fn inst_capacity(&self) -> usize {
        self.insts.len()
    }
}
