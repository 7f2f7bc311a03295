//! Compiles an op's format, written in the language of MLIR's `assemblyFormat`, for the parser and the printer.

use super::{AttrKind, OpDef, Var};
use crate::syntax::{self, Custom};

pub struct Format {
    pub steps: Vec<Step>,
    /// The attributes that have a place of their own, and so stay out of `attr-dict`.
    pub placed: Vec<&'static str>,
}

pub struct Step {
    /// Whether a space is printed before it.
    pub space: bool,
    pub element: Element,
}

pub enum Element {
    Literal(&'static str),
    Space,
    Newline,
    Operands(Var),
    /// With the name of a type that is left out.
    Types(Var, &'static str),
    FunctionalType(Var, Var),
    /// By its slot; the flag says that a dialect attribute keeps its name.
    Attr(usize, bool),
    /// A unit attribute that is there whenever its group is.
    Implied(usize),
    AttrDict(DictStyle),
    Region(usize),
    Successor(usize),
    /// With the names of its `$` arguments.
    Custom(Custom, Vec<&'static str>),
    Group(Box<Group>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DictStyle {
    Plain,
    /// Starts with `attributes`.
    Keyword,
    /// Also shows the attributes that have their default value.
    Defaults,
}

/// `(present^):(absent)?`
pub struct Group {
    pub present: Vec<Step>,
    pub absent: Vec<Step>,
    /// The index in `present` of the step that decides which is printed.
    pub anchor: usize,
}

/// `None` if the op has no format, or one with a directive that is not written here.
pub fn compile(def: &OpDef, generated: &'static str) -> Option<Format> {
    let rest = syntax::format_of(def.name).unwrap_or(generated);
    let mut compiler =
        Compiler { def, rest, placed: Vec::new(), wants_space: true, after_punctuation: false, anchor: 0 };
    let steps = compiler.steps().filter(|steps| !steps.is_empty())?;
    Some(Format { steps, placed: compiler.placed })
}

struct Compiler<'d> {
    def: &'d OpDef,
    rest: &'static str,
    placed: Vec<&'static str>,
    /// MLIR decides on spaces from the text of the format alone, by these two flags.
    wants_space: bool,
    after_punctuation: bool,
    anchor: usize,
}

impl Compiler<'_> {
    fn eat(&mut self, text: &str) -> bool {
        self.rest.trim_start().strip_prefix(text).map(|rest| self.rest = rest).is_some()
    }

    fn until(&mut self, end: char) -> Option<&'static str> {
        let text;
        (text, self.rest) = self.rest.split_once(end)?;
        Some(text)
    }

    fn word(&mut self) -> &'static str {
        let rest = self.rest.trim_start();
        let word;
        (word, self.rest) =
            rest.split_at(rest.find(|c: char| !c.is_alphanumeric() && !"$_-".contains(c)).unwrap_or(rest.len()));
        word
    }

    /// What is between a parenthesis and its partner.
    fn arguments(&mut self) -> Option<&'static str> {
        let mut depth = 0;
        let rest = self.rest.trim_start();
        let end = rest.find(|c| {
            depth += i32::from(c == '(') - i32::from(c == ')');
            depth == 0
        })?;
        self.rest = &rest[end + 1..];
        rest.get(1..end)
    }

    fn var(&self, text: &str) -> Option<Var> {
        match text.trim() {
            "operands" => Some(Var::AllOperands),
            "results" => Some(Var::AllResults),
            name => self.def.var(name.strip_prefix('$')?),
        }
    }

    /// Up to the end, or to the `)` of a group.
    fn steps(&mut self) -> Option<Vec<Step>> {
        let (mut steps, mut anchor) = (Vec::new(), 0);
        while !self.rest.trim_start().is_empty() && !self.eat(")") {
            steps.extend(self.step()?);
            if self.eat("^") {
                anchor = steps.len() - 1;
            }
        }
        self.anchor = anchor;
        Some(steps)
    }

    fn step(&mut self) -> Option<Option<Step>> {
        if self.eat("`") {
            let text = self.until('`')?;
            return Some(self.literal(text));
        }
        if self.eat("(") {
            let (present, anchor) = (self.steps()?, self.anchor);
            let absent = if self.eat(":") && self.eat("(") { self.steps()? } else { Vec::new() };
            self.eat("?");
            return Some(Some(Step {
                space: false,
                element: Element::Group(Box::new(Group { present, absent, anchor })),
            }));
        }
        let element = self.directive(false)?;
        let space = match element {
            Element::Implied(_) => false,
            Element::AttrDict(_) => {
                self.after_punctuation = false;
                false
            }
            _ => std::mem::replace(&mut self.wants_space, true) | !std::mem::take(&mut self.after_punctuation),
        };
        Some(Some(Step { space, element }))
    }

    fn literal(&mut self, text: &'static str) -> Option<Step> {
        let could_have_space = std::mem::take(&mut self.wants_space);
        let step = |element| Some(Step { space: false, element });
        match text {
            "\\n" => step(Element::Newline),
            " " | "" => {
                self.after_punctuation = text.is_empty();
                step(Element::Space).filter(|_| !text.is_empty())
            }
            _ => {
                let hugs = if self.after_punctuation { ">)}]," } else { "<>(){}[]," };
                let space = could_have_space && (text.len() > 1 || !hugs.contains(text));
                self.wants_space = text.len() > 1 || !"<({[".contains(text);
                self.after_punctuation = !text.starts_with(|c: char| c == '_' || c.is_alphabetic());
                Some(Step { space, element: Element::Literal(text) })
            }
        }
    }

    fn directive(&mut self, qualified: bool) -> Option<Element> {
        Some(match self.word() {
            "attr-dict" => Element::AttrDict(DictStyle::Plain),
            "attr-dict-with-keyword" => Element::AttrDict(DictStyle::Keyword),
            "attr-dict-with-defaults" => Element::AttrDict(DictStyle::Defaults),
            "operands" => Element::Operands(Var::AllOperands),
            "qualified" => {
                self.eat("(");
                let element = self.directive(true)?;
                self.eat(")");
                element
            }
            "type" => Element::Types(self.arguments().and_then(|text| self.var(text))?, ""),
            "stripped" => {
                let name = self.until('>')?.trim_start_matches('<');
                Element::Types(self.arguments().and_then(|text| self.var(text))?, name)
            }
            "functional-type" => {
                let (inputs, results) = self.arguments()?.split_once(',')?;
                Element::FunctionalType(self.var(inputs)?, self.var(results)?)
            }
            "custom" => {
                let custom = syntax::custom(self.until('>')?.trim_start_matches('<'))?;
                let names = self.arguments()?.split(',').filter_map(|name| name.trim().strip_prefix('$'));
                self.placed.extend(names.clone());
                Element::Custom(custom, names.collect())
            }
            word => self.variable(word.strip_prefix('$')?, qualified)?,
        })
    }

    fn variable(&mut self, name: &'static str, qualified: bool) -> Option<Element> {
        let def = self.def;
        if let Some(slot) = def.attrs.iter().position(|slot| slot.name == name) {
            self.placed.push(name);
            let is_unit = matches!(def.attrs[slot].kind, AttrKind::Unit);
            return Some(if is_unit { Element::Implied(slot) } else { Element::Attr(slot, qualified) });
        }
        let region = || def.regions.iter().position(|slot| slot.0 == name).map(Element::Region);
        let successor = || def.successors.iter().position(|slot| slot.0 == name).map(Element::Successor);
        def.operand_index(name).map(|index| Element::Operands(Var::Operand(index))).or_else(region).or_else(successor)
    }
}
