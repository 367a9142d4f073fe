//! The formula files in docs/ are what the `formula` example prints. `.ci/ports` runs the formula
//! in Python and in PARI.

#[path = "../../examples/formula.rs"]
#[expect(dead_code, reason = "its `main` only prints")]
mod example;

#[test]
fn the_python_file_is_the_examples_output() {
    assert!(
        include_str!("../../docs/formula.py") == example::python(),
        "run `cargo run --example formula -- python > docs/formula.py`"
    );
}

#[test]
fn the_pari_file_is_the_examples_output() {
    assert!(
        include_str!("../../docs/formula.gp") == example::gp(),
        "run `cargo run --example formula -- gp > docs/formula.gp`"
    );
}
