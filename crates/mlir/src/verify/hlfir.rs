//! The rules of HLFIR's ops.

use super::fir_types::*;
use super::{Outcome, Rule};
use crate::dialect::constraint::{is_entity, is_logical_array, is_variable};
use crate::{DYNAMIC, Module, Op, Type, TypeData as T};

pub fn rule_for(name: &str) -> Option<Rule> {
    Some(match name {
        "all" | "any" | "count" | "maxval" | "minval" | "product" | "sum" => reduction,
        "assign" => |m, op| {
            let (target, reallocates) = (m.type_of(m.operands(op)[1]), m.has_attr(op, "realloc"));
            let is_allocatable =
                m.pointee(target).and_then(|to| m.boxed(to)).is_some_and(|content| matches!(m[content], T::Heap(_)));
            ensure!(!reallocates || is_allocatable, "takes `realloc` only for an allocatable");
            let keeps_length = m.has_attr(op, "keep_lhs_length_if_realloc");
            ensure!(
                !keeps_length || (reallocates && m.is_char(m.element_type(target))),
                "takes `keep_lhs_len` only to reallocate characters"
            );
            Ok(())
        },
        "char_extremum" | "concat" | "cmpchar" | "index" => strings,
        "cshift" | "eoshift" => shift,
        "declare" => declare,
        "designate" => designate,
        "destroy" => |m, op| {
            ensure!(
                !m.has_attr(op, "finalize") || m.is_record(m.element_type(first_type(m, op))),
                "can finalize only a derived type"
            );
            Ok(())
        },
        "dot_product" => |m, op| {
            ensure!(m.operands(op).iter().all(|&array| m.rank(m.type_of(array)) == 1), "needs arrays of rank 1");
            ensure!(
                m.is_numeric(m.result_type(op)) || m.is_logical(m.result_type(op)),
                "must give a number or a logical"
            );
            Ok(())
        },
        "elemental" => |m, op| {
            ensure!(
                m.operand(op, "mold").is_some() == m.is_polymorphic(m.result_type(op)),
                "needs a mold if and only if it is polymorphic"
            );
            Ok(())
        },
        "elemental_addr" => |m, op| {
            ensure!(
                yielded(m, op, 0).is_some_and(|ty| is_variable(m, ty) && m.rank(ty) == 0),
                "must yield the address of a scalar"
            );
            let indices = m.entry_block(op).map(|entry| m.arguments(entry).len());
            ensure!(
                indices == Some(shape_rank(m, first_type(m, op))),
                "needs an index for each dimension of its shape"
            );
            Ok(())
        },
        "end_associate" => |m, op| {
            let (ty, fields) = (first_type(m, op), m.fields(m.element_type(first_type(m, op))));
            let frees_components = m.is_polymorphic(ty) || fields.iter().any(|field| m.is_descriptor(field.1));
            ensure!(!frees_components || is_entity(m, ty), "needs the variable with its shape, to free its components");
            Ok(())
        },
        "eval_in_mem" => |m, op| {
            let rank = operand_type(m, op, "shape").map_or(0, |shape| shape_rank(m, shape));
            ensure!(rank == m.rank(m.result_type(op)), "needs a shape of the rank of its result");
            all_lengths(m, op, m.element_type(m.result_type(op)))
        },
        "forall" => |m, op| {
            let is_bound = |index| yielded(m, op, index).is_some_and(|ty| m.is_integer(ty));
            ensure!(
                is_bound(0) && is_bound(1) && (is_bound(2) || m.blocks(m.regions(op)[2]).is_empty()),
                "needs bounds that yield integers"
            );
            ensure!(
                m.blocks(m.regions(op)[3]).iter().all(|&body| m.arguments(body).len() == 1),
                "needs a body that takes its index"
            );
            assignment_tree(m, op)
        },
        "forall_index" => |m, op| {
            ensure!(
                m.pointee(m.result_type(op)) == Some(first_type(m, op)),
                "must give the address of a value of its index's type"
            );
            ensure!(
                m.parent(op).is_some_and(|parent| m.is(parent, "hlfir.forall")),
                "must be in the body of an `hlfir.forall`"
            );
            Ok(())
        },
        "forall_mask" => |m, op| {
            ensure!(yielded(m, op, 0) == Some(Type::I1), "needs a mask that yields an `i1`");
            let body = m
                .parent(op)
                .filter(|&parent| m.is(parent, "hlfir.forall"))
                .and_then(|parent| m.regions(parent).last().copied());
            ensure!(
                body.is_some() && body == m.block_of(op).and_then(|block| m.region_of(block)),
                "must be in the body of an `hlfir.forall`"
            );
            assignment_tree(m, op)
        },
        "where" | "elsewhere" => |m, op| {
            let has_mask = !m.blocks(m.regions(op)[0]).is_empty();
            ensure!(
                !has_mask || yielded(m, op, 0).is_some_and(|ty| is_logical_array(m, ty)),
                "needs a mask that yields an array of logicals"
            );
            ensure!(m.children(op).all(|child| !m.is(child, "hlfir.forall")), "cannot contain an `hlfir.forall`");
            assignment_tree(m, op)
        },
        "get_extent" => |m, op| {
            ensure!(
                m.int_of(op, "dim") < Some(shape_rank(m, first_type(m, op)) as i128),
                "asks for a dimension that its shape lacks"
            );
            Ok(())
        },
        "matmul" | "matmul_transpose" => matmul,
        "maxloc" | "minloc" => location,
        "parent_comp" => parent_component,
        "region_assign" => |m, op| {
            let target = m.blocks(m.regions(op)[1]).last().and_then(|&block| m.last_op(block));
            let is_yielded =
                yielded(m, op, 1).is_some() || target.is_some_and(|last| m.is(last, "hlfir.elemental_addr"));
            ensure!(yielded(m, op, 0).is_some() && is_yielded, "needs both sides to end in `hlfir.yield`");
            Ok(())
        },
        "reshape" => reshape,
        "shape_of" => |m, op| {
            let rank = m.rank(first_type(m, op));
            ensure!(rank > 0 && rank == shape_rank(m, m.result_type(op)), "needs an array of the rank of its result");
            Ok(())
        },
        "transpose" => |m, op| {
            ensure!(m.rank(first_type(m, op)) == 2 && m.rank(m.result_type(op)) == 2, "works on arrays of rank 2");
            Ok(())
        },
        _ => return None,
    })
}

