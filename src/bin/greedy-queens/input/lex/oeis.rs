//! The OEIS's internal format, where each line starts with a tag such as `%N`.

/// Rewrites a line that has a tag, and returns whether the line starts an entry's terms.
///
/// The lines `%S`, `%T` and `%U` hold the terms, in that order. They lose their tag, and their
/// A-number if they have one. A line with any other tag becomes a comment. A word such as `%error`
/// is no tag.
#[inline]
pub fn drop_tag(line: &mut String) -> bool {
    let Some(tagged) = line.trim_ascii_start().strip_prefix('%') else { return false };
    if let Some(rest) = tagged.strip_prefix(['S', 'T', 'U'])
        && rest.starts_with(char::is_whitespace)
    {
        let starts_terms = tagged.starts_with('S');
        let a_number = rest.trim_start().strip_prefix('A');
        let terms = a_number.map_or(rest, |rest| rest.trim_start_matches(char::is_numeric));
        *line = terms.into();
        return starts_terms;
    }
    let after_letter = tagged.strip_prefix(|tag: char| tag.is_ascii_alphabetic());
    if after_letter.is_some_and(|rest| rest.chars().next().is_none_or(char::is_whitespace)) {
        *line = "#".into();
    }
    false
}
