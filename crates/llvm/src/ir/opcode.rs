//! What an instruction or constant expression does, apart from its operands.

use lowgate_base::{Symbol, id};

use super::{Align, AttrListId, CallingConv, TypeId};

id!(
    /// An interned list of indices, as `extractvalue` has.
    pub PathId, "path"
);
id!(
    /// An interned list of operand bundles.
    pub BundlesId, "bundles"
);

impl BundlesId {
    pub const NONE: BundlesId = BundlesId(0);
}

/// An operation. Each variant's comment lists its operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Op {
    /// `[]` or `[value]`
    Ret,
    /// `[target]` or `[condition, if_true, if_false]`
    Br,
    /// `[condition, default, (value, target)…]`
    Switch,
    /// `[address, target…]`
    IndirectBr,
    /// `[argument…, bundle operand…, normal, unwind, callee]`
    Invoke(Call),
    /// `[argument…, bundle operand…, fallthrough, target…, callee]`
    CallBr(Call),
    /// `[exception]`
    Resume,
    Unreachable,
    /// `[pad]` or `[pad, unwind]`
    CleanupRet,
    /// `[pad, target]`
    CatchRet,
    /// `[parent, unwind if it has one, handler…]`
    CatchSwitch {
        has_unwind: bool,
    },
    /// `[value]`
    FNeg,
    /// `[left, right]`
    Binary(BinaryOp),
    /// `[value]`
    Cast(CastOp),
    /// `[left, right]`
    ICmp(IntPredicate),
    /// `[left, right]`
    FCmp(FloatPredicate),
    /// `[count]`
    Alloca {
        allocated: TypeId,
        align: Align,
    },
    /// `[pointer]`
    Load(Access),
    /// `[value, pointer]`
    Store(Access),
    /// `[pointer, index…]`
    Gep {
        source: TypeId,
    },
    Fence {
        ordering: Ordering,
        scope: Symbol,
    },
    /// `[pointer, expected, new]`
    CmpXchg {
        access: Access,
        failure: Ordering,
    },
    /// `[pointer, value]`
    AtomicRmw {
        access: Access,
        op: RmwOp,
    },
    /// `[value…]`; see [`Module::phi_blocks`](super::Module::phi_blocks).
    Phi,
    /// `[argument…, bundle operand…, callee]`
    Call(Call),
    /// `[condition, if_true, if_false]`
    Select,
    /// `[list]`
    VaArg,
    /// `[vector, index]`
    ExtractElement,
    /// `[vector, element, index]`
    InsertElement,
    /// `[first, second, mask]`
    ShuffleVector,
    /// `[aggregate]`
    ExtractValue(PathId),
    /// `[aggregate, member]`
    InsertValue(PathId),
    /// `[clause…]`; a clause of array type is a filter.
    LandingPad {
        cleanup: bool,
    },
    /// `[argument…, parent]`
    CatchPad,
    /// `[argument…, parent]`
    CleanupPad,
    /// `[value]`
    Freeze,
}