/// The type that the region number `index` yields.
fn yielded(m: &Module, op: Op, index: usize) -> Option<Type> {
    let last = m.last_op(*m.blocks(m.regions(op)[index]).last()?).filter(|&last| m.is(last, "hlfir.yield"))?;
    m.operands(last).first().map(|&value| m.type_of(value))
}

fn assignment_tree(m: &Module, op: Op) -> Outcome {
    let mut body = m.regions(op).last().into_iter().flat_map(|&body| m.blocks(body)).flat_map(|&block| m.ops(block));
    let is_node = |child| {
        matches!(m.name(child), "hlfir.region_assign" | "hlfir.forall" | "hlfir.forall_mask" | "hlfir.forall_index")
            || matches!(m.name(child), "hlfir.where" | "hlfir.elsewhere" | "fir.end")
    };
    ensure!(body.all(is_node), "may contain only assignments, masks and loops");
    Ok(())
}

fn all_lengths(m: &Module, op: Op, element: Type) -> Outcome {
    let needed = if m.is_char(element) { 1 } else { m.length_parameter_count(element) };
    ensure!(m.group(op, "typeparams").len() == needed, "needs {needed} length parameters");
    Ok(())
}

fn character_kind(m: &Module, ty: Type) -> Option<u32> {
    if let T::Char(kind, _) | T::BoxChar(kind) = m[m.element_type(ty)] { Some(kind) } else { None }
}

fn strings(m: &Module, op: Op) -> Outcome {
    let values = m.operands(op).iter().copied().chain(m.results(op));
    let kinds: Vec<u32> = values.filter_map(|value| character_kind(m, m.type_of(value))).collect();
    ensure!(
        m.def(op).operand_index("strings").is_none() || m.group(op, "strings").len() >= 2,
        "needs at least two strings"
    );
    ensure!(kinds.iter().all(|&kind| kind == kinds[0]), "needs strings of one kind");
    // The first six predicates are equality and the signed orders.
    ensure!(m.int_of(op, "predicate") < Some(6), "needs a signed predicate");
    Ok(())
}

fn declare(m: &Module, op: Op) -> Outcome {
    let (base, results) = (first_type(m, op), m.results(op).map(|result| m.type_of(result)).collect::<Vec<_>>());
    let data = m.without_address(base);
    let has_lower_bounds = operand_type(m, op, "shape").is_some_and(|shape| !matches!(m[shape], T::Shape(_)));
    let holds_pointer = m.boxed(base).is_some_and(|content| m.is_address(content));
    let is_expected = match m[data] {
        _ if holds_pointer => results[0] == results[1] && m.boxed(results[0]) == Some(m.data_type(base)),
        _ if results[1] != base => false,
        T::Box(..) | T::Class(..) => results[0] == base,
        T::Char(kind, DYNAMIC) => m[results[0]] == T::BoxChar(kind),
        _ if has_lower_bounds || m.has_dynamic_extents(data) || dynamic_lengths(m, m.without_array(data)) > 0 => {
            m[results[0]] == T::Box(data, m.is_volatile(base))
        }
        _ => results[0] == base,
    };
    let skips_rebox = m.has_attr(op, "skip_rebox");
    ensure!(!skips_rebox || m.is_descriptor(base), "takes `skip_rebox` only for a descriptor");
    ensure!(is_expected, "has result types that do not follow from its variable");
    check_declaration(m, op)
}

