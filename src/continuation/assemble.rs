//! Turns the irregular rows into the tree that queries read.
//!
//! An irregular row needs a node of its own, and so does each of its ancestors, to lead to it. Every
//! other row is reached through a state of the table. To reach m = 7 (digits 1010) takes the nodes
//! 0, 1, 2, 4 and 7. Their other children, such as 3, link to states, unless they need nodes too.

use alloc::collections::VecDeque;
use alloc::{vec, vec::Vec};

use super::history::{History, Record};
use crate::automaton::position::{Position, parent, shift};
use crate::automaton::tree::{Link, Node, Tree};
use crate::automaton::{State, label::Label, label::MAX_SETTLED_OFFSET};
use crate::numbering::Numbering;
use crate::queen::{Line, Queen};

pub(super) fn assemble(History { irregular }: History) -> Tree {
    let outliers = irregular.iter().filter(|(_, row)| row.label.offset.abs() > MAX_SETTLED_OFFSET);
    let outliers =
        outliers.map(|&(m, row)| Queen { row: m + 1, column: Position::of(m).column(row.label) });
    let last_outlier_row = outliers.clone().next_back().map_or(0, Queen::row);
    let lines = |queen: Queen| Line::ALL.map(|line| (line, queen.line(line) as i64, queen));
    let mut outliers: Vec<_> = outliers.flat_map(lines).collect();
    outliers.sort_unstable();

    let nodes = merge_equal(&nodes(&irregular));
    Tree { nodes, max_offset: MAX_SETTLED_OFFSET, outliers, last_outlier_row }
}

/// The irregular rows and all their ancestors, in order.
fn with_ancestors(irregular: &[(u64, Record)]) -> Vec<u64> {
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

/// A node for each irregular row and each ancestor of one, in order.
fn nodes(irregular: &[(u64, Record)]) -> Vec<Node> {
    let members = with_ancestors(irregular);
    let mut nodes = Vec::with_capacity(members.len());
    // The members that have a link and as yet no node, as their parents predict them. Children come
    // in the order of their parents, so these are always the next members. m = 0 is its own child,
    // and is `irregular[0]`, since the whole prefix is irregular.
    let mut linked = VecDeque::from([irregular[0].1]);
    let mut irregular = irregular.iter().peekable();
    for &m in &members {
        let predicted = linked.pop_front().expect("a member's parent is an earlier member");
        let record = irregular.next_if(|(own, _)| *own == m).map_or(predicted, |&(_, own)| own);
        let mut link = |digit: bool| {
            let child = shift(m) + u64::from(digit);
            let first_unlinked = nodes.len() + 1 + linked.len();
            if child == 0 {
                Link::to_node(0)
            } else if members.get(first_unlinked) == Some(&child) {
                linked.push_back(record.child(digit));
                Link::to_node(first_unlinked)
            } else {
                // A wild row's children are members, unless they are past the last row: any state will do.
                let state = record.state.unwrap_or(State::START).next(digit);
                Link::to_state(state.expect("a state branches as its row does"))
            }
        };
        let children = [link(false), if record.branches { link(true) } else { Link::NONE }];
        nodes.push(Node { label: record.label, children });
    }
    nodes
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
            let (number, is_new) = known.number_parts(key);
            if is_new {
                merged.push(node);
            }
            links[index] = Link::to_node(1 + number);
        }
    }
    merged
}
