use super::{command, output, refused, run, says};
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Write};
use std::{sync::mpsc::channel, time::Duration};

fn json(arguments: &str) -> Value {
    serde_json::from_str(&output(arguments)).unwrap()
}

#[test]
fn at_answers_rows_and_columns_of_any_size() {
    assert_eq!(output("at 6 1e10 10^18+1"), "9\n16180339887\n1618033988749894849\n");
    assert_eq!(output("at --inverse 9 16180339887"), "6\n10000000000\n");
    let far = output("at 10^100+1");
    assert!(far.starts_with("16180339887498948482") && far.ends_with("911376\n"));
    assert_eq!(output(&format!("at --inverse {far}")), format!("1{}1\n", "0".repeat(99)));
    // The column fits in 64 bits and its row does not.
    assert_eq!(output(&format!("at {}", output("at --inverse 2^64-1"))), format!("{}\n", u64::MAX));
    refused("at 0", "rows start at 1");
    refused("at --inverse 0", "columns start at 1");
    refused("at 1e100000", "too many digits");
}

#[test]
fn at_reads_standard_input() {
    let at = |input| run(command("at 1 - 2"), input);
    at("\u{feff}6\r\n\r\n1e1 # ten\r\n\"3.0\"\u{a0}+4").success().stdout_eq("1\n9\n6\n5\n2\n3\n");
    for (input, cause) in [
        ("6\nsix\n", "line 2: \"six\""),
        ("1,100", "white space alone"),
        ("1\u{202f}100", "white space alone"),
        ("1000\u{202f}100", "white space alone"),
        ("2000\u{a0}000", "white space alone"),
        ("6\n#N/A\n7\n", "line 2: found \"#N/A\""),
    ] {
        says(at(input), 2, cause);
    }
}

#[test]
fn at_answers_each_row_before_the_next_is_given() {
    let mut child = command("at -").spawn().unwrap();
    let mut rows = child.stdin.take().unwrap();
    let answers = BufReader::new(child.stdout.take().unwrap());
    let (sender, receiver) = channel();
    std::thread::spawn(move || answers.lines().try_for_each(|line| sender.send(line.unwrap())));
    for (row, column) in [("5\n", "4"), ("6\r\n", "9"), ("7 ", "11")] {
        rows.write_all(row.as_bytes()).unwrap();
        assert_eq!(receiver.recv_timeout(Duration::from_secs(60)).unwrap(), column);
    }
    drop(rows);
    assert!(child.wait().unwrap().success());
}

#[test]
fn at_takes_an_entry_or_an_opening() {
    assert_eq!(output("at 1e17 1e17+2 --seq A275887"), "2\n4\n");
    assert_eq!(output("at 1075720673197849180 --opening 4"), "664831938437188832\n");
    assert_eq!(output("at --inverse 664831938437188832 --opening 4"), "1075720673197849180\n");
    refused("at 1e30 --opening 4", "the last row is 10^19");
    refused("at 1e19+1 --opening 4", "past the last row");
    for index in ["1e30", "7e18"] {
        refused(&format!("at {index} --seq A065189"), "`at --inverse`, without --seq");
    }
    assert!(!refused("at 1e30 --seq A275888", "only as far as index").contains("--inverse"));
    refused("at 3 --inverse --seq A065189", "--inverse");
    refused("at - --opening-file -", "cannot hold both");
}

#[test]
fn stats_keeps_every_digit() {
    let text = output("stats 1e11");
    assert!(text.contains("upper count  61803398875\n"));
    assert!(text.contains("lower max    +4.359904576102 at g(4273570418) = 2641211776\n"));

    let all = json("stats 1e19 --json");
    let summary = greedy_queens::summary(..).unwrap();
    assert_eq!(all["sum"], summary.sum().to_string());
    assert_eq!(all["checksum"], greedy_queens::checksum(..).unwrap().to_string());
    assert_eq!(all["upper_min"]["row"], summary.upper_min().unwrap().row().to_string());

    let one = json("stats 1 --from 4 --json");
    assert_eq!(one["sum"], "2");
    assert_eq!(one["upper_max"], Value::Null);
    assert!(
        (one["lower_max"]["deviation"].as_f64().unwrap() + 0.472_135_954_999_579).abs() < 1e-14
    );
    refused("stats 5 --from 0", "rows start at 1");
    refused("stats 2 --from 1e19", "past the last row");
}

#[test]
fn stats_says_an_openings_fate() {
    assert!(output("stats 9 --opening 2").ends_with("rejoins the standard sequence at row 6\n"));
    let fate = |opening| json(&format!("stats 9 --json {opening}"))["fate"].clone();
    assert_eq!(fate("--opening 3"), json!({ "kind": "rejoins", "row": "6" }));
    assert_eq!(fate("--opening 4"), json!({ "kind": "heals" }));
    assert_eq!(fate("--opening 155"), json!({ "kind": "scarred" }));
    assert_eq!(fate(""), Value::Null);
    assert_eq!(
        json("stats 200 --from 1075720673197849180 --opening 4 --json")["checksum"],
        "585359659587879900"
    );
}

#[test]
fn find_reports_on_a_word() {
    let four = json("find 4 --seq A275888 --json --count 72 --from 83418 --returns");
    assert_eq!(four["first"], "3073");
    assert_eq!(four["greatest_distance"], "24853");
    assert_eq!(four["count"], "2");
    assert_eq!(four["distances"].as_array().unwrap().len(), 588);
    assert_eq!(four["return_words"].as_array().unwrap().len(), 657);

    for spelling in ["3213", "3,2,1,3", "3 2 1 3", "[3, 2, 1, 3]"] {
        let never = json(&format!("find {spelling} --seq A275888 --json"));
        assert_eq!(never["word"], "3,2,1,3");
        assert_eq!(never["first"], Value::Null);
        assert_eq!(never["frequency"], 0.0);
    }
    assert!(
        output("find 9 --seq A275888").contains("never")
            && output("find 1,257 --seq A275888").contains("never")
    );
    assert_eq!(json("find 11 --seq A275887 --json")["first"], "230");
    let start = output("list 40 --seq A275886 --format data");
    assert!(output(&format!("find {start} --seq A275886")).contains("only finitely often"));

    refused("find 112 --seq A275887", "put commas");
    refused("find , --seq A275888", "from 1 to 1000 terms, not 0");
    refused("find x --seq A275888", "whole number");
    refused("find 1 --seq A065188", "A275885, A275886, A275887, A275888 and A275889");
    refused(&format!("find {} --seq A275888", "1".repeat(1001)), "not 1001");
}

/// Ho's note on A275888 has the two 4s that are 71 apart.
#[test]
fn find_gives_the_next_occurrence() {
    let next = |arguments| json(&format!("find {arguments} --seq A275888 --json"))["next"].clone();
    let found = ["4 --from 1", "4 --from 83418", "4 --from 83419"].map(next);
    assert_eq!(found, ["3073", "83418", "83489"]);
    assert_eq!(["4,4 --from 1", "4 --from 6e18"].map(next), [Value::Null, Value::Null]);
    refused("find 4 --seq A275888 --from 0", "starts at 1");
    refused("find 4 --seq A275888 --from 7e18", "only as far as");
}

#[test]
fn words_lists_them_all() {
    assert_eq!(output("words 5 --seq A275888").lines().count(), 1 + 107);
    let last = &json("words 1 --seq A275887 --json")[9];
    assert_eq!(last["word"], "11");
    assert_eq!(last["first"], "230");
    refused("words 101 --seq A275888", "from 1 to 100");
    refused("words 1 --seq A065189", "unbounded");
}
