//! What `check` says of a text that it has read. `grammar.rs` has which texts it reads, and
//! `hints.rs` has its guesses.

use super::{command, lines, output, refused, run, says};
use crate::pages::{COMMAND, assert_says};
use std::io::Write;
use std::process::Output;

/// Runs `check` on `input`. It must end with `status`, and its report or error must contain
/// `message`.
#[track_caller]
pub fn expect(arguments: &str, input: impl AsRef<[u8]>, status: i32, message: &str) -> String {
    says(run(command(&format!("check {arguments}")), input), status, message)
}

#[test]
fn checks_b_files_from_any_index() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for (from, subject) in [
        ("10^18", "--seq A065188"),
        ("6e18-19999", "--seq A275897"),
        ("1e17", "--seq A275887"),
        ("1e12", "--opening 155"),
    ] {
        std::fs::write(
            &file,
            output(&format!("list 20000 --format bfile --from {from} {subject}")),
        )
        .unwrap();
        expect(&format!("{subject} {}", file.path().display()), "", 0, "20000 terms are right");
    }
}

#[test]
fn counts_the_skipped_lines_and_quotes_three_that_hold_a_number() {
    let text = "Table 1\nn,g\n\n# 7 8\n---\n>>> g(1, 3)\n[1, 3, 5], of 9\nTook 12 ms\nDone\n";
    let report = "\
3 terms are right: A065188 from index 1 to 3 (read as a list; 4 lines before it were skipped; \
2 lines after it were skipped)
skipped line 1: \"Table 1\"
skipped line 6: \">>> g(1, 3)\"
skipped part of line 7: \", of 9\"
";
    assert_eq!(expect("", text, 0, ""), report);
    expect("", "Table 1\n3\n5\n2\n", 1, "\nskipped line 1: \"Table 1\"\n");
    expect("", "Run 1 x\u{9b}y\tx\n1, 3, 5", 0, r"\u{9b}y\tx");
}

#[test]
fn explains_the_first_wrong_term() {
    let attack = "line 4: row 3 should be 5, not 4: the queen in row 2, column 3 attacks it along the diagonal";
    expect("", "1\r\n\r\n3\r\n4\r\n9", 1, attack);
    expect(
        "",
        "1, 3, 5, 7",
        1,
        "the smaller column 2 is free\n3 terms are right before it, as terms of A065188",
    );
    expect("", "1,3,5,\n2,4,8\n", 1, "row 6 should be 9");
    expect("", "1\n1\n", 1, "row 2 should be 3");
    expect("", "1 1\n2 3\n3 2\n4 5\n", 1, "line 3: row 3 should be 5, not 2");
    expect(
        "",
        "10000000000 7\n",
        1,
        "line 1: row 10000000000 should be 16180339887, not 7: the queen",
    );
    expect("", "1, -3, 5", 1, "row 2 should be 3, not -3: columns start at 1");
    expect("--seq A065189", "1, 3, 5", 1, "term 2 should be 4, not 3");
    expect("--opening 2,5", "2, 4, 1", 1, "row 2 should be 5, not 4: the opening says so");
    expect("--opening 2,5", "2, 5, 4", 1, "row 3 should be 1, not 4: the queen in row 1, column 2");
}

#[test]
fn explains_in_the_librarys_words() {
    let queens = greedy_queens::Continuation::new(&[2, 5]).unwrap();
    for terms in [[2, 4, 1], [2, 5, 0], [2, 5, 4], [2, 5, 9]] {
        let mismatch = queens.verify(terms).unwrap_err();
        expect("--opening 2,5", format!("{terms:?}"), 1, &format!("line 1: {mismatch}\n"));
    }
}

