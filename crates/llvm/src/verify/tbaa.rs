//! Type-based alias tags, in the struct-path format and in the newer one with sizes.

use lowgate_base::HashMap;

use super::*;

/// Where the fields of a type node begin, and how many operands each takes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Format {
    first: usize,
    stride: usize,
}

const STRUCT_PATH: Format = Format { first: 1, stride: 2 };
const SIZED: Format = Format { first: 3, stride: 3 };

/// Whether a node may be the `!tbaa` of an access.
pub fn is_sound_tbaa_tag(module: &Module, tag: NodeId) -> bool {
    KnownTypes::default().check_tag(module, tag).is_ok()
}

#[derive(Default)]
pub(super) struct KnownTypes {
    scalars: HashSet<NodeId>,
    /// The fields of each type in each format, with their starts. A malformed one has none.
    fields: HashMap<(NodeId, Format), Vec<(NodeId, u64)>>,
}

impl KnownTypes {
    pub(super) fn check_tag(&mut self, module: &Module, tag: NodeId) -> Verdict {
        let operand = |index| module.tuple_operand(tag, index);
        let (Some(base), Some(access), Some(mut offset)) =
            (operand(0).as_node(), operand(1).as_node(), module.md_int(operand(2)))
        else {
            return Err("a `!tbaa` tag is a base type, an access type and an offset".into());
        };
        let is_sized = module.tuple_len(access) >= 3 && module.tuple_operand(access, 0).as_node().is_some();
        let required = 3 + usize::from(is_sized);
        let flag_fits = module.tuple_len(tag) == required
            || (module.tuple_len(tag) == required + 1
                && module.md_int(operand(required)).is_some_and(|flag| flag <= 1));
        ensure!(
            flag_fits && (!is_sized || is_md_int(module, operand(3))),
            "a `!tbaa` tag can only end in its size, and a 0 or 1"
        );
        ensure!(
            is_sized || self.is_scalar_type(module, access),
            "the access type of a `!tbaa` tag must be a scalar type"
        );

        let (mut ty, mut path) = (base, HashSet::default());
        while ty != access {
            ensure!(
                module.tuple_len(ty) >= 2,
                "the access type of a `!tbaa` tag must lie at that offset of its base type"
            );
            ensure!(path.insert(ty), "the types of a `!tbaa` tag form a cycle");
            let format = if is_sized { SIZED } else { STRUCT_PATH };
            let fields =
                self.fields.entry((ty, format)).or_insert_with(|| fields_of(module, ty, format).unwrap_or_default());
            let Some(&(field, start)) = fields[..fields.partition_point(|field| field.1 <= offset)].last() else {
                return Err("a `!tbaa` struct type must list its fields with rising offsets, one of them at or before the access".into());
            };
            (ty, offset) = (field, offset - start);
        }
        ensure!(offset == 0, "a `!tbaa` tag must have an offset at which its access type begins");
        Ok(())
    }

    /// Whether a node is a name and a parent, and so on up to a root.
    fn is_scalar_type(&mut self, module: &Module, mut ty: NodeId) -> bool {
        let mut chain = HashSet::default();
        while !self.scalars.contains(&ty) && (chain.is_empty() || module.tuple_len(ty) >= 2) {
            let has_no_offset = module.tuple_len(ty) == 2
                || (module.tuple_len(ty) == 3 && module.md_int(module.tuple_operand(ty, 2)) == Some(0));
            match (module.tuple_operand(ty, 0), module.tuple_operand(ty, 1)) {
                (Metadata::String(_), Metadata::Node(parent)) if has_no_offset && chain.insert(ty) => ty = parent,
                _ => return false,
            }
        }
        self.scalars.extend(chain);
        true
    }
}

fn fields_of(module: &Module, ty: NodeId, format: Format) -> Option<Vec<(NodeId, u64)>> {
    let len = module.tuple_len(ty);
    if len == 2 || len == format.first {
        return Some(vec![(module.tuple_operand(ty, usize::from(len == 2)).as_node()?, 0)]);
    }
    let field =
        |index| Some((module.tuple_operand(ty, index).as_node()?, module.md_int(module.tuple_operand(ty, index + 1))?));
    let fields: Vec<_> = (format.first..len).step_by(format.stride).map(field).collect::<Option<_>>()?;
    let is_well_formed = (len - format.first).is_multiple_of(format.stride) && fields.is_sorted_by_key(|field| field.1);
    is_well_formed.then_some(fields)
}
