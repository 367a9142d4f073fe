//! `check` on lists that are dressed at random in what tools put around them.

use super::{command, run, text};
use crate::common::seeded;
use greedy_queens::Terms;
use proptest::{prelude::*, sample::Index, sample::select, test_runner::TestRunner};
use std::cell::Cell;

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
    "@ terms in all\n",
];
const PREFIXES: &[&str] = &["", "", "g = ", "Out[@]= ", "%@ = ", "=> ", "first @ terms: "];
const BRACKETS: &[[&str; 2]] = &[
    ["", ""],
    ["", "\n"],
    ["[", "]"],
    ["{ ", " }\n"],
    ["array([", "], dtype=u@)"],
    ["(", ")\nTook @.@ s\n"],
    ["[", "]\nIn [@]: "],
    ["[", "]\n(@:@) gp > "],
    ["", "\nghci> "],
    ["", "\n(@ rows)\n"],
];
/// N is the index and T the term.
const ITEMS: &[&str] =
    &["T", "T", "T", "\"T\"", "Int(T)", "T.0", "(N, T)", "N: T", "a(N) = T", "N -> T", "n=N g=T"];
const SEPARATORS: &[&str] = &[", ", ",", " ", "\n", ",\n", "; ", "\t", "\r\n", " | "];

#[test]
fn a_right_list_is_never_wrong_and_a_wrong_one_never_right() {
    let dress = ([HEADINGS, HEADINGS, PREFIXES, ITEMS, SEPARATORS].map(select), select(BRACKETS));
    let cases = (dress, prop::array::uniform12(0..15u8), 4..40usize, any::<Index>(), 0..12u64);
    let [passed, failed, tried] = [const { Cell::new(0) }; 3];
    let outcome = TestRunner::new(seeded(1500)).run(&cases, |(dress, numbers, len, at, wrong)| {
        let ([first, second, prefix, item, separator], [open, close]) = dress;
        let check = |terms: &[u64]| {
            let dressed = |(n, term): (u64, &u64)| {
                item.replace('N', &n.to_string()).replace('T', &term.to_string())
            };
            let items = (1..).zip(terms).map(dressed).collect::<Vec<_>>().join(separator);
            let mut list = [first, second, prefix, open, &items, close].concat();
            for number in numbers.iter().cycle().take(list.matches('@').count()) {
                list = list.replacen('@', &number.to_string(), 1);
            }
            let output = run(command("check"), &list).get_output().clone();
            (output.status.code().unwrap(), text(&output.stdout), list)
        };

        let mut terms: Vec<u64> = Terms::new().take(len).collect();
        let (status, said, list) = check(&terms);
        let is_right = status == 0 && said.starts_with(&format!("{len} terms are right"));
        prop_assert!(is_right || status == 2, "{list}\n{said}");

        let row = at.index(len) + 1;
        prop_assume!(terms[row - 1] != wrong);
        terms[row - 1] = wrong;
        let (status, said, list) = check(&terms);
        let is_wrong = status == 1 && said.contains(&format!(": row {row} should be"));
        prop_assert!(is_wrong || status == 2, "{list}\n{said}");
        for (tally, counts) in [(&passed, is_right), (&failed, is_wrong), (&tried, true)] {
            tally.update(|count| count + u32::from(counts));
        }
        Ok(())
    });
    outcome.unwrap();
    // Refusing everything would pass the rest.
    assert!(
        10 * passed.get().min(failed.get()) > 9 * tried.get(),
        "{passed:?} {failed:?} {tried:?}"
    );
}
