//! `--opening-file`, which must refuse whatever it could read in two ways.

use super::{command, lines, play::queens, refused, run, says};
use snapbox::IntoData;

#[test]
fn reads_an_opening_from_a_file() {
    let play = |input: &str| run(command("play 50 --opening-file -"), input);
    for opening in ["2\n4\n", "2 4", "[2, 4]", "1 2\n2 4\n", "n,g\n1,2\n2,4\n"] {
        play(opening).success().stdout_eq(lines(queens().take(50)));
    }
    let long = lines((1..=30_000).map(|row| 2 * row));
    run(command("play 30000 --opening-file -"), &long).success().stdout_eq(long);
    says(play("1 4"), 2, "one term or two");
    says(play("0 2\n1 4\n"), 2, "to start at index 1");
    says(play("2,4,,8"), 2, "found \",\"");
    says(play("2\n-4\n"), 2, "line 2: found -4, but expected a column");
    says(play(&"7\n".repeat(100_001)), 2, "the limit is 100000");
    refused("play 5 --opening 2 --opening-file x", "cannot be used with");
}

#[test]
fn reads_what_has_one_meaning() {
    for (text, opening) in [
        ("3, 400", &[3, 400][..]),
        ("[1, 4]", &[1, 4]),
        ("[[7],\n [12]]", &[7, 12]),
        ("{\"opening\": [4]}", &[4]),
        ("array([4])", &[4]),
        ("text = \"\"\"4 9 20\"\"\"", &[4, 9, 20]),
        ("[[4, 2]]", &[4, 2]),
        ("g = 1, 4", &[1, 4]),
        ("2, 9, 3, 12, 4, 20", &[2, 9, 3, 12, 4, 20]),
        ("g: [7 18 30\n2 40 50]", &[7, 18, 30, 2, 40, 50]),
        ("[3,400]", &[3, 400]),
        ("2,400,7", &[2, 400, 7]),
        ("\"3\",\"400\"\r\n", &[3, 400]),
        ("1 200\n2 400\n", &[200, 400]),
        ("1,4\n2,400\n", &[4, 400]),
        ("1,4,2,5,3", &[1, 4, 2, 5, 3]),
        ("2, 4,\n1, 3,\n", &[2, 4, 1, 3]),
        ("{1: 4, 2: 7}", &[4, 7]),
        ("a(1) = 4\na(2) = 7\n", &[4, 7]),
        ("7,,\n\n12,,\n\"\"\n", &[7, 12]),
        ("5.0\n1.200000000000000000e+01\n1e3", &[5, 12, 1000]),
        ("An opening of 2 queens\n7\n12\n", &[7, 12]),
        (">>> solve(2, 9)\n[7, 12, 3]\n>>> quit()", &[7, 12, 3]),
        ("Out[7]= {2, 4}", &[2, 4]),
        ("| g |\n|---|\n| 2 |\n| 4 |\n", &[2, 4]),
        ("[1] 2 4\n[3] 1 3\n", &[2, 4, 1, 3]),
        ("４,９", &[4, 9]),
        ("size = 12\n1, 6,\n9, 7\n", &[1, 6, 9, 7]),
        ("g\n---\n4\n9\n", &[4, 9]),
        ("Answer 2: 4 9 7", &[4, 9, 7]),
        ("g = 4,\n9,\n7", &[4, 9, 7]),
        ("{\"columns\": [1, 6]}", &[1, 6]),
        ("array([1, 6])", &[1, 6]),
        ("Title\n\"\"\ng\n4\n9\n", &[4, 9]),
        ("row,g\n1,200\n2,400\n", &[200, 400]),
        ("########\n# my opening\n########\n[4, 9]\n", &[4, 9]),
        ("g = \"\"\"\n20 45 70\n\"\"\"\n", &[20, 45, 70]),
        ("f(\"\"\"\n20 45 70\n\"\"\"\n)", &[20, 45, 70]),
        ("\" 20 45 70 \"", &[20, 45, 70]),
        ("{\"by\": \" \", \"g\": [\"(20)\", \"(45)\"]}", &[20, 45]),
        ("***\n[20, 45]\n***", &[20, 45]),
        ("20, 45, ...", &[20, 45]),
        ("8 queens\n4 9 7", &[4, 9, 7]),
        ("4, 9, 7,\n\n2", &[4, 9, 7, 2]),
        ("\t20\n\t45\n", &[20, 45]),
        ("\t20 45 70\n\t33", &[20, 45, 70, 33]),
        ("[\n\t20,\t45,\n\t70]", &[20, 45, 70]),
        ("g\t20\t45\t\t\"\"\n", &[20, 45]),
        ("20,\"\"\n45,\"\"\n", &[20, 45]),
        ("12,340,560,780", &[12, 340, 560, 780]),
    ] {
        let expected = greedy_queens::GreedyQueens::from_opening(opening).unwrap().take(9);
        run(command("play 9 --opening-file -"), text).success().stdout_eq(lines(expected));
    }
}

#[test]
fn says_what_it_read_and_what_it_skipped() {
    let thirteen = lines((1..=13).map(|row| 2 * row));
    for (text, notice) in [
        ("[4, 1]", "2 terms: 4, 1 (read as a list)\n"),
        ("# a comment\n9", "1 term: 9 (read as a list)\n"),
        ("1 4\n2 1", "2 terms: 4, 1 (read as a b-file)\n"),
        (&thirteen, "13 terms: 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, ... (read as a list)\n"),
        ("range(4, 1)", "2 terms: 4, 1 (read as a list)\nskipped the label \"range\"\n"),
        (
            "n = 9\n4, 1",
            "2 terms: 4, 1 (read as a list; 1 line before it was skipped)\n\
            skipped line 1: \"n = 9\"\n",
        ),
    ] {
        let outcome = run(command("list 2 --opening-file -"), text).success();
        outcome.stderr_eq(format!("standard input: an opening of {notice}").raw());
    }
}

