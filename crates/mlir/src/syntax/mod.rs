//! The syntax that MLIR and flang write in C++: formats for ops whose rows have none, and `custom<…>` directives.

mod cuda;
mod fir;
mod functions;
mod hlfir;
mod llvm;
mod loops;

pub use fir::DYNAMIC_INDEX;
pub(crate) use fir::{LINKAGES, compared_values, range_bounds};
pub(crate) use llvm::switch_values;

use crate::parse::{Draft, Parsed, Parser, fail};
use crate::print::Printer;
use crate::{AttrData, Container, Op, Type, TypeData};

/// The names of a directive's `$` arguments.
type Names<'a> = &'a [&'static str];

/// Both halves of a directive.
#[derive(Clone, Copy)]
pub struct Custom {
    pub(crate) parse: fn(&mut Parser, &mut Draft, Names) -> Parsed,
    pub(crate) print: fn(&mut Printer, Op, Names),
}

pub fn custom(name: &str) -> Option<Custom> {
    let tables = [fir::CUSTOM, hlfir::CUSTOM, cuda::CUSTOM, functions::CUSTOM, llvm::CUSTOM, loops::CUSTOM];
    tables.into_iter().flatten().find(|entry| entry.0 == name).map(|entry| entry.1)
}

/// The format that takes the place of the one in an op's row.
pub fn format_of(op: &str) -> Option<&'static str> {
    Some(match op {
        "arith.select" => "operands attr-dict `:` custom<SelectTypes>()",
        "cf.switch" => {
            "$flag `:` type($flag) `,` `[` custom<SwitchCases>($case_values, $case_operand_segments) `]` attr-dict"
        }
        "fir.alloca" | "fir.allocmem" => {
            "$in_type (`(` $typeparams^ `:` type($typeparams) `)`)? (`,` $shape^)? attr-dict"
        }
        "fir.call" => {
            "custom<Callee>($callee) (`proc_attrs` `` $procedure_attrs^)? (`fastmath` `` $fastmath^)? attr-dict `:` \
             custom<CallSignature>($arg_attrs, $res_attrs)"
        }
        "fir.cmpc" => "custom<QuotedPredicate>($predicate) `,` $lhs `,` $rhs attr-dict-with-defaults `:` type($lhs)",
        "fir.coordinate_of" => "custom<Coordinates>($baseType, $field_indices)",
        "fir.do_concurrent.loop" => {
            "custom<DoConcurrent>($local_syms, $reduce_syms, $reduce_attrs, $reduce_byref) attr-dict"
        }
        "fir.do_loop" => "custom<DoLoop>($unordered, $finalValue, $reduceAttrs)",
        "fir.dt_entry" => "custom<NameOrString>($method) `,` $proc (`deferred` $deferred^)? attr-dict",
        "fir.field_index" | "fir.len_param_index" => "custom<FieldIndex>($field_id, $on_type)",
        "fir.global" => "custom<Global>($sym_name, $symref, $type, $constant, $target, $linkName, $initVal)",
        "fir.global_len" => "custom<NameOrString>($lenparam) `,` $intval attr-dict",
        "fir.if" => "$condition (`weights` `(` $region_weights^ `)`)? `` custom<If>() attr-dict",
        "fir.iterate_while" => "custom<IterateWhile>($finalValue)",
        "fir.load" => "$memref attr-dict `:` type($memref)",
        "fir.prefetch" => "$memref custom<Prefetch>() `:` type($memref)",
        "fir.select" | "fir.select_case" | "fir.select_rank" | "fir.select_type" => {
            "$selector `:` type($selector) custom<Select>($case_tags, $compare_operand_offsets, $target_operand_offsets) attr-dict"
        }
        "fir.store" => "$value `to` $memref attr-dict `:` type($memref)",
        "fir.string_lit" => "custom<StringLiteral>()",
        "fir.type_desc" => "$in_type attr-dict",
        "func.func" => "custom<Function>($sym_name, $sym_visibility, $function_type, $arg_attrs, $res_attrs)",
        "gpu.func" => {
            "custom<Function>($sym_name, $function_type, $arg_attrs, $res_attrs, $gpu.kernel, $workgroup_attributions)"
        }
        "gpu.launch" => "`` custom<Launch>($workgroup_attributions) attr-dict",
        "hlfir.region_assign" => "$rhs_region `to` $lhs_region `` custom<UserAssignment>()",
        "llvm.alloca" => {
            "(`inalloca` $inalloca^)? $arraySize `x` $elem_type attr-dict `:` functional-type(operands, results)"
        }
        "llvm.call" => {
            "`` custom<Keywords>($CConv, $TailCallKind) custom<Callee>($callee) (`vararg` `(` $var_callee_type^ `)`)? attr-dict `:` \
             custom<CallSignature>($arg_attrs, $res_attrs, $op_bundle_sizes)"
        }
        "llvm.call_intrinsic" => {
            "$intrin `(` $args `)` attr-dict `:` custom<CallSignature>($arg_attrs, $res_attrs, $op_bundle_sizes)"
        }
        "llvm.fcmp" | "llvm.icmp" => "custom<QuotedPredicate>($predicate) $lhs `,` $rhs attr-dict `:` type($lhs)",
        "llvm.func" => {
            "`` custom<Keywords>($linkage, $visibility_, $unnamed_addr, $CConv) \
             custom<Function>($sym_name, $function_type, $arg_attrs, $res_attrs, $vscale_range, $comdat)"
        }
        "llvm.mlir.global" => {
            "`` custom<Keywords>($linkage, $visibility_, $unnamed_addr) (`thread_local` $thread_local_^)? (`constant` $constant^)? \
             custom<GlobalValue>($sym_name, $value, $comdat) attr-dict-with-defaults `` custom<GlobalType>($global_type)"
        }
        "llvm.switch" => {
            "$value `:` type($value) `,` $defaultDestination (`(` $defaultOperands^ `:` type($defaultOperands) `)`)? ` ` `[` \
             custom<SwitchCases>($case_values, $case_operand_segments) `]` attr-dict"
        }
        "scf.execute_region" => "`` custom<ArrowTypes>() (`no_inline` $no_inline^)? $region attr-dict",
        "scf.for" => "(`unsigned` $unsignedCmp^)? custom<For>() attr-dict",
        "scf.if" => "$condition `` custom<If>() attr-dict",
        "scf.index_switch" => "",
        "scf.while" => "`` custom<While>() attr-dict-with-keyword",
        _ => return None,
    })
}

