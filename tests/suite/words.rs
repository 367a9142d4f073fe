//! Words in the entries with bounded terms, against published facts and plain scans.
//!
//! "Ho" is B. S. Ho's comments in the OEIS entry A275888, and the audit of them in
//! github.com/boonsuan/queens.

use crate::common::{rows, seeded, size};
use greedy_queens::oeis::{Occurrences, Sequence};
use greedy_queens::{Error, Side, terms};
use proptest::{prelude::*, sample::select};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

const BOUNDED: [&str; 5] = ["A275885", "A275886", "A275887", "A275888", "A275889"];
const SCANNED: usize = 400_000;

fn sequence(name: &str) -> Sequence {
    name.parse().unwrap()
}

fn find(name: &str, word: &[u8]) -> Occurrences {
    sequence(name).find(word).unwrap()
}

fn scan(name: &str, first: u64, len: usize) -> Vec<u8> {
    sequence(name).entries(first..).unwrap().take(len).map(|(_, term)| term as u8).collect()
}

static STARTS: LazyLock<BTreeMap<&str, Vec<u8>>> =
    LazyLock::new(|| BOUNDED.map(|name| (name, scan(name, 1, SCANNED))).into());

fn places(terms: &[u8], word: &[u8]) -> Vec<usize> {
    terms.windows(word.len()).enumerate().filter(|&(_, w)| w == word).map(|(i, _)| i).collect()
}

#[test]
fn the_values_and_their_first_indices_are_hos() {
    let firsts = |name| -> Vec<(u8, u64)> {
        sequence(name).histogram(1).unwrap().iter().map(|bar| (bar.word[0], bar.first)).collect()
    };
    let from_one =
        |firsts: &[u64]| -> Vec<(u8, u64)> { (1..).zip(firsts.iter().copied()).collect() };
    assert_eq!(firsts("A275885"), from_one(&[3, 1, 1390]));
    assert_eq!(firsts("A275886"), from_one(&[3, 9, 1, 2, 13]));
    let mut runs_of_runs = from_one(&[7, 1, 29, 14, 4, 22, 64, 178, 534]);
    runs_of_runs.push((11, 230));
    assert_eq!(firsts("A275887"), runs_of_runs);
    assert_eq!(firsts("A275888")[3..], [(4, 3073)]);
    assert_eq!(firsts("A275889"), from_one(&[1, 4, 12, 13, 2, 17]));
}

#[test]
fn hos_missing_words_never_occur() {
    for word in [&[1, 1, 1, 1, 1][..], &[2, 2, 2, 2], &[3, 3], &[4, 4], &[3, 2, 1, 3], &[9], &[0]] {
        let found = find("A275888", word);
        assert_eq!(found.first(), None);
        assert_eq!(found.frequency(), 0.0);
        assert_eq!(found.count(..), Ok(0));
        assert!(found.distances().is_empty() && found.returns().unwrap().is_empty());
    }
}

#[test]
fn the_return_words_of_3_are_hos() {
    let returns = find("A275888", &[3]).returns().unwrap();
    let lengths: BTreeSet<usize> = returns.iter().map(Vec::len).collect();
    assert_eq!(returns.len(), 156);
    assert_eq!(lengths.first(), Some(&2));
    assert_eq!(lengths.last(), Some(&26));
    assert_eq!(returns.iter().filter(|word| word.contains(&4)).count(), 5);
}

/// Ho proved the 71 and observed the 24853, 877 and 8362. Two other programs give the rest.
#[test]
fn the_fours_have_their_known_distances() {
    let fours = find("A275888", &[4]);
    let distances = fours.distances();
    assert_eq!(distances.len(), 588);
    assert_eq!(distances.first(), Some(&71));
    assert_eq!(distances.last(), Some(&24853));
    // Two that are 71 apart, with none between.
    assert_eq!(fours.count(83418..=83489), Ok(2));
    assert_eq!(fours.count(83419..83489), Ok(0));
    assert_eq!(format!("{:.4}", 1.0 / fours.frequency()), "3333.1053");
    assert_eq!(fours.count(..=10u64.pow(8)), Ok(30_083));
    assert_eq!(fours.count(..=10u64.pow(18)), Ok(300_020_514_276_007));

    let returns = fours.returns().unwrap();
    let of_length = |len| returns.iter().filter(|word| word.len() == len).count();
    assert_eq!(returns.len(), 657);
    assert_eq!(of_length(877), 3);
    assert_eq!(of_length(8362), 4);
}

