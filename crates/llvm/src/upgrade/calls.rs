//! Intrinsics that were renamed, remangled or given other parameters.

use lowgate_base::near_miss;
use lowgate_target::nvptx_space;

use super::expand::{self, Expansion};
use crate::intrinsics::Intrinsic;
use crate::{
    Align, Attr, AttrOwner, CastOp, GlobalId, GlobalKind, InstId, Module, Op, Place, Signature, Type, TypeId, Value,
};

/// Old names, each with any type suffixes after it, and what they are called now.
const RENAMED: &[(&str, &str)] = &[
    ("aarch64.thread.pointer", "thread.pointer"),
    ("amdgcn.alignbit", "fshr"),
    ("amdgcn.ldexp", "ldexp"),
    ("arm.thread.pointer", "thread.pointer"),
    ("experimental.stepvector", "stepvector"),
    ("flt.rounds", "get.rounding"),
    ("invariant.group.barrier", "launder.invariant.group"),
    ("nvvm.max.i", "smax"),
    ("nvvm.max.ll", "smax"),
    ("nvvm.max.s", "smax"),
    ("nvvm.max.ui", "umax"),
    ("nvvm.max.ull", "umax"),
    ("nvvm.max.us", "umax"),
    ("nvvm.min.i", "smin"),
    ("nvvm.min.ll", "smin"),
    ("nvvm.min.s", "smin"),
    ("nvvm.min.ui", "umin"),
    ("nvvm.min.ull", "umin"),
    ("nvvm.min.us", "umin"),
    ("nvvm.brev32", "bitreverse"),
    ("nvvm.brev64", "bitreverse"),
    ("nvvm.popc.i", "ctpop"),
];

/// Whether `name` is `base`, with or without suffixes.
pub(super) fn is_form_of(name: &str, base: &str) -> bool {
    name.strip_prefix(base).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
}

/// How the calls of an old declaration change.
#[derive(Clone, Copy)]
enum Change {
    /// They call the new declaration.
    Callee(GlobalId),
    /// They are made anew, with zeros for the parameters that were added and casts for the types that changed.
    Arguments(GlobalId),
    /// The argument at this index becomes an `align` attribute.
    Alignment(GlobalId, usize),
    /// A lifetime marker loses its size.
    Lifetime(&'static str),
    Expand(Expansion),
    /// The parser made debug records of them.
    Gone,
}

impl Module {
    pub(super) fn upgrade_intrinsics(&mut self) {
        for function in self.order[GlobalKind::Function as usize].clone() {
            if !self[function].is_erased() && self.is_intrinsic(function) && !self.upgrade_declaration(function) {
                self.reset_intrinsic_attributes(function);
            }
        }
    }

    /// Gives a callee to a call of the undeclared intrinsic `name`, and upgrades the call if it is of an old form.
    pub fn declare_callee(&mut self, call: InstId, name: &[u8]) -> Result<(), String> {
        let signature = self[call].op.call().ok_or("an intrinsic can only be called")?.signature;
        let intrinsic = Intrinsic::for_function_name(name);
        let declared = match intrinsic {
            Some(intrinsic) => self.declare_intrinsic_as(intrinsic.name, signature),
            None => Intrinsic::is_of_other_target(name).then(|| self.get_or_declare_function(name, signature)),
        };
        let function = declared.unwrap_or_else(|| self.create_function(name, signature));
        self.set_operand(call, self.operands(call).len() - 1, function);
        if declared.is_some() || self.upgrade_declaration(function) {
            return Ok(());
        }
        let name = String::from_utf8_lossy(name);
        Err(intrinsic.and_then(|intrinsic| intrinsic.overloads(self, signature).err()).unwrap_or_else(|| {
            let meant = near_miss(name.trim_start_matches("llvm."), Intrinsic::all().map(|known| known.name));
            let hint = meant.map(|meant| format!("; did you mean `llvm.{meant}`?")).unwrap_or_default();
            format!("unknown intrinsic `{name}`{hint}")
        }))
    }

    fn passes_declared_types(&self, call: InstId, function: GlobalId) -> bool {
        self[call].ty == self.signature(function).result
            && self.check_arguments(self[function].value_type, self.call_args(call)).is_ok()
    }

    /// Returns whether the declaration was of an old form.
    fn upgrade_declaration(&mut self, function: GlobalId) -> bool {
        if !self[function].is_declaration() {
            return false;
        }
        let name = self.symbols.text(self.name_symbol(function))["llvm.".len()..].to_owned();
        let Some(change) = self.reshaped(function, &name).or_else(|| self.remangled(function)) else { return false };
        let calls = self.uses(function).filter(|&id| self.is_callee_use(id)).filter_map(|id| self.user(id).as_inst());
        for call in calls.collect::<Vec<_>>() {
            let is_well_formed = (self.called_function(call).is_some() || self.passes_declared_types(call, function))
                && self.call_args(call).len() == self.args(function).len()
                && matches!(self[call].op, Op::Call(_));
            if is_well_formed {
                self.upgrade_call(call, &name, change);
            } else if let Change::Callee(new) = change {
                self.set_operand(call, self.operands(call).len() - 1, new);
            }
        }
        if let Change::Callee(new) | Change::Arguments(new) | Change::Alignment(new, _) = change {
            self.derive_origin(new, function);
            self.reset_intrinsic_attributes(new);
        }
        // What could not be upgraded stays, for the verifier to judge.
        if !self.has_uses(function) {
            self.erase_global(function);
        }
        true
    }

