//! Reading sources and writing results. `None` stands for the standard streams.

use std::fs::File;
use std::io::{self, Read, Write};

use encoding_rs::{Encoding, UTF_8};
use lowgate_base::limits::SOURCE_BYTES;
use lowgate_engine::Source;

use crate::{Exit, Failure};

pub fn display_name(path: Option<&str>) -> &str {
    path.unwrap_or(Source::STDIN)
}

/// Reads a text in UTF-8, or in the encoding that its byte order mark names.
pub fn read(path: Option<&str>) -> Result<String, Failure> {
    let name = display_name(path);
    let mut bytes = read_bytes(path).map_err(|error| Failure::input(format!("cannot read {name}: {error}")))?;
    let (encoding, mark) = Encoding::for_bom(&bytes).unwrap_or((UTF_8, 0));
    bytes.drain(..mark);
    if encoding == UTF_8 {
        return String::from_utf8(bytes).map_err(|error| not_utf8(name, &error));
    }
    let text = encoding.decode_without_bom_handling_and_without_replacement(&bytes);
    text.map(Into::into).ok_or_else(|| Failure::input(format!("{name} is not valid {}", encoding.name())))
}

fn read_bytes(path: Option<&str>) -> io::Result<Vec<u8>> {
    let too_long = || io::Error::other(format!("it is longer than the limit of {} MiB", SOURCE_BYTES >> 20));
    let (reader, size): (Box<dyn Read>, u64) = match path {
        Some(path) => File::open(path)
            .and_then(|file| Ok((file.metadata()?.len(), file)))
            .map(|(size, file)| (Box::new(file) as _, size))?,
        None => (Box::new(io::stdin().lock()), 0),
    };
    if size > SOURCE_BYTES as u64 {
        return Err(too_long());
    }
    let mut bytes = Vec::with_capacity(size as usize + 1);
    let mut reader = reader.take(SOURCE_BYTES as u64);
    reader.read_to_end(&mut bytes)?;
    if reader.limit() == 0 && reader.into_inner().read(&mut [0])? > 0 { Err(too_long()) } else { Ok(bytes) }
}

fn not_utf8(name: &str, error: &std::string::FromUtf8Error) -> Failure {
    let bytes = error.as_bytes();
    let valid = &bytes[..error.utf8_error().valid_up_to()];
    let line = valid.iter().filter(|&&byte| byte == b'\n').count() + 1;
    let column = valid.iter().rev().take_while(|&&byte| byte != b'\n').count() + 1;
    let is_bitcode = bytes.starts_with(b"BC\xC0\xDE") || bytes.starts_with(b"\xDE\xC0\x17\x0B");
    let what = if is_bitcode { "this is LLVM bitcode; run `llvm-dis` on it first" } else { "this byte is not UTF-8" };
    Failure::input(format!("{name}:{line}:{column}: {what}"))
}

pub fn write(path: Option<&str>, text: &str) -> Result<(), Failure> {
    let result = match path {
        Some(path) => std::fs::write(path, text),
        None => io::stdout().write_all(text.as_bytes()).and_then(|()| io::stdout().flush()),
    };
    match result {
        // A reader such as `head` has seen all that it wants.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure::input(format!("cannot write {}: {error}", path.unwrap_or("the output"))))
        }
        _ => Ok(()),
    }
}

/// Prints a subcommand's whole result.
pub fn print(text: &str) -> Exit {
    write(None, text).map(|()| 0)
}
