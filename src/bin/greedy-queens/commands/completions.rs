//! `completions`: a script that lets a shell complete the command's arguments.
//!
//! clap_complete writes the script. This file tells it what each argument takes, and mends the
//! scripts for bash, zsh and fish. `.ci/completions` presses Tab in the shells themselves.

use anyhow::Result;
use clap::builder::PossibleValue;
use clap::{Arg, Command, ValueHint};
use clap_complete::Shell;
use greedy_queens::oeis::Sequence;

use crate::output::emit;

/// Write a script that completes these arguments in your shell
#[derive(clap::Args)]
#[command(after_help = "\
Run the lines for your shell once, and then start a new shell.

For bash, with its bash-completion package:
  mkdir -p ~/.local/share/bash-completion/completions
  greedy-queens completions bash > ~/.local/share/bash-completion/completions/greedy-queens

For fish:
  mkdir -p ~/.config/fish/completions
  greedy-queens completions fish > ~/.config/fish/completions/greedy-queens.fish

For zsh:
  mkdir -p ~/.zfunc
  greedy-queens completions zsh > ~/.zfunc/_greedy-queens
  echo 'fpath+=~/.zfunc; autoload -U compinit; compinit' >> ~/.zshrc")]
pub struct Completions {
    /// Which shell
    shell: Shell,
}

impl Completions {
    pub fn run(self, command: Command) -> Result<()> {
        let mut command = command.mut_subcommands(describe_values);
        let name = command.get_name().to_owned();
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, name, &mut script);
        let script = String::from_utf8(script)?;
        emit(match self.shell {
            Shell::Bash => mend_bash(&script, &command),
            Shell::Fish => mend_fish(script, &command),
            // With two colons, zsh offers no option after the first of many values, as in
            // `at 6 --`.
            Shell::Zsh => script.replace("'*::", "'*:"),
            _ => script,
        })
    }
}

/// Says what each argument takes. A shell offers files for any that does not say.
fn describe_values(subcommand: Command) -> Command {
    let is_about_words = matches!(subcommand.get_name(), "find" | "words");
    subcommand.mut_args(|argument| {
        if !argument.get_action().takes_values() || takes_file(&argument) {
            return argument;
        }
        let choices = if argument.get_long() == Some("seq") {
            entry_choices(is_about_words)
        } else {
            argument.get_possible_values()
        };
        if choices.is_empty() {
            return argument.value_hint(ValueHint::Other);
        }
        argument.value_parser(choices.into_iter().map(without_double_quotes).collect::<Vec<_>>())
    })
}

/// The A-numbers that `--seq` takes. Only some entries have words.
fn entry_choices(must_have_words: bool) -> Vec<PossibleValue> {
    let entries = Sequence::ALL.iter().filter(|entry| !must_have_words || entry.words(1).is_ok());
    let choice = |entry: &Sequence| {
        // clap takes only a name that lives as long as the program.
        let name: &'static str = entry.to_string().leak();
        PossibleValue::new(name).help(entry.description())
    };
    entries.map(choice).collect()
}

/// For zsh and fish, clap_complete puts a choice's help in double quotes, and escapes none in it.
fn without_double_quotes(choice: PossibleValue) -> PossibleValue {
    match choice.get_help().map(ToString::to_string) {
        Some(help) => choice.help(help.replace('"', "'")),
        None => choice,
    }
}

/// clap gives this hint to every argument whose type is a path.
fn takes_file(argument: &Arg) -> bool {
    argument.get_value_hint() == ValueHint::AnyPath
}

/// Stands in front of clap_complete's function, and leaves the names of files to bash. Only bash
/// itself gets spaces, quotes and the slash after a folder right.
const BASH_FRONT: &str = r#"
_greedy__queens_front() {
    local word=$2 previous=$3 offer offers
    # Bash splits --output=name into three words.
    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}

    # With an empty reply, bash offers files: after an option that takes one, after > or <, and as
    # the argument of a subcommand that takes one.
    COMPREPLY=()
    [[ " {file_options} " == *" $previous "* || $previous == *[\<\>] ]] && return
    if [[ $COMP_CWORD -gt 1 && $previous != --* && $word != -* ]]; then
        [[ " {file_subcommands} " == *" ${COMP_WORDS[1]} "* ]] && return
    fi

    # No file belongs here. Bash 3 has no compopt, and offers them all the same.
    compopt +o default 2> /dev/null
    _greedy__queens "$1" "$word" "$previous"

    # Options are offered only after a dash. Otherwise Tab would insert the dash that they share.
    offers=("${COMPREPLY[@]}")
    COMPREPLY=()
    for offer in "${offers[@]}"; do
        [[ $offer != -* || $word == -* ]] && COMPREPLY+=("$offer")
    done
    return 0
}
"#;

fn mend_bash(script: &str, command: &Command) -> String {
    let mut file_options = Vec::new();
    let mut file_subcommands = Vec::new();
    for subcommand in command.get_subcommands() {
        for argument in subcommand.get_arguments().filter(|argument| takes_file(argument)) {
            match argument.get_long() {
                Some(option) => file_options.push(format!("--{option}")),
                None => file_subcommands.push(subcommand.get_name()),
            }
        }
    }
    file_options.sort();
    file_options.dedup();
    let front = BASH_FRONT
        .replace("{file_options}", &file_options.join(" "))
        .replace("{file_subcommands}", &file_subcommands.join(" "));

    // clap_complete 4.6 spells the name's hyphen in two ways, and bash then finds no subcommand.
    let script = script.replace("greedy__subcmd__queens", "greedy__queens");
    script.replace("complete -F _greedy__queens ", "complete -F _greedy__queens_front ") + &front
}

/// clap_complete tells fish only about options, so fish would offer files for all other arguments.
fn mend_fish(mut script: String, command: &Command) -> String {
    for subcommand in command.get_subcommands() {
        if subcommand.get_positionals().any(takes_file) {
            continue;
        }
        let choices = subcommand.get_positionals().flat_map(Arg::get_possible_values);
        let choices: Vec<String> = choices.map(|choice| choice.get_name().to_owned()).collect();
        script += &format!(
            "complete -c greedy-queens -n '__fish_greedy_queens_using_subcommand {}' -f -a '{}'\n",
            subcommand.get_name(),
            choices.join(" ")
        );
    }
    script
}
