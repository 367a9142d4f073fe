use crate::{command, finish, lines, output, refused};
use greedy_queens::{Checkpoint, GreedyQueens};
use std::io::Read;
use std::process::{Child, Command};
use std::{fs, path::Path};

fn play(arguments: &str, file: &Path) -> Command {
    let mut command = command(&format!("play {arguments} --checkpoint"));
    command.arg(file);
    command
}

fn queens() -> GreedyQueens {
    GreedyQueens::from_opening(&[2, 4]).unwrap()
}

fn saved_rows(file: &Path) -> usize {
    Checkpoint::from_bytes(&fs::read(file).unwrap()).unwrap().rows_placed() as usize
}

#[test]
fn plays_from_an_opening() {
    assert_eq!(output("play 40000"), output("list 40000"));
    assert_eq!(output("play 6 --opening 2,4"), "2\n4\n1\n3\n5\n9\n");
    refused("play 6 --opening 1,2", "rows 1 and 2 of the opening are on the same diagonal");
    refused("play 6 --opening 0", "column 0");
    refused("play 6 --opening -2,4", "negative");
}

#[test]
fn goes_on_where_it_stopped() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("run");
    let mut written = String::new();
    for (count, note) in
        [(1, ""), (5000, "resuming at row 2"), (4000, "already has 5000 rows"), (9000, "row 5001")]
    {
        let (status, stdout, stderr) =
            finish(&mut play(&format!("{count} --opening 2,4"), &file), "");
        assert!(status == 0 && stderr.contains(note), "{stderr}");
        written += &stdout;
    }
    assert_eq!(written, lines(queens().take(9000)));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn leaves_other_files_alone() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("run");
    let other = queens().checkpoint().to_bytes();
    for (bytes, cause) in [
        (&b"my thesis"[..], "not a greedy-queens checkpoint"),
        (b"", "empty"),
        (&other[..50], "cut short"),
        (&other, "it has --opening 2,4, and this run has no --opening"),
    ] {
        fs::write(&file, bytes).unwrap();
        let (status, stdout, stderr) = finish(&mut play("10", &file), "");
        assert!(status == 2 && stdout.is_empty() && stderr.contains(cause), "{stderr}");
        assert_eq!(fs::read(&file).unwrap(), bytes);
    }
    let (status, stdout, stderr) = finish(&mut play("10", &folder.path().join("no/run")), "");
    assert!(status == 2 && stdout.is_empty() && stderr.contains("cannot save"), "{stderr}");
}

/// Stops an endless run once it has saved by itself, and checks that another goes on from there.
/// Returns its exit status and how many rows it wrote but did not save.
fn interrupt(stop: impl FnOnce(&mut Child)) -> (Option<i32>, usize) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("run");
    let mut child = play("1e15 --opening 2,4", &file).spawn().unwrap();
    let (mut stdout, mut written) = (child.stdout.take().unwrap(), String::new());
    while written.is_empty() || saved_rows(&file) == 0 {
        assert!(stdout.by_ref().take(50_000).read_to_string(&mut written).unwrap() > 0);
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    stop(&mut child);
    stdout.read_to_string(&mut written).unwrap();
    let status = child.wait().unwrap().code();

    let rows = saved_rows(&file);
    assert!(written.starts_with(&lines(queens().take(rows))));
    let (_, rest, _) = finish(&mut play(&format!("{rows}+3000 --opening 2,4"), &file), "");
    assert_eq!(rest, lines(queens().skip(rows).take(3000)));
    (status, written.lines().count() - rows)
}

#[test]
fn a_killed_run_resumes_from_rows_that_were_written() {
    let (status, _) = interrupt(|child| child.kill().unwrap());
    assert_ne!(status, Some(0));
}

#[cfg(unix)]
#[test]
fn ctrl_c_saves_exactly_what_was_written() {
    let ctrl_c = |child: &mut Child| {
        let kill = format!("kill -INT {}", child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    };
    assert_eq!(interrupt(ctrl_c), (Some(130), 0));
}

#[cfg(target_os = "linux")]
#[test]
fn rows_that_could_not_be_written_are_not_saved() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("run");
    let full = fs::File::options().write(true).open("/dev/full").unwrap();
    assert_eq!(finish(play("10", &file).stdout(full), "").0, 2);
    assert_eq!(saved_rows(&file), 0);
}
