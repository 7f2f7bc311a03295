//! Metadata nodes, named metadata and attachments.

use std::hash::BuildHasher;
use std::sync::OnceLock;

use hashbrown::HashTable;
use lowgate_base::entity::packed_option::PackedOption;
use lowgate_base::entity::{EntityRef, PrimaryMap};
use lowgate_base::{HashMap, Hasher, IndexMap, IndexSet, Span, Symbol, id};
use smallvec::SmallVec;

use super::debug_info::Chains;
use super::*;

id!(pub NodeId, "node");
id!(
    /// An interned list of attachments.
    pub AttachmentsId, "attachments"
);
id!(pub(crate) WrapperId, "wrapper");
id!(pub(crate) GroupId, "group");

impl AttachmentsId {
    pub const NONE: AttachmentsId = AttachmentsId(0);
}

/// An operand of a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Metadata {
    Null,
    String(Symbol),
    Node(NodeId),
    Value(Value),
}

impl Metadata {
    pub fn as_node(self) -> Option<NodeId> {
        if let Metadata::Node(node) = self { Some(node) } else { None }
    }

    pub fn as_string(self) -> Option<Symbol> {
        if let Metadata::String(text) = self { Some(text) } else { None }
    }

    pub fn as_value(self) -> Option<Value> {
        if let Metadata::Value(value) = self { Some(value) } else { None }
    }
}

impl From<NodeId> for Metadata {
    fn from(node: NodeId) -> Metadata {
        Metadata::Node(node)
    }
}

impl From<Value> for Metadata {
    fn from(value: Value) -> Metadata {
        Metadata::Value(value)
    }
}

/// [`Metadata`] as it is stored: one word, which follows a value when that is replaced or erased.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MdRef(pub(crate) u32);

impl MdRef {
    pub const NULL: MdRef = MdRef(0);
    /// Constants are counted from 1, to leave 0 for null.
    const CONSTANT: u32 = 0;
    const STRING: u32 = 1;
    const NODE: u32 = 2;
    const WRAPPER: u32 = 3;

    fn pack(tag: u32, index: usize) -> MdRef {
        MdRef((index as u32) << 2 | tag)
    }

    fn index(self) -> usize {
        (self.0 >> 2) as usize
    }

    pub(crate) fn wrapper(wrapper: WrapperId) -> MdRef {
        MdRef::pack(MdRef::WRAPPER, wrapper.index())
    }

    pub fn string(text: Symbol) -> MdRef {
        MdRef::pack(MdRef::STRING, text.index())
    }

    #[inline]
    pub fn as_node(self) -> Option<NodeId> {
        (self.0 & 3 == MdRef::NODE).then(|| NodeId::new(self.index()))
    }
}

impl From<NodeId> for MdRef {
    fn from(node: NodeId) -> MdRef {
        MdRef::pack(MdRef::NODE, node.index())
    }
}

#[derive(Clone, Copy)]
pub struct Node {
    pub kind: NodeKind,
    pub distinct: bool,
    pub span: Span,
    pub(crate) start: u32,
    pub(crate) len: u32,
}

/// A value that metadata refers to. That is not a use.
#[derive(Clone, Copy)]
pub(crate) struct Wrapper {
    /// Another wrapper of the same value, after one value replaced another.
    pub(crate) next: PackedOption<WrapperId>,
    pub(crate) group: GroupId,
}

/// All wrappers of one value.
#[derive(Clone, Copy)]
pub(crate) struct Group {
    /// `None` once a global is erased.
    pub(crate) value: Option<Value>,
    pub(crate) last: WrapperId,
    pub(crate) len: u32,
}

/// The name of an attachment. Attachments print in the order of their kinds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MdKind(pub(crate) u32);

macro_rules! fixed_kinds {
    ($($name:ident $text:literal,)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Numbering { $($name,)* }
        impl MdKind { $(pub const $name: MdKind = MdKind(Numbering::$name as u32);)* }
        const FIXED_KINDS: &[&str] = &[$($text,)*];
    };
}

