//! Runs of `play` that are stopped on the way.
#![cfg(unix)]

use super::play::{Folder, queens};
use super::{lines, says, text};
use std::io::Read;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Output, Stdio};
use std::{thread::sleep, time::Duration};

const ENDLESS: &str = "1e15 --opening 2,4 --checkpoint c";

/// Polls for a sign from the run.
fn wait_until(mut has_come: impl FnMut() -> bool) {
    let is_in_time = (0..60_000).any(|_| {
        sleep(Duration::from_millis(1));
        has_come()
    });
    assert!(is_in_time, "the sign did not come");
}

/// A run whose output is read slowly, so that it stays small.
struct Run {
    child: Child,
    written: String,
}

impl Run {
    /// Returns once it writes, and so catches signals.
    fn start(command: &mut Command) -> Self {
        let mut run = Self { child: command.spawn().unwrap(), written: String::new() };
        run.read(1);
        run
    }

    fn read(&mut self, bytes: u64) {
        let stdout = self.child.stdout.as_mut().unwrap();
        assert!(stdout.take(bytes).read_to_string(&mut self.written).unwrap() > 0);
    }

    fn read_until_saved(&mut self, folder: &Folder) {
        let before = folder.saved_rows();
        wait_until(|| {
            self.read(1000);
            folder.saved_rows() != before
        });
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

/// A run ignores a signal if the tests do, as they may in the background.
fn is_ignored(name: &str) -> bool {
    let kill_itself = format!("kill -{name} $$");
    Command::new("sh").args(["-c", &kill_itself]).status().unwrap().success()
}

#[test]
fn signals_save_exactly_what_was_written() {
    // `timeout` sends its signal twice.
    let mut cases = vec![(&["INT"][..], 2), (&["TERM", "TERM"], 15)];
    if cfg!(target_os = "linux") {
        cases.push((&["HUP"], 1));
    }
    for (signals, number) in cases {
        if is_ignored(signals[0]) {
            continue;
        }
        let folder = Folder::new();
        let run = Run::start(&mut folder.command(ENDLESS));
        for name in signals {
            signal(&run.child, name);
        }
        let (output, written) = run.finish();
        let rows = folder.saved_rows();
        assert_eq!(output.status.signal(), Some(number));
        assert_eq!(written, lines(queens().take(rows)));
        assert!(rows > 0 && text(&output.stderr).contains(&format!("{rows} rows are saved")));
        assert_eq!(folder.names(), ["c"]);
    }
}

/// `unshare` makes the run process 1, as a container does.
#[cfg(target_os = "linux")]
#[test]
fn process_1_exits_with_128_plus_the_signal() {
    let as_process_1 = |script| {
        let mut unshare = Command::new("unshare");
        unshare.args(["--map-root-user", "--pid", "--fork", "sh", "-c", script, "sh"]);
        unshare
    };
    if !as_process_1("true").status().is_ok_and(|status| status.success()) {
        eprintln!("not tried: this system does not let a user start a process 1");
        return;
    }
    let folder = Folder::new();
    let play = folder.command(ENDLESS);
    // The shell becomes the run. A child of it sends the signal when standard input is closed.
    let mut shell = as_process_1(r#"exec 3<&0; (read line <&3; kill -TERM $$) & exec "$@""#);
    shell.arg(play.get_program()).args(play.get_args()).current_dir(folder.path(""));
    shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());

    let (output, written) = Run::start(&mut shell).finish();
    assert_eq!(output.status.code(), Some(128 + 15));
    assert!(written == lines(queens().take(folder.saved_rows())));
}

#[test]
fn a_later_signal_ends_a_run_whose_output_is_stuck() {
    let folder = Folder::new();
    let mut run = Run::start(&mut folder.command(ENDLESS));
    wait_until(|| {
        signal(&run.child, "TERM");
        run.child.try_wait().unwrap().is_some()
    });
    let (output, _) = run.finish();
    assert!(
        output.status.signal() == Some(15) && text(&output.stderr).contains("0 rows are saved")
    );
}

#[test]
fn signals_that_were_ignored_stay_so() {
    let folder = Folder::new();
    let mut shell = super::after_setup("trap '' HUP INT", &folder.command(ENDLESS));
    let mut run = Run::start(shell.stdout(Stdio::piped()));
    signal(&run.child, "HUP");
    if cfg!(target_os = "linux") {
        signal(&run.child, "INT");
    }
    // Far more than was on its way.
    run.read(1 << 21);
    run.child.kill().unwrap();
    assert_eq!(run.finish().0.status.signal(), Some(9));
}

#[test]
fn a_run_whose_reader_goes_says_what_is_saved() {
    for (signals, status) in [(&[][..], None), (&["TERM"], Some(15))] {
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
            output.status.signal() == status
                && output.status.success() == status.is_none()
                && text(&output.stderr).starts_with(&said),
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
    let (output, written) = run.finish();
    let rows = folder.saved_rows();
    assert!(output.status.signal() == Some(9) && written.starts_with(&lines(queens().take(rows))));
    let rest = folder.play(&format!("{rows}+3000 --opening 2,4 --checkpoint c"));
    rest.success().stdout_eq(lines(queens().skip(rows).take(3000)));
}

#[test]
fn an_output_has_one_run_at_a_time_under_any_name() {
    let folder = Folder::new();
    let endless = format!("{ENDLESS} --output out --scan quadratic");
    let mut child = folder.command(&endless).spawn().unwrap();
    wait_until(|| folder.path("out").metadata().is_ok_and(|file| file.len() > 0));
    std::fs::hard_link(folder.path("out"), folder.path("link")).unwrap();
    std::fs::copy(folder.path("c"), folder.path("d")).unwrap();
    let outcome = folder.play("1 --opening 2,4 --checkpoint d --output link");
    child.kill().unwrap();
    child.wait().unwrap();
    says(outcome, 2, "another run is using it");
}

#[test]
fn after_any_kills_the_same_command_ends_with_the_right_file() {
    // The quadratic scan keeps a run of seconds small.
    let arguments = |count: &str, scan| {
        format!("{count} --opening 2,4 --checkpoint c --output out --scan {scan}")
    };
    let folder = Folder::new();
    let written = || {
        std::fs::read(folder.path("out"))
            .map_or(0, |bytes| bytes.iter().filter(|&&byte| byte == b'\n').count())
    };
    enum Stop {
        AtOnce,
        /// Once it has written terms that are not saved.
        AfterWriting,
        /// Once it has saved, and then written more.
        AfterSaving,
    }
    for (stop, name) in [
        (Stop::AtOnce, "KILL"),
        (Stop::AfterWriting, "KILL"),
        (Stop::AfterWriting, "TERM"),
        (Stop::AfterSaving, "KILL"),
        (Stop::AtOnce, "KILL"),
    ] {
        let saved_before = folder.saved_rows();
        let written_before = written();
        let has_unsaved_terms = || written() > folder.saved_rows().max(written_before);
        let mut child = folder.command(&arguments("1e15", "quadratic")).spawn().unwrap();
        match stop {
            Stop::AtOnce => sleep(Duration::from_millis(2)),
            Stop::AfterWriting => wait_until(has_unsaved_terms),
            Stop::AfterSaving => {
                wait_until(|| folder.saved_rows() > saved_before);
                wait_until(has_unsaved_terms);
            }
        }
        signal(&child, name);
        child.wait().unwrap();
    }
    let count = written() + 100_000;
    folder.play(&arguments(&count.to_string(), "frontier")).success();
    assert!(folder.read("out") == lines(queens().take(count)));
}
