//! Which texts `check` reads, and which it refuses: examples of each rule of the list reader's
//! grammar.

use super::{command, output, run, says};
use greedy_queens::oeis::Sequence;

#[track_caller]
fn reads(text: impl AsRef<[u8]>, report: &str) -> String {
    says(run(command("check"), text), 0, report)
}

/// Also checks that the message has all four of its parts.
#[track_caller]
fn refuses(text: impl AsRef<[u8]>, cause: &str) {
    let said = says(run(command("check"), text).stdout_eq(""), 2, cause);
    let mut rest = said.as_str();
    for part in ["line ", ": found ", ", but expected ", "; "] {
        rest = rest.split_once(part).unwrap_or_else(|| panic!("{said:?} lacks {part:?}")).1;
    }
}

const FOUR_TERMS: &str = "4 terms are right: A065188 from index 1 to 4 (read as a list)\n";

#[test]
fn tokens() {
    for text in [
        "1\r3\r5\r2",
        "\u{feff}# g(n), 4 terms\r\n1\r\n\r\n 3\t\r\n5 # five\r\n2\r\n\r\n",
        "# TODO!\n1 3 5 2 ## more to come\n#\n",
        "\"1\"\n\"3\"\n'5'\n“2”\n\"\"\n",
        "1.0\n3.00\n5.\n+2\n",
        "1.000000e+00 3e0 50e-1 0.2E+01",
        "1\u{a0}3\u{2009}5\u{3000}\u{200b}２\u{1a}",
        "%I A065188 #31 Jan 02 2020\n%S A065188 1,3,\n%T A065188 5,2\n%N A065188 Queens: 8, 9, 10.\n",
        "%I #31 Jan 02 2020\n%S 1,3,\n%T 5,2\n%N Queens: 8, 9, 10.\n%O 1,2\n",
    ] {
        reads(text, FOUR_TERMS);
    }
    let utf_16: Vec<u8> = "\u{feff}1\r\n3\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    reads(utf_16, "2 terms are right");
    says(run(command("check --seq A065185"), "0, 1, 2, -2, −1"), 0, "5 terms are right");

    for bad in
        ["4.5", "NaN", "None", "null", "nil", "NA", "n/a", "inf", "?", "???", "1x", "2'500", "$1"]
    {
        let cause = format!("found \"{bad}\", but expected a whole number");
        refuses(format!("{bad}\n1\n3\n"), &cause);
        refuses(format!("1\n3\n{bad}\n"), &cause);
        refuses(format!("[1, 3, {bad}]"), &cause);
    }
    refuses("9".repeat(50), "too large");
    refuses("9".repeat(300_000), "too long");
    refuses(b"1 3 5 \xff\xfe", "expected a whole number");
    refuses(command("list 9 --format binary").output().unwrap().stdout, "not binary data");
}

#[test]
fn text_lines() {
    for line in [
        ">>> queens(1, 4)",
        "> q(1, 4)",
        "$ ./queens 1 4",
        "? vector(4, n, g(1, n))",
        "sage: [g(n) for n in range(1, 5)]",
        "In [3]: g(1, 4)",
        "In[3]:= Table[g[n], {n, 1, 4}]",
        "gap> List([1, 2], g);",
        "me@host:~$ seq 1 4",
        "n,a(n)",
        "Table 1",
        "Homework 3, problem 1",
        "4-element Vector{Int64}:",
        "Knuth (2019)",
        "Saved on May 4, 2026",
        "Mon May  4 2026",
        "2026-05-04 09:05:01",
        "2026-05-04T09:05:01.5",
        "Saved 2026-05-04 12:19",
        "----",
    ] {
        reads(format!("{line}\n1\n3\n5\n2\n"), "4 terms are right");
        reads(format!("{line}\n[1, 3, 5, 2]\n{line}"), "4 terms are right");
    }
    reads(b"Les dames gloutonnes, \xe9dition 2\n1 3 5", "1 line before");
    reads(b"Termes de 1 \xe0 3\n1\n3\n5", "1 line before");

    // Each of these holds a list, so it is the body or a second list.
    for line in [
        "mine 1 6",
        "u(1), u(7)",
        "g = [4]",
        "g = []",
        "array([4])",
        "got [1, x, 5]",
        "[{n: 1, g: 7}, {n: 2, g: 3}]",
        "g = [\n4 x",
        "g = 1,\n4 x",
        "row 1: column 1\nrow 2: column 4",
        "7",
        "12:19",
    ] {
        refuses(format!("{line}\n[1, 3, 5, 2]"), "line ");
        refuses(format!("[1, 3, 5, 2]\n{line}"), "line 2");
    }
    for text in ["---", "n,a(n)\n"] {
        refuses(text, "there are no terms");
    }
    for text in ["", "\u{feff} \r\n\n", "# nothing\n\n"] {
        says(run(command("check"), text), 2, "error: standard input: the text is empty");
    }
    refuses("Hello\n$ q 2\nq_1 = 1\nq_2 = 3\nBye", "line 3: found \"q_1 = 1\"");
    refuses("q_1 = 1\nq_2 = 3", "no line follows with the same words");
    refuses("x1x3x5", "its digits are parts of words");
    refuses("> 1 3 5\n", "taken for a prompt");
}

