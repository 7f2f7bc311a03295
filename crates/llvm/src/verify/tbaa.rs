//! Type-based alias tags, in the struct-path format and in the newer one with sizes.

use super::*;

/// Where the fields of a type node begin, and how many operands each takes.
#[derive(Clone, Copy)]
struct Format {
    first: usize,
    stride: usize,
}

const STRUCT_PATH: Format = Format { first: 1, stride: 2 };
const SIZED: Format = Format { first: 3, stride: 3 };

/// Whether a node may be the `!tbaa` of an access.
pub fn is_sound_tbaa_tag(module: &Module, tag: NodeId) -> bool {
    ScalarTypes::default().check_tag(module, tag).is_ok()
}

/// The type nodes that are known to be scalar.
#[derive(Default)]
pub(super) struct ScalarTypes(HashSet<NodeId>);

impl ScalarTypes {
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
            let Some((field, start)) = field_at(module, ty, if is_sized { SIZED } else { STRUCT_PATH }, offset) else {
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
        while !self.0.contains(&ty) && (chain.is_empty() || module.tuple_len(ty) >= 2) {
            let has_no_offset = module.tuple_len(ty) == 2
                || (module.tuple_len(ty) == 3 && module.md_int(module.tuple_operand(ty, 2)) == Some(0));
            match (module.tuple_operand(ty, 0), module.tuple_operand(ty, 1)) {
                (Metadata::String(_), Metadata::Node(parent)) if has_no_offset && chain.insert(ty) => ty = parent,
                _ => return false,
            }
        }
        self.0.extend(chain);
        true
    }
}

/// The last field of a well-formed type that starts at or before `offset`, with its start.
fn field_at(module: &Module, ty: NodeId, format: Format, offset: u64) -> Option<(NodeId, u64)> {
    let len = module.tuple_len(ty);
    if len == 2 || len == format.first {
        return Some((module.tuple_operand(ty, usize::from(len == 2)).as_node()?, 0));
    }
    let field =
        |index| Some((module.tuple_operand(ty, index).as_node()?, module.md_int(module.tuple_operand(ty, index + 1))?));
    let fields: Vec<_> = (format.first..len).step_by(format.stride).map(field).collect::<Option<_>>()?;
    let is_well_formed = (len - format.first).is_multiple_of(format.stride) && fields.is_sorted_by_key(|field| field.1);
    fields.into_iter().rfind(|field| is_well_formed && field.1 <= offset)
}
