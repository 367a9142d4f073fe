//! Runs jobs under criterion.

use criterion::{BenchmarkGroup, BenchmarkId, Criterion, SamplingMode, Throughput};
use criterion::{PlottingBackend, measurement::WallTime};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{env, fs};

use super::job::Job;

/// Settings for a short run. They are made here, before the command line is read, so that it can
/// change them. A group's own settings would override it.
pub fn criterion() -> Criterion {
    Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_millis(2500))
        // With the default of 100,000, the analysis and its charts take longer than the timing.
        .nresamples(5000)
        .plotting_backend(PlottingBackend::Plotters)
        .output_directory(&results_folder())
        .configure_from_args()
}

/// Times a job.
pub fn measure(group: &mut BenchmarkGroup<'_, WallTime>, id: BenchmarkId, job: &Job) {
    // Samples of equal length. Criterion's default lengthens each, which takes too long for slow jobs.
    group.sampling_mode(SamplingMode::Flat);
    group.throughput(Throughput::Elements(job.items));
    group.bench_function(id, |bencher| {
        bencher.iter_custom(|runs| (0..runs).map(|_| (job.run)()).sum());
    });
}

/// The time of one run that criterion has printed for a benchmark, in seconds. `id` is its full name.
///
/// It is `None` unless criterion has saved one `since` then. It saves none under `--test`, `--list` or
/// `--discard-baseline`, nor for a benchmark that a filter leaves out.
pub fn estimate(id: &str, since: SystemTime) -> Option<f64> {
    let path = results_folder().join(id).join("new/estimates.json");
    if fs::metadata(&path).ok()?.modified().ok()? < since {
        return None;
    }
    let estimates: serde_json::Value = serde_json::from_slice(&fs::read(path).ok()?).ok()?;
    // Criterion prints the slope where it has one, as it does with `--quick`.
    let nanoseconds = |name: &str| estimates[name]["point_estimate"].as_f64();
    Some(nanoseconds("slope").or(nanoseconds("mean"))? / 1e9)
}

/// Where criterion is told to save its results: `CRITERION_HOME`, or else in the folder that cargo builds in.
pub fn results_folder() -> PathBuf {
    let in_build_folder = || Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("criterion");
    env::var_os("CRITERION_HOME").map_or_else(in_build_folder, PathBuf::from)
}
