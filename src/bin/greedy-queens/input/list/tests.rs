//! Each step of the reader by itself. `tests/suite/command` has whole texts, through the command.

use super::heading::starts_in_heading;
use super::numbers::{Number, Numbers};
use super::reading::Form;
use super::trial::{Expected, Trial};
use super::{layout, run, skip};
use crate::input::{lexer::Lexer, mark::Mark};

fn head(text: &str) -> Vec<Number> {
    Numbers::new(Lexer::of(text)).look_ahead().to_vec()
}

fn values(numbers: &[Number]) -> Vec<i128> {
    numbers.iter().filter_map(Number::whole).collect()
}

/// Tries the reading that starts at the `^`, in the form that the layout suggests. No term is known,
/// so what the tests find cannot depend on the sequence.
fn trial(marked: &str) -> (Vec<Number>, Trial) {
    let (before, _) = marked.split_once('^').unwrap();
    let start = head(before).len() - 1;
    let head = head(&marked.replace('^', ""));
    let unknown = Expected { offset: 1, terms_from: &|_| Vec::new() };
    let trial = Trial::new(&head, start, layout::form(&head[start..]), &unknown);
    (head, trial)
}

/// Why the text around the data that starts at the `^` cannot be skipped.
fn objection(marked: &str) -> Option<String> {
    let (head, trial) = trial(marked);
    skip::check_before(&head, &trial.finished).err().or(trial.error)
}

#[test]
fn a_gap_knows_what_stands_beside_each_number() {
    let gap = &head("[7],\nnext: [8]")[1].gap;
    assert_eq!(gap.texts().collect::<Vec<_>>(), ["next"]);
    assert!(gap.trailing.has(Mark::Close) && gap.trailing.has(Mark::Comma));
    assert!(!gap.trailing.has_any(&[Mark::LineEnd, Mark::Sign]));
    assert!(gap.leading.has(Mark::Sign) && gap.leading.has(Mark::Open));
    assert!(!gap.leading.has_any(&[Mark::LineEnd, Mark::Comma]));
    assert_eq!((gap.least_depth(), gap.brackets.depth, gap.brackets.opener), (0, 1, Some('[')));
}

/// `advance` takes the lexer's short cut, and `look_ahead` never does.
#[test]
fn the_short_cut_gives_the_same_numbers() {
    let describe = |number: &Number| {
        let Number { spelling, line, line_count, gap, .. } = number;
        let marks = [gap.marks, gap.leading, gap.trailing];
        let words: Vec<_> = gap.texts().collect();
        let rest = (gap.len, number.depth(), gap.empty_cells.line());
        format!(
            "{:?} {spelling:?} {line} {line_count} {marks:?} {words:?} {rest:?}",
            number.whole()
        )
    };
    let tokens = ["7", "007", "0", "12x", "5...", "9999999999999999999", "99999999999999999999"];
    let gaps =
        ["\n", "\r\n", "\r", "\n\r", ", ", ",,", "\t", "#c\n", " # 4\r\n", ") (", " a ", "é"];
    for (token, first) in tokens.into_iter().flat_map(|token| gaps.map(|gap| (token, gap))) {
        for second in gaps {
            let text = format!("1{first}{token}{second}30{first}4");
            let mut numbers = Numbers::new(Lexer::of(&text));
            for expected in head(&text) {
                numbers.advance();
                assert_eq!(describe(&numbers.current), describe(&expected), "{text:?}");
            }
        }
    }
}

#[test]
fn the_oeis_format_needs_no_a_numbers() {
    for name in ["", " A065188"] {
        let text =
            format!("%I{name} #9\n%S{name} 1,3,\n%T{name} 5\n%N{name} 8 queens\n%O{name} 1,2");
        assert_eq!(values(&head(&text)), [1, 3, 5]);
    }
    assert_eq!(head("1\n%x 7\n3")[1].gap.texts().collect::<Vec<_>>(), ["%x"]);
}

#[test]
fn the_layout_suggests_a_form() {
    for (text, form) in [
        ("7, 8, 9", Form::Terms),
        ("7\n8\n9", Form::Terms),
        ("7 8\n8 9", Form::Pairs),
        ("[(7, 4), (8, 9)]", Form::Pairs),
        ("7: 4, 8: 9", Form::RunOnPairs),
        ("[1] 7 8 9", Form::NumberedTerms),
    ] {
        assert_eq!(layout::form(&head(text)), form, "{text}");
    }
}

