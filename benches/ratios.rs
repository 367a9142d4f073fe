//! Times each job in turn with the baseline and prints the median ratio, which holds steady on a
//! machine whose speed drifts. These are the figures in docs/performance.md.
//!
//! `cargo bench --all-features --bench ratios [-- PART_OF_A_NAME]`

mod support;

use support::Job;

const TURNS: usize = 11;

fn nanoseconds_per_item(job: &Job) -> f64 {
    (job.run)().as_secs_f64() * 1e9 / job.items as f64
}

fn median(mut values: [f64; TURNS]) -> f64 {
    values.sort_by(f64::total_cmp);
    values[TURNS / 2]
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

fn main() {
    let has_flag = |flag| std::env::args().any(|argument| argument == flag);
    // `cargo test --benches` runs this too, without the flag.
    if !has_flag("--bench") {
        return;
    }
    let filter = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));

    let mut jobs = vec![support::frontier(10_000_000)];
    jobs.extend(support::streams());
    jobs.extend(support::lookups());
    jobs.extend(support::ranges());
    #[cfg(feature = "bigint")]
    jobs.push(support::big_term(1000));
    #[cfg(feature = "cli")]
    for (format, threads) in [("lines", "1"), ("lines", "2"), ("bfile", "1"), ("binary", "1")] {
        jobs.push(command(format, threads));
    }
    jobs.retain(|job| job.name.contains(filter.as_deref().unwrap_or("")));

    let baseline = support::baseline(10_000_000);
    for job in jobs {
        // As in criterion, `--test` runs each job once, for its check.
        if has_flag("--test") {
            (job.run)();
            println!("{}: right", job.name);
            continue;
        }
        let turns = [(); TURNS].map(|()| [&baseline, &job].map(nanoseconds_per_item));
        let cost = median(turns.map(|[baseline, job]| job / baseline));
        let ratio = match cost {
            ..1.0 => format!("{:.2} times as fast", 1.0 / cost),
            _ => format!("{cost:.1} baseline terms"),
        };
        let [baseline, time] = [0, 1].map(|side| median(turns.map(|turn| turn[side])));
        println!("{:34}{ratio:>24}{time:14.2} ns (baseline {baseline:.2} ns)", job.name);
    }
}
