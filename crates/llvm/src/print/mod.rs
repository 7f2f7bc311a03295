//! Prints a module as `opt -S` does.

mod attributes;
mod constants;
mod floats;
mod globals;
mod instructions;
mod metadata;
mod text;
mod type_order;
mod types;

use lowgate_base::entity::{EntityRef, SecondaryMap};
use lowgate_base::{HashMap, IndexSet, Item, Mark, Origin, Printed};

use self::text::Text;
use crate::ir::*;

#[derive(Clone, Copy, Debug, Default)]
pub struct PrintOptions {
    /// Whether to record which line shows what.
    pub marks: bool,
}

pub fn print(module: &Module, options: &PrintOptions) -> Printed {
    let mut printer = Printer::new(module);
    printer.marks = options.marks.then(Vec::new);
    printer.out.reserve(module.source_len + module.source_len / 8);
    printer.whole_module();
    Printed { text: printer.out.into_string(), marks: printer.marks.unwrap_or_default() }
}

/// Hands the text to `sink` piece by piece, so that it is never in memory whole.
pub fn print_in_pieces(module: &Module, sink: Sink) {
    let mut printer = Printer::new(module);
    printer.sink = Some(sink);
    printer.whole_module();
    printer.flush(0);
}

type Sink<'a> = &'a mut dyn FnMut(&[u8]);

/// Small enough to stay in the processor's cache.
const PIECE: usize = 128 << 10;
/// Longer texts are initializers, which are seldom printed twice.
const LONGEST_KEPT: usize = 1024;

/// Where in [`Printer::earlier`] a text is, once it has been printed; empty until then.
#[derive(Clone, Copy, Default)]
struct Earlier {
    start: u32,
    len: u32,
}

/// Numbers that are given out in the order of printing. 0 is none; the rest count from 1.
type Slots<Id> = SecondaryMap<Id, u32>;

/// Prints parts of a module, with the numbers that they have in the whole.
pub struct Printer<'m> {
    module: &'m Module,
    out: Text,
    sink: Option<Sink<'m>>,
    marks: Option<Vec<Mark>>,
    /// The texts that are printed again and again.
    earlier: Vec<u8>,
    type_texts: SecondaryMap<TypeId, Earlier>,
    constant_texts: SecondaryMap<ConstId, Earlier>,
    attr_texts: SecondaryMap<AttrSetId, Earlier>,
    comment_texts: SecondaryMap<AttrSetId, Earlier>,
    global_texts: SecondaryMap<GlobalId, Earlier>,
    struct_numbers: HashMap<StructId, usize>,
    global_numbers: HashMap<GlobalId, usize>,
    is_numbered: SecondaryMap<GlobalId, bool>,
    arg_slots: Slots<ArgId>,
    block_slots: Slots<BlockId>,
    inst_slots: Slots<InstId>,
    node_slots: Slots<NodeId>,
    nodes: Vec<NodeId>,
    pending_nodes: Vec<NodeId>,
    groups: IndexSet<AttrSetId>,
}

impl<'m> Printer<'m> {
    pub fn new(module: &'m Module) -> Printer<'m> {
        Printer {
            module,
            out: Text::default(),
            sink: None,
            marks: None,
            earlier: Vec::new(),
            type_texts: SecondaryMap::new(),
            constant_texts: SecondaryMap::new(),
            attr_texts: SecondaryMap::new(),
            comment_texts: SecondaryMap::new(),
            global_texts: SecondaryMap::new(),
            struct_numbers: HashMap::default(),
            global_numbers: HashMap::default(),
            is_numbered: SecondaryMap::new(),
            arg_slots: Slots::new(),
            block_slots: Slots::new(),
            inst_slots: Slots::new(),
            node_slots: Slots::new(),
            nodes: Vec::new(),
            pending_nodes: Vec::new(),
            groups: IndexSet::default(),
        }
    }

    /// Lets `print` ask for lines of each defined function in turn, numbered as when LLVM prints them alone.
    pub fn for_each_function(module: &'m Module, mut print: impl FnMut(&mut Printer<'m>, GlobalId)) {
        let mut printer = Printer::new(module);
        printer.number_module_level();
        let (nodes, groups) = (printer.nodes.len(), printer.groups.len());
        for function in module.definitions() {
            printer.function(function);
            print(&mut printer, function);
            printer.out.clear();
            printer.groups.truncate(groups);
            printer.nodes.drain(nodes..).for_each(|node| printer.node_slots[node] = 0);
        }
    }

    fn capture(&mut self, print: impl FnOnce(&mut Self)) -> String {
        let start = self.out.len();
        print(self);
        String::from_utf8_lossy(&self.out[start..]).into_owned()
    }

    /// An instruction's line, without the indent.
    pub fn inst_text(&mut self, inst: InstId) -> String {
        self.capture(|printer| printer.instruction(inst))
    }

    pub fn type_text(&mut self, ty: TypeId) -> String {
        self.capture(|printer| printer.ty(ty))
    }

    /// A value as an operand, without its type.
    pub fn value_text(&mut self, value: impl Into<Value>) -> String {
        let value = value.into();
        self.module.function_of(value).inspect(|&function| self.number_locals(function));
        self.capture(|printer| printer.value(value))
    }

