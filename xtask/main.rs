//! The developers' commands. Start with `cargo xtask --help`.

fn main() -> std::process::ExitCode {
    outflank::xtask()
}
