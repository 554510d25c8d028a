//! A temporary folder in which shell commands run, with `minicc` on the `PATH`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use tempfile::TempDir;

pub const MINICC: &str = env!("CARGO_BIN_EXE_minicc");

const HELLO: &str = "#include <stdio.h>\nint main(void) { puts(\"hello\"); return 0; }\n";

pub struct Sandbox(TempDir);

pub struct Outcome {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Sandbox {
    /// It starts with `hello.c`, and `tmp/` for temporary files.
    pub fn new() -> Sandbox {
        let sandbox = Sandbox(tempfile::tempdir().unwrap());
        fs::create_dir(sandbox.path("tmp")).unwrap();
        sandbox.write("hello.c", HELLO);
        sandbox
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        String::from_utf8_lossy(&fs::read(self.path(name)).unwrap()).into_owned()
    }

    pub fn command(&self, script: &str) -> Command {
        let inherited = std::env::var_os("PATH").unwrap();
        let folders = [Path::new(MINICC).with_file_name("")].into_iter().chain(std::env::split_paths(&inherited));
        let mut command = Command::new("bash");
        command.args(["-e", "-o", "pipefail", "-c", script]).current_dir(&self.0).stdin(Stdio::null());
        command.env("PATH", std::env::join_paths(folders).unwrap()).env("TMPDIR", self.path("tmp"));
        command
    }

    pub fn run(&self, script: &str) -> Outcome {
        let output = self.command(script).output().unwrap();
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        Outcome { status: output.status.code(), stdout: text(&output.stdout), stderr: text(&output.stderr) }
    }

    /// The output of a script that must succeed.
    #[track_caller]
    pub fn ok(&self, script: &str) -> String {
        let Outcome { status, stdout, stderr } = self.run(script);
        assert_eq!(status, Some(0), "{script}\n{stdout}\n{stderr}");
        stdout
    }

    /// The script must exit with 1, and say `message`.
    #[track_caller]
    pub fn fails(&self, script: &str, message: &str) {
        let Outcome { status, stderr, .. } = self.run(script);
        assert_eq!(status, Some(1), "{script}\n{stderr}");
        assert_contains(&stderr, message);
    }
}

#[track_caller]
pub fn assert_contains(text: &str, part: &str) {
    assert!(text.contains(part), "`{part}` is missing from:\n{text}");
}
