//! What becomes of an opening in the long run.

use core::fmt;

use crate::automaton::State;
use crate::automaton::tree::{Link, Tree};

/// What becomes of an opening in the long run. [The manual](crate::manual::openings) has a picture.
///
/// A row is *irregular* if the automaton's table does not give it from the row that has one
/// Fibonacci digit fewer. The standard sequence has no such row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fate {
    /// From `row` on, and from no earlier one, the terms are those of the standard sequence.
    Rejoins {
        /// The first row of the agreement.
        row: u64,
    },
    /// The irregular rows come to an end, so the table gives all later rows. Yet the terms never
    /// stop differing from the standard ones.
    ///
    /// How many differ is not worked out for your opening. [The manual](crate::manual::openings)
    /// has some figures.
    Heals,
    /// No end to the disturbance was found by [`MAX_ROW`](crate::MAX_ROW). The terms up to there
    /// are proved, but it is not proved that the opening never heals or rejoins.
    Scarred,
}

impl fmt::Display for Fate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rejoins { row } => write!(f, "rejoins the standard sequence at row {row}"),
            Self::Heals => write!(f, "heals, but never rejoins the standard sequence"),
            Self::Scarred => write!(f, "scarred: it still has irregular rows near row 10^19"),
        }
    }
}

/// Two different states can have the same descendants from some level on. If they ever do, they do
/// by this many levels down. A test shows it.
pub(super) const MERGE_DEPTH: usize = 11;

/// The fate of a tree that holds all of its opening's irregular rows.
pub(super) fn of_finite(tree: &Tree) -> Fate {
    // Row 1 is its own first child, so it is compared apart. All other rows lie under row 2.
    let root = tree.node(Link::to_node(0));
    let [_, row_2] = root.children;
    let standard = State::START.on_one().expect("the start state has two children");
    let position = WidePosition { m: 1, base: 1 };
    let last = match last_difference(tree, row_2, standard, position, MERGE_DEPTH) {
        None => return Fate::Heals,
        Some(0) if root.label != State::START.label() => 1,
        Some(last) => last,
    };
    // If the differences end only past row 2⁶⁴, there is no row to give.
    u64::try_from(last + 1).map_or(Fate::Scarred, |row| Fate::Rejoins { row })
}

/// A `Position` in 128 bits, for looking past the last row.
#[derive(Clone, Copy)]
struct WidePosition {
    m: u128,
    base: u128,
}

impl WidePosition {
    fn child(self, digit: bool) -> Self {
        let first = Self { m: self.m + self.base, base: self.m };
        if digit { Self { m: first.m + 1, base: first.base + 1 } } else { first }
    }
}

/// The last row whose term is not the standard one, among the row at `position` and its
/// descendants. It is 0 if there is none, and `None` if the differences never end.
///
/// That row has `link` in the tree, and the state `standard` in the standard sequence. Once the
/// link is a state too, the two have `levels` more levels in which to become the same.
fn last_difference(
    tree: &Tree,
    link: Link,
    standard: State,
    position: WidePosition,
    levels: usize,
) -> Option<u128> {
    let levels = match link.state() {
        Some(state) if state == standard => return Some(0),
        Some(_) => levels.checked_sub(1)?,
        None => levels,
    };
    let node = tree.node(link);
    let mut last = if node.label == standard.label() { 0 } else { position.m + 1 };
    for (digit, link) in [false, true].into_iter().zip(node.children) {
        if let Some(standard) = standard.next(digit) {
            last = last.max(last_difference(tree, link, standard, position.child(digit), levels)?);
        }
    }
    Some(last)
}