fn designate(m: &Module, op: Op) -> Outcome {
    let (base, result, triplets) = (first_type(m, op), m.result_type(op), m.dense_array_of(op, "is_triplet"));
    let ranges = triplets.iter().filter(|&&is_triplet| is_triplet != 0).count();
    ensure!(m.group(op, "indices").len() == triplets.len() + 2 * ranges, "needs `is_triplet` to match its indices");
    let has_rank = |name, rank| {
        operand_type(m, op, name).is_some_and(|shape| !matches!(m[shape], T::Shift(_)) && shape_rank(m, shape) == rank)
    };
    let mut whole = base;
    if let Some(name) = m.string_of(op, "component") {
        let Some(field) = m.fields(m.element_type(base)).iter().find(|field| field.0 == name) else {
            return Err(format!("finds no component `{}` in its variable", m.symbols.text(name)));
        };
        whole = field.1;
        let is_one_element = !triplets.is_empty() && ranges == 0;
        ensure!(
            m.rank(whole) == 0 || m.rank(base) == 0 || is_one_element,
            "must select one element of an array component of an array"
        );
        ensure!(
            triplets.is_empty() || has_rank("component_shape", m.rank(whole)),
            "needs the shape of the array component that it indexes"
        );
        ensure!(triplets.len() <= m.rank(whole), "has more indices than its component has dimensions");
    } else {
        ensure!(triplets.is_empty() || triplets.len() == m.rank(base), "needs an index for each dimension");
    }
    let rank = match m.has_attr(op, "component") && m.rank(base) > 0 {
        true => m.rank(base),
        false if triplets.is_empty() => m.rank(whole),
        false => ranges,
    };
    let (mut element, substring) = (m.element_type(whole), m.group(op, "substring").len());
    let is_text = character_kind(m, element).is_some();
    ensure!(substring == 0 || (substring == 2 && is_text), "takes a substring only of characters, with two bounds");
    if m.has_attr(op, "complex_part") {
        let T::Complex(part) = m[element] else {
            return Err("takes `real` or `imag` only of a complex number".to_owned());
        };
        element = part;
    }
    ensure!(m.rank(result) == rank, "needs a result of rank {rank}");
    let is_element = m.element_type(result) == element || (is_text && character_kind(m, result).is_some());
    ensure!(is_element, "needs a result with elements of type `{}`", m.type_text(element));
    if m.is_descriptor_address(result) {
        let is_whole_component =
            whole != base && triplets.is_empty() && substring == 0 && !m.has_attr(op, "complex_part");
        ensure!(
            is_whole_component && m.is_descriptor(whole),
            "gives the address of a descriptor only for a whole component that is one"
        );
        return Ok(());
    }
    ensure!(
        if rank == 0 { m.operand(op, "shape").is_none() } else { has_rank("shape", rank) },
        "needs a shape of rank {rank}, or none for a scalar"
    );
    let needed = if is_text { 1 } else { m.length_parameter_count(element) };
    ensure!(m.group(op, "typeparams").len() == needed, "needs {needed} length parameters");
    Ok(())
}

fn have_same_shape(m: &Module, a: Type, b: Type) -> bool {
    let [a, b] = [a, b].map(|ty| m.extents(m.data_type(ty)).unwrap_or_default());
    a.len() == b.len() && a.iter().zip(b).all(|(&a, &b)| a == b || a == DYNAMIC || b == DYNAMIC)
}

fn parent_component(m: &Module, op: Op) -> Outcome {
    let (base, result) = (first_type(m, op), m.result_type(op));
    let shape = operand_type(m, op, "shape").filter(|&shape| matches!(m[shape], T::Shape(_)));
    ensure!(
        shape.map_or(0, |shape| shape_rank(m, shape)) == m.rank(base),
        "needs a shape if and only if its variable is an array"
    );
    ensure!(have_same_shape(m, base, result), "needs a result of the shape of its variable");
    ensure!(m.is_record(m.element_type(base)) && m.is_record(m.element_type(result)), "works on derived types");
    let needs_box = m.rank(result) > 0 || m.length_parameter_count(m.element_type(result)) > 0;
    ensure!(
        matches!(m[result], T::Box(..)) || (!needs_box && !m.is_descriptor(result)),
        "needs a result that is a `!fir.box` here"
    );
    Ok(())
}

