//! The fields of each kind of node: one word each, in printing order.

use super::{Names, dwarf};
use FieldType::*;

keywords! {
    pub enum Field {
        Align = "align", Allocated = "allocated", Annotations = "annotations", ApiNotes = "apinotes", Arg = "arg",
        Associated = "associated", AtomGroup = "atomGroup", AtomRank = "atomRank", Attributes = "attributes",
        BaseType = "baseType", Bias = "bias", BitStride = "bitStride", Cc = "cc", Checksum = "checksum",
        ChecksumKind = "checksumkind", Column = "column", ConfigMacros = "configMacros",
        ContainingType = "containingType", CoroSuspendIdx = "coroSuspendIdx", Count = "count",
        DataLocation = "dataLocation", DataSize = "dataSize", DebugInfoForProfiling = "debugInfoForProfiling",
        Declaration = "declaration", Defaulted = "defaulted", Denominator = "denominator", Directory = "directory",
        Discriminator = "discriminator", DwarfAddressSpace = "dwarfAddressSpace", DwoId = "dwoId",
        Elements = "elements", EmissionKind = "emissionKind", Encoding = "encoding", Entity = "entity",
        EnumKind = "enumKind", Enums = "enums", ExportSymbols = "exportSymbols", Expr = "expr",
        ExtraData = "extraData", Factor = "factor", File = "file", Filename = "filename", Flags = "flags",
        Getter = "getter", Globals = "globals", Header = "header", Identifier = "identifier", Imports = "imports",
        IncludePath = "includePath", InlinedAt = "inlinedAt", IsArtificial = "isArtificial", IsDecl = "isDecl",
        IsDefinition = "isDefinition", IsImplicitCode = "isImplicitCode", IsLocal = "isLocal",
        IsOptimized = "isOptimized", IsUnsigned = "isUnsigned", KeyInstructions = "keyInstructions", Kind = "kind",
        Language = "language", Line = "line", LinkageName = "linkageName", LowerBound = "lowerBound",
        Macros = "macros", Name = "name", NameTableKind = "nameTableKind", Nodes = "nodes",
        NumExtraInhabitants = "num_extra_inhabitants", Numerator = "numerator", Offset = "offset",
        Producer = "producer", PtrAuthAuthenticatesNullValues = "ptrAuthAuthenticatesNullValues",
        PtrAuthExtraDiscriminator = "ptrAuthExtraDiscriminator",
        PtrAuthIsAddressDiscriminated = "ptrAuthIsAddressDiscriminated", PtrAuthIsaPointer = "ptrAuthIsaPointer",
        PtrAuthKey = "ptrAuthKey", RangesBaseAddress = "rangesBaseAddress", Rank = "rank",
        RetainedNodes = "retainedNodes", RetainedTypes = "retainedTypes", RuntimeLang = "runtimeLang",
        RuntimeVersion = "runtimeVersion", Scope = "scope", ScopeLine = "scopeLine", Sdk = "sdk", Setter = "setter",
        Size = "size", Source = "source", SourceLanguageName = "sourceLanguageName",
        SourceLanguageVersion = "sourceLanguageVersion", SpFlags = "spFlags", Specification = "specification",
        SplitDebugFilename = "splitDebugFilename", SplitDebugInlining = "splitDebugInlining", Stride = "stride",
        StringLength = "stringLength", StringLengthExpression = "stringLengthExpression",
        StringLocationExpression = "stringLocationExpression", Sysroot = "sysroot", Tag = "tag",
        TargetFuncName = "targetFuncName", TemplateParams = "templateParams", ThisAdjustment = "thisAdjustment",
        ThrownTypes = "thrownTypes", Type = "type", Types = "types", Unit = "unit", UpperBound = "upperBound",
        Value = "value", Var = "var", VirtualIndex = "virtualIndex", VtableHolder = "vtableHolder",
    }
}

