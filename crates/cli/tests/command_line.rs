//! The `lowgate` command, as a user runs it.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

const KERNEL: &str = "define amdgpu_kernel void @k() {\n  %unused = add i32 1, 2\n  ret void\n}\n";

#[derive(Debug, PartialEq)]
struct Ran {
    code: i32,
    out: String,
    err: String,
}

fn run(mut command: Command, input: impl AsRef<[u8]>) -> Ran {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // A command that is refused reads nothing.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let done = child.wait_with_output().unwrap();
    let [out, err] = [done.stdout, done.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { code: done.status.code().unwrap(), out, err }
}

fn lowgate(line: &str, input: impl AsRef<[u8]>) -> Ran {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lowgate"));
    command.args(shlex::split(line).unwrap()).current_dir(env!("CARGO_TARGET_TMPDIR"));
    run(command, input)
}

fn file(name: &str, text: impl AsRef<[u8]>) -> PathBuf {
    let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::write(&path, text).unwrap();
    path
}

#[track_caller]
fn assert_says(ran: Ran, code: i32, message: &str) {
    assert!(ran.code == code && ran.err.contains(message), "{ran:#?}");
}

#[test]
fn bad_input_is_located_and_leaves_the_output_file_alone() {
    let kept = file("kept.ll", "precious");
    file("bad.ll", "\ndefine void @f() {\n  ret i32\n}\n");
    assert_says(lowgate("opt -S bad.ll -o kept.ll", ""), 1, "bad.ll:3:7");
    assert_eq!(std::fs::read_to_string(&kept).unwrap(), "precious");
    assert_eq!(lowgate("opt -S - -o kept.ll", KERNEL).code, 0);
    assert!(std::fs::read_to_string(kept).unwrap().contains("@k"));
}

#[test]
fn what_is_not_here_is_refused_by_name() {
    assert_says(lowgate("opt -passes=instcombine", KERNEL), 2, "`instcombine`");
    assert_says(lowgate("opt -O2", KERNEL), 2, "`-O2`");
    assert_says(lowgate("opt -passes='loop(dce)'", KERNEL), 2, "`loop(…)`");
    assert_says(lowgate("opt -passes='dce<fast>'", KERNEL), 2, "`fast`");
    assert_says(lowgate("lower -mtripel=r600", KERNEL), 2, "did you mean `mtriple`?");
    assert_says(lowgate("lower -mcpu=sm_70", "module {}"), 0, "`-mcpu` does nothing to FIR");
    assert_says(lowgate("lowr", ""), 2, "did you mean `lower`?");
    assert_says(lowgate("lower a.ll b.ll", ""), 2, "one file");
}

#[test]
fn passes_are_named_in_each_of_opts_ways() {
    let expected = lowgate("opt -S -passes=dce", KERNEL);
    assert!(expected.code == 0 && !expected.out.contains("%unused"), "{expected:#?}");
    for line in ["opt -S -dce", "opt --passes dce", "opt -p 'module(function(dce,verify))' -o -"] {
        assert_eq!(lowgate(line, KERNEL), expected, "{line}");
    }
}

#[test]
fn hsail_64_is_a_name_of_the_command_line_only() {
    for flag in ["-hsail-64", "-march=hsail-64"] {
        let ran = lowgate(&format!("lower {flag}"), KERNEL);
        assert!(ran.out.contains("target triple = \"hsail64\"") && ran.out.contains("p1:64:64"), "{ran:#?}");
        assert_says(ran, 0, "old name of `hsail64`");
    }
    let module = "target triple = \"hsail-64-pc-amdopencl\"\n";
    assert_says(lowgate("lower", module), 1, "<stdin>:1:18");
    assert_says(lowgate("opt -S", module), 0, "warning: `hsail-64` is not an architecture");
    assert_says(lowgate("lower -mtriple=hsail-64-pc", KERNEL), 2, "-mtriple=hsail64-pc");
}

#[test]
fn the_report_tells_which_steps_were_gated_off_and_why() {
    let report: serde_json::Value = serde_json::from_str(&lowgate("lower --json -mtriple=amdgcn", KERNEL).out).unwrap();
    let steps = report["steps"].as_array().unwrap();
    let step = steps.iter().find(|step| step["name"] == "r600-opencl-image-type-lowering").unwrap();
    assert_eq!(step["outcome"], "gated-off");
    assert_eq!(step["reason"], "runs only for r600, and the target is amdgcn");
    assert_says(lowgate("lower -mtriple=spir", KERNEL), 0, "has no passes here");
}

fn as_saved(text: &str) -> [Vec<u8>; 5] {
    let windows = text.replace('\n', "\r\n");
    let utf16 = |bytes: fn(u16) -> [u8; 2]| format!("\u{feff}{windows}").encode_utf16().flat_map(bytes).collect();
    let marked = format!("\u{feff}{text}");
    [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), windows.into(), marked.into(), text.trim_end().into()]
}

