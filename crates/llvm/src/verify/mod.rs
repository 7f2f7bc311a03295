//! Checks what the parser cannot see from one line, and all that a pass could break:
//!
//! - every block ends in its one terminator, and phis match their block's predecessors;
//! - every use is dominated by its definition, in the same function;
//! - operands, attributes, calling conventions and intrinsic calls fit their types and rules;
//! - globals' linkage, aliases and the `llvm.*` variables are sound;
//! - attachments, module flags and debug info have the shapes that their readers expect.
//!
//! Each instruction, global or node reports its first fault, at its place in the source.

/// Returns a fault from the enclosing check unless the condition holds.
macro_rules! ensure {
    ($holds:expr, $message:literal) => {
        let holds: bool = $holds;
        if !holds {
            return Err(Fault::from($message));
        }
    };
    ($holds:expr, $($format:tt)+) => {
        let holds: bool = $holds;
        if !holds {
            return Err(Fault::from(format!($($format)+)));
        }
    };
}

mod attachments;
mod attributes;
mod calls;
mod convergence;
mod debug_nodes;
mod debug_uses;
mod exceptions;
mod functions;
mod globals;
mod instructions;
mod intrinsics;
mod named_metadata;
mod runtime_intrinsics;
mod target_intrinsics;
mod tbaa;

use lowgate_base::entity::{EntitySet, SecondaryMap};
use lowgate_base::{Diagnostic, HashSet, IdSet, Span, limits};

pub use self::convergence::convergence_fault;
pub(crate) use self::debug_uses::debug_info_faults;
pub use self::tbaa::is_sound_tbaa_tag;
use crate::ir::*;

type Fault = std::borrow::Cow<'static, str>;
type Verdict = Result<(), Fault>;

/// The module's faults, in source order.
pub fn verify(module: &Module) -> Vec<Diagnostic> {
    let mut verifier = Verifier {
        module,
        faults: Faults::default(),
        is_amdgpu: module.triple.starts_with("amdgcn") || module.triple.starts_with("r600"),
        visited: EntitySet::with_capacity(module.insts.len()),
        sound_signatures: HashSet::default(),
        sound_function_attrs: IdSet::default(),
        sound_attachments: HashSet::default(),
        sound_nodes: HashSet::default(),
        constraining_lists: SecondaryMap::new(),
        sound_intrinsics: EntitySet::new(),
        sound_aliases: EntitySet::new(),
        tbaa_types: Default::default(),
    };
    let mut debug_info = (!module.has_sound_debug_info).then(|| debug_uses::Checker::new(module));
    for global in module.all_globals() {
        let verdict = verifier.global(global);
        verifier.faults.note(module.span(global), verdict);
        if module[global].is_function() && !module[global].is_declaration() {
            verifier.body(global);
        }
        // Now, while the body is still in the processor's cache.
        debug_info.iter_mut().for_each(|checker| checker.global(global));
    }
    named_metadata::check(module, &mut verifier.faults);
    let mut faults = verifier.faults.0;
    faults.extend(debug_info.into_iter().flat_map(|checker| checker.faults.0));
    lowgate_base::sort_by_key(&mut faults, |fault| fault.span.start);
    faults.truncate(limits::ERRORS);
    faults
}

#[derive(Default)]
struct Faults(Vec<Diagnostic>);

impl Faults {
    #[inline]
    fn note(&mut self, span: Span, verdict: Verdict) {
        if let Err(fault) = verdict {
            self.0.push(Diagnostic::error(span, fault));
        }
    }

    fn are_enough(&self) -> bool {
        self.0.len() >= limits::ERRORS
    }
}

struct Verifier<'m> {
    module: &'m Module,
    faults: Faults,
    is_amdgpu: bool,
    visited: EntitySet<InstId>,
    /// What passed once need not be checked again.
    sound_signatures: HashSet<(TypeId, AttrListId, attributes::Owner)>,
    sound_function_attrs: IdSet<AttrSetId>,
    sound_attachments: HashSet<(AttachmentsId, std::mem::Discriminant<Op>, TypeId)>,
    sound_nodes: HashSet<(MdKind, NodeId, std::mem::Discriminant<Op>, TypeId)>,
    constraining_lists: SecondaryMap<AttrListId, Option<bool>>,
    sound_intrinsics: EntitySet<GlobalId>,
    sound_aliases: EntitySet<GlobalId>,
    tbaa_types: tbaa::KnownTypes,
}

/// The instruction that a value is, if its operation is of this kind.
fn inst_where(module: &Module, value: Value, is_kind: fn(&Op) -> bool) -> Option<InstId> {
    value.as_inst().filter(|&inst| is_kind(&module[inst].op))
}

fn is_alloca(op: &Op) -> bool {
    matches!(op, Op::Alloca { .. })
}

/// The function that a value is, casts aside.
fn function_behind(module: &Module, value: Value) -> Option<GlobalId> {
    module.strip_pointer_casts(value).as_global().filter(|&global| module[global].is_function())
}

fn is_md_int(module: &Module, metadata: Metadata) -> bool {
    metadata.as_value().is_some_and(|value| module.is_const_int(value))
}

/// Whether a type is or holds a target type for which `allowed` is false.
fn holds_barred_target_type(module: &Module, ty: TypeId, allowed: fn(TargetTypeInfo) -> bool) -> bool {
    if !module.types.has_target_types() {
        return false;
    }
    let (mut pending, mut seen) = (vec![ty], HashSet::default());
    while let Some(ty) = pending.pop() {
        match &module[ty] {
            Type::Target(target) if !allowed(module.target_type_info(target)) => return true,
            _ if module.types.is_aggregate(ty) => {
                pending.extend(module.types.parts(ty).filter(|&part| seen.insert(part)))
            }
            _ => {}
        }
    }
    false
}
