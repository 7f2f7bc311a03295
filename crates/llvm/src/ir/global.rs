//! Global variables, functions, aliases and ifuncs.

use lowgate_base::entity::packed_option::PackedOption;
use lowgate_base::{IdSet, Origin, Span, Symbol, id};

use super::*;

id!(
    /// A global variable, function, alias or ifunc.
    pub GlobalId, "global"
);
id!(pub ArgId, "arg");
id!(pub ComdatId, "comdat");

keywords! {
    pub enum Linkage {
        External = "external", AvailableExternally = "available_externally", LinkOnce = "linkonce",
        LinkOnceOdr = "linkonce_odr", Weak = "weak", WeakOdr = "weak_odr", Appending = "appending",
        Internal = "internal", Private = "private", ExternWeak = "extern_weak", Common = "common",
    }
}

impl Linkage {
    pub fn is_local(self) -> bool {
        matches!(self, Linkage::Internal | Linkage::Private)
    }

    pub fn is_discardable_if_unused(self) -> bool {
        self.is_local() || matches!(self, Linkage::LinkOnce | Linkage::LinkOnceOdr | Linkage::AvailableExternally)
    }

    /// Whether the linker may swap in a definition that does something else.
    pub fn is_interposable(self) -> bool {
        matches!(self, Linkage::Weak | Linkage::LinkOnce | Linkage::Common | Linkage::ExternWeak)
    }
}

keywords! { pub enum Visibility { Default = "default", Hidden = "hidden", Protected = "protected", } }
keywords! { pub enum DllStorage { Import = "dllimport", Export = "dllexport", } }
keywords! { pub enum UnnamedAddr { Local = "local_unnamed_addr", Global = "unnamed_addr", } }
keywords! {
    pub enum ThreadLocal {
        GeneralDynamic = "generaldynamic", LocalDynamic = "localdynamic", InitialExec = "initialexec",
        LocalExec = "localexec",
    }
}
keywords! { pub enum CodeModel { Tiny = "tiny", Small = "small", Kernel = "kernel", Medium = "medium", Large = "large", } }
keywords! {
    pub enum Sanitizer {
        NoAddress = "no_sanitize_address", NoHwAddress = "no_sanitize_hwaddress", MemTag = "sanitize_memtag",
        DynInit = "sanitize_address_dyninit",
    }
}
keywords! {
    pub enum ComdatKind {
        Any = "any", ExactMatch = "exactmatch", Largest = "largest", NoDeduplicate = "nodeduplicate",
        SameSize = "samesize",
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Comdat {
    pub name: Symbol,
    pub kind: ComdatKind,
    pub span: Span,
}

/// In printing order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GlobalKind {
    Variable,
    Alias,
    IFunc,
    Function,
}

/// The constants that a global can refer to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GlobalOperand {
    /// A variable's initializer, an alias's aliasee or an ifunc's resolver.
    Initializer,
    Prefix,
    Prologue,
    Personality,
}

impl GlobalOperand {
    /// With their keywords, in the order in which they are written.
    pub(crate) const OF_FUNCTIONS: [(&str, GlobalOperand); 3] = [
        ("prefix", GlobalOperand::Prefix),
        ("prologue", GlobalOperand::Prologue),
        ("personality", GlobalOperand::Personality),
    ];
    pub const ALL: [GlobalOperand; 4] =
        [GlobalOperand::Initializer, GlobalOperand::Personality, GlobalOperand::Prefix, GlobalOperand::Prologue];
}

/// What LLVM's `copyAttributesFrom` carries from one global to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Properties {
    pub visibility: Visibility,
    pub dll_storage: Option<DllStorage>,
    pub thread_local: Option<ThreadLocal>,
    pub unnamed_addr: Option<UnnamedAddr>,
    pub dso_local: bool,
    pub externally_initialized: bool,
    pub code_model: Option<CodeModel>,
    /// One bit per [`Sanitizer`].
    pub sanitizers: u8,
    pub align: Option<Align>,
    pub section: Symbol,
    pub partition: Symbol,
    pub gc: Symbol,
    pub convention: CallingConv,
    /// A variable has function attributes only.
    pub attrs: AttrListId,
}

impl Default for Properties {
    fn default() -> Properties {
        Properties {
            visibility: Visibility::Default,
            dll_storage: None,
            thread_local: None,
            unnamed_addr: None,
            dso_local: false,
            externally_initialized: false,
            code_model: None,
            sanitizers: 0,
            align: None,
            section: Symbol::EMPTY,
            partition: Symbol::EMPTY,
            gc: Symbol::EMPTY,
            convention: CallingConv::C,
            attrs: AttrListId::EMPTY,
        }
    }
}

#[derive(Clone)]
pub struct Global {
    pub kind: GlobalKind,
    /// The type of its address.
    pub ty: TypeId,
    /// The type of what lies there; for a function, its signature.
    pub value_type: TypeId,
    /// Change it with [`Global::set_linkage`].
    pub linkage: Linkage,
    pub is_constant: bool,
    pub props: Properties,
    pub comdat: Option<ComdatId>,
    pub attachments: AttachmentsId,
    pub origin: Origin,
    pub(crate) name: Symbol,
    pub(crate) operands: [PackedOption<UseId>; 4],
    pub(crate) first_use: PackedOption<UseId>,
    pub(crate) erased: bool,
    pub(crate) body: Function,
}

