//! The gallery's examples: files that say in a header how to run them and what to look for.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Example {
    pub title: String,
    pub command: String,
    pub compare: Option<String>,
    /// The pass that the example is about.
    pub step: Option<String>,
    pub look_for: String,
    /// The file without its header.
    pub source: String,
}

impl Example {
    /// The error names the header line that is missing.
    pub fn parse(file: &str) -> Result<Example, String> {
        const NAMES: [&str; 5] = ["Title", "Command", "Compare", "Step", "Look for"];
        let fields = file.lines().map_while(|line| {
            let (name, value) = line.strip_prefix("; ").or(line.strip_prefix("// "))?.split_once(": ")?;
            NAMES.contains(&name).then_some((name, value))
        });
        let fields: Vec<(&str, &str)> = fields.collect();
        let field = |name| fields.iter().find(|field| field.0 == name).map(|field| field.1.to_owned());
        let required = |name| field(name).ok_or_else(|| format!("the header has no `{name}:` line"));
        let body = file.lines().skip(fields.len()).skip_while(|line| line.is_empty());
        Ok(Example {
            title: required("Title")?,
            command: required("Command")?,
            compare: field("Compare"),
            step: field("Step"),
            look_for: required("Look for")?,
            source: body.flat_map(|line| [line, "\n"]).collect(),
        })
    }
}
