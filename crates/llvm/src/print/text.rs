//! The output buffer, and LLVM's rules for quoting.

use crate::parse::is_name_byte;

#[derive(Default)]
pub(super) struct Text(Vec<u8>);

impl std::ops::Deref for Text {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.0
    }
}

impl Text {
    pub(super) fn reserve(&mut self, bytes: usize) {
        self.0.reserve(bytes);
    }

    pub(super) fn into_string(self) -> String {
        String::from_utf8(self.0).expect("all bytes outside ASCII are escaped")
    }

    #[inline]
    pub(super) fn put(&mut self, text: &str) {
        self.0.extend_from_slice(text.as_bytes());
    }

    pub(super) fn put_all(&mut self, texts: &[&str]) {
        texts.iter().for_each(|text| self.put(text));
    }

    /// A space, then the word.
    #[inline]
    pub(super) fn word(&mut self, word: &str) {
        self.0.push(b' ');
        self.put(word);
    }

    #[inline]
    pub(super) fn word_if(&mut self, present: bool, word: &str) {
        if present {
            self.word(word);
        }
    }

    pub(super) fn clear(&mut self) {
        self.0.clear();
    }

    /// The first `len` bytes of `text`.
    #[inline]
    pub(super) fn start_of(&mut self, text: &[u8], len: usize) {
        // Copying a fixed size and cutting it back is much faster than a call of `memcpy`.
        const SHORT: usize = 16;
        match text.first_chunk::<SHORT>().copied() {
            Some(chunk) if len <= SHORT => self.prefix_of(chunk, len),
            _ => self.0.extend_from_slice(&text[..len]),
        }
    }

    #[inline]
    fn prefix_of<const N: usize>(&mut self, chunk: [u8; N], len: usize) {
        let end = self.0.len() + len;
        self.0.extend_from_slice(&chunk);
        self.0.truncate(end);
    }

    #[inline]
    pub(super) fn number(&mut self, value: impl Into<u64>) {
        let mut rest = value.into();
        if rest >= 100_000_000 {
            return self.put(itoa::Buffer::new().format(rest));
        }
        let (mut digits, mut len) = (0u64, 0);
        while len == 0 || rest > 0 {
            (digits, rest, len) = (digits << 8 | (u64::from(b'0') + rest % 10), rest / 10, len + 1);
        }
        self.prefix_of(digits.to_le_bytes(), len);
    }

    #[inline]
    pub(super) fn signed(&mut self, value: i64) {
        if value < 0 {
            self.put("-");
        }
        self.number(value.unsigned_abs());
    }

    /// The low `digits` hexadecimal digits.
    pub(super) fn hex(&mut self, value: u64, digits: u32) {
        self.0.extend((0..digits).rev().map(|digit| b"0123456789ABCDEF"[(value >> (4 * digit) & 15) as usize]));
    }

    fn escape(&mut self, byte: u8) {
        self.put("\\");
        self.hex(byte.into(), 2);
    }

    pub(super) fn quoted(&mut self, bytes: &[u8]) {
        let is_plain = |byte: u8| (b' '..=b'~').contains(&byte) & (byte != b'"') & (byte != b'\\');
        self.put("\"");
        // Not stopping early lets the compiler check many bytes at once.
        if bytes.iter().fold(true, |all, &byte| all & is_plain(byte)) {
            self.0.extend_from_slice(bytes);
        } else {
            bytes.iter().for_each(|&byte| match byte {
                b'\\' => self.put("\\\\"),
                _ if is_plain(byte) => self.0.push(byte),
                _ => self.escape(byte),
            });
        }
        self.put("\"");
    }

    /// A name after its sigil, quoted if it must be.
    #[inline]
    pub(super) fn name(&mut self, sigil: &str, name: &[u8]) {
        self.put(sigil);
        if name.first().is_some_and(|first| !first.is_ascii_digit())
            && name.iter().all(|&byte| is_name_byte(byte) && byte != b'$')
        {
            self.0.extend_from_slice(name);
        } else {
            self.quoted(name);
        }
    }

    /// `!name`, which is never quoted.
    pub(super) fn metadata_name(&mut self, name: &[u8]) {
        self.put("!");
        for (index, &byte) in name.iter().enumerate() {
            if is_name_byte(byte) && (index > 0 || !byte.is_ascii_digit()) {
                self.0.push(byte)
            } else {
                self.escape(byte)
            }
        }
    }

    /// Adds at least one space, up to `column` of the line that began at `line_start`.
    pub(super) fn pad(&mut self, line_start: usize, column: usize) {
        self.0.resize((line_start + column).max(self.0.len() + 1), b' ');
    }
}
