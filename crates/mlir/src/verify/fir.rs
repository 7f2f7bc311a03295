//! The rules of FIR's ops.

use super::fir_types::*;
use super::standard::{loop_carries, yields_results};
use super::{Outcome, Rule};
use crate::syntax::{LINKAGES, compared_values, range_bounds};
use crate::{Attr, AttrData, DYNAMIC, Module, Op, Region, Type, TypeData as T};

pub fn rule_for(name: &str) -> Option<Rule> {
    Some(match name {
        "alloca" | "allocmem" => allocation,
        "array_access" | "array_fetch" | "array_update" | "array_modify" => array_element,
        "array_coor" | "array_load" => array_view,
        "array_merge_store" => merge_store,
        "box_offset" => box_offset,
        "char_convert" => |m, op| {
            let kind = |index: usize| {
                if let T::Char(kind, _) = m[m.element_type(m.type_of(m.operands(op)[index]))] {
                    Some(kind)
                } else {
                    None
                }
            };
            ensure!(
                kind(0).is_some() && kind(2).is_some() && kind(0) != kind(2),
                "must convert between characters of different kinds"
            );
            Ok(())
        },
        "convert" => |m, op| {
            let (from, to) = (first_type(m, op), m.result_type(op));
            ensure!(is_convertible(m, from, to), "cannot convert `{}` to `{}`", m.type_text(from), m.type_text(to));
            Ok(())
        },
        "coordinate_of" => coordinate,
        "copy" => |m, op| {
            ensure!(
                m.pointee(first_type(m, op)) == m.pointee(m.type_of(m.operands(op)[1])),
                "must copy between values of one type"
            );
            Ok(())
        },
        "declare" => check_declaration,
        "declare_reduction" => declare_reduction,
        "dispatch" => |m, op| {
            let passed = m.int_of(op, "pass_arg_pos").map(|position| m.group(op, "args").get(position as usize));
            let is_valid =
                passed.is_none_or(|passed| passed.is_some_and(|&passed| m.is_polymorphic(m.type_of(passed))));
            ensure!(is_valid, "needs `pass_arg_pos` to be the position of a polymorphic argument");
            Ok(())
        },
        "do_concurrent" => |m, op| {
            ensure!(
                m.children(op).last().is_some_and(|last| m.is(last, "fir.do_concurrent.loop")),
                "must end in `fir.do_concurrent.loop`"
            );
            Ok(())
        },
        "do_concurrent.loop" => do_concurrent,
        "do_loop" => do_loop,
        "embox" => embox,
        "emboxchar" => |m, op| {
            ensure!(m.is_char(m.without_address(first_type(m, op))), "needs the address of a character");
            Ok(())
        },
        "emboxproc" => |m, op| operand_type(m, op, "host").map_or(Ok(()), |host| host_context(m, host)),
        "global" => |m, op| {
            let linkage = m.string_of(op, "linkName").map(|linkage| m.symbols.text(linkage));
            ensure!(linkage.is_none_or(|linkage| LINKAGES.contains(&&*linkage)), "has an unknown linkage");
            ensure!(
                m.symbol_ref_of(op, "symref").map(|name| name.0) == m.symbol_name(op),
                "needs `symref` to be its own name"
            );
            Ok(())
        },
        "if" => if_else,
        "insert_on_range" => insert_on_range,
        "iterate_while" => |m, op| loop_carries(m, op, &m.operands(op)[3..], m.has_attr(op, "finalValue").into()),
        "load" => |m, op| {
            ensure!(
                m.pointee(first_type(m, op)) == Some(m.result_type(op)),
                "must have the type that its address points to"
            );
            Ok(())
        },
        "local" => local,
        "pack_array" => |m, op| {
            let (array, lengths) = (first_type(m, op), m.group(op, "typeparams").len());
            ensure!(
                lengths == 0 || lengths == dynamic_lengths(m, m.element_type(array)),
                "has the wrong number of length parameters"
            );
            ensure!(!m.has_attr(op, "innermost") || m.rank(array) != 1, "must say `whole` for an array of rank 1");
            Ok(())
        },
        "rebox" => rebox,
        "rebox_assumed_rank" => |m, op| {
            let (from, to) = (m.element_type(first_type(m, op)), m.element_type(m.result_type(op)));
            ensure!(m.is_descriptor(m.without_address(first_type(m, op))), "needs a descriptor or the address of one");
            let fits = from == to
                || to == Type::NONE
                || (m.is_record(from) && m.is_record(to))
                || are_compatible_characters(m, from, to);
            ensure!(fits, "cannot change the type of the elements");
            Ok(())
        },
        "result" => yields_results,
        "save_result" => save_result,
        "select" | "select_case" | "select_rank" | "select_type" => select,
        "shape" | "shift" => |m, op| dimensions(m, op, m.operands(op).len(), 1),
        "shape_shift" => |m, op| dimensions(m, op, m.operands(op).len(), 2),
        "slice" => |m, op| dimensions(m, op, m.group(op, "triples").len(), 3),
        "store" => |m, op| {
            let (value, address) = (first_type(m, op), m.type_of(m.operands(op)[1]));
            ensure!(
                m.pointee(address) == Some(value),
                "cannot store `{}` to `{}`",
                m.type_text(value),
                m.type_text(address)
            );
            Ok(())
        },
        "string_lit" => |m, op| {
            let is_length =
                |size| matches!(m[m.result_type(op)], T::Char(_, length @ 0..) if size == i128::from(length));
            ensure!(m.int_of(op, "size").is_some_and(is_length), "needs a size that is the length of its type");
            ensure!(m.string_of(op, "value").is_some() || m.has_attr(op, "xlist"), "needs a value");
            ensure!(
                m.array_of(op, "xlist").iter().all(|&code| m.as_int(code).is_some()),
                "needs integers as character codes"
            );
            Ok(())
        },
        "type_desc" => |m, op| {
            ensure!(
                m.type_attr_of(op, "in_type").is_some_and(|ty| m[m.result_type(op)] == T::TypeDesc(ty)),
                "must describe its own type"
            );
            Ok(())
        },
        "type_info" => |m, op| {
            let entries = m.entry_block(op).into_iter().flat_map(|table| m.ops(table));
            ensure!(
                { entries }.all(|entry| matches!(m.name(entry), "fir.dt_entry" | "fir.end")),
                "may have only `fir.dt_entry` in its table"
            );
            let is_derived = |name| m.type_attr_of(op, name).is_none_or(|ty| m.is_record(ty));
            ensure!(is_derived("type") && is_derived("parent_type"), "must describe and extend only `!fir.type`s");
            Ok(())
        },
        "unboxproc" => |m, op| m.results(op).skip(1).try_for_each(|host| host_context(m, m.type_of(host))),
        "unpack_array" => |m, op| {
            let pack = m.defined_by(m.operands(op)[0], "fir.pack_array");
            ensure!(
                pack.is_none_or(|pack| m.has_attr(pack, "stack") == m.has_attr(op, "stack")),
                "must use the memory that was packed into"
            );
            Ok(())
        },
        "volatile_cast" => |m, op| {
            ensure!(
                same_but_for_volatility(m, first_type(m, op), m.result_type(op)),
                "may change only whether a type is volatile"
            );
            Ok(())
        },
        _ => return None,
    })
}

