//! Compiler Explorer's links, in and out.

use base64::Engine;
use base64::engine::general_purpose::{URL_SAFE, URL_SAFE_NO_PAD};
use lowgate_base::limits::BROWSER_SOURCE_BYTES;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use percent_encoding::percent_decode_str;
use serde::{Deserialize, Serialize};

use crate::link::{LinkError, Shared};
use crate::{Report, shell_words};

/// lz-string has no limit on its output, which grows with the square of its input. This keeps it under ours.
const LONGEST_COMPRESSED: usize = 32_000;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct ClientState {
    sessions: Vec<Session>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Session {
    id: u32,
    language: String,
    source: String,
    compilers: Vec<Compiler>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Compiler {
    id: String,
    options: String,
}

/// A link that opens `source` in Compiler Explorer with LLVM's matching tool. Opening it sends the text there.
pub fn link(source: &str, report: &Report) -> Option<String> {
    let words = report.llvm_command()?;
    let (tool, flags) = words.split_first().filter(|(tool, _)| *tool != "fir-opt")?;
    // Compiler Explorer names the output itself.
    let flags = flags.trim_suffix(&["-o".to_owned(), "-".to_owned()]);
    let compilers = vec![Compiler { id: format!("{tool}trunk"), options: shell_words(flags) }];
    let sessions = vec![Session { id: 1, language: "llvm".into(), source: source.into(), compilers }];
    let json = serde_json::to_string(&ClientState { sessions }).ok()?;
    let escaped = |unit: u16| if unit < 0x80 { char::from(unit as u8).to_string() } else { format!("\\u{unit:04x}") };
    Some(format!(
        "https://godbolt.org/clientstate/{}",
        URL_SAFE.encode(json.encode_utf16().map(escaped).collect::<String>())
    ))
}

/// Reads `link`, if it is one of Compiler Explorer's.
pub(crate) fn import(link: &str) -> Option<Result<Shared, LinkError>> {
    let (address, fragment) = link.trim().split_once('#').unwrap_or((link.trim(), ""));
    let fragment = percent_decode_str(&fragment.replace('+', " ")).decode_utf8_lossy().into_owned();
    let sessions = if let Some((_, encoded)) = address.split_once("/clientstate/") {
        client_state(encoded)
    } else if let Some(compressed) = fragment.strip_prefix("z:") {
        decompressed(compressed).and_then(|layout| sessions_of(&layout))
    } else if fragment.starts_with("g:") {
        sessions_of(&fragment)
    } else {
        return (address.contains("/z/") && fragment.is_empty()).then_some(Err(LinkError::ShortExplorerLink));
    };
    let session =
        sessions.and_then(|all| all.into_iter().find(|session| session.language == "llvm").ok_or(LinkError::NoLlvmIr));
    Some(session.map(|session| Shared {
        command: command_for(session.compilers.first()),
        source: session.source,
        ..Shared::default()
    }))
}

fn client_state(encoded: &str) -> Result<Vec<Session>, LinkError> {
    let encoded = percent_decode_str(encoded.split('?').next().unwrap_or_default()).decode_utf8_lossy();
    let encoded = encoded.trim_end_matches('=').replace('+', "-").replace('/', "_");
    let bytes = URL_SAFE_NO_PAD.decode(encoded).map_err(|_| LinkError::Damaged)?;
    let json = decompress_to_vec_zlib_with_limit(&bytes, BROWSER_SOURCE_BYTES).unwrap_or(bytes);
    serde_json::from_slice(&json).map(|state: ClientState| state.sessions).map_err(|_| LinkError::Damaged)
}

fn decompressed(text: &str) -> Result<String, LinkError> {
    if text.len() > LONGEST_COMPRESSED {
        return Err(LinkError::LongExplorerLink);
    }
    let units = lz_str::decompress_from_base64(&text.trim_matches('\'').replace(' ', "+")).ok_or(LinkError::Damaged)?;
    Ok(percent_decode_str(&String::from_utf16_lossy(&units).replace('+', " ")).decode_utf8_lossy().into_owned())
}

/// The editors of a window layout, which is written in Rison, each with the compilers that read it.
fn sessions_of(layout: &str) -> Result<Vec<Session>, LinkError> {
    let objects = rison_objects(layout).ok_or(LinkError::Damaged)?;
    let field =
        |object: &Fields, name: &str| object.iter().find(|(key, _)| key == name).map(|(_, value)| value.clone());
    let compilers = |editor: Option<String>| {
        let readers = objects.iter().filter(|object| field(object, "source") == editor);
        readers
            .filter_map(|object| Some(Compiler { id: field(object, "compiler")?, options: field(object, "options")? }))
            .collect()
    };
    let editors = objects.iter().filter(|object| field(object, "compiler").is_none());
    let session = |object| {
        let (language, source) = (field(object, "lang")?, field(object, "source")?);
        Some(Session { id: 0, language, source, compilers: compilers(field(object, "j").or(field(object, "id"))) })
    };
    Ok(editors.filter_map(session).collect())
}

type Fields = Vec<(String, String)>;

/// Every `(…)` of a Rison text, with those of its fields that are strings or numbers.
fn rison_objects(text: &str) -> Option<Vec<Fields>> {
    let (mut closed, mut open) = (Vec::new(), vec![Fields::new()]);
    let (mut key, mut word) = (None, String::new());
    let mut chars = text.chars();
    while let Some(c) = chars.next() {
        match c {
            '\'' => loop {
                match chars.next()? {
                    '\'' => break,
                    '!' => word.push(chars.next()?),
                    c => word.push(c),
                }
            },
            ':' => key = Some(std::mem::take(&mut word)),
            '(' => {
                (key, word) = (None, String::new());
                open.push(Fields::new());
            }
            ',' | ')' => {
                let value = std::mem::take(&mut word);
                open.last_mut()?.extend(key.take().map(|key| (key, value)));
                if c == ')' {
                    closed.push(open.pop()?);
                }
            }
            c => word.push(c),
        }
    }
    (open.len() == 1).then_some(closed)
}

/// `opt` keeps its options. For `llc` and the rest, only the choice of target carries over.
fn command_for(compiler: Option<&Compiler>) -> String {
    let Some(Compiler { id, options }) = compiler else { return "lower".to_owned() };
    if id.starts_with("opt") {
        return format!("opt {options}").trim_end().to_owned();
    }
    let is_target = |word: &str| {
        ["mtriple", "march", "mcpu", "mattr"].contains(&word.trim_start_matches('-').split('=').next().unwrap_or(""))
    };
    let words: Vec<&str> = options.split_whitespace().collect();
    let is_kept = |index: usize| {
        is_target(words[index]) || index > 0 && is_target(words[index - 1]) && !words[index - 1].contains('=')
    };
    (0..words.len()).filter(|&index| is_kept(index)).fold("lower".to_owned(), |line, index| line + " " + words[index])
}
