//! The guesses that `check` names after a wrong term.

use super::check::expect;
use super::{lines, output};
use crate::common::{rows, seeded};
use greedy_queens::{MAX_ROW, Terms, oeis::Sequence, terms};
use proptest::{prelude::*, sample::Index, sample::select};

#[track_caller]
fn no_hint(arguments: &str, text: &str) {
    let said = expect(arguments, text, 1, "should be");
    assert!(!said.contains("hint"), "{text}\n{said}");
}

#[test]
fn hints_at_what_makes_the_whole_text_right() {
    for zero_based in
        ["0, 2, 4, 1", "The 4 terms: 0, 2, 4, 1", "0 0\n1 2\n2 4\n3 1", "5 8\n6 10\n7 12\n"]
    {
        expect("", zero_based, 1, "hint: it is right with --seq A275895");
    }
    expect("", "1,4,2,5,3,10", 1, "--seq A065189");
    expect("--seq A065189", "1,3,5,2,4,9", 1, "--seq A065188");
    expect("", "3, 5, 2, 4", 1, "its first term, which is missing");
    expect("", "2 1\n3 3\n4 5\n", 1, "the indices are one too large");
    assert!(!expect("", "0 1\n1 3\n2 5\n", 1, "the indices are one too small").contains("A275895"));
    expect("", "2, 4, 6, 3", 1, "hint: every term is one too large");
    expect("", "1 0\n2 2\n3 4\n", 1, "hint: every term is one too small");
    expect("--opening 2,4", "1, 3, 0, 2", 1, "hint: every term is one too small");
    // What pandas writes for columns with no names.
    for with_header in ["0\n1\n3\n5\n", "0,1\n1,1\n2,3\n3,5\n"] {
        expect("", with_header, 1, "hint: it is right but for one extra item at the start");
    }
}

#[test]
fn hints_at_what_is_right_for_clearly_the_longest() {
    let with_bug = |arguments: &str| {
        let mut lines: Vec<String> = output(arguments).lines().map(String::from).collect();
        lines[60] += "0";
        lines.join("\n")
    };
    let zero_based = with_bug("list 100 --seq A275895");
    let term = greedy_queens::term(61).unwrap() - 1;
    let hint = format!(
        "hint: as A275895, it is right up to line 60; after 60 terms, line 61 should have {term}, not {term}0\n"
    );
    assert!(expect("", zero_based, 1, "row 1 should be 1, not 0").ends_with(&hint));
    expect(
        "",
        with_bug("list 100 --from 2"),
        1,
        "if its first term is missing, it is right up to line 60",
    );
    let with_header = "0\n".to_owned() + &with_bug("list 100");
    expect("", with_header, 1, "without one extra item at the start, it is right up to line 61");

    for wrong in
        ["0, 2, 4, 7", "0 0\n1 2\n2 9\n", "1 7\n2 3\n3 5\n", "[8, 1]", &with_bug("list 100")]
    {
        assert!(!expect("", wrong, 1, "A065188").contains("hint"), "{wrong}");
    }
}

#[test]
fn hints_at_a_missing_or_extra_term_wherever_it_is() {
    let missing = "hint: it is right but for the term 5, which is missing before the 2 on line";
    expect("", "1, 3, 2, 4, 9", 1, &format!("{missing} 1\n"));
    let pairs = "1 1\n2 3\n3 2\n4 4\n5 9";
    expect("", pairs, 1, &format!("{missing} 3; that makes the later indices one too small\n"));

    let extra = "hint: it is right but for one extra item, the 3 on line";
    expect("", "1, 3, 3, 5, 2, 4", 1, &format!("{extra} 1\n"));
    let pairs = "1 1\n2 3\n3 3\n4 5\n5 2\n6 4";
    expect("", pairs, 1, &format!("{extra} 3; that makes the later indices one too large\n"));
    expect("--opening 2,4", "2, 1, 3, 5, 9", 1, "the term 4, which is missing");

    // Each of these has a second slip.
    let hint = "it is right for 8 terms; then line 1 should have 6, not 7\n";
    expect("", "1, 3, 2, 4, 9, 11, 13, 15, 7", 1, hint);
    let hint = "if the term 5 is missing before the 2 on line 3, it is right up to line 8; after 8";
    expect("", lines([1, 3, 2, 4, 9, 11, 13, 15, 7].into_iter()), 1, hint);
    let hint = "without the 7 on line 3, it is right up to line 9; after 8 terms, line 10";
    expect("", lines([1, 3, 7, 5, 2, 4, 9, 11, 13, 7].into_iter()), 1, hint);
}

