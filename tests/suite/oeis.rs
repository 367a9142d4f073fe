//! The OEIS family against the OEIS's own data.

use crate::common::{oeis_listings, rows, seeded};
use greedy_queens::{oeis::Sequence, row_of, summary};
use proptest::{prelude::*, sample::select};

fn sequence(name: &str) -> Sequence {
    name.parse().unwrap()
}

fn value(name: &str, index: u64) -> i128 {
    sequence(name).term(index).unwrap()
}

#[test]
fn every_entry_gives_its_listed_terms() {
    assert!(oeis_listings().map(|(name, ..)| sequence(name)).eq(Sequence::ALL.iter().copied()));
    for (name, offset, listed) in oeis_listings() {
        assert_eq!((sequence(name).to_string(), sequence(name).offset()), (name.into(), offset));
        let looked_up = (offset..).take(listed.len()).map(|index| value(name, index));
        assert_eq!(looked_up.collect::<Vec<_>>(), listed, "{name}");
        let entries = sequence(name).entries(..).unwrap().take(listed.len());
        assert!(entries.eq((offset..).zip(listed)), "{name}");
    }
}

/// The hashes are the SHA-256 of the b-files at oeis.org.
#[test]
fn b_files_have_the_hashes_of_the_oeis_originals() {
    for (name, len, published) in [
        ("A275895", 10000, "c98d83a859b45f2d798a2e507c8d4f35270adcf3734bc7c09a1ab47ca5236bd4"),
        ("A275896", 10000, "b36df8b329a6e03427720ca88122e5fde3f130880450f1ed4280b9c3390712ef"),
        ("A199134", 19098, "59fe6c06ab3f82185520d419a77011cc28e95cfc42cb2a49be57014e5cd30c48"),
        ("A275899", 7500, "6969a5ffd59fd59be9d5aac6cdb84bf400f9ced358378a6c7ea96992c6a64b14"),
    ] {
        let entries = sequence(name).entries(..).unwrap().take(len);
        let text: String = entries.map(|(index, value)| format!("{index} {value}\n")).collect();
        let hash: String = hmac_sha256::Hash::hash(text.as_bytes())
            .iter()
            .map(|byte| format!("{byte:02x}"))
            .collect();
        assert_eq!(hash, published, "{name}");
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn starting_late_equals_skipping(
        sequence in select(Sequence::ALL),
        start in rows(),
        skip in prop_oneof![0..40usize, 0..1500usize],
    ) {
        let start = start % (sequence.last_index() - 1600) + sequence.offset();
        let early = sequence.entries(start..).unwrap();
        let stepped: Vec<_> = early.clone().take(skip + 20).collect();
        let late = sequence.entries(start + skip as u64..).unwrap();
        prop_assert!(late.take(20).eq(stepped[skip..].iter().copied()));
        prop_assert_eq!(sequence.term(start + skip as u64), Ok(stepped[skip].1));
        prop_assert!(early.skip(skip).take(20).eq(stepped[skip..].iter().copied()));
    }

    #[test]
    fn steps_and_jumps_can_be_mixed(
        sequence in select(Sequence::ALL),
        skips in prop::collection::vec(prop_oneof![0..3usize, 0..1200usize], 1..6),
    ) {
        let mut entries = sequence.entries(..).unwrap();
        let mut stepped = entries.clone();
        for skip in skips {
            let expected = (0..=skip).map(|_| stepped.next()).last().unwrap();
            prop_assert_eq!(entries.nth(skip), expected);
        }
        prop_assert_eq!(entries.next(), stepped.next());
    }

    #[test]
    fn far_terms_meet_their_definitions(row in rows()) {
        let n = row / 4 + 1;
        prop_assert_eq!(value("A065189", n), row_of(n).unwrap().into());
        prop_assert_eq!(value("A275890", value("A275884", n) as u64), n.into());
        prop_assert_eq!(value("A275891", value("A199134", n) as u64), n.into());
        prop_assert_eq!(value("A065188", value("A275899", n) as u64), value("A275900", n));
    }
}

#[test]
fn counts_equal_the_summary() {
    for row in [10u64.pow(9), 10u64.pow(14) + 7, 10u64.pow(19)] {
        assert_eq!(value("A275890", row), summary(..=row).unwrap().upper_count().into());
    }
}

#[test]
fn ends_at_the_last_index_and_says_what_is_allowed() {
    for &sequence in Sequence::ALL {
        let (offset, last) = (sequence.offset(), sequence.last_index());
        let allowed = format!(
            "{sequence} starts at {offset}, and this program follows it only as far as index {last}"
        );
        for index in offset.checked_sub(1).into_iter().chain([last + 1, u64::MAX]) {
            let error = sequence.entries(index..=index).unwrap_err();
            assert_eq!(error.to_string(), format!("index {index} is out of range: {allowed}"));
        }
        assert_eq!(sequence.entries(last..last).unwrap().next(), None);
        assert_eq!(sequence.term(last + 1).err(), sequence.entries(last + 1..).err());
        let mut end = sequence.entries(last - 1..).unwrap();
        assert_eq!((end.size_hint(), end.clone().count()), ((2, Some(2)), 2));
        assert_eq!(sequence.entries(..).unwrap().last(), end.clone().nth(1));
        assert_eq!(end.nth(1).unwrap().0, last);
        assert_eq!((end.next(), end.nth(usize::MAX)), (None, None));
    }
}

#[test]
fn limits_are_as_documented() {
    let names = ["A065188", "A275895", "A065189", "A199134", "A275885", "A275887"];
    let e18 = 10u64.pow(18);
    assert_eq!(
        names.map(|name| sequence(name).last_index()),
        [10 * e18, 10 * e18 - 1, 6 * e18, 3 * e18, 2 * e18, e18]
    );
    let mut entries = sequence("A065189").entries(..).unwrap();
    assert_eq!(entries.nth(4_000_000_000).unwrap().1, row_of(4_000_000_001).unwrap().into());
    assert!(
        format!("{entries:?}").starts_with("Entries { sequence: A065189, indices: 4000000002..")
    );
}

#[test]
fn names_are_read_in_each_spelling() {
    assert_eq!(["a065189", "65189", "065189"].map(sequence), [sequence("A065189"); 3]);
    assert_eq!(sequence("A065189").number(), 65189);
    assert!(sequence("65189").description().contains("inverse"));
    for name in ["A000045", "", "A", "queens", "AA065189", "A99999999999"] {
        let message = name.parse::<Sequence>().unwrap_err().to_string();
        assert!(message.contains(&format!("{name:?}")) && message.contains("A294428"), "{message}");
    }
}
