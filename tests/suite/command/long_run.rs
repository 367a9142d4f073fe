//! Runs of `play` that are stopped on the way.
#![cfg(unix)]

use super::play::{Folder, queens};
use super::{lines, says, text};
use std::io::Read;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Output, Stdio};
use std::{thread::sleep, time::Duration};

const ENDLESS: &str = "1e15 --opening 2,4 --checkpoint c";
const PAUSE: Duration = Duration::from_millis(20);

/// A run whose output is read slowly, so that it stays small.
struct Run {
    child: Child,
    written: String,
}

impl Run {
    /// Returns once it writes, and so catches signals.
    fn start(command: &mut Command) -> Self {
        let mut run = Self { child: command.spawn().unwrap(), written: String::new() };
        run.read_some();
        run
    }

    fn read_some(&mut self) {
        let stdout = self.child.stdout.as_mut().unwrap();
        assert!(stdout.take(50_000).read_to_string(&mut self.written).unwrap() > 0);
        sleep(PAUSE);
    }

    fn read_until_saved(&mut self, folder: &Folder) {
        let before = folder.saved_rows();
        while folder.saved_rows() == before {
            self.read_some();
        }
    }

    fn finish(self) -> (Output, String) {
        let output = self.child.wait_with_output().unwrap();
        let written = self.written + &text(&output.stdout);
        (output, written)
    }
}

fn signal(child: &Child, name: &str) {
    let kill = format!("kill -{name} {}", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

#[test]
fn signals_save_exactly_what_was_written() {
    // `timeout` sends its signal twice.
    let hangup = cfg!(target_os = "linux").then_some(&["HUP"][..]);
    for signals in [&["INT"][..], &["TERM", "TERM"]].into_iter().chain(hangup) {
        let folder = Folder::new();
        // The shell gives the run the usual SIGHUP only if the tests have it.
        if signals == ["HUP"]
            && Command::new("sh").args(["-c", "kill -HUP $$"]).status().unwrap().success()
        {
            continue;
        }
        let run = Run::start(&mut folder.command(ENDLESS));
        for name in signals {
            signal(&run.child, name);
            sleep(5 * PAUSE);
        }
        let (output, written) = run.finish();
        let rows = folder.saved_rows();
        assert_eq!((output.status.code(), written), (Some(130), lines(queens().take(rows))));
        assert!(rows > 0 && text(&output.stderr).contains(&format!("{rows} rows are saved")));
    }
}

#[test]
fn a_later_signal_ends_a_run_whose_output_is_stuck() {
    let folder = Folder::new();
    let mut run = Run::start(&mut folder.command(ENDLESS));
    while run.child.try_wait().unwrap().is_none() {
        signal(&run.child, "INT");
        sleep(15 * PAUSE);
    }
    let (output, _) = run.finish();
    assert!(output.status.code() == Some(130) && text(&output.stderr).contains("0 rows are saved"));
}

#[test]
fn a_hangup_under_nohup_is_ignored() {
    let folder = Folder::new();
    let play = folder.command(ENDLESS);
    let mut nohup = Command::new("nohup");
    nohup.arg(play.get_program()).args(play.get_args()).current_dir(folder.path(""));
    let mut run =
        Run::start(nohup.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null()));
    signal(&run.child, "HUP");
    (0..20).for_each(|_| run.read_some());
    run.child.kill().unwrap();
    assert_eq!(run.finish().0.status.signal(), Some(9));
}

#[test]
fn a_run_whose_reader_goes_says_what_is_saved() {
    for (signals, status) in [(&[][..], 0), (&["INT"], 130)] {
        let folder = Folder::new();
        let mut run = Run::start(&mut folder.command(ENDLESS));
        signals.iter().for_each(|name| signal(&run.child, name));
        drop(run.child.stdout.take());
        let (output, _) = run.finish();
        let said = format!(
            "cut off: {} rows are saved in c; the output may be shorter or longer",
            folder.saved_rows()
        );
        assert!(
            output.status.code() == Some(status) && text(&output.stderr).starts_with(&said),
            "{output:?}"
        );
    }
}

#[test]
fn a_checkpoint_has_one_run_at_a_time_and_a_kill_frees_it() {
    let folder = Folder::new();
    let mut run = Run::start(&mut folder.command(ENDLESS));
    says(folder.play(ENDLESS).stdout_eq(""), 2, "another run is using it");
    // The lock must outlast the replacing of the file.
    run.read_until_saved(&folder);
    says(
        folder.play("5 --opening 2,4 --checkpoint ./c").stdout_eq(""),
        2,
        "another run is using it",
    );
    folder.play("0 --opening 2,4 --checkpoint c").success();

    run.child.kill().unwrap();
    let ((output, written), rows) = (run.finish(), folder.saved_rows());
    assert!(output.status.signal() == Some(9) && written.starts_with(&lines(queens().take(rows))));
    let rest = folder.play(&format!("{rows}+3000 --opening 2,4 --checkpoint c"));
    rest.success().stdout_eq(lines(queens().skip(rows).take(3000)));
}

#[test]
fn after_any_kills_the_same_command_ends_with_the_right_file() {
    // The quadratic scan keeps a run of seconds small.
    let arguments = |count: &str, scan| {
        format!("{count} --opening 2,4 --checkpoint c --output out --scan {scan}")
    };
    let folder = Folder::new();
    let mut kills_past_the_save = 0;
    for (milliseconds, name) in
        [(0, "KILL"), (3, "KILL"), (30, "KILL"), (200, "TERM"), (1400, "KILL"), (300, "KILL")]
    {
        let mut child = folder.command(&arguments("1e15", "quadratic")).spawn().unwrap();
        sleep(Duration::from_millis(milliseconds));
        signal(&child, name);
        child.wait().unwrap();
        let written = std::fs::read_to_string(folder.path("out")).unwrap_or_default();
        kills_past_the_save += usize::from(written.lines().count() > folder.saved_rows());
    }
    assert!(kills_past_the_save > 0);
    folder.play(&arguments("200000", "frontier")).success();
    assert!(folder.read("out") == lines(queens().take(200_000)));
}
