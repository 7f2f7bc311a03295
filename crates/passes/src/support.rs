//! Small things that passes of several folders need.

use lowgate_base::Diagnostic;
use lowgate_llvm::{Align, Attr, BlockId, GlobalId, InstId, Module, Op, Place, Value};
use lowgate_target::amdgpu_space;

/// How a message refers to a value: "`@kernel`", "`%x`", or in words if it has no name.
pub(crate) fn quoted(module: &Module, value: impl Into<Value>) -> String {
    let value = value.into();
    match (value, module.name(value)) {
        (Value::Global(_), []) => "an unnamed global".into(),
        (Value::Arg(arg), []) => format!("argument {}", module[arg].index() + 1),
        (Value::Inst(inst), []) => format!("this `{}`", module[inst].op.keyword()),
        (Value::Block(_), []) => "a numbered block".into(),
        (Value::Const(_), _) => "a constant".into(),
        _ => ["`", &module.value_text(value), "`"].concat(),
    }
}

/// A list that is mostly short, and so often made that allocating for it would show.
pub(crate) type Few<T> = smallvec::SmallVec<T, 8>;

/// "1 call", "2 calls".
pub(crate) fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    let count = count.try_into().unwrap_or(u64::MAX);
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The value of a function's string attribute, if it is text.
pub(crate) fn text_attr<'m>(module: &'m Module, function: GlobalId, key: &str) -> Option<&'m str> {
    str::from_utf8(module.string_attr(function, Place::Function, key)?).ok()
}

/// The numbers of an attribute such as `"amdgpu-flat-work-group-size"="1,256"`.
pub(crate) fn numbers_attr(module: &Module, function: GlobalId, key: &str) -> Option<Vec<u64>> {
    text_attr(module, function, key)?.split(',').map(|number| number.trim().parse().ok()).collect()
}

/// The calls of a function with any signature, in the order of its use list.
pub(crate) fn calls_through(module: &Module, function: GlobalId) -> Vec<InstId> {
    module.uses(function).filter(|&id| module.is_callee_use(id)).filter_map(|id| module.user(id).as_inst()).collect()
}

/// The calls of a function with its own signature, in the order of its use list.
pub(crate) fn calls_of(module: &Module, function: GlobalId) -> Vec<InstId> {
    calls_through(module, function).into_iter().filter(|&call| module.called_function(call).is_some()).collect()
}

/// The instructions of a function that `wanted` accepts, collected so that they can be edited.
pub(crate) fn insts_where(module: &Module, function: GlobalId, wanted: impl Fn(InstId) -> bool) -> Vec<InstId> {
    let mut found = Vec::new();
    for block in module.blocks(function) {
        found.extend(module.insts(block).filter(|&inst| wanted(inst)));
    }
    found
}

/// The smallest `range` attribute that holds what both hold. Ranges wider than 64 bits give the first.
pub(crate) fn intersect_ranges(module: &mut Module, first: Attr, second: Attr) -> Attr {
    let (Attr::Range(low, high), Attr::Range(other_low, other_high)) = (first, second) else { return first };
    let ty = module[low].ty;
    let Some(bits) = module.types.int_bits(ty).filter(|&bits| bits <= 64) else { return first };
    let bounds = [low, high, other_low, other_high].map(|bound| module.int_value(bound.into()).unwrap_or(0));
    // Counted from the first range's start, that range does not wrap.
    let mask = u64::MAX >> (64 - bits);
    let [_, end, other_start, other_end] = bounds.map(|bound| bound.wrapping_sub(bounds[0]) & mask);
    let (start, end) = match other_start <= other_end {
        true => (other_start, end.min(other_end)),
        false if other_start >= end => (0, end.min(other_end)),
        false if other_end == 0 => (other_start, end),
        false => return if end < other_end.wrapping_sub(other_start) & mask { first } else { second },
    };
    let bounds = if start < end { [start, end].map(|bound| bound.wrapping_add(bounds[0])) } else { [0, 0] };
    match bounds.map(|bound| module.const_uint(ty, bound)) {
        [Value::Const(low), Value::Const(high)] => Attr::Range(low, high),
        _ => first,
    }
}

