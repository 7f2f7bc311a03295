//! MLIR's op, attribute and enum tables, from the `.td` files of `libmlir-22-dev` and `libflang-22-dev`.
//! `crates/mlir/src/dialect` describes the columns.

use std::collections::{BTreeMap, BTreeSet};
use std::process::Command;

use anyhow::{Result, ensure};
use serde_json::Value;

const DIALECTS: &[(&str, &str)] = &[
    ("arith", "mlir/Dialect/Arith/IR/ArithOps"),
    ("builtin", "mlir/IR/BuiltinOps"),
    ("cf", "mlir/Dialect/ControlFlow/IR/ControlFlowOps"),
    ("complex", "mlir/Dialect/Complex/IR/ComplexOps"),
    ("cuf", "flang/Optimizer/Dialect/CUF/CUFOps"),
    ("fir", "flang/Optimizer/Dialect/FIROps"),
    ("fircg", "flang/Optimizer/Dialect/FIRCG/CGOps"),
    ("func", "mlir/Dialect/Func/IR/FuncOps"),
    ("gpu", "mlir/Dialect/GPU/IR/GPUOps"),
    ("hlfir", "flang/Optimizer/HLFIR/HLFIROps"),
    ("llvm", "mlir/Dialect/LLVMIR/LLVMOps"),
    ("llvm", "mlir/Dialect/LLVMIR/LLVMIntrinsicOps"),
    ("math", "mlir/Dialect/Math/IR/MathOps"),
    ("nvvm", "mlir/Dialect/LLVMIR/NVVMOps"),
    ("scf", "mlir/Dialect/SCF/IR/SCFOps"),
];

/// Large families that flang never emits, by a part of their names.
const LEFT_OUT: &str = "mma matrix tcgen05 .vp. .coro. .masked. .vector. experimental envreg .convert. .tensor. \
                        gpu.sp gpu.sddmm gpu.create_ gpu.destroy_ gpu.set_csr scf.forall ubsantrap indirectbr mlir.ifunc";

/// TableGen's name for a trait, and the table's.
const TRAITS: &[(&str, &str)] = &[
    ("AttrSizedOperandSegments", "Segments"),
    ("ConstantLike", "Constant"),
    ("HasOnlyGraphRegion", "Graph"),
    ("HasRecursiveMemoryEffects", "RecursiveEffects"),
    ("IsCommutative", "Commutative"),
    ("IsIsolatedFromAbove", "Isolated"),
    ("IsTerminator", "Terminator"),
    ("NoTerminator", "NoTerminator"),
    ("SymbolTable", "SymbolTable"),
];

const LLVM: &str = "/usr/lib/llvm-22";

type Rows = BTreeMap<String, String>;

pub fn ops() -> Result<String> {
    rows("Op", op_name, op_row).map(text)
}

pub fn attributes() -> Result<String> {
    rows("AttrDef", attribute_name, attribute_row).map(text)
}

/// Only those that the other tables name.
pub fn enums() -> Result<String> {
    let users = ops()? + &attributes()?;
    let words: BTreeSet<&str> = users.split(['\t', '\n', ' ', ':', '=', '?', '%']).collect();
    let mut enums = Rows::new();
    for (_, file) in DIALECTS {
        let records = dump(file)?;
        let used = Record::root(&records).instances("EnumInfo").filter(|info| words.contains(info.text("className")));
        enums.extend(used.map(|info| (info.text("className").to_owned(), enum_row(info))));
    }
    Ok(text(enums))
}

fn rows(class: &str, name: fn(Record) -> String, row: fn(Record) -> String) -> Result<Rows> {
    let mut rows = Rows::new();
    for (dialect, file) in DIALECTS {
        let is_wanted = |name: &str| {
            let is_own = name.split_once('.').is_some_and(|(prefix, rest)| prefix == *dialect && !rest.is_empty());
            is_own && !LEFT_OUT.split_whitespace().any(|part| name.contains(part))
        };
        let records = dump(file)?;
        let wanted = Record::root(&records).instances(class).filter(|def| is_wanted(&name(*def)));
        rows.extend(wanted.map(|def| (name(def), row(def))));
    }
    Ok(rows)
}

fn text(rows: Rows) -> String {
    rows.iter().map(|(name, row)| format!("{name}\t{row}").trim_end().to_owned() + "\n").collect()
}

