//! `chainfall completions` and `chainfall man`, both made from the arguments' definitions.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use super::{Cli, Exit};

/// Print a completion script for a shell
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  chainfall completions bash > ~/.local/share/bash-completion/completions/chainfall")]
pub(super) struct CompletionsArgs {
    /// The shell
    shell: Shell,
}

pub(super) fn completions(args: CompletionsArgs) -> Result<ExitCode> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command(), "chainfall", &mut script);
    print(&script)
}

/// Print the man page
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  chainfall man > chainfall.1 && man ./chainfall.1")]
pub(super) struct ManArgs {}

/// One page for all the commands, so that one file is all there is to install.
pub(super) fn man(_args: ManArgs) -> Result<ExitCode> {
    let mut command = command().disable_help_subcommand(true);
    command.build();
    let mut page = Vec::new();
    let top = Man::new(command.clone());
    top.render_title(&mut page)?;
    top.render_name_section(&mut page)?;
    top.render_synopsis_section(&mut page)?;
    top.render_options_section(&mut page)?;
    page.extend(b".SH NOTES\n");
    write_verbatim_help(&command, &mut page);
    for subcommand in command.get_subcommands().filter(|subcommand| !subcommand.is_hide_set()) {
        let (man, mut sections) = (Man::new(subcommand.clone()), Vec::new());
        man.render_synopsis_section(&mut sections)?;
        man.render_description_section(&mut sections)?;
        man.render_options_section(&mut sections)?;
        writeln!(page, ".SH \"CHAINFALL {}\"", subcommand.get_name().to_uppercase())?;
        page.extend(String::from_utf8(sections)?.replace("\n.SH ", "\n.SS ").as_bytes());
        write_verbatim_help(subcommand, &mut page);
    }
    print(&page)
}

/// Appends the examples as preformatted text, so that roff does not reflow them.
fn write_verbatim_help(command: &clap::Command, page: &mut Vec<u8>) {
    if let Some(help) = command.get_after_long_help().or(command.get_after_help()) {
        let text = help.to_string().replace('\\', r"\e").replace('-', r"\-").replace('\'', r"\(aq");
        page.extend(format!(".PP\n.nf\n\\&{}\n.fi\n", text.replace('\n', "\n\\&")).as_bytes());
    }
}

fn command() -> clap::Command {
    Cli::command().version(env!("CARGO_PKG_VERSION"))
}

fn print(bytes: &[u8]) -> Result<ExitCode> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(bytes).and_then(|()| stdout.flush()).context("cannot write the output")?;
    Ok(Exit::Done.into())
}
