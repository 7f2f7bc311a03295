//! Writes a [`Module`] as `fir-opt` does.

mod aliases;
mod attrs;
mod format;
mod names;
mod types;

use aliases::Aliases;
pub(crate) use aliases::alias_prefix;
use lowgate_base::entity::SecondaryMap;
use lowgate_base::{HashMap, IndexSet, Item, Mark, Origin, Printed, Symbol};
use names::Names;

use crate::dialect::Trait;
use crate::{Attr, AttrData, Block, Loc, Module, NamedAttr, Op, Region, Type, Value};

#[derive(Clone, Copy, Debug, Default)]
pub struct PrintOptions {
    /// `--mlir-print-op-generic`
    pub generic: bool,
    /// `--mlir-print-debuginfo`
    pub debug_info: bool,
    /// Whether to fill in [`Printed::marks`].
    pub marks: bool,
}

/// `module` must have passed [`crate::verify`].
pub fn print(module: &Module, options: &PrintOptions) -> Printed {
    let located = options.debug_info.then(|| {
        let mut module = module.clone();
        module.map_locs(|module, loc| Loc::Attr(module.location_attr(loc)));
        module
    });
    let module = located.as_ref().unwrap_or(module);
    let names = Names::new(module, options.generic);
    let mut printer = Printer::new(module, &names, *options);
    if options.debug_info || Aliases::may_be_needed(module) {
        // Aliases are numbered in the order of their use, and defined before it, so this takes a trial run.
        let mut trial = Printer::new(module, &names, PrintOptions { marks: false, ..*options });
        trial.aliases.is_collecting = true;
        trial.op(module.root());
        printer.aliases = trial.aliases.numbered(module);
    }
    printer.out.reserve(module.op_count() * 100);
    printer.alias_definitions(false);
    printer.op(module.root());
    printer.text("\n");
    printer.alias_definitions(true);
    printer.text("\n");
    Printed { marks: std::mem::take(&mut printer.marks), text: printer.into_text() }
}

impl Module {
    /// `@name` as the source spells it, for a message.
    pub fn symbol_text(&self, name: Symbol) -> String {
        let names = Names::default();
        let mut printer = Printer::new(self, &names, PrintOptions::default());
        printer.symbol(name);
        printer.into_text()
    }

    /// The type as text, for a message.
    pub fn type_text(&self, ty: Type) -> String {
        const LONGEST: usize = 300;
        let names = Names::default();
        let mut printer = Printer::new(self, &names, PrintOptions::default());
        printer.limit = LONGEST;
        printer.ty(ty);
        let text = printer.into_text();
        if text.len() > LONGEST { text.chars().take(LONGEST).chain(['…']).collect() } else { text }
    }
}

/// Where in the output something has been printed before.
#[derive(Clone, Copy, Default)]
struct Earlier {
    start: usize,
    end: usize,
}

pub(crate) struct Printer<'m> {
    pub module: &'m Module,
    names: &'m Names,
    options: PrintOptions,
    out: Vec<u8>,
    /// Past this many bytes, named types go without their bodies, which could take exponential room.
    limit: usize,
    marks: Vec<Mark>,
    indent: usize,
    default_dialect: &'static str,
    earlier_types: SecondaryMap<Type, Earlier>,
    earlier_attrs: SecondaryMap<Attr, Earlier>,
    /// The named types whose bodies are being printed.
    open_records: Vec<Type>,
    type_depth: usize,
    distinct: IndexSet<Attr>,
    aliases: Aliases,
}

