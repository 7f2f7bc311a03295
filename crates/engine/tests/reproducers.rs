//! `RUN:` lines, reduction and written tests.

use std::path::{Path, PathBuf};
use std::process::Command;

use lowgate_engine::protocol::{Example, Outcome, Reduced, Status, Symptom, Verdict};
use lowgate_engine::{Invocation, Reducer, Source, check, run_line, write_test};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};

const LOOP: &str = r#"target triple = "amdgcn-amd-amdhsa"
@unused = addrspace(1) global i32 7
define amdgpu_kernel void @count(ptr addrspace(1) noalias %out, i32 %step) nounwind {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x(), !range !0
  %dead = mul i32 %id, %id
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add nsw i32 %i, %step
  %more = icmp ult i32 %next, %id
  br i1 %more, label %loop, label %exit
exit:
  store i32 %next, ptr addrspace(1) %out
  ret void
}
!notes = !{!0}
!0 = !{i32 0, i32 64}
"#;

fn command(line: &str) -> lowgate_engine::protocol::Command {
    Invocation::from_line(line).unwrap().command
}

fn verdicts(test: &str) -> Vec<Verdict> {
    check(Source::new("test.ll", test)).iter().map(|line| line.verdict).collect()
}

fn examples() -> Vec<Example> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples");
    let texts = folder.read_dir().unwrap().map(|entry| std::fs::read_to_string(entry.unwrap().path()).unwrap());
    texts.filter_map(|text| Example::parse(&text).ok()).collect()
}

fn reduce(line: &str, symptom: Symptom, text: &str) -> Result<Reduced, String> {
    let reducer = Reducer::new(&command(line), &symptom, Source::new(Source::STDIN, text));
    reducer.map(Reducer::finish).map_err(|error| error.message)
}

#[test]
fn each_run_line_has_its_verdict() {
    use Verdict::{Failed, Passed, Skipped};
    let cases: &[(&str, &[Verdict])] = &[
        ("opt -S -passes=dce < %s | FileCheck %s", &[Passed]),
        ("opt -S %s -o -|FileCheck %s", &[Failed]),
        ("opt -S %s | not FileCheck %s", &[Passed]),
        ("opt -S \\\r\n; RUN: -passes='dce' %s 2>&1 | FileCheck %s", &[Passed]),
        ("opt -S %s -o %t.ll\n; RUN: opt -S -passes=dce %t.ll > %t\n; RUN: FileCheck %s < %t", &[Passed; 3]),
        ("not opt -S %s", &[Failed]),
        ("llc %s > %t\n; RUN: FileCheck %s < %t", &[Skipped; 2]),
        ("not opt -passes=instcombine %s", &[Skipped]),
        ("opt -S %s && touch x", &[Skipped]),
        ("opt -S %s > notes.txt", &[Skipped]),
        ("opt -S other.ll", &[Skipped]),
        ("opt -S %s \\", &[Skipped]),
    ];
    for (line, expected) in cases {
        assert_eq!(verdicts(&format!("; RUN: {line}\n; CHECK-NOT: mul\n{LOOP}")), *expected, "{line}");
    }
    assert_eq!(verdicts("; RUN: not opt %s 2>&1 | FileCheck %s\n; CHECK: test.ll:3:1: error:\nnonsense"), [Passed]);
}

#[test]
fn a_check_line_is_tied_to_the_output() {
    let test = format!("; RUN: opt -S %s | FileCheck %s\n; CHECK: phi\n; CHECK: add nuw i32 %i, %step\n{LOOP}");
    let checks = check(Source::new("test.ll", &test)).remove(0).checks;
    let seen: Vec<_> = checks
        .iter()
        .map(|check| (check.location.line, check.failure.is_some(), &check.output.as_ref().unwrap().1[..7]))
        .collect();
    assert_eq!(seen, [(2, false, "  %i = "), (3, true, "  %next")]);
}

#[test]
fn a_divergent_loop_shrinks_to_its_branches() {
    let reduced = reduce("lower", Symptom::OutputHas("llvm.amdgcn.loop".into()), LOOP).unwrap();
    assert_eq!((reduced.before, reduced.after), (9, 3));
    for gone in ["@unused", "%out", "nounwind", "!", "declare"] {
        assert!(!reduced.source.contains(gone), "{}", reduced.source);
    }
}

#[test]
fn diagnostics_and_differences_are_symptoms() {
    let reduced = reduce("opt -passes=dce", Symptom::DiffersFrom("opt -mcpu=gfx900".into()), LOOP).unwrap();
    assert_eq!(reduced.after, 2, "{}", reduced.source);
    let text = format!("{LOOP}define void @f() {{\n  ret void\nlost:\n  ret void\n}}\n");
    let reduced =
        reduce("opt -passes=unreachableblockelim", Symptom::DiagnosticHas("nothing leads".into()), &text).unwrap();
    assert!(reduced.source.contains("lost:") && !reduced.source.contains("@count"), "{}", reduced.source);
}

#[test]
fn a_reduction_needs_a_valid_input_that_shows_the_symptom() {
    assert!(reduce("lower", Symptom::OutputHas("absent".into()), LOOP).unwrap_err().contains("does not have `absent`"));
    assert!(reduce("lower", Symptom::ChangedBy("sroa".into()), LOOP).unwrap_err().contains("is not a step"));
    assert!(reduce("lower", Symptom::DiagnosticHas("e".into()), "nonsense").is_err());
}

