//! Each verdict is FileCheck 22's exit status. Where that tool is installed, it is asked again.

use std::path::PathBuf;
use std::process::Command;

use lowgate_filecheck::{Options, check};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

/// Flags, checks, input and status. A `/` ends a line.
const CASES: &[(&str, &str, &str, i32)] = &[
    ("", "CHECK: a  b/CHECK-SAME: c/CHECK-NEXT: d/CHECK-EMPTY:/", "a\tb c\r/d//", 0),
    ("", "CHECK: a/CHECK-NEXT: c", "a/b/c", 1),
    ("", "CHECK: a/CHECK-SAME: b", "a/b", 1),
    ("", "CHECK: a/CHECK-NOT: b/CHECK: c", "a/b/c", 1),
    ("", "CHECK-DAG: b/CHECK-DAG: a/CHECK-NOT: x/CHECK-DAG: c", "x a b c", 0),
    ("", "CHECK-DAG: a/CHECK-DAG: a", "a", 1),
    ("", "CHECK-DAG: a/CHECK-DAG: a/CHECK-DAG: a/CHECK-DAG: a", "a a a", 1),
    ("", "CHECK-DAG: c/CHECK-DAG: {{[ab]+c?}}/CHECK-DAG: a/CHECK-DAG: {{[ab]+c?}}", "abc/b", 1),
    ("", "CHECK: {{(a|)b}}", "ab", 2),
    ("", "CHECK: {{(|a)b}}", "ab", 2),
    ("", "CHECK: {{|a}}", "ab", 2),
    ("", "CHECK: {{a||b}}", "ab", 2),
    ("", "CHECK: a{{}}b", "ab", 2),
    ("", "CHECK: a[[V:]]b", "ab", 0),
    ("", "CHECK: {{(a|())[|]\\|}}", "||", 0),
    ("", "CHECK: {{a{1,256}b}}", "ab", 2),
    ("", "CHECK: {{a{1,255}b}}", "ab", 0),
    ("", "CHECK: {{[a-b-c]}}", "ab", 2),
    ("", "CHECK: {{[-a][a-c-][[:digit:]-]}}", "---", 0),
    ("", "CHECK-NOT: {{[[:word:]]}}", "-", 2),
    ("--match-full-lines", "CHECK{LITERAL}: b", "abc", 0),
    ("-D#N=1", "CHECK: [[@LINE+N]]", "2", 2),
    ("", "CHECK: [[@LINE+1+1]]", "3", 2),
    ("", "CHECK: {{a{2,1}b}}", "ab", 2),
    ("", "CHECK: {{ab?c{0}(d|e)f+\\.}}/CHECK: {{x|y}}", "aeff./y", 0),
    ("", "CHECK: {{(xx|y(zz|w)+)v|(uu)?t|(ss){0,1}r}}/CHECK: {{(aaa|c*)b}}/CHECK: {{(ccc|d)e}}", "r/b/de", 0),
    ("", "CHECK-DAG: c/CHECK-DAG: {{a.*|b}}/CHECK-DAG: a/CHECK-DAG: {{a.*|b}}", "abc/b/", 0),
    ("", "CHECK-NOT: {{b|c}}/CHECK-NOT: {{b|c}}/CHECK: a/CHECK-NOT: {{b|c}}", "a/c", 1),
    ("--ignore-case", "CHECK: Ab{{C+}}", "x/aBc", 0),
    ("", "CHECK-LABEL: f/CHECK: x/CHECK-LABEL: g", "f/g/x", 1),
    ("", "CHECK-COUNT-2: a/CHECK-NOT: a", "a/a/a", 1),
    ("", "CHECK: [[X:%.*]] = phi [[X]]", "%a = phi %b/%c = phi %c", 0),
    ("", "CHECK: [[X:%.*]] = phi [[X]]", "%a = phi %b", 1),
    ("", "CHECK: [[X:a|ab]]/CHECK-NEXT: <[[X]]>", "ab/<ab>", 0),
    ("", "CHECK: {{[\\d]}}{{[^x]+$}}", "\\y/x", 0),
    ("", "CHECK: r[[#N:]]/CHECK: r[[#mul(N,2)+1]] [[#%#.4X,N+250]] [[@LINE]]", "r5/r11 0x00FF 2", 0),
    ("", "CHECK{LITERAL}: [[a]]/COM: CHECK: b", "[[a]]", 0),
    ("--check-prefixes=A,B", "A: a/CHECK: x/B-NEXT: b", "a/b", 0),
    ("--implicit-check-not=b", "CHECK: a", "a/b", 1),
    ("--match-full-lines", "CHECK: a", "a b", 1),
    ("--strict-whitespace", "CHECK: a b", "a  b", 1),
    ("--enable-var-scope", "CHECK: [[X:a]]/CHECK-LABEL: f/CHECK: [[X]]", "a/f/a", 1),
    ("-DX=a -D#N=3", "CHECK: [[X]][[#N-1]]", "a2", 0),
    ("--check-prefixes=A,B", "A: a", "a", 2),
    ("", "CHECK-NEXT: a", "a", 2),
    ("", "CHECK: {{(}}", "a", 2),
    ("", "CHECK: [[X:a]][[#X:]]", "a1", 2),
    ("", "CHECK: a", "", 2),
];

