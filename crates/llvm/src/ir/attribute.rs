//! Attributes, in interned sets (for one place) and lists (for a whole function or call).

use lowgate_base::{HashMap, Symbol, id};
use smallvec::SmallVec;

use super::*;

id!(pub AttrSetId, "attrs");
id!(pub AttrListId, "attr_list");

impl AttrSetId {
    pub const EMPTY: AttrSetId = AttrSetId(0);
}

impl AttrListId {
    pub const EMPTY: AttrListId = AttrListId(0);
}

/// Where in a function or call an attribute stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Function,
    Return,
    Param(usize),
}

impl Place {
    fn index(self) -> usize {
        match self {
            Place::Function => 0,
            Place::Return => 1,
            Place::Param(index) => index + 2,
        }
    }
}

const F: u8 = 1;
const R: u8 = 2;
const P: u8 = 4;

macro_rules! attr_kinds {
    ($($name:ident $keyword:literal $($place:ident)+,)*) => {
        keywords! {
            /// In the order in which LLVM prints them.
            pub enum AttrKind { $($name = $keyword,)* }
        }
        const PLACES: &[u8] = &[$($($place)|+,)*];
    };
}

attr_kinds! {
    AllocAlign "allocalign" P, AllocPtr "allocptr" P, AlwaysInline "alwaysinline" F, Builtin "builtin" F, Cold "cold" F,
    Convergent "convergent" F, CoroOnlyDestroyWhenComplete "coro_only_destroy_when_complete" F,
    CoroElideSafe "coro_elide_safe" F, DeadOnReturn "dead_on_return" P, DeadOnUnwind "dead_on_unwind" P,
    DisableSanitizerInstrumentation "disable_sanitizer_instrumentation" F, FnRetThunkExtern "fn_ret_thunk_extern" F,
    Hot "hot" F, HybridPatchable "hybrid_patchable" F, ImmArg "immarg" P, InReg "inreg" P R, InlineHint "inlinehint" F,
    JumpTable "jumptable" F, MinSize "minsize" F, MustProgress "mustprogress" F, Naked "naked" F, Nest "nest" P,
    NoAlias "noalias" P R, NoBuiltin "nobuiltin" F, NoCallback "nocallback" F, NoCfCheck "nocf_check" F,
    NoCreateUndefOrPoison "nocreateundeforpoison" F, NoDivergenceSource "nodivergencesource" F,
    NoDuplicate "noduplicate" F, NoExt "noext" P R, NoFree "nofree" F P, NoImplicitFloat "noimplicitfloat" F,
    NoInline "noinline" F, NoMerge "nomerge" F, NoProfile "noprofile" F, NoRecurse "norecurse" F,
    NoRedZone "noredzone" F, NoReturn "noreturn" F, NoSanitizeBounds "nosanitize_bounds" F,
    NoSanitizeCoverage "nosanitize_coverage" F, NoSync "nosync" F, NoUndef "noundef" P R, NoUnwind "nounwind" F,
    NonLazyBind "nonlazybind" F, NonNull "nonnull" P R, NullPointerIsValid "null_pointer_is_valid" F,
    OptForFuzzing "optforfuzzing" F, OptDebug "optdebug" F, OptSize "optsize" F, OptNone "optnone" F,
    PresplitCoroutine "presplitcoroutine" F, ReadNone "readnone" P, ReadOnly "readonly" P, Returned "returned" P,
    ReturnsTwice "returns_twice" F, SignExt "signext" P R, SafeStack "safestack" F,
    SanitizeAddress "sanitize_address" F, SanitizeAllocToken "sanitize_alloc_token" F,
    SanitizeHwAddress "sanitize_hwaddress" F, SanitizeMemTag "sanitize_memtag" F, SanitizeMemory "sanitize_memory" F,
    SanitizeNumericalStability "sanitize_numerical_stability" F, SanitizeRealtime "sanitize_realtime" F,
    SanitizeRealtimeBlocking "sanitize_realtime_blocking" F, SanitizeThread "sanitize_thread" F,
    SanitizeType "sanitize_type" F, ShadowCallStack "shadowcallstack" F, SkipProfile "skipprofile" F,
    Speculatable "speculatable" F, SpeculativeLoadHardening "speculative_load_hardening" F, Ssp "ssp" F,
    SspReq "sspreq" F, SspStrong "sspstrong" F, StrictFp "strictfp" F, SwiftAsync "swiftasync" P,
    SwiftError "swifterror" P, SwiftSelf "swiftself" P, WillReturn "willreturn" F, Writable "writable" P,
    WriteOnly "writeonly" P, ZeroExt "zeroext" P R,
    ByRef "byref" P, ByVal "byval" P, ElementType "elementtype" P, InAlloca "inalloca" P,
    Preallocated "preallocated" F P, StructRet "sret" P,
    Align "align" P R, AllocKind "allockind" F, AllocSize "allocsize" F, Captures "captures" P,
    Dereferenceable "dereferenceable" P R, DereferenceableOrNull "dereferenceable_or_null" P R, Memory "memory" F,
    NoFpClass "nofpclass" P R, AlignStack "alignstack" F P R, UwTable "uwtable" F, VScaleRange "vscale_range" F,
    Range "range" P R, Initializes "initializes" P,
}

