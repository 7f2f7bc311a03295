//! Global variables, aliases, ifuncs, comdats and the headers of functions.

use lowgate_base::{Span, Symbol};
use smallvec::SmallVec;

use super::attributes::take_align;
use super::lexer::{Kind, Token};
use super::{Parsed, Parser};
use crate::ir::*;

pub(super) struct Parameter {
    pub(super) ty: TypeId,
    pub(super) attrs: AttrSetId,
    pub(super) name: Option<Token>,
    pub(super) span: Span,
}

#[derive(Default)]
pub(super) struct Parameters {
    pub(super) list: Vec<Parameter>,
    pub(super) variadic: bool,
}

impl Parameters {
    pub(super) fn types(&self) -> SmallVec<TypeId, 8> {
        self.list.iter().map(|parameter| parameter.ty).collect()
    }
}

impl Parser<'_> {
    /// Linkage, preemption, visibility and DLL storage.
    fn linkage(&mut self) -> Parsed<(Option<Linkage>, Properties)> {
        let start = self.token.span;
        let linkage = self.eat_keyword(Linkage::from_keyword);
        let dso_local = !self.eat_word("dso_preemptable") && self.eat_word("dso_local");
        let visibility = self.eat_keyword(Visibility::from_keyword).unwrap_or(Visibility::Default);
        let dll_storage = self.eat_keyword(DllStorage::from_keyword);
        let (span, is_local) = (self.since(start), linkage.is_some_and(Linkage::is_local));
        self.require(
            !(dso_local && dll_storage == Some(DllStorage::Import)),
            span,
            "`dllimport` cannot be `dso_local`",
        )?;
        self.require(!is_local || visibility == Visibility::Default, span, "local linkage needs default visibility")?;
        self.require(!is_local || dll_storage.is_none(), span, "local linkage cannot have a DLL storage class")?;
        Ok((linkage, Properties { dso_local, visibility, dll_storage, ..Properties::default() }))
    }

    fn finish_global(&mut self, global: GlobalId, linkage: Option<Linkage>, props: Properties, start: Span) {
        let span = self.since(start);
        let data = &mut self.module.globals[global];
        (data.props, data.origin.span) = (props, span);
        data.set_linkage(linkage.unwrap_or(Linkage::External));
        self.claim_groups(global.into());
    }

    /// `@name = …`
    pub(super) fn global_definition(&mut self) -> Parsed<()> {
        let name = self.advance();
        self.expect(b'=')?;
        let (linkage, mut props) = self.linkage()?;
        if self.eat_word("thread_local") {
            let model =
                |parser: &mut Self| parser.expect_keyword("a TLS model", &ThreadLocal::ALL[1..], ThreadLocal::keyword);
            props.thread_local =
                Some(if self.at(b'(') { self.parenthesized(model)? } else { ThreadLocal::GeneralDynamic });
        }
        props.unnamed_addr = self.eat_keyword(UnnamedAddr::from_keyword);
        let global = match self.word() {
            "alias" => self.alias(name, GlobalKind::Alias, linkage)?,
            "ifunc" => self.alias(name, GlobalKind::IFunc, linkage)?,
            _ => self.variable(name, linkage, &mut props)?,
        };
        let kind = self.module[global].kind;
        let mut attachments = Vec::new();
        while self.eat(b',') {
            let next = self.token.kind;
            match next {
                Kind::MetadataName if kind != GlobalKind::Alias => attachments.push(self.attachment()?),
                _ if self.eat_word("partition") => props.partition = self.string_symbol()?,
                _ if kind == GlobalKind::Variable => self.variable_property(global, &mut props)?,
                _ => return Err(self.expected("`partition`")),
            }
        }
        self.module.globals[global].attachments = self.module.intern_attachments(&mut attachments);
        if kind == GlobalKind::Variable {
            let attrs = self.function_attrs(false)?;
            let attrs = self.module.attr_set(&attrs);
            props.attrs = self.module.attr_list(attrs, AttrSetId::EMPTY, &[]);
        }
        self.finish_global(global, linkage, props, name.span);
        Ok(())
    }

    fn variable(&mut self, name: Token, linkage: Option<Linkage>, props: &mut Properties) -> Parsed<GlobalId> {
        let space = self.address_space()?.unwrap_or(0);
        props.externally_initialized = self.eat_word("externally_initialized");
        let is_constant = self.eat_word("constant");
        if !is_constant && !self.eat_word("global") {
            let words =
                Linkage::ALL.iter().map(|linkage| linkage.keyword()).chain(["global", "constant", "unnamed_addr"]);
            return Err(self.expected_one_of("`global` or `constant`", &mut { words }));
        }
        let (span, ty) = (self.token.span, self.ty()?);
        let can_be_held =
            !matches!(self.module[ty], Type::Function(_) | Type::Label | Type::Metadata | Type::Token | Type::X86Amx);
        self.require_types(can_be_held, self.since(span), "a global variable cannot have the type {}", &[ty])?;
        let is_declaration = matches!(linkage, Some(Linkage::External | Linkage::ExternWeak));
        let initializer = if is_declaration { None } else { Some(self.constant(ty)?) };
        let global = self.define_global(Some(name), GlobalKind::Variable, ty, space)?;
        self.module.globals[global].is_constant = is_constant;
        self.module.set_initializer(global, initializer);
        Ok(global)
    }

    fn variable_property(&mut self, global: GlobalId, props: &mut Properties) -> Parsed<()> {
        if self.eat_word("section") {
            props.section = self.string_symbol()?;
        } else if self.eat_word("align") {
            props.align = Some(self.alignment()?);
        } else if self.eat_word("code_model") {
            let (span, model) = (self.token.span, self.string()?);
            props.code_model = str::from_utf8(&model).ok().and_then(CodeModel::from_keyword);
            self.require(
                props.code_model.is_some(),
                span,
                "the code models are tiny, small, kernel, medium and large",
            )?;
        } else if let Some(sanitizer) = self.eat_keyword(Sanitizer::from_keyword) {
            props.sanitizers |= 1 << sanitizer as u8;
        } else if !self.comdat_use(global)? {
            return Err(self
                .expected_one_of("a property of a global variable", &mut ["section", "align", "comdat"].into_iter()));
        }
        Ok(())
    }

    fn alias(&mut self, name: Token, kind: GlobalKind, linkage: Option<Linkage>) -> Parsed<GlobalId> {
        let keyword = self.advance().span;
        let is_barred = matches!(linkage, Some(Linkage::Appending | Linkage::Common | Linkage::ExternWeak));
        self.require(kind != GlobalKind::Alias || !is_barred, keyword, "an alias cannot have this linkage")?;
        let ty = self.ty()?;
        self.expect(b',')?;
        let start = self.token.span;
        let target = match self.word() {
            "bitcast" | "getelementptr" | "addrspacecast" | "inttoptr" => self.constant_expression()?,
            _ => self.typed_constant()?,
        };
        let Type::Ptr(space) = self.module[self.module.type_of(target)] else {
            return Err(self.error(self.since(start), "an alias or ifunc must refer to a pointer"));
        };
        let global = self.define_global(Some(name), kind, ty, space)?;
        self.module.set_initializer(global, Some(target));
        Ok(global)
    }

    fn comdat_named(&mut self, name: Symbol, span: Span) -> ComdatId {
        let comdats = &mut self.module.comdats;
        self.comdats
            .entry(name)
            .or_insert_with(|| (comdats.push(Comdat { name, kind: ComdatKind::Any, span }), false))
            .0
    }

    /// `comdat` or `comdat($name)`, if that comes next.
    fn comdat_use(&mut self, global: GlobalId) -> Parsed<bool> {
        let keyword = self.token.span;
        if !self.eat_word("comdat") {
            return Ok(false);
        }
        let (name, span) = if self.at(b'(') {
            let token = self.parenthesized(|parser| parser.expect_kind(Kind::Comdat, "a comdat such as `$name`"))?;
            (self.name_of(token)?, token.span)
        } else {
            (self.module[global].name, keyword)
        };
        self.require(!name.is_empty(), span, "a comdat needs a name")?;
        self.module.globals[global].comdat = Some(self.comdat_named(name, span));
        Ok(true)
    }

    /// `$name = comdat any`
    pub(super) fn comdat_definition(&mut self) -> Parsed<()> {
        let token = self.advance();
        let name = self.name_of(token)?;
        self.expect(b'=')?;
        self.expect_word("comdat")?;
        let kind = self.expect_keyword("a selection kind", ComdatKind::ALL, ComdatKind::keyword)?;
        let comdat = self.comdat_named(name, token.span);
        if self.comdats.insert(name, (comdat, true)).is_some_and(|(_, defined)| defined) {
            return Err(self.redefined(token.span));
        }
        self.module.comdats[comdat] = Comdat { name, kind, span: token.span };
        Ok(())
    }

    pub(super) fn calling_convention(&mut self) -> Parsed<CallingConv> {
        if let Some(convention) = self.eat_keyword(CallingConv::from_keyword) {
            return Ok(convention);
        }
        let (word, span) = (self.word(), self.token.span);
        let number = match word.strip_prefix("cc") {
            Some("") if self.eat_if(true) => self.natural(CallingConv::MAX.into())? as u16,
            Some(digits) if let Ok(number @ ..=CallingConv::MAX) = digits.parse() => {
                self.advance();
                number
            }
            _ if self.eat_word("riscv_vls_cc") => {
                let bits = if self.at(b'(') { self.parenthesized(Self::u32)? } else { 128 };
                let number = CallingConv::RISCV_VLS.zip(5..).find(|&(_, log)| bits == 1 << log);
                number.ok_or_else(|| self.error(span, "the vector length must be a power of two from 32 to 65536"))?.0
            }
            _ => 0,
        };
        Ok(CallingConv(number))
    }

    pub(super) fn parameters(&mut self) -> Parsed<Parameters> {
        let mut parameters = Parameters::default();
        self.expect(b'(')?;
        self.list(b')', |parser| {
            let start = parser.token.span;
            parser.require(!parameters.variadic, start, "`...` must come last")?;
            parameters.variadic = parser.eat_if(parser.token.kind == Kind::Ellipsis);
            if !parameters.variadic {
                let (ty, attrs) = (parser.ty()?, parser.value_attrs(Place::Param(0))?);
                let can_be_passed = parser.module.types.is_first_class(ty) && ty != TypeId::LABEL;
                parser.require_types(can_be_passed, start, "a parameter cannot have the type {}", &[ty])?;
                if parser.token.kind == Kind::Word {
                    return Err(parser.expected_one_of(
                        "an attribute or a name",
                        &mut AttrKind::ALL.iter().map(|kind| kind.keyword()),
                    ));
                }
                let name = matches!(parser.token.kind, Kind::Local | Kind::LocalNumber).then(|| parser.advance());
                parameters.list.push(Parameter { ty, attrs, name, span: parser.since(start) });
            }
            Ok(())
        })?;
        Ok(parameters)
    }

    /// `declare …` or `define … { … }`
    pub(super) fn function(&mut self, has_body: bool) -> Parsed<()> {
        let start = self.advance().span;
        let mut attachments = Vec::new();
        while !has_body && self.token.kind == Kind::MetadataName {
            attachments.push(self.attachment()?);
        }
        let (function, parameters) = self.function_header(start, has_body)?;
        while has_body && self.token.kind == Kind::MetadataName {
            attachments.push(self.attachment()?);
        }
        self.module.globals[function].attachments = self.module.intern_attachments(&mut attachments);
        if has_body {
            self.function_body(function, &parameters)
        } else {
            self.declared_arguments(function, &parameters)
        }
    }

    fn function_header(&mut self, start: Span, has_body: bool) -> Parsed<(GlobalId, Parameters)> {
        let linkage_span = self.token.span;
        let (linkage, mut props) = self.linkage()?;
        let fits = match linkage {
            None | Some(Linkage::External) => true,
            Some(Linkage::Appending | Linkage::Common) => false,
            Some(linkage) => has_body != (linkage == Linkage::ExternWeak),
        };
        let message = if has_body {
            "a function definition cannot have this linkage"
        } else {
            "a function declaration cannot have this linkage"
        };
        self.require(fits, linkage_span, message)?;
        props.convention = self.calling_convention()?;
        let result_attrs = self.value_attrs(Place::Return)?;
        let (result_span, result) = (self.token.span, self.type_or_void()?);
        let name = self.global_token()?;
        let parameters = self.parameters()?;
        let signature = self.signature(result, result_span, &parameters.types(), parameters.variadic)?;
        props.unnamed_addr = self.eat_keyword(UnnamedAddr::from_keyword);
        let space = self.address_space()?.unwrap_or(self.module.layout().program_space);
        let function = self.define_global(Some(name), GlobalKind::Function, signature, space)?;
        self.module.create_args(function);

        let mut attrs = self.function_attrs(false)?.to_vec();
        self.require(!attrs.contains(&AttrKind::Builtin.into()), name.span, "`builtin` applies only to calls")?;
        props.align = take_align(&mut attrs);
        let param_attrs: SmallVec<_, 8> = parameters.list.iter().map(|parameter| parameter.attrs).collect();
        let attrs = self.module.attr_set(&attrs);
        props.attrs = self.module.attr_list(attrs, result_attrs, &param_attrs);
        self.function_properties(function, &mut props)?;
        self.finish_global(function, linkage, props, start);
        Ok((function, parameters))
    }

    fn function_properties(&mut self, function: GlobalId, props: &mut Properties) -> Parsed<()> {
        if self.eat_word("section") {
            props.section = self.string_symbol()?;
        }
        if self.eat_word("partition") {
            props.partition = self.string_symbol()?;
        }
        self.comdat_use(function)?;
        if self.eat_word("align") {
            props.align = Some(self.alignment()?);
        }
        if self.eat_word("gc") {
            props.gc = self.string_symbol()?;
        }
        for (word, which) in GlobalOperand::OF_FUNCTIONS {
            if self.eat_word(word) {
                let value = self.typed_constant()?;
                self.module.set_global_operand(function, which, Some(value));
            }
        }
        Ok(())
    }
}
