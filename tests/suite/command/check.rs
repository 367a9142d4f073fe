use super::{command, output, refused, run, says};
use greedy_queens::oeis::Sequence;

#[track_caller]
fn expect(arguments: &str, input: impl AsRef<[u8]>, status: i32, message: &str) -> String {
    says(run(command(&format!("check {arguments}")), input), status, message)
}

#[test]
fn a_first_term_is_called_missing_only_where_it_cannot_be_damaged() {
    for list in ["3, 5, 2, 4", "Result: 3, 5, 2, 4", "g [3, 5, 2, 4]"] {
        expect("", list, 1, "its first term, which is missing");
    }
    for list in ["l, 3, 5, 2, 4", "l\n3\n5\n2\n4\n"] {
        expect("", list, 2, "the first may be damaged");
    }
}

#[test]
fn an_ellipsis_hides_no_later_number() {
    for list in ["[1, 3, 5, 2] ... [98, 99]", "[1, 3, 5, 2] ... 97", "[1, 3, 5, 2]\n... 99"] {
        expect("", list, 2, "a number follows the end of the list");
    }
    expect("", "[1, 3, 5, 2] ...", 0, "4 terms are right");
}

#[test]
fn reads_lists_as_people_have_them() {
    for list in [
        "1\n3\n5\n2\n",
        "1, 3, 5, 2",
        "1 3 5 2",
        "1,3,\n5,2,\n",
        "1, 3\n5, 2\n",
        "1\n3 5\n2\n",
        "[1, 3, 5, 2]\n",
        "[1 3\n5 2]\n",
        "[[1]\n [3]\n [5]\n [2]]",
        "{1; 3; 5; 2}",
        "1\r3\r5\r2",
        "\u{feff}# g(n), 4 terms\r\n1\r\n\r\n 3\t\r\n5 # five\r\n2\r\n\r\n",
        "#TODO!\n1 3 5 2 #NOTE! more to come\n####\n",
        "\"1\"\n\"3\"\n'5'\n“2”\n\"\"\n",
        "1.0\n3.00\n5.\n+2\n",
        "1.000000e+00 3e0 50e-1 0.2E+01",
        "1\u{a0}3\u{2009}5\u{3000}\u{200b}２\u{1a}",
        "1, 3, 5, 2, ...",
        "[1, 3, 5, 2…]",
        "List([1, 3, 5, 2]);",
        "array([1,\n 3,\n 5, 2])",
        "Out[7]= {1, 3, 5, 2}",
        "%4 = [1, 3, 5, 2]",
        "a(n) = 1, 3, 5, 2.",
        "A065188 ,1,3,5,2,\n",
        "%I A065188 #31 Jan 02 2020\n%S A065188 1,3,\n%T A065188 5,2\n%N A065188 Queens: 8, 9, 10.\n%O A065188 1,2\n",
        "%I #31 Jan 02 2020\n%S 1,3,\n%T 5,2\n%N Queens: 8, 9, 10.\n%O 1,2\n",
        "[1] 1 3 5\n[4] 2\n",
    ] {
        expect("", list, 0, "4 terms are right: A065188 from index 1 to 4 (read as a list)");
    }
    let utf_16: Vec<u8> = "\u{feff}1\r\n3\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    expect("-", utf_16, 0, "2 terms are right");
    expect("--seq A065185", "0, 1, 2, -2, −1", 0, "5 terms are right");
    expect("--seq A275895", "0, 2, 4, 1", 0, "from index 0 to 3");
    expect(
        "--seq A275895",
        ",0\n0,0\n1,2\n",
        0,
        "(read as a b-file; 1 line before it was skipped)",
    );
}

