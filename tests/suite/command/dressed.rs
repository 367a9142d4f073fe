//! `check` and `--opening-file` on texts that are made at random from the list reader's grammar.
//!
//! The lines and labels around the terms are strung together from any tokens, not picked from those
//! that the reader is known to handle. So a text may be refused, but none may be misread. So that
//! refusing everything does not pass, a body with nothing around it must always be read.

use super::{command, lines, run, text};
use crate::common::seeded;
use greedy_queens::{GreedyQueens, Terms};
use proptest::{prelude::*, sample::Index, sample::select};
use std::fmt::Display;

/// In these, N is the index and T the term.
const ROWS: &[&str] = &[
    "T",
    "T,",
    "| T |",
    "- T",
    "column T",
    "f(T)",
    "N T",
    "N\tT",
    "N;T;",
    "N, T, note",
    "│ N │ T │",
    "N -> T",
    "a(N) = T",
    "row N: column T",
];
/// Those with an index, and no separator or tab before the term.
const B_FILE_ROWS: &[&str] = &["N T", "N -> T", "a(N) = T", "row N: column T"];
const ITEMS: &[&str] = &["T", "(T)", "f(T)", "N: T", "(N, T)", "(N T)", "a(N) = T"];
const SEPARATORS: &[&str] = &[", ", "; ", " | ", " & ", " - ", "  "];
const BRACKETS: &[(&str, &str)] =
    &[("", ""), ("[", "]"), ("(", ")"), ("{\n", "\n}"), ("v([", "])")];
const SPELLINGS: &[&str] = &["T", "T", "T", "+T", "T.0", "\"T\""];

const PROMPTS: &[&str] = &[">>> ", "$ ", "? f ", "sage: ", "In [3]: ", "gap> ", "me@host:~$ "];
const WORDS: &[&str] = &["g", "terms", "Run", "a(n)", "A065188", "2026-05-04", "May 4, 2026", "é"];
const PUNCTUATION: &[&str] = &[":", "=", "->", ",", ";", "|", "-", "*", "(", ")", "[", "]", "\""];
const LABEL_ENDS: &[&str] = &[" = ", ": ", " := ", " -> "];
const NOT_NUMBERS: &[&str] = &["None", "nil", "x", "?", "NaN", "undefined", "4x", "4.5"];

const PLAY: &str = "play 15 --opening-file -";

#[derive(Clone, Debug)]
enum Body {
    Table {
        row: &'static str,
    },
    List {
        item: &'static str,
        separator: &'static str,
        brackets: (&'static str, &'static str),
        per_line: usize,
    },
}

#[derive(Clone, Debug)]
struct Dress {
    before: Vec<String>,
    /// Only a list shows it.
    label: String,
    body: Body,
    spelling: &'static str,
    after: Vec<String>,
}

fn bodies() -> impl Strategy<Value = Body> {
    let table = select(ROWS).prop_map(|row| Body::Table { row });
    // Fewer to a line can look like a table, and are then refused.
    let list = (select(ITEMS), select(SEPARATORS), select(BRACKETS), 4..50_usize).prop_map(
        |(item, separator, brackets, per_line)| Body::List { item, separator, brackets, per_line },
    );
    prop_oneof![table, list]
}

/// A word, and then words and punctuation, with at most one number in each run between two words.
fn prose() -> impl Strategy<Value = String> {
    let number = prop::option::of(0..15_u8).prop_map(|number| number.map(|it| it.to_string()));
    let mark = prop::option::weighted(0.3, select(PUNCTUATION));
    let run =
        (select(WORDS), mark.clone(), number, mark).prop_map(|(word, before, number, after)| {
            let parts = [Some(word), before, number.as_deref(), after];
            parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
        });
    prop::collection::vec(run, 1..4).prop_map(|runs| runs.join(" "))
}

