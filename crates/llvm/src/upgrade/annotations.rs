//! The entries of `!nvvm.annotations` that have become calling conventions and attributes.

use lowgate_base::{IndexSet, Symbol};

use crate::{Attr, AttrKind, CallingConv, GlobalId, Metadata, Module, NodeId, Place, Value};

const ANNOTATIONS: &str = "nvvm.annotations";

impl Module {
    pub(super) fn upgrade_nvvm_annotations(&mut self) {
        let Some(nodes) = self.named_metadata(ANNOTATIONS) else { return };
        let nodes: IndexSet<NodeId> = nodes.iter().copied().collect();
        let kept = nodes.into_iter().filter_map(|node| self.upgrade_annotation_node(node)).collect();
        *self.named_metadata_mut(ANNOTATIONS) = kept;
    }

    /// Returns what is left of `!{global, key, value, key, value…}`.
    fn upgrade_annotation_node(&mut self, node: NodeId) -> Option<NodeId> {
        let global = self.tuple_operand(node, 0).as_value().and_then(Value::as_global)?;
        let operands: Vec<Metadata> = self.node_operands(node).collect();
        let mut kept = vec![operands[0]];
        for pair in operands[1..].chunks(2) {
            if !self[global].is_function() || self.apply_annotation(global, pair).is_none() {
                kept.extend(pair);
            }
        }
        (kept.len() > 1).then(|| self.md_tuple(&kept))
    }

    fn apply_annotation(&mut self, function: GlobalId, pair: &[Metadata]) -> Option<()> {
        let &[Metadata::String(key), value] = pair else { return None };
        let key = self.symbols.text(key).into_owned();
        if key == "grid_constant" {
            let mark = Attr::String(self.symbols.intern("nvvm.grid_constant"), Symbol::EMPTY);
            let positions = self.node_operands(value.as_node()?);
            let places: Vec<Place> = positions
                .clone()
                .map_while(|position| self.annotated_place(function, self.md_int(position)?))
                .collect();
            let is_whole = places.len() == positions.count();
            let mut params = Vec::new();
            for place in places {
                match place {
                    Place::Param(index) => params.push((index, [self.attrs(function, place), &[mark]].concat())),
                    _ => self.add_attr(function, place, mark),
                }
            }
            self.set_param_attrs(function, &params);
            return is_whole.then_some(());
        }
        let number = self.md_int(value)?;
        match key.as_str() {
            "kernel" if number == 0 => {}
            "kernel" => self.global_mut(function).props.convention = CallingConv::PTX_KERNEL,
            "align" if (number & 0xffff).is_power_of_two() => {
                let place = self.annotated_place(function, number >> 16)?;
                self.add_attr(function, place, Attr::Int(AttrKind::AlignStack, number & 0xffff));
            }
            "maxclusterrank" | "cluster_max_blocks" | "minctasm" | "maxnreg" => {
                let attribute = format!("nvvm.{}", key.replace("cluster_max_blocks", "maxclusterrank"));
                self.add_string_attr(function, Place::Function, &attribute, number.to_string());
            }
            _ => {
                let (name, axis) = key.split_at_checked(key.len().checked_sub(1)?)?;
                let name = ["maxntid", "reqntid", "cluster_dim_"].into_iter().find(|&known| known == name)?;
                self.set_dimension(
                    function,
                    &format!("nvvm.{}", name.trim_end_matches('_')),
                    "xyz".find(axis)?,
                    number,
                );
            }
        }
        Some(())
    }

    /// Annotations count the result as 0 and parameters from 1.
    fn annotated_place(&self, function: GlobalId, position: u64) -> Option<Place> {
        let exists = position <= self.args(function).len() as u64;
        exists.then(|| position.checked_sub(1).map_or(Place::Return, |index| Place::Param(index as usize)))
    }

    /// Sets one number of an attribute such as `"nvvm.maxntid"="8,4,1"`.
    fn set_dimension(&mut self, function: GlobalId, attribute: &str, axis: usize, size: u64) {
        let old = String::from_utf8_lossy(self.string_attr(function, Place::Function, attribute).unwrap_or_default());
        let mut sizes: Vec<String> = old.split_terminator(',').take(3).map(|size| size.trim().to_owned()).collect();
        sizes.resize(sizes.len().max(axis + 1), "1".into());
        sizes[axis] = size.to_string();
        self.add_string_attr(function, Place::Function, attribute, sizes.join(","));
    }
}
