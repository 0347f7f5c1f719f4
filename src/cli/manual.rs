//! `chainfall manual`.

/// Print a completion script for a shell
#[derive(clap::Args)]
pub(super) struct CompletionsArgs {}

pub(super) fn completions(_args: CompletionsArgs) -> anyhow::Result<std::process::ExitCode> {
    anyhow::bail!("not built yet")
}

/// Print the man page
#[derive(clap::Args)]
pub(super) struct ManArgs {}

pub(super) fn man(_args: ManArgs) -> anyhow::Result<std::process::ExitCode> {
    anyhow::bail!("not built yet")
}
