//! The subcommands, a file each.

mod at;
mod check;
mod find;
mod list;
mod play;
mod show;
mod stats;
mod why;
mod words;

use std::process::ExitCode;

#[derive(clap::Subcommand)]
pub enum Command {
    Show(show::Show),
    Why(why::Why),
    List(list::List),
    At(at::At),
    Stats(stats::Stats),
    Check(check::Check),
    Find(find::Find),
    Words(words::Words),
    Play(play::Play),
}

impl Command {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        match self {
            Self::Check(check) => return check.run(),
            Self::Play(play) => return play.run(),
            Self::Show(show) => show.run()?,
            Self::Why(why) => why.run()?,
            Self::List(list) => list.run()?,
            Self::At(at) => at.run()?,
            Self::Stats(stats) => stats.run()?,
            Self::Find(find) => find.run()?,
            Self::Words(words) => words.run()?,
        }
        Ok(ExitCode::SUCCESS)
    }
}