fn other_lines() -> impl Strategy<Value = Vec<String>> {
    let line = prop_oneof![
        // With a last comma, the line's number would be the list's first term.
        3 => prose().prop_map(|line| line.trim_end_matches([',', '"', ' ']).into()),
        1 => (select(PROMPTS), "[0-9, ]{0,8}").prop_map(|(prompt, typed)| format!("{prompt}{typed}")),
        1 => "#[#a-z0-9, ]{0,8}",
        1 => select(&["", "---", "(4 rows)", "..."][..]).prop_map(String::from),
    ];
    prop::collection::vec(line, 0..3)
}

fn labels() -> impl Strategy<Value = String> {
    let label = (prose(), select(LABEL_ENDS)).prop_map(|(prose, end)| prose + end);
    prop_oneof![Just(String::new()), label]
}

prop_compose! {
    fn dresses()(
        before in other_lines(),
        label in labels(),
        body in bodies(),
        spelling in select(SPELLINGS),
        after in prop_oneof![Just(Vec::new()), other_lines()],
    ) -> Dress {
        Dress { before, label, body, spelling, after }
    }
}

impl Dress {
    fn bare(&self) -> Self {
        Self { before: Vec::new(), label: String::new(), after: Vec::new(), ..self.clone() }
    }

    fn has_brackets(&self) -> bool {
        matches!(self.body, Body::List { brackets: (open, _), .. } if !open.is_empty())
    }

    /// What each row or item is like.
    fn form(&self) -> &'static str {
        let (Body::Table { row: form } | Body::List { item: form, .. }) = self.body;
        form
    }

    fn text(&self, terms: &[impl Display]) -> String {
        self.text_of_pairs((1..).zip(terms))
    }

    fn text_of_pairs(
        &self,
        pairs: impl IntoIterator<Item = (impl Display, impl Display)>,
    ) -> String {
        [&self.before[..], &[self.body(pairs)], &self.after].concat().join("\n")
    }

    fn body(&self, pairs: impl IntoIterator<Item = (impl Display, impl Display)>) -> String {
        let form = self.form().replace('T', self.spelling);
        let write =
            |(index, term)| form.replace('N', &format!("{index}")).replace('T', &format!("{term}"));
        let items: Vec<String> = pairs.into_iter().map(write).collect();
        let Body::List { separator, brackets: (open, close), per_line, .. } = self.body else {
            return items.join("\n");
        };
        let lines: Vec<String> = items.chunks(per_line).map(|line| line.join(separator)).collect();
        [&self.label, open, &lines.join(&format!("{separator}\n")), close].concat()
    }
}

/// The command's status, with what it writes, or with its error if it refuses the text.
fn outcome(arguments: &str, input: &str) -> (i32, String) {
    let output = run(command(arguments), input).get_output().clone();
    let status = output.status.code().unwrap();
    assert!(status <= 2, "it crashed on {input:?}");
    (status, text(if status == 2 { &output.stderr } else { &output.stdout }))
}

/// The same, or `None` if it refuses the text.
fn answer(arguments: &str, input: &str) -> Option<(i32, String)> {
    Some(outcome(arguments, input)).filter(|&(status, _)| status != 2)
}

fn passes(input: &str) -> bool {
    answer("check", input).is_some_and(|(status, _)| status == 0)
}

/// How many terms a report says are right.
fn claimed_right(said: &str) -> usize {
    let count = |line: &str| line.split(' ').find_map(|word| word.parse().ok()).unwrap_or(1);
    let claims =
        said.lines().filter(|line| !line.starts_with("error") && !line.starts_with("hint"));
    claims.filter(|line| line.contains(" right")).map(count).max().unwrap_or(0)
}

/// A right body, with its number of terms, and then something that may stand before more text. Half
/// are bare terms with their own separator after them, since those take the next number for an
/// item.
fn bodies_left_open() -> impl Strategy<Value = (String, usize)> {
    let any_joint = select(&[" ", "\n", ", ", ",\n", "\n\n", "; ", " - ", " | "][..]);
    let any_body = (dresses(), any_joint, 9..30_usize)
        .prop_map(|(dress, joint, len)| (dress.bare().text(&first_terms(len)) + joint, len));
    let terms =
        (select(SEPARATORS), any::<bool>(), 9..30_usize).prop_map(|(separator, wraps, len)| {
            let terms: Vec<String> = first_terms(len).iter().map(u64::to_string).collect();
            (terms.join(separator) + if wraps { "\n" } else { separator }, len)
        });
    prop_oneof![any_body, terms]
}

