//! Splits the text of one line into tokens.

use std::ops::Range;

use super::tokens::{Kind, Tokens};
use super::word;
use crate::input::characters::is_gap;

/// The signs of several characters. The longer ones come first.
const LONG_SIGNS: [&str; 7] = ["-->", "==>", "|->", "->", "=>", "<-", ":="];

/// Finds the tokens of `tokens.text`, up to its end, a `#` or a control character. Returns where it
/// stopped.
#[inline]
pub fn split(tokens: &mut Tokens) -> usize {
    let Tokens { text, kinds, spans } = tokens;
    kinds.clear();
    spans.clear();
    let mut at = 0;
    loop {
        at = split_plain(text.as_bytes(), at, kinds, spans);
        let rest = text[at..].trim_start_matches(is_gap);
        at = text.len() - rest.len();
        if rest.is_empty() || rest.starts_with(ends_line) {
            return at;
        }
        if let Some((kind, len)) = punctuation(rest) {
            kinds.push(kind);
            spans.push(at..at + len);
            at += len;
        } else {
            let (written, after) = rest.split_at(word_len(rest));
            let (kind, span) = word::classify(written, after);
            kinds.push(kind);
            spans.push(at + span.start..at + span.end);
            at += written.len();
        }
    }
}

/// A short cut for nearly all of a long list: plain digits, commas and spaces. It finds the tokens
/// that `split` would, from `at` up to anything else, and returns where it stopped.
#[inline]
fn split_plain(
    bytes: &[u8],
    mut at: usize,
    kinds: &mut Vec<Kind>,
    spans: &mut Vec<Range<usize>>,
) -> usize {
    loop {
        let start = at;
        while bytes.get(at).is_some_and(u8::is_ascii_digit) {
            at += 1;
        }
        let next = bytes.get(at);
        if !matches!(next, None | Some(b',' | b' ')) {
            return start;
        }
        if at > start {
            kinds.push(Kind::Number);
            spans.push(start..at);
        }
        match next {
            None => return at,
            Some(b',') => {
                kinds.push(Kind::Separator(','));
                spans.push(at..at + 1);
            }
            Some(_space) => {}
        }
        at += 1;
    }
}

#[inline]
fn ends_line(character: char) -> bool {
    character == '#' || character.is_ascii_control()
}

/// The bracket, sign, separator or ellipsis that `text` starts with, and its length.
#[inline]
fn punctuation(text: &str) -> Option<(Kind, usize)> {
    let first = text.chars().next()?;
    if matches!(first, '-' | '=' | '|' | '<' | ':')
        && let Some(sign) = LONG_SIGNS.iter().find(|&sign| text.starts_with(sign))
        // In `<-2, 3>` the dash is a minus.
        && !(first == '<' && text[sign.len()..].starts_with(char::is_numeric))
    {
        return Some((Kind::Sign, sign.len()));
    }
    let kind = match first {
        '(' | '[' | '{' | '<' => Kind::Open(first),
        ')' => Kind::Close('('),
        ']' => Kind::Close('['),
        '}' => Kind::Close('{'),
        '>' => Kind::Close('<'),
        ':' | '=' | '←'..='⇿' | '⟵'..='⟿' => Kind::Sign,
        ',' | ';' | '|' | '&' => Kind::Separator(first),
        '─'..='╿' => Kind::Separator('|'),
        '…' => Kind::Ellipsis,
        '.' if text.starts_with("...") => {
            return Some((Kind::Ellipsis, text.len() - text.trim_start_matches('.').len()));
        }
        _ => return None,
    };
    Some((kind, first.len_utf8()))
}

/// How many bytes come before the next white space, quote or punctuation.
fn word_len(text: &str) -> usize {
    let ends_word = |&(at, character): &(usize, char)| {
        is_gap(character) || ends_line(character) || punctuation(&text[at..]).is_some()
    };
    text.char_indices().find(ends_word).map_or(text.len(), |(at, _)| at)
}
