//! The completion scripts. `completions` mends what clap_complete writes by replacing text, which
//! does nothing if that text changes. So these test for what each mend must bring about.

use super::output;

#[test]
fn completions_name_the_arguments() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let script = output(&format!("completions {shell}"));
        assert!(script.contains("greedy-queens") && script.contains("opening-file"), "{shell}");
    }
}

/// `.ci/completions` presses Tab in bash, zsh and fish. This needs only bash, and no terminal.
#[cfg(unix)]
#[test]
fn bash_offers_what_fits_each_place() {
    // Bash gives the function the command's name, the word so far, and the word before that.
    // The function is the one that the script has registered, as it is for a user.
    let press_tab = r#"COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
        [[ $(complete -p greedy-queens) =~ -F\ ([^ ]+) ]]
        "${BASH_REMATCH[1]}" "$1" "${COMP_WORDS[$# - 1]}" "${COMP_WORDS[$# - 2]}"
        echo "${COMPREPLY[@]}""#;
    let script = output("completions bash") + press_tab;
    // An empty offer leaves it to bash, which knows the files.
    for (typed, offered) in [
        ("play --ch", "--checkpoint"),
        ("play --checkpoint Cargo", ""),
        ("check ", ""),
        ("check --seq A06518", "A065185 A065188 A065189"),
        ("find 4 --seq ", "A275885 A275886 A275887 A275888 A275889"),
        ("list --format = b", "bfile binary"),
        ("completions ", "bash elvish fish powershell zsh"),
    ] {
        let mut bash = std::process::Command::new("bash");
        bash.args(["-c", &script, "bash", "greedy-queens"]).args(typed.split(' '));
        let reply = bash.output().unwrap();
        assert_eq!(super::text(&reply.stdout).trim_end(), offered, "{typed}");
        assert_eq!(super::text(&reply.stderr), "");
    }
}

#[test]
fn zsh_offers_options_after_the_first_of_many_values() {
    let script = output("completions zsh");
    let rows_of_at = script.lines().find(|line| line.contains("Rows, counted from 1")).unwrap();
    assert!(rows_of_at.starts_with("'*:arguments"), "{rows_of_at}");
}

#[test]
fn fish_knows_the_function_that_its_added_lines_call() {
    let script = output("completions fish");
    let condition = script.lines().last().unwrap().split_once("-n '").unwrap().1;
    let function = condition.split(' ').next().unwrap();
    assert!(script.contains(&format!("function {function}\n")), "{function}");
}

#[test]
fn the_help_of_a_choice_has_no_double_quote_to_end_it_early() {
    for shell in ["zsh", "fish"] {
        let script = output(&format!("completions {shell}"));
        assert!(script.contains("index term") && !script.contains("index term\""), "{shell}");
    }
}