/// How a field is written, and what its word holds.
#[derive(Clone, Copy)]
pub(crate) enum FieldType {
    /// Any metadata, or `null`.
    Node,
    SomeNode,
    /// A string; the empty one is stored as null.
    Text,
    SomeText,
    /// A string that is printed even when empty, if it was given.
    OptionalText,
    /// An unsigned 64-bit number, stored as a constant; 0 is stored as null.
    U64,
    /// An unsigned 64-bit number, stored as a constant, or any metadata. A 0 is kept, but not printed.
    Size,
    /// A signed 64-bit number, stored as a constant, or any metadata.
    Bound,
    /// A `Bound` of at least -1.
    Count,
    /// A `Bound` whose number prints with its type.
    TypedBound,
    /// A `Bound` whose number is stored as a `DIExpression`.
    ExpressionBound,
    /// An integer of any size, stored as its decimal text.
    BigInt,
    Unsigned {
        max: u32,
    },
    I32,
    Bool,
    Enum {
        names: Names,
        max: u32,
    },
    Flags(Names),
}

impl FieldType {
    pub(crate) const fn holds_metadata(self) -> bool {
        !matches!(self, Unsigned { .. } | I32 | Bool | Enum { .. } | Flags(_))
    }
}

const U3: FieldType = Unsigned { max: 7 };
const U8: FieldType = Unsigned { max: 0xff };
const U16: FieldType = Unsigned { max: 0xffff };
const U32: FieldType = Unsigned { max: u32::MAX };
const TAG: FieldType = Enum { names: dwarf::TAGS, max: 0xffff };
const ENCODING: FieldType = Enum { names: dwarf::ENCODINGS, max: 0xff };
const LANGUAGE: FieldType = Enum { names: dwarf::LANGUAGES, max: 0xffff };
const LANGUAGE_NAME: FieldType = Enum { names: dwarf::LANGUAGE_NAMES, max: u32::MAX };
const CONVENTION: FieldType = Enum { names: dwarf::CONVENTIONS, max: 0xff };
const ENUM_KIND: FieldType = Enum { names: dwarf::ENUM_KINDS, max: 1 };
const MACRO_KIND: FieldType = Enum { names: dwarf::MACRO_KINDS, max: 0xff };
const CHECKSUM_KIND: FieldType = Enum { names: &[(1, "CSK_MD5"), (2, "CSK_SHA1"), (3, "CSK_SHA256")], max: 0 };
const FIXED_POINT_KIND: FieldType = Enum { names: &[(0, "Binary"), (1, "Decimal"), (2, "Rational")], max: 2 };
const NAME_TABLE_KIND: FieldType = Enum { names: &[(0, "Default"), (1, "GNU"), (2, "None"), (3, "Apple")], max: 3 };
const EMISSION_KIND: FieldType =
    Enum { names: &[(0, "NoDebug"), (1, "FullDebug"), (2, "LineTablesOnly"), (3, "DebugDirectivesOnly")], max: 3 };

/// The default of a number for which 0 is a value like any other.
pub(crate) const ABSENT: u32 = u32::MAX;
pub(crate) const FLAG_FORWARD_DECLARATION: u32 = 1 << 2;
pub(crate) const SUBPROGRAM_VIRTUALITY: u32 = 3;
pub(crate) const SUBPROGRAM_LOCAL: u32 = 1 << 2;
pub(crate) const SUBPROGRAM_DEFINITION: u32 = 1 << 3;
pub(crate) const SUBPROGRAM_OPTIMIZED: u32 = 1 << 4;

#[derive(Clone, Copy)]
pub(crate) struct FieldSpec {
    pub(crate) field: Field,
    pub(crate) ty: FieldType,
    pub(crate) default: u32,
    pub(crate) required: bool,
    /// Printed even when it holds the default.
    pub(crate) always: bool,
}

impl FieldSpec {
    const fn new(field: Field, ty: FieldType) -> FieldSpec {
        FieldSpec { field, ty, default: 0, required: false, always: false }
    }

    const fn or(self, default: u32) -> FieldSpec {
        FieldSpec { default, ..self }
    }

    const fn required(self) -> FieldSpec {
        FieldSpec { required: true, ..self }
    }

