//! `list`: streams terms, on one thread or several.

use anyhow::{Context, Result};
use greedy_queens::{MAX_ROW, Terms};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Barrier, Mutex};
use std::thread::{self, Scope, ScopedJoinHandle};
use std::{iter, ops::Range};

use super::subject::{Subject, SubjectArgs, TermStream, is_queens};
use crate::input::number;
use crate::output::encode::{BATCH_TERMS, Encoder, Format, MAX_TERM_BYTES};
use crate::output::{emit, note, progress::Progress};

/// What all threads' buffers may add up to.
const BUFFER_BYTES: usize = 8 << 20;
const MAX_CHUNK_TERMS: usize = 1 << 16;
const STACK_BYTES: usize = 1 << 20;

/// Write terms in order
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  greedy-queens list 20 --format data
  greedy-queens list 20 --from 1e12 --opening 2,5
  greedy-queens list 1e9 --from 10^18 --format binary --threads 4 > far.bin
  greedy-queens list 10000 --seq A065189 --format bfile > b065189.txt")]
pub struct List {
    /// How many terms
    #[arg(value_parser = number::small, allow_negative_numbers = true)]
    count: u64,
    /// The index of the first term [default: the sequence's offset, which is 1 for A065188]
    #[arg(long, value_name = "N", value_parser = number::row, allow_negative_numbers = true)]
    from: Option<u64>,
    #[command(flatten)]
    subject: SubjectArgs,
    /// How to write them
    #[arg(long, value_enum, default_value_t = Format::Lines)]
    format: Format,
    /// How many threads, up to 64; the output is the same
    #[arg(long, value_name = "T", default_value_t = 1, allow_negative_numbers = true)]
    #[arg(value_parser = number::up_to(64))]
    threads: u64,
}

impl List {
    pub fn run(self) -> Result<()> {
        let indices = self.indices()?;
        let chunk_len = MAX_CHUNK_TERMS.min(BUFFER_BYTES / MAX_TERM_BYTES / self.threads as usize);
        let chunk_len = self.count.min(chunk_len as u64);
        let new_encoder = || Encoder::new(self.format, chunk_len as usize);
        let (first_may_write, first_turn) = sync_channel(1);
        first_may_write.send(())?;
        let job = &Job {
            subject: Subject::new(&self.subject)?,
            chunk_len,
            unclaimed: Mutex::new(Unclaimed { indices: indices.clone(), turn: first_turn }),
            progress: Progress::writing(self.count),
            indices,
        };
        let encoder = new_encoder()?;
        let started = &Barrier::new(2);
        thread::scope(|scope| {
            // No thread works until all have started: its work could use up the memory that the
            // next one needs to start.
            let hold = job.unclaimed.lock();
            // A new thread may take all the memory that is left, so some is kept back for the work.
            let kept_back = reserve(8 * STACK_BYTES);
            let start_one = |_| start(scope, job, new_encoder().ok()?, started);
            let others: Vec<_> = (1..self.threads).map_while(start_one).collect();
            drop(kept_back);
            drop(hold);
            let running = others.len() as u64 + 1;
            if running < self.threads {
                note(format_args!("only {running} of {} threads could start", self.threads));
            }
            let own = job.work(encoder);
            let ends = others.into_iter().map(|other| other.join().expect("a thread panicked"));
            ends.fold(own, Result::and)
        })
    }

    /// The indices to write, if the entry has them all and the format can hold their terms.
    fn indices(&self) -> Result<Range<u64>> {
        let SubjectArgs { seq: entry, opening } = &self.subject;
        let indices = number::span(self.from.unwrap_or(entry.offset()), self.count)?;
        let only_at_reaches = indices.end > MAX_ROW + 1 && is_queens(*entry) && !opening.is_given();
        let _ = entry.entries(indices.clone()).context(if only_at_reaches {
            format!("COUNT and --from ({})", number::TRY_AT)
        } else {
            "COUNT and --from".into()
        })?;
        // Only increasing sequences outgrow a format, so the last term tells in advance.
        if let Some(last) = indices.clone().next_back() {
            Encoder::new(self.format, 1)?.push_entries(iter::once((last, entry.term(last)?)))?;
        }
        Ok(indices)
    }
}

