//! Splits a printed line of either IR into words, for filters, diffs and graphs.

/// The words of `line` with their byte offsets. A string is one word, and so is a name with its sigil.
pub(super) fn tokens(line: &str) -> impl Iterator<Item = (usize, &str)> {
    let bytes = line.as_bytes();
    let mut at = 0;
    std::iter::from_fn(move || {
        at += bytes[at..].iter().position(|byte| !byte.is_ascii_whitespace())?;
        let start = at;
        at += usize::from(b"%@!#^".contains(&bytes[at]));
        if bytes.get(at) == Some(&b'"') {
            at = string_end(bytes, at);
        } else {
            at += bytes[at..].iter().take_while(|&&byte| is_name_byte(byte)).count();
        }
        at = at.max(start + 1);
        Some((start, &line[start..at]))
    })
}

fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.' | b'$' | b'-' | 0x80..)
}

fn string_end(bytes: &[u8], quote: usize) -> usize {
    let mut at = quote + 1;
    while at < bytes.len() && bytes[at] != b'"' {
        at += 1 + usize::from(bytes[at] == b'\\');
    }
    (at + 1).min(bytes.len())
}

/// Whether `token` is `prefix` and then a number, as `!12` and `#loc3` are.
pub(super) fn is_numbered(token: &str, prefix: &str) -> bool {
    token.strip_prefix(prefix).is_some_and(|rest| !rest.is_empty() && rest.bytes().all(|byte| byte.is_ascii_digit()))
}

pub(super) fn indentation(line: &str) -> usize {
    line.bytes().take_while(|&byte| byte == b' ').count()
}

#[cfg(test)]
mod tests {
    #[test]
    fn strings_and_names_are_whole() {
        let words: Vec<&str> = super::tokens(r#"  %"a b" = f(@é, !0) "x;\"y" ; z"#).map(|(_, word)| word).collect();
        assert_eq!(words, ["%\"a b\"", "=", "f", "(", "@é", ",", "!0", ")", r#""x;\"y""#, ";", "z"]);
    }
}
