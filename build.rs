//! Builds the `minicc` command so that it starts sooner on x86-64 Linux. On a small file, starting takes as long as
//! compiling. Nothing here changes what the command does.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "cli")]
    command::configure();
}

#[cfg(feature = "cli")]
mod command {
    use std::path::{Path, PathBuf};
    use std::{env, fs};

    /// What the standard library asks the linker for, besides `gcc_s`.
    const C_LIBRARIES: [&str; 6] = ["c", "dl", "m", "pthread", "rt", "util"];

    /// The standard library refers to these weakly, and does without them unless something else brings them in.
    const OPTIONAL_FUNCTIONS: [&str; 3] =
        ["gnu_get_libc_version", "posix_spawn_file_actions_addchdir_np", "__cxa_thread_atexit_impl"];

    pub fn configure() {
        // A program that uses minicc as a library keeps its own mimalloc.
        if variable("TARGET") != "x86_64-unknown-linux-gnu" || option_env!("CARGO_PRIMARY_PACKAGE").is_none() {
            return;
        }
        build_mimalloc_with_small_pages();
        // At a fixed address there is nothing to relocate.
        link_with("-no-pie");
        // The tests preload a library into the debug build, and a sanitizer needs the loader too.
        if variable("PROFILE") == "release"
            && !variable("CARGO_ENCODED_RUSTFLAGS").contains("sanitizer")
            && C_LIBRARIES.into_iter().all(has_static_library)
        {
            link_statically();
        } else {
            // With its own unwinder there is one library less to load.
            link_with("-Wl,--push-state,--whole-archive,-lgcc_eh,--pop-state");
        }
    }

    /// Spares the dynamic loader's work.
    ///
    /// Only a flag of rustc's asks for this directly, and `cargo install --git` would not read it from the repository.
    /// So the linker finds, in place of each shared library, a script that names the static one.
    fn link_statically() {
        let folder = PathBuf::from(variable("OUT_DIR")).join("static");
        fs::create_dir_all(&folder).expect("cargo's folder is writable");
        for (shared, archive) in C_LIBRARIES.map(|name| (name, name)).into_iter().chain([("gcc_s", "gcc_eh")]) {
            let script = format!("GROUP(-l:lib{archive}.a -l:libgcc_eh.a -l:libgcc.a -l:libc.a)\n");
            fs::write(folder.join(format!("lib{shared}.so")), script).expect("cargo's folder is writable");
        }
        link_with("-static");
        link_with(&format!("-L{}", folder.display()));
        for function in OPTIONAL_FUNCTIONS {
            link_with(&format!("-Wl,--undefined={function}"));
        }
    }

    /// Some systems keep glibc's archives in a package of their own.
    fn has_static_library(name: &str) -> bool {
        let mut compiler = cc::Build::new().get_compiler().to_command();
        let answer = compiler.arg(format!("-print-file-name=lib{name}.a")).output();
        answer.is_ok_and(|answer| answer.stdout.starts_with(b"/"))
    }

    /// mimalloc gives each size of block a page of its own, of 64 or 512 KiB, and the kernel clears every huge page that
    /// those touch: 10 MiB for hello world. Pages of a quarter the size need 4 MiB.
    ///
    /// Only a C macro sets their size, and one crate cannot pass that to another's build. So this compiles the sources
    /// of `libmimalloc-sys` again. The linker meets this copy first, and then needs nothing from the other.
    fn build_mimalloc_with_small_pages() {
        let headers = variable("DEP_MIMALLOC_INCLUDE");
        let headers = Path::new(&headers);
        cc::Build::new()
            .include(headers)
            .file(headers.join("../src/static.c"))
            .define("MI_ARENA_SLICE_SHIFT", "14")
            .define("MI_SKIP_COLLECT_ON_EXIT", "1")
            .define("MI_STATS", "0")
            .define("MI_PROFILE", "0")
            .define("MI_DEBUG", "0")
            .define("MI_NO_CXX_NEW_HANDLER", "1")
            .define("NDEBUG", "1")
            .flag("-ftls-model=initial-exec")
            .flag("-fvisibility=hidden")
            .warnings(false)
            .compile("mimalloc_with_small_pages");
    }

    fn link_with(argument: &str) {
        println!("cargo::rustc-link-arg-bins={argument}");
    }

    fn variable(name: &str) -> String {
        env::var(name).unwrap_or_default()
    }
}
