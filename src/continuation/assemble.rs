//! Turns the irregular rows into the tree that queries read.

use alloc::collections::VecDeque;
use alloc::{vec, vec::Vec};

use super::history::{History, Row};
use crate::automaton::position::{Position, parent, shift};
use crate::automaton::tree::{Link, Node, Tree};
use crate::automaton::{State, label::Label, label::MAX_SETTLED_OFFSET};
use crate::numbering::Numbering;
use crate::queen::{Line, Queen};

pub(super) fn assemble(History { irregular }: History) -> Tree {
    let strays = irregular.iter().filter(|(_, row)| row.label.offset.abs() > MAX_SETTLED_OFFSET);
    let strays =
        strays.map(|&(m, row)| Queen { row: m + 1, column: Position::of(m).column(row.label) });
    let last_stray_row = strays.clone().next_back().map_or(0, Queen::row);
    let lines = |queen: Queen| Line::ALL.map(|line| (line, queen.line(line) as i64, queen));
    let mut strays: Vec<_> = strays.flat_map(lines).collect();
    strays.sort_unstable();

    let nodes = merge_equal(&nodes(irregular));
    Tree { nodes, max_offset: MAX_SETTLED_OFFSET, strays, last_stray_row }
}

/// The irregular rows and all their ancestors, in order.
fn with_ancestors(irregular: &[(u64, Row)]) -> Vec<u64> {
    // Going down, the parents come in order too, so two queues are merged.
    let mut irregular = irregular.iter().rev().map(|&(m, _)| m).peekable();
    let (mut parents, mut members) = (VecDeque::new(), Vec::new());
    while let Some(&m) = irregular.peek().max(parents.front()) {
        irregular.next_if_eq(&m);
        while parents.front() == Some(&m) {
            parents.pop_front();
        }
        members.push(m);
        parents.extend((m > 0).then(|| parent(m)));
    }
    members.reverse();
    members
}

/// A node for each of those.
fn nodes(irregular: Vec<(u64, Row)>) -> Vec<Node> {
    let members = with_ancestors(&irregular);
    // What their parents predict for the members that come next. Row 0 is its own parent.
    let (mut predicted, mut next_child) = (VecDeque::from([irregular[0].1]), 0);
    let mut irregular = irregular.into_iter().peekable();
    let node = |&m: &u64| {
        let prediction = predicted.pop_front().expect("a member's parent is an earlier one");
        let row = irregular.next_if(|entry| entry.0 == m).map_or(prediction, |entry| entry.1);
        let mut children = [Link::NONE; 2];
        for (child, link) in (shift(m)..).zip(&mut children[..=row.branches.into()]) {
            let digit = child > shift(m);
            if members.get(next_child) == Some(&child) {
                *link = Link::to_node(next_child);
                predicted.extend((next_child > 0).then(|| row.child(digit)));
                next_child += 1;
            } else {
                // A wild row's children are irregular, unless they are past the last row.
                let state = row.state.unwrap_or(State::START).next(digit);
                *link = Link::to_state(state.expect("a state branches as its row does"));
            }
        }
        Node { label: row.label, children }
    };
    members.iter().map(node).collect()
}

/// The same few disturbances occur all over, so this leaves thousands of nodes out of millions.
fn merge_equal(nodes: &[Node]) -> Vec<Node> {
    let (mut merged, mut known) = (vec![nodes[0]], Numbering::default());
    let mut links = vec![Link::to_node(0); nodes.len()];
    // Children come after their parents, so going backward finds them merged already.
    for (index, node) in nodes.iter().enumerate().rev() {
        let children =
            node.children.map(|link| link.node_index().map_or(link, |child| links[child]));
        let node = Node { children, ..*node };
        if index == 0 {
            merged[0] = node;
        } else {
            let ([first, second], Label { side, offset }) = (children, node.label);
            let key = [first.number() as u32, second.number() as u32, side as u32, offset as u32];
            let (number, is_new) = known.number(key);
            if is_new {
                merged.push(node);
            }
            links[index] = Link::to_node(1 + number);
        }
    }
    merged
}