fn host_context(m: &Module, ty: Type) -> Outcome {
    ensure!(matches!(m[m.without_address(ty)], T::Tuple(_)), "needs a host context that is the address of a tuple");
    Ok(())
}

fn dimensions(m: &Module, op: Op, count: usize, per_dimension: usize) -> Outcome {
    const HIGHEST_RANK: usize = 16;
    let rank = shape_rank(m, m.result_type(op));
    ensure!(count == rank * per_dimension, "needs {per_dimension} operands for each of its {rank} dimensions");
    ensure!(per_dimension == 1 || (1..=HIGHEST_RANK).contains(&rank), "needs a rank from 1 to {HIGHEST_RANK}");
    Ok(())
}

fn allocation(m: &Module, op: Op) -> Outcome {
    let ty = m.type_attr_of(op, "in_type").unwrap_or(Type::NONE);
    let unknown_extents = |ty| {
        m.extents(ty).map(|extents| {
            if extents.is_empty() { usize::MAX } else { extents.iter().filter(|&&e| e == DYNAMIC).count() }
        })
    };
    ensure!(unknown_extents(ty).unwrap_or(0) <= m.group(op, "shape").len(), "needs an operand for each unknown extent");
    ensure!(
        m.fields(ty).iter().all(|field| unknown_extents(field.1).unwrap_or(0) == 0),
        "cannot allocate a field of unknown extent"
    );
    let (element, lengths) = (m.without_array(ty), m.group(op, "typeparams").len());
    ensure!(
        lengths == dynamic_lengths(m, element) || (lengths == 0 && m.is_record(element)),
        "has the wrong number of length parameters"
    );
    ensure!(m.pointee(m.result_type(op)) == Some(ty), "must give the address of its `in_type`");
    ensure!(m.is(op, "fir.alloca") || !m.is_assumed_rank(ty), "cannot allocate a descriptor of unknown rank");
    Ok(())
}

