//! Examples in Markdown: a fenced block whose info string has `lowgate="COMMAND"`, and under it, if the writer likes, a
//! block marked `output`.

use std::ops::Range;

use lowgate_engine::run_line;
use lowgate_protocol::Status;
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

pub struct Block {
    /// From the opening fence to the end of the closing one.
    pub range: Range<usize>,
    /// The line of the opening fence, from 1.
    pub line: usize,
    pub text: String,
    words: Vec<String>,
    /// Whether only blank lines part it from the block before.
    follows_block: bool,
}

impl Block {
    pub fn setting(&self, name: &str) -> Option<&str> {
        self.words.iter().find_map(|word| word.strip_prefix(name)?.strip_prefix('='))
    }
}

pub struct Example {
    pub command: String,
    pub source: Block,
    pub expected: Option<Block>,
}

fn blocks(markdown: &str) -> Vec<Block> {
    let (mut blocks, mut is_open, mut follows_block) = (Vec::<Block>::new(), false, false);
    for (event, range) in Parser::new(markdown).into_offset_iter() {
        match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) => {
                let (counted, line) = blocks.last().map_or((0, 1), |last| (last.range.start, last.line));
                let line = line + markdown[counted..range.start].matches('\n').count();
                // An unclosed quote still makes an example, whose command is then refused.
                let words = shlex::split(&info).unwrap_or_else(|| info.split_whitespace().map(str::to_owned).collect());
                blocks.push(Block { range, line, text: String::new(), words, follows_block });
                is_open = true;
            }
            Event::Text(text) if is_open => blocks.last_mut().iter_mut().for_each(|block| block.text += &text),
            Event::End(TagEnd::CodeBlock) if is_open => (is_open, follows_block) = (false, true),
            _ => follows_block = false,
        }
    }
    blocks
}

pub fn examples(markdown: &str) -> Vec<Example> {
    let mut blocks = blocks(markdown).into_iter().peekable();
    let mut examples = Vec::new();
    while let Some(source) = blocks.next() {
        let Some(command) = source.setting("lowgate").map(str::to_owned) else { continue };
        let expected = blocks.next_if(|next| next.follows_block && next.words.iter().any(|word| word == "output"));
        examples.push(Example { command, source, expected });
    }
    examples
}

impl Example {
    /// The output without the lines that only name the file, or else the errors, placed in the file `name`.
    pub fn run(&self, name: &str) -> Result<String, String> {
        let report = run_line(&self.command, &self.source.text);
        if report.status == Status::Ok {
            let names_file =
                |line: &&str| ["; ModuleID = '<stdin>'", "source_filename = \"<stdin>\"", ""].contains(line);
            let lines =
                report.output.trim_end().lines().skip_while(names_file).chain(report.printout.trim_end().lines());
            return Ok(lines.flat_map(|line| [line, "\n"]).collect());
        }
        let errors = report.diagnostics.iter().map(|found| {
            let (line, column) = found.location.map_or((0, 1), |at| (at.line as usize, at.column));
            format!("{name}:{}:{column}: {}: {}\n", self.source.line + line, found.severity.name(), found.message)
        });
        Err(errors.collect())
    }

    /// Where the output that is written under the example first differs from `output`, if it does.
    pub fn mismatch(&self, name: &str, output: &str) -> Option<String> {
        let expected = self.expected.as_ref()?;
        let [written, actual] =
            [&expected.text, output].map(|text| text.lines().map(str::trim_end).collect::<Vec<_>>());
        let index = (0..written.len().max(actual.len())).find(|&index| written.get(index) != actual.get(index))?;
        let [written, actual] = [&written, &actual].map(|lines| lines.get(index).copied().unwrap_or("(the end)"));
        let line = expected.line + index + 1;
        Some(format!("{name}:{line}:1: error: the output differs\n  written: {written}\n  actual:  {actual}\n"))
    }
}

/// `markdown` with the text of each block replaced. The blocks are in order.
pub fn rewritten(markdown: &str, texts: &[(&Block, String)]) -> String {
    let (mut result, mut copied) = (String::new(), 0);
    for (Block { range, .. }, text) in texts {
        let opening = markdown[range.clone()].split_inclusive('\n').next().unwrap_or_default();
        let newline = if opening.ends_with("\r\n") { "\r\n" } else { "\n" };
        // In a list item or a quotation, every line has the margin of the first.
        let margin = markdown[..range.start].rsplit('\n').next().unwrap_or_default();
        let mark = &opening[..1];
        let info = opening.trim_start_matches(mark).trim_end();
        let longest =
            text.lines().map(|line| line.trim_start().len() - line.trim_start().trim_start_matches(mark).len());
        let fence = mark.repeat(longest.max().unwrap_or(0).max(2) + 1);
        result += &format!("{}{fence}{info}{newline}", &markdown[copied..range.start]);
        result.extend(text.lines().map(|line| format!("{margin}{line}").trim_end().to_owned() + newline));
        result += &format!("{margin}{fence}");
        copied = range.start + markdown[range.clone()].trim_end().len();
    }
    result + &markdown[copied..]
}

/// What checking the examples of one file found.
pub struct Checked {
    pub examples: usize,
    pub failures: Vec<String>,
    /// The file with the outputs brought up to date, if that was asked for and any was out of date.
    pub rewritten: Option<String>,
}

pub fn check(name: &str, markdown: &str, rewrites: bool) -> Checked {
    let examples = examples(markdown);
    let (mut failures, mut updates) = (Vec::new(), Vec::new());
    for example in &examples {
        match example.run(name).map(|output| (example.mismatch(name, &output), output)) {
            Ok((Some(_), output)) if rewrites => updates.extend(example.expected.as_ref().map(|block| (block, output))),
            Ok((mismatch, _)) => failures.extend(mismatch),
            Err(errors) => failures.push(errors),
        }
    }
    Checked {
        examples: examples.len(),
        failures,
        rewritten: (!updates.is_empty()).then(|| rewritten(markdown, &updates)),
    }
}
