//! The iterator that plays the board.

use alloc::{boxed::Box, vec::Vec};
use core::{fmt, iter::FusedIterator};

use super::checkpoint::{Checkpoint, Snapshot};
use super::scan::{Batch, Scan};
use super::{bitsets::Bitsets, occupancy::Occupancy, opening, player::Player, view::View};
use crate::{Error, limits};

/// An endless iterator that plays the greedy rule on occupancy bitsets and yields each queen's
/// column.
///
/// It takes linear time and about 0.3 bytes a row. Use it to start from your own
/// [opening](Self::from_opening), or for terms that owe nothing to the automaton. For the
/// exercise's O(n²) method, choose [`Scan::Quadratic`].
///
/// To jump to a far row, use [`terms(n..)`](crate::terms) or a
/// [`Continuation`](crate::Continuation) instead: `nth` and `skip` here must play every row on the
/// way.
///
/// ```
/// use greedy_queens::GreedyQueens;
///
/// let mut queens = GreedyQueens::new();
/// assert_eq!(queens.next(), Some(1));
/// let columns: Vec<u64> = queens.by_ref().take(5).collect();
/// assert_eq!(columns, [3, 5, 2, 4, 9]);
///
/// let mut resumed = GreedyQueens::resume(queens.checkpoint());
/// assert_eq!(resumed.next(), Some(11));
/// ```
///
/// # Why `by_ref()`?
///
/// As with any iterator, `queens.take(5)` consumes `queens`, which leaves no board to take a
/// checkpoint of. `queens.by_ref().take(5)` only borrows the board, and moves it on by five rows.
///
/// If you forget it, the compiler suggests `queens.clone().take(5)`. That compiles, but it plays a
/// copy. Your own board stays where it was, so its checkpoint saves the wrong row:
///
/// ```
/// let mut queens = greedy_queens::GreedyQueens::new();
///
/// assert_eq!(queens.clone().take(5).count(), 5);
/// assert_eq!(queens.checkpoint().rows_placed(), 0);
///
/// assert_eq!(queens.by_ref().take(5).count(), 5);
/// assert_eq!(queens.checkpoint().rows_placed(), 5);
/// ```
///
/// An adapter that looks at a term before it stops also moves the board on. So
/// `queens.by_ref().zip(1..=5)` takes a sixth term and drops it, and `take_while` drops the term
/// that ends it. A checkpoint made after either skips that term. To number the terms, put the range
/// first:
///
/// ```
/// let mut queens = greedy_queens::GreedyQueens::new();
/// assert_eq!((1..=5).zip(queens.by_ref()).last(), Some((5, 4)));
/// assert_eq!(queens.checkpoint().rows_placed(), 5);
///
/// let mut queens = greedy_queens::GreedyQueens::new();
/// assert_eq!(queens.by_ref().zip(1..=5).last(), Some((4, 5)));
/// assert_eq!(queens.checkpoint().rows_placed(), 6);
/// ```
///
/// # Limits
///
/// Memory is the only limit on 64-bit targets. On 32-bit targets a bitset holds under 2²⁹ bits,
/// so the board is out of memory after 4·10⁸ to 5·10⁸ rows. `next` then panics;
/// [`try_next`](Self::try_next) does not.
#[derive(Clone)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct GreedyQueens {
    /// The bitsets, and the batch of terms that have been worked out ahead.
    ///
    /// It is boxed for speed. A refill then needs only the box, and not this struct's address, so
    /// the compiler can keep the field `next` in a register all through the caller's loop.
    player: Box<Player>,
    /// Where the next term is in the batch's buffer, or [`Batch::ROOM`] if none is left.
    next: usize,
}

impl GreedyQueens {
    /// The most terms that an opening may have: 10⁵.
    ///
    /// The holes that an opening leaves cost time that can grow as the square of its length.
    pub const MAX_OPENING_LEN: usize = limits::MAX_OPENING_LEN;

    /// The greatest column that an opening may have: 10⁸.
    ///
    /// A far queen costs three bits for each column before it.
    pub const MAX_OPENING_COLUMN: u64 = limits::MAX_OPENING_COLUMN;

    /// An empty board, which yields 1, 3, 5, 2, 4, 9, ...
    pub fn new() -> Self {
        Self::from_parts(Bitsets::new(), Vec::new())
    }

    /// A board that yields `opening`, and then goes on by the greedy rule.
    ///
    /// ```
    /// let queens = greedy_queens::GreedyQueens::from_opening(&[2, 4])?;
    /// assert!(queens.take(6).eq([2, 4, 1, 3, 5, 9]));
    /// # Ok::<(), greedy_queens::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::OpeningTooLong`], [`Error::OpeningColumn`] or [`Error::OpeningAttack`], before
    /// any bitset is allocated.
    pub fn from_opening(opening: &[u64]) -> Result<Self, Error> {
        opening::validate(opening)?;
        Ok(Self::from_parts(Bitsets::new(), opening.to_vec()))
    }

