fn main() -> std::process::ExitCode {
    charrette::internal::main()
}
