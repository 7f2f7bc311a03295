//! The types that an intrinsic may have.

use super::{Intrinsic, SIGNATURES};
use crate::{Module, Type, TypeId};

/// The letters that introduce an overloaded type: any, integer, float, vector, pointer, vector of pointers.
pub(super) const OVERLOADS: [char; 6] = ['A', 'I', 'F', 'W', 'P', 'Q'];

/// A set of types. Each `usize` is the index of an overloaded type.
enum Pattern {
    Exactly(TypeId),
    Int(u32),
    Ptr(u32),
    Vector(u32, Box<Pattern>),
    Struct(Vec<Pattern>),
    Overload(char, usize),
    Same(usize),
    ElementOf(usize),
    /// A scalar, or as many of them as the overloaded type has lanes.
    AsWideAs(usize, Box<Pattern>),
    /// A vector with a fraction of the overloaded type's lanes.
    PartOf(u32, usize),
}

/// Reads the table's prefix notation: a letter and a number for each pattern, the result first.
struct Reader(&'static str);

impl Reader {
    fn token(&mut self) -> (char, u32) {
        let (letter, rest) = self.0.split_at(1);
        let (digits, rest) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
        self.0 = rest;
        (letter.as_bytes()[0].into(), digits.parse().unwrap_or(0))
    }

    fn pattern(&mut self) -> Pattern {
        let (letter, number) = self.token();
        match letter {
            'V' => Pattern::Exactly(TypeId::VOID),
            'T' => Pattern::Exactly(TypeId::TOKEN),
            'M' => Pattern::Exactly(TypeId::METADATA),
            'h' => Pattern::Exactly(TypeId::HALF),
            'b' => Pattern::Exactly(TypeId::BFLOAT),
            'f' => Pattern::Exactly(TypeId::FLOAT),
            'd' => Pattern::Exactly(TypeId::DOUBLE),
            'i' => Pattern::Int(number),
            'p' => Pattern::Ptr(number),
            'v' => Pattern::Vector(number, Box::new(self.pattern())),
            's' => Pattern::Struct((0..number).map(|_| self.pattern()).collect()),
            '=' => Pattern::Same(number as usize),
            'e' => Pattern::ElementOf(number as usize),
            'w' => Pattern::AsWideAs(number as usize, Box::new(self.pattern())),
            '/' => Pattern::PartOf(number, self.token().1 as usize),
            _ => Pattern::Overload(letter, number as usize),
        }
    }
}

impl Pattern {
    /// Notes the overloaded types that `ty` supplies, in the order of their indices.
    fn collect(&self, module: &Module, ty: TypeId, overloads: &mut Vec<TypeId>) {
        match self {
            Pattern::Overload(_, index) if *index == overloads.len() => overloads.push(ty),
            Pattern::Struct(fields) => {
                fields.iter().zip(module.types.parts(ty)).for_each(|(field, ty)| field.collect(module, ty, overloads));
            }
            _ => {}
        }
    }

    fn accepts(&self, module: &Module, ty: TypeId, overloads: &[TypeId]) -> bool {
        let types = &module.types;
        let (shape, scalar) = (types.vector_shape(ty), types.scalar(ty));
        let overload = |index: &usize| overloads.get(*index).copied().unwrap_or(TypeId::LABEL);
        match self {
            Pattern::Exactly(wanted) => ty == *wanted,
            Pattern::Int(bits) => types[ty] == Type::Int(*bits),
            Pattern::Ptr(space) => types[ty] == Type::Ptr(*space),
            Pattern::Vector(len, lane) => shape == Some((*len, false)) && lane.accepts(module, scalar, overloads),
            Pattern::Struct(fields) => matches!(&types[ty], Type::Struct(body) if !body.packed
                && body.fields.len() == fields.len()
                && fields.iter().zip(&body.fields).all(|(field, &ty)| field.accepts(module, ty, overloads))),
            Pattern::Overload('I', _) => types.is_int(scalar),
            Pattern::Overload('F', _) => types.is_float(scalar),
            Pattern::Overload('W', _) => shape.is_some(),
            Pattern::Overload('P', _) => types.is_ptr(ty),
            Pattern::Overload('Q', _) => types.is_ptr(scalar) && shape == types.vector_shape(overload(&0)),
            Pattern::Overload(..) => true,
            Pattern::Same(index) => ty == overload(index),
            Pattern::ElementOf(index) => types.is_vector(overload(index)) && ty == types.scalar(overload(index)),
            Pattern::AsWideAs(index, lane) => {
                shape == types.vector_shape(overload(index)) && lane.accepts(module, scalar, overloads)
            }
            Pattern::PartOf(parts, index) => {
                let whole = shape.map(|(len, scalable)| (len.saturating_mul(*parts), scalable));
                whole.is_some()
                    && whole == types.vector_shape(overload(index))
                    && scalar == types.scalar(overload(index))
            }
        }
    }

    fn instantiate(&self, module: &mut Module, overloads: &[TypeId]) -> TypeId {
        match self {
            Pattern::Exactly(ty) => *ty,
            Pattern::Int(bits) => module.types.int(*bits),
            Pattern::Ptr(space) => module.types.ptr(*space),
            Pattern::Vector(len, lane) => {
                let lane = lane.instantiate(module, overloads);
                module.types.vector(lane, *len)
            }
            Pattern::Struct(fields) => {
                let fields: Vec<TypeId> = fields.iter().map(|field| field.instantiate(module, overloads)).collect();
                module.types.literal_struct(&fields, false)
            }
            Pattern::Overload(_, index) | Pattern::Same(index) => overloads[*index],
            Pattern::ElementOf(index) => module.types.scalar(overloads[*index]),
            Pattern::AsWideAs(index, lane) => {
                let lane = lane.instantiate(module, overloads);
                module.types.with_scalar(overloads[*index], lane)
            }
            Pattern::PartOf(parts, index) => match module.types[overloads[*index]] {
                Type::Vector { element, len, scalable } => {
                    module.types.intern(Type::Vector { element, len: len / parts, scalable })
                }
                _ => overloads[*index],
            },
        }
    }

    fn describe(&self) -> String {
        match self {
            Pattern::Exactly(ty) => {
                let names = ["void", "label", "metadata", "token", "half", "bfloat", "float", "double"];
                names[lowgate_base::entity::EntityRef::index(*ty)].into()
            }
            Pattern::Int(bits) => format!("i{bits}"),
            Pattern::Ptr(0) => "ptr".into(),
            Pattern::Ptr(space) => format!("ptr addrspace({space})"),
            Pattern::Vector(len, lane) => format!("<{len} x {}>", lane.describe()),
            Pattern::Struct(fields) => {
                format!("{{ {} }}", fields.iter().map(Pattern::describe).collect::<Vec<_>>().join(", "))
            }
            Pattern::Overload('I', _) => "an integer or a vector of them".into(),
            Pattern::Overload('F', _) => "a float or a vector of them".into(),
            Pattern::Overload('W', _) => "a vector".into(),
            Pattern::Overload('P', _) => "a pointer".into(),
            Pattern::Overload('Q', _) => "a vector with a pointer for each lane".into(),
            Pattern::Overload(..) => "any type".into(),
            Pattern::Same(index) => format!("the same as overloaded type {}", index + 1),
            Pattern::ElementOf(index) => format!("the element of overloaded type {}", index + 1),
            Pattern::AsWideAs(index, lane) => {
                format!("{} in each lane of overloaded type {}", lane.describe(), index + 1)
            }
            Pattern::PartOf(parts, index) => format!("1/{parts} of the lanes of overloaded type {}", index + 1),
        }
    }
}

impl Intrinsic {
    /// The patterns of the result and the parameters, and whether more arguments may follow.
    fn patterns(self) -> (Vec<Pattern>, bool) {
        let text = SIGNATURES[usize::from(self.signature)];
        let mut reader = Reader(text.trim_end_matches('.'));
        (std::iter::from_fn(|| (!reader.0.is_empty()).then(|| reader.pattern())).collect(), text.ends_with('.'))
    }

    pub(crate) fn returns_struct(self) -> bool {
        SIGNATURES[usize::from(self.signature)].starts_with('s')
    }

    /// The overloaded types that make this intrinsic's type the function type `signature`, or why there are none.
    pub fn overloads(self, module: &Module, signature: TypeId) -> Result<Vec<TypeId>, String> {
        let ((patterns, variadic), signature) = (self.patterns(), module.types.signature(signature));
        if signature.params.len() + 1 != patterns.len() || signature.variadic != variadic {
            let (count, more) = (patterns.len() - 1, if variadic { " and then `...`" } else { "" });
            return Err(format!(
                "`llvm.{}` takes {count} parameter{}{more}",
                self.name,
                if count == 1 { "" } else { "s" }
            ));
        }
        let pairs = || patterns.iter().zip(std::iter::once(&signature.result).chain(&signature.params));
        let mut overloads = Vec::new();
        pairs().for_each(|(pattern, &ty)| pattern.collect(module, ty, &mut overloads));
        match pairs().position(|(pattern, &ty)| !pattern.accepts(module, ty, &overloads)) {
            None => Ok(overloads),
            Some(0) => Err(format!("the result of `llvm.{}` must be {}", self.name, patterns[0].describe())),
            Some(index) => {
                Err(format!("parameter {index} of `llvm.{}` must be {}", self.name, patterns[index].describe()))
            }
        }
    }

    pub(super) fn function_type(self, module: &mut Module, overloads: &[TypeId]) -> TypeId {
        let (patterns, variadic) = self.patterns();
        let types: Vec<TypeId> = patterns.iter().map(|pattern| pattern.instantiate(module, overloads)).collect();
        module.types.function(types[0], &types[1..], variadic)
    }
}