    /// The change for an intrinsic that has another name or other parameters now.
    fn reshaped(&mut self, function: GlobalId, name: &str) -> Option<Change> {
        let Signature { result, params, .. } = self.signature(function).clone();
        if let Some(expansion) = expand::find(self, name, result) {
            return Some(Change::Expand(expansion));
        }
        let renamed = RENAMED.iter().find(|(old, _)| is_form_of(name, old)).map(|&(_, new)| new);
        let current = self.intrinsic(function).map_or("", |intrinsic| intrinsic.name);
        if let Some(new) = renamed.or_else(|| current.is_empty().then(|| graduated(name))?) {
            return self.declare_intrinsic_as(new, self[function].value_type).map(Change::Callee);
        }
        let mut declare = |name: &str, parts: &[&[TypeId]]| {
            let signature = self.types.function(result, &parts.concat(), false);
            self.declare_intrinsic_as(name, signature)
        };
        let mut without_alignment = |index: usize| {
            declare(current, &[&params[..index], &params[index + 1..]]).map(|new| Change::Alignment(new, index))
        };
        match (current, params.len()) {
            ("memcpy" | "memmove" | "memset", 5) => without_alignment(3),
            ("masked.load" | "masked.gather", 4) => without_alignment(1),
            ("masked.store" | "masked.scatter", 4) => without_alignment(2),
            ("ctlz" | "cttz", 1)
            | ("objectsize", 3)
            | ("amdgcn.wmma.i32.16x16x64.iu8", 7)
            | ("amdgcn.swmmac.i32.16x16x128.iu8", 8) => {
                declare(current, &[&params, &[TypeId::I1]]).map(Change::Arguments)
            }
            ("", 1) if name == "nvvm.clz.i" => declare("ctlz", &[&params, &[TypeId::I1]]).map(Change::Arguments),
            ("objectsize", 2) => declare(current, &[&params, &[TypeId::I1; 2]]).map(Change::Arguments),
            ("ptr.annotation" | "var.annotation", 4) => {
                declare(current, &[&params, &params[1..2]]).map(Change::Arguments)
            }
            ("coro.end", 2) => Some(Change::Arguments(self.declare_intrinsic(current, &[]))),
            ("lifetime.start" | "lifetime.end", 2) => {
                // LLVM 22 declares the marker for the type of the old size, and leaves that behind.
                self.declare_intrinsic(current, &params[..1]);
                Some(Change::Lifetime(current))
            }
            _ if matches!(name, "dbg.addr" | "dbg.value" | "dbg.assign" | "dbg.declare" | "dbg.label") => {
                Some(Change::Gone)
            }
            _ => self.retyped(function).map(Change::Arguments),
        }
    }

    /// The new declaration for one that has a named struct for its result, or `shared` where `shared::cluster` goes.
    fn retyped(&mut self, function: GlobalId) -> Option<GlobalId> {
        let intrinsic = self.intrinsic(function)?;
        let Signature { result, params, variadic } = self.signature(function).clone();
        let is_plain_struct = matches!(&self[result], Type::Struct(body) if !body.packed);
        if intrinsic.returns_struct() && !is_plain_struct {
            let fields = self.types.struct_body(result)?.fields.clone();
            let result = self.types.literal_struct(&fields, false);
            let signature = self.types.function(result, &params, variadic);
            return self.declare_intrinsic_as(intrinsic.name, signature);
        }
        let is_shared = |ty: &TypeId| self[*ty] == Type::Ptr(nvptx_space::SHARED);
        let is_old = match intrinsic.name.strip_prefix("nvvm.")? {
            "mapa.shared.cluster" => is_shared(&result),
            "cp.async.bulk.global.to.shared.cluster" | "cp.async.bulk.shared.cta.to.cluster" => {
                is_shared(params.first()?)
            }
            name if name.starts_with("cp.async.bulk.tensor.g2s.") && !name.contains(".cta.") => {
                is_shared(params.first()?) || *params.iter().nth_back(2)? != TypeId::I1
            }
            _ => false,
        };
        is_old.then(|| self.declare_intrinsic(intrinsic.name, &[]))
    }

