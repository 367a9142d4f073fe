//! Prints the automaton as a formula to take away: one file that defines a(n) for any size of n,
//! and needs no library. `json` gives the bare table.
//!
//! `cargo run --example formula -- python|gp|json`

mod table;

use greedy_queens::automaton::State;
use std::io::{Write, stdout};

const ABOUT: &str = "\
OEIS A065188, the greedy queens: a(n) = 1, 3, 5, 2, 4, 9, ... for n = 1, 2, 3, ...
From the Rust crate greedy-queens, which proves it for all n. MIT OR Apache-2.0.
An automaton reads n - 1 in Fibonacci digits. Each state has five characters of TABLE, which
count from \"0\": its next state on 0, and on 1, as two digits in base 41 each; then its label.
Labels 0 to 2 put the queen near n*phi, and labels 3 to 10 near n/phi.";

const PYTHON: &str = r#"
def a(n):
    if n < 1 or n != int(n):
        raise ValueError("n must be a whole number, from 1")
    entry = lambda state, i: ord(TABLE[5 * state + i]) - ord("0")
    lesser, place, rest, state, over_phi = 1, 1, int(n) - 1, 0, 0
    while place < n:
        lesser, place = place, lesser + place
    while lesser > 0:
        digit = int(rest >= place)
        rest, over_phi = rest - digit * place, over_phi + digit * lesser
        state = 41 * entry(state, 2 * digit) + entry(state, 2 * digit + 1)
        lesser, place = place - lesser, lesser
    label = entry(state, 4)
    return over_phi + label + (int(n) - 1 if label < 3 else -5)"#;

const GP: &str = r#"
a(n) = {
  if (type(n) != "t_INT" || n < 1, error("n must be a whole number, from 1"));
  my(entry = (state, i) -> TABLE[5*state + i + 1] - 48);
  my(lesser = 1, place = 1, rest = n - 1, state = 0, over_phi = 0, digit, label);
  while (place < n, [lesser, place] = [place, lesser + place]);
  while (lesser > 0,
    digit = rest >= place;
    rest -= digit*place; over_phi += digit*lesser;
    state = 41*entry(state, 2*digit) + entry(state, 2*digit + 1);
    [lesser, place] = [place - lesser, lesser]);
  label = entry(state, 4);
  over_phi + label + if (label < 3, n - 1, -5);
}"#;

const JSON: &str = r#"{
"sequence": "OEIS A065188, the greedy queens: a(n) = 1, 3, 5, 2, 4, 9, ... for n = 1, 2, 3, ...",
"source": "the Rust crate greedy-queens, which proves it for all n; MIT OR Apache-2.0",
"input": "n - 1 as a sum of Fibonacci numbers 1, 2, 3, 5, ... with no two neighbours, greatest digit first",
"start": "state 0; states are numbered by their place in the list, from 0",
"output": "floor(n*phi) + offset if the last state is upper, and floor(n/phi) + 1 + offset if it is lower",
"fields": ["side", "offset", "next state on 0", "next state on 1, or null"],
"states": ["#;

/// The table as quoted strings, a line each.
fn packed(separator: &str) -> String {
    assert!(State::all().len() <= 41 * 41);
    let pack = |state| {
        let [zero, one] = table::edges(state).map(|next| next.unwrap_or(0));
        [zero / 41, zero % 41, one / 41, one % 41, table::code(state)]
    };
    let text: Vec<char> = State::all().flat_map(pack).map(|n| (b'0' + n as u8).into()).collect();
    let lines = text.chunks(90).map(|line| format!("    \"{}\"", String::from_iter(line)));
    lines.collect::<Vec<_>>().join(separator)
}

fn json_row(state: State) -> String {
    let [zero, one] = table::edges(state);
    serde_json::json!([state.side().to_string(), state.offset(), zero, one]).to_string()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let about = |mark| ABOUT.lines().map(|line| format!("{mark} {line}\n")).collect::<String>();
    let text = match std::env::args().nth(1).as_deref() {
        Some("python") => format!("{}{PYTHON}\n\nTABLE = (\n{}\n)", about("#"), packed("\n")),
        Some("gp") => {
            format!("{}{GP}\n\n{{TABLE = Vecsmall(Str(\n{}\n));}}", about(r"\\"), packed(",\n"))
        }
        Some("json") => {
            format!("{JSON}\n{}\n]}}", State::all().map(json_row).collect::<Vec<_>>().join(",\n"))
        }
        _ => return Err("usage: formula python|gp|json".into()),
    };
    Ok(writeln!(stdout(), "{text}")?)
}