/// The type of a result that the op's syntax leaves out, and that its row does not fix.
pub(crate) fn implied_result(p: &mut Parser, draft: &Draft) -> Parsed<Type> {
    let m = &p.module;
    let operand = |index: usize| draft.operands.get(index).map_or(Type::UNKNOWN, |operand| m.type_of(operand.1.value));
    let in_type = || match m.find_attr(&draft.new.attrs, "in_type").map(|attr| &m[attr]) {
        Some(&AttrData::Type(ty)) => ty,
        _ => Type::UNKNOWN,
    };
    let data = match (draft.new.def.name, &m[operand(0)]) {
        ("fir.load", _) => {
            return m.pointee(operand(0)).map_or_else(|| fail(draft.span, "`fir.load` needs an address"), Ok);
        }
        ("fir.alloca", _) => TypeData::Ref(in_type(), false),
        ("fir.allocmem", _) => TypeData::Heap(in_type()),
        ("fir.type_desc", _) => TypeData::TypeDesc(in_type()),
        ("arith.constant", _) => {
            let ty = m.find_attr(&draft.new.attrs, "value").and_then(|value| m.attr_type(value));
            return ty.map_or_else(|| fail(draft.span, "a constant needs a value that has a type"), Ok);
        }
        ("arith.cmpi" | "arith.cmpf" | "llvm.icmp" | "llvm.fcmp", TypeData::Shaped(container, extents, ..)) => {
            TypeData::Shaped(*container, extents.clone(), Type::I1, None)
        }
        ("math.isnan" | "math.isinf" | "math.isfinite" | "math.isnormal", _)
        | ("arith.cmpi" | "arith.cmpf" | "llvm.icmp" | "llvm.fcmp" | "fir.cmpc", _) => return Ok(Type::I1),
        ("llvm.cmpxchg", _) => TypeData::LlvmStruct([operand(2), Type::I1].into(), false),
        ("llvm.extractelement", &TypeData::Shaped(Container::Vector, _, element, _)) => return Ok(element),
        ("complex.abs" | "complex.angle" | "complex.re" | "complex.im", &TypeData::Complex(part)) => return Ok(part),
        (name, _) => {
            return fail(
                draft.span,
                format!("the type of the result of this `{name}` cannot be told from its operands"),
            );
        }
    };
    p.checked_type(data, draft.span.start as usize)
}
