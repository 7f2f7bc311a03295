//! Linkage, variables, aliases and ifuncs.

use lowgate_base::HashSet;

use super::*;

impl Verifier<'_> {
    pub(super) fn global(&mut self, id: GlobalId) -> Verdict {
        let module = self.module;
        linkage(module, id)?;
        for &(kind, node) in module.attachments(id) {
            attachments::of_global(module, id, kind, node)?;
        }
        match module[id].kind {
            GlobalKind::Variable => variable(module, id),
            GlobalKind::Alias => self.alias(id),
            GlobalKind::IFunc => ifunc(module, id),
            GlobalKind::Function => self.function(id),
        }
    }

    fn alias(&mut self, id: GlobalId) -> Verdict {
        let module = self.module;
        let Some(aliasee) = module.initializer(id) else { return Err("an alias needs an aliasee".into()) };
        ensure!(module.type_of(aliasee) == module[id].ty, "an alias must have the type of its aliasee");
        ensure!(
            aliasee.as_global().is_some() || module.const_expr(aliasee).is_some(),
            "an aliasee must be a global or a constant expression"
        );
        if module[id].linkage == Linkage::AvailableExternally {
            let is_alike =
                aliasee.as_global().is_some_and(|target| module[target].linkage == Linkage::AvailableExternally);
            ensure!(is_alike, "an `available_externally` alias must refer to an `available_externally` global");
            return Ok(());
        }
        let (mut pending, mut seen) = (vec![aliasee], HashSet::from_iter([id]));
        while let Some(value) = pending.pop() {
            pending.extend(module.const_operands(value));
            let Value::Global(target) = value else { continue };
            ensure!(has_own_definition(module, target), "an alias must refer to a definition");
            if module[target].kind == GlobalKind::Alias {
                ensure!(
                    !module[target].linkage.is_interposable(),
                    "an alias cannot refer to an alias that the linker may replace"
                );
                if !self.sound_aliases.contains(target) {
                    ensure!(seen.insert(target), "aliases cannot form a cycle");
                    pending.extend(module.initializer(target));
                }
            }
        }
        self.sound_aliases.extend(seen);
        Ok(())
    }
}

fn has_own_definition(module: &Module, id: GlobalId) -> bool {
    !module[id].is_declaration() && module[id].linkage != Linkage::AvailableExternally
}

fn linkage(module: &Module, id: GlobalId) -> Verdict {
    let global = &module[id];
    let is_external = matches!(global.linkage, Linkage::External | Linkage::ExternWeak);
    ensure!(is_external || !global.is_declaration(), "a declaration must have `external` or `extern_weak` linkage");
    let is_array = global.is_variable() && matches!(module[global.value_type], Type::Array { .. });
    ensure!(global.linkage != Linkage::Appending || is_array, "only an array variable can have `appending` linkage");
    ensure!(global.comdat.is_none() || has_own_definition(module, id), "a declaration cannot be in a comdat");
    match global.props.dll_storage {
        Some(DllStorage::Export) => {
            ensure!(global.props.visibility != Visibility::Hidden, "`dllexport` cannot be `hidden`");
        }
        Some(DllStorage::Import) => {
            ensure!(global.props.visibility == Visibility::Default, "`dllimport` needs default visibility");
            ensure!(!has_own_definition(module, id), "`dllimport` applies only to declarations");
        }
        None => {}
    }
    if global.linkage == Linkage::Private && global.comdat.is_some_and(|comdat| module[comdat].name == global.name) {
        let is_coff = ["windows", "win32", "mingw", "cygwin", "uefi"].iter().any(|os| module.triple.contains(os));
        ensure!(
            !is_coff || module.triple.ends_with("-elf"),
            "on COFF, the global that names a comdat cannot be `private`"
        );
    }
    Ok(())
}

fn variable(module: &Module, id: GlobalId) -> Verdict {
    let (global, ty) = (&module[id], module[id].value_type);
    if let Some(initializer) = module.initializer(id) {
        ensure!(module.type_of(initializer) == ty, "the initializer must have the variable's type");
        ensure!(module.is_sized(ty), "an initializer must have a size");
        let is_plain_zero = module.is_zero(initializer) && !global.is_constant && global.comdat.is_none();
        ensure!(
            global.linkage != Linkage::Common || is_plain_zero,
            "a `common` variable must be zero, not constant, and in no comdat"
        );
    }
    ensure!(!module.is_scalable(ty), "a global cannot hold a scalable type");
    ensure!(!holds_barred_target_type(module, ty, |info| info.can_be_global), "a global cannot hold this target type");
    let check_entries = match module.name(id) {
        b"llvm.global_ctors" | b"llvm.global_dtors" => constructors,
        b"llvm.used" | b"llvm.compiler.used" => used_list,
        _ => return Ok(()),
    };
    ensure!(
        global.is_declaration() || global.linkage == Linkage::Appending,
        "this variable must have `appending` linkage"
    );
    ensure!(!module.has_uses(id), "this variable cannot be used");
    if let Type::Array { element, .. } = module[ty] {
        check_entries(module, element, module.initializer(id))
    } else {
        Ok(())
    }
}

fn constructors(module: &Module, entry: TypeId, _: Option<Value>) -> Verdict {
    let fields = module.types.struct_body(entry).map_or(&[][..], |body| &body.fields);
    let is_function = |ty: TypeId| module[ty] == Type::Ptr(module.layout().program_space);
    let fits = matches!(*fields, [TypeId::I32, function, data] if is_function(function) && module.types.is_ptr(data));
    ensure!(fits, "each entry must be `{ i32, ptr, ptr }`; the last field may be `null`");
    Ok(())
}

fn used_list(module: &Module, entry: TypeId, initializer: Option<Value>) -> Verdict {
    ensure!(module.types.is_ptr(entry), "this variable must be an array of pointers");
    let Some(list) = initializer else { return Ok(()) };
    ensure!(module.const_kind(list) == Some(&ConstKind::Aggregate), "this variable must list at least one global");
    for &member in module.const_operands(list) {
        let global =
            module.strip_pointer_casts(member).as_global().filter(|&global| module[global].kind != GlobalKind::IFunc);
        ensure!(
            global.is_some_and(|global| !module.name(global).is_empty()),
            "each member must be a named variable, function or alias"
        );
    }
    Ok(())
}

fn ifunc(module: &Module, id: GlobalId) -> Verdict {
    use Linkage::*;
    ensure!(
        !matches!(module[id].linkage, AvailableExternally | Common | ExternWeak),
        "an ifunc cannot have this linkage"
    );
    let behind = |global: GlobalId| module.strip_pointer_casts(module.initializer(global)?).as_global();
    let chain = std::iter::successors(behind(id), |&global| {
        behind(global).filter(|_| module[global].kind == GlobalKind::Alias)
    });
    let resolver = chain
        .take(limits::NESTING)
        .last()
        .filter(|&resolver| module[resolver].is_function() && has_own_definition(module, resolver));
    let Some(resolver) = resolver else { return Err("the resolver of an ifunc must be a function definition".into()) };
    ensure!(module.types.is_ptr(module.signature(resolver).result), "the resolver of an ifunc must return a pointer");
    ensure!(
        module.attachment(id, MdKind::DBG).or(module.attachment(id, MdKind::PROF)).is_none(),
        "an ifunc cannot have `!dbg` or `!prof`"
    );
    Ok(())
}
