//! The `fanorona` command.

fn main() -> std::process::ExitCode {
    fanorona_bot::main()
}
