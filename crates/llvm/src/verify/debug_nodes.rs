//! The rules of single debug-info nodes.

use super::*;
use crate::debug_info::*;
use crate::ir::Field as F;
use crate::ir::NodeKind as K;

const FLAG_BLOCK_BY_REFERENCE: u32 = 1 << 4;
const FLAG_ARTIFICIAL: u32 = 1 << 6;
const FLAG_VECTOR: u32 = 1 << 11;
const FLAG_STATIC_MEMBER: u32 = 1 << 12;
const FLAGS_OF_REFERENCES: u32 = 3 << 13;
const FLAGS_OF_PASSING: u32 = 3 << 22;
const FLAG_ALL_CALLS_DESCRIBED: u32 = 1 << 29;

type SubprogramOf<'a> = &'a mut dyn FnMut(NodeId) -> NodeId;

pub(super) fn is_definition(module: &Module, node: NodeId) -> bool {
    module.field_int(node, F::SpFlags) & SUBPROGRAM_DEFINITION != 0
}

pub(super) fn check(module: &Module, node: NodeId, subprogram_of: SubprogramOf) -> Verdict {
    let (kind, words) = (module[node].kind, module.metadata.words_of(node));
    match kind {
        K::Tuple | K::ArgList => return Ok(()),
        K::Expression => {
            ensure!(expression::is_valid(&module.expression_elements(node)), "this is not a valid `DIExpression`");
        }
        _ => {}
    }
    for &field in kind.numbering() {
        let stored = MdRef(kind.position(field).map_or(0, |position| words[position]));
        ensure!(
            stored == MdRef::NULL || fits(module, kind, field, module.metadata(stored)),
            "`{}` holds the wrong kind of metadata",
            field.keyword()
        );
    }
    let flags = module.field_int(node, F::Flags);
    let has_clash = |both: u32| flags & both == both;
    ensure!(
        !matches!(kind, K::CompositeType | K::SubroutineType | K::Subprogram)
            || !(has_clash(FLAGS_OF_REFERENCES) || has_clash(FLAGS_OF_PASSING)),
        "these flags contradict each other"
    );
    ensure!(
        kind.position(F::Tag).is_none() || has_fitting_tag(module, node),
        "`!{}` cannot have this tag",
        kind.keyword()
    );
    match fault(module, node, subprogram_of) {
        Some(fault) => Err(fault.into()),
        None => Ok(()),
    }
}

#[inline]
fn fits(module: &Module, owner: NodeKind, field: Field, value: Metadata) -> bool {
    let Metadata::Node(node) = value else {
        let is_number = matches!(
            field,
            F::Size | F::Offset | F::Count | F::LowerBound | F::UpperBound | F::Stride | F::Bias | F::Rank
        );
        return matches!(field, F::Value | F::ExtraData | F::BitStride)
            || (is_number && owner != K::GenericSubrange && value.as_value().is_some());
    };
    let kind = module[node].kind;
    let all = |is_member: &dyn Fn(Option<NodeId>, NodeKind) -> bool| {
        let passes = |member: Metadata| {
            is_member(member.as_node(), member.as_node().map_or(K::Tuple, |member| module[member].kind))
        };
        kind == K::Tuple && module.node_operands(node).all(passes)
    };
    match (field, owner) {
        (F::Scope, K::Location | K::LexicalBlock | K::LexicalBlockFile) => {
            kind.is_local_scope() && (kind != K::Subprogram || is_definition(module, node))
        }
        (F::Scope, K::LocalVariable | K::Label) => kind.is_local_scope(),
        (F::Scope, K::Module | K::SubrangeType)
        | (F::File, K::LexicalBlock | K::LexicalBlockFile | K::Module | K::CommonBlock | K::ImportedEntity) => true,
        (F::Scope, _) => kind.is_scope(),
        (F::File, _) => kind == K::File,
        (F::InlinedAt, _) => kind == K::Location,
        (F::Type, K::Subprogram) => kind == K::SubroutineType,
        (F::Type, K::LocalVariable) => kind.is_type() && kind != K::SubroutineType,
        (F::Type | F::BaseType | F::VtableHolder | F::ContainingType, _) => kind.is_type(),
        (F::Size, K::DerivedType | K::CompositeType)
        | (F::Count | F::LowerBound | F::UpperBound | F::Stride | F::Bias, _) => {
            kind.is_variable() || kind == K::Expression || (owner == K::SubrangeType && kind == K::DerivedType)
        }
        (F::Size, _) => owner == K::StringType,
        (F::Unit, _) => kind == K::CompileUnit,
        (F::Declaration, K::Subprogram) => kind == K::Subprogram && !is_definition(module, node),
        (F::Declaration, K::GlobalVariable) | (F::Discriminator, _) => kind == K::DerivedType,
        (F::Declaration | F::Var, _) => kind == K::GlobalVariable,
        (F::Entity, _) => !matches!(kind, K::Tuple | K::Expression | K::Location | K::GlobalVariableExpression),
        (F::Elements, K::CompositeType) => {
            kind == K::Tuple && module.node_refs(node).all(|member| member != MdRef::NULL)
        }
        (F::Types, _) => {
            kind == K::Tuple
                && module
                    .node_operands(node)
                    .all(|ty| ty == Metadata::Null || ty.as_node().is_some_and(|ty| module[ty].kind.is_type()))
        }
        (F::TemplateParams, K::CompositeType | K::Subprogram) => {
            all(&|_, kind| matches!(kind, K::TemplateTypeParameter | K::TemplateValueParameter))
        }
        (F::Enums, _) => all(&|member, _| member.is_some_and(|member| module.tag_name(member) == "enumeration_type")),
        (F::RetainedTypes, _) => all(&|member, kind| {
            kind.is_type() || (kind == K::Subprogram && member.is_some_and(|member| !is_definition(module, member)))
        }),
        (F::Globals, _) => all(&|_, kind| kind == K::GlobalVariableExpression),
        (F::Imports, _) => all(&|_, kind| kind == K::ImportedEntity),
        (F::Macros | F::Nodes, _) => all(&|_, kind| matches!(kind, K::Macro | K::MacroFile)),
        (F::RetainedNodes, _) => all(&|_, kind| matches!(kind, K::LocalVariable | K::Label | K::ImportedEntity)),
        (F::ThrownTypes, _) => all(&|_, kind| kind.is_type()),
        _ => kind != K::Location,
    }
}