fixed_kinds! {
    DBG "dbg", TBAA "tbaa", PROF "prof", FPMATH "fpmath", RANGE "range", TBAA_STRUCT "tbaa.struct",
    INVARIANT_LOAD "invariant.load", ALIAS_SCOPE "alias.scope", NOALIAS "noalias", NONTEMPORAL "nontemporal",
    MEM_PARALLEL_LOOP_ACCESS "llvm.mem.parallel_loop_access", NONNULL "nonnull", DEREFERENCEABLE "dereferenceable",
    DEREFERENCEABLE_OR_NULL "dereferenceable_or_null", MAKE_IMPLICIT "make.implicit", UNPREDICTABLE "unpredictable",
    INVARIANT_GROUP "invariant.group", ALIGN "align", LOOP "llvm.loop", TYPE "type", SECTION_PREFIX "section_prefix",
    ABSOLUTE_SYMBOL "absolute_symbol", ASSOCIATED "associated", CALLEES "callees", IRR_LOOP "irr_loop",
    ACCESS_GROUP "llvm.access.group", CALLBACK "callback", PRESERVE_ACCESS_INDEX "llvm.preserve.access.index",
    VCALL_VISIBILITY "vcall_visibility", NOUNDEF "noundef", ANNOTATION "annotation", NOSANITIZE "nosanitize",
    FUNC_SANITIZE "func_sanitize", EXCLUDE "exclude", MEMPROF "memprof", CALLSITE "callsite", KCFI_TYPE "kcfi_type",
    PCSECTIONS "pcsections", DI_ASSIGN_ID "DIAssignID", CORO_OUTSIDE_FRAME "coro.outside.frame", MMRA "mmra",
    NOALIAS_ADDRSPACE "noalias.addrspace", CALLEE_TYPE "callee_type", NOFREE "nofree", CAPTURES "captures",
    ALLOC_TOKEN "alloc_token", IMPLICIT_REF "implicit.ref",
}

#[derive(Clone, Default)]
pub(crate) struct MetadataStore {
    pub(crate) nodes: PrimaryMap<NodeId, Node>,
    /// The contents of all nodes: [`MdRef`]s and plain numbers, as each kind's schema says.
    pub(crate) words: Vec<u32>,
    /// Each node that is not distinct, with its hash.
    pub(crate) uniqued: HashTable<(NodeId, u32)>,
    pub(crate) wrappers: PrimaryMap<WrapperId, Wrapper>,
    pub(crate) groups: PrimaryMap<GroupId, Group>,
    pub(crate) wrapper_of: HashMap<Value, WrapperId>,
    /// For each global, the wrappers that have held a constant with it inside.
    pub(crate) wrapped_expressions: HashMap<GlobalId, smallvec::SmallVec<WrapperId, 2>>,
    /// Whether it may hold a constant that names a struct type.
    pub(crate) holds_typed_constants: bool,
    pub(crate) named: IndexMap<Symbol, Vec<NodeId>>,
    /// The entry of `!llvm.module.flags` for each key, once one has been asked for.
    flags: OnceLock<HashMap<Symbol, NodeId>>,
    /// For each node, the type that gives it its size and the subprogram that it lies in. Only long chains call for them.
    pub(crate) sizing_types: OnceLock<Chains>,
    pub(crate) subprograms: OnceLock<Chains>,
    pub(crate) attachments: Lists<AttachmentsId, (MdKind, NodeId)>,
    /// The highest `atomGroup` of any location, once it has been asked for.
    pub(crate) last_atom_group: Option<u64>,
    custom_kinds: IndexSet<Symbol>,
}

impl MetadataStore {
    #[inline]
    pub(crate) fn wrapped(&self, wrapper: WrapperId) -> Option<Value> {
        self.groups[self.wrappers[wrapper].group].value
    }

    #[inline]
    pub(crate) fn words_of(&self, node: NodeId) -> &[u32] {
        let Node { start, len, .. } = self.nodes[node];
        &self.words[start as usize..(start + len) as usize]
    }

    pub(crate) fn words_mut(&mut self, node: NodeId) -> &mut [u32] {
        let Node { start, len, .. } = self.nodes[node];
        &mut self.words[start as usize..(start + len) as usize]
    }

