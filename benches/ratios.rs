//! Times each job in turn with a rival and prints the median ratio, which holds steady on a
//! machine whose speed drifts. These are the figures in docs/performance.md.
//!
//! It does not use criterion, and runs only when it is named:
//!
//! `cargo bench --all-features --bench ratios [-- PART_OF_A_NAME]`

mod support;

use std::process::ExitCode;
use support::job::{Job, median};
use support::rivals::{self, Rivals};
use support::{automaton, board, openings, words};

const USAGE: &str = "\
Usage: cargo bench --all-features --bench ratios -- [PART_OF_A_NAME] [--large] [--list | --test]
  --large  take the jobs that last for seconds, in place of the usual ones
  --list   print the jobs' names
  --test   run each job once, to check its answer
This benchmark does not use criterion, and has none of its other options.";

#[derive(Default)]
struct Arguments {
    filter: String,
    large: bool,
    action: Action,
}

#[derive(Default)]
enum Action {
    #[default]
    Time,
    List,
    Test,
}

impl Arguments {
    /// The error is an argument that it does not know.
    fn parse() -> Result<Self, String> {
        let mut arguments = Self::default();
        for argument in std::env::args().skip(1) {
            match argument.as_str() {
                // Cargo adds this one.
                "--bench" => {}
                "--large" => arguments.large = true,
                "--list" => arguments.action = Action::List,
                "--test" => arguments.action = Action::Test,
                _ if argument.starts_with('-') || !arguments.filter.is_empty() => {
                    return Err(argument);
                }
                _ => arguments.filter = argument,
            }
        }
        Ok(arguments)
    }
}

fn usual_pairs() -> Vec<Rivals> {
    let pairs = rivals::all().into_iter();
    #[cfg(feature = "cli")]
    let pairs =
        pairs.chain(["lines", "bfile", "data", "binary"].map(support::command::zero_based_list));
    pairs.collect()
}

fn usual_jobs() -> Vec<Job> {
    let mut jobs = vec![board::frontier(10_000_000)];
    jobs.extend(board::in_bulk(10_000_000));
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
        use support::command::{check, first_continuation, first_far_term, list};
        jobs.extend([first_continuation(), first_far_term()]);
        jobs.extend([
            list("lines", "1"),
            list("lines", "2"),
            list("bfile", "1"),
            list("binary", "1"),
        ]);
        jobs.extend(["lines", "bfile", "data"].map(check));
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

fn main() -> ExitCode {
    let Arguments { filter, large, action } = match Arguments::parse() {
        Ok(arguments) => arguments,
        Err(argument) => {
            eprintln!("unexpected argument `{argument}`\n\n{USAGE}");
            return ExitCode::FAILURE;
        }
    };
    let mut pairs = if large { Vec::new() } else { usual_pairs() };
    let mut jobs = if large { large_jobs() } else { usual_jobs() };
    pairs.retain(|pair| pair.ours.name.contains(&filter));
    jobs.retain(|job| job.name.contains(&filter));

    match action {
        Action::List => {
            for job in pairs.iter().map(|pair| &pair.ours).chain(&jobs) {
                println!("{}", job.name);
            }
        }
        Action::Test => {
            for job in pairs.iter().flat_map(|pair| [&pair.ours, &pair.plain]).chain(&jobs) {
                (job.run)();
                println!("{}: right", job.name);
            }
        }
        Action::Time => {
            let turns = if large { 3 } else { 11 };
            print_beside_the_plain_way(&pairs, turns);
            print_beside_the_baseline(&jobs, turns);
        }
    }
    ExitCode::SUCCESS
}

fn print_beside_the_plain_way(pairs: &[Rivals], turns: usize) {
    if !pairs.is_empty() {
        println!("\nBeside the plain way to do the same. Times are for one row, column or call.\n");
        print_line("job", "time", "plain way", "our time / plain time");
    }
    for Rivals { ours, plain } in pairs {
        let race = Race::run(ours, plain, turns);
        race.print(&ours.name, &format!("{:.2}", race.ratio));
    }
}

fn print_beside_the_baseline(jobs: &[Job], turns: usize) {
    if !jobs.is_empty() {
        println!("\nBeside one term of Knuth's linear method. Times are for one term or call.\n");
        print_line("job", "time", "baseline", "ratio");
    }
    let baseline = board::baseline(10_000_000);
    for job in jobs {
        let race = Race::run(job, &baseline, turns);
        let ratio = match race.ratio {
            ..1.0 => format!("{:.2} times as fast", 1.0 / race.ratio),
            ..100.0 => format!("{:.1} baseline terms", race.ratio),
            _ => format!("{:.0} baseline terms", race.ratio),
        };
        race.print(&job.name, &ratio);
    }
}

/// Medians over some turns, in each of which a job and its rival both ran.
struct Race {
    /// For one item, in nanoseconds.
    time: f64,
    rival_time: f64,
    ratio: f64,
}

impl Race {
    fn run(job: &Job, rival: &Job, turns: usize) -> Self {
        let nanoseconds_per_item = |job: &Job| (job.run)().as_secs_f64() * 1e9 / job.items as f64;
        let mut times = Vec::new();
        let mut rival_times = Vec::new();
        for _ in 0..turns {
            rival_times.push(nanoseconds_per_item(rival));
            times.push(nanoseconds_per_item(job));
        }
        let ratio = median(times.iter().zip(&rival_times).map(|(time, rival)| time / rival));
        Self { time: median(times), rival_time: median(rival_times), ratio }
    }

    fn print(&self, name: &str, ratio: &str) {
        print_line(name, &with_unit(self.time), &with_unit(self.rival_time), ratio);
    }
}

fn print_line(name: &str, time: &str, rival_time: &str, ratio: &str) {
    println!("{name:38}{time:>11}{rival_time:>11}{ratio:>26}");
}

/// A `Duration` chooses its own unit, but cannot hold a fraction of a nanosecond.
fn with_unit(nanoseconds: f64) -> String {
    if nanoseconds < 1000.0 {
        format!("{nanoseconds:.2}ns")
    } else {
        format!("{:.2?}", std::time::Duration::from_nanos(nanoseconds as u64))
    }
}
