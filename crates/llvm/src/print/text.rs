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
        let value = value.into();
        if value >= 100_000_000 {
            return self.put(itoa::Buffer::new().format(value));
        }
        // Halving all parts at once, by multiplications that stand for divisions, leaves a digit in each byte.
        let fours = (value / 10_000) | (value % 10_000) << 32;
        let hundreds = (fours * 10_486) >> 20 & 0x7f_0000_007f;
        let twos = hundreds | (fours - 100 * hundreds) << 16;
        let tens = (twos * 103) >> 10 & 0x000f_000f_000f_000f;
        let digits = tens | (twos - 10 * tens) << 8;
        let zeros = (digits | 1 << 56).trailing_zeros() / 8;
        self.prefix_of(((digits | 0x3030_3030_3030_3030) >> (8 * zeros)).to_le_bytes(), 8 - zeros as usize);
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

#[cfg(test)]
mod tests {
    #[test]
    fn numbers_are_decimal() {
        for number in (0..10_000).flat_map(|half| [half, half * 10_001]).chain([100_000_000, u64::MAX]) {
            let mut text = super::Text::default();
            text.number(number);
            assert_eq!(text.into_string(), number.to_string());
        }
    }
}
