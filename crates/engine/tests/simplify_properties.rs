//! Simplifying random arithmetic never changes what it computes. The seed is fixed.

use lowgate_engine::protocol::Status;
use lowgate_engine::run_line;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

const OPERATIONS: [&str; 24] = [
    "add", "add nsw", "add nuw", "sub", "sub nuw", "sub nsw", "mul", "mul nsw", "and", "and", "or", "or", "xor", "shl",
    "shl nuw", "lshr", "ashr", "udiv", "urem", "srem", "umin", "smax", "icmp", "select",
];
const PREDICATES: [&str; 10] = ["eq", "ne", "ult", "ule", "ugt", "uge", "slt", "sle", "sgt", "sge"];
const BITS: u32 = 3;
const COUNT: i32 = 1 << BITS;

/// An operation, a predicate and two operands: a constant, or one of the values so far.
type Step = (usize, usize, [Result<usize, i32>; 2]);

fn signed(number: i32) -> i32 {
    number << (32 - BITS) >> (32 - BITS)
}

/// None is poison or undefined behaviour, for which any result will do.
fn evaluate(steps: &[Step], inputs: [i32; 2]) -> Option<Vec<i32>> {
    let mut values = inputs.to_vec();
    for &(operation, predicate, operands) in steps {
        let [a, b] = operands.map(|operand| operand.map_or_else(|number| number, |index| values[index % values.len()]));
        let (name, flag) = OPERATIONS[operation].split_once(' ').unwrap_or((OPERATIONS[operation], ""));
        let is_signed = flag == "nsw" || matches!(name, "ashr" | "srem" | "smax");
        let (x, y, amount) = if is_signed { (signed(a), signed(b), b) } else { (a, b, b) };
        let order = if predicate >= 6 { signed(a).cmp(&signed(b)) } else { a.cmp(&b) };
        let holds = [order.is_eq(), order.is_ne(), order.is_lt(), order.is_le(), order.is_gt(), order.is_ge()]
            [if predicate >= 6 { predicate - 4 } else { predicate }];
        let exact = match name {
            "add" => x + y,
            "sub" => x - y,
            "mul" => x * y,
            "and" => x & y,
            "or" => x | y,
            "xor" => x ^ y,
            "shl" | "lshr" | "ashr" if amount >= BITS as i32 => return None,
            "shl" => x << amount,
            "lshr" | "ashr" => x >> amount,
            "srem" if (x, y) == (-COUNT / 2, -1) => return None,
            "udiv" => x.checked_div(y)?,
            "urem" | "srem" => x.checked_rem(y)?,
            "umin" => x.min(y),
            "smax" => x.max(y),
            "icmp" => holds.into(),
            _ => [values[values.len() - 1], a][usize::from(holds)],
        };
        let result = exact.rem_euclid(COUNT);
        if !flag.is_empty() && exact != if is_signed { signed(result) } else { result } {
            return None;
        }
        values.push(result);
    }
    Some(values)
}

/// `@simplified` is the steps after inlining with unknown inputs. Each `@at…` then gives it known ones.
fn module(steps: &[Step]) -> String {
    let mut body = String::new();
    for (number, &(operation, predicate, operands)) in (2..).zip(steps) {
        let [a, b] =
            operands.map(|operand| operand.map_or_else(|n| n.to_string(), |index| format!("%v{}", index % number)));
        let test = format!("%c{number} = icmp {} i{BITS} {a}, {b}\n%v{number} =", PREDICATES[predicate]);
        body += &match OPERATIONS[operation] {
            "icmp" => format!("{test} zext i1 %c{number} to i{BITS}"),
            "select" => format!("{test} select i1 %c{number}, i{BITS} {a}, i{BITS} %v{}", number - 1),
            name @ ("umin" | "smax") => format!("%v{number} = call i{BITS} @llvm.{name}(i{BITS} {a}, i{BITS} {b})"),
            name => format!("%v{number} = {name} i{BITS} {a}, {b}"),
        };
        body += &format!("\nstore volatile i{BITS} %v{number}, ptr null\n");
    }
    let params = format!("i{BITS} %v0, i{BITS} %v1");
    let callers = (0..COUNT * COUNT).map(|at| {
        format!(
            "define void @at{at}() {{ call void @simplified(i{BITS} {}, i{BITS} {}) ret void }}\n",
            at / COUNT,
            at % COUNT
        )
    });
    format!(
        "define internal void @steps({params}) alwaysinline {{ {body} ret void }}
         define internal void @simplified({params}) alwaysinline {{ call void @steps({params}) ret void }}
         {}",
        callers.collect::<String>()
    )
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let operand = || prop::result::maybe_ok_weighted(0.7, 0..60_usize, 0..COUNT);
    prop::collection::vec((0..OPERATIONS.len(), 0..PREDICATES.len(), [operand(), operand()]), 2..7)
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(22), failure_persistence: None, ..Config::default() })]

    #[test]
    fn inlined_arithmetic_keeps_its_values(steps in steps()) {
        let report = run_line("opt -S -passes=always-inline", &module(&steps));
        prop_assert_eq!(report.status, Status::Ok, "{:?}", report.diagnostics);
        let stored = report.output.lines().filter_map(|line| line.strip_prefix("  store volatile ")?.split([' ', ',']).nth(1));
        let stored: Vec<&str> = stored.collect();
        prop_assert_eq!(stored.len(), steps.len() * (COUNT * COUNT) as usize);
        for (at, found) in (0..).zip(stored.chunks(steps.len())) {
            if let Some(values) = evaluate(&steps, [at / COUNT, at % COUNT]) {
                let expected: Vec<String> = values[2..].iter().map(|&value| signed(value).to_string()).collect();
                prop_assert_eq!(found, expected, "at {}", at);
            }
        }
    }
}
