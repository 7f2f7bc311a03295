//! Metadata: numbering, tuples, debug-info nodes and debug records.

use lowgate_base::Symbol;

use super::Printer;
use crate::debug_info::*;
use crate::ir::*;

/// Flags that are numbers in a group of bits, or that stand for several others. They print first.
const FLAG_GROUPS: [u32; 3] = [0x3, 0x3_0000, 0x24];

impl Printer<'_> {
    /// The node's number, from 1. A new node brings numbers to all that it reaches. Inline nodes have none.
    #[inline]
    pub(super) fn node_slot(&mut self, node: NodeId) -> u32 {
        if self.node_slots[node] == 0 {
            self.number_from(node);
        }
        self.node_slots[node]
    }

    fn number_from(&mut self, root: NodeId) {
        let module = self.module;
        self.pending_nodes.push(root);
        while let Some(node) = self.pending_nodes.pop() {
            let kind = module[node].kind;
            if self.node_slots[node] != 0 || matches!(kind, NodeKind::Expression | NodeKind::ArgList) {
                continue;
            }
            self.nodes.push(node);
            self.node_slots[node] = self.nodes.len() as u32;
            let is_new = |operand: &NodeId| self.node_slots[*operand] == 0;
            let listed =
                module.metadata.words_of(node)[kind.fields().len()..].iter().filter_map(|&word| MdRef(word).as_node());
            let fields = kind.numbering().iter().filter_map(|&field| module.field_node(node, field));
            self.pending_nodes.extend(fields.chain(listed).rev().filter(is_new));
        }
    }

    #[inline]
    pub(super) fn node(&mut self, node: NodeId) {
        match self.node_slot(node).checked_sub(1) {
            Some(number) => {
                self.out.put("!");
                self.out.number(number);
            }
            None => self.node_contents(node),
        }
    }

    pub(super) fn metadata(&mut self, stored: MdRef) {
        match self.module.metadata(stored) {
            Metadata::Node(node) => self.node(node),
            Metadata::Null => self.out.put("null"),
            Metadata::Value(value) => self.typed_value(value),
            Metadata::String(text) => {
                self.out.put("!");
                self.out.quoted(&self.module[text]);
            }
        }
    }

    #[inline]
    pub(super) fn attachments(&mut self, attachments: AttachmentsId, separator: &str) {
        if attachments == AttachmentsId::NONE {
            return;
        }
        for &(kind, node) in &self.module[attachments] {
            self.out.put(separator);
            self.out.metadata_name(self.module.md_kind_name(kind));
            self.out.put(" ");
            self.node(node);
        }
    }

    pub(super) fn record(&mut self, record: &Record) {
        self.out.put_all(&["    #", record.kind.keyword(), "("]);
        self.separated(record.operands(), Self::metadata);
        self.out.put(")\n");
    }

    pub(super) fn named_metadata(&mut self, (name, nodes): (Symbol, &[NodeId])) {
        self.out.metadata_name(&self.module[name]);
        self.out.put(" = !{");
        self.separated(nodes.iter().copied(), Self::node);
        self.out.put("}");
    }

    pub(super) fn node_definition(&mut self, (number, node): (usize, NodeId)) {
        let module = self.module;
        // LLVM stops uniquing a node when a global in it is erased.
        let lost_global =
            || module.node_refs(node).any(|stored| stored != MdRef::NULL && module.metadata(stored) == Metadata::Null);
        let is_distinct = module[node].distinct || (module[node].kind == NodeKind::Tuple && lost_global());
        self.out.put("!");
        self.out.number(number as u64);
        self.out.put(if is_distinct { " = distinct " } else { " = " });
        self.node_contents(node);
    }

    fn node_contents(&mut self, node: NodeId) {
        let (kind, words) = (self.module[node].kind, self.module.metadata.words_of(node));
        self.out.put("!");
        if kind == NodeKind::Tuple {
            return self.operand_list("{", words, "}");
        }
        self.out.put(kind.keyword());
        self.out.put("(");
        match kind {
            NodeKind::Expression => self.expression_elements(node),
            NodeKind::ArgList => self.operand_list("", words, ""),
            _ => self.fields(node, kind, words),
        }
        self.out.put(")");
    }

    fn operand_list(&mut self, open: &str, words: &[u32], close: &str) {
        self.out.put(open);
        self.separated(words, |printer, &word| printer.metadata(MdRef(word)));
        self.out.put(close);
    }

    fn expression_elements(&mut self, node: NodeId) {
        let elements = self.module.expression_elements(node);
        if !expression::is_valid(&elements) {
            return self.separated(elements, |printer, element| printer.out.number(element));
        }
        self.separated(expression::operations(&elements), |printer, operation| {
            printer.enumerator(dwarf::OPERATORS, operation[0]);
            for (index, &argument) in operation[1..].iter().enumerate() {
                printer.out.put(", ");
                printer.enumerator(
                    if operation[0] == expression::CONVERT && index == 1 { dwarf::ENCODINGS } else { &[] },
                    argument,
                );
            }
        });
    }

    fn enumerator(&mut self, names: Names, value: u64) {
        match value.try_into().ok().and_then(|value| name_in(names, value)) {
            Some(name) => self.out.put(name),
            None => self.out.number(value),
        }
    }

    fn fields(&mut self, node: NodeId, kind: NodeKind, words: &[u32]) {
        let module = self.module;
        let shown = kind.fields().iter().zip(words).filter(|&(spec, &word)| is_shown(module, node, spec, word));
        self.separated(shown, |printer, (spec, &word)| {
            printer.out.put(spec.field.keyword());
            printer.out.put(": ");
            printer.field(spec.ty, word);
        });
        if let rest @ [_, ..] = &words[kind.fields().len()..] {
            self.operand_list(", operands: {", rest, "}");
        }
    }

    #[inline]
    fn field(&mut self, ty: FieldType, word: u32) {
        let module = self.module;
        let metadata = || module.metadata(MdRef(word));
        match ty {
            FieldType::Unsigned { .. } => self.out.number(word),
            FieldType::I32 => self.out.signed((word as i32).into()),
            FieldType::Bool => self.out.put(if word == 0 { "false" } else { "true" }),
            FieldType::Enum { names, .. } => self.enumerator(names, word.into()),
            FieldType::Flags(names) => self.flag_set(names, word),
            FieldType::Text | FieldType::SomeText | FieldType::OptionalText => {
                self.out.quoted(module.md_text(metadata()).unwrap_or_default())
            }
            FieldType::BigInt => {
                self.out.put(&metadata().as_string().map_or("0".into(), |digits| module.symbols.text(digits)))
            }
            FieldType::U64 | FieldType::Size if let Some(size) = module.md_int(metadata()) => self.out.number(size),
            FieldType::Bound | FieldType::Count
                if let Some(bound) = metadata().as_value().and_then(|value| module.signed_value(value)) =>
            {
                self.out.signed(bound);
            }
            FieldType::ExpressionBound
                if let Some(node) = metadata().as_node()
                    && let [expression::CONSTS, bound] | [expression::CONSTS, bound, expression::STACK_VALUE] =
                        module.expression_elements(node)[..] =>
            {
                self.out.signed(bound as i64);
            }
            _ => self.metadata(MdRef(word)),
        }
    }

    fn flag_set(&mut self, names: Names, mut flags: u32) {
        let mut separator = "";
        let groups = if names[1] == dwarf::FLAGS[1] { &FLAG_GROUPS[..] } else { &[] };
        let grouped = groups
            .iter()
            .map(|group| flags & group)
            .zip(groups)
            .filter(|&(bits, &group)| group != FLAG_GROUPS[2] || bits == group);
        let grouped: smallvec::SmallVec<u32, 3> = grouped.map(|(bits, _)| bits).collect();
        let whole = flags;
        for bits in grouped.into_iter().chain((0..whole.bit_width()).map(|bit| 1 << bit)) {
            if let Some(name) = (flags & bits != 0).then(|| name_in(names, bits)).flatten() {
                self.out.put_all(&[separator, name]);
                (flags, separator) = (flags & !bits, " | ");
            }
        }
        if flags != 0 || whole == 0 {
            self.out.put(separator);
            self.out.number(flags);
        }
    }
}

#[inline]
fn is_shown(module: &Module, node: NodeId, spec: &FieldSpec, word: u32) -> bool {
    const RATIONAL: u32 = 2;
    let other = |field| module.field_int(node, field);
    match spec.field {
        Field::VirtualIndex => word != 0 || other(Field::SpFlags) & SUBPROGRAM_VIRTUALITY != 0,
        Field::Checksum => other(Field::ChecksumKind) != 0,
        Field::PtrAuthIsAddressDiscriminated | Field::PtrAuthIsaPointer | Field::PtrAuthAuthenticatesNullValues => {
            other(Field::PtrAuthKey) != 0
        }
        Field::PtrAuthExtraDiscriminator => word != 0 && other(Field::PtrAuthKey) != 0,
        Field::Numerator | Field::Denominator => other(Field::Kind) == RATIONAL,
        Field::Factor => word != 0 && other(Field::Kind) != RATIONAL,
        Field::Type if module[node].kind == NodeKind::MacroFile => false,
        Field::Size | Field::Offset => word != 0 && module.md_int(module.metadata(MdRef(word))) != Some(0),
        _ => spec.always || word != spec.default,
    }
}