    const fn always(self) -> FieldSpec {
        FieldSpec { always: true, ..self }
    }
}

struct Schema {
    fields: &'static [FieldSpec],
    numbering: &'static [Field],
    /// Each [`Field`]'s position, or `u8::MAX`.
    positions: [u8; Field::ALL.len()],
    /// A bit for each position that holds metadata.
    refs: u32,
}

impl Schema {
    const fn new(fields: &'static [FieldSpec], numbering: &'static [Field]) -> Schema {
        let mut schema = Schema { fields, numbering, positions: [u8::MAX; Field::ALL.len()], refs: 0 };
        let mut position = 0;
        while position < fields.len() {
            schema.positions[fields[position].field as usize] = position as u8;
            schema.refs |= (fields[position].ty.holds_metadata() as u32) << position;
            position += 1;
        }
        schema
    }
}

/// A row is a kind, its keyword, its fields, and the order in which the nodes in them get their numbers.
macro_rules! node_kinds {
    ($($kind:ident $keyword:literal {
        $($field:ident: $ty:expr $(=> $($option:ident($($argument:expr)?))+)?,)*
    } [$($numbered:ident)*])*) => {
        keywords! { pub enum NodeKind { $($kind = $keyword,)* } }

        static SCHEMAS: &[Schema] = &[$(Schema::new(
            &[$(FieldSpec::new(Field::$field, $ty)$($(.$option($($argument)?))+)?,)*],
            &[$(Field::$numbered,)*],
        ),)*];
    };
}