/// Any tokens in any order. No number among them is a term that could come next, after 9 or more.
fn scraps() -> impl Strategy<Value = String> {
    let token = prop_oneof![
        select(&["0", "1", "3", "500", "#N/A", "#", "...", "\n", "\n"][..]),
        select(WORDS),
        select(PUNCTUATION),
        select(NOT_NUMBERS),
    ];
    prop::collection::vec(token, 0..8).prop_map(|tokens| tokens.join(" "))
}

/// A `#` and any text that does not make it a sure comment.
fn error_cells() -> impl Strategy<Value = String> {
    "(##?[^ #\\s\\pC]|##?\t|###)[ -~\t]{0,12}"
}

/// Text with no digit. It is neither white space nor a comment. Nor is it punctuation that makes
/// another well-formed text, as the `,` of `20 , 70` does.
fn visible_cells() -> impl Strategy<Value = String> {
    let fragments =
        &["\"", "\"", "\"\"", "“", "”", "'", "*", "--", "_", ".", "...", "?", "x", "#N/A", "!"];
    let part = (select(fragments), select(&["", "", " ", "\t"])).prop_map(|(a, b)| [a, b].concat());
    prop::collection::vec(part, 1..4).prop_map(|parts| parts.concat())
}

/// Lists of terms alone.
fn plain_lists() -> impl Strategy<Value = Body> {
    let separators = select(&[", ", "; ", "  ", "  ", "\t"]);
    (separators, select(BRACKETS), select(&[1, 3, 50])).prop_map(
        |(separator, brackets, per_line)| Body::List { item: "T", separator, brackets, per_line },
    )
}

fn first_terms(len: usize) -> Vec<u64> {
    Terms::new().take(len).collect()
}

