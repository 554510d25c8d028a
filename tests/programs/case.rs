//! Reads what a test file's comments ask for.

use std::fs;
use std::path::{Path, PathBuf};

use libtest_mimic::Failed;
use minicc::driver::diff::Job;

pub struct Case {
    pub job: Job,
    pub errors: Vec<Message>,
    pub warnings: Vec<Message>,
    pub checks_warnings: bool,
    /// Texts that the IR must contain, in order.
    pub ir_excerpts: Vec<String>,
    pub expected_stdout: Option<Vec<u8>>,
    pub may_run: bool,
    pub matches_clang: bool,
    pub known_failure: Option<String>,
    pub has_includes: bool,
}

/// A diagnostic, either as marked in the file or as reported by a compiler.
#[derive(Clone, Debug)]
pub struct Message {
    pub line: usize,
    pub text: String,
}

impl Case {
    pub fn read(path: &Path) -> Result<Case, Failed> {
        let source = String::from_utf8_lossy(&fs::read(path)?).into_owned();
        let texts = |label| marks(&source, label).into_iter().map(|mark| mark.text).collect::<Vec<_>>();
        let flags = shlex::split(&texts("flags:").join(" ")).ok_or("the flags have unbalanced quotes")?;
        let warnings = marks(&source, "warning:");
        Ok(Case {
            errors: marks(&source, "error:"),
            checks_warnings: !warnings.is_empty() || !texts("no warnings").is_empty(),
            warnings,
            ir_excerpts: texts("check:"),
            expected_stdout: fs::read(path.with_extension("stdout")).ok(),
            may_run: texts("compile only").is_empty() && !flags.iter().any(|flag| flag.starts_with("--target")),
            matches_clang: texts("differs from clang:").is_empty(),
            known_failure: texts("known failure:").pop(),
            has_includes: source.contains("#include"),
            job: Job { directory: ".".into(), file: path.into(), flags: flags.into_iter().map(Into::into).collect() },
        })
    }

    pub fn has_flag(&self, flag: &str) -> bool {
        self.job.flags.iter().any(|actual| actual == flag)
    }

    pub fn stored_module_path(&self) -> PathBuf {
        Path::new("expected-ll").join(self.job.file.iter().skip(1).collect::<PathBuf>()).with_extension("ll")
    }
}

/// Every comment that opens with `label`, and the text that follows the label.
fn marks(source: &str, label: &str) -> Vec<Message> {
    let mut marks = Vec::new();
    for (index, line) in source.lines().enumerate() {
        let comments =
            line.split("// ").skip(1).chain(line.split("/* ").skip(1).filter_map(|rest| rest.split("*/").next()));
        let texts = comments.filter_map(|comment| comment.strip_prefix(label));
        marks.extend(texts.map(|text| Message { line: index + 1, text: text.trim().to_owned() }));
    }
    marks
}