    /// Prints something, or copies its text if `slot` says where it was printed before.
    #[inline]
    fn cached<Id: EntityRef>(
        &mut self,
        id: Id,
        slots: fn(&mut Self) -> &mut SecondaryMap<Id, Earlier>,
        print: fn(&mut Self, Id),
    ) {
        let Earlier { start, len } = slots(self).get(id).copied().unwrap_or_default();
        if len > 0 {
            return self.out.start_of(&self.earlier[start as usize..], len as usize);
        }
        let from = self.out.len();
        print(self, id);
        let text = &self.out[from..];
        if let (Ok(start), len @ ..=LONGEST_KEPT) = (u32::try_from(self.earlier.len()), text.len()) {
            self.earlier.extend_from_slice(text);
            slots(self)[id] = Earlier { start, len: len as u32 };
        }
    }

    /// Between two lines: passes the output on, if there is a sink and at least this much.
    #[inline]
    fn flush(&mut self, least: usize) {
        if let Some(sink) = self.sink.as_mut().filter(|_| self.out.len() >= least) {
            sink(&self.out);
            self.out.clear();
        }
    }

    #[inline]
    fn mark(&mut self, item: Item, origin: Origin) {
        if let Some(marks) = &mut self.marks {
            marks.push(Mark { offset: self.out.len() as u32, item, origin });
        }
    }

    #[inline]
    fn separated<T>(&mut self, items: impl IntoIterator<Item = T>, mut print: impl FnMut(&mut Self, T)) {
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                self.out.put(", ");
            }
            print(self, item);
        }
    }

    fn number_module_level(&mut self) {
        let module = self.module;
        for global in module.all_globals() {
            self.attr_group(module.attr_set_at(module[global].props.attrs, Place::Function));
            if !module[global].is_function() {
                module.attachments(global).iter().for_each(|&(_, node)| _ = self.node_slot(node));
            }
        }
        module.all_named_metadata().flat_map(|(_, nodes)| nodes).for_each(|&node| _ = self.node_slot(node));
    }

    fn number_locals(&mut self, function: GlobalId) {
        if std::mem::replace(&mut self.is_numbered[function], true) {
            return;
        }
        let (module, mut count) = (self.module, 0);
        let mut next = || {
            count += 1;
            count
        };
        for &arg in module.args(function).iter().filter(|&&arg| module[arg].name.is_empty()) {
            self.arg_slots[arg] = next();
        }
        for block in module.blocks(function) {
            if module[block].name.is_empty() {
                self.block_slots[block] = next();
            }
            for inst in
                module.insts(block).filter(|&inst| module[inst].name.is_empty() && module[inst].ty != TypeId::VOID)
            {
                self.inst_slots[inst] = next();
            }
        }
    }

    fn whole_module(&mut self) {
        let module = self.module;
        self.inst_slots.resize(module.insts.len());
        self.node_slots.resize(module.metadata.nodes.len());
        self.number_module_level();
        self.header();
        self.type_definitions();
        self.comdats();
        for kind in [GlobalKind::Variable, GlobalKind::Alias, GlobalKind::IFunc] {
            self.paragraph(module.globals_of(kind), Self::global);
        }
        for function in module.functions() {
            self.out.put("\n");
            self.function(function);
            self.flush(PIECE);
        }
        self.paragraph(self.groups.clone().into_iter().enumerate(), Self::group_definition);
        self.paragraph(module.all_named_metadata(), Self::named_metadata);
        let nodes = std::mem::take(&mut self.nodes);
        self.paragraph(nodes.into_iter().enumerate(), Self::node_definition);
    }

    /// A blank line and then a line for each item, if there are any.
    fn paragraph<T>(&mut self, items: impl Iterator<Item = T>, print: fn(&mut Self, T)) {
        for (index, item) in items.enumerate() {
            if index == 0 {
                self.out.put("\n");
            }
            print(self, item);
            self.out.put("\n");
            self.flush(PIECE);
        }
    }

    fn header(&mut self) {
        let module = self.module;
        if !module.id.is_empty() && !module.id.contains('\n') {
            self.out.put_all(&["; ModuleID = '", &module.id, "'\n"]);
        }
        let settings = [
            ("source_filename = ", &module[module.source_filename]),
            ("target datalayout = ", module.layout().as_str().as_bytes()),
            ("target triple = ", module.triple.as_bytes()),
        ];
        for (key, value) in settings.into_iter().filter(|(_, value)| !value.is_empty()) {
            self.out.put(key);
            self.out.quoted(value);
            self.out.put("\n");
        }
        let lines = module.inline_asm.split_inclusive(|&byte| byte == b'\n');
        self.paragraph(lines, |printer, line| {
            printer.out.put("module asm ");
            printer.out.quoted(line.trim_suffix(b"\n"));
        });
    }
}

impl Module {
    pub fn type_text(&self, ty: TypeId) -> String {
        Printer::new(self).type_text(ty)
    }

    /// A value as an operand, such as `%x`, `@g` or `7`. For a numbered value it walks the function.
    pub fn value_text(&self, value: impl Into<Value>) -> String {
        let value = value.into();
        let sigil = if value.as_global().is_some() { "@" } else { "%" };
        match self.name(value) {
            [] => Printer::new(self).value_text(value),
            name => {
                let mut text = Text::default();
                text.name(sigil, name);
                text.into_string()
            }
        }
    }

    pub fn attr_text(&self, attr: Attr) -> String {
        Printer::new(self).capture(|printer| printer.attr(attr, false))
    }

    /// `message` with each `{}` replaced by the next type, in backticks.
    pub(crate) fn message_with_types(&self, message: &str, types: &[TypeId]) -> String {
        let mut pieces = message.split("{}");
        let first = pieces.next().unwrap_or_default().to_owned();
        pieces.zip(types).fold(first, |text, (piece, &ty)| format!("{text}`{}`{piece}", self.type_text(ty)))
    }
}
