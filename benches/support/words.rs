//! Jobs for words in the OEIS entries. The answers are from scans, or from other programs, as in
//! tests/suite/words.rs.

use greedy_queens::oeis::Sequence;

use super::job::Job;

/// Finds a word of `len` terms in the entry whose terms take the most rows.
fn find(len: usize) -> Job {
    let entry: Sequence = "A275887".parse().unwrap();
    let terms: Vec<u8> = entry.entries(..10_000).unwrap().map(|(_, term)| term as u8).collect();
    let word = terms[5000..][..len].to_vec();
    let first =
        (1..).zip(terms.windows(len)).find(|(_, other)| *other == word).map(|(index, _)| index);
    Job::new(format!("find {len} terms"), 1, first, move || entry.find(&word).unwrap().first())
}

pub fn questions() -> [Job; 4] {
    let [runs, gaps] = ["A275887", "A275888"].map(|name| name.parse::<Sequence>().unwrap());
    [
        find(10),
        find(1000),
        Job::new("return words of 4", 1, 657, move || {
            gaps.find(&[4]).unwrap().returns().unwrap().len()
        }),
        Job::new("far term of A275887, again", 1, Ok(4), move || runs.term(10u64.pow(17) + 2)),
    ]
}
