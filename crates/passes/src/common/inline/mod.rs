//! Replaces a call by a copy of its callee's body.
//!
//! The copy is made at the end of the caller, adjusted there, and then spliced in.

mod assignments;
mod attributes;
mod copy;
mod deopt;
mod forecast;
mod frame;
mod locations;
mod noalias;
mod profile;
mod splice;
mod unwind;

use lowgate_base::{Diagnostic, limits};
use lowgate_llvm::{AttrKind, BlockId, GlobalId, GlobalOperand, InstId, Module, Op, Place, Value};

pub(crate) use self::forecast::refuse_certain_excess;
use crate::support::{follows_musttail_call, quoted, require_stack};

pub(crate) enum Outcome {
    Inlined,
    Refused(&'static str),
}

pub(crate) struct Inliner {
    /// Whether `noalias` parameters become alias scopes.
    pub adds_scopes: bool,
    pub declares_scopes: bool,
    copied_instructions: usize,
    /// Copies with many operands or long names would run out of memory before their number reached its limit.
    bytes_left: usize,
    lent: assignments::LentVariables,
}

impl Default for Inliner {
    fn default() -> Inliner {
        Inliner {
            adds_scopes: true,
            declares_scopes: true,
            copied_instructions: 0,
            bytes_left: limits::INLINED_BYTES,
            lent: Default::default(),
        }
    }
}

/// A call, and the copy that is to replace it.
struct Site {
    call: InstId,
    caller: GlobalId,
    callee: GlobalId,
    /// The copy runs from this block to the end of the caller.
    entry: BlockId,
    /// Each instruction of the callee that was copied, with its copy. Some copies have been simplified away since.
    copies: Vec<(InstId, InstId)>,
    returns: Vec<InstId>,
    has_dynamic_allocas: bool,
}

impl Site {
    fn blocks(&self, module: &Module) -> Vec<BlockId> {
        std::iter::successors(Some(self.entry), |&block| module.next_block(block)).collect()
    }

    fn insts(&self, module: &Module) -> Vec<InstId> {
        self.blocks(module).into_iter().flat_map(|block| module.insts(block)).collect()
    }

    fn surviving_copies(&self, module: &Module) -> Vec<(InstId, InstId)> {
        self.copies.iter().copied().filter(|&(_, copy)| module.is_placed(copy)).collect()
    }
}

/// Whether a call is marked `alwaysinline`, or its callee is.
pub(crate) fn is_wanted(module: &Module, call: InstId) -> bool {
    module.call_attr(call, Place::Function, AttrKind::AlwaysInline).is_some()
        && !module.has_fn_attr(call, AttrKind::NoInline)
}

/// Why no call of a function can be inlined, if none can.
pub(crate) fn obstacle(module: &Module, function: GlobalId) -> Option<&'static str> {
    if module.has_fn_attr(function, AttrKind::PresplitCoroutine) {
        return Some("it is a coroutine that has not been split");
    }
    if module.blocks(function).any(|block| module.has_address_taken(block)) {
        return Some("the address of one of its blocks is taken");
    }
    let returns_twice = module.has_fn_attr(function, AttrKind::ReturnsTwice);
    module.function_insts(function).find_map(|inst| match module[inst].op {
        Op::IndirectBr => Some("it has an `indirectbr`"),
        op if op.call().is_none() => None,
        _ if module.called_function(inst) == Some(function) => Some("it calls itself"),
        Op::Call(_) if !returns_twice && module.call_attr(inst, Place::Function, AttrKind::ReturnsTwice).is_some() => {
            Some("it calls a function that returns twice")
        }
        _ => match module.intrinsic_name(inst) {
            "va_start" => Some("it reads variable arguments"),
            "localescape" | "icall.branch.funnel" => Some("it uses an intrinsic that is tied to its frame"),
            _ => None,
        },
    })
}

impl Inliner {
    /// Inlines a call of `callee`, which has a body and no [`obstacle`].
    pub fn inline(&mut self, module: &mut Module, call: InstId, callee: GlobalId) -> Result<Outcome, Diagnostic> {
        let caller = module[module.block_of(call)].function();
        if let Some(reason) = refusal(module, call, caller, callee) {
            return Ok(Outcome::Refused(reason));
        }
        if let Some(feature) = unsupported_feature(module, call, callee) {
            let message = format!("cannot inline {}: inlining with {feature} is not supported", quoted(module, callee));
            return Err(Diagnostic::error(module.span(call), message));
        }
        inherit_runtime(module, caller, callee);
        let (args, byval_copies) = frame::arguments(module, call, caller, callee);
        byval_copies.iter().try_for_each(|copy| require_stack(module, copy.alloca, call))?;
        let (span, footprint) = (module.span(call), module.footprint());
        module.grow_gently();
        let before = module.inst_capacity();
        let mut site = copy::copy_body(module, call, caller, callee, &args);
        // A copy that folds at once still keeps its memory.
        self.copied_instructions += module.inst_capacity() - before;
        if self.copied_instructions > limits::INLINED_INSTRUCTIONS {
            return Err(past_limit(module, call));
        }
        profile::divide_counts(module, &site);
        frame::fill_byval_copies(module, &site, &byval_copies);
        deopt::prepend_state(module, &site);
        locations::update(module, &site);
        self.lent.track_writes(module, &site);
        noalias::renew_scopes(module, &site);
        if self.adds_scopes {
            noalias::add_scopes(module, &site, self.declares_scopes);
        }
        attributes::pass_on_result_attributes(module, &site);
        attributes::pass_on_parameter_attributes(module, &site);
        noalias::pass_on_metadata(module, &site);
        connect_convergence_token(module, &site);
        let mut allocas: Vec<InstId> = byval_copies.iter().map(|copy| copy.alloca).collect();
        allocas.extend(frame::hoist_allocas(module, &site));
        attributes::adjust_calls(module, &site);
        // After a `musttail` call, the caller returns too.
        site.returns.retain(|&ret| !follows_musttail_call(module, ret));
        deopt::leave_caller(module, &mut site);
        frame::bound_lifetimes(module, &site, &allocas);
        unwind::forward_exceptions(module, &site);
        splice::splice(module, &site);
        attributes::merge_function_attributes(module, caller, callee);
        self.bytes_left = self.bytes_left.checked_sub(module.footprint() - footprint).ok_or_else(|| {
            let most = limits::INLINED_BYTES >> 20;
            Diagnostic::error(span, format!("inlining takes more than {most} MiB of memory, which is the limit"))
        })?;
        Ok(Outcome::Inlined)
    }
}