    /// The board that `checkpoint` was taken from, with the default scan.
    pub fn resume(checkpoint: Checkpoint) -> Self {
        Self::from_parts(checkpoint.board, checkpoint.opening)
    }

    fn from_parts(board: Bitsets, opening: Vec<u64>) -> Self {
        Self { player: Box::new(Player::new(board, opening)), next: Batch::ROOM }
    }

    /// Uses `scan` from here on. It may be changed at any point.
    ///
    /// ```
    /// use greedy_queens::{GreedyQueens, Scan};
    ///
    /// let quadratic = GreedyQueens::new().with_scan(Scan::Quadratic);
    /// assert!(quadratic.take(1000).eq(GreedyQueens::new().take(1000)));
    /// ```
    pub fn with_scan(self, scan: Scan) -> Self {
        let handed_out = self.handed_out().len();
        let mut player = self.player;
        player.batch.flush(&mut player.board, handed_out);
        player.scan = scan;
        Self { player, next: Batch::ROOM }
    }

    /// Places the next queen and returns its column.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfMemory`] if a bitset cannot grow. The board is then unchanged: you can save
    /// it with `write_checkpoint`, or free some memory and call again.
    #[inline]
    pub fn try_next(&mut self) -> Result<u64, Error> {
        self.replenish()?;
        let column = self.player.batch.buffer()[self.next];
        self.next += 1;
        Ok(column)
    }

    /// Fills all of `out` with the next terms, and returns its length, as
    /// [`Terms::fill`](crate::Terms::fill) does. It is quicker than a call of `next` for each.
    ///
    /// # Panics
    ///
    /// Where [`try_next`](Self::try_next) would fail, with the same message.
    pub fn fill(&mut self, out: &mut [u64]) -> usize {
        let mut done = 0;
        while done < out.len() {
            done += self.try_fill(&mut out[done..]).unwrap_or_else(|error| panic!("{error}"));
        }
        done
    }

    /// Writes the next terms to the start of `out`, and returns how many: all that fit, unless
    /// memory runs out part-way. The next call then gives the error, so no term is lost.
    ///
    /// # Errors
    ///
    /// As for [`try_next`](Self::try_next), if not even one term could be written.
    pub fn try_fill(&mut self, out: &mut [u64]) -> Result<usize, Error> {
        let mut done = 0;
        while done < out.len() {
            let columns = match self.hand_out(out.len() - done) {
                Ok(columns) => columns,
                Err(error) if done == 0 => return Err(error),
                Err(_) => break,
            };
            out[done..][..columns.len()].copy_from_slice(columns);
            done += columns.len();
        }
        Ok(done)
    }

    /// Yields at least one term and at most `most`.
    fn hand_out(&mut self, most: usize) -> Result<&[u64], Error> {
        self.replenish()?;
        let first = self.next;
        self.next += most.min(Batch::ROOM - first);
        Ok(&self.player.batch.buffer()[first..self.next])
    }

    /// The terms that have been yielded, but are not yet marked in the bitsets.
    #[inline]
    fn handed_out(&self) -> &[u64] {
        let batch = &self.player.batch;
        &batch.buffer()[Batch::ROOM - batch.columns().len()..self.next]
    }

    /// Sees to it that the batch has a term left.
    #[inline]
    fn replenish(&mut self) -> Result<(), Error> {
        if self.next >= Batch::ROOM {
            // If the refill fails, the old batch has been marked and the new one is empty. So
            // `next` is still right to say that no term is left.
            self.next = Batch::ROOM - self.player.refill()?;
        }
        Ok(())
    }

    /// The scan in use. It is not named `scan`, since that is a method of every iterator.
    pub fn current_scan(&self) -> Scan {
        self.player.scan
    }

    /// How many terms have been yielded, counting those before a checkpoint.
    #[inline]
    pub fn rows_placed(&self) -> u64 {
        self.player.board.rows + self.handed_out().len() as u64
    }

    /// The whole opening, however much of it has been yielded. Empty after [`new`](Self::new).
    pub fn opening(&self) -> &[u64] {
        &self.player.opening
    }