fn check_no_substring(m: &Module, op: Op) -> Outcome {
    let slice = m.operand(op, "slice").and_then(|slice| m.defined_by(slice, "fir.slice"));
    ensure!(slice.is_none_or(|slice| m.group(slice, "substr").is_empty()), "cannot take a slice with a substring");
    Ok(())
}

fn array_view(m: &Module, op: Op) -> Outcome {
    let base = first_type(m, op);
    ensure!(
        !m.is_descriptor_address(base) && m.extents(m.data_type(base)).is_some(),
        "needs the address or descriptor of an array"
    );
    if let Some(shape) = operand_type(m, op, "shape") {
        ensure!(!matches!(m[shape], T::Shift(_)) || m.is_descriptor(base), "takes a shift only with a descriptor");
        ensure!(m.rank(base) == 0 || m.rank(base) == shape_rank(m, shape), "needs a shape of the rank of its array");
        ensure!(
            m.is(op, "fir.array_load") || m.group(op, "indices").len() == shape_rank(m, shape),
            "needs an index for each dimension"
        );
    }
    check_no_substring(m, op)?;
    ensure!(
        operand_type(m, op, "slice").is_none_or(|slice| shape_rank(m, slice) == m.rank(base)),
        "needs a slice of the rank of its array"
    );
    check_lengths(m, op, base)
}

fn array_element(m: &Module, op: Op) -> Outcome {
    let (array, indices) = (first_type(m, op), m.group(op, "indices"));
    ensure!(indices.len() >= m.rank(array), "needs an index for each dimension");
    // Elements that do not fit in a register are handled by their address.
    let element =
        |ty: Type| m.pointee(ty).filter(|&to| matches!(m[to], T::Char(..) | T::Record(_) | T::Array(..))).unwrap_or(ty);
    let expected = match m.name(op) {
        "fir.array_access" => m.without_address(m.result_type(op)),
        "fir.array_fetch" => element(m.result_type(op)),
        "fir.array_update" => m.type_of(m.operands(op)[1]),
        _ => return Ok(()),
    };
    ensure!(!m.is(op, "fir.array_update") || !m.is_address(expected), "cannot merge an address");
    ensure!(
        follow_path(m, array, indices) == Some(expected),
        "has indices that do not lead to `{}`",
        m.type_text(expected)
    );
    ensure!(
        !m.is(op, "fir.array_fetch") || m.defined_by(m.operands(op)[0], "fir.array_load").is_some(),
        "must fetch from a `fir.array_load`"
    );
    check_lengths(m, op, array)
}

fn merge_store(m: &Module, op: Op) -> Outcome {
    let [original, merged, base] = [0, 1, 2].map(|index| m.type_of(m.operands(op)[index]));
    ensure!(m.defined_by(m.operands(op)[0], "fir.array_load").is_some(), "must start from a `fir.array_load`");
    check_no_substring(m, op)?;
    let Some(slice) = m.operand(op, "slice") else {
        ensure!(original == m.data_type(base) && merged == original, "must store an array of the type of its memory");
        return check_lengths(m, op, base);
    };
    if let Some(path @ [_, ..]) = m.defined_by(slice, "fir.slice").map(|slice| m.group(slice, "fields")) {
        let part = follow_path(m, m.element_type(base), path).filter(|_| m.extents(m.data_type(base)).is_some());
        ensure!(
            [original, merged].iter().all(|&ty| Some(m.without_array(ty)) == part),
            "must store elements of the type that its slice selects"
        );
    }
    Ok(())
}

