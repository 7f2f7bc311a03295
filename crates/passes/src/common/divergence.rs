//! Uniformity under each target's rules, as `print<uniformity>` shows it and in words.

use std::fmt::Write;

use lowgate_base::HashMap;
use lowgate_llvm::analysis::uniformity::{Cause, Uniformity, Verdict};
use lowgate_llvm::analysis::{CycleId, Dominators};
use lowgate_llvm::{AttrKind, BlockId, GlobalId, InstId, Module, Op, Place, Printer, Value};
use lowgate_target::{Arch, Gate, Target};

use crate::support::quoted;
use crate::{Context, Pass, PassResult, amdgpu, nvptx};

pub const PASS: Pass = Pass::module(
    "print<uniformity>",
    Gate::Any,
    "Prints which values and branches may differ between the lanes of a wave.",
    run,
);

pub(crate) fn uniformity_of(
    module: &Module,
    function: GlobalId,
    dominators: &Dominators,
    target: &Target,
) -> Uniformity {
    judge_of(module, function, target)
        .map(|judge| Uniformity::new(module, function, dominators, judge))
        .unwrap_or_default()
}

/// The target's rules for the function. `None` if it runs on one lane.
pub(crate) fn judge_of(module: &Module, function: GlobalId, target: &Target) -> Option<impl Fn(Value) -> Verdict> {
    let is_amdgcn = match target.arch() {
        Arch::Amdgcn if !amdgpu::divergence::has_one_lane(module, function) => true,
        Arch::Nvptx | Arch::Nvptx64 => false,
        _ => return None,
    };
    let is_excused = |call| module.call_attr(call, Place::Function, AttrKind::NoDivergenceSource).is_some();
    Some(move |value| {
        let verdict = match is_amdgcn {
            true => amdgpu::divergence::judge(module, function, target, value),
            false => nvptx::divergence::judge(module, function, value),
        };
        match verdict {
            Verdict::Divergent if value.as_inst().is_some_and(is_excused) => Verdict::LikeOperands,
            verdict => verdict,
        }
    })
}

/// For each divergent instruction of the module, where its divergence comes from.
pub fn explain_divergence(module: &Module, target: &Target) -> HashMap<InstId, String> {
    let mut reasons = HashMap::default();
    let mut printer = Printer::new(module);
    for function in module.definitions() {
        let uniformity = uniformity_of(module, function, &Dominators::new(module, function), target);
        let mut roots: HashMap<Value, Value> = HashMap::default();
        for inst in module.function_insts(function).filter(|&inst| uniformity.is_divergent(inst)) {
            let chain = std::iter::successors(Some(inst.into()), |&value: &Value| match uniformity.cause(value)? {
                Cause::Operand(operand) => Some(roots.get(&operand).copied().unwrap_or(operand)),
                _ => None,
            });
            let root = chain.last().unwrap_or(inst.into());
            roots.insert(inst.into(), root);
            let why = root_reason(module, &uniformity, &mut printer, root);
            let reason = if root == inst.into() {
                format!("It {why}.")
            } else {
                format!("It depends on `{}`, which {why}.", printer.value_text(root))
            };
            reasons.insert(inst, reason);
        }
    }
    reasons
}

fn root_reason(module: &Module, uniformity: &Uniformity, printer: &mut Printer, root: Value) -> String {
    let mut block_of = |branch| printer.value_text(module.block_of(branch));
    match (uniformity.cause(root), root.as_inst()) {
        (Some(Cause::Join(branch)), _) => {
            format!("merges the values of lanes that parted at the branch in `{}`", block_of(branch))
        }
        (Some(Cause::LateExit(branch)), _) => format!(
            "uses a value from a loop that lanes leave at different times, by the branch in `{}`",
            block_of(branch)
        ),
        (Some(Cause::Irreducible(branch)), _) => {
            format!("is in a cycle that lanes enter at different blocks after the branch in `{}`", block_of(branch))
        }
        (_, None) => "is an argument that each lane has its own value of".into(),
        (_, Some(inst)) => match (module[inst].op, module.called_function(inst)) {
            (Op::Load(_), _) => "is loaded from memory that may be private to each lane".into(),
            (_, Some(callee)) => format!("comes from {}, whose result may differ by lane", quoted(module, callee)),
            (op, None) => format!("comes from `{}`, whose result may differ by lane", op.keyword()),
        },
    }
}

