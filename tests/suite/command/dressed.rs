//! `check` and `--opening-file` on lists that are dressed at random in what tools put around them.
//!
//! Any text may be refused, but none may be misread. So that refusing everything does not pass, the
//! tests also count how many texts are read.

use super::{command, lines, run, text};
use crate::common::seeded;
use greedy_queens::{GreedyQueens, Terms};
use proptest::{prelude::*, sample::Index, sample::select, test_runner::TestRunner};
use std::{cell::Cell, fmt::Display};

/// In these, each @ becomes a small number.
const HEADINGS: &[&str] = &[
    "",
    "",
    ">>> g(@, @)\n",
    "In [@]: queens(@)\n",
    "Run @ of @ @ 2026\n",
    "V@.@ [Seed = @]\n\n",
    "n,a(n)\n",
    "+---+\n",
    "Rows: @\n",
    "Part @\n",
    "@ terms in all\n",
];
const LABELS: &[&str] =
    &["", "", "", "g = ", "Out[@]= ", "%@ = ", "=> ", "first @ terms: ", "Try @: "];
/// What stands before the first item, and after the last.
const ENDS: &[(&str, &str)] = &[
    ("", ""),
    ("", "\n"),
    ("[", "]"),
    ("{ ", " }\n"),
    ("array([", "], dtype=u@)"),
    ("(", ")\nTook @.@ s\n"),
    ("[", "]\nIn [@]: "),
    ("[", "]\n(@:@) gp > "),
    ("", "\nghci> "),
    ("", "\n(@ rows)\n"),
];
/// N is the index and T the term.
const ITEMS: &[&str] =
    &["T", "T", "T", "\"T\"", "Int(T)", "T.0", "(N, T)", "N: T", "a(N) = T", "N -> T", "n=N g=T"];
const SEPARATORS: &[&str] = &[", ", ",", " ", "\n", ",\n", "; ", "\t", "\r\n", " | "];
const NOT_NUMBERS: &[&str] = &["None", "nil", "x", "?", "NaN", "undefined", "4x"];

#[derive(Clone, Debug)]
struct Dress {
    headings: [&'static str; 2],
    label: &'static str,
    ends: (&'static str, &'static str),
    item: &'static str,
    separator: &'static str,
    /// What each @ becomes, in turn.
    numbers: [u8; 12],
}

prop_compose! {
    fn dresses()(
        headings in [select(HEADINGS), select(HEADINGS)],
        label in select(LABELS),
        ends in select(ENDS),
        item in select(ITEMS),
        separator in select(SEPARATORS),
        numbers in prop::array::uniform12(0..15u8),
    ) -> Dress {
        Dress { headings, label, ends, item, separator, numbers }
    }
}

impl Dress {
    fn text(&self, terms: &[impl Display]) -> String {
        self.with_headings(&self.list(self.label, terms))
    }

    fn list(&self, label: &str, terms: &[impl Display]) -> String {
        let item = |(index, term): (u64, &_)| {
            self.item.replace('N', &index.to_string()).replace('T', &format!("{term}"))
        };
        let items: Vec<String> = (1..).zip(terms).map(item).collect();
        let (open, close) = self.ends;
        [label, open, &items.join(self.separator), close].concat()
    }

    fn with_headings(&self, list: &str) -> String {
        let mut text = self.headings.concat() + list;
        for number in self.numbers.iter().cycle().take(text.matches('@').count()) {
            text = text.replacen('@', &number.to_string(), 1);
        }
        text
    }
}

/// What the command writes, and its status, or `None` if it refuses the text.
fn answer(arguments: &str, input: &str) -> Option<(i32, String)> {
    let output = run(command(arguments), input).get_output().clone();
    let status = output.status.code().unwrap();
    (status != 2).then(|| (status, text(&output.stdout)))
}

fn passes(input: &str) -> bool {
    answer("check", input).is_some_and(|(status, _)| status == 0)
}

fn first_terms(len: usize) -> Vec<String> {
    Terms::new().take(len).map(|term| term.to_string()).collect()
}

/// Runs a test that says whether its text was read, and requires that of most texts.
fn read_most<S: Strategy>(cases: S, test: impl Fn(S::Value) -> Result<bool, TestCaseError>) {
    let config = seeded(1000);
    let tried = config.cases;
    let read = Cell::new(0);
    let outcome = TestRunner::new(config).run(&cases, |case| {
        if test(case)? {
            read.update(|count| count + 1);
        }
        Ok(())
    });
    outcome.unwrap();
    assert!(read.get() > tried * 17 / 20, "only {} of {tried} were read", read.get());
}

#[test]
fn a_right_list_is_never_wrong() {
    read_most((dresses(), 4..40usize), |(dress, len)| {
        let text = dress.text(&first_terms(len));
        let Some((status, said)) = answer("check", &text) else { return Ok(false) };
        let is_right = status == 0 && said.starts_with(&format!("{len} terms are right"));
        prop_assert!(is_right, "{text}\n{said}");
        Ok(true)
    });
}

#[test]
fn a_wrong_term_is_found_in_its_own_row() {
    read_most((dresses(), 4..40usize, any::<Index>(), 0..12u64), |(dress, len, at, wrong)| {
        let mut terms = first_terms(len);
        let row = at.index(len) + 1;
        prop_assume!(terms[row - 1] != wrong.to_string());
        terms[row - 1] = wrong.to_string();
        let text = dress.text(&terms);
        let Some((status, said)) = answer("check", &text) else { return Ok(false) };
        prop_assert!(
            status == 1 && said.contains(&format!(": row {row} should be")),
            "{text}\n{said}"
        );
        Ok(true)
    });
}

#[test]
fn an_opening_is_never_misread() {
    // Columns so far apart, and in rising order, never attack each other.
    let steps = prop::collection::vec(2..400u64, 2..12);
    read_most((dresses(), steps), |(dress, steps)| {
        let opening: Vec<u64> = (1..=steps.len()).map(|len| steps[..len].iter().sum()).collect();
        let text = dress.text(&opening);
        let Some((_, said)) = answer("play 15 --opening-file -", &text) else { return Ok(false) };
        let expected = lines(GreedyQueens::from_opening(&opening).unwrap().take(15));
        prop_assert_eq!(said, expected, "{}", text);
        Ok(true)
    });
}

proptest! {
    #![proptest_config(seeded(1000))]

    /// The lists are short, since it is a word near either end that could pass for other text.
    #[test]
    fn a_word_for_a_term_never_passes(
        dress in dresses(), len in 4..8usize, at: Index, word in select(NOT_NUMBERS),
    ) {
        let mut terms = first_terms(len);
        terms[at.index(len)] = word.into();
        let text = dress.text(&terms);
        prop_assert!(!passes(&text), "{}", text);
    }

    #[test]
    fn a_wrong_list_never_passes_beside_a_right_one(
        dress in dresses(), len in 3..8usize, at: Index, is_wrong_first: bool,
    ) {
        let mut terms = first_terms(len);
        let right = dress.list("want: ", &terms);
        terms[at.index(len)] = "20".into();
        let wrong = dress.list("got: ", &terms);
        let lists = if is_wrong_first { [wrong, right] } else { [right, wrong] };
        let text = dress.with_headings(&lists.join("\n"));
        prop_assert!(!passes(&text), "{}", text);
    }
}
