//! What cannot be seen from outside: that short cuts and pieces do not change how a text is read.

use proptest::prelude::*;
use proptest::sample::select;

use super::{Purpose, Reader};
use crate::input::{opening, source::Source};

#[path = "../../../../../tests/suite/common/config.rs"]
mod config;

const CHECK: Purpose = Purpose::Check { offset: 1 };

/// Each item's index, term and line, or `None` if the text is refused.
fn read(text: &str, purpose: Purpose) -> Option<Vec<(Option<i128>, i128, u64)>> {
    let mut reader = Reader::open(Source::of(text), purpose).ok()?;
    let mut items = Vec::new();
    while let Some(item) = reader.next_item().ok()? {
        items.push((item.index, item.term, item.line));
    }
    assert!(!items.is_empty(), "{text}");
    Some(items)
}

fn terms(text: &str) -> Option<Vec<i128>> {
    Some(read(text, CHECK)?.into_iter().map(|(_, term, _)| term).collect())
}

/// The padding moves the end of the first piece through every part of an item.
#[test]
fn a_long_line_is_read_the_same_wherever_its_pieces_end() {
    let expected: Vec<i128> = (1..4000).map(|index| index * 7919 % 100_003).collect();
    for (form, separator) in
        [("T", ", "), ("T", " "), ("T", " - "), ("(N, T)", ", "), ("é(N) -> \"T\"", ";")]
    {
        let item = |(index, term): (u64, &i128)| {
            form.replace('N', &index.to_string()).replace('T', &term.to_string())
        };
        let items: Vec<String> = (1..).zip(&expected).map(item).collect();
        for padding in 0..30 {
            let text = format!("{}[{}]", " ".repeat(padding), items.join(separator));
            assert_eq!(terms(&text).as_ref(), Some(&expected), "{form} {padding}");
        }
    }
}

/// The padding moves the end of the first piece through every part of what is doubtful.
#[test]
fn a_long_opening_is_refused_the_same_wherever_its_pieces_end() {
    for (separator, doubtful) in
        [("\t", "9\t\t4"), ("\t", "\"9\"\t\"\"\t\"4\""), (" ", "9 \"\" 4"), (", ", "2,500")]
    {
        let terms = ["70000"; 2300].join(separator);
        for padding in (1 << 14) - terms.len() - 30..(1 << 14) - terms.len() + 5 {
            let read = |middle: &str| {
                let text = " ".repeat(padding) + &[&terms, middle, &terms].join(separator);
                opening::read(Source::of(&text)).is_ok()
            };
            assert!(read("9") && !read(doubtful), "{doubtful} {padding}");
        }
    }
}

#[test]
fn a_long_line_of_text_hides_no_list() {
    for padding in 0..30 {
        let words = "x".repeat(padding) + &" word".repeat(3272);
        assert_eq!(terms(&format!("{words} 7 and 8 {words}\n1 3 5")), Some(vec![1, 3, 5]));
        for list in ["7 8", "7, 8", "[ 7 ]", "= [ ]"] {
            assert_eq!(terms(&format!("{words} {list} {words}\n1 3 5")), None, "{list} {padding}");
            assert_eq!(terms(&format!("[1 3 5] {words} {list} {words}")), None, "{list} {padding}");
        }
    }
}

#[test]
fn comments_and_prompts_may_be_of_any_length() {
    for start in ["# ", "%N ", ">>> "] {
        let long = start.to_owned() + &"7 ".repeat(50_000);
        assert_eq!(terms(&format!("{long}\n1\n3\n{long}\n")), Some(vec![1, 3]), "{start}");
    }
    assert_eq!(terms(&format!("1 # {}\n3", "x".repeat(50_000))), Some(vec![1, 3]));
}

const FRAGMENTS: &[&str] = &[
    "1", "2", "3", "7", "-4", "4.5", "NaN", "g", "a", "May", "2026", "05", "(", ")", "[", "]", "{",
    "}", "<", ">", ":", "=", "->", ",", ",", ";", "|", "-", "...", ".", "?", "\"", "'", "#", "%S",
    "é", " ", " ", " ", "\t", "\n", "\n", "\n", "\r", "rows", "#N/A", "####", "⋮", "n",
];

proptest! {
    #![proptest_config(config::seeded(5000))]

    #[test]
    fn any_text_is_refused_or_has_an_item(
        parts in prop::collection::vec(select(FRAGMENTS), 0..14),
    ) {
        for purpose in [CHECK, Purpose::Opening] {
            // `read` asserts it, and nothing may panic on the way.
            read(&parts.concat(), purpose);
        }
    }

    /// A comment at the end of each line keeps the short cut for plain rows from being taken.
    #[test]
    fn the_short_cut_reads_what_the_tokens_do(
        form in select(&["T", "  T", "N T", "N\tT", "N,T", "N; T"][..]),
        last in select(&["9", "007", "-9", "9.0", "9x", "9 9", "9,", "", "18446744073709551616"][..]),
        line_end in select(&["\n", "\r\n", "\r", "\n\n"][..]),
    ) {
        let rows = (1..).zip(["4", "1", "20", "7", last, "3"]);
        let rows: Vec<String> = rows
            .map(|(index, term)| form.replace('N', &format!("{index}")).replace('T', term))
            .collect();
        let plain = rows.join(line_end);
        let with_comments = rows.join(&format!("# x{line_end}"));
        prop_assert_eq!(read(&plain, CHECK), read(&with_comments, CHECK), "{:?}", plain);
    }
}
