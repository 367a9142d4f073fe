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
    /// The irregular rows come to an end, so the table gives all later rows. The terms do not come
    /// back: typically two thirds of them differ from the standard ones, though long stretches agree.
    Heals,
    /// No end to the disturbance was found by [`MAX_ROW`](crate::MAX_ROW). The terms up to there
    /// are proved, but it is not proved that the opening never heals or rejoins.
    Scarred,
}

impl fmt::Display for Fate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rejoins { row } => write!(f, "rejoins the standard sequence at row {row}"),
            Self::Heals => write!(
                f,
                "heals, but never rejoins the standard sequence: typically two thirds of the terms differ"
            ),
            Self::Scarred => write!(f, "scarred: it still has irregular rows near row 10^19"),
        }
    }
}

/// Two states whose descendants differ this many levels down differ at every level.
pub(super) const MERGE_DEPTH: usize = 11;

/// The fate of a tree that holds all of its opening's irregular rows.
pub(super) fn of_finite(tree: &Tree) -> Fate {
    // Record 1 is its own first child, so it is compared apart.
    let root = tree.node(Link::to_node(0));
    let first_differs = u128::from(root.label != State::START.label());
    let second = State::START.on_one().expect("the start state has two children");
    let Some(last) = last_difference(tree, root.children[1], second, [1, 1], MERGE_DEPTH) else {
        return Fate::Heals;
    };
    // Differences that end past the last row with a number have no end that can be named.
    u64::try_from(last.max(first_differs) + 1).map_or(Fate::Scarred, |row| Fate::Rejoins { row })
}

/// The last row at or under m whose term is not the standard one: 0 if there is none, and `None` if
/// they never end. `levels` counts down from where the nodes are left behind.
///
/// m and its base are those of a `Position`, but wider, since this looks past the last row.
fn last_difference(
    tree: &Tree,
    link: Link,
    standard: State,
    [m, base]: [u128; 2],
    levels: usize,
) -> Option<u128> {
    let levels = match link.state() {
        Some(state) if state == standard => return Some(0),
        Some(_) => levels.checked_sub(1)?,
        None => levels,
    };
    let node = tree.node(link);
    let mut last = if node.label == standard.label() { 0 } else { m + 1 };
    for (digit, link) in (0..).zip(node.children) {
        if let Some(standard) = standard.next(digit == 1) {
            let child = [m + base + digit, m + digit];
            last = last.max(last_difference(tree, link, standard, child, levels)?);
        }
    }
    Some(last)
}
