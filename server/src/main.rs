//! The `quizhall` binary.

/// With glibc's allocator, parked players split the gaps that sessions leave, and the heap creeps up.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[global_allocator]
static ALLOCATOR: tikv_jemallocator::Jemalloc = tikv_jemallocator::Jemalloc;

fn main() -> std::process::ExitCode {
    quizhall::main()
}