/// Makes a load, store or atomic at least this aligned.
pub(crate) fn raise_alignment(module: &mut Module, inst: InstId, align: Align) {
    if module[inst].op.access().is_some_and(|access| access.align < align)
        && let Some(access) = module.inst_mut(inst).op.access_mut()
    {
        access.align = align;
    }
}

/// "`%a` and `%b`", or just how many blocks there are if that is clearer.
pub(crate) fn listed(module: &Module, blocks: &[BlockId]) -> String {
    match blocks {
        [rest @ .., last] if rest.len() < 4 && blocks.iter().all(|&block| !module.name(block).is_empty()) => {
            let rest: Vec<String> = rest.iter().map(|&block| quoted(module, block)).collect();
            format!("{} and {}", rest.join(", "), quoted(module, *last))
        }
        _ => counted(blocks.len(), "block"),
    }
}

pub(crate) fn is_one_block(module: &Module, function: GlobalId) -> bool {
    module.entry_block(function) == module.last_block(function)
}

/// False if every edge leads to a block made later, which rules out a cycle without building a graph.
pub(crate) fn may_have_cycle(module: &Module, function: GlobalId) -> bool {
    module.blocks(function).any(|block| module.successors(block).any(|next| next <= block))
}

/// For a pass that has rewired a function. LLVM's passes know nothing of convergence tokens, and leave invalid IR.
pub(crate) fn keeps_convergence(module: &Module, function: GlobalId) -> Result<(), Diagnostic> {
    lowgate_llvm::convergence_fault(module, function).map_or(Ok(()), |fault| {
        Err(Diagnostic::error(fault.span, "this pass cannot keep the convergence token of this call valid")
            .with_help(format!("in the control flow that LLVM would make, this fails: {}", fault.message)))
    })
}

/// The `br` that ends a block, for a pass that cannot rewire other terminators.
pub(crate) fn plain_branch(module: &Module, block: BlockId) -> Result<InstId, Diagnostic> {
    let terminator = module.terminator(block).expect("a verified block");
    let refusal = || {
        Diagnostic::error(
            module.span(terminator),
            format!("this pass cannot rewire a `{}`", module[terminator].op.keyword()),
        )
    };
    match module[terminator].op {
        Op::Br => Ok(terminator),
        Op::Switch => Err(refusal().with_help("run `lower-switch` first")),
        _ => Err(refusal()),
    }
}

/// Fails if a slot that was made for the arguments of `call` is not where AMDGPU has its stack.
pub(crate) fn require_stack(module: &Module, alloca: InstId, call: InstId) -> Result<(), Diagnostic> {
    let is_amdgpu = module.triple.starts_with("amdgcn") || module.triple.starts_with("r600");
    match module.address_space_of(alloca) {
        Some(space) if is_amdgpu && space != amdgpu_space::PRIVATE && !module.waivers.alloca_space => {
            let message = format!(
                "these arguments need an `alloca` in `addrspace({space})`, but AMDGPU's stack is `addrspace(5)`"
            );
            Err(Diagnostic::error(module.span(call), message)
                .with_help("check the data layout for `A5`, and `byval` pointers"))
        }
        _ => Ok(()),
    }
}

/// Whether the instruction comes right after a `musttail` call, or after a `bitcast` of its result.
pub(crate) fn follows_musttail_call(module: &Module, inst: InstId) -> bool {
    use lowgate_llvm::{CastOp, Op, TailKind};
    let mut earlier = std::iter::successors(module.previous_inst(inst), |&inst| module.previous_inst(inst)).take(2);
    let call =
        earlier.find(|&inst| module[inst].op != Op::Cast(CastOp::BitCast)).and_then(|inst| module[inst].op.call());
    call.is_some_and(|call| call.tail == Some(TailKind::MustTail))
}
