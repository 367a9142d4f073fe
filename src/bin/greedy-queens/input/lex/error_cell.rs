//! A spreadsheet's error cells, such as `#N/A`, which start with `#` as comments do.
//!
//! Each language has its own, so they are known by their shape. The lexer drops them as it drops comments,
//! and only notes them. It is the reader that knows whether a term may have been lost.

use anyhow::Error;

use crate::input::characters::{is_letter, may_be_capital};
use crate::input::refusal::{quoted, refusal};

/// What can stand between two cells of a row.
const CELL_ENDS: [char; 4] = [',', ';', '\t', '"'];

#[derive(Clone)]
pub struct ErrorCell {
    pub line: u64,
    pub standing: Standing,
    text: String,
}

/// How a cell stands on its line. A later one of these is more surely in the place of a term.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Standing {
    /// Alone, and in a shape that comments often have too: `########` or `#YOK`.
    LikeComment,
    Alone,
    InRow,
    /// Before numbers or more cells, as in `#N/A,5`. All of that row is dropped with it.
    StartsRow,
}

impl ErrorCell {
    /// The error cell that a comment starts with. `before` and `comment` are the two sides of its `#`.
    pub fn find(before: &str, comment: &str, line: u64) -> Option<Self> {
        let name = comment.split(CELL_ENDS).next()?.split(' ').next()?;
        let after = &comment[name.len()..];
        // Such as `#N/A means unknown`.
        if after.starts_with(' ') && after.trim_start().starts_with(char::is_alphabetic) {
            return None;
        }
        let is_empty = |side: &str| side.trim_matches([' ', '\t', '"']).is_empty();
        let has_more_cells = after.split(CELL_ENDS).any(may_hold_term);
        let standing = match (is_empty(before), is_empty(after)) {
            (true, true) if is_error_name(name) => Standing::Alone,
            (true, true) => Standing::LikeComment,
            (true, false) if has_more_cells => Standing::StartsRow,
            _ => Standing::InRow,
        };
        let stands_as_cell = match standing {
            Standing::LikeComment | Standing::Alone => true,
            // Not `3 #TODO`, but `3,#YOK`, `3 #YOK 5` and `3 ########`.
            Standing::InRow => {
                before.ends_with(CELL_ENDS)
                    || has_more_cells
                    || name.starts_with('#') && is_empty(after)
            }
            // Not a heading such as `### 2026`.
            Standing::StartsRow => after.starts_with(CELL_ENDS),
        };
        let is_cell = is_error_name(name) || may_be_error_name(name) && stands_as_cell;
        is_cell.then(|| Self { line, standing, text: format!("#{name}") })
    }

    /// Puts this in the place of `kept`, unless that is at least as sure.
    pub fn keep_if_surer(self, kept: &mut Option<Self>) {
        if kept.as_ref().is_none_or(|kept| self.standing > kept.standing) {
            *kept = Some(self);
        }
    }

    pub fn refusal(&self) -> Error {
        let found = format!("{}, which looks like a spreadsheet's error cell", quoted(&self.text));
        let remedy = "correct the cell, or put a space after the first # if this is a comment";
        refusal(self.line, found, "a number", remedy)
    }
}

/// It has a digit or another error, and no word in small letters.
fn may_hold_term(cell: &str) -> bool {
    cell.contains(|character: char| character.is_numeric() || character == '#')
        && !cell.contains(char::is_lowercase)
}

/// It has letters but no small ones, and a `/` or a last `!` or `?`: `#WERT!`, `#NAME?` or `#Н/Д`. The German
/// `#NV` has no such sign, but is too common to miss.
fn is_error_name(name: &str) -> bool {
    let is_capitals = name.contains(is_letter) && !name.contains(char::is_lowercase);
    is_capitals && (name.ends_with(['!', '?']) || name.contains('/') || name == "NV")
}

/// A number that is too wide for its column shows as `########`. And some languages have an error that is a
/// plain word, such as `#YOK`.
fn may_be_error_name(name: &str) -> bool {
    name.len() >= 2
        && name.chars().all(|character| may_be_capital(character) || "#_".contains(character))
}