#[test]
fn a_run_ends_at_words_lines_dates_and_times() {
    for (text, longest) in [
        ("a 7 8 9, and 4", 3),
        ("7 8\n9", 2),
        ("7, 8,\n9", 3),
        ("[7 8\n9]", 3),
        ("7 8 x 9 4", 4),
        ("7, x, 9", 2),
        ("7 to 9", 1),
        ("on 24 12 2031", 1),
        ("at 18:05:59 7 8", 2),
    ] {
        let head = head(text);
        let runs = run::runs(&head[..head.len() - 1]);
        assert_eq!(runs.iter().map(|run| run.len()).max(), Some(longest), "{text}");
    }
}

#[test]
fn a_headings_number_starts_no_data() {
    let is_heading = |marked| {
        let (head, trial) = trial(marked);
        starts_in_heading(&head, &trial)
    };
    for marked in [
        "size = ^7\n2, 9, 4",
        "Part ^7,\n2,\n9,",
        "rows ^7, 8\n9, 4, 6",
        "Try ^7: 8, 9, 4",
        "Try ^7 - 8, 9, 4",
        "In [^7]: ",
        "Ended at ^7:45",
        "Run of ^7 3 2031",
        "limit = ^7\n(2 rows)",
        "> f(^7, 8)\n[9, 4]",
    ] {
        assert!(is_heading(marked), "{marked}");
    }
    for marked in [
        "g = ^7,\n8,\n9",
        "g = [^7\n8\n9]",
        "g: ^7 8 9\n4 6",
        "Try 7: ^8, 9, 4",
        "g = {^7: 8, 8: 4}",
        "u(^7)\nu(8)",
        "c(^7, 8)\n> ",
    ] {
        assert!(!is_heading(marked), "{marked}");
    }
}

#[test]
fn text_that_looks_like_data_is_not_skipped() {
    for (marked, cause) in [
        ("f(1) = nil\nf(^2) = 7\nf(3) = 8", "line 1 is written like the terms"),
        ("f(?) = 9\nf(^2) = 7\nf(3) = 8", "line 1 is written like the terms"),
        ("f(1) = nil\n...\nf(^5) = 7", "line 1 is written like the terms"),
        ("old: 7 8 9\n^7 8 4 6", "line 1: these numbers may be terms too"),
        ("old 7 8 9 4\n^7, 8, 4, 6, 2", "line 1: these numbers may be terms too"),
        ("old 7 8 9\nnew ^7 8 4 6", "line 1: these numbers may be terms too"),
        ("old: 7 nil 9\nnew: ^7 8 9", "line 1: these numbers may be terms too"),
        ("[^7, 8, 9]\nold: u(7), u(4), u(9)", "line 2: these numbers may be terms too"),
        ("[^7, 8]\nb[1] = 7\nb[2] = 4\nb[3] = 9", "line 2: these numbers may be terms too"),
        ("[nil, ^7, 8]", "line 1: the stray word \"nil\""),
        ("[^7, 8, nil]\n> ", "line 1: the stray word \"nil\""),
        ("[[^7, 8], [nil]]", "line 1: the stray word \"nil\""),
        ("^7, 8, nil\n(3 rows)", "line 1: the stray word \"nil\""),
        ("^7\n8\nnil\n> ", "line 3: the stray word \"nil\""),
        ("^7\n8\n<nil>", "line 3: the stray word \"nil\""),
        ("[^7 8 -]", "line 1: a symbol stands in the place of a term"),
    ] {
        let objection = objection(marked).unwrap_or_default();
        assert!(objection.starts_with(cause), "{marked}: {objection}");
    }
}

#[test]
fn harmless_text_is_skipped() {
    for marked in [
        "> f(3)\nf(^1) = 7\nf(2) = 8",
        "f(n) = the column\nf(^1) = 7\nf(2) = 8",
        "Date: 24 12 2031 18:05:59\n^7 8 9",
        "load: 0.5 0.3 0.1\n^7 8 9",
        "Table[f[n], {n, 1, 3}]\nOut = {^7, 8, 9}",
        "columns,^7,8,9",
        "(list ^7 8 9)",
        "array([^7, 8, 9], dtype=int)",
        "[^7, 8, 9]\n[Ended in 2 s]",
        "^7\n8\n9\nsage: ",
        "(^7, 8, 9)\n(gdb) ",
        "^7\n8\n9\n-----",
        "-- ^7 8 9 --",
    ] {
        assert_eq!(objection(marked), None, "{marked}");
    }
}
