//! Shrinks an input while a symptom holds.
//!
//! Each kind of cut is tried on all of its sites, then on halves of them, and so on down to single ones. What is
//! tested is the printed text, so that the result shows the symptom just as a user will run it.

mod llvm;
mod mlir;
mod symptom;

use std::ops::Range;

use lowgate_base::{Diagnostic, Span};
use lowgate_protocol::{Command, Language, Reduced, Symptom};
use symptom::Test;

use crate::{Source, ir};

/// The instructions, and then what else counts for more than the length of the text. It falls with every cut kept.
type Weight = [usize; 2];

/// After so many tries in vain, a cut waits until the others have had their turn: they may remove its sites in bulk.
const FIRST_PATIENCE: usize = 128;

/// A module that can be cut.
trait Subject {
    fn weight(&self) -> Weight;

    fn kinds_of_cut(&self) -> usize;

    /// In how many places the cut with this number applies.
    fn sites(&self, cut: usize) -> usize;

    /// The text and the weight that the cut leaves when made at these sites, unless that is invalid.
    fn after(&self, cut: usize, sites: Range<usize>) -> Option<(String, Weight)>;
}

/// A thing in a module, and the number of a part of it.
type Site<T> = (T, usize);

/// One way to make a module of type `M` smaller.
struct Cut<M, T> {
    sites: fn(&M) -> Vec<Site<T>>,
    make: Edit<M, T>,
}

/// Edits go from the last site to the first. An earlier one of the same try may have removed the site.
enum Edit<M, T> {
    Each(fn(&mut M, Site<T>)),
    /// Takes a run of one thing's parts, which would be rebuilt for each of them.
    Parts(fn(&mut M, T, Range<usize>)),
    All(fn(&mut M, &[Site<T>])),
}

impl<M: Clone, T: Copy + PartialEq> Cut<M, T> {
    fn made(&self, module: &M, sites: Range<usize>) -> M {
        let (mut copy, sites) = (module.clone(), &(self.sites)(module)[sites]);
        match self.make {
            Edit::Each(make) => sites.iter().rev().for_each(|&site| make(&mut copy, site)),
            Edit::Parts(make) => {
                for run in sites.chunk_by(|a, b| a.0 == b.0).rev() {
                    make(&mut copy, run[0].0, run[0].1..run[0].1 + run.len());
                }
            }
            Edit::All(make) => make(&mut copy, sites),
        }
        copy
    }
}

fn read(language: Language, text: &str) -> Option<Box<dyn Subject>> {
    match language {
        Language::Llvm if ir::is_built_in(Language::Llvm) => llvm::read(text),
        Language::Mlir if ir::is_built_in(Language::Mlir) => mlir::read(text),
        _ => None,
    }
}

/// A reduction under way. It can be left after any step, with the best so far.
pub struct Reducer {
    test: Test,
    language: Language,
    subject: Box<dyn Subject>,
    reduced: Reduced,
    cut: usize,
    /// How many sites a try takes, and how many have yet to be tried so. Going backwards leaves their numbers alone.
    stride: usize,
    untried: usize,
    /// How many sites there were when this sweep began.
    swept: usize,
    /// The cuts gone through since one was last kept.
    idle_cuts: usize,
    /// This cut's tries since one was last kept, and how many it may take.
    misses: usize,
    patience: usize,
    /// Whether one of the idle cuts was left unfinished.
    has_postponed: bool,
}

impl Reducer {
    /// Fails if the source is invalid, or does not show the symptom.
    pub fn new(command: &Command, symptom: &Symptom, source: Source) -> Result<Reducer, Diagnostic> {
        let (test, language) = Test::new(command, symptom, source)?;
        let subject = read(language, source.text).ok_or_else(|| {
            Diagnostic::error(Span::NONE, "the input is not one module that reads without the command's flags")
        })?;
        let ([before, _], sites) = (subject.weight(), subject.sites(0));
        let reduced = Reduced { source: source.text.to_owned(), before, after: before, ..Reduced::default() };
        Ok(Reducer {
            test,
            language,
            subject,
            reduced,
            cut: 0,
            stride: sites,
            untried: sites,
            swept: sites,
            idle_cuts: 0,
            misses: 0,
            patience: FIRST_PATIENCE,
            has_postponed: false,
        })
    }

    pub fn best(&self) -> &Reduced {
        &self.reduced
    }

    /// Makes one try, and says whether it gave a smaller input.
    pub fn step(&mut self) -> bool {
        if self.misses >= self.patience {
            (self.untried, self.stride, self.has_postponed) = (0, 1, true);
        }
        while self.untried == 0 && !self.reduced.done {
            self.next_sweep();
        }
        if self.reduced.done {
            return false;
        }
        let sites = self.untried.saturating_sub(self.stride)..self.untried;
        self.untried = sites.start;
        self.reduced.tries += 1;
        self.misses += 1;
        let Some((text, weight)) = self.subject.after(self.cut, sites) else { return false };
        let is_smaller = (weight, text.len()) < (self.subject.weight(), self.reduced.source.len());
        let Some(subject) = (is_smaller && self.test.holds(&text)).then(|| read(self.language, &text)).flatten() else {
            return false;
        };
        self.untried = self.untried.min(subject.sites(self.cut));
        (self.subject, self.reduced.source, self.reduced.after, self.idle_cuts) = (subject, text, weight[0], 0);
        (self.misses, self.has_postponed) = (0, false);
        true
    }

    fn next_sweep(&mut self) {
        let kinds = self.subject.kinds_of_cut();
        // One cut may have freed many sites, such as the entries of a table.
        if self.misses < self.patience && self.subject.sites(self.cut) > self.swept {
            self.stride = usize::MAX;
        } else if self.stride <= 1 {
            (self.cut, self.stride, self.misses) = ((self.cut + 1) % kinds, usize::MAX, 0);
            self.idle_cuts += 1;
            if self.idle_cuts > kinds && self.has_postponed {
                (self.patience, self.idle_cuts, self.has_postponed) = (usize::MAX, 0, false);
            }
            self.reduced.done = self.idle_cuts > kinds;
        }
        self.untried = self.subject.sites(self.cut);
        (self.stride, self.swept) = (self.stride.div_ceil(2).min(self.untried), self.untried);
    }

    /// Takes every step that is left.
    pub fn finish(mut self) -> Reduced {
        while !self.reduced.done {
            self.step();
        }
        self.reduced
    }
}
