//! Turns the irregular rows into the tree that queries read.
//!
//! An irregular row needs a node of its own, and so does each of its ancestors, to lead to it.
//! Every other row is reached through a state of the table. To reach m = 7 (digits 1010) takes the
//! nodes 0, 1, 2, 4 and 7. Their other children, such as 3, link to states, unless they need nodes
//! too.

use alloc::collections::VecDeque;
use alloc::{vec, vec::Vec};

use super::history::{History, Record};
use crate::automaton::position::{Position, parent, shift};
use crate::automaton::tree::{Link, Node, TakenLine, Tree};
use crate::automaton::{State, label::Label, label::MAX_WIDE_OFFSET};
use crate::numbering::Numbering;
use crate::queen::{Line, Queen};

pub(super) fn assemble(History { irregular }: History) -> Tree {
    let mut outliers = Vec::new();
    let mut last_outlier_row = 0;
    for &(m, Record { label, .. }) in &irregular {
        if label.offset.abs() > MAX_WIDE_OFFSET {
            let queen = Queen { row: m + 1, column: Position::of(m).column(label) };
            for line in Line::ALL {
                outliers.push(TakenLine { line, number: queen.line(line) as i64, queen });
            }
            last_outlier_row = queen.row;
        }
    }
    outliers.sort_unstable_by_key(|taken| (taken.line, taken.number));

    let nodes = merge_equal(&nodes(&irregular));
    Tree { nodes, max_offset: MAX_WIDE_OFFSET, outliers, last_outlier_row }
}

/// The *members*: the irregular rows and all their ancestors, in order.
fn with_ancestors(irregular: &[(u64, Record)]) -> Vec<u64> {
    // This goes from the last row to the first. The parents of the members so far come in that
    // order too. So the next member is the greater of the next irregular row and the next such
    // parent.
    let mut irregular = irregular.iter().rev().map(|&(m, _)| m).peekable();
    let mut parents = VecDeque::new();
    let mut members = Vec::new();
    while let Some(&m) = irregular.peek().max(parents.front()) {
        irregular.next_if_eq(&m);
        while parents.front() == Some(&m) {
            parents.pop_front();
        }
        members.push(m);
        if m > 0 {
            parents.push_back(parent(m));
        }
    }
    members.reverse();
    members
}

/// A node for each member, in order.
fn nodes(irregular: &[(u64, Record)]) -> Vec<Node> {
    let members = with_ancestors(irregular);
    let mut nodes = Vec::with_capacity(members.len());
    // A parent links to its child before the child's node is made. Until then the child waits in
    // this queue, as its parent predicts it. Children come in the order of their parents, so the
    // queue always holds the very next members.
    //
    // It starts with m = 0, which has no parent but itself. That is the first irregular row, since
    // the whole prefix is irregular.
    let (_, root) = irregular[0];
    let mut linked = VecDeque::from([root]);
    let mut irregular = irregular.iter().peekable();
    for &m in &members {
        let predicted = linked.pop_front().expect("a member's parent is an earlier member");
        let record = match irregular.next_if(|&&(next, _)| next == m) {
            Some(&(_, recorded)) => recorded,
            None => predicted,
        };
        let mut link = |digit: bool| {
            let child = shift(m) + u64::from(digit);
            // If the child is a member, it comes after m and after all that are waiting.
            let first_unlinked = nodes.len() + 1 + linked.len();
            if child == 0 {
                Link::to_node(0)
            } else if members.get(first_unlinked) == Some(&child) {
                linked.push_back(record.child(digit));
                Link::to_node(first_unlinked)
            } else {
                // A wild row has no state. But its children are members unless they are past the
                // last row, and there any state will do.
                let state = record.state.unwrap_or(State::START).next(digit);
                Link::to_state(state.expect("a state branches as its row does"))
            }
        };
        let on_zero = link(false);
        let on_one = if record.branches { link(true) } else { Link::NONE };
        nodes.push(Node { label: record.label, children: [on_zero, on_one] });
    }
    nodes
}

/// Keeps one copy of the nodes that have the same label and the same children.
///
/// The same few disturbances occur all over the board, so millions of nodes shrink to thousands.
fn merge_equal(nodes: &[Node]) -> Vec<Node> {
    // The root must stay first, so its place is kept for it.
    let mut merged = vec![nodes[0]];
    let mut known = Numbering::default();
    // For each of `nodes`, the link to its copy in `merged`.
    let mut links = vec![Link::to_node(0); nodes.len()];
    // Children come after their parents, so going backward finds them merged already.
    for (index, node) in nodes.iter().enumerate().rev() {
        let children =
            node.children.map(|link| link.node_index().map_or(link, |child| links[child]));
        let node = Node { children, ..*node };
        if index == 0 {
            merged[0] = node;
        } else {
            let [on_zero, on_one] = children;
            let Label { side, offset } = node.label;
            let key = [on_zero.number() as u32, on_one.number() as u32, side as u32, offset as u32];
            let (number, is_new) = known.number_parts(key);
            if is_new {
                merged.push(node);
            }
            links[index] = Link::to_node(1 + number);
        }
    }
    merged
}
