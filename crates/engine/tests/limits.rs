//! Long chains fit a small stack, and each limit has a refusal that names it.

use lowgate_engine::protocol::{Report, Status};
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

/// Seventy levels of functions with this body, in which `CALL` calls the next, and a caller that passes `argument`.
fn inlined(body: &str, argument: &str, callers_first: bool) -> Report {
    let level = |this: usize| {
        let body = body.replace("CALL", &format!("call void @f{}(i1 %c)", this + 1));
        format!("define internal void @f{this}(i1 %c) alwaysinline {{ {body} ret void }}\n")
    };
    let mut levels: Vec<String> = (0..70).map(level).collect();
    if !callers_first {
        levels.reverse();
    }
    let main = format!("define void @main(i1 %c) {{ call void @f0(i1 {argument}) ret void }}");
    run_line("opt -S -passes=always-inline", &format!("{} declare void @f70(i1) {main}", levels.concat()))
}

const EITHER: &str = "br i1 %c, label %a, label %b  a: CALL br label %end  b: CALL br label %end  end:";

const IN_LOOP: &str = "br label %loop  loop: %i = phi i8 [ 0, %0 ], [ %next, %loop ]  CALL CALL \
    %next = add i8 %i, 1  %more = icmp ult i8 %next, 9  br i1 %more, label %loop, label %end  end: CALL";

#[test]
fn calls_that_double_are_refused_before_anything_is_copied() {
    let if_set = "br i1 %c, label %a, label %end  a: CALL CALL br label %end  end:";
    let unknown = [("CALL CALL", true), (EITHER, true), (EITHER, false), (IN_LOOP, true)];
    let constant = [(if_set, "true", true), (if_set, "true", false), (if_set, "false", false)];
    for (body, argument, callers_first) in unknown.map(|(body, first)| (body, "%c", first)).into_iter().chain(constant)
    {
        let report = inlined(body, argument, callers_first);
        assert_eq!(report.status, Status::StepFailed);
        assert!(report.diagnostics[0].message.contains("10000000 instructions"), "{:?}", report.diagnostics);
        assert!(!report.steps[0].remarks.iter().any(|remark| remark.message.contains("inlined here")));
    }
}

/// Forty levels that each call the next twice, with `%n + 1` and `%n + 2`, while `%m` is below `bound`.
/// `route` computes `%m` from `%n`.
fn counted_up(route: &str, bound: u32) -> Report {
    let level = |this: usize| {
        let next = this + 1;
        format!(
            "define internal void @f{this}(i32 %n) alwaysinline {{ %a = add i32 %n, 1  %b = add i32 %n, 2 \
             {route}  %more = icmp ult i32 %m, {bound}  br i1 %more, label %on, label %end \
             on: call void @f{next}(i32 %a)  call void @f{next}(i32 %b)  ret void  end: ret void }}\n"
        )
    };
    let levels: String = (0..40).map(level).collect();
    let main = "define void @main() { call void @f0(i32 0) ret void }";
    let table = "@table = constant [2 x i32] [i32 0, i32 50]";
    run_line("opt -S -passes=always-inline", &format!("{table} {levels} declare void @f40(i32) {main}"))
}

#[test]
fn constants_that_differ_between_calls_are_followed() {
    let direct = "%m = add i32 %n, 0";
    let phi = "%odd = trunc i32 %n to i1  br i1 %odd, label %t, label %j  t: br label %j \
        j: %m = phi i32 [ %n, %t ], [ %a, %0 ]";
    let load = "%late = icmp ugt i32 %n, 8  %at = zext i1 %late to i32 \
        %place = getelementptr i32, ptr @table, i32 %at  %m = load i32, ptr %place";
    let intrinsic = "%m = call i32 @llvm.umin.i32(i32 %n, i32 50)";
    for route in [direct, phi, load, intrinsic] {
        assert_eq!(counted_up(route, 10).status, Status::Ok, "{route}");
        let report = counted_up(route, 100);
        assert!(report.diagnostics[0].message.contains("10000000 instructions"), "{:?}", report.diagnostics);
        assert!(report.steps[0].remarks.is_empty(), "{route}");
    }
}

#[test]
fn calls_that_would_double_but_fold_away_are_inlined() {
    let always_one_way = format!("%same = icmp eq i1 %c, %c {}", EITHER.replace("br i1 %c", "br i1 %same"));
    for (body, argument) in [(EITHER, "true"), (&always_one_way, "%c")] {
        let report = inlined(body, argument, true);
        assert_eq!(report.output.matches("call void").count(), 1, "{:?}", report.diagnostics);
    }
}

#[test]
fn bitcode_is_told_from_text() {
    assert!(refusal("BC\u{fffd}\u{fffd}5\u{14}\0\0").contains("llvm-dis"));
}
