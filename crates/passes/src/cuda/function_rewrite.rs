//! Answers `on_device()`: true in the GPU module, false on the host.

use lowgate_mlir::{Builder, Module, Tidied, Type, apply_greedily};

use crate::{Context, Pass, PassResult};

pub const PASS: Pass = Pass::mlir(
    "cuf-function-rewrite",
    "Replaces calls of on_device() by their answer, then folds and removes dead code.",
    run,
);

fn run(m: &mut Module, cx: &mut Context) -> PassResult {
    let on_device = m.symbols.get("on_device");
    let tidied = apply_greedily(m, &mut |m, op| {
        let is_query = on_device.is_some()
            && m.is(op, "fir.call")
            && m.symbol_ref_of(op, "callee").map(|name| name.0) == on_device;
        let ty = (is_query && m.results(op).len() == 1)
            .then(|| m.result_type(op))
            .filter(|&ty| m.is_logical(ty) || m.is_integer(ty))?;
        let answer = m.enclosing(op, "gpu.module").is_some();
        remark!(
            cx,
            m.span(op),
            "`on_device()` is {answer} in the {} copy of this code",
            if answer { "device's" } else { "host's" }
        );
        let mut b = Builder::before(m, op);
        let answer = b.int(answer, Type::I1);
        Some(b.convert(answer, ty))
    });
    let Tidied { folded, removed, merged_constants, removed_blocks } = tidied;
    if tidied != Tidied::default() {
        let counts = format!(
            "folds: {folded}, dead ops: {removed}, repeated constants: {merged_constants}, blocks: {removed_blocks}"
        );
        remark!(cx, m.span(m.root()), "MLIR's greedy driver also tidies the whole module ({counts})");
    }
    Ok(())
}