/// What only a function has.
#[derive(Clone, Default)]
pub(crate) struct Function {
    pub(crate) args: Box<[ArgId]>,
    pub(crate) first: PackedOption<BlockId>,
    pub(crate) last: PackedOption<BlockId>,
    /// The local names in use, collected when a pass first needs them.
    pub(crate) names: Option<Box<IdSet<Symbol>>>,
    /// Whether it may hold new names that the module has no note of.
    pub(crate) has_unclaimed_names: bool,
    pub(crate) last_suffix: u32,
}

#[derive(Clone)]
pub struct Argument {
    pub ty: TypeId,
    pub(crate) name: Symbol,
    pub(crate) function: GlobalId,
    pub(crate) index: u32,
    pub(crate) first_use: PackedOption<UseId>,
}

impl Argument {
    pub fn function(&self) -> GlobalId {
        self.function
    }

    pub fn index(&self) -> usize {
        self.index as usize
    }
}

impl Global {
    pub(crate) fn new(kind: GlobalKind, ty: TypeId, value_type: TypeId, origin: Origin) -> Global {
        Global {
            kind,
            ty,
            value_type,
            linkage: Linkage::External,
            is_constant: false,
            props: Properties::default(),
            comdat: None,
            attachments: AttachmentsId::NONE,
            origin,
            name: Symbol::EMPTY,
            operands: [None.into(); 4],
            first_use: None.into(),
            erased: false,
            body: Function::default(),
        }
    }

    pub fn is_function(&self) -> bool {
        self.kind == GlobalKind::Function
    }

    pub fn is_variable(&self) -> bool {
        self.kind == GlobalKind::Variable
    }

    pub fn is_erased(&self) -> bool {
        self.erased
    }

    pub fn is_declaration(&self) -> bool {
        match self.kind {
            GlobalKind::Variable => self.operands[GlobalOperand::Initializer as usize].is_none(),
            GlobalKind::Function => self.body.first.is_none(),
            GlobalKind::Alias | GlobalKind::IFunc => false,
        }
    }

    /// Whether linkage or visibility make it `dso_local`, so that the keyword is not printed.
    pub fn is_implicitly_dso_local(&self) -> bool {
        self.linkage.is_local() || (self.props.visibility != Visibility::Default && self.linkage != Linkage::ExternWeak)
    }

    /// Sets the linkage and what follows from it.
    pub fn set_linkage(&mut self, linkage: Linkage) {
        if linkage.is_local() {
            (self.props.visibility, self.props.dll_storage) = (Visibility::Default, None);
        }
        self.linkage = linkage;
        self.props.dso_local |= self.is_implicitly_dso_local();
    }

    /// Sets the visibility and what follows from it.
    pub fn set_visibility(&mut self, visibility: Visibility) {
        self.props.visibility = visibility;
        self.props.dso_local |= self.is_implicitly_dso_local();
    }
}

impl Module {
    pub(crate) fn function(&self, function: GlobalId) -> &Function {
        &self[function].body
    }

    /// The globals of one kind, in printing order.
    pub fn globals_of(&self, kind: GlobalKind) -> impl DoubleEndedIterator<Item = GlobalId> + Clone + '_ {
        self.order[kind as usize].iter().copied().filter(|&global| !self[global].erased)
    }

    pub fn functions(&self) -> impl DoubleEndedIterator<Item = GlobalId> + Clone + '_ {
        self.globals_of(GlobalKind::Function)
    }

    /// The functions that have a body.
    pub fn definitions(&self) -> impl DoubleEndedIterator<Item = GlobalId> + Clone + '_ {
        self.functions().filter(|&function| !self[function].is_declaration())
    }

    pub fn variables(&self) -> impl DoubleEndedIterator<Item = GlobalId> + Clone + '_ {
        self.globals_of(GlobalKind::Variable)
    }

    /// Variables, aliases, ifuncs and functions, in printing order.
    pub fn all_globals(&self) -> impl Iterator<Item = GlobalId> + '_ {
        self.order.iter().flatten().copied().filter(|&global| !self[global].erased)
    }

    pub fn find_global(&self, name: impl AsRef<[u8]>) -> Option<GlobalId> {
        self.global_names.get(&self.symbols.get(name)?).copied()
    }

    pub fn find_function(&self, name: impl AsRef<[u8]>) -> Option<GlobalId> {
        self.find_global(name).filter(|&global| self[global].is_function())
    }

    pub fn args(&self, function: GlobalId) -> &[ArgId] {
        &self.function(function).args
    }

    pub fn signature(&self, function: GlobalId) -> &Signature {
        self.types.signature(self[function].value_type)
    }

    /// A function whose name begins with `llvm.`, known or not.
    pub fn is_intrinsic(&self, global: GlobalId) -> bool {
        self[global].is_function() && self.name(global).starts_with(b"llvm.")
    }

    pub fn global_operand(&self, global: GlobalId, which: GlobalOperand) -> Option<Value> {
        self[global].operands[which as usize].map(|id| self.used_value(id))
    }

    /// A variable's initializer, an alias's aliasee or an ifunc's resolver.
    pub fn initializer(&self, global: GlobalId) -> Option<Value> {
        self.global_operand(global, GlobalOperand::Initializer)
    }
}
