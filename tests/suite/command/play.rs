//! `play`'s arguments and files. The rule for `--output` is in output_file.rs, and the runs that
//! are stopped on the way are in long_run.rs.

use super::{command, lines, output, refused, run, says, text};
use greedy_queens::{Checkpoint, GreedyQueens};
use snapbox::cmd::OutputAssert;
use std::{fs, path::PathBuf, process::Command};

/// A folder to play in.
pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = command(&format!("play {arguments}"));
        command.current_dir(&self.0);
        command
    }

    pub fn play(&self, arguments: &str) -> OutputAssert {
        run(self.command(arguments), "")
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Of the checkpoint `c`; 0 until it exists.
    pub fn saved_rows(&self) -> usize {
        let bytes = fs::read(self.path("c"));
        bytes.map_or(0, |bytes| Checkpoint::from_bytes(&bytes).unwrap().rows_placed() as usize)
    }

    pub fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.0).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }
}

pub fn queens() -> GreedyQueens {
    GreedyQueens::from_opening(&[2, 4]).unwrap()
}

#[test]
fn plays_from_an_opening_with_either_scan() {
    assert_eq!(output("play 40000"), output("list 40000"));
    assert_eq!(output("play 500 --opening 2,4 --scan quadratic"), lines(queens().take(500)));
    refused("play 6 --opening 1,2", "rows 1 and 2 of the opening are on the same diagonal");
    refused("play 6 --opening 0", "column 0");
    refused("play 6 --opening 4,-2", "negative");
    refused("play 6 --opening --checkpoint x", "a value is required for '--opening");
}

#[test]
fn goes_on_where_it_stopped() {
    let folder = Folder::new();
    let mut written = String::new();
    for (count, note) in [
        (1, ""),
        (5000, "resuming at row 2"),
        (4000, "already has 5000 rows"),
        (0, "5000 rows are saved in c\n"),
        (9000, "row 5001"),
    ] {
        let outcome = folder.play(&format!("{count} --opening 2,4 --checkpoint c")).success();
        assert!(text(&outcome.get_output().stderr).contains(note));
        written += &text(&outcome.get_output().stdout);
    }
    assert_eq!(written, lines(queens().take(9000)));
    assert_eq!(folder.names(), ["c"]);
}

#[test]
fn leaves_other_checkpoints_alone() {
    let folder = Folder::new();
    let other = queens().checkpoint().to_bytes();
    for (bytes, cause) in [
        (&b"my thesis"[..], "not a greedy-queens checkpoint"),
        (b"", "empty"),
        (&other[..50], "cut short"),
        (&other, "it has --opening 2,4, and this run has no --opening"),
    ] {
        fs::write(folder.path("c"), bytes).unwrap();
        says(folder.play("10 --checkpoint c").stdout_eq(""), 2, cause);
        assert_eq!(fs::read(folder.path("c")).unwrap(), bytes);
    }
}

#[test]
fn creates_nothing_under_a_bad_name() {
    let folder = Folder::new();
    for (arguments, cause) in [
        ("10 --checkpoint no/c", "cannot save"),
        ("10 --checkpoint new/", "names a folder"),
        ("10 --checkpoint new/.", "names a folder"),
        ("10 --checkpoint .", "not a regular file"),
        ("10 --checkpoint c --output new/", "names a folder"),
        ("10 --checkpoint c --output ./c", "different files"),
    ] {
        says(folder.play(arguments).stdout_eq(""), 2, cause);
    }
    folder.play("0 --checkpoint c").success().stderr_eq("c does not exist, so no rows are saved\n");
    assert!(folder.names().is_empty());
}

#[cfg(unix)]
#[test]
fn follows_links_and_keeps_modes() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = Folder::new();
    let mode = |name| fs::metadata(folder.path(name)).unwrap().permissions().mode() & 0o777;
    symlink("c", folder.path("link")).unwrap();
    folder.play("10 --checkpoint link --output out").success();
    assert!(
        folder.path("link").is_symlink() && folder.saved_rows() == 10 && mode("c") == mode("out")
    );
    fs::set_permissions(folder.path("c"), fs::Permissions::from_mode(0o640)).unwrap();
    folder.play("20 --checkpoint link").success();
    assert_eq!(folder.saved_rows(), 20);
    assert_eq!(mode("c"), 0o640);
    symlink("loop", folder.path("loop")).unwrap();
    says(folder.play("10 --checkpoint loop"), 2, "cannot save to loop");
}

#[test]
fn asking_how_many_rows_are_saved_changes_nothing() {
    let folder = Folder::new();
    folder.play("10 --checkpoint c --output out").success();
    let longer = lines(GreedyQueens::new().take(20));
    fs::write(folder.path("out"), &longer).unwrap();
    for arguments in
        ["0 --checkpoint c --output out", "0 --checkpoint c --output new", "0 --output new"]
    {
        folder.play(arguments).success();
        assert!(folder.read("out") == longer && folder.names() == ["c", "out"]);
    }
}

#[test]
fn a_file_with_the_name_of_a_lock_is_kept() {
    let folder = Folder::new();
    fs::write(folder.path(".c.lock"), "my notes").unwrap();
    folder.play("10 --checkpoint c").success();
    assert_eq!(folder.read(".c.lock"), "my notes");
}

#[test]
fn a_dash_is_standard_output() {
    let folder = Folder::new();
    folder.play("3 --output -").success().stdout_eq("1\n3\n5\n");
    says(folder.play("3 --checkpoint -"), 2, "must be a file");
    assert!(folder.names().is_empty());
}

/// The names are too long to have locks beside them.
#[cfg(unix)]
#[test]
fn a_precaution_that_fails_is_one_warning() {
    let folder = Folder::new();
    let name = "n".repeat(252);
    let outcome = folder.play(&format!("9 --checkpoint c{name} --output o{name}")).success();
    assert_eq!(text(&outcome.get_output().stderr).matches("warning: cannot lock").count(), 1);
    assert_eq!(folder.read(&format!("o{name}")), lines(GreedyQueens::new().take(9)));
}

#[cfg(target_os = "linux")]
#[test]
fn rows_that_could_not_be_written_are_not_saved() {
    let folder = Folder::new();
    for unwritable in
        [fs::File::options().write(true).open("/dev/full"), fs::File::open("Cargo.toml")]
    {
        let output =
            folder.command("10 --checkpoint c").stdout(unwritable.unwrap()).output().unwrap();
        says(OutputAssert::new(output), 2, "0 rows are saved");
        assert_eq!(folder.saved_rows(), 0);
    }
}
