//! Which LDS variables each kernel uses, itself or through calls.

use lowgate_base::{Diagnostic, HashMap, IndexMap, IndexSet};
use lowgate_llvm::analysis::CallGraph;
use lowgate_llvm::{GlobalId, InstId, MdKind, Module, UseId};
use lowgate_target::amdgpu_space;

use super::reach::Summaries;
use crate::amdgpu::is_named_barrier;
use crate::support::quoted;

/// A variable of no size stands for the LDS that is added at launch.
pub(super) fn is_dynamic(module: &Module, variable: GlobalId) -> bool {
    module.alloc_size(module[variable].value_type) == 0
}

/// LDS cannot be initialized, so a variable that is, or is constant, is left for the back end to refuse.
pub(super) fn is_lowered(module: &Module, variable: GlobalId) -> bool {
    let is_blank =
        !module[variable].is_constant && module.initializer(variable).is_none_or(|value| module.is_undef(value));
    module.address_space_of(variable) == Some(amdgpu_space::LOCAL) && (is_blank || is_dynamic(module, variable))
}

pub(super) fn is_kernel(module: &Module, function: GlobalId) -> bool {
    module[function].props.convention.is_amdgpu_kernel()
}

pub(super) fn is_in_kernel(module: &Module, inst: InstId) -> bool {
    module.function_of(inst).is_some_and(|function| is_kernel(module, function))
}

#[derive(Default)]
pub(super) struct KernelUses {
    pub direct: IndexSet<GlobalId>,
    pub indirect: IndexSet<GlobalId>,
}

pub(super) struct Uses {
    /// In module order.
    pub kernels: IndexMap<GlobalId, KernelUses>,
    /// There is none if only kernels use LDS.
    pub calls: Option<CallGraph>,
}

impl Uses {
    pub fn find(module: &Module, variables: &[GlobalId]) -> Result<Uses, Diagnostic> {
        let has_address = |variable| module.attachment(variable, MdKind::ABSOLUTE_SYMBOL).is_some();
        let kernels = module.definitions().filter(|&function| is_kernel(module, function));
        let mut uses = Uses { kernels: kernels.map(|kernel| (kernel, KernelUses::default())).collect(), calls: None };
        let mut in_functions: HashMap<GlobalId, IndexSet<GlobalId>> = HashMap::default();
        for &variable in variables.iter().filter(|&&id| !(has_address(id) && is_named_barrier(module, id))) {
            for function in module.users(variable).filter_map(|user| module.function_of(user)) {
                match uses.kernels.get_mut(&function) {
                    Some(kernel) => kernel.direct.insert(variable),
                    None => in_functions.entry(function).or_default().insert(variable),
                };
            }
        }
        if !in_functions.is_empty() && !uses.kernels.is_empty() {
            uses.follow_calls(module, &in_functions);
        }

        // Variables have addresses if this pass has run before.
        let checked = uses.kernels.values().flat_map(|used| {
            used.direct
                .union(&used.indirect)
                .filter(|&&id| (used.direct.is_empty() || !is_dynamic(module, id)) && !is_named_barrier(module, id))
        });
        match checked.partition::<Vec<GlobalId>, _>(|&&variable| has_address(variable)) {
            (placed, _) if placed.is_empty() => Ok(uses),
            (_, unplaced) if unplaced.is_empty() => Ok(Uses { kernels: IndexMap::default(), calls: None }),
            (placed, unplaced) => {
                let (with, without) = (quoted(module, placed[0]), quoted(module, unplaced[0]));
                let message = format!(
                    "{with} has an `!absolute_symbol` address and {without} has none; LDS variables cannot mix the two"
                );
                Err(Diagnostic::error(module.span(unplaced[0]), message))
            }
        }
    }

    fn follow_calls(&mut self, module: &Module, in_functions: &HashMap<GlobalId, IndexSet<GlobalId>>) {
        let calls = CallGraph::new(module);
        let summaries = Summaries::new(module, &calls, in_functions);
        let escaped =
            module.definitions().filter(|&function| !is_kernel(module, function) && module.is_address_taken(function));
        let (through_pointers, _) = summaries.of(escaped);
        for (&kernel, used) in &mut self.kernels {
            let (variables, calls_unknown) = summaries.of([kernel]);
            used.indirect = variables;
            if calls_unknown {
                used.indirect.extend(&through_pointers);
            }
        }
        self.calls = Some(calls);
    }

    /// Whether a function that the kernel calls uses one of `variables`.
    pub fn reaches_any(&self, kernel: GlobalId, variables: &IndexSet<GlobalId>) -> bool {
        !self.kernels[&kernel].indirect.is_disjoint(variables)
    }

    /// In module order.
    pub fn kernels_by_indirect_variable(&self) -> IndexMap<GlobalId, IndexSet<GlobalId>> {
        let mut kernels: IndexMap<GlobalId, IndexSet<GlobalId>> = IndexMap::default();
        for (&kernel, used) in &self.kernels {
            used.indirect.iter().for_each(|&variable| _ = kernels.entry(variable).or_default().insert(kernel));
        }
        kernels.sort_keys();
        kernels
    }
}

/// The uses that each kernel has of each variable, and under `None`, those that the other functions have.
pub(super) struct Operands(HashMap<(GlobalId, Option<GlobalId>), Vec<UseId>>);

impl Operands {
    pub fn find(module: &Module, variables: &[GlobalId]) -> Operands {
        let mut operands: HashMap<_, Vec<UseId>> = HashMap::default();
        for &variable in variables {
            for id in module.uses(variable) {
                if let Some(function) = module.function_of(module.user(id)) {
                    operands.entry((variable, is_kernel(module, function).then_some(function))).or_default().push(id);
                }
            }
        }
        Operands(operands)
    }

    pub fn take(&mut self, variable: GlobalId, kernel: Option<GlobalId>) -> Vec<UseId> {
        self.0.remove(&(variable, kernel)).unwrap_or_default()
    }
}