fn dump(file: &str) -> Result<Value> {
    let mut tablegen = Command::new(format!("{LLVM}/bin/llvm-tblgen"));
    let output =
        tablegen.args(["--dump-json", &format!("-I{LLVM}/include"), &format!("{LLVM}/include/{file}.td")]).output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(serde_json::from_slice(&output.stdout)?)
}

#[derive(Clone, Copy)]
struct Record<'a> {
    all: &'a Value,
    value: &'a Value,
}

impl<'a> Record<'a> {
    fn root(all: &'a Value) -> Record<'a> {
        Record { all, value: all }
    }

    fn resolve(self, value: &'a Value) -> Record<'a> {
        Record { all: self.all, value: value["def"].as_str().map_or(value, |name| &self.all[name]) }
    }

    fn get(self, field: &str) -> Record<'a> {
        self.resolve(&self.value[field])
    }

    fn has(self, field: &str) -> bool {
        !self.value[field].is_null()
    }

    fn flag(self, field: &str) -> bool {
        self.value[field] == 1 || self.value[field] == true
    }

    fn text(self, field: &str) -> &'a str {
        self.value[field].as_str().unwrap_or_default().trim()
    }

    fn items(self, field: &str) -> impl Iterator<Item = Record<'a>> + use<'a> {
        self.value[field].as_array().into_iter().flatten().map(move |item| self.resolve(item))
    }

    fn arguments(self, field: &str) -> impl Iterator<Item = (Record<'a>, &'a str)> + use<'a> {
        let pairs = self.value[field]["args"].as_array().into_iter().flatten();
        pairs.map(move |pair| (self.resolve(&pair[0]), pair[1].as_str().unwrap_or_default()))
    }

    fn is(self, class: &str) -> bool {
        self.items("!superclasses").any(|name| name.value == class)
    }

    fn instances(self, class: &str) -> impl Iterator<Item = Record<'a>> + use<'a> {
        let names = self.all["!instanceof"][class].as_array().into_iter().flatten().filter_map(Value::as_str);
        names.map(move |name| Record { all: self.all, value: &self.all[name] })
    }

    /// The constraint, without the memory effects that may decorate it.
    fn undecorated(self) -> Record<'a> {
        if self.is("OpVariable") { self.get("constraint") } else { self }
    }
}

fn last_segment(cpp_name: &str) -> &str {
    cpp_name.rsplit("::").next().unwrap_or_default().trim()
}

fn op_name(op: Record) -> String {
    format!("{}.{}", op.get("opDialect").text("name"), op.text("opName"))
}

fn attribute_name(def: Record) -> String {
    format!("{}.{}", def.get("dialect").text("name"), def.text("mnemonic"))
}

fn join(words: impl Iterator<Item = String>) -> String {
    words.collect::<Vec<_>>().join(" ")
}

fn op_row(op: Record) -> String {
    let arguments = || op.arguments("arguments").map(|(argument, name)| (argument.undecorated(), name));
    let results = || op.arguments("results").map(|(result, name)| (result.undecorated(), name));
    let is_attribute = |argument: Record| argument.is("Attr") || argument.is("Property");
    let mut format = op.text("assemblyFormat").split_whitespace().collect::<Vec<_>>().join(" ");
    // This property brings its own keyword.
    format = format.replace("($overflowFlags^)?", "(`overflow` `` `<` $overflowFlags^ `>`)?");
    for (constraint, name) in arguments().chain(results()) {
        // ODS leaves out the name of a type when the constraint allows only that kind.
        let mut defs = op.instances("TypeDef").filter(|def| def.has("mnemonic"));
        let def = defs.find(|def| def.text("cppType") == constraint.text("cppType") && !constraint.has("baseType"));
        let directive = format!("type(${name})");
        if let Some(def) = def.filter(|_| !format.contains(&format!("qualified({directive}"))) {
            format = format.replace(&format!(" {directive}"), &format!(" stripped<{}>(${name})", attribute_name(def)));
        }
    }
    let region = |(region, name): (Record, &str)| {
        let classes = [("VariadicRegion", "*"), ("SizedRegion", "1"), ("MaxSizedRegion", "?"), ("AtMostRegion", "?")];
        format!("{name}:{}", classes.iter().find(|(class, _)| region.is(class)).map_or("", |(_, blocks)| blocks))
    };
    let successor =
        |(kind, name): (Record, &str)| format!("{name}:{}", if kind.is("VariadicSuccessor") { "*" } else { "" });
    [
        traits(op),
        join(arguments().filter(|(argument, _)| !is_attribute(*argument)).map(value_slot)),
        join(arguments().filter(|(argument, _)| is_attribute(*argument)).map(attribute_slot)),
        join(results().map(value_slot)),
        join(op.arguments("regions").map(region)),
        join(op.arguments("successors").map(successor)),
        format,
    ]
    .join("\t")
}

