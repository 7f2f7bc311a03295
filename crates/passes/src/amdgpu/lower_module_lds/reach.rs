//! Which variables a call of each function may use, with one walk of the calls that kernels share.

use lowgate_base::graph::{self, Adjacency};
use lowgate_base::{HashMap, IndexSet};
use lowgate_llvm::analysis::CallGraph;
use lowgate_llvm::{GlobalId, Module};

/// A summary with up to so many entries is copied into its callers'. A longer one is referred to.
const MOST_COPIED: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Entry {
    Variable(GlobalId),
    /// All that is in another summary.
    Summary(usize),
    UnknownCall,
}

pub(super) struct Summaries {
    /// One for each set of functions that call each other.
    summaries: Vec<Vec<Entry>>,
    summary_of: HashMap<GlobalId, usize>,
}

impl Summaries {
    /// `own` has the variables that each function uses itself.
    pub fn new(module: &Module, calls: &CallGraph, own: &HashMap<GlobalId, IndexSet<GlobalId>>) -> Summaries {
        let functions: IndexSet<GlobalId> = module.functions().collect();
        let mut edges = Adjacency::with_capacity(functions.len() + 1);
        for &function in &functions {
            edges
                .push(calls.callees(function).iter().filter_map(|callee| Some(functions.get_index_of(callee)? as u32)));
        }
        let root = functions.len() as u32;
        edges.push(0..root);
        let (mut summaries, mut summary_of) = (Vec::<Vec<Entry>>::new(), HashMap::default());
        for component in graph::strongly_connected_components(&edges, root) {
            let members = component.iter().filter_map(|&index| functions.get_index(index as usize).copied());
            let mut entries = IndexSet::default();
            for function in members.clone() {
                entries.extend(own.get(&function).into_iter().flatten().map(|&variable| Entry::Variable(variable)));
                entries.extend(calls.calls_unknown(function).then_some(Entry::UnknownCall));
                for &index in calls.callees(function).iter().filter_map(|callee| summary_of.get(callee)) {
                    let callee: &Vec<Entry> = &summaries[index];
                    match callee.len() {
                        ..=MOST_COPIED => entries.extend(callee.iter().copied()),
                        _ => _ = entries.insert(Entry::Summary(index)),
                    }
                }
            }
            summary_of.extend(members.map(|function| (function, summaries.len())));
            summaries.push(entries.into_iter().collect());
        }
        Summaries { summaries, summary_of }
    }

    /// The variables that `roots` and their callees use, and whether they may call a function that is not known.
    pub fn of(&self, roots: impl IntoIterator<Item = GlobalId>) -> (IndexSet<GlobalId>, bool) {
        let mut reached: IndexSet<usize> = roots.into_iter().map(|root| self.summary_of[&root]).collect();
        let (mut variables, mut calls_unknown, mut next) = (IndexSet::default(), false, 0);
        while let Some(&summary) = reached.get_index(next) {
            for &entry in &self.summaries[summary] {
                match entry {
                    Entry::Variable(variable) => _ = variables.insert(variable),
                    Entry::Summary(inner) => _ = reached.insert(inner),
                    Entry::UnknownCall => calls_unknown = true,
                }
            }
            next += 1;
        }
        (variables, calls_unknown)
    }
}
