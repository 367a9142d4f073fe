//! Where the items of a list start, and so what its label and its brackets are.
//!
//! ```text
//! Out[3]= {1, 3, 5}
//! ───┬─── ┬┬
//!  label  │first item
//!         brackets
//! ```
//!
//! `Out[3]` has the form of an item too. But the items start at the first one that is followed by
//! another of its form, or by the list's end.

use anyhow::Result;

use super::item::RECORD;
use super::text;
use crate::input::lex::Kind::{
    self, Close, Dash, Ellipsis, End, Name, Number, Open, Separator, Sign, Symbol, Word,
};
use crate::input::lex::{Lines, Tokens};

/// How many tokens past the first line are looked at: enough for some brackets and two items.
const LOOK_AHEAD: usize = 24;

pub struct Start {
    /// How many tokens the label has. They are all on the body's first line.
    pub label_len: usize,
    /// The opening brackets straight before the first item.
    pub brackets: Vec<char>,
    /// The tokens of the first item. Every other item has this *form*.
    pub form: Tokens,
}

impl Start {
    /// Finds the start of the list that begins on the current line. It takes no token, unless it
    /// fails.
    pub fn find(lines: &mut Lines) -> Result<Self> {
        let line_len = lines.current().tokens.len();
        let head = head(lines)?;
        let kinds = &head.kinds[..];
        let has_good_label = |at: usize| {
            let label_len = at - brackets_before(kinds, at).len();
            label_len < line_len && is_label(&kinds[..label_len], label_len < at)
        };
        let items = (0..kinds.len()).filter_map(|at| Some((at, item_len(&kinds[at..])?)));
        let start = items.clone().find(|&(at, len)| starts_items(kinds, at, len));
        if let Some((at, len)) =
            start.filter(|&(at, len)| has_good_label(at) && !is_chain(&head, at, len))
        {
            let brackets = brackets_before(kinds, at);
            let form = head.part(at..at + len);
            return Ok(Self { label_len: at - brackets.len(), brackets, form });
        }

        // The text is refused. The most telling token to name is the furthest that any start
        // reaches.
        let end = start.map_or(kinds.len(), |(at, _)| at);
        let starts = items.filter(|&(at, _)| at < end && has_good_label(at));
        let Some(misfit) = starts.map(|(at, len)| end_of_second_item(kinds, at, len)).max() else {
            let expected = "terms, after at most a label such as \"g =\"";
            let remedy =
                "put \"# \" before this line if it is a heading, or write the terms as [a, b, ...]";
            return Err(lines.current().refusal(expected, remedy));
        };
        lines.skip(misfit)?;
        lines.peek()?;
        let remedy =
            "write the terms as [a, b, ...], and put \"# \" before any other line with numbers";
        Err(lines.refusal("a second term like the first, or the end of the list", remedy))
    }
}

/// The tokens of the current line, and the next few.
fn head(lines: &mut Lines) -> Result<Tokens> {
    let mut head = lines.current().tokens.clone();
    let max_len = head.len() + LOOK_AHEAD;
    for distance in 1.. {
        let line = lines.line_at(distance)?;
        if text::ends_body(line) {
            head.kinds.push(End);
            head.spans.push(0..0);
            break;
        }
        head.append(&line.tokens, 0..line.tokens.len().min(max_len - head.len()));
        if head.len() == max_len {
            break;
        }
    }
    Ok(head)
}

/// How many tokens the item at the start has, if there is one. These are all the forms.
fn item_len(kinds: &[Kind]) -> Option<usize> {
    Some(match kinds {
        _ if kinds.starts_with(&RECORD) => RECORD.len(),
        // a(4) = 2
        [Name, Open(_), Number, Close(_), Sign, Number, ..] => 6,
        // (4, 2)
        [Open(_), Number, Separator(_), Number, Close(_), ..] => 5,
        // (4 2)
        [Open(_), Number, Number, Close(_), ..] => 4,
        // 4: 2
        [Number, Sign, Number, ..] => 3,
        // Some(7)
        [Name, Open(_), Number, Close(_), ..] => 4,
        // (7)
        [Open(_), Number, Close(_), ..] => 3,
        // 7
        [Number, ..] => 1,
        _ => return None,
    })
}

/// Whether the item at `at` is followed by another of its form, or by the list's end.
fn starts_items(kinds: &[Kind], at: usize, len: usize) -> bool {
    let is_followed_by_same_form =
        end_of_second_item(kinds, at, len) == after_separator(kinds, at + len) + len;
    is_followed_by_same_form || is_only_item(kinds, at, len)
}

/// Whether a lone pair has its own sign before it too, as in `x -> 3 -> 5`. That sign may stand
/// between terms.
fn is_chain(head: &Tokens, at: usize, len: usize) -> bool {
    let has_sign_twice = at > 0
        && matches!(head.kinds[at..at + len], [Number, Sign, Number])
        && head.matches(at - 1, head, at + 1);
    has_sign_twice && is_only_item(&head.kinds, at, len)
}

/// Where the tokens after the item at `at` stop being another of its form.
fn end_of_second_item(kinds: &[Kind], at: usize, len: usize) -> usize {
    let next = after_separator(kinds, at + len);
    let pairs = kinds[at..at + len].iter().zip(&kinds[next..]);
    next + pairs.take_while(|(first, second)| first == second).count()
}

fn is_only_item(kinds: &[Kind], at: usize, len: usize) -> bool {
    let may_follow_last = |kind: &&Kind| matches!(kind, Separator(_) | Ellipsis | Symbol);
    let after = kinds[at + len..].iter().find(|kind| !may_follow_last(kind));
    match (&kinds[..at], kinds[at], after) {
        // The 3 of `Out[3]` is no list.
        ([.., Name, Open(_)], _, _) => false,
        // `[(4, 2)]` has one pair, but `[[4, 2]]` has two terms.
        ([.., Open(outer)], Open(inner), _) if *outer == inner => false,
        ([.., Open(_)], _, Some(Close(_))) => true,
        // A bare `[4, 2]` is two terms, and not a pair.
        (_, Open(_), _) => false,
        (_, _, after) => after == Some(&End),
    }
}

fn after_separator(kinds: &[Kind], at: usize) -> usize {
    if matches!(kinds.get(at), Some(Separator(_) | Dash)) { at + 1 } else { at }
}

fn brackets_before(kinds: &[Kind], at: usize) -> Vec<char> {
    let opener = |kind: &Kind| if let Open(bracket) = *kind { Some(bracket) } else { None };
    let mut brackets: Vec<char> = kinds[..at].iter().rev().map_while(opener).collect();
    brackets.reverse();
    brackets
}

/// A label holds no list, and plainly ends: at a bracket, with a sign, or after one word.
fn is_label(label: &[Kind], has_brackets: bool) -> bool {
    let ends_plainly =
        has_brackets || matches!(label, [] | [.., Sign] | [Word] | [Word, Separator(_)]);
    ends_plainly && text::is_prose(label)
}
