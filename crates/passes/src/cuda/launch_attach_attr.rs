//! Marks the launches of kernels that were outlined from `!$cuf kernel do` loops as CUDA Fortran's own.

use lowgate_mlir::{Conversion, Module};

use super::program::PROC_ATTR;
use crate::{Context, Pass, PassResult};

pub const PASS: Pass =
    Pass::mlir("cuf-launch-attach-attr", "Marks the launches of outlined cuf kernel loops as CUDA Fortran's own.", run);

/// In the name of every outlined kernel.
const OUTLINED_INFIX: &str = "_cufk_";

fn run(m: &mut Module, cx: &mut Context) -> PassResult {
    Conversion::run(m, &[], &mut |m, _, op| {
        let kernel = m.is(op, "gpu.launch_func").then(|| m.symbol_ref_of(op, "kernel")).flatten();
        if kernel.is_some_and(|name| m.symbols.text(name.1).contains(OUTLINED_INFIX))
            && m.case_of(op, PROC_ATTR).is_none()
        {
            let global = m.enum_attr("cuf.cuda_proc", "global");
            m.set_attr(op, PROC_ATTR, global);
            cx.remark(m.span(op), "this launches an outlined loop, and will now go through the Fortran runtime");
        }
        Ok(())
    })
}