fn traits(op: Record) -> String {
    let mut pending: Vec<Record> = op.items("traits").collect();
    let mut words = Vec::new();
    let mut effects_allow_removal = None;
    let dialect = op.get("opDialect").text("name");
    let op_of_class = |class: &str| {
        let is_class = |other: &Record| other.text("!name").rsplit('_').next() == Some(last_segment(class));
        let mut ops = op.instances("Op").filter(is_class).collect::<Vec<_>>();
        ops.sort_by_key(|other| other.get("opDialect").text("name") != dialect);
        // HLFIR's file does not include FIR's ops.
        ops.first().map(|other| op_name(*other)).or(class.ends_with("FirEndOp").then(|| "fir.end".to_owned()))
    };
    while let Some(item) = pending.pop() {
        let name = item.text("trait");
        let classes = name.split_once('<').and_then(|(_, rest)| rest.split_once('>')).map_or("", |(inner, _)| inner);
        let named_ops = || classes.split(',').map(op_of_class).collect::<Option<Vec<_>>>().map(|ops| ops.join(","));
        pending.extend(item.items("traits"));
        words.extend(TRAITS.iter().find(|(known, _)| *known == name).map(|(_, word)| (*word).to_owned()));
        if name.starts_with("HasParent<") {
            words.extend(named_ops().map(|ops| format!("In={ops}")));
        } else if name.starts_with("SingleBlockImplicitTerminator<") {
            words.extend(named_ops().map(|ops| format!("Ends={ops}")));
        } else if name == "SameOperandsAndResultType" {
            words.push("Same=operands,results".to_owned());
        } else if name == "SameTypeOperands" {
            words.push("Same=operands".to_owned());
        } else if item.is("AllTypesMatch") {
            let names: Vec<_> = item.items("values").filter_map(|name| name.value.as_str()).collect();
            words.push(format!("Same={}", names.join(",")));
        } else if item.text("transformer") == "$_self" {
            words.push(format!("Same={},{}", item.text("lhs"), item.text("rhs")));
        } else if name == "MemoryEffectOpInterface::Trait" {
            let only_reads = item.has("effects") && item.items("effects").all(|effect| effect.is("MemRead"));
            effects_allow_removal = Some(only_reads && effects_allow_removal != Some(false));
        }
    }
    for (field, harmless) in [("arguments", "MemRead"), ("results", "MemAlloc")] {
        for effect in op.arguments(field).flat_map(|(value, _)| value.items("decorators")) {
            effects_allow_removal = Some(effect.is(harmless) && effects_allow_removal != Some(false));
        }
    }
    words.extend((effects_allow_removal == Some(true)).then(|| "Removable".to_owned()));
    // Here that trait promises that the op has no effects of its own.
    words.retain(|word| word != "RecursiveEffects" || effects_allow_removal != Some(false));
    words.sort();
    words.dedup();
    words.join(" ")
}

fn value_slot((constraint, name): (Record, &str)) -> String {
    let arity = if constraint.is("Optional") {
        "?"
    } else if constraint.has("baseType") {
        "*"
    } else {
        ""
    };
    let base = if arity.is_empty() { constraint } else { constraint.get("baseType") };
    let class = if base.flag("!anonymous") || base.text("!name") == "AnyType" { "" } else { base.text("!name") };
    format!("{name}:{arity}{class}")
}

