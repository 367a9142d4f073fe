//! A *prompt* is a line on which the user typed a command. All of it may be skipped.

use super::tokens::Kind::{Close, Name, Number, Open, Sign, Word};
use super::tokens::Tokens;

/// Whether a line that starts with these tokens is a prompt.
pub fn is_prompt(tokens: &Tokens) -> bool {
    let text = tokens.text.trim();
    let first_word = text.split_whitespace().next().unwrap_or("");
    // Output with no last line end runs into the prompt, as in `6me@box:~$`.
    if first_word
        .chars()
        .find(|character| character.is_alphanumeric())
        .is_some_and(char::is_numeric)
    {
        return false;
    }
    let is_letters = |word: &str| word.chars().all(char::is_alphabetic);
    let is_shell = first_word == "$" || first_word.contains('@') && first_word.ends_with('$');
    // `>`, `>>>` and `gap>`, but not the damaged term `>99`.
    let is_arrow = first_word.ends_with('>') && is_letters(first_word.trim_end_matches('>'));
    let is_pari = first_word == "?" && matches!(tokens.kinds[..], [_, Word | Name, ..]);
    // `In [3]:` and `In[3]:=`
    let is_notebook = matches!(tokens.kinds[..], [_, Open('['), Number, Close('['), Sign, ..])
        && tokens.text_of(0) == "In";
    text.starts_with("sage:") || is_shell || is_arrow || is_pari || is_notebook
}