    /// The change for a declaration whose name has the wrong type suffixes.
    fn remangled(&mut self, function: GlobalId) -> Option<Change> {
        let (intrinsic, signature) = (self.intrinsic(function)?, self[function].value_type);
        let overloads = intrinsic.overloads(self, signature).ok()?;
        if intrinsic.function_name(self, &overloads, signature) == self.name(function) {
            return None;
        }
        let new = self.declare_intrinsic(intrinsic.name, &overloads);
        self.global_mut(new).props.convention = self[function].props.convention;
        Some(Change::Callee(new))
    }

    fn upgrade_call(&mut self, call: InstId, name: &str, change: Change) {
        let args = self.call_args(call).to_vec();
        match change {
            Change::Callee(new) => self.set_callee(call, new),
            Change::Arguments(new) => self.call_anew(call, new, &args),
            Change::Alignment(new, index) => self.move_alignment(call, new, args, index),
            Change::Lifetime(marker) => {
                let object = self.strip_pointer_casts(args[1]);
                if let Some((Op::Alloca { .. }, _)) = self.operation(object) {
                    let ty = self.type_of(object);
                    self.build_before(call).intrinsic(marker, &[ty], &[object], "");
                }
                self.erase_inst(call);
            }
            Change::Expand(expansion) => expand::apply(self, call, name, expansion),
            Change::Gone => {}
        }
    }

    fn call_anew(&mut self, call: InstId, new: GlobalId, old_args: &[Value]) {
        let (params, old_type) = (self.signature(new).params.clone(), self[call].ty);
        let mut builder = self.build_before(call);
        let mut args = Vec::new();
        for (index, &ty) in params.iter().enumerate() {
            args.push(match old_args.get(index) {
                Some(&arg) if builder.is_valid_cast(CastOp::AddrSpaceCast, builder.type_of(arg), ty) => {
                    builder.cast(CastOp::AddrSpaceCast, arg, ty, "")
                }
                Some(&arg) => arg,
                None => builder.const_zero(ty),
            });
        }
        let new_call = builder.call(new, &args, "");
        let mut result = Value::Inst(new_call);
        if builder[new_call].ty != old_type && builder.types.is_struct(builder[new_call].ty) {
            let attrs = call.attr_list(&builder);
            new_call.set_attr_list(&mut builder, attrs);
            result = builder.poison(old_type);
            for index in 0..builder.types.member_count(old_type).unwrap_or(0) as u32 {
                let member = builder.extract_value(new_call.into(), &[index], "");
                result = builder.insert_value(result, member, &[index], "");
            }
        } else {
            if builder.is_valid_cast(CastOp::AddrSpaceCast, builder[new_call].ty, old_type) {
                result = builder.cast(CastOp::AddrSpaceCast, result, old_type, "");
            }
            builder.take_name(new_call, call);
        }
        if self.type_of(result) == old_type {
            self.replace_all_uses(call, result);
        }
        self.erase_inst(call);
    }

    fn move_alignment(&mut self, call: InstId, new: GlobalId, mut args: Vec<Value>, index: usize) {
        let Some(bytes) = self.int_value(args.remove(index)).filter(|&bytes| bytes == 0 || bytes.is_power_of_two())
        else {
            return;
        };
        let new_call = self.build_before(call).call(new, &args, "");
        if self.intrinsic_name(new_call).starts_with("masked.") {
            let data = if index == 1 { self[call].ty } else { self.type_of(args[0]) };
            let align = if bytes == 0 { self.abi_align(self.types.scalar(data)) } else { Align::of(bytes) };
            self.add_attr(new_call, Place::Param(index - 1), Attr::align(align));
            self.copy_metadata(new_call, call);
            if let (Op::Call(old), Op::Call(new)) = (self[call].op, &mut self.inst_mut(new_call).op) {
                new.tail = old.tail;
            }
        } else {
            let sets =
                [Place::Function, Place::Return, Place::Param(0), Place::Param(1), Place::Param(2), Place::Param(4)]
                    .map(|place| self.attr_set_at(call.attr_list(self), place));
            let list = self.attr_list(sets[0], sets[1], &sets[2..]);
            new_call.set_attr_list(self, list);
            for index in (0..2).filter(|_| bytes != 0) {
                if self.types.is_ptr(self.type_of(args[index])) {
                    self.add_attr(new_call, Place::Param(index), Attr::align(Align::of(bytes)));
                }
            }
        }
        self.take_name(new_call, call);
        self.replace_inst(call, new_call);
    }
}

/// The present name of a vector intrinsic that is no longer `experimental`.
fn graduated(name: &str) -> Option<&'static str> {
    let rest = name.strip_prefix("experimental.vector.")?;
    let has_start_value = |rest: &str| rest.starts_with("reduce.fadd") || rest.starts_with("reduce.fmul");
    let name = format!("llvm.vector.{}", rest.replacen("reduce.v2.", "reduce.", 1));
    Intrinsic::for_function_name(name.as_bytes()).filter(|_| !has_start_value(rest)).map(|intrinsic| intrinsic.name)
}
