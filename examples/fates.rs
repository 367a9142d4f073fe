//! Tabulates the fates of all openings of a given length whose columns are at most a given number.
//!
//! `cargo run --release --example fates -- [LENGTH] [COLUMNS]`
//!
//! The defaults are 4 and 9. With 8 and 8 they are the solutions of the eight queens puzzle.

use greedy_queens::{Continuation, Error, Fate};

#[derive(Default)]
struct Tally {
    rejoin: u64,
    heal: u64,
    scarred: u64,
    over_budget: u64,
}

fn explore(opening: &mut Vec<u64>, len: u64, columns: u64, tally: &mut Tally) -> Result<(), Error> {
    if opening.len() as u64 == len {
        let fate = Continuation::new(opening).map(|sequence| sequence.fate());
        *match &fate {
            Ok(Fate::Rejoins { .. }) => &mut tally.rejoin,
            Ok(Fate::Heals) => &mut tally.heal,
            Ok(Fate::Scarred) => &mut tally.scarred,
            Err(Error::ContinuationBudget) => &mut tally.over_budget,
            Err(error) => return Err(error.clone()),
        } += 1;
        match fate {
            Ok(Fate::Heals) => {}
            Ok(fate) => println!("{opening:?}: {fate}"),
            Err(error) => println!("{opening:?}: {error}"),
        }
        return Ok(());
    }
    for column in 1..=columns {
        let mut earlier = (1..).zip(opening.iter().rev());
        if !earlier.any(|(distance, &other)| [0, distance].contains(&column.abs_diff(other))) {
            opening.push(column);
            explore(opening, len, columns, tally)?;
            opening.pop();
        }
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut numbers = std::env::args().skip(1).map(|number| number.parse::<u64>());
    let (len, columns) = (numbers.next().unwrap_or(Ok(4))?, numbers.next().unwrap_or(Ok(9))?);
    let mut tally = Tally::default();
    explore(&mut Vec::new(), len, columns, &mut tally)?;
    let Tally { rejoin, heal, scarred, over_budget } = tally;
    println!("\n{rejoin} rejoin, {heal} heal, {scarred} scarred, {over_budget} over budget");
    Ok(())
}
