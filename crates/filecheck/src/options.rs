//! FileCheck's command line.

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// `CHECK`, if empty.
    pub prefixes: Vec<String>,
    /// `COM` and `RUN`, if empty.
    pub comment_prefixes: Vec<String>,
    pub implicit_nots: Vec<String>,
    /// Each as it follows `-D`.
    pub defines: Vec<String>,
    pub match_full_lines: bool,
    pub strict_whitespace: bool,
    pub enable_var_scope: bool,
    pub ignore_case: bool,
    pub allow_empty: bool,
    pub allow_unused_prefixes: bool,
    pub allow_dag_overlap: bool,
    /// For the caller to read.
    pub check_file: Option<String>,
    /// For the caller to read. `None` is standard input.
    pub input_file: Option<String>,
}

impl Options {
    /// Reads the words that follow `FileCheck`.
    pub fn from_words(words: &[String]) -> Result<Options, String> {
        let mut options = Options::default();
        let mut words = words.iter().map(String::as_str);
        while let Some(word) = words.next() {
            match word.strip_prefix("--").or(word.strip_prefix('-')) {
                Some(flag) if flag.starts_with('D') => options.defines.push(flag[1..].to_owned()),
                Some(flag) => options.read_flag(flag, &mut words)?,
                None if options.check_file.is_none() => options.check_file = Some(word.to_owned()),
                None => return Err(format!("FileCheck reads one check file, and `{word}` is a second")),
            }
        }
        Ok(options)
    }

    fn read_flag<'a>(&mut self, flag: &'a str, rest: &mut dyn Iterator<Item = &'a str>) -> Result<(), String> {
        let (name, given) = flag.split_once('=').map_or((flag, None), |(name, value)| (name, Some(value)));
        let mut value = || given.or_else(|| rest.next()).ok_or_else(|| format!("`--{name}` needs a value"));
        let is_on = !matches!(given, Some("false" | "False" | "FALSE" | "0"));
        match name {
            "check-prefix" | "check-prefixes" => self.prefixes.extend(value()?.split(',').map(str::to_owned)),
            "comment-prefixes" => self.comment_prefixes.extend(value()?.split(',').map(str::to_owned)),
            "implicit-check-not" => self.implicit_nots.push(value()?.to_owned()),
            "input-file" => self.input_file = Some(value()?.to_owned()).filter(|name| name != "-"),
            "match-full-lines" => self.match_full_lines = is_on,
            "strict-whitespace" => self.strict_whitespace = is_on,
            "enable-var-scope" => self.enable_var_scope = is_on,
            "ignore-case" => self.ignore_case = is_on,
            "allow-empty" => self.allow_empty = is_on,
            "allow-unused-prefixes" => self.allow_unused_prefixes = is_on,
            "allow-deprecated-dag-overlap" => self.allow_dag_overlap = is_on,
            // These shape FileCheck's own messages, and never its verdict.
            "dump-input" | "dump-input-context" | "dump-input-filter" => drop(value()?),
            "v" | "vv" | "color" => {}
            _ => return Err(format!("Lowgate's FileCheck does not have `--{name}`")),
        }
        Ok(())
    }
}
