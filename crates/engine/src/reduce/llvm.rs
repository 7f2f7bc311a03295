//! The cuts on LLVM IR. One may leave a module invalid: the test then turns it down.

use std::ops::Range;

use lowgate_base::{HashSet, IndexSet, Symbol};
use lowgate_llvm::analysis::Cfg;
use lowgate_llvm::{
    AttachmentsId, AttrListId, AttrSetId, BlockId, CallingConv, Flags, GlobalId, GlobalKind, InstId, Linkage, Module,
    Op, Place, PrintOptions, Properties, ReadOptions, TypeId, Value,
};

use super::Edit::*;
use super::{Cut, Subject, Weight};

type Site = super::Site<Value>;

pub(super) fn read(text: &str) -> Option<Box<dyn Subject>> {
    Some(Box::new(lowgate_llvm::read(text, &ReadOptions::default()).ok()?.0))
}

impl Subject for Module {
    fn weight(&self) -> Weight {
        let is_computed = |operand: &&Value| !matches!(operand, Value::Const(_));
        let operands = insts(self).map(|inst| self.operands(inst).iter().filter(is_computed).count());
        [insts(self).count(), operands.sum()]
    }

    fn kinds_of_cut(&self) -> usize {
        CUTS.len()
    }

    fn sites(&self, cut: usize) -> usize {
        (CUTS[cut].sites)(self).len()
    }

    fn after(&self, cut: usize, sites: Range<usize>) -> Option<(String, Weight)> {
        let mut module = CUTS[cut].made(self, sites);
        // Blocks that were out of reach before may be what shows the symptom, so they wait for a cut of their own.
        let had_dead: HashSet<Symbol> = with_dead_blocks(self).map(|function| self.name_symbol(function)).collect();
        let newly_dead =
            with_dead_blocks(&module).filter(|&function| !had_dead.contains(&module.name_symbol(function)));
        whole(newly_dead).into_iter().for_each(|site| erase_dead_blocks(&mut module, site));
        let text = lowgate_llvm::print(&module, &PrintOptions { marks: false }).text;
        Some((text.trim_start().to_owned(), module.weight()))
    }
}

/// Those that remove the most come first.
const CUTS: &[Cut<Module, Value>] = &[
    Cut {
        sites: |m| whole(m.all_globals().filter(|&global| !m[global].is_declaration())),
        make: Each(drop_definition),
    },
    Cut {
        sites: |m| whole(m.all_globals().filter(|&global| m.uses(global).next().is_none())),
        make: All(erase_globals),
    },
    Cut { sites: named_metadata, make: Parts(drop_named_metadata) },
    Cut { sites: |m| whole(m.all_globals()), make: Each(drop_metadata) },
    Cut { sites: |m| whole(m.all_globals()), make: Each(drop_properties) },
    Cut { sites: |m| whole(plain_insts(m)), make: Each(replace_by_zero) },
    Cut { sites: |m| whole(plain_insts(m).filter(|&inst| has_uses(m, inst))), make: Each(replace_by_argument) },
    Cut { sites: |m| forks(m).map(|inst| (inst.into(), 0)).collect(), make: Each(keep_one_edge) },
    Cut { sites: |m| forks(m).map(|inst| (inst.into(), 1)).collect(), make: Each(keep_one_edge) },
    Cut {
        sites: |m| whole(insts(m).filter(|&inst| m[inst].op.is_terminator() && m[inst].op != Op::Ret)),
        make: Each(return_early),
    },
    Cut { sites: |m| whole(with_dead_blocks(m)), make: Each(erase_dead_blocks) },
    Cut {
        sites: |m| whole(blocks(m).filter(|&block| m.previous_block(block).is_some() && !has_uses(m, block))),
        make: Each(erase_unused_block),
    },
    Cut { sites: |m| whole(blocks(m)), make: Each(join_blocks) },
    Cut {
        sites: |m| parts(forks(m).filter(|&inst| m[inst].op == Op::Switch), |inst| m.switch_cases(inst).count()),
        make: Parts(drop_cases),
    },
    Cut { sites: operands, make: Each(replace_by_operand) },
    Cut { sites: operands, make: Each(zero_operand) },
    Cut {
        sites: |m| parts(m.functions().filter(|&f| !m.is_intrinsic(f)), |function| m.args(function).len()),
        make: Parts(drop_arguments),
    },
    Cut { sites: |m| whole(m.all_globals()), make: All(erase_globals) },
    Cut { sites: |m| whole(insts(m)), make: Each(drop_decoration) },
    Cut { sites: |m| parts(m.all_globals(), |global| m.attachments(global).len()), make: Parts(drop_attachments) },
    Cut {
        sites: |m| parts(m.all_globals().filter(|&g| !m.is_intrinsic(g)), |global| attribute_count(m, global)),
        make: Parts(drop_attributes),
    },
    Cut { sites: |m| whole(m.functions()), make: Each(drop_convention) },
    Cut { sites: |_| of_module(1), make: Each(|m, _| (m.source_filename, m.inline_asm) = (Symbol::EMPTY, Vec::new())) },
];

