//! What a test file's comments ask for. `scripts/support/marks.py` reads them, for the scripts and for these tests.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use minicc::driver::diff::Job;
use serde::Deserialize;

#[derive(Deserialize)]
pub struct Case {
    #[serde(skip)]
    pub path: PathBuf,
    pub flags: Vec<String>,
    pub errors: Vec<Message>,
    /// The lines on which clang gives another number of errors, each with that number as its text.
    pub clang_error_counts: Vec<Message>,
    pub warnings: Vec<Message>,
    pub checks_warnings: bool,
    /// Texts that the IR must contain, in order.
    pub ir_excerpts: Vec<String>,
    pub may_run: bool,
    pub matches_clang: bool,
    pub known_failure: Option<String>,
    pub differs_under_check: Option<String>,
    pub has_includes: bool,
}

/// A diagnostic, either as marked in the file or as reported by a compiler.
#[derive(Clone, Debug, Deserialize)]
pub struct Message {
    pub line: usize,
    pub text: String,
}

impl Case {
    pub fn read_all(paths: Vec<PathBuf>) -> Result<Vec<Case>, Box<dyn Error>> {
        let mut reader = Command::new("python3");
        let output = reader.arg("scripts/support/marks.py").args(&paths).stderr(Stdio::inherit()).output()?;
        let cases: Vec<Case> = serde_json::from_slice(&output.stdout)?;
        Ok(cases.into_iter().zip(paths).map(|(case, path)| Case { path, ..case }).collect())
    }

    pub fn job(&self) -> Job {
        Job { directory: ".".into(), file: self.path.clone(), flags: self.flags.iter().map(Into::into).collect() }
    }

    pub fn has_flag(&self, flag: &str) -> bool {
        self.flags.iter().any(|actual| actual == flag)
    }

    pub fn expected_stdout(&self) -> Option<Vec<u8>> {
        fs::read(self.path.with_extension("stdout")).ok()
    }

    pub fn stored_module_path(&self) -> PathBuf {
        Path::new("expected-ll").join(self.path.iter().skip(1).collect::<PathBuf>()).with_extension("ll")
    }
}
