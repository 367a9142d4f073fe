//! `--opening-file`, which must refuse whatever it could read in two ways.

use super::{command, lines, play::queens, refused, run, says};

#[test]
fn reads_an_opening_from_a_file() {
    let play = |input: &str| run(command("play 50 --opening-file -"), input);
    for opening in ["2\n4\n", "2 4", "[2, 4]", "1 2\n2 4\n", "n,g\n1,2\n2,4\n"] {
        play(opening).success().stdout_eq(lines(queens().take(50)));
    }
    let long = lines((1..=30_000).map(|row| 2 * row));
    run(command("play 30000 --opening-file -"), &long).success().stdout_eq(long);
    play("2, 9, 3, 12, 4, 20").success();
    says(play("1 4"), 2, "one term or two");
    says(play("0 2\n1 4\n"), 2, "starts at index 1");
    says(play("2,4,,8"), 2, "a cell is empty");
    says(play("2\n-4\n"), 2, "line 2: -4 cannot be a column");
    says(play(&"7\n".repeat(100_001)), 2, "the limit is 100000");
    refused("play 5 --opening 2 --opening-file x", "cannot be used with");
}

#[test]
fn reads_what_has_one_meaning() {
    for (text, opening) in [
        ("3, 400", &[3, 400][..]),
        ("[1, 4]", &[1, 4]),
        ("[[7],\n [12]]", &[7, 12]),
        ("$4, 9, 7 $", &[4, 9, 7]),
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
        ("size = 12\n\n4\n9\n", &[4, 9]),
        ("Part 2\n4\n9\n", &[4, 9]),
        ("Answer 2: 4 9 7", &[4, 9, 7]),
        ("g = 4,\n9,\n7", &[4, 9, 7]),
        ("{\"columns\": [1, 6]}", &[1, 6]),
        ("array([1, 6])", &[1, 6]),
        ("Title\n\"\"\ng\n4\n9\n", &[4, 9]),
        ("row,g\n1,200\n2,400\n", &[200, 400]),
        ("12,340,560,780", &[12, 340, 560, 780]),
    ] {
        let expected = greedy_queens::GreedyQueens::from_opening(opening).unwrap().take(9);
        run(command("play 9 --opening-file -"), text).success().stdout_eq(lines(expected));
    }
}

#[test]
fn refuses_what_has_two() {
    for (text, cause) in [
        ("\"2,500\"\n\"6,200\"\n", "line 1: \"2,500\" may have a separator"),
        ("7,12,\"2,500\"", "line 1: \"2,500\" may have a separator"),
        ("9\n2,500\n", "line 2: \"2,500\" may have a separator"),
        ("2,500; 6,200.00", "may have a separator"),
        ("1,200\n2,400\n", "may have a separator"),
        ("9\n2 500\n", "line 2: \"2 500\" may have a separator"),
        ("9 2\u{202f}500", "line 1: \"2 500\" may have a separator"),
        ("9\n2'500\n", "line 2: the stray word"),
        ("9\n40.000\n", "line 2: 40.000 may be 40 or 40000"),
        ("9\n4.56E+04\n", "line 2: 4.56E+04 may have been rounded"),
        ("1e+05\n", "may have been rounded"),
        ("9\n\"\"\n4\n", "line 2: a cell is empty"),
        ("9,\n,\n4,\n", "line 2: a cell is empty"),
        (";9;4", "line 1: a cell is empty"),
        ("9\t\t4", "line 1: a cell is empty"),
        ("9,\"\",4", "line 1: a cell is empty"),
        ("9\n-\n4\n", "line 3: a symbol"),
        ("column,row\n10,1\n400,2\n", "line 2: these may be pairs"),
        ("[(10, 1), (400, 2), (30, 3)]", "line 1: these may be pairs"),
        ("10,1,\n400,2,\n", "line 1: these may be pairs"),
        ("2,10\n1,40\n3,50\n", "line 1: these may be pairs"),
        ("n,g\n1,4\n", "line 2: these may be pairs"),
        ("[(1, 4)]", "line 1: these may be pairs"),
        ("{2: 9}", "line 1: cannot tell where the terms start"),
        ("[4, 9, 1]\n[7, 2, 5]\n", "more than one list"),
        ("(3) [7, 9, 2]", "line 1"),
        ("2 * 7", "line 1: a symbol"),
        ("2 .. 7", "ellipsis"),
        ("opening = 9\n4\n1\n", "line 1: its number may be a term"),
        ("seeds: 7 18 9\n4 1 12\n", "line 1: its number may be a term"),
        ("Try 9; 4, 1, 12", "line 1: its number may be a term"),
        ("g = [9, nil, 4, 1]", "the stray word \"nil\""),
        ("g = 9\n4\n", "line 1: its number may be a term"),
        ("row,g\n1,\n2,\n3,\n", "line 2 lacks a term"),
        ("seeds 7 18 9\ng = [2, 4]", "line 2: these numbers may be terms too"),
        ("[-, 4, 1]", "line 1: a symbol"),
        ("q(1) = 9\nq(2) = 4\nThe end", "line 3: the stray word"),
        ("1,618,033,988", "may have a separator"),
        ("9 x\n4\n1\n", "line 1: its number may be a term"),
        ("a = [2, 4]\nb = [3, 1]\n", "may be terms too"),
    ] {
        says(run(command("play 9 --opening-file -"), text).stdout_eq(""), 2, cause);
    }
}
