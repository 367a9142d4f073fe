//! `list`: streams terms, on one thread or several.

use anyhow::{Context, Result};
use greedy_queens::MAX_ROW;
use std::ops::Range;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Barrier, Mutex};
use std::thread::{self, Scope, ScopedJoinHandle};

use super::subject::{Subject, SubjectArgs, TermStream, is_queens};
use crate::input::number;
use crate::output::encode::{Encoder, Format, MAX_TERM_BYTES};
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
        let SubjectArgs { seq: entry, opening } = &self.subject;
        let indices = number::span(self.from.unwrap_or(entry.offset()), self.count)?;
        let is_far = indices.end > MAX_ROW + 1 && is_queens(*entry) && !opening.is_given();
        let _ = entry.entries(indices.clone()).context(match is_far {
            true => format!("COUNT and --from ({})", number::TRY_AT),
            false => "COUNT and --from".into(),
        })?;
        // Only increasing sequences outgrow a format, so the last term tells in advance.
        if let Some(last) = indices.clone().next_back() {
            Encoder::new(self.format, 1)?.push(last, entry.term(last)?)?;
        }

        let chunk_len = MAX_CHUNK_TERMS.min(BUFFER_BYTES / MAX_TERM_BYTES / self.threads as usize);
        let chunk_len = self.count.min(chunk_len as u64);
        let new_encoder = || Encoder::new(self.format, chunk_len as usize);
        let (first_may_write, first_turn) = sync_channel(1);
        first_may_write.send(())?;
        let job = &Job {
            subject: Subject::new(&self.subject)?,
            chunk_len,
            unclaimed: Mutex::new((indices.clone(), first_turn)),
            progress: Progress::writing(self.count),
            indices,
        };
        let (encoder, started) = (new_encoder()?, &Barrier::new(2));
        thread::scope(|scope| {
            // Nothing is claimed until all have started, so that no work takes the memory for that.
            let hold = job.unclaimed.lock();
            let helper = |_| start(scope, job, new_encoder().ok()?, started);
            let helpers: Vec<_> = (1..self.threads).map_while(helper).collect();
            drop(hold);
            let running = helpers.len() as u64 + 1;
            if running < self.threads {
                note(format_args!("only {running} of {} threads could start", self.threads));
            }
            let own = job.work(encoder);
            let ends = helpers.into_iter().map(|helper| helper.join().expect("a thread panicked"));
            ends.fold(own, Result::and)
        })
    }
}

/// Starts a thread on `job` if the system allows it.
fn start<'scope>(
    scope: &'scope Scope<'scope, '_>,
    job: &'scope Job,
    encoder: Encoder,
    started: &'scope Barrier,
) -> Option<ScopedJoinHandle<'scope, Result<()>>> {
    // A thread that gets its stack and then finds no memory aborts the process, so try for more.
    let mut spare = Vec::<u8>::new();
    spare.try_reserve_exact(32 * STACK_BYTES).ok()?;
    drop(std::hint::black_box(spare));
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
    /// With the turn of the first of them.
    unclaimed: Mutex<(Range<u64>, Turn)>,
    progress: Progress,
}

/// Hears when the chunk before has been written, or is cut off if that fails.
type Turn = Receiver<()>;

impl Job {
    fn work(&self, mut encoder: Encoder) -> Result<()> {
        while let Some((chunk, turn, next_may_write)) = self.claim() {
            let encoded = self.encode(chunk.clone(), &mut encoder);
            let Ok(()) = turn.recv() else { break };
            encoded.and_then(|()| emit(encoder.take()))?;
            self.progress.set(chunk.end - self.indices.start);
            next_may_write.send(())?;
        }
        Ok(())
    }

    fn claim(&self) -> Option<(Range<u64>, Turn, SyncSender<()>)> {
        let (unclaimed, turn) = &mut *self.unclaimed.lock().expect("no thread panics");
        let start = unclaimed.clone().next()?;
        unclaimed.start = unclaimed.end.min(start + self.chunk_len);
        let (next_may_write, next_turn) = sync_channel(1);
        Some((start..unclaimed.start, std::mem::replace(turn, next_turn), next_may_write))
    }

    fn encode(&self, chunk: Range<u64>, encoder: &mut Encoder) -> Result<()> {
        match self.subject.values(chunk.clone())? {
            TermStream::Columns(mut terms) => {
                let mut buffer = [0; 1024];
                while let Some(row) = terms.next_row() {
                    let len = terms.fill(&mut buffer);
                    encoder.push_all(row, &buffer[..len]);
                }
            }
            TermStream::Entries(mut entries) => {
                entries.try_for_each(|(index, term)| encoder.push(index, term))?
            }
        }
        if chunk.end == self.indices.end {
            encoder.finish();
        }
        Ok(())
    }
}
