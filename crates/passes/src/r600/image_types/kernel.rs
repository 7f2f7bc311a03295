//! Finds the kernels that take images or samplers, in either form of OpenCL's metadata.

use lowgate_base::{Diagnostic, IndexMap, IndexSet, Symbol};
use lowgate_llvm::{GlobalId, Metadata, Module, NodeId, Value};

use smallvec::SmallVec;

use super::BEYOND_LLVM;
use crate::Context;
use crate::support::quoted;

pub(super) const KERNEL_LIST: &str = "opencl.kernels";
/// The lists that LLVM insists on, in the order that it insists on.
const LLVM_LISTS: [&str; 5] = [
    "kernel_arg_addr_space",
    "kernel_arg_access_qual",
    "kernel_arg_type",
    "kernel_arg_base_type",
    "kernel_arg_type_qual",
];

/// Resource ids count from 0 among the read-only images, the write-only ones and the samplers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Parameter {
    Image { id: u32 },
    Sampler { id: u32 },
    Other,
}

pub(super) struct Kernel {
    pub function: GlobalId,
    /// As they were before any were added.
    pub parameters: Parameters,
    /// Its places in `!opencl.kernels`.
    pub listings: Listings,
}

/// A node with an entry for each parameter, under a name such as `kernel_arg_type`.
struct List<'m> {
    name: &'m [u8],
    node: NodeId,
    /// The index of the first entry.
    first: usize,
}

pub(super) type Parameters = SmallVec<Parameter, 4>;
type Listings = SmallVec<usize, 2>;
type Lists<'m> = SmallVec<List<'m>, 8>;
pub(super) type Entries = SmallVec<Metadata, 8>;

/// A node of the form `!{!"name", entries…}`.
pub(super) fn legacy_list(module: &Module, operand: Metadata) -> Option<(Symbol, NodeId)> {
    let node = operand.as_node()?;
    Some((module.tuple_operand(node, 0).as_string()?, node))
}

fn attached_lists(module: &Module, function: GlobalId) -> Lists<'_> {
    let lists = module.attachments(function).iter().map(|&(kind, node)| (module.md_kind_name(kind), node));
    lists.filter(|list| list.0.starts_with(b"kernel_arg_")).map(|(name, node)| List { name, node, first: 0 }).collect()
}

/// Each function in `!opencl.kernels`, with its places there.
pub(super) fn listed(module: &Module) -> IndexMap<GlobalId, Listings> {
    let mut listed = IndexMap::<_, Listings>::default();
    for (index, &node) in module.named_metadata(KERNEL_LIST).unwrap_or_default().iter().enumerate() {
        let function = module.tuple_operand(node, 0).as_value().and_then(Value::as_global);
        if let Some(function) = function.filter(|&function| module[function].is_function()) {
            listed.entry(function).or_default().push(index);
        }
    }
    listed
}

impl Kernel {
    /// `askers` are the functions that make a query, themselves or through calls.
    pub fn all(module: &Module, askers: &IndexSet<GlobalId>, cx: &mut Context) -> Result<Vec<Kernel>, Diagnostic> {
        let mut candidates = listed(module);
        for function in module.definitions().filter(|&function| module[function].props.convention.is_amdgpu_kernel()) {
            candidates.entry(function).or_default();
        }
        let (mut kernels, nodes) = (Vec::new(), module.named_metadata(KERNEL_LIST).unwrap_or_default());
        for (function, listings) in candidates {
            let node = listings.first().map(|&index| nodes[index]);
            let mut lists: Lists = node
                .iter()
                .flat_map(|&node| module.node_operands(node))
                .filter_map(|list| legacy_list(module, list))
                .map(|(name, node)| List { name: &module[name], node, first: 1 })
                .collect();
            let is_as_llvm_wants = lists.iter().map(|list| list.name).eq(LLVM_LISTS.map(str::as_bytes));
            // LLVM compiles an old-style kernel that makes no query, and its runtime knows the arguments as LLVM leaves them.
            let follows_llvm = node.is_some() && !askers.contains(&function);
            lists.extend(attached_lists(module, function));
            lists.retain(|list| module.tuple_len(list.node) - list.first == module.args(function).len());
            let parameters = classify(module, function, &lists, follows_llvm, cx)?;
            if parameters.iter().all(|&parameter| parameter == Parameter::Other) {
                continue;
            }
            if !is_as_llvm_wants && follows_llvm {
                let reason = "it makes no query, and LLVM 22 does not read metadata in this order or with these nodes";
                remark!(cx, module.span(function), "{} is left alone: {reason}", quoted(module, function));
                continue;
            }
            if !is_as_llvm_wants {
                let source = if node.is_some() {
                    "metadata in another order or with other nodes"
                } else {
                    "`!kernel_arg_*` attachments"
                };
                remark!(
                    cx,
                    module.span(function),
                    "reads the arguments of {} from {source}{BEYOND_LLVM}",
                    quoted(module, function)
                );
            }
            kernels.push(Kernel { function, parameters, listings });
        }
        Ok(kernels)
    }

