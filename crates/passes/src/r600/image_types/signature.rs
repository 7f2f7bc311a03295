//! Adds the size and format parameters to a kernel, to its metadata and to its calls.

use lowgate_base::{HashSet, IdMap};
use lowgate_llvm::{
    AttrListId, AttrOwner, AttrSetId, ComdatId, ComdatKind, GlobalId, InstId, Linkage, Metadata, Module, NodeId, Place,
    TypeId, Value,
};

use smallvec::SmallVec;

use super::BEYOND_LLVM;
use super::kernel::{Entries, KERNEL_LIST, Kernel, Parameter, Parameters, legacy_list};
use super::trace::{Resource, Tracer};
use crate::Context;
use crate::support::{Few, calls_of, quoted};

/// What is added after each image: the start of a name, and how many `i32`s.
const ADDED: [(&str, u64); 2] = [("__size_", 3), ("__format_", 2)];
const ADDED_TYPES: [&str; 2] = ["__llvm_image_size", "__llvm_image_format"];

/// `items`, one for each old parameter, with two more after each image. `added` gets the image's index.
fn widened<T: Copy>(kernel: &Kernel, items: &[T], mut added: impl FnMut(usize) -> [T; 2]) -> SmallVec<T, 8> {
    let mut all = SmallVec::new();
    for (index, &item) in items.iter().enumerate() {
        all.push(item);
        if let Some(Parameter::Image { .. }) = kernel.parameters.get(index) {
            all.extend(added(index));
        }
    }
    all
}

fn widened_attributes(module: &mut Module, kernel: &Kernel, list: AttrListId) -> AttrListId {
    if list == AttrListId::EMPTY {
        return list;
    }
    let old: Vec<AttrSetId> =
        (0..kernel.parameters.len()).map(|index| module.attr_set_at(list, Place::Param(index))).collect();
    let parameters = widened(kernel, &old, |_| [AttrSetId::EMPTY; 2]);
    module.attr_list(module.attr_set_at(list, Place::Function), module.attr_set_at(list, Place::Return), &parameters)
}

/// Replaces the kernel by one with the new parameters. Returns its calls, which still pass the old ones.
pub(super) fn add_size_and_format(
    module: &mut Module,
    kernel: &mut Kernel,
    shared_comdats: &HashSet<ComdatId>,
    lists: &mut WidenedLists,
    cx: &mut Context,
) -> Vec<InstId> {
    let old = kernel.function;
    if !kernel.has_images() {
        return Vec::new();
    }
    let comdat = module[old].comdat.filter(|_| needs_comdat(module, old, shared_comdats));
    if module.has_uses(old) || comdat.is_some() || kernel.listings.len() > 1 {
        remark!(cx, module.span(old), "keeps every reference to {}{BEYOND_LLVM}", quoted(module, old));
    }
    let (signature, added) =
        (module.signature(old).clone(), ADDED.map(|(_, len)| module.types.array(TypeId::I32, len)));
    let signature =
        module.types.function(signature.result, &widened(kernel, &signature.params, |_| added), signature.variadic);
    let new = module.declare_like(old, "", signature);
    let attributes = widened_attributes(module, kernel, old.attr_list(module));
    new.set_attr_list(module, attributes);
    module.global_mut(new).comdat = comdat;
    move_arguments(module, kernel, new);
    module.move_body(old, new);
    update_attachments(module, kernel, new);

    let calls = calls_of(module, old);
    module.take_name(new, old);
    module.replace_all_uses(old, new);
    module.erase_global(old);
    kernel.function = new;
    kernel.listings.iter().for_each(|&index| update_listing(module, kernel, index, lists));
    calls
}

/// LLVM drops a kernel's comdat. That is harmless only for a weak kernel that is alone in it, as the linker keeps one
/// copy of that anyway.
fn needs_comdat(module: &Module, kernel: GlobalId, shared: &HashSet<ComdatId>) -> bool {
    let comdat = module[kernel].comdat;
    module[kernel].linkage != Linkage::WeakOdr
        || comdat.is_some_and(|comdat| module[comdat].kind != ComdatKind::Any || shared.contains(&comdat))
}

/// Those with more than one member.
pub(super) fn shared_comdats(module: &Module) -> HashSet<ComdatId> {
    let mut seen = HashSet::default();
    module.all_globals().filter_map(|global| module[global].comdat).filter(|&comdat| !seen.insert(comdat)).collect()
}

