//! The O(n²) scan beside the two linear ones, timed by criterion, and then a table of their growth.
//!
//! `cargo bench --bench growth`

mod support;

use criterion::{Criterion, SamplingMode, Throughput};
use std::time::Duration;
use support::board::{baseline, frontier, quadratic};
use support::job::{Job, median};

const ROWS: [u64; 4] = [250, 1000, 4000, 16_000];

/// The median time of one run, unless the command line has filtered the job out.
fn measure(criterion: &mut Criterion, job: Job) -> Option<f64> {
    let (mut group, mut seconds) = (criterion.benchmark_group("scan"), Vec::new());
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    group.warm_up_time(Duration::from_millis(200)).measurement_time(Duration::from_secs(1));
    group.throughput(Throughput::Elements(job.items)).bench_function(job.name, |bencher| {
        bencher.iter_custom(|runs| {
            let time: Duration = (0..runs).map(|_| (job.run)()).sum();
            seconds.push(time.as_secs_f64() / runs as f64);
            time
        });
    });
    (!seconds.is_empty()).then(|| median(seconds))
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let times = ROWS
        .map(|rows| [quadratic, baseline, frontier].map(|job| measure(&mut criterion, job(rows))));
    criterion.final_summary();

    println!("\nFour times the rows take O(n²) 16 times as long, and O(n) 4 times.");
    println!("{:>6}{:>16}{:>24}{:>24}", "rows", "quadratic scan", "baseline", "frontier scan");
    let mut fewer = [None; 3];
    for (rows, times) in ROWS.into_iter().zip(times) {
        print!("{rows:6}");
        for (time, before) in times.into_iter().zip(fewer) {
            let growth = time.zip(before).map(|(time, before)| format!("×{:.1}", time / before));
            let time = time.map(|time| format!("{:.1?}", Duration::from_secs_f64(time)));
            print!("{:>16} {:7}", time.unwrap_or_default(), growth.unwrap_or_default());
        }
        println!();
        fewer = times;
    }
    println!();
}