    pub(crate) fn push(&mut self, kind: NodeKind, distinct: bool, words: &[u32]) -> NodeId {
        let start = self.words.len() as u32;
        self.words.extend_from_slice(words);
        self.nodes.push(Node { kind, distinct, span: Span::NONE, start, len: words.len() as u32 })
    }

    /// The first node with the same contents, which is `node` itself if there was none.
    pub(crate) fn unique(&mut self, node: NodeId) -> NodeId {
        let key = |node: NodeId| (self.nodes[node].kind, self.words_of(node));
        let hash = Hasher::default().hash_one(key(node)) as u32;
        let widen = |hash: u32| u64::from(hash) << 32 | u64::from(hash);
        if let Some(&(first, _)) =
            self.uniqued.find(widen(hash), |&(other, its)| its == hash && key(other) == key(node))
        {
            return first;
        }
        self.uniqued.insert_unique(widen(hash), (node, hash), |&(_, hash)| widen(hash));
        node
    }

    pub(crate) fn make(&mut self, kind: NodeKind, distinct: bool, words: &[u32]) -> NodeId {
        let node = self.push(kind, distinct, words);
        let first = if distinct { node } else { self.unique(node) };
        if first != node {
            self.words.truncate(self.words.len() - words.len());
            self.nodes = {
                let mut nodes: Vec<Node> = std::mem::take(&mut self.nodes).into();
                nodes.pop();
                nodes.into()
            };
        }
        first
    }
}

/// An instruction or a global: what metadata can be attached to.
pub trait Attachable: Copy {
    fn attachments(self, module: &Module) -> AttachmentsId;
    fn set_attachments(self, module: &mut Module, attachments: AttachmentsId);
}

impl Attachable for InstId {
    fn attachments(self, module: &Module) -> AttachmentsId {
        module[self].attachments
    }

    fn set_attachments(self, module: &mut Module, attachments: AttachmentsId) {
        module.inst_mut(self).attachments = attachments;
    }
}

impl Attachable for GlobalId {
    fn attachments(self, module: &Module) -> AttachmentsId {
        module[self].attachments
    }

    fn set_attachments(self, module: &mut Module, attachments: AttachmentsId) {
        module.global_mut(self).attachments = attachments;
    }
}

impl Module {
    #[inline]
    pub fn metadata(&self, stored: MdRef) -> Metadata {
        match (stored.0 & 3, stored.index()) {
            (MdRef::CONSTANT, 0) => Metadata::Null,
            (MdRef::CONSTANT, index) => Metadata::Value(ConstId::new(index - 1).into()),
            (MdRef::STRING, index) => Metadata::String(Symbol::new(index)),
            (MdRef::NODE, index) => Metadata::Node(NodeId::new(index)),
            (_, index) => self.metadata.wrapped(WrapperId::new(index)).map_or(Metadata::Null, Metadata::Value),
        }
    }

    pub fn md_ref(&mut self, metadata: impl Into<Metadata>) -> MdRef {
        match metadata.into() {
            Metadata::Null => MdRef::NULL,
            Metadata::String(text) => MdRef::string(text),
            Metadata::Node(node) => node.into(),
            Metadata::Value(value) => self.wrap(value),
        }
    }

    fn wrap(&mut self, value: Value) -> MdRef {
        self.metadata.holds_typed_constants |= self.may_name_struct(value);
        match value {
            Value::Metadata(stored) => return stored,
            Value::Const(constant) if !self.holds_global(value) => {
                return MdRef::pack(MdRef::CONSTANT, constant.index() + 1);
            }
            _ => {}
        }
        let (store, mut is_new) = (&mut self.metadata, false);
        let wrapper = *store.wrapper_of.entry(value).or_insert_with(|| {
            is_new = true;
            let group = store.groups.push(Group { value: Some(value), last: store.wrappers.next_key(), len: 1 });
            store.wrappers.push(Wrapper { next: None.into(), group })
        });
        if is_new {
            self.note_wrapped_globals(wrapper, value);
        }
        MdRef::wrapper(wrapper)
    }

