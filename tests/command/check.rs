use crate::{command, finish, output, refused};

#[track_caller]
fn expect(arguments: &str, input: impl AsRef<[u8]>, status: i32, message: &str) {
    let found = finish(&mut command(&format!("check {arguments}")), input);
    let report = if status == 2 { &found.2 } else { &found.1 };
    assert!(found.0 == status && report.contains(message), "{found:?}");
}

#[test]
fn reads_lists_as_people_have_them() {
    for list in [
        "1\n3\n5\n2\n",
        "1, 3, 5, 2",
        "1 3 5 2",
        "1,3,\n5,2,\n",
        "1, 3\n5, 2\n",
        "[1, 3, 5, 2]\n",
        "[1 3\n5 2]\n",
        "{1; 3; 5; 2}",
        "1\r3\r5\r2",
        "\u{feff}# g(n), 4 terms\r\n1\r\n\r\n 3\t\r\n5 # five\r\n2\r\n\r\n",
    ] {
        expect("", list, 0, "4 terms are right: A065188 from index 1 to 4 (read as a list)");
    }
    let utf_16: Vec<u8> = "\u{feff}1\r\n3\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    expect("-", utf_16, 0, "2 terms are right");
    expect("--seq A065185", "0, 1, 2, -2", 0, "4 terms are right");
    expect("--seq A275895", "0, 2, 4, 1", 0, "from index 0 to 3");
}

#[test]
fn reads_b_files_from_any_index() {
    for b_file in [
        "4 2\n5 4\n6 9\n",
        "\u{feff}# A065188, (c) someone\r\n\r\n  4\t2\r\n5   4 # here, too\r\n6 9\r\n\r\n\r\n",
        "4,2\n5,4\n6,9",
    ] {
        expect("", b_file, 0, "3 terms are right: A065188 from index 4 to 6 (read as a b-file)");
    }
    expect("", "10000000000 16180339887", 0, "1 term is right");

    let file = tempfile::NamedTempFile::new().unwrap();
    for list in
        ["--from 10^18 --seq A065188", "--from 6e18-19999 --seq A275897", "--from 9 --seq A275887"]
    {
        std::fs::write(&file, output(&format!("list 20000 --format bfile {list}"))).unwrap();
        let mut check = command(&format!("check {}", &list[list.find("--seq").unwrap()..]));
        let (status, report, _) = finish(check.arg(file.path()), "");
        assert!(status == 0 && report.starts_with("20000 terms are right"), "{report}");
    }
}

#[test]
fn explains_the_first_wrong_term() {
    let attack = "line 4: row 3 should be 5, not 4: the queen in row 2, column 3 attacks it along the diagonal";
    expect("", "1\r\n\r\n3\r\n4\r\n9\r\nstray", 1, attack);
    expect("", "1, 3, 5, 7", 1, "the smaller column 2 is free\n3 terms are right before it");
    expect(
        "",
        "10000000000 7\n",
        1,
        "line 1: row 10000000000 should be 16180339887, not 7: the queen",
    );
    expect("", "1, -3, 5", 1, "term 2 should be 3, not -3");
    expect("--seq A065189", "1, 3, 5", 1, "term 2 should be 4, not 3");
    for zero_based in ["0, 2, 4, 1", "0 0\n1 2\n", "5 8\n6 10\n"] {
        expect("", zero_based, 1, "--seq A275895");
    }
}

#[test]
fn names_what_it_cannot_read() {
    for (input, cause) in [
        ("", "empty"),
        ("# nothing\n\n[]\n", "empty"),
        ("1 1\n2 3\n4 2\n", "line 3: index 3 is skipped"),
        ("1 1\n1 1\n", "line 2: index 1 is repeated"),
        ("1 1\n2 3\n3\n", "line 3: a b-file's line"),
        ("1 1\n2\n3\n", "line 2: a b-file's line"),
        ("1 1\n2 3 3 5\n", "line 2: a b-file's line"),
        ("1\n3\n5\nand\n2\n", "line 4: the stray word \"and\""),
        ("1\n3.0\n", "stray word \"3.0\""),
        ("-1 1\n0 1\n", "index -1 is out of range"),
        ("18446744073709551615 1\n", "ends at index 10000000000000000000"),
        (&"9".repeat(50), "too large"),
        (&"9".repeat(300_000), "too long"),
    ] {
        expect("", input, 2, cause);
    }
    expect("", b"1 3 5 \xff\xfe", 2, "stray word");
    refused("check no-such-file", "cannot open no-such-file");
}
