//! `play`: runs the board, with a checkpoint file to stop and resume.

mod checkpoint_file;
mod files;
mod lock;
mod output_file;
mod run;
mod signals;

use anyhow::{Context, Result, ensure};
use greedy_queens::{GreedyQueens, Scan};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use super::opening::OpeningArgs;
use crate::input::number;
use crate::output::{is_closed_pipe, note, progress::Progress, report::joined, standard_output};
use checkpoint_file::CheckpointFile;
use lock::Lock;
use run::{CHUNK_ROWS, Run};
use signals::Signals;

/// The quadratic scan is so slow that it must look up more often.
const QUADRATIC_CHUNK_ROWS: usize = 16;

/// Play the rule on the board, from any opening, and write the terms
#[derive(clap::Args)]
#[command(after_help = "\
For a long run, give both --checkpoint and --output. Whatever stops it, the same command then goes \
on and ends with exactly the right file.

Examples:
  greedy-queens play 20 --opening 2,4
  greedy-queens play 1000 --scan quadratic
  greedy-queens play 1e9 --checkpoint run.checkpoint --output terms.txt")]
pub struct Play {
    /// Stop when this many rows are placed, counting those of earlier runs; 0 only asks how many are saved
    #[arg(value_parser = number::small, allow_negative_numbers = true)]
    count: u64,
    #[command(flatten)]
    opening: OpeningArgs,
    /// Resume from this file if it exists; save to it now and then, at the end and on Ctrl-C
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
    /// Write the terms to this file, which must be new or belong to the checkpoint; - is standard output
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// How to look for each queen; the terms are the same
    #[arg(long, value_enum, default_value_t = ScanArg::Frontier)]
    scan: ScanArg,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum ScanArg {
    /// Skip what is known to be attacked: O(n) for n terms
    Frontier,
    /// Test columns 1, 2, 3, ... in every row: O(n^2)
    Quadratic,
}

impl Play {
    pub fn run(self) -> Result<()> {
        let Some(mut run) = self.prepare()? else { return Ok(()) };
        let Some(checkpoint) = &run.checkpoint else { return run.play(self.count, || false) };

        let (name, saved_rows) = (checkpoint.name.clone(), run.saved_rows.clone());
        let advice = match self.output_name() {
            Some(_) => "run the same command to go on",
            None => "the output may be shorter or longer than that, which --output prevents",
        };
        let cut_off_name = name.clone();
        let report = move || {
            note(format_args!(
                "cut off: {} rows are saved in {cut_off_name}; {advice}",
                saved_rows.load(Relaxed)
            ))
        };
        let signals = Signals::catch(report.clone())?;
        let outcome = run.play(self.count, || signals.have_come());
        let rows = run.queens.rows_placed();
        match outcome {
            Ok(()) if rows == self.count => {}
            // A pipe's reader may have been stopped too, before it passed everything on.
            Ok(()) if !run.is_on_disk => report(),
            Ok(()) => note(format_args!(
                "stopped: {rows} rows are saved in {name}; run the same command to go on"
            )),
            Err(error) => {
                report();
                ensure!(is_closed_pipe(&error) && signals.have_come(), error);
            }
        }
        // Dying would leave its lock files behind.
        drop(run);
        if signals.have_come() { signals.die() } else { Ok(()) }
    }

    fn output_name(&self) -> Option<&Path> {
        self.output.as_deref().filter(|name| name.as_os_str() != "-")
    }

    /// Checks the files and gets them ready. Returns `None` if there is nothing to play.
    fn prepare(&self) -> Result<Option<Run>> {
        let opening = self.opening.columns()?;
        let mut queens = GreedyQueens::from_opening(&opening).context(self.opening.name())?;
        let mut checkpoint = self.checkpoint.as_deref().map(CheckpointFile::new).transpose()?;
        let refusal = || {
            let name = self.output_name().unwrap_or("-".as_ref()).display();
            format!("cannot write to {name}, which is left as it is")
        };
        let output_path =
            self.output_name().map(files::resolve).transpose().with_context(refusal)?;
        let is_one_file =
            checkpoint.as_ref().is_some_and(|file| Some(&file.path) == output_path.as_ref());
        ensure!(!is_one_file, "--checkpoint and --output must be different files");

        // `play 0` only asks how far a run is, so it may look while that goes on.
        let saved =
            checkpoint.as_mut().map(|file| file.load(self.count > 0)).transpose()?.flatten();
        let is_resumed = saved.is_some();
        if let (Some(file), Some(saved)) = (&checkpoint, saved) {
            ensure!(
                saved.opening() == opening,
                "{} is from another opening: it has {}, and this run has {}",
                file.name,
                describe(saved.opening()),
                describe(&opening),
            );
            queens = GreedyQueens::resume(saved);
        }
        let rows = queens.rows_placed();

        // The output is touched only if it is to end at COUNT rows.
        let (mut output, mut output_lock) = (None, None);
        if let Some(path) = output_path.as_ref().filter(|_| self.count >= rows.max(1)) {
            output_lock = Lock::take(path).with_context(refusal)?;
            ensure!(
                is_resumed || !path.try_exists()?,
                "{}: it exists, and there is no checkpoint for it",
                refusal()
            );
            output = is_resumed
                .then(|| output_file::resume(path, &opening, rows))
                .transpose()
                .with_context(refusal)?;
        }
        if let Some(CheckpointFile { name, .. }) = &checkpoint {
            let next = rows + 1;
            match (is_resumed, rows >= self.count) {
                (true, true) => {
                    note(format_args!("{name} already has {rows} rows; there is nothing to do"))
                }
                (false, true) => {
                    note(format_args!("{name} does not exist; there is nothing to do"))
                }
                (true, false) if output.is_some() => {
                    note(format_args!("resuming at row {next} from {name}"))
                }
                (true, false) => note(format_args!(
                    "resuming at row {next} from {name}; keep only the first {rows} lines of earlier output"
                )),
                (false, false) => {}
            }
        }
        if rows >= self.count {
            return Ok(None);
        }
        // This finds out now if it cannot be written, and no output exists without it.
        checkpoint.as_ref().map(|file| file.save(&queens)).transpose()?;
        let output = match (output, &output_path) {
            (Some(file), _) => file,
            (None, Some(path)) => output_file::create(path).with_context(refusal)?,
            (None, None) => standard_output()?.try_clone()?,
        };

        let total = self.count - rows;
        let (scan, chunk_rows) = match self.scan {
            ScanArg::Frontier => (Scan::Frontier, CHUNK_ROWS),
            ScanArg::Quadratic => (Scan::Quadratic, QUADRATIC_CHUNK_ROWS),
        };
        Ok(Some(Run {
            queens: queens.with_scan(scan),
            chunk_rows,
            checkpoint,
            saved_rows: Arc::new(rows.into()),
            // On Windows a console or a pipe has no metadata.
            is_on_disk: output.metadata().is_ok_and(|metadata| metadata.is_file()),
            _output_lock: output_lock,
            output,
            progress: Some(if output_path.is_some() {
                Progress::of(total, "written")
            } else {
                Progress::writing(total)
            }),
        }))
    }
}

fn describe(opening: &[u64]) -> String {
    match opening.len() {
        0 => "no --opening".into(),
        1..=12 => format!("--opening {}", joined(opening)),
        len => format!("--opening {},... ({len} terms)", joined(&opening[..12])),
    }
}
