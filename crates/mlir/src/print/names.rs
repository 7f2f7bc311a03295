//! Numbers values and blocks as MLIR does.

use lowgate_base::entity::{EntityRef, SecondaryMap};
use lowgate_base::{HashMap, Symbol, Symbols};

use crate::{Attr, AttrData, Block, Module, Op, Region, Type, TypeData, Value};

#[derive(Clone, Copy, Default)]
enum Name {
    /// Its definition is not in the module.
    #[default]
    Missing,
    Number(u32),
    /// `%number#index`
    Grouped(u32, u32),
    Argument(u32),
    Text(Symbol),
    /// `%text_number`
    Suffixed(Symbol, u32),
}

#[derive(Default)]
pub struct Names {
    values: Vec<Name>,
    pub blocks: SecondaryMap<Block, u32>,
    texts: Symbols,
}

#[derive(Clone, Copy, Default)]
struct Counters {
    value: u32,
    argument: u32,
    conflict: u32,
}

struct Namer<'m> {
    module: &'m Module,
    names: Names,
    constants: HashMap<(Attr, Type), Symbol>,
    /// The texts that a region or those around it have taken, as a set and in order.
    is_taken: SecondaryMap<Symbol, bool>,
    taken: Vec<Symbol>,
}

impl Names {
    pub fn new(module: &Module, generic: bool) -> Names {
        let values = vec![Name::Missing; module.value_count()];
        let names =
            Names { values, blocks: SecondaryMap::with_capacity(module.block_count()), texts: Symbols::default() };
        let mut namer =
            Namer { module, names, constants: HashMap::default(), is_taken: SecondaryMap::new(), taken: Vec::new() };
        let mut counters = Counters::default();
        // Each with the counters and the number of taken texts that the region around it ended on.
        let mut pending: Vec<_> = module.regions(module.root()).iter().map(|&region| (region, counters, 0)).collect();
        while let Some((region, outer_counters, outer_taken)) = pending.pop() {
            // The generic form never uses a number twice.
            if !generic {
                counters = outer_counters;
            }
            namer.taken.drain(outer_taken..).for_each(|text| namer.is_taken[text] = false);
            let first_inner = pending.len();
            namer.region(region, &mut counters, generic, |inner| pending.push((inner, Counters::default(), 0)));
            pending[first_inner..].iter_mut().for_each(|inner| (inner.1, inner.2) = (counters, namer.taken.len()));
        }
        namer.names
    }

    pub fn is_grouped(&self, value: Value) -> bool {
        matches!(self.values[value.index()], Name::Grouped(..))
    }

    pub fn write(&self, value: Value, with_index: bool, out: &mut Vec<u8>) {
        fn number(out: &mut Vec<u8>, prefix: &str, number: u32) {
            out.extend_from_slice(prefix.as_bytes());
            out.extend(itoa::Buffer::new().format(number).bytes());
        }
        match self.values[value.index()] {
            Name::Missing => out.extend_from_slice(b"<<UNKNOWN SSA VALUE>>"),
            Name::Grouped(id, index) if with_index => {
                number(out, "%", id);
                number(out, "#", index);
            }
            Name::Number(id) | Name::Grouped(id, _) => number(out, "%", id),
            Name::Argument(id) => number(out, "%arg", id),
            Name::Text(text) => out.extend_from_slice(&self.texts[text]),
            Name::Suffixed(text, id) => {
                out.extend_from_slice(&self.texts[text]);
                number(out, "_", id);
            }
        }
    }
}

impl Namer<'_> {
    fn region(&mut self, region: Region, counters: &mut Counters, generic: bool, mut found: impl FnMut(Region)) {
        let m = self.module;
        let next = |counter: &mut u32| std::mem::replace(counter, *counter + 1);
        for (index, &block) in m.blocks(region).iter().enumerate() {
            self.names.blocks[block] = index as u32;
            for argument in m.arguments(block) {
                self.names.values[argument.index()] = if index == 0 {
                    Name::Argument(next(&mut counters.argument))
                } else {
                    Name::Number(next(&mut counters.value))
                };
            }
            for op in m.ops(block) {
                m.regions(op).iter().copied().for_each(&mut found);
                let (results, mut id) = (m.results(op), None);
                let is_group = results.len() > 1 && (generic || self.preferred_name(op, 1).is_none());
                for (position, result) in results.clone().enumerate() {
                    self.names.values[result.index()] = match (!generic)
                        .then(|| self.preferred_name(op, position))
                        .flatten()
                    {
                        Some(text) if self.is_taken[text] => Name::Suffixed(text, next(&mut counters.conflict)),
                        Some(text) => {
                            self.is_taken[text] = true;
                            self.taken.push(text);
                            Name::Text(text)
                        }
                        None if !is_group => Name::Number(next(&mut counters.value)),
                        None => Name::Grouped(*id.get_or_insert_with(|| next(&mut counters.value)), position as u32),
                    };
                }
            }
        }
    }

    fn preferred_name(&mut self, op: Op, position: usize) -> Option<Symbol> {
        let (m, def) = (self.module, self.module.def(op));
        let name = match def.name {
            "arith.constant" => {
                let (value, ty) = (m.attr(op, "value")?, m.result_type(op));
                let text = || self.names.texts.intern(constant_name(m, value, ty));
                return Some(*self.constants.entry((value, ty)).or_insert_with(text));
            }
            "func.constant" => "f".to_owned(),
            "complex.constant" => "cst".to_owned(),
            _ if def.results.len() > 1 => {
                def.results.get(position).filter(|slot| !slot.name.is_empty())?.name.to_owned()
            }
            name => format!("{}_{}", name.strip_prefix("gpu.")?, m.case_of(op, "dimension")?),
        };
        Some(self.names.texts.intern(format!("%{name}")))
    }
}

fn constant_name(module: &Module, value: Attr, ty: Type) -> String {
    match (&module[value], &module[ty]) {
        (AttrData::Int(0, _), TypeData::Int(1, _)) => "%false".to_owned(),
        (AttrData::Int(..), TypeData::Int(1, _)) => "%true".to_owned(),
        (AttrData::Int(value, _), TypeData::Int(..)) => format!("%c{value}_{}", module.type_text(ty)),
        (AttrData::Int(value, _), _) => format!("%c{value}"),
        _ => "%cst".to_owned(),
    }
}