fn conformable_mask(m: &Module, op: Op) -> Outcome {
    let rank = operand_type(m, op, "mask").map_or(0, |mask| m.rank(mask));
    ensure!(rank == 0 || rank == m.rank(first_type(m, op)), "needs a mask of the rank of its array");
    Ok(())
}

fn reduction(m: &Module, op: Op) -> Outcome {
    conformable_mask(m, op)?;
    let (rank, result) = (m.rank(first_type(m, op)), m.result_type(op));
    let gives_array = rank > 1 && m.operand(op, "dim").is_some();
    let is_valid = match m[result] {
        T::Expr(..) if gives_array => m.rank(result) == rank - 1,
        T::Expr(_, element, _) => {
            matches!(m.name(op), "hlfir.maxval" | "hlfir.minval") && m.is_char(element) && m.rank(result) == 0
        }
        _ if matches!(m.name(op), "hlfir.all" | "hlfir.any") => m.is_logical(result),
        _ => m.is_numeric(result),
    };
    ensure!(is_valid, "must give a scalar of its own kind, or with `dim`, an array of one dimension less");
    Ok(())
}

fn location(m: &Module, op: Op) -> Outcome {
    conformable_mask(m, op)?;
    let result = m.result_type(op);
    let rank = if m.operand(op, "dim").is_some() { m.rank(first_type(m, op)).saturating_sub(1) } else { 1 };
    let is_valid = m.is_integer(m.without_array(result))
        && m.rank(result) == rank
        && matches!(m[result], T::Expr(..)) == (rank > 0);
    ensure!(is_valid, "must give integers, of rank {rank}");
    Ok(())
}

fn matmul(m: &Module, op: Op) -> Outcome {
    let [lhs, rhs] = [0, 1].map(|index| m.type_of(m.operands(op)[index]));
    let is_plain = m.is(op, "hlfir.matmul");
    ensure!(
        matches!((m.rank(lhs), m.rank(rhs), is_plain), (2, 1 | 2, _) | (1, 2, true)),
        "needs a matrix, and a matrix or a vector"
    );
    ensure!(
        !is_plain || m.is_logical(m.element_type(lhs)) == m.is_logical(m.element_type(rhs)),
        "cannot mix logicals and numbers"
    );
    Ok(())
}

/// Characters need the same kind, and if `strict`, lengths that could be the same.
fn have_same_elements(m: &Module, a: Type, b: Type, strict: bool) -> bool {
    let (kind, a, b) = (character_kind(m, a), m.element_type(a), m.element_type(b));
    a == b
        || (kind.is_some()
            && kind == character_kind(m, b)
            && (!strict || are_compatible_characters(m, a, b) || !m.is_char(b)))
}

fn shift(m: &Module, op: Op) -> Outcome {
    let (array, result) = (first_type(m, op), m.result_type(op));
    ensure!(
        have_same_elements(m, array, result, false) && have_same_shape(m, array, result),
        "must give an array like its operand"
    );
    let fits = |ty: Type| m.rank(ty) == 0 || m.rank(ty) + 1 == m.rank(array);
    ensure!(operand_type(m, op, "shift").is_none_or(fits), "needs a shift that is a scalar or has one dimension less");
    let is_boundary = |ty: Type| fits(ty) && have_same_elements(m, array, ty, false);
    ensure!(
        operand_type(m, op, "boundary").is_none_or(is_boundary),
        "needs a boundary of its elements that is a scalar or has one dimension less"
    );
    Ok(())
}

fn reshape(m: &Module, op: Op) -> Outcome {
    let (array, shape, result) = (first_type(m, op), m.type_of(m.operands(op)[1]), m.result_type(op));
    let keeps_elements =
        have_same_elements(m, array, result, false) && m.is_polymorphic(array) == m.is_polymorphic(result);
    ensure!(keeps_elements, "cannot change the type of the elements");
    let is_index_list = |ty: Type| m.rank(ty) == 1 && m.is_integer(m.element_type(ty));
    let has_rank = m.extents(m.data_type(shape)) == Some(&[m.rank(result) as i64]);
    ensure!(is_index_list(shape) && has_rank, "needs a shape with an integer for each dimension of its result");
    ensure!(
        operand_type(m, op, "pad").is_none_or(|pad| have_same_elements(m, array, pad, false)),
        "needs padding of its elements"
    );
    ensure!(operand_type(m, op, "order").is_none_or(is_index_list), "needs an order that is a list of integers");
    Ok(())
}