fn box_offset(m: &Module, op: Op) -> Outcome {
    let descriptor = m.without_address(first_type(m, op));
    ensure!(m.is_descriptor(descriptor) || matches!(m[descriptor], T::BoxChar(_)), "needs the address of a descriptor");
    ensure!(
        m.int_of(op, "field") == Some(0) || m.has_addendum(descriptor),
        "finds `derived_type` only for derived and unlimited types"
    );
    Ok(())
}

fn coordinate(m: &Module, op: Op) -> Outcome {
    let (base, coordinates) = (first_type(m, op), &m.operands(op)[1..]);
    ensure!(!coordinates.is_empty() || !m.dense_array_of(op, "field_indices").is_empty(), "needs a coordinate");
    if let Some(pointee) = m.pointee(base) {
        if let Some(extents) = m.extents(pointee) {
            let has_fixed_rows = !m.has_dynamic_size(m.without_array(pointee)) || extents.len() == 1;
            let is_known = extents.split_last().is_some_and(|(_, rows)| has_fixed_rows && !rows.contains(&DYNAMIC));
            ensure!(is_known, "needs every extent but the last to be known");
        }
        let is_aggregate =
            matches!(m[pointee], T::Array(..) | T::Tuple(_) | T::Record(_) | T::Complex(_) | T::FirVector(..));
        ensure!(
            is_aggregate || matches!(m[pointee], T::Char(_, length) if length != 1),
            "cannot find a part of `{}`",
            m.type_text(pointee)
        );
    }
    let (mut ty, mut dimensions_left) = (m.data_type(base), 0);
    for &index in coordinates {
        if let (0, Some(extents)) = (dimensions_left, m.extents(ty)) {
            ensure!(!extents.is_empty(), "cannot index an array of unknown rank");
            dimensions_left = extents.len();
        }
        if m.defined_by(index, "fir.len_param_index").is_some() {
            ensure!(
                !matches!(m[base], T::Box(..)) || coordinates.len() == 1,
                "takes a length parameter only on its own"
            );
            break;
        } else if m.defined_by(index, "fir.field_index").is_some() {
            ensure!(m.is_record(ty), "takes a field only of a `!fir.type`");
            let Some(field) = follow_path(m, ty, &[index]) else { break };
            ty = field;
        } else if dimensions_left > 0 {
            dimensions_left -= 1;
            ty = if dimensions_left == 0 { m.without_array(ty) } else { ty };
        } else {
            match m[ty] {
                T::Tuple(_) | T::Record(_) => break,
                T::Complex(part) => ty = part,
                T::Char(kind, length) if length != 1 => {
                    ensure!(
                        m[m.without_address(m.result_type(op))] == T::Char(kind, 1),
                        "must give one character of its string's kind"
                    );
                    ty = Type::NONE;
                }
                _ => return Err("has too many coordinates".to_owned()),
            }
        }
    }
    Ok(())
}

fn embox(m: &Module, op: Op) -> Outcome {
    let data = m.without_address(first_type(m, op));
    let lengths = m.group(op, "typeparams").len();
    ensure!(
        lengths == 0 || lengths == dynamic_lengths(m, m.without_array(data)),
        "has the wrong number of length parameters"
    );
    let has = |name| m.operand(op, name).is_some();
    ensure!(m.extents(data).is_some() || !(has("shape") || has("slice")), "takes a shape or a slice only for an array");
    ensure!(
        !has("sourceBox") || matches!(m[m.result_type(op)], T::Class(..)),
        "takes `source_box` only for a `!fir.class`"
    );
    Ok(())
}

fn rebox(m: &Module, op: Op) -> Outcome {
    let (from, to, shape, slice) =
        (first_type(m, op), m.result_type(op), operand_type(m, op, "shape"), m.operand(op, "slice"));
    ensure!(!m.is_assumed_rank(from) && !m.is_assumed_rank(to), "needs descriptors of known rank");
    let is_shift = |shape: Type| matches!(m[shape], T::Shift(_));
    ensure!(
        shape.is_none_or(|shape| !is_shift(shape) || shape_rank(m, shape) == m.rank(from)),
        "needs a shift of the rank of its operand"
    );
    let mut rank = Some(shape.map_or(m.rank(from), |shape| shape_rank(m, shape)));
    if let Some(slice) = slice {
        ensure!(shape_rank(m, m.type_of(slice)) == m.rank(from), "needs a slice of the rank of its operand");
        ensure!(shape.is_none_or(is_shift), "takes only a shift together with a slice");
        let is_kept = |triple: &&[crate::Value]| {
            triple.get(1).is_some_and(|&upper| m.defined_by(upper, "fir.undefined").is_none())
        };
        rank =
            m.defined_by(slice, "fir.slice").map(|slice| m.group(slice, "triples").chunks(3).filter(is_kept).count());
    }
    ensure!(rank.is_none_or(|rank| rank == m.rank(to)), "needs a result of the rank that its shape or slice gives");
    let (from, to) = (m.element_type(from), m.element_type(to));
    let is_part = slice.is_some() && (m.is_char(from) || (m.is_complex(from) && m.is_float(to)));
    let is_dynamic = m.is_record(from) || to == Type::NONE || (from == Type::NONE && m.is_record(to));
    ensure!(
        from == to || is_part || is_dynamic || are_compatible_characters(m, from, to),
        "cannot change the type of the elements"
    );
    Ok(())
}

