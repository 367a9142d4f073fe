//! `completions`: a script that lets a shell complete the command's arguments.

use anyhow::Result;

use crate::output::emit;

/// Write a script that completes these arguments in your shell
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  greedy-queens completions bash > ~/.local/share/bash-completion/completions/greedy-queens
  greedy-queens completions fish > ~/.config/fish/completions/greedy-queens.fish")]
pub struct Completions {
    /// Which shell
    shell: clap_complete::Shell,
}

impl Completions {
    pub fn run(self, mut command: clap::Command) -> Result<()> {
        let (name, mut script) = (command.get_name().to_owned(), Vec::new());
        clap_complete::generate(self.shell, &mut command, name, &mut script);
        // clap_complete 4.6 spells the name's hyphen in two ways, and bash then finds no subcommand.
        emit(String::from_utf8(script)?.replace("greedy__subcmd__queens", "greedy__queens"))
    }
}
