//! The `resume` example, which users copy for their own long runs.
//!
//! No file here gets one run after another. A process that another test is starting holds a copy of
//! every open file for a moment, and with it the first run's lock.

#[path = "../../examples/resume.rs"]
#[expect(dead_code, reason = "only the example itself runs its `main`")]
mod example;

use example::run_job;
use greedy_queens::GreedyQueens;
use std::fs;

/// What the example of release 0.4.2 saved after 5 rows.
const SAVED: &[u8] = b"total 15\nGQUEENS\x1a\x01\0\0\0\x02\xc1\x99\x20\
    \x05\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\
    \x06\0\0\0\0\0\0\0\x01\0\0\0\0\0\0\0\x0c\0\0\0\0\0\0\0\x01\0\0\0\0\0\0\0\
    \x03\0\0\0\0\0\0\0\x01\0\0\0\0\0\0\0\x03\0\0\0\0\0\0\0\x01\0\0\0\0\0\0\0\xee\x8a\x76\xa9\
    \x3f\0\0\0\0\0\0\0\xff\x0f\0\0\0\0\0\0\x07\0\0\0\0\0\0\0\x07\0\0\0\0\0\0\0\xe2\x6f\x91\xed";

/// A path in an empty folder.
fn job_path(name: &str) -> String {
    let folder = format!("{}/resume/{name}", env!("CARGO_TARGET_TMPDIR"));
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder + "/a.job"
}

#[test]
fn a_new_job_is_saved_in_the_released_form() {
    let path = job_path("new");
    run_job(5, &path).unwrap();
    assert_eq!(fs::read(path).unwrap(), SAVED);
}

#[test]
fn a_released_job_goes_on_among_the_files_that_a_kill_leaves() {
    let path = job_path("killed");
    fs::write(&path, SAVED).unwrap();
    fs::write(format!("{path}.lock"), "").unwrap();
    fs::write(format!("{path}.unfinished"), &SAVED[..50]).unwrap();
    run_job(1000, &path).unwrap();

    let mut queens = GreedyQueens::new();
    let line = format!("total {}\n", queens.by_ref().take(1000).sum::<u64>());
    let expected = [line.into_bytes(), queens.checkpoint().to_bytes()].concat();
    assert_eq!(fs::read(path).unwrap(), expected);
}

#[test]
fn a_file_with_the_name_of_the_lock_is_not_emptied() {
    let path = job_path("lock");
    fs::write(format!("{path}.lock"), "[[package]]").unwrap();
    run_job(5, &path).unwrap();
    assert_eq!(fs::read_to_string(format!("{path}.lock")).unwrap(), "[[package]]");
}

#[test]
fn a_damaged_total_is_refused_and_left_as_it_is() {
    let path = job_path("damaged");
    let damaged = [b"total 16", &SAVED[8..]].concat();
    fs::write(&path, &damaged).unwrap();
    assert!(run_job(1000, &path).unwrap_err().to_string().contains("its total is damaged"));
    assert_eq!(fs::read(path).unwrap(), damaged);
}

/// The first run loads its job from a named pipe, so it waits there for as long as the test needs.
#[cfg(unix)]
#[test]
fn a_second_run_is_refused_while_the_first_goes_on() {
    use std::{io::Write, process::Command, thread};
    let path = job_path("twice");
    assert!(Command::new("mkfifo").arg(&path).status().unwrap().success());
    thread::scope(|scope| {
        let first = scope.spawn(|| run_job(6, &path));
        // This returns once the first run has opened the other end.
        let mut pipe = fs::File::create(&path).unwrap();
        fs::remove_file(&path).unwrap();
        assert_eq!(run_job(7, &path).unwrap_err().to_string(), "another run is using it");
        pipe.write_all(SAVED).unwrap();
        drop(pipe);
        first.join().unwrap().unwrap();
    });
    assert!(fs::read(path).unwrap().starts_with(b"total 24\n"));
}
