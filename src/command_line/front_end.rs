//! `-Xclang`, which hands words to clang's front end past its driver. These are the ones that build tools use.

use std::ffi::OsString;

use super::flag::Result;
use super::invocation::Invocation;

/// A value is the word of the next `-Xclang`.
pub fn apply(invocation: &mut Invocation, words: Vec<OsString>) -> Result {
    let mut words = words.into_iter();
    while let Some(word) = words.next() {
        let mut value = || words.next().ok_or_else(|| format!("argument to '-Xclang {}' is missing", word.display()));
        match &*word.to_string_lossy() {
            "-disable-O0-optnone" => invocation.options.code.optnone = false,
            "-disable-llvm-passes" | "-disable-llvm-optzns" => invocation.options.code.llvm_passes = false,
            "-include" => invocation.options.preprocess.forced_includes.push(value()?.into()),
            "-include-pch" => invocation.use_precompiled_header(&value()?),
            "-mllvm" => invocation.back_end.llvm_flags.push(value()?),
            "-fcolor-diagnostics" => invocation.colour = Some(true),
            // A header is precompiled anyway, and nothing of it is kept that could be out of date.
            "-emit-pch" | "-fno-pch-timestamp" | "-fno-validate-pch" => {}
            word => return Err(format!("unsupported option '-Xclang {word}'").into()),
        }
    }
    Ok(())
}