#[test]
fn reads_b_files_from_any_index() {
    for b_file in [
        "4 2\n5 4\n6 9\n",
        "\u{feff}# A065188, (c) someone\r\n\r\n  4\t2\r\n5   4 # here, too\r\n6 9\r\n\r\n\r\n",
        "4,2\n5,4\n6,9",
        "4;2;\n5;4;\n6;9;\n",
        ",4,,2\n,5,,4\n,6,,9\n",
        "\"4\",\"2\"\n\"5\",\"4\"\n\"6\",\"9\"\n",
        "[(4, 2), (5, 4), (6, 9)]",
        "{4: 2, 5: 4, 6: 9}",
        "| 4 | 2 |\n| 5 | 4 |\n| 6 | 9 |\n",
    ] {
        expect("", b_file, 0, "3 terms are right: A065188 from index 4 to 6 (read as a b-file)");
    }
    expect("", "10000000000 16180339887", 0, "1 term is right");
    expect("", "1,1", 0, "1 term is right");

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

/// Small terms can look like indices.
#[test]
fn every_entry_is_read_in_lines_of_any_length() {
    for sequence in Sequence::ALL {
        let terms: Vec<String> =
            sequence.entries(..).unwrap().take(80).map(|(_, term)| term.to_string()).collect();
        for len in [1, 2, 3, 80] {
            let list: String = terms.chunks(len).map(|line| line.join(", ") + ",\n").collect();
            expect(&format!("--seq {sequence}"), list, 0, "80 terms are right");
        }
    }
}

#[test]
fn says_how_many_titles_it_skipped() {
    expect("", "n,a(n)\n1,1\n2,3\n", 0, "(read as a b-file; 1 line before it was skipped)");
    expect("", "n a(n)\n6 9\n", 0, "from index 6 to 6");
    expect("", "Figure 1: some queens\n2 3\n3 5\n", 0, "from index 2 to 3");
    expect("", "Saved on May 1, 2031\n2 3\n3 5\n", 0, "from index 2 to 3");
    expect("", "Terms after 5\n6 9\n7 11\n", 0, "from index 6 to 7");
    let titles = b"Table 1: the dames gloutonnes, \xe9dition 2\n\n3 terms of the sequence\nRows: 3\n----\n1\n3\n5\n";
    expect("", titles, 0, "3 terms are right: A065188 from index 1 to 3 (read as a list; 4 lines");
    expect("", "2026-12-25\nFri Dec 25 19:12:54 2026\n1 3 5", 0, "2 lines before");
    expect("", "word ".repeat(500) + "\n1 3 5", 0, "1 line before");
}

#[test]
fn reads_what_tools_print() {
    for (text, said) in [
        (
            "gap> List([1..5], g);\n[ 1, 3, 5, 2, 4 ]\ngap> ",
            "1 line before it was skipped; 1 line after",
        ),
        ("? vector(5, n, g(n))\ntime = 12 ms.\n%1 = [1, 3, 5, 2, 4]\n? \\q\n", "2 lines before"),
        ("In[3]:= Table[g[n], {n, 1, 5}]\n\nOut[3]= {1, 3, 5, 2, 4}\n\nIn[4]:= ", "a list"),
        ("julia> g.(1:5)\n5-element Vector{Int64}:\n 1\n 3\n 5\n 2\n 4\n", "2 lines before"),
        ("irb(main):001:0> queens(5)\n=> [1, 3, 5, 2, 4]\n", "a list"),
        (
            "SageMath version 10.4, Release Date: 2024-07-19\nsage: g(5)\n(1, 3, 5, 2, 4)\n0.31 s",
            "after",
        ),
        ("Tested on 3 1 2026\n1\n3\n5\n2\n4\n", "1 line before"),
        ("tensor([1, 3, 5, 2, 4], dtype=torch.int32)", "words after it were skipped"),
        ("[mpz(1), mpz(3), mpz(5),\n mpz(2), mpz(4)]", "a list"),
        ("g[1] := 1;\ng[2] := 3;\ng[3] := 5;\ng[4] := 2;\ng[5] := 4;", "a b-file"),
        ("{1->1, 2->3, 3 -> 5, 4 → 2, 5 => 4}", "a b-file"),
        (
            "row 1: column 1\nrow 2: column 3\nrow 3: column 5\nrow 4: column 2\nrow 5: column 4",
            "a b-file",
        ),
        ("[(1, 1), (2,\n3), (3, 5), (4, 2), (5,\n 4)]", "a b-file"),
        ("1 1 2 3 3\n5 4 2 5 4", "a b-file"),
        ("┌─┬─┐\n│n│g│\n├─┼─┤\n│1│1│\n│2│3│\n│3│5│\n│4│2│\n│5│4│\n└─┴─┘\n", "a b-file"),
        ("%3 = [1, 3, 5, 2, 4]\n(12:01) gp > ", "1 line after"),
        ("1\n3\n5\n2\n4\n\njulia> ", "1 line after"),
        (" g\n---\n 1\n 3\n 5\n 2\n 4\n(5 rows)\n", "1 line after"),
        ("$1 = {1, 3, 5, 2, 4}", "a list"),
        ("$1, 3, 5, 2, 4 $", "a list"),
        ("[1, 3, 5]\n[2, 4]\n", "a list"),
        ("- 1\n- 3\n- 5\n- 2\n- 4\n", "a list"),
    ] {
        assert!(expect("", text, 0, "5 terms are right").contains(said), "{text}");
    }
    expect("", "1 3\n5 2\n4 9\n", 0, "6 terms are right");
    expect("", "step 1 of 7 is done\n".repeat(1000) + "1 3 5", 0, "1000 lines before");
}

#[test]
fn never_takes_a_wrong_term_for_a_heading() {
    for (text, status, said) in [
        ("a(1) = 2\na(2) = 3\na(3) = 5\n", 1, "line 1: row 1 should be 1, not 2"),
        ("g = (1, 2), (2, 3), (3, 5)", 1, "row 1 should be 1, not 2"),
        ("g = [7,\n1, 3, 5]", 1, "row 1 should be 1, not 7"),
        ("u(7), u(1), u(3), u(5)", 1, "row 1 should be 1, not 7"),
        (">>> g(1, 4)\n[0, 2, 4, 1]", 1, "line 2: row 1 should be 1, not 0"),
        ("n = 1, 7\n2 3\n3 5\n", 2, "line 1"),
        ("1,x\n2,3\n3,5\n", 2, "line 1"),
        ("Table 1\n3\n5\n2\n", 2, "line 1: its number may be a term or part of a heading"),
        ("old: [1, 3, 7, 2]\nnew: [1, 3, 5, 2]", 1, "line 1: row 3 should be 5, not 7"),
        ("[1, 3, 5]\nthen [2, 4, 8]", 2, "line 2: these numbers may be terms too"),
        ("[1, 3, 5]\nDone\n7\n", 2, "line 3: a number follows the end"),
        ("f([1, 3, 5, 2], 7)", 2, "line 1: a number follows the end"),
        ("a(1) = 1; a(2) = 7", 1, "row 2 should be 3, not 7"),
        ("a(1) = 4\na(2) = 7\n", 1, "line 1: row 1 should be 1, not 4"),
        ("[u(1), u(3), v(7)]", 2, "the stray word \"v\""),
    ] {
        expect("", text, status, said);
    }
}

#[test]
fn never_vouches_for_what_it_skips() {
    for (text, status, said) in [
        ("got: 1 3 5 7\nwant: 1 3 5 2", 1, "line 1: row 4 should be 2, not 7"),
        ("want: [1 3 5 2]\ngot: [1 3 5 7]", 2, "line 2: these numbers may be terms too"),
        ("got [1, 3, 7]\nwant [1, 3, 5, 2]", 1, "line 1: row 3 should be 5, not 7"),
        ("seeds: 7 8 9\n1 3 5 2", 2, "line 1: these numbers may be terms too"),
        ("q[1] = 1\nq[2] = nil\nq[3] = 5\nq[4] = 2", 2, "line 2"),
        ("[1, 3, 5, nil]\nirb> ", 2, "line 1: the stray word \"nil\""),
        ("1\t3\t5\t-", 2, "line 1: a symbol stands in the place of a term"),
        ("nil 3 5", 2, "line 1"),
        ("- 3 5", 2, "line 1: a symbol stands in the place of a term"),
        ("> q(1, 3)\nq(1) = 1\nq(2) = 8\nq(3) = 5", 1, "line 3: row 2 should be 3, not 8"),
        ("Try 1: 3, 5, 2, 4", 2, "line 1: its number may be a term or part of a heading"),
        ("g = 1\n3\n5\n7", 2, "line 1: its number may be a term or part of a heading"),
        ("1,fine\n3,fine\n5,fine\n2,fine\n", 2, "the stray word \"fine\""),
    ] {
        expect("", text, status, said);
    }
}

#[test]
fn gives_no_verdict_on_what_may_not_be_a_term() {
    for (text, cause) in [
        ("1 3", "right as two terms"),
        ("1> [1,3,5,2,4]", "line 1: cannot tell where the terms start"),
        ("[1, 1]", "right as a pair, not as two terms"),
        ("5\n1 3 5 2 4\n", "line 1: the list seems to start on line 2"),
        ("[1, 3, 5, 2, 4, 9, 1\\\r\n1]", "line 1: a backslash"),
        ("[1, 3, 5]\n3\n", "line 2: a number follows the end"),
        ("[1, 3, 5]   (2)", "line 1: a number follows the end"),
        ("1, 3, 5   (1)", "line 1: 1 is not in brackets like"),
        ("   [,1]\n[1,] 1\n[2,] 3\n[3,] 5\n", "line 2: 1 is not in brackets like"),
        ("[[1]]\n[1] 1\n[[2]]\n[1] 3\n", "line 2: 1 is not in brackets like"),
        ("1\n3\n5\n3 terms\n", "line 4: the stray word \"terms\""),
        ("Run of 14 3 2026\n", "cannot tell where the terms start"),
        ("n;g\n1;\n2;\n3;\n", "line 2 lacks a term"),
        ("{1: 1, 3: 5, 2: 3, 4: 2}", "out of order"),
        (",1\n,3\n,\n,2\n", "line 3: a cell is empty"),
        ("1\n3\n\"\"\n2\n", "line 3: a cell is empty"),
        ("Columns 1 to 3\n1 3 5\nColumns 4 to 6\n2 4 9\n", "line 3: the stray word"),
    ] {
        expect("", text, 2, cause);
    }
}

#[test]
fn explains_the_first_wrong_term() {
    let attack = "line 4: row 3 should be 5, not 4: the queen in row 2, column 3 attacks it along the diagonal";
    expect("", "1\r\n\r\n3\r\n4\r\n9\r\nstray", 1, attack);
    expect(
        "",
        "1, 3, 5, 7",
        1,
        "the smaller column 2 is free\n3 terms are right before it, as terms of A065188",
    );
    expect("", "1,3,5\n2,4,8\n", 1, "row 6 should be 9");
    expect("", "1\n1\n", 1, "row 2 should be 3");
    expect("", "1 1\n2 3\n3 2\n4 5\n", 1, "line 3: row 3 should be 5, not 2");
    expect(
        "",
        "10000000000 7\n",
        1,
        "line 1: row 10000000000 should be 16180339887, not 7: the queen",
    );
    expect("", "1, -3, 5", 1, "term 2 should be 3, not -3");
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
fn hints_only_at_what_would_pass() {
    for zero_based in ["0, 2, 4, 1", "The 4 terms: 0, 2, 4, 1", "0 0\n1 2\n2 4\n3 1", "5 8\n6 10\n"]
    {
        expect("", zero_based, 1, "hint: it is right with --seq A275895");
    }
    expect("", "1,4,2,5,3,10", 1, "--seq A065189");
    expect("--seq A065189", "1,3,5,2,4,9", 1, "--seq A065188");
    expect("", "3, 5, 2, 4", 1, "its first term, which is missing");
    expect("", "2 1\n3 3\n4 5\n", 1, "the indices are one too large");
    for shifted in ["0 1\n1 3\n2 5\n", ",0\n0,1\n1,3\n2,5\n"] {
        assert!(!expect("", shifted, 1, "the indices are one too small").contains("A275895"));
    }
    let late_fault = output("list 500 --seq A275895") + "7\n";
    for wrong in ["0, 2, 4, 7", "0 0\n1 2\n2 9\n", "0, 2, 4, 1, 3, 8, x", &late_fault] {
        assert!(!expect("", wrong, 1, "A065188").contains("hint"), "{wrong}");
    }
}

#[test]
fn names_what_it_cannot_read() {
    let thousands = output("list 619").replace("\n1001\n", "\n\"1,001\"\n");
    for (input, cause) in [
        ("", "empty"),
        ("# nothing\n\n[]\n", "empty"),
        ("n,a(n)\n", "no terms"),
        ("1 1\n2 3\n4 2\n", "line 3: index 3 is skipped"),
        ("1,1\n3,5\n", "line 2: index 2 is skipped"),
        ("1 3\n5 2\n", "line 2: index 2 is skipped"),
        ("1 1\n1 1\n", "line 2: index 1 is repeated"),
        ("1\n2 3\n", "line 1 lacks a term"),
        ("1,\n2,3\n3,5\n", "line 1 lacks a term"),
        ("1,1\n2,\n3,5\n", "line 2 lacks a term"),
        ("1 1\n2 3\n3\n", "line 3 lacks a term"),
        ("1 1\n2 3 3 5\n", "line 2: a b-file's line"),
        ("0,1,1\n1,2,3\n2,3,5\n", "line 1: a b-file's line"),
        ("1,1\n3,2\n5,3\n2,4\n", "the indices are in the second column"),
        ("1,2,3,4\n1,3,5,2\n", "the indices run along the line"),
        ("[1] 1 3 5\n[5] 2\n", "index 4 is skipped"),
        ("1\n3\n5\nand\n2\n", "line 4: the stray word \"and\""),
        ("1x\n3\n5\n", "line 1: the stray word \"1x\""),
        ("NaN,1\n2,3\n", "line 1: the stray word \"NaN\""),
        ("l 1\n2 3\n3 5\n", "line 1: it has term 1"),
        ("1,1,ok\n2,3,ok\n3,5,ok\n4,2,ok\n", "the stray word \"ok\""),
        ("l\n3\n5\n2\n", "the first may be damaged"),
        ("l, 3, 5, 2", "the first may be damaged"),
        ("1, 3, x...", "stray word \"x...\""),
        ("1 3 5 %x 7\n2", "stray word \"%x\""),
        ("1\n3.5\n", "stray word \"3.5\""),
        ("1, 3, ..., 2", "line 1: an ellipsis may only end the list"),
        ("1,3,5,#N/A,4", "line 1: #N/A is a spreadsheet's error cell"),
        ("#REF!\n3\n", "line 1: #REF!"),
        ("1\n3\n5\n2\n4\n\"#DIV/0!\"\n", "line 6: #DIV/0!"),
        ("1;1\n2;#WERT!\n", "line 2: #WERT!"),
        ("1,3,,2,4", "line 1: a cell is empty"),
        ("10000000000 1.61803E+10", "16180339887 has been rounded"),
        (&thousands, "line 619: 1001 is written with a separator between thousands"),
        ("-1 1\n0 1\n", "index -1 is out of range"),
        ("18446744073709551615 1\n", "only as far as index 10000000000000000000"),
        (&"9".repeat(50), "too large"),
        (&"9".repeat(300_000), "too long"),
    ] {
        expect("", input, 2, cause);
    }
    expect("", b"1 3 5 \xff\xfe", 2, "stray word");
    let binary = command("list 9 --format binary").output().unwrap().stdout;
    expect("", binary, 2, "binary data, not text");
    refused("check no-such-file", "cannot open no-such-file");
    refused("check --opening-file -", "cannot hold both");
}
