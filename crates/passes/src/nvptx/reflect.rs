//! Answers the questions that libdevice asks about the target, and folds the branches that depend on them.

use lowgate_base::{Diagnostic, HashMap, IdMap, Span};
use lowgate_llvm::{GlobalId, InstId, Module, Op, Value};
use lowgate_target::{Gate, Subtarget};

use crate::support::quoted;
use crate::{Context, Mode, Pass, PassOption, PassResult};

const ENABLE: PassOption = PassOption::switch("nvvm-reflect-enable", true, "Run the pass");
const ADD: PassOption = PassOption::text("nvvm-reflect-add", "`NAME=NUMBER`: an answer to give; may be repeated");

pub const PASS: Pass = Pass::module(
    "nvvm-reflect",
    Gate::NVPTX,
    "Replaces calls of `__nvvm_reflect` by constants, and folds what follows from them.",
    run,
)
.options(&[ENABLE, ADD]);

fn run(module: &mut Module, cx: &mut Context) -> PassResult {
    if !cx.switch(&ENABLE) {
        return Ok(());
    }
    let (answers, mut pending) = (answers(module, cx)?, Vec::new());
    for name in ["__nvvm_reflect", "__nvvm_reflect_ocl", "llvm.nvvm.reflect"] {
        let Some(function) = module.find_function(name) else { continue };
        // The few strings are asked about again and again.
        let mut replies: IdMap<GlobalId, (u32, String)> = IdMap::default();
        for user in module.users(function).collect::<Vec<_>>() {
            let (call, string, key) = question(module, user).ok_or_else(|| {
                let span = if user.as_inst().is_some() { module.span(user) } else { module.span(function) };
                Diagnostic::error(
                    span,
                    format!("{} can only be called, with one constant string", quoted(module, function)),
                )
            })?;
            let (answer, remark) =
                replies.entry(string).or_insert_with(|| reply(&answers, &String::from_utf8_lossy(key)));
            remark!(cx, module.span(call), "{remark}");
            let answer = module.const_uint(module[call].ty, (*answer).into());
            propagate(module, call, answer, &mut pending);
        }
        module.erase_global(function);
    }
    Ok(())
}

fn answers<'a>(module: &Module, cx: &Context<'a>) -> Result<HashMap<&'a str, u32>, Diagnostic> {
    // `opt` does not tell the pass the CPU.
    let sm = if cx.mode == Mode::Opt {
        0
    } else {
        Subtarget::new(&cx.target.triple, &cx.target.cpu, &cx.target.features).sm_version()
    };
    let mut answers = HashMap::from_iter([("__CUDA_ARCH", sm * 10)]);
    for (key, flag) in [("__CUDA_FTZ", "nvvm-reflect-ftz"), ("__CUDA_PREC_SQRT", "nvvm-reflect-prec-sqrt")] {
        answers
            .extend(module.module_flag(flag).and_then(|value| module.md_int(value)).map(|value| (key, value as u32)));
    }
    for entry in cx.values(&ADD) {
        let parsed = entry.split_once('=').and_then(|(key, value)| Some((key, value.trim().parse().ok()?)));
        let error = || Diagnostic::error(Span::NONE, format!("`-nvvm-reflect-add` takes `NAME=NUMBER`, not `{entry}`"));
        answers.extend([parsed.filter(|(key, _)| !key.is_empty()).ok_or_else(error)?]);
    }
    Ok(answers)
}

/// The answer, and a remark on it.
fn reply(answers: &HashMap<&str, u32>, key: &str) -> (u32, String) {
    let (answer, source) = match answers.get(key) {
        None => (0, ", as nothing sets it"),
        Some(0) if key == "__CUDA_ARCH" => (0, ", as only `lower` takes it from `-mcpu`"),
        Some(&answer) => (answer, ""),
    };
    (answer, format!("`{key}` is {answer}{source}"))
}

/// The call, the variable that holds its string, and that string.
fn question(module: &Module, user: Value) -> Option<(InstId, GlobalId, &[u8])> {
    let call = user
        .as_inst()
        .filter(|&inst| matches!(module[inst].op, Op::Call(_)) && module.types.is_int(module[inst].ty))?;
    let &[pointer] = module.call_args(call) else { return None };
    let string = module.strip_pointer_casts(pointer).as_global()?;
    let Some(lowgate_llvm::ConstKind::Bytes(bytes)) = module.const_kind(module.initializer(string)?) else {
        return None;
    };
    Some((call, string, module[*bytes].strip_suffix(b"\0")?))
}

fn propagate(module: &mut Module, call: InstId, answer: Value, pending: &mut Vec<InstId>) {
    pending.extend(module.inst_users(call));
    module.replace_inst(call, answer);
    while let Some(inst) = pending.pop() {
        if !module.is_placed(inst) {
            continue;
        }
        if module[inst].op.is_terminator() {
            module.fold_terminator(module.block_of(inst));
        } else if let Some(constant) = module.fold_inst(inst) {
            pending.extend(module.inst_users(inst));
            module.replace_all_uses(inst, constant);
            if module.is_trivially_dead(inst) {
                module.erase_inst(inst);
            }
        }
    }
}