fn whole(values: impl Iterator<Item = impl Into<Value>>) -> Vec<Site> {
    values.map(|value| (value.into(), 0)).collect()
}

fn parts<T: Into<Value> + Copy>(values: impl Iterator<Item = T>, count: impl Fn(T) -> usize) -> Vec<Site> {
    values.flat_map(|value| (0..count(value)).map(move |index| (value.into(), index))).collect()
}

fn blocks(m: &Module) -> impl Iterator<Item = BlockId> {
    m.definitions().flat_map(|function| m.blocks(function))
}

fn insts(m: &Module) -> impl Iterator<Item = InstId> {
    blocks(m).flat_map(|block| m.insts(block))
}

fn has_uses(m: &Module, value: impl Into<Value>) -> bool {
    m.uses(value).next().is_some()
}

fn plain_insts(m: &Module) -> impl Iterator<Item = InstId> {
    insts(m).filter(|&inst| !m[inst].op.is_terminator())
}

fn forks(m: &Module) -> impl Iterator<Item = InstId> {
    blocks(m).filter(|&block| m.successors(block).nth(1).is_some()).filter_map(|block| m.terminator(block))
}

fn operands(m: &Module) -> Vec<Site> {
    let mut sites = parts(insts(m), |inst| m.operands(inst).len() - usize::from(m.callee(inst).is_some()));
    sites.retain(|&(user, index)| {
        let operand = user.as_inst().map(|inst| m.operand(inst, index));
        operand.is_some_and(|operand| matches!(operand, Value::Inst(_) | Value::Arg(_)) || m.holds_global(operand))
    });
    sites
}

fn live_inst(m: &Module, value: Value) -> Option<InstId> {
    value.as_inst().filter(|&inst| m.is_placed(inst))
}

fn zero(m: &mut Module, ty: TypeId) -> Option<Value> {
    (![TypeId::VOID, TypeId::LABEL, TypeId::METADATA].contains(&ty)).then(|| m.const_zero(ty))
}

fn dead_blocks(m: &Module, function: GlobalId) -> Vec<BlockId> {
    let reached: HashSet<BlockId> = Cfg::new(m, function).reverse_postorder().into_iter().collect();
    m.blocks(function).filter(|block| !reached.contains(block)).collect()
}

fn with_dead_blocks(m: &Module) -> impl Iterator<Item = GlobalId> {
    m.definitions().filter(|&function| !dead_blocks(m, function).is_empty())
}

fn erase_dead_blocks(m: &mut Module, (function, _): Site) {
    function.as_global().inspect(|&function| m.erase_dead_blocks(&dead_blocks(m, function)));
}

fn erase_unused_block(m: &mut Module, (block, _): Site) {
    block.as_block().inspect(|&block| m.erase_dead_blocks(&[block]));
}

fn drop_definition(m: &mut Module, (global, _): Site) {
    if let Some(global) =
        global.as_global().filter(|&global| matches!(m[global].kind, GlobalKind::Function | GlobalKind::Variable))
    {
        m.drop_definition(global);
        m.global_mut(global).set_linkage(Linkage::External);
        m.global_mut(global).comdat = None;
    }
}

fn erase_globals(m: &mut Module, sites: &[Site]) {
    let globals: IndexSet<GlobalId> = sites.iter().rev().filter_map(|site| site.0.as_global()).collect();
    m.remove_from_used(|listed| globals.contains(&listed));
    for global in globals {
        if !m[global].is_erased() {
            m.erase_global(global);
        }
    }
}

/// The sites of the module itself, which have no value of their own.
fn of_module(count: usize) -> Vec<Site> {
    (0..count).map(|index| (GlobalId::from_u32(0).into(), index)).collect()
}

/// The site's number counts through the operands of all named metadata.
fn named_metadata(m: &Module) -> Vec<Site> {
    of_module(m.all_named_metadata().map(|(_, nodes)| nodes.len().max(1)).sum())
}

