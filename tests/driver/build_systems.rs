//! `CC=minicc` under the usual build tools, on the small library and program in `tests/project/`.

use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::process::Child;
use std::time::{Duration, Instant};

use crate::sandbox::{MINICC, Sandbox, assert_contains};

#[test]
fn make() {
    builds_and_rebuilds(&project(), "make -f plain.mk CC=minicc", ".");
}

#[test]
fn autoconf_with_libtool() {
    let sandbox = project();
    sandbox.ok("autoreconf --install");
    configures_and_builds(&sandbox, "../configure", "make -C minicc");
}

#[test]
fn cmake() {
    configures_and_builds(&project(), "cmake .. -G Ninja -DCMAKE_BUILD_TYPE=RelWithDebInfo", "ninja -C minicc");
}

#[test]
fn meson() {
    configures_and_builds(&project(), "meson setup . ..", "ninja -C minicc");
}

#[test]
fn the_cc_crate() {
    let sandbox = project();
    let triple = format!("{}-unknown-linux-gnu", std::env::consts::ARCH);
    let mut build = cc::Build::new();
    build.compiler(MINICC).target(&triple).host(&triple).opt_level(2).debug(true).cargo_metadata(false);
    build.out_dir(sandbox.path("tmp")).file(sandbox.path("answer.c")).warnings_into_errors(true);
    assert!(build.get_compiler().is_like_clang());
    assert!(build.is_flag_supported("-Wshadow").unwrap());
    assert!(!build.is_flag_supported("-Wno-such-thing").unwrap());
    build.compile("answer");
    assert_eq!(sandbox.ok("minicc main.c -Ltmp -lanswer -lm; ./a.out"), "41\n");
}

#[test]
fn ccache_gets_hits() {
    let statistics = project().ok("export CCACHE_DIR=$PWD/cache
        for run in 1 2; do rm -f answer.o; ccache minicc -O2 -g -c answer.c; done; test -s answer.o; ccache --print-stats");
    assert_contains(&statistics, "\ncache_miss\t1\n");
    assert!(
        statistics.contains("direct_cache_hit\t1") || statistics.contains("preprocessed_cache_hit\t1"),
        "{statistics}"
    );
}

#[test]
fn distcc_compiles_through_a_server_on_loopback() {
    let sandbox = project();
    // Started by root, the server becomes another user, who must be able to reach the compiler and a temporary folder.
    sandbox.ok(&format!("cp '{MINICC}' .; echo $PWD/minicc >allowed; chmod a+rx . minicc allowed; chmod 1777 tmp"));
    let port = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap().local_addr().unwrap().port();
    let serve = format!(
        "DISTCC_CMDLIST=$PWD/allowed exec distccd --daemon --no-detach --no-fork --log-stderr --log-level info \
         --listen 127.0.0.1 --allow 127.0.0.1 --port {port} 2>server.log"
    );
    let _server = Server(sandbox.command(&serve).spawn().unwrap());
    let deadline = Instant::now() + Duration::from_secs(20);
    while TcpStream::connect((Ipv4Addr::LOCALHOST, port)).is_err() {
        assert!(Instant::now() < deadline, "{}", sandbox.read("server.log"));
        std::thread::sleep(Duration::from_millis(20));
    }
    // With no fallback, an object file can only have come from the server.
    let client = format!("DISTCC_DIR=$PWD DISTCC_HOSTS=127.0.0.1:{port} DISTCC_FALLBACK=0 distcc $PWD/minicc");
    assert_eq!(sandbox.ok(&format!("{client} -O2 -c answer.c; minicc main.c answer.o -lm; ./a.out")), "41\n");
}

struct Server(Child);

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

fn project() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.ok(concat!("cp '", env!("CARGO_MANIFEST_DIR"), "'/tests/project/* ."));
    sandbox
}

/// Each tool writes what its probes found to `config.h`, which must not tell the compilers apart.
fn configures_and_builds(sandbox: &Sandbox, configure: &str, build: &str) {
    for compiler in ["minicc", "clang-19"] {
        sandbox.ok(&format!("mkdir {compiler}; cd {compiler}; CC={compiler} {configure}"));
    }
    assert_eq!(sandbox.read("minicc/config.h"), sandbox.read("clang-19/config.h"));
    builds_and_rebuilds(sandbox, build, "minicc");
}

fn builds_and_rebuilds(sandbox: &Sandbox, build: &str, folder: &str) {
    let answers = || sandbox.ok(&format!("{build} >&2; {folder}/static; {folder}/shared"));
    assert_eq!(answers(), "41\n41\n");
    sandbox.write("answer.h", sandbox.read("answer.h").replace("BONUS 1", "BONUS 2"));
    assert_eq!(answers(), "42\n42\n");
}
