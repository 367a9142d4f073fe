//! Step 2, continued: gives states to the rows that have been played.
//!
//! The states must have the rows' labels, and any 13 in a row must be one of the proof's windows.
//! So they are a path in the graph of windows. Going forward, this keeps every path that fits so
//! far. Where none goes on, the row is wild, and new paths start after it.
//!
//! Any path would give the right terms. The one that agrees best with the parents, latest row
//! first, is taken, since a row that disagrees makes more rows live.

use alloc::{vec, vec::Vec};

use super::history::Record;
use super::windows::{WINDOW_LEN, Windows};
use crate::automaton::{State, label::Label};

pub(super) struct Matcher<'a> {
    windows: &'a Windows,
    /// The ends of the paths after each row since the last wild one, row by row.
    ends: Vec<End>,
    /// For each vertex, where in `ends` it was last put.
    places: Vec<u32>,
}

#[derive(Clone, Copy)]
struct End {
    vertex: u32,
    /// The index of the same path's end a row before.
    previous: u32,
    /// Which rows have the predicted state, the latest in the highest bit.
    agreement: u32,
}

impl<'a> Matcher<'a> {
    pub fn new(windows: &'a Windows) -> Self {
        Self { windows, ends: Vec::new(), places: vec![0; windows.len()] }
    }

    /// The states of rows that turned out to have `labels`. Those of the rows `before` stand.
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

        let (mut states, mut latest) = (vec![None; labels.len()], 0);
        for (index, (row, &label)) in predicted.iter().zip(labels).enumerate() {
            let start = self.ends.len();
            self.extend(latest, row, label);
            if self.ends.len() > start {
                latest = start;
            } else {
                self.trace_back(latest, &mut states[..index]);
                self.restart(Some(Windows::ROOT));
                latest = 0;
            }
        }
        self.trace_back(latest, &mut states);
        states
    }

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
                let agreement = agreement >> 1 | u32::from(predicted.state == Some(state)) << 31;
                let end = End { vertex, previous: previous as u32, agreement };
                // Paths that meet have the same future, so only the better one is kept.
                let place = &mut self.places[vertex as usize];
                match self.ends.get_mut(*place as usize) {
                    Some(rival) if *place as usize >= start && rival.vertex == vertex => {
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

    /// Writes the best of the paths whose ends are `ends[latest..]` to the end of `states`.
    fn trace_back(&self, latest: usize, states: &mut [Option<State>]) {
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
