//! `list`: streams terms, on one thread or several.

use anyhow::{Context, Result};
use greedy_queens::MAX_ROW;
use std::ops::Range;
use std::sync::{Barrier, Condvar, Mutex};
use std::thread::{self, Scope, ScopedJoinHandle};

use crate::input::number;
use crate::input::subject::{Subject, SubjectArgs, Values};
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
        let subject = Subject::new(&self.subject)?;
        let indices = number::span(self.from.unwrap_or(subject.entry.offset()), self.count)?;
        let is_far = indices.end > MAX_ROW + 1 && subject.board.is_some() && !subject.has_opening();
        subject.values(indices.clone()).context(match is_far {
            true => format!("COUNT and --from ({})", number::TRY_AT),
            false => "COUNT and --from".into(),
        })?;
        // Only increasing sequences outgrow a format, so the last term tells in advance.
        if let Some(last) = indices.clone().next_back() {
            Encoder::new(self.format, 1)?.push(last, subject.entry.term(last)?)?;
        }

        let chunk_len = MAX_CHUNK_TERMS.min(BUFFER_BYTES / MAX_TERM_BYTES / self.threads as usize);
        let chunk_len = self.count.min(chunk_len as u64);
        let new_encoder = || Encoder::new(self.format, chunk_len as usize);
        let job = &Job {
            subject,
            chunk_len,
            unclaimed: Mutex::new(indices.clone()),
            turn: Mutex::new(Some(indices.start)),
            turn_passed: Condvar::new(),
            is_shared: self.threads > 1,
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
            if helpers.len() as u64 + 1 < self.threads {
                note(format_args!(
                    "only {} of {} threads could start",
                    helpers.len() + 1,
                    self.threads
                ));
            }
            let own = job.work(encoder);
            helpers
                .into_iter()
                .map(|helper| helper.join().expect("a thread panicked"))
                .fold(own, Result::and)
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
    unclaimed: Mutex<Range<u64>>,
    /// The index of the next term to write, or `None` once a thread has failed.
    turn: Mutex<Option<u64>>,
    turn_passed: Condvar,
    /// Whether another thread may be waiting. A call to wake none would slow a lone one by a tenth.
    is_shared: bool,
    progress: Progress,
}

const POISONED: &str = "a thread panicked";

impl Job {
    fn work(&self, mut encoder: Encoder) -> Result<()> {
        while let Some(chunk) = self.claim() {
            let encoded = self.encode(chunk.clone(), &mut encoder);
            let is_another_turn =
                |turn: &mut Option<u64>| turn.is_some_and(|next| next != chunk.start);
            let mut turn = self
                .turn_passed
                .wait_while(self.turn.lock().expect(POISONED), is_another_turn)
                .expect(POISONED);
            if turn.is_none() {
                break;
            }
            let written = encoded.and_then(|()| emit(encoder.take()));
            *turn = written.is_ok().then_some(chunk.end);
            if self.is_shared {
                self.turn_passed.notify_all();
            }
            written?;
            self.progress.set(chunk.end - self.indices.start);
        }
        Ok(())
    }

    fn claim(&self) -> Option<Range<u64>> {
        let mut unclaimed = self.unclaimed.lock().expect(POISONED);
        let start = unclaimed.clone().next()?;
        unclaimed.start = unclaimed.end.min(start + self.chunk_len);
        Some(start..unclaimed.start)
    }

    fn encode(&self, chunk: Range<u64>, encoder: &mut Encoder) -> Result<()> {
        match self.subject.values(chunk.clone())? {
            Values::Columns(mut terms) => {
                let mut buffer = [0; 1024];
                while let Some(row) = terms.next_row() {
                    let len = terms.fill(&mut buffer);
                    encoder.push_all(row, &buffer[..len]);
                }
            }
            Values::Entries(mut entries) => {
                entries.try_for_each(|(index, term)| encoder.push(index, term))?
            }
        }
        if chunk.end == self.indices.end {
            encoder.finish();
        }
        Ok(())
    }
}
