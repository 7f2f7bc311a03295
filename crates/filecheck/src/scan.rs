//! Walks the input and the directives together.

use std::ops::Range;
use std::rc::Rc;

use crate::directive::{Directive, Kind, Step};
use crate::pattern::Variables;
use crate::search::Search;
use crate::{Finding, Options};

/// A near miss is looked for in so many lines, and in so many characters of each.
const NEAR_LINES: usize = 200;
const NEAR_COLUMNS: usize = 200;

/// The failure is already among the findings.
struct Failed;

type Scanned<T> = Result<T, Failed>;

struct Scan<'a> {
    input: &'a str,
    newlines: Vec<usize>,
    options: &'a Options,
    variables: Variables,
    findings: Vec<Finding>,
}

/// The labels cut the input into regions. A failure ends only its own region.
pub(crate) fn scan(steps: &[Step], input: &str, variables: Variables, options: &Options) -> Vec<Finding> {
    let newlines = memchr::memchr_iter(b'\n', input.as_bytes()).collect();
    let mut scan = Scan { input, newlines, options, variables, findings: Vec::new() };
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
    fn line(&self, offset: usize) -> u32 {
        self.newlines.partition_point(|&newline| newline < offset) as u32 + 1
    }

    fn pass(&mut self, directive: &Directive, at: Option<usize>) {
        if !directive.span.is_none() {
            self.findings.push(Finding { span: directive.span, failure: None, line: at.map(|at| self.line(at)) });
        }
    }

    fn fail(&mut self, directive: &Directive, why: &str, at: Option<usize>) -> Failed {
        let failure = Some(format!("{}: {why}", directive.name));
        self.findings.push(Finding { span: directive.span, failure, line: at.map(|at| self.line(at)) });
        Failed
    }

    fn search(&mut self, directive: &Directive) -> Scanned<Search> {
        let search = directive.pattern.search(&self.variables, self.options.ignore_case);
        search.map_err(|why| self.fail(directive, &why, None))
    }

    fn find(&mut self, directive: &Directive, within: Range<usize>) -> Scanned<Option<Range<usize>>> {
        let text = &self.input[within.clone()];
        if directive.kind == Kind::Empty {
            let newline = text.find("\n\n").or(text.strip_suffix('\n').map(str::len));
            return Ok(newline.map(|at| within.start + at + 1..within.start + at + 1));
        }
        let found = self.search(directive)?.find(text).map_err(|why| self.fail(directive, &why, None))?;
        let Some(parts) = found else { return Ok(None) };
        directive.pattern.bind(text, &parts, &mut self.variables).map_err(|why| self.fail(directive, &why, None))?;
        Ok(parts.first().zip(parts.last()).map(|(first, last)| within.start + first.start..within.start + last.end))
    }

    fn expect(&mut self, directive: &Directive, within: Range<usize>) -> Scanned<Range<usize>> {
        if let Some(found) = self.find(directive, within.clone())? {
            return Ok(found);
        }
        let example = self.search(directive)?.example();
        let near = nearest(&self.input[within.clone()], &example).map(|at| within.start + at);
        Err(self.fail(directive, "no match in the output", near))
    }

    /// Gives the place at which the next step starts.
    fn step(&mut self, step: &Step, region: Range<usize>) -> Scanned<usize> {
        let (start, nots) = self.unordered(&step.before, region.clone())?;
        let Some(directive) = &step.directive else { return self.forbid(nots, start..region.end).map(|()| region.end) };
        let first = self.expect(directive, start..region.end)?;
        let mut last = first.clone();
        let misplaced = match (directive.kind, self.line(first.start) - self.line(start)) {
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
            let mut taken = Vec::new();
            for directive in group {
                self.take_free(directive, start..region.end, &mut taken)?;
            }
            self.forbid(std::mem::take(&mut nots), start..taken[0].start)?;
            start = taken.iter().map(|range| range.end).fold(start, usize::max);
        }
        Ok((start, nots))
    }

    /// Adds to `taken`, which is sorted, the first match that overlaps none of it.
    fn take_free(
        &mut self,
        directive: &Directive,
        mut within: Range<usize>,
        taken: &mut Vec<Range<usize>>,
    ) -> Scanned<()> {
        loop {
            let found = self.expect(directive, within.clone())?;
            let overlaps = self.options.allow_dag_overlap;
            let place = taken.partition_point(|other| if overlaps { other.start } else { other.end } <= found.start);
            match taken.get(place).filter(|other| !overlaps && other.start < found.end) {
                Some(other) => within.start = other.end,
                None => {
                    self.pass(directive, Some(found.start));
                    taken.insert(place, found);
                    return Ok(());
                }
            }
        }
    }

    fn forbid(&mut self, nots: &[Rc<Directive>], within: Range<usize>) -> Scanned<()> {
        let mut result = Ok(());
        for directive in nots {
            match self.find(directive, within.clone()) {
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