impl Op {
    pub fn keyword(&self) -> &'static str {
        match self {
            Op::Ret => "ret",
            Op::Br => "br",
            Op::Switch => "switch",
            Op::IndirectBr => "indirectbr",
            Op::Invoke(_) => "invoke",
            Op::CallBr(_) => "callbr",
            Op::Resume => "resume",
            Op::Unreachable => "unreachable",
            Op::CleanupRet => "cleanupret",
            Op::CatchRet => "catchret",
            Op::CatchSwitch { .. } => "catchswitch",
            Op::FNeg => "fneg",
            Op::Binary(op) => op.keyword(),
            Op::Cast(op) => op.keyword(),
            Op::ICmp(_) => "icmp",
            Op::FCmp(_) => "fcmp",
            Op::Alloca { .. } => "alloca",
            Op::Load(_) => "load",
            Op::Store(_) => "store",
            Op::Gep { .. } => "getelementptr",
            Op::Fence { .. } => "fence",
            Op::CmpXchg { .. } => "cmpxchg",
            Op::AtomicRmw { .. } => "atomicrmw",
            Op::Phi => "phi",
            Op::Call(_) => "call",
            Op::Select => "select",
            Op::VaArg => "va_arg",
            Op::ExtractElement => "extractelement",
            Op::InsertElement => "insertelement",
            Op::ShuffleVector => "shufflevector",
            Op::ExtractValue(_) => "extractvalue",
            Op::InsertValue(_) => "insertvalue",
            Op::LandingPad { .. } => "landingpad",
            Op::CatchPad => "catchpad",
            Op::CleanupPad => "cleanuppad",
            Op::Freeze => "freeze",
        }
    }

    #[inline]
    pub fn is_terminator(&self) -> bool {
        matches!(
            self,
            Op::Ret
                | Op::Br
                | Op::Switch
                | Op::IndirectBr
                | Op::Invoke(_)
                | Op::CallBr(_)
                | Op::Resume
                | Op::Unreachable
                | Op::CleanupRet
                | Op::CatchRet
                | Op::CatchSwitch { .. }
        )
    }

    /// Whether it begins an exception handler.
    pub fn is_pad(&self) -> bool {
        matches!(self, Op::LandingPad { .. } | Op::CatchPad | Op::CleanupPad | Op::CatchSwitch { .. })
    }

    /// The details of a `call`, `invoke` or `callbr`.
    #[inline]
    pub fn call(&self) -> Option<&Call> {
        if let Op::Call(call) | Op::Invoke(call) | Op::CallBr(call) = self { Some(call) } else { None }
    }

    pub fn call_mut(&mut self) -> Option<&mut Call> {
        if let Op::Call(call) | Op::Invoke(call) | Op::CallBr(call) = self { Some(call) } else { None }
    }

    /// The details of a `load`, `store`, `cmpxchg` or `atomicrmw`.
    pub fn access(&self) -> Option<&Access> {
        match self {
            Op::Load(access) | Op::Store(access) | Op::CmpXchg { access, .. } | Op::AtomicRmw { access, .. } => {
                Some(access)
            }
            _ => None,
        }
    }

    pub fn access_mut(&mut self) -> Option<&mut Access> {
        match self {
            Op::Load(access) | Op::Store(access) | Op::CmpXchg { access, .. } | Op::AtomicRmw { access, .. } => {
                Some(access)
            }
            _ => None,
        }
    }

    /// Which operand is the address that it accesses.
    pub fn pointer_operand(&self) -> Option<usize> {
        self.access().map(|_| usize::from(matches!(self, Op::Store(_))))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Call {
    pub signature: TypeId,
    pub attrs: AttrListId,
    pub bundles: BundlesId,
    pub convention: CallingConv,
    pub tail: Option<TailKind>,
}

impl Call {
    pub fn new(signature: TypeId) -> Call {
        Call { signature, attrs: AttrListId::EMPTY, bundles: BundlesId::NONE, convention: CallingConv::C, tail: None }
    }
}

/// An operand bundle: its tag and how many operands it takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bundle {
    pub tag: Symbol,
    pub len: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Access {
    pub align: Align,
    pub volatile: bool,
    /// `None` if it is not atomic.
    pub ordering: Option<Ordering>,
    /// Empty for the system scope.
    pub scope: Symbol,
}

impl Access {
    pub fn plain(align: Align) -> Access {
        Access { align, volatile: false, ordering: None, scope: Symbol::EMPTY }
    }

    /// Neither volatile nor atomic.
    pub fn is_simple(&self) -> bool {
        !self.volatile && self.ordering.is_none()
    }

    /// Not volatile, and at most `unordered`.
    pub fn is_unordered(&self) -> bool {
        !self.volatile && self.ordering <= Some(Ordering::Unordered)
    }
}

/// The optional keywords of instructions and constant expressions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Flags(u32);

impl Flags {
    pub const NONE: Flags = Flags(0);
    pub const REASSOC: Flags = Flags(1);
    pub const NNAN: Flags = Flags(1 << 1);
    pub const NINF: Flags = Flags(1 << 2);
    pub const NSZ: Flags = Flags(1 << 3);
    pub const ARCP: Flags = Flags(1 << 4);
    pub const CONTRACT: Flags = Flags(1 << 5);
    pub const AFN: Flags = Flags(1 << 6);
    pub const FAST: Flags = Flags(0x7f);
    pub const NUSW: Flags = Flags(1 << 7);
    /// Takes in `NUSW`, which it implies.
    pub const INBOUNDS: Flags = Flags(1 << 8 | 1 << 7);
    pub const NUW: Flags = Flags(1 << 9);
    pub const NSW: Flags = Flags(1 << 10);
    pub const EXACT: Flags = Flags(1 << 11);
    pub const DISJOINT: Flags = Flags(1 << 12);
    pub const NNEG: Flags = Flags(1 << 13);
    pub const SAMESIGN: Flags = Flags(1 << 14);
    pub const WEAK: Flags = Flags(1 << 15);
    pub const INALLOCA: Flags = Flags(1 << 16);
    pub const SWIFTERROR: Flags = Flags(1 << 17);

    pub fn contains(self, other: Flags) -> bool {
        self.0 & other.0 == other.0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[must_use]
    pub fn without(self, other: Flags) -> Flags {
        Flags(self.0 & !other.0)
    }
}

macro_rules! flag_keywords {
    ($($keyword:literal $flag:ident,)*) => {
        impl Flags {
            /// In printing order; an entry that takes in others comes before them.
            pub(crate) const KEYWORDS: &[(&str, Flags)] = &[$(($keyword, Flags::$flag),)*];

            #[inline]
            pub(crate) fn from_keyword(word: &str) -> Option<Flags> {
                match word {
                    $($keyword => Some(Flags::$flag),)*
                    _ => None,
                }
            }
        }
    };
}

flag_keywords! {
    "fast" FAST, "reassoc" REASSOC, "nnan" NNAN, "ninf" NINF, "nsz" NSZ, "arcp" ARCP, "contract" CONTRACT, "afn" AFN,
    "inbounds" INBOUNDS, "nusw" NUSW, "nuw" NUW, "nsw" NSW, "exact" EXACT, "disjoint" DISJOINT, "nneg" NNEG,
    "samesign" SAMESIGN, "weak" WEAK, "inalloca" INALLOCA, "swifterror" SWIFTERROR,
}

impl std::ops::BitOr for Flags {
    type Output = Flags;

    fn bitor(self, other: Flags) -> Flags {
        Flags(self.0 | other.0)
    }
}

impl std::ops::BitAnd for Flags {
    type Output = Flags;

    fn bitand(self, other: Flags) -> Flags {
        Flags(self.0 & other.0)
    }
}

keywords! {
    pub enum BinaryOp {
        Add = "add", Sub = "sub", Mul = "mul", UDiv = "udiv", SDiv = "sdiv", URem = "urem", SRem = "srem",
        Shl = "shl", LShr = "lshr", AShr = "ashr", And = "and", Or = "or", Xor = "xor",
        FAdd = "fadd", FSub = "fsub", FMul = "fmul", FDiv = "fdiv", FRem = "frem",
    }
}

impl BinaryOp {
    pub fn is_float(self) -> bool {
        self >= BinaryOp::FAdd
    }

    pub fn is_commutative(self) -> bool {
        use BinaryOp::*;
        matches!(self, Add | Mul | And | Or | Xor | FAdd | FMul)
    }

    /// An integer division or remainder, which may trap.
    pub fn is_division(self) -> bool {
        (BinaryOp::UDiv..=BinaryOp::SRem).contains(&self)
    }
}

keywords! {
    pub enum CastOp {
        Trunc = "trunc", ZExt = "zext", SExt = "sext", FpTrunc = "fptrunc", FpExt = "fpext",
        UiToFp = "uitofp", SiToFp = "sitofp", FpToUi = "fptoui", FpToSi = "fptosi",
        IntToPtr = "inttoptr", PtrToInt = "ptrtoint", PtrToAddr = "ptrtoaddr",
        BitCast = "bitcast", AddrSpaceCast = "addrspacecast",
    }
}

keywords! {
    pub enum IntPredicate {
        Eq = "eq", Ne = "ne", Ugt = "ugt", Uge = "uge", Ult = "ult", Ule = "ule",
        Sgt = "sgt", Sge = "sge", Slt = "slt", Sle = "sle",
    }
}

impl IntPredicate {
    /// The predicate that holds exactly when this one does not.
    #[must_use]
    pub fn inverse(self) -> IntPredicate {
        use IntPredicate::*;
        [Ne, Eq, Ule, Ult, Uge, Ugt, Sle, Slt, Sge, Sgt][self as usize]
    }

    /// The predicate that means the same with the operands exchanged.
    #[must_use]
    pub fn swapped(self) -> IntPredicate {
        use IntPredicate::*;
        [Eq, Ne, Ult, Ule, Ugt, Uge, Slt, Sle, Sgt, Sge][self as usize]
    }

    pub fn is_signed(self) -> bool {
        self >= IntPredicate::Sgt
    }

    pub fn is_equality(self) -> bool {
        self <= IntPredicate::Ne
    }

    /// Whether it holds for operands that compare as `order`.
    pub fn holds(self, order: std::cmp::Ordering) -> bool {
        use IntPredicate::*;
        match self {
            Eq => order.is_eq(),
            Ne => order.is_ne(),
            Ugt | Sgt => order.is_gt(),
            Uge | Sge => order.is_ge(),
            Ult | Slt => order.is_lt(),
            Ule | Sle => order.is_le(),
        }
    }
}

keywords! {
    /// Numbered so that bits 0 to 3 stand for equal, greater, less and unordered.
    pub enum FloatPredicate {
        False = "false", Oeq = "oeq", Ogt = "ogt", Oge = "oge", Olt = "olt", Ole = "ole", One = "one", Ord = "ord",
        Uno = "uno", Ueq = "ueq", Ugt = "ugt", Uge = "uge", Ult = "ult", Ule = "ule", Une = "une", True = "true",
    }
}

impl FloatPredicate {
    #[must_use]
    pub fn inverse(self) -> FloatPredicate {
        FloatPredicate::ALL[15 - self as usize]
    }

    /// Whether it holds for operands that compare as `order`; `None` is unordered.
    pub fn holds(self, order: Option<std::cmp::Ordering>) -> bool {
        use std::cmp::Ordering::*;
        let bit = order.map_or(8, |order| match order {
            Equal => 1,
            Greater => 2,
            Less => 4,
        });
        self as u8 & bit != 0
    }
}

keywords! {
    pub enum Ordering {
        Unordered = "unordered", Monotonic = "monotonic", Acquire = "acquire", Release = "release",
        AcqRel = "acq_rel", SeqCst = "seq_cst",
    }
}

keywords! {
    pub enum RmwOp {
        Xchg = "xchg", Add = "add", Sub = "sub", And = "and", Nand = "nand", Or = "or", Xor = "xor",
        Max = "max", Min = "min", UMax = "umax", UMin = "umin",
        UIncWrap = "uinc_wrap", UDecWrap = "udec_wrap", USubCond = "usub_cond", USubSat = "usub_sat",
        FAdd = "fadd", FSub = "fsub", FMax = "fmax", FMin = "fmin", FMaximum = "fmaximum", FMinimum = "fminimum",
    }
}

impl RmwOp {
    pub fn is_float(self) -> bool {
        self >= RmwOp::FAdd
    }
}

keywords! {
    pub enum TailKind { Tail = "tail", MustTail = "musttail", NoTail = "notail", }
}