impl AttrKind {
    pub fn applies_to(self, place: Place) -> bool {
        PLACES[self as usize] & [F, R, P][place.index().min(2)] != 0
    }

    pub fn takes_type(self) -> bool {
        (AttrKind::ByRef..=AttrKind::StructRet).contains(&self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Attr {
    Flag(AttrKind),
    Type(AttrKind, TypeId),
    /// Bytes for alignments and sizes; see [`MemoryEffects`] and [`Captures`]; two packed halves for
    /// `allocsize` and `vscale_range`; a bit set for the rest.
    Int(AttrKind, u64),
    /// The lower and upper bound.
    Range(ConstId, ConstId),
    /// An array of `i64` bounds, in pairs.
    Initializes(ConstId),
    /// A key and a value.
    String(Symbol, Symbol),
}

impl Attr {
    /// `None` for a string attribute.
    pub fn kind(self) -> Option<AttrKind> {
        match self {
            Attr::Flag(kind) | Attr::Type(kind, _) | Attr::Int(kind, _) => Some(kind),
            Attr::Range(..) => Some(AttrKind::Range),
            Attr::Initializes(_) => Some(AttrKind::Initializes),
            Attr::String(..) => None,
        }
    }

    pub fn align(align: Align) -> Attr {
        Attr::Int(AttrKind::Align, align.bytes())
    }

    pub fn as_int(self) -> Option<u64> {
        if let Attr::Int(_, value) = self { Some(value) } else { None }
    }

    pub fn as_type(self) -> Option<TypeId> {
        if let Attr::Type(_, ty) = self { Some(ty) } else { None }
    }
}

impl From<AttrKind> for Attr {
    fn from(kind: AttrKind) -> Attr {
        Attr::Flag(kind)
    }
}

/// The names of the bits of `allockind`.
pub(crate) const ALLOC_KINDS: [&str; 6] = ["alloc", "realloc", "free", "uninitialized", "zeroed", "aligned"];

/// The classes of `nofpclass`, in printing order; a class that takes in others comes before them.
pub(crate) const FLOAT_CLASSES: [(&str, u64); 16] = [
    ("all", 0x3ff),
    ("nan", 0x3),
    ("snan", 0x1),
    ("qnan", 0x2),
    ("inf", 0x204),
    ("ninf", 0x4),
    ("pinf", 0x200),
    ("zero", 0x60),
    ("nzero", 0x20),
    ("pzero", 0x40),
    ("sub", 0x90),
    ("nsub", 0x10),
    ("psub", 0x80),
    ("norm", 0x108),
    ("nnorm", 0x8),
    ("pnorm", 0x100),
];

/// The attributes of a set that are no strings. They come first, and there are never many.
pub(crate) fn keyword_attrs(set: &[Attr]) -> impl Iterator<Item = Attr> {
    set.iter().copied().take_while(|attr| !matches!(attr, Attr::String(..)))
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Edit {
    Add,
    /// Whatever has the same kind or key.
    Remove,
}

#[derive(Clone, Default)]
pub(crate) struct Attributes {
    pub(crate) sets: Lists<AttrSetId, Attr>,
    /// Indexed by [`Place::index`], without empty sets at the end.
    pub(crate) lists: Lists<AttrListId, AttrSetId>,
    /// What each edit has made of a set, which many functions may share.
    edited: HashMap<(AttrSetId, Edit, Attr), AttrSetId>,
}

/// A function, a variable or a call: what has an attribute list.
pub trait AttrOwner: Copy {
    fn attr_list(self, module: &Module) -> AttrListId;
    fn set_attr_list(self, module: &mut Module, list: AttrListId);
}

impl AttrOwner for GlobalId {
    fn attr_list(self, module: &Module) -> AttrListId {
        module[self].props.attrs
    }

    fn set_attr_list(self, module: &mut Module, list: AttrListId) {
        if self.attr_list(module) != list {
            module.global_mut(self).props.attrs = list;
        }
    }
}

impl AttrOwner for InstId {
    fn attr_list(self, module: &Module) -> AttrListId {
        module[self].op.call().map_or(AttrListId::EMPTY, |call| call.attrs)
    }

    fn set_attr_list(self, module: &mut Module, list: AttrListId) {
        if self.attr_list(module) != list
            && let Some(call) = module.inst_mut(self).op.call_mut()
        {
            call.attrs = list;
        }
    }
}

impl Module {
    /// What a set is sorted by.
    fn attr_key(&self, attr: Attr) -> (u8, &[u8]) {
        match attr {
            Attr::String(key, _) => (u8::MAX, &self.symbols[key]),
            _ => (attr.kind().map_or(0, |kind| kind as u8), &[]),
        }
    }

    /// The set of these attributes. Of two with the same kind or key, the later holds.
    pub fn attr_set(&mut self, attrs: &[Attr]) -> AttrSetId {
        let key = |attr: &Attr| self.attr_key(*attr);
        if attrs.is_sorted_by(|a, b| key(a) < key(b)) {
            return self.attributes.sets.intern_ref(attrs);
        }
        let mut sorted: Vec<Attr> = attrs.iter().rev().copied().collect();
        lowgate_base::sort_by_key(&mut sorted, key);
        sorted.dedup_by_key(|attr| key(attr));
        self.attributes.sets.intern_ref(&sorted[..])
    }

    pub fn attr_list(&mut self, function: AttrSetId, result: AttrSetId, params: &[AttrSetId]) -> AttrListId {
        let mut sets: SmallVec<AttrSetId, 16> = SmallVec::from([function, result]);
        sets.extend_from_slice_copy(params);
        self.intern_attr_list(&sets)
    }

    fn intern_attr_list(&mut self, sets: &[AttrSetId]) -> AttrListId {
        match sets.iter().rposition(|&set| set != AttrSetId::EMPTY) {
            Some(last) => self.attributes.lists.intern_ref(&sets[..=last]),
            None => AttrListId::EMPTY,
        }
    }

    #[inline]
    pub fn attr_set_at(&self, list: AttrListId, place: Place) -> AttrSetId {
        self.attributes.lists[list].get(place.index()).copied().unwrap_or(AttrSetId::EMPTY)
    }

    /// `list` with another set at `place`.
    pub fn with_attr_set(&mut self, list: AttrListId, place: Place, set: AttrSetId) -> AttrListId {
        let mut sets: SmallVec<AttrSetId, 16> = SmallVec::from(&self.attributes.lists[list][..]);
        sets.resize(sets.len().max(place.index() + 1), AttrSetId::EMPTY);
        sets[place.index()] = set;
        self.intern_attr_list(&sets)
    }

    #[inline]
    pub fn attrs(&self, owner: impl AttrOwner, place: Place) -> &[Attr] {
        &self[self.attr_set_at(owner.attr_list(self), place)]
    }

    pub fn attr(&self, owner: impl AttrOwner, place: Place, kind: AttrKind) -> Option<Attr> {
        keyword_attrs(self.attrs(owner, place)).find(|attr| attr.kind() == Some(kind))
    }

    pub fn has_attr(&self, owner: impl AttrOwner, place: Place, kind: AttrKind) -> bool {
        self.attr(owner, place, kind).is_some()
    }

    pub fn has_fn_attr(&self, owner: impl AttrOwner, kind: AttrKind) -> bool {
        self.has_attr(owner, Place::Function, kind)
    }

    pub fn arg_attr(&self, arg: ArgId, kind: AttrKind) -> Option<Attr> {
        self.attr(self[arg].function, Place::Param(self[arg].index()), kind)
    }

    /// The attribute at a call, or else on the function that it calls.
    pub fn call_attr(&self, call: InstId, place: Place, kind: AttrKind) -> Option<Attr> {
        self.attr(call, place, kind).or_else(|| self.attr(self.called_function(call)?, place, kind))
    }

    /// The value of a string attribute.
    pub fn string_attr(&self, owner: impl AttrOwner, place: Place, key: &str) -> Option<&[u8]> {
        self.string_in(self.attrs(owner, place), key)
    }

    pub(crate) fn string_in(&self, set: &[Attr], key: &str) -> Option<&[u8]> {
        Some(&self[self.string_symbol_in(set, key)?])
    }

    pub(crate) fn string_symbol_in(&self, set: &[Attr], key: &str) -> Option<Symbol> {
        let index = set.binary_search_by_key(&(u8::MAX, key.as_bytes()), |&attr| self.attr_key(attr)).ok()?;
        if let Attr::String(_, value) = set[index] { Some(value) } else { None }
    }

    /// Rewrites the attributes at one place.
    pub fn edit_attrs(&mut self, owner: impl AttrOwner, place: Place, edit: impl FnOnce(&mut Vec<Attr>)) {
        let mut attrs = self.attrs(owner, place).to_vec();
        edit(&mut attrs);
        let set = self.attr_set(&attrs);
        let list = self.with_attr_set(owner.attr_list(self), place, set);
        owner.set_attr_list(self, list);
    }

    fn edit_attr(&mut self, owner: impl AttrOwner, place: Place, edit: Edit, attr: Attr) {
        let list = self.with_edit(owner.attr_list(self), place, edit, attr);
        owner.set_attr_list(self, list);
    }

    fn with_edit(&mut self, list: AttrListId, place: Place, edit: Edit, attr: Attr) -> AttrListId {
        let old = self.attr_set_at(list, place);
        let new = self.attributes.edited.get(&(old, edit, attr)).copied().unwrap_or_else(|| {
            let mut attrs = self[old].to_vec();
            attrs.retain(|&other| self.attr_key(other) != self.attr_key(attr));
            if edit == Edit::Add {
                attrs.push(attr);
            }
            let new = self.attr_set(&attrs);
            self.attributes.edited.insert((old, edit, attr), new);
            new
        });
        self.with_attr_set(list, place, new)
    }

    /// Gives each of these parameters other attributes. A list is interned whole, so it should be changed once.
    pub fn set_param_attrs(&mut self, owner: impl AttrOwner, params: &[(usize, Vec<Attr>)]) {
        if params.is_empty() {
            return;
        }
        let mut sets = self.attributes.lists[owner.attr_list(self)].to_vec();
        for (index, attrs) in params {
            let place = Place::Param(*index).index();
            sets.resize(sets.len().max(place + 1), AttrSetId::EMPTY);
            sets[place] = self.attr_set(attrs);
        }
        let list = self.intern_attr_list(&sets);
        owner.set_attr_list(self, list);
    }

    pub fn add_attr(&mut self, owner: impl AttrOwner, place: Place, attr: impl Into<Attr>) {
        self.edit_attr(owner, place, Edit::Add, attr.into());
    }

    pub fn add_string_attr(&mut self, owner: impl AttrOwner, place: Place, key: &str, value: impl AsRef<[u8]>) {
        let attr = Attr::String(self.symbols.intern(key), self.symbols.intern(value));
        self.add_attr(owner, place, attr);
    }

    pub fn remove_attr(&mut self, owner: impl AttrOwner, place: Place, kind: AttrKind) {
        if self.has_attr(owner, place, kind) {
            self.edit_attr(owner, place, Edit::Remove, kind.into());
        }
    }

    pub fn remove_string_attr(&mut self, owner: impl AttrOwner, place: Place, key: &str) {
        let Some(key) = self.symbols.get(key) else { return };
        self.edit_attr(owner, place, Edit::Remove, Attr::String(key, Symbol::EMPTY));
    }

    /// Whether a parameter or result of type `ty` may have the attribute.
    pub fn attr_fits_type(&self, attr: Attr, ty: TypeId) -> bool {
        use AttrKind::*;
        let types = &self.types;
        match attr.kind() {
            Some(AllocAlign | SignExt | ZeroExt) => types.is_int(ty),
            Some(Range) => matches!(attr, Attr::Range(low, _) if self[low].ty == types.scalar(ty)),
            Some(
                NoAlias
                | NonNull
                | ReadNone
                | ReadOnly
                | Dereferenceable
                | DereferenceableOrNull
                | Writable
                | DeadOnUnwind
                | Initializes
                | Captures
                | DeadOnReturn
                | Nest
                | SwiftError
                | Preallocated
                | InAlloca
                | ByVal
                | StructRet
                | ByRef
                | ElementType
                | AllocPtr,
            ) => types.is_ptr(ty),
            Some(Align) => types.is_ptr_or_vector(ty),
            Some(NoFpClass) => types.takes_fast_math(ty),
            Some(NoUndef) => ty != TypeId::VOID,
            _ => true,
        }
    }
}