fn save_result(m: &Module, op: Op) -> Outcome {
    let value = first_type(m, op);
    ensure!(m.pointee(m.type_of(m.operands(op)[1])) == Some(value), "needs memory of the type of its value");
    ensure!(!m.is_descriptor(value) || !m.is_assumed_rank(value), "cannot save a descriptor of unknown rank");
    ensure!(!matches!(m[value], T::Box(..)) || m.operands(op).len() == 2, "takes no shape or lengths for a descriptor");
    if !m.is_descriptor(value) {
        let rank = operand_type(m, op, "shape").map_or(0, |shape| shape_rank(m, shape));
        ensure!(rank == m.rank(value), "needs a shape if and only if its value is an array, and of its rank");
        let (element, lengths) = (m.without_array(value), m.group(op, "typeparams").len());
        ensure!(
            if m.is_char(element) { lengths <= 1 } else { lengths == m.length_parameter_count(element) },
            "has the wrong number of length parameters"
        );
    }
    Ok(())
}

fn insert_on_range(m: &Module, op: Op) -> Outcome {
    ensure!(!m.has_dynamic_size(first_type(m, op)), "needs an array of constant size");
    let bounds = range_bounds(m, op);
    ensure!(!bounds.is_empty() && bounds.len().is_multiple_of(2), "needs pairs of bounds");
    ensure!(bounds.iter().all(|&bound| bound >= 0), "cannot have a negative bound");
    ensure!(
        bounds.rchunks(2).find(|pair| pair[0] != pair[1]).is_none_or(|pair| pair[0] < pair[1]),
        "has an empty range"
    );
    Ok(())
}

pub fn if_else(m: &Module, op: Op) -> Outcome {
    ensure!(m.results(op).len() == 0 || !m.blocks(m.regions(op)[1]).is_empty(), "has results, so it needs an `else`");
    ensure!(
        matches!(m.dense_array_of(op, "region_weights").len(), 0 | 2),
        "needs a weight for each of its two regions"
    );
    let mut blocks = m.regions(op).iter().flat_map(|&region| m.blocks(region));
    ensure!(blocks.all(|&block| m.arguments(block).is_empty()), "cannot have block arguments");
    Ok(())
}

fn do_loop(m: &Module, op: Op) -> Outcome {
    let has_final_value = m.has_attr(op, "finalValue");
    ensure!(!has_final_value || !m.has_attr(op, "unordered"), "is unordered, so it has no final value");
    ensure!(
        m.group(op, "reduceOperands").len() == m.array_of(op, "reduceAttrs").len(),
        "needs an operator for each value that it reduces"
    );
    loop_carries(m, op, m.group(op, "initArgs"), has_final_value.into())
}

fn do_concurrent(m: &Module, op: Op) -> Outcome {
    let [lower, upper, steps, local, reduced] =
        ["lowerBound", "upperBound", "step", "local_vars", "reduce_vars"].map(|name| m.group(op, name).len());
    ensure!(
        lower > 0 && lower == upper && lower == steps,
        "needs as many lower bounds as upper bounds and steps, and at least one"
    );
    let arguments = m.entry_block(op).map_or(&[][..], |entry| m.arguments(entry));
    ensure!(arguments.len() == steps + local + reduced, "needs an argument for each index, local and reduction");
    ensure!(arguments[..steps].iter().all(|&index| m.type_of(index) == Type::INDEX), "must count with `index` values");
    ensure!(reduced == m.array_of(op, "reduce_attrs").len(), "needs an operator for each value that it reduces");
    Ok(())
}

