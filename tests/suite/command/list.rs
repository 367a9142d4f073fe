use super::{command, lines, output, refused};
use greedy_queens::{GreedyQueens, MAX_ROW, oeis::Sequence, terms};

#[test]
fn writes_every_sequence_in_every_format() {
    for sequence in Sequence::ALL {
        let mut text = String::new();
        let mut b_file = String::new();
        let mut binary = Vec::new();
        for (index, term) in sequence.entries(..).unwrap().take(12_000) {
            text += &format!("{term}\n");
            b_file += &format!("{index} {term}\n");
            binary.extend((term as i64).to_le_bytes());
        }
        let list = format!("list 12000 --seq {sequence}");
        assert_eq!(output(&list), text);
        assert_eq!(
            output(&format!("{list} --format data")),
            text.trim_end().replace('\n', ", ") + "\n"
        );
        assert_eq!(output(&format!("{list} --format bfile")), b_file);
        assert_eq!(command(&format!("{list} --format binary")).output().unwrap().stdout, binary);
    }
}

#[test]
fn is_right_where_terms_and_rows_gain_a_digit() {
    for power in 4..=19 {
        let ten = 10u64.pow(power);
        let over_phi = (u128::from(ten) * 6_180_339_887_498_948_482 / u128::from(MAX_ROW)) as u64;
        for middle in [over_phi, ten, ten.saturating_add(over_phi)] {
            let first = middle.min(MAX_ROW - 49) - 50;
            let queens = (first..first + 100).zip(terms(first..).unwrap());
            let expected: String = queens.map(|(row, term)| format!("{row} {term}\n")).collect();
            assert_eq!(output(&format!("list 100 --from {first} --format bfile")), expected);
        }
    }
}

#[test]
fn threads_do_not_change_the_output() {
    let expected = lines(terms(777..).unwrap().take(300_001));
    for threads in ["1", "2", "1e1", "64"] {
        assert!(output(&format!("list 300001 --from 777 --threads {threads}")) == expected);
    }
    let data = output("list 300001 --from 777 --threads 3 --format data");
    assert!(data.replace(", ", "\n") == expected);
    for sequence in ["A065185", "A275885", "A275888", "A276325"] {
        let entries = sequence.parse::<Sequence>().unwrap().entries(70_000..210_000).unwrap();
        let expected: String = entries.map(|(_, term)| format!("{term}\n")).collect();
        assert!(
            output(&format!("list 140000 --from 70000 --seq {sequence} --threads 2")) == expected
        );
    }
}

/// The ranges hold the zero-based sequence's last index, negative terms, and the first term over 64
/// bits.
#[test]
fn batches_of_other_entries_are_right_at_any_start() {
    let wide = "A275898".parse::<Sequence>().unwrap();
    let is_wide = |&index: &u64| wide.term(index).unwrap() > u64::MAX.into();
    let near_first_wide = (2_500_000_000..).step_by(60_000).find(is_wide).unwrap() - 65_000;
    for (name, first) in [
        ("A275895", 777),
        ("A275895", MAX_ROW - 70_001),
        ("A065185", MAX_ROW - 70_000),
        ("A275898", near_first_wide),
    ] {
        let entries = name.parse::<Sequence>().unwrap().entries(first..first + 70_001).unwrap();
        let expected: String =
            entries.clone().map(|(index, term)| format!("{index} {term}\n")).collect();
        let list = format!("list 70001 --seq {name} --from {first} --threads 3");
        assert!(output(&format!("{list} --format bfile")) == expected, "{list}");
        if name != "A275898" {
            let words = entries.flat_map(|(_, term)| (term as u64).to_le_bytes());
            assert!(words.eq(command(&format!("{list} --format binary")).output().unwrap().stdout));
        }
    }
    refused("list 1 --from 1e19 --seq A275895", "only as far as index 9999999999999999999");
}

#[test]
fn keeps_to_the_limits() {
    assert_eq!(output("list 0"), "");
    let widest = "A275898".parse::<Sequence>().unwrap().entries(6 * 10u64.pow(18)..).unwrap();
    let expected: String = widest.map(|(index, term)| format!("{index} {term}\n")).collect();
    assert_eq!(output("list 1 --from 6e18 --seq A275898 --format bfile"), expected);
    refused("list 1e10 --seq A275898 --format binary", "does not fit");
    refused("list 1 --from 0", "starts at 1");
    refused("list 2 --from 1e19", "only as far as index 10000000000000000000");
    refused("list 1e19 --from 1e19", "go past");
    refused("list 1 --from 3e18 --seq A275885", "only as far as index 2000000000000000000");
    refused("list 1 --from 10^30", "the limit is 10^19. `greedy-queens at`");
    refused("list 1 --from 1.5e19", "`greedy-queens at`");
    assert_eq!(output("list 0 --format data"), "");
    refused("list 1 --seq A000045", "A065189");
    refused("list 1 --threads 0", "--threads");
}

#[test]
fn follows_an_opening() {
    let expected = lines(GreedyQueens::from_opening(&[1000, 7]).unwrap().take(200_000));
    assert!(output("list 200000 --opening 1000,7 --threads 2") == expected);
    assert_eq!(output("list 1 --from 1075720673197849180 --opening 4"), "664831938437188832\n");
    refused("list 5 --opening 4 --seq A065189", "--opening works only with A065188");
    refused("list 2 --opening 4 --from 1e19", "only as far as index 10000000000000000000");
    refused("list 5 --opening 1,2", "same diagonal");
    refused("list 5 --opening 100001", "use `greedy-queens play`");
}

#[cfg(target_os = "linux")]
#[test]
fn threads_that_cannot_start_are_done_without() {
    let expected = output("list 200000");
    let list = command("list 200000 --threads 64");
    for kilobytes in (60_000..140_000).step_by(7919) {
        let output = super::after_setup(&format!("ulimit -v {kilobytes}"), &list).output().unwrap();
        assert!(output.status.success() && output.stdout == expected.as_bytes());
        assert!(
            kilobytes > 60_000 || super::text(&output.stderr).contains("of 64 threads could start")
        );
    }
}
