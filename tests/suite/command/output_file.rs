//! `play --output` on a file that exists: it ends exactly right, or is refused and left as it is.

use super::play::Folder;
use super::{lines, says, text};
use crate::common::{baseline, openings, seeded};
use greedy_queens::GreedyQueens;
use proptest::{prelude::*, sample::Index};
use std::fs;

/// A folder with a checkpoint `c` and a file `out`.
fn folder_with(opening: &[u64], saved_rows: usize, output: &str) -> Folder {
    let folder = Folder::new();
    let mut queens = GreedyQueens::from_opening(opening).unwrap();
    queens.by_ref().take(saved_rows).for_each(drop);
    fs::write(folder.path("c"), queens.checkpoint().to_bytes()).unwrap();
    fs::write(folder.path("out"), output).unwrap();
    folder
}

#[track_caller]
fn assert_refused(folder: &Folder, arguments: &str, cause: &str) {
    let files = || ["c", "out"].map(|name| fs::read(folder.path(name)).ok());
    let before = (folder.names(), files());
    says(folder.play(&format!("{arguments} --checkpoint c --output out")), 2, cause);
    assert!((folder.names(), files()) == before);
}

#[track_caller]
fn assert_ends_as(folder: &Folder, arguments: &str, expected: &str) {
    folder.play(&format!("{arguments} --checkpoint c --output out")).success().stdout_eq("");
    assert!(folder.read("out") == expected);
    assert_eq!(folder.names(), ["c", "out"]);
}

fn standard(rows: usize) -> String {
    lines(GreedyQueens::new().take(rows))
}

#[derive(Clone, Debug)]
enum Damage {
    None,
    CutAt(Index),
    ChangeLine(Index, String),
    AddLine(Index, String),
}

fn damages() -> impl Strategy<Value = Damage> {
    let line = || "[0-9]{0,5}\n|[a-z #]{1,5}\n";
    prop_oneof![
        Just(Damage::None),
        any::<Index>().prop_map(Damage::CutAt),
        (any::<Index>(), line()).prop_map(|(at, line)| Damage::ChangeLine(at, line)),
        (any::<Index>(), line()).prop_map(|(at, line)| Damage::AddLine(at, line)),
    ]
}

fn damaged(right: &str, damage: Damage) -> String {
    let mut lines: Vec<&str> = right.split_inclusive('\n').chain([""]).collect();
    let len = lines.len();
    match &damage {
        Damage::None => {}
        Damage::CutAt(at) => return right[..at.index(right.len() + 1)].into(),
        Damage::ChangeLine(at, line) => lines[at.index(len)] = line,
        Damage::AddLine(at, line) => lines.insert(at.index(len), line),
    }
    lines.concat()
}

/// Few, so that they are often equal, or near the end of a chunk, or any.
fn row_counts() -> impl Strategy<Value = usize> {
    prop_oneof![0..6usize, 16_383..16_386usize, 0..50_000usize]
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_file_ends_exactly_right_or_is_refused_unchanged(
        opening in prop_oneof![Just(vec![]), openings()],
        saved_rows in row_counts(),
        count in row_counts().prop_map(|count| count + 1),
        written_rows in row_counts(),
        damage in damages(),
    ) {
        let terms = |rows| lines(baseline::terms_after(&opening, rows));
        let file = damaged(&terms(written_rows), damage);
        let folder = folder_with(&opening, saved_rows, &file);
        let columns = opening.iter().map(|column| format!(" --opening {column}"));
        let arguments = count.to_string() + &columns.collect::<String>();

        let whole = terms(count);
        let longer = terms(written_rows + 2);
        if whole.starts_with(&file) {
            assert_ends_as(&folder, &arguments, &whole);
            prop_assert_eq!(folder.saved_rows(), saved_rows.max(count));
        } else if longer.starts_with(&file) {
            let enough = format!("a count of {} or more will do", file.lines().count());
            assert_refused(&folder, &arguments, &enough);
        } else {
            let same = file.lines().zip(longer.lines()).take_while(|(ours, right)| ours == right);
            assert_refused(&folder, &arguments, &format!("line {} differs", same.count() + 1));
        }
    }
}

#[test]
fn another_runs_file_is_refused_even_if_it_starts_with_the_saved_rows() {
    let other = GreedyQueens::from_opening(&[1, 3, 5, 2, 4, 100]).unwrap();
    let folder = folder_with(&[], 5, &lines(other.take(100_000)));
    assert_refused(&folder, "5", "line 6 differs, with '1' in place of '9'");
}