fn run(module: &mut Module, cx: &mut Context) -> PassResult {
    let module = &*module;
    Printer::for_each_function(module, |printer, function| {
        let uniformity = uniformity_of(module, function, &Dominators::new(module, function), cx.target);
        _ = writeln!(cx.printout, "UniformityInfo for function '{}':", String::from_utf8_lossy(module.name(function)));
        if uniformity.is_all_uniform() {
            cx.printout += "ALL VALUES UNIFORM\n";
        } else {
            let mut report = Report { module, uniformity: &uniformity, printer, out: &mut cx.printout };
            report.summary(function);
            module.blocks(function).for_each(|block| report.block(block));
        }
    });
    Ok(())
}

struct Report<'a, 'm> {
    module: &'m Module,
    uniformity: &'a Uniformity,
    printer: &'a mut Printer<'m>,
    out: &'a mut String,
}

impl Report<'_, '_> {
    fn section(&mut self, title: &str, lines: Vec<String>) {
        if !lines.is_empty() {
            _ = writeln!(self.out, "{title}:\n{}", lines.join("\n"));
        }
    }

    fn block_name(&mut self, block: BlockId) -> String {
        match self.module.name(block) {
            [] => self.printer.value_text(block)[1..].into(),
            name => String::from_utf8_lossy(name).into(),
        }
    }

    fn cycle(&mut self, id: CycleId) -> String {
        let cycle = &self.uniformity.cycles[id];
        let entries: Vec<String> = cycle.entries.iter().map(|&block| self.block_name(block)).collect();
        let others: Vec<BlockId> =
            self.uniformity.cycles.blocks(id).filter(|block| !cycle.entries.contains(block)).collect();
        let others: String = others.into_iter().map(|block| [" ", &self.block_name(block)].concat()).collect();
        format!("depth={}: entries({}){others}", cycle.depth, entries.join(" "))
    }

    fn summary(&mut self, function: GlobalId) {
        let (module, uniformity) = (self.module, self.uniformity);
        let args = module.args(function).iter().filter(|&&arg| uniformity.is_divergent(arg));
        let lines = args
            .map(|&arg| {
                format!("  DIVERGENT: {} {}", self.printer.type_text(module[arg].ty), self.printer.value_text(arg))
            })
            .collect();
        self.section("DIVERGENT ARGUMENTS", lines);
        let lines = uniformity.assumed_divergent.iter().map(|&id| format!("  {}", self.cycle(id))).collect();
        self.section("CYCLES ASSUMED DIVERGENT", lines);
        let lines = uniformity.with_divergent_exit.iter().map(|&id| format!("  {}", self.cycle(id))).collect();
        self.section("CYCLES WITH DIVERGENT EXIT", lines);
        let late_use = |&(value, user, id): &(InstId, InstId, CycleId)| {
            let (value, user) = (self.printer.inst_text(value), self.printer.inst_text(user));
            format!("Value         :  {value}\nUsed by       :  {user}\nOutside cycle :{}\n", self.cycle(id))
        };
        let lines = uniformity.late_uses.iter().map(late_use).collect();
        self.section("\nTEMPORAL DIVERGENCE LIST", lines);
    }

    fn block(&mut self, block: BlockId) {
        let name = self.block_name(block);
        _ = writeln!(self.out, "\nBLOCK {name}\nDEFINITIONS");
        for inst in self.module.insts(block) {
            *self.out += if self.module[inst].op.is_terminator() { "TERMINATORS\n" } else { "" };
            let mark = if self.uniformity.is_divergent(inst) { "DIVERGENT:" } else { "" };
            _ = writeln!(self.out, "  {mark:10}   {}", self.printer.inst_text(inst));
        }
        *self.out += "END BLOCK\n";
    }
}
