//! The O(n²) scan beside the two linear ones, timed by criterion, and then a table of their growth.
//! Each run checks its answer.
//!
//! `cargo bench --bench growth`
//!
//! Criterion draws time against rows in target/criterion/scan/report/index.html.

mod support;

use criterion::{AxisScale, BenchmarkId, PlotConfiguration};
use std::time::{Duration, SystemTime};
use support::{board, harness, job::Job};

/// Each is four times the one before.
const ROWS: [u64; 6] = [100, 400, 1600, 6400, 25_600, 102_400];

struct Method {
    name: &'static str,
    job: fn(rows: u64) -> Job,
}

const METHODS: [Method; 3] = [
    Method { name: "quadratic", job: board::quadratic },
    Method { name: "knuth", job: board::baseline },
    Method { name: "frontier", job: board::frontier },
];

/// For each method, the seconds that one number of rows takes, if that was measured.
type Times = [Option<f64>; METHODS.len()];

fn main() {
    let start = SystemTime::now();
    let mut criterion = harness::criterion();
    let mut group = criterion.benchmark_group("scan");
    group.plot_config(PlotConfiguration::default().summary_scale(AxisScale::Logarithmic));
    let table = ROWS.map(|rows| {
        METHODS.map(|method| {
            harness::measure(&mut group, BenchmarkId::new(method.name, rows), &(method.job)(rows));
            let id = format!("scan/{}/{rows}", method.name);
            harness::estimate(&id, start).unwrap_or_else(|error| {
                eprintln!("The table of growth lacks {id}, whose estimate cannot be read: {error}");
                None
            })
        })
    });
    let has_estimates = table.as_flattened().iter().any(Option::is_some);
    if !has_estimates {
        // Before the group ends, since criterion panics there if it has nothing to plot.
        explain_missing_table();
    }
    group.finish();
    criterion.final_summary();

    if has_estimates {
        print_table(&table);
        println!("\nCriterion's results are in {}", harness::results_folder().display());
    }
}

/// Not on standard output, where a program may be reading the names from `--list`.
fn explain_missing_table() {
    eprintln!(
        "There is no table of growth, because no new estimate of a scan was found in {}.\n\
        Criterion saves none if that folder cannot be written, if a filter leaves out the scans, \
        or with --test, --list, --profile-time, --load-baseline or --discard-baseline.",
        harness::results_folder().display()
    );
}

fn print_table(table: &[Times]) {
    println!("These are criterion's own estimates, from above. The frontier scan is the default,");
    println!("and \"knuth\" is Knuth's linear method in plain Rust.");
    println!("Four times the rows take O(n²) 16 times as long, and O(n) 4 times.");
    println!(
        "Small boards grow less: setting up and placing each queen then outweigh the search.\n"
    );
    let names = METHODS.map(|method| format!("{:>14} {:7}", method.name, ""));
    println!("{:>7}{}", "rows", names.concat().trim_end());

    let mut line_above = Times::default();
    for (rows, times) in ROWS.iter().zip(table) {
        let cells: String =
            times.iter().zip(line_above).map(|(&time, above)| cell(time, above)).collect();
        if times.iter().any(Option::is_some) {
            println!("{rows:7}{}", cells.trim_end());
        }
        line_above = *times;
    }
}

/// A time, and how many times the one above it that is.
fn cell(seconds: Option<f64>, above: Option<f64>) -> String {
    let time = seconds.map(|seconds| format!("{:.1?}", Duration::from_secs_f64(seconds)));
    let growth = seconds.zip(above).map(|(seconds, above)| format!("×{:.1}", seconds / above));
    format!("{:>14} {:7}", time.unwrap_or_default(), growth.unwrap_or_default())
}