#[test]
fn tables() {
    for column in [
        "1\n3\n5\n2\n",
        "1,\n3,\n5,\n2\n",
        "1\n3\n5\n2 ...\n",
        "| 1 |\n| 3 |\n| 5 |\n| 2 |\n",
        "- 1\n- 3\n- 5\n- 2\n",
        "Some(1)\nSome(3)\nSome(5)\nSome(2)\n",
        "1,fine\n3,fine\n5,fine\n2,fine\n",
    ] {
        reads(column, FOUR_TERMS);
    }
    for row in [
        "N T",
        "  N\tT  ",
        "N,T",
        "N,T,",
        ",N,,T",
        "\"N\";\"T\"",
        "│ N │ T │",
        "N & T \\\\",
        "N) T",
        "N -> T",
        "a(N) = T",
        "row N: column T",
        "{\"n\": N, \"g\": T}",
    ] {
        let rows = [("4", "2"), ("5", "4"), ("6", "9")];
        let text = rows.map(|(index, term)| row.replace('N', index).replace('T', term)).join("\n");
        reads(text, "3 terms are right: A065188 from index 4 to 6 (read as a b-file)\n");
    }
    reads("3,5,upper\n4,2,lower\n5,4\n6,9,,a note\n", "4 terms are right");
    reads("10000000000 16180339887", "1 term is right");

    for (text, cause) in [
        ("1\n3 5\n2\n", "line 2: found \"3 5\", but expected one term, as in \"1\" on line 1"),
        ("1\n3\n5\nand\n2\n", "line 4: found \"and\""),
        ("1\n3\n5\n3 terms\n", "line 4: found \"3 terms\""),
        ("1\n3\n5\n>99\n", "line 4"),
        ("1\n3\n6me@box:~$ ", "line 3"),
        ("1\n3\n⋮\n9", "line 4"),
        ("1\n3\n..\n9", "line 4"),
        ("1\n3\n.\n.\n.\n9", "line 6"),
        ("1 1\n2 3\n10 6", "`greedy-queens at`"),
        ("- 1\n- 3\n-\n", "line 3: found \"-\""),
        ("1\n3 ...\n5\n", "line 3: found \"5\""),
        ("1,1\n2,\n3,5\n", "line 2: found \"2,\", but expected an index and a term"),
        ("1 1\n2 3 3 5\n", "line 2"),
        ("1,1,ok\n2,3,ok\n3,5,7\n", "line 3"),
        ("a(1) = 1\na(2) = 3\nb(3) = 5\n", "line 3"),
        ("617 998\n618 1000\n619 1,001\n", "separator between thousands"),
        ("617;998\n618;1000\n619;1.001\n", "separator between thousands"),
        ("1 1\n2 3\n4 2\n", "line 3: found index 4, but expected index 3"),
        ("1 1\n1 1\n", "line 2: found index 1, but expected index 2"),
        ("1 3\n5 2\n", "line 2: found index 5"),
        ("-1 1\n0 1\n", "found index -1"),
        ("18446744073709551615 1\n", "to 10000000000000000000"),
        ("10000000000000000000 16180339887498948482\n10000000000000000001 1", "line 2"),
    ] {
        refuses(text, cause);
    }
}

