//! Refuses terms that are not plainly one list, since they may be rows and columns in any order.

use anyhow::{Result, ensure};

use crate::input::gap::Word;
use crate::input::list::layout::{self, counts_up};
use crate::input::list::numbers::Number;
use crate::input::mark::Mark::{Bar, Comma, Open, Semicolon, Sign, Tab};

pub fn check_one_list(terms: &[Number]) -> Result<()> {
    let groups = layout::groups(terms);
    let may_be_pairs = match groups[..] {
        [[first, second]] => may_be_one_pair(first, second),
        // A list that wraps ends its lines with commas.
        [[_, _], [next, _], ..] => !next.gap.has(Comma) || has_rows_second(&groups),
        _ => false,
    };
    // `{2: 9}`
    let has_keys = groups.iter().any(|group| group[1..].iter().any(|term| term.gap.has(Sign)));
    // `[4, 9] [7, 2, 5]`
    let are_lists = groups.iter().any(|group| group.len() > 1)
        && groups[1..].iter().any(|group| group[0].gap.has(Open));
    ensure!(
        !(may_be_pairs || has_keys || are_lists),
        "line {}: these may be pairs, or more than one list; write [a, b, ...], or number the rows from 1",
        terms[0].line
    );
    Ok(())
}

/// Such as `[(1, 4)]`, or `1,4` under `n,g`. The outer brackets of `array([1, 4])` and
/// `{"opening": [1, 4]}` belong to the words.
fn may_be_one_pair(first: &Number, second: &Number) -> bool {
    let is_argument = first.follows_word() && !first.follows_sign() && first.opener() != Some('(');
    let brackets_of_list = if is_argument { 2 } else { 1 };
    let is_in_list = first.gap.brackets.just_opened > brackets_of_list;
    let is_under_names = first.depth() == 0 && second_column_name(first, second).is_some();
    first.whole() == Some(1) && (is_in_list || is_under_names)
}

/// Whether the second of each two counts the rows, as in `10,1,⏎400,2,`.
fn has_rows_second(groups: &[&[Number]]) -> bool {
    let starts_at_first_row = matches!(groups[0][1].whole(), Some(0 | 1));
    let count_up = counts_up(groups.iter().filter_map(|group| group.get(1)));
    let are_many = groups.iter().filter(|group| group.len() == 2).count() > 2;
    count_up && (starts_at_first_row || are_many)
}

/// The `g` of a heading `n,g`, whose words are divided by the same mark as the first two numbers.
pub fn second_column_name<'a>(first: &'a Number, second: &Number) -> Option<&'a Word> {
    let words = &first.gap.words;
    let line = words.last()?.line;
    let divider = [Comma, Semicolon, Bar, Tab].into_iter().find(|&mark| second.gap.has(mark))?;
    let mut names = words.iter().filter(|word| word.line == line && line < first.line).skip(1);
    names.find(|word| word.leading.has(divider))
}
