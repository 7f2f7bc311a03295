//! Properties of inlining, address-space inference, clobber queries and alloca promotion on random control flow, from a fixed seed.

use lowgate_engine::protocol::Status;
use lowgate_engine::run_line;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

const BLOCKS: usize = 6;
const TYPES: [&str; 5] = ["i32", "float", "<2 x i32>", "<4 x i16>", "<4 x i32>"];

/// Copies a value of one of `TYPES` between two places: elements of the array, a variable one, or the output.
type Move = (usize, [usize; 2]);

fn block(number: usize, moves: &[Move], [first, second]: [usize; 2]) -> String {
    let mut text = format!("b{number}:\n");
    for (step, &(ty, places)) in moves.iter().enumerate() {
        let [from, to] = places.map(|place| ["%array", "%second", "%variable", "%out"][place]);
        let ty = TYPES[ty];
        text += &format!("%v{number}.{step} = load {ty}, ptr {from}\nstore {ty} %v{number}.{step}, ptr {to}\n");
    }
    match second {
        BLOCKS => text + "ret void\n",
        _ => text + &format!("br i1 %c{}, label %b{first}, label %b{second}\n", number % 2),
    }
}

/// A kernel that lends its private array to a helper twice, once with a constant condition.
fn modules() -> impl Strategy<Value = String> {
    let moves = prop::collection::vec((0..TYPES.len(), [0..4_usize, 0..4]), 0..4);
    prop::collection::vec((moves, [0..BLOCKS, 0..BLOCKS + 1]), BLOCKS).prop_map(|blocks| {
        let body: String =
            blocks.iter().enumerate().map(|(number, (moves, exits))| block(number, moves, *exits)).collect();
        format!(
            "define internal void @helper(ptr %array, ptr %out, i32 %i, i1 %c0, i1 %c1) alwaysinline {{
               %second = getelementptr inbounds i32, ptr %array, i32 1
               %variable = getelementptr inbounds i32, ptr %array, i32 %i
               br label %b0
               {body}
             }}
             define amdgpu_kernel void @kernel(ptr %out, i32 %i, i1 %c0, i1 %c1) {{
               %private = alloca [8 x i32], addrspace(5)
               %array = addrspacecast ptr addrspace(5) %private to ptr
               call void @helper(ptr %array, ptr %out, i32 %i, i1 %c0, i1 %c1)
               call void @helper(ptr %array, ptr %out, i32 2, i1 true, i1 %c0)
               ret void
             }}"
        )
    })
}

/// A store, an atomic or a load after a fence, with its type, base and offset.
type Access = (usize, usize, usize, usize);

/// A kernel that ends in `TAIL`.
fn kernel(blocks: &[(Vec<Access>, [usize; 2])]) -> String {
    let mut text = "define amdgpu_kernel void @k(ptr addrspace(1) %a, ptr addrspace(1) noalias %b, ptr addrspace(1) noalias %c, ptr addrspace(1) %d, i1 %if, i64 %i) {
        %moved = getelementptr i64, ptr addrspace(1) %b, i64 %i
        br label %b0\n".to_owned();
    for (number, (accesses, [first, second])) in blocks.iter().enumerate() {
        text += &format!("b{number}:\n");
        for (step, &(kind, ty, base, offset)) in accesses.iter().enumerate() {
            let (ty, base, pointer) =
                (TYPES[ty], ["%a", "%moved", "%b", "%c", "%d"][base], format!("ptr addrspace(1) %p{number}.{step}"));
            text += &format!("%p{number}.{step} = getelementptr i32, ptr addrspace(1) {base}, i64 {offset}\n");
            text += &match kind {
                0 => format!("store {ty} zeroinitializer, {pointer}\n"),
                1 => format!("atomicrmw add {pointer}, i32 1 monotonic\n"),
                _ => format!("fence acquire\nload {ty}, {pointer}\n"),
            };
        }
        text += &format!("br i1 %if, label %b{first}, label %b{}\n", number.max(*second) + 1);
    }
    text + &format!("b{BLOCKS}:\nTAIL ret void\n}}")
}

proptest! { #![proptest_config(Config { rng_seed: RngSeed::Fixed(22), failure_persistence: None, ..Config::default() })]

    /// With many writes, those at constant offsets are found through an index.
    #[test]
    fn later_fences_change_no_mark(blocks in prop::collection::vec(
        (prop::collection::vec((0..6_usize, 0..TYPES.len(), 0..5_usize, 0..12_usize), 0..5), [0..BLOCKS, 0..BLOCKS]),
        BLOCKS,
    )) {
        let [few, many] = [0, 101].map(|fences| {
            let source = kernel(&blocks).replace("TAIL", &"fence release\n".repeat(fences));
            run_line("opt -S -mtriple=amdgcn-amd-amdhsa -passes=amdgpu-annotate-uniform", &source)
        });
        prop_assert_eq!(few.status, Status::Ok, "{:?}", few.diagnostics);
        prop_assert_eq!(few.output, many.output.replace("  fence release\n", ""));
    }

    #[test]
    fn a_lent_array_ends_in_registers(source in modules()) {
        let passes = "always-inline,infer-address-spaces,dce,amdgpu-promote-alloca";
        let report = run_line(&format!("opt -S -mtriple=amdgcn-amd-amdhsa -verify-each -passes={passes}"), &source);
        prop_assert_eq!(report.status, Status::Ok, "{:?}", report.diagnostics);
        for leftover in ["@helper", "addrspace(5)", "placeholder"] {
            prop_assert!(!report.output.contains(leftover), "{}", report.output);
        }
    }
}
