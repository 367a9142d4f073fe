//! What a state is. The proof and the Walnut example include this file beside the table.

/// Which golden line a queen is on, and its offset δ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    /// The zero-based column is S(m) + δ.
    Upper(i8),
    /// The zero-based column is S(m) − m + δ.
    Lower(i8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    pub label: Label,
    pub on_zero: u16,
    /// `None` in the states that a 1 leads to, since a 1 never follows a 1.
    pub on_one: Option<u16>,
}

pub const fn state(label: Label, on_zero: u16, on_one: Option<u16>) -> State {
    State { label, on_zero, on_one }
}
