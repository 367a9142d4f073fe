//! The classes of characters that the readers tell apart.

/// Whether a character only stands between tokens.
#[inline]
pub fn is_gap(character: char) -> bool {
    is_space(character) || is_quote(character)
}

#[inline]
pub fn is_space(character: char) -> bool {
    // The first two have no width, and the third ends old DOS files.
    character.is_whitespace() || matches!(character, '\u{200b}' | '\u{feff}' | '\x1a')
}

#[inline]
pub fn is_quote(character: char) -> bool {
    matches!(character, '"' | '“' | '”')
}

/// These are quotes only at the ends of a word. Inside one, as in `2'500`, they belong to it.
pub fn is_apostrophe(character: char) -> bool {
    matches!(character, '\'' | '`' | '‘' | '’')
}

/// A character that could not be decoded counts too. In a file from Windows it is most likely a
/// letter, such as the `à` of `1 à 10`.
pub fn is_letter_or_digit(character: char) -> bool {
    character.is_alphanumeric() || character == char::REPLACEMENT_CHARACTER
}
