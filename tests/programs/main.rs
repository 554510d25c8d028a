//! One test for each C file under `c-tests/`. docs/testing.md says what a file can ask for.

mod case;
mod checks;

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
    let mut paths = Vec::new();
    for entry in WalkDir::new("c-tests").sort_by_file_name() {
        let path = entry?.into_path();
        if path.extension().is_some_and(|extension| extension == "c") {
            paths.push(path);
        }
    }
    let mut trials = Vec::new();
    for case in Case::read_all(paths)? {
        let tester = Arc::clone(&tester);
        trials.push(Trial::test(case.path.display().to_string(), move || test(&case, &tester)));
    }
    trials.push(Trial::test("every stored module has its program", checks::no_stored_module_is_orphaned));
    libtest_mimic::run(&Arguments::from_args(), trials).exit()
}

fn test(case: &Case, tester: &Tester) -> Result<(), Failed> {
    match (checks::all(case, tester), &case.known_failure) {
        (outcome, None) => outcome,
        (Err(_), Some(_)) => Ok(()),
        (Ok(()), Some(reason)) => Err(format!("this passes now: remove `known failure: {reason}`").into()),
    }
}
