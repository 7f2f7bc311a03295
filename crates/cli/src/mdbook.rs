//! `mdbook`: the preprocessor that turns a book's examples into `<lowgate-example>` elements.

use lowgate_protocol::escape_html;
use serde_json::Value;

use crate::markdown::{self, Example};
use crate::{Exit, Failure, files, terminal};

pub fn preprocess(words: &[String]) -> Exit {
    match words {
        [] => {}
        [supports, renderer] if supports == "supports" => return Ok(u8::from(renderer != "html")),
        _ => return Err(Failure::usage("`mdbook` is run by mdBook; see `lowgate help mdbook`")),
    }
    let (context, mut book): (Value, Value) = serde_json::from_str(&files::read(None)?)
        .map_err(|error| Failure::input(format!("standard input is not a book from mdBook: {error}")))?;
    let config = &context["config"];
    let script = config["preprocessor"]["lowgate"]["script"].as_str().ok_or_else(|| {
        Failure::usage("`[preprocessor.lowgate]` in book.toml needs `script`, the address of lowgate-example.js")
    })?;
    let folder = std::path::Path::new(config["book"]["src"].as_str().unwrap_or("src"));
    let mut failures = Vec::new();
    // mdBook 0.4 calls the list `sections`.
    let list = if book["items"].is_array() { "items" } else { "sections" };
    let mut items: Vec<&mut Value> = book[list].as_array_mut().into_iter().flatten().collect();
    while let Some(item) = items.pop() {
        let Some(chapter) = item.get_mut("Chapter") else { continue };
        let path = chapter["source_path"].as_str().unwrap_or_default();
        let name = folder.join(path).display().to_string();
        let content = chapter["content"].as_str().unwrap_or_default();
        chapter["content"] = with_elements(content, &name, &seen_from(path, script), &mut failures).into();
        items.extend(chapter["sub_items"].as_array_mut().into_iter().flatten());
    }
    failures.iter().for_each(|failure| terminal::say(failure));
    if failures.is_empty() { files::print(&book.to_string()) } else { Ok(1) }
}

/// `address` is absolute, or relative to the book's root.
fn seen_from(chapter: &str, address: &str) -> String {
    let is_absolute = address.starts_with('/') || address.contains("://");
    "../".repeat(if is_absolute { 0 } else { chapter.matches(['/', '\\']).count() }) + address
}

fn with_elements(content: &str, name: &str, script: &str, failures: &mut Vec<String>) -> String {
    let (mut result, mut copied) = (String::new(), 0);
    for example in markdown::examples(content) {
        match example.run(name).and_then(|output| example.mismatch(name, &output).map_or(Ok(output), Err)) {
            Ok(output) => {
                result += &(content[copied..example.source.range.start].to_owned() + &element(&example, &output))
            }
            Err(failure) => failures.push(failure),
        }
        copied = example.expected.as_ref().unwrap_or(&example.source).range.end;
    }
    result += &content[copied..];
    if copied > 0 {
        result += &format!("\n\n<script type=\"module\" src=\"{}\"></script>\n", escape_html(script));
    }
    result
}

/// One line of HTML, since a blank line would end it.
fn element(example: &Example, output: &str) -> String {
    let [command, source, output] =
        [&example.command, &example.source.text, output].map(|text| escape_html(text).replace('\n', "&#10;"));
    let attribute = |name| example.source.setting(name).map(|value| format!(" {name}=\"{}\"", escape_html(value)));
    let view: String = ["view", "step"].into_iter().filter_map(attribute).collect();
    format!(
        "<div><lowgate-example command=\"{command}\"{view}><pre>{source}</pre><pre>{output}</pre></lowgate-example></div>\n"
    )
}
