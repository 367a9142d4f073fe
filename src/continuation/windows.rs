//! The *windows*: every list of 13 states that consecutive rows have, from row 101 on.
//!
//! The proof shows that the table plays by the rule under each of them, wherever it stands. A test
//! checks that these are the very windows that the proof goes through.

use alloc::{vec, vec::Vec};
use core::ops::Range;

use crate::automaton::{State, position::shift};
use crate::{cache::Cache, numbering::Numbering};

pub(super) static WINDOWS: Cache<Windows> = Cache::new(Windows::new);

pub(super) const WINDOW_LEN: usize = 13;
/// Windows start at this m or later.
const FIRST_WINDOW: usize = 100;

type Window = [State; WINDOW_LEN];

/// τ: each state replaced by its children.
fn image(states: &[State]) -> Vec<State> {
    states.iter().flat_map(|state| [state.next(false), state.next(true)]).flatten().collect()
}

/// Every window, sorted.
///
/// Those that start at m = 100 to S(100) − 1 are read off the rows. Any later one starts at a child
/// of a row from 100 on, and so lies in the image of that row's window. So each new window's image
/// gives one or two more to try, until none is new.
fn all_windows() -> Vec<Window> {
    let end = shift(FIRST_WINDOW as u64) as usize;
    let mut rows = vec![State::START];
    while rows.len() < end + WINDOW_LEN {
        rows = image(&rows);
    }
    let window_at = |states: &[State], start: usize| -> Window {
        *states[start..].first_chunk().expect("a window's image is longer than it")
    };
    let mut pending: Vec<Window> = (FIRST_WINDOW..end).map(|m| window_at(&rows, m)).collect();
    let mut known = Numbering::default();
    let mut windows = Vec::new();
    while let Some(window) = pending.pop() {
        // With the high byte first, the keys sort as the windows do.
        let key = window.map(|state| state.0.to_be_bytes());
        let (_, is_new) = known.number(key.as_flattened());
        if is_new {
            windows.push(window);
            let image = image(&window);
            pending.push(window_at(&image, 0));
            if window[0].branches() {
                pending.push(window_at(&image, 1));
            }
        }
    }
    known.into_sorted().iter().map(|&(_, number)| windows[number]).collect()
}

/// The windows as a graph. A list of states is a path from the root if every 13 consecutive ones
/// are a window. A shorter list is a path if some window begins with it.
///
/// The graph is a trie of the windows, with more edges from its leaves. If windows had three
/// states, the path a b c d would go through the vertices a, ab, abc and bcd. That is, a whole
/// window leads on to each window that overlaps it in all but one state.
pub(super) struct Windows(Vec<Vertex>);

/// A window, or the beginning of one. Only its last state is stored.
pub(super) struct Vertex {
    pub last: State,
    /// The indices of the vertices that can follow.
    pub next: Range<u32>,
}

impl Windows {
    /// The vertex of the empty path.
    pub const ROOT: u32 = 0;

    fn new() -> Self {
        let windows = all_windows();
        let mut graph = Self(vec![Vertex { last: State::START, next: 0..0 }]);
        // The trie is built a level at a time. `level` has an item for each vertex of the deepest
        // level so far: the windows that begin with it. They are neighbours, since the windows are
        // sorted.
        let mut level = vec![&windows[..]];
        for depth in 0..WINDOW_LEN {
            let first = graph.len() - level.len();
            for (index, group) in (first..).zip(core::mem::take(&mut level)) {
                let start = graph.len() as u32;
                for branch in group.chunk_by(|a, b| a[depth] == b[depth]) {
                    graph.0.push(Vertex { last: branch[0][depth], next: 0..0 });
                    level.push(branch);
                }
                graph.0[index].next = start..graph.len() as u32;
            }
        }
        // The last vertices are the whole windows. Each leads where its last 12 states do.
        for (index, window) in (graph.len() - windows.len()..).zip(&windows) {
            let overlap = graph.walk(window[1..].iter().copied()).expect("the rows go on");
            graph.0[index].next = graph.vertex(overlap).next.clone();
        }
        graph
    }

    /// How many vertices it has.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    #[inline]
    pub fn vertex(&self, index: u32) -> &Vertex {
        &self.0[index as usize]
    }

    /// Where a list of states leads, if it is a path.
    pub fn walk(&self, mut states: impl Iterator<Item = State>) -> Option<u32> {
        states.try_fold(Self::ROOT, |index, state| {
            let next = self.vertex(index).next.clone();
            let choices = &self.0[next.start as usize..next.end as usize];
            let choice = choices.binary_search_by_key(&state, |vertex| vertex.last).ok()?;
            Some(next.start + choice as u32)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use alloc::collections::BTreeSet;

    #[test]
    fn the_graph_has_exactly_the_windows_that_are_proved() {
        let graph = Windows::new();
        // The last states of every path that is a little longer than a window.
        let mut paths = BTreeSet::from([(Windows::ROOT, Vec::new())]);
        let mut found = BTreeSet::new();
        for _ in 0..WINDOW_LEN + 2 {
            let mut longer = BTreeSet::new();
            for (index, states) in paths {
                for next in graph.vertex(index).next.clone() {
                    let kept = &states[states.len().saturating_sub(WINDOW_LEN - 1)..];
                    let added = graph.vertex(next).last.number() as u16;
                    longer.insert((next, [kept, &[added]].concat()));
                }
            }
            paths = longer;
            let lists = paths.iter().map(|(_, states)| states.clone());
            found.extend(lists.filter(|states| states.len() == WINDOW_LEN));
        }
        // The count and the CRC that tests/suite/proof finds for the windows that it goes through.
        let bytes: Vec<u8> = found.iter().flatten().flat_map(|state| state.to_le_bytes()).collect();
        assert_eq!((found.len(), crc32fast::hash(&bytes)), (13_301, 1_252_105_220));
    }
}