#[test]
fn a_wrong_list_is_read_as_a_right_one_is() {
    for (text, said) in [
        ("[1, 1, 2, 3]", "line 1: row 2 should be 3, not 1"),
        ("1\n1\n2\n3\n", "line 2: row 2 should be 3, not 1"),
        ("a(1) = 2\na(2) = 3\na(3) = 5\n", "line 1: row 1 should be 1, not 2"),
        ("g = [7,\n1, 3, 5]", "row 1 should be 1, not 7"),
        ("g = Some(7),\nSome(1),\nSome(3),", "row 1 should be 1, not 7"),
        ("Try 1: 3, 5, 2, 4", "row 1 should be 1, not 3"),
        ("1.0e+00\n3.0e+00\n1.0e+01\n", "row 3 should be 5, not 10"),
        ("1e17", "row 1 should be 1"),
    ] {
        expect("", text, 1, said);
    }
}

#[test]
fn withholds_its_verdict_where_the_text_is_more_likely_at_fault() {
    let grouped =
        |mark: &str| output("list 620 --format data").replace(", 1001,", &format!(", 1{mark}001,"));
    for (text, cause) in [
        ("10000000000 1.61803E+10", "found 1.61803E+10, which has been rounded"),
        ("1000000000000000001 1.618033988749894912e+18", "which has been rounded"),
        (&grouped(","), "found \"1,001\", but expected 1001; leave out the separator"),
        (&grouped("\u{202f}"), "leave out the separator"),
        ("1 3", "wrong as a pair and right as two terms"),
        ("1000,618", "wrong as two terms and right as a pair"),
    ] {
        expect("", text, 2, cause);
    }
    // After a wrong term too, since these would make the count of wrong terms false.
    let after_slip = grouped(",").replacen(", 4,", ", 7,", 1);
    let said = expect("", after_slip, 2, "found \"1,001\"");
    assert!(said.ends_with("\n1 of the 618 terms that were judged is wrong\n"), "{said}");
    expect("", "1000 617\n1001 1.62E+03", 2, "which has been rounded");

    // No number with separators starts with a 0.
    let stray_zero = output("list 400").replace("\n", " ").replace(" 201 ", " 0 201 ");
    expect("", stray_zero, 1, "it is right but for one extra item, the 0 on line 1");

    for text in ["1 4", "1000,619", "[1, 1]", "a(1) = 3"] {
        expect("", text, 1, "should be");
    }
}

#[test]
fn a_refusal_says_what_is_known_of_the_terms_before_it() {
    let right = "\nthe 5 terms before it are right, as A065188 (read as a list)\n";
    assert!(expect("", "1 3 5 2 4\nTime: 0.003 seconds", 2, "found \"Time\"").ends_with(right));
    expect("", "1 1\n3 5", 2, "\nthe term before it is right, as A065188 (read as a b-file)\n");
    let wrong = "
read as a list, the text before it has a wrong term:
line 1: row 4 should be 2, not 7: the smaller column 2 is free
3 terms are right before it, as terms of A065188
2 of the 5 terms that were judged are wrong
";
    assert!(expect("", "1 3 5 7 9\nTime: 0.003 seconds", 2, "found \"Time\"").ends_with(wrong));
    expect("", "0 2 4 1 3 8 10 12 14\nSegmentation fault", 2, "\nhint: as A275895");
    assert_eq!(expect("", "NaN\n3\n", 2, "found \"NaN\"").lines().count(), 1);
}

#[test]
fn the_last_item_on_a_refused_line_is_not_judged() {
    // Row 6 has the term 9.
    for (text, unjudged, right) in [
        ("1 3 5 2 4 12 ms", "12 on line 1", "5 terms before it are"),
        ("1 3 5 2 4\n12 ms", "12 on line 2", "5 terms before it are"),
        ("1 3 5 2 4\n9 ms", "9 on line 2", "5 terms before it are"),
        ("1, 3, 5, 2, 4\n30, done", "30 on line 2", "5 terms before it are"),
        ("1: 1\n2:\n3: 5", "3 on line 3", "term before it is"),
        ("[1, 3, 5, 2, 4, 9, 1", "1 on line 1", "6 terms before it are"),
    ] {
        let said = expect("", text, 2, &format!("\nthe {unjudged} is not judged"));
        assert!(
            said.contains(&format!("\nthe {right} right")) && !said.contains("should"),
            "{said}"
        );
    }

    // Another item follows these, so they are judged.
    let said = expect("", "1 3 7 2 4 12 ms", 2, "row 3 should be 5, not 7");
    assert!(said.ends_with("\n1 of the 5 terms that were judged is wrong\n"), "{said}");
    expect("", "1 3 5 2 4 12 13 ms", 2, "row 6 should be 9, not 12");
}

