//! `play`: runs the board, with a checkpoint file to stop and resume.

mod checkpoint_file;
mod compare;
mod files;
mod lock;
mod output_file;
mod replay;
mod run;
mod signals;

use anyhow::{Context, Result, ensure};
use greedy_queens::{Checkpoint, GreedyQueens, Scan};
use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use super::opening::OpeningArgs;
use crate::input::number;
use crate::output::{is_closed_pipe, note, progress::Progress, report::joined, standard_output};
use checkpoint_file::CheckpointFile;
use lock::Lock;
use output_file::OutputFile;
use run::{CHUNK_ROWS, Run};
use signals::Signals;

/// A run looks for signals between chunks, so those of the slow scan must be short.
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
    /// Stop when this many rows are placed, counting those of earlier runs; 0 only asks how many
    /// are saved
    #[arg(value_parser = number::small, allow_negative_numbers = true)]
    count: u64,
    #[command(flatten)]
    opening: OpeningArgs,
    /// Resume from this file if it exists; save to it now and then, at the end and on Ctrl-C
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
    /// Write the terms to this file, which must be new, or hold a start of them and have a
    /// checkpoint; - is standard output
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

        let name = checkpoint.name.clone();
        let saved_rows = run.saved_rows.clone();
        let advice = match self.output_name() {
            Some(_) => "run the same command to go on",
            None => "the output may be shorter or longer than that, which --output prevents",
        };
        let cut_off_name = name.clone();
        let report_cut_off = move || {
            note(format_args!(
                "cut off: {} rows are saved in {cut_off_name}; {advice}",
                saved_rows.load(Relaxed)
            ))
        };
        let signals = Signals::catch(report_cut_off.clone())?;
        let outcome = run.play(self.count, || signals.have_come());
        let rows = run.queens.rows_placed();
        match outcome {
            Ok(()) if rows == self.count => {}
            // A pipe's reader may have been stopped too, before it passed everything on.
            Ok(()) if !run.is_on_disk => report_cut_off(),
            Ok(()) => note(format_args!(
                "stopped: {rows} rows are saved in {name}; run the same command to go on"
            )),
            Err(error) => {
                report_cut_off();
                // If Ctrl-C stopped the pipe's reader first, the run still ends by the signal.
                ensure!(is_closed_pipe(&error) && signals.have_come(), error);
            }
        }
        // This removes the lock files, which dying of a signal would leave behind.
        drop(run);
        if signals.have_come() { signals.die() } else { Ok(()) }
    }

    /// As the user gave it. `None` if the terms go to standard output.
    fn output_name(&self) -> Option<&Path> {
        self.output.as_deref().filter(|name| name.as_os_str() != "-")
    }

    /// Checks the files and gets them ready. Returns `None` if there is nothing to play.
    fn prepare(&self) -> Result<Option<Run>> {
        let opening = self.opening.columns()?;
        let mut queens = GreedyQueens::from_opening(&opening).context(self.opening.name())?;
        let mut checkpoint = self.checkpoint.as_deref().map(CheckpointFile::new).transpose()?;
        let output_path = self.output_path(checkpoint.as_ref())?;

        let mut saved_rows = None;
        if let Some(file) = &mut checkpoint
            && let Some(saved) = self.load(file, &opening)?
        {
            queens = GreedyQueens::resume(saved);
            saved_rows = Some(queens.rows_placed());
        }
        let rows = queens.rows_placed();

        // `play 0` only asks how far a run is.
        let claim = |path| OutputFile::claim(path, &opening, saved_rows, self.count);
        let output_file = output_path.filter(|_| self.count > 0).map(claim).transpose();
        let mut output_file = output_file.with_context(|| self.output_refusal())?;
        if let Some(file) = &checkpoint {
            let must_mend = output_file.as_ref().is_some_and(|file| !file.is_in_step());
            self.announce(&file.name, saved_rows, must_mend);
        }
        let has_rows_to_play = rows < self.count;
        // Saving now shows at once if that cannot be done. It also comes before the output file is
        // created, so that no kill leaves that file without a checkpoint.
        if has_rows_to_play && let Some(file) = &checkpoint {
            file.save(&queens)?;
        }
        let opened = output_file.as_mut().map(|file| file.open(&opening)).transpose();
        let opened = opened.with_context(|| self.cannot_write())?;
        if !has_rows_to_play {
            return Ok(None);
        }
        let lock = output_file.and_then(|file| file.lock);
        self.start(queens, checkpoint, opened, lock).map(Some)
    }

    /// The file that `--output` names, with links followed.
    fn output_path(&self, checkpoint: Option<&CheckpointFile>) -> Result<Option<PathBuf>> {
        let Some(name) = self.output_name() else { return Ok(None) };
        let path = files::resolve(name).with_context(|| self.output_refusal())?;
        let is_the_checkpoint = checkpoint.is_some_and(|file| file.path == path);
        ensure!(!is_the_checkpoint, "--checkpoint and --output must be different files");
        Ok(Some(path))
    }

    fn cannot_write(&self) -> String {
        format!("cannot write to {}", self.output_name().unwrap_or("-".as_ref()).display())
    }

    fn output_refusal(&self) -> String {
        self.cannot_write() + ", which is left as it is"
    }

    /// What the file has saved, which must be from `opening`. `None` if there is no such file yet.
    fn load(&self, file: &mut CheckpointFile, opening: &[u64]) -> Result<Option<Checkpoint>> {
        // `play 0` only asks how far a run is, so it may look while that goes on.
        let needs_lock = self.count > 0;
        let Some(saved) = file.load(needs_lock)? else { return Ok(None) };
        ensure!(
            saved.opening() == opening,
            "{} is from another opening: it has {}, and this run has {}",
            file.name,
            describe(saved.opening()),
            describe(opening),
        );
        Ok(Some(saved))
    }

    /// Says where the run goes on from the checkpoint `name`, or why it does not.
    fn announce(&self, name: &str, saved_rows: Option<u64>, must_mend_output: bool) {
        let Some(rows) = saved_rows else {
            if self.count == 0 {
                note(format_args!("{name} does not exist, so no rows are saved"));
            }
            return;
        };
        let next = rows + 1;
        if self.count == 0 || rows >= self.count && must_mend_output {
            note(format_args!("{rows} rows are saved in {name}"));
        } else if rows >= self.count {
            note(format_args!("{name} already has {rows} rows; there is nothing to do"));
        } else if self.output_name().is_some() {
            note(format_args!("resuming at row {next} from {name}"));
        } else {
            note(format_args!(
                "resuming at row {next} from {name}; keep only the first {rows} lines of earlier output"
            ));
        }
    }

    /// Puts the run together. With no `output_file`, it writes to standard output.
    fn start(
        &self,
        queens: GreedyQueens,
        checkpoint: Option<CheckpointFile>,
        output_file: Option<File>,
        output_lock: Option<Lock>,
    ) -> Result<Run> {
        let rows = queens.rows_placed();
        let (output, progress) = match output_file {
            Some(file) => (file, Progress::of(self.count - rows, "written")),
            None => (standard_output()?.try_clone()?, Progress::writing(self.count - rows)),
        };
        let (scan, chunk_rows) = match self.scan {
            ScanArg::Frontier => (Scan::Frontier, CHUNK_ROWS),
            ScanArg::Quadratic => (Scan::Quadratic, QUADRATIC_CHUNK_ROWS),
        };
        Ok(Run {
            queens: queens.with_scan(scan),
            chunk_rows,
            checkpoint,
            saved_rows: Arc::new(rows.into()),
            // On Windows a console or a pipe has no metadata.
            is_on_disk: output.metadata().is_ok_and(|metadata| metadata.is_file()),
            output,
            _output_lock: output_lock,
            progress: Some(progress),
        })
    }
}

fn describe(opening: &[u64]) -> String {
    match opening.len() {
        0 => "no --opening".into(),
        1..=12 => format!("--opening {}", joined(opening)),
        len => format!("--opening {},... ({len} terms)", joined(&opening[..12])),
    }
}
