//! The end of step 2 in docs/openings.md: gives states to the rows that have been played.
//!
//! Playing a row gives only its label, which many states share. The states must also fit together:
//! any 13 consecutive ones must be one of the proof's windows. That is, they must be a path in the
//! graph of windows. So this goes forward a row at a time, and keeps every path that has the right
//! labels so far. At a row where no path can go on, the row is wild, and new paths start after it.
//!
//! Any of the paths would give the right terms. But a row whose state is not the one that its
//! parent predicts is irregular, and makes more rows live. So the path that agrees best with the
//! predictions is taken. A later row counts for more than all the earlier ones.

use alloc::{vec, vec::Vec};

use super::history::Record;
use super::windows::{WINDOW_LEN, Windows};
use crate::automaton::{State, label::Label};

pub(super) struct Matcher<'a> {
    windows: &'a Windows,
    /// The paths, as a tree. `ends[0]` is where they all start. Then come the ends that they can
    /// have after one row, then those after two rows, and so on. A wild row clears it.
    ends: Vec<End>,
    /// For each vertex, where in `ends` it was last put. This is never cleared, so a place may be
    /// stale.
    places: Vec<u32>,
}

/// Where one path has got to after some row.
#[derive(Clone, Copy)]
struct End {
    vertex: u32,
    /// The index of the same path's end a row before.
    previous: u32,
    /// A bit for each of the path's last 32 rows, which is set if the row has its predicted state.
    /// The latest row has the highest bit, so the greater number is the better path.
    agreement: u32,
}

/// The bit of the latest row in an `agreement`.
const LATEST_AGREES: u32 = 1 << 31;

impl<'a> Matcher<'a> {
    pub fn new(windows: &'a Windows) -> Self {
        Self { windows, ends: Vec::new(), places: vec![0; windows.len()] }
    }

    /// The states of the rows of a stretch, with `None` for a wild row. Their parents `predicted`
    /// them, and playing them gave `labels`. The states must go on from those of the rows `before`,
    /// which stay as they are.
    pub fn states(
        &mut self,
        before: &[Record],
        predicted: &[Record],
        labels: &[Label],
    ) -> Vec<Option<State>> {
        // The rows since the last wild one, as far back as a window reaches.
        let len = before.iter().rev().take(WINDOW_LEN - 1).map_while(|row| row.state).count();
        let known = before[before.len() - len..].iter().filter_map(|row| row.state);
        // The margins see to it that there is a path. With none, the first row is wild.
        self.restart(self.windows.walk(known));

        let mut states = vec![None; labels.len()];
        // The ends after the latest row are `ends[latest..]`.
        let mut latest = 0;
        for (index, (row, &label)) in predicted.iter().zip(labels).enumerate() {
            let start = self.ends.len();
            self.extend(latest, row, label);
            if self.ends.len() > start {
                latest = start;
            } else {
                // No path goes on, so this row is wild, and the rows before it get their states
                // now.
                self.trace_back(latest, &mut states[..index]);
                self.restart(Some(Windows::ROOT));
                latest = 0;
            }
        }
        self.trace_back(latest, &mut states);
        states
    }

    /// Forgets all paths, and starts one at `vertex` if there is one.
    fn restart(&mut self, vertex: Option<u32>) {
        self.ends.clear();
        self.ends.extend(vertex.map(|vertex| End { vertex, previous: 0, agreement: 0 }));
    }

    /// Adds a row to the paths whose ends are `ends[latest..]`.
    #[inline]
    fn extend(&mut self, latest: usize, predicted: &Record, label: Label) {
        let start = self.ends.len();
        for previous in latest..start {
            let End { vertex, agreement, .. } = self.ends[previous];
            for vertex in self.windows.vertex(vertex).next.clone() {
                let state = self.windows.vertex(vertex).last;
                if state.label() != label || state.branches() != predicted.branches {
                    continue;
                }
                let latest_bit = if predicted.state == Some(state) { LATEST_AGREES } else { 0 };
                let agreement = latest_bit | (agreement >> 1);
                let end = End { vertex, previous: previous as u32, agreement };
                // Paths that meet have the same future, so only the better one is kept.
                let place = &mut self.places[vertex as usize];
                let is_in_this_row = *place as usize >= start;
                match self.ends.get_mut(*place as usize) {
                    Some(rival) if is_in_this_row && rival.vertex == vertex => {
                        if agreement > rival.agreement {
                            *rival = end;
                        }
                    }
                    _ => {
                        *place = self.ends.len() as u32;
                        self.ends.push(end);
                    }
                }
            }
        }
    }

    /// Picks the best of the paths whose ends are `ends[latest..]`, and follows it back to its
    /// start. Its states go in the last places of `states`.
    fn trace_back(&self, latest: usize, states: &mut [Option<State>]) {
        // Of equally good paths, `rev` makes this take the first.
        let best = (latest..self.ends.len()).rev().max_by_key(|&index| self.ends[index].agreement);
        let mut index = best.unwrap_or(0);
        for state in states.iter_mut().rev() {
            if index == 0 {
                break;
            }
            *state = Some(self.windows.vertex(self.ends[index].vertex).last);
            index = self.ends[index].previous as usize;
        }
    }
}
