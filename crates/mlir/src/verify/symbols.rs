//! Checks that need to look a symbol up.

use lowgate_base::{HashSet, Symbol};

use super::{Outcome, Verifier};
use crate::dialect::Trait;
use crate::{Op, SymbolTable};

impl Verifier<'_> {
    pub(super) fn check_unique_symbols(&mut self, table: Op) {
        let (m, mut names) = (self.module, HashSet::default());
        for op in m.children(table) {
            if let Some(name) = m.symbol_name(op).filter(|&name| !names.insert(name)) {
                self.report(op, Err(format!("defines `{}` a second time", m.symbol_text(name))));
            }
        }
    }

    fn look_up(&mut self, table: Op, name: Symbol) -> Option<Op> {
        self.tables.entry(table).or_insert_with(|| SymbolTable::new(self.module, table)).get(name)
    }

    /// What the attribute `name` refers to, as seen from `op`.
    fn resolve(&mut self, op: Op, name: &str, kinds: &[&str]) -> Result<Op, String> {
        let m = self.module;
        let (root, leaf) = m.symbol_ref_of(op, name).unwrap_or_default();
        let mut found = self.look_up(m.nearest_symbol_table(op), root);
        if let Some(table) = found.filter(|&table| root != leaf && m.has_trait(table, Trait::SymbolTable)) {
            found = self.look_up(table, leaf);
        }
        let missing = || format!("names `{}`, but there is no `{}` of that name", m.symbol_text(leaf), kinds[0]);
        found.filter(|&found| kinds.contains(&m.name(found))).ok_or_else(missing)
    }

    pub(super) fn check_symbol_uses(&mut self, op: Op) -> Outcome {
        let m = self.module;
        match m.name(op) {
            "func.call" => {
                let callee = self.resolve(op, "callee", &["func.func"])?;
                let (inputs, results) = m.function_signature(callee);
                ensure!(m.types_of(m.operands(op)) == inputs, "must pass what its callee takes");
                ensure!(
                    m.results(op).map(|result| m.type_of(result)).eq(results.iter().copied()),
                    "must return what its callee does"
                );
            }
            "func.constant" => {
                let function = self.resolve(op, "value", &["func.func"])?;
                ensure!(
                    m.type_attr_of(function, "function_type") == Some(m.result_type(op)),
                    "must have its function's type"
                );
            }
            "llvm.call" if m.has_attr(op, "callee") => {
                let callee = self.resolve(op, "callee", &["llvm.func"])?;
                let (inputs, passed) = (m.function_signature(callee).0, m.types_of(m.group(op, "callee_operands")));
                let fits =
                    if m.has_attr(op, "var_callee_type") { passed.starts_with(inputs) } else { passed == inputs };
                ensure!(fits, "must pass what its callee takes");
            }
            "llvm.mlir.addressof" => _ = self.resolve(op, "global_name", &["llvm.mlir.global", "llvm.func"])?,
            "cuf.register_kernel" => self.check_kernel(op, "name").map(drop)?,
            "gpu.launch_func" => {
                let is_container =
                    m.enclosing(op, "builtin.module").is_some_and(|module| m.has_attr(module, "gpu.container_module"));
                ensure!(is_container, "needs the module around it to have the attribute `gpu.container_module`");
                // MLIR looks no deeper than the functions of a container module.
                let is_checked =
                    m.parent(op).and_then(|parent| m.parent(parent)).is_some_and(|top| m.is(top, "builtin.module"));
                let kernel = if is_checked { self.check_kernel(op, "kernel")? } else { None };
                if let Some(kernel) = kernel.filter(|&kernel| m.is(kernel, "gpu.func")) {
                    let passed = m.types_of(m.group(op, "kernelOperands"));
                    ensure!(passed == m.function_signature(kernel).0, "must pass what its kernel takes");
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Returns the kernel, unless it is inside a binary.
    fn check_kernel(&mut self, op: Op, name: &str) -> Result<Option<Op>, String> {
        let m = self.module;
        let (root, leaf) = m.symbol_ref_of(op, name).unwrap_or_default();
        ensure!(root != leaf, "must name a GPU module and a kernel in it, as in `@module::@kernel`");
        match self.look_up(m.enclosing(op, "builtin.module").unwrap_or(m.root()), root) {
            Some(binary) if m.is(binary, "gpu.binary") => Ok(None),
            Some(module) if m.is(module, "gpu.module") => {
                let (kernel, name) = (self.look_up(module, leaf), m.symbol_text(leaf));
                ensure!(
                    kernel.is_some_and(|kernel| m.has_attr(kernel, "function_type")),
                    "names `{name}`, but the GPU module has no such function"
                );
                let is_launched_llvm = |kernel| m.is(op, "gpu.launch_func") && m.is(kernel, "llvm.func");
                let is_kernel =
                    kernel.is_some_and(|kernel| m.has_attr(kernel, "gpu.kernel") || is_launched_llvm(kernel));
                ensure!(is_kernel, "names `{name}`, which is not a kernel");
                Ok(kernel)
            }
            _ => Err(format!("names `{}`, but there is no `gpu.module` of that name", m.symbol_text(root))),
        }
    }
}
