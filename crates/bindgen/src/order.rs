//! Puts functions that are alike side by side, because gzip looks only 32 kB back for a repeat.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet, VecDeque};

use anyhow::Result;
use walrus::ModuleConfig;
use wasmparser::{Parser, Payload};

/// Functions are compared by the runs of this many bytes that they share.
const RUN: usize = 6;
/// The bytes of code, before a function, with which it is compared.
const WINDOW: usize = 20_000;
/// A run that is in more functions than this is in every window anyway.
const COMMON: usize = 200;
/// The functions whose index takes one byte.
const SHORT_INDICES: usize = 128;

/// The same module, with its functions in an order that compresses well.
pub fn for_compression(wasm: &[u8]) -> Result<Vec<u8>> {
    let mut bodies = Vec::new();
    for payload in Parser::new(0).parse_all(wasm) {
        if let Payload::CodeSectionEntry(body) = payload? {
            bodies.push(body.as_bytes());
        }
    }
    let places: HashMap<usize, usize> = by_likeness(&bodies).into_iter().zip(0..).collect();
    let mut config = ModuleConfig::new();
    config.generate_producers_section(false).function_order(move |module, functions| {
        let imports = module.funcs.iter().count() - functions.len();
        functions.sort_by_key(|function| Reverse(function.uses()));
        let rest = &mut functions[SHORT_INDICES.saturating_sub(imports)..];
        rest.sort_by_key(|function| places[&(function.id().index() - imports)]);
    });
    Ok(config.parse(wasm)?.emit_wasm())
}

/// Each next body is the one that has the largest share of its runs in the window.
fn by_likeness(bodies: &[&[u8]]) -> Vec<usize> {
    let mut holders: HashMap<&[u8], Vec<usize>> = HashMap::new();
    for (index, body) in bodies.iter().enumerate() {
        for run in body.windows(RUN).collect::<HashSet<_>>() {
            holders.entry(run).or_default().push(index);
        }
    }
    let groups: Vec<Vec<usize>> = holders.into_values().filter(|group| (2..=COMMON).contains(&group.len())).collect();
    let mut groups_of = vec![Vec::new(); bodies.len()];
    for (number, group) in groups.iter().enumerate() {
        group.iter().for_each(|&index| groups_of[index].push(number));
    }
    // Whole numbers, so that the order of the sums does not matter and each build gives the same file.
    let (mut scores, mut in_window) = (vec![0_i64; bodies.len()], vec![0; groups.len()]);
    let mut count = |index: usize, change: i64, scores: &mut [i64]| {
        for &number in &groups_of[index] {
            in_window[number] += change;
            if in_window[number] == change.max(0) {
                let weight = (1_000_000_000_000 / groups[number].len() as i64).isqrt();
                groups[number].iter().for_each(|&holder| scores[holder] += change * weight);
            }
        }
    };
    let mut left: Vec<usize> = (0..bodies.len()).collect();
    let (mut order, mut window, mut bytes) = (Vec::new(), VecDeque::new(), 0);
    while let Some(best) = (0..left.len()).max_by_key(|&at| scores[left[at]] / (bodies[left[at]].len() as i64 + 30)) {
        let index = left.swap_remove(best);
        order.push(index);
        window.push_back(index);
        bytes += bodies[index].len();
        count(index, 1, &mut scores);
        while let Some(oldest) = window.pop_front_if(|oldest| bytes > WINDOW && *oldest != index) {
            bytes -= bodies[oldest].len();
            count(oldest, -1, &mut scores);
        }
    }
    order
}
