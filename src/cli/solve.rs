//! `chainfall solve`.

/// Count the links of a Puyo chain
#[derive(clap::Args)]
pub(super) struct PuyoArgs {}

pub(super) fn puyo(_args: PuyoArgs) -> anyhow::Result<std::process::ExitCode> {
    anyhow::bail!("not built yet")
}

/// Find the first n moves that clear a Mayan board
#[derive(clap::Args)]
pub(super) struct MayanArgs {}

pub(super) fn mayan(_args: MayanArgs) -> anyhow::Result<std::process::ExitCode> {
    anyhow::bail!("not built yet")
}