fn drop_named_metadata(m: &mut Module, _: Value, dropped: Range<usize>) {
    let lists: Vec<(Vec<u8>, usize)> =
        m.all_named_metadata().map(|(name, nodes)| (m[name].to_vec(), nodes.len().max(1))).collect();
    let mut end: usize = lists.iter().map(|list| list.1).sum();
    for (name, len) in lists.into_iter().rev() {
        let start = end - len;
        let own = dropped.start.clamp(start, end) - start..dropped.end.clamp(start, end) - start;
        if own.len() == len {
            m.remove_named_metadata(name);
        } else if !own.is_empty() {
            m.named_metadata_mut(name).drain(own);
        }
        end = start;
    }
}

/// Debug info goes only for a whole function at once.
fn drop_metadata(m: &mut Module, (global, _): Site) {
    let Some(global) = global.as_global() else { return };
    m.global_mut(global).attachments = AttachmentsId::NONE;
    for inst in m.function_insts(global).collect::<Vec<_>>() {
        m.retain_records(inst, |_, _| false);
        (m.inst_mut(inst).location, m.inst_mut(inst).attachments) = (None.into(), AttachmentsId::NONE);
    }
}

fn drop_attachments(m: &mut Module, global: Value, dropped: Range<usize>) {
    global.as_global().inspect(|&global| m.edit_attachments(global, |attachments| _ = attachments.drain(dropped)));
}

fn drop_properties(m: &mut Module, (global, _): Site) {
    let Some(global) = global.as_global().map(|global| m.global_mut(global)) else { return };
    let Properties { attrs, convention, .. } = global.props;
    (global.props, global.comdat) = (Properties { attrs, convention, ..Properties::default() }, None);
    if global.linkage != Linkage::Appending {
        global.set_linkage(Linkage::External);
    }
}

fn direct_calls(m: &Module, function: GlobalId) -> Vec<InstId> {
    let callee_uses = m.uses(function).filter(|&id| m.is_callee_use(id));
    callee_uses
        .filter_map(|id| m.user(id).as_inst())
        .filter(|&call| m.called_function(call) == Some(function))
        .collect()
}

fn drop_convention(m: &mut Module, (function, _): Site) {
    let Some(function) = function.as_global() else { return };
    m.global_mut(function).props.convention = CallingConv::C;
    for call in direct_calls(m, function) {
        m.inst_mut(call).op.call_mut().into_iter().for_each(|call| call.convention = CallingConv::C);
    }
}

fn attribute_places(m: &Module, global: GlobalId) -> impl Iterator<Item = Place> + use<> {
    [Place::Function, Place::Return].into_iter().chain((0..m.args(global).len()).map(Place::Param))
}

fn attribute_count(m: &Module, global: GlobalId) -> usize {
    attribute_places(m, global).map(|place| m.attrs(global, place).len()).sum()
}

fn drop_attributes(m: &mut Module, global: Value, dropped: Range<usize>) {
    let Some(global) = global.as_global() else { return };
    let (places, mut number) = (attribute_places(m, global), 0..);
    let kept = |place| {
        let mut attrs = m.attrs(global, place).to_vec();
        attrs.retain(|_| number.next().is_some_and(|number| !dropped.contains(&number)));
        m.attr_set(&attrs)
    };
    let sets: Vec<AttrSetId> = places.map(kept).collect();
    m.global_mut(global).props.attrs = m.attr_list(sets[0], sets[1], &sets[2..]);
}

/// An instruction's flags, attachments and attributes.
fn drop_decoration(m: &mut Module, (inst, _): Site) {
    let Some(inst) = inst.as_inst().map(|inst| m.inst_mut(inst)) else { return };
    (inst.flags, inst.attachments) = (Flags::NONE, AttachmentsId::NONE);
    if let Some(call) = inst.op.call_mut() {
        (call.attrs, call.tail) = (AttrListId::EMPTY, None);
    }
}

fn replace_by_zero(m: &mut Module, (inst, _): Site) {
    let Some(inst) = live_inst(m, inst) else { return };
    match zero(m, m[inst].ty) {
        Some(zero) => m.replace_inst(inst, zero),
        None => m.erase_inst(inst),
    }
}

/// Unlike a constant, an argument is unknown, and outside a kernel it is divergent.
fn replace_by_argument(m: &mut Module, (inst, _): Site) {
    let Some(inst) = live_inst(m, inst).filter(|&inst| m[inst].ty != TypeId::TOKEN) else { return };
    let (mut function, ty) = (m[m.block_of(inst)].function(), m[inst].ty);
    if !has_uses(m, inst) {
        return m.erase_inst(inst);
    }
    if !m.signature(function).params.contains(&ty) {
        function = with_parameters(m, function, 0..0, Some(ty));
    }
    if let Some(&argument) = m.args(function).iter().rfind(|&&argument| m[argument].ty == ty) {
        m.replace_inst(inst, argument);
    }
}