fn move_arguments(module: &mut Module, kernel: &Kernel, new: GlobalId) {
    let (old_args, new_args) = (Few::from(module.args(kernel.function)), Few::from(module.args(new)));
    for (old, (index, parameter)) in old_args.into_iter().zip(kernel.new_indices()) {
        module.set_name(new_args[index], module.name_with("", old, ""));
        module.replace_all_uses(old, new_args[index]);
        if let Parameter::Image { .. } = parameter {
            for (&arg, (prefix, _)) in new_args[index + 1..].iter().zip(ADDED) {
                module.set_name(arg, module.name_with(prefix, old, ""));
            }
        }
    }
}

/// A per-parameter list with entries for the new parameters. Any other list stays as it is.
fn widened_list(module: &mut Module, kernel: &Kernel, name: &[u8], entries: &[Metadata]) -> Entries {
    if !name.starts_with(b"kernel_arg_") || entries.len() != kernel.parameters.len() {
        return entries.into();
    }
    widened(kernel, entries, |image| match (name, module.md_text(entries[image])) {
        (b"kernel_arg_type" | b"kernel_arg_base_type", _) => ADDED_TYPES.map(|ty| module.md_string(ty)),
        (b"kernel_arg_name", Some(image)) => {
            ADDED.map(|(prefix, _)| [prefix.as_bytes(), image].concat()).map(|name| module.md_string(name))
        }
        _ => [entries[image]; 2],
    })
}

fn update_attachments(module: &mut Module, kernel: &Kernel, new: GlobalId) {
    let mut attachments = module.attachments(kernel.function).to_vec();
    if attachments.is_empty() {
        return;
    }
    for (kind, node) in &mut attachments {
        let name = module.md_kind_name(*kind).to_vec();
        let entries: Entries = module.node_operands(*node).collect();
        let widened = widened_list(module, kernel, &name, &entries);
        if widened != entries {
            *node = module.md_tuple(&widened);
        }
    }
    module.edit_attachments(new, |list| *list = attachments);
}

/// What each list in `!opencl.kernels` last became, and for which parameters. Kernels share most of their lists.
pub(super) type WidenedLists = IdMap<NodeId, (Parameters, NodeId)>;

fn update_listing(module: &mut Module, kernel: &Kernel, index: usize, lists: &mut WidenedLists) {
    let listing = module.named_metadata_mut(KERNEL_LIST)[index];
    let mut operands: Entries = module.node_operands(listing).collect();
    for operand in &mut operands {
        let Some((name, node)) = legacy_list(module, *operand) else { continue };
        if let Some(&(_, widened)) = lists.get(&node).filter(|known| known.0 == kernel.parameters) {
            *operand = widened.into();
            continue;
        }
        let entries: Entries = module.node_operands(node).skip(1).collect();
        let text = SmallVec::<u8, 32>::from(&module[name]);
        let mut list = widened_list(module, kernel, &text, &entries);
        list.insert(0, Metadata::String(name));
        let widened = module.md_tuple(&list);
        lists.insert(node, (kernel.parameters.clone(), widened));
        *operand = widened.into();
    }
    module.named_metadata_mut(KERNEL_LIST)[index] = module.md_tuple(&operands);
}

/// Makes a call of a kernel pass the size and format of each image along with it.
pub(super) fn update_call(module: &mut Module, kernel: &Kernel, call: InstId, tracer: &mut Tracer, cx: &mut Context) {
    let operands = module.operands(call).to_vec();
    let operands = widened(kernel, &operands, |image| match tracer.trace(module, operands[image]) {
        Some(Resource::Image { size, format, .. }) => [size, format].map(Value::Arg),
        _ => {
            let (image, callee) = (quoted(module, operands[image]), quoted(module, kernel.function));
            cx.warn(
                module.span(call),
                format!(
                    "{image} cannot be traced to one kernel argument, so {callee} gets `poison` for its size and format"
                ),
            );
            ADDED.map(|(_, len)| {
                let ty = module.types.array(TypeId::I32, len);
                module.poison(ty)
            })
        }
    });
    module.set_operands(call, &operands);
    module.set_callee(call, kernel.function);
    let attributes = widened_attributes(module, kernel, call.attr_list(module));
    call.set_attr_list(module, attributes);
}
