//! `list`: streams terms, on one thread or several.

use anyhow::{Context, Result};
use greedy_queens::{Terms, oeis::Entries, terms};
use std::sync::mpsc::{Receiver, Sender, channel};

use crate::encode::{Encoder, Format, MAX_TERM_BYTES};
use crate::{choice::Choice, emit, number, progress::Progress};

/// What all threads' buffers may add up to.
const BUFFER_BYTES: usize = 8 << 20;
const MAX_CHUNK_TERMS: usize = 1 << 16;

/// Write terms in order
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  greedy-queens list 20
  greedy-queens list 1e9 --from 10^18 --format binary --threads 4 > far.bin
  greedy-queens list 10000 --seq A065189 --format bfile > b065189.txt")]
pub struct List {
    /// How many terms
    #[arg(value_parser = number::small, allow_negative_numbers = true)]
    count: u64,
    /// The index of the first term [default: the sequence's offset, which is 1 for A065188]
    #[arg(long, value_name = "N", value_parser = number::small, allow_negative_numbers = true)]
    from: Option<u64>,
    #[command(flatten)]
    choice: Choice,
    /// How to write them
    #[arg(long, value_enum, default_value_t = Format::Lines)]
    format: Format,
    /// How many threads, up to 64; the output is the same
    #[arg(long, value_name = "T", default_value_t = 1, allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=64))]
    threads: u8,
}

impl List {
    pub fn run(self) -> Result<()> {
        let sequence = self.choice.seq;
        let indices = number::span(self.from.unwrap_or(sequence.offset()), self.count)?;
        let entries = self.choice.entries(indices.clone()).context("COUNT and --from")?;
        if sequence.starts_anywhere() && self.count > 0 {
            // Only increasing sequences outgrow a format, so the last term tells in advance.
            for (index, term) in sequence.entries(indices.end - 1..indices.end)? {
                Encoder::new(self.format, 1).push(index, term)?;
            }
        }
        let source = match self.choice.is_queens() {
            true => Source::Terms(Box::new(terms(indices)?)),
            false => Source::Entries(Box::new(entries)),
        };
        let threads = if sequence.starts_anywhere() { self.threads.into() } else { 1 };
        let progress = &Progress::writing(self.count);

        // The threads stand in a ring and pass round the turn to write.
        let (mut senders, receivers): (Vec<_>, Vec<_>) = (0..threads).map(|_| channel()).unzip();
        senders[0].send(0)?;
        senders.rotate_left(1);
        std::thread::scope(|scope| {
            let mut workers = Vec::new();
            for (seat, (turn, pass)) in receivers.into_iter().zip(senders).enumerate() {
                let worker = Worker { source: source.clone(), seat, threads, turn, pass };
                let work = move || worker.run(self.format, progress);
                workers.push(std::thread::Builder::new().spawn_scoped(scope, work)?);
            }
            workers.into_iter().try_for_each(|worker| worker.join().expect("a worker panicked"))
        })
    }
}

#[derive(Clone)]
enum Source {
    /// A065188 alone can be had in bulk.
    Terms(Box<Terms>),
    Entries(Box<Entries>),
}

impl Source {
    /// Skips some terms, encodes up to `count`, and returns how many that was.
    fn encode(&mut self, skip: usize, count: usize, encoder: &mut Encoder) -> Result<usize> {
        let (last_skipped, mut done) = (skip.checked_sub(1), 0);
        match self {
            Source::Terms(terms) => {
                last_skipped.and_then(|n| terms.nth(n));
                let mut buffer = [0; 1024];
                while let Some(row) = terms.next_row().filter(|_| done < count) {
                    let len = terms.fill(&mut buffer[..(count - done).min(1024)]);
                    encoder.push_all(row, &buffer[..len]);
                    done += len;
                }
            }
            Source::Entries(entries) => {
                last_skipped.and_then(|n| entries.nth(n));
                for (index, term) in entries.take(count) {
                    encoder.push(index, term)?;
                    done += 1;
                }
            }
        }
        Ok(done)
    }
}

struct Worker {
    source: Source,
    seat: usize,
    threads: usize,
    /// The turn carries the number of terms written so far.
    turn: Receiver<u64>,
    pass: Sender<u64>,
}

impl Worker {
    /// Encodes and writes every `threads`-th chunk. A worker that stops ends the ring.
    fn run(mut self, format: Format, progress: &Progress) -> Result<()> {
        let chunk = MAX_CHUNK_TERMS.min(BUFFER_BYTES / MAX_TERM_BYTES / self.threads);
        let mut encoder = Encoder::new(format, chunk);
        let mut skip = self.seat * chunk;
        while let count @ 1.. = self.source.encode(skip, chunk, &mut encoder)? {
            let Ok(written) = self.turn.recv() else { break };
            emit(encoder.take())?;
            progress.set(written + count as u64);
            // If the next worker has stopped, it was at the end or has its own error to report.
            let _ = self.pass.send(written + count as u64);
            skip = (self.threads - 1) * chunk;
        }
        Ok(())
    }
}