#[test]
fn a_byte_that_does_not_show_is_named() {
    let folder = folder_with(&[], 5, &standard(5).replace('\n', "\r\n"));
    assert_refused(&folder, "9", r"line 1 differs, with '\r' in place of '\n'");
}

#[test]
fn a_file_and_its_checkpoint_must_both_exist() {
    let folder = folder_with(&[], 5, "");
    fs::rename(folder.path("out"), folder.path("other")).unwrap();
    for count in ["4", "5", "6"] {
        assert_refused(&folder, count, "it does not exist, but the checkpoint has 5 rows");
    }
    fs::rename(folder.path("other"), folder.path("out")).unwrap();
    fs::remove_file(folder.path("c")).unwrap();
    assert_refused(&folder, "5", "no checkpoint");
    says(folder.play("5 --output out"), 2, "no checkpoint");

    // A kill came between the first save and the making of the file.
    let folder = folder_with(&[], 0, "");
    fs::remove_file(folder.path("out")).unwrap();
    assert_ends_as(&folder, "5", &standard(5));
}

#[test]
fn it_says_there_is_nothing_to_do_only_if_the_file_is_whole() {
    let folder = folder_with(&[], 5, "1\n3");
    let said = || text(&folder.play("5 --checkpoint c --output out").get_output().stderr);
    assert_eq!(said(), "5 rows are saved in c\nthe output is too short; completing it to 5 rows\n");
    fs::write(folder.path("out"), standard(5) + "\0").unwrap();
    assert_eq!(said(), "5 rows are saved in c\ncutting the output back to 5 rows\n");
    assert_eq!(said(), "c already has 5 rows; there is nothing to do\n");
}

#[test]
fn a_power_cuts_zeros_are_mended() {
    let right = standard(40_000);
    let saved_len = standard(20_000).len();
    let with_zeros = |len: usize, zeros: std::ops::Range<usize>| {
        let mut file = right[..len].to_owned();
        file.replace_range(zeros.clone(), &"\0".repeat(zeros.len()));
        folder_with(&[], 20_000, &file)
    };
    // Past the saved rows.
    assert_ends_as(&with_zeros(right.len(), saved_len..saved_len + 4096), "40000", &right);
    // While a short file was being completed.
    assert_ends_as(&with_zeros(saved_len - 1, 4096..8192), "40000", &right);
    assert_ends_as(&with_zeros(saved_len, saved_len - 1..saved_len), "40000", &right);
    // Past the count.
    for saved_rows in [0, 5] {
        assert_ends_as(&folder_with(&[], saved_rows, &(standard(5) + "\0\0\0")), "5", &standard(5));
    }

    // No power cut does this to bytes that were synced.
    assert_refused(&with_zeros(saved_len, 4..5), "40000", "line 3 differs");
    // Zeros excuse no other byte.
    assert_refused(&folder_with(&[], 2, "1\n3\n\0\0\0\n7"), "9", "line 5 differs");
}

#[cfg(unix)]
#[test]
fn an_output_is_not_cut_back_if_the_run_cannot_save() {
    let folder = folder_with(&[], 0, &standard(50));
    says(with_file_limit(&folder, 0, "90 --checkpoint c --output out"), 2, "cannot save to c");
    assert_eq!(folder.read("out"), standard(50));
}

/// Runs `play` as on a disk that is full once a file has so many blocks, of 512 or 1,024 bytes.
#[cfg(unix)]
fn with_file_limit(folder: &Folder, blocks: u32, arguments: &str) -> snapbox::cmd::OutputAssert {
    let setup = format!("trap '' XFSZ; ulimit -f {blocks}");
    super::run(super::after_setup(&setup, &folder.command(arguments)), "")
}

#[cfg(unix)]
#[test]
fn a_full_disk_while_a_file_is_completed_loses_nothing() {
    let terms = |rows| lines(baseline::terms_after(&[2, 4], rows));
    let right = terms(60_000);
    for count in [50_000, 60_000] {
        let folder = folder_with(&[2, 4], 50_000, &right[..1001]);
        let arguments = format!("{count} --opening 2,4");
        for blocks in [50, 200] {
            let before = folder.read("out").len();
            let all = format!("{arguments} --checkpoint c --output out");
            says(with_file_limit(&folder, blocks, &all), 2, "cannot write to out: ");
            let file = folder.read("out");
            assert!(file.len() > before && right.starts_with(&file));
            assert_eq!(folder.saved_rows(), 50_000);
        }
        assert_ends_as(&folder, &arguments, &terms(count));
    }
}
