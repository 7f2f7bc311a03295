//! The functions that ask about an image or a sampler, and their answers.

use lowgate_llvm::{ArgId, Builder, GlobalId, InstId, Module, Op, TypeId, Value};

use super::BEYOND_LLVM;
use super::trace::{Resource, Tracer};
use crate::Context;
use crate::support::{calls_of, quoted};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Query {
    Size,
    Format,
    ImageId,
    SamplerId,
    /// The width, height or depth.
    Extent(u32),
    Dimensions,
    /// The channel data type or order.
    Channel(u32),
    /// Something that is in neither the size nor the format.
    Unknown,
}

const GETTERS: [(&str, Query); 4] = [
    ("llvm.OpenCL.image.get.size", Query::Size),
    ("llvm.OpenCL.image.get.format", Query::Format),
    ("llvm.OpenCL.image.get.resource.id", Query::ImageId),
    ("llvm.OpenCL.sampler.get.resource.id", Query::SamplerId),
];

/// Mangled names, up to their parameter types.
const BUILTINS: [(&str, Query); 9] = [
    ("_Z15get_image_width", Query::Extent(0)),
    ("_Z16get_image_height", Query::Extent(1)),
    ("_Z15get_image_depth", Query::Extent(2)),
    ("_Z13get_image_dim", Query::Dimensions),
    ("_Z27get_image_channel_data_type", Query::Channel(0)),
    ("_Z23get_image_channel_order", Query::Channel(1)),
    ("_Z20get_image_array_size", Query::Unknown),
    ("_Z21get_image_num_samples", Query::Unknown),
    ("_Z24get_image_num_mip_levels", Query::Unknown),
];

fn query_of(module: &Module, function: GlobalId) -> Option<Query> {
    if !module[function].is_declaration() || module.args(function).len() != 1 {
        return None;
    }
    let known = GETTERS.iter().chain(&BUILTINS).find(|(start, _)| module.name(function).starts_with(start.as_bytes()));
    known.map(|&(_, query)| query)
}

pub(super) fn is_query(module: &Module, function: GlobalId) -> bool {
    query_of(module, function).is_some()
}

/// Every call of a query function, in source order.
fn queries(module: &Module) -> Vec<(InstId, Query)> {
    let functions = module.functions().filter_map(|function| Some((function, query_of(module, function)?)));
    let mut queries: Vec<_> = functions
        .flat_map(|(function, query)| calls_of(module, function).into_iter().map(move |call| (call, query)))
        .collect();
    lowgate_base::sort_by_key(&mut queries, |&(call, _)| call);
    queries
}

/// The functions that have a query in their body.
pub(super) fn askers(module: &Module) -> Vec<GlobalId> {
    queries(module).into_iter().filter_map(|(call, _)| module.function_of(call)).collect()
}

pub(super) fn answer_all(module: &mut Module, tracer: &mut Tracer, cx: &mut Context) {
    for (call, query) in queries(module) {
        let (subject, ty) = (module.operand(call, 0), module[call].ty);
        let Some(resource) = tracer.trace(module, subject).filter(|_| matches!(module[call].op, Op::Call(_))) else {
            continue;
        };
        let answer = answer(&mut module.build_before(call), query, resource, ty);
        let Some(answer) = answer.filter(|&answer| module.type_of(answer) == ty) else { continue };
        if subject.as_arg().is_none() || !GETTERS.iter().any(|getter| getter.1 == query) {
            let callee = module.callee(call).map(|callee| quoted(module, callee)).unwrap_or_default();
            remark!(cx, module.span(call), "answers this call of {callee} from the kernel's arguments{BEYOND_LLVM}");
        }
        if answer.as_inst().is_some() {
            module.take_name(answer, call);
        }
        module.replace_inst(call, answer);
    }
}

fn answer(builder: &mut Builder, query: Query, resource: Resource, ty: TypeId) -> Option<Value> {
    match (query, resource) {
        (Query::Size, Resource::Image { size, .. }) => Some(size.into()),
        (Query::Format, Resource::Image { format, .. }) => Some(format.into()),
        (Query::ImageId, Resource::Image { id, .. }) | (Query::SamplerId, Resource::Sampler { id }) => {
            Some(builder.const_i32(id as i32))
        }
        (Query::Extent(index), Resource::Image { size: array, .. })
        | (Query::Channel(index), Resource::Image { format: array, .. }) => {
            (ty == TypeId::I32).then(|| builder.extract_value(array.into(), &[index], ""))
        }
        (Query::Dimensions, Resource::Image { size, .. }) => dimensions(builder, size, ty),
        _ => None,
    }
}

/// An `int2` of the width and height, or an `int4` of the width, height, depth and 0.
fn dimensions(builder: &mut Builder, size: ArgId, ty: TypeId) -> Option<Value> {
    let lanes = builder.types.fixed_len(ty).filter(|_| builder.types.scalar(ty) == TypeId::I32)?;
    let mut vector = builder.const_zero(ty);
    for lane in 0..lanes.min(3) {
        let (extent, index) = (builder.extract_value(size.into(), &[lane], ""), builder.const_i32(lane as i32));
        vector = builder.insert_element(vector, extent, index, "");
    }
    Some(vector)
}

/// A library has no kernels, and its queries are answered once it is linked with one.
pub(super) fn warn_of_unanswered(module: &Module, cx: &mut Context) {
    let has_kernels = module.functions().any(|function| module[function].props.convention.is_amdgpu_kernel());
    if !has_kernels && super::kernel::listed(module).is_empty() {
        return;
    }
    for (call, query) in queries(module) {
        let callee = module.callee(call).map(|callee| quoted(module, callee)).unwrap_or_default();
        let reason = match query {
            Query::Unknown => "the size and format do not hold that".into(),
            _ => format!(
                "{} cannot be traced to one image or sampler argument of a kernel",
                quoted(module, module.operand(call, 0))
            ),
        };
        cx.warn(module.span(call), format!("this call of {callee} stays, and R600 cannot compile it: {reason}"));
    }
}
