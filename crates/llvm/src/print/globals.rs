//! Global variables, aliases, comdats, functions and their blocks.

use lowgate_base::{IndexSet, Item, Symbol};

use super::Printer;
use crate::intrinsics::Intrinsic;
use crate::ir::*;

/// Where the `; preds` comment begins.
const COMMENT_COLUMN: usize = 50;

impl Printer<'_> {
    pub(super) fn comdats(&mut self) {
        let module = self.module;
        let comdats: IndexSet<ComdatId> =
            module.functions().chain(module.variables()).filter_map(|global| module[global].comdat).collect();
        for comdat in comdats {
            self.out.name("\n$", &module[module[comdat].name]);
            self.out.put_all(&[" = comdat ", module[comdat].kind.keyword(), "\n"]);
        }
    }

    fn linkage(&mut self, global: &Global) {
        let says_external = global.is_variable() && global.is_declaration();
        self.out.word_if(global.linkage != Linkage::External || says_external, global.linkage.keyword());
        self.out.word_if(global.props.dso_local && !global.is_implicitly_dso_local(), "dso_local");
        self.out.word_if(global.props.visibility != Visibility::Default, global.props.visibility.keyword());
        global.props.dll_storage.inspect(|storage| self.out.word(storage.keyword()));
    }

    /// ` key "value"` after `separator`, unless the value is empty.
    fn string_property(&mut self, separator: &str, key: &str, value: Symbol) {
        if !value.is_empty() {
            self.out.put_all(&[separator, key, " "]);
            self.out.quoted(&self.module[value]);
        }
    }

    /// From the section to the alignment.
    fn placement(&mut self, global: &Global, separator: &str) {
        let (module, props) = (self.module, &global.props);
        self.string_property(separator, "section", props.section);
        self.string_property(separator, "partition", props.partition);
        props.code_model.inspect(|model| self.out.put_all(&[", code_model \"", model.keyword(), "\""]));
        for sanitizer in Sanitizer::ALL.iter().filter(|&&sanitizer| props.sanitizers >> sanitizer as u8 & 1 != 0) {
            self.out.put_all(&[separator, sanitizer.keyword()]);
        }
        if let Some(name) = global.comdat.map(|comdat| module[comdat].name) {
            self.out.put_all(&[separator, "comdat"]);
            if name != global.name {
                self.out.name("($", &module[name]);
                self.out.put(")");
            }
        }
        if let Some(align) = props.align {
            self.out.put_all(&[separator, "align "]);
            self.out.number(align.bytes());
        }
    }

    /// A variable, alias or ifunc.
    pub(super) fn global(&mut self, id: GlobalId) {
        let module = self.module;
        let global = &module[id];
        self.mark(Item::Global(id.as_u32()), global.origin);
        self.value(id.into());
        self.out.put(" =");
        self.linkage(global);
        match global.props.thread_local {
            Some(ThreadLocal::GeneralDynamic) => self.out.word("thread_local"),
            Some(model) => self.out.put_all(&[" thread_local(", model.keyword(), ")"]),
            None => {}
        }
        global.props.unnamed_addr.inspect(|kind| self.out.word(kind.keyword()));
        if global.is_variable() {
            self.address_space(module.address_space_of(id).unwrap_or(0), false);
            self.out.word_if(global.props.externally_initialized, "externally_initialized");
        }
        self.out.put(match global.kind {
            GlobalKind::Alias => " alias ",
            GlobalKind::IFunc => " ifunc ",
            _ if global.is_constant => " constant ",
            _ => " global ",
        });
        self.ty(global.value_type);
        if let Some(value) = module.initializer(id) {
            self.out.put(if global.is_variable() { " " } else { ", " });
            if global.is_variable() || module.const_expr(value).is_some() {
                self.value(value)
            } else {
                self.typed_value(value)
            }
        }
        self.placement(global, ", ");
        self.attachments(global.attachments, ", ");
        self.group_reference(global.props.attrs);
    }

    pub(super) fn calling_convention(&mut self, convention: CallingConv) {
        match convention.keyword() {
            _ if convention == CallingConv::C => {}
            // LLVM prints a stray space after these two.
            Some(keyword @ ("avr_intrcc" | "avr_signalcc")) => self.out.put_all(&[" ", keyword, " "]),
            Some(keyword) => self.out.word(keyword),
            None if CallingConv::RISCV_VLS.contains(&convention.0) => {
                self.out.put(&format!(" riscv_vls_cc({})", 32 << (convention.0 - CallingConv::RISCV_VLS.start())));
            }
            None => self.out.put(&format!(" cc{}", convention.0)),
        }
    }

    fn function_comments(&mut self, id: GlobalId) {
        let module = self.module;
        let set = module.attr_set_at(module[id].props.attrs, Place::Function);
        if module[set].first().is_some_and(|attr| attr.kind().is_some()) {
            self.out.put("; Function Attrs:");
            self.cached(
                set,
                |printer| &mut printer.comment_texts,
                |printer, set| {
                    let attrs = &printer.module[set];
                    printer.attrs(&attrs[..attrs.partition_point(|attr| attr.kind().is_some())], false);
                },
            );
            self.out.put("\n");
        }
        if module.is_intrinsic(id) && module.intrinsic(id).is_none() && !Intrinsic::is_of_other_target(module.name(id))
        {
            self.out.put("; Unknown intrinsic\n");
        }
    }

    pub(super) fn function(&mut self, id: GlobalId) {
        let module = self.module;
        let (function, has_body) = (&module[id], !module[id].is_declaration());
        let attrs_at = |place| module.attr_set_at(function.props.attrs, place);
        self.function_comments(id);
        self.mark(Item::Function(id.as_u32()), function.origin);
        if has_body {
            self.number_locals(id);
            self.out.put("define");
        } else {
            self.out.put("declare");
            self.attachments(function.attachments, " ");
        }
        self.linkage(function);
        self.calling_convention(function.props.convention);
        self.attr_set(attrs_at(Place::Return));
        self.out.put(" ");
        self.ty(module.signature(id).result);
        self.out.put(" ");
        self.value(id.into());
        self.parameters(module.signature(id), |printer, index, ty| {
            printer.ty(ty);
            printer.attr_set(attrs_at(Place::Param(index)));
            if has_body {
                printer.out.put(" ");
                printer.value(module.args(id)[index].into());
            }
        });
        self.function_properties(id);
        if has_body {
            self.attachments(function.attachments, " ");
            self.out.put(" {");
            module.blocks(id).for_each(|block| self.block(block));
            self.out.put("}");
        }
        self.out.put("\n");
    }

    fn function_properties(&mut self, id: GlobalId) {
        let module = self.module;
        let function = &module[id];
        function.props.unnamed_addr.inspect(|kind| self.out.word(kind.keyword()));
        self.address_space(module.address_space_of(id).unwrap_or(0), module.layout().program_space != 0);
        self.group_reference(function.props.attrs);
        self.placement(function, " ");
        self.string_property(" ", "gc", function.props.gc);
        for (word, which) in GlobalOperand::OF_FUNCTIONS {
            if let Some(value) = module.global_operand(id, which) {
                self.out.put_all(&[" ", word, " "]);
                self.typed_value(value);
            }
        }
    }

    fn block(&mut self, block: BlockId) {
        let module = self.module;
        let (is_entry, name) = (module.previous_block(block).is_none(), module.name(block));
        if !is_entry || !name.is_empty() {
            self.out.put("\n");
            let line_start = self.out.len();
            self.mark(Item::Block(block.as_u32()), module[block].origin);
            if name.is_empty() {
                self.out.number(self.block_slots[block] - 1)
            } else {
                self.out.name("", name)
            }
            self.out.put(":");
            if !is_entry {
                self.out.pad(line_start, COMMENT_COLUMN);
                let mut predecessors = module.predecessors(block).map(Value::Block).peekable();
                self.out.put(if predecessors.peek().is_some() { "; preds = " } else { "; No predecessors!" });
                self.separated(predecessors, Self::value);
            }
        }
        self.out.put("\n");
        for inst in module.insts(block) {
            module.records(inst).iter().for_each(|&record| self.record(&module[record]));
            self.mark(Item::Instruction(inst.as_u32()), module[inst].origin);
            self.out.put("  ");
            self.instruction(inst);
            self.out.put("\n");
        }
    }
}