/// From another program.
#[test]
fn gives_the_known_frequencies_and_far_terms() {
    let gaps = sequence("A275888");
    let frequencies =
        [1, 2, 3, 4].map(|term| format!("{:.12}", find("A275888", &[term]).frequency()));
    assert_eq!(
        frequencies,
        ["0.546806455158", "0.288653121458", "0.164240402859", "0.000300020525"]
    );
    assert_eq!([1, 2, 3, 5, 10].map(|len| gaps.words(len).unwrap().len()), [4, 10, 24, 107, 1204]);
    let far = |name| scan(name, 10u64.pow(17), 12);
    assert_eq!(far("A275885"), [1, 2, 1, 2, 1, 1, 1, 1, 2, 1, 1, 1]);
    assert_eq!(far("A275886"), [1, 3, 2, 3, 3, 2, 1, 3, 1, 1, 2, 2]);
    assert_eq!(far("A275887"), [2, 1, 4, 1, 2, 1, 2, 1, 3, 2, 4, 1]);
}

#[test]
fn a_word_may_occur_only_once() {
    let start = find("A275886", &STARTS["A275886"][..40]);
    assert_eq!(start.first(), Some(1));
    assert_eq!(start.count(..), Ok(1));
    assert_eq!(start.frequency(), 0.0);
    assert!(start.distances().is_empty() && start.returns().unwrap().is_empty());
}

/// Some distances first occur too late for a scan from the start. For those, `find` says where, and
/// a scan there confirms it. The figures at the end come from this program alone.
#[test]
fn every_distance_of_5_has_a_witness() {
    let fives = find("A275886", &[5]);
    let by_length: BTreeMap<usize, Vec<u8>> =
        fives.returns().unwrap().into_iter().map(|word| (word.len(), word)).collect();
    assert!(by_length.keys().map(|&len| len as u64).eq(fives.distances().iter().copied()));
    let early = places(&STARTS["A275886"], &[5]);
    let seen: BTreeSet<usize> = early.windows(2).map(|pair| pair[1] - pair[0]).collect();
    // The index of the witness that comes last, and its distance.
    let mut latest = (0, 0);
    for (&len, word) in by_length.iter().filter(|(len, _)| !seen.contains(len)) {
        let first = find("A275886", &[word, &[5][..]].concat()).first().unwrap();
        assert_eq!(places(&scan("A275886", first, len + 1), &[5]), [0, len]);
        latest = latest.max((first, len));
    }
    assert_eq!(by_length.len(), 188);
    assert_eq!(latest, (31_965_658, 295));
}

