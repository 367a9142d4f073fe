//! Runs jobs under criterion.

use criterion::{BenchmarkGroup, BenchmarkId, Criterion, SamplingMode, Throughput};
use criterion::{PlottingBackend, measurement::WallTime};
use std::time::Duration;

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
        .configure_from_args()
}

/// Times a job, and returns the mean time of one run in seconds. It returns `None` if criterion
/// did not run the job, as with `--list` or a filter.
pub fn measure(
    group: &mut BenchmarkGroup<'_, WallTime>,
    id: BenchmarkId,
    job: &Job,
) -> Option<f64> {
    let mut total_time = Duration::ZERO;
    let mut total_runs = 0;
    // Samples of equal length. Criterion's default lengthens each, which takes too long for slow jobs.
    group.sampling_mode(SamplingMode::Flat);
    group.throughput(Throughput::Elements(job.items));
    group.bench_function(id, |bencher| {
        bencher.iter_custom(|runs| {
            let time: Duration = (0..runs).map(|_| (job.run)()).sum();
            total_time += time;
            total_runs += runs;
            time
        });
    });
    (total_runs > 0).then(|| total_time.as_secs_f64() / total_runs as f64)
}
