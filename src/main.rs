//! The `chainfall` command.

fn main() -> std::process::ExitCode {
    chainfall::cli::main()
}
