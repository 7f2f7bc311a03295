//! Walks the input and the directives together.

use std::collections::BTreeSet;
use std::ops::Range;
use std::rc::Rc;

use lowgate_base::HashMap;

use crate::directive::{Directive, Kind, Step};
use crate::input::Input;
use crate::pattern::Variables;
use crate::search::{Match, Part, Search};
use crate::{Finding, Options};

/// A near miss is looked for in so many lines, and in so many characters of each.
const NEAR_LINES: usize = 200;
const NEAR_COLUMNS: usize = 200;

/// The failure is already among the findings.
struct Failed;

type Scanned<T> = Result<T, Failed>;

/// What the lines of one group of `-DAG`s have matched.
#[derive(Default)]
struct Taken {
    /// The end and the start of each match.
    matches: BTreeSet<(usize, usize)>,
    /// For each pattern, a place before which all its matches are taken.
    resumptions: HashMap<Vec<Part>, usize>,
    /// Later places, which hold while the `gaps` stay free: past a match in one, a shorter one could be found.
    tentative: HashMap<Vec<Part>, usize>,
    /// By the end of a taken match, the start of one that began before it and was given up for it.
    gaps: HashMap<usize, usize>,
}

impl Taken {
    /// The end and the start of the first match that ends after `at`.
    fn after(&self, at: usize) -> Option<(usize, usize)> {
        self.matches.range((at + 1, 0)..).next().copied()
    }

    fn insert(&mut self, found: Range<usize>) {
        let gap = self.matches.range((found.end, found.start)..).next().and_then(|(end, _)| self.gaps.get(end));
        if gap.is_some_and(|&start| start < found.end) {
            (self.tentative, self.gaps) = Default::default();
        }
        self.matches.insert((found.end, found.start));
    }
}

struct Scan<'a> {
    input: Input<'a>,
    options: &'a Options,
    variables: Variables,
    findings: Vec<Finding>,
}

/// The labels cut the input into regions. A failure ends only its own region.
pub(crate) fn scan(steps: &[Step], input: &str, variables: Variables, options: &Options) -> Vec<Finding> {
    let mut scan = Scan { input: Input::new(input, options.ignore_case), options, variables, findings: Vec::new() };
    fn label(step: &Step) -> Option<&Directive> {
        step.directive.as_ref().filter(|directive| directive.kind == Kind::Label)
    }
    let mut start = 0;
    for (index, steps) in steps.split_inclusive(|step| label(step).is_some()).enumerate() {
        let rest = start..input.len();
        let end = steps.last().and_then(label).map(|label| scan.expect(label, rest.clone()).map(|found| found.end));
        if index > 0 && options.enable_var_scope {
            scan.variables.forget_locals();
        }
        let region = start..*end.as_ref().and_then(|end| end.as_ref().ok()).unwrap_or(&rest.end);
        if let Some(Err(Failed)) = end {
            break;
        }
        let _ = steps.iter().try_fold(start, |at, step| scan.step(step, at..region.end));
        start = region.end;
    }
    scan.findings
}

