//! Times each job in turn with the baseline and prints the median ratio, which holds steady on a
//! machine whose speed drifts. These are the figures in docs/performance.md.
//!
//! `cargo bench --all-features --bench ratios [-- PART_OF_A_NAME]`
//!
//! With `-- --large` it runs the jobs that take seconds instead, three times each.

mod support;

use support::job::{Job, median};
use support::{automaton, board, openings, words};

fn nanoseconds_per_item(job: &Job) -> f64 {
    (job.run)().as_secs_f64() * 1e9 / job.items as f64
}

/// The whole `list` process, writing to the null device. Its output is checked once beforehand.
#[cfg(feature = "cli")]
fn command(format: &'static str, threads: &'static str) -> Job {
    use std::process::{Command, Stdio};
    let list = move |count| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_greedy-queens"));
        command.args(["list", count, "--format", format, "--threads", threads]);
        command
    };
    let encode = |(row, term): (u64, u64)| match format {
        "lines" => format!("{term}\n").into_bytes(),
        "bfile" => format!("{row} {term}\n").into_bytes(),
        _ => term.to_le_bytes().into(),
    };
    let expected = (1..=1_000_000).zip(greedy_queens::GreedyQueens::new()).flat_map(encode);
    assert!(expected.eq(list("1e6").output().unwrap().stdout));
    Job::new(format!("list --format {format} --threads {threads}"), 100_000_000, true, move || {
        list("1e8").stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap().success()
    })
}

/// A far term of a run entry in a new process, which must build its table.
#[cfg(feature = "cli")]
fn first_far_term() -> Job {
    Job::new("at 1e17 --seq A275887", 1, b"2\n".to_vec(), || {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_greedy-queens"));
        command.args(["at", "1e17", "--seq", "A275887"]).output().unwrap().stdout
    })
}

fn usual_jobs() -> Vec<Job> {
    let mut jobs = vec![board::frontier(10_000_000)];
    jobs.extend(board::in_bulk(10_000_000));
    jobs.extend(board::first_rows());
    jobs.push(board::scattered_opening(700, 10_000, 20_000_000));
    jobs.push(board::worst_opening(500));
    jobs.extend(board::checkpoints(10_000_000));
    jobs.extend(automaton::streams());
    jobs.push(automaton::deviations());
    jobs.extend(automaton::lookups());
    jobs.extend(automaton::ranges());
    #[cfg(feature = "bigint")]
    jobs.push(automaton::big_term(1000));
    jobs.push(openings::build(1000));
    jobs.extend(openings::questions());
    jobs.extend(words::questions());
    #[cfg(feature = "cli")]
    {
        jobs.push(first_far_term());
        let formats = [("lines", "1"), ("lines", "2"), ("bfile", "1"), ("binary", "1")];
        jobs.extend(formats.map(|(format, threads)| command(format, threads)));
    }
    jobs
}

/// How time grows, up to the limits.
fn large_jobs() -> Vec<Job> {
    let mut jobs =
        vec![board::frontier(1_000_000_000), board::scattered_opening(1000, 100_000, 200_000_000)];
    jobs.extend([10_000, 100_000].map(openings::build));
    #[cfg(feature = "bigint")]
    jobs.extend([10_000, 99_999].map(automaton::big_term));
    jobs
}

fn main() {
    let has_flag = |flag| std::env::args().any(|argument| argument == flag);
    // `cargo test --benches` runs this too, without the flag.
    if !has_flag("--bench") {
        return;
    }
    let filter = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));

    let (mut jobs, turns) =
        if has_flag("--large") { (large_jobs(), 3) } else { (usual_jobs(), 11) };
    jobs.retain(|job| job.name.contains(filter.as_deref().unwrap_or("")));

    let baseline = board::baseline(10_000_000);
    for job in jobs {
        // As in criterion, `--test` runs each job once, for its check.
        if has_flag("--test") {
            (job.run)();
            println!("{}: right", job.name);
            continue;
        }
        let turns: Vec<_> =
            (0..turns).map(|_| [&baseline, &job].map(nanoseconds_per_item)).collect();
        let cost = median(turns.iter().map(|[baseline, job]| job / baseline));
        let ratio = match cost {
            ..1.0 => format!("{:.2} times as fast", 1.0 / cost),
            _ => format!("{cost:.1} baseline terms"),
        };
        let [baseline, time] = [0, 1].map(|side| median(turns.iter().map(|turn| turn[side])));
        println!("{:36}{ratio:>28}{time:16.2} ns (baseline {baseline:.2} ns)", job.name);
    }
}