fn has_fitting_tag(module: &Module, node: NodeId) -> bool {
    let tag = module.tag_name(node);
    match module[node].kind {
        K::BasicType => matches!(tag, "base_type" | "unspecified_type" | "string_type"),
        K::FixedPointType => tag == "base_type",
        K::StringType => tag == "string_type",
        K::DerivedType if tag == "variable" => module.field_int(node, F::Flags) & FLAG_STATIC_MEMBER != 0,
        K::DerivedType => matches!(
            tag,
            "member"
                | "pointer_type"
                | "typedef"
                | "const_type"
                | "reference_type"
                | "rvalue_reference_type"
                | "inheritance"
                | "ptr_to_member_type"
                | "immutable_type"
                | "volatile_type"
                | "restrict_type"
                | "atomic_type"
                | "LLVM_ptrauth_type"
                | "friend"
                | "set_type"
                | "template_alias"
        ),
        K::CompositeType => matches!(
            tag,
            "structure_type"
                | "class_type"
                | "array_type"
                | "union_type"
                | "enumeration_type"
                | "variant_part"
                | "variant"
                | "namelist"
        ),
        K::TemplateValueParameter => {
            matches!(tag, "template_value_parameter" | "GNU_template_template_param" | "GNU_template_parameter_pack")
        }
        K::ImportedEntity => matches!(tag, "imported_module" | "imported_declaration"),
        _ => module.field_int(node, F::Tag) != 0,
    }
}

/// The rules that tie one field to another.
fn fault(module: &Module, node: NodeId, subprogram_of: SubprogramOf) -> Option<&'static str> {
    let int = |field| module.field_int(node, field);
    let has = |field| int(field) != 0;
    let text = |field| module.md_text(module.field(node, field)).unwrap_or_default();
    let tag = || module.tag_name(node);
    Some(match module[node].kind {
        K::Subrange | K::GenericSubrange if has(F::Count) && has(F::UpperBound) => {
            "a subrange has either `count` or `upperBound`"
        }
        K::GenericSubrange if !has(F::LowerBound) || !has(F::Stride) => {
            "a generic subrange needs `lowerBound` and `stride`"
        }
        K::FixedPointType if !matches!(int(F::Encoding), 0xd | 0xe) => {
            "a fixed-point type needs a fixed-point encoding"
        }
        K::DerivedType
            if int(F::DwarfAddressSpace) != ABSENT
                && !matches!(tag(), "pointer_type" | "reference_type" | "rvalue_reference_type") =>
        {
            "`dwarfAddressSpace` applies only to pointers and references"
        }
        K::DerivedType
            if has(F::ExtraData)
                && tag() == "ptr_to_member_type"
                && !fits(module, K::DerivedType, F::BaseType, module.field(node, F::ExtraData)) =>
        {
            "the `extraData` of a pointer to member must be a type"
        }
        K::DerivedType
            if tag() == "set_type"
                && module.field_node(node, F::BaseType).is_some_and(|base| !is_countable(module, base)) =>
        {
            "a set must be of integers, an enumeration or a subrange"
        }
        K::CompositeType => return composite_fault(module, node),
        K::File
            if has(F::ChecksumKind)
                && !(text(F::Checksum).len() == [32, 40, 64][int(F::ChecksumKind) as usize - 1]
                    && text(F::Checksum).iter().all(u8::is_ascii_hexdigit)) =>
        {
            "the checksum does not have the digits that its kind needs"
        }
        K::CompileUnit
            if module
                .field_node(node, F::File)
                .is_some_and(|file| module.field(file, F::Filename) == Metadata::Null) =>
        {
            "a compile unit needs a file name"
        }
        K::Subprogram => return subprogram_fault(module, node, subprogram_of),
        K::LexicalBlock if has(F::Column) && !has(F::Line) => "a column needs a line",
        K::Macro if !matches!(int(F::Type), 1 | 2) || !has(F::Name) => "a macro defines or undefines a name",
        K::MacroFile if int(F::Type) != 3 => "a macro file must be `DW_MACINFO_start_file`",
        K::Module if !has(F::Name) => "a module needs a name",
        K::GlobalVariable if has(F::IsDefinition) && !has(F::Type) => "a global variable's definition needs a type",
        K::GlobalVariableExpression => match (module.field_node(node, F::Var), module.field_node(node, F::Expr)) {
            (None, _) => "`var` cannot be null",
            (Some(variable), expression) => return fragment_fault(module, variable, expression?),
        },
        _ => return None,
    })
}