#[test]
fn hints_at_the_row_where_a_list_starts() {
    let far = output("list 8 --from 999999997");
    let hint = "it is right if it starts at row 999999997; `list --format bfile` keeps the indices";
    expect("", &far, 1, hint);
    expect("", far + "7\n", 1, "if it starts at row 999999997, it is right up to line 8;");
    expect("--opening 4", output("list 8 --from 99 --opening 4"), 1, "starts at row 99;");
    // The first term of a list from row 2 gives that row too, but the list is no less clearly
    // ahead.
    expect("", output("list 8 --from 2") + "7\n", 1, "if its first term is missing");
}

#[test]
fn hints_that_a_text_is_cut_off_inside_its_last_term() {
    for format in ["bfile", "lines", "data"] {
        let whole = output(&format!("list 2000 --format {format}"));
        let cut = whole.trim_end().strip_suffix('6').unwrap();
        let said = expect("", cut, 1, "row 2000 should be 3236, not 323");
        assert!(said.contains("\nhint: the text seems to be cut off"), "{said}");
        for more in ["\n", " ", "# note", "7"] {
            no_hint("", &format!("{cut}{more}"));
        }
    }
    no_hint("", "1 3 5 7 4 9 1");
    no_hint("", "1 3 5 2 4 9 1 13");
}

#[test]
fn one_or_two_terms_give_no_hint() {
    for text in ["[0]", "[2]", "[3, 5]", "[0, 2]", "5 8\n6 10", "[7, 1, 3]", "[1, 3, 2, 4]"] {
        no_hint("", text);
    }
    // These are the first three terms of A275901, but two of them are right as they stand.
    assert!(!expect("", "0 0\n1 1\n2 3", 1, "first index").contains("hint"));
    // The first term of these chooses the row, so it does not count.
    no_hint("", &output("list 3 --from 1000"));
    expect("", output("list 4 --from 1000"), 1, "starts at row 1000;");
}

proptest! {
    #![proptest_config(seeded(200))]

    /// Where terms are small, some of those after a slip often fit one place on too.
    #[test]
    fn one_changed_term_gives_no_hint(
        sequence in select(Sequence::ALL), len in 3..40_usize, at: Index,
    ) {
        let entries = sequence.entries(..).unwrap().take(len);
        let mut values: Vec<i128> = entries.map(|(_, value)| value).collect();
        let at = at.index(len - 1);
        values[at] = if values[at + 1] == values[at] { 100_000 } else { values[at + 1] };
        no_hint(&format!("--seq {sequence}"), &format!("{values:?}"));
    }

    #[test]
    fn the_term_that_a_hint_names_is_the_one_that_slipped(len in 5..300_usize, at: Index) {
        let right: Vec<u64> = Terms::new().take(len).collect();
        let at = 1 + at.index(len - 4);
        let line = at + 1;
        let dropped = [&right[..at], &right[at + 1..]].concat();
        let hint =
            format!("{}, which is missing before the {} on line {line}\n", right[at], dropped[at]);
        expect("", lines(dropped.into_iter()), 1, &hint);
        let added = [&right[..at], &[5000], &right[at..]].concat();
        expect("", lines(added.into_iter()), 1, &format!("item, the 5000 on line {line}\n"));
    }

    #[test]
    fn the_row_that_a_hint_names_is_where_the_list_starts(row in rows(), len in 4..40_u64) {
        let row = row.clamp(3, MAX_ROW - len);
        expect("", lines(terms(row..row + len).unwrap()), 1, &format!("starts at row {row};"));
    }
}
