//! Makes the library's options from flags.

use std::ffi::OsStr;

use super::arguments::{Meaning, parse, split};
use super::flag::FlagError;
use crate::pipeline::Options;

impl Options {
    /// The options that these flags give to the `minicc` command, each flag or separate value being one item.
    ///
    /// Whatever follows from the target or the level of optimization is derived, in any order of the flags. Flags that
    /// say what to write or how to link, such as `-c` and `-lm`, change nothing. The environment is not read.
    ///
    /// ```
    /// let options = minicc::Options::from_flags(["--target=wasm32-wasi", "-std=c23", "-D", "SIZE=4"])?;
    /// assert!(minicc::compile("check.c", "static_assert(sizeof(long) == SIZE);", &options).is_ok());
    ///
    /// let error = minicc::Options::from_flags(["-std=c42"]).unwrap_err();
    /// assert!(error.to_string().starts_with("invalid value in '-std=c42'"));
    /// # Ok::<(), minicc::FlagError>(())
    /// ```
    pub fn from_flags(flags: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Result<Options, FlagError> {
        let mut arguments = split(flags.into_iter().map(|flag| flag.as_ref().to_owned()).collect())?;
        for argument in &arguments {
            if let Meaning::Input(path) = &argument.meaning {
                return Err(format!("'{}' is not a flag", path.display()).into());
            }
        }
        arguments.retain(|argument| !matches!(argument.meaning, Meaning::Flag(flag, _) if flag.chooses_output));
        let invocation = parse(&arguments)?;
        if let Some(file) = invocation.configuration_files.first() {
            return Err(format!("flags cannot be read from '{}' here", file.display()).into());
        }
        Ok(Options { flag_warnings: invocation.warnings, ..invocation.options })
    }
}
