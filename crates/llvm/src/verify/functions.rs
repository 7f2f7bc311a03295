//! Function headers and the structure of their bodies.

use std::cell::OnceCell;

use super::attributes::Owner;
use super::*;
use crate::analysis::Dominators;

/// What the checks of one body share.
pub(super) struct Body {
    pub(super) function: GlobalId,
    /// Most functions are one block, and never need these.
    dominators: OnceCell<Dominators>,
    pub(super) exception_type: Option<TypeId>,
    pub(super) has_funclets: bool,
    pub(super) has_convergence_tokens: bool,
}

impl Body {
    pub(super) fn dominators(&self, module: &Module) -> &Dominators {
        self.dominators.get_or_init(|| Dominators::new(module, self.function))
    }
}

impl Verifier<'_> {
    /// Checks a signature with its attributes, unless that was done before.
    #[inline]
    pub(super) fn signature(&mut self, signature: TypeId, attrs: AttrListId, owner: Owner) -> Verdict {
        if self.sound_signatures.contains(&(signature, attrs, owner)) {
            return Ok(());
        }
        let module = self.module;
        let Signature { result, params, .. } = module.types.signature(signature);
        let is_special = |ty: &TypeId| matches!(*ty, TypeId::METADATA | TypeId::TOKEN | TypeId::X86_AMX);
        ensure!(
            owner == Owner::Intrinsic || !params.iter().chain([result]).any(is_special),
            "only an intrinsic can take or return `metadata`, `token` or `x86_amx`"
        );
        let is_overaligned = |&ty: &TypeId| module.types.is_vector(ty) && module.store_size(ty) > Align::MAX.bytes();
        ensure!(
            owner == Owner::Intrinsic || !params.iter().chain([result]).any(is_overaligned),
            "a vector of over 4 GiB cannot be passed or returned"
        );
        attributes::check_list(module, attrs, signature, params, owner, &mut self.sound_function_attrs)?;
        self.sound_signatures.insert((signature, attrs, owner));
        Ok(())
    }

    pub(super) fn function(&mut self, id: GlobalId) -> Verdict {
        let module = self.module;
        let (function, is_intrinsic) = (&module[id], module.is_intrinsic(id));
        self.signature(
            function.value_type,
            function.props.attrs,
            if is_intrinsic { Owner::Intrinsic } else { Owner::Ordinary },
        )?;
        let mut has_sret = false;
        for &arg in module.args(id) {
            for attr in module.attrs(id, Place::Param(module[arg].index())) {
                match attr.kind() {
                    Some(AttrKind::StructRet) => has_sret = true,
                    Some(AttrKind::ElementType) => return Err("`elementtype` applies only to calls".into()),
                    Some(AttrKind::SwiftError) => instructions::swift_error(module, arg.into())?,
                    _ => {}
                }
            }
        }
        ensure!(
            !has_sret || module.signature(id).result == TypeId::VOID,
            "a function with an `sret` parameter must return `void`"
        );
        for attr in keyword_attrs(module.attrs(id, Place::Function)) {
            match attr {
                Attr::Flag(AttrKind::Builtin) => return Err("`builtin` applies only to calls".into()),
                Attr::Flag(AttrKind::JumpTable) => {
                    ensure!(
                        function.props.unnamed_addr == Some(UnnamedAddr::Global),
                        "`jumptable` needs `unnamed_addr`"
                    );
                }
                Attr::Flag(AttrKind::Naked) => {
                    ensure!(
                        module.args(id).iter().all(|&arg| !module.has_uses(arg)),
                        "a `naked` function cannot use its arguments"
                    );
                }
                _ => {}
            }
        }
        ensure!(
            module.string_attr(id, Place::Function, "aarch64_zt0_undef").is_none(),
            "\"aarch64_zt0_undef\" applies only to calls"
        );
        convention(module, id, has_sret)?;
        if function.is_declaration() {
            ensure!(
                module.global_operand(id, GlobalOperand::Personality).is_none(),
                "a declaration cannot have a personality"
            );
        }
        if is_intrinsic {
            ensure!(function.is_declaration(), "an intrinsic cannot have a body");
            let is_allowed = |used| {
                module.is_callee_use(used)
                    || module
                        .user(used)
                        .as_inst()
                        .is_some_and(|user| calls::has_bundle(module, user, "clang.arc.attachedcall"))
            };
            ensure!(module.uses(id).all(is_allowed), "an intrinsic can only be called");
            runtime_intrinsics::check_declaration(module, id)?;
        }
        Ok(())
    }

    pub(super) fn body(&mut self, function: GlobalId) {
        let module = self.module;
        let mut body = Body {
            function,
            dominators: OnceCell::new(),
            exception_type: None,
            has_funclets: false,
            has_convergence_tokens: false,
        };
        let faults_before = self.faults.0.len();
        for block in module.blocks(function) {
            self.faults.note(module.span(block), block_shape(module, block));
            self.phis(block);
            for inst in module.insts(block) {
                if self.faults.are_enough() {
                    return;
                }
                let verdict = self.instruction(&mut body, block, inst);
                self.faults.note(module[inst].origin.span, verdict);
                self.visited.insert(inst);
            }
        }
        // These follow edges and tokens that the checks above found sound.
        if self.faults.0.len() == faults_before {
            if body.has_funclets {
                exceptions::check_funclets(module, function, &mut self.faults);
            }
            if body.has_convergence_tokens {
                convergence::check(module, function, body.dominators(module), &mut self.faults);
            }
        }
    }

    fn phis(&mut self, block: BlockId) {
        let module = self.module;
        if module.phis(block).next().is_none() {
            return;
        }
        let mut predecessors: smallvec::SmallVec<BlockId, 8> = module.predecessors(block).collect();
        lowgate_base::sort_unstable(&mut predecessors);
        for phi in module.phis(block) {
            self.faults.note(module.span(phi), phi_entries(module, phi, &predecessors));
        }
    }
}