#[test]
fn every_example_shrinks_and_keeps_its_step_acting() {
    for Example { title, command: line, step, source, .. } in examples() {
        let acts = |text: &str, name: &str| {
            let report = run_line(&line, text);
            report.status == Status::Ok
                && report.steps.iter().any(|step| step.pass.name == name && step.outcome == Outcome::Changed)
        };
        let Some(step) = step.filter(|step| acts(&source, step)) else { continue };
        let reduced = reduce(&line, Symptom::ChangedBy(step.clone()), &source).unwrap();
        assert!(acts(&reduced.source, &step) && reduced.source != source && reduced.after <= reduced.before, "{title}");
    }
}

#[test]
fn a_written_test_notices_a_change_and_can_be_written_again() {
    let own = format!("; CHECK: mine\n{LOOP}@s = constant [9 x i8] c\"{{{{{{[[[%d}}\"\n");
    let test = write_test(&command("opt -passes=dce"), &own).unwrap();
    assert!(
        test.contains("; CHECK: mine\n") && test.contains("; GEN-NEXT:    [[NEXT]] = add nsw i32 [[I]], [[STEP]]\n"),
        "{test}"
    );
    assert_eq!(verdicts(&test), [Verdict::Passed]);
    assert_eq!(verdicts(&test.replace("%i, %step", "%step, %i")), [Verdict::Failed]);
    assert_eq!(write_test(&command("opt -passes=dce"), &test).unwrap(), test);
    let printed = write_test(&command("opt -passes=print<uniformity>"), LOOP).unwrap();
    assert!(printed.contains("DIVERGENT") && verdicts(&printed) == [Verdict::Passed], "{printed}");
}

#[test]
fn a_written_line_repeats_only_its_first_nine_variables() {
    let args: Vec<String> = (0..10).map(|index| format!("i32 %a{index}")).collect();
    let text = format!("define void @f({}) !x !0 !y !0 {{\n  ret void\n}}\n!0 = !{{}}\n", args.join(", "));
    assert!(write_test(&command("opt"), &text).unwrap().contains("!x [[META0:![0-9]+]] !y {{.*}} {"));
}

#[test]
fn the_tests_written_for_the_examples_pass_under_llvm() {
    let tools = PathBuf::from(std::env::var_os("LLVM_22_PREFIX").unwrap_or("/usr/lib/llvm-22".into())).join("bin");
    let has_llvm = ["opt", "llc", "fir-opt", "FileCheck"].iter().all(|tool| tools.join(tool).exists());
    assert!(has_llvm || std::env::var_os("CI").is_none(), "LLVM 22's tools are not in {}", tools.display());
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join("written-test");
    let mut beyond_llvm = 0;
    for Example { title, command: line, source, .. } in examples() {
        let test = write_test(&command(&line), &source).unwrap_or_else(|error| panic!("{title}: {}", error.message));
        let run_line = check(Source::new("test", &test)).remove(0).text;
        if run_line.starts_with("lowgate") {
            beyond_llvm += 1;
        } else if has_llvm {
            std::fs::write(&file, &test).unwrap();
            let mut shell = Command::new("/bin/bash");
            shell.env("PATH", &tools).env("TEST", &file).args([
                "-o",
                "pipefail",
                "-c",
                &run_line.replace("%s", "\"$TEST\""),
            ]);
            let ran = shell.output().unwrap();
            assert!(ran.status.success(), "{title}: {run_line}\n{}", String::from_utf8_lossy(&ran.stderr));
        }
    }
    // HSAIL, the two passes of LLVM 19, and R600's images in today's form.
    assert!(beyond_llvm <= 8, "{beyond_llvm} tests need Lowgate");
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), cases: 24, failure_persistence: None, ..Config::default() })]

    #[test]
    fn every_step_of_a_reduction_keeps_a_word_of_the_output(example in any::<Index>(), word in any::<Index>()) {
        let mut examples = examples();
        examples.sort_by(|a, b| a.title.cmp(&b.title));
        let Example { command: line, source, .. } = example.get(&examples);
        let output = run_line(line, source).output;
        let word = *word.get(&output.split_whitespace().collect::<Vec<_>>());
        let source = Source::new(Source::STDIN, source);
        let mut reducer = Reducer::new(&command(line), &Symptom::OutputHas(word.into()), source).unwrap();
        while !reducer.best().done {
            let before = reducer.best().after;
            if reducer.step() {
                prop_assert!(reducer.best().after <= before && run_line(line, &reducer.best().source).output.contains(word));
            }
        }
    }
}

#[test]
fn a_cut_that_gains_nothing_is_not_tried_at_each_of_many_sites() {
    // As a declaration each would be longer, so only a later cut can remove them.
    let globals: String = (0..1000).map(|index| format!("@g{index} = global i32 0\n")).collect();
    let reduced = reduce("opt", Symptom::OutputHas("4242".into()), &(globals + "@kept = global i32 4242\n")).unwrap();
    assert_eq!(reduced.source, "@kept = global i32 4242\n");
    assert!(reduced.tries < 500, "{}", reduced.tries);
}