impl Scan<'_> {
    fn pass(&mut self, directive: &Directive, at: Option<usize>) {
        if !directive.span.is_none() {
            self.findings.push(Finding { span: directive.span, failure: None, line: at.map(|at| self.input.line(at)) });
        }
    }

    fn fail(&mut self, directive: &Directive, why: &str, at: Option<usize>) -> Failed {
        let failure = Some(format!("{}: {why}", directive.name));
        self.findings.push(Finding { span: directive.span, failure, line: at.map(|at| self.input.line(at)) });
        Failed
    }

    fn search(&mut self, directive: &Directive) -> Scanned<Search> {
        let search = directive.pattern.search(&self.variables, self.options.ignore_case);
        search.map_err(|why| self.fail(directive, &why, None))
    }

    fn find(&mut self, directive: &Directive, within: Range<usize>) -> Scanned<Option<Range<usize>>> {
        let text = &self.input.text[within.clone()];
        if directive.kind == Kind::Empty {
            let newline = text.find("\n\n").or(text.strip_suffix('\n').map(str::len));
            return Ok(newline.map(|at| within.start + at + 1..within.start + at + 1));
        }
        let found = self.search(directive)?.find(&self.input, within.clone());
        self.bind(directive, found, within.start)
    }

    /// Defines the line's variables by what a search from `start` has found, and gives the place of that.
    fn bind(
        &mut self,
        directive: &Directive,
        found: Result<Option<Match>, String>,
        start: usize,
    ) -> Scanned<Option<Range<usize>>> {
        let Some(parts) = found.map_err(|why| self.fail(directive, &why, None))? else { return Ok(None) };
        let text = &self.input.text[start..];
        directive.pattern.bind(text, &parts, &mut self.variables).map_err(|why| self.fail(directive, &why, None))?;
        Ok(parts.first().zip(parts.last()).map(|(first, last)| start + first.start..start + last.end))
    }

    fn expect(&mut self, directive: &Directive, within: Range<usize>) -> Scanned<Range<usize>> {
        self.find(directive, within.clone())?.map_or_else(|| self.miss(directive, within), Ok)
    }

    fn miss(&mut self, directive: &Directive, within: Range<usize>) -> Scanned<Range<usize>> {
        let example = self.search(directive)?.example();
        let near = nearest(&self.input.text[within.clone()], &example).map(|at| within.start + at);
        Err(self.fail(directive, "no match in the output", near))
    }

    /// Gives the place at which the next step starts.
    fn step(&mut self, step: &Step, region: Range<usize>) -> Scanned<usize> {
        let (start, nots) = self.unordered(&step.before, region.clone())?;
        let Some(directive) = &step.directive else { return self.forbid(nots, start..region.end).map(|()| region.end) };
        let first = self.expect(directive, start..region.end)?;
        let mut last = first.clone();
        let misplaced = match (directive.kind, self.input.line(first.start) - self.input.line(start)) {
            (Kind::Next | Kind::Empty, 0) => Some("matches on the line of the previous match, and not on the next"),
            (Kind::Next | Kind::Empty, 2..) => Some("matches, but not on the line after the previous match"),
            (Kind::Same, 1..) => Some("matches, but not on the line of the previous match"),
            (Kind::Count(count), _) => {
                for _ in 1..count {
                    // An empty match would repeat in place.
                    if !last.is_empty() {
                        last = self.expect(directive, last.end..region.end)?;
                    }
                }
                None
            }
            _ => None,
        };
        if let Some(why) = misplaced {
            return Err(self.fail(directive, why, Some(first.start)));
        }
        self.pass(directive, Some(first.start));
        self.forbid(nots, start..first.start).map(|()| last.end)
    }

    /// Matches each group of `-DAG` lines. Gives where the last ends, and the `-NOT` lines that follow it.
    fn unordered<'d>(
        &mut self,
        lines: &'d [Rc<Directive>],
        region: Range<usize>,
    ) -> Scanned<(usize, &'d [Rc<Directive>])> {
        let (mut start, mut nots) = (region.start, &lines[..0]);
        for group in lines.chunk_by(|a, b| a.kind == b.kind) {
            if group[0].kind == Kind::Not {
                nots = group;
                continue;
            }
            let mut taken = Taken::default();
            for directive in group {
                self.take_free(directive, start..region.end, &mut taken)?;
            }
            let first = taken.matches.iter().map(|&(_, first)| first).min().unwrap_or(start);
            self.forbid(std::mem::take(&mut nots), start..first)?;
            start = taken.matches.last().map_or(start, |&(end, _)| end);
        }
        Ok((start, nots))
    }

    /// Adds to `taken` the first match that overlaps none of it.
    fn take_free(&mut self, directive: &Directive, mut within: Range<usize>, taken: &mut Taken) -> Scanned<()> {
        let mut search = self.search(directive)?;
        let tentative = taken.tentative.get(&search.parts);
        within.start = tentative.or(taken.resumptions.get(&search.parts)).copied().unwrap_or(within.start);
        let (mut can_resume, mut is_tentative) = (true, tentative.is_some());
        loop {
            let found = self.bind(directive, search.find(&self.input, within.clone()), within.start)?;
            let found = found.map_or_else(|| self.miss(directive, within.clone()), Ok)?;
            let next = taken.after(found.start);
            let Some((end, start)) = next.filter(|other| !self.options.allow_dag_overlap && other.1 < found.end) else {
                self.pass(directive, Some(found.start));
                taken.insert(found);
                return Ok(());
            };
            within.start = end;
            if found.start < start && !search.is_text() {
                let gap = taken.gaps.entry(end).or_insert(found.start);
                (*gap, is_tentative) = (found.start.min(*gap), true);
            }
            // The line may use a variable that it has just defined anew.
            let parts = std::mem::replace(&mut search, self.search(directive)?).parts;
            can_resume &= parts == search.parts;
            if can_resume {
                if is_tentative { &mut taken.tentative } else { &mut taken.resumptions }.insert(parts, end);
            }
        }
    }

    fn forbid(&mut self, nots: &[Rc<Directive>], within: Range<usize>) -> Scanned<()> {
        let (mut result, mut searched) = (Ok(()), HashMap::default());
        for directive in nots {
            let found = self.search(directive).and_then(|search| {
                let found =
                    searched.entry(search.parts.clone()).or_insert_with(|| search.find(&self.input, within.clone()));
                self.bind(directive, found.clone(), within.start)
            });
            match found {
                Ok(None) => self.pass(directive, None),
                Ok(Some(found)) => {
                    result = Err(self.fail(directive, "the excluded text is in the output", Some(found.start)))
                }
                Err(failed) => result = Err(failed),
            }
        }
        result
    }
}

/// The offset of the line of `text` that is most like `example`. An earlier line wins a tie.
fn nearest(text: &str, example: &str) -> Option<usize> {
    let cut = |line: &str| line.trim().chars().take(NEAR_COLUMNS).collect::<String>();
    let example = cut(example);
    let lines =
        text.split_inclusive('\n').scan(0, |at, line| Some((std::mem::replace(at, *at + line.len()), cut(line))));
    let scored = lines.take(NEAR_LINES).filter(|(_, line)| !line.is_empty()).map(|(at, line)| {
        // A pattern may match part of a line, so a line's extra length counts for little.
        let extra = line.chars().count().saturating_sub(example.chars().count());
        (4 * strsim::levenshtein(&line, &example) - 3 * extra, at)
    });
    scored.min().map(|(_, at)| at)
}