impl<'m> Printer<'m> {
    fn new(module: &'m Module, names: &'m Names, options: PrintOptions) -> Printer<'m> {
        Printer {
            module,
            names,
            options,
            out: Vec::new(),
            limit: lowgate_base::limits::SOURCE_BYTES,
            marks: Vec::new(),
            indent: 0,
            default_dialect: "builtin",
            earlier_types: SecondaryMap::new(),
            earlier_attrs: SecondaryMap::new(),
            open_records: Vec::new(),
            type_depth: 0,
            distinct: IndexSet::default(),
            aliases: Aliases::default(),
        }
    }

    fn into_text(self) -> String {
        String::from_utf8(self.out).unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned())
    }

    #[inline]
    pub fn text(&mut self, text: impl AsRef<[u8]>) -> &mut Self {
        self.out.extend_from_slice(text.as_ref());
        self
    }

    #[inline]
    pub fn text_if(&mut self, condition: bool, text: &str) -> &mut Self {
        if condition { self.text(text) } else { self }
    }

    pub fn number(&mut self, number: impl itoa::Integer) -> &mut Self {
        self.text(itoa::Buffer::new().format(number))
    }

    pub fn separated<T>(
        &mut self,
        separator: &str,
        items: impl IntoIterator<Item = T>,
        mut print: impl FnMut(&mut Self, T) -> &mut Self,
    ) -> &mut Self {
        for (index, item) in items.into_iter().enumerate() {
            print(self.text_if(index > 0, separator), item);
        }
        self
    }

    /// Separated by commas.
    pub fn list<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        print: impl FnMut(&mut Self, T) -> &mut Self,
    ) -> &mut Self {
        self.separated(", ", items, print)
    }

    fn indentation(&mut self) -> &mut Self {
        self.out.resize(self.out.len() + self.indent, b' ');
        self
    }

    pub fn newline(&mut self) -> &mut Self {
        self.text("\n").indentation()
    }

    pub fn value(&mut self, value: Value) -> &mut Self {
        self.names.write(value, true, &mut self.out);
        self
    }

    pub fn values(&mut self, values: &[Value]) -> &mut Self {
        self.list(values, |p, &value| p.value(value))
    }

    pub fn type_of(&mut self, value: Value) -> &mut Self {
        self.ty(self.module.type_of(value))
    }

    pub fn types_of(&mut self, values: impl IntoIterator<Item = Value>) -> &mut Self {
        self.list(values, Self::type_of)
    }

    /// `%a, %b : type, type`
    pub fn typed_values(&mut self, values: &[Value]) -> &mut Self {
        self.values(values).text(" : ").types_of(values.iter().copied())
    }

    /// `%name: type`
    pub fn argument(&mut self, value: Value) -> &mut Self {
        self.value(value).text(": ").type_of(value)
    }

    /// The location of a block's argument, if locations are shown.
    pub fn argument_loc(&mut self, block: Block, index: usize) -> &mut Self {
        if let (true, Loc::Attr(location)) = (self.options.debug_info, self.module.argument_locs(block)[index]) {
            self.note_location(location, false);
            self.text(" ").attr_in_full(location);
        }
        self
    }

    pub fn block_name(&mut self, block: Block) -> &mut Self {
        let number = self.names.blocks[block];
        self.text("^bb").number(number)
    }

    /// A successor, with the values that it is passed.
    pub fn branch(&mut self, (block, passed): (Block, &[Value])) -> &mut Self {
        self.block_name(block);
        if passed.is_empty() { self } else { self.text("(").typed_values(passed).text(")") }
    }

    fn mark(&mut self, item: Item, origin: Origin) {
        if self.options.marks {
            self.marks.push(Mark { offset: self.out.len() as u32, item, origin });
        }
    }

    fn op(&mut self, op: Op) {
        let (m, def) = (self.module, self.module.def(op));
        if self.options.marks {
            let item = match def.name {
                "func.func" | "gpu.func" | "llvm.func" => Item::Function,
                "fir.global" | "llvm.mlir.global" => Item::Global,
                _ => Item::Instruction,
            };
            self.mark(item(op.as_u32()), m.origin(op));
        }
        let location =
            if let (true, Loc::Attr(location)) = (self.options.debug_info, m.loc(op)) { Some(location) } else { None };
        location.inspect(|&location| self.note_location(location, true));
        self.indentation().results(op);
        match &def.format {
            Some(format) if !self.options.generic => {
                let short_name = || def.name.get(def.dialect.len() + 1..).filter(|name| !name.contains('.'));
                self.text((def.dialect == self.default_dialect).then(short_name).flatten().unwrap_or(def.name));
                self.steps(op, &format.steps);
            }
            _ => self.generic_op(op),
        }
        location.inspect(|&location| _ = self.text(" loc(").nested_location(location).text(")"));
    }

    fn results(&mut self, op: Op) {
        let results = self.module.results(op);
        let Some(first) = results.clone().next() else { return };
        if self.names.is_grouped(first) {
            self.names.write(first, false, &mut self.out);
            self.text(":").number(results.len());
        } else {
            self.list(results, Self::value);
        }
        self.text(" = ");
    }

    fn generic_op(&mut self, op: Op) {
        let (m, def) = (self.module, self.module.def(op));
        let foreign = def.is_foreign().then(|| m.foreign[&op]);
        let collects_regions_first = self.aliases.is_collecting;
        if collects_regions_first {
            self.generic_regions(op);
            m.attrs(op).iter().for_each(|entry| _ = self.attr(entry.1));
        }
        self.quoted(foreign.map_or(def.name.as_bytes(), |foreign| &m[foreign.name]));
        self.text("(").values(m.operands(op)).text(")");
        if !m.successors(op).is_empty() {
            self.text("[").list(m.successors(op), |p, &block| p.block_name(block)).text("]");
        }
        match foreign.and_then(|foreign| foreign.properties) {
            Some(properties) => _ = self.text(" <").attr(properties).text(">"),
            None => self.properties(op),
        }
        if !collects_regions_first {
            self.generic_regions(op);
        }
        self.optional_dict(" ", m.attrs(op).iter().copied().filter(|entry| def.attr_slot(&m[entry.0]).is_none()));
        self.text(" : ").functional_type(m.operands(op), m.results(op));
    }

    fn generic_regions(&mut self, op: Op) {
        if let regions @ [_, ..] = self.module.regions(op) {
            let style = RegionStyle { entry_label: Label::IfEmptyOrArguments, terminator: true };
            self.text(" (").list(regions, |p, &region| p.styled_region(op, region, style)).text(")");
        }
    }

    fn properties(&mut self, op: Op) {
        let (m, def) = (self.module, self.module.def(op));
        let mut entries = self.with_defaults(op, |name| def.attr_slot(name).is_some());
        if def.has(Trait::Segments) {
            let sizes = (0..def.operands.len()).map(|group| m.group_at(op, group as u8).len() as i64).collect();
            entries.push((b"operandSegmentSizes", Err(AttrData::DenseArray(Type::I32, sizes))));
            entries.sort_by_key(|entry| entry.0);
        }
        if !entries.is_empty() {
            self.text(" <").loose_dict(&entries).text(">");
        }
    }

    /// The region number `index` of `op`, whose syntax names the arguments of the entry block itself.
    pub fn body(&mut self, op: Op, index: usize, terminator: bool) -> &mut Self {
        self.styled_region(op, self.module.regions(op)[index], RegionStyle { entry_label: Label::Never, terminator })
    }

    pub fn region(&mut self, op: Op, index: usize, terminator: bool) -> &mut Self {
        self.styled_region(
            op,
            self.module.regions(op)[index],
            RegionStyle { entry_label: Label::IfArguments, terminator },
        )
    }

    fn styled_region(&mut self, op: Op, region: Region, style: RegionStyle) -> &mut Self {
        let m = self.module;
        let outer_dialect = std::mem::replace(&mut self.default_dialect, m.def(op).default_dialect);
        let mut predecessors: HashMap<Block, Vec<Block>> = HashMap::default();
        for &block in m.blocks(region) {
            for &successor in m.last_op(block).map_or(&[][..], |last| m.successors(last)) {
                predecessors.entry(successor).or_default().push(block);
            }
        }
        self.text("{\n");
        for (index, &block) in m.blocks(region).iter().enumerate() {
            let has_label = match style.entry_label {
                Label::Never => false,
                Label::IfArguments => !m.arguments(block).is_empty(),
                Label::IfEmptyOrArguments => !m.arguments(block).is_empty() || m.first_op(block).is_none(),
            };
            if index > 0 || has_label {
                self.label(block, (index > 0).then(|| predecessors.get(&block).map_or(&[][..], Vec::as_slice)));
            }
            let hidden = m
                .last_op(block)
                .filter(|&last| index == 0 && !style.terminator && m.has_trait(last, Trait::Terminator));
            self.indent += 2;
            for op in m.ops(block).filter(|&op| Some(op) != hidden) {
                self.op(op);
                self.text("\n");
            }
            self.indent -= 2;
        }
        self.default_dialect = outer_dialect;
        self.indentation().text("}")
    }

    fn label(&mut self, block: Block, predecessors: Option<&[Block]>) {
        self.mark(Item::Block(block.as_u32()), self.module.block_origin(block));
        self.indentation().block_name(block);
        if let arguments @ [_, ..] = self.module.arguments(block) {
            let arguments = arguments.iter().enumerate();
            self.text("(").list(arguments, |p, (index, &value)| p.argument(value).argument_loc(block, index)).text(")");
        }
        self.text(":");
        match predecessors {
            None => self,
            Some([]) => self.text("  // no predecessors"),
            Some(&[only]) => self.text("  // pred: ").block_name(only),
            Some(all) => {
                self.text("  // ").number(all.len()).text(" preds: ").list(all, |p, &block| p.block_name(block))
            }
        }
        .text("\n");
    }

    /// `prefix` and `{…}`, unless there are no entries.
    pub fn optional_dict(&mut self, prefix: &str, entries: impl Iterator<Item = NamedAttr>) -> &mut Self {
        let (m, mut is_open) = (self.module, false);
        for (name, attr) in entries {
            if is_open { self.text(", ") } else { self.text(prefix).text("{") }.entry(&m[name], attr);
            is_open = true;
        }
        self.text_if(is_open, "}")
    }
}

#[derive(Clone, Copy)]
struct RegionStyle {
    entry_label: Label,
    /// Whether the entry block shows its terminator.
    terminator: bool,
}

#[derive(Clone, Copy)]
enum Label {
    Never,
    IfArguments,
    IfEmptyOrArguments,
}
