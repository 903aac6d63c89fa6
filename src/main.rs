fn main() -> std::process::ExitCode {
    cursesgames::run(std::env::args_os())
}