    pub(crate) fn may_name_struct(&self, value: Value) -> bool {
        value.as_const().is_some_and(|id| self.types.is_aggregate(self[id].ty) || !self[id].operands.is_empty())
    }

    /// Whether any metadata or debug record has ever referred to the value.
    pub fn is_used_by_metadata(&self, value: impl Into<Value>) -> bool {
        self.metadata.wrapper_of.contains_key(&value.into())
    }

    /// The node that a `metadata` argument of a call holds.
    pub fn node_of_value(&self, value: Value) -> Option<NodeId> {
        value.as_metadata()?.as_node()
    }

    pub fn md_string(&mut self, text: impl AsRef<[u8]>) -> Metadata {
        Metadata::String(self.symbols.intern(text))
    }

    /// The text of a metadata string.
    pub fn md_text(&self, metadata: Metadata) -> Option<&[u8]> {
        metadata.as_string().map(|text| &self[text])
    }

    /// The unsigned value of an integer constant in metadata.
    pub fn md_int(&self, metadata: Metadata) -> Option<u64> {
        self.int_value(metadata.as_value()?)
    }

    /// A `Tuple` or an `ArgList`.
    pub fn md_list(&mut self, kind: NodeKind, distinct: bool, operands: &[Metadata]) -> NodeId {
        let words: SmallVec<u32, 8> = operands.iter().map(|&operand| self.md_ref(operand).0).collect();
        self.metadata.make(kind, distinct, &words)
    }

    pub fn md_tuple(&mut self, operands: &[Metadata]) -> NodeId {
        self.md_list(NodeKind::Tuple, false, operands)
    }

    /// `distinct !{itself, operands…}`, as loop ids and alias scopes are.
    pub fn md_self_referential(&mut self, operands: &[Metadata]) -> NodeId {
        let itself = self.metadata.nodes.next_key();
        self.md_list(NodeKind::Tuple, true, &[&[itself.into()], operands].concat())
    }