node_kinds! {
    Tuple "" {} []
    ArgList "DIArgList" {} []
    Expression "DIExpression" {} []
    Location "DILocation" {
        Line: U32 => always(), Column: U16, Scope: SomeNode => required() always(), InlinedAt: Node,
        IsImplicitCode: Bool, AtomGroup: U64, AtomRank: U8,
    } [Scope InlinedAt]
    AssignId "DIAssignID" {} []
    Generic "GenericDINode" {
        Tag: TAG => required() always(), Header: Text,
    } []
    Subrange "DISubrange" {
        Count: Count, LowerBound: Bound, UpperBound: Bound, Stride: Bound,
    } [Count LowerBound UpperBound Stride]
    GenericSubrange "DIGenericSubrange" {
        Count: ExpressionBound, LowerBound: ExpressionBound, UpperBound: ExpressionBound, Stride: ExpressionBound,
    } [Count LowerBound UpperBound Stride]
    Enumerator "DIEnumerator" {
        Name: Text => required() always(), Value: BigInt => required() always(), IsUnsigned: Bool,
    } []
    BasicType "DIBasicType" {
        Tag: TAG => or(0x24), Name: Text, Size: Size, Align: U32, DataSize: U32, Encoding: ENCODING,
        NumExtraInhabitants: U32, Flags: Flags(dwarf::FLAGS),
    } [Size]
    FixedPointType "DIFixedPointType" {
        Tag: TAG => or(0x24), Name: Text, Size: Size, Align: U32, Encoding: ENCODING, Flags: Flags(dwarf::FLAGS),
        Kind: FIXED_POINT_KIND => always(), Factor: I32, Numerator: BigInt, Denominator: BigInt,
    } [Size]
    StringType "DIStringType" {
        Tag: TAG => or(0x12), Name: Text, StringLength: Node, StringLengthExpression: Node,
        StringLocationExpression: Node, Size: Size, Align: U32, Encoding: ENCODING,
    } [Size StringLength StringLengthExpression StringLocationExpression]
    DerivedType "DIDerivedType" {
        Tag: TAG => required() always(), Name: Text, Scope: Node, File: Node, Line: U32,
        BaseType: Node => required() always(), Size: Size, Align: U32, Offset: Size, Flags: Flags(dwarf::FLAGS),
        ExtraData: Node, DwarfAddressSpace: U32 => or(ABSENT), Annotations: Node, PtrAuthKey: U3,
        PtrAuthIsAddressDiscriminated: Bool, PtrAuthExtraDiscriminator: U16, PtrAuthIsaPointer: Bool,
        PtrAuthAuthenticatesNullValues: Bool,
    } [File Scope Size Offset BaseType ExtraData Annotations]
    SubrangeType "DISubrangeType" {
        Name: Text, Scope: Node, File: Node, Line: U32, Size: Size, Align: U32, Flags: Flags(dwarf::FLAGS),
        BaseType: Node => always(), LowerBound: TypedBound, UpperBound: TypedBound, Stride: TypedBound,
        Bias: TypedBound,
    } [File Scope Size BaseType LowerBound UpperBound Stride Bias]
    CompositeType "DICompositeType" {
        Tag: TAG => required() always(), Name: Text, Scope: Node, File: Node, Line: U32, BaseType: Node, Size: Size,
        Align: U32, Offset: Size, NumExtraInhabitants: U32, Flags: Flags(dwarf::FLAGS), Elements: Node,
        RuntimeLang: LANGUAGE, VtableHolder: Node, TemplateParams: Node, Identifier: Text, Discriminator: Node,
        DataLocation: Node, Associated: Node, Allocated: Node, Rank: Bound, Annotations: Node, Specification: Node,
        EnumKind: ENUM_KIND => or(ABSENT), BitStride: Node,
    } [File Scope Size Offset BaseType Elements VtableHolder TemplateParams Discriminator DataLocation Associated
        Allocated Rank Annotations Specification BitStride]
    SubroutineType "DISubroutineType" {
        Flags: Flags(dwarf::FLAGS), Cc: CONVENTION, Types: Node => required() always(),
    } [Types]
    File "DIFile" {
        Filename: Text => required() always(), Directory: Text => required() always(), ChecksumKind: CHECKSUM_KIND,
        Checksum: Text, Source: OptionalText,
    } []
    CompileUnit "DICompileUnit" {
        Language: LANGUAGE => or(ABSENT), SourceLanguageName: LANGUAGE_NAME => or(ABSENT), SourceLanguageVersion: U32,
        File: SomeNode => required() always(), Producer: Text, IsOptimized: Bool => always(), Flags: Text,
        RuntimeVersion: U32 => always(), SplitDebugFilename: Text, EmissionKind: EMISSION_KIND => always(),
        Enums: Node, RetainedTypes: Node, Globals: Node, Imports: Node, Macros: Node, DwoId: U64,
        SplitDebugInlining: Bool => or(1), DebugInfoForProfiling: Bool, NameTableKind: NAME_TABLE_KIND,
        RangesBaseAddress: Bool, Sysroot: Text, Sdk: Text,
    } [File Enums RetainedTypes Globals Imports Macros]
    Subprogram "DISubprogram" {
        Name: Text, LinkageName: Text, Scope: Node => always(), File: Node, Line: U32, Type: Node, ScopeLine: U32,
        ContainingType: Node, VirtualIndex: U32, ThisAdjustment: I32, Flags: Flags(dwarf::FLAGS),
        SpFlags: Flags(dwarf::SUBPROGRAM_FLAGS) => always(), Unit: Node, TemplateParams: Node, Declaration: Node,
        RetainedNodes: Node, ThrownTypes: Node, Annotations: Node, TargetFuncName: Text, KeyInstructions: Bool,
    } [File Scope Type Unit Declaration RetainedNodes ContainingType TemplateParams ThrownTypes Annotations]
    LexicalBlock "DILexicalBlock" {
        Scope: SomeNode => required() always(), File: Node, Line: U32, Column: U16,
    } [File Scope]
    LexicalBlockFile "DILexicalBlockFile" {
        Scope: SomeNode => required() always(), File: Node, Discriminator: U32 => required() always(),
    } [File Scope]
    Namespace "DINamespace" {
        Name: Text, Scope: Node => required() always(), ExportSymbols: Bool,
    } [Scope]
    CommonBlock "DICommonBlock" {
        Scope: Node => required() always(), Declaration: Node => always(), Name: Text, File: Node, Line: U32,
    } [Scope Declaration File]
    Macro "DIMacro" {
        Type: MACRO_KIND => required() always(), Line: U32, Name: Text => required(), Value: Text,
    } []
    MacroFile "DIMacroFile" {
        Type: MACRO_KIND => or(3), Line: U32, File: Node => required() always(), Nodes: Node,
    } [File Nodes]
    Module "DIModule" {
        Scope: Node => required() always(), Name: Text => required(), ConfigMacros: Text, IncludePath: Text,
        ApiNotes: Text, File: Node, Line: U32, IsDecl: Bool,
    } [File Scope]
    TemplateTypeParameter "DITemplateTypeParameter" {
        Name: Text, Type: Node => required() always(), Defaulted: Bool,
    } [Type]
    TemplateValueParameter "DITemplateValueParameter" {
        Tag: TAG => or(0x30), Name: Text, Type: Node, Defaulted: Bool, Value: Node => required() always(),
    } [Type Value]
    GlobalVariable "DIGlobalVariable" {
        Name: SomeText, LinkageName: Text, Scope: Node => always(), File: Node, Line: U32, Type: Node,
        IsLocal: Bool => always(), IsDefinition: Bool => or(1) always(), Declaration: Node, TemplateParams: Node,
        Align: U32, Annotations: Node,
    } [Scope File Type Declaration TemplateParams Annotations]
    LocalVariable "DILocalVariable" {
        Name: Text, Arg: U16, Scope: SomeNode => required() always(), File: Node, Line: U32, Type: Node,
        Flags: Flags(dwarf::FLAGS), Align: U32, Annotations: Node,
    } [Scope File Type Annotations]
    Label "DILabel" {
        Scope: SomeNode => required() always(), Name: Text => required(), File: Node => required(),
        Line: U32 => required(), Column: U16, IsArtificial: Bool, CoroSuspendIdx: U32 => or(ABSENT),
    } [Scope File]
    GlobalVariableExpression "DIGlobalVariableExpression" {
        Var: Node => required(), Expr: Node => required(),
    } [Var Expr]
    ObjCProperty "DIObjCProperty" {
        Name: Text, File: Node, Line: U32, Setter: Text, Getter: Text, Attributes: U32, Type: Node,
    } [File Type]
    ImportedEntity "DIImportedEntity" {
        Tag: TAG => required() always(), Name: Text, Scope: Node => required() always(), Entity: Node, File: Node,
        Line: U32, Elements: Node,
    } [Scope Entity File Elements]
}

