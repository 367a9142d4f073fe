//! How far the queens are from the golden lines. The first table is the one in B. S. Ho's
//! "Greedy Queens and the Golden Ratio", which took an 11-minute scan there.
//!
//! `cargo run --release --example deviations`

use greedy_queens::{Error, summary};
use std::time::Instant;

fn main() -> Result<(), Error> {
    for power in [11, 19] {
        let start = Instant::now();
        let summary = summary(..=10u64.pow(power))?;
        let upper = summary.upper_count();
        let lower = summary.lower_count();
        println!("Rows 1 to 10^{power}, in {:.1?}: {upper} upper, {lower} lower", start.elapsed());
        for (name, extreme) in [
            ("least g − n·φ", summary.upper_min()),
            ("greatest g − n·φ", summary.upper_max()),
            ("least g − n/φ", summary.lower_min()),
            ("greatest g − n/φ", summary.lower_max()),
        ] {
            let queen = extreme.expect("the range has queens of both kinds");
            let deviation = queen.deviation();
            println!("  {name:17}{deviation:16.12}  g({}) = {}", queen.row(), queen.column());
        }
    }
    Ok(())
}