    pub fn has_images(&self) -> bool {
        self.parameters.iter().any(|parameter| matches!(parameter, Parameter::Image { .. }))
    }

    /// Each parameter's index once the sizes and formats are added.
    pub fn new_indices(&self) -> impl Iterator<Item = (usize, Parameter)> + '_ {
        self.parameters.iter().scan(0, |next, &parameter| {
            let width = if matches!(parameter, Parameter::Image { .. }) { 3 } else { 1 };
            Some((std::mem::replace(next, *next + width), parameter))
        })
    }
}

fn classify(
    module: &Module,
    function: GlobalId,
    lists: &Lists,
    follows_llvm: bool,
    cx: &mut Context,
) -> Result<Parameters, Diagnostic> {
    let (mut read, mut written, mut samplers) = (0, 0, 0);
    let next_id = |count: &mut u32| std::mem::replace(count, *count + 1);
    let lists = ["kernel_arg_type", "kernel_arg_base_type", "kernel_arg_access_qual"]
        .map(|name| lists.iter().find(|list| list.name == name.as_bytes()));
    let mut parameters = Parameters::new();
    for (index, &arg) in module.args(function).iter().enumerate() {
        let [own_type, base_type, access] = lists.map(|list| {
            let entry = list.and_then(|list| module.md_text(module.tuple_operand(list.node, list.first + index)));
            entry.and_then(|text| str::from_utf8(text).ok()).unwrap_or("")
        });
        // The base type sees through a typedef. Some versions of clang put the access qualifier in front.
        let types = [own_type, base_type]
            .map(|ty| &ty[ty.bytes().rposition(|byte| byte == b' ').map_or(0, |space| space + 1)..]);
        let is_image = |ty: &&str| {
            ["image1d_", "image2d_", "image3d_"].iter().any(|start| ty.starts_with(start)) && ty.ends_with("_t")
        };
        let is_known_to_llvm = matches!(own_type, "image2d_t" | "image3d_t");
        parameters.push(match (types.into_iter().find(is_image), access) {
            (Some(_), "read_write") => {
                let message = format!(
                    "{} of {} is a `read_write` image, which R600 does not have",
                    quoted(module, arg),
                    quoted(module, function)
                );
                return Err(Diagnostic::error(module.span(function), message)
                    .with_help("pass it twice, as `read_only` and as `write_only`"));
            }
            (Some(_), _) if follows_llvm && !is_known_to_llvm => Parameter::Other,
            (Some(ty), access) => {
                if !is_known_to_llvm {
                    remark!(cx, module.span(function), "lowers {}, an `{ty}`{BEYOND_LLVM}", quoted(module, arg));
                }
                Parameter::Image { id: next_id(if access == "write_only" { &mut written } else { &mut read }) }
            }
            (None, _) if types.contains(&"sampler_t") => Parameter::Sampler { id: next_id(&mut samplers) },
            (None, _) => Parameter::Other,
        });
    }
    Ok(parameters)
}