#[test]
fn the_words_of_one_length_are_those_scanned_and_their_frequencies_add_up() {
    for (name, len) in
        BOUNDED.into_iter().flat_map(|name| [1, 2, 7, size(12, 25)].map(|len| (name, len)))
    {
        let histogram = sequence(name).histogram(len).unwrap();
        assert!((histogram.iter().map(|bar| bar.frequency).sum::<f64>() - 1.0).abs() < 1e-12);
        let scanned: BTreeMap<&[u8], usize> =
            STARTS[name].windows(len).enumerate().rev().map(|(i, w)| (w, i + 1)).collect();
        let early = histogram.iter().filter(|bar| bar.first as usize + len - 1 <= SCANNED);
        assert!(early.map(|bar| (&bar.word[..], bar.first as usize)).eq(scanned), "{name} {len}");

        let latest = histogram.iter().max_by_key(|bar| bar.first).unwrap();
        let found = find(name, &latest.word);
        assert_eq!(found.first(), Some(latest.first));
        assert_eq!(scan(name, latest.first, len), latest.word);
        assert!((found.frequency() / latest.frequency - 1.0).abs() < 1e-12);
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_word_is_found_where_a_scan_finds_it(
        name in select(&BOUNDED[..]),
        start in prop_oneof![0..30usize, 0..SCANNED - 100],
        len in prop_oneof![4 => 1..12usize, 1 => 1..80usize],
        change in prop::option::weighted(0.3, (any::<usize>(), 1..5u8)),
        (from, to) in (0..SCANNED / 2, 0..SCANNED - 100),
        far in rows(),
    ) {
        let terms = &STARTS[name];
        let mut word = terms[start..][..len].to_vec();
        if let Some((index, term)) = change {
            word[index % len] = term;
        }
        let found = find(name, &word);
        let seen = places(terms, &word);
        let first =
            found.first().map(|first| first as usize - 1).filter(|first| first + len <= SCANNED);
        prop_assert_eq!(first, seen.first().copied());
        let count = seen.iter().filter(|place| (from..to).contains(place)).count();
        prop_assert_eq!(found.count(from as u64 + 1..to as u64 + 1), Ok(count as u64));

        let far = far / 11 + 1;
        let count = places(&scan(name, far, 5000 + len - 1), &word).len();
        prop_assert_eq!(found.count(far..far + 5000), Ok(count as u64));
        let share = found.count(..=10u64.pow(18)).unwrap() as f64 / 1e18;
        prop_assert!((share - found.frequency()).abs() < 1e-8);

        let between = || seen.windows(2).map(|pair| &terms[pair[0]..pair[1]]);
        prop_assert!(
            between().all(|word| found.distances().binary_search(&(word.len() as u64)).is_ok())
        );
        if found.distances().last() < Some(&5000) {
            let returns = found.returns().unwrap();
            prop_assert!(
                between().all(|word| returns.binary_search_by(|other| other[..].cmp(word)).is_ok())
            );
            let lengths: BTreeSet<u64> = returns.iter().map(|word| word.len() as u64).collect();
            prop_assert!(lengths.iter().eq(found.distances()));
        }
    }

    /// Reads runs off the terms at a far row. To compare them with the entries, it must know their
    /// index. Each run of lower rows is a gap over 1 between upper rows, so counting those gaps
    /// gives it.
    #[test]
    fn far_runs_are_those_of_the_terms(row in rows()) {
        static ONES: LazyLock<Occurrences> = LazyLock::new(|| find("A275888", &[1]));
        let index = row / 3 + 1;
        let row = sequence("A275884").term(index).unwrap() as u64;
        let lower_runs_before = index - 1 - ONES.count(1..index).unwrap();
        let sides: Vec<Side> =
            terms(row..row + 3000).unwrap().queens().map(|queen| queen.side()).collect();
        let runs: Vec<u8> = sides.chunk_by(Side::eq).map(|run| run.len() as u8).collect();
        let (lower, upper): (Vec<u8>, Vec<u8>) =
            runs[1..].chunks_exact(2).map(|pair| (pair[0], pair[1])).take(500).unzip();
        prop_assert_eq!(&scan("A275885", lower_runs_before + 1, 500), &lower);
        prop_assert_eq!(&scan("A275886", lower_runs_before + 2, 500), &upper);
    }
}

/// The terms of A275887 before an index add up to the index in A275885 where that term starts.
#[test]
fn far_runs_of_runs_are_those_of_the_runs() {
    let by_value = [1, 2, 3, 4, 5, 6, 7, 8, 9, 11].map(|value| (value, find("A275887", &[value])));
    for index in [2000, 123_456_789, 10u64.pow(18) - 500] {
        let runs_before: u64 = by_value
            .iter()
            .map(|(value, found)| u64::from(*value) * found.count(..index).unwrap())
            .sum();
        let runs = scan("A275885", runs_before + 1, 3000);
        let lengths: Vec<u8> = runs.chunk_by(u8::eq).map(|run| run.len() as u8).take(200).collect();
        assert_eq!(scan("A275887", index, 200), lengths);
    }
}

#[test]
fn the_limits_are_named() {
    let gaps = sequence("A275888");
    let message = |error: Option<Error>| error.unwrap().to_string();
    let unbounded = message(sequence("A065188").find(&[1]).err());
    assert!(BOUNDED.iter().all(|name| unbounded.contains(name)) && unbounded.contains("A065188"));
    assert_eq!(Sequence::ALL.iter().filter(|entry| entry.words(1).is_ok()).count(), 5);
    assert_eq!(message(gaps.find(&[]).err()), "a word must have from 1 to 1000 terms, not 0");
    assert_eq!(
        message(gaps.find(&[1; 1001]).err()),
        "a word must have from 1 to 1000 terms, not 1001"
    );
    assert_eq!(message(gaps.words(101).err()), "a word must have from 1 to 100 terms, not 101");
    assert!(gaps.words(0).is_err() && find("A275888", &[1]).count(0..5).is_err());

    let longest = find("A275888", &STARTS["A275888"][5000..6000]);
    assert!(longest.first().is_some_and(|first| first <= 5001));
    assert!(message(longest.returns().err()).ends_with("the limit is 100000"));
}
