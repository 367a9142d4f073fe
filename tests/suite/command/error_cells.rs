//! Where a `#` that is no sure comment is skipped, and where it is refused. `dressed.rs` tries
//! random layouts too.

use super::{command, run, says, text};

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

/// The result must be that of the text with no cell, and the cell must be quoted.
#[track_caller]
fn skips(arguments: &str, input: &str) {
    // The terms that are played, or the verdict without its account of the reading.
    let result = |said: &str| said.split(" (read as").next().unwrap().to_owned();
    let plain = run(command(arguments), input.replace('X', "")).success();
    for cell in CELLS {
        let outcome = run(command(arguments), input.replace('X', cell)).success();
        let output = outcome.get_output();
        assert_eq!(result(&text(&output.stdout)), result(&text(&plain.get_output().stdout)));
        let report = text(if arguments == CHECK { &output.stdout } else { &output.stderr });
        let quotation = format!(": \"{}\"", cell.replace('\t', "\\t"));
        let quoted = report.matches(&quotation).count();
        assert_eq!(quoted, input.matches('X').count().min(3), "{input} {report}");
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
fn a_line_of_hashes_is_a_cell_beside_a_comment_too() {
    refuses(PLAY, "# mine\nX\n7\n2", 2);
    refuses(CHECK, "# mine\nX\n4,2\n5,4", 2);
}

#[test]
fn a_cell_that_is_skipped_is_counted_and_quoted() {
    for (input, status, report) in [
        (
            "#N/A,3,5,2\n4,9,11,13",
            1,
            "; 1 line before it was skipped)\n4 of the 4 terms are wrong\n\
            skipped line 1: \"#N/A,3,5,2\"\n",
        ),
        (
            "1 1\n2 3\n#N/A #N/A",
            0,
            "; 1 line after it was skipped)\nskipped line 3: \"#N/A #N/A\"\n",
        ),
        (
            "[1,3],#N/A,20",
            0,
            "; text from a # on was skipped in 1 of its lines)\n\
            skipped part of line 1: \"#N/A,20\"\n",
        ),
        (
            "#a\nRun 7\n1 1 #b\n#c\n2 3\n#d\n# e\n#f",
            0,
            "; 2 lines before it were skipped; text from a # on was skipped in 2 of its lines; \
            2 lines after it were skipped)\n\
            skipped line 1: \"#a\"\nskipped line 2: \"Run 7\"\nskipped part of line 3: \"#b\"\n",
        ),
    ] {
        says(run(command(CHECK), input), status, report);
    }
}

#[test]
fn a_prompt_is_skipped_whole() {
    let long = format!(">>> {}#v", "x ".repeat(20_000));
    for prompt in ["? for(i=1,#v,print(v[i]))", "In[2]:= f[#]&", "$ #note", &long] {
        let input = format!("{prompt}\n1\n3\n5\n{prompt}\n");
        says(run(command(CHECK), &input), 0, "3 terms are right");
        run(command(PLAY), &input).success().stdout_eq("1\n3\n5\n");
    }
    says(run(command(PLAY), "[4,\n$ #N/A\n9]"), 2, "line 2: found \"$\"");
}

#[test]
fn a_hash_in_a_label_gets_its_own_remedy() {
    says(run(command(CHECK), "Queen #1: 1\nQueen #2: 3"), 2, "remove the #");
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
