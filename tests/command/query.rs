use crate::{command, finish, output, refused};
use serde_json::{Value, json};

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
    let at = |input| finish(&mut command("at 1 - 2"), input);
    assert_eq!(at("\u{feff}6\r\n\r\n1e1 # ten\r\n"), (0, "1\n9\n6\n3\n".into(), String::new()));
    for (input, cause) in [("6\nsix\n", "line 2: \"six\""), ("1,100", "white space alone")] {
        let (status, _, stderr) = at(input);
        assert!(status == 2 && stderr.contains(cause), "{stderr}");
    }
}

#[test]
fn stats_keeps_every_digit() {
    let text = output("stats 1e11");
    assert!(text.contains("upper count  61803398875\n"));
    assert!(text.contains("lower max    +4.359904576102 at g(4273570418) = 2641211776\n"));

    let json = |arguments| serde_json::from_str::<Value>(&output(arguments)).unwrap();
    let (all, summary) = (json("stats 1e19 --json"), greedy_queens::summary(..).unwrap());
    assert_eq!(all["sum"], summary.sum().to_string());
    assert_eq!(all["checksum"], greedy_queens::checksum(..).unwrap().to_string());
    assert_eq!(all["upper_min"]["row"], summary.upper_min().unwrap().row().to_string());

    let one = json("stats 1 --from 4 --json");
    assert_eq!([&one["sum"], &one["upper_max"]], [&json!("2"), &Value::Null]);
    assert!(
        (one["lower_max"]["deviation"].as_f64().unwrap() + 0.472_135_954_999_579).abs() < 1e-14
    );
    refused("stats 5 --from 0", "rows start at 1");
    refused("stats 2 --from 1e19", "past the last row");
}