/// The padding alone is 45 MB.
#[cfg(target_os = "linux")]
#[test]
fn padding_takes_no_memory() {
    let terms = (1..=3000).map(|row| 2 * row);
    let text: String = terms.clone().map(|term| format!("{term:15000}\n")).collect();
    let shell = super::after_setup("ulimit -d 20000", &command("play 3000 --opening-file -"));
    run(shell, text).success().stdout_eq(lines(terms));
}

#[track_caller]
fn refuses(texts: &[&str], cause: &str) {
    for text in texts {
        says(run(command("play 9 --opening-file -"), text).stdout_eq(""), 2, cause);
    }
}

#[test]
fn refuses_a_number_with_two_meanings() {
    refuses(
        &[
            "7,12,\"2,500\"",
            "\"2,500\"",
            "1,200\n2,400\n",
            "Queens, in order\n1,200\n2,400\n",
            "9 2\u{202f}500",
            "2 500",
            "7,1,050",
            "[5, 12,500]",
            "1,618,033,988",
        ],
        "may have a separator between its thousands",
    );
    refuses(&["9\n2,500\n", "9\n2 500\n", "2,500; 6,200.00"], "between thousands");
    refuses(&["9\n40.000\n"], "line 2: found 40.000, which may be 40 or 40000");
    refuses(&["9\n4.56E+04\n", "1e+05\n"], "may have been rounded");
    refuses(&["2'500\n9\n", "10^3\n9\n", "g = [9, nil, 4, 1]"], "expected a whole number");
}

#[test]
fn refuses_a_missing_term() {
    refuses(
        &["9\n\"\"\n4\n", "9,\n,\n4,\n", "9\n***\n4\n", "g\n,\n9,\n4,"],
        "line 2: found an empty cell",
    );
    refuses(&["9\t\t4", "9 \"\" 4", ",9\n,4"], "line 1: found an empty cell");
    refuses(&[";9;4", "9,\"\",4", "[-, 4, 1]", "2 * 7", "2 .. 7"], "line 1");
    refuses(&["9\n-\n4\n"], "line 2: found \"-\", but expected one term");
    refuses(&["9\n...\n4"], "line 3: found \"4\", but expected nothing more after the terms");
    refuses(&["4\n9\n20me@box:~$ "], "line 3: found \"20me@box:~$\", but expected one term");
    refuses(
        &[
            "20 \" \" 70",
            "20 “” 70",
            "\" \" 45 70",
            "[\" 45 70]",
            "[20, 45, \"\"]",
            "20, \"\",\n70",
        ],
        "line 1: found an empty cell",
    );
    refuses(
        &["[\n***,\n45,\n70]", "[20, 45,\n--\n]", "[20\n-\n70]"],
        "line 2: found an empty cell",
    );
    refuses(&["[20, 45, ...]", "[20 45 .]"], "but expected a term or the closing bracket");
    refuses(&["20\n%error\n70"], "line 2: found \"%error\"");
    refuses(
        &["20 x 70\n90 120 150", "4,x,\n40,67,\n90", "g = 15,\nx,\n47,\n76"],
        "but expected a heading that is not like a line of terms",
    );
    refuses(
        &["\t20\t45", "\"\"\t20\t45", "\"\" 20", "g\t\t20\t45", "20 45 70 \"\"\n33"],
        "line 1: found an empty cell",
    );
    refuses(
        &["20\t45\t70\n\t33", "20\t45\t70\n\"\"\t33\t90", "[\n\t20\t45]"],
        "line 2: found an empty cell",
    );
}

#[test]
fn refuses_what_may_be_terms_or_pairs() {
    refuses(
        &["1 4", "1,9", "1, 9", "# n,g\n1,9\n", "n,g\n1,4\n", "[(1, 4)]", "[[1, 4]]", "a(1) = 4"],
        "one term or two",
    );
    refuses(&["10,1,\n40,2,\n", "1, 5,\n2, 9"], "may be terms or pairs");
    refuses(&["10,1\n40,2\n", "[(10, 1), (400, 2)]", "2,10\n1,40\n", "{2: 9}"], "start at index 1");
    refuses(
        &["1,4,9\n2,7,3\n", "1,4,9\n2,7\n", "1,10,40,\n2,25,70,\n3,55,90,"],
        "at most two numbers in a row",
    );
}

#[test]
fn refuses_other_text_that_may_hold_terms() {
    refuses(
        &["opening = 9\n4\n1\n", "g = 9\n4\n", "The opening is 4\n1\n7\n", "9 x\n4\n1\n"],
        "may be the first term",
    );
    refuses(&["column 4 upper\ncolumn 1 lower\ncolumn 3 lower"], "not like the rows under it");
    refuses(&["seeds: 7 18 9\n4 1 12\n", "Run 7,\n1,4\n2,9"], "a title or the start of the list");
    refuses(&["3\n10 20 30"], "line 2: found \"10 20 30\"");
    refuses(
        &[
            "{\"opening\": [4], \"range\": [5, 100]}",
            "a = [2, 4]\nb = [3, 1]\n",
            "[4, 9, 1]\n[7, 2, 5]\n",
            "(3) [7, 9, 2]",
            "4, 9, 7, 2\n\n30, 50, 70",
            "%S A000001 2,4,1\n%S A000002 9,20,30",
        ],
        "keep just one list",
    );
    refuses(&["opening = []\nrange = [5, 100]"], "line 1");
}