/// Takes that much memory until the result is dropped, if the system has it.
fn reserve(bytes: usize) -> Option<Vec<u8>> {
    let mut memory = Vec::new();
    memory.try_reserve_exact(bytes).ok()?;
    // The compiler would remove an allocation that is never used.
    Some(std::hint::black_box(memory))
}

/// Starts a thread on `job` if the system allows it.
fn start<'scope>(
    scope: &'scope Scope<'scope, '_>,
    job: &'scope Job,
    encoder: Encoder,
    started: &'scope Barrier,
) -> Option<ScopedJoinHandle<'scope, Result<()>>> {
    // A thread that gets its stack and then finds no memory aborts the process. So first see that
    // there is room for much more than a stack.
    drop(reserve(32 * STACK_BYTES)?);
    let work = move || {
        started.wait();
        job.work(encoder)
    };
    let handle = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work).ok()?;
    started.wait();
    Some(handle)
}

/// Each thread claims the next chunk, encodes it, and waits for its turn to write.
struct Job {
    subject: Subject,
    indices: Range<u64>,
    chunk_len: u64,
    unclaimed: Mutex<Unclaimed>,
    progress: Progress,
}

/// A thread's turn to write comes as a message from the thread with the chunk before. If that one
/// fails, it closes the channel instead.
type Turn = Receiver<()>;

/// What no thread has taken yet.
struct Unclaimed {
    indices: Range<u64>,
    /// For the next chunk to be claimed.
    turn: Turn,
}

struct Chunk {
    indices: Range<u64>,
    turn: Turn,
    /// Gives the next chunk its turn.
    next_may_write: SyncSender<()>,
}

impl Job {
    fn work(&self, mut encoder: Encoder) -> Result<()> {
        while let Some(chunk) = self.claim() {
            // An error waits for its turn too, so that all the terms before it are written.
            let encoded = self.encode(chunk.indices.clone(), &mut encoder);
            let Ok(()) = chunk.turn.recv() else { break };
            encoded?;
            emit(encoder.take())?;
            self.progress.set(chunk.indices.end - self.indices.start);
            chunk.next_may_write.send(())?;
        }
        Ok(())
    }

    fn claim(&self) -> Option<Chunk> {
        let mut unclaimed = self.unclaimed.lock().expect("no thread panics");
        if unclaimed.indices.is_empty() {
            return None;
        }
        let start = unclaimed.indices.start;
        let end = unclaimed.indices.end.min(start + self.chunk_len);
        unclaimed.indices.start = end;
        let (next_may_write, next_turn) = sync_channel(1);
        let turn = std::mem::replace(&mut unclaimed.turn, next_turn);
        Some(Chunk { indices: start..end, turn, next_may_write })
    }

    fn encode(&self, chunk: Range<u64>, encoder: &mut Encoder) -> Result<()> {
        match self.subject.values(chunk.clone())? {
            TermStream::Columns(columns) => {
                in_batches(*columns, |row, columns| encoder.push_all(row, columns));
            }
            TermStream::ColumnsLessOne(columns) => {
                in_batches(*columns, |row, columns| encoder.push_all_less_one(row - 1, columns));
            }
            TermStream::Entries(entries) => encoder.push_entries(*entries)?,
        }
        if chunk.end == self.indices.end {
            encoder.finish();
        }
        Ok(())
    }
}

/// Gives `visit` all the columns, a batch at a time, each with its first row.
fn in_batches(mut columns: Terms, mut visit: impl FnMut(u64, &[u64])) {
    let mut buffer = [0; BATCH_TERMS];
    while let Some(row) = columns.next_row() {
        let len = columns.fill(&mut buffer);
        visit(row, &buffer[..len]);
    }
}
