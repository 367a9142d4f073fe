//! Runs jobs under criterion.

use criterion::{BenchmarkGroup, BenchmarkId, Criterion, SamplingMode, Throughput};
use criterion::{PlottingBackend, measurement::WallTime};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{env, fs, io};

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
    // Samples of equal length. Criterion's default lengthens each, which takes too long for slow
    // jobs.
    group.sampling_mode(SamplingMode::Flat);
    group.throughput(Throughput::Elements(job.items));
    group.bench_function(id, |bencher| {
        bencher.iter_custom(|runs| (0..runs).map(|_| (job.run)()).sum());
    });
}

/// The time of one run that criterion has printed for a benchmark, in seconds. `id` is its full
/// name.
///
/// It is `None` unless criterion has saved one `since` then. An error says why a saved one cannot
/// be read.
pub fn estimate(id: &str, since: SystemTime) -> io::Result<Option<f64>> {
    let path = results_folder().join(id).join("new/estimates.json");
    if !path.try_exists()? || fs::metadata(&path)?.modified()? < since {
        return Ok(None);
    }
    let estimates: serde_json::Value = serde_json::from_slice(&fs::read(path)?)?;
    // Criterion prints the slope where it has one, as it does with `--quick`.
    let nanoseconds = |name: &str| estimates[name]["point_estimate"].as_f64();
    let nanoseconds = nanoseconds("slope")
        .or(nanoseconds("mean"))
        .ok_or_else(|| io::Error::other("it has neither a slope nor a mean"))?;
    Ok(Some(nanoseconds / 1e9))
}

/// Where criterion is told to save its results: `CRITERION_HOME`, or else in the folder that cargo
/// builds in.
pub fn results_folder() -> PathBuf {
    let in_build_folder = || Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("criterion");
    env::var_os("CRITERION_HOME").map_or_else(in_build_folder, PathBuf::from)
}
