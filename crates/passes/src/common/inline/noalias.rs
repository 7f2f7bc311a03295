//! Keeps what `noalias` parameters and scope metadata promise, once the call that bounded them is gone.

use lowgate_base::{HashSet, IndexSet};
use lowgate_llvm::edit::NodeCloner;
use lowgate_llvm::{
    ArgId, AttrKind, CastOp, ConstKind, InstId, MdKind, MemoryEffects, MemoryKind, Metadata, ModRef, Module, NodeId,
    Op, Place, Value,
};

use super::Site;

const SCOPE_DECLARATION: &str = "experimental.noalias.scope.decl";

/// The callee's scopes hold within one call, so each copy gets its own.
pub(super) fn renew_scopes(module: &mut Module, site: &Site) {
    let mut scopes = NodeCloner::new(|_: &Module, _| false);
    for inst in site.insts(module) {
        for kind in [MdKind::ALIAS_SCOPE, MdKind::NOALIAS] {
            if let Some(list) = module.attachment(inst, kind) {
                let list = scopes.copy(module, list);
                module.set_attachment(inst, kind, Some(list));
            }
        }
        if module.intrinsic_name(inst) == SCOPE_DECLARATION
            && let Some(list) = module.node_of_value(module.operand(inst, 0))
        {
            let list = scopes.copy(module, list);
            module.set_operand(inst, 0, Value::Metadata(list.into()));
        }
    }
}

/// What the call's metadata says of its accesses holds for each access in the copy.
pub(super) fn pass_on_metadata(module: &mut Module, site: &Site) {
    for kind in [MdKind::MEM_PARALLEL_LOOP_ACCESS, MdKind::ACCESS_GROUP, MdKind::ALIAS_SCOPE, MdKind::NOALIAS] {
        let Some(list) = module.attachment(site.call, kind) else { continue };
        for inst in site.insts(module) {
            match module.attachment(inst, kind) {
                _ if !module.may_read_memory(inst) && !module.may_write_memory(inst) => {}
                Some(own) if kind == MdKind::ACCESS_GROUP && own != list => {
                    // One group stands for a list of itself.
                    let [own, list] = [own, list]
                        .map(|node| if module.tuple_len(node) == 0 { module.md_tuple(&[node.into()]) } else { node });
                    let both = module.md_union(own, list);
                    module.set_attachment(inst, kind, Some(both));
                }
                _ if kind == MdKind::ACCESS_GROUP => module.set_attachment(inst, kind, Some(list)),
                _ => module.extend_attachment(inst, kind, list),
            }
        }
    }
}

struct Scope {
    parameter: ArgId,
    node: NodeId,
    /// The instructions of the callee that may run after the parameter has escaped.
    after_escape: HashSet<InstId>,
}

pub(super) fn add_scopes(module: &mut Module, site: &Site, declares: bool) {
    let parameters = module.args(site.callee).iter().copied();
    let parameters: Vec<ArgId> =
        parameters.filter(|&arg| is_noalias(module, site, arg.into()) && module.has_uses(arg)).collect();
    if parameters.is_empty() {
        return;
    }
    let callee_name = module.name_with("", site.callee, "");
    let name = (!callee_name.is_empty()).then(|| module.md_string(&callee_name));
    let domain = module.md_self_referential(name.as_slice());
    let mut scopes = Vec::new();
    for (index, parameter) in parameters.into_iter().enumerate() {
        let is_named = !module.name(parameter).is_empty();
        let suffix =
            if is_named { module.name_with(": %", parameter, "") } else { format!(": argument {index}").into() };
        let name = module.md_string([&callee_name[..], &suffix].concat());
        let node = module.md_self_referential(&[domain.into(), name]);
        if declares {
            let list = Value::Metadata(module.md_tuple(&[node.into()]).into());
            module.build_before(site.call).intrinsic(SCOPE_DECLARATION, &[], &[list], "");
        }
        scopes.push(Scope {
            parameter,
            node,
            after_escape: reached_from(module, &module.escapes(parameter.into(), usize::MAX).unwrap_or_default()),
        });
    }
    for (original, copy) in site.surviving_copies(module) {
        annotate(module, site, &scopes, original, copy);
    }
}

