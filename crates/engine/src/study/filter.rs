//! Hides what a reader has asked not to see.

use std::ops::Range;

use lowgate_protocol::{Clutter, Language, View};

use super::outline::Line;
use super::token::{is_numbered, tokens};

pub(super) fn apply<'a>(mut lines: Vec<Line<'a>>, view: &View, language: Language) -> Vec<Line<'a>> {
    if let Some(function) = &view.function {
        lines.retain(|line| line.is_in(function));
    }
    if view.hide.is_empty() {
        return lines;
    }
    let mut after_blank = true;
    lines.retain_mut(|line| {
        let was_blank = line.text.is_empty();
        for &clutter in &view.hide {
            let words: Vec<(usize, &str)> = tokens(&line.text).collect();
            let hidden = match language {
                Language::Llvm => in_llvm(&words, clutter),
                Language::Mlir => in_mlir(&words, clutter),
            };
            if !hidden.is_empty() {
                line.text = without(&line.text, &words, &hidden).into();
            }
        }
        let keeps = !line.text.is_empty() || (was_blank && !after_blank);
        after_blank = if keeps { was_blank } else { after_blank };
        keeps
    });
    lines
}

/// `text` without the given stretches of its words, and the spaces before them.
fn without(text: &str, words: &[(usize, &str)], hidden: &[Range<usize>]) -> String {
    let end_of = |index: usize| words[index].0 + words[index].1.len();
    let (mut kept, mut from) = (String::new(), 0);
    for range in hidden {
        kept += &text[from..range.start.checked_sub(1).map_or(0, end_of).max(from)];
        from = end_of(range.end - 1);
    }
    kept + &text[from..]
}

/// The stretches of words for which `length_at` gives a length, given the words from there on.
fn stretches(words: &[&str], length_at: impl Fn(&[&str]) -> Option<usize>) -> Vec<Range<usize>> {
    let (mut found, mut at) = (Vec::new(), 0);
    while at < words.len() {
        let length = length_at(&words[at..]);
        found.extend(length.map(|length| at..at + length));
        at += length.unwrap_or(1);
    }
    found
}

fn in_llvm(words: &[(usize, &str)], clutter: Clutter) -> Vec<Range<usize>> {
    let words: Vec<&str> = words.iter().map(|&(_, word)| word).collect();
    let is_whole_line = match (clutter, &words[..]) {
        (Clutter::Metadata, [first, ..]) => first.starts_with('!'),
        (Clutter::Attributes, ["attributes", ..] | [";", "Function", "Attrs", ..]) => true,
        (Clutter::DebugInfo, [_, "=", "distinct", node, ..] | [_, "=", node, ..]) if node.starts_with("!DI") => true,
        (Clutter::DebugInfo, [first, ..]) => first.starts_with("#dbg_") || *first == "!llvm.dbg.cu",
        _ => false,
    };
    let is_hidden_attachment = |name: &str, node: &str| {
        let is_attachment = name.starts_with('!') && !is_numbered(name, "!") && is_numbered(node, "!");
        is_attachment && (clutter == Clutter::Metadata || clutter == Clutter::DebugInfo && name == "!dbg")
    };
    stretches(&words, |rest| match rest {
        _ if is_whole_line => Some(rest.len()),
        [";", ..] if clutter == Clutter::Comments => Some(rest.len()),
        [group, ..] if clutter == Clutter::Attributes && is_numbered(group, "#") => Some(1),
        [",", name, node, ..] if is_hidden_attachment(name, node) => Some(3),
        [name, node, ..] if is_hidden_attachment(name, node) => Some(2),
        _ => None,
    })
}

fn in_mlir(words: &[(usize, &str)], clutter: Clutter) -> Vec<Range<usize>> {
    let words: Vec<&str> = words.iter().map(|&(_, word)| word).collect();
    let is_whole_line = match (clutter, &words[..]) {
        (Clutter::Metadata, [alias, "=", ..]) => alias.starts_with('#'),
        (Clutter::DebugInfo, [alias, "=", ..]) => alias.starts_with("#loc") || alias.starts_with("#di_"),
        _ => false,
    };
    let is_dictionary = |rest: &[&str]| matches!(rest, ["{", _, "=" | "," | "}", ..]);
    stretches(&words, |rest| match (clutter, rest) {
        _ if is_whole_line => Some(rest.len()),
        (Clutter::Comments, ["/", "/", ..]) => Some(rest.len()),
        (Clutter::DebugInfo, ["loc", "(", ..]) => balanced(rest, "(", ")"),
        (Clutter::Attributes, ["attributes", "{", ..]) => balanced(rest, "{", "}"),
        (Clutter::Attributes, ["<", after @ ..]) if is_dictionary(after) => {
            balanced(rest, "{", "}").map(|length| (length + 1).min(rest.len()))
        }
        (Clutter::Attributes, _) if is_dictionary(rest) => balanced(rest, "{", "}"),
        _ => None,
    })
}

/// How many words there are up to and including the `close` that pairs with the first `open`.
fn balanced(words: &[&str], open: &str, close: &str) -> Option<usize> {
    let mut depth = 0;
    let closes = |&word: &&str| {
        depth += i32::from(word == open) - i32::from(word == close);
        word == close && depth == 0
    };
    words.iter().position(closes).map(|index| index + 1)
}

#[cfg(test)]
mod tests {
    use lowgate_base::Printed;

    use super::*;
    use crate::study::outline;

    fn shown(text: &str, language: Language, hide: &[Clutter]) -> String {
        let printed = Printed { text: text.to_owned(), marks: Vec::new() };
        let lines =
            apply(outline::lines(&printed, language), &View { hide: hide.to_vec(), ..View::default() }, language);
        lines.iter().map(|line| &*line.text).collect::<Vec<_>>().join("\n")
    }

    #[test]
    fn each_kind_of_llvm_clutter_goes_alone() {
        let call = "  call void @f(ptr @\"a;b\") #1, !dbg !3, !range !4 ; why";
        assert_eq!(
            shown(call, Language::Llvm, &[Clutter::DebugInfo]),
            "  call void @f(ptr @\"a;b\") #1, !range !4 ; why"
        );
        assert_eq!(
            shown(call, Language::Llvm, &[Clutter::Metadata, Clutter::Attributes]),
            "  call void @f(ptr @\"a;b\") ; why"
        );
        assert_eq!(
            shown("; a\n\nx ; b\n\n!0 = !{}\n\ny", Language::Llvm, &[Clutter::Comments, Clutter::Metadata]),
            "x\n\ny"
        );
    }

    #[test]
    fn mlir_dictionaries_go_and_regions_stay() {
        let header = "func.func @f(%arg0: !fir.type<t{a:i32}> {fir.target}) attributes {x = {y = 1}} {";
        assert_eq!(shown(header, Language::Mlir, &[Clutter::Attributes]), "func.func @f(%arg0: !fir.type<t{a:i32}>) {");
        assert_eq!(
            shown("return loc(fused[#loc1])\n#loc1 = loc(unknown)", Language::Mlir, &[Clutter::DebugInfo]),
            "return"
        );
    }
}