fn attribute_slot((attribute, name): (Record, &str)) -> String {
    let layers =
        || std::iter::successors(Some(attribute), |layer| layer.has("baseAttr").then(|| layer.get("baseAttr")));
    let storage = attribute.text("storageType");
    let def = attribute.instances("AttrDef").find(|def| def.text("cppType") == storage);
    let def = def.filter(|def| def.get("dialect").text("name") != "builtin");
    let plain_enum =
        layers().find(|layer| layer.is("EnumInfo")).or(attribute.is("Property").then(|| attribute.get("enum")));
    let integer_type = layers().map(|layer| layer.get("valueType").text("!name")).find(|name| !name.is_empty());
    let kind = match (plain_enum, def, last_segment(storage)) {
        (Some(info), ..) => format!("%{}", info.text("className")),
        (_, Some(def), _) => format!("#{}", attribute_name(def)),
        (.., "IntegerAttr") => integer_type.unwrap_or("integer").to_lowercase(),
        (.., "BoolAttr") => "i1".to_owned(),
        (.., "StringAttr") if layers().any(|layer| layer.text("!name") == "SymbolNameAttr") => "name".to_owned(),
        (.., "StringAttr") => "string".to_owned(),
        (.., "UnitAttr") => "unit".to_owned(),
        (.., "TypeAttr") => "type".to_owned(),
        (.., "ArrayAttr") => "array".to_owned(),
        (.., "SymbolRefAttr" | "FlatSymbolRefAttr") => "symbol".to_owned(),
        (.., "DenseI32ArrayAttr") => "[i32".to_owned(),
        (.., "DenseI64ArrayAttr") => "[i64".to_owned(),
        (.., "DenseBoolArrayAttr") => "[i1".to_owned(),
        _ => String::new(),
    };
    let optional = if attribute.flag("isOptional") { "?" } else { "" };
    let cases = plain_enum.or(def.and_then(enum_of)).into_iter().flat_map(|info| info.items("enumerants"));
    let default = match last_segment(attribute.text("defaultValue")) {
        _ if kind == "unit" => None,
        "{}" | "false" => Some(0),
        "true" => Some(1),
        word => word.parse().ok().or({ cases }.find(|case| case.text("symbol") == word).map(case_value)),
    };
    format!("{name}:{optional}{kind}{}", default.map(|value| format!("={value}")).unwrap_or_default())
}

fn case_value(case: Record) -> i64 {
    case.value["value"].as_i64().unwrap_or_default()
}

fn cpp_type(parameter: Record<'_>) -> &str {
    last_segment(parameter.value.as_str().unwrap_or(parameter.text("cppType")))
}

/// The enum that is an attribute's only parameter.
fn enum_of(def: Record) -> Option<Record> {
    let [(parameter, _)] = def.arguments("parameters").collect::<Vec<_>>()[..] else { return None };
    def.instances("EnumInfo").find(|info| info.text("className") == cpp_type(parameter))
}

fn attribute_row(def: Record) -> String {
    let alias = if def.flag("genMnemonicAlias") { "alias" } else { "" };
    let format: String = def.text("assemblyFormat").split_whitespace().collect();
    if let Some(info) = enum_of(def) {
        let brackets = if format.starts_with('$') {
            "bare"
        } else if format.starts_with("`{") {
            "braced"
        } else {
            "angled"
        };
        return format!("{alias}\t{brackets}\t{}", info.text("className"));
    }
    if !matches!(format.as_str(), "`<`struct(params)`>`" | "(`<`struct(params)^`>`)?") {
        return format!("{alias}\ttext");
    }
    let field = |(parameter, name): (Record, &str)| {
        let class = cpp_type(parameter);
        let mut defs = def.instances("AttrDef").filter(|other| other.get("dialect").text("name") != "builtin");
        match defs.find(|other| other.text("cppClassName") == class) {
            Some(other) => format!("{name}:#{}", attribute_name(other)),
            None if class.ends_with("Attr") || class == "Attribute" => format!("{name}:#"),
            None if parameter.text("defaultValue").is_empty() => format!("{name}:"),
            None => format!("{name}:?"),
        }
    };
    format!("{alias}\tstruct\t{}", join(def.arguments("parameters").map(field)))
}

fn enum_row(info: Record) -> String {
    let separator = info.value["separator"].as_str().unwrap_or_default();
    let cases = info.items("enumerants").map(|case| format!("{}={}", case.text("str"), case_value(case)));
    format!("i{}\t{separator}\t{}", info.value["bitwidth"], join(cases))
}