fn select(m: &Module, op: Op) -> Outcome {
    let (selector, tags) = (first_type(m, op), m.array_of(op, "case_tags"));
    let is_type_guard =
        |tag: Attr| matches!(m[tag], AttrData::Opaque(def, _) if matches!(def.name, "fir.type_is" | "fir.class_is"));
    let (selects, has_valid_tags) = match m.name(op) {
        "fir.select_type" => (
            m.is_descriptor(selector) && m.is_polymorphic(selector),
            tags.iter()
                .enumerate()
                .all(|(index, &tag)| is_type_guard(tag) || (tag == Attr::UNIT && index + 1 == tags.len())),
        ),
        "fir.select_case" => (
            m.is_integer(selector) || m.is_logical(selector) || m.is_char(selector),
            tags.iter().map(|&tag| compared_values(m, tag)).sum::<Option<usize>>()
                == Some(m.group(op, "compareArgs").len())
                && m.dense_array_of(op, "compare_operand_offsets").len() == tags.len(),
        ),
        _ => (m.is_integer(selector), tags.iter().all(|&tag| tag == Attr::UNIT || m.as_int(tag).is_some())),
    };
    ensure!(selects, "cannot select on `{}`", m.type_text(selector));
    ensure!(has_valid_tags, "has a case that it cannot have, or not in that place");
    let is_matched =
        tags.len() == m.successors(op).len() && tags.len() == m.dense_array_of(op, "target_operand_offsets").len();
    ensure!(!tags.is_empty() && is_matched, "needs a successor for each case, and at least one");
    Ok(())
}

/// Unless it is empty, `region` takes `arguments` values of type `ty` and yields `yields` of them.
fn recipe_region(m: &Module, region: Region, ty: Type, arguments: Option<usize>, yields: Option<usize>) -> Outcome {
    let blocks = m.blocks(region);
    if let (Some(&entry), Some(count)) = (blocks.first(), arguments) {
        ensure!(
            m.types_of(m.arguments(entry)) == vec![ty; count],
            "has a region that must take {count} values of its type"
        );
    }
    let mut exits = blocks.iter().filter_map(|&block| m.last_op(block)).filter(|&last| m.successors(last).is_empty());
    let is_valid = |count| exits.all(|exit| m.is(exit, "fir.yield") && m.types_of(m.operands(exit)) == vec![ty; count]);
    ensure!(yields.is_none_or(is_valid), "has a region that must yield {} values of its type", yields.unwrap_or(0));
    Ok(())
}

fn local(m: &Module, op: Op) -> Outcome {
    let copies = !m.blocks(m.regions(op)[1]).is_empty();
    let is_initialized = m.case_of(op, "locality_specifier_type") == Some("local_init");
    ensure!(copies == is_initialized, "needs a `copy` region if and only if it is `local_init`");
    for (&region, (takes, yields)) in m.regions(op).iter().zip([(2, 1), (2, 1), (1, 0)]) {
        let Some(&entry) = m.blocks(region).first() else { continue };
        // The regions may work on the address of the type that the op names.
        let ty = m.arguments(entry).first().map_or(Type::NONE, |&argument| m.type_of(argument));
        recipe_region(m, region, ty, Some(takes), Some(yields))?;
    }
    Ok(())
}

fn declare_reduction(m: &Module, op: Op) -> Outcome {
    let (regions, ty) = (m.regions(op), m.type_attr_of(op, "type").unwrap_or(Type::NONE));
    let has = |index: usize| !m.blocks(regions[index]).is_empty();
    ensure!(has(1) && has(2), "needs an initializer and a combiner");
    recipe_region(m, regions[0], ty, None, Some(1))?;
    recipe_region(m, regions[1], ty, Some(1 + usize::from(has(0))), Some(1))?;
    recipe_region(m, regions[2], ty, Some(2), Some(1))?;
    let atomic = m.blocks(m.regions(op)[3]).first().map(|&entry| m.types_of(m.arguments(entry)));
    ensure!(
        atomic.is_none_or(|types| matches!(types[..], [a, b] if a == b)),
        "needs its atomic region to take two values of one type"
    );
    recipe_region(m, regions[4], ty, Some(1), None)
}
