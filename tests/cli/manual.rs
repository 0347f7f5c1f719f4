//! Help, completions and the man page.

use crate::output;

/// The commands that `--help` lists.
fn commands() -> Vec<String> {
    let help = output("--help", "");
    let lines = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names = lines.map_while(|line| line.split_whitespace().next());
    let names: Vec<String> = names.filter(|&name| name != "help").map(String::from).collect();
    assert!(names.len() >= 9, "{help}");
    names
}

#[test]
fn each_command_has_an_example_in_its_help_and_in_the_man_page() {
    let page = output("man", "");
    for name in commands() {
        let help = output(&format!("{name} --help"), "");
        let (_, examples) = help.split_once("\nExample").unwrap_or_else(|| panic!("{help}"));
        assert!(examples.contains(&format!("chainfall {name}")), "{help}");
        assert!(page.contains(&format!("\n.SH \"CHAINFALL {}\"\n", name.to_uppercase())), "{name}");
    }
    assert!(page.contains(r"\&  chainfall puyo \-\-batch \-\-engine both fields.txt"));
}

#[test]
fn each_shell_completes_the_options() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = output(&format!("completions {shell}"), "");
        assert!(script.contains("mayan") && script.contains("time-limit"), "{shell}");
    }
}