fn past_limit(module: &Module, call: InstId) -> Diagnostic {
    let message = format!("inlining adds more than {} instructions, which is the limit", limits::INLINED_INSTRUCTIONS);
    Diagnostic::error(module.span(call), message)
}

fn personality(module: &Module, function: GlobalId) -> Option<Value> {
    module.global_operand(function, GlobalOperand::Personality).map(|routine| module.strip_pointer_casts(routine))
}

fn bundle(module: &Module, call: InstId, tag: &str) -> Option<Vec<Value>> {
    module.call_bundles(call).find(|bundle| &module[bundle.0] == tag.as_bytes()).map(|bundle| bundle.1.to_vec())
}

fn convergence_entry(module: &Module, block: BlockId) -> Option<InstId> {
    module.insts(block).find(|&inst| module.intrinsic_name(inst) == "experimental.convergence.entry")
}

/// Why LLVM leaves this one call alone, if it does.
fn refusal(module: &Module, call: InstId, caller: GlobalId, callee: GlobalId) -> Option<&'static str> {
    let is_known = |tag: lowgate_base::Symbol| {
        matches!(&module[tag], b"deopt" | b"funclet" | b"clang.arc.attachedcall" | b"kcfi" | b"convergencectrl")
    };
    let collectors = [caller, callee].map(|function| module[function].props.gc);
    if matches!(module[call].op, Op::CallBr(_)) {
        Some("it is a `callbr`")
    } else if !module.call_bundles(call).all(|(tag, _)| is_known(tag)) {
        Some("the call has an operand bundle of unknown meaning")
    } else if module.call_attr(call, Place::Function, AttrKind::Convergent).is_some()
        && bundle(module, call, "convergencectrl").is_none()
        && module.entry_block(callee).is_some_and(|entry| convergence_entry(module, entry).is_some())
    {
        Some("the call needs a `convergencectrl` bundle")
    } else if collectors[0] != collectors[1] && !collectors.iter().any(|name| name.is_empty()) {
        Some("the caller has another garbage collector")
    } else {
        let routines = personality(module, caller).zip(personality(module, callee));
        routines.is_some_and(|(ours, theirs)| ours != theirs).then_some("the caller has another personality")
    }
}

fn unsupported_feature(module: &Module, call: InstId, callee: GlobalId) -> Option<&'static str> {
    let has_bundle = |tag| bundle(module, call, tag).is_some();

    if has_bundle("funclet") || unwind::unwinds_to_funclet(module, call) {
        Some("funclet-based exception handling")
    } else if has_bundle("clang.arc.attachedcall") {
        Some("Objective-C's `clang.arc.attachedcall`")
    } else {
        let has_extra_args = module.call_args(call).len() > module.args(callee).len();
        (has_extra_args && module.function_insts(callee).any(|inst| follows_musttail_call(module, inst)))
            .then_some("forwarded variable arguments")
    }
}

/// The caller takes on the callee's garbage collector and personality.
fn inherit_runtime(module: &mut Module, caller: GlobalId, callee: GlobalId) {
    if !module[callee].props.gc.is_empty() {
        module.global_mut(caller).props.gc = module[callee].props.gc;
    }
    if let (None, Some(routine)) = (personality(module, caller), personality(module, callee)) {
        module.set_global_operand(caller, GlobalOperand::Personality, Some(routine));
    }
}

fn connect_convergence_token(module: &mut Module, site: &Site) {
    if let Some(&[token]) = bundle(module, site.call, "convergencectrl").as_deref()
        && let Some(entry) = convergence_entry(module, site.entry)
    {
        module.replace_inst(entry, token);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Inlines one call of a function with this body, with a kilobyte of the limit left.
    fn near_the_limit(body: &str) -> Result<(), Diagnostic> {
        let source = format!(
            "declare void @g(...) define void @f() {{ {body} ret void }} define void @main() {{ call void @f() ret void }}"
        );
        let (mut module, _) = lowgate_llvm::read(&source, &Default::default()).unwrap();
        let callee = module.find_function("f").unwrap();
        let call = crate::support::calls_of(&module, callee)[0];
        Inliner { bytes_left: 1 << 10, ..Inliner::default() }.inline(&mut module, call, callee).map(drop)
    }

    #[test]
    fn operands_and_names_count_towards_the_memory_limit() {
        let call = |count| format!("call void (...) @g({})", vec!["i8 0"; count].join(", "));
        assert!(near_the_limit(&call(1)).is_ok());
        for body in [call(100), format!("%{} = alloca i8", "x".repeat(1000))] {
            assert!(near_the_limit(&body).unwrap_err().message.contains("1280 MiB"));
        }
    }
}
