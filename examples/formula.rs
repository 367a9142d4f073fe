//! Prints the automaton as a formula to take away: one file that defines a(n) for any size of n,
//! with nothing to install. `json` gives the bare table.
//!
//! `cargo run --example formula -- python|gp|json`
//!
//! docs/formula.py and docs/formula.gp are its output, and a test fails when they differ from it.

mod table;

use greedy_queens::automaton::State;
use std::io::{Write, stdout};

const ABOUT: &str = "\
OEIS A065188, the greedy queens: a(n) = 1, 3, 5, 2, 4, 9, ... for n = 1, 2, 3, ...
From the Rust crate greedy-queens, which proves it for all n. MIT OR Apache-2.0.
Written by that crate's `formula` example; its docs/automaton.md explains the method.

Write n - 1 as a sum of Fibonacci numbers with no two neighbours. An automaton takes
those digits, greatest first, and the label of its last state gives a(n). Labels 0 to 2
put the queen near n*phi, and labels 3 to 10 near n/phi, where phi is the golden ratio.

Each state has five characters of TABLE. A character stands for its distance from \"0\".
The first two are the next state after a digit 0, in base 41. The next two are the next
state after a digit 1. The fifth is the label.";

const PYTHON: &str = r#"
import operator


def a(n):
    """The column of the queen in row n. Both count from 1.

    n is an integer: Python's, NumPy's, Sage's or the like. Write 10**23, not 1e23,
    which is a float and is rounded to another number.

    Python will not print an integer of more than 4,300 digits until you call
    sys.set_int_max_str_digits(0). This function has no such limit.
    """
    try:
        n = operator.index(n)
    except TypeError:
        raise ValueError(f"n must be an integer, such as 10**23, not {n!r}") from None
    if n < 1:
        raise ValueError("n must be at least 1")

    def entry(state, i):
        return ord(TABLE[5 * state + i]) - ord("0")

    # Two neighbouring Fibonacci numbers: a digit's place, and the place below it.
    below, place = 1, 1
    while place < n:
        below, place = place, below + place

    state = 0
    rest = n - 1
    moved_down = 0  # n - 1 with every digit moved down a place, which is about n/phi
    while below > 0:
        if rest >= place:
            rest -= place
            moved_down += below
            state = 41 * entry(state, 2) + entry(state, 3)
        else:
            state = 41 * entry(state, 0) + entry(state, 1)
        below, place = place - below, below
    moved_up = moved_down + n - 1  # about n*phi

    # Labels 1 and 6 mean an offset of 0. Adding 1 makes the columns count from 1.
    label = entry(state, 4)
    if label < 3:
        return moved_up + (label - 1) + 1
    return moved_down + (label - 6) + 1
"#;

const GP: &str = r#"
a(n) = {
  if (type(n) != "t_INT" || n < 1, error("n must be a whole number, from 1"));
  my(entry = (state, i) -> TABLE[5*state + i + 1] - 48);  \\ 48 is the code of "0"

  \\ Two neighbouring Fibonacci numbers: a digit's place, and the place below it.
  my(below = 1, place = 1);
  while (place < n, [below, place] = [place, below + place]);

  my(state = 0);
  my(rest = n - 1);
  my(moved_down = 0);  \\ n - 1 with every digit moved down a place, which is about n/phi
  while (below > 0,
    if (rest >= place,
      rest -= place;
      moved_down += below;
      state = 41*entry(state, 2) + entry(state, 3)
    , \\ else
      state = 41*entry(state, 0) + entry(state, 1)
    );
    [below, place] = [place - below, below]
  );
  my(moved_up = moved_down + n - 1);  \\ about n*phi

  \\ Labels 1 and 6 mean an offset of 0. Adding 1 makes the columns count from 1.
  my(label = entry(state, 4));
  if (label < 3, moved_up + (label - 1) + 1, moved_down + (label - 6) + 1);
}
"#;

const JSON: &str = r#"{
"sequence": "OEIS A065188, the greedy queens: a(n) = 1, 3, 5, 2, 4, 9, ... for n = 1, 2, 3, ...",
"source": "the Rust crate greedy-queens, which proves it for all n; MIT OR Apache-2.0",
"input": "n - 1 as a sum of Fibonacci numbers 1, 2, 3, 5, ... with no two neighbours, greatest digit first",
"start": "state 0; states are numbered by their place in the list, from 0",
"output": "floor(n*phi) + offset if the last state is upper, and floor(n/phi) + 1 + offset if it is lower",
"fields": ["side", "offset", "next state on 0", "next state on 1, or null"],
"states": ["#;

/// The least base in which two digits can number every state. The texts above name it too.
const BASE: usize = 41;

/// A state's five characters, as `ABOUT` describes them.
fn characters(state: State) -> [char; 5] {
    let on_zero = table::on_zero(state);
    // A missing edge is never followed, so any number will do for it.
    let on_one = table::on_one(state).unwrap_or(0);
    let numbers =
        [on_zero / BASE, on_zero % BASE, on_one / BASE, on_one % BASE, table::code(state)];
    numbers.map(|number| char::from(b'0' + number as u8))
}

/// The table as quoted strings, a line each.
fn quoted_lines() -> Vec<String> {
    assert!(State::all().len() <= BASE * BASE);
    let text: Vec<char> = State::all().flat_map(characters).collect();
    text.chunks(90).map(|line| format!("    \"{}\"", String::from_iter(line))).collect()
}

/// `ABOUT`, in a language whose comments start with `mark`.
fn comment(mark: &str) -> String {
    let commented = |line| format!("{mark} {line}").trim_end().to_owned() + "\n";
    ABOUT.lines().map(commented).collect()
}

pub(crate) fn python() -> String {
    format!("{}{PYTHON}\n\nTABLE = (\n{}\n)\n", comment("#"), quoted_lines().join("\n"))
}

pub(crate) fn gp() -> String {
    let table = quoted_lines().join(",\n");
    format!("{}{GP}\n{{TABLE = Vecsmall(Str(\n{table}\n));}}\n", comment(r"\\"))
}

fn json() -> String {
    let row = |state: State| {
        let side = state.side().to_string();
        serde_json::json!([side, state.offset(), table::on_zero(state), table::on_one(state)])
    };
    let rows: Vec<String> = State::all().map(|state| row(state).to_string()).collect();
    format!("{JSON}\n{}\n]}}\n", rows.join(",\n"))
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let text = match std::env::args().nth(1).as_deref() {
        Some("python") => python(),
        Some("gp") => gp(),
        Some("json") => json(),
        _ => return Err("usage: formula python|gp|json".into()),
    };
    Ok(stdout().write_all(text.as_bytes())?)
}