    /// A tuple's operands; for a debug-info node, its fields that are not plain numbers.
    #[inline]
    pub fn node_operands(&self, node: NodeId) -> impl Iterator<Item = Metadata> + Clone + '_ {
        self.node_refs(node).map(|stored| self.metadata(stored))
    }

    #[inline]
    pub(crate) fn node_refs(&self, node: NodeId) -> impl Iterator<Item = MdRef> + Clone + '_ {
        let words = self.metadata.words_of(node);
        self[node].kind.ref_positions(words.len()).map(|position| MdRef(words[position]))
    }

    /// An operand of a tuple; null past its end, and for other nodes.
    pub fn tuple_operand(&self, node: NodeId, index: usize) -> Metadata {
        let word = self.metadata.words_of(node).get(index).filter(|_| self[node].kind == NodeKind::Tuple);
        word.map_or(Metadata::Null, |&word| self.metadata(MdRef(word)))
    }

    /// How many operands a tuple has; 0 for other nodes.
    pub fn tuple_len(&self, node: NodeId) -> usize {
        if self[node].kind == NodeKind::Tuple { self[node].len as usize } else { 0 }
    }

    /// A node like `node` with other [`Module::node_operands`]. A distinct one is always a new node.
    pub fn copy_node(&mut self, node: NodeId, distinct: bool, operands: &[Metadata]) -> NodeId {
        let (kind, mut words) = (self[node].kind, self.metadata.words_of(node).to_vec());
        for (position, &operand) in kind.ref_positions(words.len()).zip(operands) {
            words[position] = self.md_ref(operand).0;
        }
        self.metadata.make(kind, distinct, &words)
    }

    /// Changes the [`Module::node_operands`] of a distinct node in place.
    pub fn set_node_operands(&mut self, node: NodeId, operands: &[Metadata]) {
        debug_assert!(self[node].distinct);
        if !self[node].span.is_none() {
            (self.metadata.sizing_types, self.metadata.subprograms) = Default::default();
        }
        for (position, &operand) in self[node].kind.ref_positions(self[node].len as usize).zip(operands) {
            self.metadata.words_mut(node)[position] = self.md_ref(operand).0;
        }
        self.changed = true;
    }

    pub fn named_metadata(&self, name: impl AsRef<[u8]>) -> Option<&[NodeId]> {
        self.metadata.named.get(&self.symbols.get(name)?).map(Vec::as_slice)
    }

    /// Each list's name and nodes, in printing order.
    pub fn all_named_metadata(&self) -> impl Iterator<Item = (Symbol, &[NodeId])> {
        self.metadata.named.iter().map(|(&name, nodes)| (name, nodes.as_slice()))
    }

    /// The list with this name, added at the end if there is none.
    pub fn named_metadata_mut(&mut self, name: impl AsRef<[u8]>) -> &mut Vec<NodeId> {
        (self.changed, self.metadata.flags) = (true, OnceLock::new());
        self.metadata.named.entry(self.symbols.intern(name)).or_default()
    }

    pub fn remove_named_metadata(&mut self, name: impl AsRef<[u8]>) {
        self.metadata.flags.take();
        self.changed |= self.symbols.get(name).and_then(|name| self.metadata.named.shift_remove(&name)).is_some();
    }

    /// The value of an entry of `!llvm.module.flags`.
    pub fn module_flag(&self, key: &str) -> Option<Metadata> {
        let flags = self.metadata.flags.get_or_init(|| {
            let listed = self.named_metadata("llvm.module.flags").unwrap_or_default().iter().rev();
            listed.filter_map(|&flag| Some((self.tuple_operand(flag, 1).as_string()?, flag))).collect()
        });
        Some(self.tuple_operand(*flags.get(&self.symbols.get(key)?)?, 2))
    }

    /// The kind with this name, registered if it is new.
    pub fn md_kind(&mut self, name: impl AsRef<[u8]>) -> MdKind {
        self.find_md_kind(&name).unwrap_or_else(|| {
            let (index, _) = self.metadata.custom_kinds.insert_full(self.symbols.intern(name));
            MdKind((FIXED_KINDS.len() + index) as u32)
        })
    }

    pub fn find_md_kind(&self, name: impl AsRef<[u8]>) -> Option<MdKind> {
        let fixed = FIXED_KINDS.iter().position(|fixed| fixed.as_bytes() == name.as_ref());
        let custom = || Some(FIXED_KINDS.len() + self.metadata.custom_kinds.get_index_of(&self.symbols.get(&name)?)?);
        fixed.or_else(custom).map(|index| MdKind(index as u32))
    }

    pub fn md_kind_name(&self, kind: MdKind) -> &[u8] {
        match FIXED_KINDS.get(kind.0 as usize) {
            Some(fixed) => fixed.as_bytes(),
            None => &self[self.metadata.custom_kinds[kind.0 as usize - FIXED_KINDS.len()]],
        }
    }

    pub fn intern_attachments(&mut self, attachments: &mut [(MdKind, NodeId)]) -> AttachmentsId {
        lowgate_base::sort_by_key(attachments, |&(kind, _)| kind);
        self.metadata.attachments.intern_ref(&*attachments)
    }

    /// An instruction's `!dbg` is not among these: it is [`Inst::location`].
    pub fn attachments(&self, owner: impl Attachable) -> &[(MdKind, NodeId)] {
        &self[owner.attachments(self)]
    }

    pub fn attachment(&self, owner: impl Attachable, kind: MdKind) -> Option<NodeId> {
        self.attachments(owner).iter().find(|attachment| attachment.0 == kind).map(|attachment| attachment.1)
    }

    pub fn edit_attachments(&mut self, owner: impl Attachable, edit: impl FnOnce(&mut Vec<(MdKind, NodeId)>)) {
        let mut attachments = self.attachments(owner).to_vec();
        edit(&mut attachments);
        let edited = self.intern_attachments(&mut attachments);
        if edited != owner.attachments(self) {
            owner.set_attachments(self, edited);
        }
    }

    /// Replaces or removes the attachments of one kind.
    pub fn set_attachment(&mut self, owner: impl Attachable, kind: MdKind, node: Option<NodeId>) {
        self.edit_attachments(owner, |attachments| {
            attachments.retain(|attachment| attachment.0 != kind);
            attachments.extend(node.map(|node| (kind, node)));
        });
    }
}
