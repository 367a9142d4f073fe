//! Writes the automaton and a command file for the Walnut prover; docs/automaton.md has the steps.
//!
//! `cargo run --example walnut -- WALNUT_HOME`

mod table;

use greedy_queens::{Side, automaton::State};
use std::{collections::BTreeSet, error::Error, fmt::Write, fs, path::PathBuf};

/// The three parts of the definition, with row m and column q counted from 0. The second does
/// without `attacked`, which takes Walnut minutes to build for a damaged table.
const THEOREM: &str = r#"def bycolumn "?msd_fib Ei i<m & $queen(i,q)":
def bydiagonal "?msd_fib Ei,j i<m & $queen(i,j) & j+m=q+i":
def byantidiagonal "?msd_fib Ei,j i<m & $queen(i,j) & i+j=m+q":
eval every_row_has_a_queen "?msd_fib Am Eq $queen(m,q)":
eval no_queen_is_attacked "?msd_fib Am,q $queen(m,q) => ($queen(m,q) & ~$bycolumn(m,q) & ~$bydiagonal(m,q) & ~$byantidiagonal(m,q))":
def attacked "?msd_fib $bycolumn(m,q) | $bydiagonal(m,q) | $byantidiagonal(m,q)":
eval smaller_columns_are_attacked "?msd_fib Am,q,k ($queen(m,q) & k<q) => $attacked(m,k)":
exit;
"#;

/// What a state's label says, where s is S(m). Both sides are sums, since Walnut's numbers here
/// cannot be negative.
fn equation(state: State) -> String {
    match state.side() {
        Side::Upper => format!("q+1=s+{}", state.offset() + 1),
        Side::Lower => format!("q+m+3=s+{}", state.offset() + 3),
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let home = PathBuf::from(std::env::args_os().nth(1).ok_or("usage: walnut WALNUT_HOME")?);

    let mut automaton = String::from("msd_fib\n");
    for state in State::all() {
        writeln!(automaton, "\n{} {}", state.number(), table::code(state))?;
        writeln!(automaton, "0 -> {}", table::on_zero(state))?;
        if let Some(next) = table::on_one(state) {
            writeln!(automaton, "1 -> {next}")?;
        }
    }

    let labels: BTreeSet<_> =
        State::all().map(|state| (table::code(state), equation(state))).collect();
    let cases: Vec<_> =
        labels.iter().map(|(code, rule)| format!("(GQ[m]=@{code} & {rule})")).collect();
    // `shift` holds for m and S(m): the digits of the second are those of the first, a place up.
    let commands = format!(
        "reg shift {{0,1}} {{0,1}} \"([0,0]|[0,1][1,1]*[1,0])*\":\n\
         def queen \"?msd_fib Es $shift(m,s) & ({})\":\n{THEOREM}",
        cases.join(" | ")
    );

    for folder in ["Automata Library", "Custom Bases", "Result", "Word Automata Library"] {
        fs::create_dir_all(home.join(folder))?;
    }
    for (name, text) in [("Word Automata Library/GQ.txt", automaton), ("queens.txt", commands)] {
        fs::write(home.join(name), text)?;
        println!("wrote {}", home.join(name).display());
    }
    for name in ["msd_fib.txt", "msd_fib_addition.txt"] {
        let path = home.join("Custom Bases").join(name);
        if !path.exists() {
            println!("Walnut also needs {}, from its repository", path.display());
        }
    }
    Ok(())
}