impl NodeKind {
    pub(crate) fn fields(self) -> &'static [FieldSpec] {
        SCHEMAS[self as usize].fields
    }

    pub(crate) fn numbering(self) -> &'static [Field] {
        SCHEMAS[self as usize].numbering
    }

    #[inline]
    pub(crate) fn position(self, field: Field) -> Option<usize> {
        let position = SCHEMAS[self as usize].positions[field as usize];
        (position != u8::MAX).then_some(position.into())
    }

    /// Which of a node's `len` words hold metadata: some fields, and except in an expression, all that follow them.
    #[inline]
    pub(crate) fn ref_positions(self, len: usize) -> impl Iterator<Item = usize> + Clone {
        let schema = &SCHEMAS[self as usize];
        let mut fields = schema.refs;
        let mut rest = if self == NodeKind::Expression { len..len } else { schema.fields.len()..len };
        std::iter::from_fn(move || {
            if fields == 0 {
                return rest.next();
            }
            let position = fields.trailing_zeros() as usize;
            fields &= fields - 1;
            Some(position)
        })
    }

    pub fn is_type(self) -> bool {
        (NodeKind::BasicType..=NodeKind::SubroutineType).contains(&self)
    }

    pub fn is_local_scope(self) -> bool {
        (NodeKind::Subprogram..=NodeKind::LexicalBlockFile).contains(&self)
    }

    pub fn is_scope(self) -> bool {
        (NodeKind::BasicType..=NodeKind::CommonBlock).contains(&self) || self == NodeKind::Module
    }

    pub fn is_variable(self) -> bool {
        matches!(self, NodeKind::GlobalVariable | NodeKind::LocalVariable)
    }
}