#[test]
fn lists() {
    for list in [
        "1 3 5 2",
        "1, 3, 5, 2",
        "1 - 3 - 5 - 2",
        "1,3,\n5,2,\n",
        "1, 3, 5\n2",
        "1, 3, 5,\n\n2",
        "1, 3, 5\n# more\n2",
        "[1, 3, 5\n\n2]",
        "[1\n,3\n,5\n,2]",
        "[1 3\n5 2]\n",
        "[\n 1,\n 3,\n 5,\n 2\n]",
        "[[1 3 5 2]]",
        "[[1]\n [3]\n [5]\n [2]]",
        "<1; 3; 5; 2>",
        "1, 3, 5, 2, ...",
        "[1, 3, 5, 2…]",
        "np.uint64(1), np.uint64(3), np.uint64(5), np.uint64(2).",
        "List([1, 3, 5, 2]);",
        "g <- c(1, 3, 5, 2)",
        "Out[7]= {1, 3, 5, 2}",
        "%4 = [1, 3, 5, 2]",
        "Run 1: 1 3 5 2",
        "{\"count\": 4, \"terms\": [\"1\", \"3\", \"5\", \"2\"]}",
        "a(n) = 1, 3, 5, 2.",
        "A065188 ,1,3,5,2,\n",
        "g: 1 3 5\n2",
        "[1] 1 3 5\n[4] 2\n",
    ] {
        reads(list, FOUR_TERMS);
    }
    for pairs in [
        "{4: 2, 5: 4, 6: 9}",
        "{4->2, 5 -> 4,\n6 -> 9}",
        "[(4, 2), (5,\n4), (6, 9)]",
        "((4 2) (5 4) (6 9))",
        "[\n[\n4,\n2\n],\n[\n5,\n4\n],\n[\n6,\n9\n]\n]",
        "a(4) = 2, a(5) = 4, a(6) = 9",
        r#"[{"n":4,"g":2},{"n":5,"g":4},{"n":6,"g":9}]"#,
        "[\n{\nn: 4,\ng: 2\n},\n{\nn: 5,\ng: 4\n},\n{\nn: 6,\ng: 9\n}\n]",
        "Terms: 4: 2, 5: 4, 6: 9",
    ] {
        reads(pairs, "3 terms are right: A065188 from index 4 to 6 (read as a b-file)\n");
    }
    for one in ["g = [1]", "[(4, 2)]", "a(4) = 2", "[1] 1", "x: 3 -> 5", "[{'n': 4, 'g': 2}]"] {
        reads(one, "1 term is right");
    }

    for (text, cause) in [
        ("[1, 3, 5, 2", "found the end of the text, but expected the list's \"[\" to close"),
        ("[1, 3, 5, 2)", "found \")\""),
        ("[[1, 3, 5], [x]]", "to close"),
        ("[[1 3 5]\n [2 4 9]]", "to close"),
        ("[(1), (x), (5)]", "to close"),
        ("(1), (x)", "items that are all alike"),
        ("(1, 3)\n(2, x)", "line 2"),
        ("1, 3, 5, 2]", "found \"]\""),
        ("1 1, 2 3, 3 5", "one kind of separator"),
        ("1 -> 3 -> 5", "line 1"),
        ("x -> 3 -> 5", "line 1"),
        ("1, 3, 5\n\n2, 4", "line 3: found \"2, 4\", but expected nothing more"),
        ("%S A065188 1,3,5,\n%S A065189 2,4", "line 2: found a second %S line"),
        (r#"[{"n":1,"g":1},{"n":2,"h":3}]"#, "found \"h\", but expected \"g\""),
        ("1,3,,2,4", "found \",\""),
        ("1 3 5 -", "line 1"),
        ("[1, x, 5]", "found \"x\""),
        ("a(1) = 1, a(2) = x", "found \"x\""),
        ("[u(1), u(3), v(5)]", "found \"v\", but expected \"u\""),
        ("1, 3, ..., 2", "to end after its ellipsis"),
        ("{1: 1, 3: 5}", "found index 3, but expected index 2"),
        ("[1] 1 3 5\n[5] 2\n", "to start with [4]"),
        ("the first terms 1 3 5", "at most a label"),
        ("the term a(4) = 1", "at most a label"),
        ("7: 1, 3, 5", "line 1"),
    ] {
        refuses(text, cause);
    }
}

#[test]
fn after_the_body() {
    for last in ["(4 rows)", "...", "⋮", "| ⋮ | ⋮ |", ". . .", "sage: ", ">>> quit(1, 2)", "---"]
    {
        reads(format!("1\n3\n5\n2\n{last}"), "4 terms are right");
        reads(format!("1, 3, 5, 2,\n{last}"), "4 terms are right");
    }
    for last in ["Took 12 ms", "Done", "?", "None", "[Finished in 0.1s]", "(5 x)"] {
        reads(format!("[1, 3, 5, 2]\n{last}"), "4 terms are right");
        refuses(format!("1\n3\n5\n2\n{last}"), "line 5");
        refuses(format!("1, 3, 5, 2\n{last}"), "line 2");
    }
    reads("tensor([1, 3, 5], dtype=torch.int32)", "words after it were skipped");
    for text in ["[1, 3, 5] 7", "f([1, 3, 5], 7)", "[1, 3, 5] ... 97", "[1, 3, 5]\nactual: [1, 4]"]
    {
        refuses(text, "expected only text after the list");
    }
    refuses("1\n3\n>>> \n5", "line 4: found \"5\", but expected nothing more");
}

#[test]
fn two_meanings() {
    for (text, cause) in [
        ("Terms: 0\n1\n3\n5", "may be the first term"),
        ("Terms: 0\n\n1\n\n3\n\n5", "may be the first term"),
        ("How many queens? 1\n3\n5", "may be the first term"),
        ("Enter n> 1\n3\n5", "may be the first term"),
        ("g = Some(7)\nSome(1)\nSome(3)", "may be the first term"),
        ("7,odd\n1,fine\n3,fine", "line 1"),
        ("row 1 has 7\nwait\nrow 2 has 3\nrow 3 has 5", "line 1: found \"row 1 has 7\""),
        ("OFFSET 1,2\n1 3 5", "a title or the start of the list"),
        ("Table 1,\n1,1\n2,3", "a title or the start of the list"),
        ("0,1,1\n1,2,3\n2,3,5\n", "at most two numbers in a row of a table"),
        ("n,g\n1,3\n", "write [1, 3] for terms, or {1: 3} for a pair"),
        ("n,g\n4,7\n", "two terms or one pair"),
        ("[[1, 3]]", "two terms or one pair"),
        ("g: 1 3", "two terms or one pair"),
        ("1,x\n2,3\n3,5\n", "a heading without 1"),
        ("1 ERROR\nretrying\n2 3\n3 5\n", "a heading without 1"),
        ("a(1) = a(2) = 3, a(3) = 5", "a heading without 1"),
    ] {
        refuses(text, cause);
    }
    for text in
        ["n = 4\n1, 3, 5", "n = 4\n1,\n3,\n5", "Terms 1 to 6\n10 6\n11 8", "1 3 5\n2 4 9\n11"]
    {
        reads(text, "terms are right");
    }
    for text in ["1,3", "n,g\n[1, 3]", "g = 1, 3", "g\n1\n3"] {
        reads(text, "2 terms are right");
    }
    // Its third term is 1.
    says(run(command("check --seq A275886"), "n,g\n3,4"), 2, "two terms or one pair");
}

/// Small terms can look like indices, and one or two can look like a pair.
#[test]
fn all_that_list_writes_is_read() {
    for sequence in Sequence::ALL {
        for count in [1, 2, 3, 80] {
            for format in ["lines", "data", "bfile", "bfile --from 1e17"] {
                let text = output(&format!("list {count} --seq {sequence} --format {format}"));
                let report =
                    says(run(command(&format!("check --seq {sequence}")), text), 0, "right");
                assert!(report.starts_with(&format!("{count} term")), "{report}");
            }
        }
    }
}
