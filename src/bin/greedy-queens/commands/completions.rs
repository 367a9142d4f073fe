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
        emit(script)
    }
}