/// Columns so far apart, and in rising order, never attack each other.
fn openings() -> impl Strategy<Value = Vec<u64>> {
    let steps = prop::collection::vec(2..400_u64, 2..12);
    steps.prop_map(|steps| (1..=steps.len()).map(|len| steps[..len].iter().sum()).collect())
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_bare_body_is_read(dress in dresses(), len in 3..40_usize, at: Index, change in 1..9_u64) {
        let mut terms = first_terms(len);
        let text = dress.bare().text(&terms);
        let (status, said) = answer("check", &text).expect(&text);
        prop_assert!(status == 0 && said.starts_with(&format!("{len} terms")), "{text}\n{said}");

        let row = at.index(len) + 1;
        terms[row - 1] += 100 * change;
        let text = dress.bare().text(&terms);
        let (status, said) = answer("check", &text).expect(&text);
        prop_assert!(
            status == 1 && said.contains(&format!(": row {row} should")),
            "{text}\n{said}"
        );
    }

    #[test]
    fn a_text_that_passes_has_had_all_its_terms_checked(dress in dresses(), len in 3..40_usize) {
        let text = dress.text(&first_terms(len));
        if let Some((0, said)) = answer("check", &text) {
            prop_assert!(said.starts_with(&format!("{len} terms")), "{text}\n{said}");
        }
    }

    #[test]
    fn a_changed_dropped_or_added_term_never_passes(
        dress in dresses(), len in 3..20_usize, at: Index, other in 0..12_u64,
    ) {
        let terms = first_terms(len);
        let at = 1 + at.index(len - 2);
        let other = if other == terms[at] { 12 } else { other };
        let changed = [&terms[..at], &[other], &terms[at + 1..]].concat();
        let dropped = [&terms[..at], &terms[at + 1..]].concat();
        let added = [&terms[..at], &[other], &terms[at..]].concat();
        let mut texts = Vec::from([changed, dropped, added].map(|terms| dress.text(&terms)));
        // A term may also go with its index.
        texts.push(dress.text_of_pairs((1..).zip(&terms).filter(|&(index, _)| index != at + 1)));
        for text in texts {
            prop_assert!(!passes(&text), "{}", text);
        }
    }

    /// The lists are short, since it is a word near either end that could pass for other text.
    #[test]
    fn a_word_for_a_term_never_passes(
        dress in dresses(), len in 3..7_usize, at: Index, word in select(NOT_NUMBERS),
    ) {
        let mut terms: Vec<String> = first_terms(len).iter().map(u64::to_string).collect();
        terms[at.index(len)] = word.into();
        let text = dress.text(&terms);
        prop_assert!(!passes(&text), "{}", text);
    }

    #[test]
    fn a_wrong_list_never_passes_beside_a_right_one(
        right in dresses(), wrong in dresses(), len in 2..7_usize, at: Index, is_wrong_first: bool,
    ) {
        let mut terms = first_terms(len);
        terms[at.index(len)] = 20;
        let mut texts = [right.text(&first_terms(5)), wrong.text(&terms)];
        if is_wrong_first {
            texts.reverse();
        }
        let text = texts.join("\n");
        prop_assert!(!passes(&text), "{}", text);
    }

    /// The scraps may come after the very term that is due, which is then the likeliest to be
    /// counted.
    #[test]
    fn a_refusal_claims_no_more_right_terms_than_the_list_has(
        (body, len) in bodies_left_open(), scraps in scraps(), has_next: bool,
    ) {
        let next =
            if has_next { format!("{} ms ", first_terms(len + 1)[len]) } else { String::new() };
        let text = [body, next, scraps].concat();
        if let (2, said) = outcome("check", &text) {
            prop_assert!(claimed_right(&said) <= len, "{text}\n{said}");
        }
    }

    #[test]
    fn a_stray_number_with_words_after_it_is_no_wrong_term(
        (body, len) in bodies_left_open(), stray in 0..60_u8,
        mark in select(&[" ", ", ", ": ", " - "][..]), words in select(&["ms", "rows in all", "done"][..]),
    ) {
        let text = format!("{body}{stray}{mark}{words}");
        match outcome("check", &text) {
            (2, said) => {
                prop_assert!(!said.contains("wrong"), "{text}\n{said}");
                // At most the list's own last term goes unjudged.
                prop_assert!((len - 1..=len).contains(&claimed_right(&said)), "{text}\n{said}");
            }
            (status, said) => prop_assert!(status == 0, "{text}\n{said}"),
        }
    }

    #[test]
    fn an_opening_is_read_exactly_or_refused(dress in dresses(), opening in openings()) {
        let expected = lines(GreedyQueens::from_opening(&opening).unwrap().take(15));
        let bare = dress.bare().text(&opening);
        prop_assert_eq!(outcome(PLAY, &bare), (0, expected.clone()), "{}", bare);
        let text = dress.text(&opening);
        if let Some((_, said)) = answer(PLAY, &text) {
            prop_assert_eq!(said, expected, "{}", text);
        }
    }

    #[test]
    fn a_hash_in_the_place_of_a_cell_is_refused(
        dress in dresses(), opening in openings(), at: Index, is_index: bool, cell in error_cells(),
    ) {
        let dress = dress.bare();
        let at = at.index(opening.len());
        let has_indices = dress.form().contains('N');
        let with_cell = |terms: &[u64]| {
            let mut pairs: Vec<(String, String)> = (1..)
                .zip(terms)
                .map(|(index, term)| (format!("{index}"), format!("{term}")))
                .collect();
            let (index, term) = &mut pairs[at];
            *(if is_index && has_indices { index } else { term }) = "@".into();
            dress.text_of_pairs(pairs).replace('@', &cell)
        };
        let text = with_cell(&opening);
        prop_assert_eq!(outcome(PLAY, &text).0, 2, "{}", text);

        let text = with_cell(&first_terms(opening.len()));
        let (status, said) = outcome("check", &text);
        let is_b_file = matches!(dress.body, Body::Table { row } if B_FILE_ROWS.contains(&row));
        let is_above_terms = at == 0 && !has_indices && !dress.has_brackets();
        // A b-file's row that starts with the cell is skipped. At either end, that leaves no gap.
        let is_end_row = is_b_file && (at == 0 || at == opening.len() - 1);
        match status {
            0 => {
                prop_assert!(is_end_row, "{text}\n{said}");
                prop_assert_eq!(claimed_right(&said), opening.len() - 1, "{}\n{}", text, said);
            }
            1 => prop_assert!(is_above_terms, "{text}\n{said}"),
            _ => return Ok(()),
        }
        prop_assert!(said.contains(&format!("line {}: \"#", at + 1)), "{text}\n{said}");
    }

    #[test]
    fn visible_text_in_the_place_of_a_term_is_refused(
        dress in dresses(), opening in openings(), at: Index, cell in visible_cells(),
        // Indices show a missing term by themselves, so most cases have none.
        plain_list in prop::option::weighted(0.7, plain_lists()),
    ) {
        let mut dress = dress.bare();
        dress.body = plain_list.unwrap_or(dress.body);
        let mut terms: Vec<String> =
            [opening, vec![9000]].concat().iter().map(u64::to_string).collect();
        let at = if dress.has_brackets() {
            at.index(terms.len())
        } else {
            1 + at.index(terms.len() - 2)
        };
        terms[at] = "@".into();
        let text = dress.text(&terms).replace('@', &cell);
        prop_assert_eq!(outcome(PLAY, &text).0, 2, "{}", text);
    }

    #[test]
    fn nothing_is_passed_over_unseen(
        dress in dresses(), opening in openings(), cell in error_cells(), at: Index,
    ) {
        // The cell gets a line of its own, or ends one.
        let with_cell = |text: String| {
            let mut lines: Vec<String> = text.lines().map(String::from).collect();
            let place = at.index(2 * lines.len() + 1);
            match place % 2 {
                0 => lines.insert(place / 2, cell.clone()),
                _ => lines[place / 2] += &format!(" {cell}"),
            }
            (lines.join("\n"), format!("line {}: \"{}\"", place / 2 + 1, cell.replace('\t', "\\t")))
        };
        let assert_shown = |report: &str, quotation: &str| {
            let counts = report.split_once("(read as").unwrap().1.lines().next().unwrap();
            assert!(counts.contains("skipped") && report.contains(quotation), "{report}");
        };

        let (input, quotation) = with_cell(dress.bare().text(&first_terms(opening.len())));
        if let Some((_, report)) = answer("check", &input) {
            assert_shown(&report, &quotation);
        }

        let shown: Vec<String> = opening.iter().map(u64::to_string).collect();
        let reading = format!("an opening of {} terms: {} (", opening.len(), shown.join(", "));
        let notice = |input: &str| {
            let output = run(command(PLAY), input).get_output().clone();
            output.status.success().then(|| text(&output.stderr))
        };
        prop_assert!(notice(&dress.bare().text(&opening)).unwrap().contains(&reading));
        let (input, quotation) = with_cell(dress.bare().text(&opening));
        if let Some(notice) = notice(&input) {
            prop_assert!(notice.contains(&reading), "{input}\n{notice}");
            assert_shown(&notice, &quotation);
        }
    }

    #[test]
    fn a_b_file_with_spaces_passes_with_any_comments(
        first in 1..50_u64, comments in prop::collection::vec("(\n?#[ -~\t]{0,12})?", 3..9),
    ) {
        let (above, beside) = comments.split_first().unwrap();
        let rows = (first..).zip(greedy_queens::terms(first..).unwrap()).zip(beside);
        let rows: String =
            rows.map(|((index, term), comment)| format!("{index} {term}{comment}\n")).collect();
        let text = format!("{above}\n{rows}");
        let (status, said) = outcome("check", &text);
        prop_assert!(
            status == 0 && said.starts_with(&format!("{} terms", beside.len())),
            "{text}\n{said}"
        );
    }
}
