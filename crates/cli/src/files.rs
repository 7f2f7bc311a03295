//! Reading sources and writing results. `None` stands for the standard streams.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read, Write};

use encoding_rs::{Encoding, UTF_8};
use lowgate_base::limits::SOURCE_BYTES;
use lowgate_engine::Source;
use memmap2::Mmap;

use crate::{Exit, Failure};

pub fn display_name(path: Option<&str>) -> &str {
    path.unwrap_or(Source::STDIN)
}

pub fn read(path: Option<&str>) -> Result<String, Failure> {
    Ok(Input::open(path)?.text()?.into_owned())
}

/// Below this size, copying a file is faster than mapping it.
const LEAST_MAPPED: u64 = 1 << 20;

pub struct Input<'a> {
    pub name: &'a str,
    contents: Contents,
}

enum Contents {
    Copied(Vec<u8>),
    Mapped(Mmap),
}

impl Input<'_> {
    pub fn open(path: Option<&str>) -> Result<Input<'_>, Failure> {
        let name = display_name(path);
        let contents = contents(path).map_err(|error| Failure::input(format!("cannot read {name}: {error}")))?;
        Ok(Input { name, contents })
    }

    /// In UTF-8, or in the encoding that its byte order mark names.
    pub fn text(&self) -> Result<Cow<'_, str>, Failure> {
        let bytes = match &self.contents {
            Contents::Copied(bytes) => &bytes[..],
            Contents::Mapped(bytes) => &bytes[..],
        };
        let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
        let text = encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..]);
        text.ok_or_else(|| match encoding == UTF_8 {
            true => not_utf8(self.name, &bytes[mark..]),
            false => Failure::input(format!("{} is not valid {}", self.name, encoding.name())),
        })
    }

    /// Gives back the memory of what has been read so far. The system reads it again if it is needed.
    #[expect(unsafe_code)]
    pub fn release(&self) {
        #[cfg(unix)]
        if let Contents::Mapped(bytes) = &self.contents {
            // SAFETY: the mapping is shared and read-only, so its pages come back with the same bytes.
            _ = unsafe { bytes.unchecked_advise(memmap2::UncheckedAdvice::DontNeed) };
        }
    }
}

#[expect(unsafe_code)]
fn contents(path: Option<&str>) -> io::Result<Contents> {
    let too_long = || io::Error::other(format!("it is longer than the limit of {} MiB", SOURCE_BYTES >> 20));
    let reader: Box<dyn Read> = match path.map(File::open).transpose()? {
        None if size_of_input().is_some_and(|size| size > SOURCE_BYTES as u64) => return Err(too_long()),
        None => Box::new(io::stdin().lock()),
        Some(file) => match file.metadata()?.len() {
            size if size > SOURCE_BYTES as u64 => return Err(too_long()),
            ..LEAST_MAPPED => Box::new(file),
            // SAFETY: as with LLVM's tools, which map their input too, the file must not change during the run.
            _ => return unsafe { Mmap::map(&file) }.map(Contents::Mapped),
        },
    };
    let (mut reader, mut bytes) = (reader.take(SOURCE_BYTES as u64), Vec::new());
    // Left to itself, the buffer would double past the limit.
    while bytes.len() == bytes.capacity() && reader.limit() > 0 {
        let step = reader.limit().min(bytes.len().max(LEAST_MAPPED as usize) as u64);
        bytes.try_reserve_exact(step as usize)?;
        reader.by_ref().take(step).read_to_end(&mut bytes)?;
    }
    let has_more = reader.limit() == 0 && reader.into_inner().read(&mut [0])? > 0;
    if has_more { Err(too_long()) } else { Ok(Contents::Copied(bytes)) }
}

/// Only a file that is redirected to standard input has a size before it is read.
fn size_of_input() -> Option<u64> {
    std::fs::metadata("/dev/stdin").ok().map(|file| file.len())
}

fn not_utf8(name: &str, bytes: &[u8]) -> Failure {
    let valid = &bytes[..Encoding::utf8_valid_up_to(bytes)];
    let line = valid.iter().filter(|&&byte| byte == b'\n').count() + 1;
    let column = valid.iter().rev().take_while(|&&byte| byte != b'\n').count() + 1;
    let is_bitcode = bytes.starts_with(b"BC\xC0\xDE") || bytes.starts_with(b"\xDE\xC0\x17\x0B");
    let what = if is_bitcode { "this is LLVM bitcode; run `llvm-dis` on it first" } else { "this byte is not UTF-8" };
    Failure::input(format!("{name}:{line}:{column}: {what}"))
}

pub fn write(path: Option<&str>, text: &str) -> Result<(), Failure> {
    write_pieces(path, |sink| sink(text.as_bytes()))
}

pub fn write_pieces(path: Option<&str>, produce: impl FnOnce(&mut dyn FnMut(&[u8]))) -> Result<(), Failure> {
    let result = path.map(File::create).transpose().and_then(|file| {
        let mut writer: Box<dyn Write> =
            file.map_or_else(|| Box::new(io::stdout().lock()) as _, |file| Box::new(file) as _);
        let mut result = Ok(());
        produce(&mut |piece| {
            if result.is_ok() {
                result = writer.write_all(piece);
            }
        });
        result.and_then(|()| writer.flush())
    });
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
