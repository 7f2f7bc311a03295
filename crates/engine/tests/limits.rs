//! Long chains fit a small stack, and each limit has a refusal that names it.

use lowgate_engine::protocol::Status;
use lowgate_engine::run_line;

/// Recursion with frames of even 32 bytes would overflow `STACK_BYTES`.
const LENGTH: usize = 10_000;
const STACK_BYTES: usize = 256 << 10;

fn chain(link: impl Fn(usize, usize) -> String) -> String {
    (0..LENGTH).map(|index| link(index, index + 1)).collect()
}

#[test]
fn long_chains_fit_a_small_stack() {
    let blocks = chain(|this, next| format!("b{this}: br label %b{next}\n"));
    let values = chain(|this, next| format!("%v{next} = getelementptr i8, ptr %v{this}, i32 1\n"));
    let calls = chain(|this, next| {
        format!("define internal void @f{this}() alwaysinline {{ call void @f{next}() ret void }}\n")
    });
    let nodes = chain(|this, next| format!("!{this} = !{{!{next}}}\n"));
    let sources = [
        format!("define void @f() {{ {blocks} b{LENGTH}: ret void }}"),
        format!("define ptx_kernel void @f(ptr %v0) {{ {values} store i8 0, ptr %v{LENGTH} ret void }}"),
        format!("{calls} declare void @f{LENGTH}()"),
        format!("!named = !{{!0}}\n{nodes} !{LENGTH} = !{{}}"),
    ];
    let run_all = move || {
        for (source, triple) in sources.iter().flat_map(|source| ["amdgcn", "nvptx64"].map(|triple| (source, triple))) {
            let report = run_line(&format!("lower -mtriple={triple}"), source);
            assert_eq!(report.status, Status::Ok, "{:?}", report.diagnostics);
        }
    };
    std::thread::Builder::new().stack_size(STACK_BYTES).spawn(run_all).unwrap().join().unwrap();
}

fn refusal(source: &str) -> String {
    let report = run_line("opt -S", source);
    assert_eq!(report.status, Status::BadInput);
    format!("{:?}", report.diagnostics[0])
}

#[test]
fn deep_nesting_is_refused_by_its_limit() {
    let nested = |open: &str, core: &str, close: &str| open.repeat(LENGTH) + core + &close.repeat(LENGTH);
    for source in [
        format!("@g = external global {}", nested("[1 x ", "i8", "]")),
        format!("@g = global ptr {}", nested("getelementptr (i8, ptr ", "@g", ", i32 1)")),
        format!("!0 = {}", nested("!{", "", "}")),
    ] {
        assert!(refusal(&source).contains("256"), "{}", refusal(&source));
    }
}

#[test]
fn calls_that_double_are_refused_by_the_limit_of_inlining() {
    let level = |this: usize| {
        let call = format!("call void @f{}()", this + 1);
        format!("define internal void @f{this}() alwaysinline {{ {call} {call} ret void }}\n")
    };
    let levels: String = (0..70).map(level).collect();
    let source = format!("{levels} declare void @f70() define void @main() {{ call void @f0() ret void }}");
    let report = run_line("opt -S -passes=always-inline", &source);
    assert_eq!(report.status, Status::StepFailed);
    assert!(report.diagnostics[0].message.contains("10000000 instructions"), "{:?}", report.diagnostics);
}

#[test]
fn bitcode_is_told_from_text() {
    assert!(refusal("BC\u{fffd}\u{fffd}5\u{14}\0\0").contains("llvm-dis"));
}
