//! Links hold a whole session in their fragment: `#1:`, then JSON, deflated, in base64url.

use std::fmt;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use lowgate_base::limits::BROWSER_SOURCE_BYTES;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde::{Deserialize, Serialize};

use crate::View;
use crate::view::is_default;

/// The newest format that this release reads, and the one that it writes.
pub const FORMAT: u32 = 1;

/// What a link restores. Its names are frozen: old links must open for good.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shared {
    pub source: String,
    pub command: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub compare: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub view: View,
    #[serde(default, skip_serializing_if = "is_default")]
    pub selection: Option<Selection>,
    /// The release that made the link.
    #[serde(default, skip_serializing_if = "is_default")]
    pub version: Option<String>,
    /// The [`digest`] of the output that its maker saw.
    #[serde(default, skip_serializing_if = "is_default")]
    pub digest: Option<String>,
}

/// A selected line, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Selection {
    Input(u32),
    Output(u32),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    NotALink,
    Newer(u32),
    CutOff,
    Damaged,
    Oversized,
    ShortExplorerLink,
    LongExplorerLink,
    NoLlvmIr,
}

impl fmt::Display for LinkError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            LinkError::NotALink => write!(f, "this is not a Lowgate link: those have `#{FORMAT}:` in them"),
            LinkError::Newer(format) => {
                write!(f, "this link has format {format}, from a newer Lowgate; this release reads up to {FORMAT}")
            }
            LinkError::CutOff => f.write_str("this link is cut off; ask for the whole of it, or for a file"),
            LinkError::ShortExplorerLink => f.write_str(
                "a short Compiler Explorer link holds no text; open it there, and choose Share, then Full Link",
            ),
            LinkError::LongExplorerLink => {
                f.write_str("this Compiler Explorer link is too long to unpack; copy its text instead")
            }
            LinkError::NoLlvmIr => f.write_str("this Compiler Explorer link has no editor with LLVM IR"),
            LinkError::Damaged => f.write_str("this link is damaged; ask for it again, or for a file"),
            LinkError::Oversized => {
                write!(f, "this link holds more than the limit of {} MiB", BROWSER_SOURCE_BYTES >> 20)
            }
        }
    }
}

impl std::error::Error for LinkError {}

impl Shared {
    /// The link to this on the playground at `base`.
    pub fn link(&self, base: &str) -> String {
        let json = serde_json::to_vec(self).expect("strings and numbers are always JSON");
        // The best compression takes seconds on large modules, whose links are too long to send anyway.
        let level = if json.len() < 1 << 20 { 9 } else { 3 };
        let base = base.split('#').next().unwrap_or_default();
        format!("{base}#{FORMAT}:{}", URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(&json, level)))
    }

    /// Reads a whole link or only its fragment, or a full link of Compiler Explorer.
    pub fn from_link(link: &str) -> Result<Shared, LinkError> {
        if let Some(imported) = crate::explorer::import(link) {
            return imported;
        }
        let fragment = link.split_once('#').map_or(link, |(_, fragment)| fragment).trim();
        // Some chat programs escape the colon.
        let (format, payload) =
            fragment.split_once(':').or_else(|| fragment.split_once("%3A")).ok_or(LinkError::NotALink)?;
        match format.parse() {
            Ok(FORMAT) => {}
            Ok(format) if format > FORMAT => return Err(LinkError::Newer(format)),
            _ => return Err(LinkError::NotALink),
        }
        let payload = payload.trim_end_matches('=').as_bytes();
        // A link cut inside a group of four characters is told apart by what inflating the rest says.
        let decode = |text: &[u8]| URL_SAFE_NO_PAD.decode(text);
        let deflated = decode(payload).or_else(|_| decode(&payload[..payload.len() / 4 * 4]));
        let deflated = deflated.map_err(|_| LinkError::Damaged)?;
        let json =
            decompress_to_vec_zlib_with_limit(&deflated, BROWSER_SOURCE_BYTES).map_err(|error| match error.status {
                TINFLStatus::HasMoreOutput => LinkError::Oversized,
                TINFLStatus::FailedCannotMakeProgress | TINFLStatus::NeedsMoreInput => LinkError::CutOff,
                _ => LinkError::Damaged,
            })?;
        serde_json::from_slice(&json).map_err(|_| LinkError::Damaged)
    }
}

/// Tells outputs apart: the Adler-32 checksum of the text, in hexadecimal.
pub fn digest(output: &str) -> String {
    format!("{:08x}", miniz_oxide::mz_adler32_oxide(1, output.as_bytes()))
}

/// Says where a link of this length will not fit, if there is such a place.
pub fn length_warning(link: &str) -> Option<String> {
    let places = match link.len() {
        ..=2_000 => return None,
        2_001..=4_000 => "a Discord message",
        4_001..=32_000 => "Discord, Slack and Telegram messages",
        _ => "chat messages and most issue trackers",
    };
    Some(format!("this link has {} characters, too many for {places}", link.len()))
}
