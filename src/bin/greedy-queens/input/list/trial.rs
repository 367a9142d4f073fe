//! A *trial* follows one reading through the head, and counts its right terms.

use super::numbers::{Number, TRIAL_LEN};
use super::reading::{Form, Reading, Role};
use super::skip::check_after;

/// What the text should hold.
pub struct Expected<'a> {
    /// The sequence's first index.
    pub offset: i128,
    /// Up to `TRIAL_LEN` terms from an index, or none if that is out of range.
    pub terms_from: &'a dyn Fn(i128) -> Vec<i128>,
}

pub struct Trial {
    /// The reading before it took any number, and after the last one that it could take.
    pub reading: Reading,
    pub finished: Reading,
    /// How many numbers it took, indices too.
    pub taken: usize,
    /// How many of its terms are right, and whether the first is.
    pub right: u64,
    pub starts_right: bool,
    /// Why it could not go on.
    pub error: Option<String>,
}

impl Trial {
    pub fn new(head: &[Number], start: usize, form: Form, expected: &Expected<'_>) -> Self {
        let reading = Reading::new(head, start, form);
        let first_index = reading.first_index.unwrap_or(expected.offset);
        let mut known = (expected.terms_from)(first_index).into_iter();
        let mut trial = Self {
            finished: reading.clone(),
            reading,
            taken: 0,
            right: 0,
            starts_right: false,
            error: None,
        };
        for (at, number) in head.iter().enumerate().skip(start).take(TRIAL_LEN) {
            match trial.finished.take(number) {
                Ok(Role::Index) => {}
                Ok(Role::Term(term)) => {
                    if known.next() == Some(term) {
                        trial.right += 1;
                        trial.starts_right |= trial.count() == 1;
                    }
                }
                Ok(Role::PastTheEnd) => {
                    trial.error = check_after(&head[at..], &trial.finished).err();
                    break;
                }
                Err(error) => {
                    trial.error = Some(error);
                    break;
                }
            }
            trial.taken += 1;
        }
        trial
    }

    /// How many terms it read.
    pub fn count(&self) -> u64 {
        self.finished.count
    }

    /// Whether the values speak for it: at least two are right, and at least half.
    pub fn fits(&self) -> bool {
        self.right >= 2 && 2 * self.right >= self.count()
    }

    /// Whether it met no wrong term and no error.
    pub fn is_clean(&self) -> bool {
        self.right == self.count() && self.error.is_none()
    }
}