#[test]
fn a_file_gives_the_same_result_however_it_was_saved() {
    let fir = "func.func @k() {\n  return\n}\n";
    let test = format!("; RUN: opt -S \\\n; RUN: -passes=dce %s | FileCheck %s\n{KERNEL}; CHECK: ret void{{{{$}}}}\n");
    let link = lowgate("link lower", KERNEL).out;
    let both = ["lower -mtriple=r600", "write-test lower", "reduce --output-has @k lower"];
    let others = [("opt -S", KERNEL), ("fir-opt", fir), ("check", &test)];
    for (line, text) in both.into_iter().flat_map(|line| [(line, KERNEL), (line, fir)]).chain(others) {
        let named = |bytes: &[u8]| {
            file("saved", bytes);
            [lowgate(line, bytes), lowgate(&format!("{line} saved"), "")]
        };
        let expected = named(text.as_bytes());
        assert!(expected.iter().all(|ran| ran.code == 0), "{line}: {expected:#?}");
        as_saved(text).iter().for_each(|bytes| assert_eq!(named(bytes), expected, "{line}"));
    }
    for (source, link) in as_saved(KERNEL).iter().zip(as_saved(&link)) {
        assert_eq!(lowgate("open", lowgate("link lower", source).out).out.trim_end(), KERNEL.trim_end());
        assert_eq!(lowgate("open", link).out, KERNEL);
    }
    assert_says(lowgate("opt", b"\n; caf\xe9"), 1, "<stdin>:2:6: this byte is not UTF-8");
    assert_says(lowgate("opt", b"BC\xc0\xde"), 1, "llvm-dis");
}

#[test]
fn a_link_gives_back_its_source_and_command() {
    let link = lowgate("link --base https://example.org/x/ opt -passes='function(dce)'", KERNEL).out;
    assert!(link.starts_with("https://example.org/x/#1:"), "{link}");
    let expected = Ran { code: 0, out: KERNEL.into(), err: "lowgate opt -passes=dce\n".into() };
    assert_eq!(lowgate(&format!("open '{}'", link.trim()), ""), expected);
    assert_eq!(lowgate("open", &link), expected);
    assert_says(lowgate("open", &link[..60]), 1, "cut off");
}

#[test]
fn markdown_examples_are_checked_and_rewritten() {
    let page = |output: &str| {
        let example = format!("```llvm lowgate=\"opt -passes=dce\"\n{KERNEL}```\n\n```llvm output\n{output}```\n");
        format!(
            "- Item\n\n{}\nAfter.\n",
            example.lines().map(|line| format!("  {line}").trim_end().to_owned() + "\n").collect::<String>()
        )
    };
    let path = file("page.md", page("stale\n"));
    assert_says(lowgate("check page.md", ""), 1, "page.md:11:1: error: the output differs");
    assert_eq!(lowgate("check --rewrite page.md", "").code, 0);
    assert_eq!(std::fs::read_to_string(path).unwrap(), page("define amdgpu_kernel void @k() {\n  ret void\n}\n"));
    assert_eq!(lowgate("check page.md", "").code, 0);
    file("prose.md", "No examples.\n");
    assert_eq!(lowgate("check prose.md", "").code, 2);
}

#[test]
fn an_input_is_reduced_written_as_a_test_and_checked_in_its_folder() {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("suite/inner");
    std::fs::create_dir_all(&folder).unwrap();
    let reduced = lowgate("reduce --changed-by dce opt -passes=dce", format!("@g = global i32 0\n{KERNEL}")).out;
    assert_eq!(reduced, KERNEL.replace("amdgpu_kernel ", ""));
    assert_eq!(lowgate("write-test opt -passes=dce -o suite/inner/a.ll", reduced).code, 0);
    file("suite/b.ll", "; RUN: llc %s\n");
    let ran = lowgate("check suite", "");
    assert_eq!((ran.code, &*ran.out), (0, "1 passed, 0 failed, 1 skipped\n"));
    assert_says(lowgate("check suite/b.ll", ""), 2, "skipped: llc %s");
    let test = std::fs::read_to_string(folder.join("a.ll")).unwrap();
    assert_says(
        lowgate("check", test.replace("-passes=dce", "")),
        1,
        "error: CHECK-NEXT: matches, but not on the line after",
    );
    assert_says(lowgate("reduce lower", KERNEL), 2, "--output-has");
    assert_says(lowgate("reduce --output-has absent lower", KERNEL), 1, "does not show the symptom");
}

#[test]
fn bash_completes_commands_and_values() {
    let script = lowgate("completions bash", "").out;
    let completed = |line: &str| {
        let words = line.split(' ').count() - 1;
        let setup = format!("COMP_WORDBREAKS='=' COMP_LINE='{line}' COMP_POINT={} COMP_CWORD={words}", line.len());
        run(Command::new("bash"), format!("{script}\n{setup}\n_lowgate; echo \"${{COMPREPLY[@]}}\"")).out
    };
    assert_eq!(completed("lowgate fi"), "fir-opt\n");
    assert_eq!(completed("lowgate lower -mcpu=cyp"), "cypress\n");
}

#[test]
fn time_passes_lists_each_step_and_leaves_the_output_alone() {
    let timed = lowgate("opt -time-passes -passes=dce,lcssa", KERNEL);
    assert_eq!(timed.out, lowgate("opt -passes=dce,lcssa", KERNEL).out);
    let steps: Vec<&str> = timed.err.lines().map(|line| line.split_once(" ms  ").unwrap().1).collect();
    assert_eq!(steps, ["dce (changed)", "lcssa (unchanged)"]);
}
