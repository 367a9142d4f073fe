//! A spreadsheet's error cells, such as `#N/A`, which start with `#` as comments do.
//!
//! Each language has its own, so they are known by their shape. The lexer drops them as it drops comments,
//! and only notes them. It is the reader that knows whether a term may have been lost.

use anyhow::Error;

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
        let has_more_cells = after
            .contains(|character: char| character.is_numeric() || character == '#')
            && !after.contains(char::is_lowercase);
        let standing = match (is_empty(before), is_empty(after)) {
            (true, true) if is_error_name(name) => Standing::Alone,
            (true, true) => Standing::LikeComment,
            (true, false) if has_more_cells => Standing::StartsRow,
            _ => Standing::InRow,
        };
        let stands_as_cell = standing == Standing::LikeComment
            || before.ends_with(CELL_ENDS)
            || after.starts_with(CELL_ENDS) && has_more_cells;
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
        let found = format_args!("{}, a spreadsheet's error cell", quoted(&self.text));
        let remedy = "correct the cell, or put a space after the first # if this is a comment";
        refusal(self.line, found, "a number", remedy)
    }
}

/// It has letters but no small ones, as in `#WERT!`, `#NAME?`, `#Н/Д` and `#NV`.
fn is_error_name(name: &str) -> bool {
    let is_capitals = name.contains(char::is_alphabetic) && !name.contains(char::is_lowercase);
    is_capitals && (name.ends_with(['!', '?']) || name.contains('/') || name == "NV")
}

/// A number that is too wide for its column shows as `########`. And some languages have an error that is a
/// plain word, such as `#YOK`.
fn may_be_error_name(name: &str) -> bool {
    name.len() >= 2
        && name.chars().all(|character| character.is_uppercase() || "#_".contains(character))
}
