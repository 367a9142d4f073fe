//! The subcommands, a file each, and the arguments that they share: `opening` and `subject`.

mod at;
mod check;
mod completions;
mod find;
mod list;
mod opening;
mod play;
mod show;
mod stats;
mod subject;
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
    Completions(completions::Completions),
}

impl Command {
    /// `whole` makes the description of the whole command line, which `completions` needs.
    pub fn run(self, whole: fn() -> clap::Command) -> anyhow::Result<ExitCode> {
        match self {
            Self::Check(check) => return check.run(),
            Self::Play(play) => play.run()?,
            Self::Show(show) => show.run()?,
            Self::Why(why) => why.run()?,
            Self::List(list) => list.run()?,
            Self::At(at) => at.run()?,
            Self::Stats(stats) => stats.run()?,
            Self::Find(find) => find.run()?,
            Self::Words(words) => words.run()?,
            Self::Completions(completions) => completions.run(whole())?,
        }
        Ok(ExitCode::SUCCESS)
    }
}