fn status(flags: &[String], checks: &str, input: &str) -> i32 {
    let findings = check(checks, input, &Options::from_words(flags).unwrap());
    findings.map_or(2, |findings| findings.iter().any(|finding| finding.failure.is_some()).into())
}

fn llvm_status(name: &str, flags: &[String], checks: &str, input: &str) -> Option<i32> {
    let prefix = PathBuf::from(std::env::var_os("LLVM_22_PREFIX").unwrap_or("/usr/lib/llvm-22".into()));
    let [checks, input] = [("checks", checks), ("input", input)].map(|(extension, text)| {
        let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name).with_extension(extension);
        std::fs::write(&path, text).unwrap();
        path
    });
    let mut command = Command::new(prefix.join("bin/FileCheck"));
    command.args(flags).arg(checks).arg("--input-file").arg(input).output().ok()?.status.code()
}

#[test]
fn verdicts_are_those_of_llvm() {
    for &(flags, checks, input, expected) in CASES {
        let flags: Vec<String> = flags.split_whitespace().map(str::to_owned).collect();
        let (checks, input) = (checks.replace('/', "\n"), input.replace('/', "\n"));
        assert_eq!(status(&flags, &checks, &input), expected, "{checks}");
        assert!(llvm_status("cases", &flags, &checks, &input).is_none_or(|real| real == expected), "{checks}");
    }
}

#[test]
fn a_failure_names_the_nearest_line() {
    let findings = check("CHECK: one\nCHECK: store i64 1", "one\nload i32\nstore i32 1\nret\n", &Options::default());
    let lines: Vec<_> =
        findings.unwrap().into_iter().map(|finding| (finding.failure.is_some(), finding.line)).collect();
    assert_eq!(lines, [(false, Some(1)), (true, Some(3))]);
}

#[test]
fn what_only_llvm_can_match_is_refused_by_name() {
    for (regex, name) in [("[[:<:]]a", "word boundaries"), ("[[.a.]]", "[.x.]"), ("[[=a=]]", "[=x=]")] {
        let error = check(&["CHECK-NOT: {{", regex, "}}"].concat(), "a", &Options::default()).unwrap_err();
        assert!(error.message.contains("Lowgate has no") && error.message.contains(name), "{error:?}");
    }
}

#[test]
fn a_pattern_with_endless_ways_to_match_is_given_up() {
    let checks = format!("CHECK: [[X:b]]{}[[X]]", "{{a*}}".repeat(30));
    let findings = check(&checks, &format!("b{}", "a".repeat(200)), &Options::default()).unwrap();
    assert!(findings[0].failure.as_ref().unwrap().contains("too many ways"));
}

const DIRECTIVE: &str = r"CHECK(|-NEXT|-SAME|-NOT|-DAG|-DAG|-COUNT-2): (a|b|1| |\{\{(\.\*|a\|ab|\^|\$|\[\^a\]\+)\}\}|\[\[(X:\.|X|#N:|#N\+1)\]\]){1,3}\n";

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), cases: 200, failure_persistence: None, ..Config::default() })]

    #[test]
    fn random_checks_end_as_in_llvm(checks in prop::collection::vec(DIRECTIVE, 1..4), input in "([ab12 ]{0,6}\n){2,8}") {
        let ours = status(&[], &checks.concat(), &input);
        prop_assert_eq!(llvm_status("random", &[], &checks.concat(), &input).unwrap_or(ours), ours);
    }

    #[test]
    fn any_text_gets_an_answer(pattern in r"([\[\]{}()#%:,.*+\\$^|@é0X -]|\[\[|\]\]|\{\{|\}\}){1,12}", input in "[é0X \n]{0,9}") {
        let checks = format!("CHECK: {pattern}");
        if let Err(error) = check(&checks, &input, &Options::default()) {
            prop_assert!(checks.get(error.span.range()).is_some());
        }
    }
}
