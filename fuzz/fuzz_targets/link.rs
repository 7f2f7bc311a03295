//! No text panics the decoder of links, and a link restores whatever was put in it.

#![no_main]

use lowgate_protocol::link::Shared;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let shared = Shared::from_link(text).unwrap_or_else(|_| Shared { source: text.to_owned(), ..Shared::default() });
    assert_eq!(Shared::from_link(&shared.link("")), Ok(shared));
});
