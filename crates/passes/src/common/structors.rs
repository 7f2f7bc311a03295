//! What AMDGPU and NVPTX share in running global constructors and destructors: a kernel that walks an array of them.

use lowgate_llvm::{
    Attr, AttrKind, Builder, Call, CallingConv, ConstKind, Flags, GlobalId, IntPredicate, Linkage, Module, Place,
    Position, TypeId, Value,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Phase {
    Init,
    Fini,
}

impl Phase {
    pub const BOTH: [Phase; 2] = [Phase::Init, Phase::Fini];

    pub fn name(self) -> &'static str {
        if self == Phase::Init { "init" } else { "fini" }
    }

    /// `@llvm.global_ctors` or `@llvm.global_dtors`, if it lists anything.
    pub fn list(self, module: &Module) -> Option<GlobalId> {
        let list = module.find_global(if self == Phase::Init { "llvm.global_ctors" } else { "llvm.global_dtors" })?;
        (module[list].is_variable() && module.const_kind(module.initializer(list)?) == Some(&ConstKind::Aggregate))
            .then_some(list)
    }

    /// The symbols that bound the array, each made by `create` unless the module has it.
    pub fn bounds(self, module: &mut Module, create: impl Fn(&mut Module, &str) -> GlobalId) -> [Value; 2] {
        ["start", "end"].map(|end| {
            let name = format!("__{}_array_{end}", self.name());
            module
                .find_global(&name)
                .filter(|&global| module[global].is_variable())
                .unwrap_or_else(|| create(module, &name))
                .into()
        })
    }
}

/// Adds a kernel without a body for the entries of `list`, unless there is a function of that name.
pub(crate) fn declare_kernel(
    module: &mut Module,
    name: &str,
    convention: CallingConv,
    list: GlobalId,
) -> Option<GlobalId> {
    if module.find_function(name).is_some() {
        return None;
    }
    let signature = module.types.function(TypeId::VOID, &[], false);
    let kernel = module.create_function(name, signature);
    module.derive_origin(kernel, list);
    module.global_mut(kernel).set_linkage(Linkage::WeakOdr);
    module.global_mut(kernel).props.convention = convention;

    let flag = |key| module.module_flag(key).and_then(|value| module.md_int(value)).filter(|&value| value != 0);
    let (unwind_tables, frame_pointer) = (flag("uwtable"), flag("frame-pointer"));
    if let Some(kind) = unwind_tables {
        module.add_attr(kernel, Place::Function, Attr::Int(AttrKind::UwTable, kind));
    }
    if let Some(kept) =
        frame_pointer.and_then(|kind| ["non-leaf", "all", "reserved", "non-leaf-no-reserve"].get(kind as usize - 1))
    {
        module.add_string_attr(kernel, Place::Function, "frame-pointer", kept);
    }
    Some(kernel)
}

/// Gives a kernel a loop that calls each entry. `prologue` gives the first entry and the bound: constructors run
/// upwards until they reach it, destructors downwards until they pass it.
pub(crate) fn call_each(
    module: &mut Module,
    kernel: GlobalId,
    phase: Phase,
    prologue: impl FnOnce(&mut Builder) -> [Value; 2],
) {
    let [entry, body, exit] = ["entry", "while.entry", "while.end"].map(|name| module.create_block(kernel, name, None));
    let (has_entries, step, is_done) = match phase {
        Phase::Init => (IntPredicate::Ne, 1, IntPredicate::Eq),
        Phase::Fini => (IntPredicate::Uge, -1, IntPredicate::Ult),
    };
    let (callee_type, call) = (module[kernel].ty, Call::new(module[kernel].value_type));
    let mut builder = module.build(Position::End(entry)).derived_from(kernel);
    let [first, bound] = prologue(&mut builder);
    let has_entries = builder.icmp(has_entries, first, bound, "");
    builder.cond_br(has_entries, body, exit);

    builder.position = Position::End(body);
    let (cursor_type, align) = (builder.type_of(first), builder.abi_align(callee_type));
    let cursor = builder.phi(cursor_type, 2, "ptr");
    let callback = builder.load(callee_type, cursor.into(), align, "callback");
    builder.call_with(call, callback.into(), &[], "");
    let step = builder.const_i64(step);
    let next = builder.gep(Flags::NONE, cursor_type, cursor.into(), &[step], "next");
    let is_done = builder.icmp(is_done, next, bound, "end");
    builder.add_incoming(cursor, first, entry);
    builder.add_incoming(cursor, next, body);
    builder.cond_br(is_done, exit, body);

    builder.position = Position::End(exit);
    builder.ret(None);
}
