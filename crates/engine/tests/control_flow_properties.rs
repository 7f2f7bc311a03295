//! Random control flow, irreducible loops and switches among it, stays valid through every step. The seed is fixed.

use lowgate_engine::protocol::{Report, Status};
use lowgate_engine::run_line;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

/// Numbers that are taken modulo what there is to choose from.
#[derive(Clone, Debug)]
struct Block {
    /// None is a return or `unreachable`, and more than two are a switch.
    targets: Vec<usize>,
    picks: [usize; 4],
}

struct Function {
    blocks: Vec<Block>,
    successors: Vec<Vec<usize>>,
}

impl Function {
    fn new(blocks: Vec<Block>) -> Function {
        let targets = |block: &Block| block.targets.iter().map(|target| 1 + target % (blocks.len() - 1)).collect();
        Function { successors: blocks.iter().map(targets).collect(), blocks }
    }

    fn reaches(&self, goal: usize, avoided: Option<usize>) -> bool {
        let (mut pending, mut seen) = (vec![0], vec![false; self.blocks.len()]);
        while let Some(block) = pending.pop() {
            if Some(block) != avoided && !std::mem::replace(&mut seen[block], true) {
                pending.extend(&self.successors[block]);
            }
        }
        seen[goal]
    }

    /// One of the values that may be used on entry to `block`, or else at its end.
    fn value(&self, block: usize, at_end: bool, pick: usize) -> String {
        let dominates = |&other: &usize| if other == block { at_end } else { !self.reaches(block, Some(other)) };
        let defined = (0..self.blocks.len()).filter(dominates).map(|other| format!("%v{other}"));
        let values: Vec<String> = defined.chain(["%lane", "%uniform", "7"].map(String::from)).collect();
        values[pick % values.len()].clone()
    }

    fn block_text(&self, number: usize) -> String {
        let [incoming, added, stored, tested] = self.blocks[number].picks;
        let edges = self.successors.iter().enumerate().flat_map(|(from, all)| all.iter().map(move |&to| (from, to)));
        let entry = |(from, _)| format!("[ {}, %b{from} ]", self.value(from, true, incoming + from));
        let entries: Vec<String> = edges.filter(|edge| edge.1 == number).map(entry).collect();
        let start = match number {
            0 => "%lane = call i32 @lane()\n%p0 = load i32, ptr addrspace(1) %out".to_owned(),
            _ if entries.is_empty() => format!("%p{number} = freeze i32 poison"),
            _ => format!("%p{number} = phi i32 {}", entries.join(", ")),
        };
        let selector = self.value(number, true, tested);
        let end = match self.successors[number][..] {
            [] => ["unreachable", "ret void", "ret void"][tested % 3].to_owned(),
            [next] => format!("br label %b{next}"),
            [yes, no] => {
                format!("%c{number} = icmp slt i32 {selector}, 3\nbr i1 %c{number}, label %b{yes}, label %b{no}")
            }
            [default, ref cases @ ..] => {
                let cases: String =
                    cases.iter().enumerate().map(|(at, to)| format!("i32 {at}, label %b{to} ")).collect();
                format!("switch i32 {selector}, label %b{default} [ {cases}]")
            }
        };
        let (added, stored) = (self.value(number, false, added), self.value(number, true, stored));
        format!(
            "b{number}:\n{start}\n%v{number} = add i32 %p{number}, {added}\nstore i32 {stored}, ptr addrspace(1) %out\n{end}\n"
        )
    }
}

fn kernels() -> impl Strategy<Value = String> {
    let targets = |count| prop::collection::vec(0..64_usize, count);
    let targets = prop_oneof![1 => targets(0..1), 2 => targets(1..2), 5 => targets(2..3), 1 => targets(3..6)];
    let block = (targets, [0..64_usize, 0..64, 0..64, 0..64]).prop_map(|(targets, picks)| Block { targets, picks });
    prop::collection::vec(block, 2..14).prop_map(|blocks| {
        let function = Function::new(blocks);
        let body: String = (0..function.blocks.len()).map(|number| function.block_text(number)).collect();
        format!("declare i32 @lane()\ndefine amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %uniform) {{\n{body}}}\n")
    })
}

fn verified(command: &str, source: &str) -> Report {
    run_line(&format!("{command} -verify-each"), source)
}

/// The output of `passes`, which must succeed.
fn after(passes: &str, source: &str) -> String {
    let report = verified(&format!("opt -S -mtriple=amdgcn-amd-amdhsa '-passes={passes}'"), source);
    assert_eq!(report.status, Status::Ok, "{passes}: {:?}\n{source}", report.diagnostics);
    report.output
}

proptest! {
    #![proptest_config(Config { max_shrink_iters: 200, rng_seed: RngSeed::Fixed(22), failure_persistence: None, ..Config::default() })]

    #[test]
    fn the_pipelines_leave_valid_ir_without_switches(source in kernels()) {
        for triple in ["amdgcn-amd-amdhsa", "r600"] {
            let report = verified(&format!("lower -mtriple={triple}"), &source);
            // As in `llc`, some flow cannot be annotated.
            if !report.diagnostics.iter().any(|found| found.message.contains("failed to annotate")) {
                prop_assert_eq!(report.status, Status::Ok, "{}: {:?}", triple, report.diagnostics);
                prop_assert!(!report.output.contains("switch "), "{}", report.output);
            }
        }
    }

    #[test]
    fn each_pass_alone_leaves_valid_ir(source in kernels()) {
        for pass in ["unreachableblockelim", "lcssa", "print<uniformity>", "amdgpu-annotate-uniform", "amdgpu-rewrite-undef-for-phi"] {
            after(pass, &source);
        }
        let branches_only = after("lower-switch", &source);
        for pass in ["amdgpu-unify-divergent-exit-nodes", "fix-irreducible", "unify-loop-exits", "structurizecfg", "structurizecfg<skip-uniform-regions>"] {
            after(pass, &branches_only);
        }
    }

    #[test]
    fn closed_loops_are_left_alone(source in kernels()) {
        prop_assert_eq!(after("lcssa", &source), after("lcssa,lcssa", &source));
    }
}

proptest! {
    #![proptest_config(Config { cases: 128, rng_seed: RngSeed::Fixed(22), failure_persistence: None, ..Config::default() })]

    /// Only the first run hands analyses from pass to pass, and takes each function through all passes at once.
    #[test]
    fn steps_taken_together_give_what_they_give_one_by_one(first in kernels(), second in kernels()) {
        let source = first + &second.replace("declare i32 @lane()", "").replace("@k(", "@second(");
        let command = "lower -mtriple=amdgcn-amd-amdhsa";
        let (together, apart) = (run_line(command, &source), verified(command, &source));
        prop_assert_eq!(Report { command: None, ..together }, Report { command: None, ..apart });
    }
}
