//! What becomes of an opening in the long run.

use core::fmt;

use crate::automaton::State;
use crate::automaton::position::Position;
use crate::automaton::tree::{Link, Tree};

/// What becomes of an opening in the long run. `docs/openings.md` in the package has a picture.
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
    /// The irregular rows come to an end, but the terms never stop differing from the standard ones.
    Heals,
    /// There are irregular rows all the way to [`MAX_ROW`](crate::MAX_ROW).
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

/// Two states whose descendants differ this many levels down differ at every level.
pub(super) const MERGE_DEPTH: usize = 11;

/// The fate of a tree that holds all of its opening's irregular rows.
pub(super) fn of_finite(tree: &Tree) -> Fate {
    // Row 1 is its own first child, so it is compared apart.
    let root = tree.node(Link::to_node(0));
    let first_differs = u64::from(root.label != State::START.label());
    let second = State::START.on_one().expect("the start state has two children");
    match last_difference(tree, root.children[1], second, Position::digit(0), MERGE_DEPTH) {
        Some(row) => Fate::Rejoins { row: row.max(first_differs) + 1 },
        None => Fate::Heals,
    }
}

/// The last row at or under `position` whose term is not the standard one: 0 if there is none, and
/// `None` if they never end. `levels` counts down from where the nodes are left behind.
fn last_difference(
    tree: &Tree,
    link: Link,
    standard: State,
    position: Position,
    levels: usize,
) -> Option<u64> {
    let levels = match link.state() {
        Some(state) if state == standard => return Some(0),
        Some(_) => levels.checked_sub(1)?,
        None => levels,
    };
    let node = tree.node(link);
    let mut last = if node.label == standard.label() { 0 } else { position.m + 1 };
    // A difference that is too far down to have a number is not known to end.
    let mut child = Position { m: position.m.checked_add(position.base)?, base: position.m };
    for (link, standard) in
        node.children.into_iter().zip([standard.next(false), standard.next(true)])
    {
        if let Some(standard) = standard {
            last = last.max(last_difference(tree, link, standard, child, levels)?);
            child = child.next(true);
        }
    }
    Some(last)
}
