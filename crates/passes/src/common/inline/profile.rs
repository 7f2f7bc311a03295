//! Divides the callee's profile counts between it and its copy.

use lowgate_llvm::{InstId, MdKind, Metadata, Module, NodeId, TypeId};

use super::Site;

fn is_named(module: &Module, node: NodeId, name: &str) -> bool {
    module.md_text(module.tuple_operand(node, 0)) == Some(name.as_bytes())
}

/// How often a call ran. Only a sampled profile says so at the call itself.
fn call_count(module: &Module, call: InstId) -> Option<u64> {
    let format = module.tuple_operand(module.module_flag("ProfileSummary")?.as_node()?, 0).as_node()?;
    let is_sampled = module.md_text(module.tuple_operand(format, 1)) == Some(b"SampleProfile");
    let profile = module.attachment(call, MdKind::PROF).filter(|_| is_sampled)?;
    match is_named(module, profile, "VP") {
        true => module.md_int(module.tuple_operand(profile, 2)),
        false => module.node_operands(profile).filter_map(|weight| module.md_int(weight)).reduce(u64::saturating_add),
    }
}

pub(super) fn divide_counts(module: &mut Module, site: &Site) {
    let entry =
        module.attachment(site.callee, MdKind::PROF).filter(|&node| is_named(module, node, "function_entry_count"));
    let total = entry
        .and_then(|entry| module.md_int(module.tuple_operand(entry, 1)))
        .filter(|total| (1..u64::MAX).contains(total));
    let Some((entry, total)) = entry.zip(total) else { return };
    let taken = call_count(module, site.call).unwrap_or(0).min(total);
    for (original, copy) in site.surviving_copies(module) {
        scale(module, copy, taken, total);
        if taken != 0 {
            scale(module, original, total - taken, total);
        }
    }
    let mut operands: Vec<Metadata> = module.node_operands(entry).collect();
    operands[1] = module.const_uint(TypeId::I64, total - taken).into();
    let entry = module.md_tuple(&operands);
    module.set_attachment(site.callee, MdKind::PROF, Some(entry));
}

/// Scales the counts on a call: its one weight, or the counts of a value profile, which follow each key.
fn scale(module: &mut Module, call: InstId, part: u64, total: u64) {
    let Some(profile) = module.attachment(call, MdKind::PROF).filter(|_| module[call].op.call().is_some()) else {
        return;
    };
    let mut operands: Vec<Metadata> = module.node_operands(profile).collect();
    let (first, ty) = match operands.len() {
        _ if is_named(module, profile, "VP") => (2, TypeId::I64),
        2 if is_named(module, profile, "branch_weights") => (1, TypeId::I32),
        _ => return,
    };
    for operand in operands.iter_mut().skip(first).step_by(2) {
        if let Some(count) = module.md_int(*operand).filter(|&count| count != u64::MAX) {
            *operand = module.const_uint(ty, (u128::from(count) * u128::from(part) / u128::from(total)) as u64).into();
        }
    }
    let scaled = module.md_tuple(&operands);
    module.set_attachment(call, MdKind::PROF, Some(scaled));
}