#[test]
fn an_error_cell_ends_the_reading() {
    expect("", "1,1\n#N/A,7\n2,4\n3,6", 2, "\nthe term before it is right");
    expect("", "1\n3\n5 #N/A\n7\n7\n", 2, "\nthe 2 terms before it are right");
}

#[test]
fn counts_the_wrong_terms() {
    let right: Vec<u64> = greedy_queens::Terms::new().take(1000).collect();
    let report = |change: fn(&mut Vec<u64>), count: &str| {
        let mut terms = right.clone();
        change(&mut terms);
        let said = expect("", lines(terms.into_iter()), 1, "row 501 should be 810, not 812");
        assert!(said.contains(&format!("\n{count} wrong\n")), "{said}");
    };
    report(|terms| terms[500] = 812, "1 of the 1000 terms is");
    report(|terms| terms.swap(500, 501), "2 of the 1000 terms are");
    report(|terms| _ = terms.remove(500), "499 of the 999 terms are");

    expect("", "0 7\n1 1\n2 3\n3 6", 1, "\n2 of the 4 terms are wrong\n");
    expect("--seq A065189", "1, 3, 2, 5, 4", 1, "\n2 of the 5 terms are wrong\n");
    assert_eq!(expect("", "[7]", 1, "row 1").lines().count(), 2);
    // The last of these has no right value to be compared with.
    expect("", "10000000000000000000 7\n10000000000000000001 8", 2, "found one more term");
}

#[test]
fn the_manual_shows_real_reports() {
    let dropped = greedy_queens::Terms::new().take(1000).filter(|&column| column != 810);
    assert_says(COMMAND, &expect("", lines(dropped), 1, "row 501"));
    assert_says(COMMAND, &expect("", "1 3 5 2 4 12 ms", 2, "line 1"));
    assert_eq!(expect("", "%S 1,3,5,\n%S 1,4", 2, "a second %S line").lines().count(), 1);
}

#[test]
fn the_verdict_does_not_depend_on_the_length() {
    for len in [3, 64, 65, 2047, 2048, 30_000] {
        let pairs = || (1..=len).zip(greedy_queens::Terms::new());
        let side = |row, column| if column >= row { "upper" } else { "lower" };
        let csv: String = pairs().map(|(n, g)| format!("{n},{g},{}\n", side(n, g))).collect();
        expect("", csv, 0, &format!("{len} terms are right"));

        let (rows, columns): (Vec<u64>, Vec<u64>) = pairs().unzip();
        expect("", format!(r#"{{"n": {rows:?}, "g": {columns:?}}}"#), 2, "just one list");
    }
}

/// What `check` does with `start`, and then `repeated` for as long as it reads.
fn endless(start: &'static str, repeated: &'static str) -> Output {
    let mut child = command("check").spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    input.write_all(start.as_bytes()).unwrap();
    let more = repeated.repeat(10_000);
    while input.write_all(more.as_bytes()).is_ok() {}
    child.wait_with_output().unwrap()
}

#[test]
fn an_endless_pipe_ends_after_a_wrong_term() {
    for (start, repeated, last_line) in [
        ("1\n3\n", "7\n", 1_000_003),
        ("[1, 3, ", "7, ", 1),
        ("[1, 3, 7]\n", "some more, and then some more again\n", 1),
        ("1\n3\n7\n", "# some more, and then some more again\n", 3),
    ] {
        let report = says(snapbox::cmd::OutputAssert::new(endless(start, repeated)), 1, "row 3");
        assert!(report.ends_with(&format!("on line {last_line}\n")), "{report}");
        assert!(report.contains(" terms that were read "), "{report}");
    }
}

#[test]
fn names_a_file_that_it_cannot_use() {
    refused("check no-such-file", "cannot open no-such-file");
    refused("check --opening-file -", "cannot hold both");
}
