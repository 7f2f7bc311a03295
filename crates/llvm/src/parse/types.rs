//! Types and type definitions.

use lowgate_base::entity::EntityRef;
use lowgate_base::{Span, limits};

use super::lexer::{Kind, Token};
use super::{Parsed, Parser};
use crate::ir::*;

const WIDEST_INT: u64 = 1 << 23;
const HIGHEST_ADDRESS_SPACE: u64 = (1 << 24) - 1;
const TYPE_WORDS: [&str; 12] = [
    "void",
    "ptr",
    "half",
    "bfloat",
    "float",
    "double",
    "fp128",
    "x86_fp80",
    "ppc_fp128",
    "label",
    "metadata",
    "token",
];

#[derive(Clone, Copy)]
pub(super) struct TypeEntry {
    pub(super) ty: TypeId,
    pub(super) defined: bool,
}

/// Named types can nest, and hold themselves, without the syntax doing so.
#[derive(Default)]
pub(super) struct Nesting {
    /// By type: 0 if unknown, `u16::MAX` while it is being measured.
    depths: Vec<u16>,
    /// Whether a definition came since the last check.
    pub(super) stale: bool,
}

impl Parser<'_> {
    /// Any type but `void`.
    #[inline]
    pub(super) fn ty(&mut self) -> Parsed<TypeId> {
        let span = self.token.span;
        let ty = self.type_or_void()?;
        self.require(ty != TypeId::VOID, span, "`void` can only be the result of a function")?;
        Ok(ty)
    }

    pub(super) fn type_or_void(&mut self) -> Parsed<TypeId> {
        let token @ Token { span: start, .. } = self.token;
        let ty = match token {
            Token { kind: Kind::IntType, number, .. } => {
                self.advance();
                self.int_type(number, start)?
            }
            Token { kind: Kind::Word, .. } if self.eat_word("ptr") => {
                let space = self.address_space()?.unwrap_or(0);
                if self.at(b'*') {
                    let error = lowgate_base::Diagnostic::error(
                        self.token.span,
                        "`ptr*` is not a type; a pointer to a pointer is `ptr` too",
                    );
                    return Err(self.report(error.with_fix(self.token.span, "")));
                }
                self.module.types.ptr(space)
            }
            Token { kind: Kind::Word, .. } => self.word_type()?,
            Token { kind: Kind::Local | Kind::LocalNumber, .. } => self.named_type()?,
            _ => self.nested(Self::composite_type)?,
        };
        if self.at(b'*') || self.at(b'(') || self.word() == "addrspace" {
            self.type_suffixes(ty, start)
        } else {
            Ok(ty)
        }
    }

    #[inline]
    fn int_type(&mut self, bits: u64, span: Span) -> Parsed<TypeId> {
        Ok(match bits {
            1 => TypeId::I1,
            8 => TypeId::I8,
            16 => TypeId::I16,
            32 => TypeId::I32,
            64 => TypeId::I64,
            _ if (1..=WIDEST_INT).contains(&bits) => self.module.types.int(bits as u32),
            _ => return Err(self.error(span, &format!("an integer type has 1 to {WIDEST_INT} bits"))),
        })
    }

    fn word_type(&mut self) -> Parsed<TypeId> {
        let ty = match self.word() {
            "void" => TypeId::VOID,
            "float" => TypeId::FLOAT,
            "double" => TypeId::DOUBLE,
            "half" => TypeId::HALF,
            "label" => TypeId::LABEL,
            "metadata" => TypeId::METADATA,
            "token" => TypeId::TOKEN,
            "x86_amx" => TypeId::X86_AMX,
            "target" => return self.nested(Self::target_type),
            word => match FloatKind::from_keyword(word) {
                Some(kind) => self.module.types.intern(Type::Float(kind)),
                None => {
                    let attributes = AttrKind::ALL.iter().map(|kind| kind.keyword());
                    return Err(self.expected_one_of("a type", &mut TYPE_WORDS.into_iter().chain(attributes)));
                }
            },
        };
        self.advance();
        Ok(ty)
    }

    /// Function types, and the typed pointers of old files.
    fn type_suffixes(&mut self, mut ty: TypeId, start: Span) -> Parsed<TypeId> {
        for _ in 0..limits::NESTING {
            if self.at(b'(') {
                ty = self.nested(|parser| parser.function_type(ty, start))?;
            } else if self.at(b'*') || self.word() == "addrspace" {
                let space = self.address_space()?.unwrap_or(0);
                self.expect(b'*')?;
                let can_point_to =
                    !matches!(self.module[ty], Type::Void | Type::Label | Type::Metadata | Type::Token | Type::X86Amx);
                self.require_types(
                    can_point_to,
                    self.since(start),
                    "a pointer to {} is not a type; write `ptr`",
                    &[ty],
                )?;
                ty = self.module.types.ptr(space);
            } else {
                return Ok(ty);
            }
        }
        Err(self.too_deep(start))
    }

    fn function_type(&mut self, result: TypeId, start: Span) -> Parsed<TypeId> {
        let parameters = self.parameters()?;
        if let Some(extra) =
            parameters.list.iter().find(|parameter| parameter.name.is_some() || parameter.attrs != AttrSetId::EMPTY)
        {
            return Err(self.error(extra.span, "the parameters of a function type have no names or attributes"));
        }
        self.signature(result, start, &parameters.types(), parameters.variadic)
    }

    pub(super) fn signature(
        &mut self,
        result: TypeId,
        span: Span,
        params: &[TypeId],
        variadic: bool,
    ) -> Parsed<TypeId> {
        let can_return = !matches!(self.module[result], Type::Function(_) | Type::Label | Type::Metadata);
        self.require_types(can_return, span, "a function cannot return {}", &[result])?;
        Ok(self.module.types.function(result, params, variadic))
    }

    #[inline]
    pub(super) fn address_space(&mut self) -> Parsed<Option<u32>> {
        if self.eat_word("addrspace") { self.parenthesized(Self::address_space_number).map(Some) } else { Ok(None) }
    }

    fn address_space_number(&mut self) -> Parsed<u32> {
        if self.token.kind != Kind::String {
            return self.natural(HIGHEST_ADDRESS_SPACE).map(|space| space as u32);
        }
        let (span, name) = (self.token.span, self.string()?);
        let layout = self.module.layout();
        let space = match &*name {
            b"A" => Some(layout.alloca_space),
            b"G" => Some(layout.global_space),
            b"P" => Some(layout.program_space),
            name => layout.named_space(&String::from_utf8_lossy(name)),
        };
        space.ok_or_else(|| self.error(span, "the data layout has no address space of this name"))
    }

    fn composite_type(&mut self) -> Parsed<TypeId> {
        let start = self.token.span;
        let ty = if let Some(body) = self.struct_body()? {
            Type::Struct(body)
        } else if self.eat(b'[') {
            let len = self.natural(u64::MAX)?;
            self.expect_word("x")?;
            let element = self.member_type()?;
            self.require(element != TypeId::X86_AMX, start, "an array cannot hold `x86_amx`")?;
            self.expect(b']')?;
            Type::Array { element, len }
        } else if self.eat(b'<') {
            self.vector_type(start)?
        } else {
            return Err(self.expected("a type"));
        };
        Ok(self.module.types.intern(ty))
    }

    fn vector_type(&mut self, start: Span) -> Parsed<Type> {
        let scalable = self.eat_word("vscale");
        if scalable {
            self.expect_word("x")?;
        }
        let len = self.u32()?;
        self.expect_word("x")?;
        let element = self.ty()?;
        self.expect(b'>')?;
        let is_lane = match &self.module[element] {
            Type::Target(target) => &self.module[target.name] == b"llvm.test.vectorelement",
            other => matches!(other, Type::Int(_) | Type::Float(_) | Type::Ptr(_)),
        };
        self.require(len > 0, self.since(start), "a vector needs at least one element")?;
        self.require_types(is_lane, self.since(start), "a vector cannot hold {}", &[element])?;
        Ok(Type::Vector { element, len, scalable })
    }

    fn member_type(&mut self) -> Parsed<TypeId> {
        let (start, ty) = (self.token.span, self.ty()?);
        let can_be_member = !matches!(self.module[ty], Type::Label | Type::Metadata | Type::Function(_) | Type::Token);
        self.require_types(can_be_member, self.since(start), "an array or struct cannot hold {}", &[ty])?;
        Ok(ty)
    }

    /// Takes `{` or `<{`, and says whether it was the packed one.
    pub(super) fn open_struct(&mut self) -> Option<bool> {
        let packed = self.eat_if(
            self.at(b'<')
                && !self.source[self.lexer.position..].starts_with(|c: char| c.is_ascii_digit())
                && self.peek().kind == Kind::Punct(b'{'),
        );
        self.eat(b'{').then_some(packed)
    }

    fn struct_body(&mut self) -> Parsed<Option<StructBody>> {
        let Some(packed) = self.open_struct() else { return Ok(None) };
        let mut fields = Vec::new();
        self.list(b'}', |parser| parser.member_type().map(|field| fields.push(field)))?;
        if packed {
            self.expect(b'>')?;
        }
        Ok(Some(StructBody { fields: fields.into(), packed }))
    }

    fn target_type(&mut self) -> Parsed<TypeId> {
        let start = self.advance().span;
        self.expect(b'(')?;
        let (name, mut types, mut ints) = (self.string_symbol()?, Vec::new(), Vec::new());
        while self.eat(b',') {
            if self.token.kind == Kind::Natural || !ints.is_empty() {
                ints.push(self.u32()?);
            } else {
                types.push(self.type_or_void()?);
            }
        }
        self.expect(b')')?;
        let counts = match &self.module[name] {
            b"aarch64.svcount" => (0, 0),
            b"riscv.vector.tuple" => (1, 1),
            b"amdgcn.named.barrier" => (0, 1),
            _ => (types.len(), ints.len()),
        };
        if counts != (types.len(), ints.len()) {
            let message =
                format!("this target type takes {} type parameters and {} integer parameters", counts.0, counts.1);
            return Err(self.error(self.since(start), &message));
        }
        Ok(self.module.types.intern(Type::Target(Box::new(TargetType {
            name,
            types: types.into(),
            ints: ints.into(),
        }))))
    }

    fn named_type(&mut self) -> Parsed<TypeId> {
        let token = self.advance();
        let key = self.key_of(token)?;
        Ok(self.named_types.get(key).map_or_else(
            || {
                let ty = self.module.types.add_struct(NamedStruct { name: key.name(), body: None, span: token.span });
                self.named_types.set(key, TypeEntry { ty, defined: false });
                self.forward_types.push((key, token.span));
                ty
            },
            |entry| entry.ty,
        ))
    }

    /// `%name = type …`
    pub(super) fn type_definition(&mut self) -> Parsed<()> {
        let token = self.advance();
        let key = self.key_of(token)?;
        self.expect(b'=')?;
        self.expect_word("type")?;
        if self.named_types.get(key).is_some_and(|entry| entry.defined) {
            return Err(self.redefined(token.span));
        }
        let is_opaque = self.eat_word("opaque");
        let body = if is_opaque { None } else { self.struct_body()? };
        let alias = if is_opaque || body.is_some() { None } else { Some(self.ty()?) };
        let ty = match (alias, self.named_types.get(key).map(|entry| entry.ty)) {
            (Some(_), Some(_)) => {
                return Err(self.error(token.span, "only a struct type can be used before its definition"));
            }
            (Some(alias), None) => alias,
            (None, None) => self.module.types.add_struct(NamedStruct { name: key.name(), body, span: token.span }),
            (None, Some(ty)) => {
                let Type::Named(id) = self.module[ty] else { unreachable!("only structs are declared by use") };
                self.module.types.structs[id] = NamedStruct { name: key.name(), body, span: token.span };
                if !self.nesting.stale || ty.index() < self.nesting.depths.len() {
                    self.module.types.forget_derived();
                    self.nesting.depths.clear();
                }
                ty
            }
        };
        self.named_types.set(key, TypeEntry { ty, defined: true });
        self.nesting.stale = true;
        Ok(())
    }

    /// Checks the types defined since the last call. After a failure, no type may be looked into.
    pub(super) fn check_type_nesting(&mut self) -> Parsed<()> {
        let (checked, count) = (self.nesting.depths.len(), self.module.types.count());
        self.nesting.stale = false;
        self.nesting.depths.resize(count, 0);
        (checked..count).try_for_each(|index| self.measure(TypeId::new(index), 1, self.token.span).map(drop))
    }

    fn measure(&mut self, ty: TypeId, level: usize, mut span: Span) -> Parsed<u16> {
        if let Type::Named(id) = self.module[ty] {
            span = self.module.types.structs[id].span;
        }
        match self.nesting.depths[ty.index()] {
            u16::MAX => return Err(self.type_error(span, "the type {} holds itself", &[ty])),
            0 if level <= limits::NESTING + 1 => {}
            0 => return Err(self.too_deep(span)),
            depth => return Ok(depth),
        }
        self.nesting.depths[ty.index()] = u16::MAX;
        let mut depth = 1;
        for part in self.module.types.parts(ty).collect::<Vec<_>>() {
            depth = depth.max(1 + self.measure(part, level + 1, span)?);
        }
        self.nesting.depths[ty.index()] = depth;
        if usize::from(depth) > limits::NESTING + 1 { Err(self.too_deep(span)) } else { Ok(depth) }
    }
}
