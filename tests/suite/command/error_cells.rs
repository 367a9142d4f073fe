//! Where a `#` that is no sure comment is skipped, and where it is refused. `dressed.rs` tries random
//! layouts too.

use super::{command, run, says};

const CHECK: &str = "check";
const PLAY: &str = "play 3 --opening-file -";

/// In the texts below, X stands for each of these.
const CELLS: [&str; 7] =
    ["#N/A", "#Error", "#N/A Invalid Security", "#Н/Д", "### x", "#\t", "########"];

#[track_caller]
fn refuses(arguments: &str, text: &str, line: u64) {
    for cell in CELLS {
        let outcome = run(command(arguments), text.replace('X', cell)).stdout_eq("");
        let said = says(outcome, 2, &format!("line {line}: found \"#"));
        assert!(said.contains("put a space after the first #"), "{said}");
    }
}

/// The result must be that of the text with no cell.
#[track_caller]
fn skips(arguments: &str, text: &str) {
    let plain = run(command(arguments), text.replace('X', "")).success();
    for cell in CELLS {
        let outcome = run(command(arguments), text.replace('X', cell)).success();
        assert_eq!(outcome.get_output(), plain.get_output(), "{text} {cell}");
    }
}

#[test]
fn a_cell_among_or_after_the_terms_is_refused() {
    for (text, line) in [
        ("1\nX\n5", 2),
        ("1\n3\nX", 3),
        ("1\n3 X\n5\n2\n", 2),
        ("1,3,5,X,4", 1),
        ("1 3 5\n$ exit\nX", 3),
        ("[1, X, 5]", 1),
        ("[1, 3, X\n]", 1),
        ("#note\n[\nX\n1, 3]\n#note", 3),
        ("1;1\n2;X\n3;5", 2),
        ("1,1\n2,3\nX,X", 3),
        ("1\t1\n2\t3\nX", 3),
        ("| 1 | 1 |\n| 2 | 3 |\n| X | X |", 3),
        ("1: 1, 2: X\n3: 5", 1),
        ("X,3,5", 1),
    ] {
        refuses(CHECK, text, line);
        refuses(PLAY, text, line);
    }
}

#[test]
fn a_cell_outside_the_brackets_or_above_the_first_index_is_skipped() {
    for text in ["X\n[1, 3] X\nX", "X\n1,1\n2,3", "X\nn g\nX\n1 1\n2 3"] {
        skips(CHECK, text);
        skips(PLAY, text);
    }
    skips(CHECK, "X\n{4: 2, 5: 4}");
    refuses(CHECK, "X\n4,2\n5,4", 1);
}

#[test]
fn a_cell_does_not_hide_a_second_list() {
    for arguments in [CHECK, PLAY] {
        says(run(command(arguments), "[1, 3, 5]\n[#N/A, 4, 9]"), 2, "line 2: found \"[\"");
        refuses(arguments, "g = [X, 4]\nand\n[1, 3, 5]", 1);
        run(command(arguments), "[1, 3, 5]\nDone (#2)").success();
    }
}

#[test]
fn check_skips_more_than_an_opening_does() {
    for (text, line) in [("X\n1\n3", 1), ("X\ng = 1, 3", 1), ("1 1 X\n2 3", 1), ("1 1\n2 3\nX", 3)]
    {
        skips(CHECK, text);
        refuses(PLAY, text, line);
    }
    skips(CHECK, "X\n4 2\nX\n5 4 X\nX");
    refuses(CHECK, "1 1\n2 X\n3 5", 2);
    says(run(command(CHECK), "#N/A\n3\n5"), 1, "row 1 should be 1, not 3");
}

#[test]
fn a_sure_comment_is_skipped_anywhere() {
    for comment in ["# 7", "## 7", "#", "#\u{a0}7", "# #N/A"] {
        let text = "X\n1 X\nX\n3\n5X\nX".replace('X', comment);
        says(run(command(CHECK), &text), 0, "3 terms are right");
        run(command(PLAY), &text).success().stdout_eq("1\n3\n5\n");
        run(command("at -"), &text).success().stdout_eq("1\n5\n4\n");
    }
}

#[test]
fn a_banner_needs_a_comment_and_stands_above_the_terms() {
    run(command(PLAY), "####\n# mine\n####\n4\n9").success().stdout_eq("4\n9\n1\n");
    says(run(command(CHECK), "# mine\n####\n4,2\n5,4"), 0, "2 terms are right");
    for (text, line) in [
        ("####\n4 # first\n9", 1),
        ("####\n4\n# second\n9", 1),
        ("####\n# mine\n#N/A\n####\n4\n9", 3),
        ("# mine\n####,\n4\n9", 2),
        ("# mine\n4\n####\n9", 3),
        ("# mine\n[\n####\n4, 9]", 3),
    ] {
        says(run(command(PLAY), text), 2, &format!("line {line}: found \"#"));
    }
}

#[test]
fn at_skips_only_sure_comments() {
    for cell in CELLS {
        let outcome = run(command("at -"), format!("8\n{cell}\n9")).stdout_eq("13\n");
        says(outcome, 2, "line 2: found \"#");
    }
}

/// The padding moves the end of a long line's first 16 KB through the cell.
#[test]
fn a_long_line_is_judged_the_same_wherever_its_pieces_end() {
    for padding in (1 << 14) - 12..(1 << 14) - 4 {
        let start = " ".repeat(padding) + "1,3,5,";
        says(run(command(CHECK), format!("{start}#,4,9")), 2, "error cell");
        says(run(command(CHECK), format!("{start}## 4,9")), 0, "3 terms are right");
    }
}