fn is_countable(module: &Module, ty: NodeId) -> bool {
    module[ty].kind == K::SubrangeType
        || module.tag_name(ty) == "enumeration_type"
        || matches!(module.field_int(ty, F::Encoding), 2 | 5..=8)
}

fn composite_fault(module: &Module, node: NodeId) -> Option<&'static str> {
    let (tag, flags) = (module.tag_name(node), module.field_int(node, F::Flags));
    let has = |field| module.field_int(node, field) != 0;
    let is_one_subrange = |elements: NodeId| {
        module.tuple_len(elements) == 1
            && module
                .tuple_operand(elements, 0)
                .as_node()
                .is_some_and(|first| matches!(module[first].kind, K::Subrange | K::SubrangeType))
    };
    Some(match tag {
        _ if flags & FLAG_BLOCK_BY_REFERENCE != 0 => "`DIFlagReservedBit4` is no longer supported",
        _ if flags & FLAG_VECTOR != 0 && !module.field_node(node, F::Elements).is_some_and(is_one_subrange) => {
            "a vector has one subrange as its elements"
        }
        _ if has(F::Discriminator) && tag != "variant_part" => "`discriminator` applies only to a variant part",
        "array_type" => return (!has(F::BaseType)).then_some("an array needs a `baseType`"),
        _ if [F::DataLocation, F::Associated, F::Allocated, F::Rank].into_iter().any(has) => {
            "`dataLocation`, `associated`, `allocated` and `rank` apply only to arrays"
        }
        _ => return None,
    })
}

fn subprogram_fault(module: &Module, node: NodeId, subprogram_of: SubprogramOf) -> Option<&'static str> {
    let has = |field| module.field_int(node, field) != 0;
    let is_in_identified_type =
        module.field_node(node, F::Scope).is_some_and(|scope| module.field_int(scope, F::Identifier) != 0);
    let mut retained = module
        .field_node(node, F::RetainedNodes)
        .into_iter()
        .flat_map(|list| module.node_refs(list))
        .filter_map(MdRef::as_node);
    Some(match is_definition(module, node) {
        _ if has(F::Line) && !has(F::File) => "a line needs a file",
        _ if retained.any(|local| subprogram_of(local) != node) => {
            "`retainedNodes` lists something from another subprogram"
        }
        true if !has(F::Unit) => "a subprogram's definition needs a `unit`",
        true if is_in_identified_type && !has(F::Declaration) => {
            "a definition inside a type with an `identifier` needs a `declaration`"
        }
        false if has(F::Unit) || has(F::Declaration) => "a subprogram's declaration has no `unit` or `declaration`",
        false if module.field_int(node, F::Flags) & FLAG_ALL_CALLS_DESCRIBED != 0 => {
            "`DIFlagAllCallsDescribed` applies only to definitions"
        }
        _ => return None,
    })
}

pub(super) fn fragment_fault(module: &Module, variable: NodeId, expression: NodeId) -> Option<&'static str> {
    if module[expression].len == 0 || module.field_int(variable, F::Flags) & FLAG_ARTIFICIAL != 0 {
        return None;
    }
    let ((offset, size), whole) =
        (expression::fragment(&module.expression_elements(expression))?, module.variable_bits(variable)?);
    (offset.saturating_add(size) > whole || size == whole).then_some("a fragment must be a proper part of its variable")
}