    /// A view of the bitsets, as of the terms yielded so far. Making one copies nothing.
    ///
    /// ```
    /// let mut queens = greedy_queens::GreedyQueens::new();
    /// assert!(queens.by_ref().take(3).eq([1, 3, 5]));
    ///
    /// let board = queens.occupancy();
    /// assert!(board.has_column(3) && board.has_diagonal(5 - 3));
    /// assert!(board.free_columns().take(3).eq([2, 4, 6]));
    /// assert!(board.is_free(2) && !board.is_free(4));
    /// ```
    #[inline]
    pub fn occupancy(&self) -> Occupancy<'_> {
        // `is_free` needs this to be a greedy term, and it is. A term of the opening is a batch of
        // one, which is handed out as soon as it is planned.
        let next_term = self.player.batch.buffer().get(self.next).copied();
        Occupancy { view: self.view(), next_term }
    }

    /// A copy of all that is needed to [`resume`](Self::resume) from here: about 0.25 bytes a row.
    ///
    /// To take some terms first and keep the board, write [`by_ref().take(n)`](Self#why-by_ref).
    /// [`Checkpoint`'s page](Checkpoint#saving-to-a-file) shows how to save to a file safely. With
    /// the `serde` feature, a struct of your own can hold the board itself, and be saved whole.
    ///
    /// This allocates the copy, so after [`Error::OutOfMemory`] use `write_checkpoint` instead.
    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint { opening: self.player.opening.clone(), board: self.snapshot().to_board() }
    }

    /// Writes the bytes of `self.checkpoint().to_bytes()` without copying the board, and flushes.
    ///
    /// Never write over your last good save: [write a new file, and rename
    /// it](Checkpoint#saving-to-a-file). It needs no `BufWriter`. Needs the `std` feature.
    ///
    /// # Errors
    ///
    /// Any error from `writer`.
    #[cfg(feature = "std")]
    pub fn write_checkpoint(&self, writer: impl std::io::Write) -> std::io::Result<()> {
        super::checkpoint::write(&self.player.opening, &self.snapshot(), writer)
    }

    /// The bitsets as a checkpoint has them. It copies nothing yet.
    pub(super) fn snapshot(&self) -> Snapshot<'_> {
        Snapshot::new(self.view())
    }

    /// Every question about the board starts here.
    #[inline]
    fn view(&self) -> View<'_> {
        self.player.pace.note_question();
        View::new(&self.player.board, self.handed_out(), self.player.batch.spans())
    }
}

impl Default for GreedyQueens {
    fn default() -> Self {
        Self::new()
    }
}

impl Iterator for GreedyQueens {
    type Item = u64;

    /// Places the next queen and returns its column; never `None`.
    ///
    /// # Panics
    ///
    /// Where [`try_next`](Self::try_next) would fail, with the same message.
    // Inlined into a debug build, it would be compiled unoptimized whatever this crate's profile.
    #[cfg_attr(not(debug_assertions), inline)]
    fn next(&mut self) -> Option<u64> {
        Some(self.try_next().unwrap_or_else(|error| panic!("{error}")))
    }

    fn nth(&mut self, mut n: usize) -> Option<u64> {
        while n > 0 {
            n -= self.hand_out(n).unwrap_or_else(|error| panic!("{error}")).len();
        }
        self.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (usize::MAX, None)
    }

    /// # Panics
    ///
    /// Always, since the sequence has no end. Write `take(n).count()`. After `by_ref()` or
    /// most other adapters, `count` and `last` do not come here, and run until memory is gone.
    #[track_caller]
    fn count(self) -> usize {
        panic!("GreedyQueens never ends, so it has no count; call take(n) first")
    }

    /// # Panics
    ///
    /// Always, since the sequence has no end. Write `take(n).last()`.
    #[track_caller]
    fn last(self) -> Option<u64> {
        panic!("GreedyQueens never ends, so it has no last term; call take(n) first")
    }
}

impl FusedIterator for GreedyQueens {}

/// Two boards are equal exactly when their [checkpoints](GreedyQueens::checkpoint) are, whatever
/// their scans. To compare them allocates nothing, and takes time in proportion to a checkpoint's
/// size, which a far queen in the opening makes large.
///
/// Write `a == b`. Depending on the type of `a`, the call `a.eq(b)` may be [`Iterator::eq`], which
/// compares the terms to come, and can go on until memory runs out.
///
/// ```
/// use greedy_queens::{GreedyQueens, Scan};
///
/// let mut queens = GreedyQueens::new().with_scan(Scan::Quadratic);
/// assert_eq!(queens, GreedyQueens::new());
/// queens.next();
/// assert_ne!(queens, GreedyQueens::new());
/// assert_eq!(queens, GreedyQueens::resume(queens.checkpoint()));
/// ```
impl PartialEq for GreedyQueens {
    fn eq(&self, other: &Self) -> bool {
        self.opening() == other.opening() && self.snapshot() == other.snapshot()
    }
}

impl Eq for GreedyQueens {}

impl fmt::Debug for GreedyQueens {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("GreedyQueens")
            .field("rows_placed", &self.rows_placed())
            .field("opening_len", &self.player.opening.len())
            .field("scan", &self.player.scan)
            .finish_non_exhaustive()
    }
}