fn is_noalias(module: &Module, site: &Site, value: Value) -> bool {
    value
        .as_arg()
        .is_some_and(|arg| module.call_attr(site.call, Place::Param(module[arg].index()), AttrKind::NoAlias).is_some())
}

/// The pointers through which an instruction accesses memory, and whether it accesses more than that.
fn accessed_pointers(module: &Module, inst: InstId) -> Option<(Vec<Value>, bool)> {
    match module[inst].op {
        Op::VaArg => Some((vec![module.operand(inst, 0)], false)),
        op if op.call().is_some() => {
            let effects = module.call_effects(inst);
            let touches_more_than = |kind| effects.with(kind, ModRef::None) != MemoryEffects::NONE;
            let pointers =
                module.call_args(inst).iter().copied().filter(|&arg| module.types.is_ptr(module.type_of(arg)));
            touches_more_than(MemoryKind::Inaccessible)
                .then(|| (pointers.collect(), touches_more_than(MemoryKind::Argument)))
        }
        _ => module.accessed(inst).map(|(pointer, _)| (vec![pointer], false)),
    }
}

/// Whether a value may be a pointer that escaped earlier.
fn is_escape_source(module: &Module, value: Value) -> bool {
    matches!(
        module.operation(value),
        Some((
            Op::Call(_)
                | Op::Invoke(_)
                | Op::Load(_)
                | Op::Cast(CastOp::IntToPtr)
                | Op::ExtractValue(_)
                | Op::ExtractElement,
            _
        ))
    )
}

fn annotate(module: &mut Module, site: &Site, scopes: &[Scope], original: InstId, copy: InstId) {
    let Some((pointers, is_opaque)) = accessed_pointers(module, original) else { return };
    let mut objects: IndexSet<Value> =
        pointers.into_iter().flat_map(|pointer| module.underlying_objects(pointer)).collect();
    objects.retain(|&object| {
        !matches!(module.const_kind(object), Some(ConstKind::Zero | ConstKind::Undef | ConstKind::Poison))
    });
    let is_known = |&object: &Value| {
        object.as_arg().is_some() || module.is_identified_object(object) || is_escape_source(module, object)
    };
    if !objects.iter().all(is_known) {
        return;
    }
    let sees_escaped = is_opaque || objects.iter().any(|&object| is_escape_source(module, object));
    let is_confined = !is_opaque && objects.iter().all(|&object| is_noalias(module, site, object));
    let (mut inside, mut outside): (Vec<Metadata>, Vec<Metadata>) = Default::default();
    for scope in scopes {
        if objects.contains(&Value::Arg(scope.parameter)) {
            inside.extend(is_confined.then_some(Metadata::Node(scope.node)));
        } else if !sees_escaped || !scope.after_escape.contains(&original) {
            outside.push(scope.node.into());
        }
    }
    for (kind, list) in [(MdKind::NOALIAS, outside), (MdKind::ALIAS_SCOPE, inside)] {
        if !list.is_empty() {
            let list = module.md_tuple(&list);
            module.extend_attachment(copy, kind, list);
        }
    }
}

/// The instructions that may run after one of `starts`, other than that one itself.
fn reached_from(module: &Module, starts: &[InstId]) -> HashSet<InstId> {
    let (mut reached, mut pending) = (HashSet::default(), starts.to_vec());
    while let Some(inst) = pending.pop() {
        let targets = module[inst].op.is_terminator().then(|| module.successors(module.block_of(inst)));
        let following =
            targets.into_iter().flatten().filter_map(|block| module.first_inst(block)).chain(module.next_inst(inst));
        pending.extend(following.filter(|&next| reached.insert(next)));
    }
    if let [only] = starts {
        reached.remove(only);
    }
    reached
}