fn convention(module: &Module, id: GlobalId, has_sret: bool) -> Verdict {
    use CallingConv as C;
    let (convention, signature) = (module[id].props.convention, module.signature(id));
    if convention == C::C {
        return Ok(());
    }
    let (name, args) = (convention.keyword().unwrap_or_default(), module.args(id));
    let returns_nothing = convention.is_amdgpu_kernel() || convention.is_amdgpu_chain();
    let is_entry =
        returns_nothing || (convention.is_amdgpu_stage() && !matches!(convention, C::AMDGPU_LS | C::AMDGPU_ES));
    ensure!(!returns_nothing || signature.result == TypeId::VOID, "a function that is `{name}` must return `void`",);
    ensure!(!is_entry || !has_sret, "`{name}` does not allow `sret`",);
    for &arg in args.iter().filter(|_| is_entry && convention != C::SPIR_KERNEL) {
        let on_stack = [AttrKind::ByVal, AttrKind::Preallocated, AttrKind::InAlloca]
            .into_iter()
            .find(|&kind| module.arg_attr(arg, kind).is_some());
        ensure!(
            on_stack.is_none(),
            "`{name}` does not allow `{}`; use `byref`",
            on_stack.map_or("", AttrKind::keyword)
        );
        let is_private = module.address_space_of(arg) == Some(module.layout().alloca_space);
        ensure!(
            !is_private || module.arg_attr(arg, AttrKind::ByRef).is_none(),
            "`{name}` does not allow `byref` in the address space of allocas",
        );
    }
    let is_fixed = is_entry
        || matches!(
            convention,
            C::FAST | C::COLD | C::INTEL_OCL_BI | C::PTX_KERNEL | C::PTX_DEVICE | C::AMDGPU_GFX_WHOLE_WAVE
        );
    ensure!(!is_fixed || !signature.variadic, "a function that is `{name}` cannot be variadic",);
    if convention == C::X86_INTR {
        ensure!(
            args.first().is_none_or(|&arg| module.arg_attr(arg, AttrKind::ByVal).is_some()),
            "the first parameter of `x86_intrcc` must be `byval`"
        );
    }
    if convention == C::AMDGPU_GFX_WHOLE_WAVE {
        let has_mask = args
            .first()
            .is_some_and(|&arg| module[arg].ty == TypeId::I1 && module.arg_attr(arg, AttrKind::InReg).is_none());
        ensure!(has_mask, "the first parameter of `{name}` must be an `i1` that is not `inreg`",);
    }
    Ok(())
}

fn block_shape(module: &Module, block: BlockId) -> Verdict {
    ensure!(module.terminator(block).is_some(), "this block has no terminator");
    if module.previous_block(block).is_none() && module.has_uses(block) {
        ensure!(!module.has_address_taken(block), "`blockaddress` cannot name the entry block");
        return Err("nothing can branch to the entry block; put a new block in front of it".into());
    }
    Ok(())
}

/// `predecessors` is sorted, with one entry per edge.
fn phi_entries(module: &Module, phi: InstId, predecessors: &[BlockId]) -> Verdict {
    let mut entries: smallvec::SmallVec<(BlockId, Value), 8> =
        module.incoming(phi).map(|(value, block)| (block, value)).collect();
    lowgate_base::sort_by_key(&mut entries, |entry| entry.0);
    if !entries.iter().map(|entry| &entry.0).eq(predecessors) {
        let stranger = entries.iter().find(|entry| predecessors.binary_search(&entry.0).is_err());
        let missing = predecessors.iter().find(|block| entries.binary_search_by_key(*block, |entry| entry.0).is_err());
        return Err(Fault::from(match (stranger, missing) {
            (Some(&(block, _)), _) => format!("`{}` does not branch to this phi's block", module.value_text(block)),
            (_, Some(&block)) => format!("this phi has no entry for the predecessor `{}`", module.value_text(block)),
            _ => format!("this phi has {} entries, but {} edges lead to its block", entries.len(), predecessors.len()),
        }));
    }
    match entries.windows(2).find(|pair| pair[0].0 == pair[1].0 && pair[0].1 != pair[1].1) {
        Some(pair) => Err(format!("this phi has different values for `{}`", module.value_text(pair[0].0)).into()),
        None => Ok(()),
    }
}