fn drop_arguments(m: &mut Module, function: Value, dropped: Range<usize>) {
    function.as_global().inspect(|&function| _ = with_parameters(m, function, dropped, None));
}

/// Puts in the place of `old`, as the module's last function, one that lacks some parameters or has one more.
fn with_parameters(m: &mut Module, old: GlobalId, dropped: Range<usize>, added: Option<TypeId>) -> GlobalId {
    let (signature, calls) = (m.signature(old).clone(), direct_calls(m, old));
    let kept: Vec<usize> = (0..signature.params.len()).filter(|index| !dropped.contains(index)).collect();
    let params: Vec<TypeId> = kept.iter().map(|&index| signature.params[index]).chain(added).collect();
    let ty = m.types.function(signature.result, &params, signature.variadic);
    let kept_attrs = |m: &mut Module, list| {
        let params: Vec<AttrSetId> = kept.iter().map(|&index| m.attr_set_at(list, Place::Param(index))).collect();
        m.attr_list(m.attr_set_at(list, Place::Function), m.attr_set_at(list, Place::Return), &params)
    };
    let new = m.declare_like(old, "", ty);
    let (attrs, attachments) = (kept_attrs(m, m[old].props.attrs), m[old].attachments);
    (m.global_mut(new).props.attrs, m.global_mut(new).attachments) = (attrs, attachments);
    m.move_body(old, new);
    for (index, argument) in m.args(old).to_vec().into_iter().enumerate() {
        if let Ok(place) = kept.binary_search(&index) {
            m.take_name(m.args(new)[place], argument);
            m.replace_all_uses(argument, m.args(new)[place]);
        } else if let Some(zero) = zero(m, m[argument].ty) {
            m.replace_all_uses(argument, zero);
        }
    }
    for inst in calls {
        let Some(&call) = m[inst].op.call() else { continue };
        let (passed, rest) = m.operands(inst).split_at(signature.params.len());
        let (mut operands, rest): (Vec<Value>, _) = (kept.iter().map(|&index| passed[index]).collect(), rest.to_vec());
        operands.extend(added.and_then(|ty| zero(m, ty)).into_iter().chain(rest));
        m.set_operands(inst, &operands);
        let attrs = kept_attrs(m, call.attrs);
        m.inst_mut(inst).op.call_mut().into_iter().for_each(|call| (call.signature, call.attrs) = (ty, attrs));
    }
    m.take_name(new, old);
    m.replace_all_uses(old, new);
    m.erase_global(old);
    new
}

fn keep_one_edge(m: &mut Module, (fork, index): Site) {
    let Some(fork) = live_inst(m, fork) else { return };
    let kept = m.successors(m.block_of(fork)).nth(index);
    kept.inspect(|&kept| _ = m.replace_by_branch(fork, kept));
}

fn drop_cases(m: &mut Module, switch: Value, dropped: Range<usize>) {
    let Some(switch) = live_inst(m, switch) else { return };
    let mut operands = m.operands(switch).to_vec();
    let targets: Vec<BlockId> =
        operands.drain(2 + 2 * dropped.start..2 + 2 * dropped.end).filter_map(Value::as_block).collect();
    m.set_operands(switch, &operands);
    targets.into_iter().rev().for_each(|target| m.remove_predecessor(target, m.block_of(switch), true));
}

fn return_early(m: &mut Module, (terminator, _): Site) {
    let Some(terminator) = live_inst(m, terminator) else { return };
    let block = m.block_of(terminator);
    m.successors(block).collect::<Vec<_>>().into_iter().for_each(|target| m.remove_predecessor(target, block, false));
    let result = zero(m, m.signature(m[block].function()).result);
    m.build_before(terminator).ret(result);
    m.erase_inst(terminator);
}

fn join_blocks(m: &mut Module, (block, _): Site) {
    if let Some(block) = block.as_block().filter(|&block| m[block].is_placed())
        && !m.merge_into_predecessor(block)
    {
        m.bypass_empty_block(block);
    }
}

fn replace_by_operand(m: &mut Module, (inst, index): Site) {
    let Some(inst) = live_inst(m, inst).filter(|&inst| !m[inst].op.is_terminator()) else { return };
    let operand = m.operand(inst, index);
    if operand != inst.into() && m.type_of(operand) == m[inst].ty {
        m.replace_inst(inst, operand);
    }
}

fn zero_operand(m: &mut Module, (inst, index): Site) {
    let Some(inst) = live_inst(m, inst) else { return };
    zero(m, m.type_of(m.operand(inst, index))).inspect(|&zero| m.set_operand(inst, index, zero));
}
