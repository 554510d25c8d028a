//! One test for each C file under `c-tests/`. docs/testing.md says what a file can ask for.

mod case;
mod checks;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use libtest_mimic::{Arguments, Failed, Trial};
use minicc::driver::diff::Tester;
use walkdir::WalkDir;

use crate::case::Case;

const TIME_LIMIT: Duration = Duration::from_secs(30);

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // Paths are part of the IR, so they must be spelled the same way in every checkout.
    std::env::set_current_dir(env!("CARGO_MANIFEST_DIR"))?;
    let tester = Arc::new(Tester::new(env!("CARGO_BIN_EXE_minicc").into(), None, TIME_LIMIT)?);
    let mut trials = Vec::new();
    for entry in WalkDir::new("c-tests").sort_by_file_name() {
        let path = entry?.into_path();
        if path.extension().is_some_and(|extension| extension == "c") {
            let tester = Arc::clone(&tester);
            trials.push(Trial::test(path.display().to_string(), move || test(&path, &tester)));
        }
    }
    trials.push(Trial::test("every stored module has its program", checks::no_stored_module_is_orphaned));
    libtest_mimic::run(&Arguments::from_args(), trials).exit()
}

fn test(path: &Path, tester: &Tester) -> Result<(), Failed> {
    let case = Case::read(path)?;
    match (checks::all(&case, tester), &case.known_failure) {
        (outcome, None) => outcome,
        (Err(_), Some(_)) => Ok(()),
        (Ok(()), Some(reason)) => Err(format!("this passes now: remove `known failure: {reason}`").into()),
    }
}
